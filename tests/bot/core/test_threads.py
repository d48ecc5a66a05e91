"""A thread keeps its company, and a request in it is finished whatever happens on the way."""

import re

import pytest
import sqlalchemy as sa

from bot.jobs.worker import handle
from bot.store.schema import demandes, echanges
from pipeline.domain.source import Source
from tests.fakes.slack import Fault
from tests.fakes.slack.workspace import GENERAL
from tests.fakes.sources import SourceFault

REDRESSEMENT = "Jugement d'ouverture d'une procédure de redressement judiciaire"


@pytest.fixture
def siren(team):
    siren = team.world.add_healthy("USINE FICTIVE")
    team.world.add_jugement(siren, REDRESSEMENT, team.day)
    return siren


@pytest.fixture
def homonymes(team):
    return [team.world.add_healthy("SCIERIE FICTIVE", city) for city in ("BREST", "DIJON")]


@pytest.fixture
def colleague(team):
    return team.slack.buyer("Acheteur B")


async def read_home(buyer):
    return " ".join((await buyer.home(since=(await buyer.open_home()).sent)).text.split())


def fail_one_post(team, *, after):
    """More 5xx than the surface retries, so that the whole request is run again."""
    team.slack.fail("chat.postMessage", Fault("slow"), times=after)
    team.slack.fail("chat.postMessage", Fault("5xx"), times=3)


@pytest.mark.parametrize("words", ["capital social", "Capital Social", "oui", "plus de détails"])
async def test_words_in_a_thread_never_replace_its_company(team, buyer, siren, words):
    team.world.add_healthy("CAPITAL SOCIAL")
    root, card = await team.do(buyer.dm("Usine Fictive"))

    await team.do(buyer.reply(card, words))
    (answer,) = await team.do(buyer.reply(card, "pourquoi ce niveau ?"))

    assert "USINE FICTIVE" in root.text
    assert "critique" in answer.text


@pytest.mark.parametrize(
    ("first", "follow_up", "expected"),
    [
        ("Société Imaginaire", "Usine Fictive", "Risque critique"),
        ("Usine Fictive", "passe à Scierie Fictive", "DIJON"),
        ("Usine Fictive", "actualise", "Risque critique"),
    ],
)
@pytest.mark.usefixtures("siren", "homonymes")
async def test_a_reply_that_changed_the_subject_before_it_failed_is_finished(
    team, buyer, first, follow_up, expected
):
    _, card = await team.do(buyer.command(first))
    fail_one_post(team, after=1)

    messages = await team.do(buyer.reply(card, follow_up))

    assert len(messages) == 2
    assert expected in messages[1].text
    assert "⏳" not in messages[0].text


async def test_a_resumed_dossier_does_not_wait_for_ever_for_its_late_sources(team, buyer, siren):
    team.sources.faults[Source.PRESSE] = SourceFault.SILENT
    fail_one_post(team, after=1)

    _, card = await team.do(buyer.command(siren))

    assert "pas encore" not in card.text
    assert re.search(r"Non vérifié : .*Presse \((source )?indisponible", card.text)


@pytest.mark.parametrize("private", [False, True])
async def test_what_a_button_starts_is_as_public_as_its_channel(
    team, buyer, colleague, homonymes, private
):
    channel = team.slack.add_channel(private=private)
    _, choice = await team.do(buyer.command("Scierie Fictive", channel))
    (card,) = await team.do(buyer.click(choice, homonymes[0]))
    await team.do(buyer.click(card, "Surveiller"))

    assert (await read_home(colleague)).count("SCIERIE FICTIVE") == (0 if private else 2)


async def test_a_channel_that_turns_private_leaves_the_summary(team, buyer, colleague, siren):
    await team.do(buyer.command(siren))
    team.slack.channels[GENERAL].private = True
    await team.do(buyer.command("Société Imaginaire"))  # Slack is asked about the channel again.

    assert "USINE" not in await read_home(colleague)


async def test_a_guest_cannot_withdraw_a_dossier(team, buyer, siren):
    _, card = await team.do(buyer.command(siren))

    (refusal,) = await team.do(team.slack.buyer(guest=True).click(card, "pas la bonne"))

    assert "réservée aux membres" in refusal.text
    assert "1 critique" in await read_home(buyer)


@pytest.mark.parametrize("source", [Source.BODACC, Source.REGISTRE])
async def test_a_refresh_during_an_outage_erases_no_bad_news(team, buyer, siren, source):
    _, card = await team.do(buyer.command(siren))
    team.sources.faults |= {Source.BODACC: SourceFault.WRONG_SHAPE, source: SourceFault.WRONG_SHAPE}

    await team.do(buyer.reply(card, "actualise"))

    assert "1 critique" in await read_home(buyer)
    (answer,) = await team.do(buyer.reply(card, "leur n° de TVA ?"))
    assert siren in answer.text.replace(" ", "")


async def test_an_old_dossier_says_so_when_it_answers(team, buyer, siren):
    _, card = await team.do(buyer.command(siren))
    (fresh,) = await team.do(buyer.reply(card, "je peux signer ?"))
    team.wait(200)

    (old,) = await team.do(buyer.reply(card, "je peux signer ?"))

    assert "actualise" not in fresh.text
    assert "ce dossier date du 25/12/2026" in old.text


async def test_a_question_after_retention_is_told_that_the_dossier_is_gone(team, buyer, siren):
    _, card = await team.do(buyer.command(siren))
    team.wait(10)
    await team.services.store.erasure.purge(team.services.timestamp, 5)

    (answer,) = await team.do(buyer.reply(card, "leur CA ?"))

    assert "pas de dossier" in answer.text


async def test_a_stuck_or_unreadable_command_holds_up_no_other_thread(team, buyer, siren):
    _, card = await team.do(buyer.command(siren))
    await buyer.command("Scierie Fictive")
    stuck = team.received.pop()

    assert len(await team.do(buyer.reply(card, "leur CA ?"))) == 1

    unreadable = sa.update(demandes).filter_by(id=stuck).values(contenu='{"genre": "futur"}')
    await team.services.store.database.run(lambda connection: connection.execute(unreadable))
    await handle(team.services, stuck, 1_000)
    unrelated = (await buyer.say("On déjeune où ?")).message
    await buyer.reply(unrelated, "leur CA ?")
    assert team.received == []


async def test_a_refused_choice_leaves_the_list_open_and_a_made_one_closes_it(
    team, buyer, colleague, homonymes
):
    _, choice = await team.do(buyer.command("Scierie Fictive"))
    buttons = [choice.button(siren) for siren in homonymes]
    team.per_hour = 1
    (refusal,) = await team.do(buyer.click(choice, buttons[0]))
    assert "limite" in refusal.text

    (card,) = await team.do(colleague.click(choice, buttons[1]))

    assert "DIJON" in card.text
    team.wait(1)
    await team.do(buyer.click(card, "PDF"))
    assert await team.do(buyer.click(choice, buttons[0])) == []


async def test_a_colleague_in_copy_is_not_the_addressee(team, buyer, colleague, siren):
    _, card = await team.do(buyer.command(siren))

    (answer,) = await team.do(buyer.reply(card, f"c quoi leur CA ? cc <@{colleague.id}>"))

    assert "4,2" in answer.text
    assert await team.do(buyer.reply(card, f"<@{colleague.id}> c quoi leur CA ?")) == []


async def test_home_finds_a_supplier_by_its_siret_or_vat_number(team, buyer, siren):
    await team.do(buyer.command(siren))
    await read_home(buyer)
    row = team.world.entreprises[siren]

    for number in (row["siege"]["siret"], row["tva"][0]):
        home = await buyer.home(since=(await buyer.search(number)).sent)
        assert "USINE FICTIVE" in home.text


async def test_erasing_a_supplier_reaches_what_other_threads_said_of_it(
    team, buyer, siren, homonymes
):
    await team.do(buyer.command(siren))
    _, card = await team.do(buyer.command(homonymes[0]))
    for question in ("compare avec Usine Fictive", "leur CA ?"):
        await team.do(buyer.reply(card, question))

    await team.services.store.erasure.erase_fournisseur(siren)

    remaining = await team.services.store.database.run(
        lambda connection: connection.scalars(sa.select(echanges.c.question)).all()
    )
    assert remaining == ["leur CA ?"]


async def test_a_supplier_last_seen_in_a_closed_channel_stays_for_who_knows_it_from_elsewhere(
    team, buyer, colleague, siren
):
    channel = team.slack.add_channel()
    await team.do(buyer.command(siren))
    await team.do(colleague.command(siren, channel))
    team.slack.channels[channel].private = True
    await team.do(colleague.command("Société Imaginaire", channel))

    home = await buyer.home(since=(await buyer.open_home()).sent)

    assert "USINE" in home.text.partition("À regarder")[2].partition("Derniers")[0]
    assert not any(channel in link for link in home.links)
    assert "Acheteur B" not in home.text


async def test_a_ruling_under_one_dossier_reaches_an_older_thread(team, buyer):
    siren = team.world.add_healthy("NEGOCE FICTIF ORIENTAL")
    team.world.add_gel("Négoce Fictif Oriental LLC")
    await team.services.pipeline.refresh_lists()
    (_, old), (_, recent) = [await team.do(buyer.command(siren)) for _ in range(2)]
    await team.do(buyer.fill(old, "Écarter", motif="Autre société"))
    await team.do(buyer.click(recent, "Confirmer"))

    (answer,) = await team.do(buyer.reply(old, "je peux signer pour 3 ans ?"))

    assert "critique" in answer.text


@pytest.mark.parametrize(("max_detailed", "is_detailed"), [(20, True), (0, False)])
async def test_a_busy_process_shows_no_step_before_the_level(
    team, buyer, siren, monkeypatch, max_detailed, is_detailed
):
    monkeypatch.setattr("bot.core.dossier.job.MAX_DETAILED", max_detailed)

    root, _ = await team.do(buyer.command(siren))

    assert any("Risque" not in version.text for version in root.versions[1:]) is is_detailed
    assert "Risque critique" in root.text
