import re
from datetime import date

import pytest

from pipeline.conseil.advice import advise
from pipeline.conseil.emails import write_email
from pipeline.conseil.pieces import list_pieces
from pipeline.domain.annonces import AnnonceKind, EtatLegal
from pipeline.domain.entreprise import Etablissement, Label
from pipeline.domain.outcome import NOT_ASKED
from tests.builders import (
    absent,
    found,
    make_bilan,
    make_comptes,
    make_entreprise,
    make_match,
    make_procedure,
    make_screening,
    make_siren,
)
from tests.dossiers import make_dossier
from tests.fakes.assistant import OUTAGE


def entreprise(**fields):
    return make_dossier(registre=found(make_entreprise(**fields)), finances=absent())


def with_bilan(**fields):
    return make_dossier(finances=make_comptes(make_bilan(**fields)))


UNKNOWN = make_dossier(query="ateliers (les nuls)", registre=absent(), finances=NOT_ASKED)
GEL = make_screening(make_match(par_identifiant=True))
CASES = {
    "sain": (make_dossier(), "vigilance URSSAF", "vérifications d'usage"),
    "sans comptes": (make_dossier(finances=absent()), "Liasses fiscales", "derniers comptes"),
    "anciens": (
        make_dossier(finances=make_comptes(make_bilan(2023))),
        "Liasses",
        "comptes récents",
    ),
    "confidentiels": (
        make_dossier(finances=make_comptes(make_bilan(partiellement_confidentiel=True))),
        "Liasses",
        "",
    ),
    "holding": (
        make_dossier(
            registre=found(make_entreprise(code_activite="64.20Z")),
            finances=make_comptes(make_bilan(resultat_net=4_000_000)),
        ),
        "l'entité qui signera",
        "",
    ),
    "jeune": (entreprise(creee_le=date(2026, 2, 1)), "Prévisionnel", "derniers comptes"),
    "association": (entreprise(code_forme="9220"), "Statuts", "derniers comptes"),
    "cse": (entreprise(code_forme="8310"), "comptes approuvés", "derniers comptes"),
    "fragile": (with_bilan(liquidite=70), "Situation comptable", "point de trésorerie"),
    "fragile en 2024": (with_bilan(year=2024, liquidite=70), "Situation", "comptes récents"),
    "sans liquidité": (with_bilan(liquidite=None), "Liasses", "pas publié (liquidité)"),
    "jeune et saine": (
        make_dossier(registre=found(make_entreprise(creee_le=date(2024, 6, 1)))),
        "Prévisionnel",
        "prévisionnel",
    ),
    "siren inconnu": (
        make_dossier(registre=absent(), finances=absent(), siren=make_siren()),
        "Avis de situation",
        "avis de situation",
    ),
    "individuelle": (entreprise(code_forme="1000"), "déclaration de résultat", "derniers comptes"),
    "publique": (entreprise(code_forme="7210"), "Avis de situation", ""),
    "rge": (entreprise(labels=(Label.RGE,)), "Certificat RGE", ""),
    "bâtiment": (entreprise(code_activite="43.21A"), "décennale", ""),
    "cessée": (entreprise(active=False), "poursuit l'activité", "Ne passez plus de commande"),
    "redressement": (
        make_dossier(bodacc=make_procedure()),
        "Jugement d'ouverture",
        "Ne résiliez pas",
    ),
    "liquidation": (
        make_dossier(bodacc=make_procedure(EtatLegal.LIQUIDATION)),
        "Jugement de liquidation",
        "au liquidateur",
    ),
    "plan": (
        make_dossier(bodacc=make_procedure(EtatLegal.PLAN_DE_REDRESSEMENT, genre=AnnonceKind.PLAN)),
        "commissaire",
        "le plan est respecté",
    ),
    "fermé": (
        make_dossier(etablissement=Etablissement(siret="00090001900027", ouvert=False)),
        "l'établissement qui nous facture",
        "SIRET à facturer",
    ),
    "homonyme": (
        make_dossier(gels=make_screening(make_match())),
        "bénéficiaires effectifs",
        "Vérifiez la correspondance",
    ),
    "panne": (make_dossier(finances=OUTAGE), "Liasses", "Relancez"),
    "inconnue": (UNKNOWN, "Numéro SIREN", "Vérifiez le nom"),
    "étrangère": (UNKNOWN.model_copy(update={"etranger": True}), "votre pays", "son pays"),
}
each_case = pytest.mark.parametrize(("dossier", "piece", "expected"), CASES.values(), ids=CASES)


@each_case
def test_documents_and_advice_fit_the_case(dossier, piece, expected):
    assert any(piece in p.name for p in list_pieces(dossier))
    conseil = advise(dossier)
    assert expected in conseil and conseil.count(".") == 1


@each_case
def test_the_email_lists_every_document_and_none_of_our_findings(dossier, piece, expected):
    email = write_email(dossier)
    assert all(f". {p.name}\n" in email.body for p in list_pieces(dossier))
    indiscreet = r"risque|niveau|sanction|\bgel|ofac|correspondance|critique|élevé|les nuls|\["
    assert not re.search(indiscreet, email.subject + email.body, re.IGNORECASE)


@pytest.mark.parametrize(
    ("case", "needless"),
    [
        ("sain", "Liasse"),
        ("association", "Kbis"),
        ("cse", "Kbis"),
        ("cse", "Liasse"),
        ("siren inconnu", "Numéro SIREN"),
        ("individuelle", "Kbis"),
        ("publique", "URSSAF"),
        ("étrangère", "URSSAF"),
        ("liquidation", "RIB"),
    ],
)
def test_nobody_is_asked_for_a_document_that_does_not_apply(case, needless):
    assert not any(needless in piece.name for piece in list_pieces(CASES[case][0]))


@pytest.mark.parametrize(
    ("dossier", "expected"),
    [
        (make_dossier(gels=GEL, bodacc=make_procedure()), "suspendez tout paiement"),
        (make_dossier(gels=GEL, bodacc=make_procedure(EtatLegal.LIQUIDATION)), "suspendez tout"),
        (make_dossier(ofac=GEL), "votre banque"),
    ],
)
def test_a_confirmed_sanction_gets_no_email_and_no_bank_details(dossier, expected):
    (piece,) = list_pieces(dossier)
    assert piece.name.startswith("Aucune pièce") and expected in piece.reason
    assert expected in advise(dossier).lower()
    assert write_email(dossier) is None


@each_case
def test_no_reason_is_given_twice(dossier, piece, expected):
    reasons = [p.reason for p in list_pieces(dossier)]
    assert len(set(reasons)) == len(reasons)
    assert " ".join(reasons).count("5 000") <= 1


def test_figures_that_we_set_aside_are_not_called_unpublished():
    bilan = make_bilan(chiffre_d_affaires=None, reserves=("Chiffre d'affaires écarté.",))
    reason = list_pieces(make_dossier(finances=make_comptes(bilan)))[0].reason
    assert "sont publiés" in reason and "écartés" in reason
