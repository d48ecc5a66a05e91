"""What each activity becomes, and how it is answered."""

import asyncio
import json

import pytest

from bot.conversation.request import Action, Click, Command, Installed, Reply, Upload
from bot.conversation.surface import SendKey
from bot.conversation.views import Button, Entry, NoticeView
from bot.teams.payloads import read_text
from bot.transport.delivery import RetryBudget
from tests.fakes.teams import GENERAL, Fault
from tests.fakes.teams.cards import Button as CardButton
from tests.shared import DATA, needs_shared


def list_contents(inbox):
    return [request.contenu for request in inbox.requests]


@pytest.mark.parametrize(
    ("sent", "typed"),
    [
        ("<at>Fournisseur</at>&nbsp;Dupont &amp; Fils\r\n", "Dupont & Fils"),
        ('Dupont\u00a0Fils <at id="0">Fournisseur</at>', "Dupont Fils"),
        ("Print&copy R&D &#39;Ouest&#39;", "Print&copy R&D 'Ouest'"),
        ('<quoted messageId="17"/> pourquoi ?', "pourquoi ?"),
        ("&lt;at&gt;A&lt;/at&gt; &amp;lt;", "<at>A</at> &lt;"),
        ("a\ud800", "a?"),
        ("<at>Fournisseur</at> Alpha \r\n\r\nBeta\t12", "Alpha\nBeta\t12"),
    ],
    ids=range(7),
)
def test_text_is_what_was_typed(sent, typed):
    assert read_text(sent) == typed


async def test_a_mention_in_a_new_post_is_a_command_in_that_thread(teams, buyer, inbox):
    ack = await buyer.command(": Dupont & Fils")

    (request,) = inbox.requests
    assert request.contenu == Command(texte="Dupont & Fils", libre=True)
    assert (request.lieu.canal, request.lieu.fil) == (GENERAL, ack.message.id)
    assert (request.lieu.equipe, request.lieu.adresse) == (teams.tenant, teams.service_url)
    assert (request.auteur.id, request.auteur.nom) == (buyer.id, "Acheteur A")
    assert set(teams.calls) == {"keys"}


async def test_a_typed_command_works_everywhere(teams, buyer, inbox):
    post = await buyer.say("/fournisseur Dupont")
    await buyer.reply(post.message, "/Fournisseur  Dupont")
    await buyer.dm("/fournisseur Dupont")
    await buyer.command("/fournisseur Dupont", teams.add_channel(scope="groupChat"))

    assert list_contents(inbox) == [Command(texte="Dupont")] * 4


async def test_replies_and_chats_say_who_is_addressed(teams, buyer, inbox):
    post, colleague = (await buyer.say("bonjour à tous")).message, teams.buyer("Acheteur B")
    group = teams.add_channel(scope="groupChat")

    await buyer.reply(post, "pourquoi ?")
    await buyer.reply(post, f"<@{colleague.id}> pourquoi ?")
    await buyer.reply(post, f"pourquoi ? <@{colleague.id}>", mention=True)
    await buyer.dm("pourquoi ?")
    await buyer.command("pourquoi ?", group)
    await buyer.say("pourquoi ?", group)

    addressed = Reply(texte="pourquoi ?", interpelle=True)
    assert list_contents(inbox) == [
        Reply(texte="pourquoi ?"),
        Reply(texte="pourquoi ?", pour_autrui=True),
        *[addressed] * 3,
    ]
    assert [d.lieu.fil for d in inbox.requests] == [post.id] * 3 + [""] * 2


async def test_a_mention_that_was_typed_or_pasted_counts_as_one(buyer, inbox):
    await buyer.dm("@Fournisseur Dupont")
    await buyer.dm("@fournisseur, leur CA ?")
    await buyer.say("@Fournisseur Dupont")
    await buyer.say("@fournisseurs Dupont")

    assert list_contents(inbox) == [
        Reply(texte="Dupont", interpelle=True),
        Reply(texte="leur CA ?", interpelle=True),
        Command(texte="Dupont", libre=True),
    ]


async def test_only_a_quotation_of_the_bot_in_a_chat_is_carried(teams, buyer, inbox):
    group = teams.add_channel(scope="groupChat")
    personal, grouped, threaded = (teams.add(c, {}) for c in (buyer.dm_channel, group, GENERAL))
    own, _ = buyer.write("Dupont", buyer.dm_channel)

    for message in (personal, grouped, threaded, own):
        await buyer.quote(message, "le pdf", mention=True)

    assert [c.cite for c in list_contents(inbox)] == [personal.id, grouped.id, "", ""]
    assert {c.texte for c in list_contents(inbox)} == {"le pdf"}


BLOCKQUOTE = '<blockquote itemscope="" itemtype="http://schema.skype.com/Reply" itemid="17">'


@pytest.mark.parametrize(
    ("tags", "markup", "quoted"),
    [
        ('<quoted messageId="17"/>', "", "17"),
        ('<quoted messageId="17"/><quoted messageId="18"/>', "", "17 18"),
        ("", BLOCKQUOTE + '\n<strong itemprop="mri" itemid="BOT">', "17"),
        ("", BLOCKQUOTE + '<strong itemprop="mri" itemid="8:orgid:1">', ""),
        ("", '<blockquote itemid="17">', ""),
    ],
    ids=["no sender", "two", "html", "html of a person", "not a reply"],
)
async def test_a_quotation_is_read_without_its_entity(teams, buyer, inbox, tags, markup, quoted):
    _, activity = buyer.write("le pdf", buyer.dm_channel)
    activity["attachments"][0]["content"] = markup.replace("BOT", teams.bot_id)

    await buyer.send(activity | {"text": f"{tags} le pdf"})

    assert list_contents(inbox) == [Reply(texte="le pdf", interpelle=True, cite=quoted)]


@pytest.mark.parametrize(
    ("text", "in_new_post", "in_reply"),
    [
        ("voici notre liste fournisseurs", True, True),
        ("Ci-joint les achats 2026", True, True),
        ("peux-tu analyser ce fichier ?", True, True),
        ("achats.xlsx", True, True),
        ("Liste des fournisseurs", True, False),
        ("sont-ils sur la liste des sanctions ?", True, False),
        ("envoie le PDF en pièce jointe", False, False),
        ("La Liste Fictive", False, False),
        ("Joints Fictifs", False, False),
        ("/fournisseur la liste fictive", False, False),
    ],
)
async def test_words_that_present_a_file_are_no_name(buyer, inbox, text, in_new_post, in_reply):
    post = await buyer.command(text)
    await buyer.reply(post.message, text, mention=True)
    await buyer.dm(text)

    found = [isinstance(content, Upload) for content in list_contents(inbox)]
    assert found == [in_new_post, in_reply, False]


async def test_only_a_standard_channel_is_open_to_the_team(teams, buyer, ask):
    others = ({"private": True}, {"shared": True}, {"scope": "groupChat"})
    channels = [GENERAL, buyer.dm_channel, *(teams.add_channel(**traits) for traits in others)]

    assert [(await ask(channel)).lieu.prive for channel in channels] == [False] + [True] * 4


async def test_a_resent_activity_keeps_its_id_and_no_other_has_it(teams, buyer, inbox):
    ack = await buyer.dm("Dupont")
    await buyer.redeliver(ack)
    await buyer.dm("Dupont")
    await buyer.send(teams.buyer().write("Dupont", mention=True)[1] | {"id": ack.message.id})

    first, again, *others = (request.id for request in inbox.requests)
    assert first == again
    assert len({first, *others}) == 3


async def test_what_is_not_for_the_bot_gets_a_200_and_nothing_else(teams, buyer, inbox):
    _, named = buyer.write("Dupont", mention=True)
    activities = [
        named | {"type": "messageUpdate"},
        named | {"type": "messageDelete"},
        named | {"type": "inconnu"},
        named | {"from": {"id": "28:autre-robot"}},
        named | {"conversation": "?"},
        buyer.build("invoke", name="inconnu/action", value={}),
        buyer.build("installationUpdate", action="remove"),
        buyer.build("message", buyer.dm_channel, value={"actionId": "ancien"}),
        teams.buyer(outsider=True).write("Dupont", mention=True)[1],
    ]

    assert [(await buyer.send(activity)).status for activity in activities] == [200] * 9
    assert inbox.requests == []


async def test_an_unknown_entity_does_not_lose_the_message(buyer, inbox):
    _, activity = buyer.write("Dupont", mention=True)
    activity["entities"].append({"type": "nouveauté", "x": 1})

    await buyer.send(activity)

    assert inbox.requests[0].contenu.texte == "Dupont"


async def test_a_field_that_the_bot_does_not_read_loses_nothing(buyer, inbox):
    _, activity = buyer.write("Dupont", mention=True)
    activity["from"]["type"] = "user"

    await buyer.send(activity | {"textFormat": "html"})

    assert inbox.requests[0].contenu.texte == "Dupont"


async def test_a_click_is_always_answered(teams, buyer, inbox, caplog):
    def click(who, **action):
        return who.send(who.build("invoke", name="adaptiveCard/action", value={"action": action}))

    no_data = await click(buyer, type="Action.Execute", verb="pdf")
    unread = await click(buyer, type="Action.Secret", verb="pdf")
    outsider = await click(teams.buyer(outsider=True), type="Action.Execute", verb="pdf")

    assert no_data.text == "Demande reçue."
    assert "pas pu lire" in unread.text
    assert "réservée aux membres" in outsider.text
    assert len(inbox.requests) == 1
    (log,) = (record for record in caplog.records if "not understood" in record.message)
    assert log.levelname == "WARNING"
    assert "action.type" in log.cause
    assert "Secret" not in log.cause


@pytest.mark.parametrize("personal", [True, False])
async def test_an_install_after_a_removal_is_a_new_arrival(buyer, inbox, personal):
    channel = buyer.dm_channel if personal else GENERAL
    await buyer.install(channel)
    await buyer.send(buyer.build("installationUpdate", channel, action="remove"))
    await buyer.install(channel)
    await buyer.install(channel)

    assert len({request.id for request in inbox.requests}) == (4 if personal else 2)


async def test_an_install_on_a_later_day_is_new_even_if_the_removal_was_missed(buyer, inbox):
    for timestamp in ("2026-12-01T09:00:00Z", "2026-12-01T09:00:15Z", "2026-12-20T09:00:00Z"):
        await buyer.send(buyer.build("installationUpdate", action="add", timestamp=timestamp))

    first, resent, later = (request.id for request in inbox.requests)
    assert first == resent != later


async def test_a_private_channel_announces_the_bot_as_a_member(teams, buyer, inbox):
    channel, bot = teams.add_channel(private=True), [{"id": teams.bot_id}]

    async def announce(event, **members):
        activity = buyer.build("conversationUpdate", channel, **members)
        activity["channelData"]["eventType"] = event
        await buyer.send(activity)

    await announce("channelMemberAdded", membersAdded=[{"id": buyer.id}])
    await announce("channelMemberAdded", membersAdded=bot)
    await buyer.install(channel)
    await announce("channelMemberRemoved", membersRemoved=bot)
    await announce("channelMemberAdded", membersAdded=bot)

    assert list_contents(inbox) == [Installed()] * 3
    first, echo, second = (request.id for request in inbox.requests)
    assert first == echo != second


async def test_an_install_is_one_arrival_even_resent_under_a_new_id(teams, buyer, inbox):
    ack = await buyer.install(GENERAL)
    await buyer.send(ack.payload | {"id": "f:autre"})
    await buyer.install(teams.add_channel(shared=True))

    first, again = inbox.requests
    assert first == again
    assert first.contenu == Installed()


async def test_a_personal_install_also_brings_the_summary(buyer, inbox):
    await buyer.install()

    assert list_contents(inbox) == [Installed(), Reply(texte="résumé", interpelle=True)]
    assert len({request.id for request in inbox.requests}) == 2


async def test_a_click_names_its_card_and_its_thread(teams, buyer, inbox, surface, ask):
    request = await ask()
    notice = NoticeView("Voici", buttons=(Button("PDF", Action.PDF, "d1"),))
    message = await surface.open(request, notice, SendKey("1"))
    card = teams.by_id[message.id]

    ack = await buyer.click(card, "PDF", accueil=True)
    old = await buyer.click(card, CardButton("Ancien", "disparu", {}))

    assert (ack.text, old.text) == ("Demande reçue.", "Ce bouton n'est plus pris en charge.")
    assert list_contents(inbox)[1:] == [Click(action=Action.PDF, valeur="d1", message=card.id)]
    assert inbox.requests[1].lieu == request.lieu


@pytest.fixture
async def home(buyer, inbox, surface):
    stop_button = Button("Ne plus surveiller", Action.UNWATCH, "veille-1")
    inbox.lists = (("Sous surveillance", (Entry("DUPONT", "…", buttons=(stop_button,)),)),)
    await buyer.open_home()
    request = inbox.requests.pop()
    await surface.show_home(request, await inbox.home(None, None), SendKey("accueil"))
    return await buyer.home()


async def test_the_summary_is_searched_and_acted_on_in_place(teams, buyer, inbox, surface, home):
    await buyer.search("dupont")
    await buyer.home(lambda m: "[dupont]" in m.text)
    await buyer.click(home, "Ouvrir un dossier")
    await buyer.click(home, "Effacer")
    await buyer.home(lambda m: "[]" in m.text)
    await buyer.click(home, "Ne plus surveiller")
    await surface.show_home(inbox.requests[-1], await inbox.home(0, 0, "!"), SendKey("2"))

    assert list_contents(inbox) == [
        Command(texte="dupont", bouton=True),
        Click(action=Action.UNWATCH, valeur="veille-1", message=home.id, depuis_accueil=True),
    ]
    assert teams.messages == [home]
    assert "[!]" in home.text


async def test_a_search_outside_the_personal_chat_shows_nothing(teams, app, buyer, home):
    elsewhere = teams.add(GENERAL, home.versions[-1].activity)

    await buyer.click(elsewhere, "Rechercher", recherche="dupont")

    await app.stop()
    assert (len(elsewhere.versions), len(teams.messages)) == (1, 2)


async def test_a_failure_of_ours_is_told_to_the_author_and_is_no_5xx(teams, buyer, inbox, home):
    inbox.error = ConnectionError()

    command, click = await buyer.command("Dupont"), await buyer.click(home, "Ne plus surveiller")
    search = await buyer.search("dupont")

    assert all(ack.ok for ack in (command, click, search))
    assert "pas pu enregistrer" in click.text
    await teams.wait_for(lambda m: "pas pu enregistrer" in m.text, thread=command.message)
    await teams.wait_for(lambda m: "résumé est indisponible" in m.text, thread=home)


@pytest.mark.parametrize("fault", [Fault("5xx"), Fault("error"), Fault("slow", seconds=60)])
async def test_a_message_that_is_neither_recorded_nor_refused_is_left_to_be_resent(
    teams, start_app, inbox, fault
):
    await start_app(budget=RetryBudget(pauses=(0,), refusal=0.2))
    inbox.error = ConnectionError()
    teams.fail("send", fault, times=2)

    assert (await teams.buyer().dm("Dupont")).status == 503


async def test_a_reply_that_may_not_be_for_the_bot_is_left_to_be_resent(teams, buyer, inbox):
    post = await buyer.say("bonjour à tous")
    inbox.error = ConnectionError()

    assert (await buyer.reply(post.message, "pourquoi ?")).status == 503
    assert teams.messages == []


async def test_a_request_is_recorded_before_its_answer_even_during_a_stop(app, buyer, inbox):
    entered, release = asyncio.Event(), asyncio.Event()

    async def hold():
        entered.set()
        await release.wait()

    inbox.before_submit = hold
    pending = asyncio.create_task(buyer.dm("Dupont"))
    await entered.wait()
    stopping = asyncio.create_task(app.stop())

    assert (await buyer.dm("Durand")).status == 503
    assert not pending.done() and not stopping.done()
    release.set()
    assert (await pending).ok
    await stopping
    assert len(inbox.requests) == 1


RECORDED = {
    "channel_mention": [(Command(texte="test", libre=True), "1766459963017", False)],
    "channel_reply_unmentioned": [(Reply(texte="Hi"), "1767224924615", True)],
    "personal_message": [(Reply(texte="Hey", interpelle=True), "", True)],
    "installation_update": [(Installed(), "", False)],
    "conversation_update": [],
    "message_reaction": [],
    "action_submit": [],
}


@needs_shared
@pytest.mark.parametrize("name", RECORDED)
async def test_recorded_activities(teams, start_app, inbox, name):
    activity = json.loads((DATA / f"teams/{name}.json").read_bytes())
    await start_app(teams_tenant_id=activity["conversation"]["tenantId"].upper())

    assert (await teams.deliver(activity | {"serviceUrl": teams.service_url})).ok

    assert [(d.contenu, d.lieu.fil, d.lieu.prive) for d in inbox.requests] == RECORDED[name]
