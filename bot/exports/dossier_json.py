"""The object that `--json` prints. It is a public format: add keys, never rename one."""

from datetime import date
from typing import Any

from bot.wording.motifs import list_motifs
from pipeline.conseil.advice import advise
from pipeline.conseil.echeances import NOTHING_DONE, DoneSteps, Echeance, list_echeances
from pipeline.conseil.etranger import word_insolvency
from pipeline.domain.annonces import EtatLegal
from pipeline.domain.background import Article
from pipeline.domain.bilan import Perimetre, Series
from pipeline.domain.choices import Analysis, HeadlineSorting
from pipeline.domain.clock import PARIS
from pipeline.domain.dossier import Dossier
from pipeline.domain.entreprise import Entreprise
from pipeline.domain.etranger import Etranger, ForeignCandidate, Statut
from pipeline.domain.facts import Facts
from pipeline.domain.identification import Candidates
from pipeline.domain.outcome import Found, Unavailable, value_of
from pipeline.domain.screening import Match, list_matches
from pipeline.domain.source import FRENCH_SOURCES, LISTS, Source, Theme

JsonObject = dict[str, Any]


def to_json(result: Dossier | Candidates, done: DoneSteps = NOTHING_DONE) -> JsonObject:
    """Every key is there whatever the status, so that a script needs no guard."""
    empty: JsonObject = {
        "statut": "candidats",
        "saisie": result.saisie,
        "siren": None,
        "pays": None,
        "identifiant": None,
        "nom": None,
        "message": None,
        "score_risque": None,
        "conseil": None,
        "candidats": [],
        "etabli_le": None,
        "fictif": None,
        "hors_perimetre": None,
        "remarques": [],
        "active": None,
        "procedure": None,
        "correspondances": [],
        "echeances": [],
        "comptes": {},
        "synthese": None,
        "analyse": None,
        "presse": [],
        "notes": {},
        "sources": {},
    }
    if isinstance(result, Candidates):
        abroad = map(_to_foreign_candidate, result.etrangers)
        return empty | {"candidats": [*map(_to_candidate, result.entreprises), *abroad]}
    return empty | _to_dossier(result, done)


def _iso(day: date | None) -> str | None:
    return day.isoformat() if day else None


def _to_candidate(entreprise: Entreprise) -> JsonObject:
    return {
        "siren": entreprise.siren,
        "pays": "FR",
        "identifiant": entreprise.siren,
        "nom": entreprise.nom,
        "ville": entreprise.siege.ville,
        "activite": entreprise.activite,
        "effectif": entreprise.effectif,
        "active": entreprise.active,
    }


def _to_foreign_candidate(offer: ForeignCandidate) -> JsonObject:
    return dict.fromkeys(("siren", "activite", "effectif")) | {
        "pays": offer.etranger.pays,
        "identifiant": _to_identifiant(offer.etranger),
        "nom": offer.name,
        "ville": offer.entreprise and offer.entreprise.ville,
        "active": None,  # a search does not establish it
    }


def _to_identifiant(etranger: Etranger) -> str | None:
    return None if etranger.by_name else etranger.id.key


def _to_abroad(facts: Facts, etranger: Etranger) -> JsonObject:
    """What differs for a foreign supplier."""
    entreprise, is_open = facts.foreign_entreprise, word_insolvency(facts)[1]
    statut = entreprise.statut if entreprise else Statut.UNKNOWN
    is_told = isinstance(facts.registre_etranger, Found) or statut is Statut.DISSOLVED
    bilans = value_of(facts.comptes_etrangers) or ()
    fields = {"cloture", "chiffre_d_affaires", "resultat_net", "devise"}
    exercices = [bilan.model_dump(mode="json", include=fields) for bilan in reversed(bilans)]
    return {
        "pays": etranger.pays,
        "identifiant": _to_identifiant(etranger),
        "hors_perimetre": facts.name is None,
        "active": statut is Statut.ACTIVE if is_told and statut is not Statut.UNKNOWN else None,
        "procedure": {True: statut.value, False: EtatLegal.AUCUNE.value, None: None}[is_open],
        "comptes": {Perimetre.SOCIAL.value: exercices} if exercices else {},
    }


def _to_echeance(echeance: Echeance) -> JsonObject:
    return {
        "texte": echeance.text,
        "limite": _iso(echeance.due_on),
        "passee": echeance.passed,
        "faite_le": _iso(echeance.done_on),
        "url": echeance.url,
    }


def _to_dossier(dossier: Dossier, done: DoneSteps) -> JsonObject:
    facts, writing = dossier.faits, dossier.redaction
    created_at = dossier.etabli_le.astimezone(PARIS).replace(microsecond=0)
    sources = dict.fromkeys((*FRENCH_SOURCES, *facts.sources))  # a script counts on the French ones
    motifs = [
        {"texte": m.texte, "source": m.source.value, "date": _iso(m.le), "url": m.url}
        for m in list_motifs(dossier)
    ]
    return {
        "statut": "complet" if dossier.is_complete else "incomplet",
        "siren": dossier.siren,
        "pays": "FR" if dossier.siren else None,
        "identifiant": dossier.siren,
        "nom": facts.name,
        "message": dossier.score.incomplete_message,
        "score_risque": {
            "niveau": dossier.score.niveau.value,
            "sur_bilan_seul": dossier.score.bilan_only,
            "sur_comptes_transmis": dossier.score.on_transmitted,
            "motifs": motifs,
        },
        "conseil": advise(dossier),
        "etabli_le": _iso(created_at),
        "fictif": dossier.fictif,
        "hors_perimetre": dossier.etranger,
        "remarques": list(dossier.remarques),
        "active": facts.entreprise.active if facts.entreprise else None,
        "procedure": _to_procedure(facts),
        "correspondances": [_to_match(*pair) for pair in list_matches(facts.screenings)],
        "echeances": [_to_echeance(e) for e in list_echeances(facts, created_at.date(), done)],
        "comptes": {series.perimetre.value: _to_exercices(series) for series in facts.series},
        "synthese": {"texte": writing.synthese, "plume": writing.plume.value},
        "analyse": _to_analysis(writing.analysis) if writing.analysis else None,
        "presse": [
            _to_article(a, writing.headlines.get(a.url)) for a in value_of(facts.presse) or ()
        ],
        "notes": {theme.value: list(writing.notes.get(theme, ())) for theme in Theme},
        "sources": {source.value: _to_source(dossier.public.faits, source) for source in sources},
    } | (_to_abroad(facts, facts.etranger) if facts.etranger else {})


def _to_analysis(analysis: Analysis) -> JsonObject:
    parts = {"pese": analysis.weighs, "nuance": analysis.softens, "questions": analysis.questions}
    return {key: [statement.text for statement in part] for key, part in parts.items()}


def _to_article(article: Article, sorting: HeadlineSorting | None) -> JsonObject:
    return {
        "titre": article.titre,
        "url": article.url,
        "vu_le": _iso(article.vu_le),
        "classement_ia": sorting and {"sujet": sorting.subject.value, "genre": sorting.kind.value},
    }


def _to_procedure(facts: Facts) -> str | None:
    """None when it is not known: "aucune" is a finding."""
    history = facts.history
    if history is None or (history.decisive is None and not history.concluant):
        return None
    return history.etat.value


def _to_match(source: Source, match: Match) -> JsonObject:
    decided = "confirmee" if match.confirmed else "ecartee"
    return {
        "liste": source.value,
        "nom_cherche": match.nom_cherche,
        "nom_inscrit": match.nom_inscrit,
        "etat": "a_verifier" if match.to_check else decided,
        "url": match.url,
    }


def _to_exercices(series: Series) -> list[JsonObject]:
    return [
        {
            "cloture": _iso(bilan.cloture),
            "chiffre_d_affaires": bilan.chiffre_d_affaires,
            "resultat_net": bilan.resultat_net,
        }
        for bilan in series.bilans
    ]


def _to_source(facts: Facts, source: Source) -> JsonObject:
    outcome = facts.outcome(source)
    status: JsonObject = {"etat": outcome.etat, "cause": None, "consulte_le": None, "url": None}
    if isinstance(outcome, Unavailable):
        status["cause"] = outcome.cause.value
    else:
        status |= {"consulte_le": outcome.consulte_le.isoformat("T", "seconds"), "url": outcome.url}
    if source in LISTS:
        screening = facts.screenings[source]
        status["liste_du"] = _iso(screening.liste_du) if screening else None
    if source.spec.summarize:
        status["resume"] = facts.summarize(source)
    return status
