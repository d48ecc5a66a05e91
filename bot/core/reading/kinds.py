"""The kinds of request that a buyer's words can be: see `command` and `reply`."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.conversation.action_call import ActionCall
from bot.conversation.base_request import BaseRequest
from bot.conversation.portefeuille import Portefeuille
from bot.conversation.views import NoticeView
from bot.core.reading.record_requests import RecordRequest
from bot.portefeuille.pasted_list import PastedTable
from bot.store.threads import Thread, ThreadSubject
from pipeline.identification.query import Query


class Keyword(Enum):
    HELP = auto()
    HOME = auto()


@dataclass(frozen=True)
class SmallTalk:
    """Thanks, or a question with no dossier to put it to."""


@dataclass(frozen=True)
class Comparison:
    names: tuple[str, ...]


@dataclass(frozen=True)
class JournalRequest:
    fournisseur: str = ""  # a name or a number, as typed
    otherwise: Query | None = None  # « Journal du Centre » may be a company


@dataclass(frozen=True)
class Refusal:
    notice: NoticeView


@dataclass(frozen=True)
class FollowUp:
    """A question for the assistant."""

    text: str
    thread: Thread
    quoted_id: str  # the message of ours that it quotes, if any
    addressed: bool


@dataclass(frozen=True)
class ForColleague:
    """Words to somebody else, which no model reads. At most they get a warning."""

    text: str
    subject: ThreadSubject


@dataclass(frozen=True)
class PossibleName:
    """Words that are a name only if the registry knows them."""

    text: str
    if_known: Query | ActionCall
    otherwise: FollowUp | SmallTalk


@dataclass(frozen=True)
class TooLong:
    """A reply past `MAX_QUESTION`, which is not read."""


@dataclass(frozen=True)
class InSharedChannel:
    """A question whose answer another organisation could read."""


CommandReading = (
    Query
    | PossibleName
    | Portefeuille
    | PastedTable
    | Comparison
    | JournalRequest
    | BaseRequest
    | Keyword
    | SmallTalk
    | Refusal
)
ReplyReading = (
    CommandReading
    | ActionCall
    | FollowUp
    | ForColleague
    | TooLong
    | InSharedChannel
    | RecordRequest
)
