"""What was read in documents, and the papers on file. A row with no `siren` waits for a buyer."""

from dataclasses import dataclass
from datetime import date
from typing import Any

import sqlalchemy as sa

from bot.conversation.home import MAX_COUNTED
from bot.conversation.journal import JournalEntry
from bot.conversation.papers import FiledPaper, Paper, Received, keep_latest
from bot.conversation.place import Place
from bot.conversation.reminder import PIECE_OBJETS, Reminder, ReminderKind
from bot.store import journal, reminders
from bot.store.audience import TEAM, is_visible, locate
from bot.store.database import Repository, insert_new, transaction
from bot.store.ibans import read_signature
from bot.store.identifiants import is_about
from bot.store.schema import documents, ibans, rappels


@dataclass(frozen=True)
class StoredDocument:
    id: str
    received: Received
    siren: str | None = None  # the key of the supplier that it is attached to
    nom: str = ""


def _read_paper(row: sa.Row[Any]) -> FiledPaper:
    return FiledPaper(
        id=row.id,
        siren=row.siren,
        nom=row.nom,
        place=Place.model_validate_json(row.lieu),
        paper=Paper.model_validate_json(row.piece),
        filed=read_signature(row.auteur, row.auteur_nom, row.le),
        code_check=row.verifie_le
        and read_signature(row.valideur, row.valideur_nom, row.verifie_le),
    )


def _select_papers(connection: sa.Connection, *where: sa.ColumnElement[bool]) -> list[FiledPaper]:
    statement = sa.select(documents).where(documents.c.piece.is_not(None), *where)
    return [_read_paper(row) for row in connection.execute(statement)]


def _build_reminder(filed: FiledPaper) -> Reminder:
    return Reminder(
        genre=ReminderKind.ATTESTATION,
        lieu=filed.place,
        auteur=filed.filed.by,
        siren=filed.siren,
        nom=filed.nom,
        echeance=filed.paper.until or date.max,
        objet=PIECE_OBJETS[filed.paper.kind],
    )


def _reschedule(connection: sa.Connection, row: sa.Row[Any], timestamp: float) -> None:
    """After this row came or went: its kind's one reminder is for the paper that lasts longest."""
    if row.piece is None:
        return
    changed = _read_paper(row)
    same_file = (
        documents.c[name] == getattr(row, name) for name in ("locataire", "portee", "siren")
    )
    papers = [
        p for p in _select_papers(connection, *same_file) if p.paper.kind is changed.paper.kind
    ]
    for latest in keep_latest(papers):
        if latest.paper.until:
            reminder = _build_reminder(latest)
            reminders.schedule(connection, reminder, timestamp)
            # One that was filed in private, then shared, has a reminder of its own.
            for older in map(_build_reminder, papers):
                if older.id != reminder.id:
                    its_own = {"id": older.id, "echeance": older.echeance.isoformat()}
                    connection.execute(sa.delete(rappels).filter_by(**its_own))
            return
    connection.execute(sa.delete(rappels).filter_by(id=_build_reminder(changed).id))


class Documents(Repository):
    @transaction
    def add(self, connection: sa.Connection, document: StoredDocument, entry: JournalEntry) -> None:
        insert_new(
            connection,
            documents,
            **locate(entry.lieu, entry.auteur),
            id=document.id,
            nom="",
            contenu=document.received.model_dump_json(),
            valideur="",
            valideur_nom="",
            le=entry.le.timestamp(),
        )
        journal.append(connection, [entry])

    @transaction
    def find(self, connection: sa.Connection, row_id: str, tenant: str) -> StoredDocument | None:
        statement = sa.select(documents).filter_by(id=row_id, locataire=tenant)
        if (row := connection.execute(statement).first()) is None:
            return None
        return StoredDocument(row.id, Received.model_validate_json(row.contenu), row.siren, row.nom)

    @transaction
    def attach(
        self, connection: sa.Connection, row_id: str, paper: Paper | None, entry: JournalEntry
    ) -> bool:
        """To the supplier of `entry`. False if it is another's by now, or is gone."""
        timestamp = entry.le.timestamp()
        row = connection.execute(
            sa.update(documents)
            .filter_by(id=row_id, siren=None)
            .values(locate(entry.lieu, entry.auteur))
            .values(siren=entry.siren, nom=entry.nom.replace("\0", ""), le=timestamp)
            .values(piece=paper.model_dump_json() if paper else None)
            .returning(documents)
        ).first()
        if row:
            journal.append(connection, [entry])
            _reschedule(connection, row, timestamp)
        attached = sa.select(documents.c.id).filter_by(id=row_id, siren=entry.siren)
        return connection.scalar(attached) is not None

    @transaction
    def share(self, connection: sa.Connection, row_id: str, entry: JournalEntry) -> bool:
        """With the whole team, its IBANs included. False unless its own author asks."""
        to_team = {"portee": TEAM}
        update = sa.update(documents).filter_by(id=row_id, auteur=entry.auteur.id)
        if is_shared := bool(connection.execute(update, to_team).rowcount):
            connection.execute(sa.update(ibans).filter_by(document=row_id), to_team)
            journal.append(connection, [entry])
        return is_shared

    @transaction
    def remove(self, connection: sa.Connection, row_id: str, entry: JournalEntry) -> None:
        """Its IBANs go with it, but for those that somebody has called the supplier about."""
        deleted = sa.delete(documents).filter_by(id=row_id).returning(documents)
        for row in connection.execute(deleted).all():
            connection.execute(sa.delete(ibans).filter_by(document=row_id, appele_le=None))
            journal.append(connection, [entry])
            _reschedule(connection, row, entry.le.timestamp())

    @transaction
    def find_paper(self, connection: sa.Connection, row_id: str, tenant: str) -> FiledPaper | None:
        found = _select_papers(
            connection, documents.c.id == row_id, documents.c.locataire == tenant
        )
        return found[0] if found else None

    @transaction
    def record_code_check(
        self, connection: sa.Connection, row_id: str, entry: JournalEntry
    ) -> FiledPaper:
        """The first one stands."""
        author = entry.auteur
        if connection.execute(
            sa.update(documents).filter_by(id=row_id, verifie_le=None),
            {"valideur": author.id, "valideur_nom": author.nom, "verifie_le": entry.le.timestamp()},
        ).rowcount:
            journal.append(connection, [entry])
        return _select_papers(connection, documents.c.id == row_id)[0]

    @transaction
    def list_papers(
        self, connection: sa.Connection, tenant: str, scope: str, siren: str
    ) -> tuple[FiledPaper, ...]:
        visible = is_visible(documents, tenant, scope)
        return keep_latest(_select_papers(connection, visible, is_about(documents, tenant, siren)))

    @transaction
    def list_lapsing(
        self, connection: sa.Connection, tenant: str, scope: str, until: date
    ) -> list[FiledPaper]:
        """The first that lapse by `until`, or already have, with no later one; soonest first."""
        # Reminders hold the dates, so only the papers of suppliers that have one due are read.
        visible = is_visible(documents, tenant, scope)
        due = (
            sa.select(rappels.c.siren)
            .filter_by(locataire=tenant, genre=ReminderKind.ATTESTATION.value)
            .where(rappels.c.echeance <= until.isoformat())
            .where(
                sa.exists().where(visible, documents.c.siren == rappels.c.siren).correlate(rappels)
            )
            .order_by(rappels.c.echeance)
            .limit(2 * MAX_COUNTED)  # A paper that was shared may have two.
        )
        papers = keep_latest(_select_papers(connection, visible, documents.c.siren.in_(due)))
        lapsing = (one for one in papers if one.paper.until and one.paper.until <= until)
        return sorted(lapsing, key=lambda one: one.paper.until or until)[:MAX_COUNTED]
