"""Insolvency proceedings, from the state that the legal notices lead to."""

from collections.abc import Iterator
from datetime import date

from pipeline.domain.annonces import (
    LIQUIDATED,
    UNDER_PLAN,
    Annonce,
    AnnonceKind,
    EtatLegal,
    History,
)
from pipeline.domain.facts import Facts
from pipeline.domain.motif_code import MotifCode
from pipeline.domain.outcome import Found
from pipeline.domain.score import Motif, Niveau
from pipeline.domain.source import Source
from pipeline.rules.motif import RECENT_MONTHS, cite_annonce, cite_outcome, count_months

EXPIRY_MONTHS = 120  # the longest ordinary plan, and when the State's directory drops a proceeding

_COURT_KINDS = {
    AnnonceKind.OUVERTURE,
    AnnonceKind.CONVERSION,
    AnnonceKind.PLAN,
    AnnonceKind.CLOTURE,
    AnnonceKind.ACTE_DE_PROCEDURE,
    AnnonceKind.UNREAD,
}
_BY_ETAT_LEGAL = {
    EtatLegal.LIQUIDATION: (Niveau.CRITIQUE, "l'activité s'arrête, sauf autorisation du tribunal"),
    EtatLegal.INSUFFISANCE_D_ACTIF: (Niveau.CRITIQUE, "des créanciers sont restés impayés"),
    EtatLegal.REDRESSEMENT: (Niveau.CRITIQUE, "ouvert sur cessation des paiements"),
    EtatLegal.SORTIE_DE_CRISE: (Niveau.CRITIQUE, "ouvert sur cessation des paiements"),
    EtatLegal.PLAN_DE_CESSION: (Niveau.CRITIQUE, "l'activité passe à un repreneur"),
    EtatLegal.PLAN_RESOLU: (Niveau.CRITIQUE, "le plan a échoué"),
    EtatLegal.SAUVEGARDE: (Niveau.ELEVE, "en difficulté, sans cessation des paiements"),
    EtatLegal.A_VERIFIER: (Niveau.ELEVE, "le BODACC en porte la trace sans dire où elle en est"),
    EtatLegal.PLAN_DE_REDRESSEMENT: (Niveau.ELEVE, "dettes étalées, plan de moins de 2 ans"),
    EtatLegal.PLAN_DE_SAUVEGARDE: (Niveau.ELEVE, "dettes étalées, plan de moins de 2 ans"),
    EtatLegal.TERMINEE: (Niveau.MODERE, "difficultés de moins de 2 ans"),
}


def procedure(facts: Facts, today: date) -> Iterator[Motif]:
    if not isinstance(facts.bodacc, Found) or facts.bodacc.valeur.etat is EtatLegal.AUCUNE:
        return
    for motif in _cite_history(facts.bodacc, facts, today):
        yield motif.model_copy(update={"etat": facts.bodacc.valeur.etat})


def _cite_history(bodacc: Found[History], facts: Facts, today: date) -> Iterator[Motif]:
    history = bodacc.valeur
    etat_legal, decisive = history.etat, history.decisive
    niveau, detail = _BY_ETAT_LEGAL[etat_legal]
    fact = etat_legal.label.capitalize()
    if decisive is None:
        yield cite_outcome(MotifCode.PROCEDURE, niveau, f"{fact}.", Source.BODACC, bodacc)
        return

    later = _list_later(history, decisive)
    latest = (later or [decisive])[-1]
    old = count_months(decisive.occurred_on, today) >= RECENT_MONTHS
    if etat_legal is EtatLegal.TERMINEE and old:
        yield cite_annonce(MotifCode.PROCEDURE, Niveau.FAIBLE, fact, decisive)
    elif count_months(latest.parue_le, today) >= EXPIRY_MONTHS and _is_still_trading(
        facts, etat_legal
    ):
        niveau = Niveau.FAIBLE if etat_legal in UNDER_PLAN else Niveau.MODERE
        detail = "aucune suite publiée depuis plus de 10 ans"
        yield cite_annonce(
            MotifCode.PROCEDURE_LAPSED, niveau, "Ancienne procédure collective", latest, detail
        )
    elif etat_legal in UNDER_PLAN and old:
        yield cite_annonce(
            MotifCode.PROCEDURE,
            Niveau.MODERE,
            fact,
            decisive,
            "dettes étalées, plan de plus de 2 ans",
        )
        if unread := [annonce for annonce in later if annonce.genre is AnnonceKind.UNREAD]:
            detail = "sa portée sur le plan est à vérifier"
            yield cite_annonce(
                MotifCode.JUGEMENT_UNREAD,
                Niveau.ELEVE,
                "Décision de justice plus récente",
                unread[-1],
                detail,
            )
    else:
        yield cite_annonce(MotifCode.PROCEDURE, niveau, fact, decisive, detail)


def _list_later(history: History, decisive: Annonce) -> list[Annonce]:
    return [
        annonce
        for annonce in history.annonces
        if annonce.genre in _COURT_KINDS
        and annonce.first_published_on > decisive.first_published_on
    ]


def _is_still_trading(facts: Facts, etat_legal: EtatLegal) -> bool:
    """A liquidated company stays "active" in the registry; only a person can start again."""
    entreprise = facts.entreprise
    if entreprise is None or not entreprise.active:
        return False
    return entreprise.is_sole_trader or etat_legal not in LIQUIDATED
