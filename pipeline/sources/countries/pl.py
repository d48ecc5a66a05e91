"""Poland: the court register (KRS), reached from a VAT number through the Ministry's VAT list."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime
from http import HTTPStatus
from typing import Any

from pydantic import AliasPath, Field

from pipeline.domain.etranger import Coverage, ForeignEntreprise, ForeignProcedure, Registre, Statut
from pipeline.domain.outcome import Absent, Cause, Found
from pipeline.sources.client import Client, Fetched, Json, SourceError, SourceRequest, read_record
from pipeline.sources.countries.country import (
    Country,
    PaperWording,
    Reader,
    join_address,
    pick_gravest,
    strip_number,
    to_outcome,
)
from pipeline.sources.policy import Policy, RateLimit
from pipeline.sources.reply import Name, SourceReply

SOURCE, VAT_SOURCE = "krs", "wykaz-vat"
URL = "https://api-krs.ms.gov.pl/api/krs/OdpisAktualny"
VAT_URL = "https://wl-api.mf.gov.pl/api/search/nip"
SITE = "https://wyszukiwarka-krs.ms.gov.pl/"
DAY = 24 * 3600

# There is no status: it is read from the headings of part 6, by how they start.
_HEADINGS = {
    "postepowanieUpadlosciowe": (Statut.INSOLVENT, "upadłość"),
    "likwidacja": (Statut.LIQUIDATION, "likwidacja"),
    "rozwiazanieUniewaznienie": (Statut.LIQUIDATION, "rozwiązanie"),
    "postepowanieRestrukturyzacyjne": (Statut.RESTRUCTURING, "restrukturyzacja"),
    "postepowanieUkladowe": (Statut.RESTRUCTURING, "postępowanie układowe"),
    "postepowanieNaprawcze": (Statut.RESTRUCTURING, "postępowanie naprawcze"),
    "zawieszenie": (Statut.UNKNOWN, "zawieszenie działalności"),
}
_MERGERS = "polaczeniePodzialPrzeksztalcenie"
_ENDS = ("opisZakonczenia", "zakonczenie", "dataWznowienia")
# The law adds these to the name, even when the proceeding is only in the debtors' register.
_NAME_ENDINGS = {
    "W UPADŁOŚCI": Statut.INSOLVENT,
    "W LIKWIDACJI": Statut.LIQUIDATION,
    "W RESTRUKTURYZACJI": Statut.RESTRUCTURING,
}
_DATE = re.compile(r"\b([0-9]{2})\.([0-9]{2})\.([0-9]{4})\b")


class _Address(SourceReply):
    street: str = Field("", alias="ulica")
    number: str = Field("", alias="nrDomu")
    postcode: str = Field("", alias="kodPocztowy")
    town: str = Field("", alias="miejscowosc")


class _Identity(SourceReply):
    name: Name = Field(alias="nazwa")
    form: str | None = Field(None, alias="formaPrawna")
    nip: str | None = Field(None, validation_alias=AliasPath("identyfikatory", "nip"))


class _Filing(SourceReply):
    period: str = Field("", alias="zaOkresOdDo")


class _Parts(SourceReply):
    identity: _Identity = Field(validation_alias=AliasPath("dzial1", "danePodmiotu"))
    address: _Address = Field(
        _Address(), validation_alias=AliasPath("dzial1", "siedzibaIAdres", "adres")
    )
    filings: list[_Filing] = Field(
        [],
        validation_alias=AliasPath(
            "dzial3",
            "wzmiankiOZlozonychDokumentach",
            "wzmiankaOZlozeniuRocznegoSprawozdaniaFinansowego",
        ),
    )
    events: dict[str, list[Json] | Json] = Field(alias="dzial6")


class _Extract(SourceReply):
    number: Name = Field(validation_alias=AliasPath("odpis", "naglowekA", "numerKRS"))
    parts: _Parts = Field(validation_alias=AliasPath("odpis", "dane"))


class _Taxpayer(SourceReply):
    nip: str
    krs: str | None  # a sole trader has none


class _VatReply(SourceReply):
    subject: _Taxpayer | None = Field(validation_alias=AliasPath("result", "subject"))


def parse_number(text: str) -> str | None:
    """Ten digits, the first ones zeros. A VAT number has ten too, and starts with none."""
    digits = strip_number(text).zfill(10)
    return digits if re.fullmatch(r"00[0-9]{8}", digits) and int(digits) else None


async def find_number(client: Client, tva: str) -> str | None:
    # The list refuses a day to come, so this is the real day, whatever a dossier's clock says.
    params = (("date", datetime.now(UTC).date().isoformat()),)
    request = SourceRequest(VAT_SOURCE, f"{VAT_URL}/{tva}", params)
    taxpayer = (await client.read(request, _VatReply.model_validate_json)).value.subject
    if taxpayer and taxpayer.nip != tva:
        raise SourceError(Cause.UNREADABLE)
    return parse_number(taxpayer.krs) if taxpayer and taxpayer.krs else None


async def fetch(client: Client, numero: str) -> Found[ForeignEntreprise] | Absent:
    no_record = (HTTPStatus.NOT_FOUND, HTTPStatus.NO_CONTENT)
    statuses = set()
    # Businesses, then associations: one that gave up its business is struck off the first only.
    for register in ("P", "S"):
        params = (("rejestr", register), ("format", "json"))
        request = SourceRequest(SOURCE, f"{URL}/{numero}", params, no_record=no_record)
        fetched = await read_record(client, request, _parse_extract)
        if isinstance(fetched.value, ForeignEntreprise):
            return to_outcome(fetched, numero, SITE)
        statuses.add(fetched.value)
    if HTTPStatus.NO_CONTENT not in statuses:
        return Absent(url=SITE, consulte_le=fetched.at)
    struck_off = ForeignEntreprise(pays="PL", nom=None, numero=numero, statut=Statut.DISSOLVED)
    return to_outcome(Fetched(struck_off, fetched.at), numero, SITE)


def _parse_extract(body: bytes) -> ForeignEntreprise:
    """Officers are masked (K*******), and so are never read."""
    extract = _Extract.model_validate_json(body)
    parts, identity, address = extract.parts, extract.parts.identity, extract.parts.address
    procedures = _list_procedures(parts.events)
    in_name = [statut for words, statut in _NAME_ENDINGS.items() if words in identity.name.upper()]
    current = [procedure for procedure in procedures if not procedure.close]
    statut = pick_gravest([*in_name, *(procedure.statut for procedure in current)])
    cause = next((procedure for procedure in current if procedure.statut is statut), None)
    return ForeignEntreprise(
        pays="PL",
        nom=identity.name,
        numero=extract.number,
        tva=f"PL{identity.nip}" if identity.nip else None,
        forme=identity.form,
        adresse=join_address(
            f"{address.street} {address.number}", f"{address.postcode} {address.town}"
        ),
        ville=address.town or None,
        statut=statut,
        statut_publie=cause.libelle if cause else None,
        statut_le=cause.ouverte_le if cause else None,
        procedures=tuple(p for p in procedures if p.statut is not Statut.UNKNOWN),
        derniers_comptes=max(
            (day for filing in parts.filings for day in _find_dates(filing.period)), default=None
        ),
    )


def _list_procedures(events: dict[str, list[Json] | Json]) -> list[ForeignProcedure]:
    """A heading that is not known gives an unknown status."""
    procedures = []
    for heading, entries in events.items():
        known = (meaning for start, meaning in _HEADINGS.items() if heading.startswith(start))
        statut, libelle = next(known, (Statut.UNKNOWN, heading))
        procedures += [
            ForeignProcedure(
                statut=statut,
                libelle=libelle,
                ouverte_le=_find_opening(entry),
                close=any(key.startswith(_ENDS) and _is_filled(v) for key, v in entry.items()),
            )
            for entry in (entries if isinstance(entries, list) else [entries])
            if heading != _MERGERS and _is_filled(entry)
        ]
    return procedures


def _is_filled(node: Any) -> bool:
    """A heading may be there with nothing under it."""
    if isinstance(node, dict | list):
        return any(map(_is_filled, node.values() if isinstance(node, dict) else node))
    return bool(node.strip("- ") if isinstance(node, str) else node)


def _find_opening(entry: Json) -> date | None:
    """Only from a field that is a date: free text also cites those of laws and deeds."""
    decision = next(iter(entry.values()))
    fields = decision.items() if isinstance(decision, dict) else ()
    days = (day for key, text in fields if key.startswith("data") for day in _find_dates(str(text)))
    return next(days, None)


def _find_dates(text: str) -> list[date]:
    days = []
    for day, month, year in _DATE.findall(text):
        with suppress(ValueError):  # clerks type the periods by hand
            days.append(date(int(year), int(month), int(day)))
    return days


COUNTRY = Country(
    code="PL",
    registre=Registre(
        nom="KRS",
        site=SITE,
        licence="données publiques du ministère polonais de la Justice",
        coverage=(Coverage.SOME_INSOLVENCY,),
        limite="Une procédure récente peut ne figurer qu'au registre des débiteurs (KRZ), "
        "qui n'est pas consulté.",
    ),
    papers=(
        PaperWording(
            "Extrait du KRS (odpis aktualny) ou du CEIDG de moins de trois mois",
            "a current KRS extract (odpis aktualny) or CEIDG entry, under three months old",
        ),
        PaperWording(
            "Attestations de régularité fiscale et sociale (urząd skarbowy, ZUS)",
            "certificates of no arrears from the tax office and from ZUS",
        ),
        PaperWording(
            "Extrait du registre des débiteurs (KRZ)", "a search of the debtors' register (KRZ)"
        ),
    ),
    reader=Reader(
        policies={
            SOURCE: Policy(timeout=15, cache_ttl=900, limit=RateLimit(2, 1, max_wait=15)),
            # Past 100 searches a day, the address is blocked until midnight. A few are left
            # for `doctor`, which runs without the database that counts them.
            VAT_SOURCE: Policy(
                timeout=10,
                attempts=1,
                cache_ttl=DAY,
                limit=RateLimit(95, DAY, max_wait=0, shared=True),
            ),
        },
        example="0000006865",
        authorities=("RA000484",),
        parse_number=parse_number,
        fetch=fetch,
        labels=("KRS",),
        find_number=find_number,
    ),
)
