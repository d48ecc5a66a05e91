"""Erasing a user: their words and private work go; the team's work stays, without their name."""

from dataclasses import dataclass

import sqlalchemy as sa

from bot.conversation.reminder import ReminderKind
from bot.store import schema as t
from bot.store.erasure.retention import is_unwatched_portefeuille
from bot.store.erasure.steps import SqlCondition, Step, blank, dump, edit_json
from pipeline.domain.screening import MatchDecision

ERASED_USER = "utilisateur effacé"


@dataclass(frozen=True)
class ErasedAuthor:
    id: str
    signatures: frozenset[str]  # on their rulings, as written inside JSON


def find_author(connection: sa.Connection, author_id: str) -> ErasedAuthor:
    rulings = connection.scalars(sa.select(t.decisions.c.contenu).filter_by(auteur=author_id))
    signatures = (MatchDecision.model_validate_json(ruling).par for ruling in rulings)
    return ErasedAuthor(author_id, frozenset(dump(signature)[1:-1] for signature in signatures))


def is_theirs(table: sa.Table, author: ErasedAuthor) -> SqlCondition:
    return table.c.auteur == author.id


def is_private(table: sa.Table, author: ErasedAuthor) -> SqlCondition:
    return table.c.portee == author.id


def is_addressed_to_them(table: sa.Table, author: ErasedAuthor) -> SqlCondition:
    return table.c.destinataire == author.id


def is_their_call_back(table: sa.Table, author: ErasedAuthor) -> SqlCondition:
    return table.c.appelant == author.id


def is_validated_by_them(table: sa.Table, author: ErasedAuthor) -> SqlCondition:
    return table.c.valideur == author.id


def is_asked_reminder(table: sa.Table, _: object) -> SqlCondition:
    return table.c.genre == ReminderKind.ASKED.value


def is_of_private_veille(table: sa.Table, author: ErasedAuthor) -> SqlCondition:
    return table.c.veille.in_(sa.select(t.veilles.c.id).where(is_private(t.veilles, author)))


def is_in_their_portefeuille(table: sa.Table, author: ErasedAuthor) -> SqlCondition:
    theirs = is_theirs(t.portefeuilles, author) & is_unwatched_portefeuille(t.portefeuilles, author)
    return table.c.portefeuille.in_(sa.select(t.portefeuilles.c.id).where(theirs))


def anonymise(*signed_columns: str) -> Step[ErasedAuthor]:
    """Blank the row's author, and their signature in these columns of anybody's rows."""

    def step(connection: sa.Connection, table: sa.Table, author: ErasedAuthor) -> int:
        for column in (table.c[name] for name in signed_columns):
            for signature in author.signatures:
                connection.execute(
                    table.update()
                    .where(column.contains(signature, autoescape=True))
                    .values({column: sa.func.replace(column, signature, ERASED_USER)})
                )
        names = [name for name in ("auteur", "auteur_nom") if name in table.c]
        return blank(is_theirs, *names)(connection, table, author) if names else 0

    return step


def anonymise_alert(connection: sa.Connection, table: sa.Table, author: ErasedAuthor) -> int:
    theirs = is_theirs(table, author)
    edit_json(connection, table.c.contenu, theirs, lambda alert: alert.update(auteur={"id": ""}))
    return anonymise("contenu")(connection, table, author)
