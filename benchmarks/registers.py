"""Companies in liquidation or dissolved, in the foreign sources that the demo's world lacks."""

import json
import re

from aiohttp import web
from stdnum.iso7064.mod_97_10 import calc_check_digits

from pipeline.demo.abroad import Json
from pipeline.domain.source import Source
from tests.fakes import registers as formats

CZ, GB, IE, PL = "registre_cz", "registre_gb", "registre_ie", "registre_pl"
# For each register: its country, what is typed before a number, its digits, and its replies.
_REGISTERS = {
    CZ: ("CZ", "IČO", 8, formats.czech("v likvidaci")),
    GB: ("GB", "GB", 8, formats.british("liquidation")),
    IE: ("IE", "CRO", 6, formats.irish("Liquidation")),
    PL: ("PL", "KRS", 10, formats.polish("W LIKWIDACJI")),
}
_FORMATS_NAME = re.compile("FIKTIVNÍ|FICTIVE WORKS|FICTIVE(?= LIMITED)|FIKCYJNA|FIKTIV(?= GMBH)")


def _rename(reply: Json, name: str) -> Json:
    return dict(json.loads(_FORMATS_NAME.sub(name, json.dumps(reply, ensure_ascii=False))))


class Registers:
    def __init__(self) -> None:
        self._replies: dict[str, Json] = {}  # by a number's digits, then by the end of a path

    def add(self, register: str, name: str) -> str:
        """Gives what a buyer types. GLEIF still holds a company in liquidation for active."""
        serial = 900_000 + len(self._replies)
        stem = f"FICTIF{serial:012}"
        lei = stem + calc_check_digits(stem)
        if register == Source.LEI:
            typed, record = lei, formats.lei_record(lei, number=f"HRB {serial}", status="INACTIVE")
        else:
            country, label, digits, replies = _REGISTERS[register]
            number = f"{serial:0{digits}}"
            typed, record = f"{label} {number}", formats.lei_record(lei, country, number)
            own = json.loads(json.dumps(replies).replace(formats.NUMBERS[country], number))
            self._replies[number] = _rename(own | {"lei-records": {"data": [record]}}, name)
        self._replies[lei.removeprefix("FICTIF")] = _rename({lei: {"data": record}}, name)
        return typed

    def find_reply(self, request: web.Request) -> Json | None:
        for number in re.findall(r"\d+", " ".join((request.path, *request.query.values()))):
            for end, reply in self._replies.get(number, {}).items():
                if request.path.endswith(end):
                    return dict(reply)
        return None
