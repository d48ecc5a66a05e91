"""Which rows have been kept long enough."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from bot.store import schema as t
from bot.store.erasure.steps import SqlCondition
from pipeline.domain.clock import PARIS

DAY = 86_400
REQUEST_DAYS = 7  # long past any redelivery
FILE_DAYS = 30


@dataclass(frozen=True)
class Retention:
    now: float
    days: int


def is_old(table: sa.Table, retention: Retention) -> SqlCondition:
    return table.c.le < retention.now - retention.days * DAY


def is_old_file(table: sa.Table, retention: Retention) -> SqlCondition:
    return is_old(table, Retention(retention.now, min(retention.days, FILE_DAYS)))


def is_old_request(table: sa.Table, retention: Retention) -> SqlCondition:
    return is_old(table, Retention(retention.now, REQUEST_DAYS))


def is_in_old_portefeuille(table: sa.Table, retention: Retention) -> SqlCondition:
    old = sa.select(t.portefeuilles.c.id).where(is_old(t.portefeuilles, retention))
    return table.c.portefeuille.in_(old)


def is_past_reminder(table: sa.Table, retention: Retention) -> SqlCondition:
    """One that is done stays until its date, or a watch would schedule it again."""
    today = datetime.fromtimestamp(retention.now, PARIS).date()
    return table.c.prochain.is_(None) & (table.c.echeance < today.isoformat())


def is_unattached(table: sa.Table, _: object) -> SqlCondition:
    return table.c.siren.is_(None)


def is_unwatched_fournisseur(table: sa.Table, _: object) -> SqlCondition:
    return table.c.siren.not_in(sa.select(t.veilles.c.siren))


def is_of_no_record(table: sa.Table, _: object) -> SqlCondition:
    """All that is done about a supplier is in the journal; a watch and its list outlast that."""
    own = table.alias()
    used = sa.or_(*(own.c.cle.in_(sa.select(x.c.siren)) for x in (t.journal, t.veilles, t.achats)))
    return table.c.siren.not_in(sa.select(own.c.siren).where(used))


def is_unwatched_portefeuille(table: sa.Table, _: object) -> SqlCondition:
    return table.c.id.not_in(sa.select(t.suivis.c.portefeuille))


def is_in_unwatched_portefeuille(table: sa.Table, _: object) -> SqlCondition:
    return table.c.portefeuille.not_in(sa.select(t.suivis.c.portefeuille))


def is_finished(table: sa.Table, _: object) -> SqlCondition:
    return table.c.contenu.is_(None)
