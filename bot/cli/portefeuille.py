"""`fournisseur portefeuille`. Run again the same day, an interrupted file is resumed."""

import hashlib
import sys
from argparse import Namespace
from functools import partial
from io import BufferedReader
from typing import cast

from bot.cli import InputRefused
from bot.cli.inputs import check_output, write_output
from bot.conversation.action_call import ActionCall
from bot.conversation.portefeuille import FileRefused, Portefeuille
from bot.conversation.request import Action
from bot.conversation.surface import UnreadableUpload
from bot.portefeuille.child_reader import read_in_child, read_pasted_list
from bot.portefeuille.limits import MAX_BYTES
from bot.portefeuille.pasted_list import PastedTable
from bot.settings import Settings
from bot.terminal.surface import copy_file


async def run(settings: Settings, options: Namespace) -> None:
    check_output(options.sortie)
    try:
        with await copy_file(options.fichier, MAX_BYTES) as file:
            fingerprint = hashlib.file_digest(cast(BufferedReader, file), "sha256").hexdigest()
            portefeuille = await read_in_child(file, options.fichier.name)
    except (UnreadableUpload, FileRefused) as refusal:
        raise InputRefused(str(refusal)) from None
    if options.sortie and options.sortie.exists() and options.sortie.samefile(options.fichier):
        raise InputRefused("Le rapport écraserait votre fichier : donnez un autre nom à --sortie.")

    await review(settings, options, portefeuille, fingerprint)


async def run_pasted(
    settings: Settings, options: Namespace, pasted: Portefeuille | PastedTable
) -> None:
    """`fournisseur dossier`, when it is given several suppliers."""
    if options.pdf:
        raise InputRefused("--pdf porte sur un seul fournisseur, et cette saisie est une liste.")
    try:
        portefeuille = await read_pasted_list(pasted)
    except FileRefused as refusal:
        raise InputRefused(str(refusal)) from None
    options = Namespace(**vars(options), sortie=None, surveiller=False, remplacer=False)
    await review(settings, options, portefeuille, portefeuille.model_dump_json())


async def review(
    settings: Settings, options: Namespace, portefeuille: Portefeuille, fingerprint: str
) -> None:
    from bot.core.actions import run_action
    from bot.core.context import make_id
    from bot.core.portefeuille.screen import build_report, export_results, review_portefeuille
    from bot.core.record.team_record import word_decisions
    from bot.exports.portefeuille_json import to_json
    from bot.exports.workbook.report import write_csv_report
    from bot.terminal.app import open_terminal, print_json

    async with open_terminal(settings, demo=options.demo, quiet=options.json) as app:
        prefix = make_id(fingerprint, str(app.services.today), settings.sources_url or "")
        portefeuille_id = await app.services.store.portefeuilles.name_unfinished(prefix)
        context = app.prepare(request_id=portefeuille_id)
        evolution = await review_portefeuille(context, portefeuille)
        if evolution and options.remplacer:
            names = (evolution.since.id,)
            call = ActionCall(Action.REPLACE_PORTEFEUILLE, portefeuille_id, names=names)
            await run_action(context, call)
        elif evolution and options.commande == "portefeuille" and not options.json:
            print("Pour remplacer l'ancienne liste, ajoutez --remplacer.", file=sys.stderr)
        if options.surveiller:
            await run_action(context, ActionCall(Action.WATCH_PORTEFEUILLE, portefeuille_id))
        if options.json:
            results = await app.services.store.portefeuilles.list_results(portefeuille_id)
            print_json(to_json(portefeuille, results, evolution))
        if options.sortie:
            if options.sortie.suffix.lower() == ".csv":
                write = partial(write_csv_report, decisions=await word_decisions(context))
                content = await export_results(context, portefeuille, write)
            else:
                content = (await build_report(context, portefeuille)).content
            write_output(options.sortie, content)
            print(f"Rapport enregistré : {options.sortie}", file=sys.stderr)
        elif not options.json:
            option = "--sortie RAPPORT.xlsx" if options.commande == "portefeuille" else "--json"
            print(f"Pour le détail de chaque ligne, ajoutez {option}.", file=sys.stderr)
