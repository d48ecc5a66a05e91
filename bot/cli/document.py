"""`fournisseur document`."""

import asyncio
import sys
from argparse import Namespace
from pathlib import Path

from bot.cli import InputRefused
from bot.conversation.surface import UnreadableUpload
from bot.conversation.views import NoticeView, ReportView
from bot.portefeuille.limits import MAX_BYTES as MAX_LIST_BYTES
from bot.settings import Settings
from bot.terminal.surface import copy_file
from bot.wording.document import word_unreadable
from bot.wording.problems import word_reading_file
from pipeline.documents.limits import MAX_BYTES
from pipeline.documents.read import read_document
from pipeline.domain.document import Document, Unreadable

NO_DOCUMENT = (
    "Ce fichier n'est ni un PDF ni une facture XML : "
    "pour une liste de fournisseurs, utilisez « fournisseur portefeuille »."
)
TO_GO_ON = NoticeView("Pour confirmer ou rattacher, donnez ce fichier à « fournisseur chat ».")


async def run(settings: Settings, options: Namespace) -> None:
    paper = await _read(await _load(settings, options))
    if isinstance(paper, Unreadable):
        if options.json:
            from bot.exports.document_json import unreadable_to_json
            from bot.terminal.app import print_json

            print_json(unreadable_to_json(paper))
        raise InputRefused(word_unreadable(paper))

    from bot.core.documents.iban_masking import mask_filename
    from bot.core.documents.receive import receive_document
    from bot.exports.document_json import to_json
    from bot.terminal.app import open_terminal, print_json

    name = mask_filename(options.fichier.name if options.fichier else "exemple")
    async with open_terminal(settings, demo=options.demo, quiet=options.json) as app:
        context = app.prepare()
        await context.open_thread(word_reading_file(name))
        handled = await receive_document(context, paper, name)
        if options.json:
            print_json(to_json(paper, handled.dossier, handled.checks, app.services.today))
        elif isinstance(handled.view, ReportView) and handled.view.buttons:
            app.surface.show(TO_GO_ON)


async def _load(settings: Settings, options: Namespace) -> bytes:
    """In the demo, the name of an example stands for a file that is made on the spot."""
    path: Path | None = options.fichier
    if options.demo and (path is None or not await asyncio.to_thread(path.exists)):
        from pipeline.demo.example_documents import DOCUMENTS, make_example

        if not path:
            print(f"Documents fictifs à essayer : {', '.join(DOCUMENTS)}.", file=sys.stderr)
        if (name := str(path or next(iter(DOCUMENTS)))) in DOCUMENTS:
            return make_example(name, settings.clock().date())
    if not path:
        raise InputRefused("Indiquez le fichier à lire : fournisseur document FICHIER.")
    try:
        # Past a document's limit, so that a large list is still told from a large document.
        with await copy_file(path, MAX_LIST_BYTES) as file:
            file.seek(0)
            return file.read(MAX_BYTES + 1)
    except UnreadableUpload as refusal:
        raise InputRefused(str(refusal)) from None


async def _read(content: bytes) -> Document:
    document = await read_document(content)
    if document is None:
        raise InputRefused(NO_DOCUMENT if content else "Ce fichier est vide.")
    return document
