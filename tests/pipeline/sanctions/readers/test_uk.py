import re
from datetime import date, timedelta

import pytest

from pipeline.domain.outcome import Cause
from pipeline.domain.sanctions_list import Birth, ListedKind
from pipeline.sanctions.readers import uk
from pipeline.sources.client import SourceError
from tests.fakes.client import ScriptedClient
from tests.shared import DATA, needs_shared

DAY = date(2026, 10, 16)


def designation(kind, names, sanction="<AssetFreeze>true</AssetFreeze>", details=""):
    return (
        f"<Designation><UniqueID>FIC0001</UniqueID><Names>{names}</Names>"
        f"<IndividualEntityShip>{kind}</IndividualEntityShip>{details}"
        f"<SanctionsImposedIndicators>{sanction}</SanctionsImposedIndicators></Designation>"
    )


NAMES = (
    "<Name><Name1>Rado</Name1><Name6>Fictin</Name6><NameType>ALias</NameType></Name>"
    "<Name><Name1> Radomir</Name1><Name6>Fictin</Name6><NameType>Primary Name</NameType></Name>"
    "<Name><Name6>Le Chef</Name6><AliasStrength>Low quality a.k.a</AliasStrength></Name>"
)
BIRTHS = "<DOB>30/01/1972</DOB><DOB>dd/mm/1961</DOB><DOB>00/00/1962</DOB><DOB>?</DOB>"
DETAILS = f"<IndividualDetails><Individual><DOBs>{BIRTHS}</DOBs></Individual></IndividualDetails>"
TRAVEL_BAN = "<AssetFreeze>false</AssetFreeze><TravelBan>true</TravelBan>"
BODY = (
    "<Designations><DateGenerated>16/10/2026</DateGenerated>"
    + designation("Individual", NAMES, details=DETAILS)
    + designation("Individual", NAMES, TRAVEL_BAN)
    + designation("Entity", "<Name><Name6>Zavod Primer</Name6></Name>")
    + "</Designations>"
)


def read(body, today=DAY):
    return uk.fetch_list(ScriptedClient(body.encode()), today)


async def test_names_and_births_are_read_and_a_travel_ban_alone_is_left_out():
    person, company = (await read(BODY)).entries
    assert (person.name, person.surname) == ("Radomir Fictin", "Fictin")
    assert person.aliases == ("Rado Fictin",)
    assert person.births == (Birth(1972, 1972, 1), Birth(1961, 1961), Birth(1962, 1962), Birth())
    assert (company.kind, company.surname) == (ListedKind.ORGANISATION, "")


async def test_a_file_that_is_no_longer_updated_is_refused():
    with pytest.raises(SourceError) as error:
        await read(BODY, DAY + uk.MAX_AGE + timedelta(days=1))
    assert error.value.cause is Cause.STALE


@pytest.mark.parametrize("body", [BODY[:-20], "<html>Maintenance</html>", ""])
async def test_a_cut_file_or_a_web_page_is_refused(body):
    with pytest.raises(SourceError):
        await read(body)


@pytest.mark.parametrize(
    "tag",
    [
        *("DateGenerated", "UniqueID", "Names", "Name", "Name1", "Name6"),
        *("IndividualEntityShip", "SanctionsImposedIndicators", "AssetFreeze"),
    ],
)
async def test_a_renamed_element_that_screening_needs_is_refused(tag):
    with pytest.raises(SourceError):
        await read(re.sub(f"(</?{tag})>", r"\1X>", BODY))


@needs_shared
def test_the_recorded_extract():
    published = uk.parse_list((DATA / "listes/royaume-uni-extrait-2026-10-16.xml").read_bytes())
    company, ship, person = published.entries
    assert (published.published_on, published.identifiers) == (DAY, 1)
    assert (company.name, ship.kind) == ("BNK (UK) Ltd", ListedKind.VESSEL)
    assert company.url.endswith("/designations/BEL0107/Entity")
    assert Birth(1961, 1961) in person.births
    assert "Mudir" not in person.aliases
