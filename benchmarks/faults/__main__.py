"""Run requests against two processes on one PostgreSQL while breaking things, and count the harm.

Exits 1 unless every count is zero, every fault has hit something, nothing has stalled, no process
has stopped by itself and no rule of a platform was broken. A chat of Teams cannot be searched:
what no bot could keep from showing there is counted apart.
"""

import argparse
import asyncio
import json
import re
import signal
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.faults.buyers import Gesture
from benchmarks.faults.delivery import REDELIVERY
from benchmarks.faults.due_day import ROUND_KILL
from benchmarks.faults.follow_ups import ReminderTitle
from benchmarks.faults.injection import LLM, SLACK, TEAMS, Mode
from benchmarks.faults.pacing import SILENCE
from benchmarks.faults.papers import FILE_NAMES
from benchmarks.faults.plan import DB_RESTART, KILL, TARGETS
from benchmarks.faults.scenario import Report, Scenario
from bot.wording.sources import name_source
from pipeline.domain.source import FRENCH_SOURCES, LISTS
from tests.fakes.postgres import find_programs

MAX_EXAMPLES = 5
OUTAGE_WORDING = {
    source: f"Non vérifié : [^;]*{name_source(source)}[^;]*indisponible"
    for source in FRENCH_SOURCES
} | {
    LLM: "Texte factuel",
}


def describe(report: Report) -> Iterator[str]:
    hits = report.hits
    dossiers = [thread.dossiers[0].text for thread in report.threads if thread.dossiers]
    yield f"\n{'calls hit':<18}{''.join(f'{mode:>11}' for mode in Mode)}   shown as missing in"
    for target in (*LISTS, *TARGETS):
        shown = (
            f"{sum(bool(re.search(OUTAGE_WORDING[target], f)) for f in dossiers)} dossiers"
            if target in OUTAGE_WORDING
            else ""
        )
        counts = "".join(f"{hits[target, mode]:>11}" for mode in Mode)
        yield f"{target:<18}{counts}   {shown}".rstrip()
    errors = Counter(log.get("message") for log in report.logs if log.get("level") == "ERROR")
    yield ""
    for gesture in Gesture:
        yield f"{gesture}s: {hits[gesture, SLACK]} on Slack, {hits[gesture, TEAMS]} on Teams"
    files = (f"{hits[Gesture.DOCUMENT, name]} {name}" for name in FILE_NAMES)
    yield f"files sent: {', '.join(files)}"
    reminders = (f"{hits[Gesture.REMINDER, one]} {one.name.lower()}" for one in ReminderTitle)
    yield f"reminders due: {', '.join(reminders)}"
    yield f"daily rounds killed while telling them: {hits[ROUND_KILL]}"
    yield f"jobs taken over after a kill -9: {hits[KILL]}"
    yield f"calls hit by a database restart: {hits[DB_RESTART]}"
    yield f"events redelivered: {hits[REDELIVERY]}"
    yield f"commands refused, and typed again: {sum(t.unacked_tries for t in report.threads)}"
    yield f"  of which both tries got a dossier: {sum(len(t.dossiers) > 1 for t in report.threads)}"
    yield f"follow-up questions: {sum(thread.question is not None for thread in report.threads)}"
    yield f"dossiers written by the model: {sum(thread.by_llm for thread in report.threads)}"
    never_added = sum("pas encore reçue" in dossier for dossier in dossiers)
    yield f"dossiers with a late source that was never added: {never_added}"
    yield f"processes that stopped by themselves: {report.crashes}"
    yield f"rules of a platform broken: {len(report.breaches)} {report.breaches[:1] or ''}".rstrip()
    yield f"errors logged: {errors.total()} {dict(errors) or ''}".rstrip()
    for cause, count in report.teams_unavoidable.items():
        yield f"of {report.teams_posts} posts on Teams, in chats, {cause}: {count}"
    for phase in report.stalled:
        yield f"STALLED: the {phase} made no progress for {SILENCE} s"
    for target, mode in report.without_effect:
        yield f"NOT PROVED: {target}, {mode} hit nothing"
    yield ""
    for name, failures in report.failures.items():
        yield f"{name}: {len(failures)}"
        yield from (f"  {failure}" for failure in failures[:MAX_EXAMPLES])


def write_trace(report: Report, path: Path) -> None:
    threads = {
        thread.fournisseur.name: [
            {"fil": m.root, "versions": [(thread.since(v.at), v.text) for v in m.versions]}
            for m in (*thread.progress, *thread.dossiers, *thread.answers, *thread.reports)
        ]
        for thread in report.threads
    }
    trace = {"fautes": report.failures, "fils": threads, "logs": report.logs}
    path.write_text(json.dumps(trace, ensure_ascii=False, indent=1), "utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--requests", type=int, default=1_000, help="more are sent if a fault has hit nothing"
    )
    parser.add_argument("--trace", type=Path, help="write every thread and log to this JSON file")
    options = parser.parse_args()
    if options.requests < 1:
        parser.error("--requests must be at least 1")
    if find_programs() is None:
        parser.error("PostgreSQL's server programs (initdb, pg_ctl) are not installed")
    start = time.monotonic()
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))  # to clean up
    report = asyncio.run(Scenario(options.seed, options.requests).run())
    print(
        f"seed {options.seed}: {len(report.threads)} requests in {time.monotonic() - start:.0f} s"
    )
    print(*describe(report), sep="\n")
    if options.trace:
        write_trace(report, options.trace)
    problems = (report.without_effect, report.stalled, report.crashes, report.breaches)
    return int(any((*report.failures.values(), *problems)))


if __name__ == "__main__":
    sys.exit(main())
