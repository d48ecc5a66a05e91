"""What the published accounts say."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pipeline.assistant.answers.citations import combine, say, say_no_identity, say_unchecked
from pipeline.assistant.question import Question
from pipeline.conseil.dependance import THRESHOLD, compute_dependance
from pipeline.conseil.situation import is_old
from pipeline.domain.bilan import Bilan, Series
from pipeline.domain.conversation import Answer
from pipeline.domain.facts import Facts
from pipeline.domain.outcome import Unavailable
from pipeline.domain.source import Source
from pipeline.text.formats import format_date, format_euros, format_list, format_percent

MAX_EXERCICES = 10


class Measure(NamedTuple):
    word: Callable[[Bilan], str]
    figures: Callable[[Bilan], tuple[float | None, ...]]  # those that `word` gives, if known

    def is_known(self, bilan: Bilan) -> bool:
        return any(figure is not None for figure in self.figures(bilan))


def _word_chiffre_d_affaires(bilan: Bilan) -> str:
    if bilan.chiffre_d_affaires is None:
        return "chiffre d'affaires non disponible"
    return f"chiffre d'affaires de {format_euros(bilan.chiffre_d_affaires)}"


def _word_resultat_net(bilan: Bilan) -> str:
    if bilan.resultat_net is None:
        return "résultat net non disponible"
    measure = "perte nette" if bilan.resultat_net < 0 else "bénéfice net"
    return f"{measure} de {format_euros(abs(bilan.resultat_net))}"


def _word_marges(bilan: Bilan) -> str:
    marges = (("marge nette", bilan.marge_nette), ("marge d'EBE", bilan.marge_ebe))
    known = [f"{name} de {format_percent(rate)}" for name, rate in marges if rate is not None]
    return ", ".join([_word_resultat_net(bilan), *known])


def _word_exercice(bilan: Bilan) -> str:
    return f"{_word_chiffre_d_affaires(bilan)}, {_word_resultat_net(bilan)}"


def _word_endettement(bilan: Bilan) -> str:
    if bilan.capitaux_negatifs:
        return "capitaux propres négatifs (les dettes dépassent l'actif)"
    endettement = "endettement non disponible"
    if bilan.endettement is not None:
        endettement = f"endettement de {format_percent(bilan.endettement)} des capitaux propres"
    if bilan.part_capitaux_propres is None:
        return endettement
    return (
        f"{endettement} ; capitaux propres à {format_percent(bilan.part_capitaux_propres)} du bilan"
    )


def _word_liquidite(bilan: Bilan) -> str:
    ratio = "non disponible"
    if bilan.liquidite is not None:
        ratio = f"de {format_percent(bilan.liquidite)} (actif sur dettes, à court terme)"
    return f"liquidité {ratio}. La trésorerie d'aujourd'hui n'est pas publique"


CHIFFRE_D_AFFAIRES = Measure(_word_chiffre_d_affaires, lambda b: (b.chiffre_d_affaires,))
MARGES = Measure(_word_marges, lambda b: (b.resultat_net, b.marge_ebe))
ENDETTEMENT = Measure(
    _word_endettement,
    lambda b: (b.capitaux_negatifs or None, b.endettement, b.part_capitaux_propres),
)
LIQUIDITE = Measure(_word_liquidite, lambda b: (b.liquidite,))
_EXERCICE = Measure(_word_exercice, lambda b: (b.chiffre_d_affaires, b.resultat_net))


def list_years(facts: Facts) -> list[int]:
    return sorted({bilan.cloture.year for series in facts.series for bilan in series.bilans})


def by_year(measure: Measure) -> Callable[[Question], Answer]:
    def tell(question: Question) -> Answer:
        count = question.quoted.last_years
        last = list_years(question.facts)[-count:] if count else ()
        return _tell_comptes(question, measure, question.quoted.years or last)

    return tell


def tell_last_comptes(question: Question) -> Answer:
    return combine(by_year(_EXERCICE)(question), _tell_filing(question))


def _tell_comptes(question: Question, measure: Measure, years: Sequence[int]) -> Answer:
    """The given years, else the last one, of each perimeter."""
    facts = question.facts
    if not facts.series:
        return _say_no_comptes(facts)
    all_bilans = [bilan for series in facts.series for bilan in series.bilans]
    bilans = [bilan for bilan in all_bilans if bilan.cloture.year in years]
    known = list_years(facts)
    lines = []
    if set(years) - set(known):
        missing = "des autres années demandées" if bilans else "de l'exercice demandé"
        listed = format_list([str(year) for year in known])
        lines.append(f"Je n'ai pas les comptes {missing}. Exercices disponibles : {listed}.")
    bilans = bilans or [b for series in facts.series for b in _pick_latest(series, measure)]
    lines += [_line(bilan, measure) for bilan in bilans]
    answer = say(facts, [*lines, *_list_caveats(question, bilans)], Source.FINANCES)
    return answer.model_copy(update={"years": tuple(years) or (bilans[-1].cloture.year,)})


def tell_trend(question: Question) -> Answer:
    """On one perimeter: the company's, unless only the group's has several years."""
    facts, years = question.facts, question.quoted.years
    if years:
        since = [year for year in list_years(facts) if year > years[0] and len(years) == 1]
        return _tell_comptes(question, _EXERCICE, [*years, *since])
    if not facts.series:
        return _say_no_comptes(facts)
    series = next((s for s in facts.series if len(s.bilans) > 1), facts.series[0])
    count = min(max(question.quoted.last_years or 3, 2), MAX_EXERCICES)
    bilans = series.bilans[-count:]
    lines = [_line(bilan, _EXERCICE) for bilan in bilans]
    if trend := series.tendance:
        lines.append(
            f"Variation du chiffre d'affaires entre {trend.de.year} et {trend.a.year} : "
            f"{format_percent(trend.variation, signed=True)}."
        )
    if len(bilans) == 1:
        lines.append("Un seul exercice est disponible : je ne peux pas donner de tendance.")
    elif bilans[-1].cloture.year - bilans[0].cloture.year >= len(bilans):
        lines.append("Il manque au moins un exercice sur cette période.")
    elif len(bilans) < count:
        lines.append("Aucun exercice plus ancien n'est disponible.")
    return say(facts, [*lines, *_list_caveats(question, bilans[-1:])], Source.FINANCES)


def _tell_filing(question: Question) -> Answer:
    """The last filing, when it is newer than the figures: they may have become confidential."""
    facts = question.facts
    filing = facts.history.dernier_depot if facts.history else None
    if (
        not filing
        or not filing.exercice
        or any(s.latest.cloture >= filing.exercice for s in facts.series)
    ):
        return Answer(texte="")
    return say(
        facts,
        f"Le BODACC annonce le dépôt des comptes clos le {format_date(filing.exercice)}"
        f"{', sous confidentialité' if filing.confidentiel else ''} ; je n'en ai pas les chiffres.",
        Source.BODACC,
    )


def tell_dependance(question: Question) -> Answer:
    facts, depense = question.facts, question.quoted.depense
    if not facts.series:
        refusal = Answer(texte="Je ne peux pas calculer le taux de dépendance.")
        return combine(refusal, _say_no_comptes(facts))
    if depense is None:
        return Answer(
            texte="Pour calculer le taux de dépendance, donnez-moi un seul montant, vos achats "
            "annuels en euros HT, par exemple : « on leur prend 400 k€ par an »."
        )
    dependance = compute_dependance(depense, facts, question.today)
    if dependance is None:
        return say(
            facts,
            "Je ne peux pas calculer le taux de dépendance : je n'ai pas de chiffre d'affaires "
            "récent de la société elle-même. Demandez-le au fournisseur.",
            Source.FINANCES,
        )
    lines = [
        f"Taux de dépendance : {format_percent(dependance.rate)}. Vos achats annuels de "
        f"{format_euros(depense)} sont rapportés à un chiffre d'affaires de "
        f"{format_euros(dependance.chiffre_d_affaires)} ({dependance.comptes} au "
        f"{format_date(dependance.cloture)})."
    ]
    threshold = f"{format_percent(THRESHOLD)}, un repère usuel et non un seuil légal"
    if dependance.warning:
        lines.append(
            f"Attention : ce taux atteint {threshold}. Avant de réduire vos commandes, même en "
            "partie, donnez un préavis écrit, que cette dépendance allonge."
        )
    else:
        lines.append(f"Ce taux reste sous {threshold}.")
    if dependance.rate > 100:
        lines.append("Vos achats dépassent ce chiffre : vérifiez le montant et l'entité facturée.")
    return say(facts, lines, Source.FINANCES)


def weigh_sum(question: Question, amount: float, subject: str) -> Answer:
    """One of the buyer's sums, beside the company's own turnover and equity."""
    facts = question.facts
    share = compute_dependance(amount, facts, question.today)
    weight = (
        f"{subject}, soit {format_percent(share.rate)} de son chiffre d'affaires "
        f"({format_euros(share.chiffre_d_affaires)}, {share.comptes} au "
        f"{format_date(share.cloture)})."
        if share
        else f"{subject}. Je n'ai pas de chiffre d'affaires récent auquel comparer ce montant."
    )
    if not facts.comptes or not facts.comptes.societe:
        return Answer(texte=weight)
    return say(facts, [weight, _word_capitaux(facts.comptes.societe.latest)], Source.FINANCES)


def _word_capitaux(bilan: Bilan) -> str:
    """The source gives equity as a ratio, and never in euros."""
    subject = f"Au {format_date(bilan.cloture)}, ses capitaux propres"
    if bilan.capitaux_negatifs:
        return f"{subject} sont négatifs : ses dettes dépassent déjà son actif."
    if bilan.part_capitaux_propres is None:
        return f"{subject} ne sont pas disponibles."
    share = f"{subject} font {format_percent(bilan.part_capitaux_propres)} de son bilan"
    return f"{share}." if bilan.transmis else f"{share} ; ma source n'en donne pas le montant."


def _pick_latest(series: Series, measure: Measure) -> list[Bilan]:
    """The last year and, when it lacks this figure, the last one that has it."""
    with_figure = next(filter(measure.is_known, reversed(series.bilans)), series.latest)
    return [with_figure] if with_figure is series.latest else [with_figure, series.latest]


def _line(bilan: Bilan, measure: Measure) -> str:
    return f"{bilan.label.capitalize()} au {format_date(bilan.cloture)} : {measure.word(bilan)}."


def _list_caveats(question: Question, bilans: Sequence[Bilan]) -> list[str]:
    comptes, grille = question.facts.comptes, question.dossier.score.grille
    caveats = []
    if any(bilan.partiellement_confidentiel for bilan in bilans):
        caveats.append("Ces comptes sont en partie confidentiels.")
    if comptes and all(is_old(s.latest, question.today) for s in comptes.series):
        caveats.append("Ces comptes sont anciens : demandez la dernière liasse fiscale.")
    if grille and grille.holding:
        caveats.append("Pour une holding ou une société financière, les ratios se lisent mal.")
    return caveats


def _say_no_comptes(facts: Facts) -> Answer:
    if not isinstance(facts.finances, Unavailable):
        return say(
            facts,
            "Aucun compte exploitable n'est publié dans les ratios INPI/BCE, ce qui est fréquent "
            "et n'est pas un mauvais signe en soi. Demandez ses derniers comptes au fournisseur.",
            Source.FINANCES,
        )
    if facts.entreprise is None:
        return say_no_identity(facts)
    return say_unchecked(Source.FINANCES, facts.finances)
