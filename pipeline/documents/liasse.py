"""Read a liasse fiscale, and prove the reading by its sums. Only its boxes are kept."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipeline.documents.liasse_page import (
    PageWord,
    find_cloture,
    find_codes,
    find_siren,
    list_words,
    read_boxes,
)
from pipeline.documents.page import Page
from pipeline.domain.document import Liasse
from pipeline.domain.liasse import LiasseFault
from pipeline.domain.liasse_forms import NORMAL, SIMPLIFIED, Regime

# A page is known by this share of its form's codes, as pages cite each other's numbers.
_SHARE_OF_CODES = 0.7
_FIRST_ROW = "Capital souscrit non appelé"
_LEGAL_MENTION = "Formulaire obligatoire"


class _Sheet(NamedTuple):
    form: frozenset[str]
    words: list[PageWord]
    boxes: dict[str, int]
    filled_elsewhere: set[str]


def read_liasse(pages: Sequence[Page]) -> Liasse | None:
    """None when the file is no liasse."""
    found = [(regime, list(_read_sheets(pages, regime))) for regime in (NORMAL, SIMPLIFIED)]
    regime, sheets = max(found, key=lambda pair: (sum(map(_count_filled, pair[1])), len(pair[1])))
    first = next((sheet.words for sheet in sheets if sheet.form == regime.pages[0]), None)
    if first is None and (page := next(filter(_is_first_page, pages), None)):
        return _identify(list_words(page.list_characters()), defaut=LiasseFault.NO_CODES)
    if not any(sheet.form in regime.pages for sheet in sheets):
        return None
    boxes = {code: amount for sheet in sheets for code, amount in sheet.boxes.items()}
    if first is None or (fault := _find_fault(regime, sheets, boxes)):
        return _identify(first, defaut=fault if first else LiasseFault.MISSING_PAGE)
    if check := regime.find_failed_check(boxes):
        return _identify(first, defaut=LiasseFault.UNBALANCED, controle=check)
    if find_cloture(first) is None:
        return _identify(first, defaut=LiasseFault.NO_CLOTURE)
    filled = {code: amount for code, amount in boxes.items() if amount}
    return _identify(first, cases=filled, montants=regime.compute_montants(boxes))


def _read_sheets(pages: Sequence[Page], regime: Regime) -> Iterator[_Sheet]:
    for form in (*regime.pages, *regime.optional_pages):
        enough = _SHARE_OF_CODES * len(form)
        # The text is cheap to search, and positions are not.
        for page in (page for page in pages if sum(code in page.text for code in form) >= enough):
            words = list_words(page.list_characters())
            if len(codes := find_codes(words, form)) >= enough:
                yield _Sheet(form, words, *read_boxes(words, codes))


def _count_filled(sheet: _Sheet) -> int:
    return sum(map(bool, sheet.boxes.values()))


def _is_first_page(page: Page) -> bool:
    return _FIRST_ROW in page.text and _LEGAL_MENTION in page.text


def _find_fault(
    regime: Regime, sheets: Sequence[_Sheet], boxes: dict[str, int]
) -> LiasseFault | None:
    if set(regime.pages) - {sheet.form for sheet in sheets}:
        return LiasseFault.MISSING_PAGE
    if any(sheet.boxes.items() - boxes.items() for sheet in sheets):
        return LiasseFault.SEVERAL
    if boxes.get(regime.total, 0) > 0:
        return None
    # Every sum of an empty column holds.
    if any(regime.total in sheet.filled_elsewhere for sheet in sheets):
        return LiasseFault.EMPTY_YEAR
    return LiasseFault.UNBALANCED if any(boxes.values()) else LiasseFault.BLANK


def _identify(words: Sequence[PageWord] | None, **read: object) -> Liasse:
    siren, cloture = (find_siren(words), find_cloture(words)) if words else (None, None)
    identity = {"siren": siren, "sirens": (siren,) if siren else (), "cloture": cloture}
    return Liasse.model_validate(identity | read)
