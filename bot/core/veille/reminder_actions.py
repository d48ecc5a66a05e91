"""Ask for a reminder, and end one: « C'est fait », or « Annuler le rappel »."""

from bot.conversation.action_call import ActionCall
from bot.conversation.journal import EntryKind, JournalEntry
from bot.conversation.reminder import Reminder, ReminderKind
from bot.conversation.request import Reply
from bot.conversation.views import View
from bot.core.context import RequestContext
from bot.core.record.echeances import name_ending
from bot.core.record.subject import load_subject
from bot.wording import problems
from bot.wording import reminders as wording
from pipeline.text.future_date import read_future_date


async def ask_reminder(context: RequestContext, call: ActionCall) -> View:
    """The date is in the buyer's message, or in the button that they chose."""
    dossier = (await load_subject(context, call.value)).dossier
    content = context.request.contenu
    typed = content.texte if isinstance(content, Reply) else ""
    due_on = read_future_date(" ".join(call.names) or typed, context.services.today)
    if due_on is None:
        return wording.word_when(call.value)
    reminder = Reminder(
        genre=ReminderKind.ASKED,
        lieu=context.place,
        auteur=await context.name_author(),
        siren=dossier.key or "",
        nom=dossier.name,
        echeance=due_on,
        objet=context.request.id,
        texte=typed,
    )
    # On a retry past midnight, « demain » is still the day that was first confirmed.
    reminder = await context.store.reminders.find(context.place.tenant, reminder.id) or reminder
    await context.store.reminders.schedule(reminder, context.services.timestamp)
    text = wording.word_entry(reminder, wording.SCHEDULED)
    await context.record(EntryKind.REMINDER, dossier, text, details=reminder.details)
    return wording.word_scheduled(reminder)


async def end_reminder(context: RequestContext, call: ActionCall) -> View:
    """A guest, who may be the supplier, ends only a reminder of their own."""
    place, author = context.place, await context.name_author()
    reminder = await context.store.reminders.find(place.tenant, call.value)
    if reminder is None:
        return wording.UNKNOWN
    is_own = reminder.auteur.id == author.id and (
        reminder.lieu.prive or reminder.genre is ReminderKind.ASKED
    )
    if not is_own and await context.is_from_guest():
        return problems.MEMBERS_ONLY
    outcome = wording.CANCELLED if reminder.genre is ReminderKind.ASKED else wording.DONE
    entry = JournalEntry(
        id=name_ending(reminder),
        genre=EntryKind.REMINDER,
        le=context.services.clock(),
        lieu=reminder.lieu,
        auteur=author,
        siren=reminder.siren,
        nom=reminder.nom,
        texte=wording.word_entry(reminder, outcome),
        details=reminder.details,
    )
    await context.store.reminders.advance(reminder, reminder.echeance, entry)
    return wording.word_ended(reminder, author)
