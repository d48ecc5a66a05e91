"""The model letters of a procédure collective."""

from bot.conversation.action_call import ActionCall
from bot.conversation.journal import EntryKind
from bot.conversation.views import PiecesView, View
from bot.core.context import RequestContext
from bot.core.record.echeances import load_unsigned_done
from bot.core.record.subject import load_subject
from bot.wording.letters import word_letter, word_letters


async def offer_letters(context: RequestContext, call: ActionCall) -> View:
    dossier = (await load_subject(context, call.value)).dossier
    done = await load_unsigned_done(context, dossier)
    return word_letters(dossier, call.value, context.services.today, done)


async def build_letter(context: RequestContext, call: ActionCall) -> View:
    dossier = (await load_subject(context, call.value)).dossier
    done = await load_unsigned_done(context, dossier)
    view = word_letter(call.action, dossier, context.services.today, done)
    if isinstance(view, PiecesView):
        text = f"{call.action.label} : modèle remis."
        await context.record(EntryKind.LETTER, dossier, text, name=call.action)
    return view
