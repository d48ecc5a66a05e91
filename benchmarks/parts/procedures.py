"""A list of SIRENs under the registry's limit: how soon its insolvencies are in the thread.

The run stops there. The whole list cannot take less than its registry calls, at 7 a second.
"""

import re
from collections.abc import AsyncIterator

from benchmarks.fournisseurs import Kind
from benchmarks.harness import SILENCE_TIMEOUT, open_harness, require
from benchmarks.measurement import Measurement
from benchmarks.options import Options
from benchmarks.parts.portefeuille import PER_SECOND
from bot.core.portefeuille.early_procedures import MIN_SIRENS
from bot.wording.early_procedures import TITLE
from pipeline.domain.source import Source
from tests.fakes.slack import Posted


def read_sirens(message: Posted) -> set[str]:
    texts = [file.content.decode() for file in message.files]
    if message.text.startswith(TITLE):
        texts.append(message.text)
    return {"".join(s.split()) for text in texts for s in re.findall(r"\d{3} \d{3} \d{3}", text)}


async def measure(options: Options) -> AsyncIterator[Measurement]:
    count = options.sirens
    require(count >= MIN_SIRENS, f"at least {MIN_SIRENS} SIRENs")
    async with open_harness(options, rate_limits=True) as harness:
        slack, requests = harness.slack, harness.sources.requests
        fournisseurs = harness.factory.add_mix(count)
        insolvent = {f.siren for f in fournisseurs if f.kind is Kind.IN_REDRESSEMENT}
        rows = ("Raison sociale;SIREN", *(f"{f.name};{f.siren}" for f in fournisseurs))
        told: set[str] = set()

        def completes(message: Posted) -> bool:
            told.update(read_sirens(message))
            return insolvent <= told

        requests.clear()
        buyer, whole = slack.buyer(), count / PER_SECOND
        ack = await buyer.share("liste.csv", "\n".join(rows).encode())
        timeout = SILENCE_TIMEOUT + whole / 5
        last = await slack.wait_for(completes, channel=buyer.dm_channel, timeout=timeout)
        first = next(filter(read_sirens, slack.thread(last)))

        yield Measurement(f"{count:,} SIRENs: first insolvencies", first.at - ack.sent, "s")
        name, note = f"  all {len(insolvent)}", f"the whole list: {whole / 60:.0f} min at least"
        yield Measurement(name, last.at - ack.sent, "s", ("<=", whole / 10), note)
        yield Measurement("  told in error", len(told - insolvent), "", ("=", 0))
        yield Measurement("  requests to BODACC by then", requests[Source.BODACC])
        yield Measurement("  429 from the registry", harness.sources.refused, "", ("=", 0))
        for measurement in (*harness.measure_peak_memory(), harness.measure_errors()):
            yield measurement
