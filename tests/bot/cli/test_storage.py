"""What the commands delete, and what they say when the disk or a file of theirs fails."""

import asyncio
import errno
import resource
import sqlite3
import tempfile
from contextlib import closing

import aiohttp
import pytest

from bot.cli import doctor
from bot.settings import Settings
from pipeline.domain.source import Source
from tests.fakes.bot import Bot, run_command
from tests.fakes.waiting import LONG


def execute(folder, statement):
    with closing(sqlite3.connect(folder / "fournisseur.sqlite")) as connection, connection:
        return connection.execute(statement).fetchall()


async def read_readiness(bot):
    async with aiohttp.request("GET", f"{bot.url}/readyz") as answer:
        return answer.status, await answer.text()


async def test_only_a_daily_check_on_the_real_date_purges(env, slack, tmp_path):
    await run_command(env, "dossier", "Ateliers Fictifs")
    execute(tmp_path, "UPDATE dossiers SET le = 0")
    replayed, real = env | {"FOURNISSEUR_TODAY": "2062-12-25"}, env | {"FOURNISSEUR_TODAY": ""}

    assert (await run_command(real, "veille", "list")).status == 0
    assert (await run_command(replayed, "veille", "check")).status == 0
    async with Bot(replayed | slack.env) as bot:
        await bot.wait_for_log("round done")
    assert execute(tmp_path, "SELECT count(*) FROM dossiers") == [(1,)]

    await run_command(real, "veille", "check")
    assert execute(tmp_path, "SELECT count(*) FROM dossiers") == [(0,)]


async def test_an_erasure_beside_a_running_server_leaves_no_byte(env, slack, sources, tmp_path):
    def list_files_with(*texts):
        files = {path.name: path.read_bytes().lower() for path in tmp_path.glob("*.sqlite*")}
        return [name for name in files for text in texts if text.lower().encode() in files[name]]

    siren = sources.world.add_healthy("VELMORA")
    async with Bot(env | slack.env) as bot:
        slack.bot_url, buyer = bot.url, slack.buyer()
        await buyer.command("Velmora")
        card = await slack.wait_for(lambda m: m.button("PDF"))
        await buyer.click(card, "Surveiller")
        await slack.wait_for(lambda m: "sous surveillance" in m.text)
        async with asyncio.timeout(LONG):
            while execute(tmp_path, "SELECT 1 FROM demandes WHERE contenu IS NOT NULL"):
                await asyncio.sleep(0.05)
        assert list_files_with("Velmora")

        assert (await run_command(env, "erase", "--siren", siren)).status == 0
        assert list_files_with("Velmora", siren) == []
        assert (await run_command(env, "erase", "--user", buyer.id)).status == 0
        assert list_files_with(buyer.id) == []
        assert await read_readiness(bot) == (200, "ok")


async def test_a_damaged_jobs_file_is_named_and_its_remedy_loses_no_request(
    env, slack, sources, tmp_path
):
    gate = sources.gates[Source.BODACC] = asyncio.Event()
    async with Bot(env | slack.env) as bot:
        slack.bot_url = bot.url
        await slack.buyer().command("Ateliers Fictifs")
        await slack.wait_for(bool)
        (tmp_path / "damaged").write_bytes(b"not a database" * 1_000)
        for path in tmp_path.glob("jobs.sqlite-*"):
            path.unlink()
        (tmp_path / "damaged").replace(tmp_path / "jobs.sqlite")

        status, cause = await read_readiness(bot)
        assert (status, "jobs.sqlite is damaged" in cause) == (503, True)
        await bot.kill()
        gate.set()
        served, examined = [await run_command(bot.env, name) for name in ("serve", "doctor")]
        assert (served.status, served.err.splitlines()) == (1, [cause])
        assert f"FAIL Database: {cause}" in examined.out

        for path in tmp_path.glob("jobs.sqlite*"):
            path.unlink()
        await bot.start()
        await slack.wait_for(lambda m: m.button("PDF"))


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_disk_that_takes_no_more_fails_readiness_until_there_is_room(env, slack):
    async with Bot(env | slack.env) as bot:
        await bot.wait_for_log("round done")
        before = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (1, before[1]))
        status, cause = await read_readiness(bot)
        assert (status, "free some space" in cause) == (503, True)

        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, before)
        assert await read_readiness(bot) == (200, "ok")


async def test_doctor_names_a_full_disk_and_goes_on(tmp_path, monkeypatch, capsys):
    def refuse(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)
    monkeypatch.setattr(tempfile, "TemporaryDirectory", refuse)

    assert await doctor.run(Settings(data_dir=tmp_path), None) == 1
    lines = capsys.readouterr().out.splitlines()
    failed = [line.partition(":")[0] for line in lines if "No space left" in line]
    assert failed == ["FAIL Settings", "FAIL Model", "FAIL Sources"]
