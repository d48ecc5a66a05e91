"""`fournisseur veille`: the watches asked for in a terminal. Cron, not the server, checks them."""

from argparse import Namespace

from bot.cli.inputs import read_key, read_query
from bot.conversation.action_call import ActionCall
from bot.conversation.request import Action
from bot.conversation.veille import StoppedVeilles, Veille, identify_veille
from bot.conversation.views import NoticeView, Tone
from bot.core.dossier.new import open_dossier
from bot.core.veille.daily import run_daily_veille
from bot.core.veille.reminder_actions import end_reminder
from bot.core.veille.subscriptions import page_veilles, stop_veille, watch
from bot.jobs.retention import apply_retention
from bot.settings import Settings
from bot.terminal.app import TerminalApp, open_terminal
from bot.wording.reminders import UNKNOWN, word_pending
from bot.wording.veille import word_list, word_stopped
from pipeline.domain.dossier import Dossier

DONE = NoticeView("Contrôle du jour terminé.")
INCOMPLETE = NoticeView(
    "Contrôle incomplet : une source n'a pas répondu. Relancez-le plus tard.", Tone.UNCHECKED
)


async def _list_veilles(app: TerminalApp) -> list[Veille]:
    return [veille async for page in page_veilles(app.services) for veille in page]


async def run(settings: Settings, options: Namespace) -> int:
    query = read_query(" ".join(options.nom)) if options.action == "add" else None
    async with open_terminal(settings, pipeline=options.action in ("add", "check")) as app:
        context = app.prepare()
        match options.action:
            case "add" if query:
                result = await open_dossier(context, query)
                if not isinstance(result, Dossier):
                    return 1
                await context.post(await watch(context, result))
                return 0 if result.is_followed else 1
            case "list":
                await context.post(word_list([v.state for v in await _list_veilles(app)]))
                if reminders := await context.store.reminders.list_due(app.place.plateforme):
                    await context.post(word_pending(reminders))
            case "done":
                call = ActionCall(Action.REMINDER_DONE, options.code.strip().lower())
                await context.post(view := await end_reminder(context, call))
                return 1 if view is UNKNOWN else 0
            case "stop":
                if options.siren == ["tout"]:
                    veille_ids = [veille.id for veille in await _list_veilles(app)]
                else:
                    keys = await context.store.erasure.find_keys(read_key(" ".join(options.siren)))
                    veille_ids = [identify_veille(app.place, key) for key in keys]
                names = [name for v in veille_ids for name in (await stop_veille(context, v)).names]
                await context.post(word_stopped(StoppedVeilles(names)))
            case "check":
                await apply_retention(context.store, settings)
                complete = await run_daily_veille(app.services)
                await context.post(DONE if complete else INCOMPLETE)
                return 0 if complete else 1
    return 0
