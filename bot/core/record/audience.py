"""The places whose records a person may be shown."""

import asyncio
from collections.abc import Iterable

from bot.conversation.place import Author, Place
from bot.conversation.surface import Surface


async def list_readable(surface: Surface, places: Iterable[Place], reader: Author) -> set[Place]:
    """A channel may have turned private, or belong to a team that the reader is not in."""
    places = set(places)
    channels = {place.canal: place for place in places if not place.prive}
    allowed = await asyncio.gather(
        *(surface.can_read(place, reader) for place in channels.values())
    )
    closed = {
        channel for channel, is_allowed in zip(channels, allowed, strict=True) if not is_allowed
    }
    # The store gives a reader no private place but their own.
    return {place for place in places if place.prive or place.canal not in closed}
