"""What is sent to Teams for one message."""

import hashlib
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from microsoft_teams.api.activities import MessageActivityInput
from microsoft_teams.api.models import Attachment

from bot.conversation.surface import SendKey
from bot.conversation.views import HomeView, View
from bot.teams import wording
from bot.teams.cards.elements import Element
from bot.teams.cards.fit import CARD_TYPE, MAX_SIZE, REDUCED_SIZE, Drawing
from bot.teams.cards.messages import draw
from bot.transport.delivery import Rejected

T = TypeVar("T")

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Placeholder:
    """Posted before `view`, with its notification. It stays true if it is never replaced."""

    view: View | HomeView


Postable = View | HomeView | Attachment | Placeholder


def name_tag(key: SendKey) -> str:
    return f"envoi-{hashlib.sha256(key.key.encode()).hexdigest()[:32]}"


def draw_tag(key: SendKey) -> list[Element]:
    """Unseen. Graph gives a message's card back, and none of the activity's own fields."""
    return [{"type": "Container", "items": [], "id": name_tag(key), "isVisible": False}]


def build_message(
    content: Postable, room: int = MAX_SIZE, footer: Sequence[Element] = ()
) -> MessageActivityInput:
    """One attachment and no text: Teams would split the two, and then refuse to update them."""
    if isinstance(content, Attachment):
        return MessageActivityInput(attachments=[content])
    if isinstance(content, Placeholder):
        drawing = Drawing(draw(content.view).summary, draw(wording.PLACEHOLDER).card)
    else:
        drawing = draw(content, room)
    card = drawing.card | {"body": [*drawing.card["body"], *footer]}
    attachment = Attachment(content_type=CARD_TYPE, content=card)
    return MessageActivityInput.model_validate(
        {"attachments": [attachment], "summary": drawing.summary}
    )


async def send_with_fallback(
    send: Callable[[MessageActivityInput], Awaitable[T]],
    content: Postable,
    footer: Sequence[Element],
) -> T:
    try:
        return await send(build_message(content, MAX_SIZE, footer))
    except Rejected as rejected:
        if rejected.status != 413:
            raise
        logger.warning("Teams refused a card's size: sending a shorter one")
        return await send(build_message(content, REDUCED_SIZE, footer))
