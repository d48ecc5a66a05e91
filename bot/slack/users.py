"""Who is a guest, and what people are called."""

import asyncio
from contextlib import suppress
from typing import Any

from cachetools import LRUCache

from bot.conversation.place import Author
from bot.conversation.surface import PlaceLost, SurfaceUnavailable
from bot.slack.api import Api
from bot.slack.errors import translate_rejected
from bot.slack.installation import Installation

GUEST_FLAGS = ("is_restricted", "is_ultra_restricted", "is_stranger")
NAME_TIMEOUT = 1  # a dossier waits no longer for its author's name


def _read_name(user: Any) -> str:
    return str(user.get("real_name") or user.get("name") or "")


class Users:
    def __init__(self, api: Api, installation: Installation) -> None:
        self._api = api
        self._installation = installation
        self._names: LRUCache[str, str] = LRUCache(10_000)

    async def is_guest(self, author: Author) -> bool:
        user = await self._fetch(author)
        return user is None or self._is_guest(user)

    async def find_colleague(self, picked: Author) -> Author | None:
        """Slack's picker also lists guests and bots."""
        user = await self._fetch(picked)
        if user is None or self._is_guest(user) or user.get("deleted"):
            return None
        is_bot = user.get("is_bot") or picked.id == "USLACKBOT"
        return None if is_bot else Author(id=picked.id, nom=_read_name(user))

    async def name(self, author: Author) -> Author:
        """What is kept to members has just asked who its author is, so it never lacks the name."""
        if author.id not in self._names:
            with suppress(SurfaceUnavailable, TimeoutError):
                async with asyncio.timeout(NAME_TIMEOUT):
                    await self._fetch(author)
        return Author(id=author.id, nom=self._names.get(author.id, author.nom))

    def _is_guest(self, user: Any) -> bool:
        outsider = self._installation.is_outsider(user.get("team_id"))
        return outsider or any(map(user.get, GUEST_FLAGS))

    async def _fetch(self, author: Author) -> Any | None:
        """None if Slack knows no such person. A refusal that is not about them is an outage."""
        try:
            with translate_rejected():
                user = (await self._api.call("users.info", "user", user=author.id))["user"]
        except PlaceLost:
            return None
        self._names[author.id] = _read_name(user)
        return user
