"""The SIRENs, SIRETs and VAT numbers in an unaccented text, however their digits are grouped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from stdnum import vatin

from pipeline.documents.ibans import mask_ibans
from pipeline.identification.numbers import is_valid_number

_TVA = re.compile(
    r"\b(?:FR[ .-]?([0-9A-HJ-NP-Z] ?[0-9A-HJ-NP-Z])|F ?(\d\d))((?:[ .-]?\d){9})(?!\d)"
)
_FOREIGN_TVA = re.compile(
    r"\b(?!FR)[A-Z]{2,3}[ -]?[A-Z]?\d(?:[ .]?\d){6,11}(?:B\d\d|[A-Z]{1,2})?\b"
)
_TVA_LABEL = re.compile(r"\b(t\.?v\.?a|vat|ust|btw|iva|nif|cif|uid|mwst)", re.I)
# Fourteen digits, then nine: a SIREN may be followed by any other number.
_NUMBERS = tuple(
    re.compile(rf"(?<!\d)(?<!\d[.,/-])(?=(\d(?:[ .-]?\d){{{length - 1}}})(?!\d|,\d))")
    for length in (14, 9)
)
_LABEL_BEFORE = re.compile(
    r"\b(?:sire[nt]|r\.? ?c\.? ?s|rsc|rne|r\.?m\b|registre d\w+ |immatricul|identifi)"
    r"(?:\D|(?<=\D)\d\d?(?=\D\D)){0,60}$",
    re.I,
)
_LABEL_AFTER = re.compile(r"\W{0,3}(?:r\.? ?c\.? ?s|r\.?m)\b", re.I)


@dataclass(frozen=True)
class PrintedIdentifier:
    siren: str | None  # None for a foreign VAT number
    siret: str | None = None
    tva: str | None = None


def find_identifiers(text: str, label: str = "") -> list[PrintedIdentifier]:
    """`label` is what stands before or over the text.

    One number in ten passes a SIREN's checksum, and one in a hundred a SIRET's: each needs its
    label, or else a SIRET's usual groups.
    """
    text = mask_ibans(text)
    found = [
        PrintedIdentifier(siren, tva=f"FR{(match[1] or match[2]).replace(' ', '')}{siren}")
        for match in _TVA.finditer(text)
        if is_valid_number(siren := _keep_digits(match[3]))
    ]
    if _TVA_LABEL.search(f"{label} {text}"):
        numbers = filter(vatin.is_valid, _FOREIGN_TVA.findall(text))
        found += [PrintedIdentifier(None, tva=vatin.compact(number)) for number in numbers]
    return list(dict.fromkeys((*_find_numbers(_TVA.sub("#", text), label), *found)))


def list_sirens(identifiers: list[PrintedIdentifier]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(found.siren for found in identifiers if found.siren))


def _find_numbers(text: str, label: str) -> Iterator[PrintedIdentifier]:
    for pattern in _NUMBERS:
        for match in pattern.finditer(text):
            if not is_valid_number(number := _keep_digits(match[1])):
                continue
            before = f"{label} {text[max(0, match.start() - 80) : match.start()]}"
            if (
                _LABEL_BEFORE.search(before)
                or _LABEL_AFTER.match(text, match.end(1))
                or re.fullmatch(r"(\d{3} ){3}\d{5}", match[1])
            ):
                yield PrintedIdentifier(number[:9], number if len(number) == 14 else None)


def _keep_digits(text: str) -> str:
    return re.sub(r"\D", "", text)
