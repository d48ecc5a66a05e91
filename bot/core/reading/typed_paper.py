"""Read « urssaf reçue le 15/12 » as a paper with no file."""

import re
from datetime import date, timedelta

from bot.conversation.papers import Paper
from pipeline.documents.dates import parse_date
from pipeline.domain.piece import PieceKind
from pipeline.text.folding import fold_characters

_KINDS = {
    PieceKind.URSSAF: r"urs+af+|vigilance(?! msa)",
    PieceKind.MSA: r"msa",
    PieceKind.FISCALE: r"(?:attestation|regularite) fiscale",
    PieceKind.KBIS: r"k.?bis",
    PieceKind.RNE: r"rne",
    PieceKind.ASSURANCE: r"rc ?pro|responsabilite civile|assurance(?! decennale)",
    PieceKind.DECENNALE: r"decennale",
}
_END = re.compile(r"jusqu\W?(?:au|a|en)\b|\bexpir\w+(?: le)?")
_DAY = re.compile(r"(?<![\d/.-])\d\d?(?:(?P<mark>[/.-])\d\d?|(?:er)? [a-z]{3,})")
_DAYS_AGO = {r"avant.hier": 2, r"hier": 1, r"aujourd|ce matin|ce jour": 0}


def read_typed_paper(text: str, today: date) -> Paper | None:
    """None unless the words give one kind, a day that has come, and a whole date for any end."""
    words, *ends = _END.split(fold_characters(text), maxsplit=1)
    kinds = [kind for kind, names in _KINDS.items() if re.search(rf"\b(?:{names})\b", words)]
    day, expires = _read_day(words, today), parse_date(ends[0].strip()) if ends else None
    if len(kinds) != 1 or day is None or day > today or (ends and expires is None):
        return None
    return Paper(kind=kinds[0], received=day, expires=expires, has_file=False)


def _read_day(words: str, today: date) -> date | None:
    if (typed := _DAY.search(words)) is None:
        ago = (days for name, days in _DAYS_AGO.items() if re.search(rf"\b(?:{name})", words))
        return next((today - timedelta(days=days) for days in ago), None)
    if day := parse_date(words[typed.start() :]):
        return day
    if re.match(r"[/.-]\d", words[typed.end() :]):  # It has a year, and is no date.
        return None
    years = (today.year, today.year - 1)
    days = (parse_date(f"{typed[0]}{typed['mark'] or ' '}{year}") for year in years)
    return next((day for day in days if day and day <= today), None)
