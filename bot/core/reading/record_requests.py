"""Words that add to a supplier's record: a note, a wish to decide, or for a form. No I/O."""

import re
from dataclasses import dataclass

from bot.conversation.request import Action, Reply
from bot.store.threads import Thread
from bot.wording.notes import TEXT
from pipeline.text.folding import fold

NOTE = re.compile(r"\s*note\s*:(?P<text>.*)", re.IGNORECASE | re.DOTALL)
_SUPPLIER = r"(?:ce|cette|le|la|l) (?:fournisseur|dossier|societe|entreprise|prestataire)"
_DECIDES = re.compile(
    r"(?:(?:ok|bon|oui|non|donc|alors|c est bon) )*"
    r"(?:(?:je|j|on|nous) (?:(?:le|la|les|l) )?(?:valid|approuv|refus)(?:e|ons)"
    r"|(?:fournisseur|dossier|c est) (?:valide|approuve|refuse))\b ?(?P<object>.*)"
)
_OBJECT = re.compile(rf"|(?:{_SUPPLIER}|pour|sous|jusqu)\b.*")
_FORMS = {
    Action.REQUEST_VALIDATION: r"demander? (?:(?:de|la|une) )?validation|a faire valider",
    Action.LIASSE: r"(?:saisi[rs]?|saisissez|saisie de) (?:(?:la|sa|leur|une) )?liasse(?: fiscale)?"
    r"|(?:saisi[rs]|saisissez) (?:les|ses|leurs) comptes",
    Action.WITHDRAW_COMPTES: r"retire[rz]? les comptes transmis",
    Action.ADD_NOTE: r"ajoute[rz]? une note",
    Action.ENTER_PAPER: r"enregistre[rz]? une piece",
}


@dataclass(frozen=True)
class RecordRequest:
    """An action on the conversation's dossier, or on the one that is quoted."""

    action: Action
    thread: Thread
    quoted_id: str
    typed: dict[str, str] | None = None


def read_record_request(reply: Reply, thread: Thread) -> RecordRequest | None:
    if note := NOTE.match(reply.texte):
        typed = {TEXT: note["text"]} if note["text"].strip() else None
        return RecordRequest(Action.ADD_NOTE, thread, reply.cite, typed)
    if thread.subject is None or "?" in reply.texte or reply.pour_autrui:
        return None
    words = fold(reply.texte[:200])
    for action, asks in _FORMS.items():
        if re.fullmatch(rf"(?:je (?:veux |voudrais )?)?(?:{asks})(?: stp| svp)?", words):
            return RecordRequest(action, thread, reply.cite)
    if decides := _DECIDES.fullmatch(words):
        name = fold(thread.subject.dossier.name).split()
        if _OBJECT.fullmatch(decides["object"]) or decides["object"].split()[0] in name:
            return RecordRequest(Action.EXPLAIN_VALIDATION, thread, reply.cite)
    return None
