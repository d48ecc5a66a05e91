"""A fictional liasse: the boxes of the real forms in a plain grid, beside the year before."""

from collections.abc import Iterator, Mapping
from datetime import date

from pipeline.demo.documents import PlacedText, write_pdf
from pipeline.domain.liasse_forms import SIMPLIFIED, Regime
from pipeline.text.formats import format_date

# A roofer with a dozen employees, on form 2033.
BOXES = {
    "028": 310_000,
    "030": 148_000,
    "044": 310_000,
    "048": 148_000,
    "050": 46_000,
    "068": 288_000,
    "084": 174_000,
    "092": 6_000,
    "096": 514_000,
    "110": 824_000,
    "112": 148_000,
    "120": 30_000,
    "132": 198_600,
    "136": 71_400,
    "142": 300_000,
    "156": 118_000,
    "166": 152_000,
    "169": 27_000,
    "172": 94_000,
    "173": 12_000,
    "176": 376_000,
    "180": 676_000,
    "218": 1_480_000,
    "230": 4_000,
    "232": 1_484_000,
    "238": 512_000,
    "242": 268_000,
    "244": 14_000,
    "250": 372_000,
    "252": 181_000,
    "254": 42_000,
    "264": 1_389_000,
    "270": 95_000,
    "294": 4_100,
    "306": 19_500,
    "310": 71_400,
}


def make_liasse(
    siren: str,
    cloture: date,
    boxes: Mapping[str, int] = BOXES,
    previous: Mapping[str, int] | None = None,
    regime: Regime = SIMPLIFIED,
) -> bytes:
    heading = [
        (50, 800, "LIASSE FISCALE"),
        (50, 780, f"SIREN {siren}"),
        (300, 780, "Exercice N clos le"),
        (320, 768, format_date(cloture)),
        (480, 780, "N-1"),
    ]
    rows = (_list_rows(sorted(codes), boxes, previous or {}) for codes in regime.pages)
    return write_pdf(*([*heading, *page] for page in rows), size=8)


def _list_rows(
    codes: list[str], boxes: Mapping[str, int], previous: Mapping[str, int]
) -> Iterator[PlacedText]:
    for position, code in enumerate(codes):
        y = 750 - 10 * position
        yield 280, y, code
        for x, year in ((330, boxes), (470, previous)):
            if code in year:
                yield x, y, f"{year[code]:,}".replace(",", " ")
