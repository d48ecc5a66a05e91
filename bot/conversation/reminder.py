"""A date to tell somebody of, and the days on which it is told."""

import hashlib
from datetime import date, timedelta
from enum import StrEnum

from bot.conversation.place import Author, Place
from pipeline.domain.piece import PieceKind
from pipeline.domain.value import Value


class ReminderKind(StrEnum):
    CREANCES = "creances"
    REVENDICATION = "revendication"
    ATTESTATION = "attestation"  # told with the weekly digest
    REVIEW = "revue"
    ASKED = "demande"  # « rappelle-moi dans 6 mois »


DAYS_AHEAD = {
    ReminderKind.CREANCES: (30, 7, 1),
    ReminderKind.REVENDICATION: (30, 7, 1),
    ReminderKind.ATTESTATION: (30,),
    ReminderKind.REVIEW: (0,),
    ReminderKind.ASKED: (0,),
}

# A paper's `objet`. It is stored, and is part of the id: unlike a label, it is never reworded.
PIECE_OBJETS = {
    PieceKind.URSSAF: "Attestation de vigilance URSSAF",
    PieceKind.MSA: "Attestation de vigilance MSA",
    PieceKind.FISCALE: "Attestation de régularité fiscale",
    PieceKind.KBIS: "Extrait Kbis",
    PieceKind.RNE: "Attestation d'immatriculation au RNE",
    PieceKind.ASSURANCE: "Attestation d'assurance RC professionnelle",
    PieceKind.DECENNALE: "Attestation d'assurance décennale",
}


class Reminder(Value):
    genre: ReminderKind
    lieu: Place  # where it is told
    auteur: Author
    siren: str  # the supplier's key; empty if it is about none
    nom: str
    echeance: date
    objet: str = ""  # tells apart those of one kind: one of PIECE_OBJETS, a request's id
    reference: str = ""  # the id of what it rests on, such as a decision
    texte: str = ""  # what to say with it, in French

    @property
    def id(self) -> str:
        """One for each audience, kind, supplier and `objet`, whatever its date."""
        scope = self.auteur.id if self.lieu.prive else ""
        parts = (self.lieu.tenant, scope, self.genre, self.siren, self.objet)
        return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:32]

    @property
    def piece(self) -> PieceKind | None:
        return next((kind for kind, objet in PIECE_OBJETS.items() if objet == self.objet), None)

    @property
    def details(self) -> dict[str, str | int | float | bool | None]:
        """For the journal."""
        return {"rappel": self.genre.value, "echeance": self.echeance.isoformat()}

    def find_next_day(self, after: date = date.min) -> date | None:
        """The next day to tell it. Days that were missed are not made up one by one."""
        days = (self.echeance - timedelta(days=ahead) for ahead in DAYS_AHEAD[self.genre])
        return next((day for day in days if day > after), None)
