"""A long list's insolvencies are told before the registry has answered. Here, "long" is 3."""

import asyncio

import pytest

from bot.jobs.worker import handle
from bot.wording.early_procedures import TITLE
from pipeline.domain.source import Source
from tests.bot.core.test_daily_veille import publish
from tests.fakes.sources import SourceFault


@pytest.fixture
def sirens(team, monkeypatch):
    monkeypatch.setattr("bot.core.portefeuille.early_procedures.MIN_SIRENS", 3)
    sirens = [team.world.add_healthy(f"USINE FICTIVE {n}") for n in range(4)]
    publish(team, sirens[1], days_ago=10)
    return sirens


def share(buyer, sirens):
    lines = (f"Nom Fictif {n};{siren}" for n, siren in enumerate(sirens))
    return buyer.share("liste.csv", "\n".join(["Nom;SIREN", *lines]).encode())


async def test_they_are_told_first_by_siren_and_once_after_a_crash(team, buyer, sirens):
    gate = team.sources.gates[Source.REGISTRE] = asyncio.Event()
    await share(buyer, sirens)
    request_id = team.received.pop()
    job = asyncio.create_task(handle(team.services, request_id, team.per_hour))

    early = await team.slack.wait_for(lambda message: TITLE in message.text)

    assert "1 des 4 SIREN" in early.text
    assert [s for s in sirens if s in "".join(early.text.split())] == [sirens[1]]
    assert "Redressement judiciaire en cours" in early.text
    assert "(non vérifié)" in early.text
    job.cancel()
    await asyncio.gather(job, return_exceptions=True)
    gate.set()
    await handle(team.services, request_id, team.per_hour)
    assert sum(TITLE in message.text for message in team.slack.messages) == 1
    assert team.slack.messages[-1].files


async def test_an_outage_tells_nothing_early_and_the_result_still_comes(team, buyer, sirens):
    team.sources.faults[Source.BODACC] = SourceFault.WRONG_SHAPE

    messages = await team.do(share(buyer, sirens))

    assert not any(TITLE in message.text for message in messages)
    assert messages[-1].files


async def test_a_file_gives_those_that_are_not_posted(team, buyer, sirens, monkeypatch):
    monkeypatch.setattr("bot.core.portefeuille.early_procedures.MAX_POSTED", 2)
    for siren in sirens[2:]:
        publish(team, siren, days_ago=10)

    messages = await team.do(share(buyer, sirens))

    (early,) = (message.text for message in messages if TITLE in message.text)
    assert [s for s in sirens if s in "".join(early.split())] == sirens[1:3]
    assert "le fichier procedures.csv les donne toutes" in early
    table, _ = (file.content for message in messages for file in message.files)
    rows = [line.split(";") for line in table.decode().splitlines()[1:]]
    assert [row[0].replace(" ", "") for row in rows] == sirens[1:]
