"""Messages that nobody has just asked for: alerts, digests and reminders."""

import logging
from collections.abc import Awaitable, Callable, Iterable

from bot.conversation.place import Author, Message, Place
from bot.conversation.request import Command, Request
from bot.conversation.surface import SendKey, SurfaceUnavailable
from bot.conversation.veille import Alert
from bot.conversation.views import View
from bot.core.context import Services
from pipeline.domain.dossier import Dossier

logger = logging.getLogger(__name__)

MAX_FAILURES_IN_A_ROW = 3  # past this, the platform itself is down

# Sends one message, then stores that it is told. If it raises, it is still due.
Delivery = Callable[[], Awaitable[None]]


async def deliver_all(deliveries: Iterable[Delivery]) -> bool:
    """What cannot be told now stays for the next check, and holds up no other place."""
    complete, failures = True, 0
    for deliver in deliveries:
        try:
            await deliver()
            failures = 0
        except SurfaceUnavailable:
            logger.warning("alert postponed: the platform did not take it")
            complete, failures = False, failures + 1
            if failures == MAX_FAILURES_IN_A_ROW:
                break
    return complete


async def post_unasked(
    services: Services, place: Place, author: Author, view: View, key: SendKey
) -> Message:
    """As for a command, a channel that is now shared or closed gives way to a direct message."""
    request = Request(
        id=key.key,
        lieu=place.in_thread(""),
        auteur=author,
        contenu=Command(texte=""),
        spontanee=True,
    )
    await services.wait_until_owner()
    return await services.surfaces[place.plateforme].open(request, view, key)


async def make_subject(
    services: Services, message: Message, author: Author, dossier_id: str, dossier: Dossier
) -> None:
    """Let the message's buttons work, and its thread take questions."""
    await services.store.dossiers.add(dossier_id, dossier, message.lieu, author, message)
    await services.store.threads.switch(message.lieu, dossier_id, services.timestamp)


async def stop_unreachable(services: Services, alerts: Iterable[Alert]) -> None:
    for alert in alerts:
        logger.warning("watch stopped: neither its place nor its author can be reached")
        await services.store.veilles.stop(alert.lieu.tenant, alert.veille, services.clock())
