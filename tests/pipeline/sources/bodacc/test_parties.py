"""A ruling in the supplier's notice that cites a company by name."""

import pytest

from pipeline.domain.annonces import EtatLegal
from pipeline.sources.bodacc.replay import replay
from tests.pipeline.sources.bodacc import test_replay as labels
from tests.pipeline.sources.bodacc.test_replay import SIREN, jugement, record

LJ, RJ = "liquidation judiciaire", "redressement judiciaire"
CATCH_ALL = "Autre jugement et ordonnance"


def read(text, *earlier, nature=CATCH_ALL, names=("ALPHA FICTIVE",)):
    persons = [{"denomination": name, "sigle": name[0] + "FI"} for name in names]
    ruling = record(
        "2026-06-15",
        jugement={"nature": nature, "complementJugement": text},
        listepersonnes={"personne": persons if len(persons) > 1 else persons[0]},
    )
    return replay(SIREN, [*(jugement("2023-01-15", label) for label in earlier), ruling])


GOOD_NEWS = [
    "Arrête le plan de redressement de {}.",
    f"Met fin au {RJ} de {{}}.",
    "Prononce la clôture pour extinction du passif de {}.",
    "Statuant à l'égard de {} : arrête le plan de redressement.",
    "Constate l'exécution du plan de redressement de {}.",
]
BAD_NEWS = [
    f"Prononce la {LJ} de {{}}.",
    f"Constate que {{}} est en {LJ}.",
    f"Convertit le {RJ} de {{}} en {LJ}.",
    "Arrête le plan de cession de {}.",
    "Arrête le plan de cession du fonds de commerce de {}.",
    f"Prononce la {LJ} immédiate de {{}}.",
    f"Ouvre une {LJ} à l'encontre de {{}}.",
]
OTHERS = ["la société BETA", "la S.A.R.L. Beta", "la SAS ALPHA FICTIVE NORD", "la société ALPHA"]
OTHERS += ["la société civile immobilière BETA", "la société à responsabilité limitée Beta"]
OWN = ["la société", "la SAS Alpha Fictive", "la société ALPHA-FICTIVE SARL", "la société AFI"]
OWN += ["la Société Anonyme Alpha Fictive"]


@pytest.mark.parametrize("text", GOOD_NEWS)
@pytest.mark.parametrize(
    "other", [*OTHERS, "BETA", "la SA Beta et Fils", "sa filiale", "la société mère"]
)
def test_good_news_of_another_company_ends_nothing(text, other):
    assert read(text.format(other), labels.RJ).etat is EtatLegal.REDRESSEMENT


@pytest.mark.parametrize("text", BAD_NEWS)
@pytest.mark.parametrize("other", OTHERS)
def test_bad_news_of_another_company_is_to_be_checked_and_erases_no_worse(text, other):
    assert read(text.format(other)).etat is EtatLegal.A_VERIFIER
    assert read(text.format(other), labels.PLAN).etat is EtatLegal.A_VERIFIER
    assert read(text.format(other), labels.RJ).etat is EtatLegal.REDRESSEMENT


@pytest.mark.parametrize("text", [*GOOD_NEWS, *BAD_NEWS])
@pytest.mark.parametrize("own", OWN)
@pytest.mark.parametrize("case", [str, str.upper])
def test_news_of_the_supplier_is_read_however_it_is_named(text, own, case):
    unnamed = read(text.format("la société"), labels.RJ).etat

    assert read(case(text.format(own)), labels.RJ).etat is unnamed is not EtatLegal.REDRESSEMENT


def test_a_number_after_the_supplier_s_name_makes_another_company():
    history = read(GOOD_NEWS[2].format("la SCI ALPHA FICTIVE 2"), labels.RJ)

    assert history.etat is EtatLegal.REDRESSEMENT


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("Arrête le plan de cession au bénéfice de la SAS BETA.", EtatLegal.PLAN_DE_CESSION),
        ("Arrête le plan de cession présenté par la SAS BETA.", EtatLegal.PLAN_DE_CESSION),
        (f"Prononce la {LJ} sur saisine de la Société Bancaire Fictive.", EtatLegal.LIQUIDATION),
        (f"Prononce la {LJ} avec la SAS BETA comme liquidateur.", EtatLegal.LIQUIDATION),
        (f"Prononce la {LJ} de la société sans poursuite".upper(), EtatLegal.LIQUIDATION),
        (f"Prononce la {LJ} de la SARL BETA".upper(), EtatLegal.A_VERIFIER),
    ],
)
def test_bad_news_is_the_supplier_s_unless_it_is_plainly_another_s(text, state):
    assert read(text).etat is state


@pytest.mark.parametrize(
    "text",
    [
        "Arrête le plan de redressement présenté par la SAS BETA.",
        GOOD_NEWS[0].format("la société BETA").upper(),
    ],
)
def test_good_news_that_may_be_another_s_ends_nothing(text):
    assert read(text, labels.RJ).etat is EtatLegal.REDRESSEMENT


@pytest.mark.parametrize("nature", [labels.PLAN, labels.RJ_ENDED, labels.RETRACTION])
def test_a_reassuring_label_is_not_believed_of_another_company(nature):
    def state(name, **fields):
        return read(f"Décision pour la société {name}.", labels.RJ, nature=nature, **fields).etat

    assert state("ALPHA FICTIVE") is not EtatLegal.REDRESSEMENT
    assert state("BETA") is state("BETA", names=("ALPHA", "BETA")) is EtatLegal.REDRESSEMENT


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("Arrête le plan de cession au profit de la société BETA.", EtatLegal.PLAN_DE_CESSION),
        ("Retient l'offre de la SAS BETA et arrête le plan de cession", EtatLegal.PLAN_DE_CESSION),
        (f"Sur assignation de la société BETA, ouvre un {RJ}.", EtatLegal.REDRESSEMENT),
        (f"Prononce la {LJ} désignant liquidateur la SAS BETA.", EtatLegal.LIQUIDATION),
        (f"Ouvre la {LJ} de ALPHA FICTIVE, filiale de la SAS BETA.", EtatLegal.LIQUIDATION),
        (f"Étend la {LJ} de la société BETA.", EtatLegal.LIQUIDATION),
        (f"Étend à la société BETA le {RJ}.", EtatLegal.REDRESSEMENT),
        (f"Arrête le plan de sauvegarde et prononce la {LJ} de la SAS BETA", EtatLegal.A_VERIFIER),
    ],
)
def test_a_buyer_a_creditor_an_agent_or_an_extension_leaves_it_the_supplier_s(text, state):
    assert read(text).etat is state


@pytest.mark.parametrize("nature", [CATCH_ALL, f"Jugement d'extension de {LJ}"])
def test_an_extension_to_another_company_does_not_reopen_the_deadlines(nature):
    history = read(f"Étend la {LJ} à la société BETA.", labels.LJ, nature=nature)

    assert (history.etat, history.ouverture.parue_le.year) == (EtatLegal.LIQUIDATION, 2023)


@pytest.mark.parametrize(
    "text",
    [
        "Le Tribunal judiciaire de METZ arrête le PLAN de REDRESSEMENT",
        "Arrête le plan de redressement, nomme commissaire Me Exemple de la SAS Étude Fictive",
        "Arrête le plan de redressement, nomme commissaire au plan la SAS Étude Fictive",
        "Arrête le plan d'APUREMENT du passif",
        "Arrête le plan de redressement. Commissaire à l'exécution du plan : SAS ETUDE FICTIVE",
    ],
)
@pytest.mark.parametrize("nature", [CATCH_ALL, labels.PLAN])
def test_a_court_or_its_agent_is_no_other_company(text, nature):
    assert read(text, labels.RJ, nature=nature).etat is EtatLegal.PLAN_DE_REDRESSEMENT
