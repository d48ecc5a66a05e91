"""Suppliers side by side. It ranks nobody: their accounts may be of different years."""

from collections.abc import Sequence
from datetime import date

from bot.conversation.views import (
    ComparisonView,
    Link,
    NoticeView,
    ProgressView,
    ReportView,
    Section,
    Sentence,
    Tone,
)
from bot.wording import figures
from bot.wording.checks import list_checks
from bot.wording.disclaimers import INDICATIVE
from bot.wording.identity import describe_entreprise, word_city
from bot.wording.problems import refuse
from bot.wording.truncate import shorten
from bot.wording.verdict import with_badge, word_niveau, word_verdict
from pipeline.domain.dossier import Dossier
from pipeline.domain.facts import Facts
from pipeline.domain.identification import Candidates
from pipeline.domain.outcome import Found, value_of
from pipeline.text.countries import name_country
from pipeline.text.formats import (
    format_date,
    format_key,
    format_money,
    format_percent,
    format_plural,
    format_siren,
)

NO_VALUE = "–"
TOO_FEW_TO_COMPARE = refuse("Il faut au moins deux entreprises différentes pour une comparaison.")
COMPARISON_IN_PROGRESS = ProgressView(
    "Comparaison", status=Sentence("Consultation des sources…", tone=Tone.PENDING)
)
_FINANCES = ("Chiffre d'affaires", "Résultat net", "Capitaux propres / bilan")


def word_comparison(dossiers: Sequence[Dossier], today: date) -> ComparisonView:
    columns = [_word_column(dossier, today) for dossier in dossiers]
    names = _word_names(dossiers)
    day = format_date(min(dossier.etabli_le for dossier in dossiers))
    fictional = " Données fictives." if any(dossier.fictif for dossier in dossiers) else ""
    return ComparisonView(
        title=f"Comparaison de {len(dossiers)} fournisseurs",
        names=names,
        verdicts=tuple(word_verdict(dossier.score) for dossier in dossiers),
        rows=tuple(
            (criterion, tuple(column.get(criterion) or NO_VALUE for column in columns))
            for criterion in max(columns, key=len)
            if any(column.get(criterion) for column in columns)
        ),
        sources=tuple(
            Link(name, url)
            for name, dossier in zip(names, dossiers, strict=True)
            if (url := _link_registre(dossier.faits))
        ),
        footer=f"Établie le {day} sur les sources publiques. {INDICATIVE}{fictional}",
    )


def label_columns(view: ComparisonView) -> list[str]:
    return [
        with_badge(verdict.niveau, name, verdict.has_reserve)
        for verdict, name in zip(view.verdicts, view.names, strict=True)
    ]


def _link_registre(facts: Facts) -> str | None:
    outcomes = (facts.registre, facts.registre_etranger, facts.lei, facts.vies)
    return next((outcome.url for outcome in outcomes if isinstance(outcome, Found)), None)


def _word_names(dossiers: Sequence[Dossier]) -> tuple[str, ...]:
    names = [shorten(dossier.name, 60) for dossier in dossiers]
    return tuple(
        f"{name} ({format_siren(dossier.key) if dossier.siren else format_key(dossier.key)})"
        if names.count(name) > 1 and dossier.key
        else name
        for name, dossier in zip(names, dossiers, strict=True)
    )


def _word_column(dossier: Dossier, today: date) -> dict[str, str | None]:
    entreprise = dossier.faits.entreprise
    return {
        "Risque": word_niveau(dossier.score),
        **{c.subject: c.finding for c in list_checks(dossier)},
        **_word_finances(dossier, today),
        "Effectif": entreprise.effectif if entreprise else None,
        "Création": str(entreprise.creee_le.year) if entreprise and entreprise.creee_le else None,
        "Siège": word_city(entreprise.siege) if entreprise else None,
        "SIREN": dossier.siren and format_siren(dossier.siren),
        **_word_abroad(dossier.faits),
    }


def _word_abroad(facts: Facts) -> dict[str, str | None]:
    if (etranger := facts.etranger) is None:
        return {}
    entreprise = facts.foreign_entreprise
    place = (entreprise.ville if entreprise else None, name_country(etranger.pays or ""))
    cells = {
        "Effectif": format_plural(entreprise.effectif, "salarié")
        if entreprise and entreprise.effectif
        else None,
        "Création": str(entreprise.creee_le.year) if entreprise and entreprise.creee_le else None,
        "Siège": shorten(", ".join(filter(None, place)), 80),
        "Identifiant": None if etranger.by_name else format_key(etranger.id.key),
    }
    if bilan := next(iter(value_of(facts.comptes_etrangers) or ()), None):
        amounts = (bilan.chiffre_d_affaires, bilan.resultat_net)
        share = bilan.part_capitaux_propres
        values = (
            *(None if amount is None else format_money(amount, bilan.devise) for amount in amounts),
            None if share is None else format_percent(share),
        )
        cells["Comptes"] = f"sociaux au {format_date(bilan.cloture)}"
        cells |= zip(_FINANCES, (value or figures.NOT_AVAILABLE for value in values), strict=True)
    return cells


def _word_finances(dossier: Dossier, today: date) -> dict[str, str | None]:
    """The accounts that were rated: for a holding, the group's."""
    comptes, grille = dossier.faits.comptes, dossier.score.grille
    if comptes is None or not comptes.series:
        out_of_scope = dossier.is_out_of_scope
        reason = "hors périmètre" if out_of_scope else figures.word_no_comptes(dossier.faits)
        return {"Comptes": reason, **dict.fromkeys(_FINANCES)}
    series = figures.prefer_rated(comptes.series, grille)
    bilan = figures.pick_bilan(series)
    trend = figures.word_trend(series)
    share = bilan.part_capitaux_propres
    capitaux_propres = figures.NOT_AVAILABLE if share is None else format_percent(share)
    cells = (
        figures.word_amount(bilan.chiffre_d_affaires) + (f" ({trend})" if trend else ""),
        figures.word_amount(bilan.resultat_net),
        "négatifs" if bilan.capitaux_negatifs else capitaux_propres,
    )
    exercice = f"{bilan.adjective} au {format_date(bilan.cloture)}"
    return {
        "Comptes": exercice + figures.word_caveats(series, today),
        **dict(zip(_FINANCES, cells, strict=True)),
    }


def word_too_many_to_compare(limit: int) -> NoticeView:
    return refuse(
        f"Je compare {limit} fournisseurs au plus. Au-delà, envoyez-moi un fichier CSV ou Excel."
    )


def word_comparison_refused(query: str, refusal: str) -> NoticeView:
    return refuse(f"Comparaison impossible à cause de « {shorten(query, 60)} ». {refusal}")


def word_comparison_ambiguous(ambiguous: Sequence[Candidates]) -> ReportView:
    number = "numéro" if any(candidates.etrangers for candidates in ambiguous) else "SIREN"
    return ReportView(
        "Comparaison : des entreprises sont à préciser",
        f"Refaites la demande en remplaçant chaque nom ci-dessous par le bon {number}.",
        sections=tuple(
            Section(
                f"« {shorten(candidates.saisie, 60)} »",
                tuple(
                    Sentence(shorten(f"{entreprise.nom} · {describe_entreprise(entreprise)}"))
                    for entreprise in candidates.entreprises
                )
                + tuple(
                    Sentence(shorten(f"{offer.name} · à écrire : {offer.etranger.query}"))
                    for offer in candidates.etrangers
                ),
            )
            for candidates in ambiguous
        ),
    )
