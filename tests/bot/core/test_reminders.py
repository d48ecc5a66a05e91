"""Each reminder is told once, on its days, and none is lost to downtime or a crash."""

import io
from datetime import date, timedelta

import openpyxl
import pytest

from bot.conversation.place import Author, Place
from bot.conversation.reminder import Reminder, ReminderKind
from tests.builders import TODAY
from tests.fakes.slack import Fault
from tests.fakes.slack.workspace import GENERAL

REDRESSEMENT = "Jugement d'ouverture d'une procédure de redressement judiciaire"
CHANNEL = Place(plateforme="slack", equipe="T0FICTIF", canal=GENERAL, prive=False)


@pytest.fixture
def ask(team, buyer, siren):
    """The dossier of a supplier whose proceeding was published on that day, if any."""

    async def ask(published_on=None):
        if published_on:
            team.world.add_jugement(siren, REDRESSEMENT, published_on)
        _, card = await team.do(buyer.command(siren))
        return card

    return ask


async def check_on(team, day):
    return await team.check(after_days=(day - team.day).days)


async def live_until(team, last_day):
    told = []
    while team.day < last_day:
        told += [(team.day, message) for message in await team.check()]
    return told


async def test_each_deadline_is_told_30_7_and_1_days_before(team, ask):
    await ask(date(2026, 12, 20))

    told = await live_until(team, date(2027, 4, 1))

    claims = [day for day, m in told if "Rappel : déclaration de créance" in m.text]
    goods = [day for day, m in told if "Rappel : revendication" in m.text]
    assert [(date(2027, 2, 20) - day).days for day in claims] == [30, 7, 1]
    assert [(date(2027, 3, 20) - day).days for day in goods] == [30, 7, 1]
    assert len(told) == 6


async def test_c_est_fait_ends_that_deadline_alone_for_good(team, buyer, siren, ask):
    await team.do(buyer.click(await ask(date(2026, 12, 20)), "Surveiller"))
    (reminder,) = await check_on(team, date(2027, 1, 21))
    (letter,) = await team.do(buyer.click(reminder, "Préparer le courrier"))
    assert "SELARL MANDATAIRE FICTIF" in letter.text

    (refusal,) = await team.do(team.slack.buyer(guest=True).click(reminder, "C'est fait"))
    assert "c'est fait" not in refusal.text
    (done,) = await team.do(team.slack.buyer().click(reminder, "C'est fait"))
    assert "c'est fait" in done.text
    await team.do(buyer.command(siren))

    assert await check_on(team, date(2027, 2, 13)) == []
    (other,) = await check_on(team, date(2027, 2, 19))
    assert "Rappel : revendication" in other.text


@pytest.mark.parametrize("guest", [False, True])
async def test_the_team_s_c_est_fait_is_told_to_a_colleague_in_place_of_their_reminders(
    team, buyer, siren, ask, guest
):
    await ask(date(2026, 12, 20))
    colleague = team.slack.buyer("Acheteur B", guest=guest)
    await team.do(colleague.dm(siren))
    (reminder,) = (m for m in await check_on(team, date(2027, 1, 21)) if m.channel == GENERAL)
    await team.do(buyer.click(reminder, "C'est fait"))

    (told,) = await check_on(team, date(2027, 2, 13))
    later = [m for m in await check_on(team, date(2027, 2, 19)) if "Déclarez" in m.text]

    assert told.channel == colleague.dm_channel
    assert ("Acheteur A a noté « c'est fait »" in told.text) != guest
    assert len(later) == guest


async def test_a_deadline_gives_the_spend_and_its_buyer(team, buyer, siren, ask):
    content = f"SIREN;Achats;Acheteur\n{siren};90000;Claire Exemple".encode()
    await team.do(buyer.share("a.csv", content, channel=GENERAL, mention=True))
    await ask(date(2026, 12, 20))

    (reminder,) = await check_on(team, date(2027, 1, 21))

    assert "Vous leur achetez 90" in reminder.text and "Claire Exemple" in reminder.text


async def test_a_deadline_learnt_late_is_told_once(team, ask):
    await ask(date(2026, 10, 27))

    messages = await team.check() + await team.check() + await team.check()

    assert sum("Rappel : déclaration" in message.text for message in messages) == 1


async def test_a_deadline_that_passed_during_downtime_is_told_as_passed(team, ask):
    await ask(date(2026, 12, 20))

    claim, goods = await check_on(team, date(2027, 2, 25))

    assert "est passé" in claim.text
    assert not claim.button("Préparer le courrier")
    assert "20/03/2027 (dans 23 jours)" in goods.text
    assert await team.check() == []


async def test_neither_an_outage_nor_a_crash_loses_or_repeats_one(team, ask, monkeypatch):
    await ask(date(2026, 12, 20))
    team.slack.pick_fault = lambda _: Fault("5xx")
    assert await check_on(team, date(2027, 1, 21)) == []
    assert not team.complete
    team.slack.pick_fault = lambda _: None

    async def crash(*_):
        raise SystemError

    with monkeypatch.context() as patch:
        patch.setattr(team.services.store.reminders, "advance", crash)
        with pytest.raises(SystemError):
            await team.check()
    await team.check()

    assert team.complete
    assert sum("Rappel :" in message.text for message in team.slack.messages) == 1


async def test_the_wrong_company_and_an_ended_proceeding_are_not_recalled(team, buyer, siren, ask):
    await team.do(buyer.click(await ask(date(2026, 12, 20)), "Ce n'est pas la bonne société"))
    assert await check_on(team, date(2027, 1, 21)) == []

    await team.do(buyer.click(await ask(), "Surveiller"))
    team.world.add_jugement(siren, "Jugement de clôture pour extinction du passif", team.day)
    (alert,) = await team.check()
    assert "Alerte" in alert.text
    assert await check_on(team, date(2027, 2, 19)) == []


@pytest.mark.parametrize(
    ("words", "day", "confirmed"),
    [
        ("rappelle-moi dans 6 mois", date(2027, 6, 25), "vendredi 25 juin 2027"),
        ("rappelle-moi le 15 mars de revoir le contrat", date(2027, 3, 15), "lundi 15 mars 2027"),
        ("tu peux me le rappeler lundi ?", date(2026, 12, 28), "lundi 28 décembre 2026"),
        ("rappelle-moi la semaine prochaine", date(2027, 1, 1), "vendredi 1er janvier 2027"),
    ],
)
async def test_a_date_asked_for_is_confirmed_then_told_once(
    team, buyer, ask, words, day, confirmed
):
    (answer,) = await team.do(buyer.reply(await ask(), words))
    assert confirmed in answer.text

    assert await check_on(team, day - timedelta(days=1)) == []
    (reminder,) = await team.check(after_days=4)
    assert "Rappel : USINE FICTIVE" in reminder.text
    assert words in reminder.text
    assert await team.check() == []


async def test_an_impossible_date_is_asked_again_and_a_reminder_can_be_cancelled(team, buyer, ask):
    (question,) = await team.do(buyer.reply(await ask(), "rappelle-moi le 31 février"))
    (answer,) = await team.do(buyer.click(question, "Dans 1 mois"))
    assert "25 janvier 2027" in answer.text

    (cancelled,) = await team.do(buyer.click(answer, "Annuler le rappel"))

    assert "annulé" in cancelled.text
    assert await team.check(after_days=40) == []


async def schedule(team, kind, siren, day, **fields):
    reminder = Reminder(
        genre=kind,
        lieu=CHANNEL,
        auteur=Author(id="U00000001", nom="Acheteur A"),
        siren=siren,
        nom=f"FICTIF {siren}",
        echeance=day,
        **fields,
    )
    await team.services.store.reminders.schedule(reminder, team.services.timestamp)


async def test_papers_come_in_monday_s_digest_with_one_email_a_supplier(team, buyer, siren, ask):
    await team.do(buyer.click(await ask(), "Surveiller"))
    lapse = date(2027, 2, 5)
    await schedule(team, ReminderKind.ATTESTATION, siren, lapse, objet="Attestation URSSAF")
    await schedule(team, ReminderKind.ATTESTATION, siren, lapse, objet="Attestation fiscale")
    await schedule(team, ReminderKind.ATTESTATION, "2", lapse, objet="Assurance")
    await schedule(team, ReminderKind.ATTESTATION, "2", date(2028, 1, 1), objet="Assurance")
    team.world.entreprises[siren]["dirigeants"][0]["prenoms"] = "SUCCESSEUR"
    assert await check_on(team, date(2027, 1, 8)) == []

    digest, email = await check_on(team, date(2027, 1, 13))  # Monday was missed

    assert "1 changement sans urgence" in digest.text
    assert "Attestation URSSAF : expire le 05/02/2027" in digest.text
    assert "Assurance" not in digest.text
    assert email.thread_ts == digest.ts
    assert "URSSAF" in email.text
    assert "fiscale" in email.text
    assert await team.check(after_days=7) == []


async def test_many_emails_come_as_one_file(team):
    for number in range(6):
        await schedule(team, ReminderKind.ATTESTATION, str(number), TODAY, objet="Assurance")

    digest, upload = await team.check(after_days=3)

    assert digest.text.count("a expiré le 25/12/2026") == 6
    assert upload.files[0].content.decode().count("Objet : ") == 6


async def test_a_review_date_is_told_on_its_day(team):
    await schedule(team, ReminderKind.REVIEW, "1", date(2027, 1, 5), texte="Plafond de 50 k€.")

    ((day, message),) = await live_until(team, date(2027, 1, 12))

    assert day == date(2027, 1, 5)
    assert "Décision à revoir : FICTIF 1" in message.text
    assert "Plafond de 50 k€." in message.text


@pytest.mark.parametrize("words", ["rappelle-moi leur CA", "rappelle-moi le 2e motif"])
async def test_asking_to_hear_a_fact_again_sets_no_reminder(team, buyer, ask, words):
    (answer,) = await team.do(buyer.reply(await ask(), words))

    assert "Pour quand" not in answer.text
    assert await team.services.store.reminders.list_due("slack") == []


async def test_a_request_run_again_the_next_day_keeps_its_date(team, buyer, ask, monkeypatch):
    card = await ask()
    record, attempts = team.services.store.journal.add, []

    async def fail_once(*entries):
        attempts.append(entries)
        if len(attempts) == 1:
            team.wait(1)
            raise SystemError
        await record(*entries)

    monkeypatch.setattr(team.services.store.journal, "add", fail_once)
    (answer,) = await team.do(buyer.reply(card, "rappelle-moi demain"))

    assert len(attempts) == 2
    assert "26 décembre" in answer.text


async def test_the_digest_gives_routine_notices_last(team, buyer):
    routine, changed = (team.world.add_healthy(f"{name} FICTIF") for name in ("ARBRE", "ZINC"))
    for siren in (routine, changed):
        _, card = await team.do(buyer.command(siren))
        await team.do(buyer.click(card, "Surveiller"))
    team.world.add_annonce(routine, "modification", team.day)
    await team.check()
    team.world.entreprises[changed]["dirigeants"][0]["prenoms"] = "SUCCESSEUR"
    await team.check()

    (digest,) = await team.check()

    assert digest.text.index("ZINC") < digest.text.index("ARBRE")


async def test_one_supplier_s_journal_names_it_once(team, buyer, siren, ask):
    await ask()

    journal, *_ = await team.do(buyer.command(f"journal {siren}"))

    assert journal.text.count("USINE FICTIVE") == 1 and "Dossier" in journal.text


@pytest.mark.parametrize("in_private", [False, True])
async def test_a_later_dossier_shows_a_step_as_done_to_its_audience(team, buyer, siren, in_private):
    team.world.add_jugement(siren, REDRESSEMENT, date(2026, 12, 20))
    await team.do(buyer.dm(siren) if in_private else buyer.command(siren))
    (reminder,) = await check_on(team, date(2027, 1, 21))
    await team.do(buyer.click(reminder, "C'est fait"))

    async def is_done(gesture):
        *_, card = await team.do(gesture)
        text = " ".join(card.text.split())
        done = "créance : c'est fait, noté par Acheteur A le 21/01/2027" in text
        assert done != ("Créances à déclarer" in text or "Déclarez vos créances" in text)
        assert "Revendiquez vos biens" in text
        return done

    assert await is_done(buyer.dm(siren))
    assert await is_done(buyer.command(siren)) != in_private
    assert await is_done(team.slack.buyer("Acheteur B").dm(siren)) != in_private
    assert not await is_done(team.slack.buyer("Invité", guest=True).dm(siren))


@pytest.mark.parametrize("in_private", [False, True])
async def test_answers_and_lists_give_a_step_as_done_to_its_audience(
    team, buyer, siren, in_private
):
    team.world.add_jugement(siren, REDRESSEMENT, date(2026, 12, 20))
    await team.do(buyer.dm(siren) if in_private else buyer.command(siren))
    (reminder,) = await check_on(team, date(2027, 1, 21))
    await team.do(buyer.click(reminder, "C'est fait"))
    root, *_ = await team.do(buyer.command(siren))
    content = f"SIREN;Achats\n{siren};1000".encode()

    (answer,) = await team.do(buyer.reply(root, "on fait quoi ?"))
    *told, report = await team.do(buyer.share("a.csv", content, channel=GENERAL, mention=True))

    workbook = openpyxl.load_workbook(io.BytesIO(report.files[0].content))
    cells = " ".join(str(cell) for sheet in workbook for row in sheet.values for cell in row)
    for text in (answer.text, cells):
        assert ("créance : c'est fait, noté le 21/01/2027" in text) != in_private
        assert ("Déclarez vos créances" in text) == in_private
    assert "Revendiquez vos biens" in answer.text
    for request in ("les courriers", "rédige la déclaration de créance"):
        (letter,) = await team.do(buyer.reply(root, request))
        assert ("c'est fait, noté le 21/01/2027" in letter.text) != in_private
    assert any("Créances à déclarer" in message.text for message in told) == in_private
