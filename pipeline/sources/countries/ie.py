"""Ireland: the open data of the Companies Registration Office."""

import json
import re
from http import HTTPStatus

from pydantic import AliasPath, Field

from pipeline.domain.etranger import Coverage, ForeignEntreprise, Registre, Statut
from pipeline.domain.outcome import Absent, Found
from pipeline.sources.client import Client, Fetched, SourceRequest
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
from pipeline.sources.reply import Day, Name, SourceReply

SOURCE = "cro"
URL = "https://opendata.cro.ie/api/3/action/datastore_search"
RESOURCE = "3fef41bc-b8f4-4b10-8434-ce51c29b1bba"  # given by `package_show?id=companies`
SITE = "https://core.cro.ie/"

# By how the status starts: "Dissolved PostMerger", "Liquidation (UK)".
_STATUTS = {
    "liquidation": Statut.LIQUIDATION,
    "receiver": Statut.INSOLVENT,
    "administration": Statut.INSOLVENT,
    "examinership": Statut.RESTRUCTURING,
    "strike off listed": Statut.STRIKE_OFF_PENDING,
    "struck off": Statut.DISSOLVED,
    "dissolved": Statut.DISSOLVED,
    "ceased": Statut.DISSOLVED,
}


class _Company(SourceReply):
    company_num: int
    company_name: Name
    company_status: str | None
    company_status_date: Day | None = None
    comp_dissolved_date: Day | None = None
    company_type: str | None = None
    company_reg_date: Day | None = None
    last_accounts_date: Day | None = None
    company_address_1: str | None = None
    company_address_2: str | None = None
    company_address_3: str | None = None
    company_address_4: str | None = None


class _Search(SourceReply):
    records: list[_Company] = Field(validation_alias=AliasPath("result", "records"))


def parse_number(text: str) -> str | None:
    """Up to six digits. A VAT number has seven and a letter, and does not lead to it."""
    digits = strip_number(text).lstrip("0")
    return digits if re.fullmatch(r"[0-9]{1,6}", digits) else None


async def fetch(client: Client, numero: str) -> Found[ForeignEntreprise] | Absent:
    hits = await _ask(client, "filters", {"company_num": int(numero)})
    return to_outcome(Fetched(next(iter(hits.value), HTTPStatus.NOT_FOUND), hits.at), numero, SITE)


async def search(client: Client, name: str) -> Hits:
    """Its text search finds nothing for a name with punctuation."""
    return await _ask(client, "q", {"company_name": " ".join(re.findall(r"\w+", name))})


async def _ask(client: Client, parameter: str, fields: dict[str, int | str]) -> Hits:
    params = (("resource_id", RESOURCE), (parameter, json.dumps(fields)), ("limit", "10"))
    return await client.read(
        SourceRequest(SOURCE, URL, params),
        lambda body: tuple(map(_read_company, _Search.model_validate_json(body).records)),
    )


def _read_company(company: _Company) -> ForeignEntreprise:
    published = (company.company_status or "").strip()
    known = (statut for start, statut in _STATUTS.items() if published.lower().startswith(start))
    statut = Statut.ACTIVE if published == "Normal" else next(known, Statut.UNKNOWN)
    dissolved_on = company.comp_dissolved_date if statut is Statut.DISSOLVED else None
    return ForeignEntreprise(
        pays="IE",
        nom=company.company_name.strip(),
        numero=str(company.company_num),
        forme=(company.company_type or "").partition(" - ")[0] or None,
        adresse=join_address(
            company.company_address_1,
            company.company_address_2,
            company.company_address_3,
            company.company_address_4,
        ),
        creee_le=company.company_reg_date,
        statut=statut,
        statut_publie=published or None,
        statut_le=dissolved_on or company.company_status_date,
        derniers_comptes=company.last_accounts_date,
    )


COUNTRY = Country(
    code="IE",
    registre=Registre(
        nom="Companies Registration Office",
        site=SITE,
        licence="CC BY 4.0",
        coverage=(Coverage.SOME_INSOLVENCY,),
        limite="Une procédure n'apparaît que si elle a changé le statut de la société.",
    ),
    papers=(
        PaperWording(
            "Extrait du CRO (company printout) de moins de trois mois",
            "a CRO company printout under three months old",
        ),
        PaperWording(
            "Attestation de régularité fiscale (tax clearance)",
            "your tax clearance certificate or access number",
        ),
    ),
    reader=Reader(
        policies={SOURCE: Policy(timeout=15, cache_ttl=3600, limit=RateLimit(2, 1, max_wait=15))},
        example="249885",
        authorities=("RA000402",),
        parse_number=parse_number,
        fetch=fetch,
        labels=("CRO",),
        forms=("LTD", "LIMITED", "PLC", "DAC"),
        search=search,
    ),
)
