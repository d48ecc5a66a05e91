"""The people, conversations, messages and files of one tenant."""

import asyncio
import itertools
import time
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from tests.fakes.teams import cards
from tests.fakes.waiting import LONG

TENANT = "f1c71f00-0000-4000-8000-000000000001"
OTHER_TENANT = "f1c71f00-0000-4000-8000-000000000002"
CLIENT_ID = "f1c71f00-0000-4000-8000-0000000000b0"
GENERAL = "19:achats@thread.tacv2"
GROUP_ID = "f1c71f00-0000-4000-8000-0000000000a0"  # the one team, in the directory
PLACEHOLDER = "Message à suivre."
CONSENT = "application/vnd.microsoft.teams.card.file.consent"
FILE_INFO = "application/vnd.microsoft.teams.card.file.info"


@dataclass
class User:
    id: str
    name: str
    tenant: str
    guest: bool = False
    reachable: bool = True  # the bot can open a personal chat with them

    @property
    def directory_id(self):
        """What the people picker gives."""
        return f"entra-{self.id[3:]}"


@dataclass
class Channel:
    id: str
    scope: str = "channel"  # or groupChat, personal
    private: bool = False
    shared: bool = False  # somebody from another tenant is among its members
    announced: bool = True  # activities say that it is private or shared
    member: bool = True  # the bot is in it
    people: set[str] | None = None  # its members' ids, if not the whole tenant

    @property
    def is_standard(self):
        return self.scope == "channel" and not (self.private or self.shared)


@dataclass
class File:
    id: str
    name: str
    content: bytes = b""
    readable: bool = True


@dataclass
class Version:
    activity: dict
    at: float = field(default_factory=time.monotonic)

    @property
    def attachment(self):
        return (self.activity.get("attachments") or [{}])[0]

    @property
    def card(self):
        is_card = self.attachment.get("contentType") == cards.ADAPTIVE
        return self.attachment["content"] if is_card else {}

    @cached_property
    def text(self):
        return (
            self.activity.get("text") or self.attachment.get("name") or cards.read_text(self.card)
        )

    @property
    def is_placeholder(self):
        return self.text == PLACEHOLDER


@dataclass(eq=False, repr=False)
class Posted:
    """A message, with each of its versions."""

    channel: str
    id: str
    root: str  # its thread in a channel; in a chat, which has none, the chat itself
    versions: list[Version]
    user: str = ""  # empty for the bot
    files: list[File] = field(default_factory=list)
    deleted: bool = False

    def __repr__(self):
        return f"<{self.channel} {self.root} {self.id} {self.text[:300]!r}>"

    @property
    def text(self):
        return self.versions[-1].text

    @property
    def card(self):
        return self.versions[-1].card

    @property
    def at(self):
        return self.versions[0].at

    @property
    def is_placeholder(self):
        return self.versions[-1].is_placeholder

    @property
    def is_targeted(self):
        return self.versions[0].activity.get("recipient", {}).get("isTargeted", False)

    @property
    def tag(self):
        """What names this post: the id of its unseen element, or of the file that it offers."""
        if self.consent:
            return str(self.consent["acceptContext"])
        boxes = cards.find(self.versions[0].card, "Container")
        return next((box["id"] for box in boxes if not box["items"]), None)

    @property
    def consent(self):
        """What it holds, if it offers a file."""
        attachment = self.versions[-1].attachment
        return attachment["content"] if attachment.get("contentType") == CONSENT else None

    @property
    def buttons(self):
        return cards.read_buttons(self.card)

    @property
    def links(self):
        return cards.read_links(self.card)

    def button(self, wanted):
        """The first button with this value or with these words in its label, or None."""
        return next((b for b in self.buttons if wanted == b.value or wanted in b.label), None)


class Tenant:
    def __init__(self, tenant=TENANT, client_id=CLIENT_ID):
        self.tenant, self.client_id, self.bot_id = tenant, client_id, f"28:{client_id}"
        self.users, self.files, self.by_id = {}, {}, {}
        self.channels = {GENERAL: Channel(GENERAL)}
        self.messages = []  # the bot's, in order of arrival
        self.by_thread = defaultdict(list)
        self._numbers = itertools.count(1_798_000_000_001)
        self._waiters = {}

    def new_id(self):
        return str(next(self._numbers))

    def add_channel(self, **traits):
        """Gives its id. Change `teams.channels[id]` to share it, or remove the bot, later."""
        ending = "v2" if traits.get("scope") == "groupChat" else "tacv2"
        channel = Channel(f"19:{self.new_id()}@thread.{ending}", **traits)
        self.channels[channel.id] = channel
        return channel.id

    def dm(self, user):
        """The id of this user's personal chat with the bot."""
        channel = f"a:{user.removeprefix('29:')}"
        return self.channels.setdefault(channel, Channel(channel, "personal")).id

    def add(self, channel, activity, thread="", **details):
        id = self.new_id()
        root = (thread or id) if self.channels[channel].scope == "channel" else channel
        message = self.by_id[id] = Posted(channel, id, root, [Version(activity)], **details)
        self.by_thread[root].append(message)
        if not message.user:
            self.messages.append(message)
            self.notify(message)
        return message

    def delete(self, message):
        message.deleted = True
        self.notify(message)

    def thread(self, message):
        """The bot's messages in the thread, or the chat, of this one."""
        return [one for one in self.by_thread[message.root] if not one.user]

    def notify(self, message):
        for future, matches in self._waiters.items():
            try:
                if not future.done() and matches(message):
                    future.set_result(message)
            except Exception as error:
                future.set_exception(error)

    async def wait_for(self, predicate=bool, *, thread=None, channel=None, since=0.0, timeout=LONG):
        """The first message of the bot, present or to come, that satisfies `predicate`.

        `thread` (any message in it) or `channel` narrow the search; `since`, a
        `time.monotonic()`, leaves out what last changed before. A placeholder is passed over.
        """

        def matches(message):
            return (
                (thread is None or message.root == thread.root)
                and channel in (None, message.channel)
                and message.versions[-1].at >= since
                and not message.is_placeholder
                and predicate(message)
            )

        known = self.thread(thread) if thread else self.messages
        if found := next(filter(matches, known), None):
            return found
        future = asyncio.get_running_loop().create_future()
        self._waiters[future] = matches
        try:
            return await asyncio.wait_for(future, timeout)
        except TimeoutError:
            known = self.thread(thread) if thread else self.messages
            raise TimeoutError(f"no such message among {known[-8:]}") from None
        finally:
            del self._waiters[future]
