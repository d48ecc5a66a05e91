"""Asking for a decision, taking it once, and showing it afterwards."""

import asyncio
import io

import openpyxl
import pypdfium2
import pytest
import sqlalchemy as sa

from bot.conversation.home import MAX_COUNTED
from bot.jobs.worker import handle
from bot.store import schema
from bot.wording.validation import word_to_do
from pipeline.domain.source import Source
from tests.fakes.slack import GENERAL, Fault
from tests.fakes.sources import SourceFault

ASK = "Demander validation"


def flat(message):
    return " ".join(message.text.split())


def read_first_page(message):
    return pypdfium2.PdfDocument(message.files[0].content)[0].get_textpage().get_text_range()


async def read_table(team, table, **where):
    statement = sa.select(table).filter_by(**where)
    return await team.services.store.database.run(lambda c: c.execute(statement).all())


@pytest.fixture
def approver(team):
    return team.slack.buyer("Acheteur B")


@pytest.fixture
async def asked(team, buyer, approver, card):
    """The approver's card."""
    typed = {"valideur": approver, "montant": "252,5 k€", "commentaire": "Contrat de 3 ans"}
    return (await team.do(buyer.fill(card, ASK, **typed)))[0]


async def show(team, reader, siren):
    return flat((await team.do(reader.command(siren)))[-1])


async def test_the_approver_gets_the_first_screen_in_private(team, approver, card, asked):
    assert asked.channel == approver.dm_channel
    assert "par Acheteur A à Acheteur B le 25/12/2026, pour 252 500 €" in flat(asked)
    assert "Contrat de 3 ans" in asked.text and "Risque faible" in asked.text
    labels = [button.label for button in asked.buttons if not button.menu]
    assert labels == ["Approuver", "Sous conditions", "Refuser"]
    assert "Je donnerai la décision ici" in team.slack.thread(card)[-1].text


async def test_a_decision_is_told_and_heads_the_dossier_the_pdf_and_the_workbook(
    team, buyer, approver, siren, card, asked
):
    typed = {"raison": "Sans acompte", "plafond": "100 k€", "revue": "2027-03-01"}
    in_thread, to_author = await team.do(approver.fill(asked, "Sous conditions", **typed))

    decision = "Approuvé sous conditions par Acheteur B le 25/12/2026, plafond 100 000 €"
    assert (in_thread.root, to_author.channel) == (card.root, buyer.dm_channel)
    assert all(decision in flat(message) for message in (in_thread, to_author, asked))
    assert "(risque faible)" in in_thread.text and not asked.buttons
    later = await show(team, team.slack.buyer(), siren)
    assert later.index(decision) < later.index("Sans acompte") < later.index("Risque faible")
    (pdf,) = await team.do(buyer.click(card, "PDF"))
    page = read_first_page(pdf)
    assert decision in " ".join(page.split()).partition("Risque faible")[0]
    *_, report = await team.do(buyer.share("liste.csv", f"SIREN\n{siren}\n".encode()))
    header, row = openpyxl.load_workbook(io.BytesIO(report.files[0].content))["Fournisseurs"].values
    assert decision in " ".join(row[header.index("Décision")].split())
    assert "Approuvé" not in await show(team, team.slack.buyer(guest=True), siren)


async def test_field_errors_keep_the_modal_open_and_record_nothing(team, buyer, approver, card):
    form = await buyer.open_form(card, ASK)

    unreadable = await buyer.submit(form, montant="beaucoup")
    own = await buyer.submit(form, valideur=buyer)

    assert set(unreadable.errors) == {"valideur", "montant"}
    assert "sa propre demande" in own.errors["valideur"]
    assert team.received == []
    assert len(await team.do(buyer.submit(form, valideur=approver))) == 2


async def test_a_refusal_needs_a_reason_and_a_review_date_lies_ahead(approver, asked):
    assert set((await approver.fill(asked, "Refuser")).errors) == {"raison"}
    assert set((await approver.fill(asked, "Approuver", revue="2026-12-25")).errors) == {"revue"}


async def test_a_modal_that_does_not_open_is_told(team, buyer, card):
    team.slack.fail("views.open", Fault("error", error="expired_trigger_id"))

    await buyer.click(card, ASK)

    assert (await team.slack.wait_for(lambda m: "n'a pas pu s'ouvrir" in m.text)).only_for


async def test_no_guest_is_asked_and_no_guest_decides(team, buyer, approver, card, asked):
    (not_sent,) = await team.do(buyer.fill(card, ASK, valideur=team.slack.buyer(guest=True)))
    approver.user.guest = True
    (refused,) = await team.do(approver.fill(asked, "Approuver"))

    assert "n'est pas partie" in not_sent.text and "réservée aux membres" in refused.text
    assert [row.decision for row in await read_table(team, schema.validations)] == [None]


async def test_only_the_approver_decides(team, buyer, asked):
    (refused,) = await team.do(buyer.click(asked, "Approuver"))

    assert "Seule la personne" in refused.text


async def test_the_setting_limits_who_is_asked_and_who_decides(team, buyer, approver, card, asked):
    allowed = team.slack.buyer()
    team.services.approvers = frozenset({allowed.id.lower()})

    (refused,) = await team.do(approver.click(asked, "Approuver"))

    assert "habilitation" in refused.text
    assert "pas habilitée" in (await buyer.fill(card, ASK, valideur=approver)).text
    assert (await buyer.fill(card, ASK, valideur=allowed)).errors is None


async def test_two_forms_and_a_redelivery_make_one_decision(team, approver, card, asked):
    yes, no = [await approver.open_form(asked, label) for label in ("Approuver", "Refuser")]
    await approver.redeliver(await approver.submit(yes))
    await approver.submit(no, raison="Trop cher")

    await asyncio.gather(*(handle(team.services, one, 100) for one in team.received))

    assert len(await read_table(team, schema.journal, genre="decision")) == 1
    assert sum("Approuvé" in m.text for m in team.slack.thread(card)) == 1
    assert "déjà close" in team.slack.messages[-1].text


async def test_a_job_that_runs_again_tells_its_decision_once(
    team, approver, card, asked, monkeypatch
):
    surface = team.services.surfaces["slack"]

    async def fail_once(*_, **__):
        monkeypatch.undo()
        raise RuntimeError

    monkeypatch.setattr(surface, "update", fail_once)
    messages = await team.do(approver.fill(asked, "Approuver"))

    assert len(messages) == 2 and all("Approuvé" in m.text for m in (*messages, asked))
    assert len(await read_table(team, schema.journal, genre="decision")) == 1


async def test_a_later_request_replaces_the_one_that_waits(team, buyer, approver, card, asked):
    form = await approver.open_form(asked, "Approuver")

    await team.do(buyer.fill(card, ASK, valideur=team.slack.buyer("Acheteur C")))
    (refused,) = await team.do(approver.submit(form))

    assert "plus récente" in asked.text and "déjà close" in refused.text


async def test_a_private_request_is_seen_by_its_two_people_alone(team, buyer, approver, siren):
    *_, card = await team.do(buyer.dm(siren))
    asked, sent = await team.do(buyer.fill(card, ASK, valideur=approver))
    await team.do(approver.fill(asked, "Approuver"))

    assert "Demandée en privé" in sent.text
    for reader, sees in ((buyer, True), (approver, True), (team.slack.buyer(), False)):
        assert ("Approuvé" in (await team.do(reader.dm(siren)))[-1].text) is sees
    assert "Approuvé" not in await show(team, buyer, siren)


async def test_a_worse_level_marks_it_for_review(team, buyer, approver, siren, asked):
    await team.do(approver.fill(asked, "Approuver"))
    team.wait(10)
    team.world.add_jugement(siren, "Jugement d'ouverture de liquidation judiciaire", team.day)

    *_, later = await team.do(buyer.click(team.slack.messages[1], "Actualiser"))

    assert "à revoir : risque passé de faible à critique le 04/01/2027" in flat(later)
    (to_do,) = await team.services.store.validations.list_to_do("slack:T0FICTIF", "U", team.day)
    assert to_do.needs_review(team.day)


async def test_a_watch_that_finds_worse_tells_the_approver_once(
    team, buyer, approver, siren, card, asked
):
    await team.do(approver.fill(asked, "Approuver", revue="2027-01-04"))
    await team.do(buyer.click(card, "Surveiller"))
    team.world.add_jugement(siren, "Jugement d'ouverture de liquidation judiciaire", team.day)

    messages = [*await team.check(), *await team.check(), *await team.check(after_days=10)]

    (told,) = (message for message in messages if message.channel == approver.dm_channel)
    assert "Décision à revoir" in told.text and "de faible à critique" in told.text


async def test_only_the_latest_decision_has_its_review_date_told(
    team, buyer, approver, card, asked
):
    await team.do(approver.fill(asked, "Approuver", revue="2026-12-27"))
    asked, _ = await team.do(buyer.fill(card, ASK, valideur=approver))
    await team.do(approver.fill(asked, "Approuver", revue="2027-01-04"))

    assert await team.check(after_days=5) == []
    (told,) = await team.check(after_days=7)

    assert told.channel == approver.dm_channel and "04/01/2027" in told.text
    assert await team.check() == []


async def test_a_request_is_on_its_approver_s_list_alone(team, buyer, approver, asked):
    validations = team.services.store.validations

    (waiting,) = await validations.list_to_do("slack:T0FICTIF", approver.id, team.day)

    assert len(word_to_do(waiting, team.day).buttons) == 3
    assert await validations.list_to_do("slack:T0FICTIF", buyer.id, team.day) == []


async def test_home_counts_only_the_first_of_many_requests(team, approver, asked):
    (row,) = await read_table(team, schema.validations)
    copies = [row._asdict() | {"id": f"copie-{n}"} for n in range(MAX_COUNTED + 10)]
    await team.services.store.database.run(
        lambda c: c.execute(sa.insert(schema.validations), copies)
    )

    ack = await approver.open_home()

    assert "Décisions à prendre (5 sur au moins 50)" in (await approver.home(since=ack.sent)).text


async def test_an_outage_is_not_a_worse_level(team, buyer, approver, card, asked):
    await team.do(approver.fill(asked, "Approuver"))
    team.wait(10)
    team.sources.faults[Source.BODACC] = SourceFault.WRONG_SHAPE

    *_, later = await team.do(buyer.click(card, "Actualiser"))

    assert "Dossier incomplet" in later.text
    assert "Approuvé" in later.text and "à revoir" not in later.text


async def test_the_review_date_marks_it_for_review(team, buyer, approver, siren, asked):
    await team.do(approver.fill(asked, "Approuver", revue="2027-01-04"))
    team.wait(9)
    assert "à revoir" not in await show(team, buyer, siren)
    team.wait(1)
    assert "à revoir : date de revue atteinte" in await show(team, buyer, siren)


@pytest.mark.parametrize(
    "words", ["Je valide ce fournisseur", "ok, on refuse", "j'approuve Usine Fictive pour 50k"]
)
async def test_deciding_in_words_records_nothing_and_offers_the_button(team, buyer, card, words):
    (answer,) = await team.do(buyer.reply(card, words))

    assert "rien n'est enregistré" in answer.text and answer.button(ASK)


async def test_an_approver_who_decides_in_words_gets_the_three_answers(team, approver, asked):
    (answer,) = await team.do(approver.reply(asked, "je valide"))
    await team.do(approver.fill(answer, "Approuver"))

    assert "Approuvé par Acheteur B" in asked.text


async def test_a_form_asked_for_in_words_is_one_click_away(team, buyer, approver, card):
    (offer,) = await team.do(buyer.reply(card, "demande de validation"))
    asked, _ = await team.do(buyer.fill(offer, ASK, valideur=approver))

    assert asked.button("Approuver")


async def test_erasing_the_approver_keeps_the_decision_without_them(
    team, buyer, approver, siren, asked
):
    await team.do(approver.fill(asked, "Refuser", raison="Trop cher", revue="2027-01-04"))

    await team.services.store.erasure.erase_author(approver.id)

    stored = str(await read_table(team, schema.validations))
    assert not any(trace in stored for trace in (approver.id, "Acheteur B", "Trop cher"))
    assert "Refusé par un utilisateur effacé" in await show(team, buyer, siren)


async def test_a_note_shows_with_later_dossiers_to_its_audience(team, buyer, siren, card):
    guest = team.slack.buyer(guest=True)
    await team.do(buyer.reply(card, "Note : livre en retard\nvu avec l'usine"))
    await team.do(buyer.fill(card, "Ajouter une note", texte="Bon contact"))
    *_, private = await team.do(buyer.dm(siren))
    await team.do(buyer.reply(private, "note: entre nous"))
    (refused,) = await team.do(guest.reply(card, "note : très fiable"))
    (nowhere,) = await team.do(buyer.dm("note : sans dossier"))

    later = await show(team, team.slack.buyer(), siren)

    assert later.index("Bon contact") < later.index("livre en retard vu avec l'usine")
    assert later.count("Note (Acheteur A, 25/12/2026)") == 2 and "entre nous" not in later
    assert "réservée aux membres" in refused.text and "dans le fil" in nowhere.text
    assert "Note (" not in await show(team, guest, siren)


async def test_spend_above_the_ceiling_is_flagged(team, buyer, approver, asked, siren):
    await team.do(approver.fill(asked, "Approuver"))
    for depense, is_flagged in ((252_500, False), (300_000, True)):
        content = f"SIREN;Achats\n{siren};{depense}".encode()
        await team.do(buyer.share("a.csv", content, channel=GENERAL, mention=True))
        team.wait(1)

        assert ("dépassent le plafond" in await show(team, buyer, siren)) == is_flagged
        *_, card = await team.do(buyer.command(siren))
        (pdf,) = await team.do(buyer.click(card, "PDF"))
        assert ("dépassent le plafond" in read_first_page(pdf)) == is_flagged


async def test_home_opens_the_dossier_of_a_decision_to_review(team, buyer, approver, asked, siren):
    await team.do(approver.fill(asked, "Approuver", revue="2027-01-04"))
    await team.do(buyer.command(siren))
    team.wait(20)
    await team.do(approver.open_home())
    home = await approver.home()

    *_, card = await team.do(approver.click(home, "Dossier"))

    assert card.channel == approver.dm_channel and "à revoir" in card.text and card.button(ASK)
    assert home.text.partition("Derniers dossiers")[2].count("USINE FICTIVE") == 1
