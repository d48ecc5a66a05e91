"""Installations and removals. One welcome for each installation, however often it is announced."""

from cachetools import LRUCache
from microsoft_teams.api.activities import ConversationUpdateActivity
from microsoft_teams.api.activities.install_update import InstalledActivity, UninstalledActivity
from microsoft_teams.api.models import ActivityBase

from bot.conversation.request import Installed, Reply, Request
from bot.teams.payloads import REPLY_PRIVATELY, build_request, read_place, read_team
from bot.teams.places import is_direct


def installation_id(activity: ActivityBase) -> str:
    return read_team(activity) or read_place(activity).canal


class Installations:
    def __init__(self) -> None:
        self._removals: LRUCache[str, str] = LRUCache(10_000)

    def read(self, activity: ActivityBase) -> list[Request]:
        added = isinstance(activity, InstalledActivity)
        removed = isinstance(activity, UninstalledActivity)
        # A private channel has events of its own. Other updates only echo an installation.
        if isinstance(activity, ConversationUpdateActivity) and activity.channel_data:
            event, bot = activity.channel_data.event_type, activity.recipient.id
            if event == "channelMemberAdded":
                added = any(member.id == bot for member in activity.members_added or ())
            elif event == "channelMemberRemoved":
                removed = any(member.id == bot for member in activity.members_removed or ())
        if removed:
            self._removals[installation_id(activity)] = activity.id
        return self._welcome(activity) if added else []

    def _welcome(self, activity: ActivityBase) -> list[Request]:
        """Teams may resend under a new id: the key is the day, and the last removal seen."""
        day = activity.timestamp.date() if activity.timestamp else ""
        key = f"{day}:{self._removals.get(installation_id(activity), '')}"
        installed = build_request(activity, Installed(), f"arrivee:{key}")
        if not is_direct(installed.lieu):
            return [] if installed.retour == REPLY_PRIVATELY else [installed]
        # Unlike a command, these words wait for the welcome.
        home_request = Reply(texte="résumé", interpelle=True)
        return [installed, build_request(activity, home_request, f"accueil:{key}")]
