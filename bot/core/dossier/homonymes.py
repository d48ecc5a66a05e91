"""Choose among companies of one name, or say that the wrong one was taken."""

from bot.conversation.action_call import ActionCall
from bot.conversation.journal import EntryKind
from bot.conversation.views import View
from bot.core.context import RequestContext
from bot.core.dossier.new import replace_subject
from bot.core.dossier.view import update_thread_root
from bot.core.record.subject import load_subject
from bot.store.threads import ThreadSubject
from bot.wording import problems
from bot.wording.choice import word_choice
from bot.wording.journal_entries import WRONG_ENTREPRISE
from pipeline.domain.identification import Candidates


async def choose(context: RequestContext, call: ActionCall) -> ThreadSubject | None:
    siren = call.value
    thread = await context.store.threads.find(context.place)
    offered = thread.candidates.entreprises if thread and thread.candidates else ()
    others = tuple(entreprise for entreprise in offered if entreprise.siren != siren)
    return await replace_subject(context, siren, replacing=call.message, homonymes=others)


async def correct(context: RequestContext, call: ActionCall) -> View:
    dossier_id = call.value
    dossier = (await load_subject(context, dossier_id)).dossier
    others = dossier.homonymes
    # After a choice, what was "typed" is the very number that is now set aside.
    typed = dossier.name if dossier.saisie == dossier.key else dossier.saisie
    abroad = dossier.homonymes_etrangers
    candidates = Candidates(saisie=typed, entreprises=others, total=len(others), etrangers=abroad)
    await context.store.dossiers.withdraw(dossier_id)
    await context.record(EntryKind.DOSSIER, dossier, WRONG_ENTREPRISE)
    thread = await context.store.threads.find(context.place)
    if not (thread and thread.subject) or thread.subject.dossier_id == dossier_id:
        await context.store.threads.offer(context.place, candidates, context.services.timestamp)
        await update_thread_root(context, candidates)
    return word_choice(candidates) if others or abroad else problems.word_no_homonyme(dossier)
