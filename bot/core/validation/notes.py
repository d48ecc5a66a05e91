"""Keep a note on a supplier."""

from bot.conversation.action_call import ActionCall
from bot.conversation.form import FormView
from bot.conversation.journal import EntryKind
from bot.conversation.views import View
from bot.core.context import RequestContext
from bot.core.record.subject import find_identified
from bot.wording.notes import TEXT, word_note_form, word_note_kept


async def build_form(context: RequestContext, call: ActionCall) -> FormView:
    dossier = await find_identified(context, call.value)
    return word_note_form(dossier.name)


async def add(context: RequestContext, call: ActionCall) -> View:
    dossier = await find_identified(context, call.value)
    text = call.values.text(TEXT)
    await context.record(EntryKind.NOTE, dossier, commentaire=text)
    return word_note_kept(dossier.name, text, context.place)
