"""Compare two to five suppliers."""

import asyncio
from collections.abc import Sequence

from bot.conversation.action_call import ActionCall
from bot.conversation.views import ComparisonView, NoticeView, ReportView, View
from bot.core.context import RequestContext
from bot.core.dossier.known_abroad import add_known_abroad
from bot.core.record.journal_entries import record_dossier
from bot.core.record.subject import load_subject
from bot.core.record.transmitted import add_transmitted
from bot.wording import comparison as wording
from pipeline.domain.dossier import Dossier
from pipeline.domain.identification import Candidates, InvalidQuery
from pipeline.identification.query import parse_query

MAX_COMPARED = 5


def refuse_names(names: Sequence[str], others: int = 0) -> NoticeView | None:
    """What can be refused before any source is asked."""
    if others + len(names) > MAX_COMPARED:
        return wording.word_too_many_to_compare(MAX_COMPARED)
    for name in names:
        try:
            parse_query(name)
        except InvalidQuery as refusal:
            return wording.word_comparison_refused(name, str(refusal))
    return None


async def compare(
    context: RequestContext, names: Sequence[str], current: Dossier | None = None
) -> ComparisonView | ReportView | NoticeView:
    """The comparison, a report of the names that are ambiguous, or a notice of refusal."""
    dossiers = [current] if current else []
    if refusal := refuse_names(names, len(dossiers)):
        return refusal
    queries = [await add_known_abroad(context, parse_query(name)) for name in names]
    results = await asyncio.gather(
        *(context.pipeline.assess(query, memory=context.memory) for query in queries)
    )
    if ambiguous := [result for result in results if isinstance(result, Candidates)]:
        return wording.word_comparison_ambiguous(ambiguous)
    for result in results:
        if isinstance(result, Dossier):
            dossiers.append(await add_transmitted(context, result))
            await record_dossier(context, dossiers[-1])
    distinct = list({dossier.key or dossier.saisie: dossier for dossier in dossiers}.values())
    if len(distinct) < 2:
        return wording.TOO_FEW_TO_COMPARE
    return wording.word_comparison(distinct, context.services.today)


async def compare_in_thread(context: RequestContext, call: ActionCall) -> View:
    """With the conversation's own supplier, if the call gives its dossier."""
    current = (await load_subject(context, call.value)).dossier if call.value else None
    return await compare(context, call.names, current)


async def open_comparison(context: RequestContext, names: Sequence[str]) -> None:
    await context.open_thread(wording.COMPARISON_IN_PROGRESS)
    await context.update_progress(await compare(context, names))
