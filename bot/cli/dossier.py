"""`fournisseur dossier`."""

import sys
from argparse import Namespace

from bot.cli.inputs import check_output, read_query_or_list, write_output
from bot.conversation.views import ReportView, Section, Sentence
from bot.settings import Settings
from pipeline.demo import EXAMPLES
from pipeline.domain.dossier import Dossier
from pipeline.domain.source import Source
from pipeline.identification.query import Query

FIRST_EXAMPLE = "Transports Fictifs"
OTHER_EXAMPLES = ReportView(
    "Démonstration : toutes ces entreprises sont fictives",
    'Ajoutez un nom pour voir un autre cas : dossier --demo "Ateliers Fictifs"',
    sections=(
        Section("À essayer", tuple(Sentence(f"{n} — {case}") for n, case in EXAMPLES.items())),
    ),
)


async def run(settings: Settings, options: Namespace) -> None:
    query = read_query_or_list(" ".join(options.nom) or (FIRST_EXAMPLE if options.demo else ""))
    if not isinstance(query, Query):
        from bot.cli.portefeuille import run_pasted

        await run_pasted(settings, options, query)
        return
    check_output(options.pdf)

    from bot.core.dossier.new import open_dossier
    from bot.core.record.echeances import load_unsigned_done
    from bot.core.record.transmitted import add_transmitted
    from bot.exports.dossier_json import to_json
    from bot.portefeuille.pasted_list import word_unread
    from bot.terminal.app import open_terminal, print_json

    async with open_terminal(settings, demo=options.demo, quiet=options.json) as app:
        context = app.prepare()
        # One object cannot be completed afterwards, and the press must not hold it up.
        awaited = [source for source in Source if not (options.json and source.spec.late)]
        result = await open_dossier(context, query, awaited=awaited)
        if isinstance(result, Dossier):
            result = await add_transmitted(context, result)
        if options.json:
            done = await load_unsigned_done(context, result) if isinstance(result, Dossier) else {}
            print_json(to_json(result, done))
            if query.unread:
                print(word_unread(query.unread), file=sys.stderr)
        if options.demo and (not options.nom or getattr(result, "key", "") is None):
            await context.post(OTHER_EXAMPLES)
        if options.pdf and isinstance(result, Dossier):
            from bot.core.dossier.outputs import build_pdf

            write_output(options.pdf, (await build_pdf(context, result)).content)
            print(f"PDF enregistré : {options.pdf}", file=sys.stderr)
        elif options.pdf:
            print("Pas de PDF : choisissez d'abord l'entreprise, par son SIREN.", file=sys.stderr)
