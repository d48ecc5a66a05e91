"""Confirm or dismiss a match by name with a sanctions list."""

from bot.conversation.action_call import ActionCall
from bot.conversation.form import FormView
from bot.conversation.journal import EntryKind
from bot.conversation.place import Message
from bot.conversation.request import Action
from bot.conversation.views import View
from bot.core.context import RequestContext
from bot.core.dossier.view import build_dossier_view, update_thread_root
from bot.core.record.subject import Expired, find_dossier, is_subject, load_subject
from bot.wording import matches as wording
from bot.wording.journal_entries import word_ruling
from pipeline.domain.dossier import Dossier
from pipeline.domain.screening import Match, MatchDecision, group_matches

AFTERWARDS = "apres"  # in the value of a button that is under a notice, not under the dossier


def _find_match(dossier: Dossier, key: str) -> Match:
    match = next((match for match in dossier.faits.matches if match.cle == key), None)
    if match is None:
        raise Expired
    return match


async def build_form(context: RequestContext, call: ActionCall) -> FormView:
    dossier_id, _, match_key = call.value.partition(":")
    dossier = await find_dossier(context, dossier_id)
    return wording.word_dismissal_form(_find_match(dossier, match_key))


async def decide(context: RequestContext, call: ActionCall) -> View:
    dossier_id, _, match_key = call.value.partition(":")
    dossier = (await load_subject(context, dossier_id)).dossier
    match, reason = _find_match(dossier, match_key), call.values.text(wording.DISMISSAL_REASON)
    author = await context.name_author()
    decision = MatchDecision(
        confirmee=call.action is Action.CONFIRM,
        par=f"{author.nom or 'utilisateur'} ({author.id})",
        le=context.services.clock(),
    )
    memory = context.store.memory(context.place.tenant)
    groups = ([m.cle for _, m in group] for group in group_matches(dossier.faits.screenings))
    for key in next(keys for keys in groups if match_key in keys):
        await memory.decide(key, dossier.key, author, decision)
    dossier = (await load_subject(context, dossier_id)).dossier  # now with this decision
    await context.record(
        EntryKind.RULING,
        dossier,
        word_ruling(match, confirmed=decision.confirmee),
        details={"confirmee": decision.confirmee},
        commentaire=reason,
    )
    if call.message and AFTERWARDS not in call.names:
        view = await build_dossier_view(context, dossier_id, dossier)
        await context.surface.update(Message(lieu=context.place, id=call.message), view)
    if await is_subject(context, dossier_id):
        await update_thread_root(context, dossier)
    notice = wording.word_ruled(match, decision, dossier, reason)
    if call.action is not Action.DISMISS:
        return notice
    again = ActionCall(Action.DISMISS_WITH_REASON, call.value, names=(AFTERWARDS,))
    return wording.ask_for_reason(notice, again)
