"""The UK Sanctions List, from the Foreign Office's XML file."""

import io
import re
from datetime import date, datetime, timedelta
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import iterparse

from pipeline.domain.outcome import Cause
from pipeline.domain.sanctions_list import Birth, ListCounts, ListedKind, ListEntry, ListVersion
from pipeline.domain.source import Source
from pipeline.sanctions.readers.download import download, fingerprint
from pipeline.sanctions.readers.sirens import find_sirens
from pipeline.sources.client import Client, SourceError, SourceRequest

# In August 2026: 5,674 persons and entities under a freeze, and 666 ships, which are not screened.
MINIMUM = ListCounts(entries=3000, aliases=3000)
MAX_AGE = timedelta(days=180)  # a list that is closed stays online, and still answers

_URL = "https://sanctionslist.fcdo.gov.uk/docs/UK-Sanctions-List.xml"
_KINDS = {
    "Individual": ListedKind.PERSON,
    "Entity": ListedKind.ORGANISATION,
    "Ship": ListedKind.VESSEL,
}
_NUMBERS = "EntityDetails/Entity/BusinessRegistrationNumbers/BusinessRegistrationNumber"


async def fetch_list(client: Client, today: date) -> ListVersion:
    published = await download(client, [SourceRequest(Source.UK, _URL)], parse_list)
    if today - published.published_on > MAX_AGE:
        raise SourceError(Cause.STALE)
    return published


def parse_list(body: bytes) -> ListVersion:
    """One entry at a time: as a tree, the file would take several times its 22 MB."""
    entries, generated, identifiers = [], "", 0
    try:
        for _, element in iterparse(io.BytesIO(body)):
            if element.tag == "DateGenerated":
                generated = (element.text or "").strip()
            elif element.tag == "Designation":
                if _concerns_a_buyer(element):
                    entries.append(_parse_entry(element))
                    identifiers += element.find(_NUMBERS) is not None
                element.clear()
    except ParseError as error:
        raise ValueError("not a whole XML file") from error
    persons = [entry for entry in entries if entry.kind is ListedKind.PERSON]
    if sum(" " in person.name for person in persons) < len(persons) / 2:
        raise ValueError("a part of the persons' names is missing")
    published_on = datetime.strptime(generated, "%d/%m/%Y").date()
    return ListVersion(tuple(entries), published_on, identifiers=identifiers)


def _read(element: Element, path: str) -> str:
    return " ".join(element.findtext(path, "").split())


def _concerns_a_buyer(designation: Element) -> bool:
    """Not every entry is a freeze. A person who is only barred from travelling does not."""
    kind = _read(designation, "IndividualEntityShip")
    indicators = {e.tag: e.text for e in designation.iterfind("SanctionsImposedIndicators/*")}
    if kind not in _KINDS or indicators.get("AssetFreeze") not in ("true", "false"):
        raise ValueError("an entry of unknown kind or sanction")
    return any(value == "true" for name, value in indicators.items() if name != "TravelBan")


def _parse_entry(designation: Element) -> ListEntry:
    """Low-quality aliases are left out, like OFAC's weak ones."""
    number, kind = _read(designation, "UniqueID"), _read(designation, "IndividualEntityShip")
    elements = sorted(
        designation.iterfind("Names/Name"),
        key=lambda name: _read(name, "NameType").lower() != "primary name",
    )
    names = [
        (text, _read(name, "Name6"))
        for name in elements
        if not _read(name, "AliasStrength").lower().startswith("low")
        and (text := " ".join(filter(None, (_read(name, f"Name{n}") for n in range(1, 7)))))
    ]
    if not names or not number:
        raise ValueError("an entry with no name or no id")
    (name, surname), *aliases = names
    scripts = designation.iterfind("NonLatinNames/NonLatinName")
    others = (*(text for text, _ in aliases), *(_read(e, "NameNonLatinScript") for e in scripts))
    births = designation.iterfind("IndividualDetails/Individual/DOBs/DOB")
    numbers = " ; ".join(element.text or "" for element in designation.iterfind(_NUMBERS))
    return ListEntry(
        url=f"{Source.UK.site}designations/{number}/{kind}",
        fingerprint=fingerprint(filter(None, map(str.strip, designation.itertext()))),
        kind=_KINDS[kind],
        name=name,
        surname=surname if kind == "Individual" and surname != name else "",
        aliases=tuple(filter(None, others)),
        births=tuple(_parse_birth(birth.text or "") for birth in births),
        sirens=tuple(sorted(set(find_sirens(numbers)))),
    )


def _parse_birth(text: str) -> Birth:
    """Read "30/01/1972", "dd/mm/1961" or "1961"."""
    match = re.fullmatch(r"(?:\w\w/(?:(0[1-9]|1[0-2])|\w\w)/)?((?:19|20)\d\d)", text.strip())
    if match is None:
        return Birth()
    return Birth(int(match[2]), int(match[2]), int(match[1]) if match[1] else None)
