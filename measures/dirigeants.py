"""Officers: false alarms on common names of each origin, and listed persons found."""

import random
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from measures.measurement import Measurement, format_rate
from measures.recorded_lists import read_lists
from pipeline.domain.entreprise import Dirigeant
from pipeline.domain.sanctions_list import Birth, ListedKind, ListEntry
from pipeline.domain.source import Source
from pipeline.sanctions.indexed_list import IndexedList
from pipeline.sanctions.names.person import Person
from pipeline.sanctions.screen import find_matches
from pipeline.sanctions.screened_names import ScreenedName, list_subjects, read_dirigeant
from pipeline.text.folding import fold, fold_characters

MAX_ALARMS = 0.015
DRAWS = 2000  # for each origin
TUNING, FRESH = "surnames", "fresh_surnames"
_TYPED = 400  # of these draws
_UK_UNDATED = 0.14  # of the persons on the real list: 516 of 3,662 in April 2025
_SEED = 20261225
_NAMES = Path(__file__).with_name("common_names.toml")


def compose_dirigeants(pool: str, draws: int = DRAWS) -> dict[str, list[Dirigeant]]:
    """One given name and one surname of an origin, born in any month from 1950 to 1999."""
    draw = random.Random(_SEED)
    composed = {}
    for origin, names in tomllib.loads(_NAMES.read_text(encoding="utf-8")).items():
        if pool not in names:
            continue
        given_names, surnames = (
            [name.replace("_", " ").upper() for name in names[key].split()]
            for key in ("given", pool)
        )
        composed[origin] = [
            Dirigeant(
                nom=draw.choice(surnames),
                prenoms=draw.choice(given_names),
                naissance=f"{draw.randint(1950, 1999)}-{draw.randint(1, 12):02}",
            )
            for _ in range(draws)
        ]
    return composed


def lend_births(entries: Sequence[ListEntry], others: Iterable[ListEntry]) -> list[ListEntry]:
    """The recorded UK list lacks the births that the real one gives. An entry takes what another
    list says of its main name. Of the rest, enough take one at random to reach the real share."""

    def key(name: str) -> frozenset[str]:
        return frozenset(word.sound for word in Person.parse(name).words)

    births: defaultdict[frozenset[str], set[Birth]] = defaultdict(set)
    for other in others:
        for name in (other.name, *other.aliases):
            births[key(name)].update(other.births)
    lent = [e._replace(births=e.births or (*births.get(key(e.name), ()),)) for e in entries]
    persons = [rank for rank, entry in enumerate(lent) if entry.kind is ListedKind.PERSON]
    undated = [rank for rank in persons if not lent[rank].births]
    unknown = [rank for rank in undated if key(lent[rank].name) not in births]
    draw = random.Random(_SEED)
    draw.shuffle(unknown)
    for rank in unknown[: max(0, len(undated) - round(_UK_UNDATED * len(persons)))]:
        year = draw.randint(1950, 1999)
        lent[rank] = lent[rank]._replace(births=(Birth(year, year, draw.randint(1, 12)),))
    return lent


def find_urls(indexed: IndexedList, dirigeant: Dirigeant) -> set[str]:
    return {match.url for match in find_matches(indexed, [read_dirigeant(dirigeant)])}


def _as_dirigeant(name: str, surname_length: int, entry: ListEntry) -> Dirigeant:
    """As the registry would write it: in capitals, with no accent, and always with a birth."""
    words = fold_characters(name).upper().split()
    birth = next((birth for birth in entry.births if birth.first_year), None)
    return Dirigeant(
        nom=" ".join(words[-surname_length:]),
        prenoms=" ".join(words[:-surname_length]),
        naissance=f"{birth.first_year}-{birth.month or 6:02}" if birth else "1970-06",
    )


def list_spellings(entry: ListEntry) -> Iterator[Dirigeant]:
    """The listed person under each alias in Latin letters that has as many words as their name."""
    for alias in entry.aliases:
        is_latin = all(ord(letter) < 0x250 for letter in alias)
        same_length = len(alias.split()) == len(entry.name.split())
        if is_latin and same_length and fold(alias) != fold(entry.name):
            yield _as_dirigeant(alias, len(entry.surname.split()), entry)


def _measure_listed(entries: Sequence[ListEntry]) -> Iterator[Measurement]:
    persons = [entry for entry in entries if entry.kind is ListedKind.PERSON and entry.surname]
    # Without its aliases, an entry must be found from a spelling that it does not give.
    indexed = IndexedList.build([entry._replace(aliases=()) for entry in persons])
    for dated, label in ((True, "with"), (False, "without")):
        own, first, other = [], [], []
        for entry in (entry for entry in persons if bool(entry.births) is dated):
            dirigeant = _as_dirigeant(entry.name, len(entry.surname.split()), entry)
            short = dirigeant.model_copy(update={"prenoms": (dirigeant.prenoms or "").split()[0]})
            own.append(entry.url in find_urls(indexed, dirigeant))
            first.append(entry.url in find_urls(indexed, short))
            if int(entry.url.rpartition("=")[2]) % 2:
                other += [entry.url in find_urls(indexed, d) for d in list_spellings(entry)]
        title = f"Persons listed {label} a birth date, found"
        yield Measurement(
            f"{title} by name", f"{sum(own)}/{len(own)}", "all", own != [] and all(own)
        )
        yield Measurement(f"{title} by one given name", format_rate(sum(first), len(first)))
        yield Measurement(f"{title} by a withheld alias", format_rate(sum(other), len(other)))


def _count_alarms(
    lists: Mapping[Source, IndexedList], suppliers: Iterable[Sequence[ScreenedName]]
) -> tuple[int, str]:
    """How many match any list, which is what a buyer meets, and how many match each."""
    alarms = [[s for s in lists if find_matches(lists[s], subjects)] for subjects in suppliers]
    by_list = (f"{source.label}: {sum(source in found for found in alarms)}" for source in lists)
    return sum(map(bool, alarms)), "; ".join(by_list)


def measure_alarms(lists: Mapping[Source, IndexedList], pool: str) -> Iterator[Measurement]:
    for origin, dirigeants in compose_dirigeants(pool).items():
        alarms, by_list = _count_alarms(lists, ([read_dirigeant(d)] for d in dirigeants))
        title, value = f"Alarms on {origin} names", f"{alarms / DRAWS:.2%} ({by_list})"
        if pool == TUNING:
            yield Measurement(f"{title} that served to write the rules", value)
            continue
        yield Measurement(title, value, f"≤ {MAX_ALARMS:.1%}", alarms <= MAX_ALARMS * DRAWS)
        typed = (list_subjects(None, f"{d.prenoms} {d.nom}", None) for d in dirigeants[:_TYPED])
        alarms, by_list = _count_alarms(lists, typed)
        yield Measurement("… typed, with no birth", f"{alarms / _TYPED:.1%} ({by_list})")


async def measure(data: Path) -> list[Measurement]:
    entries: dict[Source, Sequence[ListEntry]] = {**await read_lists(data)}
    others = (*entries[Source.GELS], *entries[Source.OFAC])
    entries[Source.UK] = lend_births(entries[Source.UK], others)
    lists = {source: IndexedList.build(entries[source]) for source in entries}
    return [
        *measure_alarms(lists, FRESH),
        *measure_alarms(lists, TUNING),
        *_measure_listed(entries[Source.GELS]),
    ]
