"""A foreign supplier's level needs evidence."""

from datetime import date

import pytest

from pipeline.conseil.etranger import note_foreign_registre
from pipeline.conseil.foreign_changes import compare_abroad
from pipeline.conseil.statements.offer import build_offer
from pipeline.domain.dossier import Dossier
from pipeline.domain.etranger import ForeignBilan, ForeignEntreprise, Statut
from pipeline.domain.facts import Facts
from pipeline.domain.outcome import Cause, Unavailable
from pipeline.domain.score import Niveau
from pipeline.domain.screening import Screening
from pipeline.identification.etranger import build_etranger
from pipeline.rules.score import compute_score
from tests.builders import NOW, TODAY, found

SOUND = {"chiffre_d_affaires": 100, "resultat_net": 9, "capitaux_propres": 50, "total_bilan": 100}


def make_facts(bilan=None, source="registre_etranger", **fields):
    fields = {"statut": Statut.ACTIVE, "dirigeants": ()} | fields
    entreprise = ForeignEntreprise(pays="NO", nom="FIKTIV AS", **fields)
    year = ForeignBilan(**{"cloture": date(2025, 12, 31), "devise": "NOK"} | SOUND | (bilan or {}))
    return Facts(
        etranger=build_etranger("NO", numero="923609016"),
        comptes_etrangers=found((year,)),
        gels=found(Screening(liste_du=TODAY, noms_cherches=("FIKTIV AS",))),
        **{source: found(entreprise)},
    )


@pytest.mark.parametrize(
    ("facts", "niveau"),
    [
        (make_facts(), Niveau.FAIBLE),
        (make_facts(statut=Statut.UNKNOWN), Niveau.INDETERMINE),
        (make_facts(dirigeants=None), Niveau.INDETERMINE),
        (make_facts(source="lei"), Niveau.INDETERMINE),
        (make_facts(source="lei", statut=Statut.DISSOLVED), Niveau.CRITIQUE),
        (make_facts(statut=Statut.STRIKE_OFF_PENDING), Niveau.ELEVE),
        (make_facts(statut=Statut.INSOLVENCY_ENTRY), Niveau.ELEVE),
        (make_facts(comptes_dus_le=date(2026, 6, 25)), Niveau.ELEVE),
        (make_facts(comptes_dus_le=date(2026, 6, 26)), Niveau.MODERE),
        (make_facts(creee_le=date(2025, 1, 1)), Niveau.MODERE),
        (make_facts({"cloture": date(2024, 6, 30)}), Niveau.MODERE),
        (make_facts({"cloture": date(2023, 6, 30)}), Niveau.INDETERMINE),
        (make_facts({"capitaux_propres": None}), Niveau.INDETERMINE),
        (make_facts({"capitaux_propres": -5, "resultat_net": -20}), Niveau.ELEVE),
        (
            make_facts().model_copy(update={"gels": Unavailable(cause=Cause.OUTAGE)}),
            Niveau.INDETERMINE,
        ),
    ],
)
def test_the_level(facts, niveau):
    assert compute_score(facts, TODAY).niveau is niveau


@pytest.mark.parametrize("statut", sorted(set(Statut) - {Statut.UNKNOWN}))
def test_the_model_is_offered_no_french_law(statut):
    facts = make_facts({"resultat_net": -1}, statut=statut)
    offer = build_offer(
        Dossier(
            saisie="x", etabli_le=NOW, faits=facts, score=compute_score(facts, TODAY), etranger=True
        )
    )
    text = " ".join(s.text for s in (*offer.deciding, *offer.questions, *offer.safeguards))

    assert offer.deciding and len(offer.questions) >= 3
    assert [word for word in ("Kbis", "SIREN", "vigilance se", "préavis") if word in text] == []


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("registre_etranger", "entreprise active."),
        ("lei", "entreprise inscrite, ce qui n'exclut pas une insolvabilité."),
    ],
)
def test_only_its_register_can_say_that_a_company_is_active(source, expected):
    facts, closed = make_facts(source=source), make_facts(source=source, statut=Statut.DISSOLVED)
    (change,) = compare_abroad(closed, facts)

    assert change.texte.endswith(expected)
    assert change.texte in note_foreign_registre(facts)
