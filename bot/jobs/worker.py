"""Run one recorded request, with retries. If it fails for good, its author is told."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from pydantic import ValidationError
from tenacity import (
    RetryCallState,
    RetryError,
    retry,
    retry_if_exception,
    retry_if_exception_type,
    stop_after_attempt,
    stop_after_delay,
    wait_exponential,
)

from bot.conversation.request import Click, Reply, Submission
from bot.conversation.surface import PlaceLost, SurfaceUnavailable
from bot.conversation.views import View
from bot.core.context import RequestContext, Services
from bot.core.dispatch import dispatch
from bot.core.reading.reply import seems_aside
from bot.store.database import DATABASE_UNREACHABLE
from bot.store.requests import ClaimedRequest
from bot.wording import problems

logger = logging.getLogger(__name__)

T = TypeVar("T")

OUTAGES = (SurfaceUnavailable, *DATABASE_UNREACHABLE)
MAX_OUTAGE = 24 * 3_600  # seconds of outage that a request waits through
FIRST_PAUSE = 0.5
MAX_PAUSE = 30
MAX_ERRORS = 3
MAX_ATTEMPTS = 25  # a request that is there at so many crashes is taken to be their cause
POLL_INTERVAL = 0.1


def _is_not_outage(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], OUTAGES))


# ADK logs what a node raises as two errors, then raises it to us, who wait an outage out.
for name in ("workflow._node_runner", "runners"):
    logging.getLogger(f"google_adk.google.adk.{name}").addFilter(_is_not_outage)


def _read_error(state: RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None


def _log_outage(state: RetryCallState) -> None:
    logger.warning("waiting out an outage", extra={"panne": type(_read_error(state)).__name__})


@retry(
    retry=retry_if_exception_type(OUTAGES),
    wait=wait_exponential(multiplier=FIRST_PAUSE, max=MAX_PAUSE),
    stop=stop_after_delay(MAX_OUTAGE),
    before_sleep=_log_outage,
    reraise=True,
)
async def retry_during_outage(attempt: Callable[[], Awaitable[T]]) -> T:
    """Try again for as long as the database or the platform is down."""
    return await attempt()


async def handle(services: Services, request_id: str, per_hour: int) -> None:
    requests = services.store.requests
    try:
        claimed = await retry_during_outage(lambda: requests.take(request_id))
    except ValidationError:
        logger.exception("request set aside: a later release recorded it")
        await retry_during_outage(lambda: requests.detach(request_id))
        return
    if claimed is None:
        return
    context = RequestContext(services, claimed.request, claimed.attempts > 1, claimed.message)
    refused = claimed.in_last_hour > per_hour and claimed.message is None
    try:
        if refused:
            content = claimed.request.contenu
            if not (isinstance(content, Reply) and seems_aside(content)):
                await _apologise(context, problems.word_too_many_requests(per_hour))
        elif claimed.attempts > MAX_ATTEMPTS or not await _dispatch_in_order(context, claimed):
            refused = True
            await _apologise(context, problems.FAILURE)
    except PlaceLost:
        logger.warning("the conversation is out of reach")
        with suppress(PlaceLost, SurfaceUnavailable):
            await context.tell_author(problems.PLACE_LOST, "perdu")
    except Exception:
        logger.exception("request abandoned")
    await retry_during_outage(lambda: requests.finish(request_id, refused=refused))


async def _dispatch_in_order(context: RequestContext, claimed: ClaimedRequest) -> bool:
    """False if it failed `MAX_ERRORS` times."""
    if isinstance(context.request.contenu, Reply | Click | Submission):
        requests = context.store.requests
        is_next = partial(requests.is_next, context.request.lieu, claimed.position)
        # Polled, as the earlier request may run in another process.
        while not await retry_during_outage(is_next):  # noqa: ASYNC110
            await asyncio.sleep(POLL_INTERVAL)
    try:
        await _dispatch_despite_errors(context)
    except RetryError:
        return False
    return True


def _is_unexpected(error: BaseException) -> bool:
    return isinstance(error, Exception) and not isinstance(error, (PlaceLost, *OUTAGES))


def _log_error(state: RetryCallState) -> None:
    logger.error("request failed", exc_info=_read_error(state))


@retry(
    retry=retry_if_exception(_is_unexpected), stop=stop_after_attempt(MAX_ERRORS), after=_log_error
)
async def _dispatch_despite_errors(context: RequestContext) -> None:
    await _send_during_outage(context, partial(dispatch, context))


async def _apologise(context: RequestContext, view: View) -> None:
    show, tell = (
        partial(context.update_progress, view),
        partial(context.tell_author, view, "excuse"),
    )
    await _send_during_outage(context, show if context.progress_message else tell)


async def _send_during_outage(
    context: RequestContext, send: Callable[[], Awaitable[object]]
) -> None:
    """After the first attempt, the surface looks for each message before it posts it."""

    async def attempt() -> None:
        try:
            await send()
        finally:
            context.retried = True

    await retry_during_outage(attempt)
