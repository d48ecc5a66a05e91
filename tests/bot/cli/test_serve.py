"""`fournisseur serve` as an operator sees it: start-up, logs, traces and the schedule."""

import asyncio
import contextlib
import json
import os
import signal
import sys
from datetime import timedelta
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from tests.builders import TODAY
from tests.fakes.bot import ROOT, Bot, run_command, spawn
from tests.fakes.gemini import serve_gemini
from tests.fakes.postgres import find_free_port
from tests.fakes.waiting import LONG


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({}, "SLACK_BOT_TOKEN"),
        ({"SLACK_BOT_TOKEN": "xoxb-fictif"}, "SLACK_SIGNING_SECRET"),
        ({"TEAMS_CLIENT_ID": "fictif"}, "TEAMS_CLIENT_SECRET"),
        ({"PORT": "quatre-vingts"}, "PORT"),
        ({"SLACK_BOT_TOKEN": "xoxb-fictif", "DATABASE_URL": "mysql://a@b/c"}, "DATABASE_URL"),
    ],
)
async def test_a_missing_or_wrong_setting_stops_it_with_one_line(env, slack, settings, named):
    run = await run_command(env | {"SLACK_API_URL": f"{slack.url}/api/"} | settings, "serve")

    assert run.status == 1
    (line,) = run.err.splitlines()
    assert named in line


async def test_logs_and_traces_follow_a_request_and_hold_no_secret_and_no_words(env, slack):
    exported = []

    async def collect(request):
        exported.append(await request.read())
        return web.Response()

    app = web.Application()
    app.router.add_post("/v1/traces", collect)
    async with TestServer(app) as collector, serve_gemini() as gemini:
        env |= slack.env | {
            "GOOGLE_API_KEY": "cle-secrete",
            "GOOGLE_GEMINI_BASE_URL": gemini.url,
            "OTEL_EXPORTER_OTLP_ENDPOINT": str(collector.make_url("")),
            "FOURNISSEUR_LOG_LEVEL": "DEBUG",
            "DYNO": "web.1",
        }
        async with Bot(env) as bot:
            slack.bot_url, buyer = bot.url, slack.buyer()
            await buyer.command("Ateliers Fictifs")
            card = await slack.wait_for(lambda m: m.button("PDF"))
            await buyer.reply(card, "que penser de leur clientèle zanzibarite ?")
            await slack.wait_for(lambda m: m.at > card.at)
            assert await bot.kill(signal.SIGTERM) == 0

    assert bot.errors == []
    assert any("wipes its disk" in log.get("message", "") for log in bot.logs)
    recorded, done = await bot.wait_for_log("request recorded"), await bot.wait_for_log("dossier")
    assert done["demande"] == recorded["demande"]
    assert done["jetons_envoyes"] == 100 * done["appels"] > 0
    tools = {log["agent"]: log["outil"] for log in bot.logs if log.get("outil")}
    assert tools["chercheur_registre"] == "consulter_registre"
    spans = [
        span.name
        for body in exported
        for resource in ExportTraceServiceRequest.FromString(body).resource_spans
        for scope in resource.scope_spans
        for span in scope.spans
    ]
    assert "demande" in spans
    assert any("redacteur" in name for name in spans)
    seen = (json.dumps(bot.logs).encode() + b"".join(exported)).lower()
    for private in (b"xoxb-", b"secret", b"ateliers", b"zanzibar"):
        assert private not in seen


async def test_the_daily_round_runs_by_itself_and_once(env, slack, sources):
    siren = sources.world.add_healthy("USINE FICTIVE")
    async with Bot(env | slack.env) as bot:
        slack.bot_url, buyer = bot.url, slack.buyer()
        await buyer.command(siren)
        await buyer.click(await slack.wait_for(lambda m: m.button("PDF")), "Surveiller")
        await slack.wait_for(lambda m: "sous surveillance" in m.text)
        await bot.kill()
        day = TODAY + timedelta(days=5)
        sources.world.add_jugement(siren, "Jugement d'ouverture de liquidation judiciaire", day)

        await bot.start(FOURNISSEUR_TODAY=day)

        await slack.wait_for(lambda m: "Alerte" in m.text)
        await bot.wait_for_log("round done")
        await bot.kill(signal.SIGTERM)
        await bot.start(FOURNISSEUR_TODAY=day + timedelta(days=1))
        await bot.wait_for_log("round done")
    assert sum("Alerte" in m.text for m in slack.messages) == 1


async def test_the_procfile_serves_a_dossier_under_honcho_and_stops_on_sigterm(env, slack):
    port = find_free_port()
    path = f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}"
    env |= slack.env | {"PORT": str(port), "PATH": path}
    slack.bot_url = f"http://127.0.0.1:{port}"
    honcho = await spawn(
        env, "-m", "honcho", "-f", ROOT / "Procfile", "start", stdout=asyncio.subprocess.PIPE
    )
    try:
        async with asyncio.timeout(2 * LONG):
            while b'"ready"' not in (line := await honcho.stdout.readline()):
                assert line, "it ended before it was ready"
        async with aiohttp.request("GET", f"{slack.bot_url}/readyz") as answer:
            assert answer.status == 200
        await slack.buyer().command("Transports Fictifs")
        await slack.wait_for(lambda m: m.button("PDF"))
    finally:
        with contextlib.suppress(ProcessLookupError):
            honcho.terminate()
        rest, _ = await honcho.communicate()
    assert b'"stopping"' in rest
