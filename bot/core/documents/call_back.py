"""A new IBAN: one person calls the supplier back, then another confirms."""

from contextlib import suppress

from bot.conversation.action_call import ActionCall
from bot.conversation.form import FormView
from bot.conversation.ibans import SeenIban
from bot.conversation.journal import EntryKind, JournalEntry
from bot.conversation.place import Author
from bot.conversation.request import Action
from bot.conversation.surface import PlaceLost
from bot.conversation.views import View
from bot.core.context import RequestContext
from bot.core.record.subject import Expired, Refused
from bot.wording import ibans


async def record_call_back(context: RequestContext, call: ActionCall) -> View:
    """Whether the supplier confirmed the account on that call, or denied it."""
    seen, denied = await _find(context, call), call.action is Action.IBAN_DENIED
    entry = await _build_entry(context, seen, call.action)
    seen = await context.store.ibans.record_call_back(seen.id, entry, denied=denied)
    return ibans.word_step(seen, context.place)


async def confirm(context: RequestContext, call: ActionCall) -> View:
    seen = await _find(context, call)
    caller = seen.call_back.by if seen.call_back else None
    entry = await _build_entry(context, seen, call.action, caller)
    seen = await context.store.ibans.confirm(seen.id, entry)
    if seen.awaits_second_person:
        raise Refused(ibans.SECOND_PERSON_NEEDED)
    view = ibans.word_step(seen, context.place)
    if caller and seen.confirmation and seen.place.canal != context.place.canal:
        with suppress(PlaceLost):  # It is recorded all the same, and shows in the dossier.
            await context.send_to(caller, view, "appelant")
    return view


async def build_colleague_form(context: RequestContext, call: ActionCall) -> FormView:
    seen = await _find(context, call)
    if not seen.awaits_second_person:
        raise Refused(ibans.word_step(seen, context.place))
    return ibans.word_colleague_form(seen)


async def ask_colleague(context: RequestContext, call: ActionCall) -> View:
    """Nobody else can see the button of a private conversation."""
    seen, picked = await _find(context, call), call.values.person(ibans.COLLEAGUE)
    colleague = picked and await context.surface.find_person(context.place, picked)
    if colleague is None:
        raise Refused(ibans.NO_COLLEAGUE)
    if seen.call_back and colleague.id == seen.call_back.by.id:
        raise Refused(ibans.SECOND_PERSON_NEEDED)
    try:
        await context.send_to(colleague, ibans.word_confirmation_request(seen), "collegue")
    except PlaceLost:
        raise Refused(ibans.NO_COLLEAGUE) from None
    await context.store.journal.add(await _build_entry(context, seen, call.action, colleague))
    return ibans.word_colleague_asked(colleague)


async def _find(context: RequestContext, call: ActionCall) -> SeenIban:
    if (seen := await context.store.ibans.find(call.value, context.place.tenant)) is None:
        raise Expired
    return seen


async def _build_entry(
    context: RequestContext, seen: SeenIban, step: Action, other: Author | None = None
) -> JournalEntry:
    """It has the audience of the IBAN, wherever the button was clicked."""
    entry = await context.build_entry(
        EntryKind.IBAN,
        f"iban-{context.request.id}",
        (seen.siren, seen.nom),
        ibans.word_step_entry(seen, step),
        details={"iban_fin": seen.hashed.iban.fin, "etape": step.value},
        destinataire=other,
    )
    return entry.model_copy(update={"lieu": seen.place})
