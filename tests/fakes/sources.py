"""The public sources on loopback: the fictional world with faults, or the recordings."""

import asyncio
import contextlib
import sys
import time
from collections import Counter, deque
from enum import StrEnum

from aiohttp import web

from pipeline.demo import build_demo_world, serve_world
from pipeline.domain.source import Source
from tests.builders import TODAY

HOSTS = {
    "recherche-entreprises.api.gouv.fr": Source.REGISTRE,
    "bodacc-datadila.opendatasoft.com": Source.BODACC,
    "data.economie.gouv.fr": Source.FINANCES,
    "gels-avoirs.dgtresor.gouv.fr": Source.GELS,
    "sanctionslistservice.ofac.treas.gov": Source.OFAC,
    "sanctionslist.fcdo.gov.uk": Source.UK,
    "api.gdeltproject.org": Source.PRESSE,
    "api.gleif.org": Source.GLEIF,
    "ec.europa.eu": Source.VIES,
    "api.company-information.service.gov.uk": Source.REGISTRE_ETRANGER,
    "data.brreg.no": Source.REGISTRE_ETRANGER,
    "api-krs.ms.gov.pl": Source.REGISTRE_ETRANGER,
    "wl-api.mf.gov.pl": Source.REGISTRE_ETRANGER,
    "opendata.cro.ie": Source.REGISTRE_ETRANGER,
    "ares.gov.cz": Source.REGISTRE_ETRANGER,
}


class SourceFault(StrEnum):
    UNAVAILABLE = "refus"  # 503
    QUOTA = "quota"  # 429
    SILENT = "muette"  # never answers
    TRUNCATED = "coupee"  # half of the body, then the connection drops
    HTML_PAGE = "page_html"  # 200, but not JSON
    WRONG_SHAPE = "absurde"  # 200, JSON of another shape


class FakeSources:
    """`async with FakeSources() as sources`: use `.url`; change `.world`, `.faults`, `.latencies`.

    `gates[source]`, an `asyncio.Event`, holds that source's replies until it is set.
    """

    def __init__(self, world=None, *, latency=0.0, rate_limit=False):
        self.world = world or build_demo_world(TODAY)
        self.latencies = dict.fromkeys(Source, latency)
        self.faults = {}
        self.gates = {}
        self.requests = Counter()
        self.refused = 0
        self.rate_limit = rate_limit
        self._recent = deque(maxlen=7)

    async def __aenter__(self):
        self._server = serve_world(self.world, [self._conditions])
        self.url = await self._server.__aenter__()
        return self

    async def __aexit__(self, *exc_info):
        await self._server.__aexit__(*exc_info)

    def _is_too_fast(self):
        now = time.monotonic()
        if len(self._recent) == 7 and now - self._recent[0] < 1:
            self.refused += 1
            return True
        self._recent.append(now)
        return False

    async def pick_fault(self, source, request):
        """Override it to break some calls only."""
        return self.faults.get(source)

    async def answer(self, request, handler):
        """Override it to serve what the world lacks."""
        return await handler(request)

    @web.middleware
    async def _conditions(self, request, handler):
        source = HOSTS[request.path.split("/")[1]]
        self.requests[source] += 1
        fault = await self.pick_fault(source, request)
        if source is Source.REGISTRE and self.rate_limit and self._is_too_fast():
            return web.Response(status=429, text="Too many", headers={"Retry-After": "1"})
        if source in self.gates:
            await self.gates[source].wait()
        await asyncio.sleep(self.latencies[source])
        match fault:
            case SourceFault.UNAVAILABLE:
                return web.Response(status=503, text="<h1>503</h1>", content_type="text/html")
            case SourceFault.QUOTA:
                return web.Response(status=429, text="Too many", headers={"Retry-After": "0"})
            case SourceFault.SILENT:
                await asyncio.Event().wait()
            case SourceFault.HTML_PAGE:
                return web.Response(text="<html>Maintenance</html>", content_type="text/html")
            case SourceFault.WRONG_SHAPE:
                return web.json_response({"message": "ok", "valeurs": [1, 2, 3]})
            case SourceFault.TRUNCATED:
                body = (await self.answer(request, handler)).body
                response = web.StreamResponse(headers={"Content-Length": str(len(body))})
                await response.prepare(request)
                await response.write(body[: len(body) // 2])
                request.transport.close()
                return response
        return await self.answer(request, handler)


@contextlib.asynccontextmanager
async def run_stub(*arguments):
    """Run a Python program that prints its URL on its first line, and give that URL."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, *map(str, arguments), stdout=asyncio.subprocess.PIPE
    )
    try:
        url = (await process.stdout.readline()).decode().strip()
        assert url, f"{arguments} did not start"
        yield url
    finally:
        process.kill()
        await process.wait()


def recordings(shared, *options):
    """`async with recordings(SHARED, "--down", host) as url`: the real recorded replies."""
    return run_stub(shared / "bench/extended_stub.py", *options)
