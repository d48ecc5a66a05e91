"""What can come of one call to a platform, and how it is tried again.

These errors stay inside a surface: the core sees only those of `bot.conversation.surface`.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterable, Awaitable, Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from tempfile import TemporaryFile
from typing import IO, TypeVar

from tenacity import (
    AsyncRetrying,
    RetryCallState,
    RetryError,
    retry_if_exception_type,
    stop_after_attempt,
)

from bot.conversation.surface import SurfaceUnavailable, UnreadableUpload

T = TypeVar("T")

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class RetryBudget:
    """In seconds."""

    response: float = 15
    post: float = 60  # for Teams to answer a post, and for the search for one that it did not
    between_reads: float = 1  # of one Teams channel, as Microsoft Graph asks
    transfer: float = 120
    pauses: tuple[float, ...] = (0.25, 0.5, 1, 2, 4)
    max_wait: float = 300  # the longest wait behind a rate limit
    notice_after: float = 4  # before Slack tells the author that their thread is delayed
    keys: float = 10  # to fetch Microsoft's signing keys: Teams waits 15 s for our answer
    refusal: float = 8  # within those 15 s too, to tell an author that nothing was recorded


class Rejected(Exception):
    """The platform said no, with an error code or an HTTP status, and did nothing."""

    def __init__(self, code: str = "", *, status: int | None = None) -> None:
        self.code, self.status = code or f"HTTP {status}", status
        super().__init__(self.code)


class NoAnswer(Exception):
    """No usable answer: the call may or may not have taken effect."""


class RateLimited(Exception):
    def __init__(self, retry_after: str | None = None, default: float = 1) -> None:
        try:
            self.seconds = max(0.0, float(retry_after or ""))
        except ValueError:
            self.seconds = default


def raise_if_transient(status: int, call: str) -> None:
    """For an address that is outside the platform's API, and so outside its rate limits."""
    if status == 429 or status >= 500:
        raise NoAnswer(f"{call}: HTTP {status}")


async def retry_unanswered(
    platform: str, budget: RetryBudget, send: Callable[[bool], Awaitable[T]]
) -> T:
    """Try until there is an answer. `send` is told if an earlier try went unanswered."""
    cause, pauses = "", (*budget.pauses, 0)

    def log(state: RetryCallState) -> None:
        nonlocal cause
        cause = str(state.outcome and state.outcome.exception())
        logger.warning(f"{platform} gave no usable answer", extra={"cause": cause})

    with suppress(RetryError):
        async for attempt in AsyncRetrying(
            retry=retry_if_exception_type(NoAnswer),
            after=log,
            wait=lambda state: pauses[state.attempt_number - 1],
            stop=stop_after_attempt(len(pauses)),
        ):
            with attempt:
                return await send(attempt.retry_state.attempt_number > 1)
    raise SurfaceUnavailable(cause)


async def retry_rate_limited(
    send: Callable[[], Awaitable[T]], find_wait: Callable[[], float], deadline: float
) -> T:
    """Try each time that the platform takes calls again, until `deadline` (monotonic)."""
    async for attempt in AsyncRetrying(retry=retry_if_exception_type(RateLimited)):
        if time.monotonic() + (wait := find_wait()) >= deadline:
            break
        await asyncio.sleep(wait)
        with attempt:
            return await send()
    raise SurfaceUnavailable("rate limited")


async def save_capped(chunks: AsyncIterable[bytes], max_bytes: int, too_large: str) -> IO[bytes]:
    """Stops at `max_bytes`, whatever size was announced, and tells the buyer `too_large`.

    The file has no name, so that not even a crash leaves it on disk.
    """
    with ExitStack() as on_failure:
        file = on_failure.enter_context(TemporaryFile())
        async for chunk in chunks:
            file.write(chunk)
            if file.tell() > max_bytes:
                raise UnreadableUpload(too_large)
        on_failure.pop_all()
    file.seek(0)
    return file
