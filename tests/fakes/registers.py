"""Fictional companies in the formats of the foreign sources, and a server that gives them."""

import contextlib
from types import SimpleNamespace

from aiohttp import web
from aiohttp.test_utils import RawTestServer

from pipeline.assessment.catalog import POLICIES
from pipeline.fetcher import Fetcher
from pipeline.settings import Settings
from pipeline.sources.gleif import AUTHORITIES

KEY = "clé-fictive"
NUMBERS = {"GB": "00000019", "NO": "000000019", "PL": "0000000019", "IE": "19", "CZ": "00000019"}
LEI = "FICTIF00000000000019"


@contextlib.asynccontextmanager
async def serve_registers(folder, *, key=KEY, limiter=None, rate_limits=False):
    """`.replies` maps the end of a path to JSON, a status, or a function that gives a response."""
    state = SimpleNamespace(replies={}, received=[])

    async def handle(request):
        state.received.append(request)
        state.body = await request.text()
        reply = next((r for end, r in state.replies.items() if request.path.endswith(end)), 404)
        if callable(reply):
            return reply(request)
        return web.Response(status=reply) if isinstance(reply, int) else web.json_response(reply)

    async with RawTestServer(handle) as server:
        settings = Settings(
            data_dir=folder,
            sources_url=str(server.make_url("/")),
            rate_limits=rate_limits,
            companies_house_api_key=key,
        )
        async with Fetcher(settings, POLICIES, limiter) as fetcher:
            state.fetcher, state.client = fetcher, fetcher.client(fresh=True)
            yield state


def british(status="active", *, overdue=False, cases=None, **fields):
    director = {"name": "FICTIVE, Alex Sam, Dr", "officer_role": "director"}
    officers = [
        director | {"date_of_birth": {"year": 1970, "month": 2}},
        {"name": "FICTIVE, PARENT & CO LTD", "officer_role": "corporate-secretary"},
        director | {"name": "FORMER, Jo", "resigned_on": "2020-01-01"},
    ]
    profile = {
        "company_number": NUMBERS["GB"],
        "company_name": "FICTIVE WORKS LTD",
        "company_status": status,
        "type": "ltd",
        "accounts": {"overdue": overdue, "next_due": "2025-09-30"},
        "links": {"insolvency": "…"} if cases else {},
    }
    history = [
        {"type": kind, "dates": [{"type": event, "date": day}]} for kind, event, day in cases or ()
    ]
    return {
        NUMBERS["GB"]: profile | fields,
        "/officers": {"items": officers, "active_count": 2, "total_results": 3},
        "/insolvency": {"cases": history},
    }


def norwegian(**fields):
    """A field given as None is left out."""
    flags = ("konkurs", "underAvvikling", "underTvangsavviklingEllerTvangsopplosning")
    entity = {"organisasjonsnummer": NUMBERS["NO"], "navn": "FIKTIV AS"}
    entity |= dict.fromkeys(() if "slettedato" in fields else flags, False) | fields
    person = {"navn": {"fornavn": "Kari", "etternavn": "Fiktiv"}, "fodselsdato": "1970-02-03"}
    roles = [
        {"type": {"kode": "DAGL"}, "person": person},
        {"type": {"kode": "MEDL"}, "person": person, "fratraadt": True},
        {"type": {"kode": "REVI"}, "enhet": {"navn": ["FIKTIV REVISJON AS"]}},
    ]
    return {
        f"enheter/{NUMBERS['NO']}": {k: v for k, v in entity.items() if v is not None},
        "/roller": {"rollegrupper": [{"roller": roles}]},
    }


def norwegian_year(year, kind="SELSKAP", equity=400.0, assets=1000.0):
    return {
        "regnskapstype": kind,
        "regnskapsperiode": {"tilDato": f"{year}-12-31"},
        "valuta": "USD",
        "resultatregnskapResultat": {"aarsresultat": -50.0, "driftsresultat": {}},
        "egenkapitalGjeld": {
            "egenkapital": {"sumEgenkapital": equity},
            "gjeldOversikt": {"sumGjeld": 1000 - equity},
        },
        "eiendeler": {"sumEiendeler": assets},
    }


def polish(ending="", **part_6):
    parts = {"dzial1": {"danePodmiotu": {"nazwa": f"FIKCYJNA S.A. {ending}"}}, "dzial6": part_6}
    return {NUMBERS["PL"]: {"odpis": {"naglowekA": {"numerKRS": NUMBERS["PL"]}, "dane": parts}}}


def irish(status):
    record = {"company_num": 19, "company_name": "FICTIVE LIMITED", "company_status": status}
    return {"datastore_search": {"result": {"records": [record]}}}


def czech(ending="", insolvency="NEEXISTUJICI", state="AKTIVNI", **fields):
    subject = {
        "ico": NUMBERS["CZ"],
        "obchodniJmeno": f"FIKTIVNÍ s.r.o. {ending}",
        "seznamRegistraci": {"stavZdrojeVr": state, "stavZdrojeIr": insolvency},
    }
    return {NUMBERS["CZ"]: subject | fields}


def lei_record(lei=LEI, country="DE", number="HRB 19", registration="ISSUED", **fields):
    entity = {
        "legalName": {"name": "FIKTIV GMBH"},
        "legalAddress": {"country": country},
        "registeredAt": {"id": AUTHORITIES.get(country, (None,))[0]},
        "registeredAs": number,
        "status": "ACTIVE",
    }
    attributes = {"lei": lei, "entity": entity | fields, "registration": {"status": registration}}
    return {"attributes": attributes, "relationships": {}}


def vies_answer(valid=True, **fields):
    answer = {"countryCode": "DE", "vatNumber": "000000019", "name": "---", "address": "---"}
    return answer | {"valid": valid} | fields
