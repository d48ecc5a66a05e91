"""Screens the subjects of one supplier against one list."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from pipeline.domain.sanctions_list import ListEntry
from pipeline.domain.screening import Match
from pipeline.sanctions.indexed_list import IndexedList
from pipeline.sanctions.match_key import make_key
from pipeline.sanctions.names.organisation import Organisation
from pipeline.sanctions.places import list_prefixes, list_without_place
from pipeline.sanctions.screened_names import KEPT_NAMES, ScreenedName


def find_matches(indexed: IndexedList, subjects: Sequence[ScreenedName]) -> tuple[Match, ...]:
    """One match for each subject and entry, those by identifier first."""
    matches: dict[str, Match] = {}
    identified: set[str] = set()
    for subject in subjects:
        for entry, listed_name, by_identifier, party in _find(indexed, subject):
            if not subject.dirigeant:
                # Once its SIREN is found, the supplier's names leave nothing to verify.
                if entry.url in identified:
                    continue
                if by_identifier:
                    identified.add(entry.url)
            match = Match(
                cle=make_key(subjects[0], subject, entry),
                nom_cherche=subject.name or f"SIREN {subject.siren}",
                nom_inscrit=listed_name,
                url=entry.url,
                dirigeant=subject.dirigeant,
                par_identifiant=by_identifier,
                partie=party,
            )
            matches.setdefault(match.cle, match)
    return tuple(sorted(matches.values(), key=lambda m: not m.par_identifiant))


def _find(
    indexed: IndexedList, subject: ScreenedName
) -> Iterator[tuple[ListEntry, str, bool, str]]:
    """Each entry, with its name that matches, whether by identifier, and `Match.partie`."""
    for entry in indexed.find_siren(subject.siren or ""):
        yield entry, entry.name, True, ""
    for reading in dict.fromkeys(subject.readings):
        for entry, listed_name in indexed.find_name(reading, subject.birth, typed=subject.typed):
            yield entry, listed_name, False, ""
    for entry, listed_name in _find_in_part(indexed, subject):
        yield entry, listed_name, False, Organisation.parse(listed_name).letters


def _find_in_part(indexed: IndexedList, subject: ScreenedName) -> Iterator[tuple[ListEntry, str]]:
    """A typed brand inside a listed name, and a listed name before a town that is not known."""
    if subject.typed:
        for name in (subject.name, *list_without_place(subject.name)):
            yield from indexed.find_brand(name)
    if any(isinstance(reading, Organisation) for reading in subject.readings):
        # Where the name ends is a guess here, so the listed one must be the same to the letter.
        for prefix in _read_prefixes(subject.name):
            # Many registered names open with one listed word, such as HORIZON.
            if subject.typed or len(prefix.essential_words) > 1:
                yield from indexed.find_exact(prefix)


@lru_cache(maxsize=KEPT_NAMES)
def _read_prefixes(name: str) -> tuple[Organisation, ...]:
    return tuple(map(Organisation.parse, list_prefixes(name)))
