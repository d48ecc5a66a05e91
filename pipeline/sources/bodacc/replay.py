"""The newest notice is not the state: paperwork follows a liquidation for years. So replay."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from pipeline.domain.annonces import (
    LIQUIDATED,
    NO_OPEN_PROCEDURE,
    UNDER_PLAN,
    Annonce,
    AnnonceKind,
    EtatLegal,
    History,
)
from pipeline.sources.bodacc.corrections import apply_corrections
from pipeline.sources.bodacc.jugement import CRITICAL, GRAVEST_FIRST, UNCLEAR, JugementEffect
from pipeline.sources.bodacc.record import BodaccRecord, TradingStatus
from pipeline.sources.bodacc.text import name_court

# An observation period lasts 18 months at most: a later opening is another proceeding.
SAME_PROCEDURE_WITHIN = timedelta(days=730)
# Paperwork trails a proceeding that has ended.
LATE_PAPERWORK_WITHIN = timedelta(days=365)

_OPEN = {EtatLegal.SAUVEGARDE, EtatLegal.REDRESSEMENT, EtatLegal.LIQUIDATION}
_PLAN_ORIGINS: dict[EtatLegal | None, EtatLegal] = {
    EtatLegal.PLAN_DE_REDRESSEMENT: EtatLegal.REDRESSEMENT,
    EtatLegal.PLAN_DE_SAUVEGARDE: EtatLegal.SAUVEGARDE,
}
_RETRACTABLE = _OPEN | {EtatLegal.SORTIE_DE_CRISE, EtatLegal.A_VERIFIER}


@dataclass(frozen=True)
class _Procedure:
    state: EtatLegal = EtatLegal.AUCUNE
    decisive: Annonce | None = None
    opening: Annonce | None = None
    previous: "_Procedure | None" = None  # what a retraction of the opening goes back to
    debts_paid: bool = False  # it ended as a liquidation can


def replay(
    siren: str,
    records: Iterable[BodaccRecord],
    *,
    indexed: bool = True,
    filings_checked: bool = True,
) -> History:
    """`indexed` is False where a company's notices may well not carry its SIREN."""
    ordered = apply_corrections(record.seen_by(siren) for record in records)
    procedure = _Procedure()
    for position, record in enumerate(ordered):
        if _only_recalls(record, procedure, ordered[:position] if record.effect else ()):
            record = ordered[position] = _unread(record)
        if record.effect:
            procedure = _apply(procedure, record.annonce, record.effect)
    end, cessation, doubt = _find_end(ordered)
    annonces = tuple(record.annonce for record in ordered)
    filings = [annonce for annonce in annonces if annonce.genre is AnnonceKind.DEPOT_DES_COMPTES]
    return History(
        annonces=annonces,
        etat=procedure.state,
        decisive=procedure.decisive,
        ouverture=procedure.opening,
        fin=end,
        cessation=cessation,
        doute=doubt,
        # Late filers send several years at once, in any order.
        dernier_depot=max(
            filings, key=lambda d: (d.exercice or d.parue_le, d.parue_le), default=None
        ),
        concluant=indexed or procedure.state is not EtatLegal.AUCUNE,
        depots_consultes=filings_checked,
    )


def _only_recalls(
    record: BodaccRecord, procedure: _Procedure, earlier: Sequence[BodaccRecord]
) -> bool:
    """A proceeding that is merely named is news only if it is new, and graver than the state."""
    if not (record.effect and record.effect.presumed):
        return False
    named = record.effect.state
    is_milder = GRAVEST_FIRST.index(named) > GRAVEST_FIRST.index(procedure.state)
    states = {other.annonce.etat for other in earlier}
    # A plan or a closure stands for a proceeding whose opening is missing.
    ended_unnamed = procedure.state is EtatLegal.TERMINEE and states <= {procedure.state, None}
    return is_milder or ended_unnamed or any(named in (s, _PLAN_ORIGINS.get(s)) for s in states)


def _unread(record: BodaccRecord) -> BodaccRecord:
    annonce = record.annonce.model_copy(update={"genre": AnnonceKind.UNREAD, "etat": None})
    return replace(record, annonce=annonce, effect=UNCLEAR)


def _apply(procedure: _Procedure, annonce: Annonce, effect: JugementEffect) -> _Procedure:
    state = procedure.state
    if effect.retracts:
        return (procedure.previous or _Procedure()) if state in _RETRACTABLE else procedure
    if effect.state is None:
        if _proves_another(procedure, annonce, effect):
            return _Procedure(EtatLegal.A_VERIFIER, annonce, previous=procedure)
        return procedure
    if _is_late(procedure, annonce):
        if effect.kind is AnnonceKind.OUVERTURE and procedure.opening is None:
            return replace(procedure, opening=annonce)
        return procedure
    if not _can_follow(state, effect):
        return procedure
    if effect.extends and effect.state is state:  # The new deadlines are the other company's.
        return procedure
    if effect.kind is AnnonceKind.OUVERTURE and not _continues(procedure, annonce):
        previous = procedure.previous if state is EtatLegal.A_VERIFIER else procedure
        return _Procedure(effect.state, annonce, annonce, previous)
    if effect.kind is AnnonceKind.CONVERSION and state in UNDER_PLAN | NO_OPEN_PROCEDURE:
        # Its own opening is missing, and an earlier proceeding's would give wrong deadlines.
        return _Procedure(effect.state, annonce, None, procedure)
    return replace(procedure, state=effect.state, decisive=annonce, debts_paid=effect.debts_paid)


def _proves_another(procedure: _Procedure, annonce: Annonce, effect: JugementEffect) -> bool:
    """Whether a notice that sets no state belongs to a proceeding whose opening is missing."""
    state, decisive = procedure.state, procedure.decisive
    if decisive is None:
        return True
    if effect.kind is AnnonceKind.UNREAD:
        return state is EtatLegal.TERMINEE or (effect.may_be_critical and state not in CRITICAL)
    elapsed = annonce.first_published_on - decisive.first_published_on
    if state is EtatLegal.TERMINEE:
        unrelated = effect.liquidation_only and not procedure.debts_paid
        return unrelated or elapsed > LATE_PAPERWORK_WITHIN
    if state in UNDER_PLAN:
        return effect.liquidation_only or (
            elapsed > SAME_PROCEDURE_WITHIN and not effect.during_plan
        )
    return False


def _is_late(procedure: _Procedure, annonce: Annonce) -> bool:
    """Published after a ruling that it came before."""
    decisive = procedure.decisive
    if procedure.state is EtatLegal.A_VERIFIER or decisive is None:
        return False
    return bool(annonce.jugee_le and decisive.jugee_le and annonce.jugee_le < decisive.jugee_le)


def _can_follow(state: EtatLegal, effect: JugementEffect) -> bool:
    if effect.implied:
        return state in NO_OPEN_PROCEDURE | {EtatLegal.A_VERIFIER}
    if effect.state is EtatLegal.TERMINEE:
        # Ending the redressement that led to a sale or a liquidation does not undo them.
        return effect.debts_paid or state not in LIQUIDATED | {EtatLegal.PLAN_DE_CESSION}
    if effect.state in (EtatLegal.PLAN_DE_CESSION, EtatLegal.PLAN_RESOLU):
        return state not in LIQUIDATED
    if effect.state is EtatLegal.SAUVEGARDE:
        # It is closed to a company that cannot pay, so this is an old notice with no date.
        return state not in (EtatLegal.REDRESSEMENT, EtatLegal.LIQUIDATION)
    return True


def _continues(procedure: _Procedure, annonce: Annonce) -> bool:
    """Some courts label a conversion as an opening. It does not restart the deadlines."""
    opening = procedure.opening
    return (
        procedure.state in _OPEN | {EtatLegal.PLAN_DE_CESSION}
        and opening is not None
        and annonce.first_published_on - opening.first_published_on < SAME_PROCEDURE_WITHIN
    )


def _find_end(
    ordered: Sequence[BodaccRecord],
) -> tuple[Annonce | None, Annonce | None, Annonce | None]:
    """The dissolution or radiation, the halt in trading and the doubt that nothing has undone."""
    dissolution = radiation = dormancy = doubt = None
    for record in ordered:
        annonce = record.annonce
        if annonce.genre is AnnonceKind.DISSOLUTION:
            dissolution = dissolution or annonce
        elif annonce.genre is AnnonceKind.RADIATION:
            radiation = annonce
        elif record.trading is TradingStatus.DORMANT:
            dormancy = annonce
        elif record.trading is TradingStatus.UNCERTAIN:
            doubt = annonce
        elif record.trading is TradingStatus.DISSOLUTION_CANCELLED:
            dissolution = doubt = None
        elif record.trading is TradingStatus.ACTIVE:
            radiation = dormancy = doubt = None
        elif radiation and not record.trading and _shows_move(record, radiation):
            radiation = None
    return dissolution or radiation, dormancy, doubt


def _shows_move(record: BodaccRecord, radiation: Annonce) -> bool:
    """A company that leaves a court is struck off there, and goes on filing in another."""
    annonce = record.annonce
    goes_on = (record.family == "modification" and annonce.genre is AnnonceKind.MODIFICATION) or (
        annonce.exercice is not None and annonce.exercice > radiation.parue_le
    )
    left, joined = name_court(radiation.tribunal), name_court(annonce.tribunal)
    return goes_on and bool(left and joined) and left.isdisjoint(joined)
