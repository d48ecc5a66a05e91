"""One question, with all that answering it may draw on."""

from dataclasses import dataclass
from datetime import date
from typing import Protocol

from pipeline.assistant.amounts import Deal
from pipeline.conseil.echeances import DoneSteps
from pipeline.domain.dossier import Dossier
from pipeline.domain.facts import Facts
from pipeline.domain.identification import Candidates, Identification


class Lookups(Protocol):
    """The look-ups that go beyond the dossier. Either may raise `InvalidQuery`."""

    async def identify(self, query: str) -> Identification: ...

    async def assess(self, query: str) -> Dossier | Candidates: ...


@dataclass(frozen=True)
class Quoted:
    """The names and figures in a message."""

    names: tuple[str, ...] = ()  # other companies, as typed
    unchecked: tuple[str, ...] = ()  # those of `names` that may be none: the registry was down
    town: str = ""  # of a namesake
    mere: bool = False  # it is about the parent company
    years: tuple[int, ...] = ()
    last_years: int = 0  # "sur 3 ans"
    siret: str = ""  # its digits, or the last of them
    depense: float | None = None  # euros a year
    deal: Deal = Deal()  # noqa: RUF009 (frozen)


@dataclass(frozen=True)
class Question:
    text: str
    quoted: Quoted
    dossier: Dossier
    today: date
    lookups: Lookups
    done: DoneSteps

    @property
    def facts(self) -> Facts:
        return self.dossier.faits
