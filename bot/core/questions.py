"""Answer a follow-up question, then do what it asked for."""

from bot.conversation.action_call import ActionCall
from bot.conversation.place import Message
from bot.conversation.request import Action
from bot.conversation.views import Button
from bot.core.actions import TYPED_ACTIONS, run_action
from bot.core.context import RequestContext
from bot.core.documents.papers import complete_answer
from bot.core.dossier.session import StoredSession
from bot.core.reading.kinds import FollowUp, ForColleague
from bot.core.record.echeances import load_unsigned_done
from bot.core.record.subject import rescore_subject
from bot.store.threads import Thread, ThreadSubject
from bot.wording import problems
from bot.wording.answer import word_answer, word_doubt, word_offer
from pipeline.domain.conversation import Answer
from pipeline.domain.identification import Candidates


async def answer_follow_up(context: RequestContext, follow_up: FollowUp) -> None:
    if subject := await find_subject(context, follow_up.thread, follow_up.quoted_id):
        subject = await rescore_subject(context, subject)
        session = StoredSession(context, subject.dossier_id)
        done = await load_unsigned_done(context, subject.dossier)
        among_colleagues = await context.is_among_colleagues(addressed=follow_up.addressed)
        answer = await context.pipeline.answer(
            follow_up.text,
            session,
            addressed=follow_up.addressed,
            among_colleagues=among_colleagues,
            memory=context.memory,
            done=done,
        )
        if answer:
            await send_answer(context, answer, subject)
        # The thread has not seen an answer for the author alone: its people are still talking.
        if not answer or (among_colleagues and answer.for_author):
            await context.ignore()


async def offer_action(context: RequestContext, call: ActionCall) -> None:
    """In place of running what may have been asked of a colleague."""
    await context.tell_author(word_doubt(Button.of(call.action, call.button_value)))
    await context.ignore()


async def warn_colleagues(context: RequestContext, aside: ForColleague) -> None:
    subject = await rescore_subject(context, aside.subject)
    answer = await context.pipeline.warn(aside.text, StoredSession(context, subject.dossier_id))
    await (send_answer(context, answer, subject) if answer else context.ignore())


async def find_subject(
    context: RequestContext, thread: Thread, quoted_id: str
) -> ThreadSubject | None:
    """The dossier that a question is about. Without one, the buyer has been told."""
    threads = context.store.threads
    if quoted_id and (
        subject := await threads.find_card(Message(lieu=context.place, id=quoted_id))
    ):
        await threads.switch(context.place, subject.dossier_id, context.services.timestamp)
        return subject
    if thread.subject is None:
        await context.post(problems.CHOOSE_FIRST if thread.candidates else problems.NO_DOSSIER)
    elif quoted_id:
        await context.post(problems.word_unknown_quote(thread.subject.dossier))
        return None
    return thread.subject


async def send_answer(
    context: RequestContext,
    answer: Answer,
    subject: ThreadSubject | None,
    candidates: Candidates | None = None,
) -> None:
    """`subject` is None only when an earlier attempt has replaced it by `candidates`."""
    if answer.texte and subject and not context.progress_message:
        buttons = _list_buttons(answer, subject.dossier_id)
        completed = await complete_answer(context, answer, subject.dossier)
        view = word_answer(completed, subject.dossier, context.services.today, buttons)
        await (context.tell_author if answer.for_author else context.post)(view)
    asked = {TYPED_ACTIONS[requested.genre]: requested.saisies for requested in answer.suites}
    # "Actualise et sors le PDF" means the PDF of the new dossier.
    switch_to, refresh = asked.pop(Action.SWITCH, ()), asked.pop(Action.REFRESH, None) is not None
    if switch_to:
        subject = await run_action(context, ActionCall(Action.SWITCH, switch_to[0]))
    elif refresh and subject:
        subject = await run_action(context, ActionCall(Action.REFRESH, subject.dossier_id))
    elif refresh and candidates:
        subject = await run_action(context, ActionCall(Action.SWITCH, candidates.saisie))
    if subject:
        for action, names in asked.items():
            call = ActionCall(action, subject.dossier_id, names=names)
            await run_action(context, call, after_answer=True)


def _list_buttons(answer: Answer, dossier_id: str) -> tuple[Button, ...]:
    buttons = []
    for offer in answer.offers:
        action = TYPED_ACTIONS[offer.genre]
        call = ActionCall(action, dossier_id, names=offer.saisies)
        value = offer.saisies[0] if action is Action.SWITCH else call.button_value
        buttons.append(Button(word_offer(action, offer.saisies), action, value))
    for suggestion in answer.suggestions:
        call = ActionCall(Action.ASK, dossier_id, names=(suggestion.topic,))
        buttons.append(Button(suggestion.label, Action.ASK, call.button_value))
    return tuple(buttons)
