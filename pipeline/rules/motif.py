"""What the rules share: the age of a fact, and a reason tied to where it was read."""

from datetime import date
from functools import lru_cache
from typing import Any

from dateutil.relativedelta import relativedelta

from pipeline.domain.annonces import Annonce, AnnonceKind
from pipeline.domain.bilan import Bilan, Perimetre
from pipeline.domain.facts import Facts
from pipeline.domain.motif_code import MotifCode
from pipeline.domain.outcome import Absent, Found
from pipeline.domain.score import Motif, Niveau, Ratio
from pipeline.domain.source import Source
from pipeline.text.formats import format_date

RECENT_MONTHS = 24


@lru_cache(maxsize=1024)  # Closing dates repeat, and `relativedelta` took a fifth of a score.
def count_months(since: date, today: date) -> int:
    """Whole months."""
    gap = relativedelta(today, since)
    return 12 * gap.years + gap.months


def find_recent(facts: Facts, kind: AnnonceKind, today: date) -> Annonce | None:
    annonces = facts.history.annonces if facts.history else ()
    latest = next((annonce for annonce in reversed(annonces) if annonce.genre is kind), None)
    if latest and count_months(latest.occurred_on, today) < RECENT_MONTHS:
        return latest
    return None


def word_comptes(bilan: Bilan) -> str:
    if bilan.transmis:
        return f"{bilan.label} au {format_date(bilan.cloture)}"
    groupe = " du groupe" if bilan.perimetre is Perimetre.CONSOLIDE else ""
    return f"comptes{groupe} au {format_date(bilan.cloture)}"


def ask_for_comptes(facts: Facts) -> str:
    non_commercial = facts.entreprise and facts.entreprise.is_non_commercial
    return "demandez ses comptes annuels" if non_commercial else "demandez la liasse fiscale"


def cite_annonce(
    code: MotifCode, niveau: Niveau, fact: str, annonce: Annonce, detail: str = ""
) -> Motif:
    """`<fact> (jugement du 08/10/2026) : <detail>.`"""
    judged_on = None if annonce.genre is AnnonceKind.ACTE_DE_PROCEDURE else annonce.jugee_le
    origin, day = ("jugement", judged_on) if judged_on else ("annonce", annonce.first_published_on)
    text = f"{fact} ({origin} du {format_date(day)}){f' : {detail}' if detail else ''}."
    return Motif(
        code=code, niveau=niveau, texte=text, source=Source.BODACC, le=day, url=annonce.url
    )


def cite_outcome(
    code: MotifCode,
    niveau: Niveau,
    text: str,
    source: Source,
    outcome: Found[Any] | Absent,
    day: date | None = None,
) -> Motif:
    """Dated from the fact when it has a date, else from when the source was asked."""
    day = day or outcome.consulte_le.date()
    return Motif(code=code, niveau=niveau, texte=text, source=source, le=day, url=outcome.url)


def cite_bilan(
    code: MotifCode, niveau: Niveau, text: str, bilan: Bilan, url: str, ratio: Ratio | None = None
) -> Motif:
    return Motif(
        code=code,
        niveau=niveau,
        texte=text,
        source=Source.FINANCES,
        le=bilan.cloture,
        url="" if bilan.transmis else url,
        perimetre=bilan.perimetre,
        ratio=ratio,
    )
