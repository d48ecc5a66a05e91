"""A button and the same request in words end in the same action."""

import pytest

from bot.conversation.request import Action
from bot.core.actions import ACTIONS, TYPED_ACTIONS
from pipeline.assistant.actions import TypedAction
from tests.fakes.slack.blockkit import Button


def test_every_action_has_a_handler():
    assert set(ACTIONS) == set(Action)


def test_every_request_of_the_assistant_is_an_action():
    assert set(TYPED_ACTIONS) == {action.id for action in TypedAction}


@pytest.fixture
def send_names(team, card, monkeypatch):
    """The name in the key of each message posted after the dossier."""
    surface, names = team.services.surfaces["slack"], []
    post = surface.post

    async def record(place, view, key):
        names.append(key.key.rpartition("-")[2])
        return await post(place, view, key)

    monkeypatch.setattr(surface, "post", record)
    return names


@pytest.mark.parametrize(
    ("label", "words", "name"),
    [
        ("Pièces à demander", "quelles pièces demander ?", "pieces"),
        ("Graphique", "un graphique", "graphique"),
        ("Surveiller", "surveille-les", "veille"),
    ],
)
async def test_a_button_and_its_words_send_the_same_message_under_the_released_name(
    team, buyer, card, send_names, label, words, name
):
    (clicked,) = await team.do(buyer.click(card, label))
    (typed,) = await team.do(buyer.reply(card, words))

    assert clicked.text == typed.text
    assert send_names == [name, name]


async def test_the_menu_gives_the_sources_with_their_licences(team, buyer, card):
    assert card.button("Sources").menu
    assert "Licence Ouverte" not in card.text

    (sources,) = await team.do(buyer.click(card, "Sources"))

    assert "BODACC, le 25/12/2026" in sources.text
    assert "Licence Ouverte 2.0" in sources.text


async def test_the_menu_makes_a_new_dossier_in_the_same_thread(team, buyer, card):
    team.wait(3)

    *_, refreshed = await team.do(buyer.click(card, "Actualiser"))

    assert refreshed.root == card.root
    assert "Établi le 28/12/2026" in refreshed.text


async def test_a_button_posted_before_its_action_went_into_the_menu_still_works(team, buyer, card):
    old = Button("Graphique", "graphique:2", card.button("PDF").value)

    (chart,) = await team.do(buyer.click(card, old))

    assert [file.name for file in chart.files] == ["graphique.png"]


async def test_what_follows_an_answer_does_not_take_its_name(team, buyer, card, send_names):
    team.world.add_healthy("SCIERIE FICTIVE")
    (started,) = await team.do(buyer.click(card, "Surveiller"))

    await team.do(buyer.click(started, "Ne plus surveiller"))
    await team.do(buyer.reply(card, "arrête la surveillance"))
    await team.do(buyer.reply(card, "comparer Usine Fictive ; Scierie Fictive"))
    await team.do(buyer.reply(card, "compare avec Scierie Fictive"))

    assert send_names == ["veille", "reponse", "arret", "reponse", "comparaison"]


async def test_a_guest_stops_a_watch_neither_by_button_nor_in_words(team, buyer, card):
    guest = team.slack.buyer(guest=True)
    (started,) = await team.do(buyer.click(card, "Surveiller"))

    (clicked,) = await team.do(guest.click(started, "Ne plus surveiller"))
    (typed,) = await team.do(guest.reply(card, "arrête la surveillance"))

    assert "réservée aux membres" in clicked.text
    assert "réservée aux membres" in typed.text
    assert len(await team.services.store.veilles.list_after(["slack"], "", 10)) == 1
