"""How an IBAN compares with those seen before, and the steps of its confirmation."""

from collections.abc import Iterator, Sequence

from bot.conversation.form import Field, FieldKind, FormView
from bot.conversation.ibans import (
    IbanComparison,
    IbanStatus,
    SeenIban,
    Signature,
    find_denial,
    list_pending,
    list_references,
)
from bot.conversation.place import Author, Place
from bot.conversation.request import Action
from bot.conversation.views import Button, NoticeView, Sentence, Tone
from bot.wording.document import word_iban
from bot.wording.problems import refuse
from pipeline.domain.check import Check, Checked, Status
from pipeline.domain.iban import Iban
from pipeline.text.formats import format_date, format_list, prefix_de

COLLEAGUE = "collegue"
MAX_WITH_BUTTONS = 2  # accounts

HOLD = (
    "Ne payez pas sur ce compte avant un contre-appel à un numéro que vous connaissiez déjà, "
    "jamais celui du document ou du message, puis la confirmation d'une seconde personne."
)
IF_PAID = (
    "Ne payez pas. Si un virement est parti, alertez votre banque sans attendre, prévenez le "
    "fournisseur, gardez les preuves et portez plainte."
)
SECOND_PERSON_NEEDED = refuse(
    "La confirmation revient à une autre personne que celle qui a fait le contre-appel."
)
NO_COLLEAGUE = refuse("Je ne peux pas écrire à cette personne : choisissez un autre collègue.")

_SEEN = {
    IbanStatus.NEVER_SEEN: "jamais vu pour ce fournisseur",
    IbanStatus.SAME: "identique à celui déjà vu",
    IbanStatus.CHANGED: "différent de celui déjà vu",
    IbanStatus.UNCONFIRMED: "sans compte de référence auquel le comparer",
    IbanStatus.DENIED: "déjà démenti par le fournisseur",
    IbanStatus.KEY_LOST: "non comparé, la clé des empreintes ayant changé",
    IbanStatus.DOUBTED_ELSEWHERE: "mis en doute par ce qui a été vu en privé",
    IbanStatus.NAMESAKE: "mis en doute par ce qui a été vu pour un fournisseur du même nom",
}
_STEPS = {
    Action.CALL_BACK: "contre-appel fait",
    Action.IBAN_DENIED: "démenti par le fournisseur",
    Action.CONFIRM_IBAN: "confirmé par une seconde personne",
    Action.ASK_COLLEAGUE: "confirmation demandée à une seconde personne",
}


def word_signature(signature: Signature) -> str:
    """`le 25/12/2026 par Acheteur A`."""
    name = signature.by.nom or signature.by.id
    return f"le {format_date(signature.at)}{name and f' par {name}'}"


def word_seen(comparison: IbanComparison) -> str:
    return f"IBAN …{comparison.hashed.iban.fin} {_SEEN[comparison.status]}."


def word_step_entry(seen: SeenIban, step: Action) -> str:
    return f"IBAN …{seen.hashed.iban.fin} : {_STEPS[step]}."


def judge_iban(comparison: IbanComparison, *, announced: bool, supposed: str = "") -> Check:
    """Never `Status.OK`: the account seen before may itself be a fraudster's.

    `supposed` names the supplier, while a buyer has yet to confirm it.
    """
    iban, references, earlier = comparison.hashed.iban, comparison.references, comparison.earlier
    status, known = Status.ALERT, format_list([_word_reference(one) for one in references])
    match comparison.status:
        case IbanStatus.SAME:
            status, text = (
                Status.UNCHECKED,
                f"est le même qu'avant ({_word_origin(references[0])}).",
            )
        case IbanStatus.NEVER_SEEN if announced:
            text = "est annoncé comme nouveau. Je n'en ai jamais vu pour ce fournisseur."
        case IbanStatus.NEVER_SEEN:
            status = Status.UNCHECKED
            text = (
                "n'a jamais été vu pour ce fournisseur : comparez-le à celui de votre comptabilité."
            )
        case IbanStatus.CHANGED:
            text = f"diffère de celui déjà vu : {known}.{_word_move(iban, references)}"
        case IbanStatus.UNCONFIRMED:
            text = "n'est pas confirmé, et ce fournisseur n'a aucun compte de référence."
        case IbanStatus.KEY_LOST:
            text = f"ne peut pas être comparé à {known} : la clé des empreintes a changé."
        case IbanStatus.DOUBTED_ELSEWHERE:
            text = (
                "est à confirmer : un autre compte, ou un doute sur celui-ci, a été noté pour ce "
                "fournisseur dans une conversation privée."
            )
        case IbanStatus.NAMESAKE:
            text = (
                "est à confirmer : un autre compte, ou un doute sur celui-ci, a été noté pour un "
                "fournisseur du même nom, connu sous un autre identifiant."
            )
        case IbanStatus.DENIED:
            assert earlier and earlier.call_back
            text = f"a été démenti par le fournisseur (appel {word_signature(earlier.call_back)})."
    if earlier and earlier.awaits_second_person:
        text += f" Pour ce compte : {word_state(earlier)}."
    start = f"S'il s'agit {prefix_de(supposed)}, l'IBAN" if supposed else "L'IBAN"
    return Check(subject=Checked.IBAN, status=status, text=f"{start} …{iban.fin} {text}")


def _word_reference(seen: SeenIban) -> str:
    iban = seen.hashed.iban
    return f"…{iban.fin} ({f'{iban.banque.nom}, ' if iban.banque else ''}{_word_origin(seen)})"


def _word_origin(seen: SeenIban) -> str:
    if seen.confirmation:
        return f"confirmé le {format_date(seen.confirmation.at)}"
    return f"vu le {format_date(seen.seen.at)}, jamais confirmé"


def _word_move(iban: Iban, references: Sequence[SeenIban]) -> str:
    """The changes that the authorities warn of."""
    before = [seen.hashed.iban for seen in references]
    if all(one.pays != iban.pays for one in before):
        return " Le compte change de pays."
    was_traditional = all(one.banque and not one.banque.en_ligne for one in before)
    if iban.banque and iban.banque.en_ligne and was_traditional:
        return " Le compte passe à une banque en ligne."
    return ""


def word_state(seen: SeenIban) -> str:
    if seen.call_back and seen.denied:
        return f"démenti par le fournisseur, appelé {word_signature(seen.call_back)}"
    if seen.call_back and seen.confirmation:
        called, confirmed = map(word_signature, (seen.call_back, seen.confirmation))
        return f"contre-appel fait {called}, confirmation {confirmed}"
    if seen.call_back and seen.awaits_second_person:
        return f"contre-appel fait {word_signature(seen.call_back)}, reste à le faire confirmer"
    return f"vu le {format_date(seen.seen.at)}, contre-appel à faire"


def list_accounts(history: Sequence[SeenIban]) -> Iterator[Sentence]:
    """The accounts that call for something first, then the references."""
    denials = (find_denial(history, seen.hashed.fingerprint) for seen in history)
    for seen in dict.fromkeys(filter(None, denials)):
        yield Sentence(f"{word_iban(seen.hashed.iban)} ; {word_state(seen)}.", tone=Tone.ALERT)
    for seen in (pending := list_pending(history)):
        yield Sentence(f"{word_iban(seen.hashed.iban)} ; {word_state(seen)}.", tone=Tone.WARNING)
    for seen in list_references(history):
        if seen not in pending:
            state = word_state(seen) if seen.confirmation else _word_origin(seen)
            yield Sentence(f"{word_iban(seen.hashed.iban)} ; {state}.")


def list_buttons(accounts: Sequence[SeenIban], place: Place) -> tuple[Button, ...]:
    """The next step of each. With several accounts, a label says which."""
    return tuple(
        Button(action.label + f" (…{seen.hashed.iban.fin})" * (len(accounts) > 1), action, seen.id)
        for seen in accounts[:MAX_WITH_BUTTONS]
        for action in _list_steps(seen, place)
    )


def _list_steps(seen: SeenIban, place: Place) -> tuple[Action, ...]:
    if seen.denied or seen.confirmation:
        return ()
    if not seen.awaits_second_person:
        return (Action.CALL_BACK, Action.IBAN_DENIED)
    if place.plateforme == "terminal":
        return (Action.CONFIRM_IBAN,)
    return (Action.CONFIRM_IBAN, Action.ASK_COLLEAGUE)


def word_step(seen: SeenIban, place: Place) -> NoticeView:
    text = f"{seen.nom}, IBAN …{seen.hashed.iban.fin} : {word_state(seen)}."
    if seen.denied:
        return NoticeView(f"{text}\n{IF_PAID}", Tone.ALERT)
    if seen.confirmation:
        return NoticeView(f"{text}\nC'est à lui que je comparerai les prochains.")
    advice = "Ne payez pas sur ce compte avant la confirmation d'une seconde personne."
    return NoticeView(f"{text}\n{advice}", Tone.WARNING, buttons=list_buttons([seen], place))


def word_colleague_form(seen: SeenIban) -> FormView:
    return FormView(
        "Faire confirmer l'IBAN",
        (Field(COLLEAGUE, "Seconde personne", FieldKind.PERSON),),
        f"Elle recevra en privé l'IBAN …{seen.hashed.iban.fin} {prefix_de(seen.nom)}, à confirmer.",
        "Envoyer",
    )


def word_confirmation_request(seen: SeenIban) -> NoticeView:
    return NoticeView(
        f"Votre confirmation est demandée pour un compte {prefix_de(seen.nom)}.\n"
        f"{word_iban(seen.hashed.iban)} ; {word_state(seen)}.\n"
        "Assurez-vous que l'appel a été passé à un numéro déjà connu, et que l'IBAN entier y a "
        "été relu.",
        Tone.WARNING,
        buttons=(Button.of(Action.CONFIRM_IBAN, seen.id), Button.of(Action.IBAN_DENIED, seen.id)),
    )


def word_colleague_asked(colleague: Author) -> NoticeView:
    return NoticeView(f"Confirmation demandée à {colleague.nom or colleague.id}.")
