"""Durable jobs, on DBOS.

A workflow holds an opaque id or a date, and one step that is safe to run again: its progress is
in our own tables. So no release changes a workflow's shape, and DBOS keeps nobody's words.
"""

import asyncio
import contextvars
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from datetime import date, datetime, timedelta
from typing import Any, ClassVar, TypeVar

from dbos import DBOS, DBOSConfig, SetEnqueueOptions, SetWorkflowID
from opentelemetry import trace

from bot.core.context import Services
from bot.core.veille.daily import run_daily_veille
from bot.jobs.heartbeat import Heartbeat
from bot.jobs.retention import apply_retention
from bot.jobs.storage import check_jobs_file, locate_jobs_file
from bot.jobs.worker import handle, retry_during_outage
from bot.logs import REQUEST_ID
from bot.settings import Settings
from bot.store.database import DATABASE_UNREACHABLE, create_engine, sqlite_url
from bot.store.health import check_disk
from pipeline.domain.clock import PARIS

logger = logging.getLogger(__name__)
tracer = trace.get_tracer(__name__)

T = TypeVar("T")

# DBOS runs a job only under the version that recorded it. Never change these names.
VERSION = "1"
VEILLE_QUEUE = "rondes"

VEILLE_ATTEMPTS_PER_DAY = 4  # the first, then an hour apart while a source or a platform is away
JOB_HISTORY_DAYS = 7


class JobFailed(Exception):
    """DBOS stores what a job raises, and the real error may quote a name."""


@DBOS.workflow(name="demande", max_recovery_attempts=None)
async def _request_workflow(request_id: str) -> None:
    await DBOS.run_step_async({"name": "handle"}, Jobs.current.handle, request_id)


@DBOS.workflow(name="ronde", max_recovery_attempts=None)
async def _veille_workflow(day: str, attempt: int) -> None:
    if await DBOS.run_step_async({"name": "check"}, Jobs.current.check, day):
        return
    if attempt < VEILLE_ATTEMPTS_PER_DAY:
        await _enqueue_veille(day, attempt + 1)


@DBOS.workflow(name="reveil")
async def _schedule_workflow(_: datetime, __: Any) -> None:
    await _enqueue_veille(Jobs.current.services.today.isoformat(), 1)


async def _enqueue_veille(day: str, attempt: int) -> None:
    delay = SetEnqueueOptions(delay_seconds=3_600 if attempt > 1 else None)
    with SetWorkflowID(f"ronde-{day}-{attempt}"), delay:
        await DBOS.enqueue_workflow_async(VEILLE_QUEUE, _veille_workflow, day, attempt)


class Jobs:
    current: ClassVar["Jobs"]  # DBOS is one to a process, and calls plain functions

    def __init__(self, services: Services, settings: Settings) -> None:
        self.services = services
        self._settings = settings
        self._heartbeat = Heartbeat(
            services.store.executors,
            settings.data_dir / "executeurs",
            settings.fournisseur_takeover_seconds,
        )
        services.wait_until_owner = self._heartbeat.wait_until_owner
        self._starting: dict[str, asyncio.Task[None]] = {}
        self._request_tasks: set[asyncio.Task[Any]] = set()
        self._veille_tasks: set[asyncio.Task[Any]] = set()
        self._unstarted: set[str] = set()
        self._accepting = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[asyncio.Task[None]]:
        """Gives the supervision, which ends only by raising."""
        Jobs.current = self
        await self._check_files()
        jobs_file = locate_jobs_file(self._settings.data_dir)
        jobs_lost = self.services.store.database.sqlite and not jobs_file.exists()
        await self._heartbeat.enrol()
        DBOS(config=self._configure())
        DBOS.launch()
        self._accepting = True
        supervision = asyncio.create_task(self._supervise())
        try:
            await DBOS.register_queue_async(VEILLE_QUEUE, concurrency=1)
            await self._schedule()
            if jobs_lost:
                requests = self.services.store.requests
                for request_id in await requests.list_unfinished(self.services.surfaces):
                    self.start(request_id)
            yield supervision
            await self._drain()
        finally:
            supervision.cancel()
            await self._abandon()

    async def check_storage(self) -> None:
        """Raises `SettingsError` or the database's own error if no request could be run now."""
        await self._check_files()
        await self.services.store.executors.beat(self._heartbeat.id)  # Reads outlast writes.

    async def _check_files(self) -> None:
        if self.services.store.database.sqlite:
            await asyncio.to_thread(check_disk, self._settings.data_dir)
            await asyncio.to_thread(check_jobs_file, self._settings.data_dir)

    def _configure(self) -> DBOSConfig:
        database = self.services.store.database
        jobs_file = locate_jobs_file(self._settings.data_dir)
        url = sqlite_url(jobs_file) if database.sqlite else database.url
        return {
            "name": "fournisseur",
            "system_database_url": url.render_as_string(hide_password=False),
            "system_database_engine": create_engine(url, 1 if database.sqlite else 4),
            "application_version": VERSION,
            "executor_id": self._heartbeat.id,
            "use_listen_notify": False,
            "max_executor_threads": 8,
            "log_level": "WARNING",
        }

    async def _schedule(self) -> None:
        watch_time = self._settings.fournisseur_watch_time
        await DBOS.apply_schedules_async(
            [
                {
                    "schedule_name": "veille",
                    "workflow_fn": _schedule_workflow,
                    "schedule": f"{watch_time.minute} {watch_time.hour} * * *",
                    "cron_timezone": PARIS.key,
                    "context": None,
                }
            ]
        )
        # Today's check may have been missed; if it was not, its id makes this do nothing.
        if self.services.clock().time() >= watch_time:
            await _enqueue_veille(self.services.today.isoformat(), 1)

    def start(self, request_id: str) -> None:
        """Make a job of a recorded request. Should this fail, a later sweep will."""
        if self._accepting and request_id not in self._starting:
            task = asyncio.create_task(self._start(request_id), context=contextvars.Context())
            self._starting[request_id] = task

    async def _start(self, request_id: str) -> None:
        try:
            with SetWorkflowID(request_id):
                await DBOS.start_workflow_async(_request_workflow, request_id)
        except Exception:
            logger.exception("job not started", extra={"demande": request_id})
        finally:
            del self._starting[request_id]

    async def _supervise(self) -> None:
        while True:
            with suppress(*DATABASE_UNREACHABLE):
                for gone in await self._heartbeat.beat():
                    if self._accepting:
                        recovered = await DBOS.recover_workflows_async([gone])
                        await self._heartbeat.forget(gone)
                        logger.info("jobs taken over", extra={"nombre": len(recovered)})
                unstarted = await self.services.store.requests.list_unstarted(
                    self.services.surfaces
                )
                for request_id in unstarted & self._unstarted:
                    self.start(request_id)
                self._unstarted = unstarted
            await asyncio.sleep(self._heartbeat.interval)

    async def handle(self, request_id: str) -> None:
        REQUEST_ID.set(request_id)
        per_hour = self._settings.fournisseur_requests_per_hour
        with tracer.start_as_current_span("demande", attributes={"demande": request_id}):
            await self._track(
                self._request_tasks, lambda: handle(self.services, request_id, per_hour)
            )

    async def check(self, day: str) -> bool:
        """Purge old data, then check the watches. False if it is worth another today."""
        REQUEST_ID.set(f"ronde-{day}")

        async def run() -> bool:
            if date.fromisoformat(day) < self.services.today:
                return True  # Left over from a day of downtime: today's check covers it.
            await apply_retention(self.services.store, self._settings)
            await asyncio.create_task(_forget_old_jobs(), context=contextvars.Context())
            return await run_daily_veille(self.services)

        return await self._track(self._veille_tasks, lambda: retry_during_outage(run))

    async def _track(self, tasks: set[asyncio.Task[Any]], work: Callable[[], Awaitable[T]]) -> T:
        task = asyncio.current_task()
        assert task is not None
        if not self._accepting:  # Stopping: whoever takes over will run it.
            raise asyncio.CancelledError
        tasks.add(task)
        try:
            return await work()
        except Exception:
            logger.exception("job failed")
            raise JobFailed from None
        finally:
            tasks.discard(task)

    async def _drain(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(self._settings.fournisseur_stop_seconds):
                while self._starting or self._request_tasks:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)

    async def _abandon(self) -> None:
        """What is cut short here stays pending, for another process or the next start."""
        self._accepting = False
        if tasks := {*self._starting.values(), *self._request_tasks, *self._veille_tasks}:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=3)
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor())  # DBOS ends its own.
        await asyncio.to_thread(DBOS.destroy)
        with suppress(*DATABASE_UNREACHABLE):
            await self._heartbeat.leave()


async def _forget_old_jobs() -> None:
    before = (datetime.now(PARIS) - timedelta(days=JOB_HISTORY_DAYS)).isoformat()
    while finished := await DBOS.list_workflows_async(
        status=["SUCCESS", "ERROR"], end_time=before, limit=500, load_input=False, load_output=False
    ):
        await DBOS.delete_workflows_async([job.workflow_id for job in finished])
