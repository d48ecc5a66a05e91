"""Watch the suppliers of a list, or replace an earlier list and its watch."""

from bot.conversation.action_call import ActionCall
from bot.conversation.views import View
from bot.core.context import RequestContext
from bot.core.record.subject import Expired
from bot.core.veille.rotation import record_rotation
from bot.core.veille.subscriptions import stop_veille
from bot.store.rotation import WatchedList
from bot.wording import veille
from bot.wording.evolution import ALREADY_REPLACED, word_replaced
from pipeline.domain.veille import VeilleState

BATCH_SIZE = 25  # watches in a transaction: on SQLite, an acknowledgement waits for it


async def watch_portefeuille(context: RequestContext, call: ActionCall) -> View:
    portefeuille_id, store, place = call.value, context.store, context.place
    before = await store.veilles.find_rotating_lists(place.tenant) - {portefeuille_id}
    count = await _add_veilles(context, portefeuille_id)
    # This list is in rotation, or has put a longer one there.
    rotating = await store.veilles.find_rotating_lists(place.tenant) - before
    if portefeuille_id in rotating:
        name = await store.portefeuilles.find_name(portefeuille_id)
        watched = WatchedList(portefeuille_id, name, place, await context.name_author())
        await record_rotation(context.services, watched)
    return veille.word_portefeuille_started(
        count, portefeuille_id, place.plateforme, rotation=bool(rotating)
    )


async def _add_veilles(context: RequestContext, portefeuille_id: str) -> int:
    """Gives the number of suppliers."""
    store, services, place = context.store, context.services, context.place
    if await store.portefeuilles.find_header(portefeuille_id, place.tenant) is None:
        raise Expired
    author, position, keys = await context.name_author(), 0, set[str | None]()
    while dossiers := await store.portefeuilles.list_dossiers(
        portefeuille_id, position, BATCH_SIZE
    ):
        states = [VeilleState.start(dossier, services.today) for dossier in dossiers.values()]
        await store.veilles.add(place, author, states, services.timestamp, portefeuille_id)
        keys.update(dossier.key for dossier in dossiers.values())
        position = max(dossiers)
    return len(keys)


async def replace_portefeuille(context: RequestContext, call: ActionCall) -> View:
    """The call's value is the new list, and its name the old one. The old one goes last."""
    imports, place, reader_id = context.store.imports, context.place, context.request.auteur.id
    new_id, old_id = call.value, next(iter(call.names), "")
    if not all([await imports.is_in_base(one, place, reader_id) for one in (new_id, old_id)]):
        return ALREADY_REPLACED
    stopped = 0
    if watched := await imports.is_watched(old_id):
        await _add_veilles(context, new_id)
        await imports.keep_unchecked_watches(old_id, new_id)
        stopped = len((await stop_veille(context, old_id)).names)
    await imports.remove(old_id)
    return word_replaced(watched=watched, stopped=stopped)
