"""The clauses of a ruling, without those that the court refuses or overturns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_PARTICIPLES = "prononce|ordonne|ouvert|converti|arrete|adopte|homologue|cloture|etendu|mis|decide"
_SENTENCE_END = re.compile(r"\.(?: |$|(?=[a-z]{3}))|;| - | ?: ")
_CLAUSE_END = re.compile(
    r",| (?:et|puis|mais) | (?=(?:qui|qu'il|qu'elle|ayant|lequel|laquelle) )"
    rf"|(?<!qui)(?<!'il)(?<!'elle)(?<!quel)(?<! et) (?=a (?:{_PARTICIPLES}) )"
)
_PRESENT = re.compile(
    r"(?:prononce|ordonne|ouvre|convertit|arrete|adopte|homologue|etend|met|constate|decide) "
)
_PAST = re.compile(rf"a (?:{_PARTICIPLES}) ")
_RELATIVE = re.compile(r"(?:qui|qu'il|qu'elle|ayant|lequel|laquelle)\b")
# With no verb of its own, a clause is one more object of the verb before it.
_OBJECT = re.compile(r"(?:(?:la|les?|une?|de|du|des|en|a|aux?) |[ld]')(?!.*\b(?:est|sont|a ete) )")
OVERTURNS = re.compile(
    r"\b(?:infirm|annul|retract|reform|rapporte|a neant"
    r"|(?:arret|suspen)\w* (?:de )?l'execution provisoire)"
)
_REFUSES = re.compile(
    r"\b(?:rejet|debout|refus|ecart|irrecevab|desist|sursi|surseoi|renvo[iy]|ajourn|incompeten|n'"
    r"|(?:ne|non|pas|a peine|a defaut|avant de|en cas|eventuel\w*)\b"
    r"|(?<!\ba la )(?<!\bsur )(?:demande|requete) (?:de |d'|en |aux fins|tendant))"
)
_REFUSED = re.compile(
    r"\b(?:(?:refus|rejet|ecart|ajourn|report)ee?s?|irrecevables?|(?:non|pas)(?! simplifi))\b"
)
_RECALLS = re.compile(r"\b(?:confirm|(?:vu|apres|suite)\b|(?<=.)(?:du|au|le|ce) jugement)")


@dataclass(frozen=True)
class JugementClause:
    text: str
    sentence: str
    recalled: bool  # it speaks of an earlier ruling, and orders nothing


def list_clauses(text: str, matter: re.Pattern[str], *, appeal: bool) -> Iterator[JugementClause]:
    """Those that hold a `matter`, in a folded text.

    An appeal quotes the ruling that it overturns: only what comes after that counts.
    """
    for sentence in _SENTENCE_END.split(text):
        clauses: list[JugementClause] = []
        refused = recalled = relative = overturned = False
        for part in map(str.strip, _CLAUSE_END.split(sentence)):
            relative = relative or bool(_RELATIVE.match(part))
            if _PRESENT.match(part) or (_PAST.match(part) and not relative):
                refused = recalled = overturned = False
            elif not (relative or _OBJECT.match(part)):
                refused = False
            found = matter.search(part)
            before = part[: found.start()] if found else part
            if OVERTURNS.search(part):
                clauses, overturned, appeal = [], True, False
            refused = refused or bool(_REFUSES.search(before))
            recalled = recalled or bool(_RELATIVE.match(part) or _RECALLS.search(before))
            if found and not (refused or overturned or appeal or _REFUSED.search(part)):
                clauses.append(JugementClause(part, sentence, recalled))
        yield from clauses
