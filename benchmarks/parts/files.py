"""The largest files: memory of the server with its children, and a colleague's acknowledgements."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from itertools import cycle, islice

import psutil

from benchmarks.fournisseurs import Fournisseur
from benchmarks.harness import MIB, Harness, open_harness
from benchmarks.measurement import Measurement
from benchmarks.options import Options
from benchmarks.parts.portefeuille import has_report
from bot.portefeuille.limits import MAX_ROWS

MAX_MEMORY = 512
LONG_LIST, LONG_LIST_MEMORY = 20_000, 768  # past these rows, docs/portfolio.md asks for these MiB
MAX_ACK = 1  # seconds; Slack allows three
TIMEOUT = 900
FOURNISSEURS = 200
FEC_HEADER = (
    "JournalCode|JournalLib|EcritureNum|EcritureDate|CompteNum|CompteLib|CompAuxNum|CompAuxLib"
    "|PieceRef|PieceDate|EcritureLib|Debit|Credit|EcritureLet|DateLet|ValidDate\n"
)


def write_fec(names: Sequence[str]) -> bytes:
    entries = "".join(
        f"AC|Achats|1|20260105|401000|Fournisseurs|F{index}|{name}|P1|20260105|"
        f"{'Facture réglée à échéance ' * 3}|0,00|120,00|||20260105\n"
        for index, name in enumerate(names)
    ).encode("iso8859-15")
    return FEC_HEADER.encode() + entries * (99 * MIB // len(entries))


def write_list(fournisseurs: Sequence[Fournisseur], count: int) -> bytes:
    rows = (
        f"F{index};{fournisseur.name};{fournisseur.siren};{index},50\n"
        for index, fournisseur in enumerate(islice(cycle(fournisseurs), count))
    )
    return f"Code;Nom;SIREN;Achats\n{''.join(rows)}".encode()


async def watch_memory(harness: Harness, samples: list[float]) -> None:
    assert harness.bot.process is not None
    server = psutil.Process(harness.bot.process.pid)
    while True:
        with suppress(psutil.NoSuchProcess):
            # Until it starts its own program, a child shows the server's memory as its own.
            children = [c for c in server.children() if "pipeline.child_process" in c.cmdline()]
            samples.append(sum(p.memory_info().rss for p in (server, *children)) / MIB)
        await asyncio.sleep(0.05)


async def watch_acks(harness: Harness, samples: list[float]) -> None:
    while True:
        start = time.monotonic()
        await harness.slack.buyer().command("aide")
        samples.append(time.monotonic() - start)
        await asyncio.sleep(0.2)


async def send_file(harness: Harness, content: bytes, refusal: str) -> None:
    buyer = harness.slack.buyer()
    await buyer.share("liste.txt", content)
    await harness.slack.wait_for(
        lambda message: refusal in message.text if refusal else has_report(message),
        channel=buyer.dm_channel,
        timeout=TIMEOUT,
    )


async def measure(options: Options) -> AsyncIterator[Measurement]:
    async with open_harness(options, rate_limits=False, with_llm=False) as harness:
        fournisseurs = [harness.factory.add() for _ in range(FOURNISSEURS)]
        yield Measurement("memory when warm", harness.read_memory(), "MiB")
        fec = write_fec([f.name for f in fournisseurs])
        for name, contents, refusal, limit in (
            ("one line of 90 MiB", [b"Alpha;" * (15 * MIB)], "dépasse la limite", MAX_MEMORY),
            ("three FECs of 99 MiB", [fec] * 3, "", MAX_MEMORY),
            (f"{LONG_LIST:,} rows", [write_list(fournisseurs, LONG_LIST)], "", MAX_MEMORY),
            (f"{MAX_ROWS:,} rows", [write_list(fournisseurs, MAX_ROWS)], "", LONG_LIST_MEMORY),
        ):
            memory: list[float] = []
            acks: list[float] = []
            start = time.monotonic()
            watches = (watch_memory(harness, memory), watch_acks(harness, acks))
            watchers = list(map(asyncio.create_task, watches))
            try:
                await asyncio.gather(*(send_file(harness, c, refusal) for c in contents))
            finally:
                for watcher in watchers:
                    watcher.cancel()
                await asyncio.wait(watchers)
            yield Measurement(name, time.monotonic() - start, "s", note=refusal and "refused")
            yield Measurement("  peak memory, with children", max(memory), "MiB", ("<", limit))
            note = f"of {len(acks)}"
            yield Measurement("  slowest acknowledgement", max(acks), "s", ("<", MAX_ACK), note)
        yield harness.measure_errors()
