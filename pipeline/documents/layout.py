"""A page as a reader sees it: cells of text, and what stands beside or under a label."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import TypeVar

from anyascii import anyascii

from pipeline.documents.page import Character, Page

T = TypeVar("T")

# In heights of the text.
_WORD_GAP = 0.12
_CELL_GAP = 1.0
_SAME_LINE = 0.4
_NEXT_LINE = 2.6


def unaccent(text: str) -> str:
    """In ASCII, with its case: `N° de pièce` gives `No de piece`, and `€` gives `EUR`."""
    return " ".join(anyascii(text.replace("°", "o ").replace("€", " EUR ")).split())


@dataclass(frozen=True)
class PageCell:
    """Words that follow each other on a line, unaccented."""

    text: str
    page: int
    left: float
    right: float
    middle: float
    height: float


class Layout:
    def __init__(self, pages: Sequence[Page]) -> None:
        self._pages = [
            _build_cells(page.list_characters(), number) for number, page in enumerate(pages)
        ]
        self.cells = [cell for cells in self._pages for cell in cells]

    def list_line(self, cell: PageCell) -> list[PageCell]:
        """From left to right, this cell included."""
        line = (other for other in self._pages[cell.page] if _on_one_line(cell, other))
        return sorted(line, key=lambda other: other.left)

    def walk_column(self, cell: PageCell, *, upwards: bool = False) -> Iterator[PageCell]:
        """The cells under this one, or over it, as far as the first blank."""
        cells = self._pages[cell.page]
        index, last = cells.index(cell), cell
        for other in reversed(cells[:index]) if upwards else cells[index + 1 :]:
            if abs(other.middle - last.middle) > _NEXT_LINE * max(last.height, other.height):
                return
            if other.left < cell.right and cell.left < other.right:
                yield (last := other)

    def read_beside(self, label: str, parse: Callable[[str], T | None]) -> list[T]:
        """The value after each such label, in its cell or the next one on the line."""
        values = []
        for cell, rest in self._find(label):
            following = (other.text for other in self.list_line(cell) if other.left > cell.left)
            if (value := parse(f"{rest} {next(following, '')}".strip())) is not None:
                values.append(value)
        return values

    def read_under(self, label: str, parse: Callable[[str], T | None]) -> list[T]:
        """The value under each such label, unless the label heads a column of several."""
        values = []
        for cell, rest in self._find(label):
            column = (parse(other.text) for other in self.walk_column(cell))
            found = [value for value in takewhile(_is_known, column) if value is not None]
            if not rest and len(found) == 1:
                values += found
        return values

    def read(self, label: str, parse: Callable[[str], T | None]) -> list[T]:
        """`label` is a pattern, in any case. `parse` is given a text that starts at the value."""
        return self.read_beside(label, parse) or self.read_under(label, parse)

    def _find(self, label: str) -> Iterator[tuple[PageCell, str]]:
        for cell in self.cells:
            if match := re.search(label, cell.text, re.I):
                yield cell, cell.text[match.end() :].lstrip(" :.#*")


def take_only(values: Sequence[T]) -> T | None:
    """Two different readings are none."""
    return values[0] if len(set(values)) == 1 else None


def _is_known(value: object) -> bool:
    return value is not None


def _on_one_line(one: PageCell | Character, other: PageCell | Character) -> bool:
    return abs(one.middle - other.middle) <= _SAME_LINE * max(one.height, other.height)


def _build_cells(characters: list[Character], page: int) -> list[PageCell]:
    """From the top of the page."""
    runs: list[list[Character]] = []
    for character in characters:
        if runs and _follows(runs[-1][-1], character):
            runs[-1].append(character)
        else:
            runs.append([character])
    # Some programs write a label long before the value that touches it.
    joined: list[list[Character]] = []
    for run in sorted(runs, key=lambda run: run[0].left):
        if before := next((other for other in joined if _follows(other[-1], run[0])), None):
            before += run
        else:
            joined.append(run)
    cells = (_to_cell(run, page) for run in joined)
    return sorted(cells, key=lambda cell: (-round(cell.middle), cell.left))


def _follows(last: Character, character: Character) -> bool:
    return last.left <= character.left <= last.right + _CELL_GAP * last.height and _on_one_line(
        last, character
    )


def _to_cell(run: list[Character], page: int) -> PageCell:
    first = run[0]
    text = "".join(
        f" {character.text}"
        if character.left - last.right > _WORD_GAP * last.height
        else character.text
        for last, character in zip([first, *run], run, strict=False)
    )
    return PageCell(unaccent(text), page, first.left, run[-1].right, first.middle, first.height)
