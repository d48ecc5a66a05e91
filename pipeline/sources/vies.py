"""Whether a VAT number is valid, from the European Commission's VIES."""

import json

from pydantic import Field

from pipeline.domain.etranger import TvaCheck
from pipeline.domain.outcome import Cause, Found
from pipeline.sources.client import Client, SourceError, SourceRequest
from pipeline.sources.countries.country import join_address
from pipeline.sources.policy import MIB, Policy, RateLimit
from pipeline.sources.reply import SourceReply

SITE = "https://ec.europa.eu/taxation_customs/vies/"
# Its GET route says "not valid" during an outage. This one does not.
URL = f"{SITE}rest-api/check-vat-number"
EXAMPLE = "BE0417497106"  # a real company's, for `doctor` and the live tests
# EL is Greece, and XI Northern Ireland.
PREFIXES = "AT BE BG CY CZ DE DK EE EL ES FI FR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK XI"

_POLICY = Policy(
    timeout=15, attempts=2, cache_ttl=3600, max_bytes=MIB, limit=RateLimit(2, 1, max_wait=10)
)
# Each country answers from its own server, which is down or busy apart from the others.
POLICIES = {f"vies-{prefix}": _POLICY for prefix in PREFIXES.split()}


class _Error(SourceReply):
    error: str


class _Refusal(SourceReply):
    errors: list[_Error] = Field([], alias="errorWrappers")


class _Answer(SourceReply):
    prefix: str = Field(alias="countryCode")
    number: str = Field(alias="vatNumber")
    valid: bool
    name: str | None = None
    address: str | None = None


def covers(number: str) -> bool:
    return f"vies-{number[:2]}" in POLICIES


async def check_tva(client: Client, number: str) -> Found[TvaCheck]:
    """`number` is compact, with its prefix. Raises `SourceError` when VIES is down or busy."""
    question = json.dumps({"countryCode": number[:2], "vatNumber": number[2:]})
    request = SourceRequest(f"vies-{number[:2]}", URL, json=question)
    try:
        fetched = await client.read(request, _parse_check)
    except SourceError as error:
        if error.cause is not Cause.QUOTA or error.status:
            raise
        # Busy is common and brief, and comes as a 200, which the fetcher does not retry.
        fetched = await client.read(request, _parse_check)
    if fetched.value.numero != number:
        raise SourceError(Cause.UNREADABLE)
    return Found[TvaCheck](valeur=fetched.value, url=SITE, consulte_le=fetched.at)


def _parse_check(body: bytes) -> TvaCheck:
    if errors := _Refusal.model_validate_json(body).errors:
        raise SourceError(Cause.QUOTA if "MAX_CONCURRENT" in errors[0].error else Cause.OUTAGE)
    answer = _Answer.model_validate_json(body)
    return TvaCheck(
        numero=answer.prefix + answer.number,
        valide=answer.valid,
        nom=_read_text(answer.name),
        adresse=_read_text(answer.address),
    )


def _read_text(text: str | None) -> str | None:
    """A country that publishes nothing sends dashes."""
    return join_address(*text.splitlines()) if text and text.strip("- \n") else None
