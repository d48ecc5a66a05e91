"""The table of actions. A click, a form and a typed request all end in `run_action`."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.conversation.action_call import ActionCall
from bot.conversation.form import FormView
from bot.conversation.place import Message
from bot.conversation.request import Action, Click, Submission
from bot.conversation.views import File, View
from bot.core.context import RequestContext
from bot.core.documents import call_back, liasse, papers, receive
from bot.core.dossier import comparison, homonymes, letters, matches, new, outputs
from bot.core.portefeuille import alternatives, base, veille
from bot.core.reading.form_values import read_form
from bot.core.record.subject import Expired, Refused, load_subject
from bot.core.suggestions import ask_topic
from bot.core.validation import decisions, notes, requests
from bot.core.veille import subscriptions
from bot.core.veille.reminder_actions import ask_reminder, end_reminder
from bot.store.threads import ThreadSubject
from bot.wording import problems
from pipeline.domain.dossier import Dossier


@dataclass(frozen=True)
class ForAuthor:
    """A view that the rest of the conversation need not see."""

    view: View


# A `ThreadSubject` is a new dossier, which its job has already shown.
ActionResult = View | File | ForAuthor | ThreadSubject | None
Handler = Callable[[RequestContext, ActionCall], Awaitable[ActionResult]]


@dataclass(frozen=True)
class ActionSpec:
    handler: Handler
    guests_get: View | ForAuthor | None = None  # a refusal, if only members may use it
    typed_as: str = ""  # the `RequestedAction.genre` that asks for it; stored with the answers
    # These name the result's message, so that a retry does not post it twice: never change one.
    sent_as: str = "reponse"
    sent_after_answer_as: str = ""  # if it differs: the answer to a question takes "reponse"
    # The form to fill in first. It may read the store, but no platform: Slack waits 3 s for it.
    form: Callable[[RequestContext, ActionCall], Awaitable[FormView]] | None = None


def on_dossier(use_case: Callable[[RequestContext, Dossier], Awaitable[ActionResult]]) -> Handler:
    """The handler of an action whose value is a dossier's id."""

    async def handler(context: RequestContext, call: ActionCall) -> ActionResult:
        return await use_case(context, (await load_subject(context, call.value)).dossier)

    return handler


# A guest may be the supplier.
PUBLIC_REFUSAL = problems.MEMBERS_ONLY
PRIVATE_REFUSAL = ForAuthor(problems.MEMBERS_ONLY)

ACTIONS = {
    Action.CHOOSE: ActionSpec(homonymes.choose),
    Action.CORRECT: ActionSpec(homonymes.correct, guests_get=PRIVATE_REFUSAL),
    Action.SWITCH: ActionSpec(new.switch, typed_as="basculer"),
    Action.REFRESH: ActionSpec(new.refresh, typed_as="actualiser"),
    Action.COMPARE: ActionSpec(
        comparison.compare_in_thread, typed_as="comparer", sent_after_answer_as="comparaison"
    ),
    Action.PDF: ActionSpec(on_dossier(outputs.build_pdf), typed_as="pdf", sent_as="pdf"),
    Action.CHART: ActionSpec(
        on_dossier(outputs.build_chart), typed_as="graphique", sent_as="graphique"
    ),
    Action.PIECES: ActionSpec(
        on_dossier(outputs.build_pieces), typed_as="pieces", sent_as="pieces"
    ),
    Action.SOURCES: ActionSpec(on_dossier(outputs.build_sources), sent_as="sources"),
    Action.WATCH: ActionSpec(
        on_dossier(subscriptions.watch), typed_as="surveiller", sent_as="veille"
    ),
    Action.WATCH_PORTEFEUILLE: ActionSpec(veille.watch_portefeuille, sent_as="veille"),
    Action.UNWATCH: ActionSpec(
        subscriptions.unwatch,
        guests_get=PUBLIC_REFUSAL,
        typed_as="ne_plus_surveiller",
        sent_after_answer_as="arret",
    ),
    Action.UNWATCH_PORTEFEUILLE: ActionSpec(
        subscriptions.unwatch_portefeuille, guests_get=PUBLIC_REFUSAL
    ),
    Action.REPLACE_PORTEFEUILLE: ActionSpec(veille.replace_portefeuille, guests_get=PUBLIC_REFUSAL),
    Action.EXPORT: ActionSpec(base.export_base, guests_get=PRIVATE_REFUSAL),
    Action.OPEN: ActionSpec(new.switch),
    Action.ALTERNATIVES: ActionSpec(
        on_dossier(alternatives.show_alternatives), typed_as="alternatives", sent_as="alternatives"
    ),
    Action.LIASSE: ActionSpec(liasse.give_form, guests_get=PRIVATE_REFUSAL, form=liasse.open_form),
    Action.WITHDRAW_COMPTES: ActionSpec(
        liasse.withdraw, guests_get=PRIVATE_REFUSAL, form=liasse.build_withdrawal_form
    ),
    Action.LETTERS: ActionSpec(letters.offer_letters, typed_as="courriers", sent_as="courriers"),
    **{
        action: ActionSpec(letters.build_letter, typed_as=action.value, sent_as=action.value)
        for action in (Action.DECLARATION, Action.REVENDICATION, Action.MISE_EN_DEMEURE)
    },
    Action.REMIND: ActionSpec(ask_reminder, typed_as="rappeler", sent_as="rappel"),
    Action.REMINDER_DONE: ActionSpec(end_reminder),
    Action.REMINDER_CANCEL: ActionSpec(end_reminder),
    Action.ASK: ActionSpec(ask_topic),
    Action.CONFIRM: ActionSpec(matches.decide, guests_get=PRIVATE_REFUSAL),
    Action.DISMISS: ActionSpec(matches.decide, guests_get=PRIVATE_REFUSAL),
    Action.DISMISS_WITH_REASON: ActionSpec(
        matches.decide, guests_get=PRIVATE_REFUSAL, form=matches.build_form
    ),
    Action.REQUEST_VALIDATION: ActionSpec(
        requests.ask, guests_get=PRIVATE_REFUSAL, form=requests.build_form
    ),
    Action.EXPLAIN_VALIDATION: ActionSpec(requests.explain, guests_get=PRIVATE_REFUSAL),
    **dict.fromkeys(
        (Action.APPROVE, Action.APPROVE_WITH_CONDITIONS, Action.REFUSE),
        ActionSpec(decisions.decide, guests_get=PRIVATE_REFUSAL, form=decisions.build_form),
    ),
    Action.ADD_NOTE: ActionSpec(notes.add, guests_get=PRIVATE_REFUSAL, form=notes.build_form),
    Action.ATTACH: ActionSpec(receive.attach_chosen, guests_get=PRIVATE_REFUSAL),
    Action.NAME_FOURNISSEUR: ActionSpec(
        receive.name_fournisseur,
        guests_get=PRIVATE_REFUSAL,
        form=receive.build_fournisseur_form,
    ),
    Action.REMOVE_DOCUMENT: ActionSpec(receive.remove, guests_get=PRIVATE_REFUSAL),
    Action.SHARE_DOCUMENT: ActionSpec(receive.share, guests_get=PRIVATE_REFUSAL),
    Action.PAPERS: ActionSpec(papers.show_papers, guests_get=PRIVATE_REFUSAL),
    Action.PAPER_RECEIVED: ActionSpec(
        papers.record_typed, guests_get=PRIVATE_REFUSAL, typed_as="piece_recue", sent_as="piece"
    ),
    Action.ENTER_PAPER: ActionSpec(
        papers.record_form, guests_get=PRIVATE_REFUSAL, form=papers.build_form
    ),
    Action.CODE_CHECKED: ActionSpec(papers.record_code_check, guests_get=PRIVATE_REFUSAL),
    Action.CALL_BACK: ActionSpec(call_back.record_call_back, guests_get=PRIVATE_REFUSAL),
    Action.IBAN_DENIED: ActionSpec(call_back.record_call_back, guests_get=PRIVATE_REFUSAL),
    Action.CONFIRM_IBAN: ActionSpec(call_back.confirm, guests_get=PRIVATE_REFUSAL),
    Action.ASK_COLLEAGUE: ActionSpec(
        call_back.ask_colleague, guests_get=PRIVATE_REFUSAL, form=call_back.build_colleague_form
    ),
}
TYPED_ACTIONS = {spec.typed_as: action for action, spec in ACTIONS.items() if spec.typed_as}


async def find_form(context: RequestContext, click: Click) -> FormView | None:
    """For a listener. None if the action has no form, or if its job has a refusal to give."""
    if build_form := ACTIONS[click.action].form:
        with suppress(Expired, Refused):
            return replace(await build_form(context, ActionCall.of_click(click)), opened_by=click)
    return None


async def _handle_with_form(
    context: RequestContext, call: ActionCall, form: FormView
) -> ActionResult:
    if call.typed is None:
        click = Click(action=call.action, valeur=call.button_value, message=call.message)
        return replace(form, opened_by=click)
    values, errors = read_form(form, call.typed)
    if errors:
        raise Refused(problems.word_form_errors(form, errors))
    result = await ACTIONS[call.action].handler(context, replace(call, values=values))
    submission = context.request.contenu
    if isinstance(submission, Submission) and submission.card and not isinstance(result, ForAuthor):
        card = Message(lieu=context.request.lieu, id=submission.card)
        await context.surface.update(card, problems.word_form_sent(context.request.auteur))
    return result


async def perform_action(context: RequestContext, call: ActionCall) -> ActionResult:
    spec = ACTIONS[call.action]
    if spec.guests_get and await context.is_from_guest():
        return spec.guests_get
    try:
        if spec.form:
            return await _handle_with_form(context, call, await spec.form(context, call))
        return await spec.handler(context, call)
    except Expired:
        return ForAuthor(problems.EXPIRED)
    except Refused as refused:
        return ForAuthor(refused.view)


async def run_action(
    context: RequestContext, call: ActionCall, *, after_answer: bool = False
) -> ThreadSubject | None:
    """Perform an action and send its result. Gives the new dossier, if it made one."""
    spec = ACTIONS[call.action]
    name = (after_answer and spec.sent_after_answer_as) or spec.sent_as
    match result := await perform_action(context, call):
        case ThreadSubject() | None:
            return result
        case ForAuthor(view):
            await context.tell_author(view)
        case File():
            await context.upload(result, name)
        case _:
            await context.post(result, name)
    return None
