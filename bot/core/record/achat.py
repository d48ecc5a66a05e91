"""What the team's lists say of a supplier."""

from collections.abc import Iterable
from functools import reduce

from bot.conversation.achat import Achat
from bot.conversation.place import Author, Place
from bot.core.context import Services
from bot.core.record.audience import list_readable


async def load_achat(services: Services, place: Place, reader: Author, key: str) -> Achat | None:
    return (await load_achats(services, place, reader, [key])).get(key)


async def load_achats(
    services: Services, place: Place, reader: Author, keys: Iterable[str]
) -> dict[str, Achat]:
    """From the lists that this reader may see there. A guest sees none."""
    surface = services.surfaces[place.plateforme]
    found = {key: await services.store.achats.find(place, reader.id, key) for key in keys}
    places = {where for lists in found.values() for where, _ in lists}
    if not places or await surface.is_guest(place, reader):
        return {}
    elsewhere = {where for where in places if where.canal != place.canal}
    closed = elsewhere - await list_readable(surface, elsewhere, reader)
    return {
        key: reduce(Achat.complete, achats)
        for key, lists in found.items()
        if (achats := [achat for where, achat in lists if where not in closed])
    }
