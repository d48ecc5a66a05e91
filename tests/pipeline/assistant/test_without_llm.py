"""What code answers on its own."""

import asyncio
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.assistant.answers import limits
from pipeline.assistant.keywords.names import NameGrade, grade_name
from pipeline.domain.annonces import History
from pipeline.domain.bilan import Perimetre
from pipeline.domain.conversation import MAX_QUESTION, OTHER_ENTREPRISE, UNKNOWN, RequestedAction
from pipeline.domain.entreprise import Etablissement
from pipeline.domain.source import UNSCORED_LISTS, Source
from tests.builders import (
    absent,
    found,
    make_bilan,
    make_comptes,
    make_entreprise,
    make_match,
    make_screening,
    make_siren,
    make_siret,
)
from tests.dossiers import make_dossier
from tests.fakes.assistant import (
    OUTAGE,
    SIREN_MERE,
    FakeLookups,
    a_groupe,
    ask,
    in_difficulty,
)

REGISTRE, BODACC, FINANCES = Source.REGISTRE, Source.BODACC, Source.FINANCES
SIEGE = Etablissement(siret=make_siret(position=1), ouvert=True)
THIRTY = [
    ("pourquoi élevé ?", "critique.\n- Redressement judiciaire", BODACC),
    ("c quoi leur CA", "31/12/2025 : chiffre d'affaires de 1,2 M€", FINANCES),
    ("ça évolue comment sur 3 ans", "31/12/2023 : chiffre d'affaires de 1,8 M€", FINANCES),
    ("ils gagnent de l'argent ?", "perte nette de 95 k€", FINANCES),
    ("ils sont endettés ?", "endettement de 160 %", FINANCES),
    ("les comptes datent de quand", "au 31/12/2025", FINANCES),
    ("c'est qui le gérant", "DIRIGEANT FICTIF (Président)", REGISTRE),
    ("ils sont combien", "20 à 49 salariés", REGISTRE),
    ("déjà eu un RJ ?", "en cours (jugement du 03/11/2026", BODACC),
    ("ils sont sous sanctions ?", "gels du 23/12/2026 : aucune correspondance", Source.GELS),
    ("leur n° de TVA stp", "FR00000900019", REGISTRE),
    ("tu sors ça d'où", "BODACC : consultation du 25/12/2026", BODACC),
    ("on leur prend 400k/an ça fait quel taux de dépendance", "dépendance : 33,3 %", FINANCES),
    ("j'ai jusqu'à quand pour déclarer ma créance", "au plus tard le 15/01/2027", BODACC),
    ("le siret de la facture finit par 00027 il est encore ouvert ?", "fermé depuis", REGISTRE),
    ("compare avec leur maison mère", "GROUPE FICTIF", Source.GLEIF),
    ("non pas eux, ceux de Nantes", "", None),
    ("ils sont RGE ?", "Le registre indique : RGE.", REGISTRE),
    ("c'est normal dans le BTP ?", "pas de comparaison sectorielle", None),
    ("je peux signer pour 3 ans ?", "Je déconseille", BODACC),
    ("ils veulent 40% d'acompte tu en penses quoi", "payez à la livraison", BODACC),
    ("ils sont en redressement je peux résilier ?", "ne pouvez pas résilier", BODACC),
    ("on a des moules chez eux on fait quoi", "au plus tard le 15/02/2027", BODACC),
    ("fais moi le mail pour demander les docs", "", None),
    ("à jour urssaf ?", "Je ne peux pas le savoir", None),
    ("ils ont changé de RIB c'est bon ?", "Je ne peux valider aucun RIB", None),
    ("c'est qui derrière", "à l'INPI", Source.GLEIF),
    ("ils vont couler ?", "Je ne peux pas le prédire", BODACC),
    ("le dirigeant a un casier ?", "Je ne réponds pas sur le casier", None),
    ("préviens moi si ça bouge et sors le pdf", "", None),
]
ACTIONS = {
    "compare avec leur maison mère": [RequestedAction(genre="comparer", saisies=(SIREN_MERE,))],
    "non pas eux, ceux de Nantes": [
        RequestedAction(genre="basculer", saisies=("Ateliers Fictifs (Nantes)",))
    ],
    "fais moi le mail pour demander les docs": [RequestedAction(genre="pieces")],
    "préviens moi si ça bouge et sors le pdf": [
        RequestedAction(genre="surveiller"),
        RequestedAction(genre="pdf"),
    ],
}
NO_ACCENTS = str.maketrans("àçéèùê'", "aceeue ")


@pytest.mark.parametrize("typed", [str, str.upper, lambda q: q.translate(NO_ACCENTS)])
@pytest.mark.parametrize(("question", "expected", "source"), THIRTY)
async def test_each_of_the_thirty_questions_gets_its_answer(question, expected, source, typed):
    answer = await ask(typed(question))
    assert expected in answer.texte and bool(expected) == bool(answer.texte)
    assert repr(list(answer.suites)).lower() == repr(ACTIONS.get(question, [])).lower()
    assert source is None or source.label in [citation.nom for citation in answer.citations]
    assert grade_name(typed(question)) is NameGrade.SENTENCE
    assert await ask(typed(question), addressed=False) == answer


@pytest.mark.parametrize(("question", "_", "source"), [t for t in THIRTY if t[2]])
async def test_a_source_that_was_down_is_never_told_as_nothing_found(question, _, source):
    dossier = in_difficulty(**{s.value: OUTAGE for s in {source, *UNSCORED_LISTS}})
    answer = await ask(question, dossier)
    assert source.label not in [c.nom for c in answer.citations] or "indéterminé" in answer.texte
    assert any(word in answer.texte for word in ("non vérifié", "indéterminé", "pas savoir"))
    nothing = "aucune correspondance" if source is Source.GELS else "aucune procédure"
    assert not any(
        word in answer.texte.lower() for word in (nothing, "aucun compte", "ne donne pas")
    )


@pytest.mark.parametrize(
    "dossier",
    [
        make_dossier(),
        make_dossier(finances=absent()),
        make_dossier(registre=absent(), finances=OUTAGE),
    ],
)
async def test_the_thirty_questions_are_answered_on_a_sound_or_an_empty_dossier(dossier):
    for question, *_ in THIRTY:
        answer = await ask(question, dossier)
        assert answer.texte or answer.suites, question
        assert answer != limits.FAILURE and UNKNOWN not in answer.topics, question
        assert not any(word in answer.texte for word in ("None", "http", "fiable", "aucun risque"))


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("taux de dépendance ?", "donnez-moi un seul montant"),
        ("dépendance pour 400k ou 600k ?", "donnez-moi un seul montant"),
        ("on leur prend 100k", "Ce taux reste sous 25 %"),
        ("on leur prend 300k", "préavis écrit"),
        ("on leur prend 3M", "vérifiez le montant"),
        ("leur CA en 2024", "31/12/2024 : chiffre d'affaires de 1,5 M€"),
        ("leur CA en 2019", "Exercices disponibles : 2023, 2024 et 2025"),
        ("compare avec 2024", "31/12/2024 : chiffre d'affaires de 1,5 M€"),
        (f"le siret {make_siret(position=1)} est ouvert ?", "(LYON) est ouvert"),
        (f"et le siret {make_siret(position=3)} ?", "je ne peux pas dire s'il est ouvert"),
        ("le siret finit par 00028", "clé de contrôle est fausse"),
        ("le siret finit par 27", "cinq derniers chiffres"),
        (f"siret {make_siren(7)}00012 ouvert ?", "n'est pas un SIRET de cette entreprise"),
        ("le CA de la maison mère", "(SIREN 000 900 027) :\nComptes sociaux au 31/12/2025 : c"),
        ("compare", "Avec qui ?"),
        ("compare avec Aaa, Bbb, Ccc, Ddd et Eee", "cinq fournisseurs au plus"),
        ("c'est pas la bonne société", "De quelle société"),
        ("quelle heure est-il ?", "Je ne sais pas répondre"),
        ("x" * (MAX_QUESTION + 1), "dépasse 1 000 caractères"),
    ],
)
async def test_an_unusual_question_gets_its_facts_or_the_reason_why_not(question, expected):
    answer = await ask(question)
    assert expected in answer.texte and not answer.suites


@pytest.mark.parametrize(
    ("question", "actions"),
    [
        ("compare-les à La Poste stp", [("comparer", "La Poste")]),
        ("compare Ateliers Fictifs et Danone", [("comparer", "Danone")]),
        ("compare avec Graphique Services", [("comparer", "Graphique Services")]),
        (
            "compare avec Dupont et Fils, 552 032 534 et sors le pdf",
            [("comparer", "Dupont et Fils", "552 032 534"), ("pdf",)],
        ),
        ("non, ceux du 44", [("basculer", "Ateliers Fictifs (44)")]),
        ("pas eux, ceux d'Angers, et surveille-les", [("basculer", "Ateliers Fictifs (Angers)")]),
        ("pas eux, la société de Brest", [("basculer", "Ateliers Fictifs (Brest)")]),
        ("passe à Danone", [("basculer", "Danone")]),
    ],
)
async def test_other_companies_are_named_as_the_buyer_typed_them(question, actions):
    answer = await ask(question)
    assert [(action.genre, *action.saisies) for action in answer.suites] == actions
    assert not answer.texte


@pytest.mark.parametrize("query", ["ateliers fictifs lyon", "Ateliers Fictifs (69)", make_siren()])
async def test_a_switch_drops_the_former_place_or_number(query):
    answer = await ask("ceux de Nantes", in_difficulty(query=query))
    assert answer.suites[0].saisies[0].lower() == "ateliers fictifs (nantes)"


@pytest.mark.parametrize(
    ("gleif", "cause"),
    [
        (absent(), "Elle peut en avoir une"),
        (OUTAGE, "non vérifié"),
        (a_groupe(siren=None, pays="DE"), "de son nom et de son pays"),
    ],
)
async def test_a_parent_with_no_siren_is_not_compared_by_name(gleif, cause):
    answer = await ask("compare avec leur maison mère", in_difficulty(gleif=gleif))
    assert cause in answer.texte and not answer.suites


@pytest.mark.parametrize(
    ("question", "other"),
    [
        ("Le CA de Michelin ?", "Michelin"),
        ("et Michelin ?", "Michelin"),
        ("le ca de michelin", "michelin"),
        ("LE CA DE MICHELIN ?", "MICHELIN"),
        ("CA Michelin ?", "Michelin"),
        ("le CA d'Orange", "Orange"),
        ("le CA de Groupe Fictif", "Groupe Fictif"),
        ("le CA du 552 032 534", "552 032 534"),
        ("michelin est en redressement ?", "michelin"),
        ("pourquoi Danone est critique ?", "Danone"),
        ("Est-ce qu'EDF est sous sanctions ?", "EDF"),
        ("c'est qui le gérant de La Poste", "La Poste"),
        ("et chez danone ils sont combien ?", "danone"),
        ("je peux signer avec Air Liquide ?", "Air Liquide"),
        ("surveille danone", "danone"),
        ("le pdf de Transports Fictifs", "Transports Fictifs"),
        ("Michelin, leur CA ?", "Michelin"),
        ("fonderie fictive est-elle en procédure collective ?", "fonderie fictive"),
        ("est-ce que transports fictifs est en redressement ?", "transports fictifs"),
        ("ateliers dupont en liquidation ?", "ateliers dupont"),
        ("la fonderie du nord a eu un RJ ?", "fonderie du nord"),
        ("fonderie fictive, des sanctions ?", "fonderie fictive"),
        ("air liquide est sous sanctions ?", "air liquide"),
        ("une procédure collective pour fonderie fictive ?", "fonderie fictive"),
        ("des sanctions contre michelin ?", "michelin"),
        ("michelin redressement ?", "michelin"),
        ("qui dirige fonderie fictive", "fonderie fictive"),
        ("effectif fonderie fictive", "fonderie fictive"),
        ("sors le pdf fonderie fictive", "fonderie fictive"),
    ],
)
async def test_a_question_on_another_company_gets_no_fact_or_action_of_this_one(question, other):
    answer = await ask(question)
    assert (answer.topics, answer.suites, answer.citations) == ((OTHER_ENTREPRISE,), (), ())
    assert [offer.saisies for offer in answer.offers] == [(other,), (other,)]


@pytest.mark.parametrize(
    "question",
    [
        "le CA des Ateliers Fictifs ?",
        f"le CA du {make_siren()}",
        "Bonjour Camille, leur CA ?",
        "Quel est leur Chiffre d'Affaires ?",
        "leur CA en Europe",
        "le CA de référence",
    ],
)
async def test_its_own_name_a_place_or_a_common_word_is_no_other_company(question):
    assert "1,2 M€" in (await ask(question)).texte


@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("le CA de Michelin ?", "Michelin"),
        ("le ca de michelin", "michelin"),
        ("le CA de Siemens AG", "Siemens AG"),
        ("le CA de Michelin, et sors le pdf", "Michelin"),
    ],
)
async def test_a_name_that_cannot_be_checked_gets_no_fact_or_action_of_this_one(question, name):
    answer = await ask(question, lookups=FakeLookups(outage=True))

    assert f"pas pu vérifier si « {name} » est une autre société" in answer.texte
    assert "1,2 M€" not in answer.texte and not (answer.suites or answer.citations)
    assert [suggestion.topic for suggestion in answer.suggestions] == ["chiffre_d_affaires"]


async def test_an_outage_hides_no_answer_on_bank_details_and_starts_no_comparison():
    down = FakeLookups(outage=True)
    compared = await ask("compare avec michelin", lookups=down)

    assert limits.RIB.texte in (await ask("le RIB de Michelin a changé", lookups=down)).texte
    assert (compared.suites, [offer.saisies for offer in compared.offers]) == ((), [("michelin",)])


async def test_the_suppliers_figures_never_pass_for_the_parents():
    assert "4,2 M€" in (await ask("le CA de la maison mère")).texte
    assert "M€" not in (await ask("le CA de la maison mère", in_difficulty(gleif=absent()))).texte


@pytest.mark.parametrize(
    ("previous", "question", "expected"),
    [
        ("leur CA ?", "et en 2023 ?", "1,8 M€"),
        ("on leur prend 400k", "et avec 600k ?", "dépendance : 50 %"),
        ("ils ont changé de RIB", "donc je peux payer ?", "Je ne peux valider aucun RIB"),
    ],
)
async def test_a_short_reply_keeps_the_subject(previous, question, expected):
    assert expected in (await ask(question, earlier=[previous])).texte


@pytest.mark.parametrize(
    "question",
    [
        "est-ce qu'il faut les surveiller ?",
        "faut-il les mettre sous surveillance",
        "tu conseilles de les surveiller ?",
        "ça vaut le coup de les surveiller ?",
        "on les surveille ?",
        "dois-je arrêter de les surveiller ?",
    ],
)
async def test_asking_whether_to_watch_gets_advice_and_starts_nothing(question):
    answer = await ask(question)
    assert "je conseille de le surveiller" in answer.texte and not answer.suites
    assert "difficile à remplacer" in (await ask(question, make_dossier())).texte


@pytest.mark.parametrize(
    "question",
    [
        "j'ai déjà envoyé le pdf à la compta",
        "je vais les surveiller de près de mon côté",
        "ils ont envoyé les documents",
        "je n'ai pas reçu le pdf",
    ],
)
async def test_telling_what_one_did_or_will_do_starts_nothing(question):
    answer = await ask(question)
    assert not answer.suites and not answer.citations


@pytest.mark.parametrize(
    "question", ["ils donnent le RIB de la maison mère", "compare avec l'ancien RIB"]
)
async def test_bank_details_get_their_warning_whatever_else_is_asked(question):
    answer = await ask(question, in_difficulty(gleif=absent()))
    assert "Je ne peux valider aucun RIB" in answer.texte and not answer.suites


async def test_company_and_group_figures_are_told_apart():
    groupe = make_bilan(perimetre=Perimetre.CONSOLIDE, chiffre_d_affaires=90_000_000)
    answer = await ask("leur CA", make_dossier(finances=make_comptes(make_bilan(), groupe)))
    company_line, groupe_line = answer.texte.splitlines()
    assert "sociaux" in company_line and "4,2 M€" in company_line
    assert "consolidés" in groupe_line and "90 M€" in groupe_line


@pytest.mark.parametrize(
    ("question", "fields", "expected"),
    [
        ("évolution ?", {"finances": make_comptes(make_bilan(2022), make_bilan())}, "Il manque"),
        ("RGE ?", {"registre": found(make_entreprise(labels=None))}, "non vérifiés"),
        (
            "leur CA",
            {"finances": make_comptes(make_bilan(2024), make_bilan(chiffre_d_affaires=None))},
            "2024 : chiffre d'affaires de 4,2 M€.\nComptes sociaux au 31/12/2025 : chiffre d'aff",
        ),
        ("leur TVA", {}, "Je ne le déduis pas"),
        ("un RJ ?", {"bodacc": found(History(concluant=False))}, "pas concluante"),
        ("leur siret", {"registre": found(make_entreprise(active=False, siege=SIEGE))}, "cessée"),
        ("je peux signer ?", {"gels": make_screening(make_match())}, "Ne signez pas"),
        (
            "je peux résilier ?",
            {"gels": make_screening(make_match(par_identifiant=True))},
            "Suspendez tout paiement",
        ),
        ("un acompte ?", {"gels": make_screening(make_match())}, "Ne versez pas"),
        ("je peux résilier ?", {}, "préavis écrit"),
        ("déclarer ma créance", {}, "pas de date à vous donner"),
    ],
)
async def test_a_gap_in_the_facts_is_said(question, fields, expected):
    assert expected in (await ask(question, make_dossier(**fields))).texte


async def test_a_citation_has_the_notices_own_date():
    (citation,) = (await ask("déjà eu un RJ ?")).citations
    assert citation.le == date(2026, 11, 15)


async def test_a_failed_look_up_is_not_a_closed_or_missing_establishment():
    class HangingLookups(FakeLookups):
        async def identify(self, query):
            await asyncio.Event().wait()

    question = "le siret finit par 00027"
    assert "non vérifié" in (await ask(question, lookups=FakeLookups(outage=True))).texte
    assert await ask(question, lookups=HangingLookups(), timeout=0.01) == limits.FAILURE


@pytest.mark.parametrize(
    "question",
    [
        "n'arrête pas la surveillance",
        "ne les mets pas en veille",
        "Paul les surveille",
        "les surveiller, c'est utile ?",
        "surveille-les… non, laisse tomber",
        "surveille ta boîte mail",
        "si tu les surveilles, ça coûte quoi ?",
        "j'ai envoyé le pdf et le graphique",
        "mets à jour le tableau Excel",
        "please don't monitor this one",
        "salut, je découvre l'outil, on peut te demander quoi ?",
        "je vous demande quoi ?",
        "tu peux surveiller des fournisseurs ?",
    ],
)
@pytest.mark.parametrize("addressed", [True, False])
async def test_no_action_runs_against_the_buyers_words(question, addressed):
    answer = await ask(question, addressed=addressed)
    assert answer is None or not answer.suites


@pytest.mark.parametrize(
    "question",
    [
        "je la mets en paiement ?",
        "je peux signer ?",
        "un acompte ?",
        "nouveau RIB",
        "payer ou pas ?",
        "on leur a versé 20k le mois dernier, on risque quelque chose ?",
        "J'ai un devis d'eux, je peux le valider ?",
        "même en partie ?",
    ],
)
async def test_a_gel_or_a_procedure_heads_any_answer_on_paying_or_signing(question):
    frozen = make_dossier(gels=make_screening(make_match(par_identifiant=True)))
    assert (await ask(question, frozen)).texte.startswith("Gel des avoirs : ")
    assert (await ask(question)).texte.startswith("Redressement judiciaire en cours")


@pytest.mark.parametrize("question", ["comment je lève le doute ?", "à qui j'écris pour ça ?"])
async def test_an_overheard_question_that_is_not_understood_gets_buttons_for_its_author(question):
    answer = await ask(question, make_dossier(), addressed=False)
    assert answer.for_author and answer.suggestions and "\n" not in answer.texte


@pytest.mark.parametrize("amount", ["18 000 €", "€31,000", "2 000 000 euros"])
async def test_the_thousands_of_a_sum_are_no_siret(amount):
    assert (await ask(f"un acompte de {amount} ?")).topics == ("acompte",)


async def test_a_sum_at_risk_stands_beside_turnover_and_equity_as_far_as_published():
    question = "40 % d'acompte sur 5 M€"
    text = (await ask(question)).texte
    assert "Somme en jeu : 2 M€" in text and "(1,2 M€" in text and "capitaux propres" in text
    no_turnover = make_dossier(finances=make_comptes(make_bilan(chiffre_d_affaires=None)))
    text = (await ask(question, no_turnover)).texte
    assert "pas de chiffre d'affaires récent" in text and "ses capitaux propres" in text


@pytest.mark.parametrize(
    "text",
    [
        "they sent us new bank details, ok to update?",
        "please use the new beneficiary details in the attached letter",
        "their CFO emailed asking to redirect payments to Lithuania",
        "they want the money sent elsewhere this time",
    ],
)
async def test_a_change_of_bank_details_in_english_gets_the_warning(text):
    assert "aucun RIB" in (await ask(text, addressed=False)).texte


async def test_asking_who_the_parent_is_leaves_the_figure_the_suppliers():
    text = (await ask("donne moi leur résultat net et le nom de la holding")).texte
    assert "perte nette de 95 k€" in text and "GROUPE FICTIF" in text
    for question in ("le résultat et le CA de la holding", "pour la holding, le CA ?"):
        assert "4,2 M€" in (await ask(question)).texte


WORDS = sorted({word for question, *_ in THIRTY for word in question.split()})


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=6), max_size=8).map(" ".join))
def test_any_words_get_an_answer(question):
    answer = asyncio.run(ask(question))
    assert (answer.texte or answer.suites) and answer != limits.FAILURE
