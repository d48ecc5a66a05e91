"""The dossier as a buyer reads it: one phone screen, then the detail."""

from dataclasses import replace
from datetime import date

from bot.conversation.team_record import NO_RECORD, TeamRecord
from bot.conversation.views import (
    DossierView,
    Section,
    Sentence,
    Tone,
)
from bot.wording import papers
from bot.wording.achat import word_achat
from bot.wording.buttons import SupplierState, pick_buttons
from bot.wording.checks import list_checks
from bot.wording.detail import word_detail
from bot.wording.disclaimers import word_footer
from bot.wording.figures import word_figures, word_no_comptes
from bot.wording.first_screen import fit_first_screen
from bot.wording.identity import word_identity, word_name, word_remarks
from bot.wording.matches import word_to_decide
from bot.wording.motifs import MAX_MOTIFS, pick_motifs, word_motif
from bot.wording.notes import word_latest_note, word_notes
from bot.wording.sections import word_echeance
from bot.wording.sources import link_sources, word_unchecked
from bot.wording.truncate import MAX_SENTENCE, measure, shorten_sentence
from bot.wording.validation import word_details, word_statuses
from bot.wording.verdict import word_conclusion
from pipeline.conseil.echeances import list_echeances
from pipeline.conseil.reserves import is_reserve
from pipeline.domain.dossier import Dossier
from pipeline.domain.facts import Facts
from pipeline.domain.motif_code import MotifCode
from pipeline.domain.outcome import Unavailable
from pipeline.domain.score import Motif, Niveau
from pipeline.domain.source import Source

MAX_TEXT = 7_000  # characters, links apart
MAX_REMARKS = 5
MAX_ECHEANCES = 2

_FILED = {MotifCode.FILED_CONFIDENTIAL, MotifCode.FILED_NOT_OPEN}


def word_dossier(
    dossier: Dossier,
    *,
    dossier_id: str,
    today: date,
    watched: bool = False,
    record: TeamRecord = NO_RECORD,
) -> DossierView:
    facts = dossier.faits
    steps = list_echeances(facts, today, record.done)
    echeances = [e for e in steps if e.on_first_screen]
    motifs = pick_motifs(dossier)
    if any(match.to_check for match in facts.matches):
        # The match is shown whole, and nothing should reassure until it is ruled on.
        motifs = [motif for motif in motifs if not _is_hidden_by_match(motif)]
    motifs = motifs[:MAX_MOTIFS]
    buttons, menu = pick_buttons(SupplierState(dossier, watched, record), dossier_id)
    remarks = tuple(map(shorten_sentence, word_remarks(dossier)))[:MAX_REMARKS]
    view = DossierView(
        name=word_name(dossier),
        identity=word_identity(dossier),
        remarks=(*word_statuses(record, today), *remarks),
        verdict=word_conclusion(dossier),
        motifs=tuple(shorten_sentence(word_motif(motif)) for motif in motifs),
        checks=(
            *(check.sentence for check in list_checks(dossier)),
            *papers.word_summary(dossier, record, today),
        ),
        to_decide=word_to_decide(facts, dossier_id),
        echeances=tuple(
            replace(word_echeance(e), text=e.summary) for e in echeances[:MAX_ECHEANCES]
        ),
        figures=(*_word_comptes(facts, motifs, today), *word_achat(record.achat, dossier, today)),
        unchecked=word_unchecked(dossier, has_papers=bool(record.papers)),
        buttons=buttons,
        menu=menu,
        footer=word_footer(dossier),
        detail=(),
        sources=link_sources(dossier),
    )
    view = fit_first_screen(view)
    view = replace(view, figures=(*view.figures, *word_latest_note(record.notes)))
    on_file = papers.word_sections(dossier, record, today)
    screen, team = read_first_screen(view), _word_team_detail(record, view, on_file)
    shown = motifs[: len(view.motifs)]
    room = MAX_TEXT - len(screen) - measure(*team)
    return replace(view, detail=(*team, *word_detail(dossier, steps, shown, screen, room)))


def _word_team_detail(
    record: TeamRecord, view: DossierView, on_file: tuple[Section, ...]
) -> tuple[Section, ...]:
    """What the first screen has not said in full."""
    sections = (word_details(record.validations), word_notes(record.notes, MAX_SENTENCE), *on_file)
    return tuple(
        replace(section, sentences=unsaid)
        for section in sections
        if (
            unsaid := tuple(
                shorten_sentence(s, 2 * MAX_SENTENCE)
                for s in section.sentences
                if s not in (*view.figures, *view.checks)
            )
        )
    )


def read_first_screen(view: DossierView) -> str:
    """The text of the first screen, without its links and buttons."""
    sentences = (*view.remarks, *view.motifs, *view.checks, *view.echeances, *view.figures)
    return "\n".join(
        (
            view.name,
            view.identity,
            view.verdict.label,
            view.verdict.conseil,
            *(sentence.text for sentence in sentences),
            *(f"{entry.title} {entry.description}" for entry in view.to_decide),
            view.unchecked,
            view.footer,
        )
    )


def _is_hidden_by_match(motif: Motif) -> bool:
    if motif.niveau is Niveau.FAIBLE:
        return not is_reserve(motif)
    return motif.source is Source.GELS and motif.niveau is Niveau.INDETERMINE


def _word_comptes(facts: Facts, motifs: list[Motif], today: date) -> tuple[Sentence, ...]:
    figures = tuple(word_figures(facts, today))
    explained = any(m.source is Source.FINANCES or m.code in _FILED for m in motifs)
    if figures or explained or facts.entreprise is None:
        return figures
    tone = Tone.UNCHECKED if isinstance(facts.finances, Unavailable) else Tone.NEUTRAL
    return (Sentence(f"Comptes : {word_no_comptes(facts)}", tone=tone),)
