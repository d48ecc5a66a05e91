"""A long list reads the registry in rotation, and says so. Here, "long" is over 10."""

from datetime import timedelta

import pytest

from bot.core.veille.subscriptions import page_veilles
from bot.wording.veille import word_list
from pipeline.domain.source import Source
from tests.bot.core.test_daily_veille import publish
from tests.fakes.sources import SourceFault

COUNT = 21


@pytest.fixture(autouse=True)
def _short_limit(monkeypatch):
    monkeypatch.setattr("bot.store.rotation.MAX_DAILY", 10)


async def watch_list(team, buyer, sirens):
    messages = await team.do(buyer.share("liste.csv", "\n".join(["SIREN", *sirens]).encode()))
    summary = next(m for m in messages if "identifiées" in m.text)
    (started,) = await team.do(buyer.click(summary, "Surveiller"))
    return started


@pytest.fixture
async def sirens(team, buyer):
    sirens = [team.world.add_healthy(f"USINE FICTIVE {n}") for n in range(COUNT)]
    assert "une semaine de retard" in (await watch_list(team, buyer, sirens)).text
    return sirens


async def count_calls(team, **options):
    team.sources.requests.clear()
    assert await team.check(**options) == []
    assert team.complete
    return team.sources.requests[Source.REGISTRE]


async def list_states(team):
    return [veille.state async for page in page_veilles(team.services) for veille in page]


async def find_last_due(team):
    await team.check()
    states = [state for state in await list_states(team) if state.checked_on < team.day]
    return max(states, key=lambda state: state.registre_due_on).dossier.siren


async def test_each_is_read_once_a_week_and_missed_days_are_caught_up(team, sirens):
    calls = [await count_calls(team) for _ in range(7)]

    assert sum(calls) == COUNT
    assert max(calls) <= COUNT / 3
    assert await count_calls(team, after_days=0) == 0
    assert await count_calls(team, after_days=3) == sum(calls[:3])
    assert await count_calls(team, after_days=20) == COUNT


async def test_a_short_list_and_a_watch_by_name_stay_daily(team, buyer, sirens):
    assert "retard" not in (await watch_list(team, buyer, sirens[:5])).text
    _, card = await team.do(buyer.command(sirens[5]))  # a watch of its own, in a channel
    await team.do(buyer.click(card, "Surveiller"))

    assert sum([await count_calls(team) for _ in range(7)]) == 6 * 7 + COUNT - 5


async def test_short_lists_share_their_team_s_daily_readings(team, buyer):
    sirens = [team.world.add_healthy(f"USINE FICTIVE {n}") for n in range(14)]
    assert "retard" not in (await watch_list(team, buyer, sirens[:8])).text
    assert "retard" not in (await watch_list(team, buyer, sirens[:7])).text  # the same suppliers

    assert "retard" in (await watch_list(team, buyer, sirens[8:])).text

    assert len(await team.check(after_days=0)) == 2  # one for each list that was pushed out
    assert sum([await count_calls(team) for _ in range(7)]) == 6 * 7 + 8
    await team.do(buyer.open_home())
    assert (await buyer.home()).text.count("registre : une fois") == 2


async def test_news_has_the_registry_read_that_day(team, sirens):
    siren = await find_last_due(team)
    publish(team, siren)
    team.world.entreprises[siren].update(etat_administratif="C")

    (alert,) = await team.check()

    assert "redressement" in alert.text
    assert "a cessé" in alert.text


async def test_a_reading_that_news_made_due_outlasts_an_outage(team, sirens):
    siren = await find_last_due(team)
    publish(team, siren)
    team.world.entreprises[siren].update(etat_administratif="C")
    team.sources.faults[Source.REGISTRE] = SourceFault.WRONG_SHAPE
    assert "redressement" in (await team.check())[0].text
    assert not team.complete
    team.sources.faults.clear()
    team.ahead = timedelta(minutes=1)  # past the breaker's pause, as the day's next try is

    (alert,) = await team.check(after_days=0)

    assert "a cessé" in alert.text


async def test_an_outage_is_told_three_days_after_a_reading_was_due(team, sirens):
    team.sources.faults[Source.REGISTRE] = SourceFault.WRONG_SHAPE
    assert await team.check() == await team.check() == []
    assert "Surveillance incomplète" in (await team.check())[0].text


async def test_it_reads_neither_as_an_outage_nor_as_read_today(team, buyer, sirens):
    read = [await count_calls(team) for _ in range(4)][-1]

    await team.do(buyer.open_home())
    assert "dernier contrôle le 29/12/2026 (registre : une fois" in (await buyer.home()).text
    listed = [entry.description for entry in word_list(await list_states(team)).entries]
    assert sum("complet le 29/12/2026" in line for line in listed) == read
    journal = "\n".join(m.text for m in await team.do(buyer.command("journal")))
    assert f"dont {COUNT - read} sans relecture du registre" in journal
    assert "sans réponse" not in journal


async def test_a_list_that_another_pushes_into_rotation_is_told_once_in_its_own_place(team, buyer):
    sirens = [team.world.add_healthy(f"USINE FICTIVE {n}") for n in range(14)]
    await watch_list(team, buyer, sirens[:8])
    assert await team.check() == []
    await watch_list(team, team.slack.buyer("Acheteur B"), sirens[8:])

    (told,) = await team.check()

    assert told.channel == buyer.dm_channel
    assert "liste.csv" in told.text and "une semaine de retard" in told.text
    assert await team.check() == []
