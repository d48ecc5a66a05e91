"""Only Microsoft's requests for our tenant get in, and the bot signs in with its secret alone."""

import asyncio
import sys
import time

import pytest

from bot.conversation.surface import PlaceLost, SendKey, SurfaceUnavailable
from bot.conversation.views import NoticeView
from bot.teams.addresses import Addresses, is_among
from bot.transport.delivery import RetryBudget
from pipeline.settings import SettingsError
from tests.fakes.bot import ROOT
from tests.fakes.teams import FakeTeams, Fault
from tests.fakes.teams.tenant import OTHER_TENANT


@pytest.fixture
def activity(buyer):
    return buyer.write("Ateliers Fictifs", mention=True)[1]


@pytest.mark.parametrize(
    "claims",
    [
        {"aud": OTHER_TENANT},
        {"iss": "quelqu'un"},
        {"exp": 1},
        {"serviceurl": "ailleurs"},
        {"serviceurl": None},
        {"key": "second"},
        {"key": "second", "kid": "first"},
    ],
    ids=str,
)
async def test_a_token_that_is_not_for_this_request_is_refused(teams, inbox, activity, claims):
    assert (await teams.deliver(activity, authorization=teams.sign(**claims))).status == 401
    assert inbox.requests == []
    assert (await teams.deliver(activity)).ok


@pytest.mark.parametrize("authorization", ["", "Bearer", "Bearer a.b.c", "Basic YTpi", "Bearer é"])
async def test_the_environment_cannot_turn_checking_off(
    teams, start_app, inbox, monkeypatch, authorization
):
    monkeypatch.setenv("DANGEROUSLY_ALLOW_UNAUTHENTICATED_REQUESTS", "true")
    await start_app()
    _, activity = teams.buyer().write("Ateliers Fictifs", mention=True)

    assert (await teams.deliver(activity, authorization=authorization)).status == 401
    assert inbox.requests == []


async def test_a_fractional_expiry_and_a_slow_clock_are_tolerated(teams, activity):
    assert (await teams.deliver(activity, authorization=teams.sign(exp=time.time() - 60.5))).ok


async def test_an_activity_with_no_address_escapes_no_check(teams, inbox, activity):
    del activity["serviceUrl"]
    assert (await teams.deliver(activity)).status == 401


@pytest.mark.parametrize("body", [b"", b"{", b"[1]", b"null", b"\xff", b"[" * 100_000], ids=len)
async def test_what_is_no_json_object_is_a_bad_request(teams, app, body):
    assert (await teams.deliver(body)).status == 400


@pytest.mark.parametrize(
    "change",
    [
        lambda a: a["conversation"].update(tenantId=OTHER_TENANT),
        lambda a: a["channelData"]["tenant"].update(id=OTHER_TENANT),
        lambda a: (a["conversation"].pop("tenantId"), a["channelData"].pop("tenant")),
        lambda a: a.update(channelId="webchat"),
        lambda a: a.pop("channelId"),
    ],
)
async def test_a_good_token_does_not_let_another_tenant_in(teams, inbox, activity, change):
    change(activity)
    assert (await teams.deliver(activity)).status == 403
    assert inbox.requests == []


async def test_the_token_goes_to_no_other_server(teams, inbox, surface, ask, activity):
    async with FakeTeams() as other:
        activity["serviceUrl"] = other.service_url
        signed = teams.sign(serviceurl=other.service_url)
        assert (await teams.deliver(activity, authorization=signed)).status == 403

        stored = (await ask()).lieu.model_copy(
            update={"canal": "a:1", "adresse": other.service_url}
        )
        with pytest.raises(PlaceLost):
            await surface.post(stored, NoticeView("Bonjour"), SendKey("1"))
        assert not other.calls


@pytest.mark.parametrize(
    ("address", "allowed"),
    [
        ("https://smba.trafficmanager.net/emea/abc/", True),
        ("https://SMBA.trafficmanager.net:443/fr/", True),
        ("https://fictif-my.sharepoint.com/personal/a?b=c", True),
        ("http://smba.trafficmanager.net/", False),
        ("https://smba.trafficmanager.net.fictif.example/", False),
        ("https://smba.trafficmanager.net@fictif.example/", False),
        ("https://fictif.example/.sharepoint.com", False),
        ("https://fictif.example#.sharepoint.com", False),
        ("https://[", False),
        ("", False),
    ],
)
def test_addresses_are_matched_on_their_origin(address, allowed):
    assert is_among(address, Addresses.services + Addresses.files) is allowed


async def test_a_slow_key_server_holds_up_neither_the_loop_nor_the_answer(teams, start_app):
    """The keys are served by the bot's own loop: fetching them on it would never end."""
    await start_app(budget=RetryBudget(keys=0.2))
    teams.fail("keys", Fault("slow", seconds=0.6))

    assert (await teams.buyer().command("Ateliers Fictifs")).status == 503

    await start_app()
    assert (await teams.buyer().command("Ateliers Fictifs")).ok
    await asyncio.sleep(0.5)  # for the first fetch to end


async def test_keys_that_cannot_be_had_ask_for_a_resend_and_are_then_kept(teams, buyer):
    teams.fail("keys", Fault("5xx"))

    statuses = [(await buyer.command("Ateliers Fictifs")).status for _ in range(3)]

    assert statuses == [503, 200, 200]
    assert teams.calls["keys"] == 2


@pytest.mark.parametrize("name", ["client_id", "client_secret", "tenant_id"])
async def test_a_missing_credential_is_named_and_not_looked_for_elsewhere(
    teams, build_app, monkeypatch, name
):
    monkeypatch.setenv(name.upper(), teams.settings()[f"teams_{name}"])

    with pytest.raises(SettingsError, match=rf"^Set TEAMS_{name.upper()} for Teams[^\n]*$"):
        build_app(**{f"teams_{name}": None})


async def test_a_tenant_s_name_is_not_taken_for_its_id(build_app):
    with pytest.raises(SettingsError, match="TEAMS_TENANT_ID must be a GUID"):
        build_app(teams_tenant_id="common")


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"teams_client_secret": "autre"}, "Value, not its Secret ID"),
        ({"teams_client_id": OTHER_TENANT}, "No app has this TEAMS_CLIENT_ID"),
        ({"teams_tenant_id": OTHER_TENANT}, "TEAMS_TENANT_ID is not a tenant"),
    ],
)
async def test_the_check_says_which_credential_is_wrong(build_app, settings, advice):
    (problem,) = await build_app(**settings).check()
    assert advice in problem


@pytest.mark.parametrize("server", ["token", "keys"])
@pytest.mark.parametrize("kind", ["5xx", "nonsense"])
async def test_the_check_tells_an_outage_from_a_refusal(teams, build_app, server, kind):
    teams.fail(server, Fault(kind))

    (problem,) = await build_app().check()

    assert "check the network" in problem
    assert await build_app().check() == []


async def test_a_refused_secret_is_logged_and_loses_no_work(teams, start_app, inbox, caplog):
    app = await start_app(teams_client_secret="autre")
    await app.listen()
    await teams.buyer().dm("Ateliers Fictifs")

    with pytest.raises(SurfaceUnavailable):
        await app.surface.open(inbox.requests[0], NoticeView("Bonjour"), SendKey("1"))

    assert caplog.text.count("TEAMS_CLIENT_SECRET is refused") == 2


async def test_one_token_serves_until_it_is_revoked_or_about_to_expire(teams, surface, ask):
    place = (await ask()).lieu
    posts = (surface.post(place, NoticeView("Bonjour"), SendKey(c)) for c in "abc")
    message, *_ = await asyncio.gather(*posts)
    assert teams.calls["token"] == 1

    teams.tokens.clear()
    teams.token_seconds = 60
    await surface.update(message, NoticeView("Suite"))
    await surface.update(message, NoticeView("Fin"))

    assert (teams.calls["token"], len(teams.by_id[message.id].versions)) == (3, 3)


async def test_the_sdk_loads_on_demand_quietly_and_brings_no_stray_env_file(tmp_path):
    (tmp_path / ".env").write_text("EGAREE=1\n")
    (folder := tmp_path / "bot-home").mkdir()
    program = (
        "import os, sys, bot.cli.platforms, bot.teams.package\n"
        "assert 'microsoft_teams' not in sys.modules\n"
        "import bot.teams.app\n"
        "assert 'EGAREE' not in os.environ"
    )
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", program),
        cwd=folder,
        env={"PYTHONPATH": str(ROOT)},
        stderr=asyncio.subprocess.PIPE,
    )
    assert await process.communicate() == (None, b"")
    assert process.returncode == 0
