"""A document or an IBAN that was sent: attach it to its supplier, or ask which one that is."""

import re

from bot.conversation.action_call import ActionCall
from bot.conversation.form import FormView
from bot.conversation.journal import EntryKind
from bot.conversation.papers import Received
from bot.conversation.portefeuille import Portefeuille
from bot.conversation.request import Command, Request
from bot.conversation.views import View
from bot.core.context import RequestContext
from bot.core.documents.attaching import Handled, attach, run_checks
from bot.core.documents.iban_history import compare_ibans
from bot.core.documents.iban_masking import hash_ibans
from bot.core.documents.seller import add_seller_name, has_number
from bot.core.dossier.new import replace_subject
from bot.core.reading.command import read_command
from bot.core.record.subject import Expired, Refused
from bot.portefeuille.pasted_list import PastedTable
from bot.store.documents import StoredDocument
from bot.store.threads import ThreadSubject
from bot.wording import received as wording
from pipeline.documents.identifiers import find_identifiers
from pipeline.domain.document import Document, OtherPaper, PaperKind, Unreadable
from pipeline.domain.piece import PieceKind
from pipeline.text.folding import split_words

MAX_IN_MESSAGE = 2  # the old IBAN and the new

_NEW = r"(?:nouve\w+|chang\w+|modifi\w+|autres?|a jour|new|updated?)"
_BANK = r"(?:ribs?|ibans?|banque|bancaires?|compte|coordonnees|domiciliation|bank|account)"
_CHANGE = re.compile(rf"\b{_NEW}(?: \w+){{0,3}} {_BANK}\b|\b{_BANK}(?: \w+){{0,3}} {_NEW}\b")


async def receive_document(
    context: RequestContext, document: Document, filename: str, words: str = ""
) -> Handled:
    """An upload, and `fournisseur document` in a terminal. `words` came with the file."""
    own = () if isinstance(document, Unreadable) else document.ibans
    hashed = (*await hash_ibans(context.services, own), *context.request.ibans)
    ibans = tuple({one.fingerprint: one for one in hashed}.values())
    if not isinstance(document, Unreadable):
        document = document.model_copy(update={"ibans": tuple(one.iban for one in ibans)})
    received = Received(
        document=document,
        filename=filename,
        ibans=ibans,
        announces_change=bool(_CHANGE.search(" ".join(split_words(f"{words} {filename}")))),
    )
    stored = StoredDocument(context.request.id, received)
    entry = await context.build_entry(
        EntryKind.DOCUMENT,
        f"recu-{stored.id}",
        (None, filename),
        wording.word_received_entry(received),
        commentaire=words,
    )
    await context.store.documents.add(stored, entry)
    return await route_document(context, stored)


def is_about_ibans(request: Request, text: str) -> bool:
    """A pasted list of suppliers may have a column of them."""
    if not request.ibans:
        return False
    pasted = read_command(Command(texte=text))
    is_list = isinstance(pasted, Portefeuille) and len(request.ibans) > MAX_IN_MESSAGE
    return not (is_list or isinstance(pasted, PastedTable))


async def receive_ibans(context: RequestContext, text: str) -> None:
    """A message that held some is handled as a RIB would be."""
    sirens = tuple(dict.fromkeys(one.siren for one in find_identifiers(text) if one.siren))
    rib = OtherPaper(
        nature=PaperKind.RIB, sirens=sirens, siren=sirens[0] if len(sirens) == 1 else None
    )
    await context.open_thread(wording.READING_MESSAGE)
    await receive_document(context, rib, "", text)


async def route_document(context: RequestContext, stored: StoredDocument) -> Handled:
    """Needs `context.progress_message`."""
    thread = await context.store.threads.find(context.place)
    subject = thread.subject if thread else None
    is_guest = await context.is_from_guest()
    number = None if is_guest else _find_certain_number(context, stored.received, subject)
    if number:
        handled = await attach(context, stored, number)
    else:
        handled = await _ask(context, stored, subject, is_guest=is_guest)
    await _show(context, stored.received, handled)
    return handled


def _find_certain_number(
    context: RequestContext, received: Received, subject: ThreadSubject | None
) -> str | None:
    """That of the supplier, if there is nothing to ask."""
    document, current = received.document, subject.dossier.key if subject else None
    if isinstance(document, Unreadable) or received.needs_review:
        return None
    if not received.filename and not document.sirens:
        # In a chat with no threads, the last supplier may be of another day's conversation.
        return None if context.place.threadless else current
    if (number := received.number) is None:
        return None
    if subject is None or current is None:
        return add_seller_name(number, received)
    return number if has_number(subject.dossier, number) else None


async def _ask(
    context: RequestContext,
    stored: StoredDocument,
    subject: ThreadSubject | None,
    *,
    is_guest: bool = False,
) -> Handled:
    """Nothing is attached, but what can be checked already is."""
    document = stored.received.document
    current = subject if subject and subject.dossier.key else None
    known, dossier_id = (current.dossier, current.dossier_id) if current else (None, "")
    if isinstance(document, Unreadable):
        return Handled(wording.word_not_read(stored.received, stored.id, dossier_id))
    dossier, checks = await run_checks(context, stored.received, stored.received.number)
    supposed = dossier or known
    comparisons = (
        await compare_ibans(context, stored, supposed.key, supposed.name)
        if supposed and supposed.key and not is_guest
        else ()
    )
    unattached = wording.Unattached(stored.id, stored.received, known, dossier_id, is_guest)
    view = wording.word_unattached(unattached, checks, supposed, comparisons)
    return Handled(view, dossier, (*checks, *wording.judge_ibans(stored.received, comparisons)))


async def _show(context: RequestContext, received: Received, handled: Handled) -> None:
    """In place of the progress message, unless a dossier has taken that or may later."""
    progress = context.progress_message
    is_root = progress is not None and progress.id == context.place.fil
    if handled.opened_dossier:
        await context.post(handled.view, "document")
    elif is_root and not context.surface.single_card:
        await context.update_progress(wording.word_read(received))
        await context.post(handled.view, "document")
    else:
        await context.update_progress(handled.view)


async def _find(context: RequestContext, call: ActionCall) -> StoredDocument:
    if (stored := await context.store.documents.find(call.value, context.place.tenant)) is None:
        raise Expired
    return stored


async def attach_chosen(context: RequestContext, call: ActionCall) -> View:
    """The call's names are the supplier's key and, for an insurance, its kind."""
    stored, (key, *kinds) = await _find(context, call), call.names
    if stored.siren not in (None, key):
        raise Refused(wording.word_already_attached(stored.nom))
    number = stored.received.number or key
    kind = PieceKind(kinds[0]) if kinds else None
    return (await attach(context, stored, number if number.startswith(key) else key, kind)).view


async def build_fournisseur_form(context: RequestContext, call: ActionCall) -> FormView:
    if (stored := await _find(context, call)).siren:
        raise Refused(wording.word_already_attached(stored.nom))
    return wording.FOURNISSEUR_FORM


async def name_fournisseur(context: RequestContext, call: ActionCall) -> View:
    """Opens the dossier, then asks again: a name may have found the wrong company."""
    stored = await _find(context, call)
    subject = await replace_subject(context, call.values.text(wording.FOURNISSEUR))
    if subject is None or subject.dossier.key is None:
        return wording.word_number_needed(stored.id)
    return (await _ask(context, stored, subject)).view


async def remove(context: RequestContext, call: ActionCall) -> View:
    stored = await _find(context, call)
    entry = await context.build_entry(
        EntryKind.DOCUMENT,
        f"retrait-{stored.id}",
        (stored.siren, stored.nom or stored.received.filename),
        wording.word_removed_entry(stored.received),
    )
    await context.store.documents.remove(stored.id, entry)
    return wording.REMOVED


async def share(context: RequestContext, call: ActionCall) -> View:
    """What was given in private is its author's alone, until they choose otherwise."""
    stored = await _find(context, call)
    entry = await context.build_entry(
        EntryKind.DOCUMENT,
        f"partage-{stored.id}",
        (stored.siren, stored.nom),
        wording.word_shared_entry(stored.received),
    )
    if not await context.store.documents.share(stored.id, entry):
        raise Refused(wording.NOT_THEIRS)
    return wording.word_shared(stored.nom)
