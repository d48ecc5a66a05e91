"""What the core needs from a platform, and what a platform needs from the core."""

from dataclasses import dataclass
from typing import IO, Protocol

from bot.conversation.form import FormErrors, FormView
from bot.conversation.place import Author, Message, Place
from bot.conversation.request import Request, Upload
from bot.conversation.views import File, HomeView, View


class SurfaceUnavailable(Exception):
    """The platform still fails after the surface's own retries. The core tries again later."""


class PlaceLost(Exception):
    """The bot cannot write there any more: removed, blocked, archived, or the root deleted."""


class UnreadableUpload(Exception):
    """A file could not be had. The message is one French sentence for the buyer."""


@dataclass(frozen=True)
class SendKey:
    """Names one message for good, so that sending it again does not show it twice.

    `retried` says that an earlier attempt may have got through: look for it before posting.
    """

    key: str  # at most 100 characters
    retried: bool = False


class Surface(Protocol):
    """Calls wait out rate limits and passing faults, then raise one of the errors above."""

    single_card: bool  # the dossier replaces the progress message, instead of following it

    async def open(self, request: Request, view: View, key: SendKey) -> Message:
        """Post the first message of a conversation, as close to the request as is safe.

        Where the bot cannot post, or outsiders can read, use the author's direct messages
        and tell the author. The result says where the conversation lives, and if it is private.
        """
        ...

    async def post(self, place: Place, view: View, key: SendKey) -> Message:
        """Post in a thread or a chat. In a channel, with no `fil`, this opens a thread."""
        ...

    async def update(self, message: Message, view: View, *, essential: bool = True) -> Message:
        """Replace a message. One that is not `essential` is tried once, and waits for nothing."""
        ...

    async def tell_author(self, request: Request, view: View, key: SendKey) -> None:
        """Answer the author alone where the platform can, and in place where it cannot."""
        ...

    async def upload(self, place: Place, author: Author, file: File, key: SendKey) -> None: ...

    async def download(self, upload: Upload, max_bytes: int) -> IO[bytes]:
        """A file on disk, which the caller closes."""
        ...

    async def show_home(self, request: Request, home: HomeView, key: SendKey) -> None:
        """Show the summary where its reader alone sees it."""
        ...

    async def is_shared(self, place: Place) -> bool:
        """Whether another organisation can read there, as of now."""
        ...

    async def locate(self, place: Place) -> Place:
        """The same place, with what a click does not say of it: whether it is private."""
        ...

    async def can_read(self, place: Place, reader: Author) -> bool:
        """Whether this member of the organisation may read in a channel that was open."""
        ...

    async def is_guest(self, place: Place, author: Author) -> bool:
        """True also of somebody whom the platform does not know. Its outage is no answer."""
        ...

    async def name(self, author: Author) -> Author:
        """Fill in the name that a request came without, if the platform will say."""
        ...

    async def find_person(self, place: Place, picked: Author) -> Author | None:
        """Whoever was picked in a form, under their usual id. None unless a colleague."""
        ...

    async def locate_direct(self, place: Place, person: Author) -> Place:
        """Where to write to one person alone, in the tenant of `place`."""
        ...

    def link(self, place: Place) -> str | None: ...


class Inbox(Protocol):
    async def submit(self, request: Request) -> None:
        """Record a request, or drop it if it is not for us. Acknowledge once this returns.

        If it raises, nothing was recorded: let the platform resend, or tell the author.
        """
        ...

    async def find_form(self, request: Request) -> FormView | None:
        """The form that a click opens. With none, submit the click."""
        ...

    async def check_form(self, request: Request) -> FormErrors:
        """What is wrong with a submission's fields. With nothing, submit it."""
        ...

    async def home(self, place: Place, author: Author, search: str = "") -> HomeView: ...

    async def keep_sent(self, key: str, message: Message) -> None:
        """For a platform that cannot be searched. It never fails: the message is there already."""
        ...

    async def find_sent(self, key: str) -> Message | None: ...

    async def keep_file(self, place: Place, author: Author, file: File, key: str) -> str:
        """Hold a file until its owner accepts it. Gives an opaque id."""
        ...

    async def find_file(self, place: Place, author: Author, file_id: str) -> File | None:
        """None if it has expired, or is somebody else's."""
        ...
