"""What the buyer sees in Teams, where the progress card becomes the dossier."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from benchmarks.faults.injection import DELAY
from benchmarks.threads import TRY_AGAIN, Observer
from tests.fakes.teams import FakeTeams, Fault, Posted

REPEATED, LEFT = "messages shown twice in Teams", "avoidable placeholders left in Teams"
LOST_ANSWER, CRASH = "Teams' answer was lost", "the process died before it could record the post"
RECORDING_SECONDS = 5  # from a post to its record, on a very busy machine


def is_refusal(message: Posted) -> bool:
    return TRY_AGAIN in message.text


class ObservedTeams(Observer, FakeTeams):
    """Nothing may show in excess, but for a post in a chat that the bot could not know of."""

    def __init__(self) -> None:
        super().__init__()
        self.choose_fault: Callable[[str], Fault | None] = lambda _: None
        self.pick_fault = self._pick_fault
        self._pending_fault: Fault | None = None  # of the answer to the post being served
        self._answer_faults: dict[Posted, Fault] = {}
        self._outages: list[tuple[float, float]] = []  # since the last kill
        self._unrecorded: list[tuple[float, float]] = []

    @contextmanager
    def unable_to_record(self) -> Iterator[None]:
        """Without the database, a process remembers its posts only until it is killed."""
        start = time.monotonic()
        yield
        self._outages.append((start - RECORDING_SECONDS, time.monotonic()))

    def note_kill(self) -> None:
        now = time.monotonic()
        self._unrecorded += [*self._outages, (now - RECORDING_SECONDS, now + DELAY + 0.5)]
        self._outages.clear()

    def judge(self) -> dict[str, list[str]]:
        """Every post, by the tag that names it. The other counts go by what messages say."""
        return {
            name: [repr(message) for message in messages if not self._find_cause(message)]
            for name, messages in ((REPEATED, self._list_repeated()), (LEFT, self._list_left()))
        }

    def count_unavoidable(self) -> dict[str, int]:
        kinds = {
            "placeholders left": self._list_left(),
            "refusals or offers of a file repeated": self._list_repeated(),
        }
        return {
            f"{kind} because {cause}": sum(self._find_cause(m) == cause for m in messages)
            for kind, messages in kinds.items()
            for cause in (LOST_ANSWER, CRASH)
        }

    def notify(self, message: Posted) -> None:
        *earlier, latest = message.versions
        if self._pending_fault and not earlier:
            self._answer_faults[message], self._pending_fault = self._pending_fault, None
        is_new = not latest.is_placeholder and all(version.is_placeholder for version in earlier)
        if is_new and not is_refusal(message) and (thread := self.find_thread(message)):
            self.file(thread, message)
        thread = self._by_root.get(message.root)
        if thread and message.button("PDF") and message not in thread.dossiers:
            thread.dossiers.append(message)
        self.note_change(message)
        super().notify(message)

    def _pick_fault(self, method: str) -> Fault | None:
        fault = self.choose_fault(method)
        self._pending_fault = fault if method == "send" and fault and fault.after else None
        return fault

    def _list_left(self) -> list[Posted]:
        return [message for message in self.messages if message.is_placeholder]

    def _list_repeated(self) -> list[Posted]:
        """Each copy but the last."""
        shown = [m for m in self.messages if m.tag and not (m.is_placeholder or m.deleted)]
        latest = {message.tag: message for message in shown}
        return [message for message in shown if latest[message.tag] is not message]

    def _find_cause(self, message: Posted) -> str | None:
        if self.channels[message.channel].is_standard:  # It can be searched.
            return None
        if not (message.is_placeholder or is_refusal(message) or message.consent):
            return None  # A placeholder could have gone first.
        fault = self._answer_faults.get(message)
        if fault and fault.kind != "slow":  # A late answer does come.
            return LOST_ANSWER
        answered = message.at + (fault.seconds if fault else 0)  # It cannot be recorded before.
        has_crashed = any(start < answered and message.at < end for start, end in self._unrecorded)
        return CRASH if has_crashed else None
