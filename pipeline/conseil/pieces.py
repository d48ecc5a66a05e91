"""The documents that a supplier's case calls for.

A document's `name` goes to the supplier, and its `reason` stays with the buyer. So a name never
hints at the level or at a match on a sanctions list.
"""

from collections.abc import Iterator
from datetime import date

from pipeline.conseil.foreign_pieces import INSURANCE_REASON, SUCCESSOR_REASON, list_papers
from pipeline.conseil.reserves import has_listed_mere
from pipeline.conseil.situation import (
    etat_legal_of,
    is_defunct,
    is_foreign,
    is_old,
    is_under_gel,
    is_young,
)
from pipeline.domain.annonces import UNDER_PLAN, EtatLegal
from pipeline.domain.clock import PARIS
from pipeline.domain.dossier import Dossier
from pipeline.domain.entreprise import Label
from pipeline.domain.facts import Facts
from pipeline.domain.outcome import Unavailable
from pipeline.domain.piece import IMMATRICULATION, VIGILANCE, PieceKind
from pipeline.domain.score import Niveau
from pipeline.domain.screening import list_matches
from pipeline.domain.source import LISTS
from pipeline.domain.value import Value
from pipeline.rules.exercice import rate_comptes
from pipeline.rules.finances import name_missing
from pipeline.text.formats import format_date

_VIGILANCE = "Obligation de vigilance, dès 5 000 € HT : à la signature, puis tous les six mois."
# Construction keeps its divisions in NAF 2025.
_CONSTRUCTION = ("41", "43")


class Piece(Value):
    name: str
    reason: str
    kinds: tuple[PieceKind, ...] = ()  # the papers on file that answer it


_RIB = Piece(
    name="RIB au nom de l'entreprise",
    reason="À confirmer par un appel à un numéro déjà connu : aucune source publique ne le "
    "vérifie.",
)
_SUCCESSOR = Piece(
    name="SIREN et extrait d'immatriculation de l'entité qui poursuit l'activité, s'il y en a une",
    reason=SUCCESSOR_REASON,
)
_OWNERSHIP = "Organigramme de détention et liste des bénéficiaires effectifs"


def explain_no_contact(facts: Facts) -> str | None:
    """Why nothing should be asked of this supplier, least of all a bank account."""
    if is_under_gel(facts):
        return (
            "Un gel des avoirs est confirmé : suspendez tout paiement et toute commande, et "
            "consultez votre service juridique avant d'écrire au fournisseur."
        )
    for source, match in list_matches(facts.screenings):
        if match.confirmed:
            return (
                f"Une inscription {LISTS[source].listed_on} est confirmée : consultez votre "
                "service juridique et votre banque avant de payer le fournisseur ou de lui écrire."
            )
    return None


def list_pieces(dossier: Dossier) -> tuple[Piece, ...]:
    """What this case adds comes first, then what every supplier is asked for."""
    facts = dossier.faits
    if no_contact := explain_no_contact(facts):
        return (Piece(name="Aucune pièce à demander pour l'instant", reason=no_contact),)
    if facts.etranger:
        return tuple(Piece(name=paper.french, reason=why) for paper, why in list_papers(facts))
    if is_defunct(facts) or etat_legal_of(facts) is EtatLegal.LIQUIDATION:
        return (*_list_procedure(facts), _SUCCESSOR)
    if facts.entreprise and facts.entreprise.is_public:
        return (*_list_identity(dossier), _registration(dossier), _RIB)
    day = dossier.etabli_le.astimezone(PARIS).date()
    return (
        *_list_procedure(facts),
        *_list_identity(dossier),
        *_list_comptes(dossier, day),
        *_list_trade(facts),
        _registration(dossier),
        *_list_employment(dossier),
        Piece(
            name="Attestation d'assurance de responsabilité civile professionnelle",
            reason=INSURANCE_REASON,
            kinds=(PieceKind.ASSURANCE,),
        ),
        _RIB,
    )


def _registration(dossier: Dossier) -> Piece:
    entreprise = dossier.faits.entreprise
    if is_foreign(dossier):
        return Piece(
            name="Extrait récent du registre du commerce de votre pays, et numéro de TVA",
            reason="Les registres français ne couvrent pas une société étrangère.",
        )
    if entreprise is None:
        number = "Avis de situation Sirene" if dossier.siren else "Numéro SIREN"
        return Piece(
            name=f"{number} et extrait d'immatriculation de moins de trois mois",
            reason="L'identité du fournisseur n'a pas pu être établie au registre.",
        )
    if entreprise.is_public:
        return Piece(name="Avis de situation au répertoire Sirene", reason="Confirme le SIRET.")
    if entreprise.is_association:
        name = "Statuts, récépissé de déclaration et avis de situation au répertoire Sirene"
    elif entreprise.is_non_commercial:
        name = "Statuts ou règlement intérieur, et avis de situation au répertoire Sirene"
    elif entreprise.is_sole_trader:
        name = "Attestation d'immatriculation au Registre national des entreprises"
    else:
        name = "Extrait Kbis de moins de trois mois"
    reason = "Preuve d'immatriculation, due avec l'attestation de vigilance."
    if isinstance(dossier.faits.bodacc, Unavailable):
        reason = f"Le BODACC n'a pas pu être consulté. {reason}"
    kinds = () if entreprise.is_non_commercial else IMMATRICULATION
    return Piece(name=name, reason=reason, kinds=kinds)


def _list_employment(dossier: Dossier) -> Iterator[Piece]:
    if dossier.etranger:
        yield Piece(
            name="Attestation de régularité sociale délivrée dans votre pays",
            reason="Faites préciser par votre service juridique les pièces dues pour ce pays.",
        )
        return
    yield Piece(
        name="Attestation de vigilance URSSAF ou MSA de moins de six mois",
        reason=f"{_VIGILANCE} Contrôlez son code de sécurité auprès de l'organisme.",
        kinds=VIGILANCE,
    )
    yield Piece(
        name="Liste des salariés étrangers soumis à autorisation de travail, ou attestation que "
        "vous n'en employez pas",
        reason="Due aux mêmes dates que l'attestation de vigilance.",
    )


def _list_procedure(facts: Facts) -> Iterator[Piece]:
    etat_legal, history = etat_legal_of(facts), facts.history
    if etat_legal in (EtatLegal.SAUVEGARDE, EtatLegal.REDRESSEMENT, EtatLegal.SORTIE_DE_CRISE):
        yield Piece(
            name="Jugement d'ouverture, et coordonnées du mandataire et de l'administrateur",
            reason="Pour savoir à qui écrire, et qui peut engager l'entreprise.",
        )
        yield Piece(
            name="Confirmation écrite de la poursuite de nos contrats et commandes",
            reason="Elle ne remplace pas une mise en demeure.",
        )
    elif etat_legal is EtatLegal.LIQUIDATION:
        yield Piece(
            name="Jugement de liquidation et, le cas échéant, autorisation de poursuite d'activité",
            reason="À demander au liquidateur. Ce courriel ne vaut pas déclaration de créance.",
        )
    elif etat_legal is EtatLegal.PLAN_DE_CESSION:
        yield Piece(
            name="Jugement arrêtant le plan de cession, et identité du repreneur",
            reason="Pour savoir si votre contrat est repris, et par qui.",
        )
    elif etat_legal in UNDER_PLAN:
        yield Piece(
            name="Jugement arrêtant le plan, et attestation du commissaire à son exécution",
            reason="Le BODACC ne dit pas si les échéances du plan sont payées.",
        )
    elif etat_legal in (EtatLegal.A_VERIFIER, EtatLegal.PLAN_RESOLU):
        yield Piece(
            name="Copie du dernier jugement publié au BODACC",
            reason="Les annonces ne suffisent pas à établir l'état de la procédure.",
        )
    elif history and not history.concluant and not is_defunct(facts):
        yield Piece(
            name="Attestation sur l'honneur d'absence de procédure collective",
            reason="La recherche au BODACC par SIREN n'est pas concluante.",
        )


def _list_identity(dossier: Dossier) -> Iterator[Piece]:
    facts = dossier.faits
    if facts.etablissement and facts.etablissement.ouvert is False:
        yield Piece(
            name="Avis de situation Sirene de l'établissement qui nous facture",
            reason="L'établissement dont vous avez donné le SIRET est fermé.",
        )
    if any(c.to_check for c in facts.matches):
        yield Piece(
            name=_OWNERSHIP + ", avec l'état civil des dirigeants",
            reason="Pour confirmer ou écarter la correspondance de nom. N'en dites pas le motif.",
        )
    elif has_listed_mere(facts):
        yield Piece(
            name=_OWNERSHIP,
            reason="Pour savoir si la maison mère à vérifier le contrôle. N'en dites pas le motif.",
        )
    elif dossier.etranger:
        yield Piece(name=_OWNERSHIP, reason="Seul son nom a pu être criblé.")


def _list_comptes(dossier: Dossier, day: date) -> Iterator[Piece]:
    facts, grille = dossier.faits, dossier.score.grille
    entreprise = facts.entreprise
    young = entreprise is not None and is_young(entreprise, day)
    if reason := _explain_missing_comptes(dossier, day):
        if entreprise and entreprise.is_non_commercial:
            name = "Derniers comptes approuvés et rapport d'activité"
        elif entreprise and entreprise.is_sole_trader:
            name = "Dernière déclaration de résultat, ou attestation de chiffre d'affaires"
        elif is_foreign(dossier):
            name = "États financiers des deux derniers exercices"
        elif young:
            name = "Liasse fiscale du dernier exercice, s'il en a été clos un"
        else:
            name = "Liasses fiscales des deux derniers exercices"
        yield Piece(name=name, reason=reason)
    if young:
        yield Piece(
            name="Prévisionnel d'activité et références de clients",
            reason="L'entreprise a moins de trois ans.",
        )
    if dossier.score.niveau in (Niveau.CRITIQUE, Niveau.ELEVE, Niveau.MODERE):
        yield Piece(
            name="Situation comptable intermédiaire récente",
            reason="Les comptes publiés ne disent rien de la trésorerie d'aujourd'hui.",
        )
    if grille and grille.holding:
        yield Piece(
            name="Nom et SIREN de l'entité qui signera et exécutera le contrat",
            reason="Les chiffres d'une holding ne disent rien de la filiale qui vous livrera.",
        )


def _explain_missing_comptes(dossier: Dossier, day: date) -> str | None:
    facts = dossier.faits
    entreprise = facts.entreprise
    series = facts.comptes.societe if facts.comptes else None
    filing = facts.history.dernier_depot if facts.history else None
    if isinstance(facts.finances, Unavailable) or (entreprise is None and series is None):
        return "Ses comptes n'ont pas pu être consultés."
    if series is None:
        if entreprise and (entreprise.is_non_commercial or entreprise.is_sole_trader):
            return "Ce type d'entité publie rarement ses comptes, ce qui est normal."
        if filing and filing.confidentiel:
            return "Ses comptes sont déposés sous confidentialité, ce que la loi permet."
        return "Aucun compte de la société elle-même n'a été trouvé dans les données publiques."
    if is_old(series.latest, day):
        origin = "transmis" if series.latest.transmis else "publics"
        return f"Les derniers comptes {origin} sont clos le {format_date(series.latest.cloture)}."
    bilan = series.latest
    if bilan.chiffre_d_affaires is None and bilan.reserves and not bilan.partiellement_confidentiel:
        return "Ses derniers comptes sont publiés, mais des chiffres peu fiables ont été écartés."
    if bilan.partiellement_confidentiel or bilan.chiffre_d_affaires is None:
        return "Ses derniers comptes ne sont publiés qu'en partie."
    rating = rate_comptes(facts, day)
    if rating and rating.missing_matters:
        return f"Ses comptes sont notés sans {name_missing(rating)}."
    return None


def _list_trade(facts: Facts) -> Iterator[Piece]:
    entreprise = facts.entreprise
    if entreprise is None:
        return
    if (entreprise.code_activite or "").startswith(_CONSTRUCTION):
        yield Piece(
            name="Attestation d'assurance décennale",
            reason="Son activité relève du bâtiment : vérifiez qu'elle couvre vos travaux.",
            kinds=(PieceKind.DECENNALE,),
        )
    if Label.RGE in (entreprise.labels or ()):
        yield Piece(
            name="Certificat RGE en cours de validité",
            reason="Le registre ne donne ni les travaux couverts ni la date de fin.",
        )
