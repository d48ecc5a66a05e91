"""Who is screened for one supplier, and under which names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from pipeline.domain.background import Mere
from pipeline.domain.entreprise import Dirigeant, Entreprise
from pipeline.domain.etranger import ForeignEntreprise
from pipeline.domain.sanctions_list import Birth
from pipeline.sanctions.names.organisation import Organisation
from pipeline.sanctions.names.person import Person
from pipeline.sanctions.names.words import to_latin_words
from pipeline.sanctions.places import list_without_place
from pipeline.text.entreprise_names import is_masked

# Each list is searched in turn for the same names: those of up to 400 suppliers, in a veille.
KEPT_NAMES = 2048
_BIRTH = re.compile(r"((?:19|20)\d\d)(?:-(0?[1-9]|1[0-2])\b)?")


@dataclass(frozen=True)
class ScreenedName:
    name: str  # as shown; empty when only the SIREN is known
    readings: tuple[Person | Organisation, ...] = ()
    siren: str | None = None
    birth: Birth = Birth()  # noqa: RUF009 (a tuple)
    dirigeant: bool = False
    typed: bool = False  # only typed: it may have a typing error, or be short for a legal name
    key: str | None = None  # of a foreign supplier, which stands in for its SIREN in a ruling


def list_subjects(
    entreprise: Entreprise | None, name: str | None, siren: str | None
) -> list[ScreenedName]:
    """The supplier comes first. What was typed serves only when the registry gave nothing."""
    if entreprise is None:
        name = _visible(name)
        persons = tuple(map(Person.parse, (name, *list_without_place(name))))
        subjects = [ScreenedName(name, (*_read_organisation(name), *persons), siren, typed=True)]
    else:
        subjects = list(_list_entreprise(entreprise))
    return [subject for subject in dict.fromkeys(subjects) if subject.name or subject.siren]


def list_foreign_subjects(
    key: str, entreprise: ForeignEntreprise, typed: str | None
) -> list[ScreenedName]:
    """A name that was typed beside its number is screened too: it may be another company's."""
    names = map(_visible, (entreprise.nom, *entreprise.autres_noms, typed))
    distinct = {tuple(to_latin_words(name)): name for name in reversed([*names]) if name}
    subjects = [
        ScreenedName(n, _read_organisation(n), key=key) for n in reversed(distinct.values())
    ]
    dirigeants = (read_dirigeant(dirigeant) for dirigeant in entreprise.dirigeants or ())
    return [subject for subject in dict.fromkeys((*subjects, *dirigeants)) if subject.name]


def read_mere(mere: Mere) -> ScreenedName:
    return ScreenedName(mere.nom, _read_organisation(mere.nom), mere.siren)


def _list_entreprise(entreprise: Entreprise) -> Iterator[ScreenedName]:
    name = "" if entreprise.nom_masque else _visible(entreprise.nom)
    dirigeants = [read_dirigeant(dirigeant) for dirigeant in entreprise.dirigeants]
    if not entreprise.is_sole_trader:
        yield ScreenedName(name, _read_organisation(name), entreprise.siren)
    elif owner := next((d for d in dirigeants if _is_named(d, name)), None):
        # The registry repeats a sole trader among the officers, there with a birth date.
        dirigeants.remove(owner)
        yield replace(owner, name=name, siren=entreprise.siren, dirigeant=False)
    else:
        readings = tuple(Person.parse(text) for text in (name, name.partition("(")[0]))
        yield ScreenedName(name, readings, entreprise.siren)
    for trade_name in map(_visible, entreprise.noms_usage):
        if to_latin_words(trade_name) != to_latin_words(name):
            yield ScreenedName(trade_name, _read_organisation(trade_name))
    yield from dirigeants


def _is_named(subject: ScreenedName, name: str) -> bool:
    person = Person.parse(name.partition("(")[0])
    return any(
        isinstance(reading, Person) and person.matches(reading) for reading in subject.readings
    )


@lru_cache(maxsize=KEPT_NAMES)
def read_dirigeant(dirigeant: Dirigeant) -> ScreenedName:
    name, given_names = _visible(dirigeant.nom), _visible(dirigeant.prenoms)
    if dirigeant.personne_morale:
        return ScreenedName(name, _read_organisation(name), dirigeant.siren, dirigeant=True)
    parts = [part for part in re.split("[()]", name) if part.strip()]  # "BIRTH (USED)"
    # A list may know the first given name only, and add others of its own: a patronymic.
    usual = dict.fromkeys([given_names, re.split("[ ,]", given_names)[0]])
    return ScreenedName(
        f"{given_names} {name}".strip() if name else "",
        tuple(Person.parse(f"{u} {p}", p if u else "") for p in parts for u in usual),
        birth=_parse_birth(dirigeant.naissance),
        dirigeant=True,
    )


@lru_cache(maxsize=KEPT_NAMES)
def _read_organisation(name: str) -> tuple[Organisation, ...]:
    return tuple(map(Organisation.parse, (name, *list_without_place(name))))


def _visible(name: str | None) -> str:
    return " ".join(name.split()) if name and to_latin_words(name) and not is_masked(name) else ""


def _parse_birth(text: str | None) -> Birth:
    if not (found := _BIRTH.match(text or "")):
        return Birth()
    return Birth(int(found[1]), int(found[1]), int(found[2]) if found[2] else None)
