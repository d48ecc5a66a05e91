"""`fournisseur comparer`."""

from argparse import Namespace

from bot.cli import InputRefused
from bot.conversation.views import NoticeView
from bot.core.dossier.comparison import compare, refuse_names
from bot.settings import Settings
from bot.terminal.app import open_terminal
from bot.wording.comparison import TOO_FEW_TO_COMPARE


async def run(settings: Settings, options: Namespace) -> None:
    if refusal := refuse_names(options.noms):
        raise InputRefused(refusal.text)
    if len(options.noms) < 2:
        raise InputRefused(TOO_FEW_TO_COMPARE.text)
    async with open_terminal(settings, demo=options.demo) as app:
        context = app.prepare()
        view = await compare(context, options.noms)
        if isinstance(view, NoticeView):
            raise InputRefused(view.text)
        await context.post(view)
