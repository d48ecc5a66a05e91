"""`python -m tests.fakes.teams.serve URL`: `fournisseur serve`, with Teams at that address."""

import asyncio
import sys
from functools import partial

from bot.cli.platforms import list_platforms
from bot.cli.serve import serve
from bot.logs import configure_logs
from bot.settings import Settings
from bot.teams.addresses import Addresses
from bot.teams.app import TeamsApp


def point_at(url):
    return Addresses(
        keys=f"{url}/well-known",
        login=f"{url}/login",
        graph=f"{url}/graph",
        services=(url,),
        files=(url,),
    )


if __name__ == "__main__":
    settings = Settings.load()
    configure_logs(settings.fournisseur_log_level or "INFO")
    teams = partial(TeamsApp, addresses=point_at(sys.argv[1]))
    asyncio.run(serve(settings, list_platforms(settings) | {"teams": teams}))
