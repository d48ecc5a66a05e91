"""Take a supplier's accounts, from a liasse or the form, or withdraw them."""

from datetime import date

from bot.conversation.action_call import ActionCall
from bot.conversation.form import FormView
from bot.conversation.journal import EntryKind
from bot.conversation.views import View
from bot.core.context import RequestContext
from bot.core.documents.liasse_form import CLOTURE, build_form, read_montants
from bot.core.dossier.view import build_dossier_view, update_thread_root
from bot.core.record.subject import Expired, Refused, find_dossier, is_subject, load_subject
from bot.wording import liasse as wording
from bot.wording import problems
from bot.wording.identity import word_name
from pipeline.conseil.etranger import NO_LIASSE
from pipeline.domain.document import Liasse
from pipeline.domain.dossier import Dossier
from pipeline.domain.liasse import Montants, Transmission
from pipeline.text.formats import format_date


async def give_liasse(context: RequestContext, dossier_id: str, liasse: Liasse) -> View:
    """The new dossier, or why there is none. The caller has made sure that it is this company's."""
    if await context.is_from_guest():
        return problems.MEMBERS_ONLY
    if liasse.montants is None or liasse.cloture is None:
        return wording.word_fault(liasse, dossier_id)
    if liasse.cloture > context.services.today:
        return wording.word_future(liasse.cloture, dossier_id)
    return await _give(context, dossier_id, liasse.cloture, liasse.montants, typed=False)


async def open_form(context: RequestContext, call: ActionCall) -> FormView:
    if (dossier := await find_dossier(context, call.value)).faits.etranger:
        raise Refused(problems.refuse(NO_LIASSE))
    if dossier.faits.entreprise is None:
        raise Refused(wording.NO_ENTREPRISE)
    return build_form(dossier, context.services.today)


async def give_form(context: RequestContext, call: ActionCall) -> View:
    cloture = call.values.day(CLOTURE)
    assert cloture is not None
    return await _give(context, call.value, cloture, read_montants(call.values), typed=True)


async def _give(
    context: RequestContext, dossier_id: str, cloture: date, montants: Montants, *, typed: bool
) -> View:
    dossier = await find_dossier(context, dossier_id)
    if dossier.siren is None or dossier.faits.entreprise is None:
        return wording.NO_ENTREPRISE
    author, now = await context.name_author(), context.services.clock()
    transmission = Transmission(cloture=cloture, montants=montants, saisie=typed, le=now)
    await context.store.transmissions.add(dossier.siren, transmission, context.place, author)
    how = "saisis" if typed else "lus dans une liasse fiscale"
    return await _show_again(context, dossier_id, cloture, how)


async def _list_given(context: RequestContext, dossier: Dossier) -> list[Transmission]:
    siren = dossier.siren
    if not (siren and (found := await context.store.transmissions.find(context.place, siren))):
        raise Refused(wording.NONE_GIVEN)
    return found[siren]


async def build_withdrawal_form(context: RequestContext, call: ActionCall) -> FormView:
    dossier = await find_dossier(context, call.value)
    return wording.word_withdrawal_form(word_name(dossier), await _list_given(context, dossier))


async def withdraw(context: RequestContext, call: ActionCall) -> View:
    dossier, chosen = await find_dossier(context, call.value), call.values.text(wording.EXERCICE)
    given = {one.le.isoformat(): one for one in await _list_given(context, dossier)}
    if chosen not in given:
        raise Expired
    transmissions = context.store.transmissions
    if not await transmissions.remove(dossier.siren or "", given[chosen], context.place):
        raise Refused(wording.GIVEN_TO_TEAM)
    return await _show_again(context, call.value, given[chosen].cloture, "retirés")


async def _show_again(context: RequestContext, dossier_id: str, cloture: date, how: str) -> View:
    """With an entry in the journal for what was done to that year's accounts."""
    dossier = (await load_subject(context, dossier_id)).dossier
    text = f"Comptes au {format_date(cloture)} {how}. Risque {dossier.score.label}."
    await context.record(EntryKind.COMPTES, dossier, text)
    if await is_subject(context, dossier_id):
        await update_thread_root(context, dossier)
    return await build_dossier_view(context, dossier_id, dossier)
