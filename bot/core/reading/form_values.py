"""What was typed in a form, read into values. Every surface relies on this one reading."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime

from bot.conversation.form import MAX_LENGTH, Field, FieldKind, FormErrors, FormValues, FormView
from bot.conversation.place import Author
from bot.conversation.safe_text import CONTROL_RANGES
from bot.portefeuille.columns.amounts import IN_FOREIGN_CURRENCY, read_amount
from pipeline.text.formats import format_number

DATE_FORMATS = ("%Y-%m-%d", "%d/%m/%Y", "%d/%m/%y")


class InvalidField(Exception):
    """The message is one French sentence for the buyer."""


def read_form(form: FormView, typed: Mapping[str, str]) -> tuple[FormValues, FormErrors]:
    read, errors = {}, {}
    for field in form.fields:
        try:
            if (value := read_field(field, typed.get(field.name, ""))) is not None:
                read[field.name] = value
        except InvalidField as error:
            errors[field.name] = str(error)
    values = FormValues(read)
    return values, errors or form.check(values)


def read_field(field: Field, typed: str) -> str | float | date | Author | None:
    """None for an optional field left empty."""
    text = re.sub(f"[{CONTROL_RANGES}]", "", typed).strip()
    if not text:
        if field.required:
            raise InvalidField("Ce champ est obligatoire.")
        return None
    if len(text) > MAX_LENGTH:
        raise InvalidField(f"Ce texte dépasse {format_number(MAX_LENGTH)} caractères.")
    match field.kind:
        case FieldKind.AMOUNT | FieldKind.SIGNED_AMOUNT:
            return _read_euros(text, signed=field.kind is FieldKind.SIGNED_AMOUNT)
        case FieldKind.SUM:
            terms = text.removeprefix("+").split("+")
            return sum(_read_euros(term.strip(), signed=True) for term in terms)
        case FieldKind.DATE:
            return _read_date(text)
        case FieldKind.PERSON:
            return Author(id=text)
        case FieldKind.CHOICE if text not in dict(field.options):
            raise InvalidField("Choisissez une des réponses proposées.")
    return text


def _read_euros(text: str, *, signed: bool) -> float:
    amount = read_amount(text)
    if amount is IN_FOREIGN_CURRENCY:
        raise InvalidField("Donnez ce montant en euros.")
    euros, _ = amount.resolve(None)
    if euros is None and amount.readings:
        raise InvalidField("Décimales ou milliers ? Séparez les milliers par une espace.")
    if euros is None:
        raise InvalidField("Écrivez un montant, par exemple 250 000, 250 k€ ou 1,2 M€.")
    if euros <= 0 and not signed:
        raise InvalidField("Ce montant doit être supérieur à zéro.")
    return float(euros)


def _read_date(text: str) -> date:
    for pattern in DATE_FORMATS:
        for variant in (text, re.sub(r"[ .-]", "/", text)):
            with suppress(ValueError):
                day = datetime.strptime(variant, pattern).date()
                if 1900 < day.year < 2100:
                    return day
    raise InvalidField("Écrivez une date, par exemple 30/06/2027.")
