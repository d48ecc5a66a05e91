"""The level in words. A low level with something to look into is never shown as an all-clear."""

from dataclasses import replace

from bot.conversation.views import NIVEAU_ICONS, Tone, Verdict
from pipeline.conseil.advice import advise
from pipeline.conseil.known import word_known
from pipeline.conseil.reserves import has_reserve, word_reserves
from pipeline.domain.dossier import Dossier
from pipeline.domain.score import Niveau, Score
from pipeline.domain.source import Theme
from pipeline.text.formats import format_list


def word_niveau(score: Score) -> str:
    if reserves := word_reserves(score):
        prefix = "sous réserve : " if score.niveau is Niveau.FAIBLE else ""
        return f"{score.label}, {prefix}{format_list(reserves)}"
    # With BODACC or the freeze list unread, the truth may be worse.
    if score.niveau is Niveau.ELEVE and set(score.manquantes) - {Theme.FINANCES}:
        return f"{score.label} au moins, vérification incomplète"
    return score.label


def word_verdict(score: Score) -> Verdict:
    """The short form. The "Dossier incomplet" sentence is read once, in the dossier."""
    label = f"Risque {word_niveau(score)}"
    return Verdict(score.niveau, label, word_known(score), has_reserve(score))


def word_conclusion(dossier: Dossier) -> Verdict:
    verdict = word_verdict(dossier.score)
    label = dossier.score.word_incomplete(lambda theme: theme.label.lower()) or verdict.label
    # Why there are no accounts is the first reason, just below.
    known = word_known(dossier.score, with_cause=False)
    return replace(verdict, label=label, conseil=f"{known} {advise(dossier)}".lstrip())


def with_badge(niveau: Niveau | None, text: str, has_reserve: bool = False) -> str:
    return f"{Tone.WARNING if has_reserve else NIVEAU_ICONS[niveau]} {text}" if niveau else text


def label_verdict(verdict: Verdict) -> str:
    return with_badge(verdict.niveau, verdict.label, verdict.has_reserve)
