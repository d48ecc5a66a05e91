"""Requests and decisions in words: on a dossier, in a list, and to those whom they concern."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from bot.conversation.place import Author
from bot.conversation.request import Action
from bot.conversation.team_record import TeamRecord
from bot.conversation.validation import Decision, DossierState, Validation, ValidationOutcome
from bot.conversation.views import Button, DossierView, Entry, NoticeView, Section, Sentence, Tone
from bot.wording.problems import refuse
from bot.wording.truncate import MAX_NAME, shorten
from pipeline.domain.company_id import NAME, CompanyId
from pipeline.domain.score import Niveau
from pipeline.text.formats import NBSP, format_date, format_datetime, format_number

OUTCOMES = {
    Action.APPROVE: ValidationOutcome.APPROVED,
    Action.APPROVE_WITH_CONDITIONS: ValidationOutcome.CONDITIONAL,
    Action.REFUSE: ValidationOutcome.REFUSED,
}
_WORDS = {
    ValidationOutcome.APPROVED: ("Approuvé", Tone.GOOD),
    ValidationOutcome.CONDITIONAL: ("Approuvé sous conditions", Tone.WARNING),
    ValidationOutcome.REFUSED: ("Refusé", Tone.ALERT),
}
MAX_CONDITIONS = 120  # characters, on the first screen

APPROVER_UNREACHABLE = refuse(
    "La demande n'est pas partie : cette personne est un invité ou un robot, ou je ne peux pas lui "
    "écrire. Choisissez un membre de l'organisation qui a accès à l'application."
)
NOT_THE_APPROVER = refuse("Seule la personne à qui cette validation est demandée peut en décider.")
OWN_REQUEST = "Personne ne valide sa propre demande : choisissez un collègue."
NOT_ALLOWED = "Cette personne n'est pas habilitée à valider : voyez votre administrateur."
NO_LONGER_ALLOWED = refuse("Vous n'avez pas l'habilitation pour valider un fournisseur.")
ALONE = (
    "Le terminal n'a qu'un utilisateur : vous déciderez vous-même, et la décision portera la "
    "mention « sans second regard ». Dans Slack ou Teams, c'est un collègue qui décide."
)


def _name(person: Author) -> str:
    return person.nom or ("un collègue" if person.id else "un utilisateur effacé")


def _euros(amount: float) -> str:
    """In full: a ceiling that was rounded would be another ceiling."""
    return f"{format_number(amount, 2)}{NBSP}€"


def _quote(label: str, words: str) -> list[str]:
    return [f"{label} : « {words} »"] if words else []


def word_state(state: DossierState) -> str:
    return f"dossier du {format_datetime(state.etabli_le)} (risque {state.libelle})"


def word_request(validation: Validation, *, with_names: bool = True) -> str:
    people = f" par {_name(validation.auteur)} à {_name(validation.approver)}"
    amount = f", pour {_euros(validation.montant)}" if validation.montant else ""
    named = people if with_names and not validation.is_own else ""
    return f"Validation demandée{named} le {format_date(validation.asked_at)}{amount}."


def word_decision(validation: Validation, decision: Decision, *, with_names: bool = True) -> str:
    by = f" par {_name(validation.approver)}" if with_names else ""
    parts = (
        f"{_WORDS[decision.outcome][0]}{by} le {format_date(decision.le)}",
        "sans second regard" if validation.is_own else "",
        f"plafond {_euros(decision.plafond)}" if decision.plafond else "",
        f"revue prévue le {format_date(decision.review_on)}" if decision.review_on else "",
    )
    return f"{', '.join(filter(None, parts))}."


def word_worsening(validation: Validation, worse: DossierState) -> str:
    before = validation.state.niveau
    of = "d'" if before in (Niveau.ELEVE, Niveau.INDETERMINE) else "de "
    return f"risque passé {of}{before} à {worse.niveau} le {format_date(worse.etabli_le)}"


def _word_reason(validation: Validation, limit: int | None = None) -> list[str]:
    decision = validation.decision
    label = (
        "Conditions" if decision and decision.outcome is ValidationOutcome.CONDITIONAL else "Motif"
    )
    return _quote(label, shorten(validation.raison, limit) if limit else validation.raison)


def word_status(validation: Validation, today: date) -> Sentence:
    """The line that heads a dossier."""
    worsening = validation.worse and word_worsening(validation, validation.worse)
    if (decision := validation.decision) is None:
        warning = f" Depuis, {worsening}." if worsening else ""
        return Sentence(word_request(validation) + warning, tone=Tone.PENDING)
    text, tone = word_decision(validation, decision), _WORDS[decision.outcome][1]
    if decision.outcome is ValidationOutcome.CONDITIONAL:
        text = " ".join((text, *_word_reason(validation, MAX_CONDITIONS)))
    if validation.needs_review(today):
        text = f"Décision à revoir : {worsening or 'date de revue atteinte'}. {text}"
        tone = Tone.ALERT if decision.outcome is ValidationOutcome.REFUSED else Tone.WARNING
    return Sentence(text, tone=tone)


def word_statuses(record: TeamRecord, today: date) -> Iterator[Sentence]:
    """Spend above a ceiling is only a warning, since a list gives no period for its spend."""
    yield from (word_status(validation, today) for validation in record.validations)
    depense = (record.achat and record.achat.depense) or 0
    decisions = (validation.decision for validation in record.validations)
    plafond = next((decision.plafond for decision in decisions if decision), None)
    if plafond and depense > plafond:
        text = f"Vos achats ({_euros(depense)}) dépassent le plafond de cette décision."
        yield Sentence(text, tone=Tone.WARNING)


def _list_details(validation: Validation) -> Iterator[str]:
    if validation.decision:
        yield from _word_reason(validation)
        yield f"Décision prise sur le {word_state(validation.state)}."
        yield word_request(validation)
    yield from _quote("Commentaire de la demande", validation.commentaire)


def word_details(validations: Sequence[Validation]) -> Section:
    lines = (line for validation in validations for line in _list_details(validation))
    return Section("Validation", tuple(map(Sentence, lines)))


def list_decision_buttons(validation: Validation) -> tuple[Button, ...]:
    return tuple(Button.of(action, validation.id) for action in OUTCOMES)


def word_for_approver(validation: Validation, dossier: DossierView) -> DossierView:
    """The first screen, under the request."""
    request = " ".join((word_request(validation), *_quote("Commentaire", validation.commentaire)))
    return replace(
        dossier,
        remarks=(Sentence(request, tone=Tone.PENDING), *dossier.remarks),
        to_decide=tuple(replace(entry, buttons=()) for entry in dossier.to_decide),
        buttons=list_decision_buttons(validation),
        menu=tuple(
            Button.of(action, validation.dossier) for action in (Action.PDF, Action.SOURCES)
        ),
        detail=(),
        sources=(),
    )


def _tell(validation: Validation, *lines: str, tone: Tone = Tone.NEUTRAL) -> NoticeView:
    return NoticeView(f"{shorten(validation.nom, MAX_NAME)} · " + "\n".join(lines), tone)


def word_sent(validation: Validation, replaced: Sequence[Validation]) -> NoticeView:
    lines = [word_request(validation), "Je donnerai la décision ici."]
    lines += [f"Cette demande remplace celle faite à {_name(one.approver)}." for one in replaced]
    if validation.lieu.prive:
        lines.append(
            "Demandée en privé, elle n'apparaîtra que dans vos dossiers et les siens. Pour "
            "qu'elle vaille pour l'équipe, demandez-la dans un canal public."
        )
    return _tell(validation, *lines, tone=Tone.PENDING)


def word_outcome(validation: Validation, today: date) -> NoticeView:
    """How a request ended: by its decision, or else by a later request."""
    if validation.decision is None:
        ending = "Une demande plus récente la remplace : il n'y a plus rien à décider ici."
        return _tell(validation, word_request(validation), ending)
    status = word_status(validation.model_copy(update={"raison": ""}), today)
    return _tell(validation, status.text, *_list_details(validation), tone=status.tone)


def word_already_closed(validation: Validation, today: date) -> NoticeView:
    outcome = word_outcome(validation, today).text
    return refuse(f"Cette demande est déjà close : je n'enregistre rien de plus.\n{outcome}")


def word_how_to_decide(name: str, dossier_id: str, waiting: Validation | None) -> NoticeView:
    """The answer to « je valide ». `waiting` is a request that its author has to decide."""
    start = (
        f"Un message ne vaut pas décision sur {shorten(name, MAX_NAME)} : rien n'est enregistré."
    )
    if waiting:
        text = f"{start} {word_request(waiting)} Choisissez votre réponse."
        return NoticeView(text, buttons=list_decision_buttons(waiting))
    action = Action.REQUEST_VALIDATION
    text = (
        f"{start} Avec « {action.label} », la décision est datée, liée à ce dossier, et rappelée "
        "en tête des suivants."
    )
    return NoticeView(text, buttons=(Button.of(action, dossier_id),))


def list_opening_buttons(key: str) -> tuple[Button, ...]:
    """None for a supplier known by its name alone, which its key does not hold."""
    is_number = key and CompanyId.from_key(key).scheme != NAME
    return (Button.of(Action.OPEN, key),) if is_number else ()


def word_to_do(validation: Validation, today: date) -> Entry:
    """One line of the summary."""
    buttons = (
        list_opening_buttons(validation.siren)
        if validation.decision
        else list_decision_buttons(validation)
    )
    description = word_status(validation, today).text
    if not validation.decision:
        description += f" Risque {validation.state.libelle}."
    return Entry(shorten(validation.nom, MAX_NAME), description, buttons=buttons)
