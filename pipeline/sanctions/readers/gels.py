"""The Registre national des gels (DG Trésor): UN, EU and national freezes in force in France."""

import json
import re
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple, TypeVar

from pydantic import AliasPath, Field, InstanceOf

from pipeline.domain.sanctions_list import Birth, ListCounts, ListedKind, ListEntry, ListVersion
from pipeline.domain.source import Source
from pipeline.sanctions.readers.download import download, fingerprint
from pipeline.sanctions.readers.sirens import find_sirens
from pipeline.sources.client import Client, Json, SourceRequest
from pipeline.sources.reply import Name, SourceReply

R = TypeVar("R", bound=SourceReply)

# In May 2026: 6,212 entries, 9,899 aliases, 3,991 surnames, 3,860 births, 646 identifiers.
MINIMUM = ListCounts(entries=3000, aliases=2500, surnames=500, births=500, identifiers=300)

_API = f"{Source.GELS.site}ApiPublic/api/v1/publication/"
_ENTRY_URL = f"{Source.GELS.site}Gels/RegistreDetail?idRegistre="
_VERSION = "%d/%m/%Y %H:%M:%S"
_KINDS = {
    "Personne physique": ListedKind.PERSON,
    "Personne morale": ListedKind.ORGANISATION,
    "Navire": ListedKind.VESSEL,
}
_PERSIAN_YEARS = range(1280, 1420)
_EARLIEST_YEAR = 1800  # no one listed was born before
_write_detail = json.JSONEncoder(sort_keys=True, check_circular=False).encode


class _Detail(SourceReply):
    field: Name = Field(alias="TypeChamp")
    values: list[Json] = Field(alias="Valeur")


class _Row(SourceReply):
    number: int = Field(alias="IdRegistre")
    nature: Name = Field(alias="Nature")
    name: Name = Field(alias="Nom")
    details: list[_Detail] = Field(alias="RegistreDetail")

    def read(self, field: str, model: type[R]) -> list[R]:
        return [model.model_validate(v) for d in self.details if d.field == field for v in d.values]


class _GivenName(SourceReply):
    text: str | None = Field(alias="Prenom")


class _Alias(SourceReply):
    text: str | None = Field(alias="Alias")


class _Birth(SourceReply):
    year: str | int | None = Field(None, alias="Annee")
    month: str | int | None = Field(None, alias="Mois")


class _Address(SourceReply):
    country: str | None = Field(alias="Pays")


class _Identification(SourceReply):
    number: str | None = Field(alias="Identification")
    comment: str | None = Field(alias="Commentaire")


class _Parsed(NamedTuple):
    entry: ListEntry
    identified: bool


class _Publication(SourceReply):
    published_at: str = Field(validation_alias=AliasPath("Publications", "DatePublication"))
    rows: list[InstanceOf[_Parsed]] = Field(
        validation_alias=AliasPath("Publications", "PublicationDetail")
    )


async def fetch_version(client: Client) -> str:
    """The version of the latest publication, which costs a few bytes to ask."""
    fetched = await client.read(
        SourceRequest(Source.GELS, _API + "derniere-publication-date"), _parse_version
    )
    return fetched.value


async def fetch_list(client: Client) -> ListVersion:
    request = SourceRequest(Source.GELS, _API + "derniere-publication-fichier-json")
    return await download(client, [request], parse_list)


def _parse_version(body: bytes) -> str:
    text = body.decode("utf-8-sig").strip().strip('"').replace("\\/", "/")
    return datetime.strptime(text, _VERSION).strftime(_VERSION)


def parse_list(body: bytes) -> ListVersion:
    # Each entry shrinks as soon as it is read, so the whole tree is never in memory.
    root = json.loads(body, object_hook=lambda o: _parse_entry(o) if "IdRegistre" in o else o)
    publication = _Publication.model_validate(root)
    published_at = datetime.fromisoformat(publication.published_at)
    return ListVersion(
        tuple(row.entry for row in publication.rows),
        published_at.date(),
        published_at.strftime(_VERSION),
        identifiers=sum(row.identified for row in publication.rows),
    )


def _parse_entry(raw: Json) -> _Parsed:
    row = _Row.model_validate(raw)
    name = _clean(row.name)
    given_names = [text for value in row.read("PRENOM", _GivenName) if (text := _clean(value.text))]
    other_kind = ListedKind.PERSON if given_names else ListedKind.ORGANISATION
    kind = _KINDS.get(_clean(row.nature), other_kind)
    names = [f"{given_name} {name}" for given_name in given_names] or [name]
    if len(given_names) > 1:
        names.insert(0, " ".join([*given_names, name]))
    names += [a for value in row.read("ALIAS", _Alias) for a in _clean(value.text).split(";")]
    details = [_write_detail([d.field, v]) for d in row.details for v in d.values]
    identifications = row.read("IDENTIFICATION", _Identification)
    entry = ListEntry(
        url=f"{_ENTRY_URL}{row.number}",
        fingerprint=fingerprint([name, kind, *details]),
        kind=kind,
        name=names[0],
        surname=name if given_names else "",
        aliases=tuple(filter(None, map(str.strip, names[1:]))),
        births=tuple(map(_parse_birth, row.read("DATE_DE_NAISSANCE", _Birth))),
        sirens=tuple(sorted(set(_find_sirens(row, identifications)))),
    )
    return _Parsed(entry, any(value.number and value.comment for value in identifications))


def _clean(value: object) -> str:
    return " ".join(str(value or "").split())


def _parse_birth(value: _Birth) -> Birth:
    year, month = (
        int(text) if (text := _clean(part)).isdecimal() else 0 for part in (value.year, value.month)
    )
    if year in _PERSIAN_YEARS:
        # The Persian year straddles two of ours; read as a Hijri year it falls 40 years earlier.
        return Birth(year + 560, year + 622)
    known_month = month if 1 <= month <= 12 else None
    if year < _EARLIEST_YEAR:
        return Birth(month=None if year else known_month)
    return Birth(year, year, known_month)


def _find_sirens(row: _Row, identifications: list[_Identification]) -> Iterator[str]:
    """There is no SIREN field: the number is in an identification, or in its comment."""
    for value in identifications:
        countries = {
            _clean(address.country).upper() for address in row.read("ADRESSE_PM", _Address)
        }
        number, comment = _clean(value.number), _clean(value.comment)
        registered = re.search("enregistrement|immatricul", comment, re.IGNORECASE)
        yield from find_sirens(number, french=countries == {"FRANCE"} and registered is not None)
        yield from find_sirens(f"{comment} {number}")
        yield from find_sirens(comment)
