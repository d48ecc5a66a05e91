"""A document in a conversation: attached to its supplier, or waiting for a buyer's choice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from bot.conversation.action_call import ActionCall
from bot.conversation.form import Field, FormView
from bot.conversation.ibans import IbanComparison, IbanStatus, SeenIban
from bot.conversation.papers import Paper, Received, to_paper
from bot.conversation.place import Place
from bot.conversation.request import Action
from bot.conversation.views import Button, NoticeView, ProgressView, ReportView, Sentence, Tone
from bot.wording import ibans, papers
from bot.wording.document import word_document, word_title, word_unreadable
from bot.wording.identity import word_name
from bot.wording.problems import refuse
from bot.wording.truncate import MAX_NAME, shorten
from bot.wording.verdict import word_verdict
from pipeline.conseil.advice import advise
from pipeline.domain.check import Check, Status
from pipeline.domain.document import Facture, Unreadable
from pipeline.domain.dossier import Dossier
from pipeline.domain.piece import PieceKind
from pipeline.text.formats import format_plural, format_siren, prefix_de

FOURNISSEUR = "fournisseur"
MAX_CHOICES = 2  # suppliers

MESSAGE = "Coordonnées bancaires"
READING_MESSAGE = ProgressView(MESSAGE, status=Sentence("Vérification…", tone=Tone.PENDING))
FOURNISSEUR_FORM = FormView(
    "Quel fournisseur ?",
    (Field(FOURNISSEUR, "SIREN, numéro de TVA, ou nom et ville"),),
    submit_label="Ouvrir le dossier",
)
REMOVED = NoticeView("Entendu : je ne garde de ce document que sa trace au journal.")
NOT_THEIRS = refuse("Seule la personne qui a donné ce document peut le partager.")

_INSURANCES = {k: papers.SHORT_NAMES[k] for k in (PieceKind.ASSURANCE, PieceKind.DECENNALE)}


@dataclass(frozen=True)
class Unattached:
    """A document that waits, and the dossier of the conversation."""

    document_id: str
    received: Received
    current: Dossier | None = None
    dossier_id: str = ""
    from_guest: bool = False


@dataclass(frozen=True)
class Attached:
    document_id: str
    received: Received
    dossier: Dossier
    dossier_id: str
    place: Place
    paper: Paper | None


def judge_ibans(
    received: Received, comparisons: Sequence[IbanComparison], supposed: str = ""
) -> tuple[Check, ...]:
    return tuple(
        ibans.judge_iban(one, announced=received.announces_change, supposed=supposed)
        for one in comparisons
    )


def _word_report(received: Received, checks: Sequence[Check], *lines: str) -> ReportView:
    assert not isinstance(received.document, Unreadable)
    ordered = sorted(checks, key=lambda check: list(Status).index(check.status))
    view = word_document(received.document, ordered)
    if received.announces_change and not received.ibans:
        lines = (
            *lines,
            f"Vous signalez un nouveau compte, mais je ne lis aucun IBAN. {ibans.HOLD}",
        )
    view = replace(view, text="\n".join(filter(None, (view.text, *lines))))
    if received.filename:
        return view
    return replace(
        view, title=MESSAGE, footer="Je ne valide aucun IBAN, et n'en garde aucun en entier."
    )


def word_attached(
    attached: Attached,
    checks: Sequence[Check],
    accounts: Sequence[tuple[IbanComparison, SeenIban]],
    today: date,
) -> ReportView:
    received, dossier, paper = attached.received, attached.dossier, attached.paper
    statuses = {comparison.status for comparison, _ in accounts}
    to_call = [seen for comparison, seen in accounts if comparison.status is not IbanStatus.SAME]
    warning = ibans.HOLD if any(seen.needs_confirmation for seen in to_call) else ""
    validity = f" {papers.word_paper(paper, today)}." if paper else ""
    view = _word_report(
        received,
        checks,
        ibans.IF_PAID if IbanStatus.DENIED in statuses else warning,
        f"Au dossier {prefix_de(word_name(dossier))}.{validity}",
    )
    buttons = list(ibans.list_buttons(to_call, attached.place))
    if paper:
        buttons += papers.list_filed_buttons(
            paper, attached.document_id, attached.dossier_id, today
        )
    if paper or accounts:
        buttons += papers.list_document_buttons(attached.document_id, attached.place)
    return replace(_add_verdict(view, received, dossier), buttons=tuple(buttons))


def word_not_added(received: Received, checks: Sequence[Check]) -> ReportView:
    return _word_report(
        received,
        checks,
        "Ces comptes ne sont ajoutés à aucun dossier : le registre français ne m'a pas confirmé "
        "cette entreprise.",
    )


def _add_verdict(view: ReportView, received: Received, dossier: Dossier | None) -> ReportView:
    """Whoever is about to pay must hear of a freeze or a proceeding."""
    is_payment = received.ibans or isinstance(received.document, Facture)
    if not (dossier and is_payment and dossier.score.niveau.is_serious):
        return view
    verdict = word_verdict(dossier.score)
    label = f"{word_name(dossier)} · {verdict.label}"
    return replace(view, verdict=replace(verdict, label=label, conseil=advise(dossier)))


def word_unattached(
    unattached: Unattached,
    checks: Sequence[Check],
    supposed: Dossier | None = None,
    comparisons: Sequence[IbanComparison] = (),
) -> ReportView:
    """`comparisons` are with the accounts of the `supposed` supplier."""
    received = unattached.received
    judged = judge_ibans(received, comparisons, word_name(supposed) if supposed else "")
    is_change = any(check.status is Status.ALERT for check in judged)
    warning = ibans.HOLD if is_change or (received.announces_change and received.ibans) else ""
    view = _word_report(received, (*judged, *checks), warning, _word_doubt(unattached))
    buttons = tuple(_list_choices(unattached, supposed))
    return replace(_add_verdict(view, received, supposed), buttons=buttons)


def _word_doubt(unattached: Unattached) -> str:
    document, current = unattached.received.document, unattached.current
    assert not isinstance(document, Unreadable)
    if unattached.from_guest:
        return "Rien n'est rattaché : seul un membre de l'organisation peut le faire."
    if current and document.sirens and current.key not in document.sirens:
        return (
            f"Le SIREN lu n'est pas celui {prefix_de(word_name(current))}, dont le dossier "
            "est ouvert ici. Rien n'est rattaché sans votre accord."
        )
    if document.siren and unattached.received.needs_review:
        return "Vérifiez le SIREN et les dates lus : je n'enregistre rien avant votre confirmation."
    return "De quel fournisseur s'agit-il ? Rien n'est rattaché sans votre accord."


def _list_choices(unattached: Unattached, supposed: Dossier | None) -> Iterator[Button]:
    received, current, document = (
        unattached.received,
        unattached.current,
        unattached.received.document,
    )
    assert not isinstance(document, Unreadable)
    names = {one.key: word_name(one) for one in (supposed, current) if one}
    own = document.sirens or tuple(filter(None, [supposed.key if supposed else None]))
    etranger = current.faits.etranger if current else None
    if etranger and not etranger.tva and not document.sirens:
        # Its VAT number is unknown, so the one on the invoice may be its own.
        own = (etranger.key, *own)
    is_current = current is not None and (not own or current.key in own)
    likely = [key for key in own if key in (document.siren, current and current.key)]
    keys = likely if document.siren else list(dict.fromkeys((*likely, *own)))
    paper = to_paper(document)
    kinds = _INSURANCES if paper and paper.kind in _INSURANCES else {"": ""}
    for key in keys[:MAX_CHOICES]:
        label = f"Rattacher à {shorten(names.get(key) or format_siren(key), 40)}"
        if received.needs_review and key == document.siren and (is_current or not current):
            label = "Confirmer"
        for kind, kind_name in kinds.items():
            call = ActionCall(
                Action.ATTACH, unattached.document_id, names=(key, kind)[: 1 + bool(kind)]
            )
            yield call.to_button(label + (kind_name and f" : {kind_name}"))
    if is_current and received.needs_review:
        yield papers.build_correct_button(unattached.dossier_id, unattached.document_id)
    elif not document.siren:
        yield Button.of(Action.NAME_FOURNISSEUR, unattached.document_id)
    yield Button("Ignorer", Action.REMOVE_DOCUMENT, unattached.document_id)


def word_not_read(received: Received, document_id: str, dossier_id: str) -> NoticeView:
    assert isinstance(received.document, Unreadable)
    lines = [word_unreadable(received.document)]
    if received.announces_change or received.ibans:
        lines.append(f"Pour comparer son IBAN, écrivez-le-moi dans un message à part. {ibans.HOLD}")
    if dossier_id:
        lines.append("Vous pouvez aussi saisir vous-même une liasse ou une attestation.")
        buttons = (Button.of(Action.LIASSE, dossier_id), Button.of(Action.ENTER_PAPER, dossier_id))
        return NoticeView("\n".join(lines), Tone.WARNING, buttons=buttons)
    lines.append("Pour saisir vous-même une liasse ou une attestation, indiquez le fournisseur.")
    button = Button.of(Action.NAME_FOURNISSEUR, document_id)
    return NoticeView("\n".join(lines), Tone.WARNING, buttons=(button,))


def word_read(received: Received) -> ProgressView:
    return ProgressView(shorten(received.filename, MAX_NAME) or MESSAGE, "Réponse dans le fil.")


def word_number_needed(document_id: str) -> NoticeView:
    return NoticeView(
        "Le document n'est rattaché à rien : il me faut le SIREN de son fournisseur.",
        buttons=(Button.of(Action.NAME_FOURNISSEUR, document_id),),
    )


def word_already_attached(name: str) -> NoticeView:
    return refuse(f"Ce document est déjà rattaché à {shorten(name, MAX_NAME)}.")


def word_shared(name: str) -> NoticeView:
    return NoticeView(
        f"Toute l'équipe le verra dans le dossier {prefix_de(shorten(name, MAX_NAME))}."
    )


def _name_document(received: Received) -> str:
    if isinstance(received.document, Unreadable):
        return "Document illisible"
    if received.filename:
        return word_title(received.document)
    return "Message avec un IBAN" if received.ibans else "Pièce saisie"


def word_received_entry(received: Received) -> str:
    return f"{_name_document(received)} : réception."


def word_attached_entry(received: Received, paper: Paper | None, checks: Sequence[Check]) -> str:
    alerts = [check.text for check in checks if check.status is Status.ALERT]
    what = papers.word_paper(paper) if paper else f"{_name_document(received)} : ajout au dossier"
    count = [f"{format_plural(len(alerts), 'point')} à vérifier :"] if alerts else []
    return " ".join((f"{what}.", *count, *alerts))


def word_removed_entry(received: Received) -> str:
    return f"{_name_document(received)} : retrait."


def word_shared_entry(received: Received) -> str:
    return f"{_name_document(received)} : partage avec l'équipe."
