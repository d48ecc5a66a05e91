import contextlib
import json

import pytest

from pipeline.domain.background import Groupe, Mere
from pipeline.domain.etranger import Statut
from pipeline.domain.outcome import Absent, Cause, Unavailable
from pipeline.sources import gleif
from pipeline.sources.client import SourceError
from pipeline.sources.gleif import fetch_groupe
from tests.builders import make_entreprise, make_siren
from tests.fakes.changed_replies import RecordingClient, vary_json
from tests.fakes.client import ScriptedClient
from tests.fakes.registers import LEI, lei_record
from tests.shared import DATA, needs_shared

SUBSIDIARY, MERE = "FICTIF00000000000001", "FICTIF00000000000002"


def record(lei=SUBSIDIARY, number="000 900 019", country="FR", status="ISSUED", parents=()):
    entity = {
        "legalName": {"name": "GROUPE FICTIF"},
        "legalAddress": {"country": country},
        "registeredAs": number,
    }
    return {
        "attributes": {"lei": lei, "entity": entity, "registration": {"status": status}},
        "relationships": {parent: {"links": {"lei-record": "…"}} for parent in parents},
    }


def fetch(*responses):
    return fetch_groupe(ScriptedClient(*responses), make_entreprise())


@pytest.mark.parametrize(("country", "siren"), [("FR", make_siren(2)), ("NO", None)])
async def test_the_ultimate_parent_is_given_when_the_direct_one_is_withheld(country, siren):
    found = await fetch(
        {"data": [record(parents=["ultimate-parent"])]},
        {"data": record(MERE, make_siren(2), country)},
    )

    mere = Mere(nom="GROUPE FICTIF", lei=MERE, pays=country, siren=siren)
    assert found.valeur == Groupe(lei=SUBSIDIARY, mere_ultime=mere)


async def test_a_number_kept_with_spaces_and_a_lapsed_lei_are_found():
    client = ScriptedClient({"data": []}, {"data": [record(status="LAPSED")]})

    assert (await fetch_groupe(client, make_entreprise())).valeur == Groupe(lei=SUBSIDIARY)
    assert client.requests[1].params[0][1] == "000 900 019"


async def test_another_companys_record_is_not_taken():
    others = {"data": [record(number=make_siren(2)), record(status="ANNULLED")]}

    assert isinstance(await fetch(others, others), Absent)


@pytest.mark.parametrize("before", [(), ({"data": [record(parents=["direct-parent"])]},)])
async def test_a_404_is_not_checked_rather_than_no_parent(before):
    assert await fetch(*before, SourceError(Cause.OUTAGE, 404)) == Unavailable(cause=Cause.OUTAGE)


@needs_shared
async def test_recorded_records_give_both_parents():
    def recorded(name):
        return json.loads((DATA / f"gleif/{name}_5493001KJTIIGC8Y1R12.json").read_bytes())

    # No French record was recorded: this one is given a SIREN.
    subsidiary = recorded("single_lei_record")["data"]
    subsidiary["attributes"]["entity"] |= {"registeredAs": make_siren(), "jurisdiction": "FR"}

    found = await fetch(
        {"data": [subsidiary]}, recorded("direct-parent"), recorded("ultimate-parent")
    )

    meres = (found.valeur.mere_directe, found.valeur.mere_ultime)
    assert [mere.nom.upper() for mere in meres] == ["BLOOMBERG L.P.", "BLOOMBERG INC."]


async def test_a_lapsed_lei_is_no_closure_and_other_scripts_are_kept(registers):
    names = [{"name": "FICTIVE CO"}, {"name": "OLD NAME", "type": "PREVIOUS_LEGAL_NAME"}]
    row = lei_record(registration="LAPSED", otherNames=names, jurisdiction="US-DE")
    registers.replies = {LEI: {"data": row}}
    company = (await gleif.fetch_lei(registers.client, LEI)).valeur

    assert (company.pays, company.statut) == ("US", Statut.ACTIVE)
    assert company.autres_noms == ("FICTIVE CO",)
    assert (await gleif.fetch_meres(registers.client, LEI)).valeur == Groupe(lei=LEI)
    assert isinstance(await gleif.fetch_lei(registers.client, MERE), Absent)


@pytest.mark.parametrize(
    ("authority", "numero"), [("RA000585", "00000019"), ("RA000591", None), (None, None)]
)
async def test_only_the_company_register_gives_a_national_number(registers, authority, numero):
    row = lei_record(LEI, "GB", "00000019", registeredAt={"id": authority})
    registers.replies = {LEI: {"data": row}, "lei-records": {"data": [row]}}

    assert (await gleif.fetch_lei(registers.client, LEI)).valeur.numero == numero
    by_number = await gleif.find_lei(registers.client, "GB", "00000019")
    assert isinstance(by_number, Absent) is (numero is None)


async def test_a_number_that_two_companies_share_leads_to_neither(registers):
    registers.replies = {"lei-records": {"data": [lei_record(), lei_record(MERE)]}}
    assert isinstance(await gleif.find_lei(registers.client, "DE", "HRB 19"), Absent)
    registers.replies = {"lei-records": {"data": [lei_record()]}}
    assert (await gleif.find_lei(registers.client, "DE", "HRB 19")).valeur.lei == LEI


async def test_a_number_is_also_sought_as_its_country_writes_it():
    client = ScriptedClient({"data": []}, {"data": [lei_record(LEI, "BE", "0000.000.019")]})
    assert (await gleif.find_lei(client, "BE", "0000000019")).valeur.lei == LEI
    assert client.requests[1].params[0][1] == "0000.000.019"


async def test_a_search_falls_back_on_any_text_and_keeps_to_the_country():
    rows = [lei_record(), lei_record(MERE, "FR"), lei_record(SUBSIDIARY, registration="DUPLICATE")]
    client = ScriptedClient({"data": []}, {"data": rows})
    assert [hit.lei for hit in (await gleif.search_lei(client, "Fiktiv, A", "DE")).value] == [LEI]
    assert client.requests[1].params[0] == ("filter[fulltext]", "Fiktiv A")


async def test_no_change_to_a_record_makes_a_closed_company_active(registers):
    registers.replies = {LEI: {"data": lei_record(status="INACTIVE")}}
    client, statuts = RecordingClient(registers.client), set()
    await gleif.fetch_lei(client, LEI)
    for _ in client.vary(client.asked, vary_json):
        with contextlib.suppress(SourceError):
            statuts.add((await gleif.fetch_lei(client, LEI)).valeur.statut)
    assert statuts == {Statut.DISSOLVED, Statut.UNKNOWN}
