"""Finds the few listed names worth comparing with a name, without reading the others."""

from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby
from operator import attrgetter
from zlib import crc32

from pipeline.sanctions.names.alignment import join_neighbours
from pipeline.sanctions.names.given_names import list_forms
from pipeline.sanctions.names.words import MIN_STEM, Word

_BITS = 32
_MASK = (1 << _BITS) - 1
_SHORT = 2  # letters at most: such a sound is one edit away from too many others


class Multimap:
    """A multimap of 32-bit numbers in one sorted array: eight bytes a pair, and no objects."""

    def __init__(self, data: bytes) -> None:
        self._pairs = memoryview(data).cast("Q")

    @classmethod
    def build(cls, entries: Iterable[tuple[Iterable[str], int]]) -> "Multimap":
        """Each value comes after its keys."""
        # Sorted in slices: one sort would hold the interpreter lock, and every pair as an object.
        buckets = [array("Q") for _ in range(256)]
        for keys, value in entries:
            for key in map(crc32, map(str.encode, keys)):
                buckets[key >> (_BITS - 8)].append(key << _BITS | value)
        return cls(b"".join(array("Q", sorted(bucket)).tobytes() for bucket in buckets))

    def __bytes__(self) -> bytes:
        return self._pairs.tobytes()

    def get(self, key: int) -> list[int]:
        pairs = self._pairs
        start = bisect_left(pairs, key << _BITS)
        if start == len(pairs) or pairs[start] >> _BITS != key:
            return []
        end = bisect_left(pairs, (key + 1) << _BITS, start)
        return [pair & _MASK for pair in pairs[start:end]]


class NameIndex:
    """Words are known by a hash of their sound. A collision only costs one more comparison."""

    def __init__(self, neighbours: Multimap, names: Multimap, whole_names: Multimap) -> None:
        self.neighbours = neighbours  # a word or its sound, less any one letter -> that sound
        self.names = names  # a sound -> the names that have it
        self.whole_names = whole_names  # a name without its spaces -> that name
        # Given names come back in every dossier.
        self._find_cached = lru_cache(maxsize=2048)(self._find_word)

    @classmethod
    def build(cls, names: Iterable[tuple[int, Sequence[Word], Iterable[str]]]) -> "NameIndex":
        """Index names, each given as its number, its words and its spellings without spaces."""
        vocabulary: set[Word] = set()
        whole_names: list[tuple[Iterable[str], int]] = []

        def list_sounds() -> Iterator[tuple[Iterable[str], int]]:
            for number, words, spellings in names:
                whole_names.append((tuple(spellings), number))
                vocabulary.update(words)
                yield {word.sound for word in words}, number

        by_sound = Multimap.build(list_sounds())
        by_sounds = groupby(sorted(vocabulary, key=attrgetter("sound")), attrgetter("sound"))
        neighbours = Multimap.build((_shorten(*words), _hash(sound)) for sound, words in by_sounds)
        return cls(neighbours, by_sound, Multimap.build(whole_names))

    def find(self, words: Sequence[Word], shared: int) -> set[int]:
        """The names with `shared` words close to these."""
        found = [set(self._find_cached(word)) for word in words]
        for position, joined in enumerate(join_neighbours(words)):
            numbers = self.names.get(_hash(joined.sound))
            found[position].update(numbers)
            found[position + 1].update(numbers)
        counts = Counter(chain.from_iterable(found))
        return {number for number, count in counts.items() if count >= shared}

    def find_whole(self, spellings: Iterable[str]) -> set[int]:
        return {number for text in spellings for number in self.whole_names.get(_hash(text))}

    def find_all(self, words: Sequence[Word]) -> set[int]:
        """The names that have the sound of every one of these words."""
        return set.intersection(*(set(self.names.get(_hash(word.sound))) for word in words))

    def _find_word(self, word: Word) -> Sequence[int]:
        sounds = {sound for key in _shorten(word) for sound in self.neighbours.get(_hash(key))}
        sounds.update(_hash(form.sound) for form in list_forms(word))
        return array("I", {number for sound in sounds for number in self.names.get(sound)})


def _hash(text: str) -> int:
    return crc32(text.encode())


def _shorten(*words: Word) -> set[str]:
    """Two words one edit apart, or that begin or end alike, share one of these keys."""
    texts = set(chain(*words))
    keys = {t[:i] + t[i + 1 :] for t in texts if len(t) > _SHORT for i in range(len(t))} | texts
    for letters, _ in words:
        keys.add(letters[:MIN_STEM] + "*")
        if len(letters) > MIN_STEM:
            keys.update(("*" + letters[-MIN_STEM:], f"{letters[0]}*{letters[-2:]}"))
    return keys
