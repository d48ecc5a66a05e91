"""Answer a question from the team's supplier base, as it stands now."""

import asyncio
from dataclasses import replace

from bot.conversation.achat import BaseEntry
from bot.conversation.action_call import ActionCall
from bot.conversation.base_request import BaseRequest
from bot.conversation.request import Command, Reply
from bot.conversation.views import File, NoticeView, ReportView
from bot.core.context import RequestContext
from bot.core.reading.base import reads_as_name
from bot.core.record.audience import list_readable
from bot.core.record.team_record import word_decisions
from bot.exports.base_file import write_base
from bot.wording import base, problems


async def read_base(
    context: RequestContext, portefeuille_id: str | None = None, *, looked_up: bool = True
) -> list[BaseEntry]:
    """What this member may see here: of one list or, once that is replaced, of all.

    With `looked_up`, a team that has imported no list gets the suppliers that it has asked about.
    """
    place, reader, achats = context.place, context.request.auteur, context.store.achats
    places = await achats.list_places(place, reader.id)
    readable = await list_readable(context.surface, places.values(), reader)
    lists = [list_id for list_id in places if places[list_id] in readable]
    if portefeuille_id in lists:
        return await achats.read(place, reader.id, [portefeuille_id], lists_only=True)
    entries = await achats.read(place, reader.id, lists, looked_up=looked_up and not lists)
    readable = await list_readable(context.surface, (entry.place for entry in entries), reader)
    return [entry for entry in entries if entry.place in readable]


async def _answer(
    context: RequestContext, request: BaseRequest
) -> tuple[NoticeView | ReportView, File | None]:
    if await context.is_from_guest():
        return problems.MEMBERS_ONLY, None
    entries = await read_base(context, request.portefeuille)
    if not entries:
        return base.word_empty(context.place), None
    if unknown := request.list_unknown_words(entries):
        return base.word_unknown(unknown), None
    selected = request.select(entries)
    if not (request.export and selected):
        return base.word_selection(request, selected, entries), None
    selected, decisions = selected[: request.limit], await word_decisions(context)
    today = context.services.today
    file = await asyncio.to_thread(write_base, selected, decisions, request.export, today)
    return base.word_export(request, len(selected)), file


async def answer_base_request(context: RequestContext, request: BaseRequest) -> None:
    """A command first opens its conversation, whose audience says what may be shown."""
    content = context.request.contenu
    opens = isinstance(content, Command)
    if opens:
        await context.open_thread(base.SEARCHING)
    await context.release_thread()
    view, file = await _answer(context, request)
    if isinstance(content, Command | Reply) and reads_as_name(content.texte):
        view = replace(view, buttons=(*view.buttons, base.offer_entreprise(content.texte)))
    await (context.update_progress(view) if opens else context.post(view))
    if file:
        await context.upload(file, "export")


async def export_base(context: RequestContext, call: ActionCall) -> None:
    """The button under an import's result."""
    await answer_base_request(context, BaseRequest(export="xlsx", portefeuille=call.value))
