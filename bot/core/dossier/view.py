"""A dossier as one conversation sees it: its message, and the root of its thread."""

from contextlib import suppress

from bot.conversation.surface import PlaceLost
from bot.conversation.views import DossierView, ProgressView
from bot.core.context import RequestContext
from bot.core.record.reviews import flag_worsened
from bot.core.record.team_record import load_team_record
from bot.core.record.transmitted import add_transmitted
from bot.wording.dossier import word_dossier
from bot.wording.progress import ProgressTracker
from pipeline.domain.dossier import Dossier
from pipeline.domain.events import DossierReady
from pipeline.domain.identification import Candidates


async def build_dossier_view(
    context: RequestContext, dossier_id: str, dossier: Dossier
) -> DossierView:
    key, tenant = dossier.key, context.place.tenant
    if not (key and await context.store.team_records.may_exist(tenant, key)):
        return word_dossier(dossier, dossier_id=dossier_id, today=context.services.today)
    dossier = await add_transmitted(context, dossier)
    # First, so that a decision which this level calls into question is shown as such.
    await flag_worsened(context.services, context.place, context.request.auteur, [dossier])
    return word_dossier(
        dossier,
        dossier_id=dossier_id,
        today=context.services.today,
        watched=bool(await context.store.veilles.list_ids(context.place, key)),
        record=await load_team_record(
            context.services, context.place, context.request.auteur, dossier
        ),
    )


async def update_thread_root(context: RequestContext, result: Dossier | Candidates) -> None:
    """The root is what the channel sees: it follows the thread's subject."""
    thread = await context.store.threads.find(context.place)
    if thread is None or thread.root is None or context.surface.single_card:
        return
    with suppress(PlaceLost):
        await context.surface.update(thread.root, await word_root(context, result))


async def word_root(context: RequestContext, result: Dossier | Candidates) -> ProgressView:
    shown = await add_transmitted(context, result) if isinstance(result, Dossier) else result
    return word_last_progress(shown)


def word_last_progress(result: Dossier | Candidates) -> ProgressView:
    tracker = ProgressTracker(result.saisie)
    tracker.apply(DossierReady(result) if isinstance(result, Dossier) else result)
    return tracker.word()
