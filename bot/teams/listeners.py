"""`POST /api/messages`: check, record, answer. Only a refusal is posted before the answer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any
from weakref import WeakValueDictionary

from aiohttp import web
from microsoft_teams.api.activities import (
    ActivityTypeAdapter,
    AdaptiveCardInvokeActivity,
    ConversationUpdateActivity,
    FileConsentInvokeActivity,
    MessageActivity,
)
from microsoft_teams.api.models import ActivityBase
from pydantic import ValidationError

from bot.conversation.home import SEARCH
from bot.conversation.place import Author, Message
from bot.conversation.request import Reply, Request
from bot.conversation.surface import Inbox, PlaceLost, SendKey, SurfaceUnavailable
from bot.teams import files, payloads, wording
from bot.teams.addresses import is_among
from bot.teams.api import Api
from bot.teams.authentication import Authenticator
from bot.teams.cards.home import REFRESH, SEARCH_FIELD
from bot.teams.installations import Installations
from bot.teams.places import is_direct
from bot.teams.surface import TeamsSurface, make_key
from bot.transport.delivery import Rejected
from bot.transport.listener_tasks import ListenerTasks
from bot.wording import problems

logger = logging.getLogger(__name__)

STOP_TIMEOUT = 5


def answer_click(text: str) -> web.Response:
    content_type = "application/vnd.microsoft.activity.message"
    return web.json_response({"statusCode": 200, "type": content_type, "value": text})


def drop_unused_fields(payload: dict[str, Any]) -> dict[str, Any]:
    """The SDK's models refuse a whole activity over fields that the bot can do without."""
    payload.pop("textFormat", None)
    for account in (payload.get("from"), payload.get("recipient")):
        if isinstance(account, dict):
            account.pop("type", None)
    with suppress(LookupError, TypeError, AttributeError):
        action = payload["value"]["action"]
        action["data"] = action.get("data") or {}
    return payload


def answer_unread(payload: dict[str, Any], error: ValidationError) -> web.Response:
    """Logs the fields at fault, and not their values."""
    fields = [".".join(map(str, detail["loc"])) for detail in error.errors()[:5]]
    level = logging.WARNING if payload.get("type") in ("message", "invoke") else logging.DEBUG
    logger.log(level, "Teams activity not understood", extra={"cause": ", ".join(fields)})
    if payload.get("name") == "adaptiveCard/action":
        return answer_click(wording.UNREADABLE_CLICK)
    return web.Response()


def locate_card(activity: ActivityBase) -> Message:
    return Message(lieu=payloads.read_place(activity), id=activity.reply_to_id or "")


class Listeners:
    def __init__(
        self,
        tenant: str,
        authenticator: Authenticator,
        api: Api,
        surface: TeamsSurface,
        inbox: Inbox,
    ) -> None:
        self._tenant = tenant
        self._authenticator = authenticator
        self._api = api
        self._surface = surface
        self._installations = Installations()
        self._tasks = ListenerTasks("Teams", inbox)
        self._locks: WeakValueDictionary[Message, asyncio.Lock] = WeakValueDictionary()

    async def serve(self, http_request: web.Request) -> web.Response:
        """Teams may stop delivering after a run of 5xx: what we cannot use gets a 200."""
        try:
            payload = await http_request.json()
            address = str(payload.get("serviceUrl") or "")
        except (ValueError, LookupError, AttributeError, RecursionError):
            return web.Response(status=HTTPStatus.BAD_REQUEST)
        status = await self._authenticator.check(
            http_request.headers.get("Authorization", ""), address
        )
        if status is not HTTPStatus.OK:
            return web.Response(status=status)
        try:
            activity = ActivityTypeAdapter.validate_python(drop_unused_fields(payload))
        except ValidationError as error:
            return answer_unread(payload, error)
        if cause := self._find_refusal_cause(activity, payload.get("channelId")):
            logger.warning("Teams activity refused", extra={"cause": cause})
            return web.Response(status=HTTPStatus.FORBIDDEN)
        if not self._tasks.accepting:
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE)
        return await self._route(activity)

    async def stop(self) -> None:
        await self._tasks.stop(STOP_TIMEOUT)

    async def close(self) -> None:
        await self._tasks.close()

    def _find_refusal_cause(self, activity: ActivityBase, origin: object) -> str | None:
        """A good token proves that Microsoft relays the activity, not whose it is."""
        if origin != "msteams":  # The bot's web chat lets its caller name any tenant.
            return "not from Teams"
        if payloads.read_tenants(activity) != {self._tenant}:
            return "another tenant"
        if not is_among(activity.service_url or "", self._api.addresses.services):
            return "not an address of Teams"
        return None

    async def _route(self, activity: ActivityBase) -> web.Response:
        self._api.note_address(payloads.read_place(activity))
        if isinstance(activity, ConversationUpdateActivity):
            self._surface.forget_members()
        tenant = (activity.from_.tenant_id or self._tenant).lower()
        if activity.from_.id.startswith("28:") or tenant != self._tenant:
            # Another bot, or an outsider in a shared channel.
            if isinstance(activity, AdaptiveCardInvokeActivity):
                return answer_click(problems.MEMBERS_ONLY.text)
            return web.Response()
        match activity:
            case MessageActivity():
                return await self._submit_all(payloads.read_message(activity))
            case AdaptiveCardInvokeActivity():
                return answer_click(await self._on_click(activity))
            case FileConsentInvokeActivity():
                self._on_consent(activity)
                return web.Response()
        return await self._submit_all(self._installations.read(activity))

    async def _submit_all(self, requests: list[Request]) -> web.Response:
        """Teams sends again what gets a 503: that is neither recorded nor refused to its author."""
        for request in requests:
            if not await self._tasks.submit(request):
                if await self._ask_to_try_again(request):
                    break
                return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE)
        return web.Response()

    async def _ask_to_try_again(self, request: Request) -> bool:
        if isinstance(request.contenu, Reply) and not request.contenu.interpelle:
            return False  # The thread may not be ours to post in.
        with suppress(TimeoutError, SurfaceUnavailable, PlaceLost, Rejected):
            async with asyncio.timeout(self._api.budget.refusal):
                key = SendKey(f"{request.id}:refus")
                await self._surface.tell_author(request, problems.TRY_AGAIN, key)
                return True
        return False

    async def _on_click(self, activity: AdaptiveCardInvokeActivity) -> str:
        action, card = activity.value.action, locate_card(activity)
        if action.verb in (SEARCH, REFRESH) and is_direct(card.lieu):
            search = payloads.read_field(action.data, SEARCH_FIELD) if action.verb == SEARCH else ""
            reader = payloads.read_author(activity)
            self._tasks.start(self._run_locked(card, lambda: self._search(card, reader, search)))
            return wording.RECEIVED
        if (request := payloads.read_click(activity)) is None:
            return wording.UNKNOWN_BUTTON
        errors = await self._tasks.check_form(request)
        if errors and (form := await self._tasks.find_form(request)):
            return " ".join(form.list_errors(errors))  # The card keeps what was typed.
        return wording.RECEIVED if await self._tasks.submit(request) else problems.TRY_AGAIN.text

    async def _search(self, card: Message, reader: Author, search: str) -> None:
        if home := await self._tasks.build_home(card.lieu, reader, search):
            await self._surface.replace(card, home)
        else:
            await self._surface.post(card.lieu, problems.HOME_UNAVAILABLE, make_key())

    def _on_consent(self, activity: FileConsentInvokeActivity) -> None:
        consent, card = activity.value, locate_card(activity)
        if is_direct(card.lieu) and isinstance(consent.context, dict):
            file_id = payloads.read_field(consent.context, files.FILE_ID_KEY)
            destination = consent.upload_info if consent.action == "accept" else None
            author = payloads.read_author(activity)
            self._tasks.start(
                self._run_locked(
                    card, lambda: self._surface.deliver_file(card, author, file_id, destination)
                )
            )

    async def _run_locked(self, card: Message, operation: Callable[[], Awaitable[None]]) -> None:
        """So that a card shows its latest search, and a second click sees what the first did."""
        async with self._locks.setdefault(card, asyncio.Lock()):
            await operation()
