"""A bare name may mean a foreign supplier of the team's lists, rather than a French company."""

from dataclasses import replace

from bot.core.context import RequestContext
from bot.core.record.audience import list_readable
from pipeline.domain.etranger import ForeignCandidate
from pipeline.identification.etranger import list_name_words
from pipeline.identification.query import Query


async def add_known_abroad(context: RequestContext, query: Query) -> Query:
    """Only from lists that the reader may see: a guest sees none."""
    if not query.name or query != Query(query.text, query.name):
        return query
    words = list_name_words(query.name)
    place, reader, surface = context.place, context.request.auteur, context.surface

    def fits(name: str) -> bool:
        return bool(words) and list_name_words(name)[: len(words)] == words

    found = await context.store.etrangers.find(place, reader.id, fits)
    if not found or await context.is_from_guest():
        return query
    readable = await list_readable(surface, (imported_in for imported_in, _ in found), reader)
    known = [
        ForeignCandidate(
            etranger=facts.etranger, entreprise=facts.foreign_entreprise, is_known=True
        )
        for imported_in, facts in found
        if facts.etranger and imported_in in readable
    ]
    return replace(query, known_abroad=tuple(known))
