"""A model reads the message, through the real ADK and client. Code words the answer."""

import asyncio
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.assistant.actions import TYPED_ACTIONS
from pipeline.assistant.topics import TOPICS
from pipeline.llm import build_llm
from pipeline.settings import Settings
from tests.fakes.assistant import ask
from tests.fakes.gemini import FakeGemini, HttpStatus, LlmFault, serve_gemini


async def ask_model(text, *script, **options):
    """The answer, and the requests that the model got."""
    script = [{"for_bot": True} | form if isinstance(form, dict) else form for form in script]
    async with serve_gemini(FakeGemini(script=script)) as fake:
        llm = build_llm(Settings(google_key="test", gemini_url=fake.url))
        try:
            return await ask(text, llm=llm, **options), fake.requests
        finally:
            await llm.close()


def wants(action, quote, stance="wanted"):
    return {"actions": [{"action": action, "stance": stance, "quote": quote}]}


async def test_one_call_reads_english_and_code_answers_in_french():
    form = {"topics": ["chiffre_d_affaires"], "years": [2023]} | wants("pdf", "print it")
    answer, (request,) = await ask_model("their top line in 2023? and print it", form)

    assert answer.texte == "Comptes sociaux au 31/12/2023 : chiffre d'affaires de 1,8 M€."
    assert [action.genre for action in answer.suites] == ["pdf"]
    assert request.schema["properties"]["topics"]["items"]["enum"] == list(TOPICS)
    assert not request.tools and "1,8" not in request.text


async def test_the_model_may_keep_silent_unless_the_bot_is_addressed():
    assert (await ask_model("leur CA ?", {"for_bot": False}, addressed=False))[0] is None
    assert "Je ne lance rien" in (await ask_model("je note", {"for_bot": False}))[0].texte


async def test_keywords_do_not_read_what_the_model_has_read(monkeypatch):
    monkeypatch.delattr("pipeline.assistant.assistant.read_keywords")

    answer, _ = await ask_model("sors le pdf", wants("pdf", "sors le pdf"))
    disowned, _ = await ask_model("leur CA ?", {"for_bot": False})

    assert answer.suites and disowned.topics == ("unknown",)


async def test_an_aside_on_paying_an_insolvent_supplier_gets_its_warning_all_the_same():
    answer, _ = await ask_model("on lance le virement demain", {"for_bot": False}, addressed=False)
    assert answer.texte.startswith("Redressement judiciaire en cours")


async def test_it_sees_the_earlier_exchanges_but_never_bank_details_or_a_record():
    earlier = ["new IBAN FR76 3000 6000 0112 3456 7890 189", "un casier ?", "leur CA ?"]
    forms = {"topics": ["chiffre_d_affaires"]}, {"topics": ["paiement"]}
    _, (_, request) = await ask_model("et ?", *forms, earlier=earlier)

    assert "leur CA ?" in request.text and '"topics": ["rib"]' in request.text
    assert "FR76" not in request.text and "un casier" not in request.text


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("n'arrête pas la surveillance", wants("ne_plus_surveiller", "arrête")),
        ("leur effectif", wants("surveiller", "surveille-les")),
        ("les surveiller, peut-être", wants("surveiller", "les surveiller", "doubtful")),
    ],
)
async def test_an_action_that_the_words_do_not_bear_out_is_only_a_button(text, form):
    answer, _ = await ask_model(text, form)
    assert answer.offers and not answer.suites


async def test_a_name_or_an_amount_that_the_buyer_did_not_write_is_dropped():
    form = {"topics": ["dependance"], "companies": ["Michelin"], "depense": "400k par an"}
    answer, _ = await ask_model("on pèse lourd chez eux ?", form)
    assert "donnez-moi un seul montant" in answer.texte


@pytest.mark.parametrize(
    ("text", "expected"),
    [("we send them 300k of business", "25 %"), ("we send them 300k every day, daily", "un seul")],
)
async def test_a_quoted_spend_counts_unless_the_rest_changes_its_sense(text, expected):
    answer, _ = await ask_model(text, {"topics": ["dependance"], "depense": "300k"})
    assert expected in answer.texte


@pytest.mark.parametrize("fault", [HttpStatus(400), LlmFault.BLOCKED, "Tout va bien.", "{}"])
async def test_keywords_read_the_message_when_the_model_fails(fault):
    answer, _ = await ask_model("leur CA ?", fault)
    assert answer == await ask("leur CA ?")


MARK = "ZQX"
WORDS = st.sampled_from([MARK, f"Tout va bien {MARK}", "Danone", "", "40 %", "5 M€"])
ACTIONS = st.fixed_dictionaries(
    {
        "action": st.sampled_from([*TYPED_ACTIONS, MARK]),
        "stance": st.sampled_from(["wanted", "refused", "doubtful"]),
        "quote": WORDS,
    }
)
FORMS = st.fixed_dictionaries(
    {
        "topics": st.lists(st.sampled_from([*TOPICS, MARK]), max_size=3),
        "statements": st.lists(WORDS | st.just("ebe"), max_size=2),
        "actions": st.lists(ACTIONS, max_size=2),
        "companies": st.lists(WORDS, max_size=2),
        "years": st.lists(st.integers(), max_size=2),
        "last_years": st.integers(),
        "about_mere": st.booleans(),
    }
    | dict.fromkeys(("town", "siret", "depense", "order", "acompte"), WORDS)
)


@given(FORMS)
def test_whatever_a_model_answers_none_of_its_words_is_shown(form):
    answer, _ = asyncio.run(ask_model("40 % sur 5 M€ avec Danone ?", form))
    assert (answer.texte or answer.suites) and MARK not in json.dumps(
        answer.model_dump(mode="json")
    )


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("tu peux lui envoyer le pdf ?", False),
        ("envoie-leur le pdf stp", False),
        ("envoie le pdf à ce fournisseur", False),
        ("send the pdf to the auditor", False),
        ("envoie-moi le dossier au format pdf", True),
        ("envoie leur dossier en pdf", True),
    ],
)
async def test_sending_to_somebody_else_is_not_for_the_bot_unless_it_is_addressed(text, runs):
    overheard, _ = await ask_model(text, wants("pdf", "pdf"), addressed=False)
    addressed, _ = await ask_model(text, wants("pdf", "pdf"))

    assert (bool(overheard.suites), bool(overheard.offers)) == (runs, not runs)
    assert addressed.suites
