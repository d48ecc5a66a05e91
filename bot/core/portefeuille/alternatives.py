"""Look for a second source: among the team's own suppliers first, then in the registry."""

from bot.conversation.achat import Achat
from bot.conversation.views import View
from bot.core.context import RequestContext
from bot.core.portefeuille.base import read_base
from bot.wording.alternatives import word_alternatives
from pipeline.domain.alternatives import Alternatives
from pipeline.domain.dossier import Dossier


async def _list_own(context: RequestContext, dossier: Dossier) -> dict[str, Achat]:
    """The team's other suppliers of that activity, soundest then largest. A guest gets none."""
    code = dossier.faits.entreprise and dossier.faits.entreprise.code_activite
    if not code or await context.is_from_guest():
        return {}
    entries = [
        entry
        for entry in await read_base(context, looked_up=False)
        if entry.check and entry.check.code_activite == code and entry.siren != dossier.siren
    ]
    entries.sort(key=lambda entry: (-entry.priority[0], entry.priority[1]))
    return {entry.siren: entry.achat for entry in entries if entry.siren}


async def find_alternatives(
    context: RequestContext, dossier: Dossier
) -> tuple[Alternatives, dict[str, Achat]]:
    own = await _list_own(context, dossier)
    return await context.pipeline.find_alternatives(dossier, list(own), context.memory), own


async def show_alternatives(context: RequestContext, dossier: Dossier) -> View:
    return word_alternatives(dossier, *await find_alternatives(context, dossier))
