"""When two names may be one organisation's."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipeline.sanctions.names.abbreviations import spell_out
from pipeline.sanctions.names.alignment import WordPair, align, join_words
from pipeline.sanctions.names.common_words import is_specific
from pipeline.sanctions.names.numbers import to_cardinals, to_digits
from pipeline.sanctions.names.split_form import detach_forms, split_any_form
from pipeline.sanctions.names.words import (
    Difference,
    Word,
    has_syllable_script,
    is_one_edit,
    to_latin_words,
    to_word,
)

MAX_ACRONYM = 4  # letters at most; hundreds of listed names are this short, and so are French ones
_MIN_DISTINCTIVE = 8  # letters at least, for a name to survive a changed letter or a dropped word
_MIN_BRAND = 7  # letters at least, for a listed name to be seen in that of its local arm
_MIN_CONTEXT = 12  # letters at least in the other words, for one word to differ by more than a slip
_MIN_LONG = 24  # letters at least, in four words, for a name to survive any one word more

# Not the registry search's list: the lists are international, and stored match keys depend on it.
LINKING_WORDS = frozenset("the of and for et de du des la le les pour al el".split())  # noqa: SIM905
# What a group adds to its name to make that of a parent or a local arm.
_SCOPE_WORDS = frozenset({"france", "europe", "international", "group", "holding"})
_FRENCH_FORMS = frozenset({"sa", "sas", "sarl", "societe", "association", "co"})
_PARENTHESES = re.compile(r"\(([^()]*)\)")
_QUOTES = re.compile(r'[«“"]([^«»“”"]+)[»”"]')


class Organisation(NamedTuple):
    words: tuple[Word, ...]
    essential_words: tuple[Word, ...]  # those that every matching name has too
    letters: str  # of all the words, without spaces
    forms: frozenset[str]
    syllabic: bool  # in Chinese or Korean script

    @classmethod
    def parse(cls, name: str) -> "Organisation":
        words, forms = split_any_form(name)
        words = to_digits(to_cardinals(spell_out(words)))
        words = [word for word in words if word not in LINKING_WORDS]
        useful = essential = tuple(map(to_word, words))
        if not _SCOPE_WORDS.isdisjoint(words):
            essential = tuple(word for word in useful if word.letters not in _SCOPE_WORDS) or useful
        return cls(useful, essential, "".join(words), forms, has_syllable_script(name))

    @property
    def spellings(self) -> set[str]:
        """The whole name, whatever its spaces, without a form joined to it, or with initials."""
        return {self.letters, self.initials, *detach_forms(self.letters), *_shorten(self)}

    @property
    def initials(self) -> str:
        """Those of a name of three words or more; a shorter one stays whole."""
        return _to_initials(self.words) if len(self.words) > 2 else self.letters

    def matches(self, listed: "Organisation") -> bool:
        if _is_acronym(self, listed) or _is_acronym(listed, self):
            return True
        if min(len(self.letters), len(listed.letters)) <= MAX_ACRONYM:
            return self.letters == listed.letters != "" and bool(self.forms & listed.forms)
        if self.letters == listed.letters or _has_joined(self, listed) or _has_joined(listed, self):
            return True
        # Another character is another word, however close its sound.
        return not (self.syllabic or listed.syllabic) and self._is_close(listed)

    def _is_close(self, listed: "Organisation") -> bool:
        pairs, *rests = align(self.words, listed.words)
        if all(rests):
            whole = self.letters + listed.letters
            spaced = len(self.words) != len(listed.words) and len(whole) >= _MIN_LONG
            return spaced and whole.isalpha() and is_one_edit(self.letters, listed.letters)
        mismatches = [pair for pair in pairs if not _is_same(pair)]
        letters = sum(p.length for p in pairs if p.searched.letters not in _SCOPE_WORDS)
        if extra := rests[0] or rests[1]:
            # A few more letters beside a long name are often a legal form that we do not know.
            if len(pairs) > 1 and len(join_words(extra).letters) < MAX_ACRONYM:
                return not mismatches and letters >= _MIN_CONTEXT
            if len(extra) == 1 and len(pairs) > 3 and letters >= _MIN_LONG and not mismatches:
                return True
            scope_only = all(word.letters in _SCOPE_WORDS for word in extra)
            return (
                scope_only
                and not mismatches
                and letters >= (_MIN_BRAND if rests[0] else _MIN_DISTINCTIVE)
            )
        if all(pair.difference is Difference.NONE for pair in pairs):
            return True
        if len(mismatches) > 1:
            return all(map(_is_typo, mismatches)) and letters >= len(mismatches) * _MIN_CONTEXT
        if not mismatches or _is_typo(mismatches[0]):
            alike = self.forms & listed.forms or self.words != self.essential_words
            return letters >= (MAX_ACRONYM + 1 if alike else _MIN_DISTINCTIVE)
        context = letters - mismatches[0].length
        if _is_cut_short(mismatches[0]) or (
            self.forms & listed.forms and mismatches[0].length > MAX_ACRONYM
        ):
            return context >= _MIN_BRAND
        return len(pairs) > 2 and context >= _MIN_CONTEXT


def _to_initials(words: Sequence[Word]) -> str:
    return "".join([letters[0] if letters.isalpha() else letters for letters, _ in words])


def _shorten(name: Organisation) -> Iterator[str]:
    """With initials for three words or more, before or after a word of its own: Fiktiva DTO."""
    words = name.words
    if len(words) > 3:
        if _is_own(words[0]):
            yield words[0].letters + _to_initials(words[1:])
        if _is_own(words[-1]):
            yield _to_initials(words[:-1]) + words[-1].letters


def _is_own(word: Word) -> bool:
    return (
        len(word.letters) > MAX_ACRONYM and is_specific(word) and word.letters not in _SCOPE_WORDS
    )


def _is_acronym(short: Organisation, long: Organisation) -> bool:
    """Short initials are those of many names, unless a foreign legal form goes with them."""
    if len(short.words) == 2:
        return short.letters in _shorten(long)
    if len(short.words) != 1 or len(long.words) < 3 or short.letters != long.initials:
        return False
    return len(long.words) > MAX_ACRONYM or bool((short.forms & long.forms) - _FRENCH_FORMS)


def _has_joined(name: Organisation, other: Organisation) -> bool:
    """Whether `name` is `other` and a legal form. Many words end like a form of two letters, so
    the other name must then have it too."""
    whole, stem = name.letters, other.letters
    family = detach_forms(whole).get(stem) if stem in whole else None
    return family is not None and (family in other.forms or len(whole) - len(stem) > 2)


def _is_same(pair: WordPair) -> bool:
    return pair.difference is Difference.NONE or (
        pair.difference is Difference.SPELLING and pair.length > MAX_ACRONYM
    )


def _is_cut_short(pair: WordPair) -> bool:
    """Tech, for Technologies."""
    short, long = sorted((pair.searched.letters, pair.listed.letters), key=len)
    return long.isalpha() and len(long) - MAX_ACRONYM >= len(short) > 2 and long.startswith(short)


def _is_typo(pair: WordPair) -> bool:
    """In an acronym or a number, another character is no slip: it makes another name."""
    a, b = pair.searched.letters, pair.listed.letters
    # Transliterations differ in their vowels.
    same = pair.searched.consonants == pair.listed.consonants and pair.length >= _MIN_BRAND
    return pair.length >= MAX_ACRONYM and (a + b).isalpha() and (same or is_one_edit(a, b))


def list_variants(name: str) -> Iterator[str]:
    """A listed name, and the names inside it: a translation in brackets, a brand in quotes."""
    yield name
    # A slash parts two names, unless it is inside one: "A/S", "Import/Export".
    if "/" in name and all(len(to_latin_words(part)) > 1 for part in name.split("/")):
        yield from (part.strip() for part in name.split("/"))
    if bracketed := _PARENTHESES.findall(name):
        yield _PARENTHESES.sub(" ", name)
    # One word in brackets is a place or an acronym; one in quotes is often a common noun.
    for part in (*bracketed, *_QUOTES.findall(name)):
        if len(Organisation.parse(part).essential_words) > (2 if part in bracketed else 1):
            yield part
