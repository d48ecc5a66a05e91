"""A long list's insolvencies, told while the registry is still being read."""

from bot.conversation.portefeuille import Portefeuille, Row
from bot.conversation.views import File
from bot.core.context import RequestContext
from bot.exports.csv_file import write_csv
from bot.wording import early_procedures as wording

MIN_SIRENS = 500  # fewer have their whole result within about a minute
MAX_POSTED = 200  # more would bury the thread, so a file gives them all


async def tell_procedures(context: RequestContext, portefeuille: Portefeuille) -> None:
    """Says nothing if it finds none: only the final result may reassure."""
    rows: dict[str, list[Row]] = {}
    for row in portefeuille.lignes:
        if row.siren and not (
            row.exclusion or row.incertain or row.contredit or row.hors_de_france
        ):
            rows.setdefault(row.siren, []).append(row)
    if len(rows) < MIN_SIRENS:
        return
    outcomes = await context.pipeline.find_procedures(list(rows))
    found = wording.rank_procedures(rows, outcomes)
    shown = len(found) if context.place.plateforme == "terminal" else MAX_POSTED
    views = wording.word_procedures(rows, found, len(outcomes) - len(found), shown)
    for number, view in enumerate(views):
        await context.post(view, f"procedures-{number}")
    if len(found) > shown:
        content = write_csv(wording.tabulate_procedures(rows, found))
        await context.upload(File(wording.FILE_NAME, content), "procedures")
