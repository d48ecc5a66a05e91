"""Corrections applied to one company's notices, and the order in which they are replayed."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from pipeline.domain.annonces import AnnonceKind
from pipeline.sources.bodacc.record import BodaccRecord

# One issue can carry a whole proceeding, in any order.
_RANK = {
    AnnonceKind.OUVERTURE: 0,
    AnnonceKind.PLAN: 1,
    AnnonceKind.CONVERSION: 2,
    AnnonceKind.CLOTURE: 3,
}


def apply_corrections(records: Iterable[BodaccRecord]) -> list[BodaccRecord]:
    """Oldest first. A correction takes the place of its target; a cancellation removes it.

    The cancellation stays, as a neutral notice: a watch must see that something happened.
    """
    by_id = {record.annonce.id: record for record in records}
    cancelled = {record.annonce.remplace for record in by_id.values() if record.is_cancellation}
    kept: dict[str, BodaccRecord] = {}
    for record in sorted(by_id.values(), key=lambda a: (a.annonce.parue_le, a.annonce.id)):
        if record.annonce.id in cancelled:
            continue
        target = kept.get(record.annonce.remplace or "")
        if record.is_cancellation:
            record = _first_published(record, None)
        elif target and _can_replace(record, target):
            del kept[target.annonce.id]
            record = _first_published(record, target.annonce.first_published_on)
        kept[record.annonce.id] = record
    return sorted(kept.values(), key=_order)


def _can_replace(correction: BodaccRecord, target: BodaccRecord) -> bool:
    """A correction that we cannot read erases no state."""
    return correction.annonce.genre is not AnnonceKind.UNREAD or target.annonce.etat is None


def _first_published(record: BodaccRecord, day: date | None) -> BodaccRecord:
    return replace(record, annonce=record.annonce.model_copy(update={"premiere_parution": day}))


def _order(record: BodaccRecord) -> tuple[date, date, int, int, str]:
    annonce = record.annonce
    # Ids are not padded: the shorter is the earlier.
    return (
        annonce.first_published_on,
        annonce.occurred_on,
        _RANK.get(annonce.genre, 4),
        len(annonce.id),
        annonce.id,
    )
