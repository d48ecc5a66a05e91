"""When two names may be one person's."""

import re
from collections.abc import Container, Sequence
from enum import Enum, auto
from itertools import product
from string import ascii_lowercase
from typing import NamedTuple

from pipeline.sanctions.names.alignment import Alignment, WordPair, align
from pipeline.sanctions.names.given_names import write_like
from pipeline.sanctions.names.romanisation import omits_vowels, to_consonants, to_syllables
from pipeline.sanctions.names.words import (
    MIN_STEM,
    Difference,
    Word,
    count_edits,
    has_syllable_script,
    is_one_edit,
    to_latin_words,
    to_sound,
    to_word,
)
from pipeline.text.legal_forms import FORMS_AFTER_A_PERSON

# Two names must share this many letters for each edit between them. `measures` tries others.
LETTERS_PER_EDIT = 5
_LETTERS_FOR_EXTRA_WORDS = 5  # and this many more if one of them has several other words
_MAX_EDITS = 2  # in one word
_MIN_WHOLE = 5  # letters at least, for a name of one word to be anybody's
_MIN_VARIABLE = 5  # letters at least, for a changed letter not to make another name
_MIN_LONG = 7  # letters at least, for a word to survive a changed letter with little else to go by
_MIN_TELLING = 12  # letters at least, for three shared words to be no accident
_MIN_RARE = 9  # letters at least, for a word or a name to have few lookalikes

_TITLES = """mr mrs ms miss mme mlle monsieur madame herr frau dr prof professor sir president
    minister senator doctor general gen colonel col lt captain capt ayatollah imam qari sheikh
    shaikh cheikh mullah maulavi mawlawi haji hajji jr sr phd esq"""
_SON_OF = frozenset({"ben", "bin", "ibn", "bint", "bent"})
_PARTICLES = "al el ul ould de du des da dos la le van von der ogly oglu kyzy"
_PREFIXES = ("abdul", "abu", "abou")  # each opens many names, and is none alone
_IGNORED = frozenset((*_TITLES.split(), *_SON_OF, *_PARTICLES.split(), *FORMS_AFTER_A_PERSON))
_TWO_CONSONANTS = map("".join, product("bcdfghjklmnpqrstvwxz", repeat=2))
_INITIALS = frozenset((*ascii_lowercase, *_TWO_CONSONANTS)) - {"ng"}
# Abdel, Abdoul, Abd al, and Abder before an r.
_ABDUL = re.compile(r"\babd ?(?:ou|[aeiu])(?:l|([rsnz])(?= ?\1))")
_FILIATION = re.compile(rf"\b(\w+) (?:{'|'.join(_SON_OF)}) (?=(\w+))")


class Rigour(Enum):
    """How much is asked of a name: the less a birth date confirms it, the more."""

    LOW = auto()  # the month of birth is the same
    MEDIUM = auto()  # the year is, or the name was typed and may have a slip
    HIGH = auto()  # the name is from identity papers, and no birth date tells it from others


class Person(NamedTuple):
    words: tuple[Word, ...]
    initials: str
    surname: frozenset[str]  # the sounds of the surname; empty when it is not known
    whole_name: str  # every letter, particles included
    filiations: frozenset[tuple[str, ...]]  # the sounds of X and Y in "X bin Y"
    syllabic: bool  # in Chinese or Korean script
    consonantal: bool  # in Arabic or Hebrew script

    @classmethod
    def parse(cls, name: str, surname: str = "") -> "Person":
        all_words = _split(name)
        useful = [word for word in all_words if word not in _IGNORED]
        if len(all_words) == 2 and all_words[0] == "ben":  # a given name, here
            useful = all_words
        words = tuple([to_word(word) for word in useful if word not in _INITIALS])
        initials = "".join(filter(_INITIALS.__contains__, useful))
        sounds = {to_word(w).sound for w in _split(surname)} if surname else None
        return cls(
            words,
            initials,
            frozenset(sounds & {word.sound for word in words} if sounds else ()),
            "".join(all_words),
            _find_filiations(all_words),
            has_syllable_script(name),
            omits_vowels(name),
        )

    @property
    def spellings(self) -> set[str]:
        """What the index knows the whole name by, whatever its spaces."""
        sound = to_sound(self.whole_name)
        whole = sound if len(self.whole_name) > _MIN_RARE else self.whole_name
        return {whole, to_consonants(sound), to_syllables(self.whole_name)} - {""}

    def matches(
        self, listed: "Person", rigour: Rigour = Rigour.LOW, common: Container[str] = ()
    ) -> bool:
        """One name is within the other. `common`: the sounds that several listed persons bear."""
        if self._is_same_whole(listed):
            return True
        words = self.words
        if rigour is not Rigour.HIGH:
            if self._is_romanisation(listed, common):
                return True
            words = tuple(write_like(word, listed.words) for word in words)
        if any(pair[::-1] in listed.filiations - self.filiations for pair in self.filiations):
            return False
        aligned = align(words, listed.words)
        pairs, rest, rest_listed = aligned
        # A few hundred syllables write every name: some of one name's are in any long text.
        if self.syllabic or listed.syllabic:
            return len(pairs) > 1 and not (rest or rest_listed) and all(map(_sounds_same, pairs))
        if not (pairs and _are_close(aligned, listed) and self._is_nested(listed, aligned)):
            return False
        if rigour is not Rigour.LOW and _is_accident(aligned, self, listed, common):
            return False
        return rigour is not Rigour.HIGH or self._is_same_name(listed, aligned)

    def _is_same_whole(self, listed: "Person") -> bool:
        """Whatever the spaces: by its sound when the name is long enough to stay rare."""
        a, b = self.whole_name, listed.whole_name
        counts = len(self.words), len(listed.words)
        if a == b or counts[0] == counts[1] or min(len(a), len(b)) <= _MIN_RARE:
            return a == b and len(a) >= _MIN_WHOLE
        if 1 in counts and is_one_edit(a, b):
            return True
        return abs(len(a) - len(b)) <= _MAX_EDITS and to_word(a).sound == to_word(b).sound

    def _is_romanisation(self, listed: "Person", common: Container[str]) -> bool:
        a, b = self.whole_name, listed.whole_name
        if not self.consonantal and all(word.sound in common for word in self.words):
            return False
        if self.consonantal != listed.consonantal:
            return to_consonants(to_word(a).sound) == to_consonants(to_word(b).sound) != ""
        return not (self.syllabic and listed.syllabic) and to_syllables(a) == to_syllables(b) != ""

    def _is_nested(self, listed: "Person", aligned: Alignment) -> bool:
        """Whether one name alone has more words, and a surname is among those they share."""
        pairs, rest, rest_listed = aligned
        if (rest or rest_listed) and not any(self._is_surname(p, listed) for p in pairs):
            return False
        extra, unmatched = _spell_out(listed.initials, rest, self.initials)
        extra_listed, unmatched_searched = _spell_out(self.initials, rest_listed, listed.initials)
        if (extra or unmatched_searched) and (extra_listed or unmatched):
            return False
        if len(pairs) > 1:
            return True
        if self.initials:
            return not (rest or unmatched_searched) and _sounds_same(pairs[0])
        alone = not rest and not rest_listed and not listed.initials
        return alone and pairs[0].length >= _MIN_LONG and pairs[0].difference <= Difference.LETTER

    def _is_same_name(self, listed: "Person", aligned: Alignment) -> bool:
        """The same words, and in a name of two, each in the same role."""
        pairs, rest, rest_listed = aligned
        if len(pairs) > 2:
            return all(_sounds_same(pair) or pair.length >= _MIN_VARIABLE for pair in pairs)
        differing = [pair for pair in pairs if not _sounds_same(pair)]
        if len(differing) > 1 or not all(map(_is_transliteration, differing)):
            return False
        if not any(self._is_surname(pair, listed) for pair in pairs):
            return False
        if not (rest or rest_listed):
            return True
        # Only later given names may be left out: a middle name, a patronymic.
        first, last = listed.words[0], listed.words[-1]
        required = {first.sound, *(listed.surname or [last.sound])}
        if differing or any(word.sound in required for word in rest_listed):
            return False
        # Some given names are two words: Yong is not short for Yong Bok, nor Abdul for Abdul Karim.
        syllables = all(map(_is_one_syllable, (first, *rest, *rest_listed)))
        return not syllables and first.letters not in _PREFIXES

    def _is_surname(self, pair: WordPair, listed: "Person") -> bool:
        """Whether these two words may be the surname on both sides."""
        return _may_hold(self.surname, pair.searched) and _may_hold(listed.surname, pair.listed)


def _split(name: str) -> list[str]:
    text = " ".join(to_latin_words(name)).replace("0", "o").replace("1", "i")
    return (_ABDUL.sub("abdul", text) if "abd" in text else text).split()


def _find_filiations(words: list[str]) -> frozenset[tuple[str, ...]]:
    if _SON_OF.isdisjoint(words):
        return frozenset()
    found = _FILIATION.findall(" ".join(word for word in words if word not in ("al", "el")))
    return frozenset(tuple(to_word(word).sound for word in names) for names in found)


def _may_hold(surname: frozenset[str], word: Word) -> bool:
    return not surname or word.sound in surname


def _sounds_same(pair: WordPair) -> bool:
    return pair.difference <= Difference.SPELLING


def _is_transliteration(pair: WordPair) -> bool:
    """One letter apart: any in a long word, and else a vowel that is neither first nor last."""
    if pair.difference is not Difference.LETTER or pair.length < _MIN_VARIABLE:
        return False
    return pair.length >= _MIN_RARE or _has_other_vowels(pair)


def _has_other_vowels(pair: WordPair) -> bool:
    a, b = pair.searched, pair.listed
    same_ends = (a.sound[:1], a.sound[-1:]) == (b.sound[:1], b.sound[-1:])
    return same_ends and a.consonants == b.consonants and pair.length >= _MIN_VARIABLE


def _is_one_syllable(word: Word) -> bool:
    return len(re.findall("[aeiouy]+", word.letters)) == 1


def _count_edits(pair: WordPair, *, opens: bool) -> int:
    a, b = pair.searched, pair.listed
    edits = count_edits(a, b)
    short, long = sorted((a.letters, b.letters), key=len)
    if edits > 1 and opens and len(short) <= _MIN_VARIABLE and long.startswith(short):
        return 1  # Alex, for Alexander
    # One letter makes Sim of Kim; and two sounds, one of them the first, Navros of Lavrov.
    same_start = a.sound[:1] == b.sound[:1] or {a.sound[:1], b.sound[:1]} <= set("aiu")
    return edits + (not same_start and (edits > 1 or (edits == 1 and len(long) < MIN_STEM)))


def _are_close(aligned: Alignment, listed: Person) -> bool:
    """The more letters two names share, the more they may differ."""
    pairs, rest, rest_listed = aligned
    edits = [_count_edits(pair, opens=pair.listed == listed.words[0]) for pair in pairs]
    if max(edits) > _MAX_EDITS:
        return False
    extra = len({*rest, *rest_listed} - {pair.listed for pair in pairs})
    needed = sum(edits) * LETTERS_PER_EDIT + (_LETTERS_FOR_EXTRA_WORDS if extra > 1 else 0)
    return sum(pair.length for pair in pairs) >= needed


def _is_accident(
    aligned: Alignment, searched: Person, listed: Person, common: Container[str]
) -> bool:
    """Whether a long list would hold this likeness for many people with common names."""
    pairs = [pair for pair in aligned.pairs if pair.listed.letters not in _PREFIXES]
    if len(pairs) > 2 and sum(pair.length for pair in pairs) >= _MIN_TELLING:
        return False
    differing = [pair for pair in pairs if not _sounds_same(pair)]
    slips = [pair for pair in differing if not _has_other_vowels(pair)]
    # A name that others bear is no slip for another: Hamid is not Khalid.
    if any(pair.searched.sound in common for pair in slips):
        return True
    short = [pair for pair in slips if pair.length < _MIN_LONG]
    # Nor is a name from the registry, which tells the surname, and has no typing error.
    if short and searched.surname:
        return True
    if len(slips) > 1 and min(pair.length for pair in slips) <= _MIN_VARIABLE:
        return True
    if not (aligned.rest_searched or aligned.rest_listed):
        return False
    if any(_count_edits(pair, opens=pair.listed == listed.words[0]) > 1 for pair in short):
        return True
    if len(pairs) > 1 and not differing and any(p.listed.sound not in common for p in pairs):
        return False
    return not searched.initials and (len(pairs) < 2 or not _is_usual_form(pairs, listed))


def _is_usual_form(pairs: Sequence[WordPair], listed: Person) -> bool:
    """Whether these are the first given name and the surname, of a name that can be shortened."""
    surname = next((w for w in listed.words if w.sound in listed.surname), listed.words[-1])
    shared = {pair.listed for pair in pairs}
    return {listed.words[0], surname} <= shared and not all(map(_is_one_syllable, listed.words))


def _spell_out(initials: str, words: list[Word], others: str) -> tuple[int, int]:
    """Count the words that no initial stands for, and the initials that stand for nothing."""
    first_letters = [word.letters[0] for word in words]
    unmatched = 0
    for initial in initials:
        if initial in first_letters:
            first_letters.remove(initial)
        elif initial not in others:
            unmatched += 1
    return len(first_letters), unmatched
