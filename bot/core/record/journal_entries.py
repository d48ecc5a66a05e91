"""The journal's entries for checks and alerts."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from bot.conversation.journal import EntryKind, JournalEntry
from bot.conversation.place import Author, Place
from bot.conversation.portefeuille import Portefeuille, RowResult
from bot.conversation.veille import Alert, Veille
from bot.core.context import RequestContext, Services, make_id
from bot.wording import journal_entries as wording
from pipeline.domain.dossier import Dossier

ENTRIES_A_TRANSACTION = 50  # on SQLite, an acknowledgement waits for the transaction before it


async def record_dossier(context: RequestContext, dossier: Dossier) -> None:
    details = {"regles": dossier.score.version, "partiel": dossier.faits.is_partial}
    await context.record(EntryKind.DOSSIER, dossier, wording.word_check(dossier), details=details)


async def record_import(context: RequestContext, portefeuille: Portefeuille) -> None:
    """One entry for the list, and one for each row, so that a supplier's own journal shows it."""
    portefeuille_id = context.request.id
    whole = await context.build_entry(
        EntryKind.IMPORT,
        f"{EntryKind.IMPORT}-{portefeuille_id}",
        (None, ""),
        wording.word_import(portefeuille),
        details={"lignes": len(portefeuille.lignes)},
    )
    names = {row.rang: row.nom for row in portefeuille.lignes}

    def describe(result: RowResult) -> JournalEntry:
        fields = {
            "id": f"{EntryKind.IMPORT_ROW}-{portefeuille_id}-{result.rang}",
            "genre": EntryKind.IMPORT_ROW,
            "siren": result.key,
            "nom": result.nom or names[result.rang],
            "texte": wording.word_row(portefeuille, result),
            "niveau": result.niveau,
            "details": {"statut": result.statut.value},
        }
        return whole.model_copy(update=fields)

    async for page in context.store.portefeuilles.read_results(portefeuille_id):
        entries = map(describe, map(RowResult.model_validate_json, page.values()))
        while batch := list(islice(entries, ENTRIES_A_TRANSACTION)):
            await context.store.journal.add(*batch)
    await context.store.journal.add(whole)


def describe_alert(services: Services, alert: Alert, dossier: Dossier) -> JournalEntry:
    return JournalEntry(
        id=f"{EntryKind.ALERT}-{alert.id}",
        genre=EntryKind.ALERT,
        le=services.clock(),
        lieu=alert.lieu,
        auteur=alert.auteur,
        siren=alert.siren,
        nom=alert.nom,
        texte=wording.word_found(alert),
        niveau=dossier.score.niveau,
        details={"urgence": alert.urgence.value},
        automatique=True,
    )


class DailyChecks:
    """One entry a day for each person's watches in each place, rather than one a supplier."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._places: dict[tuple[str, bool], Place] = {}  # one each, however it was stored
        self._watched = Counter[tuple[Place, Author]]()
        self._complete = Counter[tuple[Place, Author]]()
        self._in_rotation = Counter[tuple[Place, Author]]()

    def count(self, veilles: Iterable[Veille]) -> None:
        for veille in veilles:
            place = veille.place.in_thread("")
            owner = self._places.setdefault((place.key, place.prive), place), veille.author
            self._watched[owner] += 1
            if veille.state.checked_on >= self._services.today:
                self._complete[owner] += 1
            elif veille.state.up_to_date_on >= self._services.today:
                self._in_rotation[owner] += 1

    async def record(self) -> None:
        await self._services.store.journal.add(*(self._describe(*owner) for owner in self._watched))

    def _describe(self, place: Place, author: Author) -> JournalEntry:
        watched, complete = self._watched[place, author], self._complete[place, author]
        in_rotation = self._in_rotation[place, author]
        details = {"surveilles": watched, "complets": complete}
        if in_rotation:
            details["en_rotation"] = in_rotation
        counts = " ".join(map(str, details.values()))
        return JournalEntry(
            id=make_id(place.key, author.id, f"{self._services.today} {counts}"),
            genre=EntryKind.VEILLE_CHECK,
            le=self._services.clock(),
            lieu=place,
            auteur=author,
            texte=wording.word_daily_check(watched, complete, in_rotation),
            details={**details},
            automatique=True,
        )
