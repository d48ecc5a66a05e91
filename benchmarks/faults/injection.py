"""The ways in which a source, the model or a platform goes wrong, and a count of the calls hit."""

import asyncio
import random
import re
import time
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from aiohttp import web
from aiohttp.typedefs import Handler

from benchmarks import llm
from benchmarks.fournisseurs import Fournisseur, FournisseurFactory
from benchmarks.registers import CZ, GB, IE, PL
from pipeline.domain.source import LISTS, Source
from tests.fakes import gemini
from tests.fakes.slack import Fault
from tests.fakes.sources import FakeSources, SourceFault

LLM, SLACK, TEAMS = "model", "slack", "teams"
LLM_TIMEOUT = 3  # seconds, given to the product as its setting
DELAY = 2  # seconds by which a slow answer is late, when it does come


class Mode(StrEnum):
    SLOW = "slow"
    REFUSING = "refusing"
    CUT_SHORT = "cut short"
    NONSENSE = "nonsense"


Hits = Counter[tuple[str, str]]  # calls hit, by target and mode

# What shares a host or a `Source` with something else, by a part of its path. The foreign register
# that is left is Norway's.
_BY_PATH = {
    "/regnskap/": Source.COMPTES_ETRANGERS,
    "/lei-records/": Source.LEI,
    "/ares.gov.cz/": CZ,
    "/api.company-information.service.gov.uk/": GB,
    "/opendata.cro.ie/": IE,
    "/api-krs.ms.gov.pl/": PL,
}
_SOURCES = {
    Mode.SLOW: [SourceFault.SILENT],
    Mode.REFUSING: [SourceFault.UNAVAILABLE, SourceFault.QUOTA],
    Mode.CUT_SHORT: [SourceFault.TRUNCATED],
    Mode.NONSENSE: [SourceFault.HTML_PAGE, SourceFault.WRONG_SHAPE],
}
_LLM: dict[Mode, list[object]] = {
    Mode.SLOW: [gemini.Slow(10 * LLM_TIMEOUT)],
    Mode.REFUSING: [gemini.HttpStatus(503), gemini.HttpStatus(429), gemini.LlmFault.BLOCKED],
    Mode.CUT_SHORT: [gemini.LlmFault.TRUNCATED, gemini.LlmFault.DISCONNECT],
    Mode.NONSENSE: [
        *[llm.FALSE_TEXT] * 3,
        *(gemini.LlmFault.NOT_JSON, gemini.LlmFault.EMPTY, gemini.LlmFault.NO_CANDIDATE),
    ],
}
# Left out: a post that lands only after its sender has given up and looked for it in vain.
# Slack has no idempotency key, so no client can keep that one from showing twice.
_SLACK = {
    Mode.SLOW: [Fault("slow", seconds=DELAY), Fault("slow", after=True, seconds=20)],
    Mode.REFUSING: [
        Fault("429", seconds=1),
        *(Fault(kind, after) for kind in ("5xx", "error") for after in (False, True)),
    ],
    Mode.CUT_SHORT: [Fault("cut"), Fault("cut", after=True)],
    Mode.NONSENSE: [Fault("nonsense"), Fault("nonsense", after=True)],
}
# On Teams an "error" is a 403: a refusal for good, which is not tried again.
_PLATFORMS = {
    SLACK: _SLACK,
    TEAMS: {mode: [f for f in faults if f.kind != "error"] for mode, faults in _SLACK.items()},
}


@dataclass
class _PlannedFault:
    mode: Mode
    fault: SourceFault
    transient: bool  # only the first call fails


class FaultySources(FakeSources):
    """A fault follows a supplier to the end of the run, so no retry or cache avoids it."""

    def __init__(
        self, factory: FournisseurFactory, rng: random.Random, hits: Hits, latency: float
    ) -> None:
        super().__init__(factory.world, latency=latency)
        # When each source first answered about each supplier; for a list, about "".
        self.answered: dict[tuple[str, str], float] = {}
        self._registers, self._rng, self._hits = factory.registers, rng, hits
        self._names: dict[str, str] = {}
        self._planned: dict[tuple[str, str], _PlannedFault] = {}

    def register(self, fournisseur: Fournisseur) -> None:
        words = fournisseur.name.upper().split()
        joined = map("".join, pairwise(words))  # as a second search may spell them
        number = fournisseur.siren or re.sub(r"\D", "", fournisseur.foreign_number)
        for key in (number, *words[:2], *joined, "".join(words)):
            self._names[key] = fournisseur.name

    def add_fault(
        self, source: str, mode: Mode, name: str = "", *, transient: bool = False
    ) -> None:
        self._planned[source, name] = _PlannedFault(
            mode, self._rng.choice(_SOURCES[mode]), transient
        )

    def remove_fault(self, source: Source, name: str = "") -> None:
        self._planned.pop((source, name), None)

    async def answer(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        reply = self._registers.find_reply(request)
        return web.json_response(reply) if reply else await handler(request)

    async def pick_fault(self, source: str, request: web.Request) -> SourceFault | None:
        source = next((own for part, own in _BY_PATH.items() if part in request.path), source)
        asked = " ".join((*request.query.values(), request.path, await request.text()))
        words = re.findall(r"\d+|[A-Z]+", asked.upper())
        key = (source, next((self._names[word] for word in words if word in self._names), ""))
        if planned := self._planned.get(key):
            self._hits[source, planned.mode] += 1
            if planned.transient:
                del self._planned[key]
            if planned.mode is not Mode.SLOW or not (planned.transient or source in LISTS):
                return planned.fault
            await asyncio.sleep(DELAY)
            while key in self._planned:  # noqa: ASYNC110 - a list comes once it is spared
                await asyncio.sleep(0.1)
        self.answered.setdefault(key, time.monotonic())
        return None


class FaultInjector:
    """Faults of the model and platforms. While `modes` names one, it hits whoever calls."""

    def __init__(self, rng: random.Random, hits: Hits) -> None:
        self.modes: dict[str, Mode] = {}
        self.share = 0.7  # of a platform's calls: with all, no dossier would reach its last ones
        self._rng, self._hits = rng, hits

    def answer(self, request: gemini.LlmRequest) -> object:
        if (mode := self.modes.get(LLM)) is None:
            return gemini.answer_validly(request)
        self._hits[LLM, mode] += 1
        return self._rng.choice(_LLM[mode])

    def pick_fault(self, platform: str, method: str) -> Fault | None:
        mode = self.modes.get(platform)
        if mode is None or method == "auth.test" or self._rng.random() > self.share:
            return None
        fault = self._rng.choice(_PLATFORMS[platform][mode])
        if method == "download" and fault.kind in ("nonsense", "error"):
            return None  # Other bytes under a status of 200 are another file.
        self._hits[platform, mode] += 1
        return fault
