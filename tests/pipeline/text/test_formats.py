"""What a buyer reads must not follow a change in babel's data."""

from datetime import UTC, datetime

import pytest

from pipeline.text.formats import (
    format_date,
    format_datetime,
    format_list,
    format_number,
    prefix_de,
)


@pytest.mark.parametrize(
    ("value", "decimals", "text"),
    [
        (1234.5, 2, "1 234,5"),
        (-1_234_567, 0, "-1 234 567"),
        (-0.04, 1, "0"),
        (2.675, 2, "2,67"),
        (1e30, 1, "1" + " 000" * 10),
    ],
)
def test_numbers(value, decimals, text):
    assert format_number(value, decimals) == text.replace(" ", "\u00a0")


def test_dates_are_those_of_paris():
    at = datetime(2026, 12, 31, 23, 5, tzinfo=UTC)
    assert format_date(at) == "01/01/2027"
    assert format_date(at.date()) == "31/12/2026"
    assert format_datetime(at) == "01/01/2027 à 00:05"


def test_lists_keep_their_items_as_text():
    items = ["{1}", "{0}", "{x}"]
    texts = [format_list(items[:count]) for count in range(4)]
    assert texts == ["", "{1}", "{1} et {0}", "{1}, {0} et {x}"]


@pytest.mark.parametrize(
    "expected", ["d'ATELIERS", "d'Éditions Zeta", "d'ŒUVRES", "de HOLDING", "de YARA", "de 3M"]
)
def test_de_is_elided_before_a_vowel(expected):
    assert prefix_de(expected[2:].strip()) == expected
