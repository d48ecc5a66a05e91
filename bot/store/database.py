"""The connection, and the transaction that each store method runs in.

Building a statement costs several times more than running it, so those that every dossier runs
are constants with parameters.
"""

import asyncio
import functools
import importlib
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from bot.settings import Settings
from pipeline.settings import SettingsError

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

P = ParamSpec("P")
T = TypeVar("T")
D = TypeVar("D", bound="Repository")

POSTGRESQL_CONNECTIONS = 5

# The database is away or busy: the same call may work later.
DATABASE_UNREACHABLE = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.TimeoutError)


def read_cause(error: Exception) -> str:
    """The driver's first line: the next ones may quote a statement."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def database_url(settings: Settings) -> sa.URL:
    if not settings.database_url:
        return sqlite_url(settings.data_dir / "fournisseur.sqlite")
    try:
        url = sa.make_url(settings.database_url)
    except (sa.exc.ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise SettingsError("DATABASE_URL must read postgres://user:password@host:port/name.")
    # Some hosts add options meant for other drivers, which libpq refuses.
    url = url.difference_update_query(["pgbouncer", "supa", "schema", "connection_limit"])
    return url.set(drivername="postgresql+psycopg")


def sqlite_url(path: Path) -> sa.URL:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SettingsError(f"FOURNISSEUR_DATA_DIR cannot be used: {error}.") from None
    return sa.URL.create("sqlite", database=str(path))


def create_engine(url: sa.URL, connections: int) -> sa.Engine:
    options: dict[str, Any] = {"pool_size": connections, "max_overflow": 0, "hide_parameters": True}
    if url.get_backend_name() != "sqlite":
        # The timeouts turn a host that has gone silent into an error; no prepared statements,
        # so that a transaction pooler will do.
        driver_options = {
            "connect_timeout": 5,
            "tcp_user_timeout": 15_000,
            "prepare_threshold": None,
        }
        return sa.create_engine(url, pool_pre_ping=True, connect_args=driver_options, **options)
    engine = sa.create_engine(
        url, connect_args={"timeout": 30, "isolation_level": "IMMEDIATE"}, **options
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for pragma in (
            "journal_mode=WAL",
            "synchronous=NORMAL",
            "foreign_keys=1",
            "secure_delete=1",
        ):
            connection.execute(f"PRAGMA {pragma}")

    return engine


class Database:
    """Each transaction runs whole in a thread: one trip off the event loop, however busy it is."""

    def __init__(self, url: sa.URL) -> None:
        self.url = url
        self.sqlite = url.get_backend_name() == "sqlite"
        connections = 1 if self.sqlite else POSTGRESQL_CONNECTIONS
        self._engine = create_engine(url, connections)
        self._threads = ThreadPoolExecutor(connections, thread_name_prefix="store")

    async def run(self, work: Callable[[sa.Connection], T]) -> T:
        def in_transaction() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        return await asyncio.get_running_loop().run_in_executor(self._threads, in_transaction)

    async def compact(self) -> bool:
        """Remove what deleted rows left in SQLite's file and its WAL. False if it could not.

        `secure_delete` is not enough: it misses the copies left when rows move between pages.
        PostgreSQL is left to its operator, as it would lock each table for long.
        """

        def rewrite(connection: sa.Connection) -> bool:
            connection.exec_driver_sql("VACUUM")
            return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy

        try:
            return not self.sqlite or await self.run(rewrite)
        except DATABASE_UNREACHABLE:
            return False

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown)
        self._engine.dispose()


class Repository:
    """The methods about one kind of record."""

    def __init__(self, database: Database) -> None:
        self.database = database


def transaction(
    method: Callable[Concatenate[D, sa.Connection, P], T],
) -> Callable[Concatenate[D, P], Coroutine[Any, Any, T]]:
    """Make a method that takes a connection into a coroutine that runs in one transaction."""

    @functools.wraps(method)
    async def run(repository: D, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await repository.database.run(
            lambda connection: method(repository, connection, *args, **kwargs)
        )

    return run


def match(table: sa.Table, *columns: str) -> sa.ColumnElement[bool]:
    """Each column equals the parameter of its name, for a statement that is built once."""
    return sa.and_(*(table.c[name] == sa.bindparam(name) for name in columns))


def _insert(dialect: str, table: sa.Table) -> "sqlite.Insert | postgresql.Insert":
    """Only the dialect in use is imported: PostgreSQL's would slow each terminal command."""
    module = importlib.import_module(f"sqlalchemy.dialects.{dialect}")
    statement: sqlite.Insert | postgresql.Insert = module.insert(table)
    return statement


@functools.cache
def _build_insert_new(dialect: str, table: sa.Table) -> sa.Insert:
    return _insert(dialect, table).on_conflict_do_nothing().returning(*table.primary_key)


@functools.cache
def _build_upsert(dialect: str, table: sa.Table, *columns: str) -> sa.Insert:
    statement = _insert(dialect, table)
    updates = {name: statement.excluded[name] for name in columns}
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=updates)


def insert_new(connection: sa.Connection, table: sa.Table, **values: Any) -> bool:
    """Insert unless a unique column says that the row is there. True if it was new."""
    statement = _build_insert_new(connection.dialect.name, table)
    return connection.execute(statement, values).first() is not None


def upsert(connection: sa.Connection, table: sa.Table, **values: Any) -> None:
    """Insert, or set the given columns. Either way the row stays locked until the commit."""
    connection.execute(_build_upsert(connection.dialect.name, table, *values), values)
