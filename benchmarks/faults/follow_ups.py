"""A decision, a document or a reminder: each must be stored once, and told once."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from benchmarks.faults.papers import SentFile
from benchmarks.threads import ObservedThread, Posted
from bot.core.veille.digest import MAX_EMAIL_MESSAGES

OUTCOME, CLOSED, ASKED = "· Approuvé par", "déjà close", "Je donnerai"
SCHEDULED, IBAN_CHANGED = "je vous rappellerai", "diffère de celui déjà vu"
LAPSES, EMAIL, NO_EMAIL = "URSSAF : expire le", "Courriel pour", "Pas de courriel"

DECISIONS_LOST, DECISIONS_TWICE = "decisions lost", "decisions recorded or told twice"
MISSED, REMINDED_TWICE = "reminders missed", "reminders doubled"
DOCUMENTS_LOST, DOCUMENTS_TWICE = "documents lost", "documents recorded or answered twice"
IBANS = "changes of IBAN missed or invented"
COUNTS = (
    DECISIONS_LOST,
    DECISIONS_TWICE,
    MISSED,
    REMINDED_TWICE,
    DOCUMENTS_LOST,
    DOCUMENTS_TWICE,
    IBANS,
)

# Rows of the database, by SIREN and by what they are: a decision, or the name of a file.
Recorded = Mapping[tuple[str, str], int]
DECISION = "decision"
Failures = Iterator[tuple[str, str]]


class ReminderTitle(StrEnum):
    """How its message begins."""

    REVIEW = "Décision à revoir :"
    ASKED = "Rappel :"
    DEADLINE = "Rappel : déclaration de créance,"
    DIGEST = "Résumé hebdomadaire"


@dataclass
class FollowUp:
    thread: ObservedThread
    messages: Sequence[Posted]  # all that the bot posts on its platform
    root: str = ""  # the thread in which the outcome is due
    unacked_tries: int = 0  # what had to be sent again may be recorded for each try

    def check(self, recorded: Recorded) -> Failures:
        raise NotImplementedError

    @property
    def _title(self) -> str:
        return str(self.thread.dossiers[0].text).partition("\n")[0]

    def _find(self, words: str, root: str = "") -> list[Posted]:
        return [
            message
            for message in self.messages
            if root in ("", message.root) and words in message.text
        ]


def _count_in_one_place(messages: Iterable[Posted]) -> int:
    return max(Counter(message.channel for message in messages).values(), default=0)


@dataclass
class Decision(FollowUp):
    def check(self, recorded: Recorded) -> Failures:
        """It is told in the thread, on the approver's card, and to whoever asked."""
        rows = recorded.get((self.thread.fournisseur.siren, DECISION), 0)
        told = self._find(f"{self._title} {OUTCOME}")
        outcomes = [message for message in told if CLOSED not in message.text]
        in_thread = sum(message.root == self.root for message in outcomes)
        if not (rows and in_thread):
            yield DECISIONS_LOST, f"{rows} recorded, {in_thread} told in its thread"
        if max(rows, most := _count_in_one_place(outcomes)) > 1:
            yield DECISIONS_TWICE, f"{rows} recorded, {most} told in one place"
        if (asked := len(self._find(ASKED, self.root))) > 1 + self.unacked_tries:
            yield DECISIONS_TWICE, f"asked for {asked} times"


@dataclass(kw_only=True)
class Reminder(FollowUp):
    title: ReminderTitle

    def check(self, recorded: Recorded) -> Failures:
        """A deadline is told to each audience that has had the dossier."""
        told = self._find(f"{self.title} {self._title}")
        count = _count_in_one_place(told) if self.title is ReminderTitle.DEADLINE else len(told)
        if not 1 <= count <= 1 + self.unacked_tries:
            yield REMINDED_TWICE if count else MISSED, f"{self.title.name} told {count} times"
        if self.title is ReminderTitle.ASKED:
            count = len(self._find(SCHEDULED, self.root))
            if not 1 <= count <= 1 + self.unacked_tries:
                yield REMINDED_TWICE if count else MISSED, f"confirmed {count} times"


@dataclass(kw_only=True)
class LapsingPaper(Reminder):
    title: ReminderTitle = ReminderTitle.DIGEST

    def check(self, recorded: Recorded) -> Failures:
        """A line of its place's digest, then the e-mail to send, unless there are too many."""
        digests = [message.text for message in self._find(self.title)]
        own = [
            (text, line)
            for text in digests
            for line in text.splitlines()
            if self._title in line and LAPSES in line
        ]
        if len(own) != 1:
            yield REMINDED_TWICE if own else MISSED, f"in {len(own)} digests"
            return
        digest, line = own[0]
        expected = NO_EMAIL not in line and digest.count(LAPSES) <= MAX_EMAIL_MESSAGES
        count = len(self._find(f"{EMAIL} {self._title}"))
        if not expected <= count <= 1:
            yield REMINDED_TWICE if count else MISSED, f"{count} e-mails"


@dataclass(kw_only=True)
class Document(FollowUp):
    file: SentFile

    def list_answers(self) -> list[Posted]:
        return self._find(self.file.answer, self.root)

    def check(self, recorded: Recorded) -> Failures:
        file, answers = self.file, self.list_answers()
        rows = recorded.get((self.thread.fournisseur.siren, file.name), 0)
        counts = f"{file.name}: {rows} recorded, {len(answers)} answered"
        if not (rows and answers):
            yield DOCUMENTS_LOST, counts
        if max(rows, len(answers)) > 1 + self.unacked_tries:
            yield DOCUMENTS_TWICE, counts
        if any((IBAN_CHANGED in answer.text) != file.changes_iban for answer in answers):
            yield IBANS, f"{file.name}: {'missed' if file.changes_iban else 'invented'}"


def judge_follow_ups(follow_ups: Iterable[FollowUp], recorded: Recorded) -> dict[str, list[str]]:
    failures: dict[str, list[str]] = {name: [] for name in COUNTS}
    for one in follow_ups:
        for name, failure in one.check(recorded):
            failures[name].append(f"{one.thread.fournisseur.name}: {failure}")
    return failures
