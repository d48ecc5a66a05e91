"""Legal notices, and what a procédure collective asks of the customer."""

from collections.abc import Collection

from pipeline.assistant.answers.citations import (
    cite_annonces,
    combine,
    say,
    say_no_identity,
    say_unchecked,
)
from pipeline.assistant.question import Question
from pipeline.conseil.advice import advise
from pipeline.conseil.echeances import LegalStep, list_echeances
from pipeline.conseil.situation import is_under_gel
from pipeline.domain.annonces import Annonce, AnnonceKind, EtatLegal
from pipeline.domain.conversation import Answer
from pipeline.domain.facts import Facts
from pipeline.domain.outcome import Unavailable
from pipeline.domain.source import Source
from pipeline.text.formats import format_date, format_plural

MAX_ANNONCES = 6
_KEY_KINDS = {
    AnnonceKind.OUVERTURE,
    AnnonceKind.CONVERSION,
    AnnonceKind.PLAN,
    AnnonceKind.CLOTURE,
    AnnonceKind.UNREAD,
    AnnonceKind.CONCILIATION,
}
_NOTICE_PERIOD = (
    "Pour mettre fin à une relation établie, même en partie, suivez le contrat et donnez un "
    "préavis écrit : l'ancienneté et la dépendance du fournisseur l'allongent."
)
_NOT_LEGAL_ADVICE = "Ces indications ne remplacent pas l'avis d'un avocat."


def tell_etat_legal(facts: Facts) -> Answer:
    if isinstance(facts.bodacc, Unavailable):
        if facts.entreprise is None:
            return say_no_identity(facts)
        return say_unchecked(Source.BODACC, facts.bodacc)
    history = facts.bodacc.valeur
    if annonce := history.decisive:
        etat_legal = f"{history.etat.label.capitalize()} ({_word_dates(annonce)})."
        return combine(Answer(texte=etat_legal), cite_annonces(annonce))
    if history.etat is EtatLegal.AUCUNE and not history.concluant:
        return say(
            facts,
            "La recherche au BODACC n'est pas concluante : demandez une "
            "attestation au fournisseur.",
            Source.BODACC,
        )
    return say(facts, f"BODACC : {history.etat.label}.", Source.BODACC)


def tell_procedures(facts: Facts) -> Answer:
    history, etat_legal = facts.history, tell_etat_legal(facts)
    if history is None:
        return etat_legal
    key_annonces = [a for a in history.annonces if a.genre in _KEY_KINDS]
    if key_annonces and key_annonces != [history.decisive]:
        total = len(key_annonces) + history.count_omitted(_KEY_KINDS)
        return combine(etat_legal, _tell_latest(key_annonces, total))
    if history.etat is not EtatLegal.AUCUNE:
        return etat_legal
    caveat = (
        "Les annonces anciennes ne sont pas toutes en ligne, un jugement récent peut ne pas être "
        "encore publié, et les procédures amiables n'y figurent en général pas."
    )
    return combine(etat_legal, Answer(texte=caveat))


def tell_annonces(facts: Facts) -> Answer:
    if facts.history is None or not facts.history.annonces:
        return tell_etat_legal(facts)
    return combine(
        tell_etat_legal(facts), _tell_latest(list(facts.history.annonces), facts.history.total)
    )


def tell_steps(question: Question, steps: Collection[LegalStep], otherwise: str = "") -> Answer:
    """The legal state, then these steps of the to-do list, or `otherwise` when it has none."""
    facts = question.facts
    echeances = list_echeances(facts, question.today, question.done)
    lines = [e.text for e in echeances if e.step in {*steps, LegalStep.INQUIRE}]
    if not lines or facts.history is None:
        return combine(tell_etat_legal(facts), Answer(texte=otherwise))
    return combine(
        tell_etat_legal(facts),
        Answer(texte="\n".join([*lines, _NOT_LEGAL_ADVICE])),
        cite_annonces(facts.history.ouverture),
    )


def tell_creance(question: Question) -> Answer:
    rule = (
        "Je n'ai donc pas de date à vous donner. Quand une procédure s'ouvre, les créances se "
        "déclarent dans les deux mois de la publication du jugement au BODACC."
    )
    history = question.facts.history
    if history and history.ouverture:
        rule = (
            "Le délai ordinaire de déclaration, deux mois après la publication de l'ouverture le "
            f"{format_date(history.ouverture.parue_le)}, ne court plus. Voyez le mandataire ou "
            "un avocat pour une créance non déclarée."
        )
    return tell_steps(question, (LegalStep.DECLARE, LegalStep.SEEK_RELIEF), rule)


def tell_resiliation(question: Question) -> Answer:
    if is_under_gel(question.facts):  # giving notice would mean ordering and paying meanwhile
        contract = "Voyez avec ce service le sort du contrat."
        return Answer(texte=f"{advise(question.dossier)}\n{contract}")
    rule = (
        "L'ouverture d'une sauvegarde, d'un redressement ou d'une liquidation ne permet pas, à "
        f"elle seule, de résilier un contrat en cours.\n{_NOTICE_PERIOD}\n{_NOT_LEGAL_ADVICE}"
    )
    return tell_steps(question, (LegalStep.CONTINUE_CONTRACT, LegalStep.GIVE_FORMAL_NOTICE), rule)


def tell_revendication(question: Question) -> Answer:
    proofs = Answer(
        texte="Réunissez les preuves que ces biens sont à vous : factures, contrat de prêt ou de "
        "dépôt, inventaire signé, marquage."
    )
    rule = (
        "Quand une procédure collective s'ouvre, les biens se revendiquent dans les trois mois de "
        "la publication du jugement au BODACC."
    )
    return combine(tell_steps(question, (LegalStep.RECLAIM,), rule), proofs)


def _tell_latest(annonces: list[Annonce], total: int) -> Answer:
    latest = annonces[-MAX_ANNONCES:]
    lines = [f"- {a.libelle.rstrip('.')} : {_word_dates(a)}." for a in latest]
    if remaining := total - len(latest):
        lines.append(f"Avant celles-ci : {format_plural(remaining, 'annonce')}.")
    return combine(Answer(texte="\n".join(lines)), cite_annonces(*latest))


def _word_dates(annonce: Annonce) -> str:
    published = f"annonce publiée le {format_date(annonce.parue_le)}"
    return f"jugement du {format_date(j)}, {published}" if (j := annonce.jugee_le) else published
