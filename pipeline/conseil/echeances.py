"""The customer's to-do list when a supplier is in a procédure collective.

docs/law.md gives the article behind each sentence. Wherever the law leaves a doubt, the date is
the earlier one: a claim declared too soon costs nothing, and one declared late is lost.
"""

from collections.abc import Callable, Mapping
from datetime import date
from enum import StrEnum
from types import MappingProxyType

from dateutil.relativedelta import relativedelta

from pipeline.domain.annonces import UNDER_PLAN, Annonce, EtatLegal, History
from pipeline.domain.facts import Facts
from pipeline.domain.outcome import Found
from pipeline.domain.value import Value
from pipeline.text.formats import format_date, format_plural

MONTHS_TO_DECLARE = 2
MONTHS_TO_RECLAIM = 3
MONTHS_TO_SEEK_RELIEF = 6

_ONGOING = {
    EtatLegal.SAUVEGARDE,
    EtatLegal.REDRESSEMENT,
    EtatLegal.LIQUIDATION,
    EtatLegal.PLAN_DE_CESSION,
}


class LegalStep(StrEnum):
    DECLARE = "declarer"
    SEEK_RELIEF = "etre_releve"
    RECLAIM = "revendiquer"
    CONTINUE_CONTRACT = "poursuivre"
    GIVE_FORMAL_NOTICE = "mettre_en_demeure"
    INQUIRE = "se_renseigner"


class Done(Value):
    """A buyer's « C'est fait »."""

    on: date
    by: str = ""


DoneSteps = Mapping[LegalStep, Done]
NOTHING_DONE: DoneSteps = MappingProxyType({})
_TITLES = {LegalStep.DECLARE: "Déclaration de créance", LegalStep.RECLAIM: "Revendication"}


class Echeance(Value):
    text: str
    due_on: date | None = None
    passed: bool = False
    url: str
    summary: str = ""  # the short form, for the few that belong on the first screen
    step: LegalStep = LegalStep.INQUIRE
    done_on: date | None = None

    @property
    def on_first_screen(self) -> bool:
        return bool(self.summary)


def list_echeances(
    facts: Facts, today: date, done: DoneSteps = NOTHING_DONE
) -> tuple[Echeance, ...]:
    """Empty when no proceeding is known to be open, which is also the case when BODACC is down."""
    return tuple(
        _mark_done(echeance, done.get(echeance.step))
        for echeance in _list_all(facts, today)
        # The relevé de forclusion is only for a claim that was not declared.
        if not (echeance.step is LegalStep.SEEK_RELIEF and LegalStep.DECLARE in done)
    )


def _mark_done(echeance: Echeance, done: Done | None) -> Echeance:
    if done is None or echeance.due_on is None:
        return echeance
    by = f" par {done.by}" if done.by else ""
    text = (
        f"{_TITLES[echeance.step]} : c'est fait, noté{by} le {format_date(done.on)} "
        f"(échéance du {format_date(echeance.due_on)})."
    )
    summary = text if echeance.on_first_screen else ""
    return echeance.model_copy(update={"text": text, "summary": summary, "done_on": done.on})


def _list_all(facts: Facts, today: date) -> tuple[Echeance, ...]:
    if not isinstance(facts.bodacc, Found):
        return ()
    history = facts.bodacc.valeur
    etat_legal, opening = history.etat, history.ouverture
    url = history.decisive.url if history.decisive else facts.bodacc.url
    if etat_legal is EtatLegal.SORTIE_DE_CRISE:
        return (_ask("Le traitement de sortie de crise a ses propres règles", url),)
    if etat_legal is EtatLegal.PLAN_RESOLU:
        return (_ask("Le plan est résolu, et une nouvelle procédure a pu s'ouvrir", url),)
    if etat_legal is EtatLegal.A_VERIFIER:
        doubt = _ask("Une procédure collective est publiée, dont l'état est à vérifier", url)
        return (*_list_dated(history, today), doubt)
    if etat_legal in UNDER_PLAN:
        return tuple(e for e in _list_dated(history, today) if not e.passed)
    if etat_legal not in _ONGOING:
        return ()
    dated = _list_dated(history, today) if opening else _undated(history, url)
    return (*dated, *_list_contract_steps(etat_legal, url))


def _ask(situation: str, url: str) -> Echeance:
    return Echeance(
        text=f"{situation} : lisez l'annonce, et demandez sans attendre au mandataire ou au greffe "
        "ce que vous devez déclarer, et dans quel délai.",
        url=url,
        summary="Demandez sans attendre au mandataire ou au greffe quoi déclarer, et quand.",
    )


def _undated(history: History, url: str) -> tuple[Echeance, ...]:
    return (
        Echeance(
            text="La date limite pour déclarer vos créances ne peut pas être calculée : l'annonce "
            "du jugement d'ouverture n'a pas été retrouvée. Demandez-la sans attendre "
            f"{_addressee(history)}.",
            url=url,
            summary="Date limite pour déclarer vos créances inconnue : demandez-la sans attendre.",
            step=LegalStep.DECLARE,
        ),
        Echeance(
            text=f"Revendiquez vos biens (outillage, stock) {_revendication(history.etat)}, "
            "dans les trois mois de la publication du jugement d'ouverture, dont la date n'est "
            "pas connue ici.",
            url=url,
            step=LegalStep.RECLAIM,
        ),
    )


def _list_dated(history: History, today: date) -> tuple[Echeance, ...]:
    opening = history.ouverture
    if opening is None or opening.etat is EtatLegal.SORTIE_DE_CRISE:
        return ()
    start = min(opening.parue_le, opening.premiere_parution or opening.parue_le)

    def build(step: LegalStep, months: int, to_do: str, too_late: str) -> Echeance:
        due_on = start + relativedelta(months=months)
        days = (due_on - today).days
        remaining = f"dans {format_plural(days, 'jour')}" if days else "aujourd'hui"
        # Not str.format: the agent's name comes from the notice, and may hold braces.
        before, _, after = (too_late if days < 0 else to_do).partition("{}")
        when = format_date(due_on) + ("" if days < 0 else f" ({remaining})")
        summary = (
            f"Le délai pour déclarer vos créances est passé ({when}, date indicative)."
            if days < 0
            else f"Créances à déclarer d'ici le {when}, date indicative."
        )
        return Echeance(
            text=before + when + after,
            due_on=due_on,
            passed=days < 0,
            url=opening.url,
            summary=summary if step is LegalStep.DECLARE else "",
            step=step,
        )

    basis = f"Date indicative : deux mois après {_publication(opening, start)}."
    addressee = _addressee(history)
    declare = build(
        LegalStep.DECLARE,
        MONTHS_TO_DECLARE,
        "Déclarez vos créances (acomptes, avoirs, pénalités) au plus tard le {} "
        f"{addressee}. {basis}",
        "Le délai pour déclarer vos créances est passé : il a pris fin le {}. "
        f"Adressez-vous {addressee}. {basis}",
    )
    relief = build(
        LegalStep.SEEK_RELIEF,
        MONTHS_TO_SEEK_RELIEF,
        "Si vous n'avez pas déclaré, demandez un relevé de forclusion au juge-commissaire au plus "
        "tard le {}, date indicative. Il n'est pas automatique.",
        "Le délai ordinaire pour demander un relevé de forclusion est passé : il a pris fin le {}, "
        "date indicative.",
    )
    reclaim = build(
        LegalStep.RECLAIM,
        MONTHS_TO_RECLAIM,
        "Revendiquez vos biens (outillage, stock) au plus tard le {}, date indicative, "
        f"{_revendication(history.etat)}.",
        "Le délai pour revendiquer vos biens (outillage, stock) est passé : il a pris fin le {}, "
        "date indicative. Voyez un avocat s'il en reste chez ce fournisseur.",
    )
    return (declare, relief, reclaim) if declare.passed else (declare, reclaim)


def _publication(opening: Annonce, start: date) -> str:
    if start == opening.parue_le:
        return f"la publication du jugement d'ouverture au BODACC, le {format_date(start)}"
    return (
        f"la première publication du jugement d'ouverture au BODACC, le {format_date(start)} ; "
        f"le rectificatif du {format_date(opening.parue_le)} a pu rouvrir ce délai"
    )


def find_agent(history: History, read: Callable[[Annonce], str | None]) -> str | None:
    """The last one named in this proceeding: a conversion can appoint another."""
    first = history.ouverture or history.decisive
    annonces = [a for a in history.annonces if first and a.parue_le >= first.parue_le]
    return next(filter(None, map(read, reversed(annonces))), None)


def _addressee(history: History) -> str:
    role = "liquidateur" if history.etat is EtatLegal.LIQUIDATION else "mandataire judiciaire"
    name = find_agent(history, lambda annonce: annonce.mandataire)
    return f"au {role} ({name.rstrip('. ')})" if name else f"au {role} (le greffe donne son nom)"


def _revendication(etat_legal: EtatLegal) -> str:
    by_letter = "par lettre recommandée avec avis de réception"
    if etat_legal is EtatLegal.LIQUIDATION:
        return f"{by_letter} au liquidateur"
    return f"{by_letter} à l'administrateur (à défaut, au fournisseur), avec copie au mandataire"


def _list_contract_steps(etat_legal: EtatLegal, url: str) -> tuple[Echeance, ...]:
    addressee = (
        "le liquidateur"
        if etat_legal is EtatLegal.LIQUIDATION
        else "l'administrateur (à défaut, le fournisseur, avec copie au mandataire)"
    )
    return (
        Echeance(
            text="Vous ne pouvez pas résilier un contrat en cours au seul motif de la procédure, "
            "même si une clause le prévoit : continuez à l'exécuter et à payer ce que vous devez.",
            url=url,
            step=LegalStep.CONTINUE_CONTRACT,
        ),
        Echeance(
            text=f"Pour savoir si le contrat continue, mettez en demeure {addressee} de se "
            "prononcer : plus d'un mois de silence le résilie, sauf autre délai fixé par le "
            "juge-commissaire.",
            url=url,
            step=LegalStep.GIVE_FORMAL_NOTICE,
        ),
    )
