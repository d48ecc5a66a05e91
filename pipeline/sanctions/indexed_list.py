"""One whole list, indexed. It is a few blocks of bytes, in memory as on disk."""

import json
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain

from pydantic_core import to_json

from pipeline.domain.sanctions_list import Birth, ListedKind, ListEntry
from pipeline.sanctions.names.brand import is_common_noun, is_distinctive, locate, parse_brand
from pipeline.sanctions.names.index import Multimap, NameIndex
from pipeline.sanctions.names.organisation import Organisation, list_variants
from pipeline.sanctions.names.person import Person, Rigour
from pipeline.sanctions.names.words import Word

_INDEXED_KINDS = (ListedKind.PERSON, ListedKind.ORGANISATION)
_MAX_BIRTH_SPAN = 6  # years, as for "circa 1970"
_MAX_EXTRA_WORDS = 3  # in a listed organisation's name, beside those of the name sought
_MIN_BEARERS = 3  # listed persons at least, for a word to be a common name
_TABLES = ("neighbours", "names", "whole_names")


class IndexedList:
    def __init__(self, blocks: Mapping[str, bytes]) -> None:
        self.blocks = blocks
        self._entries = _PackedRows(blocks["inscriptions"], blocks["inscriptions.fins"])
        self._names = _PackedRows(blocks["noms"], blocks["noms.fins"])
        self._sirens: dict[str, list[int]] = json.loads(blocks["sirens"])
        self._common = frozenset(json.loads(blocks["common"]))
        self._index = {
            kind: NameIndex(*(Multimap(blocks[f"{kind}.{table}"]) for table in _TABLES))
            for kind in _INDEXED_KINDS
        }

    @classmethod
    def build(cls, entries: Sequence[ListEntry]) -> "IndexedList":
        names: list[bytes] = []
        sizes = bytearray()  # of each name, in words
        sirens: dict[str, list[int]] = {}
        borne: defaultdict[str, set[str]] = defaultdict(set)  # a person's main name -> sounds
        for rank, entry in enumerate(entries):
            for siren in entry.sirens:
                sirens.setdefault(siren, []).append(rank)

        def list_names(kind: ListedKind) -> Iterator[tuple[int, Sequence[Word], set[str]]]:
            for rank, entry in enumerate(entries):
                if entry.kind is kind:
                    parsed = list(_list_names(entry))
                    if kind is ListedKind.PERSON:
                        borne[entry.name].update([w.sound for _, n in parsed for w in n.words])
                    for text, name in parsed:
                        names.append(to_json([rank, text, entry.surname, entry.births]))
                        words = name.words if isinstance(name, Person) else name.essential_words
                        sizes.append(min(len(words), 255))
                        yield len(names) - 1, name.words, name.spellings

        blocks = {"sirens": to_json(sirens)}
        for kind in _INDEXED_KINDS:
            index = NameIndex.build(list_names(kind))
            blocks |= {f"{kind}.{table}": bytes(getattr(index, table)) for table in _TABLES}
        blocks["sizes"] = bytes(sizes)
        counts = Counter(chain.from_iterable(borne.values()))
        blocks["common"] = to_json(sorted(s for s, n in counts.items() if n >= _MIN_BEARERS))
        for key, rows in (("noms", names), ("inscriptions", list(map(to_json, entries)))):
            blocks[key] = b"".join(rows)
            blocks[f"{key}.fins"] = array("I", accumulate(map(len, rows), initial=0)).tobytes()
        return cls(blocks)

    def find_siren(self, siren: str) -> list[ListEntry]:
        return [self._read(rank) for rank in self._sirens.get(siren, ())]

    def find_name(
        self, name: Person | Organisation, birth: Birth, *, typed: bool
    ) -> Iterator[tuple[ListEntry, str]]:
        """The entries that fit this name and birth, each with the listed name that matches."""
        for number in sorted(self._find_candidates(name)):
            rank, text, surname, births = json.loads(self._names[number])
            agreeing = [Birth(*other) for other in births if birth.agrees(Birth(*other))]
            if births and not agreeing:
                continue
            rigour = _choose_rigour(birth, agreeing, typed=typed)
            if (
                name.matches(Person.parse(text, surname), rigour, self._common)
                if isinstance(name, Person)
                else name.matches(Organisation.parse(text))
            ):
                yield self._read(rank), text

    def _find_candidates(self, name: Person | Organisation) -> set[int]:
        if isinstance(name, Person):
            index = self._index[ListedKind.PERSON]
            return index.find(name.words, min(2, len(name.words))) | index.find_whole(
                name.spellings
            )
        index, size = self._index[ListedKind.ORGANISATION], len(name.essential_words)
        close = index.find(name.essential_words, size if size < 3 else size - 1)
        # A short name is near a word of many long ones, which cannot match and are slow to read.
        sizes, longest = self.blocks["sizes"], size + min(size, _MAX_EXTRA_WORDS)
        return {n for n in close if sizes[n] <= longest} | index.find_whole(name.spellings)

    def find_exact(self, name: Organisation) -> Iterator[tuple[ListEntry, str]]:
        for number in sorted(self._index[ListedKind.ORGANISATION].find_whole([name.letters])):
            rank, text, *_ = json.loads(self._names[number])
            if Organisation.parse(text).words == name.words:
                yield self._read(rank), text

    def find_brand(self, typed: str) -> list[tuple[ListEntry, str]]:
        """The entries with a name that holds this one whole, provided that it is distinctive."""
        if (name := parse_brand(typed)) is None:
            return []
        found: dict[int, tuple[int, str]] = {}
        for number in sorted(self._index[ListedKind.ORGANISATION].find_all(name.essential_words)):
            rank, text, *_ = json.loads(self._names[number])
            position = locate(name, Organisation.parse(text))
            if position == 0 and is_common_noun(name, text):
                position = 1  # it opens this name no more than a trade would
            if position is not None and (rank not in found or position < found[rank][0]):
                found[rank] = position, text
        if not is_distinctive([position for position, _ in found.values()]):
            return []
        return [(self._read(rank), text) for rank, (_, text) in found.items()]

    def _read(self, rank: int) -> ListEntry:
        entry = ListEntry(*json.loads(self._entries[rank]))
        return entry._replace(
            kind=ListedKind(entry.kind),
            aliases=tuple(entry.aliases),
            births=tuple(Birth(*birth) for birth in entry.births),
            sirens=tuple(entry.sirens),
        )


class _PackedRows:
    def __init__(self, data: bytes, ends: bytes) -> None:
        self._data = data
        self._ends = memoryview(ends).cast("I")

    def __len__(self) -> int:
        return len(self._ends) - 1

    def __getitem__(self, rank: int) -> str:
        return self._data[self._ends[rank] : self._ends[rank + 1]].decode()


def _choose_rigour(birth: Birth, agreeing: Sequence[Birth], *, typed: bool) -> Rigour:
    """Births that agree tell namesakes apart only as far as both are precise."""
    precise = [
        other
        for other in agreeing
        if all(b.last_year - b.first_year <= _MAX_BIRTH_SPAN for b in (birth, other))
    ]
    if birth.month and any(other.month for other in precise):
        return Rigour.LOW
    return Rigour.MEDIUM if typed or precise else Rigour.HIGH


def _list_names(entry: ListEntry) -> Iterator[tuple[str, Person | Organisation]]:
    for text in dict.fromkeys((entry.name, *entry.aliases)):
        if entry.kind is ListedKind.ORGANISATION:
            yield from ((v, Organisation.parse(v)) for v in list_variants(text))
            continue
        person = Person.parse(text)
        # An alias of one word is a nickname, which thousands of people bear.
        if len(person.words) > 1 or text == entry.name:
            yield text, person
