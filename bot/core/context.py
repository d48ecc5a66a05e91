"""The request being handled, and the services that it may use."""

import hashlib
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from bot.conversation.journal import EntryKind, JournalEntry
from bot.conversation.place import Author, Message, Place
from bot.conversation.request import Request
from bot.conversation.surface import SendKey, Surface
from bot.conversation.views import File, View
from bot.core.memory import ReaderMemory
from bot.store.store import Store
from pipeline.domain.clock import Clock
from pipeline.domain.dossier import Dossier
from pipeline.service import Service


def make_id(*parts: str) -> str:
    """An opaque id: it may be logged, and fits any platform's limits."""
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:32]


async def _never_wait() -> None:
    """A process that shares no jobs always owns its own."""


@dataclass
class Services:
    store: Store
    pipeline: Service
    clock: Clock
    surfaces: Mapping[str, Surface]
    approvers: frozenset[str] = frozenset()  # in lower case; empty if any member may approve
    iban_key: str | None = None  # if it is kept out of the database
    # Returns once this process is sure that no other has taken its jobs over.
    wait_until_owner: Callable[[], Awaitable[None]] = _never_wait

    @property
    def today(self) -> date:
        return self.clock().date()

    @property
    def timestamp(self) -> float:
        return self.clock().timestamp()


@dataclass
class RequestContext:
    """A request may be run again from its start, so all that it sends is named after it."""

    services: Services
    request: Request
    retried: bool = False
    progress_message: Message | None = None

    @property
    def store(self) -> Store:
        return self.services.store

    @property
    def pipeline(self) -> Service:
        return self.services.pipeline

    @property
    def surface(self) -> Surface:
        return self.services.surfaces[self.request.lieu.plateforme]

    @property
    def place(self) -> Place:
        return self.progress_message.lieu if self.progress_message else self.request.lieu

    @property
    def memory(self) -> ReaderMemory:
        return self.memory_for()

    def memory_for(self, *shown: Dossier) -> ReaderMemory:
        """To score again the dossiers that this conversation has been shown."""
        team = self.store.memory(self.place.tenant)
        return ReaderMemory(team, self.surface, self.place, self.request.auteur, shown)

    async def name_author(self) -> Author:
        author = self.request.auteur
        return author if author.nom else await self.surface.name(author)

    async def is_from_guest(self) -> bool:
        return await self.surface.is_guest(self.place, self.request.auteur)

    async def build_entry(
        self,
        kind: EntryKind,
        entry_id: str,
        fournisseur: tuple[str | None, str],
        text: str,
        **fields: Any,
    ) -> JournalEntry:
        """For a write that adds it in its own transaction. `fournisseur` is a key and a name."""
        key, name = fournisseur
        return JournalEntry(
            id=entry_id,
            genre=kind,
            le=self.services.clock(),
            lieu=self.place,
            auteur=await self.name_author(),
            siren=key,
            nom=name,
            texte=text,
            **fields,
        )

    async def record(
        self, kind: EntryKind, dossier: Dossier, text: str = "", *, name: str = "", **fields: Any
    ) -> None:
        """Add to the journal. `name` tells apart a request's entries of one kind and supplier."""
        entry_id = make_id(self.request.id, kind, dossier.key or dossier.name, name)
        entry = await self.build_entry(
            kind, entry_id, (dossier.key, dossier.name), text, niveau=dossier.score.niveau, **fields
        )
        await self.store.journal.add(entry)

    async def send_key(self, name: str) -> SendKey:
        await self.services.wait_until_owner()
        return SendKey(f"{self.request.id}-{name}", self.retried)

    async def open_thread(self, view: View, *, sets_subject: bool = False) -> None:
        """Start a conversation with `view` as its progress message, unless that is done."""
        if self.progress_message is None:
            message = await self.surface.open(self.request, view, await self.send_key("debut"))
            await self._attach(
                message, is_root=message.id == message.lieu.fil, sets_subject=sets_subject
            )

    async def begin_subject(self, view: View, replacing: str = "") -> None:
        """Start a new subject in the conversation that asked, unless an earlier attempt did."""
        if self.progress_message is None:
            if replacing:
                previous = Message(lieu=self.place, id=replacing)
                message = await self.surface.update(previous, view)
            else:
                message = await self.post(view, "debut")
            await self._attach(message, is_root=False, sets_subject=True)

    async def _attach(self, message: Message, *, is_root: bool, sets_subject: bool = False) -> None:
        await self.store.requests.attach(
            self.request.id,
            message,
            self.services.timestamp,
            is_root=is_root,
            sets_subject=sets_subject,
        )
        self.progress_message = message

    async def release_thread(self) -> None:
        """Let the conversation's later requests go ahead."""
        await self.store.requests.detach(self.request.id)

    async def is_among_colleagues(self, *, addressed: bool) -> bool:
        """Whether an order in this reply may be for a person who has just spoken or been named."""
        return not addressed and await self.store.requests.follows_colleague(self.request)

    async def ignore(self) -> None:
        """It was not for the bot: its words are dropped, and it counts towards no limit."""
        await self.store.requests.finish(self.request.id, refused=True)

    async def update_progress(self, view: View, *, essential: bool = True) -> Message:
        assert self.progress_message is not None
        await self.services.wait_until_owner()
        message = await self.surface.update(self.progress_message, view, essential=essential)
        if message.id != self.progress_message.id:  # It was gone, and the surface posted it anew.
            await self._attach(message, is_root=False)
        return message

    async def post(self, view: View, name: str = "reponse") -> Message:
        return await self.surface.post(self.place, view, await self.send_key(name))

    async def send_to(self, person: Author, view: View, name: str) -> Message:
        """In that person's direct messages. Raises `PlaceLost` if the bot cannot write there."""
        place = await self.surface.locate_direct(self.place, person)
        return await self.surface.post(place, view, await self.send_key(name))

    async def tell_author(self, view: View, name: str = "reponse") -> None:
        await self.surface.tell_author(self.request, view, await self.send_key(name))

    async def upload(self, file: File, name: str) -> None:
        await self.surface.upload(self.place, self.request.auteur, file, await self.send_key(name))
