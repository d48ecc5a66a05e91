"""`fournisseur chat`: the conversation of a thread, with numbers for buttons."""

import asyncio
import io
import os
import select
import shlex
import sys
import threading
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from bot.conversation.request import Click, Content, Reply, Submission, Upload
from bot.conversation.views import NoticeView
from bot.core.dispatch import dispatch
from bot.core.documents.iban_masking import mask_request
from bot.core.reading.reply import may_be_for_bot
from bot.settings import Settings
from bot.terminal.app import TerminalApp, open_terminal
from bot.terminal.form import fill_form
from pipeline.text.formats import NBSP

QUIT_WORDS = {"quitter", "quit", "exit"}
PROMPT = NoticeView(
    "Donnez le nom d'un fournisseur ou le chemin d'un document, puis posez vos questions. "
    "« aide », « quitter »."
)


def _is_pasting() -> bool:
    """Lines that reach a terminal together are one message. Windows cannot tell."""
    if sys.platform == "win32" or not sys.stdin.isatty():
        return False
    return bool(select.select([sys.stdin], [], [], 0.05)[0])


async def _read_line() -> str | None:
    """In a daemon thread: one that waits for a line would otherwise hold up Ctrl-C."""
    loop = asyncio.get_running_loop()
    line: asyncio.Future[str | None] = loop.create_future()

    def read() -> None:
        try:
            text = input("> " if sys.stdin.isatty() else "")
            while _is_pasting():
                text += f"\n{input()}"
        except EOFError:
            text = None
        except UnicodeDecodeError:
            text = ""
        loop.call_soon_threadsafe(lambda: None if line.done() else line.set_result(text))

    threading.Thread(target=read, daemon=True).start()
    return await line


def _read_upload(text: str) -> Upload | None:
    """A file's path, as typed or as a terminal quotes a dropped file, then any words."""
    readings = [(text, "")]
    with suppress(ValueError):
        lexer = shlex.shlex(rest := io.StringIO(text), posix=os.name == "posix")
        lexer.whitespace_split, lexer.commenters = True, ""
        readings.append((next(lexer, "").strip('"'), rest.read().strip()))
    for typed, words in readings:
        with suppress(OSError, RuntimeError):  # Too long for a path, or no such home.
            if (path := Path(typed).expanduser()).suffix and path.is_file():
                return Upload(nom=path.name, reference=str(path), interpelle=True, texte=words)
    return None


async def _send(app: TerminalApp, content: Content) -> None:
    context = app.prepare(content)
    context.request = await mask_request(app.services, context.request)
    await dispatch(context)


async def _handle_line(app: TerminalApp, text: str) -> None:
    buttons = app.surface.buttons
    choices = {str(position): button for position, (_, button) in enumerate(buttons, 1)}
    if button := choices.get(text):
        await _send(app, Click(action=button.action, valeur=button.value))
    elif upload := _read_upload(text):
        await _send(app, upload)
    elif text and may_be_for_bot(reply := Reply(texte=text, interpelle=True)):
        await _send(app, reply)
    while form := app.surface.form:
        app.surface.form = None
        if (typed := await fill_form(form, app.surface.show, _read_line)) is not None:
            await _send(app, Submission(click=form.click, typed=typed))
    if app.surface.buttons is not buttons:
        menu = " · ".join(
            f"{position}. {label}".replace(" ", NBSP)
            for position, (label, _) in enumerate(app.surface.buttons, 1)
        )
        app.surface.show(NoticeView(f"Tapez un numéro, ou écrivez :\n{menu}"))


async def run(settings: Settings, options: Namespace) -> None:
    async with open_terminal(settings, demo=options.demo) as app:
        if options.nom:
            await _handle_line(app, " ".join(options.nom))
        else:
            app.surface.show(PROMPT)
        while (line := await _read_line()) is not None and line.strip().lower() not in QUIT_WORDS:
            await _handle_line(app, line.strip())
