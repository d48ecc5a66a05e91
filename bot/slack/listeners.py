"""Bolt's listeners: record a request, then acknowledge it. Calls to Slack come afterwards."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

from slack_bolt import BoltResponse
from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.web.async_client import AsyncWebClient

from bot.conversation.form import FormView
from bot.conversation.home import OPEN, SEARCH
from bot.conversation.place import Author
from bot.conversation.request import Request
from bot.conversation.surface import Inbox, SendKey
from bot.conversation.views import HomeView
from bot.slack.api import sdk_logger
from bot.slack.blocks.home import CLEAR
from bot.slack.payloads import (
    Payload,
    read_author,
    read_click,
    read_message,
    read_slash_command,
    read_submission,
)
from bot.slack.surface import SlackSurface
from bot.transport.listener_tasks import ListenerTasks
from bot.wording.home import TITLE
from bot.wording.problems import FORM_NOT_OPENED, HOME_UNAVAILABLE, TRY_AGAIN

STOP_TIMEOUT = 3
ANY = re.compile("")
DOSSIER_REQUESTED = "⏳ Dossier demandé : la réponse arrive dans l'onglet Messages."


class Listeners:
    def __init__(self, surface: SlackSurface, inbox: Inbox) -> None:
        self._surface = surface
        self._installation = surface.installation
        self._tasks = ListenerTasks("Slack", inbox)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def build_bolt(self, client: AsyncWebClient, signing_secret: str | None) -> AsyncApp:
        installation = self._installation
        authorization = AuthorizeResult(
            enterprise_id=installation.organisation,
            team_id=installation.workspace,
            bot_user_id=installation.bot,
            bot_token=client.token,
        )

        # Without it, Bolt calls auth.test within the first request's three seconds.
        async def authorize() -> AuthorizeResult:
            return authorization

        bolt = AsyncApp(
            name="fournisseur",
            logger=sdk_logger,
            client=client,
            signing_secret=signing_secret or "",
            request_verification_enabled=bool(signing_secret),
            before_authorize=self._drop_other_workspaces,
            authorize=authorize,
            # Otherwise Bolt acknowledges an event before its listener has recorded it.
            process_before_response=True,
            attaching_conversation_kwargs_enabled=False,
        )
        bolt.command(ANY)(self._on_command)
        bolt.event("message")(self._on_message)
        bolt.event("app_home_opened")(self._on_home)
        bolt.action(ANY)(self._on_click)
        bolt.view(ANY)(self._on_submission)
        # Slack counts an event with no listener as a failure, and in the end stops sending any.
        bolt.event(ANY)(self._ignore)
        return bolt

    async def stop(self) -> None:
        if await self._tasks.stop(STOP_TIMEOUT):
            await asyncio.sleep(0.05)  # for the last acknowledgements to leave

    async def close(self) -> None:
        await self._tasks.close()

    async def _drop_other_workspaces(
        self, body: Payload, context: AsyncBoltContext, next_: Callable[[], Awaitable[None]]
    ) -> BoltResponse | None:
        """The signing secret is the app's, so another workspace's payloads are signed too."""
        installation = self._installation
        if body.get("type") == "url_verification" or (
            installation.tenant in (context.enterprise_id, context.team_id)
            or installation.workspace == context.team_id
        ):
            await next_()
            return None
        return BoltResponse(status=200)

    async def _ignore(self) -> None:
        return None

    async def _on_command(self, body: Payload, ack: AsyncAck) -> None:
        recorded = await self._tasks.submit(read_slash_command(body, self._installation))
        await ack("" if recorded else TRY_AGAIN.text)

    async def _on_message(self, body: Payload) -> BoltResponse | None:
        for request in read_message(body, self._installation):
            if not await self._tasks.submit(request):
                return BoltResponse(status=503)
        return None

    async def _on_home(self, event: Payload) -> None:
        if event.get("tab") == "home":
            self._tasks.start(self._publish(Author(id=event["user"])))

    async def _on_click(self, body: Payload, ack: AsyncAck) -> None:
        await ack()  # leaves when this listener returns
        if self._installation.is_outsider(body["user"].get("team_id")):
            return
        action = body["actions"][0]
        if action["action_id"] in (SEARCH, CLEAR):
            self._tasks.start(self._publish(read_author(body), (action.get("value") or "").strip()))
        elif request := read_click(body, self._installation):
            if form := await self._tasks.find_form(request):
                self._tasks.start(self._open_form(request, form, body["trigger_id"]))
            elif not await self._tasks.submit(request):
                # Slack shows nothing of a click's acknowledgement.
                self._tasks.start(
                    self._surface.tell_author(request, TRY_AGAIN, SendKey(f"{request.id}:refus"))
                )
            elif action["action_id"] == OPEN:
                self._tasks.start(self._publish(request.auteur, note=DOSSIER_REQUESTED))

    async def _open_form(self, request: Request, form: FormView, trigger_id: str) -> None:
        """Not in a job: a click's trigger lasts three seconds."""
        if not await self._surface.open_modal(request, form, trigger_id):
            key = SendKey(f"{request.id}:refus")
            await self._surface.tell_author(request, FORM_NOT_OPENED, key)

    async def _on_submission(self, body: Payload, ack: AsyncAck) -> None:
        """Errors keep the modal open, with all that was typed."""
        request = read_submission(body)
        errors = await self._tasks.check_form(request)
        if not errors and not await self._tasks.submit(request):
            errors = {next(iter(body["view"]["state"]["values"])): TRY_AGAIN.text}
        await (ack(response_action="errors", errors=dict(errors)) if errors else ack())

    async def _publish(self, reader: Author, search: str = "", note: str = "") -> None:
        place = self._installation.locate(reader.id)
        # In turn, so that the latest search is the one left on screen.
        async with self._locks.setdefault(reader.id, asyncio.Lock()):
            home = await self._tasks.build_home(place, reader, search)
            await self._surface.publish(
                reader, home or HomeView(TITLE, HOME_UNAVAILABLE.text), note
            )
