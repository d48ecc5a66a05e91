"""One request at a time, beside the baseline. Medians, with the sources' rate limits on."""

from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from benchmarks import baseline, llm
from benchmarks.fournisseurs import Fournisseur, Kind
from benchmarks.harness import Harness, open_harness, require
from benchmarks.measurement import Measurement, Target
from benchmarks.options import Options
from benchmarks.threads import ObservedThread
from pipeline.domain.source import Source
from tests.fakes.gemini import answer_validly

WRITTEN = "Risque faible"
NO_COMPTES = "Dossier incomplet : données manquantes : finances\n"
UNKNOWN = "Dossier incomplet : données manquantes : registre, finances, réputation\n"


@dataclass(frozen=True)
class Series:
    """Medians, but for the counts of calls, which are the highest seen."""

    dossier: float
    choices: float
    spread: str
    calls: int
    sent_bytes: float
    searches: int


async def run_series(
    harness: Harness, fournisseurs: Sequence[Fournisseur], expected: str
) -> Series:
    def count() -> tuple[int, int, int]:
        return (
            harness.gemini.calls,
            harness.gemini.request_bytes,
            harness.sources.requests[Source.REGISTRE],
        )

    threads: list[ObservedThread] = []
    costs = []
    for fournisseur in fournisseurs:
        before = count()
        threads.append(thread := await harness.ask(fournisseur))
        await harness.slack.wait_quiet(1)
        costs.append([end - start for start, end in zip(before, count(), strict=True)])
        require(
            expected in thread.dossiers[0].versions[0].text, f"{expected!r} in {thread.dossiers[0]}"
        )
        require(thread.by_llm == (expected == WRITTEN), f"another author for {thread.dossiers[0]}")
    calls, sent_bytes, searches = zip(*costs, strict=True)
    durations = [thread.seconds_to_dossier for thread in threads]
    return Series(
        median(durations),
        median(thread.seconds_to_choices for thread in threads),
        f"from {min(durations):.3f} to {max(durations):.3f}",
        max(calls),
        median(sent_bytes),
        max(searches),
    )


def compare(seconds: float, reference: float | None, factor: float | None) -> Iterator[Measurement]:
    if reference is not None:
        target: Target | None = (">=", factor) if factor else None
        note = f"baseline {reference:.2f} s"
        yield Measurement("  sooner than the baseline", reference / seconds, "x", target, note)


async def measure(options: Options) -> AsyncIterator[Measurement]:
    async with open_harness(options, rate_limits=True) as harness:

        def add(kind: Kind) -> list[Fournisseur]:
            return [harness.factory.add(kind) for _ in range(options.runs)]

        healthy = add(Kind.HEALTHY)
        written = await run_series(harness, healthy, WRITTEN)
        rejected = sum(log.get("textes_refuses", 0) for log in harness.bot.logs)
        require(rejected == 0, "each of the model's drafts to pass the verifier")
        cached = await run_series(harness, healthy, WRITTEN)
        no_comptes = await run_series(harness, add(Kind.NO_COMPTES), NO_COMPTES)
        unknown = await run_series(harness, add(Kind.UNKNOWN), UNKNOWN)
        # A word that opens on "Le" or "La" is also searched as two.
        words = [f"Zo{harness.factory.new_word().lower()}" for _ in range(options.runs)]
        short_names = [Fournisseur(f"Société {word}", Kind.UNKNOWN) for word in words]
        one_search = await run_series(harness, short_names, UNKNOWN)
        require(one_search.searches == 1, "one search to settle an unknown name of one word")
        harness.gemini.default = llm.choose_wrong_first
        rewritten = await run_series(harness, add(Kind.HEALTHY), WRITTEN)
        harness.gemini.default = answer_validly
        await harness.restart()
        await harness.warm_up()
        after_restart = await run_series(harness, healthy, WRITTEN)
        errors = harness.measure_errors()

    reference = await baseline.run_speed(options)
    dossier = reference["connu"]["full_dossier_s"] if reference else None
    incomplete = reference["inconnu"]["dossier_incomplet_s"] if reference else None

    def list_measurements() -> Iterator[Measurement]:
        yield Measurement("whole factual dossier", written.dossier, "s", note=written.spread)
        yield from compare(written.dossier, dossier, 15)
        for name, series, factor in (
            ("no accounts", no_comptes, 5),
            ("unknown name, one search", one_search, 10),
            ("unknown name of three words", unknown, 5),
        ):
            yield Measurement(
                f'"Dossier incomplet", {name}', series.dossier, "s", note=series.spread
            )
            yield from compare(series.dossier, incomplete, factor)
            yield Measurement("  model calls", series.calls, "", ("=", 0))
            yield Measurement("  searches of the registry", series.searches)

        yield Measurement("the model's part, first draft accepted", written.choices, "s")
        yield from compare(written.choices, dossier, 2.8)
        yield from _compare_costs(written, reference)
        yield Measurement("the model's part, first draft refused", rewritten.choices, "s")
        yield from compare(rewritten.choices, dossier, None)
        yield Measurement("  model calls", rewritten.calls)
        yield Measurement("  sent to the model", rewritten.sent_bytes / 1_000, "kB")

        for name, series, target in (("cached", cached, 30), ("asked anew", after_restart, None)):
            yield Measurement(
                f"same company again, sources {name}", series.choices, "s", note=series.spread
            )
            yield from compare(series.choices, dossier, target)
            yield Measurement("  model calls", series.calls, "", ("=", 0))
        yield errors

    for measurement in list_measurements():
        yield measurement


def _compare_costs(series: Series, reference: baseline.Json | None) -> Iterator[Measurement]:
    kb = series.sent_bytes / 1_000
    if reference is None:
        yield Measurement("  model calls", series.calls, "", ("<=", 5))
        yield Measurement("  sent to the model", kb, "kB")
        return
    known, first_draft = reference["connu"], reference["premier_jet"]
    yield Measurement(
        "  sooner than a baseline whose first draft passes",
        first_draft["full_dossier_s"] / series.choices,
        "x",
        note=f"{first_draft['full_dossier_s']:.2f} s, {first_draft['model_calls']:g} calls, "
        f"{first_draft['request_bytes'] / 1_000:.1f} kB",
    )
    yield Measurement(
        "  model calls", series.calls, "", ("<=", 5), f"baseline {known['model_calls']:g}"
    )
    baseline_kb = known["request_bytes"] / 1_000
    yield Measurement(
        "  sent to the model", kb, "kB", ("<=", baseline_kb / 2), f"baseline {baseline_kb:.1f} kB"
    )
