"""Looks in a channel for a post of ours, through Microsoft Graph.

The manifest's `ChannelMessage.Read.Group` allows it. No such consent exists for a personal chat.
"""

import asyncio
import logging
import math
from urllib.parse import quote
from weakref import WeakValueDictionary

import httpx
from cachetools import LRUCache
from microsoft_teams.api.auth.cloud_environment import PUBLIC
from microsoft_teams.api.clients import TeamClient
from pydantic import AliasPath, BaseModel, Field
from tenacity import retry, retry_if_exception_type, stop_after_attempt

from bot.conversation.place import Place
from bot.conversation.surface import PlaceLost, SurfaceUnavailable
from bot.teams.api import Api
from bot.teams.credentials import Credentials
from bot.teams.token import TokenCache
from bot.transport.delivery import (
    NoAnswer,
    RateLimited,
    Rejected,
    raise_if_transient,
    retry_rate_limited,
    retry_unanswered,
)
from pipeline.settings import SettingsError

logger = logging.getLogger(__name__)

PAGE_SIZE, MAX_PAGES = 50, 4


class Unsearchable(Exception):
    """The post may or may not be there."""


class GraphAttachment(BaseModel):
    content: str | None = None  # a card, as JSON


class GraphMessage(BaseModel):
    id: str
    bot: str | None = Field(None, validation_alias=AliasPath("from", "application", "id"))
    attachments: list[GraphAttachment] | None = None

    def has_tag(self, tag: str) -> bool:
        return any(tag in (attachment.content or "") for attachment in self.attachments or ())


class GraphPage(BaseModel):
    value: list[GraphMessage]
    next_url: str | None = Field(None, validation_alias="@odata.nextLink")


class ChannelHistory:
    def __init__(self, api: Api, credentials: Credentials) -> None:
        self._api = api
        self._bot = credentials.client
        self._token = TokenCache(api.http, credentials, api.addresses.login, PUBLIC.graph_scope)
        self._groups: LRUCache[str, str] = LRUCache(1_000)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def find(self, place: Place, tag: str) -> str | None:
        """The id of the post with this tag, in the thread or among the channel's latest."""
        if not place.team_id:
            raise Unsearchable
        try:
            async with asyncio.timeout(self._api.budget.post):
                return await self._search(place, tag)
        except (Rejected, PlaceLost, SurfaceUnavailable, SettingsError, TimeoutError) as error:
            logger.warning("Teams channel not searched", extra={"cause": repr(error)})
            raise Unsearchable from None

    # What lost the post's answer may still be going on, so this has twice a call's tries.
    @retry(
        retry=retry_if_exception_type(SurfaceUnavailable), stop=stop_after_attempt(2), reraise=True
    )
    async def _search(self, place: Place, tag: str) -> str | None:
        group, channel = await self._find_group(place), quote(place.canal, safe=":@")
        replies = f"/{place.fil}/replies" if place.fil else ""
        path = f"teams/{group}/channels/{channel}/messages{replies}"
        url = f"{self._api.addresses.graph}/{path}?$top={PAGE_SIZE}"
        for _ in range(MAX_PAGES):
            page = await self._read_page(place, url)
            for message in page.value:
                if message.bot == self._bot and message.has_tag(tag):
                    return message.id
            if not page.next_url:
                break
            url = page.next_url
        return None

    async def _find_group(self, place: Place) -> str:
        """Graph knows a team by its directory id, which a message's activity does not give."""
        if place.team_id not in self._groups:
            team = await self._api.call(
                place, lambda c: TeamClient(c.service_url, c.http).get_by_id(place.team_id)
            )
            if not team.aad_group_id:
                raise Rejected("no directory id")
            self._groups[place.team_id] = team.aad_group_id
        return self._groups[place.team_id]

    async def _read_page(self, place: Place, url: str) -> GraphPage:
        if not url.startswith(f"{self._api.addresses.graph}/"):
            raise Rejected("not an address of Graph")

        async def attempt(_: bool) -> GraphPage:
            """Being throttled uses up no try: `find` has the one deadline."""
            async with self._locks.setdefault(place.canal, asyncio.Lock()):
                try:
                    return await retry_rate_limited(
                        lambda: self._fetch_page(url),
                        lambda: self._api.budget.between_reads,
                        deadline=math.inf,
                    )
                except (httpx.HTTPError, ValueError) as error:
                    raise NoAnswer(type(error).__name__) from None

        return await retry_unanswered("Graph", self._api.budget, attempt)

    async def _fetch_page(self, url: str) -> GraphPage:
        headers = {"Authorization": f"Bearer {await self._token.get()}"}
        response = await self._api.http.get(url, headers=headers)
        if response.status_code == 401:
            self._token.forget()
            raise NoAnswer("Graph: HTTP 401")
        if response.status_code == 429:
            limited = RateLimited(response.headers.get("Retry-After"))
            await asyncio.sleep(limited.seconds)
            raise limited
        raise_if_transient(response.status_code, "Graph")
        if not response.is_success:
            raise Rejected(status=response.status_code)
        return GraphPage.model_validate_json(response.content)
