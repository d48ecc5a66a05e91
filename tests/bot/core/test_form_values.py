from datetime import date

import pytest

from bot.conversation.form import Field, FieldKind
from bot.core.reading.form_values import InvalidField, read_field

AMOUNT, SIGNED, DATE = FieldKind.AMOUNT, FieldKind.SIGNED_AMOUNT, FieldKind.DATE


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        (AMOUNT, "250 000", 250_000),
        (AMOUNT, "250k", 250_000),
        (AMOUNT, " 1,2 M€ HT", 1_200_000),
        (AMOUNT, "12\u202f345,67 euros", 12_345.67),
        (SIGNED, "(4 500)", -4_500),
        (SIGNED, "0", 0),
        (DATE, "2027-06-30", date(2027, 6, 30)),
        (DATE, "1.7.27", date(2027, 7, 1)),
        (FieldKind.TEXT, " a\0b ", "ab"),
    ],
)
def test_a_value_is_read_as_buyers_type_it(kind, typed, value):
    assert read_field(Field("f", "F", kind), typed) == value


@pytest.mark.parametrize(
    ("kind", "typed", "cause"),
    [
        (AMOUNT, "250.000", "Décimales ou milliers"),
        (AMOUNT, "50 000 $", "en euros"),
        (AMOUNT, "-5", "supérieur à zéro"),
        (AMOUNT, "50 ou 60 k€", "Écrivez un montant"),
        (DATE, "31/02/2027", "Écrivez une date"),
        (FieldKind.CHOICE, "autre", "proposées"),
        (FieldKind.TEXT, " ", "obligatoire"),
        (FieldKind.LONG_TEXT, "a" * 1001, "dépasse"),
    ],
)
def test_a_doubtful_value_is_refused_with_its_cause(kind, typed, cause):
    with pytest.raises(InvalidField, match=cause):
        read_field(Field("f", "F", kind), typed)
