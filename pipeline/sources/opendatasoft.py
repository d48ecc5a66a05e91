"""Opendatasoft's `/records`, which serves BODACC and the ratios: filters, pages and batches."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from pipeline.domain.outcome import Cause, Unavailable
from pipeline.domain.source import Source
from pipeline.sources.client import Client, Fetched, SourceError, SourceRequest
from pipeline.sources.reply import SourceReply


class SirenRow(Protocol):
    @property
    def sirens(self) -> frozenset[str]:
        """The companies that it concerns."""


R = TypeVar("R", bound=SirenRow)
T = TypeVar("T")

PAGE_SIZE = 100
MAX_ROWS = 10_000  # the platform refuses to page further
BATCH_SIZE = 40  # SIRENs a call
CONCURRENT_BATCHES = 4
UNREADABLE = Unavailable(cause=Cause.UNREADABLE)


class _Page(SourceReply):
    total_count: int
    results: list[dict[str, Any]]


@dataclass(frozen=True)
class UnreadableRow:
    text: str

    @property
    def sirens(self) -> frozenset[str]:
        """Any number in it that could be one, since its fields cannot be trusted."""
        numbers = re.findall(r"(?<![0-9])[0-9]{3} ?[0-9]{3} ?[0-9]{3}(?![0-9])", self.text)
        return frozenset(number.replace(" ", "") for number in numbers)


@dataclass(frozen=True)
class RecordsPage(Generic[R]):
    total: int
    rows: tuple[R | UnreadableRow, ...]


@dataclass(frozen=True)
class Dataset(Generic[R]):
    """One dataset. `order_by` must leave no tie, or rows move between pages."""

    source: Source
    host: str
    name: str
    order_by: str
    parse_row: Callable[[Mapping[str, Any]], R]  # raises ValueError

    async def read_page(
        self, client: Client, where: str, offset: int = 0
    ) -> Fetched[RecordsPage[R]]:
        url = f"https://{self.host}/api/explore/v2.1/catalog/datasets/{self.name}/records"
        params = [("where", where), ("order_by", self.order_by), ("limit", str(PAGE_SIZE))]
        if offset:
            params.append(("offset", str(offset)))
        request = SourceRequest(self.source, url, tuple(params))
        return await client.read(request, lambda body: self._parse_page(body, offset))

    async def read_by_siren(
        self, client: Client, sirens: Sequence[str], where: str
    ) -> dict[str, Fetched[list[R]] | Unavailable]:
        """An unreadable row makes only its own companies unavailable."""
        fetched = await self._read_all(client, where)
        rows: dict[str, list[R]] = {siren: [] for siren in sirens}
        unreadable: set[str] = set()
        for row in fetched.value:
            if not (concerned := row.sirens & rows.keys()):
                # It is not the answer to our question, or could be about any of them.
                raise SourceError(Cause.UNREADABLE)
            if isinstance(row, UnreadableRow):
                unreadable |= concerned
                continue
            for siren in concerned:
                rows[siren].append(row)
        return {
            siren: UNREADABLE if siren in unreadable else Fetched(own, fetched.at)
            for siren, own in rows.items()
        }

    async def _read_all(self, client: Client, where: str) -> Fetched[tuple[R | UnreadableRow, ...]]:
        """Every row, or `SourceError`: the missing one could be the bad news."""
        first = await self.read_page(client, where)
        total = first.value.total
        if total > MAX_ROWS:
            raise SourceError(Cause.UNREADABLE)
        others = await asyncio.gather(
            *(
                self.read_page(client, where, offset)
                for offset in range(PAGE_SIZE, total, PAGE_SIZE)
            ),
            return_exceptions=True,  # so that no request outlives this call
        )
        rows = dict.fromkeys(first.value.rows)
        for other in others:
            if isinstance(other, BaseException):
                raise other
            page = other.value
            # The dataset moved between two pages: a row seen twice hides another.
            if page.total != total or not rows.keys().isdisjoint(page.rows):
                raise SourceError(Cause.UNREADABLE)
            rows |= dict.fromkeys(page.rows)
        return Fetched(tuple(rows), first.at)

    def _parse_page(self, body: bytes, offset: int) -> RecordsPage[R]:
        page = _Page.model_validate(json.loads(body))
        if len(page.results) != min(PAGE_SIZE, page.total_count - offset):
            raise ValueError("the rows disagree with total_count")
        return RecordsPage(page.total_count, tuple(map(self._parse_row, page.results)))

    def _parse_row(self, row: Mapping[str, Any]) -> R | UnreadableRow:
        try:
            return self.parse_row(row)
        except ValueError:
            return UnreadableRow(json.dumps(row))


def filter_sirens(field: str, sirens: Iterable[str]) -> str:
    """`where` is a query language, so nothing but nine digits gets in."""
    clauses = []
    for siren in sirens:
        if not re.fullmatch(r"[0-9]{9}", siren):
            raise ValueError("a SIREN is nine digits")
        clauses.append(f'{field}="{siren}"')
    return clauses[0] if len(clauses) == 1 else f"({' OR '.join(clauses)})"


async def fetch_in_batches(
    sirens: Iterable[str], fetch_batch: Callable[[Sequence[str]], Awaitable[Mapping[str, T]]]
) -> dict[str, T | Unavailable]:
    """One answer for each SIREN. A batch that fails does not cost the others."""
    unique = list(dict.fromkeys(sirens))
    semaphore = asyncio.Semaphore(CONCURRENT_BATCHES)

    async def fetch(batch: Sequence[str]) -> Mapping[str, T | Unavailable]:
        async with semaphore:
            try:
                return await fetch_batch(batch)
            except SourceError as error:
                return dict.fromkeys(batch, Unavailable(cause=error.cause))

    batches = await asyncio.gather(
        *(fetch(unique[n : n + BATCH_SIZE]) for n in range(0, len(unique), BATCH_SIZE))
    )
    return {siren: outcome for batch in batches for siren, outcome in batch.items()}
