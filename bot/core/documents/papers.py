"""The papers on file: list them, record one that has no file, or a code that was verified."""

from bot.conversation.action_call import ActionCall
from bot.conversation.form import FormView
from bot.conversation.journal import EntryKind
from bot.conversation.papers import Paper, Received, to_paper
from bot.conversation.request import Reply
from bot.conversation.views import View
from bot.core.context import RequestContext
from bot.core.reading.typed_paper import read_typed_paper
from bot.core.record.subject import Expired, Refused, find_dossier, find_identified
from bot.core.record.team_record import load_team_record
from bot.store.documents import StoredDocument
from bot.wording import paper_form, papers
from pipeline.domain.conversation import Answer
from pipeline.domain.document import OtherPaper
from pipeline.domain.dossier import Dossier
from pipeline.domain.piece import FRENCH_ONLY


async def show_papers(context: RequestContext, call: ActionCall) -> View:
    dossier, services = await find_dossier(context, call.value), context.services
    record = await load_team_record(services, context.place, context.request.auteur, dossier)
    return papers.word_file(dossier, call.value, record, context.place, services.today)


async def complete_answer(context: RequestContext, answer: Answer, dossier: Dossier) -> Answer:
    if papers.BANK_TOPICS.isdisjoint(answer.topics) and papers.ATTESTATIONS not in answer.topics:
        return answer
    services = context.services
    record = await load_team_record(services, context.place, context.request.auteur, dossier)
    return papers.add_to_answer(answer, dossier, record, services.today)


async def record_typed(context: RequestContext, call: ActionCall) -> View:
    """« urssaf reçue le 15/12 ». Words that leave any doubt get the form."""
    dossier, content = await find_identified(context, call.value), context.request.contenu
    text = content.texte if isinstance(content, Reply) else ""
    if (paper := read_typed_paper(text, context.services.today)) is None:
        return paper_form.word_offer(call.value)
    return await _record(context, call, dossier, paper)


async def build_form(context: RequestContext, call: ActionCall) -> FormView:
    """The call's name, if it has one, is the id of the document whose reading is corrected."""
    dossier, store = await find_identified(context, call.value), context.store.documents
    paper = None
    if call.names and (filed := await store.find_paper(call.names[0], context.place.tenant)):
        paper = filed.paper
    elif call.names and (stored := await store.find(call.names[0], context.place.tenant)):
        paper = to_paper(stored.received.document)
    return paper_form.word_form(dossier, paper, context.services.today)


async def record_form(context: RequestContext, call: ActionCall) -> View:
    dossier = await find_identified(context, call.value)
    view = await _record(context, call, dossier, paper_form.read_paper(call.values))
    for corrected in call.names:
        entry = await context.build_entry(
            EntryKind.DOCUMENT,
            f"retrait-{corrected}",
            (dossier.key, dossier.name),
            papers.CORRECTED_ENTRY,
        )
        await context.store.documents.remove(corrected, entry)
    return view


def check_fits(paper: Paper | None, dossier: Dossier) -> None:
    if paper and paper.kind in FRENCH_ONLY and dossier.faits.etranger:
        raise Refused(papers.NOT_ABROAD)


async def _record(
    context: RequestContext, call: ActionCall, dossier: Dossier, paper: Paper
) -> View:
    check_fits(paper, dossier)
    stored = StoredDocument(context.request.id, Received(document=OtherPaper()))
    entry = await context.build_entry(
        EntryKind.DOCUMENT,
        f"document-{stored.id}",
        (dossier.key, dossier.name),
        f"{papers.word_paper(paper)}.",
        details={"genre": paper.kind.value},
    )
    await context.store.documents.add(stored, entry)
    await context.store.documents.attach(stored.id, paper, entry)
    today = context.services.today
    return papers.word_recorded(paper, stored.id, dossier, call.value, context.place, today)


async def record_code_check(context: RequestContext, call: ActionCall) -> View:
    """The bot cannot check a code: it records who says that they did."""
    store, tenant = context.store.documents, context.place.tenant
    if (filed := await store.find_paper(call.value, tenant)) is None:
        raise Expired
    entry = await context.build_entry(
        EntryKind.DOCUMENT,
        f"code-{filed.id}",
        (filed.siren, filed.nom),
        papers.word_code_entry(filed.paper),
    )
    return papers.word_code_checked(await store.record_code_check(filed.id, entry))
