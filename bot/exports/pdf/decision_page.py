"""The first page: who, the level and each point of it, the checks, what to do."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from reportlab.platypus import Flowable, Paragraph, Spacer

from bot.conversation.form import MAX_LENGTH
from bot.conversation.team_record import TeamRecord
from bot.conversation.views import Sentence, Tone
from bot.exports import chart_geometry, style
from bot.exports.pdf import layout
from bot.wording import figures, papers, sections
from bot.wording.checks import list_checks
from bot.wording.identity import word_identity, word_remarks
from bot.wording.motifs import pick_motifs, word_motif
from bot.wording.notes import word_notes
from bot.wording.sources import word_unchecked
from bot.wording.synthese import word_synthese
from bot.wording.validation import word_details, word_statuses
from bot.wording.verdict import word_conclusion
from pipeline.conseil.echeances import list_echeances
from pipeline.domain.dossier import Dossier
from pipeline.domain.score import Grille
from pipeline.text.formats import format_date


def build_decision_page(
    dossier: Dossier, today: date, record: TeamRecord, *, with_pieces: bool
) -> Iterator[Flowable]:
    verdict = word_conclusion(dossier)
    yield layout.build_text(dossier.name, layout.NAME)
    yield layout.build_text(word_identity(dossier))
    remarks = (*word_statuses(record, today), *word_remarks(dossier))
    yield from (Paragraph(layout.mark_up(remark), layout.BODY) for remark in remarks)
    color = style.ORANGE if verdict.has_reserve else style.NIVEAU_COLORS[verdict.niveau]
    yield layout.build_banner(verdict.label, verdict.conseil, color)

    motifs = map(word_motif, pick_motifs(dossier))
    yield from layout.build_section("Motifs", layout.build_bullets(motifs))
    yield from layout.build_section("Contrôles", _build_checks(dossier, record))
    to_do = [sections.word_echeance(e) for e in list_echeances(dossier.faits, today, record.done)]
    # The PDF may be asked for days after the dossier, and "dans 21 jours" counts from today.
    title = f"{sections.TO_DO}, au {format_date(today)}"
    yield from layout.build_section(title, layout.build_bullets(map(_to_neutral, to_do)))
    yield from layout.build_section("Finances", _build_finances(dossier, today))
    for section in (
        word_details(record.validations),
        word_notes(record.notes, MAX_LENGTH),
        *papers.word_sections(dossier, record, today),
    ):
        yield from layout.build_section(section.title, layout.build_bullets(section.sentences))
    for section in word_synthese(dossier.redaction):
        first, *others = section.sentences
        content = (
            layout.build_bullets(section.sentences) if others else [layout.build_text(first.text)]
        )
        yield from layout.build_section(section.title, content)
    to_ask = papers.list_to_ask(dossier, record, today)
    pieces = [(layout.escape(piece.name), layout.escape(piece.reason)) for piece in to_ask]
    if with_pieces:
        yield from layout.build_section(sections.TO_ASK, [layout.build_table(pieces, (1, 1))])
    else:
        yield layout.build_text("Les pièces à demander sont omises, faute de place.", layout.SMALL)


def _to_neutral(sentence: Sentence) -> Sentence:
    """For whole sentences, which colour would make harder to read."""
    return replace(sentence, tone=Tone.NEUTRAL)


def _build_checks(dossier: Dossier, record: TeamRecord) -> list[Flowable]:
    rows = [
        (
            layout.escape(check.subject),
            layout.mark_up(Sentence(check.result, check.link, check.tone)),
        )
        for check in list_checks(dossier)
    ]
    unchecked = word_unchecked(dossier, has_papers=bool(record.papers))
    return [layout.build_table(rows, (1, 2.6)), Spacer(0, 3), layout.build_text(unchecked)]


def _build_finances(dossier: Dossier, today: date) -> list[Flowable]:
    content = layout.build_bullets(map(_to_neutral, figures.word_figures(dossier.faits, today)))
    if not content and dossier.faits.entreprise:
        content = [layout.build_text(f"Comptes {figures.word_no_comptes(dossier.faits)}.")]
    series, grille = figures.pick_series(dossier), dossier.score.grille
    if series:
        years = chart_geometry.list_years(series)
        gaps_note = " n. d. : non disponible." if any(None in year for year in years) else ""
        drawing = [
            layout.build_drawing(chart_geometry.lay_out(years)),
            layout.build_text(f"{figures.word_caption(series)}.{gaps_note}", layout.SMALL),
        ]
        right = _build_grille(grille) if grille else [Spacer(0, 0)]
        return [*content, layout.build_columns(drawing, right)]
    return [*content, Spacer(0, 4), *_build_grille(grille)] if grille else content


def _build_grille(grille: Grille) -> list[Flowable]:
    rows = [
        (
            layout.escape(line.nom),
            layout.escape(figures.word_value(line)),
            layout.escape(line.seuil),
            layout.escape(
                f"{line.points}/{line.maximum}", Tone.WARNING if line.points else Tone.NEUTRAL
            ),
        )
        for line in grille.lignes
    ]
    exercice = figures.word_exercice(grille).capitalize()
    return [
        Paragraph(f"<b>{layout.escape(figures.word_points(grille))}</b>", layout.BODY),
        layout.build_table(rows, (70, 46, 54, 27), ("Critère", "Valeur", "Seuil", "Points")),
        Spacer(0, 3),
        layout.build_text(" ".join((f"{exercice}.", *figures.word_method(grille))), layout.SMALL),
    ]
