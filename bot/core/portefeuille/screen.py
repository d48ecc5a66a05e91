"""A supplier list, from its download to its report. Each batch is stored as it comes."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from datetime import timedelta
from functools import partial
from tempfile import TemporaryFile
from typing import IO, TypeVar

from bot.conversation.evolution import Evolution
from bot.conversation.portefeuille import PASTED_NAME, FileRefused, Portefeuille, RowResult
from bot.conversation.views import File, ProgressView
from bot.core.context import RequestContext
from bot.core.portefeuille.early_procedures import tell_procedures
from bot.core.progress import show_progress
from bot.core.record.echeances import load_unsigned_done
from bot.core.record.journal_entries import record_import
from bot.core.record.reviews import flag_worsened
from bot.core.record.team_record import word_decisions
from bot.core.record.transmitted import load_transmitted
from bot.exports.stored_portefeuille import Export, allow_memory, export_file, write_rows
from bot.exports.workbook.report import write_report
from bot.portefeuille.child_reader import read_in_child, read_pasted_list
from bot.portefeuille.pasted_list import PastedTable
from bot.portefeuille.result import word_deadline
from bot.portefeuille.screening import screen_rows
from bot.wording import problems
from bot.wording.evolution import word_evolution
from bot.wording.portefeuille import word_progress, word_summary
from pipeline.child_process import run_with_memory
from pipeline.domain.dossier import Dossier

T = TypeVar("T")

MAX_ROWS_IN_PROCESS = 200  # a report of so few rows costs less than starting a process
PROGRESS_INTERVAL = 3


async def import_file(context: RequestContext, name: str, file: IO[bytes] | None) -> None:
    """No file is needed once an earlier attempt has stored its rows."""

    async def read() -> Portefeuille:
        assert file is not None
        return await read_in_child(file, name)

    await _import(context, name, read)


async def import_pasted(context: RequestContext, pasted: Portefeuille | PastedTable) -> None:
    await _import(context, PASTED_NAME, partial(read_pasted_list, pasted))


async def _import(
    context: RequestContext, name: str, read: Callable[[], Awaitable[Portefeuille]]
) -> None:
    await context.open_thread(problems.word_reading_file(name))
    await context.release_thread()
    stored = await context.store.portefeuilles.find(context.request.id, context.place.tenant)
    try:
        portefeuille = stored or await read()
    except FileRefused as refusal:
        await context.update_progress(problems.refuse(str(refusal)))
        return
    await review_portefeuille(context, portefeuille)
    await context.upload(await build_report(context, portefeuille), "rapport")


async def review_portefeuille(
    context: RequestContext, portefeuille: Portefeuille
) -> Evolution | None:
    """Screen a file that has been read, and post its summary. The request's id becomes its id."""
    portefeuille_id = context.request.id
    await context.open_thread(problems.word_reading_file(portefeuille.nom))
    early = asyncio.create_task(tell_procedures(context, portefeuille))
    try:
        await _screen(context, portefeuille)
        await early
    finally:
        early.cancel()
    await record_import(context, portefeuille)
    imports, author = context.store.imports, await context.name_author()
    evolution = await imports.add(
        portefeuille_id, context.place, author, context.services.timestamp
    )
    await context.store.threads.note_import(context.place, portefeuille_id)
    word = partial(word_summary, portefeuille_id=portefeuille_id)
    await context.post(await export_results(context, portefeuille, word), "resume")
    if evolution is None or await context.is_from_guest():
        return None
    watched = await imports.is_watched(evolution.since.id)
    await context.post(word_evolution(evolution, portefeuille_id, watched=watched), "evolution")
    return evolution


async def build_report(context: RequestContext, portefeuille: Portefeuille) -> File:
    decisions = await word_decisions(context)
    write = partial(write_report, created_at=context.services.clock(), decisions=decisions)
    return await export_results(context, portefeuille, write)


async def export_results(
    context: RequestContext, portefeuille: Portefeuille, export: Export[T]
) -> T:
    """Call `export` with the stored results. For a long list, in a child process."""
    repository, portefeuille_id = context.store.portefeuilles, context.request.id
    count = len(portefeuille.lignes)
    if count <= MAX_ROWS_IN_PROCESS:
        results = await repository.list_results(portefeuille_id)
        return await asyncio.to_thread(export, portefeuille, results)
    with TemporaryFile() as file:
        await asyncio.to_thread(write_rows, file, portefeuille)
        async for page in repository.read_results(portefeuille_id):
            file.writelines(f"{result}\n".encode() for result in page.values())
        return await run_with_memory(allow_memory(count), export_file, file, count, export)


async def _screen(context: RequestContext, portefeuille: Portefeuille) -> None:
    """Screen the rows that no earlier attempt of this request has."""
    repository, portefeuille_id = context.store.portefeuilles, context.request.id
    owner = (context.place.tenant, context.request.auteur.id)
    await repository.add(portefeuille_id, portefeuille, *owner, context.services.timestamp)
    already_done = {r async for page in repository.read_results(portefeuille_id) for r in page}
    remaining = [row for row in portefeuille.lignes if row.rang not in already_done]
    start, done, shown_at = time.monotonic(), 0, 0.0

    def word() -> ProgressView:
        elapsed = time.monotonic() - start
        time_left = timedelta(seconds=elapsed / done * (len(remaining) - done)) if done else None
        return word_progress(portefeuille, len(already_done) + done, time_left)

    transmitted = await load_transmitted(context.services, context.place, context.request.auteur)
    batches = screen_rows(context.pipeline, remaining, context.memory, transmitted.add_to)
    async with aclosing(batches), show_progress(context, word) as refresh:
        refresh()
        async for batch in batches:
            dossiers = (dossier for result, dossier in batch if dossier and result.is_identified)
            await flag_worsened(context.services, context.place, context.request.auteur, dossiers)
            marked = [await _mark_done(context, *row) for row in batch]
            await repository.record(portefeuille_id, marked)
            done += len(batch)
            if time.monotonic() - shown_at > PROGRESS_INTERVAL:
                shown_at = time.monotonic()
                refresh()
    await context.update_progress(word())


async def _mark_done(
    context: RequestContext, result: RowResult, dossier: Dossier | None
) -> tuple[RowResult, Dossier | None]:
    if dossier and result.echeance and (done := await load_unsigned_done(context, dossier)):
        result = result.model_copy(update=word_deadline(dossier, done))
    return result, dossier
