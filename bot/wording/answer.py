"""An answer to a follow-up, and its buttons."""

from collections.abc import Sequence
from datetime import date

from bot.conversation.request import Action
from bot.conversation.views import Button, Link, NoticeView
from bot.wording.truncate import shorten
from pipeline.domain.conversation import Answer
from pipeline.domain.dossier import Dossier
from pipeline.text.formats import format_date, format_list

MAX_SOURCES = 6
MAX_LABEL = 60  # characters
FRESH_DAYS = 7


def word_answer(
    answer: Answer, dossier: Dossier, today: date, buttons: tuple[Button, ...] = ()
) -> NoticeView:
    """Facts always come with their company's name: no reader spots every other company meant."""
    text = answer.texte
    if (answer.citations or answer.advises) and not answer.names_entreprise:
        text = f"Pour {dossier.name} :\n{text}"
    if answer.citations and (today - dossier.etabli_le.date()).days > FRESH_DAYS:
        text += (
            f"\nAttention : ce dossier date du {format_date(dossier.etabli_le)}, et la situation a "
            "pu changer. Écrivez « actualise » avant de décider."
        )
    links = (Link(f"{c.nom}, {format_date(c.le)}", c.url) for c in answer.citations)
    return NoticeView(text, sources=tuple(dict.fromkeys(links))[:MAX_SOURCES], buttons=buttons)


def word_offer(action: Action, names: Sequence[str]) -> str:
    return shorten(f"{action.label} {format_list(names)}".strip(), MAX_LABEL)


def word_doubt(button: Button) -> NoticeView:
    return NoticeView("Si c'est à moi que vous le demandez :", buttons=(button,))
