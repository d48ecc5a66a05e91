"""While Slack does not say who somebody is, a member is neither refused nor shown less."""

import pytest

from tests.fakes.slack import Fault

ASK = "Demander validation"


@pytest.fixture
def break_lookup(team):
    def fail():
        """For as many calls as the surface tries, so that the job has to wait."""
        team.slack.fail("users.info", Fault("5xx"), times=3)

    return fail


async def test_an_approval_is_asked_for_and_given(team, buyer, card, break_lookup):
    approver = team.slack.buyer("Acheteur B")
    break_lookup()
    asked, _ = await team.do(buyer.fill(card, ASK, valideur=approver))
    break_lookup()
    in_thread, _ = await team.do(approver.fill(asked, "Approuver", raison="Vu"))

    assert "Approuvé par Acheteur B" in in_thread.text


async def test_a_dossier_shows_the_team_s_record(team, buyer, siren, card, break_lookup):
    await team.do(buyer.fill(card, ASK, valideur=team.slack.buyer("Acheteur B")))
    break_lookup()

    assert "Validation demandée" in (await team.do(buyer.command(siren)))[-1].text


async def test_the_journal_is_sent(team, buyer, card, break_lookup):
    break_lookup()

    assert "USINE FICTIVE" in (await team.do(buyer.command("journal")))[0].text


async def test_a_colleague_s_reminder_is_cancelled(team, buyer, card, break_lookup):
    (reminder,) = await team.do(buyer.reply(card, "rappelle-moi demain"))
    colleague = team.slack.buyer("Acheteur B")
    await team.do(colleague.command("Usine Fictive"))  # The bot now knows their name.
    break_lookup()
    await team.do(colleague.click(reminder, "Annuler le rappel"))

    assert await team.check() == []


async def test_the_summary_says_that_it_is_unavailable(team, buyer, break_lookup):
    break_lookup()
    ack = await buyer.open_home()

    assert "indisponible" in (await buyer.home(since=ack.sent)).text


async def test_a_private_watch_waits_and_holds_up_no_other(team, buyer, siren, card, break_lookup):
    listed = team.world.add_healthy("NEGOCE FICTIF ORIENTAL")
    team.world.add_gel("Negoce Fictif Oriental")
    await team.services.pipeline.refresh_lists()
    *_, private = await team.do(buyer.dm(listed))
    await team.do(buyer.click(private, "Surveiller"))
    await team.do(buyer.click(card, "Surveiller"))
    # A ruling that the private watch does not hold yet, and that a guest would not be shown.
    await team.do(buyer.fill((await team.do(buyer.command(listed)))[-1], "Écarter", motif="Autre"))
    for one in (listed, siren):
        team.world.add_jugement(one, "Jugement d'ouverture de liquidation judiciaire", team.day)
    break_lookup()

    (in_channel,) = await team.check()
    assert in_channel.channel == card.channel
    assert not team.complete
    (in_private,) = await team.check(after_days=0)
    assert in_private.channel == private.channel
    assert team.complete
