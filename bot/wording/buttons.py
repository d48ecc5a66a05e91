"""The actions under a dossier: a few buttons that suit the supplier's state, then a menu."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.conversation.request import Action
from bot.conversation.team_record import NO_RECORD, TeamRecord
from bot.conversation.views import Button
from bot.wording.figures import pick_series
from bot.wording.sources import Gap, find_gap
from pipeline.conseil.letters import list_letters
from pipeline.conseil.pieces import explain_no_contact
from pipeline.conseil.situation import is_defunct
from pipeline.domain.alternatives import explain_no_search
from pipeline.domain.annonces import EtatLegal
from pipeline.domain.dossier import Dossier
from pipeline.domain.score import Niveau
from pipeline.domain.source import Source, Theme

MAX_BUTTONS = 4

_NOTHING_PENDING = {EtatLegal.AUCUNE, EtatLegal.TERMINEE, EtatLegal.INSUFFISANCE_D_ACTIF}


@dataclass(frozen=True)
class SupplierState:
    """All that the choice of actions depends on."""

    dossier: Dossier
    watched: bool
    record: TeamRecord = NO_RECORD

    @property
    def is_identified(self) -> bool:
        return self.dossier.faits.name is not None

    @property
    def may_change(self) -> bool:
        if self.dossier.faits.etranger:
            return not is_defunct(self.dossier.faits)
        entreprise, history = self.dossier.faits.entreprise, self.dossier.faits.history
        pending = not history or history.etat not in _NOTHING_PENDING
        return entreprise is not None and (entreprise.active or pending)

    @property
    def may_be_contacted(self) -> bool:
        return explain_no_contact(self.dossier.faits) is None

    @property
    def has_key(self) -> bool:
        return self.dossier.key is not None

    @property
    def lacks_decision(self) -> bool:
        """None holds or is awaited, and the supplier is one that a buyer may yet choose."""
        today = self.dossier.etabli_le.date()
        is_open = self.dossier.score.niveau is not Niveau.CRITIQUE and self.may_change
        return is_open and all(one.needs_review(today) for one in self.record.validations)

    @property
    def has_letters(self) -> bool:
        return bool(list_letters(self.dossier.faits, self.dossier.etabli_le.date()))

    @property
    def has_peers(self) -> bool:
        return explain_no_search(self.dossier.faits.entreprise) is None

    @property
    def needs_replacing(self) -> bool:
        return self.dossier.score.niveau is Niveau.CRITIQUE

    @property
    def has_outage(self) -> bool:
        awaited = (source for source in self.dossier.faits.sources if not source.spec.late)
        return any(find_gap(self.dossier, source) is Gap.DOWN for source in awaited)

    @property
    def lacks_comptes(self) -> bool:
        return Theme.FINANCES in self.dossier.score.manquantes

    @property
    def may_take_liasse(self) -> bool:
        """It would give a level, a fuller one, or correct the accounts already given."""
        dossier, entreprise = self.dossier, self.dossier.faits.entreprise
        if not entreprise or entreprise.is_sole_trader or find_gap(dossier, Source.FINANCES):
            return False
        useful = self.lacks_comptes or dossier.score.bilan_only or dossier is not dossier.public
        return useful and self.may_be_contacted and dossier.score.niveau is not Niveau.CRITIQUE

    @property
    def has_weak_comptes(self) -> bool:
        return any(
            motif.source is Source.FINANCES and motif.niveau in (Niveau.MODERE, Niveau.ELEVE)
            for motif in self.dossier.score.motifs[:1]
        )


@dataclass(frozen=True)
class ButtonOffer:
    offered: Callable[[SupplierState], bool] = lambda _: True
    primary: Callable[[SupplierState], bool] = lambda _: True


# The first primary actions are buttons. The other offered ones go in the menu, in this order.
OFFERS = {
    Action.REFRESH: ButtonOffer(primary=lambda s: s.has_outage),
    Action.LETTERS: ButtonOffer(offered=lambda s: s.has_letters),
    Action.ALTERNATIVES: ButtonOffer(lambda s: s.has_peers, lambda s: s.needs_replacing),
    Action.LIASSE: ButtonOffer(lambda s: s.may_take_liasse, lambda s: s.lacks_comptes),
    Action.WATCH: ButtonOffer(offered=lambda s: s.may_change and not s.watched),
    Action.UNWATCH: ButtonOffer(lambda s: s.watched, lambda _: False),
    Action.PIECES: ButtonOffer(offered=lambda s: s.may_be_contacted),
    Action.PDF: ButtonOffer(),
    Action.CORRECT: ButtonOffer(
        lambda s: s.is_identified,
        lambda s: bool(s.dossier.homonymes or s.dossier.homonymes_etrangers),
    ),
    Action.PAPERS: ButtonOffer(lambda s: bool(s.record.papers or s.record.ibans), lambda _: False),
    Action.CHART: ButtonOffer(
        lambda s: pick_series(s.dossier) is not None, lambda s: s.has_weak_comptes
    ),
    Action.REQUEST_VALIDATION: ButtonOffer(lambda s: s.has_key, lambda s: s.lacks_decision),
    Action.SOURCES: ButtonOffer(primary=lambda s: not (s.may_change and s.may_be_contacted)),
    Action.ADD_NOTE: ButtonOffer(lambda s: s.has_key, lambda _: False),
    Action.WITHDRAW_COMPTES: ButtonOffer(
        lambda s: s.dossier is not s.dossier.public, lambda _: False
    ),
}


def pick_buttons(
    state: SupplierState, dossier_id: str
) -> tuple[tuple[Button, ...], tuple[Button, ...]]:
    """The buttons, and the menu."""
    offered = [action for action, offer in OFFERS.items() if offer.offered(state)]
    primary = [action for action in offered if OFFERS[action].primary(state)][:MAX_BUTTONS]
    return (
        tuple(Button.of(action, dossier_id) for action in primary),
        tuple(Button.of(action, dossier_id) for action in offered if action not in primary),
    )
