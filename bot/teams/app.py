"""Starts and stops the Teams app: credentials, then its route."""

import asyncio
import logging

import httpx
from aiohttp import web

from bot.conversation.surface import Inbox
from bot.settings import Settings
from bot.teams.addresses import Addresses
from bot.teams.api import Api, open_client
from bot.teams.authentication import Authenticator
from bot.teams.credentials import read_credentials
from bot.teams.history import ChannelHistory
from bot.teams.listeners import Listeners
from bot.teams.members import Members
from bot.teams.surface import TeamsSurface
from bot.teams.token import TokenCache
from bot.transport.delivery import NoAnswer, RetryBudget
from pipeline.settings import SettingsError

logger = logging.getLogger(__name__)

UNREACHABLE = "{} gives no usable answer: check the network and HTTPS_PROXY, or try later."


class TeamsApp:
    def __init__(
        self,
        settings: Settings,
        inbox: Inbox,
        *,
        addresses: Addresses | None = None,
        budget: RetryBudget | None = None,
    ) -> None:
        credentials = self._credentials = read_credentials(settings)
        api = self._api = Api(credentials, addresses or Addresses(), budget or RetryBudget())
        self._authenticator = Authenticator(credentials.client, api.addresses.keys, api.budget.keys)
        self.surface = TeamsSurface(
            api, Members(api, credentials), ChannelHistory(api, credentials), inbox
        )
        self._listeners = Listeners(
            credentials.tenant, self._authenticator, api, self.surface, inbox
        )
        self._token_check: asyncio.Task[None] | None = None

    async def check(self) -> list[str]:
        """What is wrong with the credentials or the network, each with what to do about it."""
        addresses = self._api.addresses
        async with open_client(self._api.budget) as http:
            problems = await self._check_token(TokenCache(http, self._credentials, addresses.login))
            try:
                (await http.get(f"{addresses.keys}/keys")).json()["keys"][0]
            except (httpx.HTTPError, ValueError, LookupError, TypeError):
                problems.append(UNREACHABLE.format(addresses.keys))
        return problems

    async def start(self, web_app: web.Application) -> None:
        web_app.router.add_post("/api/messages", self._listeners.serve)

    async def listen(self) -> None:
        """Tries the secret without waiting: Slack must start even if Microsoft is down."""

        async def try_token() -> None:
            for problem in await self._check_token(self._api.token):
                logger.error(problem)

        self._token_check = asyncio.create_task(try_token())

    async def stop(self) -> None:
        await self._listeners.stop()

    async def close(self) -> None:
        await self.stop()
        if self._token_check:
            self._token_check.cancel()
        await self._listeners.close()
        self.surface.close()
        self._authenticator.close()
        await self._api.close()

    async def _check_token(self, token: TokenCache) -> list[str]:
        try:
            await token.get()
        except SettingsError as error:
            return [str(error)]
        except (NoAnswer, httpx.HTTPError):
            return [UNREACHABLE.format(self._api.addresses.login)]
        return []
