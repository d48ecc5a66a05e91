"""A step is what one kind of erasure does to one table. It gives the number of rows to report."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

import sqlalchemy as sa

from bot.store import home_index

T = TypeVar("T")  # what is erased: a period, a supplier or a user

SqlCondition = sa.ColumnElement[bool]
Step = Callable[[sa.Connection, sa.Table, T], int]
Where = Callable[[sa.Table, T], SqlCondition]


def keep(reason: str) -> Step[Any]:
    """The table is left as it is, and its rule has to say why."""
    assert reason
    return lambda *_: 0


def delete(*conditions: Where[T]) -> Step[T]:
    """The rows that meet all the conditions."""

    def step(connection: sa.Connection, table: sa.Table, target: T) -> int:
        statement = table.delete().where(*(where(table, target) for where in conditions))
        return connection.execute(statement).rowcount

    return step


def blank(where: Where[T], *columns: str) -> Step[T]:
    def step(connection: sa.Connection, table: sa.Table, target: T) -> int:
        blanks = {name: None if table.c[name].nullable else "" for name in columns}
        filled = sa.or_(*(table.c[name] != "" for name in columns))
        statement = table.update().where(where(table, target), filled).values(blanks)
        return connection.execute(statement).rowcount

    return step


def rebuild_home(where: Where[T]) -> Step[T]:
    """`where` selects the summary's rows that may rest on what was deleted."""

    def step(connection: sa.Connection, table: sa.Table, target: T) -> int:
        stale = sa.select(table.c.locataire, table.c.siren).where(where(table, target))
        for tenant, siren in connection.execute(stale.distinct()).all():
            home_index.rebuild(connection, tenant, siren)
        return 0

    return step


def delete_from_home(*conditions: Where[T]) -> Step[T]:
    """As `delete`, for rows that the summary may rest on."""
    return lambda connection, table, target: home_index.delete_and_rebuild(
        connection, table, *(where(table, target) for where in conditions)
    )


def chain(*steps: Step[T]) -> Step[T]:
    return lambda connection, table, target: sum(step(connection, table, target) for step in steps)


def select_row(table: sa.Table, row: sa.RowMapping) -> SqlCondition:
    return sa.and_(*(part == row[part] for part in table.primary_key))


def edit_json(
    connection: sa.Connection,
    column: sa.Column[str],
    where: SqlCondition,
    edit: Callable[[dict[str, Any]], None],
) -> None:
    """`edit` changes each value in place."""
    table = column.table
    for row in (
        connection.execute(sa.select(column, *table.primary_key).where(where)).mappings().all()
    ):
        edit(content := json.loads(row[column]))
        connection.execute(
            table.update().where(select_row(table, row)), {column.name: dump(content)}
        )


def dump(value: object) -> str:
    """As pydantic writes it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
