"""Start, stop and list watches. `daily` checks them."""

from collections.abc import AsyncIterator

from bot.conversation.action_call import ActionCall
from bot.conversation.veille import VEILLE_PREFIX, StoppedVeilles, Veille, identify_veille
from bot.conversation.views import View
from bot.core.context import RequestContext, Services
from bot.core.record.subject import load_subject
from bot.wording.veille import NO_ENTREPRISE, word_started, word_stopped
from pipeline.domain.dossier import Dossier
from pipeline.domain.veille import VeilleState

PAGE_SIZE = 400  # ten full calls to BODACC


async def watch(context: RequestContext, dossier: Dossier) -> View:
    services, place = context.services, context.place
    state = VeilleState.start(dossier, services.today)
    if not (dossier.key and dossier.is_followed and state.sources):
        return NO_ENTREPRISE
    await context.store.veilles.add(place, await context.name_author(), [state], services.timestamp)
    veille_ids = await context.store.veilles.list_ids(place, dossier.key)
    return word_started(
        state, min(veille_ids, default=identify_veille(place, dossier.key)), place.plateforme
    )


async def unwatch(context: RequestContext, call: ActionCall) -> View:
    """Stop one watch, given by its own id or by that of its supplier's dossier."""
    if call.value.startswith(VEILLE_PREFIX):
        return word_stopped(await stop_veille(context, call.value))
    dossier = (await load_subject(context, call.value)).dossier
    veille_ids = await context.store.veilles.list_ids(context.place, dossier.key or "")
    names = [name for id_ in veille_ids for name in (await stop_veille(context, id_)).names]
    return word_stopped(StoppedVeilles(names[:1]))


async def unwatch_portefeuille(context: RequestContext, call: ActionCall) -> View:
    return word_stopped(await stop_veille(context, call.value))


async def stop_veille(context: RequestContext, veille_id: str) -> StoppedVeilles:
    """By its id, or by that of an import."""
    at, author = context.services.clock(), await context.name_author()
    return await context.store.veilles.stop(context.place.tenant, veille_id, at, author)


async def page_veilles(services: Services) -> AsyncIterator[list[Veille]]:
    """Every watch on the platforms that this process serves."""
    last_id = ""
    while page := await services.store.veilles.list_after(services.surfaces, last_id, PAGE_SIZE):
        last_id = page[-1].id
        yield page
