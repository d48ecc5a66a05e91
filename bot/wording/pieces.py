"""The documents to ask the supplier for, and the e-mail that asks for them."""

from datetime import date

from bot.conversation.team_record import NO_RECORD, TeamRecord
from bot.conversation.views import NoticeView, PiecesView, Section, Sentence, Tone
from bot.wording.disclaimers import NOT_TO_SEND
from bot.wording.identity import word_name
from bot.wording.papers import list_to_ask, word_paper
from pipeline.conseil.emails import write_email
from pipeline.conseil.pieces import explain_no_contact
from pipeline.domain.dossier import Dossier


def word_pieces(
    dossier: Dossier, record: TeamRecord = NO_RECORD, today: date = date.min
) -> PiecesView | NoticeView:
    pieces = list_to_ask(dossier, record, today)
    if (email := write_email(dossier, pieces)) is None:
        refusal = f"Je ne prépare pas de demande de pièces pour {word_name(dossier)}."
        return NoticeView(f"{refusal} {explain_no_contact(dossier.faits)}", Tone.ALERT)
    reasons = (f"Pièce {n} : {piece.reason}" for n, piece in enumerate(pieces, 1))
    on_file = (f"Au dossier : {word_paper(filed.paper, today)}." for filed in record.papers)
    return PiecesView(
        title=f"Pièces à demander à {word_name(dossier)}",
        subject=email.subject,
        email=email.body,
        reasons=Section(NOT_TO_SEND, tuple(map(Sentence, (*reasons, *on_file)))),
    )
