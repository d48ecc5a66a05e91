"""GLEIF's register of LEIs: parent companies, and the identity of a foreign company."""

import asyncio
import re
from dataclasses import dataclass
from datetime import datetime
from http import HTTPStatus

from pydantic import AliasPath, Field

from pipeline.domain.background import Groupe, Mere
from pipeline.domain.entreprise import Entreprise
from pipeline.domain.etranger import ForeignEntreprise, Statut
from pipeline.domain.outcome import NOT_ASKED, Absent, Cause, Found, Unavailable
from pipeline.domain.source import Source
from pipeline.sources.client import Client, Fetched, SourceError, SourceRequest, read_record
from pipeline.sources.countries import READERS
from pipeline.sources.countries.country import Hits, join_address, strip_number
from pipeline.sources.reply import Day, Name, SourceReply

URL = "https://api.gleif.org/api/v1/lei-records"
_LINKS = ("direct-parent", "ultimate-parent")
_STATUTS = {"ACTIVE": Statut.ACTIVE, "INACTIVE": Statut.DISSOLVED}
_ENDINGS = ("DISSOLUTION", "LIQUIDATION", "ABSORPTION", "MERGERS_AND_ACQUISITIONS")
# A number is kept as it was declared: these are the usual ways, besides the bare one.
_GROUPINGS = {
    "FR": "### ### ###",
    "NO": "### ### ###",
    "BE": "####.###.###",
    "CH": "###-###.###.###",
}
# Who gives the national number, wherever that number joins two records.
AUTHORITIES = {code: reader.authorities for code, reader in READERS.items()} | {
    "BE": ("RA000025",),
    "CH": ("RA000548", "RA000549"),
    "DK": ("RA000170",),
    "FI": ("RA000188",),
    "PT": ("RA000487",),
    "SE": ("RA000544", "RA000546"),
}
_UNUSED_LEI = ("DUPLICATE", "ANNULLED")


class _OtherName(SourceReply):
    name: Name
    type: str = ""


class _Address(SourceReply):
    lines: list[str | None] = Field([], alias="addressLines")
    postcode: str | None = Field(None, alias="postalCode")
    city: str | None = None
    country: str = Field(pattern=r"^[A-Z]{2}$")


class _Event(SourceReply):
    type: str | None = None
    status: str | None = None
    day: Day | None = Field(None, alias="effectiveDate")


class _EventGroup(SourceReply):
    events: list[_Event] = Field([])


class _Entity(SourceReply):
    name: Name = Field(validation_alias=AliasPath("legalName", "name"))
    other_names: list[_OtherName] = Field([], alias="otherNames")
    latin_names: list[_OtherName] = Field([], alias="transliteratedOtherNames")
    address: _Address = Field(alias="legalAddress")
    status: str | None = None
    created_on: Day | None = Field(None, alias="creationDate")
    event_groups: list[_EventGroup] = Field([], alias="eventGroups")
    jurisdiction: str | None = None
    number: str | None = Field(alias="registeredAs")
    authority: str | None = Field(None, validation_alias=AliasPath("registeredAt", "id"))


class _Relationship(SourceReply):
    links: dict[str, object]


class _Row(SourceReply):
    lei: str = Field(validation_alias=AliasPath("attributes", "lei"), pattern=r"^[0-9A-Z]{20}$")
    entity: _Entity = Field(validation_alias=AliasPath("attributes", "entity"))
    status: str = Field(validation_alias=AliasPath("attributes", "registration", "status"))
    relationships: dict[str, _Relationship]


class _SearchReply(SourceReply):
    data: list[_Row]


class _RecordReply(SourceReply):
    data: _Row


@dataclass(frozen=True)
class _LeiRecord:
    entity: Mere
    entreprise: ForeignEntreprise
    status: str  # of the LEI: LAPSED means not renewed, and says nothing of the company
    links: frozenset[str]  # the parents that are published


async def fetch_groupe(
    client: Client, entreprise: Entreprise
) -> Found[Groupe] | Absent | Unavailable:
    """`Absent` when the company has no LEI, as most small ones do not."""
    if entreprise.nom_masque:
        return NOT_ASKED
    try:
        fetched = await _search_number(client, "FR", entreprise.siren)
        if not fetched.value:
            return Absent(url=Source.GLEIF.site, consulte_le=fetched.at)
        record = max(fetched.value, key=lambda record: record.status == "ISSUED")
        return await _fetch_groupe(client, record, fetched.at)
    except SourceError as error:
        return Unavailable(cause=error.cause)


async def fetch_meres(client: Client, lei: str) -> Found[Groupe] | Absent:
    fetched = await _fetch_record(client, lei)
    if fetched.value is None:
        return Absent(url=Source.GLEIF.site, consulte_le=fetched.at)
    return await _fetch_groupe(client, fetched.value, fetched.at)


async def fetch_lei(client: Client, lei: str) -> Found[ForeignEntreprise] | Absent:
    fetched = await _fetch_record(client, lei)
    return _to_outcome(fetched.value, fetched.at)


async def find_lei(client: Client, pays: str, numero: str) -> Found[ForeignEntreprise] | Absent:
    """`Absent` too when companies share the number, as in two German courts: none is guessed."""
    fetched = await _search_number(client, pays, numero)
    return _to_outcome(fetched.value[0] if len(fetched.value) == 1 else None, fetched.at)


async def search_lei(client: Client, name: str, pays: str | None) -> Hits:
    """By legal name, then by any text. Unrelated companies come too."""
    country = (("filter[entity.legalAddress.country]", pays),) if pays else ()
    text = " ".join(name.replace(",", " ").split())  # in a filter, a comma means "or"
    for field in ("filter[entity.legalName]", "filter[fulltext]"):
        request = SourceRequest(Source.GLEIF, URL, ((field, text), *country, ("page[size]", "10")))
        fetched = await client.read(request, _parse_records)
        if hits := tuple(r.entreprise for r in fetched.value if pays in (None, r.entreprise.pays)):
            break
    return Fetched(hits, fetched.at)


def _link(lei: str) -> str:
    return f"{Source.GLEIF.site}#/record/{lei}"


def _to_outcome(record: _LeiRecord | None, at: datetime) -> Found[ForeignEntreprise] | Absent:
    if record is None:
        return Absent(url=Source.GLEIF.site, consulte_le=at)
    url = _link(record.entity.lei)
    return Found[ForeignEntreprise](valeur=record.entreprise, url=url, consulte_le=at)


async def _fetch_record(client: Client, lei: str) -> Fetched[_LeiRecord | None]:
    request = SourceRequest(Source.GLEIF, f"{URL}/{lei}", no_record=(HTTPStatus.NOT_FOUND,))
    fetched = await read_record(client, request, _parse_record)
    record = fetched.value
    if isinstance(record, HTTPStatus) or record.status in _UNUSED_LEI:
        return Fetched(None, fetched.at)
    if record.entity.lei != lei:
        raise SourceError(Cause.UNREADABLE)
    return Fetched(record, fetched.at)


async def _search_number(client: Client, pays: str, numero: str) -> Fetched[list[_LeiRecord]]:
    bare = strip_number(numero)
    # An American company's jurisdiction is its state.
    place = "legalAddress.country" if pays in ("US", "CA") else "jurisdiction"
    for spelling in dict.fromkeys((numero, _group_number(pays, bare))):
        filters = (("filter[entity.registeredAs]", spelling), (f"filter[entity.{place}]", pays))
        fetched = await client.read(SourceRequest(Source.GLEIF, URL, filters), _parse_records)
        if records := [record for record in fetched.value if _has_number(record, pays, bare)]:
            break
    return Fetched(records, fetched.at)


def _has_number(record: _LeiRecord, pays: str, bare: str) -> bool:
    number = record.entity.siren or strip_number(record.entreprise.numero or "")
    return (record.entreprise.pays, number) == (pays, bare)


def _group_number(pays: str, bare: str) -> str:
    pattern = _GROUPINGS.get(pays, "")
    return pattern.replace("#", "{}").format(*bare) if pattern.count("#") == len(bare) else bare


async def _fetch_groupe(client: Client, record: _LeiRecord, at: datetime) -> Found[Groupe]:
    direct, ultimate = await asyncio.gather(*(_fetch_mere(client, record, link) for link in _LINKS))
    groupe = Groupe(lei=record.entity.lei, mere_directe=direct, mere_ultime=ultimate)
    return Found[Groupe](valeur=groupe, url=_link(groupe.lei), consulte_le=at)


async def _fetch_mere(client: Client, record: _LeiRecord, link: str) -> Mere | None:
    if link not in record.links:
        return None
    request = SourceRequest(Source.GLEIF, f"{URL}/{record.entity.lei}/{link}")
    return (await client.read(request, _parse_record)).value.entity


def _parse_records(body: bytes) -> tuple[_LeiRecord, ...]:
    rows = _SearchReply.model_validate_json(body).data
    return tuple(_read_record(row) for row in rows if row.status not in _UNUSED_LEI)


def _parse_record(body: bytes) -> _LeiRecord:
    return _read_record(_RecordReply.model_validate_json(body).data)


def _read_record(row: _Row) -> _LeiRecord:
    entity, entreprise = row.entity, _read_entreprise(row)
    number = re.sub(r"\s", "", entity.number or "")
    # Other countries' numbers can have nine digits too.
    french = entreprise.pays == "FR"
    siren = number[:9] if french and re.fullmatch(r"[0-9]{9}([0-9]{5})?", number) else None
    return _LeiRecord(
        entity=Mere(nom=entity.name, lei=row.lei, pays=entity.address.country, siren=siren),
        entreprise=entreprise,
        status=row.status,
        links=frozenset(name for name, r in row.relationships.items() if "lei-record" in r.links),
    )


def _read_entreprise(row: _Row) -> ForeignEntreprise:
    entity, address = row.entity, row.entity.address
    statut = _STATUTS.get(entity.status or "", Statut.UNKNOWN)
    ends = [
        event.day
        for group in entity.event_groups
        for event in group.events
        if event.day and event.type in _ENDINGS and event.status == "COMPLETED"
    ]
    names = (*entity.other_names, *entity.latin_names)
    pays = (entity.jurisdiction or address.country)[:2]
    # A fund or a charity has a regulator's number, which in the register is another company's.
    is_national = pays not in AUTHORITIES or entity.authority in AUTHORITIES[pays]
    return ForeignEntreprise(
        pays=pays,
        nom=entity.name,
        autres_noms=tuple(dict.fromkeys(n.name for n in names if n.type != "PREVIOUS_LEGAL_NAME")),
        numero=entity.number if is_national else None,
        lei=row.lei,
        adresse=join_address(*address.lines, f"{address.postcode or ''} {address.city or ''}"),
        ville=address.city,
        creee_le=entity.created_on,
        statut=statut,
        statut_publie=entity.status,
        statut_le=max(ends, default=None) if statut is Statut.DISSOLVED else None,
    )
