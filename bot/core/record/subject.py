"""The stored dossier that an action or a question is about."""

from bot.conversation.views import View
from bot.core.context import RequestContext
from bot.core.record.transmitted import add_transmitted
from bot.store.threads import ThreadSubject
from bot.wording.problems import NOT_IDENTIFIED
from pipeline.domain.dossier import Dossier


class Expired(Exception):
    """What a button refers to is no longer kept, or has changed."""


class Refused(Exception):
    """An action cannot be done, and its author alone is told why."""

    def __init__(self, view: View) -> None:
        self.view = view


async def find_dossier(context: RequestContext, dossier_id: str) -> Dossier:
    """As stored. It asks nothing of a platform, so a form may use it."""
    dossier = await context.store.dossiers.find(dossier_id, context.place.tenant)
    if dossier is None:
        raise Expired
    return dossier


async def find_identified(context: RequestContext, dossier_id: str) -> Dossier:
    """Without its supplier's key, the team's record can hold nothing."""
    dossier = await find_dossier(context, dossier_id)
    if dossier.key is None:
        raise Refused(NOT_IDENTIFIED)
    return dossier


async def is_subject(context: RequestContext, dossier_id: str) -> bool:
    """Whether the conversation is still about that dossier."""
    thread = await context.store.threads.find(context.place)
    return bool(thread and thread.subject and thread.subject.dossier_id == dossier_id)


async def load_subject(context: RequestContext, dossier_id: str) -> ThreadSubject:
    dossier = await find_dossier(context, dossier_id)
    return await rescore_subject(context, ThreadSubject(dossier_id, dossier))


async def rescore_subject(context: RequestContext, subject: ThreadSubject) -> ThreadSubject:
    """A colleague may have ruled on one of its matches since, under another dossier,
    or have given its accounts."""
    stored = subject.dossier.public
    dossier = await context.pipeline.rescore(stored, context.memory_for(stored))
    if dossier != stored:
        await context.store.dossiers.amend(subject.dossier_id, dossier)
    return ThreadSubject(subject.dossier_id, await add_transmitted(context, dossier))
