"""Mark a decision « à revoir » when a later dossier has a worse level."""

from collections.abc import Iterable

from bot.conversation.journal import EntryKind, JournalEntry
from bot.conversation.place import Author, Place
from bot.conversation.validation import DossierState, Validation
from bot.core.context import Services
from bot.core.record.keys import list_record_keys
from bot.wording.validation import word_decision, word_worsening
from bot.wording.verdict import word_niveau
from pipeline.domain.dossier import Dossier


def capture_state(dossier: Dossier) -> DossierState:
    return DossierState(
        niveau=dossier.score.niveau,
        public_niveau=dossier.public.score.niveau,
        libelle=word_niveau(dossier.score),
        etabli_le=dossier.etabli_le,
        version_regles=dossier.score.version,
    )


async def flag_worsened(
    services: Services, place: Place, reader: Author, dossiers: Iterable[Dossier]
) -> None:
    """`dossiers` were made for `reader` in `place`. Safe to run again."""
    by_key = {
        key: dossier
        for dossier in dossiers
        if dossier.key
        for key in await list_record_keys(services.store, place.tenant, dossier.key)
    }
    worsened = []
    for validation in await services.store.validations.list_current(place.tenant, list(by_key)):
        dossier = by_key[validation.siren]
        if place.prive and validation.lieu.canal != place.canal:
            dossier = dossier.public  # Accounts given in private tell nobody else anything.
        if not validation.worse and validation.is_worsened_by(dossier):
            worsened.append((validation, capture_state(dossier)))
    # In private, a guest's dossier ignores the team's rulings on matches.
    if (
        worsened
        and place.prive
        and await services.surfaces[place.plateforme].is_guest(place, reader)
    ):
        return
    for validation, worse in worsened:
        entry = _build_entry(services, validation, worse)
        await services.store.validations.mark_worse(validation.id, worse, entry)


def _build_entry(services: Services, validation: Validation, worse: DossierState) -> JournalEntry:
    decision = validation.decision
    decided = f" {word_decision(validation, decision, with_names=False)}" if decision else ""
    return JournalEntry(
        id=f"revue-{validation.id}",
        genre=EntryKind.DECISION,
        le=services.clock(),
        lieu=validation.lieu,
        auteur=validation.auteur,
        destinataire=validation.approver,
        siren=validation.siren,
        nom=validation.nom,
        texte=f"Décision remise en cause : {word_worsening(validation, worse)}.{decided}",
        niveau=worse.niveau,
        details={"validation": validation.id},
        automatique=True,
    )
