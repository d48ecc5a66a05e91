"""From a name in any script to plain words, and how close two words are."""

import re
import unicodedata
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from pipeline.text.folding import fold_characters, split_words

MIN_STEM = 4  # letters at least, for a word to be taken for another cut short
_LONG = 6  # letters at least, for one edit between two sounds to be a mere slip

_LOOKALIKES = str.maketrans(
    "АВЕКМНОРСТУХІаеорсухіΑΒΕΗΙΚΜΝΟΡΤΧο", "ABEKMHOPCTYXIaeopcyxiABEHIKMNOPTXo"
)
_SYLLABLES = re.compile("([\u3400-\u9fff\uac00-\ud7af])")
_ELISION = re.compile(r"\b[ld]'\s*(?=[a-z])")
_LATIN_LETTER = re.compile("[A-Za-z]")
_DOUBLED = re.compile(r"([a-z])(?=\1)")

# The English, French and German ways to write one sound, in the order they must be applied.
# A rule is tried only on a word that has its first item: a pattern is much slower than `in`.
_SOUNDS = tuple(
    (needed, re.compile(spellings).sub, sound)
    for needed, spellings, sound in (
        ("dj", "dj", "j"),
        ("zh", "dzh|zh", "j"),
        ("hs", "^hs(?=[iu])", "sh"),
        ("x", "^x(?=[iu])", "sh"),
        ("ch", "tsch|tch|sch|ch", "sh"),
        ("shsh", "(?:sh)+", "sh"),
        ("kh", "kh", "h"),
        ("ph", "ph", "f"),
        ("h", "h(?<=[dgt]h)", ""),
        ("gu", "gu(?=[eiy])", "g"),
        ("ts", "ts", "s"),
        ("z", "tz|z", "s"),
        ("c", "c(?=[eiy])", "s"),
        ("ff", "ff$", "v"),
        ("ie", "ie(?<=[^aeiou]ie)(?=.)", "i"),
        ("ee", "ee", "i"),
    )
)
_LETTER_SOUNDS = bytes.maketrans(b"cqwyjoe", b"kkviiua")


class Word(NamedTuple):
    letters: str
    sound: str  # shared by the usual transliterations: Poutine and Putin, Mohamed and Muhammad

    @property
    def consonants(self) -> str:
        """Arabic and Persian do not write short vowels, so each transliteration picks its own."""
        return self.sound.replace("a", "").replace("i", "").replace("u", "")


class Difference(IntEnum):
    NONE = 0
    SPELLING = 1  # the same sound
    LETTER = 2  # one letter added, dropped, changed or swapped
    SYLLABLE = 3  # another ending, or up to a third of the letters
    TOTAL = 4


def to_latin_words(text: str) -> list[str]:
    """A Chinese or Korean syllable is a word, and an apostrophe parts none: O'Neil is `oneil`."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
        if _LATIN_LETTER.search(text):
            text = re.sub(r"\w+", _repair_latin, text)
        text = fold_characters(" ".join(_SYLLABLES.split(text)))
    if "'" in text or "`" in text:
        text = _ELISION.sub("", text.lower().replace("`", "'")).replace("'", "")
    return split_words(text)


def has_syllable_script(text: str) -> bool:
    return not text.isascii() and _SYLLABLES.search(text) is not None


def _repair_latin(word: re.Match[str]) -> str:
    """A Cyrillic С typed inside a Latin word stands for C, and not for S."""
    return word[0].translate(_LOOKALIKES) if _LATIN_LETTER.search(word[0]) else word[0]


@lru_cache(maxsize=8192)
def to_word(letters: str) -> Word:
    return Word(letters, to_sound(letters))


def to_sound(letters: str) -> str:
    for needed, replace, sound in _SOUNDS:
        if needed in letters:
            letters = replace(sound, letters)
    letters = letters.replace("x", "ks")
    if len(letters) > MIN_STEM:
        letters = letters.removesuffix("e")
    return _DOUBLED.sub("", letters.encode().translate(_LETTER_SOUNDS).decode())


def compare_words(a: Word, b: Word) -> Difference:
    if a.letters == b.letters:
        return Difference.NONE
    if a.sound == b.sound:
        return Difference.SPELLING
    if is_one_edit(a.letters, b.letters):
        return Difference.LETTER
    # A sound has already lost detail: in a short one, a further edit makes Khan of Chen.
    if (sound_length := min(len(a.sound), len(b.sound))) >= MIN_STEM and is_one_edit(
        a.sound, b.sound
    ):
        if sound_length >= _LONG:
            return Difference.LETTER
        if OSA.distance(a.letters, b.letters, score_cutoff=2) <= 2:
            return Difference.SYLLABLE
    short, long = sorted((a.letters, b.letters), key=len)
    if len(short) >= MIN_STEM and long.startswith(short):
        return Difference.SYLLABLE
    allowed = max(2, len(long) // 3)
    if len(short) > MIN_STEM and OSA.distance(short, long, score_cutoff=allowed) <= allowed:
        return Difference.SYLLABLE
    return Difference.TOTAL


def count_edits(a: Word, b: Word) -> int:
    """No edit between two spellings of a sound, and one for a slip or for other vowels."""
    difference = compare_words(a, b)
    if difference <= Difference.LETTER:
        return int(difference is Difference.LETTER)
    if a.consonants == b.consonants and len(a.consonants) >= MIN_STEM:
        return 1
    # A short sound has lost too much detail for its distance to count alone.
    lost = min(len(a.sound), len(b.sound)) <= MIN_STEM
    return min(OSA.distance(a.letters, b.letters), OSA.distance(a.sound, b.sound) + lost)


def is_one_edit(a: str, b: str) -> bool:
    return OSA.distance(a, b, score_cutoff=1) <= 1
