"""Teams as the core sees it."""

import logging
import uuid
from contextlib import suppress
from typing import IO

from microsoft_teams.api.models import FileUploadInfo

from bot.conversation.place import Author, Message, Place
from bot.conversation.request import Click, Installed, Reply, Request, Upload
from bot.conversation.surface import Inbox, PlaceLost, SendKey, SurfaceUnavailable
from bot.conversation.views import File, HomeView, NoticeView, View
from bot.teams import files, wording
from bot.teams.activities import Postable
from bot.teams.api import Api, Forbidden
from bot.teams.history import ChannelHistory
from bot.teams.members import Members
from bot.teams.payloads import REPLY_PRIVATELY
from bot.teams.places import is_direct, link_thread
from bot.teams.posts import Posts
from bot.teams.updates import Updates
from bot.transport.delivery import Rejected

logger = logging.getLogger(__name__)


def make_key() -> SendKey:
    """For a message that no request names."""
    return SendKey(uuid.uuid4().hex)


def note_key(key: SendKey) -> SendKey:
    """Names the note that goes with a message."""
    return SendKey(f"{key.key}:note", key.retried)


class TeamsSurface:
    single_card = True

    def __init__(self, api: Api, members: Members, history: ChannelHistory, inbox: Inbox) -> None:
        self._api = api
        self._members = members
        self._inbox = inbox
        self._updates = Updates(api)
        self._posts = Posts(api, history, self._updates, inbox)

    async def open(self, request: Request, view: View, key: SendKey) -> Message:
        return await self._posts.find(key) or await self._open(request, view, key)

    async def _open(self, request: Request, view: View, key: SendKey) -> Message:
        place, reason = request.lieu, wording.SHARED_PLACE
        failures: list[PlaceLost] = []
        try:
            if request.retour != REPLY_PRIVATELY and not await self._members.is_shared(place):
                return await self._posts.post(place, view, key)
        except PlaceLost as lost:
            failures.append(lost)
            reason = wording.CANNOT_WRITE
        if not is_direct(place):
            try:
                direct = await self._members.locate_direct(place, request.auteur)
                await self._posts.post(direct, reason, note_key(key))
                return await self._posts.post(direct, view, key)
            except PlaceLost as lost:
                failures.append(lost)
                await self._ask_to_install(request)
        logger.info("Nowhere to write", extra={"cause": ", ".join(map(str, failures))})
        if request.spontanee and any(isinstance(failure, Forbidden) for failure in failures):
            raise SurfaceUnavailable("forbidden for now")
        raise failures[-1]

    async def post(self, place: Place, view: View, key: SendKey) -> Message:
        return await self._posts.post(await self._check_place(place), view, key)

    async def update(self, message: Message, view: View, *, essential: bool = True) -> Message:
        if essential:
            return await self.replace(message, view)
        self._updates.try_update(message, view)
        return message

    async def replace(self, message: Message, content: Postable) -> Message:
        place = await self._check_place(message.lieu)
        if message.id and await self._updates.update(message, content):
            return message
        return await self._posts.post(place, content, make_key())

    async def tell_author(self, request: Request, view: View, key: SendKey) -> None:
        """Targeted messages are a preview, so they carry only replies that nobody asked for."""
        place, content = request.lieu, request.contenu
        if isinstance(content, Reply) and not content.interpelle:
            with suppress(Rejected, PlaceLost):
                await self._posts.post(await self._check_place(place), view, key, request.auteur)
                return
        await self.open(request, view, key)

    async def upload(self, place: Place, author: Author, file: File, key: SendKey) -> None:
        file_id = await self._inbox.keep_file(place, author, file, key.key)
        offer = files.build_consent_card(file, file_id)
        if note := await self._post_direct(place, author, offer, key, wording.FILE_ELSEWHERE):
            await self.post(place, note, note_key(key))

    async def deliver_file(
        self, offer: Message, author: Author, file_id: str, destination: FileUploadInfo | None
    ) -> None:
        """Act on the answer to a consent card. With no `destination`, the file was declined."""
        place, key = offer.lieu, SendKey(f"remise-{file_id}")
        if destination and not await self._posts.find(key):
            file = await self._inbox.find_file(place, author, file_id)
            if file is None:
                await self._posts.post(place, wording.FILE_EXPIRED, note_key(key))
                return
            try:
                await files.upload(self._api, destination.upload_url or "", file.content)
            except (Rejected, SurfaceUnavailable) as error:
                logger.warning("File not stored in OneDrive", extra={"cause": str(error)})
                await self._posts.post(
                    place, wording.word_file_not_delivered(file.name), make_key()
                )
                return
            await self._posts.post(place, files.build_file_card(destination), key)
        if offer.id:
            await self._updates.delete(offer)

    async def download(self, upload: Upload, max_bytes: int) -> IO[bytes]:
        return await files.download(self._api, upload.reference, max_bytes)

    async def show_home(self, request: Request, home: HomeView, key: SendKey) -> None:
        place, click = request.lieu, request.contenu
        if isinstance(click, Click) and click.depuis_accueil:
            await self.replace(Message(lieu=place, id=click.message), home)
            return
        note = await self._post_direct(place, request.auteur, home, key, wording.HOME_ELSEWHERE)
        if note is wording.NO_DIRECT_CHAT:
            await self._ask_to_install(request)
        elif note and request.retour != REPLY_PRIVATELY:
            with suppress(PlaceLost):
                await self.post(place, note, note_key(key))

    async def is_shared(self, place: Place) -> bool:
        return await self._members.is_shared(place)

    async def locate(self, place: Place) -> Place:
        return place

    async def can_read(self, place: Place, reader: Author) -> bool:
        return await self._members.is_member(place, reader)

    async def is_guest(self, place: Place, author: Author) -> bool:
        return await self._members.is_guest(place, author)

    async def name(self, author: Author) -> Author:
        """A message or a click names its author, and Teams looks nobody up by id alone."""
        return author

    async def find_person(self, place: Place, picked: Author) -> Author | None:
        return await self._members.find_colleague(place, picked)

    async def locate_direct(self, place: Place, person: Author) -> Place:
        return await self._members.open_direct(place, person)

    def link(self, place: Place) -> str | None:
        return link_thread(place)

    def forget_members(self) -> None:
        self._members.forget()

    def close(self) -> None:
        self._updates.close()
        self._members.close()

    async def _check_place(self, place: Place) -> Place:
        """An outsider can join while a long job runs, so each message checks again."""
        if await self._members.was_shared(place):
            raise PlaceLost("shared with another organisation")
        return place

    async def _ask_to_install(self, request: Request) -> None:
        """Said in place, once, whoever reads there: it names no supplier."""
        if not request.spontanee and not isinstance(request.contenu, Installed):
            key = SendKey(f"{request.id}:sans-personnel")
            with suppress(PlaceLost):
                await self._posts.post(request.lieu, wording.NO_DIRECT_CHAT, key)

    async def _post_direct(
        self, place: Place, author: Author, content: Postable, key: SendKey, notice: NoticeView
    ) -> NoticeView | None:
        """Post in the author's personal chat. Gives what to say where they asked, if elsewhere."""
        if is_direct(place):
            await self._posts.post(place, content, key)
            return None
        try:
            direct = await self._members.locate_direct(place, author)
            await self._posts.post(direct, content, key)
        except PlaceLost:
            return wording.NO_DIRECT_CHAT
        return notice
