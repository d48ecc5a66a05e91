"""Each count of decisions, reminders and documents catches a planted fault.

That the judge knows the product's wording is shown by the run itself: it counts a loss otherwise.
"""

import pytest

from benchmarks.faults import follow_ups as counts
from benchmarks.faults.follow_ups import (
    Decision,
    Document,
    LapsingPaper,
    Reminder,
    ReminderTitle,
    judge_follow_ups,
)
from benchmarks.faults.papers import SentFile
from benchmarks.fournisseurs import Fournisseur, Kind
from benchmarks.threads import ObservedThread
from tests.fakes.slack import GENERAL, FakeSlack

SIREN = "000000018"
OUTCOME = "FORGE FICTIVE · Approuvé par Acheteur B"
CLOSED = f"Cette demande est déjà close.\n{OUTCOME}"
ASKED = "Je donnerai la décision ici."
REVIEW, REMINDER = "Décision à revoir : FORGE FICTIVE", "Rappel : FORGE FICTIVE"
SCHEDULED = "C'est noté : je vous rappellerai FORGE FICTIVE ici."
DEADLINE = "Rappel : déclaration de créance, FORGE FICTIVE"
LINE = "FORGE FICTIVE · Attestation de vigilance URSSAF : expire le 31/12/2026."
OTHER_LINE = LINE.replace("FORGE", "AUTRE")
DIGEST, EMAIL = f"Résumé hebdomadaire\n{LINE}", "Courriel pour FORGE FICTIVE"
REPORT = "Facture 1\n"
WARNING = f"{REPORT}L'IBAN …0272 diffère de celui déjà vu."


def list_counts(kind, texts, recorded=None, **fields):
    slack = FakeSlack()
    dossier = slack.add(GENERAL, "FORGE FICTIVE\nRisque faible")
    for text in texts:
        slack.add(GENERAL, text, thread_ts=dossier.ts)
    thread = ObservedThread(Fournisseur("Forge Fictive", Kind.HEALTHY, SIREN), dossiers=[dossier])
    follow_up = kind(thread, slack.messages, dossier.root, **fields)
    return [name for name, found in judge_follow_ups([follow_up], recorded or {}).items() if found]


@pytest.mark.parametrize(
    ("texts", "rows", "expected"),
    [
        ((ASKED, OUTCOME, CLOSED), 1, []),
        ((ASKED, ASKED, OUTCOME), 1, [counts.DECISIONS_TWICE]),
        ((OUTCOME,), 0, [counts.DECISIONS_LOST]),
        ((CLOSED,), 1, [counts.DECISIONS_LOST]),
        ((OUTCOME,), 2, [counts.DECISIONS_TWICE]),
        ((OUTCOME, OUTCOME), 1, [counts.DECISIONS_TWICE]),
    ],
)
def test_a_decision_is_recorded_and_told_once(texts, rows, expected):
    assert list_counts(Decision, texts, {(SIREN, counts.DECISION): rows}) == expected


@pytest.mark.parametrize(
    ("title", "texts", "expected"),
    [
        (ReminderTitle.REVIEW, (REVIEW,), []),
        (ReminderTitle.REVIEW, ("Décision à revoir : AUTRE FICTIVE",), [counts.MISSED]),
        (ReminderTitle.REVIEW, (REVIEW, REVIEW), [counts.REMINDED_TWICE]),
        (ReminderTitle.DEADLINE, (DEADLINE,), []),
        (ReminderTitle.DEADLINE, (REMINDER,), [counts.MISSED]),
        (ReminderTitle.DEADLINE, (DEADLINE, DEADLINE), [counts.REMINDED_TWICE]),
        (ReminderTitle.ASKED, (SCHEDULED, REMINDER), []),
        (ReminderTitle.ASKED, (SCHEDULED, DEADLINE), [counts.MISSED]),
        (ReminderTitle.ASKED, (REMINDER,), [counts.MISSED]),
        (ReminderTitle.ASKED, (SCHEDULED, REMINDER, REMINDER), [counts.REMINDED_TWICE]),
        (ReminderTitle.ASKED, (SCHEDULED, SCHEDULED, REMINDER), [counts.REMINDED_TWICE]),
    ],
)
def test_a_reminder_comes_once(title, texts, expected):
    assert list_counts(Reminder, texts, title=title) == expected


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ((DIGEST, EMAIL), []),
        ((f"{DIGEST} Pas de courriel : une sanction est confirmée.",), []),
        (("\n".join((DIGEST, *[OTHER_LINE] * 5)),), []),
        ((f"Résumé hebdomadaire\n{OTHER_LINE}", EMAIL), [counts.MISSED]),
        ((DIGEST,), [counts.MISSED]),
        ((DIGEST, DIGEST, EMAIL), [counts.REMINDED_TWICE]),
        ((DIGEST, EMAIL, EMAIL), [counts.REMINDED_TWICE]),
    ],
)
def test_a_lapsing_paper_is_in_one_digest_with_its_email(texts, expected):
    assert list_counts(LapsingPaper, texts) == expected


@pytest.mark.parametrize(
    ("texts", "rows", "changes_iban", "expected"),
    [
        ((REPORT,), 1, False, []),
        ((REPORT,), 0, False, [counts.DOCUMENTS_LOST]),
        ((), 1, False, [counts.DOCUMENTS_LOST]),
        ((REPORT,), 2, False, [counts.DOCUMENTS_TWICE]),
        ((REPORT, REPORT), 1, False, [counts.DOCUMENTS_TWICE]),
        ((WARNING,), 1, True, []),
        ((REPORT,), 1, True, [counts.IBANS]),
        ((WARNING,), 1, False, [counts.IBANS]),
    ],
)
def test_a_document_is_recorded_and_answered_once_with_its_iban_compared(
    texts, rows, changes_iban, expected
):
    file = SentFile("facture.pdf", b"", "Facture 1", changes_iban)

    assert list_counts(Document, texts, {(SIREN, file.name): rows}, file=file) == expected
