"""The deadlines of a procédure collective as reminders, and those that are marked as done."""

from bot.conversation.journal import EntryKind, JournalEntry
from bot.conversation.place import Author, Place
from bot.conversation.reminder import Reminder, ReminderKind
from bot.core.context import RequestContext, Services
from bot.core.record.audience import list_readable
from pipeline.conseil.echeances import Done, DoneSteps, Echeance, LegalStep, list_echeances
from pipeline.domain.clock import PARIS
from pipeline.domain.dossier import Dossier

LEGAL_KINDS = {
    LegalStep.DECLARE: ReminderKind.CREANCES,
    LegalStep.RECLAIM: ReminderKind.REVENDICATION,
}


def _to_reminder(
    echeance: Echeance, place: Place, author: Author, dossier: Dossier
) -> Reminder | None:
    if echeance.step not in LEGAL_KINDS or echeance.due_on is None:
        return None
    return Reminder(
        genre=LEGAL_KINDS[echeance.step],
        lieu=place.in_thread(""),
        auteur=author,
        siren=dossier.key or "",
        nom=dossier.name,
        echeance=echeance.due_on,
    )


def list_deadlines(
    services: Services, place: Place, author: Author, dossier: Dossier
) -> list[Reminder]:
    """Those that are still to come."""
    coming = (e for e in list_echeances(dossier.faits, services.today) if not e.passed)
    return [reminder for e in coming if (reminder := _to_reminder(e, place, author, dossier))]


def name_ending(reminder: Reminder) -> str:
    """The id of the journal's entry for its « C'est fait »."""
    return f"{EntryKind.REMINDER}-{reminder.id}-{reminder.echeance}"


async def find_shared_ending(services: Services, reminder: Reminder) -> JournalEntry | None:
    """The team's « C'est fait » for that deadline, if the reminder's author may read it."""
    place = reminder.lieu
    shared = reminder.model_copy(update={"lieu": place.model_copy(update={"prive": False})})
    if (ending := await services.store.journal.find(name_ending(shared))) is None:
        return None
    surface = services.surfaces[place.plateforme]
    if await surface.is_guest(place, reminder.auteur):
        return None
    return ending if await list_readable(surface, [ending.lieu], reminder.auteur) else None


async def load_done(
    services: Services, place: Place, reader: Author, dossier: Dossier
) -> DoneSteps:
    """Each « C'est fait »: the reader's own in private, or else the team's."""
    done = {}
    for echeance in list_echeances(dossier.faits, services.today):
        if reminder := _to_reminder(echeance, place, reader, dossier):
            own = await services.store.journal.find(name_ending(reminder)) if place.prive else None
            if ending := own or await find_shared_ending(services, reminder):
                done[echeance.step] = Done(
                    on=ending.le.astimezone(PARIS).date(), by=ending.auteur.nom
                )
    return done


async def load_unsigned_done(context: RequestContext, dossier: Dossier) -> DoneSteps:
    """For a text that is kept or leaves the chat, where erasing a user would not reach a name."""
    done = await load_done(context.services, context.place, context.request.auteur, dossier)
    return {step: Done(on=done[step].on) for step in done}
