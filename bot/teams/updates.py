"""Replaces and deletes messages. The updates of one message arrive in order."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from microsoft_teams.api.activities import MessageActivityInput
from microsoft_teams.api.clients import ConversationClient

from bot.conversation.place import Message
from bot.conversation.surface import PlaceLost, SurfaceUnavailable
from bot.teams.activities import Postable, build_message, send_with_fallback
from bot.teams.api import Api
from bot.teams.cards.elements import Element
from bot.teams.places import conversation_id
from bot.transport.delivery import Rejected

logger = logging.getLogger(__name__)


def replace_with(
    message: Message, activity: MessageActivityInput
) -> Callable[[ConversationClient], Awaitable[None]]:
    async def operation(conversations: ConversationClient) -> None:
        with suppress(KeyError):  # The SDK's word for a success that gives no id back.
            await conversations.update_activity(conversation_id(message.lieu), message.id, activity)

    return operation


class Updates:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._locks: WeakValueDictionary[Message, asyncio.Lock] = WeakValueDictionary()
        self._to_show: dict[Message, Postable] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def update(
        self, message: Message, content: Postable, footer: Sequence[Element] = ()
    ) -> bool:
        """False when the message is gone, or cannot be replaced."""
        place = message.lieu
        self._to_show.pop(message, None)
        async with self._lock(message):  # An update being sent must arrive first.
            self._api.limiter.count(place.canal)
            try:
                await send_with_fallback(
                    lambda activity: self._api.call(place, replace_with(message, activity)),
                    content,
                    footer,
                )
            except Rejected as rejected:
                logger.info("Teams message not replaced", extra={"cause": str(rejected)})
                return False
        return True

    def try_update(self, message: Message, content: Postable) -> None:
        """Try once when the rate limit leaves room, unless something newer has come by then."""
        if message not in self._to_show:
            self._tasks.add(task := asyncio.create_task(self._show_latest(message)))
            task.add_done_callback(self._tasks.discard)
        self._to_show[message] = content

    async def delete(self, message: Message) -> None:
        """Tidying up: a failure does not matter."""
        place = message.lieu
        with suppress(Rejected, PlaceLost, SurfaceUnavailable):
            await self._api.call(
                place, lambda c: c.delete_activity(conversation_id(place), message.id)
            )

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _lock(self, message: Message) -> asyncio.Lock:
        return self._locks.setdefault(message, asyncio.Lock())

    async def _show_latest(self, message: Message) -> None:
        limiter, channel = self._api.limiter, message.lieu.canal
        while message in self._to_show:
            await asyncio.sleep(limiter.find_optional_wait(channel))
            async with self._lock(message):
                if message in self._to_show and not limiter.find_optional_wait(channel):
                    limiter.count(channel)
                    activity = build_message(self._to_show.pop(message))
                    await self._api.attempt_once(message.lieu, replace_with(message, activity))
                    return
