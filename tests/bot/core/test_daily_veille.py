"""A watch tells each event once, loses none, and never takes an outage for one."""

from datetime import timedelta

import pytest

from pipeline.domain.source import SCORED_SOURCES, Source
from tests.fakes.slack import Fault
from tests.fakes.slack.workspace import GENERAL
from tests.fakes.sources import SourceFault

REDRESSEMENT = "Jugement d'ouverture d'une procédure de redressement judiciaire"
CONVERSION = "Jugement de conversion en liquidation judiciaire"
CLOTURE = "Jugement de clôture pour insuffisance d'actif"


@pytest.fixture
def watch(team, buyer, siren):
    async def watch(channel=GENERAL):
        _, card = await team.do(buyer.command(siren, channel))
        (started,) = await team.do(buyer.click(card, "Surveiller"))
        assert "sous surveillance" in started.text
        return started

    return watch


def publish(team, siren, nature=REDRESSEMENT, *, days_ago=0):
    return team.world.add_jugement(siren, nature, team.day - timedelta(days=days_ago))


async def check_news(team, **options):
    """Without the reminders of a claims deadline, which come whatever the news."""
    return [m for m in await team.check(**options) if not m.text.startswith("Rappel :")]


def sell(team, siren):
    seller = {"personne": {"numeroImmatriculation": {"numeroIdentification": siren}}}
    team.world.add_annonce(siren, "vente", team.day, listeprecedentproprietaire=seller)


async def test_an_opening_is_told_once_with_its_source_and_deadline_and_takes_questions(
    team, buyer, siren, watch
):
    await watch()
    assert await team.check() == []
    annonce = publish(team, siren)  # on 26 December

    (alert,) = await team.check()

    assert (alert.channel, alert.thread_ts) == (GENERAL, "")
    assert "redressement judiciaire" in alert.text
    assert "du niveau faible au niveau critique" in alert.text
    assert "26/02/2027" in alert.text
    assert any(annonce in link for link in alert.links)
    assert (
        await team.check(after_days=0) == await team.check() == await team.check(after_days=7) == []
    )
    (answer,) = await team.do(buyer.reply(alert, "il y a une procédure en cours ?"))
    assert answer.thread_ts == alert.ts
    assert "redressement" in answer.text.lower()


async def test_what_was_known_is_no_news_but_each_later_step_is(team, siren, watch):
    publish(team, siren, days_ago=30)
    await watch()
    assert await check_news(team) == []

    for nature, word in ((CONVERSION, "liquidation"), (CLOTURE, "insuffisance")):
        team.wait(20)
        publish(team, siren, nature)
        (alert,) = await check_news(team)
        assert word in alert.text


@pytest.mark.parametrize(
    ("change", "word"),
    [
        (lambda e, s: e.world.entreprises[s].update(etat_administratif="C"), "a cessé"),
        (sell, "Cession"),
        (lambda e, s: e.world.add_gel("Usine Fictive", s), "est inscrit"),
        (lambda e, s: e.world.add_gel("Usine Fictive LLC"), "à vérifier"),
        (
            lambda e, s: e.world.add_bilan(
                s, 2026, 2_000_000, -900_000, autonomie_financiere=-20, ratio_de_liquidite=70
            ),
            "au niveau élevé",
        ),
    ],
    ids=["cessation", "sale", "freeze", "namesake frozen", "level"],
)
async def test_each_event_that_matters_is_told_once(team, siren, watch, change, word):
    await watch()
    team.wait(10)
    change(team, siren)

    (alert,) = await team.check()

    assert alert.text.count("Alerte") == 1
    assert word in alert.text.partition("Ce qui a changé")[2]
    assert await team.check() == []


@pytest.mark.parametrize("downtime", [0, 40], ids=["published late", "after downtime"])
async def test_an_event_is_not_lost_to_a_late_notice_or_to_downtime(team, siren, watch, downtime):
    await watch()
    assert await team.check(after_days=20) == []
    publish(team, siren, days_ago=15)

    (alert,) = await team.check(after_days=1 + downtime)

    assert "redressement" in alert.text


@pytest.mark.parametrize("source", SCORED_SOURCES)
async def test_an_outage_is_no_change_of_level_and_days_of_it_are_told(team, watch, source):
    await watch()
    team.sources.faults[source] = SourceFault.WRONG_SHAPE

    assert await team.check() == await team.check() == []
    assert not team.complete
    (outage_alert,) = await team.check()
    assert "Surveillance incomplète" in outage_alert.text
    assert source.label in outage_alert.text
    assert await team.check() == []

    team.sources.faults.clear()
    assert await team.check() == []
    assert team.complete


async def test_what_came_out_during_an_outage_is_told_after_it(team, siren, watch):
    await watch()
    team.sources.faults[Source.BODACC] = SourceFault.WRONG_SHAPE
    publish(team, siren)
    assert await team.check() == []
    team.sources.faults.clear()

    (alert,) = await team.check()

    assert "redressement" in alert.text


async def test_a_source_that_comes_back_empty_undoes_nothing(team, siren, watch):
    publish(team, siren, days_ago=30)
    await watch()
    team.world.annonces.clear()
    team.world.bilans.clear()

    assert await check_news(team) == []


async def test_a_duplicate_number_never_becomes_another_company_s_news(team, siren, watch):
    await watch()
    kept = team.world.add_healthy("USINE FICTIVE")
    team.world.entreprises[siren]["siren_conserve"] = kept

    (alert,) = await team.check()

    assert f"{kept[:3]} {kept[3:6]} {kept[6:]}" in " ".join(alert.text.split())
    publish(team, kept)
    (alert,) = await team.check()
    assert "redressement" in alert.text


async def test_the_rest_waits_for_monday_s_digest(team, siren, watch):
    await watch()  # on a Friday
    team.world.entreprises[siren]["dirigeants"][0]["prenoms"] = "SUCCESSEUR"

    assert await team.check() == await team.check() == []
    (digest,) = await team.check()

    assert team.day.weekday() == 0
    assert "Résumé hebdomadaire" in digest.text
    assert "SUCCESSEUR" in digest.text
    assert await team.check(after_days=7) == []


async def test_an_alert_that_slack_could_not_take_is_told_later_and_once(team, siren, watch):
    await watch()
    publish(team, siren)
    team.slack.pick_fault = lambda _: Fault("5xx")
    assert await team.check() == []
    assert not team.complete
    team.slack.clear_faults()

    assert len(await team.check(after_days=0)) == 1
    assert await team.check() == []


async def test_a_channel_that_has_become_shared_gets_nothing(team, buyer, siren, watch):
    channel = team.slack.add_channel()
    await watch(channel)
    team.slack.channels[channel].shared = True
    publish(team, siren)

    messages = await team.check()

    assert [m.channel for m in messages] == [buyer.dm_channel]
    assert "redressement" in messages[0].text


async def test_a_stopped_watch_is_silent(team, buyer, siren, watch):
    started = await watch()
    (stopped,) = await team.do(buyer.click(started, "Ne plus surveiller"))
    publish(team, siren)

    assert "Je ne surveille plus" in stopped.text
    assert await team.check() == []


async def test_a_whole_import_is_watched_with_few_calls_to_bodacc(team, buyer):
    sirens = [team.world.add_healthy(f"USINE FICTIVE {position}") for position in range(90)]
    messages = await team.do(buyer.share("liste.csv", "\n".join(["SIREN", *sirens]).encode()))
    (summary,) = [m for m in messages if m.button("Surveiller")]
    await team.do(buyer.click(summary, "Surveiller"))
    publish(team, sirens[57])
    team.sources.requests.clear()

    (alert,) = await team.check()

    assert "USINE FICTIVE 57" in alert.text
    assert team.sources.requests[Source.BODACC] <= 4
    assert team.sources.requests[Source.PRESSE] == 0


async def import_and_watch(team, buyer, *sirens):
    messages = await team.do(buyer.share("liste.csv", "\n".join(["SIREN", *sirens]).encode()))
    (started,) = await team.do(buyer.reply(messages[0], "surveille-les tous"))
    assert "sous surveillance" in started.text
    return started


async def test_stopping_last_month_s_import_leaves_this_month_s(team, buyer, siren):
    dropped, added = (team.world.add_healthy(f"{name} FICTIVE") for name in ("FORGE", "SCIERIE"))
    november = await import_and_watch(team, buyer, siren, dropped)
    december = await import_and_watch(team, buyer, siren, added)

    (stopped,) = await team.do(buyer.click(november, "Ne plus surveiller"))

    assert "FORGE FICTIVE" in stopped.text
    assert "de cette liste reste sous surveillance" in stopped.text
    for fournisseur in (siren, dropped):
        publish(team, fournisseur)
    (alert,) = await team.check()
    assert "USINE FICTIVE" in alert.text
    await team.do(buyer.reply(december, "arrête de les surveiller"))
    publish(team, added)
    assert await team.check() == []


async def test_an_alert_that_one_channel_refuses_holds_up_no_other(team, siren, watch):
    for _ in range(2):
        await watch(team.slack.add_channel())
    publish(team, siren)
    team.slack.fail("chat.postMessage", Fault("5xx"), times=3)

    alerts = await team.check()

    assert len({alert.channel for alert in alerts}) == len(alerts) == 2


@pytest.mark.parametrize("with_annonce", [True, False])
async def test_a_ruling_that_drops_out_of_bodacc_is_no_good_news_and_no_news_on_return(
    team, siren, watch, with_annonce
):
    publish(team, siren, days_ago=30)
    await watch()
    jugement = team.world.annonces[siren].pop()
    if with_annonce:
        team.world.add_annonce(siren, "modification", team.day)

    assert await check_news(team) == []
    assert not team.complete

    team.world.annonces[siren].append(jugement)
    assert await check_news(team) == []
    assert team.complete


async def test_accounts_that_drop_out_move_no_level_until_they_have_stayed_away(team, siren, watch):
    bad_ratios = {"autonomie_financiere": -20, "ratio_de_liquidite": 70}
    team.world.bilans[siren].pop(0)
    team.world.add_bilan(siren, 2025, 2_000_000, -900_000, **bad_ratios)
    await watch()
    team.world.bilans[siren].pop()

    assert await team.check() == []
    (alert,) = await team.check(after_days=7)

    assert "du niveau élevé au niveau" in alert.text
    assert team.complete


async def test_a_watch_begun_in_an_outage_tells_the_recent_notice_that_the_buyer_never_saw(
    team, siren, watch
):
    sell(team, siren)
    team.wait(2)
    team.sources.faults[Source.BODACC] = SourceFault.WRONG_SHAPE
    await watch()
    team.sources.faults.clear()

    assert any("Cession" in message.text for message in await team.check())


async def test_accounts_that_merely_grow_old_wait_for_the_digest(team, siren, watch):
    team.world.bilans[siren].pop(0)  # The latest were closed on 31/12/2024.
    await watch()

    assert await team.check(after_days=8) == []
    (digest,) = await team.check(after_days=2)

    assert "Résumé hebdomadaire" in digest.text
    assert "du niveau faible au niveau modéré" in digest.text
