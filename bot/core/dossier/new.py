"""Start a dossier: in a conversation of its own, or in the one that asked."""

from collections.abc import Iterable

from bot.conversation.action_call import ActionCall
from bot.conversation.views import NoticeView
from bot.core.context import RequestContext
from bot.core.dossier.job import DossierJob, word_first_progress
from bot.core.dossier.view import update_thread_root
from bot.core.record.subject import load_subject
from bot.portefeuille.pasted_list import word_unread
from bot.store.threads import ThreadSubject
from bot.wording import problems
from pipeline.domain.dossier import Dossier
from pipeline.domain.entreprise import Entreprise
from pipeline.domain.identification import Candidates, InvalidQuery
from pipeline.domain.outcome import Found
from pipeline.domain.source import Source
from pipeline.identification.query import Query, parse_query


async def open_dossier(
    context: RequestContext, query: Query, *, awaited: Iterable[Source] = Source
) -> Dossier | Candidates:
    """`/fournisseur Nom`, and `fournisseur dossier Nom` in a terminal."""
    await context.open_thread(word_first_progress(query.text), sets_subject=True)
    await _name_unread(context, query.unread)
    return await DossierJob(context, query).run(awaited=awaited)


async def _name_unread(context: RequestContext, unread: tuple[str, ...]) -> None:
    if unread:
        await context.post(NoticeView(word_unread(unread)), "non_lu")


async def replace_subject(
    context: RequestContext,
    typed: str,
    *,
    fresh: bool = False,
    replacing: str = "",
    homonymes: tuple[Entreprise, ...] = (),
    unread: tuple[str, ...] = (),
) -> ThreadSubject | None:
    """A new dossier in the conversation that asked. None when it ends without one."""
    try:
        query = parse_query(typed)
    except InvalidQuery as refusal:
        await context.post(problems.refuse(str(refusal)), "refus")
        return None
    await context.begin_subject(word_first_progress(query.text), replacing)
    await _name_unread(context, unread or query.unread)
    result = await DossierJob(context, query, homonymes).run(fresh=fresh)
    return ThreadSubject(context.request.id, result) if isinstance(result, Dossier) else None


async def switch(context: RequestContext, call: ActionCall) -> ThreadSubject | None:
    """To the company whose name or number is the call's value."""
    return await replace_subject(context, call.value, unread=call.unread)


async def refresh(context: RequestContext, call: ActionCall) -> ThreadSubject | None:
    """If the registry is down, the conversation keeps the dossier that it had."""
    subject = await load_subject(context, call.value)
    dossier = subject.dossier
    site = dossier.faits.etablissement
    abroad = dossier.faits.etranger
    typed = abroad.query if abroad else (site and site.siret) or dossier.siren or dossier.saisie
    refreshed = await replace_subject(context, typed, fresh=True, homonymes=dossier.homonymes)
    if dossier.faits.name and not (refreshed and _has_registre(refreshed.dossier, dossier)):
        await context.store.threads.switch(
            context.place, subject.dossier_id, context.services.timestamp
        )
        await context.post(problems.word_not_refreshed(dossier), "maintien")
        await update_thread_root(context, dossier)
        return subject
    return refreshed


def _has_registre(new: Dossier, old: Dossier) -> bool:
    """Abroad, GLEIF or VIES may still name a company whose register is down."""
    was_read = isinstance(old.faits.registre_etranger, Found)
    return isinstance(new.faits.registre_etranger, Found) if was_read else bool(new.faits.name)
