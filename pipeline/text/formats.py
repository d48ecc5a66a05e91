"""Figures, dates and lists as a French reader expects them."""

from collections.abc import Sequence
from datetime import date, datetime
from decimal import MAX_PREC, localcontext
from functools import lru_cache

from babel import Locale, dates, lists, numbers

from pipeline.domain.clock import PARIS
from pipeline.domain.company_id import NAME, SIREN, CompanyId
from pipeline.text.folding import fold_characters

NBSP = "\u00a0"
_NARROW_NBSP = "\u202f"  # babel's thousands separator
_FRENCH = Locale("fr")


# Babel takes 20 µs a number, and dossiers repeat thresholds and counts.
@lru_cache(maxsize=2048)
def format_number(value: float, decimals: int = 0) -> str:
    """`1 234,5`, with no trailing zero."""
    pattern = "#,##0." + "#" * decimals
    # Adding zero turns -0.0 into 0. Babel raises on a number longer than the decimal precision.
    with localcontext(prec=MAX_PREC):
        text = numbers.format_decimal(round(value, decimals) + 0.0, pattern, _FRENCH)
    return text.replace(_NARROW_NBSP, NBSP)


def format_euros(amount: float) -> str:
    """`5,39 Md€`, `1,2 M€`, `532 k€`, `4 858 €`: three significant digits from 10 000 €."""
    if abs(amount) < 10_000:
        return f"{format_number(amount)}{NBSP}€"
    rounded = float(f"{amount:.3g}")
    scale, unit = next(
        (scale, unit)
        for scale, unit in ((1e9, "Md€"), (1e6, "M€"), (1e3, "k€"))
        if abs(rounded) >= scale
    )
    return f"{format_number(rounded / scale, 2)}{NBSP}{unit}"


def format_money(amount: float, devise: str) -> str:
    """`72,5 Md USD`. Never converted."""
    euros = format_euros(amount)
    return euros if devise == "EUR" else f"{euros[:-1].rstrip(NBSP)}{NBSP}{devise}"


def format_percent(value: float, *, signed: bool = False) -> str:
    # A small loss must not read as "0 %".
    number = format_number(value, 2 if abs(value) < 0.1 else 1)
    return f"{'+' if signed and value > 0 else ''}{number}{NBSP}%"


def format_date(day: date) -> str:
    if isinstance(day, datetime):
        day = day.astimezone(PARIS)
    return f"{day.day:02}/{day.month:02}/{day.year}"


def format_long_date(day: date) -> str:
    """`lundi 15 mars 2027`."""
    return dates.format_date(day, "full", _FRENCH).replace(" 1 ", " 1er ")


def format_datetime(at: datetime) -> str:
    return f"{format_date(at)} à {at.astimezone(PARIS):%H:%M}"


def format_plural(count: int, singular: str, plural: str | None = None) -> str:
    """`1 point`, `3 points`."""
    return f"{format_number(count)} {singular if count < 2 else plural or singular + 's'}"


def format_list(items: Sequence[str]) -> str:
    """`a, b et c`."""
    return lists.format_list(items, locale=_FRENCH)


def prefix_de(name: str) -> str:
    """`de MICHELIN`, `d'ATELIERS`. No rule says which H or Y is silent, so they keep "de"."""
    return f"d'{name}" if fold_characters(name[:1]).startswith(tuple("aeiou")) else f"de {name}"


def format_siren(number: str) -> str:
    """A SIREN or a SIRET in groups: `552 032 534`, `552 032 534 00703`."""
    return " ".join(filter(None, (number[:3], number[3:6], number[6:9], number[9:])))


def format_key(key: str) -> str:
    """`SIREN 552 032 534`, `GB 00445790`, `TVA DE811128135`."""
    company_id = CompanyId.from_key(key)
    if company_id.scheme == NAME:
        return "étranger, sans identifiant"
    value = format_siren(key) if company_id.scheme == SIREN else company_id.value
    return f"{company_id.scheme} {value}"
