"""Conversations with the real core about the demo's companies, kept as views."""

import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from rich.console import Console

from bot.conversation.place import Author, Message, Place
from bot.conversation.request import Click, Command, Content, Reply, Request
from bot.conversation.surface import SendKey
from bot.conversation.views import File, HomeView, View
from bot.core.context import RequestContext, Services
from bot.core.dispatch import dispatch
from bot.core.documents.receive import receive_document
from bot.core.home import build_home
from bot.settings import Settings
from bot.terminal.app import open_terminal
from bot.terminal.surface import TerminalSurface
from bot.wording.problems import word_reading_file
from pictures import page
from pipeline.demo.example_documents import make_example
from pipeline.documents.read import read_document

CHANNEL = Place(plateforme="slack", equipe="demo", canal="achats", prive=False)
BUYER = Author(id="acheteur", nom="Acheteur")
APPROVER = Author(id="direction", nom="Direction des achats")
CLICK = "@"  # before the label of a button


class Recorder(TerminalSurface):
    """Keeps the last version of each message, and each file."""

    single_card = False

    def __init__(self) -> None:
        super().__init__(Console(quiet=True), Console(quiet=True))
        self.messages: list[page.Shown] = []
        self.files: list[File] = []

    def show(self, view: View | HomeView) -> None:
        super().show(view)  # which notes its buttons
        self.messages.append(view)

    async def post(self, place: Place, view: View, key: SendKey) -> Message:
        self.show(view)
        return Message(lieu=place, id=str(len(self.messages) - 1))

    async def update(self, message: Message, view: View, *, essential: bool = True) -> Message:
        self.messages[int(message.id)] = view
        return message

    async def upload(self, place: Place, author: Author, file: File, key: SendKey) -> None:
        self.files.append(file)

    async def find_person(self, place: Place, picked: Author) -> Author:
        return APPROVER

    def find_click(self, label: str) -> Click:
        for text, button in self.buttons:
            if label in text:
                return Click(action=button.action, valeur=button.value)
        raise SystemExit(f"No button {label!r} among {[text for text, _ in self.buttons]}.")


class Demo:
    def __init__(self, services: Services) -> None:
        self.recorder = Recorder()
        self._thread = CHANNEL
        self._services = replace(services, surfaces={CHANNEL.plateforme: self.recorder})

    async def talk(self, command: str, *lines: str) -> list[page.Shown]:
        """The messages of a new thread, from its root."""
        messages = self.recorder.messages
        start = len(messages)
        self._thread = CHANNEL.in_thread(uuid.uuid4().hex)
        await self.send(Command(texte=command))
        for line in lines:
            if line.startswith(CLICK):
                await self.send(self.recorder.find_click(line.removeprefix(CLICK)))
            else:
                messages.append(line)
                await self.send(Reply(texte=line, interpelle=True))
        return messages[start:]

    async def send(self, content: Content, author: Author = BUYER) -> list[page.Shown]:
        """The messages that it adds, in the last thread."""
        start = len(self.recorder.messages)
        await dispatch(self._build_context(content, author))
        return self.recorder.messages[start:]

    async def drop(self, example: str) -> list[page.Shown]:
        """The answer to one of the demo's documents, in the last thread."""
        start = len(self.recorder.messages)
        document = await read_document(make_example(example, self._services.clock().date()))
        assert document is not None
        context = self._build_context(Reply(texte=example), BUYER)
        await context.open_thread(word_reading_file(example))
        await receive_document(context, document, example)
        return [f"📎 {example}", *self.recorder.messages[start:]]

    async def home(self) -> HomeView:
        return await build_home(self._services, CHANNEL, BUYER)

    def _build_context(self, content: Content, author: Author) -> RequestContext:
        request = Request(id=uuid.uuid4().hex, lieu=self._thread, auteur=author, contenu=content)
        return RequestContext(self._services, request)


@asynccontextmanager
async def open_demo() -> AsyncIterator[Demo]:
    async with open_terminal(Settings(), demo=True, quiet=True) as app:
        yield Demo(app.services)
