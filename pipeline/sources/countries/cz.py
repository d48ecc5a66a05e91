"""Czechia: ARES, the Ministry of Finance's register of businesses."""

import json
import re
from http import HTTPStatus

from pydantic import AliasPath, Field

from pipeline.domain.etranger import Coverage, ForeignEntreprise, Registre, Statut
from pipeline.domain.outcome import Absent, Found
from pipeline.sources.client import Client, SourceRequest, read_record
from pipeline.sources.countries.country import (
    Country,
    Hits,
    PaperWording,
    Reader,
    strip_number,
    to_outcome,
)
from pipeline.sources.policy import Policy, RateLimit
from pipeline.sources.reply import Day, Name, SourceReply

SOURCE = "ares"
URL = "https://ares.gov.cz/ekonomicke-subjekty-v-be/rest/ekonomicke-subjekty"
SITE = "https://ares.gov.cz/ekonomicke-subjekty"

_ACTIVE, _ENDED, _NONE = "AKTIVNI", ("ZANIKLY", "HISTORICKY"), "NEEXISTUJICI"


class _Entries(SourceReply):
    """The state of its entry in each register that ARES gathers."""

    commercial: str | None = Field(alias="stavZdrojeVr")
    statistical: str | None = Field(None, alias="stavZdrojeRes")
    insolvency: str | None = Field(alias="stavZdrojeIr")
    old_bankruptcies: str | None = Field(None, alias="stavZdrojeCeu")


class _Subject(SourceReply):
    ico: str | None = None  # a foreign person has none
    name: Name = Field(alias="obchodniJmeno")
    dic: str | None = None
    group_dic: str | None = Field(None, alias="dicSkDph")  # "N/A" outside a VAT group
    address: str | None = Field(None, validation_alias=AliasPath("sidlo", "textovaAdresa"))
    town: str | None = Field(None, validation_alias=AliasPath("sidlo", "nazevObce"))
    created_on: Day | None = Field(None, alias="datumVzniku")
    ended_on: Day | None = Field(None, alias="datumZaniku")
    entries: _Entries = Field(alias="seznamRegistraci")


class _Search(SourceReply):
    subjects: list[_Subject] = Field(alias="ekonomickeSubjekty")


def parse_number(text: str) -> str | None:
    """Eight digits, often written without the first zeros."""
    digits = strip_number(text)
    return digits.zfill(8) if re.fullmatch(r"[0-9]{1,8}", digits) else None


async def find_number(_: Client, tva: str) -> str | None:
    """A company's VAT number is its own number. A person's or a group's is longer."""
    return tva if parse_number(tva) == tva else None


async def fetch(client: Client, numero: str) -> Found[ForeignEntreprise] | Absent:
    request = SourceRequest(SOURCE, f"{URL}/{numero}", no_record=(HTTPStatus.NOT_FOUND,))
    fetched = await read_record(
        client, request, lambda body: _read_subject(_Subject.model_validate_json(body))
    )
    return to_outcome(fetched, numero, f"{SITE}?ico={numero}")


async def search(client: Client, name: str) -> Hits:
    """ARES refuses a name that too many businesses share."""
    question = json.dumps({"obchodniJmeno": name, "pocet": 10})
    return await client.read(SourceRequest(SOURCE, f"{URL}/vyhledat", json=question), _parse_search)


def _parse_search(body: bytes) -> tuple[ForeignEntreprise, ...]:
    return tuple(_read_subject(s) for s in _Search.model_validate_json(body).subjects if s.ico)


def _read_subject(subject: _Subject) -> ForeignEntreprise:
    statut, published = _read_status(subject)
    return ForeignEntreprise(
        pays="CZ",
        nom=subject.name,
        numero=subject.ico,
        # In a VAT group, only the group's number is valid.
        tva=subject.group_dic if (subject.group_dic or "").startswith("CZ") else subject.dic,
        adresse=subject.address,
        ville=subject.town,
        creee_le=subject.created_on,
        statut=statut,
        statut_publie=published,
        statut_le=subject.ended_on,
    )


def _read_status(subject: _Subject) -> tuple[Statut, str | None]:
    entries = subject.entries
    # A sole trader is not in the commercial register.
    state = entries.statistical if entries.commercial == _NONE else entries.commercial
    if subject.ended_on or state == "ZANIKLY":
        return Statut.DISSOLVED, "zaniklý subjekt"
    if re.search(r"\bv\s+likvidaci\b", subject.name, re.IGNORECASE):
        return Statut.LIQUIDATION, "v likvidaci"
    if _ACTIVE in (entries.insolvency, entries.old_bankruptcies):
        return Statut.INSOLVENCY_ENTRY, "záznam v insolvenčním rejstříku"
    is_known = state == _ACTIVE and entries.insolvency in (_NONE, *_ENDED)
    return Statut.ACTIVE if is_known else Statut.UNKNOWN, None


COUNTRY = Country(
    code="CZ",
    registre=Registre(
        nom="ARES",
        site=SITE,
        licence="CC BY 4.0",
        coverage=(Coverage.SOME_INSOLVENCY,),
        limite="Le registre d'insolvabilité (ISIR) n'est pas consulté : ARES dit seulement "
        "si une société y figure.",
    ),
    papers=(
        PaperWording(
            "Extrait du registre du commerce (výpis z obchodního rejstříku) de moins de trois mois",
            "a commercial register extract (výpis z obchodního rejstříku) under three months old",
        ),
        PaperWording(
            "Attestations de régularité fiscale et sociale (potvrzení o bezdlužnosti)",
            "tax and social security certificates of no arrears (potvrzení o bezdlužnosti)",
        ),
        PaperWording(
            "Extrait du registre d'insolvabilité (ISIR)",
            "an extract from the insolvency register (ISIR)",
        ),
    ),
    reader=Reader(
        # It may block an address past 500 calls a minute.
        policies={SOURCE: Policy(timeout=10, cache_ttl=900, limit=RateLimit(5, 1, max_wait=10))},
        example="27074358",
        authorities=("RA000163", "RA000168"),
        parse_number=parse_number,
        fetch=fetch,
        labels=("IČO", "ICO"),
        forms=("SRO", "AS"),
        search=search,
        find_number=find_number,
    ),
)
