"""The journal holds what was done, and shows each reader only what they may see."""

import io
from dataclasses import replace

import openpyxl
import pytest

from bot.conversation.journal import EntryKind, JournalEntry
from bot.conversation.place import Author, Place
from bot.core.record.journal_entries import DailyChecks
from bot.core.veille.subscriptions import page_veilles
from bot.store.journal import Selection

REDRESSEMENT = "Jugement d'ouverture d'une procédure de redressement judiciaire"
TENANT = "slack:T0FICTIF"


async def read_all(team, reader=""):
    pages = team.services.store.journal.read(Selection(TENANT, reader))
    return [entry async for page in pages for entry in page][::-1]


async def show(team, buyer, words="journal"):
    journal, *_ = await team.do(buyer.command(words))
    assert journal.channel.startswith("D")
    return journal.text


async def test_a_supplier_s_quarter_is_all_there_with_who_and_when(team, buyer, siren):
    team.world.add_gel("Usine Fictive LLC")
    await team.services.pipeline.refresh_lists()
    _, card = await team.do(buyer.command(siren))
    (started,) = await team.do(buyer.click(card, "Surveiller"))
    await team.do(buyer.click(card, "Confirmer"))
    team.world.add_jugement(siren, REDRESSEMENT, team.day)
    await team.check()
    await team.check(after_days=0)
    await team.check(after_days=31)
    await team.do(buyer.click(started, "Ne plus surveiller"))

    entries = await read_all(team)

    assert [entry.genre for entry in entries] == [
        *("dossier", "veille_debut", "correspondance", "alerte", "veille_controle"),
        *("veille_controle", "rappel", "veille_fin"),
    ]
    assert {entry.auteur.nom for entry in entries} == {"Acheteur A"}
    assert entries[-1].le.date() == team.day
    assert "redressement judiciaire" in await show(team, team.slack.buyer(), "journal de usine")


async def test_a_day_s_watches_make_one_entry_however_their_place_was_stored(team, buyer, siren):
    _, card = await team.do(buyer.command(siren))
    await team.do(buyer.click(card, "Surveiller"))
    (veille,) = await anext(page_veilles(team.services))
    later = replace(veille, place=veille.place.model_copy(update={"team_id": "19:equipe"}))

    checks = DailyChecks(team.services)
    checks.count([veille, later])
    await checks.record()

    entries = [entry for entry in await read_all(team) if entry.genre is EntryKind.VEILLE_CHECK]
    assert [entry.details["surveilles"] for entry in entries] == [2]


async def test_private_work_is_its_author_s_and_a_guest_sees_nothing(team, buyer, siren):
    await team.do(buyer.command(siren))
    discreet = team.world.add_healthy("ATELIER DISCRET")
    await team.do(buyer.dm(discreet))

    own, colleague_s = await show(team, buyer), await show(team, team.slack.buyer())
    (refusal,) = await team.do(team.slack.buyer(guest=True).command("journal"))

    assert "USINE FICTIVE" in own
    assert "ATELIER DISCRET" in own
    assert "USINE FICTIVE" in colleague_s
    assert "DISCRET" not in colleague_s
    assert "Aucune entrée" in await show(team, team.slack.buyer(), f"journal {discreet}")
    assert "Journal : ATELIER DISCRET" in await show(team, buyer, "journal Atelier Discret")
    by_name = await team.do(team.slack.buyer().command("journal Atelier Discret"))
    assert not any("Acheteur A" in message.text for message in by_name)
    assert "USINE" not in refusal.text


@pytest.mark.parametrize(
    "name",
    ["Journal du Fictif", "Journal Officiel Machin", "Export Fictif", "Note Bleue", "Mes Fictifs"],
)
async def test_a_name_that_begins_with_a_keyword_gets_its_dossier(team, buyer, siren, name):
    await team.do(buyer.command(siren))
    team.world.add_healthy(name.upper())

    for _ in range(2):  # The second time, the journal knows it.
        _, card = await team.do(buyer.command(name))

        assert name.upper() in card.text and card.button("PDF")


async def test_a_long_journal_comes_as_a_workbook_in_which_text_stays_text(team, buyer, siren):
    rows = "".join(f"=Fiktive {n} GmbH;5\n" for n in range(11))
    await team.do(buyer.share("liste.csv", f"Nom;Achats\nUsine Fictive;9\n{rows}".encode()))

    journal, upload = await team.do(buyer.dm("journal"))

    assert "13 entrées" in journal.text
    sheet = openpyxl.load_workbook(io.BytesIO(upload.files[0].content)).active
    assert sheet.max_row == 14
    assert [cell.value for cell in sheet[2]][2:5] == [
        "Contrôle dans une liste",
        "USINE FICTIVE",
        siren,
    ]
    assert not any(cell.data_type == "f" for row in sheet for cell in row)


async def test_an_entry_is_never_edited_but_is_erased_and_expires(team):
    store, clock = team.services.store, team.services.clock
    place = Place(plateforme="slack", equipe="T0FICTIF", canal="C1", prive=False)
    entry = JournalEntry(
        id="1",
        genre=EntryKind.NOTE,
        le=clock(),
        lieu=place,
        auteur=Author(id="U1", nom="Acheteur A"),
        destinataire=Author(id="U2", nom="Acheteur B"),
        siren="000010017",
        commentaire="Visite prévue",
    )
    other = entry.model_copy(update={"id": "2", "siren": "000010025"})
    await store.journal.add(entry, other, entry.model_copy(update={"commentaire": "Autre"}))
    assert [e.commentaire for e in await read_all(team)] == ["Visite prévue"] * 2

    await store.erasure.erase_fournisseur("000010025")
    await store.erasure.erase_author("U1")
    await store.erasure.erase_author("U2")
    (left,) = await read_all(team)
    assert left.siren == "000010017"
    assert not any(word in left.model_dump_json() for word in ("Acheteur", "U1", "U2", "Visite"))

    await store.erasure.purge(clock().timestamp() + 31 * 86_400, 30)
    assert await read_all(team) == []
