"""The main job: from what was typed to a dossier in its thread."""

import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import aclosing
from dataclasses import dataclass

from bot.conversation.place import Message
from bot.conversation.views import ProgressView
from bot.core.context import RequestContext
from bot.core.dossier.known_abroad import add_known_abroad
from bot.core.dossier.session import StoredSession
from bot.core.dossier.view import (
    build_dossier_view,
    update_thread_root,
    word_last_progress,
    word_root,
)
from bot.core.progress import show_progress
from bot.core.record.subject import is_subject
from bot.wording.choice import word_choice
from bot.wording.progress import ProgressTracker
from pipeline.domain.dossier import Dossier
from pipeline.domain.entreprise import Entreprise
from pipeline.domain.events import DossierReady, DossierUpdated, NiveauKnown, PipelineEvent, Waiting
from pipeline.domain.identification import Candidates
from pipeline.domain.outcome import PENDING
from pipeline.domain.source import Source
from pipeline.identification.query import Query

logger = logging.getLogger(__name__)

# With more dossiers than this under way, progress shows only waits and the level: the updates
# for each researcher would use up the platform's quota, and the CPU.
MAX_DETAILED = 20


def word_first_progress(query: str) -> ProgressView:
    return ProgressTracker(query).word()


class DossierJob:
    """Needs `context.progress_message`."""

    def __init__(
        self, context: RequestContext, query: Query, homonymes: tuple[Entreprise, ...] = ()
    ) -> None:
        self._context = context
        self._query = query
        self._session = StoredSession(context, context.request.id, homonymes)
        self._tracker = ProgressTracker(query.text)

    async def run(
        self, *, fresh: bool = False, awaited: Iterable[Source] = Source
    ) -> Dossier | Candidates:
        """Sends the factual dossier, then adds the model's choices and the late facts to it.

        It stops early if the choices are in and only sources outside `awaited` are still late.
        """
        context, place = self._context, self._context.place
        stored = None
        if context.retried:
            stored = await context.store.dossiers.find(context.request.id, place.tenant)
        events = context.pipeline.run(
            stored or await add_known_abroad(context, self._query),
            None if stored else self._session,
            memory=context.memory,
            fresh=fresh,
        )
        async with aclosing(events):
            async with show_progress(context, self._tracker.word) as redraw:
                result = await self._wait_for_result(events, (lambda: None) if stored else redraw)
                # A reply need not wait for the update being sent; a card that replaces it must.
                message = None if context.surface.single_card else await self._send_result(result)
            message = message or await self._send_result(result)
            await _finish_progress(context, result)
            await context.release_thread()
            if isinstance(result, Candidates):
                return result
            posted = _PostedDossier(context, message, result, is_shown=stored is None)
            if stored:  # The message shows whatever the first attempt had got to.
                await posted.update(result)
            await self._follow(events, posted, set(awaited))
        dossier = posted.dossier
        fields = {"niveau": dossier.score.niveau, "plume": dossier.redaction.plume}
        logger.info("dossier", extra=fields | dossier.usage.model_dump())
        return dossier

    async def _follow(
        self, events: AsyncIterator[PipelineEvent], posted: "_PostedDossier", awaited: set[Source]
    ) -> None:
        latest = posted.dossier
        while latest.awaits_choices or not _lacks_only_unawaited(latest, awaited):
            if not isinstance(event := await anext(events, None), DossierUpdated):
                return
            latest = self._session.with_homonymes(event.dossier)
            await posted.update(latest)

    async def _wait_for_result(
        self, events: AsyncIterator[PipelineEvent], redraw: Callable[[], None]
    ) -> Dossier | Candidates:
        async for event in events:
            match event:
                case Candidates():
                    return event
                case DossierReady(dossier):
                    return self._session.with_homonymes(dossier)
            self._tracker.apply(event)
            is_busy = self._context.pipeline.running > MAX_DETAILED
            if not is_busy or isinstance(event, Waiting | NiveauKnown):
                redraw()
        raise RuntimeError("the pipeline ended without a result")

    async def _send_result(self, result: Dossier | Candidates) -> Message:
        context = self._context
        view = (
            word_choice(result)
            if isinstance(result, Candidates)
            else await build_dossier_view(context, context.request.id, result)
        )
        if context.surface.single_card:
            return await context.update_progress(view)
        return await context.post(view, "dossier")


def _lacks_only_unawaited(dossier: Dossier, awaited: set[Source]) -> bool:
    pending = {source for source in Source if dossier.faits.outcome(source) == PENDING}
    return bool(pending) and not pending & awaited


async def _finish_progress(context: RequestContext, result: Dossier | Candidates) -> None:
    if not context.surface.single_card:
        await context.update_progress(await word_root(context, result))
        if context.progress_message and context.progress_message.id != context.place.fil:
            await update_thread_root(context, result)


@dataclass
class _PostedDossier:
    """Keeps a dossier's row and its message up to date."""

    context: RequestContext
    message: Message
    dossier: Dossier
    is_shown: bool = True  # False when the message may be behind `dossier`

    async def update(self, latest: Dossier) -> None:
        # The choices bring an update in any case, so one before them may be dropped.
        essential = not latest.awaits_choices
        ruled = await self._apply_rulings(latest)
        while True:
            await self._show(ruled, essential=essential)
            # A colleague may have ruled on a match while the update waited for its turn.
            if (ruled := await self._apply_rulings(ruled)) == self.dossier:
                return

    async def _apply_rulings(self, dossier: Dossier) -> Dossier:
        return await self.context.pipeline.rescore(dossier, self.context.memory_for(dossier))

    async def _show(self, dossier: Dossier, *, essential: bool) -> None:
        context, dossier_id, before = self.context, self.context.request.id, self.dossier
        await context.store.dossiers.amend(dossier_id, dossier)
        self.dossier = dossier
        if not self.is_shown or dossier.model_copy(update={"usage": before.usage}) != before:
            view = await build_dossier_view(context, dossier_id, dossier)
            await context.services.wait_until_owner()
            self.message = await context.surface.update(self.message, view, essential=essential)
            self.is_shown = essential
        changes_root = word_last_progress(dossier) != word_last_progress(before)
        if changes_root and await is_subject(context, dossier_id):
            await _finish_progress(context, dossier)
