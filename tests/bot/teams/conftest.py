"""The real TeamsApp between the fake Teams and a core that only records its calls."""

import pytest

from bot.settings import Settings
from bot.teams.app import TeamsApp
from bot.transport.delivery import RetryBudget
from tests.fakes.platform_fixtures import app, ask, buyer, inbox, serve_app, surface
from tests.fakes.teams import FakeTeams
from tests.fakes.teams.serve import point_at
from tests.fakes.waiting import LONG

__all__ = ["app", "ask", "buyer", "inbox", "serve_app", "surface"]

BUDGET = RetryBudget(response=LONG, keys=LONG, pauses=(0.001,) * 5, max_wait=5, between_reads=0)


@pytest.fixture
async def teams():
    async with FakeTeams() as teams:
        teams.between_reads = 0
        yield teams
    assert teams.breaches == []


@pytest.fixture
def build_app(teams, inbox):
    def build(budget=BUDGET, **settings):
        settings = Settings(**teams.settings() | settings)
        return TeamsApp(settings, inbox, addresses=point_at(teams.url), budget=budget)

    return build


@pytest.fixture
def platform(teams):
    return teams


@pytest.fixture
def start_app(serve_app):
    return serve_app
