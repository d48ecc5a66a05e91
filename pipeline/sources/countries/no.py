"""Norway: the Brønnøysund registers of entities and of accounts."""

from contextlib import suppress
from datetime import date
from http import HTTPStatus
from typing import Any, Literal

from pydantic import AliasPath, Field, RootModel, model_validator
from stdnum.no import orgnr

from pipeline.domain.entreprise import Dirigeant
from pipeline.domain.etranger import (
    Coverage,
    ForeignBilan,
    ForeignEntreprise,
    ForeignProcedure,
    Registre,
    Statut,
)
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

SOURCE, COMPTES_SOURCE = "brreg", "brreg-regnskap"
URL = "https://data.brreg.no/enhetsregisteret/api/enheter"
COMPTES_URL = "https://data.brreg.no/regnskapsregisteret/regnskap"
SITE = "https://virksomhet.brreg.no/"

_ROLES = {
    "DAGL": "Directeur général",
    "LEDE": "Président du conseil",
    "NEST": "Vice-président du conseil",
    "MEDL": "Administrateur",
    "VARA": "Administrateur suppléant",
    "INNH": "Exploitant",
    "BOBE": "Administrateur de la faillite",
}
_NOT_OFFICERS = ("REVI", "REGN")  # the auditor and the accountant
_INCOME_FIGURES = ("chiffre_d_affaires", "resultat_net")
_BALANCE_TOLERANCE = 0.02  # between assets and liabilities, for rounding


def _at(*path: str) -> Any:
    return Field(None, validation_alias=AliasPath(*path))


class _Address(SourceReply):
    adresse: list[str | None] = Field([])
    postnummer: str = ""
    poststed: str = ""


class _Entity(SourceReply):
    number: Name = Field(alias="organisasjonsnummer")
    name: Name = Field(alias="navn")
    form: str | None = _at("organisasjonsform", "kode")
    address: _Address = Field(_Address(), alias="forretningsadresse")
    created_on: Day | None = Field(None, alias="stiftelsesdato")
    headcount: int | None = Field(None, alias="antallAnsatte")
    has_vat: bool = Field(False, alias="registrertIMvaregisteret")
    # A struck-off entity has this date, and none of the three flags.
    struck_off_on: Day | None = Field(None, alias="slettedato")
    bankrupt: bool | None = Field(None, alias="konkurs")
    winding_up: bool | None = Field(None, alias="underAvvikling")
    forced: bool | None = Field(None, alias="underTvangsavviklingEllerTvangsopplosning")
    bankrupt_on: Day | None = Field(None, alias="konkursdato")
    winding_up_on: Day | None = Field(None, alias="underAvviklingDato")
    # These two leave the flags false.
    restructuring_on: Day | None = Field(None, alias="underRekonstruksjonsforhandlingDato")
    abroad_on: Day | None = Field(None, alias="underUtenlandskInsolvensbehandlingDato")

    @model_validator(mode="before")
    @classmethod
    def _check_proceedings(cls, data: Any) -> Any:
        return refuse_lookalikes(cls, data, "under")


class _Search(SourceReply):
    total: int = Field(validation_alias=AliasPath("page", "totalElements"))
    entities: list[_Entity] | None = _at("_embedded", "enheter")


class _Person(SourceReply):
    surname: Name = Field(validation_alias=AliasPath("navn", "etternavn"))
    first_name: Name = Field(validation_alias=AliasPath("navn", "fornavn"))
    middle_name: str | None = _at("navn", "mellomnavn")
    born_on: Day | None = Field(None, alias="fodselsdato")


class _Role(SourceReply):
    code: str = Field(validation_alias=AliasPath("type", "kode"))
    resigned: bool = Field(False, alias="fratraadt")
    removed: bool = Field(False, alias="avregistrert")
    person: _Person | None = None
    company: list[str] | None = _at("enhet", "navn")
    trustee: str | None = _at("bostyrer", "navn")


class _RoleGroup(SourceReply):
    roller: list[_Role]


class _Roles(SourceReply):
    rollegrupper: list[_RoleGroup]


class _Accounts(SourceReply):
    kind: Literal["SELSKAP", "KONSERN"] = Field(alias="regnskapstype")  # company's, group's
    closed_on: Day = Field(validation_alias=AliasPath("regnskapsperiode", "tilDato"))
    currency: str = Field(alias="valuta", pattern=r"^[A-Z]{3}$")
    chiffre_d_affaires: float | None = _at(
        "resultatregnskapResultat", "driftsresultat", "driftsinntekter", "sumDriftsinntekter"
    )
    resultat_net: float | None = _at("resultatregnskapResultat", "aarsresultat")
    capitaux_propres: float | None = _at("egenkapitalGjeld", "egenkapital", "sumEgenkapital")
    total_bilan: float | None = _at("eiendeler", "sumEiendeler")
    dettes: float | None = _at("egenkapitalGjeld", "gjeldOversikt", "sumGjeld")
    actif_circulant: float | None = _at("eiendeler", "omloepsmidler", "sumOmloepsmidler")
    dettes_court_terme: float | None = _at(
        "egenkapitalGjeld", "gjeldOversikt", "kortsiktigGjeld", "sumKortsiktigGjeld"
    )


_AllAccounts = RootModel[list[_Accounts]]


def parse_number(text: str) -> str | None:
    """Nine digits, the last a check digit. The VAT number adds MVA."""
    digits = strip_number(text).removesuffix("MVA")
    return digits if digits.isascii() and orgnr.is_valid(digits) else None


async def find_number(_: Client, tva: str) -> str | None:
    return parse_number(tva)


async def fetch(client: Client, numero: str) -> Found[ForeignEntreprise] | Absent:
    no_record = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
    request = SourceRequest(SOURCE, f"{URL}/{numero}", no_record=no_record)
    fetched = await read_record(
        client, request, lambda body: _read_entity(_Entity.model_validate_json(body))
    )
    value = fetched.value
    if value is HTTPStatus.GONE:  # withdrawn from publication, which says nothing of its state
        value = ForeignEntreprise(pays="NO", nom=None, numero=numero, statut_publie="fjernet")
    elif isinstance(value, ForeignEntreprise) and value.statut is not Statut.DISSOLVED:
        with suppress(SourceError):
            roles = await client.read(SourceRequest(SOURCE, f"{URL}/{numero}/roller"), _parse_roles)
            value = value.model_copy(update={"dirigeants": roles.value})
    return to_outcome(Fetched(value, fetched.at), numero, _link(numero))


async def search(client: Client, name: str) -> Hits:
    request = SourceRequest(SOURCE, URL, (("navn", name), ("size", "10")))
    return await client.read(request, _parse_search)


async def fetch_comptes(client: Client, numero: str) -> Found[tuple[ForeignBilan, ...]] | Absent:
    """For a bank or an insurer, the register always answers with an error."""
    url = f"{COMPTES_URL}/{numero}"
    request = SourceRequest(COMPTES_SOURCE, url, no_record=(HTTPStatus.NOT_FOUND,))
    fetched = await read_record(client, request, _parse_comptes)
    if isinstance(bilans := fetched.value, HTTPStatus) or not bilans:
        return Absent(url=_link(numero), consulte_le=fetched.at)
    return Found[tuple[ForeignBilan, ...]](valeur=bilans, url=_link(numero), consulte_le=fetched.at)


def _link(numero: str) -> str:
    return f"{SITE}nb/oppslag/enheter/{numero}"


def _parse_search(body: bytes) -> tuple[ForeignEntreprise, ...]:
    reply = _Search.model_validate_json(body)
    if reply.total and not reply.entities:
        raise ValueError("hits are counted and not given")
    return tuple(map(_read_entity, reply.entities or ()))


def _read_entity(entity: _Entity) -> ForeignEntreprise:
    procedures = _list_procedures(entity)
    statut, published, since = _read_status(entity, procedures)
    address = entity.address
    return ForeignEntreprise(
        pays="NO",
        nom=entity.name,
        numero=entity.number,
        tva=f"NO{entity.number}MVA" if entity.has_vat else None,
        forme=entity.form,
        adresse=join_address(*address.adresse, f"{address.postnummer} {address.poststed}"),
        ville=address.poststed or None,
        creee_le=entity.created_on,
        effectif=entity.headcount,
        statut=statut,
        statut_publie=published,
        statut_le=since,
        procedures=procedures,
    )


def _read_status(
    entity: _Entity, procedures: tuple[ForeignProcedure, ...]
) -> tuple[Statut, str | None, date | None]:
    if entity.struck_off_on:
        return Statut.DISSOLVED, "slettet", entity.struck_off_on
    if procedures:
        return procedures[0].statut, procedures[0].libelle, procedures[0].ouverte_le
    is_known = None not in (entity.bankrupt, entity.winding_up, entity.forced)
    return Statut.ACTIVE if is_known else Statut.UNKNOWN, None, None


def _list_procedures(entity: _Entity) -> tuple[ForeignProcedure, ...]:
    """The gravest first."""
    rows = (
        (entity.bankrupt, entity.bankrupt_on, Statut.INSOLVENT, "konkurs"),
        (entity.abroad_on, entity.abroad_on, Statut.INSOLVENT, "utenlandsk insolvensbehandling"),
        (entity.forced, None, Statut.LIQUIDATION, "tvangsavvikling eller tvangsoppløsning"),
        (entity.winding_up, entity.winding_up_on, Statut.LIQUIDATION, "under avvikling"),
        (entity.restructuring_on, entity.restructuring_on, Statut.RESTRUCTURING, "rekonstruksjon"),
    )
    return tuple(
        ForeignProcedure(statut=statut, libelle=libelle, ouverte_le=day)
        for holds, day, statut, libelle in rows
        if holds
    )


def _parse_roles(body: bytes) -> tuple[Dirigeant, ...]:
    return tuple(
        _read_role(role)
        for group in _Roles.model_validate_json(body).rollegrupper
        for role in group.roller
        if not (role.resigned or role.removed or role.code in _NOT_OFFICERS)
    )


def _read_role(role: _Role) -> Dirigeant:
    qualite = _ROLES.get(role.code)
    if person := role.person:
        return Dirigeant(
            nom=person.surname,
            prenoms=" ".join(filter(None, (person.first_name, person.middle_name))),
            qualite=qualite,
            naissance=f"{person.born_on:%Y-%m}" if person.born_on else None,
        )
    if not (name := role.trustee or " ".join(role.company or ())):
        raise ValueError("a role that nobody holds")
    return Dirigeant(nom=name, qualite=qualite, personne_morale=not role.trustee)


def _parse_comptes(body: bytes) -> tuple[ForeignBilan, ...]:
    rows = _AllAccounts.model_validate_json(body).root
    by_year = {row.closed_on: _read_bilan(row) for row in rows if row.kind == "SELSKAP"}
    return tuple(by_year[day] for day in sorted(by_year, reverse=True))


def _read_bilan(row: _Accounts) -> ForeignBilan:
    figures = row.model_dump(exclude={"kind", "closed_on", "currency"}, exclude_none=True)
    if not _is_balanced(row):
        figures = {name: figures[name] for name in _INCOME_FIGURES if name in figures}
    amounts = {name: round(amount) for name, amount in figures.items()}
    return ForeignBilan(cloture=row.closed_on, devise=row.currency, **amounts)


def _is_balanced(row: _Accounts) -> bool:
    """Some filed totals are absurd. A balance sheet is kept only if its two sides agree."""
    assets, equity = row.total_bilan, row.capitaux_propres
    if assets is None or equity is None or assets <= 0:
        return False
    return abs(equity + (row.dettes or 0) - assets) <= _BALANCE_TOLERANCE * assets


_LIMIT = RateLimit(10, 1, max_wait=10)  # our own: none is published

COUNTRY = Country(
    code="NO",
    registre=Registre(
        nom="Brønnøysundregistrene",
        site=SITE,
        licence="NLOD 2.0",
        coverage=(Coverage.INSOLVENCY, Coverage.DIRIGEANTS, Coverage.COMPTES),
        limite="Le registre ne donne pas les comptes des banques ni des assureurs.",
    ),
    papers=(
        PaperWording(
            "Extrait du registre (firmaattest) de moins de trois mois",
            "a certificate of registration (firmaattest) under three months old",
        ),
        PaperWording(
            "Attestation fiscale (skatteattest) de moins de six mois",
            "a tax and VAT certificate (skatteattest) under six months old",
        ),
    ),
    reader=Reader(
        policies={
            SOURCE: Policy(timeout=10, cache_ttl=900, limit=_LIMIT),
            # Apart, and tried once, so that the errors for banks do not read as an outage.
            COMPTES_SOURCE: Policy(timeout=10, attempts=1, cache_ttl=6 * 3600, limit=_LIMIT),
        },
        example="923609016",
        authorities=("RA000472", "RA000473"),
        parse_number=parse_number,
        fetch=fetch,
        forms=("AS", "ASA"),
        search=search,
        find_number=find_number,
        fetch_comptes=fetch_comptes,
    ),
)
