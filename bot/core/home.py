"""The summary, as one person may see it."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from bot.conversation.home import MAX_COUNTED, MAX_SEARCH_LENGTH, HomeData, HomeEntry, HomeVeille
from bot.conversation.papers import NOTICE_DAYS
from bot.conversation.place import Author, Place
from bot.conversation.views import HomeView
from bot.core.context import RequestContext, Services
from bot.core.record.audience import list_readable
from bot.wording.home import GUEST_HOME, word_home
from pipeline.domain.identification import InvalidQuery
from pipeline.identification.query import parse_query


async def build_home(
    services: Services, place: Place, author: Author, search: str = ""
) -> HomeView:
    surface = services.surfaces[place.plateforme]
    if await surface.is_guest(place, author):
        return GUEST_HOME
    term = search = " ".join(search.split())[:MAX_SEARCH_LENGTH]
    with suppress(InvalidQuery):
        query = parse_query(search)
        term = query.siren or query.numero or query.tva or query.lei or search
    data = await services.store.home.read(place.tenant, author.id, term)
    data = await _keep_readable(services, place, data, author)
    if not search:
        data = await _add_tasks(services, place, data, author)
    return word_home(data, search, surface.link, services.clock())


async def _add_tasks(services: Services, here: Place, data: HomeData, reader: Author) -> HomeData:
    """An approver sees a request wherever it was made."""
    store, today = services.store, services.today
    validations = await store.validations.list_to_do(here.tenant, reader.id, today)
    until = today + timedelta(days=NOTICE_DAYS)
    papers = await store.documents.list_lapsing(here.tenant, reader.id, until)
    places = (*(one.lieu for one in validations), *(one.place for one in papers))
    readable = await list_readable(services.surfaces[here.plateforme], places, reader)
    return replace(
        data,
        to_decide=tuple(v for v in validations if v.lieu in readable or v.approver.id == reader.id),
        lapsing=tuple(one for one in papers if one.place in readable),
        more_to_decide=len(validations) >= MAX_COUNTED,
        more_lapsing=len(papers) >= MAX_COUNTED,
    )


async def _keep_readable(
    services: Services, here: Place, data: HomeData, reader: Author
) -> HomeData:
    surface = services.surfaces[here.plateforme]
    items: list[HomeEntry | HomeVeille] = [*data.attention, *data.recent, *data.veilles]
    readable = await list_readable(surface, (item.place for item in items), reader)
    attention = []
    for entry in data.attention:
        if entry.place in readable:
            attention.append(entry)
            continue
        if entry.siren is None:
            continue
        # The reader may know this supplier from elsewhere.
        others = await services.store.home.list_places(here.tenant, reader.id, entry.siren)
        allowed = await list_readable(surface, others, reader)
        attention += [
            replace(entry, place=place, depense=0) for place in others if place in allowed
        ][:1]
    return replace(
        data,
        attention=tuple(attention),
        recent=tuple(entry for entry in data.recent if entry.place in readable),
        veilles=tuple(veille for veille in data.veilles if veille.place in readable),
    )


async def show_home(context: RequestContext) -> None:
    request = context.request
    home = await build_home(context.services, request.lieu, request.auteur)
    await context.surface.show_home(request, home, await context.send_key("accueil"))
