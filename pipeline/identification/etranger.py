"""A foreign supplier's key and register, from its numbers or else its name. It asks no source."""

import hashlib
import re

from pipeline.domain.company_id import LEI, NAME, TVA, CompanyId
from pipeline.domain.etranger import Etranger, ForeignEntreprise
from pipeline.identification.query import Query
from pipeline.sources.countries import COUNTRIES, READERS
from pipeline.text.countries import split_country
from pipeline.text.entreprise_names import has_foreign_form, is_non_latin, split_name
from pipeline.text.legal_forms import FAMILY_BY_SPELLING, FOREIGN_FORMS, FOREIGN_LAST_FORMS

_FORMS = FOREIGN_FORMS | FOREIGN_LAST_FORMS | {form.upper() for form in FAMILY_BY_SPELLING}
_FORMS |= {form for reader in READERS.values() for form in reader.forms}
# Where a company's VAT number is its national number, between a prefix and a suffix. A Danish SE
# number or a VAT group's has the same form and is no company's: it then joins nothing, as only a
# register, or GLEIF quoting it, gives the other end. Czech persons and groups have more digits.
_NUMBER_IN_TVA = {
    "BE": r"BE([0-9]{9,10})",
    "CH": r"(CHE[0-9]{9})",
    "CZ": r"CZ([0-9]{8})",
    "DK": r"DK([0-9]{8})",
    "FI": r"FI([0-9]{8})",
    "NO": r"NO([0-9]{9})(?:MVA)?",
    "PT": r"PT([0-9]{9})",
    "SE": r"SE([0-9]{10})01",
}


def build_etranger(
    pays: str | None,
    nom: str | None = None,
    numero: str | None = None,
    tva: str | None = None,
    lei: str | None = None,
) -> Etranger:
    """Only where we read the register is its number known to be unique, and so the first key."""
    reader = READERS.get(pays or "")
    numero = reader.parse_number(numero) if reader and numero else numero
    if pays and numero and (reader or not (tva or lei)):
        scheme, value = pays, re.sub(r"[^0-9A-Z]", "", numero.upper())
    elif number := tva or lei:
        scheme, value = TVA if tva else LEI, number
    else:
        name = split_country(nom or "")[0]
        digest = hashlib.sha256(repr((pays, split_name(name) or name)).encode())
        scheme, value = NAME, digest.hexdigest()[:20]
    return Etranger(
        id=CompanyId(scheme=scheme, value=value),
        pays=pays,
        nom=nom,
        numero=numero,
        tva=tva,
        lei=lei,
        registre=COUNTRIES[pays].registre if pays in COUNTRIES else None,
        has_reader=reader is not None,
    )


def read_etranger(query: Query) -> Etranger:
    numbered = query.numero or query.tva or query.lei
    pays = query.pays or (None if numbered else split_country(query.name or "")[1])
    return build_etranger(pays, query.name, query.numero, query.tva, query.lei)


def find_key(query: Query) -> str | None:
    """None for a name that may be a French company's."""
    name = query.name or ""
    is_abroad = query.foreign or has_foreign_form(name) or is_non_latin(name)
    is_abroad = is_abroad or bool(split_country(name)[1])
    return query.siren or (read_etranger(query).id.key if is_abroad else None)


def list_same_keys(key: str) -> list[str]:
    """This key and, if it is a VAT number that holds one, the national number's."""
    company_id = CompanyId.from_key(key)
    pays = company_id.value[:2]
    pattern = _NUMBER_IN_TVA.get(pays) if company_id.scheme == TVA else None
    match = re.fullmatch(pattern, company_id.value) if pattern else None
    return [key, f"{pays}:{match[1].zfill(10 if pays == 'BE' else 0)}"] if match else [key]


def list_keys(company: Etranger | ForeignEntreprise) -> set[str]:
    """A national number counts only where it is unique: a German one is so within one court."""
    pays = company.pays
    keys = {f"{LEI}:{company.lei}"} if company.lei else set()
    if pays in READERS or pays in _NUMBER_IN_TVA:
        national = build_etranger(pays, numero=company.numero).id
        keys |= {national.key} if national.scheme == pays else set()
    if company.tva:
        same = list_same_keys(f"{TVA}:{company.tva}")
        # Where it should hold the national number and does not, a group of companies may share it.
        keys.update(same if len(same) > 1 or pays not in _NUMBER_IN_TVA else ())
    return keys


def list_name_words(name: str) -> tuple[str, ...]:
    """Without its legal forms, which a buyer leaves out or spells otherwise."""
    words = split_name(name)
    return tuple(word for word in words if word not in _FORMS) or words
