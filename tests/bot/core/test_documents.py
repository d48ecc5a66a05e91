"""A supplier's documents and bank details, from the gesture to what the dossier shows."""

from dataclasses import replace
from datetime import date, timedelta
from io import BytesIO

import pytest
from pypdf import PdfReader

from bot.conversation.papers import Paper
from bot.core.reading.typed_paper import read_typed_paper
from bot.jobs.worker import handle
from bot.store import schema
from pipeline.demo import documents as make
from pipeline.domain.piece import PieceKind
from tests.bot.core.test_threads import read_home
from tests.builders import TODAY
from tests.fakes.papers import make_assurance, make_kbis, make_rib, make_scan

NAME = "ATELIER FICTIF"
OLD, NEW = make.make_iban(1), make.make_iban(2)


@pytest.fixture
def siren(team):
    return team.world.add_healthy(NAME)


@pytest.fixture
def invoice(team, siren):
    siret = team.world.entreprises[siren]["siege"]["siret"]
    return make.Invoice(NAME, siret, TODAY - timedelta(days=3), iban=OLD)


@pytest.fixture
def colleague(team):
    return team.slack.buyer("Acheteur B")


@pytest.fixture
def drop(team, buyer, card):
    async def drop(content, text="", by=buyer):
        return (await team.do(by.share("document.pdf", content, thread=card, text=text)))[-1]

    return drop


@pytest.fixture
def say(team, buyer, card):
    async def say(text):
        return (await team.do(buyer.reply(card, text)))[-1]

    return say


@pytest.fixture
def click(team, buyer):
    async def click(message, label, by=buyer):
        return (await team.do(by.click(message, label)))[-1]

    return click


async def read_rows(team, table):
    return await team.services.store.database.run(lambda c: c.execute(table.select()).all())


async def test_an_invoice_opens_its_seller_s_dossier_then_shows_its_checks(team, buyer, invoice):
    *_, card, report = await team.do(buyer.share("f.pdf", make.make_factur_x(invoice)))

    assert NAME in card.text
    assert card.button("PDF")
    assert "cohérent avec le registre" in report.text
    assert f"…{OLD[-4:]} n'a jamais été vu" in report.text


async def test_a_list_is_imported_whatever_its_name(team, buyer, siren):
    messages = await team.do(buyer.share("facture.pdf", f"Nom;SIREN\n{NAME};{siren}\n".encode()))

    assert any(message.button("Surveiller") for message in messages)
    assert await read_rows(team, schema.documents) == []


async def test_a_changed_iban_is_the_reference_only_after_two_people(
    team, invoice, drop, say, click, colleague
):
    await drop(make.make_cii(invoice))
    changed = await drop(make.make_factur_x(replace(invoice, iban=NEW)))
    assert f"…{NEW[-4:]} diffère de celui déjà vu : …{OLD[-4:]}" in changed.text
    assert not changed.button("Confirmer")

    called = await click(changed, "Contre-appel fait")
    assert "une autre personne" in (await click(called, "Confirmer")).text
    guest = team.slack.buyer("Invité", guest=True)
    assert "réservée aux membres" in (await click(called, "Confirmer", guest)).text
    assert "diffère" in (await say(f"et {NEW} ?")).text
    assert "est le même" in (await say(f"et {OLD} ?")).text

    confirmed = await click(called, "Confirmer", colleague)
    assert "par Acheteur A, confirmation le" in confirmed.text
    assert "est le même qu'avant (confirmé le" in (await say(NEW)).text
    assert "diffère" in (await say(OLD)).text
    steps = [row for row in await read_rows(team, schema.journal) if "etape" in row.contenu]
    assert [row.auteur_nom for row in steps] == ["Acheteur A", "Acheteur B"]


async def test_a_first_iban_announced_as_new_is_no_reference(invoice, drop, say):
    first = await drop(make.make_cii(invoice), "voici leur nouveau RIB")

    assert "annoncé comme nouveau" in first.text
    assert "aucun compte de référence" in (await say(OLD)).text


@pytest.fixture
def say_in_private(team, buyer, siren):
    async def say_in_private(text):
        *_, card = await team.do(buyer.dm(siren))
        return (await team.do(buyer.reply(card, text)))[-1]

    return say_in_private


@pytest.mark.parametrize("private", [OLD, f"nouveau RIB {NEW}"], ids=["another", "announced"])
async def test_a_change_does_not_become_the_reference_by_being_sent_in_public(
    say, say_in_private, private
):
    await say_in_private(private)

    first, second = await say(NEW), await say(NEW)

    assert "noté pour ce fournisseur dans une conversation privée" in first.text
    assert "Ne payez pas" in first.text and OLD[-4:] not in first.text
    assert "aucun compte de référence" in second.text
    assert "est le même" not in (await say_in_private(NEW)).text


async def test_the_account_seen_in_private_raises_no_doubt_in_public(say, say_in_private):
    await say_in_private(OLD)

    assert "n'a jamais été vu" in (await say(OLD)).text
    assert "est le même" in (await say(OLD)).text


async def test_a_denial_in_private_puts_the_team_s_reference_in_doubt(say, say_in_private, click):
    first = await say_in_private(OLD)
    await say(OLD)

    await click(first, "Démenti")

    assert "est à confirmer" in (await say(OLD)).text


async def test_a_denied_iban_stays_flagged_in_the_dossier(team, buyer, siren, say, click):
    assert "portez plainte" in (await click(await say(OLD), "Démenti")).text

    assert "a été démenti" in (await say(OLD)).text
    assert "démenti par le fournisseur" in (await team.do(buyer.command(siren)))[-1].text


async def test_another_key_never_reads_as_the_same_account(team, say):
    await say(OLD)
    team.services.iban_key = "another key"

    assert "ne peut pas être comparé" in (await say(OLD)).text
    assert "diffère" in (await say(NEW)).text


async def test_a_colleague_confirms_what_was_seen_in_private(
    team, buyer, colleague, invoice, click
):
    *_, report = await team.do(buyer.share("f.xml", make.make_cii(invoice), text="RIB modifié"))
    called = await click(report, "Contre-appel fait")

    asked, _ = await team.do(buyer.fill(called, "Demander à un collègue", collegue=colleague))
    told, confirmed = await team.do(colleague.click(asked, "Confirmer"))

    assert (asked.channel, told.channel) == (colleague.dm_channel, buyer.dm_channel)
    assert "par Acheteur B" in confirmed.text


async def test_what_is_given_in_private_is_the_team_s_only_once_shared(
    team, buyer, invoice, say, click
):
    *_, report = await team.do(buyer.share("f.xml", make.make_cii(invoice)))
    before = (await say(f"nouveau RIB {NEW}")).text
    assert "est à confirmer" in before and OLD[-4:] not in before

    await click(report, "Partager")

    assert "diffère" in (await say(NEW)).text


async def test_a_shared_paper_that_a_colleague_renews_is_no_longer_recalled(
    team, buyer, colleague, siren, card
):
    private = (await team.do(buyer.dm(siren)))[-1]
    words = "urssaf reçue le 15/12, valable jusqu'au {}/2027"
    (filed,) = await team.do(buyer.reply(private, words.format("20/01")))
    await team.do(buyer.click(filed, "Partager"))
    assert "d'ici le 20/01/2027" in await read_home(colleague)

    await team.do(colleague.reply(card, words.format("30/06")))

    (reminder,) = await team.services.store.reminders.list_due("slack")
    assert reminder.echeance == date(2027, 6, 30)
    assert "renouveler" not in await read_home(buyer)


async def test_no_whole_iban_is_stored_logged_or_sent(
    team, buyer, card, invoice, drop, say, tmp_path, caplog
):
    caplog.set_level("DEBUG")
    spaced = " ".join(NEW[start : start + 4] for start in range(0, len(NEW), 4))
    for gesture in (
        buyer.reply(card, f"nouveau RIB {spaced.lower()}"),
        buyer.command(NEW),
        buyer.dm(f"peux-tu vérifier {NEW} ?"),
        buyer.share(f"rib_{NEW}.pdf", make_rib(NAME, NEW), thread=card, text=spaced),
        buyer.share("f.pdf", make.make_factur_x(replace(invoice, iban=NEW)), thread=card),
    ):
        await team.do(gesture)

    # The write-ahead log still holds each request as it was first recorded.
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("*.sqlite*"))
    sent = " ".join(message.text for message in team.slack.messages if not message.user)
    logged = " ".join(r.getMessage() for r in caplog.records if r.name.startswith(("bot", "pipe")))
    assert f"nouveau RIB FR…{NEW[-4:]}".encode() in stored
    for text in (stored.decode("latin-1"), sent, logged, str(team.sources.requests)):
        assert NEW[9:] not in text.replace(" ", "").upper()


async def test_another_company_s_document_waits_for_a_choice(team, drop, click):
    other = team.world.add_healthy("FORGE FICTIVE")
    asked = await drop(make.make_urssaf("FORGE FICTIVE", other, date(2026, 11, 30)))

    assert f"n'est pas celui d'{NAME}" in asked.text
    assert not asked.button(NAME)
    assert [row.siren for row in await read_rows(team, schema.documents)] == [None]

    assert "Au dossier de FORGE FICTIVE" in (await click(asked, "Rattacher à FORGE")).text
    assert [row.siren for row in await read_rows(team, schema.documents)] == [other]


async def test_a_rib_with_no_siren_is_compared_but_not_attached(team, drop, say, click):
    await say(OLD)
    asked = await drop(make_rib(NAME, NEW))

    assert f"S'il s'agit d'{NAME}, l'IBAN …{NEW[-4:]} diffère" in asked.text
    assert len(await read_rows(team, schema.ibans)) == 1
    assert (await click(asked, "Rattacher")).button("Contre-appel fait")


async def test_with_no_dossier_the_buyer_names_the_supplier(team, buyer, siren, click):
    *_, asked = await team.do(buyer.share("rib.pdf", make_rib(NAME, NEW)))

    *_, again = await team.do(buyer.fill(asked, "Indiquer le fournisseur", fournisseur=siren))

    assert f"Au dossier d'{NAME}" in (await click(again, f"Rattacher à {NAME}")).text


async def test_a_guest_attaches_nothing_and_learns_nothing(team, invoice, drop, say, click):
    await say(OLD)
    guest = team.slack.buyer("Invité", guest=True)

    asked = await drop(make.make_cii(replace(invoice, iban=NEW)), by=guest)

    assert OLD[-4:] not in asked.text
    assert "réservée aux membres" in (await click(asked, "Rattacher", guest)).text
    assert len(await read_rows(team, schema.ibans)) == 1


async def test_a_scan_gets_its_cause_and_the_forms(invoice, drop):
    refusal = await drop(make_scan(make.make_facture_pdf(invoice)))

    assert "scan" in refusal.text
    assert refusal.button("Saisir la liasse")
    assert refusal.button("Enregistrer une pièce")


async def test_a_second_attempt_says_and_stores_nothing_twice(team, buyer, invoice, monkeypatch):
    async def crash(*_, **__):
        raise SystemError

    await buyer.share("f.xml", make.make_cii(invoice))
    with monkeypatch.context() as patch:
        patch.setattr(team.services.store.requests, "finish", crash)
        with pytest.raises(SystemError):
            await handle(team.services, team.received[0], team.per_hour)
    shown = len(team.slack.messages)
    entries = await read_rows(team, schema.journal)
    team.slack.files.clear()

    await handle(team.services, team.received.pop(), team.per_hour)

    assert len(team.slack.messages) == shown
    assert "n'a jamais été vu" in team.slack.messages[-1].text
    assert await read_rows(team, schema.journal) == entries
    assert len(await read_rows(team, schema.ibans)) == 1


async def test_an_urssaf_certificate_is_kept_until_it_lapses(team, buyer, siren, drop, say, click):
    report = await drop(make.make_urssaf(NAME, siren, date(2026, 11, 30)))
    assert "FICTIF000000001" in report.text
    assert "code vérifié le" in (await click(report, "Code vérifié")).text
    await drop(make.make_urssaf(NAME, siren, date(2026, 8, 31)))  # an older one, sent later

    *_, card = await team.do(buyer.command(siren))
    assert "Pièces au dossier : URSSAF ; manquantes : immatriculation, RC pro." in card.text
    assert "URSSAF" not in card.text.partition("Non vérifié")[2].partition(".")[0]
    email = (await click(card, "Pièces à demander")).text.partition("Pour vous")[0]
    assert "Kbis" in email
    assert "URSSAF" not in email
    assert "valable jusqu'au 31/05/2027" in (await say("ils sont à jour de l'urssaf ?")).text
    (file,) = (await click(card, "PDF")).files
    pdf = " ".join(page.extract_text() for page in PdfReader(BytesIO(file.content)).pages)
    assert "valable jusqu'au 31/05/2027" in " ".join(pdf.split())
    assert [row.echeance for row in await read_rows(team, schema.rappels)] == ["2027-05-31"]

    team.wait(160)
    *_, card = await team.do(buyer.command(siren))
    assert "à renouveler : URSSAF" in card.text
    assert "validité terminée le 31/05/2027" in (await click(card, "Pièces à demander")).text
    lapsing = await team.services.store.documents.list_lapsing("slack:T0FICTIF", "", team.day)
    assert [(filed.siren, filed.paper.kind) for filed in lapsing] == [(siren, PieceKind.URSSAF)]


async def test_a_tax_refusal_is_not_put_on_file(team, siren, drop):
    report = await drop(make.make_fiscale(NAME, siren, TODAY, refused=True))
    await drop(make.make_fiscale(NAME, siren, TODAY))

    assert "Ce n'est pas une attestation" in report.text
    assert [bool(row.piece) for row in await read_rows(team, schema.documents)] == [False, True]


async def test_an_insurance_is_on_file_once_confirmed_and_can_be_removed(team, siren, drop, click):
    asked = await drop(make_assurance(NAME, siren, date(2026, 1, 1), date(2026, 12, 31)))
    assert await read_rows(team, schema.rappels) == []

    filed = await click(asked, "Confirmer : décennale")
    assert "décennale : valable du 01/01/2026 au 31/12/2026" in filed.text
    assert len(await read_rows(team, schema.rappels)) == 1

    await click(filed, "Retirer")
    assert await read_rows(team, schema.rappels) == []


@pytest.mark.parametrize(
    "words",
    ["urssaf reçue le 15/12", "j'ai reçu leur attestation URSSAF le 15 décembre"],
)
async def test_a_paper_is_recorded_in_words_then_corrected(team, buyer, say, words):
    noted = await say(words)
    assert "réception le 15/12/2026" in noted.text
    assert "au plus tard le 15/06/2027" in noted.text

    typed = {"nature": "urssaf", "date": "2026-12-02", "fin": "2027-04-30"}
    await team.do(buyer.fill(noted, "Corriger", **typed))

    assert [row.echeance for row in await read_rows(team, schema.rappels)] == ["2027-04-30"]


@pytest.mark.parametrize(
    "words",
    ["urssaf pas reçue le 15/12", "urssaf non reçue le 15/12", "urssaf reçue le 15/12 ?"],
)
async def test_a_negation_or_a_question_records_nothing(team, buyer, card, words):
    await team.do(buyer.reply(card, words, mention=True))

    assert await read_rows(team, schema.documents) == []


@pytest.mark.parametrize(
    ("words", "kind", "received", "expires"),
    [
        ("Kbis reçu hier", PieceKind.KBIS, date(2027, 1, 4), None),
        ("urssaf reçue le 15/12", PieceKind.URSSAF, date(2026, 12, 15), None),
        (
            "attestation de vigilance MSA reçue le 1er janvier",
            PieceKind.MSA,
            date(2027, 1, 1),
            None,
        ),
        (
            "assurance décennale reçue le 2.1.27, valable jusqu'au 31/12/2027",
            PieceKind.DECENNALE,
            date(2027, 1, 2),
            date(2027, 12, 31),
        ),
    ],
)
def test_words_give_a_kind_and_a_past_day(words, kind, received, expires):
    expected = Paper(kind=kind, received=received, expires=expires, has_file=False)

    assert read_typed_paper(words, date(2027, 1, 5)) == expected


@pytest.mark.parametrize(
    "words",
    [
        "urssaf reçue le 31/02",
        "urssaf reçue le 15/12/2027",
        "urssaf reçue le 15/12, il manque le kbis",
        "rc pro reçue hier, valable jusqu'en juin",
    ],
)
def test_doubtful_words_give_no_paper(words):
    assert read_typed_paper(words, date(2027, 1, 5)) is None


async def test_erasure_covers_documents_and_ibans(
    team, buyer, colleague, siren, invoice, drop, click
):
    called = await click(await drop(make.make_cii(invoice), "nouveau RIB"), "Contre-appel fait")
    await drop(make_kbis(NAME, siren, TODAY))  # it waits, with no supplier
    erasure = team.services.store.erasure

    await erasure.erase_author(buyer.id)
    for table in (schema.documents, schema.ibans):
        assert "Acheteur A" not in str(rows := await read_rows(team, table))
        assert buyer.id not in str(rows)
    assert "contre-appel à faire" in (await click(called, "Confirmer", colleague)).text

    await erasure.erase_fournisseur(siren)
    assert await read_rows(team, schema.documents) == await read_rows(team, schema.ibans) == []
