"""The forms that ask for a decision, and that take it."""

from collections.abc import Callable
from datetime import date

from dateutil.relativedelta import relativedelta

from bot.conversation.form import Field, FieldKind, FormErrors, FormValues, FormView
from bot.conversation.request import Action
from bot.conversation.validation import Validation, ValidationOutcome
from bot.wording.truncate import MAX_NAME, shorten
from bot.wording.validation import ALONE, OUTCOMES, word_request, word_state, word_worsening
from pipeline.text.formats import format_number

APPROVER, MONTANT, COMMENTAIRE = "valideur", "montant", "commentaire"
RAISON, PLAFOND, REVUE = "raison", "plafond", "revue"

_REVIEW_MONTHS = {
    ValidationOutcome.APPROVED: 12,
    ValidationOutcome.CONDITIONAL: 6,
}  # only what the form proposes
_REQUEST_FIELDS = (
    Field(MONTANT, "Montant", FieldKind.AMOUNT, "Par exemple 250 000 ou 250 k€.", required=False),
    Field(COMMENTAIRE, "Commentaire", FieldKind.LONG_TEXT, required=False),
)


def word_request_form(name: str, check: Callable[[FormValues], FormErrors]) -> FormView:
    hint = "Cette personne reçoit le dossier en message privé."
    return FormView(
        Action.REQUEST_VALIDATION.label,
        (Field(APPROVER, "Qui doit valider", FieldKind.PERSON, hint), *_REQUEST_FIELDS),
        shorten(name, MAX_NAME),
        "Envoyer",
        check,
    )


def word_own_request_form(name: str) -> FormView:
    text = f"{shorten(name, MAX_NAME)}\n{ALONE}"
    return FormView(Action.REQUEST_VALIDATION.label, _REQUEST_FIELDS, text)


def word_decision_form(validation: Validation, action: Action, today: date) -> FormView:
    def check(values: FormValues) -> FormErrors:
        is_past = (values.day(REVUE) or date.max) <= today
        return {REVUE: "Choisissez une date à venir."} if is_past else {}

    lines = [f"{shorten(validation.nom, MAX_NAME)}, {word_state(validation.state)}."]
    lines.append(word_request(validation))
    if validation.worse:
        lines.append(
            f"Attention : {word_worsening(validation, validation.worse)}. Votre décision sera "
            "aussitôt « à revoir » : faites plutôt refaire la demande sur un dossier actualisé."
        )
    fields = _list_decision_fields(validation, OUTCOMES[action], today)
    return FormView(action.label, fields, "\n".join(lines), check=check)


def _list_decision_fields(
    validation: Validation, outcome: ValidationOutcome, today: date
) -> tuple[Field, ...]:
    label = "Conditions" if outcome is ValidationOutcome.CONDITIONAL else "Motif"
    reason = Field(
        RAISON, label, FieldKind.LONG_TEXT, required=outcome is not ValidationOutcome.APPROVED
    )
    months = _REVIEW_MONTHS.get(outcome)
    review = Field(
        REVUE,
        "Date de revue",
        FieldKind.DATE,
        "Je vous préviens ce jour-là, ou plus tôt si je vois le risque s'aggraver.",
        required=False,
        initial=(today + relativedelta(months=months)).isoformat() if months else "",
    )
    if outcome is ValidationOutcome.REFUSED:
        return reason, review
    asked = format_number(validation.montant, 2) if validation.montant else ""
    ceiling = Field(PLAFOND, "Plafond, en euros", FieldKind.AMOUNT, required=False, initial=asked)
    return reason, ceiling, review
