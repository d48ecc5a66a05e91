"""`fournisseur serve`: Slack, Teams or both, on one aiohttp server."""

import asyncio
import logging
import os
import signal
from argparse import Namespace
from collections.abc import Mapping
from contextlib import AsyncExitStack, suppress

import sqlalchemy as sa
from aiohttp import web

from bot.cli.interpreter import collect_when_idle, pin_while_busy, release_memory, tune_interpreter
from bot.cli.platforms import NO_PLATFORM, AppFactory, list_platforms
from bot.conversation.place import Platform
from bot.conversation.surface import Surface
from bot.core.context import Services
from bot.jobs.durable import Jobs
from bot.jobs.heartbeat import DeclaredDead
from bot.jobs.inbox import DurableInbox
from bot.settings import Settings
from bot.store.database import database_url
from bot.store.store import open_store
from bot.tracing import export_traces
from pipeline.service import Service
from pipeline.settings import SettingsError

logger = logging.getLogger(__name__)

# Set by Heroku and Dokku, Scalingo, Clever Cloud, Render, Railway, Fly and Cloud Run.
EPHEMERAL_HOSTS = (
    *("DYNO", "SCALINGO_APPLICATION_ID", "CC_APP_ID", "RENDER"),
    *("RAILWAY_ENVIRONMENT_ID", "FLY_APP_NAME", "K_SERVICE"),
)
READINESS_TIMEOUT = 2


async def run(settings: Settings, _: Namespace) -> None:
    await serve(settings, list_platforms(settings))


async def serve(settings: Settings, factories: Mapping[Platform, AppFactory]) -> None:
    if not factories:
        raise SettingsError(NO_PLATFORM)
    stopping = asyncio.Event()
    for name in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(name, stopping.set)

    async with AsyncExitStack() as stack:
        stack.callback(asyncio.create_task(release_memory()).cancel)
        await asyncio.sleep(0)  # for it to act before any thread starts
        stack.enter_context(export_traces(settings))
        store = await stack.enter_async_context(open_store(database_url(settings)))
        surfaces: dict[str, Surface] = {}
        services = Services(
            store,
            Service(settings, store.limiter),
            settings.clock,
            surfaces,
            settings.approvers,
            settings.fournisseur_iban_key,
        )
        jobs = Jobs(services, settings)
        inbox = DurableInbox(services, jobs.start)
        app = _build_app(jobs, stopping)
        platform_apps = {name: factory(settings, inbox) for name, factory in factories.items()}
        for platform, platform_app in platform_apps.items():
            await platform_app.start(app)
            stack.push_async_callback(platform_app.close)
            surfaces[platform] = platform_app.surface
        await stack.enter_async_context(services.pipeline)
        supervision = await stack.enter_async_context(jobs.running())
        port = await _listen(stack, app, settings)
        for platform_app in platform_apps.values():
            await platform_app.listen()
            stack.push_async_callback(platform_app.stop)

        if store.database.sqlite and any(name in os.environ for name in EPHEMERAL_HOSTS):
            logger.warning(
                "this host wipes its disk at each restart, and SQLite with it: set DATABASE_URL"
            )
        tune_interpreter()
        for upkeep in (pin_while_busy, collect_when_idle):
            stack.callback(asyncio.create_task(upkeep()).cancel)
        logger.info("ready", extra={"port": port, "plateformes": list(platform_apps)})
        supervision.add_done_callback(lambda _: stopping.set())
        await stopping.wait()
        logger.info("stopping")
        if supervision.done():
            try:
                supervision.result()
            except DeclaredDead:
                raise SettingsError(
                    "Stopped: this process was silent for too long, and another took its jobs over."
                ) from None


async def _find_fault(jobs: Jobs) -> str | None:
    """Anybody may read it, so it gives no path, host or statement."""
    try:
        async with asyncio.timeout(READINESS_TIMEOUT):
            await jobs.check_storage()
    except SettingsError as error:
        return str(error)
    except sa.exc.DBAPIError as error:
        cause = getattr(error.orig, "sqlite_errorname", type(error.orig).__name__)
        return f"no database ({cause})"
    except (TimeoutError, sa.exc.TimeoutError):
        return "no database (timeout)"
    return None


def _build_app(jobs: Jobs, stopping: asyncio.Event) -> web.Application:
    async def alive(_: web.Request) -> web.Response:
        return web.Response(text="ok")

    async def ready(_: web.Request) -> web.Response:
        fault = "stopping" if stopping.is_set() else await _find_fault(jobs)
        return web.Response(status=503 if fault else 200, text=fault or "ok")

    app = web.Application()
    app.add_routes([web.get("/healthz", alive), web.get("/readyz", ready)])
    return app


async def _listen(stack: AsyncExitStack, app: web.Application, settings: Settings) -> int:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, settings.fournisseur_host, settings.port, backlog=1024).start()
    except OSError as error:
        raise SettingsError(f"Cannot listen on PORT {settings.port}: {error.strerror}.") from None
    return int(runner.addresses[0][1])
