"""Watches, and the alerts that wait to be told."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa

from bot.conversation.journal import EntryKind, JournalEntry
from bot.conversation.place import Author, Place
from bot.conversation.reminder import Reminder
from bot.conversation.veille import Alert, AlertKind, StoppedVeilles, Veille, identify_veille
from bot.store import home_index, journal, reminders
from bot.store.audience import locate
from bot.store.database import Repository, insert_new, transaction
from bot.store.identifiants import is_about
from bot.store.rotation import WatchedList, describe_list, split_lists
from bot.store.schema import alertes, suivis, veilles
from bot.wording.verdict import word_niveau
from pipeline.conseil.reserves import has_reserve
from pipeline.domain.clock import PARIS
from pipeline.domain.veille import VeilleState


@dataclass(frozen=True)
class AlertBatch:
    """Alerts to tell now. `retried`: an earlier attempt may have got through."""

    alerts: list[Alert]
    retried: bool


def _columns(state: VeilleState) -> dict[str, object]:
    return {
        "nom": state.dossier.name,
        "niveau": state.dossier.score.niveau.value,
        "libelle": word_niveau(state.dossier.score),
        "sous_reserve": has_reserve(state.dossier.score),
        "verifiee": state.up_to_date_on.isoformat(),
        "contenu": state.model_dump_json(),
    }


def _remove(
    connection: sa.Connection, at: datetime, by: Author | None, *conditions: sa.ColumnElement[bool]
) -> list[str]:
    targeted = sa.select(veilles.c.id).where(*conditions)
    connection.execute(sa.delete(alertes).where(alertes.c.veille.in_(targeted)))
    columns = (column for column in veilles.c if column.name != "contenu")
    rows = connection.execute(sa.delete(veilles).where(*conditions).returning(*columns)).all()
    stop = EntryKind.VEILLE_STOPPED
    journal.append(connection, (_describe(stop, row._asdict(), at, by) for row in rows))
    return [row.nom for row in rows]


def _describe(
    kind: EntryKind, row: Mapping[str, Any], at: datetime, by: Author | None
) -> JournalEntry:
    """With no `by`, the bot acted alone."""
    return JournalEntry(
        id=f"{kind}-{row['id']}-{row['le']}",
        genre=kind,
        le=at,
        lieu=Place.model_validate_json(row["lieu"]),
        auteur=by or Author(id=row["auteur"], nom=row["auteur_nom"]),
        siren=row["siren"],
        nom=row["nom"],
        niveau=row["niveau"],
        automatique=by is None,
    )


def _list_ids(connection: sa.Connection, place: Place, key: str) -> Sequence[str]:
    watches = sa.select(veilles.c.id, veilles.c.siren).where(is_about(veilles, place.tenant, key))
    return [id_ for id_, own in connection.execute(watches) if id_ == identify_veille(place, own)]


class Veilles(Repository):
    @transaction
    def add(
        self,
        connection: sa.Connection,
        place: Place,
        author: Author,
        states: Sequence[VeilleState],
        timestamp: float,
        portefeuille: str = "",
    ) -> None:
        """A supplier already watched there keeps what its watch knows."""
        for state in states:
            key = state.dossier.key or ""
            veille_id = min(_list_ids(connection, place, key), default=identify_veille(place, key))
            values = locate(place, author) | _columns(state)
            values |= {
                "id": veille_id,
                "siren": key,
                "plateforme": place.plateforme,
                "le": timestamp,
            }
            if insert_new(connection, veilles, nommee=not portefeuille, **values):
                home_index.enter(connection, values | home_index.describe(state.dossier))
                at = datetime.fromtimestamp(timestamp, PARIS)
                journal.append(
                    connection, [_describe(EntryKind.VEILLE_STARTED, values, at, author)]
                )
            elif not portefeuille:
                connection.execute(sa.update(veilles).filter_by(id=veille_id), {"nommee": True})
            if portefeuille:
                insert_new(connection, suivis, portefeuille=portefeuille, veille=veille_id)

    @transaction
    def list_ids(self, connection: sa.Connection, place: Place, key: str) -> Sequence[str]:
        """Those of this supplier's watches there: several, if its records were merged."""
        return _list_ids(connection, place, key)

    @transaction
    def stop(
        self,
        connection: sa.Connection,
        tenant: str,
        veille_id: str,
        at: datetime,
        by: Author | None = None,
    ) -> StoppedVeilles:
        """Stop one watch, or those that only this import wants."""
        this_tenant = veilles.c.locataire == tenant
        wanted = sa.select(suivis.c.veille).where(suivis.c.portefeuille == veille_id)
        wanted_elsewhere = sa.select(suivis.c.veille).where(suivis.c.portefeuille != veille_id)
        wanted_only_here = (
            veilles.c.id.in_(wanted) & ~veilles.c.nommee & veilles.c.id.not_in(wanted_elsewhere)
        )
        names = _remove(
            connection, at, by, this_tenant, (veilles.c.id == veille_id) | wanted_only_here
        )
        kept = connection.execute(
            sa.delete(suivis)
            .where(suivis.c.portefeuille == veille_id)
            .where(suivis.c.veille.in_(sa.select(veilles.c.id).where(this_tenant)))
        )
        return StoppedVeilles(names, kept.rowcount)

    @transaction
    def list_after(
        self, connection: sa.Connection, platforms: Collection[str], after: str, limit: int
    ) -> list[Veille]:
        rows = connection.execute(
            sa.select(veilles)
            .where(veilles.c.id > after, veilles.c.plateforme.in_(platforms))
            .order_by(veilles.c.id)
            .limit(limit)
        )
        return [
            Veille(
                row.id,
                Place.model_validate_json(row.lieu),
                Author(id=row.auteur, nom=row.auteur_nom),
                VeilleState.model_validate_json(row.contenu),
            )
            for row in rows
        ]

    @transaction
    def list_in_rotation(self, connection: sa.Connection) -> set[str]:
        """The ids of the watches that only lists in rotation want."""
        listed = sa.select(veilles.c.id, veilles.c.locataire).where(~veilles.c.nommee)
        tenants = {row.id: row.locataire for row in connection.execute(listed)}
        daily = (split_lists(connection, tenant).daily_watches for tenant in set(tenants.values()))
        return set(tenants).difference(*daily)

    @transaction
    def find_rotating_lists(self, connection: sa.Connection, tenant: str) -> set[str]:
        return split_lists(connection, tenant).rotating_lists

    @transaction
    def describe_rotating_lists(
        self, connection: sa.Connection, platform: str
    ) -> list[WatchedList]:
        tenants = sa.select(veilles.c.locataire).filter_by(plateforme=platform).distinct()
        return [
            describe_list(connection, list_id)
            for tenant in connection.scalars(tenants).all()
            for list_id in sorted(split_lists(connection, tenant).rotating_lists)
        ]

    @transaction
    def record(
        self,
        connection: sa.Connection,
        veille: Veille,
        alerts: Sequence[Alert],
        timestamp: float,
        entries: Sequence[JournalEntry] = (),
        deadlines: Sequence[Reminder] = (),
    ) -> None:
        """What is now known and what must be told are one write: neither is lost or repeated."""
        row = connection.execute(
            sa.update(veilles)
            .filter_by(id=veille.id)
            .values(_columns(veille.state))
            .returning(veilles)
        ).first()
        if row is None:  # Stopped or erased meanwhile.
            return
        home_index.enter(connection, row._asdict() | home_index.describe(veille.state.dossier))
        journal.append(connection, entries)
        # An urgent alert gives the deadlines itself.
        told_on = max((a.le for a in alerts if a.urgence is AlertKind.URGENT), default=date.min)
        for deadline in deadlines:
            reminders.schedule(connection, deadline, timestamp, told_on)
        for alert in alerts:
            insert_new(
                connection,
                alertes,
                id=alert.id,
                plateforme=veille.place.plateforme,
                endroit=veille.place.in_thread("").key,
                urgence=alert.urgence.value,
                veille=veille.id,
                siren=alert.siren,
                auteur=veille.author.id,
                contenu=alert.model_dump_json(),
                tentatives=0,
                le=timestamp,
            )

    @transaction
    def list_batches(
        self, connection: sa.Connection, platform: str, kind: AlertKind, before: float
    ) -> dict[str, list[str]]:
        """The ids of what is due: each alert under its own, and the rest under their place's key.

        What has already failed comes last, so that it holds nothing up.
        """
        batches: dict[str, list[str]] = {}
        for alert_id, place_key in connection.execute(
            sa.select(alertes.c.id, alertes.c.endroit)
            .where(alertes.c.plateforme == platform, alertes.c.urgence == kind.value)
            .where(alertes.c.le < before)
            .order_by(alertes.c.tentatives, alertes.c.le, alertes.c.id)
        ):
            key = alert_id if kind is AlertKind.URGENT else place_key
            batches.setdefault(key, []).append(alert_id)
        return batches

    @transaction
    def take_batch(self, connection: sa.Connection, alert_ids: Sequence[str]) -> AlertBatch:
        rows = connection.execute(
            sa.update(alertes)
            .where(alertes.c.id.in_(alert_ids))
            .values(tentatives=alertes.c.tentatives + 1)
            .returning(alertes)
        ).all()
        rows = sorted(rows, key=lambda row: (row.le, row.id))
        return AlertBatch(
            [Alert.model_validate_json(row.contenu) for row in rows],
            retried=any(row.tentatives > 1 for row in rows),
        )

    @transaction
    def drop_batch(self, connection: sa.Connection, alert_ids: Sequence[str]) -> None:
        connection.execute(sa.delete(alertes).where(alertes.c.id.in_(alert_ids)))
