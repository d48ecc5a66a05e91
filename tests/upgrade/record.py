"""Use a release as a team would, kill it with work under way, and keep what it left.

    python -m tests.upgrade.record RELEASE CHECKOUT

CHECKOUT holds that release, with its `.venv` installed. RELEASE names the sample's folder.
"""

import asyncio
import sys
import tempfile
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from pipeline.domain.source import Source
from tests.builders import TODAY
from tests.fakes.bot import Bot, build_env
from tests.fakes.postgres import Postgres
from tests.fakes.slack import FakeSlack
from tests.fakes.sources import FakeSources
from tests.scenarios.platforms import Deployment, connect, is_card, says
from tests.upgrade import team_records
from tests.upgrade.sample import FIRST_RELEASE, Sample

FINISHED_LIST = b"Code;Nom;Montant\nF1;Ateliers Fictifs;120000\nF2;Emballages Fictifs;45000\n"
INTERRUPTED_LIST = b"Nom\nImprimerie Fictive\nGroupe Fictif\n"


async def finish_work(deployment, buyer):
    """A question, a watch, a ruling, a choice left open, and a watched list."""
    slack = deployment.chat
    watched = await deployment.ask(buyer, "Ateliers Fictifs")
    await deployment.reply(buyer, watched, "leur chiffre d'affaires ?")
    started = await deployment.click(buyer, watched, "Surveiller", says("sous surveillance"))
    ruled = await deployment.ask(buyer, "Négoce Fictif Oriental")
    await deployment.click(buyer, ruled, "Confirmer", lambda m: m is not ruled and "A (" in m.text)
    choice = await deployment.ask(buyer, "Menuiserie Fictive", lambda m: len(m.buttons) > 2)
    ack = await buyer.share("achats.csv", FINISHED_LIST)
    listed = await deployment.wait(ack, lambda m: m.button("Surveiller"), channel=buyer.dm_channel)
    await deployment.wait(ack, lambda m: m.files)
    await deployment.click(
        buyer, listed, "Surveiller", lambda m: m is not listed and "surveillance" in m.text
    )
    critical = await deployment.ask(buyer, "Transports Fictifs")
    await slack.wait_for(says("Dossier établi"), thread=critical)
    return {
        "watched": watched,
        "watch_started": started,
        "ruled": ruled,
        "choice": choice,
        "critical": critical,
    }


async def start_work(deployment, buyer, colleague):
    """A dossier and a list that wait for accounts, and a question behind the dossier."""
    deployment.hold(Source.FINANCES)
    root = await deployment.ask(buyer, "Fonderie Fictive", says("Finances : en cours"))
    assert (await colleague.reply(root, "leur n° de TVA stp")).ok
    asked = deployment.sources.requests[Source.FINANCES]
    ack = await colleague.share("autres.csv", INTERRUPTED_LIST)
    listed = await deployment.wait(ack, channel=colleague.dm_channel)
    while deployment.sources.requests[Source.FINANCES] == asked:
        await asyncio.sleep(0.05)
    assert not any(map(is_card, deployment.chat.thread(root)))
    return {"interrupted_dossier": root, "interrupted_list": listed}


async def use(deployment, release):
    buyer, colleague = map(deployment.chat.buyer, ("Acheteur A", "Acheteur B"))
    messages = await finish_work(deployment, buyer)
    if release == FIRST_RELEASE:
        return messages | await start_work(deployment, buyer, colleague)
    suppliers = team_records.Suppliers(deployment.sources.world)
    messages = await team_records.finish_work(deployment, suppliers, messages, buyer, colleague)
    messages |= await start_work(deployment, buyer, colleague)
    return messages | await team_records.start_work(
        deployment, suppliers, messages, buyer, colleague
    )


async def record(release, checkout, database_url):
    with tempfile.TemporaryDirectory() as folder:
        async with FakeSources() as sources, FakeSlack() as slack:
            slack.ack_timeout = 30
            more = {"DATABASE_URL": database_url, "PYTHONPATH": checkout} | slack.env
            # So that, at any hour, what it stores is older than what the test adds.
            more["FOURNISSEUR_TODAY"] = TODAY - timedelta(days=1)
            bot = Bot(build_env(folder, sources.url, **more))
            with patch("sys.executable", str(checkout / ".venv/bin/python")):
                await connect(slack, await bot.start())
            try:
                messages = await use(Deployment(slack, sources, bot), release)
            finally:
                await bot.kill()
            Sample(release, database_url).save(Path(folder), slack, messages)


if __name__ == "__main__":
    release, checkout = sys.argv[1], Path(sys.argv[2]).resolve()
    with Postgres() as server:
        for url in (None, server.create_database()):
            asyncio.run(record(release, checkout, url))
