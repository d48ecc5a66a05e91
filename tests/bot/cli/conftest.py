import pytest

from tests.fakes.bot import build_env
from tests.fakes.slack import FakeSlack


@pytest.fixture
def env(sources, tmp_path):
    return build_env(tmp_path, sources.url)


@pytest.fixture
async def slack():
    async with FakeSlack() as slack:
        yield slack
