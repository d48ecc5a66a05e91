"""A foreign supplier, from what a buyer types to the watch, through the real core."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from bot.exports.pdf import write_pdf
from bot.store.schema import identifiants, metadata
from pipeline.demo import documents as make
from pipeline.documents.checks import check_document
from pipeline.domain.check import Checked, Status
from pipeline.domain.document import Facture, FactureFormat, Party
from pipeline.domain.source import Source
from pipeline.identification.query import parse_query
from tests.bot.core.test_gel_matches import freeze
from tests.bot.core.test_threads import read_home
from tests.builders import TODAY
from tests.fakes.sources import SourceFault

TVA = "DE123456788"
CLOTURE = TODAY.replace(year=TODAY.year - 1, month=12, day=31)
FRENCH_WORDS = ("BODACC", "INPI", "SIREN", "URSSAF", "Kbis", "mandataire", "Sirene")


def read(messages):
    return " ".join(" ".join(message.text for message in messages).split())


@pytest.fixture
def fjord(team):
    number = team.world.abroad.add_norwegian("ZORVIK FJORD AS")
    team.world.abroad.add_comptes(number, CLOTURE, 200_000_000, 15_000_000, 90_000_000)
    return number


async def test_a_sound_one_is_rated_and_no_french_source_is_asked(team, buyer, fjord):
    text = read(await team.do(buyer.command(f"NO {fjord}")))

    assert "Risque faible" in text and "CA 200 M NOK" in text and "Leder Fiktiv" in text
    assert [word for word in FRENCH_WORDS if word in text] == []
    assert not {Source.REGISTRE, Source.BODACC, Source.FINANCES} & set(team.sources.requests)
    assert f"NO {fjord}" in read(await team.do(buyer.command("Zorvik Fjord (Norvège)")))


@pytest.mark.parametrize("is_down", [False, True])
async def test_the_journal_records_its_own_register_s_outage_alone(team, buyer, fjord, is_down):
    if is_down:
        team.sources.faults[Source.REGISTRE_ETRANGER] = SourceFault.WRONG_SHAPE
    await team.do(buyer.command(f"NO {fjord}"))

    journal = read(await team.do(buyer.dm("journal")))

    assert "Risque" in journal and "BODACC" not in journal
    assert ("Sans réponse" in journal) == is_down


@pytest.mark.parametrize(
    ("fields", "verdict"),
    [
        ({}, "Dossier incomplet : données manquantes : finances"),
        ({"konkurs": None}, "Dossier incomplet : données manquantes : registre, finances"),
        ({"konkurs": True}, "Risque critique"),
        ({"underAvvikling": True}, "Risque critique"),
        ({"slettedato": "2026-01-05"}, "Risque critique"),
        ({"underRekonstruksjonsforhandlingDato": "2026-01-05"}, "Risque élevé"),
    ],
)
async def test_without_accounts_only_bad_news_gives_a_level(team, buyer, fields, verdict):
    number = team.world.abroad.add_norwegian("ZORVIK AS", **fields)

    assert verdict in read(await team.do(buyer.command(f"NO {number}")))


async def test_vies_down_is_never_invalid(team, buyer):
    team.sources.faults[Source.VIES] = SourceFault.WRONG_SHAPE
    down = read(await team.do(buyer.command(TVA)))
    team.sources.faults.clear()
    unknown = read(await team.do(buyer.command(TVA)))

    assert f"{TVA} non vérifié" in down and "non valide" not in down
    assert "Relancez la vérification" in down and "Relancez" not in unknown
    assert f"{TVA} non valide au" in unknown and "Handelsregister" in unknown


async def test_without_a_key_the_remedy_is_given(team, buyer):
    text = read(await team.do(buyer.command("GB 00000001")))

    assert "non vérifiés" in text and "COMPANIES_HOUSE_API_KEY" in text


async def test_russia_brings_a_warning(team, buyer):
    text = read(await team.do(buyer.command("Zorvik (Russie)")))

    assert "liés à la Russie" in text and "interdictions de l'UE à vérifier" in text


async def test_namesakes_get_buttons_and_the_last_keeps_the_name_alone(team, buyer, fjord):
    team.world.abroad.add_norwegian("ZORVIK MARIN AS")
    team.world.add_healthy("ZORVIK")
    *_, choice = await team.do(buyer.command("Zorvik Norvège"))

    assert "ZORVIK MARIN AS" in choice.text and "SIREN" not in choice.text
    text = read(await team.do(buyer.click(choice, choice.buttons[-1])))
    assert "Norvège · nom seul" in text


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("leur chiffre d'affaires ?", "CA 200 M NOK"),
        ("qui dirige ?", "Leder Fiktiv"),
        ("sont-ils en redressement ?", "insolvabilité : en cours"),
        ("comment déclarer ma créance ?", "droit de son pays"),
        ("on peut payer leur facture ?", "à qui le règlement doit aller"),
        ("quelles sources ?", "Brønnøysundregistrene"),
    ],
)
async def test_follow_ups_use_its_own_sources(team, buyer, fjord, question, answer):
    team.world.abroad.norwegians[fjord]["konkurs"] = True
    root, _ = await team.do(buyer.command(f"NO {fjord}"))

    text = read(await team.do(buyer.reply(root, question)))

    assert answer in text and "BODACC" not in text and "deux mois" not in text


async def test_the_email_is_in_english_for_that_countrys_papers(team, buyer, fjord):
    _, card = await team.do(buyer.command(f"NO {fjord}"))

    text = read(await team.do(buyer.click(card, "Pièces à demander")))

    assert "Dear Sir or Madam" in text and "firmaattest" in text and "Kbis" not in text


async def test_the_email_for_a_paper_about_to_lapse_is_in_english(team, buyer, fjord):
    root, _ = await team.do(buyer.command(f"NO {fjord}"))
    await team.do(buyer.reply(root, "assurance reçue le 15/12, valable jusqu'au 20/01/2027"))

    text = read(await team.check(after_days=7))

    assert "Liability insurance certificate: valid until 2027-01-20" in text
    assert "Madame" not in text


async def test_its_pdf_names_its_own_sources(team, buyer, fjord):
    dossier = await team.services.pipeline.assess(parse_query(f"NO {fjord}"))

    pages = PdfReader(BytesIO(write_pdf(dossier, TODAY).content)).pages
    text = " ".join(page.extract_text() for page in pages)

    assert "Brønnøysundregistrene" in text and "NLOD" in text and "firmaattest" in text
    assert [word for word in FRENCH_WORDS if word in text] == []


async def test_its_invoice_is_checked_by_its_vat_number(team):
    team.world.abroad.tva[TVA] = "QUILLAC GMBH"
    dossier = await team.services.pipeline.assess(parse_query(TVA))

    def check(name):
        facture = Facture(format=FactureFormat.CII, vendeur=Party(nom=name, tva=TVA))
        return {c.subject: c.status for c in check_document(facture, dossier, TODAY)}

    assert check("Quillac GmbH") == {
        Checked.TVA: Status.OK,
        Checked.NOM: Status.OK,
        Checked.ETAT_LEGAL: Status.UNCHECKED,
    }
    assert check("Ombrec AG")[Checked.NOM] is Status.ALERT


def make_invoice(name, tva, iban=""):
    invoice = make.Invoice(name, "00001001700028", TODAY, iban=iban)
    xml = make.make_ubl(invoice).decode().replace(invoice.tva, tva).replace(">FR<", f">{tva[:2]}<")
    return re.sub(r'<b:(\w+) schemeID="000[29]">000010017\d*</b:\1>', "", xml).encode()


@pytest.mark.parametrize("suffix", ["MVA", ""])
async def test_its_invoice_is_attached_in_its_own_thread(team, buyer, fjord, suffix):
    team.world.abroad.norwegians[fjord]["registrertIMvaregisteret"] = True
    _, card = await team.do(buyer.command(f"NO {fjord}"))
    invoice = make_invoice("Zorvik Fjord AS", f"NO{fjord}{suffix}")

    text = read(await team.do(buyer.share("f.xml", invoice, thread=card)))

    assert "Au dossier de ZORVIK FJORD AS" in text and "et non" not in text


async def test_another_sellers_invoice_is_not_attached_unasked(team, buyer, fjord):
    team.world.abroad.norwegians[fjord]["registrertIMvaregisteret"] = True
    _, card = await team.do(buyer.command(f"NO {fjord}"))

    *_, asked = await team.do(buyer.share("f.xml", make_invoice("Quillac GmbH", TVA), thread=card))

    assert "Rien n'est rattaché" in asked.text
    assert not [button for button in asked.buttons if "ZORVIK" in button.label]


async def test_an_invoice_can_go_to_a_supplier_known_by_its_name_alone(team, buyer):
    _, card = await team.do(buyer.command("Quillac GmbH"))
    *_, asked = await team.do(buyer.share("f.xml", make_invoice("Quillac AG", TVA), thread=card))

    attached = await team.do(buyer.click(asked, "Rattacher à Quillac GmbH"))

    assert "Au dossier de Quillac GmbH" in read([asked, *attached])


async def test_its_record_is_found_by_its_vat_number_while_the_register_is_down(team, buyer, fjord):
    root, _ = await team.do(buyer.command("Zorvik Fjord (Norvège)"))
    await team.do(buyer.reply(root, f"leur RIB : {make.make_iban(1)}"))
    team.sources.faults[Source.REGISTRE_ETRANGER] = SourceFault.WRONG_SHAPE
    invoice = make_invoice("Zorvik Fjord AS", f"NO{fjord}MVA", make.make_iban(2))

    assert "diffère de celui déjà vu" in read(await team.do(buyer.share("f.xml", invoice)))
    assert "IBAN" in read(await team.do(buyer.command(f"journal NO{fjord}MVA")))


@pytest.mark.parametrize(("account", "is_doubted"), [(2, True), (1, False)])
async def test_a_namesake_keeps_its_own_record_but_another_account_is_no_first_one(
    team, buyer, account, is_doubted
):
    root, _ = await team.do(buyer.command("Quillac GmbH"))
    await team.do(buyer.reply(root, "note : visite faite"))
    await team.do(buyer.reply(root, f"leur RIB : {make.make_iban(1)}"))
    invoice = make_invoice("QUILLAC", TVA, make.make_iban(account))

    first, second = [read(await team.do(buyer.share("f.xml", invoice))) for _ in range(2)]

    assert "visite faite" not in first
    assert ("fournisseur du même nom" in first) == ("Ne payez pas" in first) == is_doubted
    assert ("est le même qu'avant" in second) != is_doubted


async def test_a_seller_that_vies_does_not_name_is_screened_by_its_invoice(team, buyer):
    await freeze(team, "Zorvatek Handel GmbH")

    text = read(await team.do(buyer.share("f.xml", make_invoice("Zorvatek Handel GmbH", TVA))))

    assert "1 correspondance de nom à vérifier" in text and "faute de nom" not in text


async def test_a_french_letter_is_declined_for_being_french(team, buyer, fjord):
    team.world.abroad.norwegians[fjord]["konkurs"] = True
    root, _ = await team.do(buyer.command(f"NO {fjord}"))

    text = read(await team.do(buyer.reply(root, "rédige la déclaration de créance")))

    assert "droit français" in text and "pas pu vérifier" not in text


async def test_a_liasse_and_french_papers_are_declined(team, buyer, fjord):
    root, _ = await team.do(buyer.command(f"NO {fjord}"))
    *_, damaged = await team.do(buyer.share("scan.pdf", b"%PDF-1", thread=root))

    typed = read(await team.do(buyer.reply(root, "saisir la liasse", mention=True)))
    clicked = read(await team.do(buyer.click(damaged, "Saisir la liasse")))
    urssaf = read(await team.do(buyer.reply(root, "urssaf reçue le 15/12")))
    assurance = read(await team.do(buyer.reply(root, "assurance reçue le 15/12")))

    assert "formulaire français" in typed and "formulaire français" in clicked
    assert "Je n'enregistre pas cette pièce" in urssaf and "Noté pour" in assurance


async def test_a_name_in_chinese_alone_is_no_all_clear(team, buyer):
    team.world.abroad.tva[TVA] = "虚构贸易有限公司"

    assert "lettres latines reste à chercher" in read(await team.do(buyer.command(TVA)))
    assert "lettres latines" not in read(await team.do(buyer.command(f"Xugou Trading {TVA}")))


async def test_a_decision_a_note_and_a_reminder_stay_with_it_until_erased(team, buyer, fjord):
    approver = team.slack.buyer("Acheteur B")
    root, card = await team.do(buyer.command(f"NO {fjord}"))
    asked, *_ = await team.do(buyer.fill(card, "Demander validation", valideur=approver))
    await team.do(approver.fill(asked, "Sous conditions", raison="Sans acompte"))
    await team.do(buyer.reply(root, "note : visite faite"))
    await team.do(buyer.reply(root, "rappelle-moi dans 2 semaines"))
    await team.do(buyer.share("f.xml", make_invoice("Zorvik Fjord AS", f"NO{fjord}MVA")))

    later = read(await team.do(approver.command(f"NO{fjord}MVA")))

    assert "Approuvé sous conditions" in later and "visite faite" in later
    assert "Sans acompte" in read(await team.do(buyer.command(f"journal NO {fjord}")))
    assert "ZORVIK FJORD AS" in read(await team.check(after_days=14))
    await team.services.store.erasure.erase_fournisseur(f"NO:{fjord}")
    assert await list_tables_naming(team, fjord) == []


async def list_tables_naming(team, number):
    def list_tables(connection):
        return [
            table.name
            for table in metadata.tables.values()
            for row in connection.execute(table.select())
            if number in str(row) or "zorvik" in str(row).lower()
        ]

    return await team.services.store.database.run(list_tables)


async def test_it_is_compared_with_a_french_one(team, buyer, fjord):
    team.world.add_healthy("VELMORA")

    text = read(await team.do(buyer.command(f"comparer Velmora ; NO {fjord}")))

    assert "200 M NOK" in text and "BERGEN, Norvège" in text and "VELMORA" in text


async def test_a_watch_tells_a_bankruptcy_once_and_an_outage_changes_nothing(team, buyer, fjord):
    _, card = await team.do(buyer.command(f"NO {fjord}"))
    await team.do(buyer.click(card, "Surveiller"))

    assert await team.check() == [] and team.complete
    team.sources.faults[Source.REGISTRE_ETRANGER] = SourceFault.WRONG_SHAPE
    assert await team.check() == [] and not team.complete
    team.sources.faults.clear()
    team.world.abroad.norwegians[fjord]["konkurs"] = True
    assert "en procédure d'insolvabilité" in read(await team.check())
    assert await team.check() == []
    assert f"NO {fjord}" in await read_home(buyer)


async def test_a_name_alone_is_watched_on_the_lists(team, buyer):
    _, card = await team.do(buyer.command("Zorvatek Handel GmbH"))

    assert "Je ne verrai pas" in read(await team.do(buyer.click(card, "Surveiller")))
    assert await team.check(after_days=4) == [] and team.complete
    team.world.add_gel("Zorvatek Handel GmbH")
    assert "porte un nom proche" in read(await team.check())


async def import_list(team, buyer, fjord):
    team.world.abroad.tva[TVA] = "QUILLAC GMBH"
    content = f"Nom;N° TVA;Pays\nZorvik Fjord;{fjord};Norvège\nQuillac;{TVA};\nOmbrec;;Chine\n"
    return read(await team.do(buyer.share("liste.csv", content.encode())))


async def test_a_list_identifies_foreign_rows_and_a_bare_name_then_offers_both(team, buyer, fjord):
    team.world.add_healthy("QUILLAC")
    assert "2 entreprises identifiées" in await import_list(team, buyer, fjord)

    assert "Dans vos" not in read(await team.do(buyer.command("Quillac")))  # the list is private
    *_, choice = await team.do(buyer.command("Quillac", buyer.dm_channel))

    assert "France · SIREN" in read([choice]) and "Dans vos fournisseurs" in choice.text
    assert f"{TVA} valide" in read(await team.do(buyer.click(choice, choice.buttons[-1])))


async def test_erasing_by_its_vat_number_leaves_nothing(team, buyer, fjord):
    team.world.abroad.norwegians[fjord]["registrertIMvaregisteret"] = True
    await import_list(team, buyer, fjord)
    root, card = await team.do(buyer.command(f"NO {fjord}"))
    await team.do(buyer.click(card, "Surveiller"))
    await team.do(buyer.reply(root, "qui dirige ?"))
    store = team.services.store

    for key in await store.erasure.find_keys(f"TVA:NO{fjord}MVA"):
        await store.erasure.erase_fournisseur(key)

    assert await list_tables_naming(team, fjord) == []


async def test_a_decision_and_a_watch_follow_a_record_into_another(team, buyer, fjord):
    approver, old_key = team.slack.buyer("Acheteur B"), f"NO:{fjord}"
    other = team.world.abroad.add_norwegian("ZORVIK FJORD AS", konkurs=True)
    _, card = await team.do(buyer.command(f"NO {fjord}"))
    asked, *_ = await team.do(buyer.fill(card, "Demander validation", valideur=approver))
    await team.do(approver.fill(asked, "Approuver"))
    await team.do(buyer.click(card, "Surveiller"))
    await team.do(buyer.command(f"NO {other}"))
    merge = identifiants.update().filter_by(siren=old_key).values(siren=f"NO:{other}")
    await team.services.store.database.run(lambda connection: connection.execute(merge).rowcount)

    root, card = await team.do(buyer.command(f"NO {other}"))
    await team.do(buyer.reply(root, "surveille-les"))

    assert "Décision à revoir" in card.text
    assert len(await team.services.store.veilles.list_after(["slack"], "", 9)) == 1
    assert "Je ne surveille plus ZORVIK" in read(
        await team.do(buyer.click(card, "Ne plus surveiller"))
    )
    assert await team.services.store.veilles.list_after(["slack"], "", 9) == []


async def test_a_list_calls_a_decision_on_it_into_question(team, buyer, fjord):
    approver = team.slack.buyer("Acheteur B")
    _, card = await team.do(buyer.command(f"NO {fjord}"))
    asked, *_ = await team.do(buyer.fill(card, "Demander validation", valideur=approver))
    await team.do(approver.fill(asked, "Approuver"))
    team.world.abroad.norwegians[fjord]["konkurs"] = True
    team.wait(1)

    await import_list(team, buyer, fjord)

    assert "Décision remise en cause" in read(await team.check())
