"""No decision rests on our own French: a dossier whose sentences are reworded reads the same."""

from dataclasses import replace

import pytest

from bot.conversation.place import Author, Place
from bot.conversation.reminder import PIECE_OBJETS, Reminder, ReminderKind
from bot.conversation.views import Sentence
from bot.wording.attestations import write_email
from bot.wording.dossier import word_dossier
from bot.wording.motifs import pick_motifs
from bot.wording.verdict import word_niveau
from pipeline.conseil.pieces import list_pieces
from pipeline.conseil.reserves import list_reserves
from pipeline.domain.dossier import Dossier, Writing
from pipeline.domain.piece import PieceKind
from pipeline.rules.score import compute_score
from tests.builders import TODAY
from tests.dossiers import CASES
from tests.formats.test_motif_codes import RELEASED
from tests.snapshots.test_demo import results  # noqa: F401 - a fixture


def scramble(text):
    """Other letters and figures, of the same width: how much fits a screen does depend on that."""
    return "".join("x" if c.isalpha() else chr(ord(c) ^ 1) if c.isdigit() else c for c in text)


def reword(dossier):
    stored = dossier.model_dump(mode="json")
    for motif in stored["score"]["motifs"]:
        motif["texte"] = scramble(motif["texte"])
    return Dossier.model_validate(stored)


def decide(dossier, word):
    """All that the buyer gets, with `word` applied to the reasons."""
    # Notes are prose, and are left out when their words were already read.
    dossier = dossier.model_copy(update={"redaction": Writing()})
    view = word_dossier(dossier, dossier_id="d", today=TODAY)
    texts = {motif.texte for motif in dossier.score.motifs}

    def read(sentences: tuple[Sentence, ...]):
        return [replace(s, text=word(s.text)) if s.text in texts else s for s in sentences]

    return (
        replace(view, motifs=read(view.motifs), detail=[read(s.sentences) for s in view.detail]),
        [motif.model_dump(exclude={"texte"}) for motif in pick_motifs(dossier)],
        list_reserves(dossier.score),
        list_pieces(dossier),
    )


def assert_same_decisions(dossier):
    # The export for an ERP takes the level off the front of its stored label.
    assert word_niveau(dossier.score).startswith(dossier.score.niveau)
    assert reword(dossier) != dossier
    assert decide(reword(dossier), str) == decide(dossier, scramble)


def test_each_company_of_the_demo(results):  # noqa: F811
    dossiers = [result for result in results.values() if isinstance(result, Dossier)]
    assert dossiers
    for dossier in dossiers:
        assert_same_decisions(dossier)


@pytest.mark.parametrize("case", CASES)
def test_each_case(case):
    assert_same_decisions(CASES[case])


def test_each_kind_of_reason():
    for dossier in map(Dossier.model_validate_json, RELEASED):
        score = compute_score(dossier.faits, TODAY)
        assert_same_decisions(dossier.model_copy(update={"score": score}))


def test_a_stored_reminder_is_recognised_after_its_paper_is_reworded(monkeypatch):
    monkeypatch.setattr(PieceKind.FISCALE, "label", "Certificat fiscal")
    stored = Reminder(
        genre=ReminderKind.ATTESTATION,
        lieu=Place(plateforme="slack", equipe="T0FICTIF", canal="C0"),
        auteur=Author(id="U1", nom="Acheteur A"),
        siren="GB:00000001",
        nom="FICTIONAL LTD",
        echeance=TODAY,
        objet="Attestation de régularité fiscale",
    )

    assert stored.piece is PieceKind.FISCALE
    assert "Certificate of no tax arrears" in write_email([stored], TODAY).body
    assert PIECE_OBJETS.keys() == set(PieceKind)
