import asyncio
import contextlib
import json
import re
import zipfile
from datetime import timedelta

import aiohttp
import pytest
from aiohttp import web

from pipeline.assessment.catalog import LIST_READERS, POLICIES
from pipeline.demo import World, serve_world
from pipeline.domain.outcome import NOT_ASKED, Cause, Found, Unavailable
from pipeline.domain.source import Source
from pipeline.fetcher import Fetcher
from pipeline.sanctions import SanctionsLists
from pipeline.sanctions.current_list import ListDelays
from pipeline.sanctions.disk_copy import locate_copy
from pipeline.settings import Settings
from tests.builders import NOW, TODAY, make_entreprise
from tests.fakes.bot import build_env, run_command
from tests.fakes.sources import FakeSources, SourceFault, recordings
from tests.fakes.waiting import LONG
from tests.shared import SHARED, needs_shared

GELS, OFAC = Source.GELS, Source.OFAC
LISTED = "Zavod Primer"


class ListsSetup:
    def __init__(self, sources, folder):
        self.sources = sources
        self.now = NOW
        self.settings = Settings(
            data_dir=folder, sources_url=sources.url, rate_limits=False, clock=lambda: self.now
        )
        sources.world.add_gel(LISTED)
        sources.world.ofac.append(LISTED)

    @contextlib.asynccontextmanager
    async def open(self, **delays):
        async with Fetcher(self.settings, POLICIES) as fetcher:
            client = fetcher.client(fresh=True, background=True)
            async with SanctionsLists(
                client, self.settings, LIST_READERS, ListDelays(**delays)
            ) as lists:
                yield lists

    async def keep(self):
        async with self.open() as lists:
            assert await is_listed(lists) and await is_listed(lists, source=OFAC)
            for source in LIST_READERS:
                assert isinstance(await screen(lists, LISTED, source), Found)
        self.sources.requests.clear()


@pytest.fixture
async def lists_setup(tmp_path):
    async with FakeSources() as sources:
        yield ListsSetup(sources, tmp_path)


def screen(lists, name=LISTED, source=GELS):
    return lists.screen(source, entreprise=None, name=name)


async def is_listed(lists, name=LISTED, source=GELS):
    outcome = await screen(lists, name, source)
    return isinstance(outcome, Found) and bool(outcome.valeur.correspondances)


async def until_listed(lists, name=LISTED):
    async with asyncio.timeout(LONG):
        while not await is_listed(lists, name):
            await asyncio.sleep(0.01)


async def test_a_search_that_finds_nothing_waits_for_the_list_and_leaves_a_trace(lists_setup):
    entreprise = make_entreprise()
    async with lists_setup.open() as lists:
        for source in (GELS, OFAC):
            assert lists.pending(source)
        for source in (GELS, OFAC):
            screening = (await lists.screen(source, entreprise=entreprise)).valeur
            assert not lists.pending(source)
            assert screening.noms_cherches == ("ATELIERS FICTIFS", "DIRIGEANT FICTIF")
            assert (screening.liste_du, screening.siren_cherche) == (TODAY, entreprise.siren)
            assert not screening.correspondances
        assert await lists.screen(GELS, entreprise=None) == NOT_ASKED


async def test_a_kept_copy_serves_without_a_request(lists_setup):
    await lists_setup.keep()
    async with lists_setup.open() as lists:
        assert not lists.pending(GELS)
        assert await is_listed(lists) and await is_listed(lists, source=OFAC)
    assert not lists_setup.sources.requests


async def test_a_refresh_just_after_start_up_downloads_nothing_twice(lists_setup):
    requests = lists_setup.sources.requests
    async with lists_setup.open() as lists:
        await asyncio.sleep(0)
        await lists.refresh(unless_recent=True)
        assert await is_listed(lists, source=OFAC)
    assert requests == {GELS: 1, OFAC: 3, Source.UK: 1}


@pytest.mark.parametrize(("hour", "minutes_later"), [(12, 11), (23, 2)], ids=["old", "yesterday"])
async def test_a_copy_is_recent_for_some_minutes_of_its_own_day(lists_setup, hour, minutes_later):
    lists_setup.now = NOW.replace(hour=hour, minute=59)
    await lists_setup.keep()
    lists_setup.now += timedelta(minutes=minutes_later)
    async with lists_setup.open() as lists:
        await lists.refresh(unless_recent=True)
        assert (await screen(lists, source=OFAC)).consulte_le == lists_setup.now


async def test_an_unchanged_date_confirms_an_old_copy_without_a_download(lists_setup):
    await lists_setup.keep()
    lists_setup.now += timedelta(days=4)
    async with lists_setup.open() as lists:
        outcome = await screen(lists)
    assert (outcome.valeur.liste_du, outcome.consulte_le) == (TODAY, lists_setup.now)
    assert lists_setup.sources.requests[GELS] == 1


async def test_a_new_publication_replaces_the_list_whole_in_the_background(lists_setup):
    async with lists_setup.open(poll=0.01) as lists:
        assert await is_listed(lists)
        lists_setup.sources.world.gels.pop()
        lists_setup.sources.world.add_gel("Nouvelle Fictive")
        lists_setup.now += timedelta(hours=2)
        await until_listed(lists, "Nouvelle Fictive")
        assert not await is_listed(lists)


@pytest.mark.parametrize(
    "outage", [SourceFault.HTML_PAGE, SourceFault.WRONG_SHAPE, SourceFault.TRUNCATED]
)
async def test_a_failed_download_is_unavailable_and_never_not_listed(lists_setup, outage):
    lists_setup.sources.faults = {GELS: outage, OFAC: outage}
    async with lists_setup.open() as lists:
        for source in (GELS, OFAC):
            assert isinstance(await screen(lists, source=source), Unavailable)


async def test_a_failed_first_download_holds_no_dossier_and_is_tried_again(lists_setup):
    lists_setup.sources.faults[GELS] = SourceFault.HTML_PAGE
    async with lists_setup.open(retry=0.01) as lists:
        assert await screen(lists) == Unavailable(cause=Cause.UNREADABLE)
        gate = lists_setup.sources.gates[GELS] = asyncio.Event()
        assert not lists.pending(GELS)
        assert isinstance(await screen(lists), Unavailable)
        lists_setup.sources.faults.clear()
        gate.set()
        await until_listed(lists)


async def test_the_wait_for_a_slow_download_is_bounded(lists_setup):
    gate = lists_setup.sources.gates[GELS] = asyncio.Event()
    async with lists_setup.open(first_wait=0.05) as lists:
        assert await screen(lists) == Unavailable(cause=Cause.TIMEOUT)
        gate.set()
        await until_listed(lists)


async def test_a_terminal_waits_for_a_first_download_to_its_end(lists_setup):
    lists_setup.settings = lists_setup.settings.model_copy(update={"wait_for_lists": True})
    async with lists_setup.open(first_wait=0) as lists:
        assert await is_listed(lists, source=OFAC)


@pytest.mark.parametrize("size", [0, 1242, 2999])
async def test_a_short_list_is_a_failure(lists_setup, size):
    del lists_setup.sources.world.gels[size:]
    async with lists_setup.open() as lists:
        assert await screen(lists) == Unavailable(cause=Cause.UNREADABLE)


async def test_a_list_that_shrinks_leaves_the_last_copy_for_three_days(lists_setup):
    world = lists_setup.sources.world
    world.gels += world.gels[:1000]
    async with lists_setup.open() as lists:
        assert await is_listed(lists)
        del world.gels[3101:]
        world.add_gel("Nouvelle Fictive")
        lists_setup.now += timedelta(days=2, hours=23)
        await lists.refresh()
        assert await is_listed(lists)
        lists_setup.now += timedelta(hours=2)
        assert await screen(lists) == Unavailable(cause=Cause.STALE)


def cut(path):
    path.write_bytes(path.read_bytes()[:-1000])


def flip(path):
    path.write_bytes(path.read_bytes().replace(b"Zavod", b"Autre"))


def age(path):
    with zipfile.ZipFile(path) as archive:
        blocks = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, block in blocks.items():
            archive.writestr(name, block.replace(b'"format": "', b'"format": "old'))


@pytest.mark.parametrize("spoil", [cut, flip, age])
async def test_a_damaged_or_older_copy_is_fetched_again(lists_setup, spoil):
    await lists_setup.keep()
    spoil(locate_copy(lists_setup.settings, GELS))
    async with lists_setup.open() as lists:
        assert await is_listed(lists)
    assert lists_setup.sources.requests[GELS] == 1


async def test_one_origins_copy_never_serves_another(lists_setup, tmp_path):
    await lists_setup.keep()
    assert not locate_copy(
        lists_setup.settings.model_copy(update={"sources_url": None}), GELS
    ).exists()
    async with FakeSources() as others:
        others.faults[GELS] = SourceFault.HTML_PAGE
        async with ListsSetup(others, tmp_path).open() as lists:
            assert isinstance(await screen(lists), Unavailable)


async def test_two_instances_share_a_folder(lists_setup, tmp_path):
    await asyncio.gather(lists_setup.keep(), lists_setup.keep())
    await lists_setup.keep()
    assert len(list((tmp_path / "listes").iterdir())) == len(LIST_READERS)


async def test_a_folder_that_cannot_be_written_does_not_stop_screening(lists_setup, tmp_path):
    (tmp_path / "listes").touch()
    async with lists_setup.open() as lists:
        assert await is_listed(lists)


def keep_a_fifth(body):
    reply = json.loads(body)
    entries = reply["Publications"]["PublicationDetail"]
    del entries[len(entries) // 5 :]
    return json.dumps(reply).encode()


@needs_shared
@pytest.mark.parametrize(
    ("source", "file", "spoil"),
    [
        (GELS, "-json", lambda body: body.replace(b'"RegistreDetail"', b'"Details"')),
        (GELS, "-json", lambda body: body.replace(b'"IDENTIFICATION"', b'"IDENTIFIANT"')),
        (GELS, "-json", keep_a_fifth),
        (
            OFAC,
            "alt.csv",
            lambda body: body[: body.index(b"\n", len(body) * 9 // 10) + 1] + b"\x1a",
        ),
    ],
)
async def test_a_real_list_that_lost_a_part_fails_doctor_with_no_earlier_copy(
    tmp_path, source, file, spoil
):
    async with recordings(SHARED) as url, aiohttp.ClientSession() as session:

        @web.middleware
        async def spoiled(request, handler):
            if not request.path.endswith((file, "sdn.csv") if source is OFAC else file):
                return await handler(request)
            async with session.get(url + request.path) as response:
                body = await response.read()
            return web.Response(body=spoil(body) if request.path.endswith(file) else body)

        async with serve_world(World(TODAY), [spoiled]) as mirror:
            run = await run_command(build_env(tmp_path, mirror), "doctor")

    assert re.search(rf"^(FAIL|WARN) {source.label}: its reply is", run.out, re.MULTILINE), run.out
