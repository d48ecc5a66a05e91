"""The traits of a supplier's case that decide which questions and safeguards are offered."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto

from pipeline.conseil.situation import etat_legal_of, is_defunct, is_under_gel
from pipeline.domain.annonces import UNDER_PLAN, EtatLegal
from pipeline.domain.dossier import Dossier
from pipeline.domain.etranger import Statut
from pipeline.domain.motif_code import MotifCode
from pipeline.domain.score import Niveau, Ratio
from pipeline.domain.statement import Statement


class Case(Enum):
    """A supplier is in exactly one. Only a trading one is also judged on its reasons and ratios."""

    GEL = auto()
    STOPPED = auto()  # ceased, wound up or being sold by the court
    OBSERVATION = auto()  # in sauvegarde or redressement
    UNCLEAR = auto()  # critical, or in a proceeding, in any other way
    TRADING = auto()
    FAILING_ABROAD = auto()  # a foreign one that its register does not call active


class Trait(Enum):
    UNDER_PLAN = auto()
    AT_RISK = auto()  # the level is not the lowest
    AT_RISK_IN_FRANCE = auto()
    LOSS = auto()
    FALLING_TURNOVER = auto()
    COMMERCIAL = auto()  # not a public body
    UNDER_FRENCH_LAW = auto()  # commercial, and not foreign


Condition = Case | Trait | MotifCode | Ratio
# Each id, with when it applies and its sentence. The most pressing come first.
StatementTable = Mapping[str, tuple[Condition, str]]

_STOPPED = {EtatLegal.LIQUIDATION, EtatLegal.PLAN_DE_CESSION}
_OBSERVATION = {EtatLegal.SAUVEGARDE, EtatLegal.REDRESSEMENT}


def find_case(dossier: Dossier) -> Case:
    facts, etat_legal = dossier.faits, etat_legal_of(dossier.faits)
    if is_under_gel(facts):
        return Case.GEL
    if (abroad := facts.foreign_entreprise) and abroad.statut not in (
        Statut.ACTIVE,
        Statut.UNKNOWN,
    ):
        return Case.FAILING_ABROAD
    if is_defunct(facts) or etat_legal in _STOPPED:
        return Case.STOPPED
    if etat_legal in _OBSERVATION:
        return Case.OBSERVATION
    if dossier.score.niveau is Niveau.CRITIQUE or etat_legal is EtatLegal.A_VERIFIER:
        return Case.UNCLEAR
    return Case.TRADING


def list_conditions(dossier: Dossier, weighing: Iterable[str]) -> Iterator[Condition]:
    """`weighing` holds the ids of the findings that weigh."""
    yield (case := find_case(dossier))
    if case is not Case.TRADING:
        return
    score, entreprise, ids = dossier.score, dossier.faits.entreprise, set(weighing)
    yield from (motif.code for motif in score.motifs)
    yield from (ratio for ratio in Ratio if ratio in ids)
    commercial = not (entreprise and entreprise.is_public)
    traits = {
        Trait.UNDER_PLAN: any(
            m.code is MotifCode.PROCEDURE and m.etat in UNDER_PLAN for m in score.motifs
        ),
        Trait.AT_RISK: score.niveau is not Niveau.FAIBLE,
        Trait.LOSS: "resultat" in ids,
        Trait.FALLING_TURNOVER: "tendance" in ids,
        Trait.COMMERCIAL: commercial,
        Trait.UNDER_FRENCH_LAW: commercial and not dossier.etranger,
        Trait.AT_RISK_IN_FRANCE: score.niveau is not Niveau.FAIBLE and not dossier.etranger,
    }
    yield from (trait for trait, holds in traits.items() if holds)


def select(table: StatementTable, topic: str, conditions: set[Condition]) -> tuple[Statement, ...]:
    return tuple(
        Statement(id=f"{topic}_{id_}", topic=topic, text=text)
        for id_, (condition, text) in table.items()
        if condition in conditions
    )
