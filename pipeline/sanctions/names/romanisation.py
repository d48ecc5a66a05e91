"""What the romanisations of one whole name share, when they differ in most of its words."""

import re

_MIN_CONSONANTS = 5  # at least, for a name to be known without its vowels
_MIN_LETTERS = 8  # at least, for a name to be known across systems

_WITHOUT_VOWELS = re.compile("[\u05d0-\u05ea\u0621-\u06d3]")  # Hebrew and Arabic letters
# These scripts write a long vowel as they do v, w or y, and have no p or g of their own.
_CONSONANTS = bytes.maketrans(b"pg", b"bk")
_UNWRITTEN = b"aiuvf"
_REPEATED = re.compile(r"(.)(?=\1)")
_SIBILANT = re.compile("tch|ch|zh|sh|ts|tz|hs")
_VOWEL = re.compile("e[ou]|o[ou]")
_SINGLE_LETTERS = bytes.maketrans(b"jzxqcobdg", b"sssssuptk")


def omits_vowels(text: str) -> bool:
    return not text.isascii() and _WITHOUT_VOWELS.search(text) is not None


def to_consonants(sound: str) -> str:
    """The same in Arabic or Hebrew script as in Latin letters. Empty for a short name."""
    written = sound.encode().translate(_CONSONANTS, _UNWRITTEN).decode()
    consonants = _REPEATED.sub("", written.removesuffix("h"))
    return consonants if len(consonants) >= _MIN_CONSONANTS else ""


def to_syllables(letters: str) -> str:
    """The same in pinyin as in Wade-Giles, and in both Korean systems. Empty for a short name."""
    syllables = _VOWEL.sub("u", _SIBILANT.sub("s", letters))
    syllables = syllables.encode().translate(_SINGLE_LETTERS).decode()
    return syllables if len(syllables) >= _MIN_LETTERS else ""
