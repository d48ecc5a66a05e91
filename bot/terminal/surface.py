"""The terminal as a platform: one conversation, with its progress redrawn in place."""

import asyncio
import getpass
import itertools
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import IO

from rich.console import Console
from rich.live import Live
from rich.text import Text

from bot.conversation.form import FormView
from bot.conversation.place import Author, Message, Place
from bot.conversation.request import Request, Upload
from bot.conversation.surface import SendKey, UnreadableUpload
from bot.conversation.views import (
    Button,
    ChoiceView,
    DossierView,
    File,
    HomeView,
    NoticeView,
    ProgressView,
    ReportView,
    Section,
    Sentence,
    View,
)
from bot.terminal.drawing import clean, render
from bot.transport.delivery import save_capped
from bot.wording.problems import word_file_too_large

TERMINAL = Place(plateforme="terminal", equipe="local", canal="terminal", prive=False)


def find_author() -> Author:
    try:
        name = getpass.getuser()
    except (KeyError, OSError):
        name = "terminal"
    return Author(id=name, nom=name)


def _list_buttons(view: View | HomeView) -> Iterator[tuple[str, Button]]:
    match view:
        case ChoiceView():
            entries = view.candidates
        case DossierView():
            entries = view.to_decide
        case HomeView():
            entries = tuple(entry for _, items in view.lists for entry in items)
        case _:
            entries = ()
    for entry in entries:
        for button in entry.buttons:
            target = entry.title
            if isinstance(view, ChoiceView):  # Namesakes share their title.
                target = f"SIREN {button.value}" if button.value.isdigit() else button.value
            yield f"{button.label} ({target})", button
    for button in (*getattr(view, "buttons", ()), *getattr(view, "menu", ())):
        yield button.label, button


def _word_additions(previous: DossierView, view: DossierView) -> ReportView | None:
    seen = {*previous.checks, *(s for section in previous.detail for s in section.sentences)}
    sources = [Sentence(link.label, link) for link in view.sources if link not in previous.sources]
    sections = tuple(
        Section(section.title, late)
        for section in (
            Section("Contrôles", view.checks),
            *view.detail,
            Section("Sources reçues depuis", tuple(sources)),
        )
        if (late := tuple(sentence for sentence in section.sentences if sentence not in seen))
    )
    unchecked = view.unchecked if view.unchecked != previous.unchecked else ""
    if sections or unchecked:
        return ReportView("Complément", sections=sections, footer=unchecked)
    return None


class TerminalSurface:
    """Results go to `output`, and progress to `progress`, so that a pipe gets only the former."""

    single_card = True

    def __init__(self, output: Console, progress: Console) -> None:
        self._output = output
        self._progress = progress
        self._live: Live | None = None
        self._printed_lines: set[str] = set()
        self._ids = itertools.count(1)
        self._dossier_views: dict[str, DossierView] = {}
        self.buttons: list[tuple[str, Button]] = []  # those of the last view that had any
        self.form: FormView | None = None  # shown, and not yet filled

    def show(self, view: View | HomeView) -> None:
        if isinstance(view, ProgressView):
            self._show_progress(view)
            return
        self.close()
        self._output.print(render(view))
        self._output.print()
        if isinstance(view, FormView):
            self.form = view
        self.buttons = list(_list_buttons(view)) or self.buttons

    def _show_progress(self, view: ProgressView) -> None:
        if self._progress.is_terminal:
            if self._live is None:
                self._live = Live(console=self._progress, transient=True, redirect_stdout=False)
                self._live.start()
            self._live.update(render(view), refresh=True)
            return
        lines = [step.title for step in view.steps if step.sentences]
        lines += [view.status.text] if view.status else []
        for line in lines:
            if line not in self._printed_lines:
                self._printed_lines.add(line)
                self._progress.print(Text(clean(line)))

    def close(self) -> None:
        self._printed_lines.clear()
        if self._live:
            self._live.stop()
            self._live = None

    async def open(self, request: Request, view: View, key: SendKey) -> Message:
        return await self.post(request.lieu, view, key)

    async def post(self, place: Place, view: View, key: SendKey) -> Message:
        self.show(view)
        return Message(lieu=place, id=str(next(self._ids)))

    async def update(self, message: Message, view: View, *, essential: bool = True) -> Message:
        if isinstance(view, DossierView) and (previous := self._dossier_views.get(message.id)):
            # What is printed cannot be redrawn: print only what came late.
            if not essential:
                return message
            if additions := _word_additions(previous, view):
                self.show(additions)
        else:
            self.show(view)
        if isinstance(view, DossierView):
            self._dossier_views = {message.id: view}
        return message

    async def tell_author(self, request: Request, view: View, key: SendKey) -> None:
        self.show(view)

    async def upload(self, place: Place, author: Author, file: File, key: SendKey) -> None:
        try:
            path = await asyncio.to_thread(_save_new, file)
        except OSError:
            self.show(NoticeView(f"Impossible d'écrire {file.name} dans le dossier courant."))
        else:
            self.show(NoticeView(f"Fichier enregistré : {path}"))

    async def download(self, upload: Upload, max_bytes: int) -> IO[bytes]:
        return await copy_file(Path(upload.reference), max_bytes)

    async def show_home(self, request: Request, home: HomeView, key: SendKey) -> None:
        self.show(home)

    async def is_shared(self, place: Place) -> bool:
        return False

    async def locate(self, place: Place) -> Place:
        return place

    async def can_read(self, place: Place, reader: Author) -> bool:
        return True

    async def is_guest(self, place: Place, author: Author) -> bool:
        return False

    async def name(self, author: Author) -> Author:
        return author

    async def find_person(self, place: Place, picked: Author) -> Author | None:
        """The terminal has one user."""
        return None

    async def locate_direct(self, place: Place, person: Author) -> Place:
        return place

    def link(self, place: Place) -> str | None:
        return None


async def copy_file(path: Path, max_bytes: int) -> IO[bytes]:
    """A copy can be read twice, which a pipe cannot."""

    async def read_chunks() -> AsyncIterator[bytes]:
        with path.open("rb") as file:
            while chunk := await asyncio.to_thread(file.read, 2**20):
                yield chunk

    try:
        return await save_capped(read_chunks(), max_bytes, word_file_too_large(max_bytes))
    except FileNotFoundError:
        raise UnreadableUpload(f"Le fichier {path} n'existe pas.") from None
    except OSError:
        raise UnreadableUpload(f"{path} n'est pas un fichier que vous pouvez lire.") from None


def _save_new(file: File) -> Path:
    """In the working directory, and never over another file."""
    wanted = path = Path(Path(file.name).name)
    numbers = itertools.count(2)
    while path.exists():
        path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
    path.write_bytes(file.content)
    return path
