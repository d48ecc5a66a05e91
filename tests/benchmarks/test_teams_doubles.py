"""Only what Teams leaves no way to avoid escapes the judge."""

import pytest

from benchmarks.faults.judge import find_duplicate
from benchmarks.faults.teams import (
    CRASH,
    LEFT,
    LOST_ANSWER,
    RECORDING_SECONDS,
    REPEATED,
    ObservedTeams,
)
from benchmarks.fournisseurs import Fournisseur, Kind
from bot.conversation.surface import SendKey
from bot.conversation.views import File, NoticeView
from bot.teams.activities import Placeholder, build_message, draw_tag
from bot.teams.files import build_consent_card
from bot.wording.problems import TRY_AGAIN
from tests.fakes.teams import GENERAL, Fault
from tests.fakes.teams.tenant import Version

PROGRESS = NoticeView("Forge Fictive\n⏳ Recherche")
LOST = Fault("cut", after=True)
OFFER = build_consent_card(File("liste.csv", b"siren"), "1")
EXCUSED = f"refusals or offers of a file repeated because {LOST_ANSWER}"


@pytest.fixture
def teams():
    teams = ObservedTeams()
    teams.expect(Fournisseur("Forge Fictive", Kind.HEALTHY))
    return teams


def build(content):
    message = build_message(content, footer=draw_tag(SendKey("debut")))
    return message.model_dump(by_alias=True, exclude_none=True)


def post(teams, content, fault=None, channel=None):
    teams.choose_fault = lambda _: fault
    teams.pick_fault("send")
    return teams.add(channel or teams.dm("29:1"), build(content), "1")


def count(teams):
    counts = {name: len(found) for name, found in teams.judge().items()} | teams.count_unavoidable()
    return {name: number for name, number in counts.items() if number}


@pytest.mark.parametrize("channel", [GENERAL, None])
def test_a_repeat_counts_whatever_its_cause(teams, channel):
    post(teams, PROGRESS, LOST, channel)
    teams.note_kill()
    post(teams, PROGRESS, None, channel)

    assert count(teams) == {REPEATED: 1}
    assert find_duplicate(teams.threads[0]) == "2 progress messages in 1 thread(s)"


def test_a_placeholder_whose_answer_was_lost_in_a_chat_is_reported_apart(teams):
    post(teams, Placeholder(PROGRESS), LOST)
    second = post(teams, Placeholder(PROGRESS))
    for _ in range(2):
        second.versions.append(Version(build(PROGRESS)))
        teams.notify(second)

    assert (count(teams), teams.threads[0].progress) == (
        {f"placeholders left because {LOST_ANSWER}": 1},
        [second],
    )


def test_a_placeholder_left_by_a_crash_is_reported_apart(teams):
    post(teams, Placeholder(PROGRESS))
    teams.note_kill()

    assert count(teams) == {f"placeholders left because {CRASH}": 1}


@pytest.mark.parametrize(
    ("fault", "channel", "counted"),
    [(LOST, None, EXCUSED), (None, None, REPEATED), (LOST, GENERAL, REPEATED)],
)
@pytest.mark.parametrize("content", [TRY_AGAIN, OFFER], ids=["refusal", "offer"])
def test_what_takes_no_placeholder_may_repeat_only_in_a_chat_and_with_a_cause(
    teams, content, fault, channel, counted
):
    post(teams, content, fault, channel)
    post(teams, content, None, channel)

    assert count(teams) == {counted: 1}


def test_a_placeholder_counts_in_a_channel_that_can_be_searched(teams):
    post(teams, Placeholder(PROGRESS), LOST, GENERAL)
    teams.note_kill()

    assert count(teams) == {LEFT: 1}


def test_a_placeholder_counts_if_there_was_time_to_record_it_before_the_crash(teams):
    post(teams, Placeholder(PROGRESS)).versions[0].at -= RECORDING_SECONDS
    teams.note_kill()

    assert count(teams) == {LEFT: 1}


def test_a_placeholder_counts_if_the_database_was_away_but_no_process_died(teams):
    with teams.unable_to_record():
        post(teams, Placeholder(PROGRESS))

    assert count(teams) == {LEFT: 1}


@pytest.mark.parametrize("fault", [None, Fault("slow", after=True, seconds=20)])
def test_a_placeholder_counts_if_its_answer_came_however_late(teams, fault):
    post(teams, Placeholder(PROGRESS), fault)

    assert count(teams) == {LEFT: 1}


@pytest.mark.parametrize(
    ("age", "counted"), [(15, f"placeholders left because {CRASH}"), (20 + RECORDING_SECONDS, LEFT)]
)
def test_a_late_answer_cannot_be_recorded_by_a_process_that_died_first(teams, age, counted):
    late = Fault("slow", after=True, seconds=20)
    post(teams, Placeholder(PROGRESS), late).versions[0].at -= age
    teams.note_kill()

    assert count(teams) == {counted: 1}
