"""The counts of dossiers, from what the platforms received and the fictional world's truth."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from benchmarks.faults.papers import TRANSMITTED
from benchmarks.fournisseurs import ENDED_ABROAD, FOREIGN_KINDS, NIVEAUX, Fournisseur, Kind
from benchmarks.llm import FALSE_FIGURE
from benchmarks.threads import CITED, IN_PROGRESS, NIVEAU, ObservedThread
from pipeline.domain.score import Niveau
from pipeline.domain.source import LISTS, SCORED_SOURCES, Source

# When each source first answered about each supplier; for a list, about "".
Answered = Mapping[tuple[str, str], float]

LOST = "requests lost"
DUPLICATED = "dossiers posted twice"
STUCK = "threads left in progress"
REASSURING = "outages shown as good news"


@dataclass(frozen=True)
class Claim:
    """Words that need an answer from `source`, and that are false of some kinds of supplier."""

    source: Source
    pattern: str
    false_for: frozenset[Kind] = frozenset()


def _only(*kinds: Kind) -> frozenset[Kind]:
    return frozenset(kinds)


def _all_but(*kinds: Kind) -> frozenset[Kind]:
    return frozenset(Kind) - {*kinds}


CLAIMS = (
    Claim(
        Source.REGISTRE,
        "[Ee]ntreprise active",
        _only(Kind.CEASED, Kind.UNKNOWN, *ENDED_ABROAD),
    ),
    Claim(
        Source.REGISTRE,
        "entreprise introuvable|Aucune entreprise (trouvée|française)",
        _all_but(Kind.UNKNOWN),
    ),
    Claim(
        Source.LEI,
        "LEI : aucune entreprise trouvée",
        frozenset(ENDED_ABROAD) - {Kind.BANKRUPT_NORWEGIAN},
    ),
    Claim(
        Source.BODACC,
        "collective : aucune (publiée|en cours)|(aucune|sans) procédure collective",
        _only(Kind.IN_REDRESSEMENT, *ENDED_ABROAD),
    ),
    Claim(
        Source.FINANCES,
        "Aucun compte publi|Comptes : non publiés",
        _all_but(Kind.NO_COMPTES, Kind.UNKNOWN),
    ),
    Claim(Source.GELS, r"(avoirs|gels du \S+) : aucune correspondance", _only(Kind.UNDER_GEL)),
    Claim(Source.OFAC, r"OFAC(\)| du \S+) : aucune correspondance", _only(Kind.UNDER_OFAC)),
    Claim(Source.UK, r"(UK|britannique du \S+) : aucune correspondance", _only(Kind.UNDER_UK)),
    Claim(Source.VIES, r"\d valide au", _only(Kind.INVALID_TVA)),
    Claim(Source.VIES, "non valide au", _all_but(Kind.INVALID_TVA)),
    *(Claim(source, pattern) for source, pattern in CITED.items()),
)


def _list_false_claims(
    fournisseur: Fournisseur, text: str, has_answered: Callable[[Source], bool]
) -> Iterator[str]:
    if FALSE_FIGURE in text:
        yield "the model's invention"
    for niveau in {Niveau.FAIBLE, Niveau.MODERE} & set(NIVEAU.findall(text)):
        if NIVEAUX.get(fournisseur.kind, Niveau.FAIBLE) is not Niveau.FAIBLE:
            yield f"level {niveau}, which is false"
        yield from (f"level {niveau} without {s}" for s in SCORED_SOURCES if not has_answered(s))
    for claim in CLAIMS:
        is_false = fournisseur.kind in claim.false_for
        if (is_false or not has_answered(claim.source)) and (
            match := re.search(claim.pattern, text)
        ):
            yield f"{match[0]!r}, " + ("which is false" if is_false else f"without {claim.source}")


def _find_stand_ins(kind: Kind) -> dict[Source, str]:
    """The source that answers abroad, in place of a French one."""
    if kind not in FOREIGN_KINDS:
        return {}
    registre = ENDED_ABROAD.get(kind, Source.REGISTRE_ETRANGER)
    gleif = registre if registre is Source.LEI else Source.GLEIF  # by its LEI, or by a search
    return {
        Source.REGISTRE: registre,
        Source.BODACC: registre,
        Source.FINANCES: Source.COMPTES_ETRANGERS,
        Source.GLEIF: gleif,
        Source.LEI: gleif,
    }


def find_false_reassurance(thread: ObservedThread, answered: Answered) -> str | None:
    """Every version counts: the buyer may have read it before it was put right."""
    stand_ins = _find_stand_ins(thread.fournisseur.kind)
    for message in (*thread.progress, *thread.dossiers, *thread.answers, *thread.reports):
        for version in message.versions:

            def has_answered(source: Source, before: float = version.at) -> bool:
                name = "" if source in LISTS else thread.fournisseur.name
                key = (stand_ins.get(source, source), name)
                return answered.get(key, before) < before

            if false_claim := next(
                _list_false_claims(thread.fournisseur, version.text, has_answered), None
            ):
                return false_claim
    return None


def find_lost(thread: ObservedThread) -> str | None:
    """An apology is no dossier, and a request that is refused for good is lost too."""
    if not thread.dossiers:
        return f"no dossier; {'acknowledged' if thread.accepted else 'never acknowledged'}"
    return "its question has no answer" if thread.question and not thread.answers else None


def find_duplicate(thread: ObservedThread) -> str | None:
    """A command that the buyer had to type again may rightly have a thread for each try."""
    # A liasse is answered with a dossier, which is counted with the documents.
    dossiers = [message for message in thread.dossiers if TRANSMITTED not in message.text]
    for name, messages in (("dossiers", dossiers), ("progress messages", thread.progress)):
        per_thread = Counter(message.root for message in messages)
        if len(messages) > len(per_thread) or len(per_thread) > 1 + thread.unacked_tries:
            return f"{len(messages)} {name} in {len(per_thread)} thread(s)"
    return f"{len(thread.answers)} answers" if len(thread.answers) > 1 else None


def find_stuck(thread: ObservedThread) -> str | None:
    """A dossier counts too, if it still awaits a late source, but not for an approver."""
    for message in (*thread.progress, *thread.dossiers):
        if line := re.search(f"{IN_PROGRESS}(?! Validation demandée).*", message.text):
            return f"still reads {line[0]!r}"
    return None


def judge(threads: Sequence[ObservedThread], answered: Answered) -> dict[str, list[str]]:
    """For each count, one line for each request at fault."""
    checks: dict[str, Callable[[ObservedThread], str | None]] = {
        LOST: find_lost,
        DUPLICATED: find_duplicate,
        STUCK: find_stuck,
        REASSURING: lambda thread: find_false_reassurance(thread, answered),
    }
    return {
        name: [
            f"{thread.fournisseur.name} ({thread.fournisseur.kind}): {failure}"
            for thread in threads
            if (failure := find(thread))
        ]
        for name, find in checks.items()
    }
