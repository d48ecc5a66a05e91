"""One row of the dataset, typed. Several of its fields are JSON inside a string."""

import json
from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field

from pipeline.sources.bodacc.text import repair
from pipeline.sources.reply import Day, SourceReply

RepairedText = Annotated[str, AfterValidator(repair)]
_NAME_KEYS = ("denomination", "denominationEIRL", "sigle", "nomCommercial", "enseigne", "nom")


class BodaccRow(SourceReply):
    id: str = Field(pattern=r"^[A-Za-z0-9_-]+$")
    dateparution: Day
    typeavis: Literal["annonce", "rectificatif", "annulation"]
    familleavis: str
    registre: list[str] | str | None = None
    tribunal: RepairedText | None = None
    jugement: str | None = None
    depot: str | None = None
    modificationsgenerales: str | None = None
    radiationaurcs: str | None = None
    parutionavisprecedent: str | None = None
    listepersonnes: str | None = None
    listeprecedentproprietaire: str | None = None
    listeprecedentexploitant: str | None = None


class _Nested(SourceReply):
    @classmethod
    def read(cls, field: str | None) -> Self:
        """Empty when it is broken. Each caller takes an empty one for the worse news."""
        try:
            return cls.model_validate(_decode(field))
        except ValueError:
            return cls()


class Jugement(_Nested):
    type: str | None = None
    nature: RepairedText | None = None
    date: str | None = None
    details: RepairedText | None = Field(None, alias="complementJugement")


class Filing(_Nested):
    cloture: str | None = Field(None, alias="dateCloture")
    descriptif: str | None = None


class PreviousAnnonce(_Nested):
    publication: RepairedText = Field("", alias="nomPublication")
    issue: RepairedText = Field("", alias="numeroParution")
    number: RepairedText = Field("", alias="numeroAnnonce")
    date: str | None = Field(None, alias="dateParution")

    @property
    def id(self) -> str | None:
        parts = self.publication[-1:].upper(), self.issue, self.number.lstrip("0")
        return "".join(parts) if all(parts) else None


def list_strings(field: str | None) -> Iterator[tuple[str, str]]:
    """Each string with its key: the same field is an object in one notice, a list in the next."""
    return _walk(_decode(field), "")


def list_names(parties: str | None) -> list[set[str]]:
    """For each person listed, the names that it goes by. One with no name, if it is broken."""
    listed = _decode(parties)
    persons = listed.get("personne") if isinstance(listed, dict) else None
    return [
        {repair(text) for key, text in _walk(person, "") if key in _NAME_KEYS}
        for person in (persons if isinstance(persons, list) else [persons])
    ]


def _decode(field: str | None) -> object:
    """One that is broken is kept as plain text."""
    try:
        return field and json.loads(field, strict=False)
    except ValueError:
        return field


def _walk(value: object, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict):
        for child_key, element in value.items():
            yield from _walk(element, child_key)
    elif isinstance(value, list):
        for element in value:
            yield from _walk(element, key)
