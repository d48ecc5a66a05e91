"""SIRENs in the free text of a sanctions list."""

import re

from stdnum.fr import siren

# A SIREN, alone or opening a SIRET, which lists sometimes write one digit short.
_NUMBER = (
    r"(?<![\w/-])(?<!\d[\s.])(\d{3}[\s.]?\d{3}[\s.]?\d{3})(?:[\s.]?\d{3}\s?\d{1,2})?(?![\s.]?\d|\w)"
)
_NINE_DIGITS = re.compile(r"\d(?:[\s.]?\d){8}")
_LABEL = r"\b(?:SIRE[NT]|R\.?C\.?S)\b"
_LABELLED = re.compile(rf"{_LABEL}[^\d;]{{0,40}}{_NUMBER}", re.IGNORECASE)
_TVA = re.compile(r"\bFR\s?\d{2}\s?(\d{3}\s?\d{3}\s?\d{3})\b")


def find_sirens(text: str, *, french: bool = False) -> list[str]:
    """Nine digits count only if called a SIREN, or if `text` is known to be a French number.

    One foreign number in ten passes the check digit.
    """
    if not _NINE_DIGITS.search(text):  # as in most texts, and much quicker to tell
        return []
    numbers = re.findall(_NUMBER, text) if french else _LABELLED.findall(text)
    digits = (re.sub(r"\D", "", number) for number in (*numbers, *_TVA.findall(text)))
    return [number for number in digits if siren.is_valid(number) and int(number)]
