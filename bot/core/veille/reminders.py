"""Tell each reminder that is due."""

import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import partial

from bot.conversation.journal import EntryKind, JournalEntry
from bot.conversation.reminder import Reminder, ReminderKind
from bot.conversation.surface import PlaceLost, SendKey
from bot.conversation.views import View
from bot.core.context import Services, make_id
from bot.core.record.achat import load_achat
from bot.core.record.echeances import LEGAL_KINDS, find_shared_ending
from bot.core.veille.delivery import Delivery, make_subject, post_unasked
from bot.wording import reminders as wording
from pipeline.conseil.echeances import list_echeances
from pipeline.domain.dossier import Dossier

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class DueReminder:
    reminder: Reminder
    dossier: Dossier | None  # the latest that its audience has of the supplier
    dossier_id: str  # the id under which the message's buttons will find it


async def _word_deadline(services: Services, due: DueReminder) -> View | None:
    """None if the proceeding has ended, or if nobody follows this supplier any more."""
    reminder, dossier = due.reminder, due.dossier
    for echeance in list_echeances(dossier.faits, services.today) if dossier else ():
        is_this_one = LEGAL_KINDS.get(echeance.step) is reminder.genre
        if dossier and is_this_one and echeance.due_on == reminder.echeance:
            achat = await load_achat(services, reminder.lieu, reminder.auteur, reminder.siren)
            return wording.word_deadline(
                reminder, echeance, dossier, due.dossier_id, services.today, achat
            )
    return None


async def _word_date(services: Services, due: DueReminder) -> View | None:
    return wording.word_due(due.reminder, due.dossier, due.dossier_id)


# The kinds that get a message of their own. With no view, the reminder is dropped.
WORDINGS: dict[ReminderKind, Callable[[Services, DueReminder], Awaitable[View | None]]] = {
    ReminderKind.CREANCES: _word_deadline,
    ReminderKind.REVENDICATION: _word_deadline,
    ReminderKind.REVIEW: _word_date,
    ReminderKind.ASKED: _word_date,
}


async def list_reminders(services: Services, platform: str) -> list[Delivery]:
    due = await services.store.reminders.list_due(platform, WORDINGS, services.today)
    return [partial(_deliver, services, reminder) for reminder in due]


def _name_message(services: Services, reminder: Reminder) -> str:
    """The same until its next day comes, so that a later attempt finds an earlier one's post."""
    next_day = reminder.find_next_day(services.today)
    return make_id(reminder.id, reminder.reference, f"{reminder.echeance} {next_day}")


async def _deliver(services: Services, reminder: Reminder) -> None:
    repository, name = services.store.reminders, _name_message(services, reminder)
    still_due, retried = await repository.take([reminder])
    if not still_due:
        return
    known = await repository.list_known_dossiers(reminder)
    # One made while BODACC was down does not show that a proceeding has ended.
    dossier = next((d for d in (*(d for d in known if d.faits.history), *known)), None)
    view = await WORDINGS[reminder.genre](services, DueReminder(reminder, dossier, name))
    if view is None:
        await repository.cancel(reminder.id)
        return
    is_own_deadline = reminder.lieu.prive and reminder.genre in LEGAL_KINDS.values()
    ending = await find_shared_ending(services, reminder) if is_own_deadline else None
    if ending:  # It is told once more, so that nobody's deadline ends without their knowing.
        view = wording.word_ended_by_team(reminder, ending)
    key = SendKey(name, retried)
    try:
        message = await post_unasked(services, reminder.lieu, reminder.auteur, view, key)
    except PlaceLost:
        logger.warning("reminder not told: neither its place nor its author can be reached")
        await mark_told(services, [reminder], reached=False)
        return
    if dossier:
        await make_subject(services, message, reminder.auteur, name, dossier)
    await mark_told(services, [reminder], is_last=ending is not None)


async def mark_told(
    services: Services,
    reminders: Iterable[Reminder],
    *,
    reached: bool = True,
    is_last: bool = False,
) -> None:
    for reminder in reminders:
        entry = JournalEntry(
            id=f"{EntryKind.REMINDER}-{_name_message(services, reminder)}",
            genre=EntryKind.REMINDER,
            le=services.clock(),
            lieu=reminder.lieu,
            auteur=reminder.auteur,
            siren=reminder.siren,
            nom=reminder.nom,
            texte=wording.word_entry(reminder, wording.TOLD if reached else wording.NOT_TOLD),
            details=reminder.details,
            automatique=True,
        )
        await services.store.reminders.advance(
            reminder, reminder.echeance if is_last else services.today, entry
        )
