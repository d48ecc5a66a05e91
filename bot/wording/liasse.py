"""Why a liasse gives no level, and how to withdraw one."""

from collections.abc import Sequence
from datetime import date

from bot.conversation.form import Field, FieldKind, FormView
from bot.conversation.request import Action
from bot.conversation.views import Button, NoticeView
from pipeline.domain.document import Liasse
from pipeline.domain.liasse import Transmission
from pipeline.text.formats import format_date, prefix_de

EXERCICE = "exercice"

NONE_GIVEN = NoticeView("Il n'y a plus de comptes transmis à retirer pour ce fournisseur.")
GIVEN_TO_TEAM = NoticeView(
    "Ces comptes servent à toute l'équipe : retirez-les depuis un canal public, pour que son "
    "journal en garde la trace."
)
NO_ENTREPRISE = NoticeView(
    "Je ne peux pas noter ces comptes : le registre français ne m'a pas confirmé cette entreprise."
)


def word_fault(liasse: Liasse, dossier_id: str) -> NoticeView:
    assert liasse.defaut is not None
    check = f" (contrôle {liasse.controle})" if liasse.controle else ""
    return _refuse(liasse.defaut.label + check, dossier_id)


def word_future(cloture: date, dossier_id: str) -> NoticeView:
    return _refuse(f"son exercice, au {format_date(cloture)}, n'est pas encore clos", dossier_id)


def word_withdrawal_form(name: str, given: Sequence[Transmission]) -> FormView:
    """An option's value is when it was given, so that a later replacement is not withdrawn."""
    options = tuple(
        (
            one.le.isoformat(),
            f"Comptes au {format_date(one.cloture)}, donnés le {format_date(one.le)}",
        )
        for one in given
    )
    field = Field(EXERCICE, "Exercice", FieldKind.CHOICE, options=options, initial=options[-1][0])
    text = (
        f"Ils ne compteront plus dans le niveau {prefix_de(name)}. Le journal gardera le retrait."
    )
    return FormView("Retirer des comptes", (field,), text, "Retirer")


def _refuse(cause: str, dossier_id: str) -> NoticeView:
    return NoticeView(
        f"Cette liasse ne donne pas de niveau : {cause}. Demandez « la liasse fiscale en PDF, "
        "issue du logiciel », ou saisissez ses montants.",
        buttons=(Button.of(Action.LIASSE, dossier_id),),
    )
