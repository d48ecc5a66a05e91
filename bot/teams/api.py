"""Calls to Teams, through the SDK's client, which has no timeout and no retry of its own."""

import asyncio
import logging
import re
import time
from collections.abc import Awaitable, Callable
from http.cookiejar import DefaultCookiePolicy
from typing import TypeVar

import httpx
from cachetools import LRUCache
from microsoft_teams.api.clients import ConversationClient
from microsoft_teams.common.http.client import (
    Client,
    MiddlewareContext,
    MiddlewareNext,
)

from bot.conversation.place import Place
from bot.conversation.surface import PlaceLost, SurfaceUnavailable
from bot.teams.addresses import Addresses, is_among
from bot.teams.credentials import Credentials
from bot.teams.limiter import TeamsLimiter
from bot.teams.token import TokenCache
from bot.transport.delivery import (
    NoAnswer,
    RateLimited,
    Rejected,
    RetryBudget,
    retry_rate_limited,
    retry_unanswered,
)
from pipeline.settings import SettingsError
from pipeline.tls import load_context

T = TypeVar("T")
Call = Callable[[ConversationClient], Awaitable[T]]

logger = logging.getLogger(__name__)

PLACE_LOST_ERRORS = re.compile(
    "BotNotInConversationRoster|ConversationBlockedByUser|MessageWritesBlocked"
    "|ConversationNotFound|ForbiddenOperationException"
)


class Forbidden(PlaceLost):
    """A 403 that an administrator may lift: trying again is useless, but it stops no watch."""


class RequireJson:
    """The SDK takes a page of HTML for an empty answer, and so for a success."""

    async def send(self, context: MiddlewareContext, next: MiddlewareNext) -> httpx.Response:
        response = await next()
        if response.content.strip()[:1] not in (b"", b"{"):
            raise NoAnswer("not a JSON object")
        return response


class NoTimeout:
    """The SDK's methods take none, so `Api` sets each call's own around it."""

    async def send(self, context: MiddlewareContext, next: MiddlewareNext) -> httpx.Response:
        context.kwargs["timeout"] = None
        return await next()


def classify(response: httpx.Response) -> Exception:
    status = response.status_code
    if status == 429:
        return RateLimited(response.headers.get("Retry-After"), default=2)
    if status in (403, 404) and (lost := PLACE_LOST_ERRORS.search(response.text)):
        return PlaceLost(lost[0])
    if status == 403:
        logger.warning("Teams forbids a call: check that the app is allowed in the admin center")
        return Forbidden("HTTP 403")
    if status in (400, 404, 405, 413):
        return Rejected(status=status)
    return NoAnswer(f"HTTP {status}")


def open_client(budget: RetryBudget) -> httpx.AsyncClient:
    return httpx.AsyncClient(timeout=budget.response, verify=load_context())


class Api:
    def __init__(self, credentials: Credentials, addresses: Addresses, budget: RetryBudget) -> None:
        self.addresses, self.budget = addresses, budget
        self.http = open_client(budget)  # sends no token
        # The SDK has no public option for root certificates.
        self._client = Client(_http=self.http)
        self._client.use(RequireJson())
        self._client.use(NoTimeout())
        self.http.cookies.jar.set_policy(DefaultCookiePolicy(allowed_domains=[]))
        self.token = TokenCache(self.http, credentials, addresses.login)
        self._client.token = self.token.get
        self._services: LRUCache[str, ConversationClient] = LRUCache(16)
        self._latest_addresses: LRUCache[str, str] = LRUCache(10_000)
        self.limiter = TeamsLimiter()

    async def close(self) -> None:
        await self.http.aclose()

    def note_address(self, place: Place) -> None:
        """A conversation can move to another region, long after a watch stored its address."""
        self._latest_addresses[place.canal] = place.adresse

    async def call(self, place: Place, operation: Call[T]) -> T:
        return await retry_unanswered(
            "Teams", self.budget, lambda _: self.attempt(place, operation, self.budget.response)
        )

    async def transfer(self, operation: Callable[[], Awaitable[T]]) -> T:
        """A call to OneDrive, which has more time, and none of Teams' rate limits."""

        async def attempt(_: bool) -> T:
            try:
                async with asyncio.timeout(self.budget.transfer):
                    return await operation()
            except (httpx.HTTPError, TimeoutError) as error:
                raise NoAnswer(type(error).__name__) from None

        return await retry_unanswered("Teams", self.budget, attempt)

    async def attempt_once(self, place: Place, operation: Call[T]) -> None:
        """One try whose failure does not matter."""
        try:
            await self._send(place, operation, self.budget.response)
        except (RateLimited, NoAnswer, Rejected, PlaceLost, SurfaceUnavailable) as error:
            logger.info("Optional Teams call failed", extra={"cause": repr(error)})

    async def attempt(self, place: Place, operation: Call[T], seconds: float) -> T:
        """Waits out rate limits, and leaves `NoAnswer` to the caller."""
        return await retry_rate_limited(
            lambda: self._send(place, operation, seconds),
            lambda: self.limiter.find_wait(place.canal),
            deadline=time.monotonic() + self.budget.max_wait,
        )

    async def _send(self, place: Place, operation: Call[T], seconds: float) -> T:
        conversations = self._find_service(place)
        try:
            async with asyncio.timeout(seconds):
                return await operation(conversations)
        except httpx.HTTPStatusError as error:
            if error.response.status_code == 401:
                self.token.forget()
            if isinstance(failure := classify(error.response), RateLimited):
                logger.info("Teams asks to slow down")
                self.limiter.block(place.canal, max(failure.seconds, self.budget.pauses[0]))
            raise failure from None
        except SettingsError as error:
            logger.error(str(error))
            raise SurfaceUnavailable("credentials refused") from None
        except (httpx.HTTPError, TimeoutError, ValueError) as error:
            raise NoAnswer(type(error).__name__) from None

    def _find_service(self, place: Place) -> ConversationClient:
        address = self._latest_addresses.get(place.canal, place.adresse)
        if address not in self._services:
            if not is_among(address, self.addresses.services):
                raise PlaceLost("not an address of Teams")
            self._services[address] = ConversationClient(address, self._client)
        return self._services[address]
