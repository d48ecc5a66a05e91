"""From a request to its use case. `/fournisseur Nom` is read as a `Query`, for `open_dossier`."""

from dataclasses import replace
from typing import assert_never

from bot.conversation.action_call import ActionCall
from bot.conversation.base_request import BaseRequest
from bot.conversation.portefeuille import Portefeuille
from bot.conversation.request import Action, Click, Command, Installed, Reply, Submission, Upload
from bot.conversation.views import View
from bot.core.actions import ACTIONS, perform_action, run_action
from bot.core.context import RequestContext
from bot.core.documents.receive import is_about_ibans, receive_ibans
from bot.core.dossier.comparison import open_comparison
from bot.core.dossier.new import open_dossier
from bot.core.home import show_home
from bot.core.journal import is_in_journal, show_journal
from bot.core.portefeuille.base import answer_base_request
from bot.core.portefeuille.screen import import_pasted
from bot.core.questions import (
    answer_follow_up,
    find_subject,
    offer_action,
    send_answer,
    warn_colleagues,
)
from bot.core.reading.command import read_command
from bot.core.reading.kinds import (
    Comparison,
    FollowUp,
    ForColleague,
    InSharedChannel,
    JournalRequest,
    Keyword,
    PossibleName,
    Refusal,
    ReplyReading,
    SmallTalk,
    TooLong,
)
from bot.core.reading.record_requests import RecordRequest
from bot.core.reading.reply import read_reply
from bot.core.uploads import receive_upload
from bot.portefeuille.pasted_list import PastedTable
from bot.store.threads import Thread
from bot.wording import problems
from bot.wording.help import word_help, word_no_name, word_welcome
from pipeline.domain.conversation import MAX_QUESTION
from pipeline.identification.query import Query


async def dispatch(context: RequestContext) -> None:
    match content := context.request.contenu:
        case Command() | Reply() if is_about_ibans(context.request, content.texte):
            await receive_ibans(context, content.texte)
        case Command():
            await _run_use_case(context, read_command(content))
        case Reply():
            await _handle_reply(context, content)
        case Click():
            await _handle_click(context, content)
        case Submission():
            await _handle_click(context, content.click, content.typed)
        case Upload():
            await receive_upload(context, content)
        case Installed():
            await context.post(word_welcome(context.place.plateforme))


async def _run_use_case(context: RequestContext, reading: ReplyReading) -> None:
    match reading:
        case Query():
            await open_dossier(context, reading)
        case Portefeuille() | PastedTable():
            await import_pasted(context, reading)
        case PossibleName(text, if_known, otherwise):
            is_name = await context.pipeline.may_be_name(text)
            await _run_use_case(context, if_known if is_name else otherwise)
        case Comparison(names):
            await open_comparison(context, names)
        case BaseRequest():
            await answer_base_request(context, reading)
        case ActionCall():
            await run_action(context, reading)
        case RecordRequest(action, thread, quoted_id, typed):
            if subject := await find_subject(context, thread, quoted_id):
                await run_action(context, ActionCall(action, subject.dossier_id, typed=typed))
        case FollowUp():
            await answer_follow_up(context, reading)
        case ForColleague():
            await warn_colleagues(context, reading)
        case JournalRequest(name, otherwise):
            if otherwise and not await is_in_journal(context, name):
                await open_dossier(context, otherwise)
            else:
                await show_journal(context, name)
        case Keyword.HOME:
            await context.release_thread()
            await show_home(context)
        case Keyword.HELP:
            await _tell_author(context, word_help(context.place.plateforme))
        case SmallTalk():
            await _tell_author(context, word_no_name(context.place.plateforme))
        case Refusal(notice):
            await _tell_author(context, notice)
        case InSharedChannel():
            await _tell_author(context, problems.SHARED_CHANNEL)
        case TooLong():
            await context.post(problems.word_question_too_long(MAX_QUESTION))
        case _:
            assert_never(reading)


async def _tell_author(context: RequestContext, view: View) -> None:
    await context.release_thread()
    await context.tell_author(view)


async def _handle_reply(context: RequestContext, reply: Reply) -> None:
    place = context.place
    thread = await context.store.threads.find(place)
    if context.retried and thread and await _resume_reply(context, reply, thread):
        return
    shared = thread is not None and await context.surface.is_shared(place)
    match read_reply(reply, place, thread, shared=shared):
        case None:
            await context.ignore()
        case ActionCall(Action.WATCH_PORTEFEUILLE | Action.UNWATCH_PORTEFEUILLE) as call if (
            await context.is_among_colleagues(addressed=reply.interpelle)
        ):
            await offer_action(context, call)
        case reading:
            await _run_use_case(context, reading)


async def _resume_reply(context: RequestContext, reply: Reply, thread: Thread) -> bool:
    """Go on the way that an earlier attempt took: it may have changed the subject since."""
    if answer := await context.store.threads.find_answer(context.request.id):
        await send_answer(context, answer, thread.subject, thread.candidates)
    elif context.progress_message:
        await _run_use_case(context, read_command(Command(texte=reply.texte)))
    return bool(answer or context.progress_message)


async def _handle_click(
    context: RequestContext, click: Click, typed: dict[str, str] | None = None
) -> None:
    call = replace(ActionCall.of_click(click), typed=typed)
    if click.depuis_accueil and not ACTIONS[call.action].form:
        await perform_action(context, call)  # The redrawn summary shows the result.
        await show_home(context)
    elif await context.surface.is_shared(context.place):
        await context.tell_author(problems.SHARED_CHANNEL)
    else:
        place = await context.surface.locate(context.request.lieu)
        context.request = context.request.model_copy(update={"lieu": place})
        await run_action(context, call)
