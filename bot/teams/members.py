"""Who reads a conversation, who is a guest, and where to reach one person alone."""

from cachetools import LRUCache, TTLCache
from microsoft_teams.api.clients import ConversationClient, CreateConversationParams
from microsoft_teams.api.models import PagedMembersResult, TeamsChannelAccount

from bot.conversation.place import Author, Place
from bot.conversation.surface import PlaceLost
from bot.teams.api import Api
from bot.teams.credentials import Credentials
from bot.teams.places import is_direct
from bot.transport.delivery import NoAnswer, Rejected
from bot.transport.shared_lookup import CACHE_SECONDS, CACHE_SIZE, SharedLookup

PAGE_SIZE = 500


class Members:
    def __init__(self, api: Api, credentials: Credentials) -> None:
        self._api = api
        self._credentials = credentials
        self._shared: SharedLookup[bool] = SharedLookup()
        self._long_lists: TTLCache[str, bool] = TTLCache(CACHE_SIZE, ttl=CACHE_SECONDS)
        self._readers: TTLCache[tuple[str, str], bool] = TTLCache(CACHE_SIZE, ttl=CACHE_SECONDS)
        self._direct_chats: LRUCache[str, str] = LRUCache(10_000)

    async def is_shared(self, place: Place) -> bool:
        """As of now. A burst of requests in one channel shares one reading of its members.

        A list of several pages is kept a minute, unless Teams announces a change.
        """
        if is_direct(place):
            return False
        if (known := self._long_lists.get(place.canal)) is not None:
            return known
        return await self._shared.fetch(place.canal, lambda: self._find_outsider(place))

    async def was_shared(self, place: Place) -> bool:
        """As of the last minute."""
        recent = self._shared.find_recent(place.canal)
        return await self.is_shared(place) if recent is None else recent

    async def is_member(self, place: Place, reader: Author) -> bool:
        """As of the last minute. False also when Teams refuses to say."""
        readers, key = self._readers, (place.canal, reader.id)
        if (known := readers.get(key)) is None:
            try:
                await self._fetch_member(place, reader)
                known = True
            except (Rejected, PlaceLost):
                known = False
            readers[key] = known
        return known

    def forget(self) -> None:
        """Somebody came or went. Teams names the team, not each of the channels that it changes.

        The caches are replaced, so that a call already under way fills the old ones.
        """
        self._long_lists = TTLCache(CACHE_SIZE, ttl=CACHE_SECONDS)
        self._readers = TTLCache(CACHE_SIZE, ttl=CACHE_SECONDS)

    async def is_guest(self, place: Place, author: Author) -> bool:
        try:
            member = await self._fetch_member(place, author)
        except (Rejected, PlaceLost):
            return True
        return self._is_guest(member)

    async def find_colleague(self, place: Place, picked: Author) -> Author | None:
        """The picker gives a directory id, which Teams resolves only within a conversation."""
        try:
            member = await self._fetch_member(await self.open_direct(place, picked), picked)
        except (Rejected, PlaceLost):
            return None
        return None if self._is_guest(member) else Author(id=member.id, nom=member.name or "")

    async def locate_direct(self, place: Place, author: Author) -> Place:
        """The personal chat of somebody who spoke in `place`."""
        return place if is_direct(place) else await self.open_direct(place, author)

    async def open_direct(self, place: Place, author: Author) -> Place:
        """The personal chat of anybody in the tenant of `place`."""
        if author.id not in self._direct_chats:
            parameters = CreateConversationParams.model_validate(
                {
                    "bot": {"id": f"28:{self._credentials.client}"},
                    "members": [{"id": author.id}],
                    "tenantId": place.equipe,
                    "channelData": {"tenant": {"id": place.equipe}},
                }
            )
            try:
                conversation = await self._api.call(place, lambda c: c.create(parameters))
            except Rejected as rejected:
                raise PlaceLost(f"no personal chat: {rejected}") from None
            self._direct_chats[author.id] = conversation.id
        direct = {"canal": self._direct_chats[author.id], "fil": "", "prive": True, "team_id": ""}
        return place.model_copy(update=direct)

    def close(self) -> None:
        self._shared.close()

    async def _fetch_member(self, place: Place, person: Author) -> TeamsChannelAccount:
        return await self._api.call(
            place, lambda c: c.members_client.get_by_id(place.canal, person.id)
        )

    def _is_guest(self, member: TeamsChannelAccount) -> bool:
        return (
            self._is_outsider(member)
            or (member.user_role or "").lower() == "guest"
            or "#EXT#" in (member.user_principal_name or "").upper()
            or not (member.user_role or member.user_principal_name)
        )

    def _is_outsider(self, member: TeamsChannelAccount) -> bool:
        tenant = self._credentials.tenant
        anonymous = (member.user_role or "").lower() == "anonymous"
        return anonymous or (member.tenant_id or tenant).lower() != tenant

    async def _find_outsider(self, place: Place) -> bool:
        long_lists, cursor = self._long_lists, None

        async def read_page(conversations: ConversationClient) -> PagedMembersResult:
            page = await conversations.members_client.get_paged(place.canal, PAGE_SIZE, cursor)
            if "members" not in page.model_fields_set:
                raise NoAnswer("no list of members")
            return page

        while True:
            try:
                page = await self._api.call(place, read_page)
            except Rejected as rejected:
                raise PlaceLost(f"members withheld: {rejected}") from None
            found = any(map(self._is_outsider, page.members))
            if found or not page.continuation_token:
                if cursor:
                    long_lists[place.canal] = found
                return found
            cursor = page.continuation_token
