"""The journal, as one person may see it."""

import asyncio
from dataclasses import dataclass

from bot.conversation.journal import JournalEntry
from bot.conversation.surface import PlaceLost
from bot.core.context import RequestContext
from bot.core.record.audience import list_readable
from bot.exports.journal import write_workbook
from bot.store.journal import Selection
from bot.wording import journal as wording
from bot.wording import problems
from pipeline.domain.identification import InvalidQuery
from pipeline.identification.etranger import find_key
from pipeline.identification.query import parse_query
from pipeline.text.folding import fold

MAX_SENT = 50_000  # entries in a file sent to a chat; the terminal's has no limit


@dataclass(frozen=True)
class Extract:
    entries: list[JournalEntry]  # the latest first
    is_complete: bool = True


async def read_journal(context: RequestContext, typed: str, limit: int | None = None) -> Extract:
    """`typed` is a supplier's number, the beginning of words of its name, or empty for all."""
    place, reader, repository = context.place, context.request.auteur, context.store.journal
    # Whoever has the terminal runs the service: they see each team's entries, but no private one.
    selection = Selection(place.tenant, reader.id, every_team=place.plateforme == "terminal")
    if typed:
        keys = _find_fournisseurs(typed, await repository.list_fournisseurs(selection))
        for key in [key for key in keys if ":" in key]:
            keys.update(await context.memory.list_linked(key))
        selection = selection.about(keys)
    entries: list[JournalEntry] = []
    async for page in repository.read(selection):
        readable = await list_readable(context.surface, (entry.lieu for entry in page), reader)
        entries += (entry for entry in page if entry.lieu in readable)
        if limit and len(entries) > limit:
            return Extract(entries[:limit], is_complete=False)
    return Extract(entries)


def _find_fournisseurs(typed: str, known: list[tuple[str | None, str]]) -> set[str]:
    """Their keys or, for those that have none, their names."""
    try:
        query = parse_query(typed)
        number = query.siren or (None if query.name else find_key(query))
    except InvalidQuery:
        number = None
    if number:
        return {number}
    words = fold(typed)
    exact = {key or name for key, name in known if typed == key or fold(name) == words}
    return exact or {
        key or name for key, name in known if words and f" {words}" in f" {fold(name)}"
    }


async def is_in_journal(context: RequestContext, typed: str) -> bool:
    """Whether a supplier's name begins so: « journal de Lyon » is not about « Forges de Lyon »."""
    if await context.is_from_guest():
        return False
    entries = (await read_journal(context, typed, limit=MAX_SENT)).entries
    return any(fold(entry.nom).startswith(fold(typed)) for entry in entries)


async def show_journal(context: RequestContext, typed: str) -> None:
    """In a direct message, as it holds the reader's private entries."""
    await context.release_thread()
    surface, place, reader = context.surface, context.place, context.request.auteur
    if await context.is_from_guest():
        await context.tell_author(problems.MEMBERS_ONLY)
        return
    extract = await read_journal(context, typed, MAX_SENT)
    view = wording.word_journal(
        extract.entries, typed, place.plateforme, is_complete=extract.is_complete
    )
    try:
        direct = await surface.locate_direct(place, reader)
        message = await surface.post(direct, view, await context.send_key("journal"))
        if len(extract.entries) > wording.MAX_SHOWN:
            file = await asyncio.to_thread(write_workbook, extract.entries, context.services.today)
            await surface.upload(message.lieu, reader, file, await context.send_key("fichier"))
    except PlaceLost:
        await context.tell_author(wording.NO_DIRECT_MESSAGE)
        return
    if direct.canal != place.canal:
        await context.tell_author(wording.SENT_DIRECTLY)
