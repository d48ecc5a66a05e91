"""Tell a list's own place, once, that the registry is read only weekly for it.

It is done by the daily check, as a list can enter the rotation with nothing said there: when it
replaces a shorter one, or when a colleague watches another.
"""

from contextlib import suppress
from functools import partial

from bot.conversation.journal import EntryKind, JournalEntry
from bot.conversation.surface import PlaceLost, SendKey
from bot.core.context import Services, make_id
from bot.core.veille.delivery import Delivery, post_unasked
from bot.store.rotation import WatchedList
from bot.wording.veille import word_in_rotation, word_rotation_entry


def _name_entry(watched: WatchedList) -> str:
    return make_id("rotation", watched.id)


async def record_rotation(services: Services, watched: WatchedList) -> None:
    """The entry is also what shows that its place has been told."""
    entry = JournalEntry(
        id=_name_entry(watched),
        genre=EntryKind.VEILLE_CHECK,
        le=services.clock(),
        lieu=watched.place,
        auteur=watched.author,
        texte=word_rotation_entry(watched.name),
        automatique=True,
    )
    await services.store.journal.add(entry)


async def list_rotation_notices(services: Services, platform: str) -> list[Delivery]:
    return [
        partial(_deliver, services, watched)
        for watched in await services.store.veilles.describe_rotating_lists(platform)
        if await services.store.journal.find(_name_entry(watched)) is None
    ]


async def _deliver(services: Services, watched: WatchedList) -> None:
    key = SendKey(_name_entry(watched), retried=True)  # Attempts are not counted.
    with suppress(PlaceLost):
        view = word_in_rotation(watched.name)
        await post_unasked(services, watched.place, watched.author, view, key)
    await record_rotation(services, watched)
