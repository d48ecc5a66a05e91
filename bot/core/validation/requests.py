"""Ask a colleague to approve a supplier. `decisions` takes their answer."""

from contextlib import suppress
from dataclasses import replace

from bot.conversation.action_call import ActionCall
from bot.conversation.form import FormErrors, FormValues, FormView
from bot.conversation.journal import EntryKind, JournalEntry
from bot.conversation.place import Author, Message
from bot.conversation.surface import PlaceLost
from bot.conversation.validation import Validation
from bot.conversation.views import View
from bot.core.context import RequestContext
from bot.core.record.reviews import capture_state
from bot.core.record.subject import Refused, find_identified, load_subject
from bot.core.record.team_record import load_team_record
from bot.core.validation.decisions import describe_validation, may_approve
from bot.wording import validation as wording
from bot.wording import validation_forms as forms
from bot.wording.dossier import word_dossier
from bot.wording.problems import refuse
from pipeline.domain.dossier import Dossier


def _is_alone(context: RequestContext) -> bool:
    return context.place.plateforme == "terminal"


async def build_form(context: RequestContext, call: ActionCall) -> FormView:
    def check(values: FormValues) -> FormErrors:
        picked = values.person(forms.APPROVER)
        assert picked is not None
        if picked.id == author.id:
            return {forms.APPROVER: wording.OWN_REQUEST}
        return {} if may_approve(context, picked.id) else {forms.APPROVER: wording.NOT_ALLOWED}

    dossier = await find_identified(context, call.value)
    author = context.request.auteur
    if not _is_alone(context):
        return forms.word_request_form(dossier.name, check)
    if not may_approve(context, author.id):
        raise Refused(wording.NO_LONGER_ALLOWED)
    return forms.word_own_request_form(dossier.name)


async def ask(context: RequestContext, call: ActionCall) -> View | None:
    dossier = (await load_subject(context, call.value)).dossier
    if context.place.prive:  # Accounts given in private stay there.
        dossier = dossier.public
    author = await context.name_author()
    picked = call.values.person(forms.APPROVER) or author
    validation = Validation(
        id=context.request.id,
        lieu=context.place,
        auteur=author,
        approver=author if _is_alone(context) else await _find_approver(context, picked),
        picked_id=picked.id,
        card=None,
        siren=dossier.key or "",
        nom=dossier.name,
        dossier=call.value,
        state=capture_state(dossier),
        asked_at=context.services.clock(),
        montant=call.values.amount(forms.MONTANT),
        commentaire=call.values.text(forms.COMMENTAIRE),
    )
    # Sent first, so that no request is kept which its approver never got.
    card = await _send_card(context, validation, dossier)
    validation = validation.model_copy(update={"card": card})
    replaced = await context.store.validations.add(validation, _build_entry(validation))
    if validation.is_own:
        return None
    for earlier in replaced:
        await _withdraw(context, earlier)
    return wording.word_sent(validation, replaced)


async def _find_approver(context: RequestContext, picked: Author) -> Author:
    approver = await context.surface.find_person(context.place, picked)
    if approver is None:
        raise Refused(wording.APPROVER_UNREACHABLE)
    if approver.id == context.request.auteur.id:  # Teams' picker gives people another id.
        raise Refused(refuse(wording.OWN_REQUEST))
    return approver


async def _send_card(context: RequestContext, validation: Validation, dossier: Dossier) -> Message:
    """The approver can then ask questions under it."""
    services, approver = context.services, validation.approver
    try:
        direct = await context.surface.locate_direct(context.place, approver)
        record = await load_team_record(services, direct, approver, dossier)
        decided = tuple(one for one in record.validations if one.decision)
        record = replace(record, validations=decided)
        view = word_dossier(
            dossier, dossier_id=validation.dossier, today=services.today, record=record
        )
        card = await context.send_to(approver, wording.word_for_approver(validation, view), "carte")
    except PlaceLost:
        raise Refused(wording.APPROVER_UNREACHABLE) from None
    await context.store.threads.switch(card.lieu, validation.dossier, services.timestamp)
    return card


def _build_entry(validation: Validation) -> JournalEntry:
    text = wording.word_request(validation, with_names=False)
    return describe_validation(validation, EntryKind.VALIDATION_REQUEST, text).model_copy(
        update={"commentaire": validation.commentaire}
    )


async def _withdraw(context: RequestContext, earlier: Validation) -> None:
    notice = wording.word_outcome(earlier, context.services.today)
    with suppress(PlaceLost):
        if earlier.card:
            await context.surface.update(earlier.card, notice)
    with suppress(PlaceLost):
        if earlier.lieu.key != context.place.key:
            await context.surface.post(earlier.lieu, notice, await context.send_key("retrait"))


async def explain(context: RequestContext, call: ActionCall) -> View:
    """« Je valide » records nothing, and gets the buttons that do."""
    dossier = await find_identified(context, call.value)
    reader_id = context.request.auteur.id
    visible = await context.store.validations.list_visible(context.place, reader_id, dossier.key)
    waiting = (one for one in visible if one.decision is None and one.approver.id == reader_id)
    return wording.word_how_to_decide(dossier.name, call.value, next(waiting, None))
