"""The core in this process, between real parts, so that a test can live through many days."""

import contextlib
import itertools
from dataclasses import dataclass
from datetime import timedelta

import pytest
from aiohttp import web

from bot.core.context import Services
from bot.core.veille.daily import run_daily_veille
from bot.jobs.inbox import DurableInbox
from bot.jobs.worker import handle
from bot.settings import Settings
from bot.slack.app import SlackApp
from bot.store.database import database_url
from bot.store.store import open_store
from bot.transport.delivery import RetryBudget
from pipeline.demo import World
from pipeline.domain.clock import starting_on
from pipeline.domain.source import LISTS
from pipeline.service import Service
from tests.builders import TODAY
from tests.fakes.databases import create_sqlite
from tests.fakes.slack import FakeSlack
from tests.fakes.sources import FakeSources
from tests.fakes.waiting import LONG

RETRY_BUDGET = RetryBudget(response=LONG, notice_after=LONG, pauses=(0.001,) * 2, max_wait=10)


@dataclass
class Team:
    slack: FakeSlack
    sources: FakeSources
    services: Services
    received: list
    day = TODAY
    ahead = timedelta()  # of the real time of day
    per_hour = 1_000

    @property
    def world(self):
        return self.sources.world

    async def do(self, gesture):
        """Await a buyer's gesture, do its work, and give the messages that it brought."""
        with self._collect() as new_messages:
            assert (await gesture).ok
            while self.received:
                await handle(self.services, self.received.pop(0), self.per_hour)
        return new_messages

    def wait(self, days):
        self.day += timedelta(days=days)

    async def check(self, *, after_days=1):
        """The daily veille of a later day, and the messages that it brought."""
        self.wait(after_days)
        with self._collect() as new_messages:
            self.complete = await run_daily_veille(self.services)
        return new_messages

    @contextlib.contextmanager
    def _collect(self):
        before, new_messages = len(self.slack.messages), []
        yield new_messages
        new_messages += itertools.islice(self.slack.messages, before, None)


@pytest.fixture
async def team(tmp_path):
    async with contextlib.AsyncExitStack() as stack:
        slack = await stack.enter_async_context(FakeSlack())
        sources = await stack.enter_async_context(FakeSources(World(TODAY)))
        settings = Settings(data_dir=tmp_path, **slack.settings())
        create_sqlite(database_url(settings).database)
        store = await stack.enter_async_context(open_store(database_url(settings)))

        def clock():
            return starting_on(team.day)() + team.ahead

        service = Service(
            Settings(data_dir=tmp_path, sources_url=sources.url, rate_limits=False, clock=clock)
        )
        team = Team(slack, sources, Services(store, service, clock, {}), [])
        await stack.enter_async_context(service)
        for source in LISTS:  # No dossier waits for the first download of them all.
            await service.build_deps().clients.lists.screen(source, entreprise=None, name="Fictif")
        app = SlackApp(settings, DurableInbox(team.services, team.received.append), RETRY_BUDGET)
        await app.start(web_app := web.Application())
        stack.push_async_callback(app.close)
        team.services.surfaces["slack"] = app.surface
        await (runner := web.AppRunner(web_app, access_log=None)).setup()
        stack.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        slack.bot_url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        yield team
    assert slack.breaches == []


@pytest.fixture
def buyer(team):
    return team.slack.buyer()


@pytest.fixture
def siren(team):
    return team.world.add_healthy("USINE FICTIVE")


@pytest.fixture
async def card(team, buyer, siren):
    return (await team.do(buyer.command(siren)))[-1]
