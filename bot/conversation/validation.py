"""A request to approve a supplier, and the decision that answers it."""

from datetime import date, datetime
from enum import StrEnum

from bot.conversation.place import Author, Message, Place
from pipeline.domain.dossier import Dossier
from pipeline.domain.score import Niveau
from pipeline.domain.value import Value


class ValidationOutcome(StrEnum):
    APPROVED = "approuve"
    CONDITIONAL = "sous_conditions"
    REFUSED = "refuse"


class DossierState(Value):
    """A dossier as it stood. The stored one may be scored again, or expire."""

    niveau: Niveau
    public_niveau: Niveau  # without the accounts that the supplier may have transmitted
    libelle: str  # the level in words, with its reservations: it is only shown
    etabli_le: datetime
    version_regles: str


class Decision(Value):
    id: str  # that of the request which took it, so that a retry knows it for its own
    outcome: ValidationOutcome
    le: datetime
    plafond: float | None = None
    review_on: date | None = None


class Validation(Value):
    id: str
    lieu: Place  # where it was asked; with `auteur`, it says who sees it, besides its approver
    auteur: Author
    approver: Author
    picked_id: str  # the approver as the picker named them: in Teams, by their directory id
    card: Message | None  # the approver's; None once they are erased
    siren: str  # the supplier's key
    nom: str
    dossier: str  # its id
    state: DossierState
    asked_at: datetime
    montant: float | None = None
    commentaire: str = ""  # the author's words
    decision: Decision | None = None
    raison: str = ""  # the approver's words
    worse: DossierState | None = None  # the first later dossier with a worse level
    replaced: bool = False  # by a later request or, once decided, by a later decision

    @property
    def is_own(self) -> bool:
        """The terminal has one user, who both asks and decides."""
        return self.lieu.plateforme == "terminal"

    def needs_review(self, today: date) -> bool:
        if self.decision is None:
            return False
        return self.worse is not None or (self.decision.review_on or date.max) <= today

    def is_worsened_by(self, dossier: Dossier) -> bool:
        """A level left open by an outage, or for want of transmitted accounts, is no news."""
        niveau = dossier.score.niveau
        return (
            niveau.rank < self.state.niveau.rank
            and niveau is not self.state.public_niveau
            and dossier.etabli_le >= self.state.etabli_le
            and not (niveau is Niveau.INDETERMINE and dossier.faits.is_partial)
        )
