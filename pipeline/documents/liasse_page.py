"""Read one page of a liasse by position. In its text, codes and amounts come in separate runs."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from itertools import takewhile

from stdnum.fr import siren

from pipeline.documents.page import Character

PageWord = Character  # several characters, in one box

ROW_HEIGHT = 7  # points between the middles of a code and of its amount
COLUMN_WIDTH = 125  # points from a code to the end of its amount; the samples reach 118
NARROWEST_COLUMN = 55  # a heading nearer to a code is that of its own column
_AMOUNT = re.compile(r"[-\u2212(]? ?\d+( \d{3})* ?[-)]?")
_FOOTNOTE = re.compile(r"\(\d\d?\)")
# The columns that have no codes: the net assets, and the year before.
_OTHER_COLUMN = re.compile(r"Net|NET|\(?N ?[-\u2013] ?1\)?")


def list_words(characters: Iterable[Character]) -> list[PageWord]:
    """Line by line. The digit groups of an amount make one word."""
    words: list[PageWord] = []
    for character in characters:
        if words and _follows(words[-1], character, 0.12):
            words[-1] = _join(words[-1], character, "")
        else:
            words.append(character)
    joined: list[PageWord] = []
    for word in (word for line in _list_lines(words) for word in line):
        if joined and _follows(joined[-1], word, 0.62) and _continues(joined[-1].text, word.text):
            joined[-1] = _join(joined[-1], word, " ")
        else:
            joined.append(word)
    return joined


def _follows(word: PageWord, other: PageWord, gap: float) -> bool:
    """`gap` is a share of the height. Letters may overlap a little."""
    return (
        abs(word.middle - other.middle) < 2
        and -0.4 < (other.left - word.right) / max(word.height, 1) < gap
    )


def _continues(text: str, more: str) -> bool:
    both = f"{text} {more}"
    return bool(_AMOUNT.fullmatch(both) or _OTHER_COLUMN.fullmatch(both) or both == "N -")


def _join(word: PageWord, other: PageWord, separator: str) -> PageWord:
    return word._replace(text=word.text + separator + other.text, right=other.right)


def _list_lines(words: Iterable[PageWord]) -> list[list[PageWord]]:
    lines: list[list[PageWord]] = []
    for word in sorted(words, key=lambda word: -word.middle):
        if lines and lines[-1][-1].middle - word.middle < 1:
            lines[-1].append(word)
        else:
            lines.append([word])
    return [sorted(line, key=lambda word: word.left) for line in lines]


def find_codes(words: Sequence[PageWord], codes: frozenset[str]) -> dict[str, PageWord]:
    """Codes stand in columns, which tells them from an amount of 120 or a title's "DE"."""
    candidates = [word for word in words if word.text in codes]

    def count_aligned(word: PageWord) -> int:
        return sum(abs(other.left - word.left) < 5 for other in candidates)

    ranked = sorted(candidates, key=count_aligned)
    return {w.text: w for w in ranked if count_aligned(w) > 1 or not w.text.isdigit()}


def read_boxes(
    words: Sequence[PageWord], codes: dict[str, PageWord]
) -> tuple[dict[str, int], set[str]]:
    """The amount of year N in each box, and the codes that have an amount in another column."""
    top = max(code.middle for code in codes.values())
    headings = [w.left for w in words if w.middle > top and _OTHER_COLUMN.fullmatch(w.text)]
    amounts: dict[str, int] = {}
    elsewhere = set()
    for word in sorted(words, key=lambda word: word.left):
        if codes.get(word.text) is word or not _is_amount(word.text):
            continue
        if (code := _find_code(word, codes.values())) is None:
            continue
        beyond = (left for left in headings if left > code.right + NARROWEST_COLUMN)
        if word.right > min((code.right + COLUMN_WIDTH, *beyond)):
            elsewhere.add(code.text)
        else:
            amounts.setdefault(code.text, _parse_amount(word.text))
    return dict.fromkeys(codes, 0) | amounts, elsewhere


def _is_amount(text: str) -> bool:
    return len(text) < 24 and bool(_AMOUNT.fullmatch(text)) and not _FOOTNOTE.fullmatch(text)


def _parse_amount(text: str) -> int:
    digits = re.sub(r"\D", "", text)
    return int(digits) if digits == text.replace(" ", "") else -int(digits)


def _find_code(amount: PageWord, codes: Iterable[PageWord]) -> PageWord | None:
    """In the nearest column on its left, the one that is most level with it."""
    row = [
        c for c in codes if c.right <= amount.left and abs(c.middle - amount.middle) < ROW_HEIGHT
    ]
    edge = max((code.right for code in row), default=0)
    nearest = (code for code in row if edge - code.right < 20)
    return min(nearest, key=lambda code: abs(code.middle - amount.middle), default=None)


def find_siren(words: Sequence[PageWord]) -> str | None:
    """After its label, whole or one digit a cell."""
    for label in (word for word in words if word.text.startswith(("SIRET", "SIREN"))):
        line = [w for w in words if w.left > label.left and abs(w.middle - label.middle) < 6]
        line.sort(key=lambda word: word.left)
        digits = _join_digits((label, *takewhile(lambda word: not word.text[0].isalpha(), line)))
        if len(digits) in (9, 14) and int(digits) and siren.is_valid(digits[:9]):
            return digits[:9]
    return None


def find_cloture(words: Sequence[PageWord]) -> date | None:
    """After the first "clos le", or just under it: the date further right is the year before's."""
    top = max(word.middle for word in words)
    labels = (word for word in words if word.text == "clos" and top - word.middle < 200)
    if (label := min(labels, key=lambda word: word.left, default=None)) is None:
        return None
    near = (w for w in words if -3 < label.middle - w.middle < 20 and w.left > label.left - 70)
    for line in _list_lines(word for word in near if word.text[0].isdigit()):
        digits, beside = _join_digits(line), label.middle - line[0].middle < 3
        if len(digits) >= 8 and (beside or line[0].left < label.right):
            with suppress(ValueError):
                return date(int(digits[4:8]), int(digits[2:4]), int(digits[:2]))
    return None


def _join_digits(words: Iterable[PageWord]) -> str:
    return re.sub(r"\D", "", "".join(w.text for w in sorted(words, key=lambda word: word.left)))
