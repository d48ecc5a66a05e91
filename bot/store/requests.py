"""Requests: recorded before they are acknowledged, and emptied of their words once done."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import takewhile

import sqlalchemy as sa

from bot.conversation.place import Message, Place
from bot.conversation.request import Request
from bot.store.database import Repository, insert_new, match, transaction, upsert
from bot.store.schema import demandes, fils

RECEIVED = "recue"  # later requests of its conversation wait for it
DETACHED = "detachee"  # still running, but holds nobody up
FINISHED = "finie"
REFUSED = "refusee"  # not done, so it does not count towards its author's limit

DOUBLE_CLICK = 10  # seconds
PERMANENT_LOCK = "!"  # starts a lock that only a refusal or a failure lifts
HOUR = 3_600

_UPDATE = sa.update(demandes).where(demandes.c.id == sa.bindparam("request_id"))
_TAKE = (
    _UPDATE.where(demandes.c.contenu.is_not(None))
    .values(tentatives=demandes.c.tentatives + 1)
    .returning(demandes)
)
_DETACH = _UPDATE.where(demandes.c.etat == RECEIVED).values(etat=DETACHED)
_FINISH = _UPDATE.where(demandes.c.etat != REFUSED).values(contenu=None, message=None)
_COUNT_EARLIER = (
    sa.select(sa.func.count())
    .where(match(demandes, "auteur"), demandes.c.le > sa.bindparam("since"))
    .where(demandes.c.rang <= sa.bindparam("rang"), demandes.c.etat != REFUSED)
)


@dataclass(frozen=True)
class ClaimedRequest:
    """A request as its job finds it."""

    request: Request
    position: int
    attempts: int
    message: Message | None  # its progress message, if an earlier attempt posted one
    in_last_hour: int  # its author's requests in the hour up to it, itself included


def _is_ours(place: Place) -> sa.Exists:
    return sa.exists().where(fils.c.conversation == place.key)


def _awaited_by(place: Place) -> sa.ColumnElement[bool]:
    # A command counts under its channel until its thread is recorded, and a reply can beat that.
    channel = sa.case((_is_ours(place), place.key), else_=place.in_thread("").key)
    return demandes.c.conversation.in_([place.key, channel]) & (demandes.c.etat == RECEIVED)


class Requests(Repository):
    @transaction
    def record(
        self,
        connection: sa.Connection,
        request: Request,
        timestamp: float,
        *,
        lock: str | None = None,
        known_thread_only: bool = False,
    ) -> bool:
        """False for a redelivery, a repeat of `lock`, or an unknown thread that must be known."""
        place = request.lieu
        if known_thread_only and not connection.scalar(
            sa.select(_is_ours(place) | sa.exists().where(_awaited_by(place)))
        ):
            return False
        if lock:
            expired = (demandes.c.etat == FINISHED) & (demandes.c.le < timestamp - DOUBLE_CLICK)
            connection.execute(
                sa.update(demandes)
                .where(demandes.c.conversation == place.key, demandes.c.verrou.is_not(None))
                .where(~demandes.c.verrou.startswith(PERMANENT_LOCK))
                .where((demandes.c.verrou != lock) | expired)
                .values(verrou=None)
            )
        return insert_new(
            connection,
            demandes,
            id=request.id,
            plateforme=place.plateforme,
            conversation=place.key,
            auteur=request.auteur.id,
            etat=RECEIVED,
            contenu=request.model_dump_json(),
            verrou=lock,
            tentatives=0,
            le=timestamp,
        )

    @transaction
    def note_aside(self, connection: sa.Connection, request: Request, timestamp: float) -> None:
        """That somebody spoke to a colleague in a thread of ours: neither who, nor what."""
        place = request.lieu
        if connection.scalar(sa.select(_is_ours(place))):
            insert_new(
                connection,
                demandes,
                id=request.id,
                plateforme=place.plateforme,
                conversation=place.key,
                auteur="",
                etat=REFUSED,
                tentatives=0,
                le=timestamp,
            )

    @transaction
    def follows_colleague(self, connection: sa.Connection, request: Request) -> bool:
        """Whether another person spoke, or was spoken to, since the last request that was done."""
        position = sa.select(demandes.c.rang).filter_by(id=request.id).correlate(None)
        earlier = connection.execute(
            sa.select(demandes.c.etat, demandes.c.auteur)
            .where(demandes.c.conversation == request.lieu.key)
            .where(demandes.c.rang < position.scalar_subquery())
            .order_by(demandes.c.rang.desc())
        ).all()
        asides = takewhile(lambda row: row.etat == REFUSED, earlier)
        return any(row.auteur != request.auteur.id for row in asides)

    @transaction
    def take(self, connection: sa.Connection, request_id: str) -> ClaimedRequest | None:
        """Count one more attempt. None if the request is done, or was erased."""
        row = connection.execute(_TAKE, {"request_id": request_id}).first()
        if row is None:
            return None
        earlier = {"auteur": row.auteur, "since": row.le - HOUR, "rang": row.rang}
        in_last_hour = connection.execute(_COUNT_EARLIER, earlier).scalar_one()
        message = Message.model_validate_json(row.message) if row.message else None
        request = Request.model_validate_json(row.contenu)
        return ClaimedRequest(request, row.rang, row.tentatives, message, in_last_hour)

    @transaction
    def is_next(self, connection: sa.Connection, place: Place, position: int) -> bool:
        earlier = sa.exists().where(_awaited_by(place), demandes.c.rang < position)
        return not connection.scalar(sa.select(earlier))

    @transaction
    def attach(
        self,
        connection: sa.Connection,
        request_id: str,
        message: Message,
        timestamp: float,
        *,
        is_root: bool,
        sets_subject: bool = False,
    ) -> None:
        """Remember a request's progress message, and make its conversation ours.

        With `sets_subject`, the request's result will be what the conversation is about.
        """
        key, content = message.lieu.key, message.model_dump_json()
        connection.execute(
            _UPDATE, {"request_id": request_id, "message": content, "conversation": key}
        )
        values = ({"racine": content} if is_root else {}) | (
            {"attendu": request_id} if sets_subject else {}
        )
        upsert(connection, fils, conversation=key, le=timestamp, **values)

    @transaction
    def detach(self, connection: sa.Connection, request_id: str) -> None:
        connection.execute(_DETACH, {"request_id": request_id})

    @transaction
    def finish(self, connection: sa.Connection, request_id: str, *, refused: bool = False) -> None:
        """One that was `refused`, or could not be done, stands in the way of no later one."""
        ending = {"etat": REFUSED, "verrou": None} if refused else {"etat": FINISHED}
        connection.execute(_FINISH, {"request_id": request_id, **ending})

    @transaction
    def has_pending(self, connection: sa.Connection, author_id: str) -> bool:
        pending = sa.exists().where(demandes.c.auteur == author_id, demandes.c.contenu.is_not(None))
        return bool(connection.scalar(sa.select(pending)))

    @transaction
    def list_unfinished(self, connection: sa.Connection, platforms: Collection[str]) -> list[str]:
        unfinished = demandes.c.contenu.is_not(None) & demandes.c.plateforme.in_(platforms)
        return list(connection.scalars(sa.select(demandes.c.id).where(unfinished)))

    @transaction
    def list_unstarted(self, connection: sa.Connection, platforms: Collection[str]) -> set[str]:
        return set(
            connection.scalars(
                sa.select(demandes.c.id)
                .where(demandes.c.etat == RECEIVED, demandes.c.tentatives == 0)
                .where(demandes.c.plateforme.in_(platforms))
            )
        )
