"""Posts each message once, though Teams takes no idempotency key.

A post is recorded as soon as it is answered. Without that record, a second attempt looks for it in
its channel. Where it cannot look, a placeholder is posted and recorded, then replaced: an update
can be sent again, so only a placeholder can show twice.
"""

import asyncio
from functools import partial
from weakref import WeakValueDictionary

from cachetools import LRUCache
from microsoft_teams.api.activities import MessageActivityInput
from microsoft_teams.api.clients import ConversationClient
from microsoft_teams.api.models import Account, Attachment

from bot.conversation.place import Author, Message, Place
from bot.conversation.surface import Inbox, SendKey
from bot.conversation.views import HomeView, ProgressView, View
from bot.teams import wording
from bot.teams.activities import Placeholder, Postable, draw_tag, name_tag, send_with_fallback
from bot.teams.api import Api
from bot.teams.cards.elements import draw_note
from bot.teams.history import ChannelHistory, Unsearchable
from bot.teams.places import conversation_id, is_channel
from bot.teams.updates import Updates
from bot.transport.delivery import retry_unanswered
from bot.wording import problems


def takes_two_steps(place: Place, content: View | HomeView) -> bool:
    """Progress does anywhere: a search can fail, and a copy would stay in progress for good.

    A refusal never does: it is sent when nothing can be recorded, and has only seconds.
    """
    if content is problems.TRY_AGAIN:
        return False
    return not place.team_id or isinstance(content, ProgressView)


class Posts:
    def __init__(self, api: Api, history: ChannelHistory, updates: Updates, inbox: Inbox) -> None:
        self._api = api
        self._history = history
        self._updates = updates
        self._inbox = inbox
        self._sent: LRUCache[str, Message] = LRUCache(5_000)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def find(self, key: SendKey) -> Message | None:
        """In memory first: the database may have been away when it was sent."""
        if message := self._sent.get(key.key):
            await self._inbox.keep_sent(key.key, message)
            return message
        return await self._inbox.find_sent(key.key) if key.retried else None

    async def post(
        self, place: Place, content: Postable, key: SendKey, only_for: Author | None = None
    ) -> Message:
        async with self._locks.setdefault(key.key, asyncio.Lock()):
            if message := await self.find(key):
                return message
            if (
                not only_for
                and not isinstance(content, Attachment | Placeholder)
                and takes_two_steps(place, content)
            ):
                message = await self._post_in_two_steps(place, content, key)
            message = message or await self._send(place, content, key, only_for)
            self._sent[key.key] = message
            await self._inbox.keep_sent(key.key, message)
        return message

    async def _post_in_two_steps(
        self, place: Place, content: View | HomeView, key: SendKey
    ) -> Message | None:
        """None if the placeholder cannot be replaced."""
        # By place: a later attempt may have to write elsewhere, if outsiders have joined.
        key = SendKey(f"{key.key}:{place.key}", key.retried)
        message = await self.post(place, Placeholder(content), key)
        if await self._updates.update(message, content, draw_tag(key)):
            return message
        await self._updates.delete(message)
        return None

    async def _send(
        self, place: Place, content: Postable, key: SendKey, only_for: Author | None
    ) -> Message:
        async def attempt(unanswered: bool) -> str:
            may_repeat = unanswered  # even if it is not found: Graph may list it late
            if (unanswered or key.retried) and not only_for:  # Graph lists no targeted message.
                try:
                    if found := await self._history.find(place, name_tag(key)):
                        return found
                except Unsearchable:
                    may_repeat = True
            footer = draw_tag(key)
            if may_repeat and not isinstance(content, Placeholder):
                footer += draw_note(wording.REPEAT)
            return await send_with_fallback(partial(self._create, place, only_for), content, footer)

        message_id = await retry_unanswered("Teams", self._api.budget, attempt)
        thread = (place.fil or message_id) if is_channel(place) else ""
        return Message(lieu=place.in_thread(thread), id=message_id)

    async def _create(
        self, place: Place, only_for: Author | None, activity: MessageActivityInput
    ) -> str:
        conversation, method = conversation_id(place), ConversationClient.create_activity
        if only_for:
            activity.recipient = Account(id=only_for.id, name=only_for.nom, is_targeted=True)
            method = ConversationClient.create_targeted_activity
        self._api.limiter.count(place.canal)
        created = await self._api.attempt(
            place, lambda c: method(c, conversation, activity), self._api.budget.post
        )
        return created.id
