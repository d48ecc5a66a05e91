"""The fake's HTTP side: signing keys, tokens, the connector, Graph, OneDrive, and faults."""

import asyncio
import itertools
import json
import time
from collections import Counter, defaultdict, deque
from functools import cache, partial

import aiohttp
import jwt
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.fakes.slack.buyer import Ack
from tests.fakes.slack.faults import NONSENSE
from tests.fakes.teams import cards, graph
from tests.fakes.teams.buyer import Buyer
from tests.fakes.teams.connector import ROUTES, Refusal
from tests.fakes.teams.tenant import OTHER_TENANT, Tenant, User
from tests.fakes.waiting import LONG

SECRET = "secret-fictif"
ISSUER = "https://api.botframework.com"
CONNECTOR_SCOPE, GRAPH_SCOPE = f"{ISSUER}/.default", "https://graph.microsoft.com/.default"


@cache
def make_key(name):
    return rsa.generate_private_key(65537, 2048)


def refuse(status, code, **options):
    return web.json_response({"error": {"code": code, "message": ""}}, status=status, **options)


class FakeTeams(Tenant):
    """Faults and `calls` name a method of `connector`, or keys, token, history, upload or download.

    An "error" fault is a 403 with its `error` as the code.
    """

    def __init__(self, **tenant):
        super().__init__(**tenant)
        self.bot_url = ""
        self.pick_fault = None  # a function from a method's name to a Fault or None
        self.page_size = 500
        self.message_bytes = cards.MESSAGE_BYTES
        self.ack_timeout = LONG  # Teams gives 15 s
        self.token_seconds = 3600
        self.key_names = ["first"]  # the keys that are published
        self.tokens = {}  # the scope of each
        self.consented = True  # the team's owner lets the bot read channel messages
        self.between_reads = 1  # seconds that Graph wants, for one channel
        self.last_reads = {}
        self.regions = Counter()
        self.calls = Counter()
        self.found_breaches, self.unchecked = [], []
        self._faults = defaultdict(deque)
        self._nonsense = itertools.cycle(NONSENSE[:4])

    async def __aenter__(self):
        app = web.Application(client_max_size=2**27)
        app.router.add_get("/well-known/keys", self._serve_keys)
        app.router.add_post("/login/{tenant}/oauth2/v2.0/token", self._serve_token)
        for verb, path, method in ROUTES:
            route = "/smba/{region}/{tenant}/v3/" + path
            app.router.add_route(verb, route, partial(self._serve_connector, method))
        for path in graph.ROUTES:
            app.router.add_get(f"/graph/{path}", self._serve_graph)
        app.router.add_put("/onedrive/{id}", self._serve_upload)
        app.router.add_get("/onedrive/{id}", self._serve_download)
        app.router.add_get("/moved", self._serve_redirection)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.service_url = f"{self.url}/smba/emea/{self.tenant}/"
        self._session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        return self

    async def __aexit__(self, *_):
        await self._session.close()
        await self._runner.cleanup()

    @property
    def env(self):
        """The bot's credentials. Its addresses are no setting: see `arguments`."""
        return {
            "TEAMS_CLIENT_ID": self.client_id,
            "TEAMS_CLIENT_SECRET": SECRET,
            "TEAMS_TENANT_ID": self.tenant,
        }

    @property
    def arguments(self):
        """What `Bot` runs instead of `fournisseur serve`, to reach this Teams."""
        return "-m", "tests.fakes.teams.serve", self.url

    def settings(self):
        return {name.lower(): value for name, value in self.env.items()}

    @property
    def breaches(self):
        """Cards are checked here, as doing it on arrival would delay the answers."""
        while self.unchecked:
            self.found_breaches += cards.check_card(self.unchecked.pop())
        return self.found_breaches

    def buyer(self, name="Acheteur A", *, guest=False, outsider=False):
        user = User(f"29:{self.new_id()}", name, OTHER_TENANT if outsider else self.tenant, guest)
        self.users[user.id] = user
        return Buyer(self, user)

    def fail(self, method, fault, times=1):
        self._faults[method].extend([fault] * times)

    def clear_faults(self):
        self._faults.clear()
        self.pick_fault = None

    def sign(self, *, key="first", kid=None, **claims):
        """An Authorization header as Microsoft writes it. A claim set to None is left out."""
        now = int(time.time())
        usual = {"iss": ISSUER, "aud": self.client_id, "serviceurl": self.service_url}
        claims = usual | {"nbf": now, "exp": now + 3600} | claims
        claims = {name: value for name, value in claims.items() if value is not None}
        return "Bearer " + jwt.encode(claims, make_key(key), "RS256", {"kid": kid or key})

    async def deliver(self, activity, *, authorization=None, bot_url=None):
        """Send an activity, or raw bytes. An `authorization` of "" sends none."""
        authorization = self.sign() if authorization is None else authorization
        headers = {"Authorization": authorization} if authorization else {}
        body = {"data" if isinstance(activity, bytes) else "json": activity}
        url, sent = f"{bot_url or self.bot_url}/api/messages", time.monotonic()
        try:
            async with asyncio.timeout(self.ack_timeout):
                async with self._session.post(url, headers=headers, **body) as answer:
                    status, text = answer.status, await answer.text()
        except (TimeoutError, aiohttp.ClientError):
            status, text = 0, ""
        if status == 200 and activity.get("name") == "adaptiveCard/action":
            shown = json.loads(text or "{}")
            if shown.get("statusCode") != 200 or not shown.get("type"):
                self.found_breaches.append("a click would show “Unable to reach app”")
            text = shown.get("value", "")
        return Ack(status, text, sent, time.monotonic() - sent, "activity", activity)

    async def _answer(self, request, name, effect):
        self.calls[name] += 1
        faults = self._faults[name]
        fault = faults.popleft() if faults else self.pick_fault and self.pick_fault(name)
        if not fault:
            return effect()
        answer = effect() if fault.after else None
        match fault.kind:
            case "slow":
                await asyncio.sleep(fault.seconds)
                return effect() if answer is None else answer
            case "429":
                return refuse(429, "Throttled", headers={"Retry-After": f"{fault.seconds:g}"})
            case "nonsense":
                content_type, text = next(self._nonsense)
                return web.Response(text=text, content_type=content_type)
            case "error":
                return refuse(403, fault.error)
            case "cut" if request.transport:
                request.transport.abort()
        return web.Response(status=502, text="Bad Gateway")

    async def _serve_keys(self, request):
        keys = [
            jwt.algorithms.RSAAlgorithm.to_jwk(make_key(name).public_key(), as_dict=True)
            | {"kid": name, "use": "sig"}
            for name in self.key_names
        ]
        return await self._answer(request, "keys", lambda: web.json_response({"keys": keys}))

    async def _serve_token(self, request):
        form = await request.post()
        wrong = {
            90002: request.match_info["tenant"] != self.tenant,
            700016: form["client_id"] != self.client_id,
            7000215: form["client_secret"] != SECRET,
            70011: form["grant_type"] != "client_credentials"
            or form["scope"] not in (CONNECTOR_SCOPE, GRAPH_SCOPE),
        }

        def issue():
            if codes := [code for code, applies in wrong.items() if applies]:
                return web.json_response({"error_codes": codes[:1]}, status=401)
            self.tokens[token := f"jeton-{self.new_id()}"] = form["scope"]
            return web.json_response({"access_token": token, "expires_in": self.token_seconds})

        return await self._answer(request, "token", issue)

    async def _serve_connector(self, method, request):
        given = await request.json() if request.can_read_body else request.query

        def call():
            if self._read_scope(request) != CONNECTOR_SCOPE:
                return refuse(401, "BotNotRegistered")
            self.regions[request.match_info["region"]] += 1
            try:
                return web.json_response(method(self, request.match_info, given))
            except Refusal as refusal:
                return refuse(refusal.status, refusal.code)

        return await self._answer(request, method.__name__, call)

    async def _serve_graph(self, request):
        def call():
            if self._read_scope(request) != GRAPH_SCOPE:
                return refuse(401, "InvalidAuthenticationToken")
            try:
                return web.json_response(graph.list_messages(self, request))
            except Refusal as refusal:
                wait = {"Retry-After": f"{self.between_reads:g}"} if refusal.status == 429 else {}
                return refuse(refusal.status, refusal.code, headers=wait)

        return await self._answer(request, "history", call)

    def _read_scope(self, request):
        return self.tokens.get(request.headers.get("Authorization", "").removeprefix("Bearer "))

    def _find_file(self, request):
        if "Authorization" in request.headers:
            self.found_breaches.append("the bot's token went to OneDrive")
        return self.files[request.match_info["id"]]

    async def _serve_upload(self, request):
        content = await request.read()

        def keep():
            if request.headers.get("Content-Range") != f"bytes 0-{len(content) - 1}/{len(content)}":
                return refuse(400, "invalidRange")
            self._find_file(request).content = content
            return web.json_response({"id": request.match_info["id"]}, status=201)

        return await self._answer(request, "upload", keep)

    async def _serve_download(self, request):
        def give():
            file = self._find_file(request)
            return web.Response(body=file.content) if file.readable else refuse(401, "expired")

        return await self._answer(request, "download", give)

    async def _serve_redirection(self, request):
        return web.Response(status=302, headers={"Location": request.query["to"]})
