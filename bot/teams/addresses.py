"""Where Microsoft is. An address that comes in an activity is checked before it is called."""

from dataclasses import dataclass
from fnmatch import fnmatchcase

import httpx


@dataclass(frozen=True)
class Addresses:
    keys: str = "https://login.botframework.com/v1/.well-known"
    login: str = "https://login.microsoftonline.com"
    graph: str = "https://graph.microsoft.com/v1.0"
    # Origins, in which `*` stands for subdomains.
    services: tuple[str, ...] = ("https://smba.trafficmanager.net", "https://*.teams.microsoft.com")
    files: tuple[str, ...] = ("https://*.sharepoint.com",)


def is_among(address: str, origins: tuple[str, ...]) -> bool:
    """Read by the library that would make the call, so that both see the same host."""
    try:
        url = httpx.URL(address)
    except (httpx.InvalidURL, ValueError):
        return False
    origin = f"{url.scheme}://{url.netloc.decode()}"
    return not url.userinfo and any(fnmatchcase(origin, pattern) for pattern in origins)
