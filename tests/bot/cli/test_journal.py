"""`fournisseur journal`, and reminders, as typed in a shell."""

import json
import re
from datetime import timedelta

from tests.builders import TODAY
from tests.fakes.bot import run_command


async def test_a_deadline_is_recalled_until_it_is_done_and_the_journal_says_so(
    env, sources, tmp_path
):
    siren = sources.world.add_healthy("USINE FICTIVE")
    sources.world.add_jugement(siren, "Jugement d'ouverture de liquidation judiciaire", TODAY)
    await run_command(env, "dossier", siren)
    env["FOURNISSEUR_TODAY"] = str(TODAY + timedelta(days=35))

    reminder = " ".join((await run_command(env, "veille", "check")).out.split())
    (code,) = re.findall(r"veille done (\w+)", reminder)
    assert (await run_command(env, "veille", "done", "zzzzzzzz")).status == 1
    assert (await run_command(env, "veille", "done", code)).status == 0
    pending = (await run_command(env, "veille", "list")).out
    path = tmp_path / "journal.csv"
    journal = await run_command(env, "journal", "usine", "--json", "--sortie", str(path))

    assert "25/02/2027" in reminder
    assert "Revendication" in pending
    assert code not in pending
    entries = json.loads(journal.out)["journal"]
    assert [(e["genre"], e["siren"], e["automatique"]) for e in entries] == [
        ("dossier", siren, False),
        ("rappel", siren, True),
        ("rappel", siren, False),
    ]
    assert len(path.read_text("utf-8-sig").splitlines()) == 4
    claim, goods, *_ = json.loads((await run_command(env, "dossier", siren, "--json")).out)[
        "echeances"
    ]
    assert (claim["limite"], claim["faite_le"], goods["faite_le"]) == (
        "2027-02-25",
        "2027-01-29",
        None,
    )
    assert "c'est fait" in claim["texte"]
