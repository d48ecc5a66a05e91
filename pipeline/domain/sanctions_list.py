"""An entry of a sanctions list, in the same shape whichever list it comes from."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple


class ListedKind(StrEnum):
    PERSON = "personne"
    ORGANISATION = "organisation"
    VESSEL = "engin"  # a ship or an aircraft, which no supplier is


class Birth(NamedTuple):
    """The years a birth may fall in, and its month; an unknown part rules nothing out."""

    first_year: int = 0
    last_year: int = 9999
    month: int | None = None

    def agrees(self, other: "Birth") -> bool:
        same_month = None in (self.month, other.month) or self.month == other.month
        return (
            same_month and self.first_year <= other.last_year and other.first_year <= self.last_year
        )


class ListEntry(NamedTuple):
    """A tuple rather than a model: a list has tens of thousands."""

    url: str
    fingerprint: str  # changes with anything the list says of the entry
    kind: ListedKind
    name: str
    surname: str = ""  # a person's surname, when the list tells it from the given names
    aliases: tuple[str, ...] = ()
    births: tuple[Birth, ...] = ()
    sirens: tuple[str, ...] = ()


class ListCounts(NamedTuple):
    """How much a list holds. One that has lost a part would still screen, and find nothing."""

    entries: int = 0
    aliases: int = 0
    surnames: int = 0
    births: int = 0
    identifiers: int = 0  # entries with a registration number, of any country


class ListVersion(NamedTuple):
    """One whole version of a list."""

    entries: tuple[ListEntry, ...]
    published_on: date
    version: str | None = None  # when the source can be asked for it without the list
    identifiers: int = 0

    @property
    def counts(self) -> ListCounts:
        return ListCounts(
            entries=len(self.entries),
            aliases=sum(len(entry.aliases) for entry in self.entries),
            surnames=sum(bool(entry.surname) for entry in self.entries),
            births=sum(any(birth.first_year for birth in entry.births) for entry in self.entries),
            identifiers=self.identifiers,
        )
