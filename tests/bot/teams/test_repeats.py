"""Teams has no idempotency key: what keeps a message from showing twice."""

import asyncio
from dataclasses import replace

import pytest
import sqlalchemy as sa

from bot.conversation.place import Place
from bot.conversation.surface import SendKey, SurfaceUnavailable
from bot.conversation.views import NoticeView, ProgressView, Sentence, Tone
from bot.core.context import Services
from bot.jobs.inbox import DurableInbox
from bot.store.database import sqlite_url
from bot.store.erasure.retention import DAY, REQUEST_DAYS
from bot.store.store import open_store
from bot.transport.delivery import RetryBudget
from bot.wording.problems import TRY_AGAIN
from tests.bot.teams.conftest import BUDGET
from tests.builders import NOW
from tests.fakes.teams import GENERAL, Fault, graph
from tests.fakes.teams.tenant import PLACEHOLDER

HELLO = NoticeView("Bonjour")
HELLO_AGAIN = "Bonjour\nSi ce message apparaît deux fois, il s'agit du même."
PROGRESS = ProgressView("Forge Fictive", status=Sentence("Recherche", tone=Tone.PENDING))
LOST = Fault("cut", after=True)
FIRST, AGAIN = SendKey("reponse"), SendKey("reponse", retried=True)


@pytest.fixture
async def store(tmp_path):
    async with open_store(sqlite_url(tmp_path / "store.sqlite")) as store:
        yield store


@pytest.fixture
def inbox(store):
    return DurableInbox(Services(store, None, lambda: NOW, {}), None)


@pytest.fixture
def place(teams):
    return Place(
        plateforme="teams",
        equipe=teams.tenant,
        canal=GENERAL,
        adresse=teams.service_url,
        team_id=GENERAL,
    )


@pytest.fixture
def chat(teams, place):
    return place.model_copy(update={"canal": teams.dm("29:1"), "team_id": ""})


def read(teams):
    return [message.text for message in teams.messages if not message.deleted]


async def interrupt(teams, method, posting):
    """As a kill would: the call has taken effect, and nothing follows it."""
    teams.fail(method, Fault("slow", after=True, seconds=60))
    task = asyncio.create_task(posting)
    while not teams.calls[method]:
        await asyncio.sleep(0.005)
    task.cancel()
    await asyncio.wait([task])


async def test_the_process_that_takes_a_job_over_finds_its_posts(teams, start_app, place):
    first = await (await start_app()).surface.post(place, HELLO, FIRST)
    successor = (await start_app()).surface

    assert await successor.post(place, HELLO, AGAIN) == first
    await successor.post(place, NoticeView("Suite"), SendKey("suite", retried=True))

    assert [m.text for m in teams.messages] == ["Bonjour", "Suite"]


async def test_a_post_made_while_the_database_is_away_is_recorded_by_the_next_attempt(
    teams, start_app, surface, store, place, monkeypatch
):
    async def fail(_):
        raise sa.exc.OperationalError("", (), OSError())

    with monkeypatch.context() as patch:
        patch.setattr(store.database, "run", fail)
        first = await surface.post(place, HELLO, FIRST)

    assert await surface.post(place, HELLO, AGAIN) == first
    assert await (await start_app()).surface.post(place, HELLO, AGAIN) == first
    assert len(teams.messages) == 1


async def test_a_post_waits_longer_for_its_answer_than_other_calls(teams, start_app, place):
    app = await start_app(budget=RetryBudget(response=0.2, pauses=(0,) * 500))
    teams.fail("send", Fault("slow", after=True, seconds=0.4))

    await app.surface.post(place, HELLO, FIRST)

    assert len(teams.messages) == 1


async def test_the_record_of_a_post_is_kept_as_long_as_a_request(surface, inbox, store, place):
    message = await surface.post(place, HELLO, FIRST)

    for days, expected in ((REQUEST_DAYS - 1, message), (REQUEST_DAYS + 1, None)):
        await store.erasure.purge(NOW.timestamp() + days * DAY, 365)
        assert await inbox.find_sent(FIRST.key) == expected


@pytest.mark.parametrize("thread", ["", "1"])
@pytest.mark.parametrize("kind", ["cut", "5xx", "nonsense"])
async def test_a_post_whose_answer_is_lost_is_found_in_its_channel(
    teams, surface, place, thread, kind
):
    await surface.post(place.in_thread(thread), HELLO, SendKey("autre"))
    teams.fail("send", Fault(kind))
    teams.fail("send", Fault(kind, after=True))

    message = await surface.post(place.in_thread(thread), HELLO, FIRST)
    await surface.update(message, NoticeView("Fin"))

    assert read(teams) == ["Bonjour", "Fin"]
    assert message.lieu.fil == (thread or message.id)


@pytest.mark.parametrize(
    ("view", "method"), [(HELLO, "send"), (PROGRESS, "send"), (PROGRESS, "update")]
)
async def test_a_post_that_was_never_recorded_is_found_in_its_channel(
    teams, start_app, surface, place, view, method
):
    await interrupt(teams, method, surface.post(place, view, FIRST))

    message = await (await start_app()).surface.post(place, view, AGAIN)

    assert [(m.id, m.is_placeholder) for m in teams.messages] == [(message.id, False)]


async def test_a_search_turns_pages_at_the_pace_that_graph_allows(teams, start_app, place):
    teams.between_reads = 0.05
    surface = (await start_app(budget=replace(BUDGET, between_reads=0.05))).surface
    await interrupt(teams, "send", surface.post(place, HELLO, FIRST))
    for _ in range(120):
        teams.add(GENERAL, {"text": "Autre sujet"}, user="29:1")

    await surface.post(place, HELLO, AGAIN)

    assert (read(teams), teams.calls["history"]) == (["Bonjour"], 3)


@pytest.mark.parametrize("method", ["team", "history"])
@pytest.mark.parametrize("kind", ["429", "5xx", "cut", "nonsense"])
async def test_a_search_outlasts_a_passing_fault(teams, surface, place, method, kind):
    teams.fail("send", LOST)
    teams.fail(method, Fault(kind), times=8)

    await surface.post(place, HELLO, FIRST)

    assert read(teams) == ["Bonjour"]


async def test_a_search_renews_a_revoked_token(teams, surface, place):
    await interrupt(teams, "send", surface.post(place, HELLO, FIRST))
    await surface.post(place, NoticeView("Suite"), SendKey("suite", retried=True))
    teams.tokens.clear()

    await surface.post(place, HELLO, AGAIN)

    assert read(teams) == ["Bonjour", "Suite"]


@pytest.mark.parametrize("failure", ["no consent", "5xx", "slow"])
async def test_a_post_that_cannot_be_searched_for_is_repeated_and_says_so(
    teams, start_app, place, idle_clock, failure
):
    surface = (await start_app(budget=replace(BUDGET, post=0.5))).surface
    teams.fail("send", LOST)
    if failure == "no consent":
        teams.consented = False
    else:
        teams.fail("history", Fault(failure, seconds=60), times=100)

    await surface.post(place, HELLO, FIRST)

    assert read(teams) == ["Bonjour", HELLO_AGAIN]


async def test_a_post_that_graph_lists_late_is_repeated_and_says_so(
    teams, surface, place, monkeypatch
):
    monkeypatch.setattr(graph, "select", lambda *_: [])
    teams.fail("send", LOST)

    await surface.post(place, HELLO, FIRST)

    assert read(teams) == ["Bonjour", HELLO_AGAIN]


async def test_a_throttled_search_uses_up_no_try(teams, surface, place):
    teams.fail("send", LOST)
    teams.fail("history", Fault("429", seconds=0), times=20)

    await surface.post(place, HELLO, FIRST)

    assert read(teams) == ["Bonjour"]


async def test_a_refusal_in_a_chat_does_not_wait_for_the_database(
    teams, surface, chat, store, monkeypatch
):
    async def hang(*_):
        await asyncio.Event().wait()

    monkeypatch.setattr(store.sent_messages, "add", hang)
    posting = asyncio.create_task(surface.post(chat, TRY_AGAIN, FIRST))

    await teams.wait_for(lambda message: TRY_AGAIN.text in message.text)
    posting.cancel()


async def test_progress_that_cannot_be_searched_for_leaves_no_hourglass(teams, surface, place):
    teams.consented = False
    teams.fail("send", LOST)

    await surface.update(await surface.post(place, PROGRESS, FIRST), HELLO)

    assert read(teams) == [PLACEHOLDER, "Bonjour"]


async def test_another_bot_s_post_for_the_same_request_is_not_ours(
    teams, surface, place, monkeypatch
):
    await interrupt(teams, "send", surface.post(place, HELLO, FIRST))
    other, describe = {"from": {"application": {"id": "autre"}}}, graph.describe
    monkeypatch.setattr(graph, "describe", lambda *given: describe(*given) | other)

    await surface.post(place, HELLO, AGAIN)

    assert read(teams) == ["Bonjour", "Bonjour"]


async def test_the_token_follows_no_link_out_of_graph(teams, surface, place, monkeypatch):
    page = {"value": [], "@odata.nextLink": f"{teams.url}/well-known/keys"}
    monkeypatch.setattr(graph, "list_messages", lambda *_: page)

    await surface.post(place, HELLO, AGAIN)

    assert (len(teams.messages), teams.calls["keys"]) == (1, 0)


async def test_in_a_chat_a_lost_answer_leaves_only_a_placeholder(teams, surface, chat):
    teams.fail("send", LOST)
    teams.fail("update", LOST)

    message = await surface.post(chat, HELLO, FIRST)

    assert (read(teams), message.id) == ([PLACEHOLDER, "Bonjour"], teams.messages[1].id)
    assert teams.messages[1].versions[0].activity["summary"] == "Bonjour"
    assert not teams.calls["history"]


@pytest.mark.parametrize(("method", "left"), [("send", [PLACEHOLDER]), ("update", [])])
async def test_in_a_chat_a_kill_doubles_no_message(teams, start_app, surface, chat, method, left):
    await interrupt(teams, method, surface.post(chat, HELLO, FIRST))

    await (await start_app()).surface.post(chat, HELLO, AGAIN)

    assert read(teams) == [*left, "Bonjour"]


async def test_a_second_attempt_does_not_undo_a_later_update(teams, start_app, surface, chat):
    await surface.update(await surface.post(chat, HELLO, FIRST), NoticeView("Fin"))

    await (await start_app()).surface.post(chat, HELLO, AGAIN)

    assert read(teams) == ["Fin"]


async def test_a_placeholder_that_cannot_be_replaced_gives_way_to_a_post(
    teams, start_app, surface, chat
):
    await interrupt(teams, "update", surface.post(chat, HELLO, FIRST))
    teams.delete(teams.messages[0])

    await (await start_app()).surface.post(chat, HELLO, AGAIN)

    assert read(teams) == [HELLO_AGAIN]


async def test_a_placeholder_is_not_filled_in_a_place_that_the_message_has_left(
    teams, surface, place, chat
):
    teams.fail("update", Fault("5xx"), times=6)
    with pytest.raises(SurfaceUnavailable):
        await surface.post(place, PROGRESS, FIRST)

    message = await surface.post(chat, PROGRESS, AGAIN)

    assert (message.lieu, read(teams)[0]) == (chat, PLACEHOLDER)
