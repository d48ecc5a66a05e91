"""How large a supplier file may be."""

from bot.conversation.portefeuille import FileRefused
from pipeline.text.formats import format_number

MB = 1024 * 1024

MAX_BYTES = 100 * MB  # a FEC of about half a million entries
MAX_UNZIPPED_BYTES = 200 * MB
MAX_PART_BYTES = 30 * MB  # a part of a workbook that is loaded whole: its strings, its styles
MAX_ROWS = 50_000  # suppliers; past as many rows, those of one supplier are merged
MAX_LINES = 200_000  # of one sheet; the entries of a FEC are bounded by its size alone
MAX_LINE_LENGTH = 100_000  # characters
MAX_COLUMNS = 1_000
MAX_CELL_LENGTH = 200  # characters kept


def over_limit(limit: int, unit: str, where: str = "") -> FileRefused:
    return FileRefused(
        f"Le fichier dépasse la limite de {format_number(limit)} {unit}"
        f"{where and f' ({where})'} : envoyez-le en plusieurs parties."
    )
