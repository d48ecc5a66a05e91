"""The bot's own token, from its secret and from nothing else.

The SDK's way looks the tenant up on the event loop, with no timeout, and falls back on the
machine's managed identity.
"""

import asyncio
import time

import httpx
from microsoft_teams.api.auth.cloud_environment import PUBLIC

from bot.teams.credentials import Credentials
from bot.transport.delivery import NoAnswer
from pipeline.settings import SettingsError

EXPIRY_MARGIN = 300  # seconds before a token expires
FIXES = {  # by Microsoft Entra's error code
    7000215: "TEAMS_CLIENT_SECRET is refused: copy the secret's Value, not its Secret ID.",
    7000222: "TEAMS_CLIENT_SECRET has expired: make a new one under Certificates & secrets.",
    700016: "No app has this TEAMS_CLIENT_ID in the tenant TEAMS_TENANT_ID: check both.",
    90002: "TEAMS_TENANT_ID is not a tenant: copy the Directory (tenant) ID.",
}
REFUSED = "Microsoft refuses the credentials: check the three TEAMS_ settings (docs/install.md)."


class TokenCache:
    def __init__(
        self,
        http: httpx.AsyncClient,
        credentials: Credentials,
        login_url: str,
        scope: str = PUBLIC.bot_scope,
    ) -> None:
        self._http = http
        self._credentials = credentials
        self._scope = scope
        self._url = f"{login_url}/{credentials.tenant}/oauth2/v2.0/token"
        self._value, self._renew_at = "", 0.0
        self._lock = asyncio.Lock()

    async def get(self) -> str:
        """Raises `SettingsError` when the credentials are refused."""
        async with self._lock:
            if time.time() >= self._renew_at:
                self._value, lifetime = await self._fetch()
                self._renew_at = time.time() + lifetime - EXPIRY_MARGIN
            return self._value

    def forget(self) -> None:
        self._renew_at = 0

    async def _fetch(self) -> tuple[str, float]:
        form = {
            "grant_type": "client_credentials",
            "client_id": self._credentials.client,
            "client_secret": self._credentials.secret,
            "scope": self._scope,
        }
        response = await self._http.post(self._url, data=form)
        try:
            body = response.json()
            if response.status_code in (400, 401):
                fixes = [FIXES[code] for code in body["error_codes"] if code in FIXES]
                raise SettingsError(fixes[0] if fixes else REFUSED)
            return str(body["access_token"]), float(body["expires_in"])
        except (ValueError, LookupError, TypeError):
            raise NoAnswer(f"token: HTTP {response.status_code}") from None
