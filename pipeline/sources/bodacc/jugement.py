"""What a ruling does to a proceeding.

Courts have endless ways to open a proceeding, so no verb is needed: one that a ruling names is
presumed open. Only closed sets of words refuse it, end it, adopt a plan or make it paperwork.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from pipeline.domain.annonces import AnnonceKind, EtatLegal
from pipeline.sources.bodacc.clauses import OVERTURNS, JugementClause, list_clauses
from pipeline.sources.bodacc.parties import is_about_other
from pipeline.sources.bodacc.text import fold_label
from pipeline.text.legal_forms import USUAL_FORMS


@dataclass(frozen=True)
class JugementEffect:
    kind: AnnonceKind
    state: EtatLegal | None = None
    label: str | None = None  # when the notice's own label does not say it
    debts_paid: bool = False  # the one good end to a liquidation
    retracts: bool = False  # the opening is void
    implied: bool = False  # it only implies its state, as amending a plan implies the plan
    presumed: bool = False  # it names the proceeding, which an earlier notice may have opened
    liquidation_only: bool = False  # paperwork that only a liquidation gives rise to
    during_plan: bool = False  # paperwork that can come at any time in a plan's ten years
    extends: bool = False  # one company's proceeding becomes another's too
    may_be_critical: bool = False  # unread, as its bad news may be another company's


UNCLEAR = JugementEffect(AnnonceKind.UNREAD)
_OF_OTHER = JugementEffect(AnnonceKind.UNREAD, may_be_critical=True)
_PAPERWORK = JugementEffect(AnnonceKind.ACTE_DE_PROCEDURE)
_RETRACTION = JugementEffect(AnnonceKind.CLOTURE, retracts=True)
_INSUFFISANCE_D_ACTIF = JugementEffect(AnnonceKind.CLOTURE, EtatLegal.INSUFFISANCE_D_ACTIF)
_ENDED = JugementEffect(AnnonceKind.CLOTURE, EtatLegal.TERMINEE)
_DEBTS_PAID = JugementEffect(AnnonceKind.CLOTURE, EtatLegal.TERMINEE, debts_paid=True)

_PROCEDURES = {
    "liquidation": EtatLegal.LIQUIDATION,
    "redressement": EtatLegal.REDRESSEMENT,
    "sauvegarde": EtatLegal.SAUVEGARDE,
    "sortie de crise": EtatLegal.SORTIE_DE_CRISE,
}
_PLANS = {
    "sauvegarde": EtatLegal.PLAN_DE_SAUVEGARDE,
    **dict.fromkeys(
        ("redressement", "continuation", "apurement", "sortie de crise"),
        EtatLegal.PLAN_DE_REDRESSEMENT,
    ),
}
_REWRITINGS = {
    r"\bplan de sauvegarde de l'emploi": "pse",  # redundancies, and no plan to pay creditors
    r"\brj\b|\bred(?:r|ress|t)?\.? jud\w*\.?": "redressement judiciaire",
    r"\bljs?\b|\bliq(?:uid(?:er|ee?)?)?\.? jud\w*\.?": "liquidation judiciaire",
}
_PROCEDURE = re.compile(
    rf"(?<!plan de )(?<!plan de traitement de )\b({'|'.join(_PROCEDURES)})\b"
    r"(?! (?:amiable|fiscal|urssaf|des entreprises|de l'astreinte|de justice))"
)
# With neither "judiciaire" nor "procédure de", the word may be about anything: costs, a claim.
_OF_A_THING = re.compile(
    rf"(?<!procedure de )\b(?:{'|'.join(_PROCEDURES)}) (?:de la |de l'|du |des )"
    rf"(?!societe|ste|entreprise|association|debit|biens|actif|patrimoine|{'|'.join(USUAL_FORMS)})",
    re.IGNORECASE,
)
_OF_ANOTHER_PARTY = re.compile(
    r"\b(?:(?:sa|ses|la|une) filiale|(?:societe|maison)[ -]mere"
    r"|(?:du|son|un) (?:locataire|bailleur|cocontractant|client|fournisseur)"
    r"|controleur (?:dans|de|a)\b|(?:avec|contre) la liquidation|payer au liquidateur)"
)
_ERASED = re.compile(r"(?:radiation|suppression) des? (?:la )?mention")

_OPENS = re.compile(
    r"\b(?:r?(?:e?ouv(?:re|rant|erte?|erture))|prononc(?:e|ee|ant)|etend(?:ant|ue?)?|extension"
    r"|plac(?:e|ant)|(?:met|mettant|mise) en|reprise de la)\b"
)
_EXTENDS = re.compile(r"\b(?:etend(?:ant|ue?)?|extension|rend\w* commune?)\b")
_CONVERTS = re.compile(r"\b(?:conver[st]|transform)")
_RESUMES = re.compile(r"\b(?:reprise|re?ouv)")
_CLOSES = re.compile(r"\b(?:clot(?:ur\w+)?|closes?|fin|terme)\b")
_ENDS_EARLY = re.compile(
    rf"{_CLOSES.pattern} (?:(?:a|au|de|du|le) )?(?:la )?(?:procedure de )?(?:redress|sauveg)"
)
_TOO_FEW_ASSETS = re.compile(r"insuffisance d(?:'|e l'|es )actif|actifs? (?:\w+ )?insuffisant")
_NO_DEBTS = re.compile(
    r"(?:extinction|(?:pour|par|apres) apurement) d[ue] passif"
    r"|(?:le passif|les creanciers) (?:est|sont|etant|(?:a|ont|ayant) ete)"
    r"(?: tous| integralement| entierement)? (?:desinteresse|paye|regle|eteint|apure)"
)
_QUALIFIED = re.compile(
    r"\bn'|\b(?:ne|non|pas|sans|faute|defaut|absence|si)\b|\b(?:parti(?:e\b|el)|impossib|hauteur)"
)
_CARRIED_OUT = re.compile(
    r"\bconstat(?:e|ant) (?:(?:l'|la (?:bonne|complete|parfaite) )(?:execution|achevement) du plan"
    r"|que l'execution du plan\b.* est (?:achevee|terminee))"
)
_FAILS = re.compile(r"\bresol[uv]|\bresout")
_SELLS = re.compile(r"\bplan\b.*\bcession|cession (?:totale|de l'entreprise)")
_ADOPTED = "(?:arret|adopt|homologu|approuv|enterin)"
# Good news counts only as the clause's own act: "fixe la date de la clôture" closes nothing.
_ORDERS = (
    r"(?:^(?:(?:jugement|ordonnance) (?:de |du |d')?|l[ae] |l')?"
    r"|\b(?:prononc|ordonn|decid|constat|declar|port|met|mis)\w* (?:la |le |l'|un )?"
    r"|\b(?:est|sont|a ete|tribunal|a) )"
)
_ORDERS_CLOSING = re.compile(_ORDERS + _CLOSES.pattern)
_ADOPTS = re.compile(
    rf"\b{_ADOPTED}(?:e|ant)\b.*\bplan\b|\bplan\b.* (?:est|a ete) {_ADOPTED}e\b"
    rf"|{_ORDERS}(?:(?:adoption|homologation|arret) d\S+ )?plan\b"
)
_AMENDS = re.compile(r"\bmodifi(?:e|ant|cation)\b")
# A sanction on a manager, or a change of agent, can come at any time in a plan.
_ANY_TIME = "interdisant|interdiction|faillite personnelle|remplac(?:e|ant|ement)|changement"
_PAPERS = re.compile(
    rf"\b(?:(?P<any_time>{_ANY_TIME})|depot|(?:liste|etat) des creances|projet de (?:repart|plan)"
    r"|plan\b.* depose|designation des organes|prolong|prorog|renouvel|accordant un delai"
    rf"|{_AMENDS.pattern} (?:de )?la date de cessation)"
)
_MATTER = re.compile(
    "|".join(
        (r"\bplan\b", *(p.pattern for p in (_PROCEDURE, _CLOSES, _FAILS, _SELLS, _PAPERS))),
    )
)
# When a ruling orders several things, the first of these is the state that it leaves.
GRAVEST_FIRST = (
    EtatLegal.INSUFFISANCE_D_ACTIF,
    EtatLegal.LIQUIDATION,
    EtatLegal.PLAN_DE_CESSION,
    EtatLegal.REDRESSEMENT,
    EtatLegal.SORTIE_DE_CRISE,
    EtatLegal.PLAN_RESOLU,
    EtatLegal.SAUVEGARDE,
    EtatLegal.PLAN_DE_REDRESSEMENT,
    EtatLegal.PLAN_DE_SAUVEGARDE,
    EtatLegal.TERMINEE,
    EtatLegal.A_VERIFIER,
    EtatLegal.AUCUNE,
    None,
)
CRITICAL = GRAVEST_FIRST[: GRAVEST_FIRST.index(EtatLegal.SAUVEGARDE)]
# Every word of the labels that the State lists. A label with another word may mean anything.
_LABEL_WORDS = re.compile(
    r"(?:(?:a|acceleree|accordant|actif|apres|arretant|autorisant|autres?|avis|biens|cessation"
    r"|cession|changement|cloture|collocation|commissaire|continuation|conversion|creances|crise"
    r"|d|date|de|delai|deposer|depot|des|designation|du|en|et|etat|extension|extinction|faillite"
    r"|fin|financiere|gerer|individuelles|insuffisance|interdiction|judiciaire|juge|jugement|l|la"
    r"|le|liquidateur|liquidation|liste|loi|mandataire|mettant|modifiant|nees|organes|ouverture"
    r"|ouvrant|paiements|passif|personnelle|plan|pour|poursuites|procedure|projet|prononcant"
    r"|redressement|remplacement|repartition|reprise|resolution|sauvegarde|simplifiee|sortie"
    r"|traitement|une?|1985)(?:[ ']|$))+"
)
_RETRACTION_LABEL = "retractation de jugement d'ouverture sur tierce opposition"
_CATCH_ALL = re.compile(r"autres? (?:jugement|arret)|arret de la cour|$")
_BAD_NEWS = re.compile(r"\b(?:liquidation|insuffisance|cession|resolution|conver)")
_LABELS = {
    AnnonceKind.OUVERTURE: "Ouverture d'une procédure",
    AnnonceKind.CONVERSION: "Conversion de la procédure",
    AnnonceKind.PLAN: "Décision sur un plan",
    AnnonceKind.CLOTURE: "Clôture de la procédure",
}
_REASSURING = {
    EtatLegal.TERMINEE,
    EtatLegal.PLAN_DE_SAUVEGARDE,
    EtatLegal.PLAN_DE_REDRESSEMENT,
}


def read_jugement(nature: str, details: str) -> JugementEffect:
    """`details` may hold the marks of `mark_parties`."""
    label, text = fold_label(nature).rstrip(" ."), fold_label(details)
    if (effect := _read_label(label)) is not UNCLEAR:
        return UNCLEAR if _is_good(effect) and is_about_other(text, text, is_good=True) else effect
    appeal = is_appeal(nature) or text.startswith("arret de la cour")
    if _CATCH_ALL.match(label):
        effect = _read_text(text, appeal=appeal)
    else:
        # Under a label that we do not know, only critical news is believed.
        effect = _read_text(f"{label}. {text}", appeal=appeal)
        if effect.state not in CRITICAL:
            return _OF_OTHER if effect is _OF_OTHER else UNCLEAR
        effect = replace(effect, presumed=True)
    if effect.state is None:
        return effect
    title = "Décision sur une procédure" if effect.presumed else _LABELS[effect.kind]
    return replace(effect, label=f"{title} : {effect.state.noun}")


def is_appeal(nature: str) -> bool:
    return "cour d'appel" in fold_label(nature)


def _is_good(effect: JugementEffect) -> bool:
    return effect.retracts or effect.state in _REASSURING


@lru_cache(maxsize=256)
def _read_label(label: str) -> JugementEffect:
    if label == _RETRACTION_LABEL:
        return _RETRACTION
    if _CATCH_ALL.match(label) or not _LABEL_WORDS.fullmatch(label):
        return UNCLEAR
    return _read_text(re.sub("^autres? ", "", label), appeal=False)


def _read_text(text: str, *, appeal: bool) -> JugementEffect:
    for pattern, words in _REWRITINGS.items():
        text = re.sub(pattern, words, text)
    clauses = list_clauses(text, _MATTER, appeal=appeal)
    effects = [
        _attribute(effect, clause, text) for clause in clauses for effect in _read_clause(clause)
    ]
    ordered = {effect.state for effect in effects if not effect.presumed}
    if EtatLegal.PLAN_RESOLU in ordered:  # What is named beside a failed plan follows it.
        effects = [replace(effect, presumed=False) for effect in effects]
    elif ordered & set(_PROCEDURES.values()) or appeal or OVERTURNS.search(text):
        effects = [effect for effect in effects if not effect.presumed]
    elif ordered & _REASSURING:  # "Redressement judiciaire - Arrête le plan de redressement"
        effects = [e for e in effects if not e.presumed or not _is_left(e, ordered, text)]
    effect = min(effects, key=lambda e: GRAVEST_FIRST.index(e.state), default=UNCLEAR)
    if _OF_OTHER in effects and effect.state not in CRITICAL:
        return _OF_OTHER
    # Good news beside bad news that we could not place is not read as good.
    if effect.state in _REASSURING and not effect.debts_paid and _BAD_NEWS.search(text):
        return UNCLEAR
    return effect


def _attribute(effect: JugementEffect, clause: JugementClause, text: str) -> JugementEffect:
    """What is said of another company sets no state, unless the two share the proceeding."""
    if effect.state in _PROCEDURES.values() and _EXTENDS.search(clause.sentence):
        return replace(effect, extends=True)
    if effect.state is None or not is_about_other(text, clause.text, is_good=_is_good(effect)):
        return effect
    return _OF_OTHER if effect.state in CRITICAL else UNCLEAR


def _is_left(named: JugementEffect, ordered: set[EtatLegal | None], text: str) -> bool:
    """Whether the ruling's good news can be the outcome of the proceeding that it names."""
    if named.state is EtatLegal.LIQUIDATION:
        return _states(_NO_DEBTS, text)
    if named.state is EtatLegal.SAUVEGARDE or EtatLegal.PLAN_DE_REDRESSEMENT in ordered:
        return True
    return EtatLegal.TERMINEE in ordered and "sauvegarde" not in text


def _read_clause(clause: JugementClause) -> Iterator[JugementEffect]:
    text = clause.text
    named, papers, closes = (p.search(text) for p in (_PROCEDURE, _PAPERS, _CLOSES))
    first = min((m for m in (named, papers, closes) if m), key=re.Match.start, default=None)
    if clause.recalled:
        if named and not closes:
            yield from _presume(clause)
    elif _CARRIED_OUT.search(text) and _states(_CARRIED_OUT, clause.sentence):
        yield _ENDED
    elif papers and papers is first and not _FAILS.search(text[: papers.start()]):
        if papers["any_time"] or "plan" not in text:
            yield _read_papers(text, any_time=bool(papers["any_time"]))
    elif closes and not _RESUMES.search(text) and (closing := _read_closing(clause)):
        yield closing
    else:
        if plan := _read_plan(text):
            yield plan
        if named:  # An end that we cannot read leaves the proceeding open.
            opening = None if closes is first else _read_opening(text, named)
            yield from [opening] if opening else _presume(clause)


def _states(good_news: re.Pattern[str], text: str) -> bool:
    return bool(good_news.search(text)) and not _QUALIFIED.search(text)


def _read_opening(text: str, named: re.Match[str]) -> JugementEffect | None:
    if _CONVERTS.search(text) or (_RESUMES.search(text) and _OPENS.search(text)):
        return JugementEffect(AnnonceKind.CONVERSION, _find_gravest(text))
    # The replay tells whether it opens a proceeding or converts one.
    if _OPENS.search(text[: named.start()]):
        return JugementEffect(AnnonceKind.OUVERTURE, _PROCEDURES[named[1]])
    return None


def _presume(clause: JugementClause) -> Iterator[JugementEffect]:
    """Nothing if what it names is no proceeding, is another party's, or is being erased."""
    so_far = clause.sentence.partition(clause.text)[0] + clause.text
    state = _find_gravest(_OF_A_THING.sub("", clause.text))
    if state and not (_OF_ANOTHER_PARTY.search(so_far) or _ERASED.search(so_far)):
        yield JugementEffect(AnnonceKind.OUVERTURE, state, presumed=True)


def _find_gravest(text: str) -> EtatLegal | None:
    named = (_PROCEDURES[name] for name in _PROCEDURE.findall(text))
    return min(named, key=GRAVEST_FIRST.index, default=None)


def _read_papers(text: str, *, any_time: bool) -> JugementEffect:
    liquidation_only = ("liquidateur" if any_time else "liquidation") in text
    during_plan = any_time and not liquidation_only
    return replace(_PAPERWORK, liquidation_only=liquidation_only, during_plan=during_plan)


def _read_closing(clause: JugementClause) -> JugementEffect | None:
    """None when what ends is no proceeding: "met fin à la mission de…"."""
    if _TOO_FEW_ASSETS.search(clause.sentence):
        return _INSUFFISANCE_D_ACTIF
    if not _ORDERS_CLOSING.search(clause.text):
        return None
    if _states(_NO_DEBTS, clause.text) or _states(_NO_DEBTS, clause.sentence):
        return _DEBTS_PAID
    if _ENDS_EARLY.search(clause.text):
        return _ENDED
    return None


def _read_plan(text: str) -> JugementEffect | None:
    """A plan de redressement can be by cession. Otherwise, the first word after "plan" names it."""
    if "plan" in text and _FAILS.search(text):
        return JugementEffect(AnnonceKind.PLAN, EtatLegal.PLAN_RESOLU)
    amended = bool(_AMENDS.search(text))
    if _SELLS.search(text):
        presumed = not (amended or _ADOPTS.search(text))
        return JugementEffect(
            AnnonceKind.PLAN, EtatLegal.PLAN_DE_CESSION, implied=amended, presumed=presumed
        )
    found = re.search(rf"\bplan\b.*?\b({'|'.join(_PLANS)})", text)
    if found and (amended or _ADOPTS.search(text)):
        return JugementEffect(AnnonceKind.PLAN, _PLANS[found[1]], implied=amended)
    return None
