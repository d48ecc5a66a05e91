"""Keeps one list current."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta

from pipeline.domain.outcome import Cause, Unavailable
from pipeline.domain.sanctions_list import ListCounts, ListVersion
from pipeline.domain.source import Source
from pipeline.sanctions.disk_copy import DiskCopy, locate_copy, read_copy, write_copy
from pipeline.sanctions.indexed_list import IndexedList
from pipeline.settings import Settings
from pipeline.sources.client import Client, SourceError

logger = logging.getLogger(__name__)

MAX_AGE = timedelta(days=3)
RECENT = timedelta(minutes=10)
_MIN_SHARE = 0.8  # of each count of the last good copy


@dataclass(frozen=True)
class ListReader:
    fetch_list: Callable[[Client, date], Awaitable[ListVersion]]  # given today's date
    interval: timedelta  # between two refreshes
    minimum: ListCounts  # well under what the real list holds
    fetch_version: Callable[[Client], Awaitable[str]] | None = None  # spares a download


@dataclass(frozen=True)
class ListDelays:
    """In seconds."""

    first_wait: float = 30.0  # for a first download, counted from its start
    retry: float = 5.0  # after a failure; it doubles with each further one, up to `poll`
    poll: float = 300.0  # between two looks at the age of the copy


class CurrentList:
    def __init__(
        self,
        source: Source,
        reader: ListReader,
        client: Client,
        settings: Settings,
        delays: ListDelays,
    ) -> None:
        self._source = source
        self._reader = reader
        self._client = client
        self._clock = settings.clock
        self._path = locate_copy(settings, source)
        self._delays = delays
        self._wait_to_the_end = settings.wait_for_lists
        self._copy: DiskCopy | None = None
        self._failure: Cause | None = None
        self._attempted = asyncio.Event()
        self._lock = asyncio.Lock()

    @property
    def pending(self) -> bool:
        return not self._attempted.is_set() and not self._is_younger(MAX_AGE)

    async def load(self) -> None:
        self._copy = await asyncio.to_thread(read_copy, self._path)

    async def get(self) -> DiskCopy | Unavailable:
        if self.pending:
            await self._attempted.wait()
        if self._copy is None:  # Not `PENDING`, which promises an update.
            return Unavailable(cause=self._failure or Cause.TIMEOUT)
        return self._copy if self._is_younger(MAX_AGE) else Unavailable(cause=Cause.STALE)

    async def keep_current(self) -> None:
        """Runs until cancelled."""
        timer = asyncio.get_running_loop().call_later(self._delays.first_wait, self._attempted.set)
        if self._wait_to_the_end:  # The download has a deadline of its own.
            timer.cancel()
        retry = self._delays.retry
        try:
            while True:
                if not self._is_younger(self._reader.interval):
                    await self.refresh()
                self._attempted.set()
                await asyncio.sleep(retry if self._failure else self._delays.poll)
                doubled = min(retry * 2, self._delays.poll)
                retry = doubled if self._failure else self._delays.retry
        finally:
            timer.cancel()
            self._attempted.set()

    async def refresh(self, *, unless_recent: bool = False) -> None:
        """Ask the source now. A failure leaves the last good copy in place."""
        async with self._lock:
            if unless_recent and self._is_recent():
                return
            try:
                copy = await self._confirm() or await self._download()
            except SourceError as error:
                self._failure = error.cause
                fields = {"source": self._source, "cause": error.cause, "statut": error.status}
                logger.warning("list not refreshed", extra=fields)
            except Exception:  # the background task must outlive any one publication
                self._failure = Cause.UNREADABLE
                logger.exception("list not refreshed", extra={"source": self._source})
            else:
                # Kept before it is used: a terminal run ends as soon as it has its answer.
                await asyncio.to_thread(write_copy, self._path, copy)
                self._copy, self._failure = copy, None

    def _is_younger(self, age: timedelta) -> bool:
        # A copy confirmed in the future was confirmed by a wrong clock.
        return self._copy is not None and abs(self._clock() - self._copy.confirmed_at) <= age

    def _is_recent(self) -> bool:
        """Today too: a veille counts a list as read on the day of its confirmation."""
        today = self._copy is not None and self._copy.confirmed_at.date() == self._clock().date()
        return today and self._is_younger(RECENT)

    async def _confirm(self) -> DiskCopy | None:
        if self._reader.fetch_version and self._copy is not None:
            with contextlib.suppress(SourceError):
                if await self._reader.fetch_version(self._client) == self._copy.version:
                    return replace(self._copy, confirmed_at=self._clock())
        return None

    async def _download(self) -> DiskCopy:
        published = await self._reader.fetch_list(self._client, self._clock().date())
        counts, before = published.counts, self._copy.counts if self._copy else ListCounts()
        if any(
            count < max(minimum, previous * _MIN_SHARE)
            for count, minimum, previous in zip(counts, self._reader.minimum, before, strict=True)
        ):
            fields = {
                "source": self._source,
                "tailles": counts._asdict(),
                "avant": before._asdict(),
            }
            logger.warning("list too short", extra=fields)
            raise SourceError(Cause.UNREADABLE)
        indexed = await asyncio.to_thread(IndexedList.build, published.entries)
        return DiskCopy(indexed, published.published_on, published.version, self._clock(), counts)
