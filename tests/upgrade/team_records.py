"""What releases after the first also keep: papers, IBANs, accounts, decisions, notes, reminders."""

from dataclasses import replace
from datetime import date

from pipeline.demo import documents as make
from pipeline.demo.liasses import make_liasse
from pipeline.domain.source import Source
from tests.fakes.slack import GENERAL, Fault
from tests.fakes.waiting import wait_until
from tests.scenarios.platforms import says

NAME = "TOITURE FICTIVE"
CLOTURE = date(2025, 12, 31)


class Suppliers:
    """Added to the demo's, in the same order for the recording and for the test."""

    def __init__(self, world):
        self.siren = world.add_entreprise(NAME)
        self.norwegian = world.abroad.add_norwegian("ZORVIK FJORD AS")
        self.other_norwegian = world.abroad.add_norwegian("ZORVIK MARIN AS")
        for number in (self.norwegian, self.other_norwegian):
            world.abroad.add_comptes(number, CLOTURE, 200_000_000, 15_000_000, 90_000_000)
        siret = world.entreprises[self.siren]["siege"]["siret"]
        self.invoice = make.Invoice(NAME, siret, date(2026, 12, 1))
        self.invoice_with_new_iban = replace(self.invoice, iban=make.make_iban(2))


async def file_papers(deployment, suppliers, buyer, colleague):
    """Accounts, a certificate, a change of IBAN that waits for a colleague, a private paper."""
    wait, siren = deployment.wait, suppliers.siren
    card = await deployment.ask(buyer, siren, channel=GENERAL)

    async def share(name, content, predicate):
        return await wait(await buyer.share(name, content, thread=card), predicate, thread=card)

    is_rated = says("Risque faible", "ajoutés par")
    rated = await share("liasse.pdf", make_liasse(siren, CLOTURE), is_rated)
    urssaf = make.make_urssaf(NAME, siren, date(2026, 7, 31))
    certificate = await share("urssaf.pdf", urssaf, lambda m: m.button("Code vérifié"))
    await share("f1.xml", make.make_ubl(suppliers.invoice), says("n'a jamais été vu"))
    second = make.make_ubl(suppliers.invoice_with_new_iban)
    changed = await share("f2.xml", second, says("diffère de celui"))
    called = await deployment.click(buyer, changed, "Contre-appel fait", says("faire confirmer"))
    ack = await buyer.fill(called, "Demander à un collègue", collegue=colleague)
    iban_request = await wait(ack, says("Votre confirmation est demandée"))
    ack = await buyer.share("fiscale.pdf", make.make_fiscale(NAME, siren, date(2026, 12, 1)))
    private = await wait(ack, lambda m: m.button("Partager"), channel=buyer.dm_channel)
    return {
        "rated": rated,
        "certificate": certificate,
        "iban_request": iban_request,
        "private_paper": private,
    }


async def ask_validation(deployment, card, buyer, colleague):
    ack = await buyer.fill(card, "Demander validation", valideur=colleague, montant="80 k€")
    await deployment.wait(ack, says("Je donnerai la décision"), thread=card)
    return await deployment.wait(ack, lambda m: m.button("Approuver"), channel=colleague.dm_channel)


async def keep_records(deployment, suppliers, messages, buyer, colleague):
    """A decision, a note, a reminder, a watch abroad, letters on offer."""
    card, critical = messages["rated"], messages["critical"]
    request = await ask_validation(deployment, card, buyer, colleague)
    ack = await colleague.fill(request, "Sous conditions", raison="Sans acompte")
    for where in ({"thread": card}, {"channel": buyer.dm_channel}):
        await deployment.wait(ack, says("Sans acompte"), **where)
    await deployment.reply(buyer, card, "note : nos moules sont chez eux", says("Note gardée"))
    await deployment.reply(buyer, card, "rappelle-moi le 4 janvier", says("4 janvier 2027"))
    foreign = await deployment.ask(buyer, f"NO {suppliers.norwegian}")
    await deployment.click(buyer, foreign, "Surveiller", says("sous surveillance"))
    return {
        "foreign": foreign,
        "open_request": await ask_validation(deployment, foreign, buyer, colleague),
        "reminder": await deployment.reply(
            buyer, foreign, "rappelle-moi le 3 janvier", says("3 janvier 2027")
        ),
        "letters": await deployment.click(
            buyer, critical, "Courriers", lambda m: m.button("Mise en demeure")
        ),
        "last_request": await ask_validation(deployment, critical, buyer, colleague),
    }


async def finish_work(deployment, suppliers, messages, buyer, colleague):
    messages = messages | await file_papers(deployment, suppliers, buyer, colleague)
    return messages | await keep_records(deployment, suppliers, messages, buyer, colleague)


async def start_work(deployment, suppliers, messages, buyer, colleague):
    """A foreign dossier that waits for accounts, and a refusal recorded but not yet told."""
    slack = deployment.chat
    deployment.hold(Source.COMPTES_ETRANGERS)
    number = f"NO {suppliers.other_norwegian}"
    root = await deployment.ask(buyer, number, says("Finances : en cours"))
    form = await colleague.open_form(messages["last_request"], "Refuser")
    refused_calls = []

    def refuse_posts(method):
        if method in ("chat.postMessage", "chat.update"):
            refused_calls.append(method)
            return Fault("5xx")
        return None

    slack.pick_fault = refuse_posts
    assert (await colleague.submit(form, raison="Trop fragile")).ok
    await wait_until(lambda: refused_calls)
    return {"interrupted_foreign": root}
