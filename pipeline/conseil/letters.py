"""Model letters to send in a procédure collective, filled from the notice.

docs/law.md gives the article behind each sentence. What is in brackets is the buyer's to fill in.
"""

from dataclasses import dataclass
from datetime import date

from pipeline.conseil.echeances import (
    NOTHING_DONE,
    DoneSteps,
    Echeance,
    LegalStep,
    find_agent,
    list_echeances,
)
from pipeline.conseil.pieces import explain_no_contact
from pipeline.domain.annonces import EtatLegal, History
from pipeline.domain.entreprise import Entreprise
from pipeline.domain.facts import Facts
from pipeline.text.formats import format_date, format_siren, prefix_de

LETTER_STEPS = (LegalStep.DECLARE, LegalStep.RECLAIM, LegalStep.GIVE_FORMAL_NOTICE)

_OPENED = (EtatLegal.SAUVEGARDE, EtatLegal.REDRESSEMENT, EtatLegal.LIQUIDATION)
_UNNAMED = "[nom et adresse : voir l'annonce, ou le greffe]"
_CLOSING = (
    "Veuillez agréer, Madame, Monsieur, nos salutations distinguées.\n\n[Nom, qualité et signature]"
)


@dataclass(frozen=True)
class Letter:
    subject: str
    body: str
    advice: tuple[str, ...]  # for the buyer alone


def list_letters(
    facts: Facts, today: date, done: DoneSteps = NOTHING_DONE
) -> dict[LegalStep, Echeance]:
    """The steps for which a letter can still be sent. None while the proceeding is in doubt."""
    echeances = list_echeances(facts, today, done)
    in_doubt = any(echeance.step is LegalStep.INQUIRE for echeance in echeances)
    if in_doubt or facts.entreprise is None or explain_no_contact(facts):
        return {}
    return {e.step: e for e in echeances if e.step in LETTER_STEPS and not e.passed}


def write_letter(step: LegalStep, entreprise: Entreprise, history: History) -> Letter:
    """For a step that `list_letters` gives."""
    is_liquidation = history.etat is EtatLegal.LIQUIDATION
    subject, request, advice = {
        LegalStep.DECLARE: _declare,
        LegalStep.RECLAIM: _reclaim,
        LegalStep.GIVE_FORMAL_NOTICE: _give_notice,
    }[step](is_liquidation)
    paragraphs = (
        "[Votre société, adresse, SIREN]",
        _address(step, entreprise, history),
        "[Lieu], le [date]\nLettre recommandée avec demande d'avis de réception",
        "Madame, Monsieur,",
        _cite_jugement(entreprise, history),
        request,
        _CLOSING,
    )
    return Letter(f"{subject} : {_name(entreprise)}", "\n\n".join(paragraphs), advice)


def _name(entreprise: Entreprise) -> str:
    name = "[nom du fournisseur]" if entreprise.nom_masque else entreprise.nom
    return f"{name} (SIREN {format_siren(entreprise.siren)})"


def _address(step: LegalStep, entreprise: Entreprise, history: History) -> str:
    if history.etat is EtatLegal.LIQUIDATION:
        # The mandataire of the earlier proceeding is not always made its liquidateur.
        since = history.decisive.parue_le if history.decisive else date.min
        name = find_agent(history, lambda a: a.mandataire if a.parue_le >= since else None)
        return f"Au liquidateur : {name or _UNNAMED}"
    mandataire = find_agent(history, lambda annonce: annonce.mandataire) or _UNNAMED
    if step is LegalStep.DECLARE:
        return f"Au mandataire judiciaire : {mandataire}"
    copy = f"Copie au mandataire judiciaire : {mandataire}"
    if administrateur := find_agent(history, lambda annonce: annonce.administrateur):
        addressee = f"À l'administrateur judiciaire : {administrateur}"
    else:  # That none was read does not show that there is none.
        address = entreprise.siege.adresse or "[adresse]"
        addressee = (
            f"[S'il en a un :] À l'administrateur judiciaire : {_UNNAMED}\n"
            f"[Sinon :] À {_name(entreprise)}, {address}"
        )
    return f"{addressee}\n{copy}"


def _cite_jugement(entreprise: Entreprise, history: History) -> str:
    opening = history.ouverture
    ruled_on = format_date(opening.jugee_le) if opening and opening.jugee_le else "[date]"
    published_on = format_date(opening.first_published_on) if opening else "[date]"
    court = (opening and opening.tribunal) or "[tribunal]"
    etat = opening.etat if opening else None
    kind = f" de {etat.noun}" if etat and etat in _OPENED else " collective"
    text = (
        f"Une procédure{kind} a été ouverte à l'égard {prefix_de(_name(entreprise))} par "
        f"jugement du {ruled_on} ({court}), publié au BODACC le {published_on}."
    )
    if etat and history.etat is EtatLegal.LIQUIDATION and etat is not history.etat:
        text += " La liquidation judiciaire a été prononcée depuis."
    return text


def _declare(is_liquidation: bool) -> tuple[str, str, tuple[str, ...]]:
    return (
        "Déclaration de créance",
        "En application des articles L. 622-24 et L. 622-25 du Code de commerce, nous déclarons "
        "notre créance, arrêtée au jour du jugement d'ouverture :\n"
        "- origine : [acompte, avoir, pénalités ; contrat ou commande]\n"
        "- montant dû à cette date : [montant, ou son évaluation] €\n"
        "- sommes à échoir : [montants et dates, ou néant]\n"
        "- intérêts qui continuent de courir : [mode de calcul, ou néant]\n"
        "- sûreté : [nature, date et assiette, ou néant]\n"
        "- litige en cours : [juridiction saisie, ou néant]\n\n"
        "Nous demandons son admission au passif pour un total de [montant] €, et la certifions "
        "sincère. Les justificatifs sont joints sous bordereau : [liste des pièces].",
        ("Un montant qui n'est pas encore fixé se déclare sur la base d'une évaluation.",),
    )


def _reclaim(is_liquidation: bool) -> tuple[str, str, tuple[str, ...]]:
    articles = "L. 624-9 et R. 641-31" if is_liquidation else "L. 624-9 et R. 624-13"
    return (
        "Demande en revendication",
        "Les biens suivants nous appartiennent et se trouvaient chez ce fournisseur au jour du "
        "jugement d'ouverture :\n- [désignation, numéro de série, quantité, lieu]\n\n"
        f"En application des articles {articles} du Code de commerce, nous les revendiquons et en "
        "demandons la restitution. Nous vous prions d'acquiescer à cette demande dans le mois de "
        "sa réception, faute de quoi nous saisirons le juge-commissaire.\n\n"
        "Les preuves de notre propriété sont jointes : [factures, contrat de prêt ou de dépôt].",
        (
            "Sans accord dans le mois de la réception, saisissez le juge-commissaire dans le mois "
            "qui suit, sous peine de forclusion.",
        ),
    )


def _give_notice(is_liquidation: bool) -> tuple[str, str, tuple[str, ...]]:
    article = "L. 641-11-1" if is_liquidation else "L. 622-13"
    copy = "Sans administrateur, la copie au mandataire part en même temps, en recommandé aussi."
    return (
        "Mise en demeure de prendre parti sur la poursuite du contrat",
        "Le contrat suivant était en cours au jour de ce jugement : [objet, référence, date].\n\n"
        f"En application de l'article {article} du Code de commerce, nous vous mettons en demeure "
        "de prendre parti sur sa poursuite. Si cette mise en demeure reste plus d'un mois sans "
        "réponse, le contrat sera résilié de plein droit, sauf autre délai fixé par le "
        "juge-commissaire.",
        (
            "Ne l'envoyez que si vous acceptez de perdre ce contrat : le silence y met fin.",
            *(() if is_liquidation else (copy,)),
        ),
    )
