"""The US Treasury's list of Specially Designated Nationals, from its CSV exports."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, TypeAdapter

from pipeline.domain.sanctions_list import Birth, ListCounts, ListedKind, ListEntry, ListVersion
from pipeline.domain.source import Source
from pipeline.sanctions.readers.download import download, fingerprint
from pipeline.sanctions.readers.sirens import find_sirens
from pipeline.sources.client import Client, SourceRequest
from pipeline.sources.reply import Name
from pipeline.text.decoding import UTF_8, decode

# In July 2021: 8,976 entries, 11,910 aliases, 4,614 surnames, 4,428 births, 1,337 identifiers.
MINIMUM = ListCounts(entries=4000, aliases=4000, surnames=500, births=500, identifiers=300)

_EXPORTS = "https://sanctionslistservice.ofac.treas.gov/api/PublicationPreview/exports/"
_FILES = ("sdn.csv", "alt.csv", "sdn_comments.csv")
_ENTRY_URL = f"{Source.OFAC.site}Details.aspx?id="
_KINDS = {
    "individual": ListedKind.PERSON,
    "vessel": ListedKind.VESSEL,
    "aircraft": ListedKind.VESSEL,
}
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_CIRCA_YEARS = 3  # years either side of a birth given as "circa"
_NUMBER = re.compile("Regist|Identification|Company|Business|Tax ID")
_FRENCH_NUMBER = re.compile(rf"(?:{_NUMBER.pattern}).*\(France\)")
_END_OF_FILE = b"\x1a"
_MAX_LAST_WITHOUT_ALIAS = 0.05  # of the entries; one in two has an alias

# The files have no header: a column that moved shows only in what it holds.
_Id = Annotated[str, Field(pattern=r"^[0-9]+$")]
_Type = Literal["", "individual", "vessel", "aircraft"]
_STRICT = ConfigDict(strict=True, defer_build=True)
_ENTRY_ROW = TypeAdapter(
    tuple[_Id, Name, _Type, Name, str, str, str, str, str, str, str, str], config=_STRICT
)
_ALIAS_ROW = TypeAdapter(tuple[_Id, _Id, Name, Name, str], config=_STRICT)
_COMMENT_ROW = TypeAdapter(tuple[_Id, str], config=_STRICT)


async def fetch_list(client: Client, today: date) -> ListVersion:
    """The exports carry no date, so the list takes that of its download."""
    requests = [SourceRequest(Source.OFAC, _EXPORTS + file) for file in _FILES]
    return await download(client, requests, partial(parse_list, dated=today))


def parse_list(sdn: bytes, alt: bytes, comments: bytes, *, dated: date) -> ListVersion:
    rows = [_ENTRY_ROW.validate_python(row) for row in _read_rows(sdn)]
    aliases = defaultdict(list)
    for number, _, _, name, _ in map(_ALIAS_ROW.validate_python, _read_rows(alt)):
        aliases[number].append(name)
    overflows = dict(map(_COMMENT_ROW.validate_python, _read_rows(comments)))
    numbers = [row[0] for row in rows]
    if aliases.keys() - numbers:
        raise ValueError("aliases of missing entries: the list is cut")
    # Both files are in the order of the entries, and end alike.
    last = numbers[-1 - int(len(numbers) * _MAX_LAST_WITHOUT_ALIAS) :]
    if aliases.keys().isdisjoint(last) or sdn.endswith(_END_OF_FILE) != alt.endswith(_END_OF_FILE):
        raise ValueError("one file is cut")
    entries = tuple(_parse_entry(row, aliases[row[0]], overflows.get(row[0], "")) for row in rows)
    identifiers = sum(_NUMBER.search(row[-1]) is not None for row in rows)
    return ListVersion(entries, dated, identifiers=identifiers)


def _read_rows(body: bytes) -> Iterator[tuple[str, ...]]:
    text = decode(body, (*UTF_8, "cp1252"))
    if text and not text.endswith(("\n", "\x1a")):
        raise ValueError("cut inside a row")
    for row in filter(None, csv.reader(io.StringIO(text.rstrip("\x1a\r\n")), strict=True)):
        yield tuple(["" if cell.strip() == "-0-" else cell for cell in row])


def _parse_entry(row: tuple[str, ...], aliases: list[str], overflow: str) -> ListEntry:
    """Weak aliases, which are in the remarks, are left out, as OFAC advises."""
    number, name, sdn_type, *_, first_remarks = row
    kind = _KINDS.get(sdn_type, ListedKind.ORGANISATION)
    remarks = (first_remarks + overflow).split(";")
    is_person = kind is ListedKind.PERSON
    sirens = {
        siren
        for remark in remarks
        if "Linked To" not in remark
        for siren in find_sirens(
            remark, french=not is_person and _FRENCH_NUMBER.search(remark) is not None
        )
    }
    names = [_reorder(n) if is_person else n.strip() for n in (name, *aliases)]
    return ListEntry(
        url=f"{_ENTRY_URL}{int(number)}",
        fingerprint=fingerprint([*row, *aliases, overflow]),
        kind=kind,
        name=names[0],
        surname=name.partition(",")[0] if is_person and "," in name else "",
        aliases=tuple(names[1:]),
        births=tuple(_parse_birth(r) for r in remarks if "DOB " in r),
        sirens=tuple(sorted(sirens)),
    )


def _reorder(name: str) -> str:
    surname, _, given_names = name.partition(",")
    return f"{given_names} {surname}".strip()


def _parse_birth(remark: str) -> Birth:
    """Read "DOB 28 Jul 1963", "DOB circa 1984" or "DOB 1960 to 1962"."""
    text = remark.partition("DOB ")[2]
    years = [int(year) for year in re.findall(r"\b(?:19|20)\d\d\b", text)]
    if not years:
        return Birth()
    margin = _CIRCA_YEARS if "circa" in text else 0
    if margin or len(years) > 1:
        return Birth(min(years) - margin, max(years) + margin)
    month = next((position for position, name in enumerate(_MONTHS, start=1) if name in text), None)
    return Birth(years[0], years[0], month)
