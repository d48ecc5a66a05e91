"""Two processes on one PostgreSQL, each with its own disk, kept running as a host would."""

import asyncio
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from benchmarks.faults.follow_ups import DECISION, Recorded
from bot.conversation.journal import EntryKind
from bot.settings import Settings
from bot.store.database import DATABASE_UNREACHABLE, Database, database_url
from bot.store.schema import demandes, documents, journal
from tests.fakes import forks
from tests.fakes.bot import Bot, build_env
from tests.fakes.postgres import Postgres

TAKEOVER_SECONDS = 12  # of silence, before a process's jobs are taken over


class Cluster:
    def __init__(self, server: Postgres, database: Database, bots: list[Bot]) -> None:
        self.bots = bots
        self.serving = list(bots)  # those that the load balancer sends requests to
        self.crashes = 0
        self.on_kill: Callable[[], None] = lambda: None
        self._server, self._database = server, database
        self._lock = asyncio.Lock()
        self._waiting_authors: set[str] = set()
        self._read_at = 0.0

    @property
    def logs(self) -> list[dict[str, Any]]:
        return [log for bot in self.bots for log in bot.logs]

    @asynccontextmanager
    async def killed(self, bot: Bot, *, wipe: bool) -> AsyncIterator[None]:
        """kill -9, and a new start on leaving. With `wipe`, the kept lists go with the disk."""
        async with self._lock:
            self.serving.remove(bot)
            await self._kill(bot)
            if wipe:
                await asyncio.to_thread(shutil.rmtree, bot.env["FOURNISSEUR_DATA_DIR"])
            try:
                yield
            finally:
                self.serving.append(await bot.start())

    @asynccontextmanager
    async def without_database(self) -> AsyncIterator[None]:
        async with self._lock:
            await asyncio.to_thread(self._server.stop)
            try:
                yield
            finally:
                await asyncio.to_thread(self._server.start)

    async def restart_on(self, day: date) -> None:
        """kill -9 both. The first start on a day runs that day's round."""
        async with self._lock:
            await self._kill(*self.bots)
            await asyncio.gather(*(bot.start(FOURNISSEUR_TODAY=day) for bot in self.bots))

    async def _kill(self, *bots: Bot) -> None:
        self.on_kill()
        await asyncio.gather(*(bot.kill() for bot in bots))

    async def restart_crashed(self) -> None:
        """Runs until cancelled."""
        while True:
            async with self._lock:
                for bot in self.bots:
                    if bot.process and bot.process.returncode is not None:
                        self.crashes += 1
                        await bot.start()
            await asyncio.sleep(0.5)

    async def follow_requests(self) -> None:
        """Runs until cancelled."""
        statement = sa.select(demandes.c.auteur).where(demandes.c.contenu.is_not(None))
        while True:
            with suppress(*DATABASE_UNREACHABLE):
                start = time.monotonic()
                self._waiting_authors = await self._database.run(
                    lambda c: set(c.scalars(statement))
                )
                self._read_at = start
            await asyncio.sleep(0.2)

    def watch_served(self, author: str) -> Callable[[], bool]:
        """Whether all that they have asked is done. It says when to judge, never the verdict."""
        now = time.monotonic()
        return lambda: self._read_at > now and author not in self._waiting_authors

    def has_done_round(self, day: date) -> bool:
        wanted = ("round done", f"ronde-{day}")
        return any((log.get("message"), log.get("demande")) == wanted for log in self.logs)

    def count_taken_over(self) -> int:
        return sum(log["nombre"] for log in self.logs if log.get("message") == "jobs taken over")

    def count_database_errors(self) -> int:
        return sum("OperationalError" in (log.get("cause"), log.get("panne")) for log in self.logs)

    async def count_recorded(self) -> Recorded:
        """The journal's decisions, and the documents that are attached to a supplier."""
        is_decision = journal.c.id.startswith(f"{EntryKind.DECISION}-")
        filename = sa.cast(documents.c.contenu, sa.JSON)["filename"].as_string()
        statement: sa.CompoundSelect[str, str] = sa.union_all(
            sa.select(journal.c.siren, sa.literal(DECISION)).where(is_decision),
            sa.select(documents.c.siren, filename),
        )
        rows = await self._database.run(lambda c: c.execute(statement).all())
        return Counter((siren, name) for siren, name in rows)


@asynccontextmanager
async def open_cluster(
    sources_url: str, arguments: Sequence[str], **settings: object
) -> AsyncIterator[Cluster]:
    forks.enable()  # No speed is measured here, and imports would be most of the run's CPU.
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="fournisseur-run-")))
        server = stack.enter_context(Postgres())
        url = server.create_database()
        database = Database(database_url(Settings(database_url=url)))
        stack.push_async_callback(database.close)
        # One keeps to the rate limits, which live in the database too. The other does not, or the
        # press would hardly ever be asked.
        bots = [
            Bot(
                build_env(
                    folder / str(rate_limits),
                    sources_url,
                    DATABASE_URL=url,
                    FOURNISSEUR_RATE_LIMITS=rate_limits,
                    FOURNISSEUR_TAKEOVER_SECONDS=TAKEOVER_SECONDS,
                    **settings,
                ),
                arguments,
            )
            for rate_limits in (True, False)
        ]

        async def stop() -> None:
            await asyncio.gather(*(bot.kill() for bot in bots if bot.process))

        stack.push_async_callback(stop)
        async with asyncio.TaskGroup() as group:
            for bot in bots:
                group.create_task(bot.start())
        cluster = Cluster(server, database, bots)
        async with asyncio.TaskGroup() as group:
            restarting = group.create_task(cluster.restart_crashed())
            following = group.create_task(cluster.follow_requests())
            yield cluster
            restarting.cancel()
            following.cancel()
