"""This release starts on what an earlier one left, killed with work under way."""

from datetime import timedelta

import pytest

from tests.builders import TODAY
from tests.fakes.bot import Bot, build_env
from tests.fakes.slack import FakeSlack
from tests.scenarios.platforms import Deployment, connect, is_card, read, says
from tests.upgrade import team_checks
from tests.upgrade.sample import FIRST_RELEASE, SAMPLES, Sample
from tests.upgrade.team_records import Suppliers

EMBALLAGES = "000010025"


async def check_that_jobs_finish(deployment, messages):
    slack, root = deployment.chat, messages["interrupted_dossier"]
    await slack.wait_for(says("Dossier établi"), thread=root)
    await slack.wait_for(lambda m: not is_card(m) and "FR" in m.text, thread=root)
    listed = messages["interrupted_list"]
    await slack.wait_for(lambda m: m.files, channel=listed.channel)

    _, card, tva = slack.thread(root)
    assert says("FONDERIE FICTIVE", "élevé")(card)
    assert "TVA" in tva.text
    (outcome,) = [m for m in deployment.posted_in(listed.channel) if "Résultat" in m.text]
    assert says("2 entreprises identifiées", "IMPRIMERIE FICTIVE")(outcome)


async def check_that_threads_and_buttons_work(deployment, messages, buyer):
    watched, critical = messages["watched"], messages["critical"]
    # The question before it, on turnover, was put to the earlier release.
    assert says("2023", "M€")(await deployment.reply(buyer, watched, "et en 2023 ?"))
    assert "créance" in read(
        await deployment.reply(buyer, critical, "je dois déclarer ma créance ?")
    )
    file = await deployment.receive_file(buyer, await buyer.click(critical, "PDF"))
    assert file.content.startswith(b"%PDF")
    chart = await deployment.receive_file(buyer, await buyer.click(critical, "Graphique"))
    assert chart.content.startswith(b"\x89PNG")
    await deployment.click(buyer, critical, "Pièces", says("Madame, Monsieur", "TRANSPORTS"))
    choice = messages["choice"]
    await deployment.click(buyer, choice, choice.buttons[0], lambda m: m.button("PDF"))


async def check_that_the_ruling_holds(deployment, buyer):
    card = await deployment.ask(buyer, "Négoce Fictif Oriental")
    assert says("critique", "Acheteur A")(card)
    home = await deployment.home(buyer)
    assert says("NEGOCE FICTIF ORIENTAL", "TRANSPORTS FICTIFS", "ATELIERS FICTIFS")(home)


async def check_that_watches_go_on(deployment, messages, buyer):
    """The list's watch tells real news, and the upgrade itself is none."""
    slack, tomorrow = deployment.chat, TODAY + timedelta(days=1)
    opening = "Jugement d'ouverture de liquidation judiciaire"
    deployment.sources.world.add_jugement(EMBALLAGES, opening, tomorrow)
    before = len(slack.messages)

    await deployment.next_day()
    await deployment.bot.wait_for_log("round done")

    (alert,) = slack.messages[before:]
    assert says("EMBALLAGES FICTIFS", "iquidation")(alert)
    started = messages["watch_started"]
    await deployment.click(buyer, started, "Ne plus surveiller", says("ne surveille plus ATELIERS"))


async def check_that_buttons_change_what_was_stored(deployment, messages, buyer, release):
    critical, private = messages["critical"], deployment.posted_in(buyer.dm_channel)
    listed = next(m for m in private if m.button("Surveiller 2 entreprises"))
    started = next(m for m in private if m.button("Ne plus surveiller"))

    await deployment.click(buyer, started, "Ne plus surveiller", says("Je ne surveille plus"))
    await deployment.click(buyer, listed, "Surveiller", says("2 fournisseurs", "sous surveillance"))
    await deployment.click(buyer, critical, "Surveiller", says("FICTIFS est sous surveillance"))
    await deployment.click(buyer, critical, "pas la bonne", says("j'écarte TRANSPORTS FICTIFS"))
    ruled = messages["ruled"]
    if release == FIRST_RELEASE:  # Its button opens no form.
        await deployment.click(buyer, ruled, "Écarter", says("écartée par", "Pourquoi"))
    else:
        ack = await buyer.fill(ruled, "Écarter", motif="Autre pays")
        await deployment.wait(ack, says("écartée par", "Autre pays"), thread=ruled)


@pytest.mark.parametrize("release", sorted(folder.name for folder in SAMPLES.iterdir()))
async def test_what_a_release_left_is_whole_and_its_jobs_finish(
    release, sources, database_url, tmp_path
):
    has_team_records, suppliers = release != FIRST_RELEASE, Suppliers(sources.world)
    async with FakeSlack() as slack:
        messages, buyers = Sample(release, database_url).restore(tmp_path, slack)
        more = {"DATABASE_URL": database_url, "FOURNISSEUR_TAKEOVER_SECONDS": 3} | slack.env
        async with Bot(build_env(tmp_path, sources.url, **more)) as bot:
            await connect(slack, bot)
            deployment = Deployment(slack, sources, bot)
            buyer, colleague = buyers["Acheteur A"], buyers["Acheteur B"]

            await check_that_jobs_finish(deployment, messages)
            if has_team_records:
                await team_checks.check_that_jobs_finish(deployment, messages, buyer)
                await team_checks.check_that_records_show(deployment, suppliers, buyer)
                await team_checks.check_that_buttons_work(deployment, messages, buyer, colleague)
            await check_that_threads_and_buttons_work(deployment, messages, buyer)
            await check_that_the_ruling_holds(deployment, buyer)
            await check_that_watches_go_on(deployment, messages, buyer)
            await check_that_buttons_change_what_was_stored(deployment, messages, buyer, release)
            if has_team_records:
                await team_checks.check_that_reminders_come(deployment, suppliers, messages)
                await team_checks.check_the_journal(deployment, buyer)

    assert bot.errors == []
    assert slack.breaches == []
