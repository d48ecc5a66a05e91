"""One record for a foreign company, whichever of its numbers is typed and whatever is down."""

from types import SimpleNamespace

import pytest
from stdnum.iso7064 import mod_97_10

from bot.conversation.journal import EntryKind, JournalEntry
from bot.conversation.place import Author, Place
from bot.store import schema
from pipeline.assessment.identify import identify_safely
from pipeline.domain.etranger import Statut
from pipeline.identification.etranger import list_same_keys
from pipeline.identification.query import parse_query
from tests.builders import NOW
from tests.fakes.registers import NUMBERS, czech, lei_record, polish, serve_registers

PLACE = Place(plateforme="slack", equipe="T", canal="C", prive=False)
LEI = "FICTIF000000000000" + mod_97_10.calc_check_digits("FICTIF000000000000")
NIP, KRS = "1111111111", NUMBERS["PL"]
BY_NIP, BY_KRS = f"PL{NIP}", f"KRS {KRS}"


@pytest.fixture
async def abroad(store, tmp_path):
    async with serve_registers(tmp_path) as registers:

        async def identify(text, tenant=PLACE.tenant):
            found = await identify_safely(registers.client, parse_query(text), store.memory(tenant))
            return found.abroad

        async def find_key(text, tenant=PLACE.tenant):
            return (await identify(text, tenant)).etranger.key

        yield SimpleNamespace(replies=registers.replies, identify=identify, find_key=find_key)


def publish_krs(abroad, number=KRS):
    extract = polish()[KRS]["odpis"]
    extract["naglowekA"]["numerKRS"] = number
    extract["dane"]["dzial1"]["danePodmiotu"]["identyfikatory"] = {"nip": NIP}
    abroad.replies[number] = {"odpis": extract}
    abroad.replies[NIP] = {"result": {"subject": {"nip": NIP, "krs": number}}}


async def test_the_krs_number_is_kept_and_the_vat_list_not_asked_again(abroad):
    publish_krs(abroad)
    first = await abroad.find_key(BY_NIP)
    del abroad.replies[NIP]

    facts = await abroad.identify(BY_NIP)

    assert first == facts.etranger.key == f"PL:{KRS}" and facts.name.startswith("FIKCYJNA")


async def test_a_key_given_during_an_outage_stays_that_of_its_team_s_record(abroad):
    first = await abroad.find_key(BY_NIP)
    publish_krs(abroad)

    assert first == await abroad.find_key(BY_KRS) == await abroad.find_key(BY_NIP)
    assert await abroad.find_key(BY_KRS, "another team") == f"PL:{KRS}" != first


async def test_a_new_krs_number_is_followed_once_the_kept_one_is_struck_off(abroad):
    publish_krs(abroad)
    first = await abroad.find_key(BY_NIP)
    abroad.replies[KRS] = 204
    del abroad.replies[NIP]
    assert (await abroad.identify(BY_NIP)).foreign_entreprise.statut is Statut.DISSOLVED
    publish_krs(abroad, "0000000020")

    facts = await abroad.identify(BY_NIP)

    assert (facts.foreign_entreprise.statut, facts.etranger.key) == (Statut.ACTIVE, first)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("pays", "authority", "number", "tva"),
    [
        ("BE", "RA000025", "0200.000.043", "BE0200000043"),
        ("BE", "RA000025", "0200.000.043", "BE200000043"),
        ("CH", "RA000549", "CHE-100.000.006", "CHE-100.000.006 MWST"),
        ("DK", "RA000170", "10000009", "DK10000009"),
        ("FI", "RA000188", "1000000-4", "FI10000004"),
        ("PT", "RA000487", "500000000", "PT500000000"),
        ("SE", "RA000544", "556000-0001", "SE556000000101"),
    ],
)
async def test_an_lei_joins_the_vat_number_that_holds_its_national_number(
    abroad, order, pays, authority, number, tva
):
    abroad.replies[LEI] = {"data": lei_record(LEI, pays, number, registeredAt={"id": authority})}

    assert len({await abroad.find_key(text) for text in (LEI, tva)[::order]}) == 1


async def test_a_number_from_another_authority_joins_no_vat_number(abroad):
    finnish = {"id": "RA000188"}
    abroad.replies[LEI] = {"data": lei_record(LEI, "DK", "10000009", registeredAt=finnish)}

    assert await abroad.find_key(LEI) != await abroad.find_key("DK10000009")


@pytest.mark.parametrize("tva", ["CZ699000018", "CZ7103192745", "SE556000000102", "DE123456788"])
def test_the_vat_number_of_a_group_a_person_or_another_country_holds_no_national_number(tva):
    assert list_same_keys(f"TVA:{tva}") == [f"TVA:{tva}"]


async def test_members_of_a_czech_vat_group_bear_its_number_and_stay_apart(abroad):
    group, numbers = "CZ699000018", (NUMBERS["CZ"], "00000027")
    for ico in numbers:
        abroad.replies[ico] = czech(ico=ico, dic=f"CZ{ico}", dicSkDph=group)[NUMBERS["CZ"]]

    members = [(await abroad.identify(f"CZ:{ico}")).etranger for ico in numbers]

    assert [(member.key, member.tva) for member in members] == [(f"CZ:{n}", group) for n in numbers]


async def test_a_czech_company_outside_a_vat_group_keeps_its_own_number(abroad):
    own = f"CZ{NUMBERS['CZ']}"
    abroad.replies.update(czech(dic=own, dicSkDph="N/A"))

    assert (await abroad.identify(f"CZ:{NUMBERS['CZ']}")).etranger.tva == own


async def test_numbers_that_only_a_buyer_puts_together_stay_apart(abroad):
    abroad.replies[LEI] = {"data": lei_record(LEI)}
    await abroad.identify(f"Fiktiv GmbH DE123456788 {LEI}")

    assert await abroad.find_key(LEI) != await abroad.find_key("Fiktiv GmbH DE123456788")


async def add_note(store, key):
    entry = JournalEntry(
        id=key,
        genre=EntryKind.NOTE,
        le=NOW,
        lieu=PLACE,
        auteur=Author(id="U"),
        siren=key,
        nom="FIKCYJNA",
        commentaire=key,
    )
    await store.journal.add(entry)


async def count_rows(store):
    return len(await store.database.run(lambda c: c.execute(schema.identifiants.select()).all()))


async def test_two_records_become_one_when_a_source_links_them_and_are_erased_together(
    abroad, store
):
    publish_krs(abroad)
    keys = [await abroad.find_key(text) for text in (LEI, BY_KRS)]
    for key in keys:
        await add_note(store, key)
    abroad.replies[LEI] = {"data": lei_record(LEI, "PL", KRS)}

    assert await abroad.find_key(LEI) == keys[1] != keys[0]
    notes = await store.notes.list_latest(PLACE.tenant, "", keys[1])
    assert {note.text for note in notes} == set(keys)
    for key in await store.erasure.find_keys(f"TVA:{BY_NIP}"):
        await store.erasure.erase_fournisseur(key)
    assert await count_rows(store) == 0
    assert await store.notes.list_latest(PLACE.tenant, "", keys[0]) == ()


async def test_its_numbers_are_kept_as_long_as_its_record(abroad, store):
    publish_krs(abroad)
    await add_note(store, await abroad.find_key(BY_KRS))

    await store.erasure.purge(NOW.timestamp(), 30)
    assert await count_rows(store) == 2
    await store.erasure.purge(NOW.timestamp() + 31 * 86_400, 30)
    assert await count_rows(store) == 0
