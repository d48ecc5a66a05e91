"""Answer the topic of a button that the assistant suggested."""

from bot.conversation.action_call import ActionCall
from bot.conversation.views import View
from bot.core.context import RequestContext
from bot.core.documents.papers import complete_answer
from bot.core.dossier.session import StoredSession
from bot.core.record.echeances import load_unsigned_done
from bot.core.record.subject import load_subject
from bot.wording.answer import word_answer


async def ask_topic(context: RequestContext, call: ActionCall) -> View:
    subject = await load_subject(context, call.value)
    session = StoredSession(context, subject.dossier_id)
    done = await load_unsigned_done(context, subject.dossier)
    answer = await context.pipeline.answer_topic(
        "".join(call.names), session, memory=context.memory, done=done
    )
    answer = await complete_answer(context, answer, subject.dossier)
    return word_answer(answer, subject.dossier, context.services.today)
