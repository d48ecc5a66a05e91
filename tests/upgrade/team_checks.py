"""What `team_records` left in an earlier release is whole in this one."""

import io
from datetime import date

import openpyxl

from tests.fakes.slack import GENERAL
from tests.scenarios.platforms import connect, is_card, says

REFUSAL = says("Refusé par Acheteur B", "Trop fragile")


async def check_that_jobs_finish(deployment, messages, buyer):
    slack, root = deployment.chat, messages["interrupted_foreign"]
    await slack.wait_for(says("Dossier établi"), thread=root)
    await slack.wait_for(REFUSAL, thread=messages["critical"])
    await slack.wait_for(REFUSAL, channel=buyer.dm_channel)

    (card,) = filter(is_card, slack.thread(root))
    assert says("ZORVIK MARIN AS", "Risque faible")(card)


async def check_that_records_show(deployment, suppliers, buyer):
    card = await deployment.ask(buyer, suppliers.siren, channel=GENERAL)
    assert says("Risque faible sur comptes transmis", "nos moules sont chez eux")(card)
    assert says("Approuvé sous conditions par Acheteur B", "80 000 €", "Sans acompte")(card)
    assert says("IBAN …0212", "contre-appel fait le 24/12/2026")(card)
    papers = await deployment.click(buyer, card, "Pièces au dossier", says("URSSAF", "31/01/2027"))
    assert "fiscale" not in papers.text  # It is still private.


async def check_that_buttons_work(deployment, messages, buyer, colleague):
    click = deployment.click
    await click(colleague, messages["iban_request"], "Confirmer", says("0212", "confirmation le"))
    await click(buyer, messages["certificate"], "Code vérifié", says("vérifié", "Acheteur A"))
    await click(buyer, messages["private_paper"], "Partager", says("équipe", "TOITURE"))
    await click(buyer, messages["letters"], "Mise en demeure", says("TRANSPORTS", "Objet"))
    await click(buyer, messages["reminder"], "Annuler", says("annulé"))
    ack = await colleague.fill(messages["open_request"], "Approuver")
    approval = says("ZORVIK FJORD AS", "Approuvé par Acheteur B", "80 000 €")
    await deployment.wait(ack, approval, thread=messages["foreign"])


async def check_that_reminders_come(deployment, suppliers, messages):
    """On the Monday of the reminder, with the certificate's end under 30 days away."""
    slack, bot = deployment.chat, deployment.bot
    await bot.kill()
    before = len(slack.messages)
    await connect(slack, await bot.start(FOURNISSEUR_TODAY=date(2027, 1, 4)))
    await bot.wait_for_log("round done")

    told = slack.messages[before:]
    for words in (
        ("Rappel : TOITURE FICTIVE", "04/01/2027"),
        ("Rappel : déclaration de créance", "TRANSPORTS FICTIFS", "01/02/2027"),
        ("Pièces à renouveler", "TOITURE FICTIVE", "31/01/2027"),
    ):
        assert sum(map(says(*words), told)) == 1
    assert not any(map(says("Rappel", "ZORVIK"), told))  # It was cancelled.


async def check_the_journal(deployment, buyer):
    file = await deployment.receive_file(buyer, await buyer.dm("journal"))
    entries = str(list(openpyxl.load_workbook(io.BytesIO(file.content)).active.values))
    for words in ("achats.csv", "Sans acompte", "nos moules", "URSSAF", "0212", "ZORVIK FJORD"):
        assert words in entries
    assert entries.count("Trop fragile") == 1
    assert sum(map(REFUSAL, deployment.posted_in(buyer.dm_channel))) == 1
