"""Where the platforms hand requests in."""

import logging
from collections.abc import Callable
from contextlib import suppress

from bot.conversation.form import FormErrors, FormView
from bot.conversation.place import Author, Message, Place
from bot.conversation.request import Action, Click, Command, Reply, Request, Submission, Upload
from bot.conversation.views import File, HomeView
from bot.core.actions import find_form
from bot.core.context import RequestContext, Services, make_id
from bot.core.documents.iban_masking import mask_request
from bot.core.home import build_home
from bot.core.reading.command import read_command
from bot.core.reading.form_values import read_form
from bot.core.reading.reply import may_be_for_bot
from bot.store.database import DATABASE_UNREACHABLE
from bot.store.requests import PERMANENT_LOCK
from pipeline.identification.query import Query

logger = logging.getLogger(__name__)


class DurableInbox:
    """Records a request, then has `start` make a job of it."""

    def __init__(self, services: Services, start: Callable[[str], None]) -> None:
        self._services = services
        self._start = start
        self._recording = 0

    async def submit(self, request: Request) -> None:
        place, content = request.lieu, request.contenu
        request_id, lock, known_thread_only = make_id(place.tenant, request.id), None, False
        if isinstance(content, Reply) and content.pour_autrui and not content.interpelle:
            # Under an id of its own: one that may need a warning is recorded too.
            await self._note_aside(request.model_copy(update={"id": make_id(request_id, "aside")}))
        match content:
            case Reply() if not may_be_for_bot(content):
                return
            case Reply():
                known_thread_only = not content.interpelle
            case Upload():
                known_thread_only = bool(place.fil) and not content.interpelle
            case Click(action=Action.CHOOSE):  # One choice for a list, whoever clicks what.
                lock = PERMANENT_LOCK + make_id(place.key, content.message or request.id)
            case Command(bouton=True):
                lock = make_id(place.key, request.auteur.id, content.texte)
            case Click():
                lock = make_id(place.key, request.auteur.id, content.action, content.valeur)
            case Submission():
                lock = make_id(place.key, request.auteur.id, content.model_dump_json())
        request = await mask_request(self._services, request.model_copy(update={"id": request_id}))
        self._recording += 1
        try:
            is_new = await self._services.store.requests.record(
                request, self._services.timestamp, lock=lock, known_thread_only=known_thread_only
            )
        finally:
            self._recording -= 1
        if is_new:
            logger.info("request recorded", extra={"demande": request_id, "genre": content.genre})
            self._start(request_id)
            # The search overlaps the job's start, unless others wait for their acknowledgement.
            if isinstance(content, Command) and not (self._recording or request.ibans):
                self._prefetch(content)

    async def _note_aside(self, request: Request) -> None:
        with suppress(*DATABASE_UNREACHABLE):  # Its author asked nothing, and is told of no outage.
            await self._services.store.requests.note_aside(request, self._services.timestamp)

    def _prefetch(self, command: Command) -> None:
        """Only what is sure to be a name: a sentence is nothing to send to the registry."""
        if not command.libre and isinstance(query := read_command(command), Query):
            self._services.pipeline.prefetch(query)

    async def find_form(self, request: Request) -> FormView | None:
        content = request.contenu
        click = content.click if isinstance(content, Submission) else content
        if not isinstance(click, Click):
            return None
        return await find_form(RequestContext(self._services, request), click)

    async def check_form(self, request: Request) -> FormErrors:
        if isinstance(request.contenu, Submission) and (form := await self.find_form(request)):
            return read_form(form, request.contenu.typed)[1]
        return {}

    async def home(self, place: Place, author: Author, search: str = "") -> HomeView:
        return await build_home(self._services, place, author, search)

    async def keep_sent(self, key: str, message: Message) -> None:
        services = self._services
        try:
            await services.store.sent_messages.add(make_id(key), message, services.timestamp)
        except DATABASE_UNREACHABLE:
            logger.warning("message not recorded: the database is away")

    async def find_sent(self, key: str) -> Message | None:
        return await self._services.store.sent_messages.find(make_id(key))

    async def keep_file(self, place: Place, author: Author, file: File, key: str) -> str:
        file_id, services = make_id(place.tenant, author.id, key), self._services
        await services.store.files.keep(file_id, place.tenant, author.id, file, services.timestamp)
        return file_id

    async def find_file(self, place: Place, author: Author, file_id: str) -> File | None:
        return await self._services.store.files.find(file_id, place.tenant, author.id)
