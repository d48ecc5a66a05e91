"""Papers about to lapse, in the weekly digest, and the e-mails that ask for new ones."""

from collections.abc import Container, Sequence
from datetime import date

from bot.conversation.reminder import Reminder
from bot.conversation.views import File, PiecesView, Section, Sentence
from bot.wording.disclaimers import NOT_TO_SEND
from bot.wording.truncate import MAX_NAME, keep_first, shorten
from pipeline.conseil.emails import ENGLISH_CLOSING, FRENCH_CLOSING, Email
from pipeline.domain.company_id import SIREN, CompanyId
from pipeline.domain.piece import PieceKind
from pipeline.text.formats import format_date

MAX_LISTED = 30

# The papers that a foreign supplier can have on file.
_IN_ENGLISH: dict[PieceKind | None, str] = {
    PieceKind.FISCALE: "Certificate of no tax arrears",
    PieceKind.ASSURANCE: "Liability insurance certificate",
    PieceKind.DECENNALE: "Ten-year construction insurance certificate (décennale)",
}


def word_validity(paper: Reminder, today: date) -> str:
    verb = "a expiré" if paper.echeance < today else "expire"
    return f"{paper.objet} : {verb} le {format_date(paper.echeance)}"


def word_lapsing(papers: Sequence[Reminder], excluded: Container[str], today: date) -> Section:
    """`excluded` holds the suppliers that are under a sanction."""
    lines = [
        Sentence(
            f"{shorten(paper.nom, MAX_NAME)} · {word_validity(paper, today)}."
            + " Pas de courriel : une sanction est confirmée." * (paper.siren in excluded)
        )
        for paper in sorted(papers, key=lambda paper: (paper.siren not in excluded, paper.echeance))
    ]
    return Section("Pièces à renouveler", keep_first(lines, MAX_LISTED, rest_in="les courriels"))


def write_email(papers: Sequence[Reminder], today: date) -> Email:
    """For the papers of one supplier."""
    if CompanyId.from_key(papers[0].siren).scheme != SIREN:
        return _write_english_email(papers)
    items = "\n".join(f"- {word_validity(paper, today)}" for paper in papers)
    wanted = "de la pièce suivante" if len(papers) == 1 else "des pièces suivantes"
    return Email(
        subject="Renouvellement des pièces de votre dossier fournisseur",
        body="Madame, Monsieur,\n\n"
        "Afin de tenir à jour votre dossier fournisseur, pourriez-vous nous transmettre sous "
        f"quinze jours une version à jour {wanted} ?\n\n{items}\n\n{FRENCH_CLOSING}",
    )


def _write_english_email(papers: Sequence[Reminder]) -> Email:
    items = "\n".join(
        f"- {_IN_ENGLISH.get(paper.piece, paper.objet)}: valid until {paper.echeance}"
        for paper in papers
    )
    return Email(
        subject="Renewal of the documents in your supplier file",
        body="Dear Sir or Madam,\n\nTo keep your supplier file up to date, could you please send "
        f"us a current version of the following within two weeks?\n\n{items}\n\n{ENGLISH_CLOSING}",
    )


def word_email(name: str, email: Email) -> PiecesView:
    advice = Sentence("Déposez ici la nouvelle pièce : elle remplacera l'ancienne.")
    return PiecesView(
        f"Courriel pour {shorten(name, MAX_NAME)}",
        email.subject,
        email.body,
        Section(NOT_TO_SEND, (advice,)),
    )


def write_emails(emails: Sequence[tuple[str, Email]], today: date) -> File:
    text = f"\n\n{'-' * 40}\n\n".join(
        f"Pour : {name}\nObjet : {email.subject}\n\n{email.body}" for name, email in emails
    )
    return File(f"courriels-{today}.txt", f"{text}\n".encode("utf-8-sig"))
