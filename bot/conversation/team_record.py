"""What the team knows of one supplier, beside the public facts of its dossier."""

from dataclasses import dataclass, field

from bot.conversation.achat import Achat
from bot.conversation.ibans import SeenIban
from bot.conversation.note import Note
from bot.conversation.papers import FiledPaper
from bot.conversation.validation import Validation
from pipeline.conseil.echeances import DoneSteps


@dataclass(frozen=True)
class TeamRecord:
    """As one reader may see it. It is neither stored in a dossier nor sent to a model."""

    validations: tuple[Validation, ...] = ()  # waiting or decided, the latest first
    notes: tuple[Note, ...] = ()  # the latest first
    papers: tuple[FiledPaper, ...] = ()  # of each kind, the one that lasts longest
    ibans: tuple[SeenIban, ...] = ()  # the oldest first
    achat: Achat | None = None  # from its lists
    done: DoneSteps = field(default_factory=dict)


NO_RECORD = TeamRecord()
