"""The United Kingdom: Companies House."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from http import HTTPStatus
from typing import Any

from pydantic import AliasChoices, AliasPath, Field, model_validator

from pipeline.domain.entreprise import Dirigeant
from pipeline.domain.etranger import Coverage, ForeignEntreprise, ForeignProcedure, Registre, Statut
from pipeline.domain.outcome import Absent, Found
from pipeline.sources.client import Client, Fetched, SourceError, SourceRequest, read_record
from pipeline.sources.countries.country import (
    Country,
    Hits,
    PaperWording,
    Reader,
    join_address,
    strip_number,
    to_outcome,
)
from pipeline.sources.policy import Policy, RateLimit
from pipeline.sources.reply import Day, Name, SourceReply, refuse_lookalikes

SOURCE = "companies-house"
SETTING = "COMPANIES_HOUSE_API_KEY"
URL = "https://api.company-information.service.gov.uk"
SITE = "https://find-and-update.company-information.service.gov.uk/"

_STATUTS = {
    "active": Statut.ACTIVE,
    "open": Statut.ACTIVE,  # a foreign company's branch
    "registered": Statut.ACTIVE,  # an overseas entity
    "dissolved": Statut.DISSOLVED,
    "closed": Statut.DISSOLVED,
    "converted-closed": Statut.DISSOLVED,
    "removed": Statut.DISSOLVED,
    "liquidation": Statut.LIQUIDATION,
    "administration": Statut.INSOLVENT,
    "receivership": Statut.INSOLVENT,
    "insolvency-proceedings": Statut.INSOLVENT,
    "voluntary-arrangement": Statut.RESTRUCTURING,
}
# The detail of an active company, which then stands for its status.
_DETAILS = {
    "active": Statut.ACTIVE,
    "converted-to-plc": Statut.ACTIVE,
    "active-proposal-to-strike-off": Statut.STRIKE_OFF_PENDING,
}
_CASE_STARTS = ("wound-up-on", "ordered-to-wind-up-on", "-started-on", "instrumented-on")
_CASE_ENDS = ("-ended-on", "-discharged-on", "concluded-winding-up-on", "case-end-on")
_FORMS_WITH_ACCOUNTS = ("ltd", "plc", "llp")
_ROLES = {"director": "Administrateur", "secretary": "Secrétaire", "member": "Membre"}


class _Address(SourceReply):
    premises: str | None = None
    address_line_1: str | None = None
    address_line_2: str | None = None
    locality: str | None = None
    postal_code: str | None = None


class _Accounts(SourceReply):
    overdue: bool | None = None
    next_due: Day | None = None
    last: Day | None = Field(None, validation_alias=AliasPath("last_accounts", "made_up_to"))


class _Company(SourceReply):
    company_number: Name
    company_name: Name = Field(validation_alias=AliasChoices("company_name", "title"))
    company_status: str | None = None
    company_status_detail: str | None = None
    type: str | None = None
    date_of_creation: Day | None = None
    date_of_cessation: Day | None = None
    address: _Address = Field(
        _Address(), validation_alias=AliasChoices("registered_office_address", "address")
    )
    accounts: _Accounts = _Accounts()
    links: dict[str, object] = Field({})

    @model_validator(mode="before")
    @classmethod
    def _check_status(cls, data: Any) -> Any:
        return refuse_lookalikes(cls, data, "company_status_")


class _Search(SourceReply):
    items: list[_Company]


class _CaseDate(SourceReply):
    type: str
    day: Day = Field(alias="date")


class _Case(SourceReply):
    type: Name
    dates: list[_CaseDate] = Field([])


class _Insolvency(SourceReply):
    cases: list[_Case]


class _Officer(SourceReply):
    name: Name
    officer_role: str
    resigned_on: Day | None = None
    year: int | None = Field(None, validation_alias=AliasPath("date_of_birth", "year"))
    month: int | None = Field(None, validation_alias=AliasPath("date_of_birth", "month"))


class _Officers(SourceReply):
    items: list[_Officer]
    active_count: int = 0
    total_results: int


@dataclass(frozen=True)
class _Profile:
    entreprise: ForeignEntreprise
    has_cases: bool  # `/insolvency` is a 404 otherwise


def parse_number(text: str) -> str | None:
    """Eight characters: digits, after a prefix such as SC for Scotland."""
    match = re.fullmatch(r"([A-Z]{2}|R|)([0-9]{1,8}[A-Z]{0,2})", strip_number(text))
    if not match or len(match[0]) > 8 or not (match[1] or match[2].isdigit()):
        return None
    return match[1] + match[2].zfill(8 - len(match[1]))


async def fetch(client: Client, numero: str) -> Found[ForeignEntreprise] | Absent:
    request = SourceRequest(SOURCE, f"{URL}/company/{numero}", no_record=(HTTPStatus.NOT_FOUND,))
    fetched = await read_record(client, request, _parse_profile)
    if isinstance(profile := fetched.value, HTTPStatus):
        return Absent(url=SITE, consulte_le=fetched.at)
    dirigeants, procedures = await asyncio.gather(
        _fetch_dirigeants(client, numero), _fetch_procedures(client, numero, profile)
    )
    entreprise = profile.entreprise
    starts = [p.ouverte_le for p in procedures if p.ouverte_le and not p.close]
    details = {
        "dirigeants": dirigeants,
        "procedures": procedures,
        "statut_le": entreprise.statut_le or max(starts, default=None),
    }
    whole = entreprise.model_copy(update=details)
    return to_outcome(Fetched(whole, fetched.at), numero, f"{SITE}company/{numero}")


async def search(client: Client, name: str) -> Hits:
    params = (("q", name), ("items_per_page", "10"))
    return await client.read(
        SourceRequest(SOURCE, f"{URL}/search/companies", params),
        lambda body: tuple(map(_read_company, _Search.model_validate_json(body).items)),
    )


async def _fetch_dirigeants(client: Client, numero: str) -> tuple[Dirigeant, ...] | None:
    url, params = f"{URL}/company/{numero}/officers", (("items_per_page", "100"),)
    with suppress(SourceError):
        return (await client.read(SourceRequest(SOURCE, url, params), _parse_officers)).value
    return None


async def _fetch_procedures(
    client: Client, numero: str, profile: _Profile
) -> tuple[ForeignProcedure, ...]:
    """They date and explain the status, which holds without them."""
    if not profile.has_cases:
        return ()
    try:
        request = SourceRequest(SOURCE, f"{URL}/company/{numero}/insolvency")
        cases = (await client.read(request, _parse_cases)).value
    except SourceError:
        return ()
    # An old case often has no end date: the company's status says that it is over.
    if profile.entreprise.statut in (Statut.ACTIVE, Statut.STRIKE_OFF_PENDING, Statut.DISSOLVED):
        return tuple(case.model_copy(update={"close": True}) for case in cases)
    return cases


def _parse_profile(body: bytes) -> _Profile:
    company = _Company.model_validate_json(body)
    entreprise, accounts = _read_company(company), company.accounts
    must_file = entreprise.statut is Statut.ACTIVE and company.type in _FORMS_WITH_ACCOUNTS
    if must_file and (accounts.overdue is None or (accounts.overdue and not accounts.next_due)):
        raise ValueError("it does not say whether the accounts are overdue")
    return _Profile(entreprise, "insolvency" in company.links)


def _read_company(company: _Company) -> ForeignEntreprise:
    address, published = company.address, company.company_status
    statut = _STATUTS.get(published or "", Statut.UNKNOWN)
    if statut is Statut.ACTIVE and (detail := company.company_status_detail):
        statut, published = _DETAILS.get(detail, Statut.UNKNOWN), detail
    return ForeignEntreprise(
        pays="GB",
        nom=company.company_name,
        numero=company.company_number,
        forme=company.type.upper() if company.type in _FORMS_WITH_ACCOUNTS else None,
        adresse=join_address(*address.model_dump().values()),
        ville=address.locality,
        creee_le=company.date_of_creation,
        statut=statut,
        statut_publie=published,
        statut_le=company.date_of_cessation if statut is Statut.DISSOLVED else None,
        comptes_dus_le=company.accounts.next_due if company.accounts.overdue else None,
        derniers_comptes=company.accounts.last,
    )


def _parse_cases(body: bytes) -> tuple[ForeignProcedure, ...]:
    """The latest first. A case is over once another has opened after it."""
    cases = _Insolvency.model_validate_json(body).cases
    latest = max(filter(None, map(_find_start, cases)), default=date.min)
    return tuple(
        ForeignProcedure(
            statut=_classify_case(case.type),
            libelle=case.type.replace("-", " "),
            ouverte_le=_find_start(case),
            close=(_find_start(case) or latest) < latest
            or any(entry.type.endswith(_CASE_ENDS) for entry in case.dates),
        )
        for case in sorted(cases, key=lambda case: _find_start(case) or date.min, reverse=True)
    )


def _find_start(case: _Case) -> date | None:
    return min((e.day for e in case.dates if e.type.endswith(_CASE_STARTS)), default=None)


def _classify_case(kind: str) -> Statut:
    if "liquidation" in kind:
        return Statut.LIQUIDATION
    is_arrangement = "arrangement" in kind or "moratorium" in kind
    return Statut.RESTRUCTURING if is_arrangement else Statut.INSOLVENT


def _parse_officers(body: bytes) -> tuple[Dirigeant, ...] | None:
    """None when some in office are beyond the first page: a part would pass for the whole."""
    page = _Officers.model_validate_json(body)
    in_office = [officer for officer in page.items if not officer.resigned_on]
    if page.total_results > len(page.items) and len(in_office) != page.active_count:
        return None
    return tuple(map(_read_officer, in_office))


def _read_officer(officer: _Officer) -> Dirigeant:
    qualite = _ROLES.get(officer.officer_role.rpartition("-")[2])
    if officer.officer_role.startswith("corporate-"):
        return Dirigeant(nom=officer.name, qualite=qualite, personne_morale=True)
    surname, given, *_ = (*officer.name.split(","), "")  # a title may follow: "DOE, Jo, Dr"
    month = f"-{officer.month:02}" if officer.month else ""
    return Dirigeant(
        nom=surname.strip(),
        prenoms=given.strip() or None,
        qualite=qualite,
        naissance=f"{officer.year}{month}" if officer.year else None,
    )


COUNTRY = Country(
    code="GB",
    registre=Registre(
        nom="Companies House",
        site=SITE,
        licence="Open Government Licence 3.0",
        coverage=(Coverage.INSOLVENCY, Coverage.DIRIGEANTS, Coverage.OVERDUE_COMPTES),
        limite="Le registre signale un retard de dépôt, sans donner les chiffres des comptes.",
        setting=SETTING,
    ),
    papers=(
        PaperWording(
            "Certificat de Companies House de moins de trois mois (good standing)",
            "a Companies House certificate with a good standing statement, under three months old",
        ),
        PaperWording("Certificat d'immatriculation à la TVA (HMRC)", "your HMRC VAT certificate"),
    ),
    reader=Reader(
        policies={
            # 600 calls in five minutes, spread so that no list can take them all at once.
            SOURCE: Policy(
                timeout=10,
                cache_ttl=900,
                limit=RateLimit(20, 10, max_wait=20, shared=True),
                quota_pause=60,
                key_setting=SETTING,
            )
        },
        example="00445790",
        authorities=("RA000585", "RA000586", "RA000587"),
        parse_number=parse_number,
        fetch=fetch,
        forms=("LTD", "LIMITED", "PLC", "LLP"),
        search=search,
    ),
)
