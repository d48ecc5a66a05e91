"""The transmitted accounts that one reader may see in one place.

Dossiers are made, stored and shown to a model without them. They are added here, on the way to
a screen or a file.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.conversation.place import Author, Place
from bot.core.context import RequestContext, Services
from pipeline.conseil.transmitted import apply_transmissions
from pipeline.domain.dossier import Dossier
from pipeline.domain.liasse import Transmission


@dataclass(frozen=True)
class Transmitted:
    by_siren: Mapping[str, Sequence[Transmission]]

    def add_to(self, dossier: Dossier) -> Dossier:
        return apply_transmissions(dossier, self.by_siren.get(dossier.siren or "", ()))


async def load_transmitted(
    services: Services, place: Place, reader: Author, siren: str | None = None
) -> Transmitted:
    """Of every supplier, if none is named. In private, a guest gets none."""
    found = await services.store.transmissions.find(place, siren)
    surface = services.surfaces[place.plateforme]
    # Asked last, it costs most dossiers no call.
    return Transmitted(
        {} if found and place.prive and await surface.is_guest(place, reader) else found
    )


async def add_transmitted(context: RequestContext, dossier: Dossier) -> Dossier:
    """For this request's conversation, and no other."""
    if dossier.siren is None:
        return dossier
    reader = context.request.auteur
    transmitted = await load_transmitted(context.services, context.place, reader, dossier.siren)
    return transmitted.add_to(dossier)
