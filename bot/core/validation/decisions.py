"""Approve a supplier, approve it with conditions, or refuse it."""

from contextlib import suppress

from bot.conversation.action_call import ActionCall
from bot.conversation.form import FormView
from bot.conversation.journal import EntryKind, JournalEntry
from bot.conversation.surface import PlaceLost
from bot.conversation.validation import Decision, Validation
from bot.conversation.views import View
from bot.core.context import RequestContext
from bot.core.record.subject import Expired, Refused
from bot.wording import validation as wording
from bot.wording import validation_forms as forms


def may_approve(context: RequestContext, *ids: str) -> bool:
    """`ids` all name one person."""
    approvers = context.services.approvers
    return not approvers or any(person_id.lower() in approvers for person_id in ids)


def describe_validation(validation: Validation, kind: EntryKind, text: str) -> JournalEntry:
    """An entry by whoever asked, so that it has the audience of their request."""
    state = validation.state
    return JournalEntry(
        id=f"{kind}-{validation.id}",
        genre=kind,
        le=validation.asked_at,
        lieu=validation.lieu,
        auteur=validation.auteur,
        destinataire=validation.approver,
        siren=validation.siren,
        nom=validation.nom,
        texte=f"{text} Sur le {wording.word_state(state)}.",
        niveau=state.niveau,
        details={
            "validation": validation.id,
            "dossier": validation.dossier,
            "version_regles": state.version_regles,
            "montant": validation.montant,
        },
    )


def _check_open(context: RequestContext, validation: Validation | None) -> Validation:
    """It waits for the author of this request, or an earlier attempt of it has decided."""
    if validation is None:
        raise Expired
    if validation.approver.id != context.request.auteur.id:
        raise Refused(wording.NOT_THE_APPROVER)
    decision = validation.decision
    if decision.id != context.request.id if decision else validation.replaced:
        raise Refused(wording.word_already_closed(validation, context.services.today))
    if not decision and not may_approve(context, validation.approver.id, validation.picked_id):
        raise Refused(wording.NO_LONGER_ALLOWED)
    return validation


async def _find_open(context: RequestContext, validation_id: str) -> Validation:
    found = await context.store.validations.find(validation_id, context.place.tenant)
    return _check_open(context, found)


async def build_form(context: RequestContext, call: ActionCall) -> FormView:
    validation = await _find_open(context, call.value)
    return forms.word_decision_form(validation, call.action, context.services.today)


async def decide(context: RequestContext, call: ActionCall) -> View | None:
    validation = await _find_open(context, call.value)
    decision = Decision(
        id=context.request.id,
        outcome=wording.OUTCOMES[call.action],
        le=context.services.clock(),
        plafond=call.values.amount(forms.PLAFOND),
        review_on=call.values.day(forms.REVUE),
    )
    reason = call.values.text(forms.RAISON)
    entry = _build_entry(validation, decision, reason)
    # Checked again: another submission may have been stored in the meantime.
    validation = _check_open(
        context, await context.store.validations.decide(validation.id, decision, reason, entry)
    )
    outcome = wording.word_outcome(validation, context.services.today)
    if validation.is_own:
        return outcome
    await _tell_outcome(context, validation, outcome)
    return None


def _build_entry(validation: Validation, decision: Decision, reason: str) -> JournalEntry:
    text = wording.word_decision(validation, decision, with_names=False)
    entry = describe_validation(validation, EntryKind.DECISION, text)
    details = {
        "decision": decision.outcome.value,
        "plafond": decision.plafond,
        "revue": decision.review_on and decision.review_on.isoformat(),
    }
    return entry.model_copy(
        update={
            "le": decision.le,
            "auteur": validation.approver,
            "destinataire": validation.auteur,
            "commentaire": reason,
            "details": entry.details | details,
        }
    )


async def _tell_outcome(context: RequestContext, validation: Validation, outcome: View) -> None:
    """The decision stands even where it can no longer be told."""
    surface, place = context.surface, validation.lieu
    with suppress(PlaceLost):
        await surface.post(place, outcome, await context.send_key("decision"))
    with suppress(PlaceLost):
        if validation.card:
            await surface.update(validation.card, outcome)
    with suppress(PlaceLost):  # Whoever asked by a button does not follow the thread.
        author = validation.auteur
        if author.id and (await surface.locate_direct(place, author)).canal != place.canal:
            await context.send_to(author, outcome, "demandeur")
