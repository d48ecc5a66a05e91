"""Hands a screened list to a child process, as a file with one JSON value a line."""

from collections.abc import Callable
from itertools import islice
from typing import IO, TypeVar

from bot.conversation.portefeuille import Portefeuille, Row, RowResult
from pipeline.child_process import MAX_MEMORY

T = TypeVar("T")

Export = Callable[[Portefeuille, list[RowResult]], T]

_BYTES_PER_ROW = 8 * 1024  # a distinct supplier and its links take about 4.5 KiB


def allow_memory(row_count: int) -> int:
    """For the child. Only a list of over 25,600 rows gets more than the others."""
    return max(MAX_MEMORY, row_count * _BYTES_PER_ROW)


def write_rows(file: IO[bytes], portefeuille: Portefeuille) -> None:
    """The caller appends the results."""
    for value in (portefeuille.model_copy(update={"lignes": ()}), *portefeuille.lignes):
        file.write(f"{value.model_dump_json()}\n".encode())


def export_file(file: IO[bytes], row_count: int, export: Export[T]) -> T:
    header = Portefeuille.model_validate_json(file.readline())
    rows = tuple(map(Row.model_validate_json, islice(file, row_count)))
    results = list(map(RowResult.model_validate_json, file))
    return export(header.model_copy(update={"lignes": rows}), results)
