"""Finds the few listed names worth comparing with a name, without reading the others."""

import sys
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby
from operator import attrgetter
from zlib import crc32

from pipeline.sanctions.names.alignment import join_neighbours
from pipeline.sanctions.names.given_names import list_forms
from pipeline.sanctions.names.words import MIN_STEM, Word

_BITS = 32
_BUCKETS, _BUCKET_SHIFT = 256, _BITS - 8  # the first byte of a key gives its bucket
_SHORT = 2  # letters at most: such a sound is one edit away from too many others


class Multimap:
    """A multimap of 32-bit numbers in one sorted array: eight bytes a pair, and no objects."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        halves = memoryview(data).cast("I")
        first, second = halves[::2], halves[1::2]
        self._keys, self._values = (first, second) if sys.byteorder == "big" else (second, first)
        self._starts = [bisect_left(self._keys, n << _BUCKET_SHIFT) for n in range(_BUCKETS + 1)]

    @classmethod
    def build(cls, entries: Iterable[tuple[Iterable[str], int]]) -> "Multimap":
        """Each value comes after its keys."""
        # Sorted in slices: one sort would hold the interpreter lock, and every pair as an object.
        buckets = [array("Q") for _ in range(_BUCKETS)]
        for keys, value in entries:
            for key in _hash_all(keys):
                buckets[key >> _BUCKET_SHIFT].append(key << _BITS | value)
        return cls(b"".join(array("Q", sorted(bucket)).tobytes() for bucket in buckets))

    def __bytes__(self) -> bytes:
        return self._data

    def get(self, wanted: Iterable[int]) -> set[int]:
        """The values of any of these keys."""
        keys, starts = self._keys, self._starts
        found: set[int] = set()
        for key in wanted:
            bucket = key >> _BUCKET_SHIFT
            end = starts[bucket + 1]
            start = bisect_left(keys, key, starts[bucket], end)
            if start < end and keys[start] == key:
                found.update(self._values[start : bisect_right(keys, key, start, end)])
        return found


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
        joined = [self.names.get([_hash(word.sound)]) for word in join_neighbours(words)]
        at_least = [set[int]() for _ in range(shared)]  # the names with one word, with two...
        for position, word in enumerate(words):
            found = set(self._find_cached(word)).union(*joined[max(position - 1, 0) : position + 1])
            for count in reversed(range(shared)):
                at_least[count] |= found & at_least[count - 1] if count else found
        return at_least[-1] if at_least else set()

    def find_whole(self, spellings: Iterable[str]) -> set[int]:
        return self.whole_names.get(_hash_all(spellings))

    def find_all(self, words: Sequence[Word]) -> set[int]:
        """The names that have the sound of every one of these words."""
        return set.intersection(*(self.names.get([_hash(word.sound)]) for word in words))

    def _find_word(self, word: Word) -> Sequence[int]:
        sounds = self.neighbours.get(_list_keys(word))
        sounds.update(_hash(form.sound) for form in list_forms(word))
        return array("I", self.names.get(sounds))


@lru_cache(maxsize=4096)  # Each list is asked for the same words.
def _list_keys(word: Word) -> Sequence[int]:
    return array("I", _hash_all(_shorten(word)))


def _hash(text: str) -> int:
    return crc32(text.encode())


def _hash_all(texts: Iterable[str]) -> Iterator[int]:
    return map(crc32, map(str.encode, texts))


def _shorten(*words: Word) -> set[str]:
    """Two words one edit apart, or that begin or end alike, share one of these keys."""
    texts = set(chain(*words))
    keys = {t[:i] + t[i + 1 :] for t in texts if len(t) > _SHORT for i in range(len(t))} | texts
    for letters, _ in words:
        keys.add(letters[:MIN_STEM] + "*")
        if len(letters) > MIN_STEM:
            keys.update(("*" + letters[-MIN_STEM:], f"{letters[0]}*{letters[-2:]}"))
    return keys
