"""The papers on file for a supplier: those that hold, those that have lapsed, those missing."""

from collections.abc import Iterator
from datetime import date

from bot.conversation.action_call import ActionCall
from bot.conversation.ibans import list_pending
from bot.conversation.papers import FiledPaper, Paper
from bot.conversation.place import Place
from bot.conversation.request import Action
from bot.conversation.team_record import TeamRecord
from bot.conversation.views import Button, NoticeView, ReportView, Section, Sentence, Tone
from bot.wording import ibans
from bot.wording.document import URSSAF_CHECK
from bot.wording.identity import word_name
from bot.wording.problems import refuse
from pipeline.conseil.pieces import Piece, list_pieces
from pipeline.domain.conversation import Answer
from pipeline.domain.dossier import Dossier
from pipeline.domain.piece import IMMATRICULATION, VIGILANCE, PieceKind
from pipeline.text.formats import format_date, format_list, prefix_de

ATTESTATIONS, BANK_TOPICS = "attestations", frozenset(("rib", "paiement"))  # the assistant's ids

TITLE = "Pièces au dossier"
CORRECTED_ENTRY = "Lecture d'une pièce remplacée par une saisie."
NOT_ABROAD = refuse(
    "Je n'enregistre pas cette pièce : elle est délivrée aux entreprises inscrites en France, et "
    "ce fournisseur est étranger. Écrivez « pièces à demander » pour celles de son pays."
)

SHORT_NAMES = {
    PieceKind.URSSAF: "URSSAF",
    PieceKind.MSA: "MSA",
    PieceKind.FISCALE: "attestation fiscale",
    PieceKind.KBIS: "Kbis",
    PieceKind.RNE: "RNE",
    PieceKind.ASSURANCE: "RC pro",
    PieceKind.DECENNALE: "décennale",
}


def list_to_ask(dossier: Dossier, record: TeamRecord, today: date) -> tuple[Piece, ...]:
    """Without those that are on file for more than another month."""
    held = {filed.paper.kind for filed in record.papers if filed.paper.is_enough(today)}
    return tuple(piece for piece in list_pieces(dossier) if held.isdisjoint(piece.kinds))


def _list_missing(dossier: Dossier, record: TeamRecord) -> list[str]:
    held = {filed.paper.kind for filed in record.papers}
    asked = (piece.kinds for piece in list_pieces(dossier) if piece.kinds)
    missing = (kinds for kinds in asked if held.isdisjoint(kinds))
    return ["immatriculation" if k == IMMATRICULATION else SHORT_NAMES[k[0]] for k in missing]


def _word_validity(paper: Paper, today: date = date.min) -> str:
    if paper.until is None:
        return "fin de validité inconnue"
    day, lapsed = format_date(paper.until), paper.has_lapsed(today)
    if paper.expires is None:
        return f"à renouveler depuis le {day}" if lapsed else f"à renouveler au plus tard le {day}"
    if lapsed:
        return f"validité terminée le {day}"
    start = f"du {format_date(paper.starts)} au" if paper.starts else "jusqu'au"
    return f"valable {start} {day}"


def word_paper(paper: Paper, today: date = date.min) -> str:
    dated = f" du {format_date(paper.dated)}" if paper.dated else ""
    received = f", réception le {format_date(paper.received)}" if paper.received else ""
    typed = "" if paper.has_file else " (saisie, sans fichier lu)"
    return f"{paper.kind.label}{dated}{received}{typed} : {_word_validity(paper, today)}"


def _awaits_code_check(filed: FiledPaper, today: date) -> bool:
    paper = filed.paper
    return paper.kind in VIGILANCE and not (filed.code_check or paper.has_lapsed(today))


def list_papers(dossier: Dossier, record: TeamRecord, today: date) -> Iterator[Sentence]:
    for filed in record.papers:
        paper, text = filed.paper, word_paper(filed.paper, today)
        tone = Tone.WARNING if paper.has_lapsed(today) else Tone.NEUTRAL
        if filed.code_check:
            yield Sentence(
                f"{text} ; code vérifié {ibans.word_signature(filed.code_check)}.", tone=tone
            )
        elif _awaits_code_check(filed, today):
            link = URSSAF_CHECK if paper.kind is PieceKind.URSSAF else None
            code = " ".join(filter(None, ("code", paper.code, "non vérifié")))
            yield Sentence(f"{text} ; {code}.", link, Tone.UNCHECKED)
        else:
            yield Sentence(f"{text}.", tone=tone)
    if missing := _list_missing(dossier, record):
        yield Sentence(f"Pièces manquantes : {format_list(missing)}.", tone=Tone.UNCHECKED)


def word_sections(dossier: Dossier, record: TeamRecord, today: date) -> tuple[Section, ...]:
    """None while the team has given nothing: « Non vérifié » says as much."""
    sections = (
        Section(TITLE, tuple(list_papers(dossier, record, today)) if record.papers else ()),
        Section("Coordonnées bancaires", tuple(ibans.list_accounts(record.ibans))),
    )
    return tuple(section for section in sections if section.sentences)


def word_summary(dossier: Dossier, record: TeamRecord, today: date) -> Iterator[Sentence]:
    """For the first screen."""
    yield from (sentence for sentence in ibans.list_accounts(record.ibans) if sentence.tone)
    if not record.papers:
        return
    groups: dict[str, list[str]] = {"au dossier": [], "à renouveler": []}
    for filed in record.papers:
        paper, name = filed.paper, SHORT_NAMES[filed.paper.kind]
        if _awaits_code_check(filed, today):
            name += " (code non vérifié)"
        elif paper.until is None:
            name += " (validité inconnue)"
        groups["à renouveler" if paper.has_lapsed(today) else "au dossier"].append(name)
    groups["manquantes"] = _list_missing(dossier, record)
    text = " ; ".join(f"{title} : {', '.join(names)}" for title, names in groups.items() if names)
    yield Sentence(f"Pièces {text}.", tone=Tone.WARNING if groups["à renouveler"] else Tone.NEUTRAL)


def add_to_answer(answer: Answer, dossier: Dossier, record: TeamRecord, today: date) -> Answer:
    """The assistant is told nothing of the team's record, so its answer is completed here."""
    lines: list[Sentence] = []
    if ATTESTATIONS in answer.topics and record.papers:
        lines += list_papers(dossier, record, today)
    if not BANK_TOPICS.isdisjoint(answer.topics):
        lines += ibans.list_accounts(record.ibans)
    if not lines:
        return answer
    parts = [answer.texte, "\n- ".join(("À votre dossier :", *(line.text for line in lines)))]
    if answer.topics == (ATTESTATIONS,):  # The record answers it better than the advice does.
        parts.reverse()
    return answer.model_copy(update={"texte": "\n\n".join(parts)})


def word_file(
    dossier: Dossier, dossier_id: str, record: TeamRecord, place: Place, today: date
) -> ReportView:
    unverified = [filed.id for filed in record.papers if _awaits_code_check(filed, today)]
    return ReportView(
        f"{TITLE} {prefix_de(word_name(dossier))}",
        "" if record.papers else "Aucune attestation : envoyez-les-moi, ou enregistrez-les ici.",
        sections=word_sections(dossier, record, today),
        buttons=(
            *ibans.list_buttons(list_pending(record.ibans), place),
            *(Button.of(Action.CODE_CHECKED, paper_id) for paper_id in unverified[:1]),
            Button.of(Action.ENTER_PAPER, dossier_id),
        ),
    )


def build_correct_button(dossier_id: str, document_id: str) -> Button:
    call = ActionCall(Action.ENTER_PAPER, dossier_id, names=(document_id,))
    return call.to_button("Corriger")


def list_filed_buttons(paper: Paper, paper_id: str, dossier_id: str, today: date) -> list[Button]:
    can_check = paper.kind in VIGILANCE and not paper.has_lapsed(today)
    is_read = paper.has_file and paper.kind in (PieceKind.URSSAF, PieceKind.FISCALE) and paper.until
    return [
        *([Button.of(Action.CODE_CHECKED, paper_id)] if can_check else []),
        *([] if is_read else [build_correct_button(dossier_id, paper_id)]),
    ]


def list_document_buttons(document_id: str, place: Place) -> list[Button]:
    actions = (Action.SHARE_DOCUMENT,) * place.prive + (Action.REMOVE_DOCUMENT,)
    return [Button.of(action, document_id) for action in actions]


def word_recorded(
    paper: Paper, paper_id: str, dossier: Dossier, dossier_id: str, place: Place, today: date
) -> NoticeView:
    text = f"Noté pour {word_name(dossier)}. {word_paper(paper, today)}."
    is_urssaf = paper.kind is PieceKind.URSSAF
    if is_urssaf and paper.expires is None:
        text += (
            "\nElle peut expirer plus tôt : ses six mois courent de la date « à jour » qu'elle "
            "porte. Envoyez-moi le PDF, ou corrigez sa fin de validité."
        )
    return NoticeView(
        text,
        Tone.WARNING if paper.has_lapsed(today) else Tone.NEUTRAL,
        (URSSAF_CHECK,) if is_urssaf else (),
        (
            *list_filed_buttons(paper, paper_id, dossier_id, today),
            *list_document_buttons(paper_id, place),
        ),
    )


def word_code_entry(paper: Paper) -> str:
    return f"{word_paper(paper)} ; code de sécurité déclaré vérifié auprès de l'organisme."


def word_code_checked(filed: FiledPaper) -> NoticeView:
    assert filed.code_check
    signature = ibans.word_signature(filed.code_check)
    return NoticeView(
        f"{filed.paper.kind.label} {prefix_de(filed.nom)} : code vérifié {signature}."
    )
