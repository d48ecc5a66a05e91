"""Where a message goes, and who can read it."""

import asyncio

import pytest

from bot.conversation.place import Author
from bot.conversation.request import Action
from bot.conversation.surface import PlaceLost, SendKey, SurfaceUnavailable
from bot.conversation.views import Button, File, HomeView, NoticeView, ProgressView
from tests.fakes.slack import GENERAL, Fault
from tests.fakes.slack.faults import TRANSIENT

STARTED = ProgressView("Ateliers Fictifs")
NOTICE = NoticeView("Voici.", buttons=(Button("PDF", Action.PDF, "d1"),))
ROOT_KEY, REPLY_KEY = SendKey("racine"), SendKey("suite")


@pytest.mark.parametrize(
    ("traits", "private"), [({}, False), ({"member": False}, False), ({"private": True}, True)]
)
async def test_a_thread_opens_where_it_was_asked_for(slack, surface, ask, traits, private):
    channel = slack.add_channel(**traits)
    opened = await surface.open(await ask(channel), STARTED, ROOT_KEY)
    posted = await surface.post(opened.lieu, NOTICE, REPLY_KEY)
    await surface.update(opened, ProgressView("Terminé"))
    root, reply = slack.messages
    assert (opened.lieu.canal, opened.lieu.fil, opened.lieu.prive) == (channel, root.ts, private)
    assert (posted.lieu, posted.id, reply.thread_ts) == (opened.lieu, reply.ts, root.ts)
    assert [version.text for version in root.versions] == ["Ateliers Fictifs", "Terminé"]
    assert slack.calls["conversations.info"] == 1


@pytest.mark.parametrize(
    ("traits", "reason"),
    [
        ({"shared": True}, "autre organisation"),
        ({"shared": True, "member": False}, "autre organisation"),
        ({"pending_shared": True}, "autre organisation"),
        ({"private": True, "member": False}, "ne peux pas écrire"),
        ({"user": "U0COLLEGUE", "member": False}, "ne peux pas écrire"),
        ({"archived": True}, "ne peux pas écrire"),
        ({"read_only": True}, "ne peux pas écrire"),
    ],
)
async def test_an_unsafe_or_closed_place_gives_a_direct_message_and_says_so(
    slack, surface, buyer, ask, traits, reason
):
    channel = slack.add_channel(**traits)
    message = await surface.open(await ask(channel), STARTED, ROOT_KEY)
    root, notice = slack.messages
    assert (root.channel, message.lieu.canal) == (buyer.dm_channel, buyer.dm_channel)
    assert message.lieu.prive
    assert (notice.channel, notice.only_for) == (channel, buyer.id)
    assert reason in notice.text
    assert notice.links == [surface.link(message.lieu)]
    assert f"/archives/{root.channel}/p{root.ts.replace('.', '')}" in notice.links[0]
    assert not slack.calls["conversations.join"]


async def test_a_channel_that_cannot_be_checked_is_not_trusted(slack, surface, buyer, ask):
    slack.fail("conversations.info", Fault("5xx"), times=100)
    request = await ask()
    assert (await surface.open(request, STARTED, ROOT_KEY)).lieu.canal == buyer.dm_channel
    assert "pas pu vérifier" in slack.messages[-1].text
    with pytest.raises(SurfaceUnavailable):
        await surface.is_shared(request.lieu)
    with pytest.raises(SurfaceUnavailable):
        await surface.post(request.lieu, NOTICE, REPLY_KEY)


async def test_a_burst_in_one_channel_asks_about_it_once(slack, surface, ask):
    request = await ask()
    await asyncio.gather(*(surface.open(request, STARTED, SendKey(f"r{n}")) for n in range(20)))
    assert (len(slack.messages), slack.calls["conversations.info"]) == (20, 1)


async def test_a_channel_since_shared_gets_nothing_more(slack, surface, ask):
    request = await ask()
    opened = await surface.open(request, NOTICE, ROOT_KEY)
    assert not await surface.is_shared(opened.lieu)
    slack.channels[GENERAL].shared = True
    assert await surface.is_shared(opened.lieu)
    with pytest.raises(PlaceLost):
        await surface.upload(opened.lieu, request.auteur, File("a.pdf", b"%PDF"), REPLY_KEY)
    with pytest.raises(PlaceLost):
        await surface.post(opened.lieu, NOTICE, REPLY_KEY)


async def test_an_alert_opens_a_thread_in_a_channel_or_with_a_person(slack, surface, buyer, ask):
    place = (await ask()).lieu
    alert = await surface.post(place, NOTICE, ROOT_KEY)
    direct = await surface.post(place.model_copy(update={"canal": buyer.id}), NOTICE, REPLY_KEY)
    assert [(m.lieu.canal, m.lieu.fil, m.lieu.prive) for m in (alert, direct)] == [
        (GENERAL, slack.messages[0].ts, False),
        (buyer.dm_channel, slack.messages[1].ts, True),
    ]


@pytest.mark.parametrize("loss", ["deleted", "archived", "removed"])
async def test_a_lost_thread_is_told_apart_from_an_outage(slack, surface, ask, loss):
    opened = await surface.open(await ask(), STARTED, ROOT_KEY)
    slack.channels[GENERAL].archived = loss == "archived"
    slack.channels[GENERAL].member = loss != "removed"
    if loss == "deleted":
        slack.delete(slack.messages[0])
    with pytest.raises(PlaceLost):
        await surface.post(opened.lieu, NOTICE, REPLY_KEY)
    with pytest.raises(PlaceLost):
        await surface.update(opened, NOTICE)
    assert await surface.update(opened, NOTICE, essential=False) == opened


async def test_a_revoked_token_does_not_give_up_the_thread(slack, surface, ask):
    opened = await surface.open(await ask(), STARTED, ROOT_KEY)
    slack.fail("chat.postMessage", Fault("error", error="token_revoked"))
    with pytest.raises(SurfaceUnavailable, match="token_revoked"):
        await surface.post(opened.lieu, NOTICE, REPLY_KEY)


async def test_the_author_is_told_by_the_nearest_private_way(slack, surface, buyer, inbox, ask):
    await surface.tell_author(await ask(), NOTICE, SendKey("1"))
    slack.fail("response_url", Fault("5xx"), times=2)
    await surface.tell_author(await ask(), NOTICE, SendKey("2"))
    await surface.tell_author(await ask(slack.add_channel(member=False)), NOTICE, SendKey("3"))
    thread = (await buyer.say("bonjour")).message
    await buyer.reply(thread, "aide")
    await surface.tell_author(inbox.requests[-1], NOTICE, SendKey("4"))
    await buyer.dm("aide")
    await surface.tell_author(inbox.requests[-1], NOTICE, SendKey("5"))
    assert [(m.channel, m.thread_ts, m.only_for) for m in slack.messages] == [
        (GENERAL, "", buyer.id),
        (GENERAL, "", buyer.id),
        (buyer.dm_channel, "", ""),
        (GENERAL, thread.ts, buyer.id),
        (buyer.dm_channel, "", ""),
    ]


async def test_a_summary_goes_to_home_and_the_channel_sees_none_of_it(slack, surface, buyer, ask):
    await surface.show_home(await ask(), HomeView("Vos fournisseurs", "FICTIVE"), ROOT_KEY)
    [notice] = slack.messages
    assert "FICTIVE" in slack.homes[buyer.id].text
    assert "FICTIVE" not in notice.text
    assert notice.only_for == buyer.id
    assert slack.app_id in notice.links[0]
    slack.fail("views.publish", Fault("error", error="not_enabled"))
    await surface.show_home(await ask(), HomeView("Vos fournisseurs", ""), REPLY_KEY)
    assert "activer l'onglet Accueil" in slack.messages[-1].text


async def test_only_a_known_full_member_is_no_guest(slack, surface, buyer, ask):
    place = (await ask()).lieu
    ids = [buyer.id, slack.buyer(guest=True).id, slack.buyer(outsider=True).id, "U0INCONNU"]
    assert [await surface.is_guest(place, Author(id=one)) for one in ids] == [
        False,
        True,
        True,
        True,
    ]


@pytest.mark.parametrize("fault", [*TRANSIENT[1:], Fault("error", error="team_added_to_org")])
async def test_an_outage_says_nothing_of_a_person(slack, surface, buyer, ask, fault):
    place = (await ask()).lieu
    slack.fail("users.info", fault, times=100)
    for look_up in (surface.is_guest, surface.find_person):
        with pytest.raises(SurfaceUnavailable):
            await look_up(place, Author(id=buyer.id))
