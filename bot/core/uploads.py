"""Route a file by its content: a supplier's document, or else a list of suppliers."""

import asyncio

from bot.conversation.request import Upload
from bot.conversation.surface import UnreadableUpload
from bot.core.context import RequestContext
from bot.core.documents.receive import receive_document, route_document
from bot.core.portefeuille.screen import import_file
from bot.portefeuille.limits import MAX_BYTES
from bot.wording import problems
from pipeline.documents import limits
from pipeline.documents.read import read_document


async def receive_upload(context: RequestContext, upload: Upload) -> None:
    """What an earlier attempt has read is not downloaded again."""
    await context.open_thread(problems.word_reading_file(upload.nom))
    store, request_id, tenant = context.store, context.request.id, context.place.tenant
    if stored := await store.documents.find(request_id, tenant):
        await route_document(context, stored)
    elif await store.portefeuilles.find_header(request_id, tenant):
        await import_file(context, upload.nom, None)
    else:
        await _download(context, upload)


async def _download(context: RequestContext, upload: Upload) -> None:
    try:
        file = await context.surface.download(upload, MAX_BYTES)
    except UnreadableUpload as refusal:
        await context.update_progress(problems.refuse(str(refusal)))
        return
    with file:
        document = await read_document(await asyncio.to_thread(file.read, limits.MAX_BYTES + 1))
        if document is None:
            file.seek(0)
            await import_file(context, upload.nom, file)
            return
    await receive_document(context, document, upload.nom, upload.texte)
