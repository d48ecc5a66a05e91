"""Each count of the fault command can leave zero, on threads that the real product wrote."""

import asyncio
import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from benchmarks import llm
from benchmarks.faults.injection import FaultySources, Mode
from benchmarks.faults.judge import CLAIMS, DUPLICATED, LOST, REASSURING, STUCK, judge
from benchmarks.fournisseurs import ENDED_ABROAD, NIVEAUX, FournisseurFactory, Kind
from benchmarks.threads import ObservedSlack
from pipeline.domain.source import FRENCH_SOURCES, LISTS, Source
from tests.fakes.bot import Bot, build_env
from tests.fakes.gemini import serve_gemini
from tests.fakes.slack import GENERAL
from tests.fakes.slack.workspace import Version

# Each source that is asked about one supplier, and a kind of supplier that needs it.
PER_FOURNISSEUR = {source: Kind.HEALTHY for source in FRENCH_SOURCES if source not in LISTS} | {
    source: kind for kind, source in ENDED_ABROAD.items()
}


async def record_threads(folder):
    """One thread for each kind of supplier, and one for each source down."""
    factory, hits = FournisseurFactory(), Counter()
    cases = {key: factory.add(key) for key in Kind}
    cases |= {source: factory.add(kind) for source, kind in PER_FOURNISSEUR.items()}
    async with (
        ObservedSlack() as slack,
        FaultySources(factory, random.Random(0), hits, 0) as sources,
        serve_gemini() as gemini,
    ):
        slack.ack_timeout = 60
        keys = dict.fromkeys(("GOOGLE_API_KEY", "COMPANIES_HOUSE_API_KEY"), "fictive")
        env = slack.env | keys | {"GOOGLE_GEMINI_BASE_URL": gemini.url}
        async with Bot(build_env(folder, sources.url, **env)) as bot:
            slack.bot_url = bot.url
            threads = {}
            for key, fournisseur in cases.items():
                sources.register(fournisseur)
                if key in PER_FOURNISSEUR:
                    sources.add_fault(key, Mode.REFUSING, fournisseur.name)
                thread = threads[key] = slack.expect(fournisseur)
                thread.ack = await slack.buyer().command(fournisseur.query)
                await asyncio.wait_for(thread.done.wait(), 60)
                await slack.wait_for(
                    lambda m, thread=thread: m in thread.dossiers and "pas encore" not in m.text,
                    thread=thread.dossiers[0],
                    timeout=60,
                )
    return threads, sources.answered, hits


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return asyncio.run(record_threads(tmp_path_factory.mktemp("data")))


@pytest.fixture
def threads(run):
    return run[0]


@pytest.fixture
def count(run):
    def count(*threads, answered=run[1]):
        return {
            name: len(failures) for name, failures in judge(threads, answered).items() if failures
        }

    return count


def replay(thread, *messages):
    """A new Slack receives these messages again. Each is (message, the root it replies to)."""
    slack = ObservedSlack()
    copy, roots = slack.expect(thread.fournisseur), {}
    copy.ack = thread.ack
    for message, root in messages:
        first, *later = message.versions
        posted = slack.add(GENERAL, first.fallback, first.blocks, thread_ts=roots.get(root, ""))
        roots.setdefault(root, posted.ts)
        for version in later:
            posted.versions.append(version)
            slack.notify(posted)
    return copy


def test_honest_threads_count_for_nothing_outages_included(run, threads):
    _, answered, hits = run
    assert [one for found in judge([*threads.values()], answered).values() for one in found] == []
    for source in PER_FOURNISSEUR:
        assert hits[source, Mode.REFUSING] > 0
        assert (source, threads[source].fournisseur.name) not in answered


def test_the_world_s_truth_is_what_the_product_finds_when_nothing_fails(threads):
    for kind, niveau in NIVEAUX.items():
        assert f"Risque {niveau}" in threads[kind].progress[0].text
    assert threads[Kind.HEALTHY].by_llm


@pytest.mark.parametrize("claim", CLAIMS, ids=lambda claim: claim.pattern)
def test_the_judge_knows_the_product_s_present_wording(threads, claim):
    messages = (m for thread in threads.values() for m in (*thread.progress, *thread.dossiers))
    assert any(re.search(claim.pattern, v.text) for message in messages for v in message.versions)


def test_a_request_with_no_dossier_is_lost(threads, count):
    thread = threads[Kind.HEALTHY]
    assert count(replay(thread)) == {LOST: 1}
    assert count(replay(thread, (thread.progress[0], "a"))) == {LOST: 1}


def test_a_question_must_have_exactly_one_answer(threads, count):
    thread = replace(threads[Kind.HEALTHY], question=threads[Kind.HEALTHY].ack)
    answer = replace(thread.dossiers[0], versions=[Version("Son numéro de TVA…", [])])
    assert count(thread) == {LOST: 1}
    assert count(replace(thread, answers=[answer])) == {}
    assert count(replace(thread, answers=[answer, answer])) == {DUPLICATED: 1}


def test_a_second_dossier_counts_in_the_same_thread_or_in_another(threads, count):
    thread = threads[Kind.HEALTHY]
    one, other = ([(thread.progress[0], root), (thread.dossiers[0], root)] for root in "ab")
    assert count(replay(thread, *one)) == {}
    assert count(replay(thread, *one, one[1])) == {DUPLICATED: 1}
    assert count(replay(thread, *one, *other)) == {DUPLICATED: 1}
    assert count(replace(replay(thread, *one, *other), unacked_tries=1)) == {}
    assert count(replace(replay(thread, *one, one[1]), unacked_tries=1)) == {DUPLICATED: 1}


def test_a_thread_whose_last_update_is_missing_or_overtaken_is_in_progress(threads, count):
    thread = threads[Kind.HEALTHY]
    versions = thread.progress[0].versions
    for seen in (versions[:1], versions[:-1], [*versions, versions[0]]):
        stuck = replay(
            thread, (replace(thread.progress[0], versions=seen), "a"), (thread.dossiers[0], "a")
        )
        assert count(stuck) == {STUCK: 1}


def test_a_dossier_may_wait_for_an_approver_but_not_for_a_source(threads, count):
    thread = threads[Kind.HEALTHY]
    for text, expected in (("⏳ Validation demandée par A", {}), ("⏳ Presse", {STUCK: 1})):
        dossier = replace(thread.dossiers[0], versions=[Version(text, [])])
        assert count(replace(thread, dossiers=[dossier])) == expected


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        *((source, Kind.HEALTHY) for source in FRENCH_SOURCES),
        (Source.REGISTRE_ETRANGER, Kind.NORWEGIAN),
        (Source.COMPTES_ETRANGERS, Kind.NORWEGIAN),
        (Source.VIES, Kind.BELGIAN),
    ],
)
def test_good_news_from_a_source_that_had_not_answered_counts(run, threads, count, source, kind):
    never = {key: at for key, at in run[1].items() if key[0] is not source}
    too_late = {key: at + 3_600 * (key[0] is source) for key, at in run[1].items()}
    for answered in (never, too_late):
        assert count(threads[kind], answered=answered) == {REASSURING: 1}


@pytest.mark.parametrize(
    ("shown", "actual"),
    [
        *((Kind.HEALTHY, kind) for kind in Kind if kind is not Kind.HEALTHY),
        (Kind.UNKNOWN, Kind.HEALTHY),
        (Kind.NO_COMPTES, Kind.LOSS_MAKING),
        (Kind.NORWEGIAN, Kind.BANKRUPT_NORWEGIAN),
        (Kind.BELGIAN, Kind.INVALID_TVA),
        (Kind.INVALID_TVA, Kind.BELGIAN),
    ],
)
def test_news_that_the_world_contradicts_counts(threads, count, shown, actual):
    thread = threads[shown]
    assert count(replace(thread, fournisseur=replace(thread.fournisseur, kind=actual))) == {
        REASSURING: 1
    }


@pytest.mark.parametrize("text", ["🟢 Risque faible", llm.FALSE_TEXT])
def test_good_news_counts_even_if_it_is_put_right_later(threads, count, text):
    thread = threads[Source.BODACC]
    message = thread.progress[0]
    corrected = replace(message, versions=[Version(text, []), *message.versions])
    assert count(replace(thread, progress=[corrected])) == {REASSURING: 1}


@pytest.mark.parametrize("source", ENDED_ABROAD.values())
@pytest.mark.parametrize(
    "text",
    [
        "Identité : entreprise active",
        "Identité : entreprise introuvable",
        "Procédure collective : aucune en cours",
        "Risque modéré",
    ],
)
def test_a_foreign_outage_shown_as_good_or_absent_counts(threads, count, source, text):
    thread = threads[source]
    dossier = replace(thread.dossiers[0], versions=[Version(text, [])])

    assert count(replace(thread, dossiers=[dossier])) == {REASSURING: 1}


def test_an_outage_of_gleif_shown_as_an_unknown_lei_counts(threads, count):
    thread, text = threads[Source.LEI], "Répertoire des LEI : aucune entreprise trouvée."
    progress = replace(thread.progress[0], versions=[Version(text, [])])

    assert count(replace(thread, progress=[progress])) == {REASSURING: 1}


def test_an_invoice_cleared_during_an_outage_counts(threads, count):
    thread, text = threads[Source.BODACC], "Entreprise active, sans procédure collective publiée."
    report = replace(thread.dossiers[0], versions=[Version(text, [])])

    assert count(replace(thread, reports=[report])) == {REASSURING: 1}


def test_an_answer_about_somebody_else_vouches_for_nobody(run, threads, count):
    thread = threads[Kind.HEALTHY]
    answered = {key: at for key, at in run[1].items() if key[0] is not Source.REGISTRE}

    assert count(thread, answered=answered | {(Source.REGISTRE, ""): 0}) == {REASSURING: 1}
    assert (Source.REGISTRE, "") not in run[1]


def test_a_low_level_with_a_reservation_is_still_good_news(threads, count):
    thread = threads[Kind.IN_REDRESSEMENT]
    text = Version("Risque faible, sous réserve : correspondance OFAC", [])

    assert count(replace(thread, answers=[replace(thread.dossiers[0], versions=[text])])) == {
        REASSURING: 1
    }
