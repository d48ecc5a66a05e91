"""Where messages go, and what becomes of them when Teams fails."""

import asyncio
from dataclasses import replace

import pytest

from bot.conversation.place import Author
from bot.conversation.surface import PlaceLost, SendKey, SurfaceUnavailable
from bot.conversation.views import HomeView, NoticeView, ReportView
from bot.teams.limiter import TeamsLimiter
from bot.transport.delivery import RetryBudget
from tests.fakes.teams import GENERAL, Fault

pytestmark = pytest.mark.usefixtures("idle_clock")

HELLO, NEXT, DONE = NoticeView("Bonjour"), NoticeView("Suite"), NoticeView("Fin")
TRANSIENT = [Fault("429"), Fault("5xx"), Fault("cut"), Fault("nonsense")]


@pytest.fixture
async def message(surface, ask):
    return await surface.open(await ask(), HELLO, SendKey("debut"))


async def test_a_conversation_stays_in_its_thread_or_its_chat(teams, buyer, surface, ask):
    for channel in (GENERAL, buyer.dm_channel, teams.add_channel(scope="groupChat")):
        request = await ask(channel)

        message = await surface.open(request, HELLO, SendKey(channel))
        assert await surface.update(message, DONE) == message

        assert message.lieu == request.lieu
        card = teams.by_id[message.id]
        assert (card.root, card.text) == (request.lieu.fil or channel, "Fin")


async def test_a_post_with_no_thread_opens_one_that_can_be_linked_to(teams, buyer, surface, ask):
    message = await surface.post((await ask()).lieu.in_thread(""), HELLO, SendKey("alerte"))

    assert message.lieu.fil == message.id == teams.messages[0].root
    assert f"/l/message/19%3Aachats%40thread.tacv2/{message.id}?" in surface.link(message.lieu)
    assert surface.link((await ask(buyer.dm_channel)).lieu) is None


async def test_a_job_run_again_does_not_repeat_what_was_seen_to_arrive(teams, surface, ask):
    request = await ask()
    twice = [surface.post(request.lieu, NEXT, SendKey("suite", again)) for again in (False, True)]

    first = await surface.open(request, HELLO, SendKey("debut"))
    one, other = await asyncio.gather(*twice)
    teams.channels[GENERAL].shared = True

    assert await surface.open(request, HELLO, SendKey("debut", retried=True)) == first
    assert one == other
    assert [m.text for m in teams.messages] == ["Bonjour", "Suite"]


@pytest.mark.parametrize("method", ["token", "members", "send", "update"])
@pytest.mark.parametrize("fault", TRANSIENT, ids=lambda fault: fault.kind)
async def test_transient_faults_are_waited_out(teams, surface, ask, method, fault):
    teams.fail(method, fault, times=4)

    await surface.update(await surface.open(await ask(), HELLO, SendKey("1")), DONE)

    assert [m.text for m in teams.messages] == ["Fin"]
    assert teams.calls[method] == 5


@pytest.mark.parametrize(
    ("traits", "left"), [({}, 0), ({"private": True}, 1), ({"scope": "groupChat"}, 1)]
)
async def test_only_a_standard_channel_is_searched(teams, surface, ask, traits, left):
    request = await ask(teams.add_channel(**traits))
    teams.fail("send", Fault("cut", after=True))

    await surface.open(request, HELLO, SendKey("debut"))

    assert [m.text for m in teams.messages] == ["Message à suivre."] * left + ["Bonjour"]


async def test_a_silent_teams_times_out(teams, start_app, inbox):
    app = await start_app(budget=RetryBudget(response=0.05, pauses=(0,)))
    await teams.buyer().dm("Dupont")
    teams.pick_fault = lambda _: Fault("slow", seconds=60)

    with pytest.raises(SurfaceUnavailable):
        await app.surface.open(inbox.requests[0], HELLO, SendKey("1"))


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        (Fault("5xx"), SurfaceUnavailable),
        (Fault("429", seconds=3600), SurfaceUnavailable),
        (Fault("error", error="BotDisabledByAdmin"), PlaceLost),
        (Fault("error", error="BotNotInConversationRoster"), PlaceLost),
        (Fault("error", error="ConversationBlockedByUser"), PlaceLost),
        (Fault("error", error="MessageWritesBlocked"), PlaceLost),
    ],
)
async def test_an_outage_is_told_from_a_removal(teams, surface, message, fault, error):
    teams.pick_fault = lambda _: fault

    with pytest.raises(error):
        await surface.post(message.lieu, NEXT, SendKey("suite"))


async def test_a_card_that_is_gone_is_posted_anew(teams, surface, message):
    teams.delete(teams.by_id[message.id])

    new = await surface.update(message, DONE)

    assert new.lieu == message.lieu
    assert (teams.by_id[new.id].text, len(teams.messages)) == ("Fin", 2)


async def test_a_card_refused_for_its_size_is_shortened_and_says_so(teams, surface, message):
    teams.message_bytes = 28_000
    long = ReportView("", "Une ligne de texte.\n" * 150, footer="La réserve.")

    await surface.update(message, long)
    await surface.post(message.lieu, long, SendKey("suite"))

    assert len(teams.messages) == 2
    assert all(m.text.endswith("n'est pas affichée.\nLa réserve.") for m in teams.messages)


async def test_progress_waits_for_nothing_and_never_lands_last(teams, surface, message):
    teams.fail("update", Fault("slow", seconds=0.2))
    await surface.update(message, NEXT, essential=False)
    while not teams.calls["update"]:
        await asyncio.sleep(0.005)
    await surface.update(message, NoticeView("Dépassé"), essential=False)

    await surface.update(message, DONE)

    await asyncio.sleep(0.5)
    assert [v.text for v in teams.messages[0].versions] == ["Bonjour", "Suite", "Fin"]


async def test_progress_held_by_a_rate_limit_shows_its_latest_state(teams, surface, message):
    teams.fail("send", Fault("429", seconds=0.3))
    posting = asyncio.create_task(surface.post(message.lieu, DONE, SendKey("autre")))
    while teams.calls["send"] < 2:
        await asyncio.sleep(0.005)

    for step in range(20):
        await surface.update(message, NoticeView(f"Étape {step}"), essential=False)

    await teams.wait_for(lambda m: m.text == "Étape 19")
    await posting
    assert teams.calls["update"] == 1


def test_progress_leaves_room_under_teams_limits():
    limiter = TeamsLimiter()
    for _ in range(39):
        limiter.count(GENERAL)
    assert limiter.find_optional_wait(GENERAL) <= 0.4

    limiter.count(GENERAL)

    assert 0.4 < limiter.find_optional_wait(GENERAL) <= 30
    assert limiter.find_wait(GENERAL) == limiter.find_optional_wait("a:1") == 0


async def test_a_stored_place_follows_its_conversation_to_a_new_region(teams, surface, ask):
    stored = (await ask()).lieu
    teams.service_url = teams.service_url.replace("/emea/", "/fr/")
    await ask()

    await surface.post(stored, HELLO, SendKey("alerte"))

    assert set(teams.regions) == {"fr"}


@pytest.mark.parametrize(
    ("traits", "reason"),
    [
        ({"shared": True}, "autre organisation"),
        ({"shared": True, "announced": False}, "autre organisation"),
        ({"shared": True, "scope": "groupChat"}, "autre organisation"),
        ({"member": False}, "ne peux pas écrire"),
    ],
)
async def test_an_unsafe_place_gives_way_to_the_personal_chat(
    teams, buyer, surface, ask, traits, reason
):
    teams.page_size = 1

    message = await surface.open(await ask(teams.add_channel(**traits)), HELLO, SendKey("1"))

    assert (message.lieu.canal, message.lieu.fil, message.lieu.prive) == (
        buyer.dm_channel,
        "",
        True,
    )
    note, card = teams.messages
    assert (note.channel, card.channel) == (buyer.dm_channel, buyer.dm_channel)
    assert reason in note.text


async def test_a_channel_said_to_be_shared_is_so_whoever_is_listed(teams, buyer, surface, ask):
    request = await ask(channel := teams.add_channel(shared=True))
    teams.channels[channel].shared = False

    assert (await surface.open(request, HELLO, SendKey("1"))).lieu.canal == buyer.dm_channel


async def test_nothing_is_posted_while_its_readers_are_unknown(teams, surface, ask):
    teams.pick_fault = lambda method: Fault("5xx") if method == "members" else None

    with pytest.raises(SurfaceUnavailable):
        await surface.open(await ask(), HELLO, SendKey("1"))

    assert teams.messages == []


async def test_a_conversation_falls_silent_once_an_outsider_joins(teams, surface, message):
    teams.channels[GENERAL].shared = True

    assert await asyncio.gather(*(surface.is_shared(message.lieu) for _ in "ab")) == [True, True]
    with pytest.raises(PlaceLost):
        await surface.post(message.lieu, NEXT, SendKey("suite"))
    with pytest.raises(PlaceLost):
        await surface.update(message, DONE)
    assert teams.calls["members"] == 2


async def test_whoever_is_not_known_to_be_a_member_is_a_guest(teams, buyer, surface, message):
    people = buyer.id, teams.buyer(guest=True).id, teams.buyer(outsider=True).id, "29:inconnu"

    guests = [await surface.is_guest(message.lieu, Author(id=id)) for id in people]
    teams.pick_fault = lambda _: Fault("5xx")

    assert guests == [False, True, True, True]
    with pytest.raises(SurfaceUnavailable):
        await surface.is_guest(message.lieu, Author(id=buyer.id))


@pytest.mark.parametrize("reachable", [True, False])
async def test_the_summary_is_shown_nowhere_but_in_the_personal_chat(
    teams, buyer, surface, ask, reachable
):
    teams.users[buyer.id] = replace(buyer.user, reachable=reachable)

    await surface.show_home(await ask(), HomeView("Vos fournisseurs", "DUPONT"), SendKey("1"))

    *summaries, note = teams.messages
    assert [m.channel for m in summaries] == [buyer.dm_channel] * reachable
    assert note.channel == GENERAL
    assert ("vous attend" if reachable else "Ajoutez l'application") in note.text


FORBIDDEN = Fault("error", error="NotEnoughPermissions")


@pytest.mark.parametrize("method", ["members", "send"])
async def test_any_403_gives_way_to_the_personal_chat(teams, buyer, surface, ask, method):
    teams.fail(method, FORBIDDEN)

    message = await surface.open(await ask(), HELLO, SendKey("1"))

    assert message.lieu.canal == buyer.dm_channel
    assert "ne peux pas écrire" in teams.messages[0].text


@pytest.mark.parametrize("personal", [True, False])
async def test_a_403_that_may_be_lifted_stops_no_watch(teams, buyer, surface, ask, personal):
    request = await ask(buyer.dm_channel if personal else GENERAL)
    alert = request.model_copy(update={"spontanee": True})
    teams.users[buyer.id] = replace(buyer.user, reachable=False)
    await surface.open(alert, HELLO, SendKey("1"))
    teams.pick_fault = lambda method: FORBIDDEN if method == "send" else None

    with pytest.raises(SurfaceUnavailable):
        await surface.open(alert, HELLO, SendKey("2"))
    with pytest.raises(PlaceLost):
        await surface.open(request, HELLO, SendKey("3"))


@pytest.mark.parametrize("alert", [True, False])
async def test_an_author_out_of_reach_is_told_in_place_once(teams, buyer, surface, ask, alert):
    teams.users[buyer.id] = replace(buyer.user, reachable=False)
    request = (await ask(teams.add_channel(shared=True))).model_copy(update={"spontanee": alert})

    for name in ("debut", "perdu"):
        with pytest.raises(PlaceLost):
            await surface.open(request, HELLO, SendKey(name))

    assert ["Ajoutez l'application" in m.text for m in teams.messages] == [True] * (not alert)


async def test_a_channel_is_read_by_those_whom_teams_calls_its_members(teams, buyer, surface, ask):
    request = await ask(channel := teams.add_channel(people={buyer.id}))
    place, colleague = request.lieu, Author(id=teams.buyer().id)

    for _ in range(2):
        assert await surface.can_read(place, request.auteur)
        assert not await surface.can_read(place, colleague)
    assert teams.calls["member"] == 2

    teams.channels[channel].people = {colleague.id}
    await buyer.send(buyer.build("conversationUpdate", membersRemoved=[{"id": buyer.id}]))

    assert not await surface.can_read(place, request.auteur)
    assert await surface.can_read(place, colleague)


async def test_a_refusal_hides_a_channel_and_an_outage_is_no_answer(teams, surface, ask):
    refused, away = await ask(teams.add_channel()), await ask()
    teams.fail("member", FORBIDDEN)
    assert not await surface.can_read(refused.lieu, refused.auteur)

    teams.pick_fault = lambda _: Fault("5xx")
    with pytest.raises(SurfaceUnavailable):
        await surface.can_read(away.lieu, away.auteur)

    teams.clear_faults()
    assert await surface.can_read(away.lieu, away.auteur)


async def test_a_long_list_of_members_is_read_again_when_it_changes(teams, buyer, surface, ask):
    teams.page_size, colleague = 1, teams.buyer()
    place = (await ask()).lieu

    assert [await surface.is_shared(place) for _ in range(3)] == [False] * 3
    assert teams.calls["members"] == 2

    teams.channels[GENERAL].shared = True
    await buyer.send(buyer.build("conversationUpdate", membersAdded=[{"id": colleague.id}]))

    assert await surface.is_shared(place)
