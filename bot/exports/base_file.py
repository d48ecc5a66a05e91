"""The supplier base as one plain table, for an ERP to load."""

import io
from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from bot.conversation.achat import BaseEntry, LastCheck
from bot.conversation.base_request import FileFormat
from bot.conversation.views import File
from bot.exports.csv_file import CsvValue, write_csv
from bot.exports.workbook.sheet import HEADER, Cell, Sheet, open_workbook

_UNCHECKED = "non vérifiée"
_WIDTHS = {
    "Code fournisseur": 16,
    "SIREN": 12,
    "Identifiant étranger": 16,
    "Nom": 32,
    "Statut": 12,
    "Niveau": 12,
    "Précision": 24,
    "Motif": 50,
    "Procédure collective": 30,
    "Contrôlé le": 12,
    "Décision": 44,
    "Dépense de l'entreprise": 16,
    "Acheteur": 20,
    "Catégorie": 20,
    "Criticité": 12,
}


def _describe_check(check: LastCheck | None) -> list[CsvValue]:
    if check is None:
        return [None, None, None, _UNCHECKED, None]
    # The label is only shown: its first word, the level, already has a column.
    reserves = check.label.removeprefix(check.niveau.value).strip(", ")
    etat = check.etat.label if check.etat else _UNCHECKED
    return [check.niveau.value, reserves, check.motif, etat, check.on]


def _list_rows(
    entries: Sequence[BaseEntry], decisions: Mapping[str, str]
) -> Iterator[list[CsvValue]]:
    """One for each vendor code. The spend is on a company's first, so that the column adds up."""
    for entry in entries:
        achat, siren = entry.achat, entry.key if entry.key.isdigit() else None
        for position, code in enumerate(achat.codes or ("",)):
            yield [
                code,
                siren,
                None if siren else entry.number,
                entry.name,
                entry.status.label,
                *_describe_check(entry.check),
                " ".join(decisions.get(entry.key, "").splitlines()),
                None if position else achat.depense,
                *map(", ".join, (achat.acheteurs, achat.categories, achat.criticites)),
            ]


def write_base(
    entries: Sequence[BaseEntry], decisions: Mapping[str, str], file_format: FileFormat, today: date
) -> File:
    """`decisions` are in words, by supplier's key."""
    name, rows = f"fournisseurs-{today}.{file_format}", _list_rows(entries, decisions)
    if file_format == "csv":
        return File(name, write_csv([_WIDTHS, *rows], for_excel=False))
    content = io.BytesIO()
    with open_workbook(content) as workbook:
        sheet = Sheet(workbook, "Fournisseurs", list(_WIDTHS.values()))
        sheet.worksheet.freeze_panes(1, 4)
        sheet.add_row([Cell(title, HEADER) for title in _WIDTHS])
        for row in rows:
            sheet.add_row(list(map(Cell, row)))
        sheet.worksheet.autofilter(0, 0, sheet.row - 1, len(_WIDTHS) - 1)
    return File(name, content.getvalue())
