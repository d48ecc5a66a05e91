"""Attach a document to a supplier: open or join the dossier, check it, and keep what it gives."""

from contextlib import suppress
from dataclasses import dataclass

from bot.conversation.journal import EntryKind
from bot.conversation.papers import Received, to_paper
from bot.conversation.views import View
from bot.core.context import RequestContext
from bot.core.documents.iban_history import record_ibans
from bot.core.documents.liasse import give_liasse
from bot.core.documents.papers import check_fits
from bot.core.documents.seller import has_number
from bot.core.dossier.new import replace_subject
from bot.core.record.subject import Expired, load_subject
from bot.store.documents import StoredDocument
from bot.store.threads import ThreadSubject
from bot.wording import received as wording
from pipeline.documents.checks import check_document
from pipeline.domain.check import Check, Checked
from pipeline.domain.document import Facture, Liasse, Unreadable
from pipeline.domain.dossier import Dossier
from pipeline.domain.identification import InvalidQuery
from pipeline.domain.piece import PieceKind
from pipeline.identification.query import parse_query


@dataclass(frozen=True)
class Handled:
    view: View
    dossier: Dossier | None = None
    checks: tuple[Check, ...] = ()
    opened_dossier: bool = False


async def run_checks(
    context: RequestContext, received: Received, number: str | None, known: Dossier | None = None
) -> tuple[Dossier | None, tuple[Check, ...]]:
    """Against today's facts on the company, or the establishment, that has this number."""
    document = received.document
    assert not isinstance(document, Unreadable)
    dossier = known or await _assess(context, number)
    checks = check_document(document, dossier, context.services.today)
    left_out = set() if received.filename else {Checked.SIREN}
    if isinstance(document, Facture) and not (document.vendeur.nom or document.words):
        left_out.add(Checked.NOM)  # The page's words are not kept: it was checked on arrival.
    return dossier, tuple(check for check in checks if check.subject not in left_out)


async def _assess(context: RequestContext, number: str | None) -> Dossier | None:
    if not (usable := number and _find_usable(number)):
        return None
    result = await context.pipeline.assess(parse_query(usable), memory=context.memory)
    return result if isinstance(result, Dossier) else None


def _find_usable(number: str) -> str | None:
    """A SIRET with a wrong key may still begin with a right SIREN."""
    for candidate in (number, number[:9]) if number.isdigit() else (number,):
        with suppress(InvalidQuery):
            parse_query(candidate)
            return candidate
    return None


async def attach(
    context: RequestContext, stored: StoredDocument, number: str, kind: PieceKind | None = None
) -> Handled:
    """`number` is a supplier's key, or the SIRET on its invoice."""
    received, document = stored.received, stored.received.document
    assert not isinstance(document, Unreadable)
    joined = await _join(context, number)
    subject = joined or await _open(context, number)
    opened = subject is not None and joined is None
    if joined and (etranger := joined.dossier.faits.etranger):
        number = etranger.query  # Its key does not hold the name that was typed.
    dossier, checks = await run_checks(
        context, received, number, subject.dossier if subject and opened else None
    )
    if subject is None or (key := subject.dossier.key) is None:
        view = wording.word_unattached(wording.Unattached(stored.id, received), checks)
        return Handled(view, dossier, checks, opened)
    if isinstance(document, Liasse) and not subject.dossier.faits.entreprise:
        return Handled(wording.word_not_added(received, checks), dossier, checks, opened)
    name, paper = subject.dossier.name, to_paper(document, kind)
    check_fits(paper, subject.dossier)
    entry = await context.build_entry(
        EntryKind.DOCUMENT,
        f"document-{stored.id}",
        (key, name),
        wording.word_attached_entry(received, paper, checks),
        details={"genre": paper.kind.value if paper else document.genre},
    )
    if not await context.store.documents.attach(stored.id, paper, entry):
        raise Expired
    if isinstance(document, Liasse):
        rated = await give_liasse(context, subject.dossier_id, document)
        dossier = (await load_subject(context, subject.dossier_id)).dossier
        return Handled(rated, dossier, checks, opened)
    ibans = await record_ibans(context, stored, key, name)
    judged = wording.judge_ibans(received, [comparison for comparison, _ in ibans])
    attached = wording.Attached(
        stored.id, received, dossier or subject.dossier, subject.dossier_id, context.place, paper
    )
    view = wording.word_attached(attached, (*judged, *checks), ibans, context.services.today)
    return Handled(view, dossier, (*checks, *judged), opened)


async def _join(context: RequestContext, number: str) -> ThreadSubject | None:
    """Not a dossier that an earlier attempt of this request began, which may not be shown yet."""
    thread = await context.store.threads.find(context.place)
    subject = thread.subject if thread else None
    if subject and has_number(subject.dossier, number) and subject.dossier_id != context.request.id:
        return subject
    return None


async def _open(context: RequestContext, number: str) -> ThreadSubject | None:
    if not (usable := _find_usable(number)):
        return None
    if progress := context.progress_message:
        await context.store.requests.attach(
            context.request.id,
            progress,
            context.services.timestamp,
            is_root=False,
            sets_subject=True,
        )
    return await replace_subject(context, usable)
