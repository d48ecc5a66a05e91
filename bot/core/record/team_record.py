"""Load what the team knows of a supplier, for one reader in one place."""

from bot.conversation.place import Author, Place
from bot.conversation.team_record import NO_RECORD, TeamRecord
from bot.core.context import RequestContext, Services
from bot.core.record.achat import load_achat
from bot.core.record.echeances import load_done
from bot.core.record.keys import list_record_keys
from bot.store.audience import find_scope
from bot.wording.validation import word_status
from pipeline.domain.dossier import Dossier


async def load_team_record(
    services: Services, place: Place, reader: Author, dossier: Dossier
) -> TeamRecord:
    """A guest, who may be the supplier, gets an empty one.

    Each table read here must also be in `TeamRecords.may_exist`, or no dossier will show it.
    """
    if dossier.key is None:
        return NO_RECORD
    store, scope = services.store, find_scope(place, reader.id)
    record = TeamRecord(
        validations=tuple(await store.validations.list_visible(place, reader.id, dossier.key)),
        achat=await load_achat(services, place, reader, dossier.key),
        notes=await store.notes.list_latest(place.tenant, scope, dossier.key),
        papers=await store.documents.list_papers(place.tenant, scope, dossier.key),
        ibans=await store.ibans.list_seen(place.tenant, scope, dossier.key),
        done=await load_done(services, place, reader, dossier),
    )
    # Asked last, it costs most dossiers no call.
    if record != NO_RECORD and await services.surfaces[place.plateforme].is_guest(place, reader):
        return NO_RECORD
    return record


async def word_decisions(context: RequestContext) -> dict[str, str]:
    """What heads each supplier's dossier, by its key, for a report on many."""
    place, reader = context.place, context.request.auteur
    validations = await context.store.validations.list_visible(place, reader.id)
    if validations and await context.is_from_guest():
        return {}
    lines: dict[str, list[str]] = {}
    for validation in validations:
        for key in await list_record_keys(context.store, place.tenant, validation.siren):
            lines.setdefault(key, []).append(word_status(validation, context.services.today).text)
    return {key: "\n".join(texts) for key, texts in lines.items()}
