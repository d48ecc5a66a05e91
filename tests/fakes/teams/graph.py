"""Microsoft Graph's lists of a channel's messages and of a message's replies.

The team's consent is taken to cover standard channels alone. A chat has no route: the manifest
asks for no consent there.
"""

import json
import time

from tests.fakes.teams.connector import Refusal, breach
from tests.fakes.teams.tenant import GROUP_ID

MESSAGES = "teams/{group}/channels/{channel}/messages"
ROUTES = (MESSAGES, MESSAGES + "/{root}/replies")
DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE = 20, 50
READS_OF_A_TEAM = 4
SYSTEM_EVENT = {"id": "1", "messageType": "systemEventMessage", "from": None, "attachments": []}


def list_messages(teams, request):
    path, query = request.match_info, request.query
    size, start = int(query.get("$top", DEFAULT_PAGE_SIZE)), int(query.get("$skiptoken", 0))
    if size > MAX_PAGE_SIZE or set(query) - {"$top", "$skiptoken"}:
        raise breach(teams, f"a query that Graph does not support: {request.query_string}")
    channel = teams.channels.get(path["channel"])
    if path["group"] != GROUP_ID or channel is None or channel.scope != "channel":
        raise breach(teams, f"not a team's channel: {request.path}")
    if not (teams.consented and channel.member and channel.is_standard):
        raise Refusal(403, "Forbidden")
    throttle(teams, channel)
    messages = [m for m in select(teams, channel, path.get("root")) if not m.is_targeted]
    page = {"value": [describe(teams, message) for message in messages[start : start + size]]}
    if start + size < len(messages):
        page["@odata.nextLink"] = str(request.url.update_query({"$skiptoken": start + size}))
    elif "root" not in path:
        page["value"].append(SYSTEM_EVENT)  # the channel's creation
    return page


def throttle(teams, channel):
    """One read a second in a channel, and four in a team."""
    now = time.monotonic()
    recent = [id for id, at in teams.last_reads.items() if now - at < teams.between_reads]
    if channel.id in recent or len(recent) >= READS_OF_A_TEAM:
        raise Refusal(429, "TooManyRequests")
    teams.last_reads[channel.id] = now


def select(teams, channel, root):
    """Replies come newest first; threads, by their latest change."""
    if root:
        return [message for message in reversed(teams.by_thread[root]) if message.id != root]
    roots = (m for m in teams.by_id.values() if m.channel == channel.id and m.id == m.root)
    return sorted(roots, key=lambda m: -max(one.versions[-1].at for one in teams.by_thread[m.id]))


def describe(teams, message):
    """A card comes as a string, and the activity's other fields not at all."""
    bot = {"id": teams.client_id, "applicationIdentityType": "bot"}
    card = {"contentType": message.versions[-1].attachment.get("contentType")}
    card["content"] = json.dumps(message.card, indent=2)
    return {
        "id": message.id,
        "from": {
            "application": None if message.user else bot,
            "user": {"id": message.user} if message.user else None,
        },
        "attachments": [card] if message.card and not message.deleted else [],
    }
