"""The Bot Connector's methods. Each gives its JSON answer, or raises `Refusal`."""

from tests.fakes.teams import cards
from tests.fakes.teams.tenant import (
    CONSENT,
    FILE_INFO,
    GENERAL,
    GROUP_ID,
    OTHER_TENANT,
    User,
    Version,
)

OUTSIDER = User("29:externe", "Invité externe", OTHER_TENANT)


class Refusal(Exception):
    def __init__(self, status, code):
        super().__init__(code)
        self.status, self.code = status, code


def breach(teams, what):
    """Something that no correct bot does."""
    teams.found_breaches.append(what)
    return Refusal(400, "BadArgument")


def locate(teams, path):
    id, _, thread = path["conversation"].partition(";messageid=")
    if id not in teams.channels:
        raise Refusal(404, "ConversationNotFound")
    channel = teams.channels[id]
    if not channel.member:
        personal = channel.scope == "personal"
        raise Refusal(403, "MessageWritesBlocked" if personal else "BotNotInConversationRoster")
    if thread and (channel.scope != "channel" or not thread.isdigit()):
        raise breach(teams, f"no such thread: {path['conversation']}")
    if thread in teams.by_id and teams.by_id[thread].deleted:
        raise Refusal(404, "ConversationNotFound")
    return channel, thread


def check_activity(teams, channel, activity):
    attachments = activity.get("attachments", [])
    if activity.get("type") != "message" or len(attachments) != 1 or activity.get("text"):
        raise breach(teams, "not one card alone: Teams would split it, or read it as Markdown")
    if activity.get("entities") or "<" in activity.get("summary", ""):
        raise breach(teams, "a mention, or markup in a notification")
    kind = attachments[0]["contentType"]
    if kind not in (cards.ADAPTIVE, CONSENT, FILE_INFO):
        raise breach(teams, f"unknown attachment {kind}")
    if kind != cards.ADAPTIVE and channel.scope != "personal":
        raise breach(teams, "a file outside the personal chat")
    if cards.measure(activity) > teams.message_bytes:
        raise Refusal(413, "MessageSizeTooBig")
    if kind == cards.ADAPTIVE:
        teams.unchecked.append(attachments[0]["content"])


def send(teams, path, activity):
    channel, thread = locate(teams, path)
    check_activity(teams, channel, activity)
    attachment, files = activity["attachments"][0], []
    if attachment["contentType"] == FILE_INFO:
        files = [teams.files[attachment["content"]["uniqueId"]]]
        if not (files[0].content and attachment.get("contentUrl")):
            raise breach(teams, "a card for a file that was not uploaded")
    return {"id": teams.add(channel.id, activity, thread, files=files).id}


def find_own(teams, path):
    channel, _ = locate(teams, path)
    message = teams.by_id.get(path["activity"])
    if message is None or message.deleted or message.channel != channel.id:
        raise Refusal(404, "ActivityNotFoundInConversation")
    if message.user:
        raise breach(teams, "somebody else's message")
    return message


def update(teams, path, activity):
    message = find_own(teams, path)
    check_activity(teams, teams.channels[message.channel], activity)
    message.versions.append(Version(activity))
    teams.notify(message)
    return {"id": message.id}


def delete(teams, path, _):
    teams.delete(find_own(teams, path))
    return {}


def create(teams, _, parameters):
    if parameters["channelData"]["tenant"]["id"] != teams.tenant:
        raise breach(teams, "a chat in another tenant")
    (member,) = parameters["members"]
    user = find_user(teams, member["id"])
    if not (user and user.reachable):
        raise Refusal(403, "ForbiddenOperationException")
    return {"id": teams.dm(user.id)}


def find_user(teams, id):
    by_directory_id = (user for user in teams.users.values() if user.directory_id == id)
    return teams.users.get(id) or next(by_directory_id, None)


def describe(user):
    return {
        "id": user.id,
        "name": user.name,
        "tenantId": user.tenant,
        "userRole": "guest" if user.guest else "user",
        "userPrincipalName": f"{user.id[3:]}{'#EXT#' if user.guest else ''}@fictif.example",
    }


def is_in(channel, id):
    return channel.people is None or id in channel.people


def member(teams, path, _):
    channel, _ = locate(teams, path)
    user = find_user(teams, path["member"])
    if not (user and is_in(channel, user.id)):
        raise Refusal(404, "MemberNotFoundInConversation")
    return describe(user)


def members(teams, path, query):
    channel, _ = locate(teams, path)
    everybody = [user for user in teams.users.values() if user.tenant == teams.tenant]
    everybody = [user for user in everybody if is_in(channel, user.id)]
    everybody += [OUTSIDER] if channel.shared else []
    start = int(query.get("continuationToken", 0))
    end = start + min(int(query["pageSize"]), teams.page_size)
    more = {"continuationToken": str(end)} if end < len(everybody) else {}
    return {"members": [describe(user) for user in everybody[start:end]]} | more


def team(teams, path, _):
    """A team has the id of its first channel."""
    if path["team"] != GENERAL:
        raise breach(teams, f"not a team: {path['team']}")
    return {"id": GENERAL, "name": "Achats", "aadGroupId": GROUP_ID}


ROUTES = (
    ("POST", "conversations", create),
    ("POST", "conversations/{conversation}/activities", send),
    ("PUT", "conversations/{conversation}/activities/{activity}", update),
    ("DELETE", "conversations/{conversation}/activities/{activity}", delete),
    ("GET", "conversations/{conversation}/members/{member}", member),
    ("GET", "conversations/{conversation}/pagedMembers", members),
    ("GET", "teams/{team}", team),
)
