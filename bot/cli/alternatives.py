"""`fournisseur alternatives`."""

from argparse import Namespace

from bot.cli.inputs import read_query
from bot.settings import Settings
from pipeline.domain.dossier import Dossier


async def run(settings: Settings, options: Namespace) -> None:
    query = read_query(" ".join(options.nom))

    from bot.core.portefeuille.alternatives import find_alternatives
    from bot.exports import alternatives_json, dossier_json
    from bot.terminal.app import open_terminal, print_json
    from bot.wording.alternatives import word_alternatives
    from bot.wording.choice import word_choice

    async with open_terminal(settings, demo=options.demo, quiet=options.json) as app:
        context = app.prepare()
        result = await context.pipeline.assess(query, memory=context.memory)
        if isinstance(result, Dossier):
            found, own = await find_alternatives(context, result)
            await context.post(word_alternatives(result, found, own))
            payload = alternatives_json.to_json(result, found)
        else:
            await context.post(word_choice(result))
            payload = dossier_json.to_json(result) | {"alternatives": []}
        if options.json:
            print_json(payload)
