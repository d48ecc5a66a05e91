"""What the buyer sees of each request, followed as it reaches a fake platform."""

import asyncio
import re
import time
from dataclasses import dataclass, field
from typing import Any

from benchmarks.fournisseurs import Fournisseur
from pipeline.domain.source import FRENCH_SOURCES
from tests.fakes import slack, teams
from tests.fakes.slack import Ack, FakeSlack

Posted = slack.Posted | teams.Posted

NIVEAU = re.compile(r"^\W*Risque (\w+)\b", re.MULTILINE)
# Each source, on a dossier's line of those that answered.
CITED = {
    s: rf"(?m)^Sources? : (.* · )?{re.escape(s.spec.link_label)}( ·|$)" for s in FRENCH_SOURCES
}
BY_LLM = "Synthèse (faits choisis par IA)"
WITHOUT_LLM = ("Dossier incomplet", "Texte factuel")
IN_PROGRESS = "⏳"
TRY_AGAIN = "réessayez dans un instant"
APPROVE = "Approuver"


@dataclass(eq=False)
class ObservedThread:
    """One request for a dossier. Each list should end up with one message."""

    fournisseur: Fournisseur
    ack: Ack | None = None
    unacked_tries: int = 0  # earlier tries, typed again since: each may have been recorded
    progress: list[Posted] = field(default_factory=list)
    dossiers: list[Posted] = field(default_factory=list)
    question: Ack | None = None  # asked in the thread, once the dossier is there
    answers: list[Posted] = field(default_factory=list)
    followed_up: bool = False  # later messages are about a decision or a document
    reports: list[Posted] = field(default_factory=list)  # on its documents, however many
    done: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def accepted(self) -> bool:
        return bool(self.ack and self.ack.ok and TRY_AGAIN not in self.ack.text)

    @property
    def in_progress(self) -> bool:
        return any(IN_PROGRESS in message.text for message in self.progress)

    @property
    def by_llm(self) -> bool:
        return any(BY_LLM in dossier.text for dossier in self.dossiers)

    def since(self, timestamp: float) -> float:
        assert self.ack is not None
        return timestamp - self.ack.sent

    @property
    def seconds_to_niveau(self) -> float:
        versions = (v for message in (*self.progress, *self.dossiers) for v in message.versions)
        return self.since(min(v.at for v in versions if NIVEAU.search(v.text)))

    @property
    def seconds_to_dossier(self) -> float:
        return self.since(self.dossiers[0].at)

    @property
    def awaits_choices(self) -> bool:
        text = self.dossiers[0].text
        return not any(mark in text for mark in (BY_LLM, *WITHOUT_LLM))

    @property
    def seconds_to_choices(self) -> float:
        """Until the dossier itself, when it has none."""
        versions = self.dossiers[0].versions
        return self.since(next((v for v in versions if BY_LLM in v.text), versions[0]).at)

    @property
    def done_at(self) -> float:
        """When the dossier was whole, and the progress message said so."""
        return max(self.dossiers[0].versions[-1].at, self.progress[0].versions[-1].at)


class Observer:
    """Files each message of a fake platform under its request as it comes, in constant time."""

    def __init__(self, *, with_llm: bool = False, **options: Any) -> None:
        """`with_llm`: a request is done only once the model's choices are in its dossier."""
        super().__init__(**options)
        self._with_llm = with_llm
        self.threads: list[ObservedThread] = []
        self.changed_at = time.monotonic()
        self._by_name: dict[str, ObservedThread] = {}
        self._by_root: dict[str, ObservedThread] = {}

    def expect(self, fournisseur: Fournisseur) -> ObservedThread:
        """Call it before the request is sent. A name belongs to its latest request."""
        thread = self._by_name[fournisseur.query.upper()] = ObservedThread(fournisseur)
        self.threads.append(thread)
        return thread

    def find_thread(self, message: Posted) -> ObservedThread | None:
        """For a new message. An approver's card bears the supplier's name, and is no dossier."""
        if message.button(APPROVE):
            return None
        of_root = self._by_root.get(message.root)
        if thread := self._by_name.get(message.text.partition("\n")[0].upper(), of_root):
            self._by_root[message.root] = thread
        return thread

    def file(self, thread: ObservedThread, message: Posted) -> None:
        """A new message that is no dossier."""
        if not thread.followed_up:
            (thread.progress if IN_PROGRESS in message.text else thread.answers).append(message)

    def note_change(self, message: Posted) -> None:
        self.changed_at = time.monotonic()
        if (
            (thread := self._by_root.get(message.root))
            and thread.dossiers
            and not thread.in_progress
            and not (self._with_llm and thread.awaits_choices)
        ):
            thread.done.set()

    async def wait_quiet(self, seconds: float) -> None:
        while (remaining := self.changed_at + seconds - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(remaining)


class ObservedSlack(Observer, FakeSlack):
    def notify(self, message: slack.Posted) -> None:
        is_new = len(message.versions) == 1 and not message.only_for
        if is_new and (thread := self.find_thread(message)):
            if message.thread_ts and message.button("PDF"):
                thread.dossiers.append(message)
            else:
                self.file(thread, message)
        self.note_change(message)
        super().notify(message)
