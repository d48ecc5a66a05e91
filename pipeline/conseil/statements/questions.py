"""Questions to put to the supplier. None to a frozen one: that is for the buyer's lawyers."""

from pipeline.conseil.statements.case import Case, StatementTable, Trait
from pipeline.domain.motif_code import MotifCode
from pipeline.domain.score import Ratio

QUESTIONS: StatementTable = {
    "repreneur": (
        Case.STOPPED,
        "Une autre société reprend-elle votre activité, et sous quel SIREN ?",
    ),
    "en_cours": (Case.STOPPED, "Que deviennent nos commandes en cours et nos acomptes ?"),
    "biens": (Case.STOPPED, "Détenez-vous des outillages ou des stocks qui nous appartiennent ?"),
    "poursuite": (
        Case.OBSERVATION,
        "Pouvez-vous confirmer par écrit, avec l'administrateur s'il y en a un, que notre "
        "contrat se poursuit ?",
    ),
    "tresorerie": (
        Case.OBSERVATION,
        "Votre trésorerie permet-elle de livrer nos commandes pendant la procédure ?",
    ),
    "issue": (
        Case.OBSERVATION,
        "Quelle issue préparez-vous, et quand a lieu la prochaine audience ?",
    ),
    "approvisionnement": (
        Case.OBSERVATION,
        "Vos propres fournisseurs continuent-ils de vous livrer ?",
    ),
    "situation": (Case.UNCLEAR, "Quelle est votre situation juridique à ce jour, Kbis à l'appui ?"),
    "signataire": (Case.UNCLEAR, "Qui a aujourd'hui le pouvoir d'engager l'entreprise ?"),
    "livraison": (Case.UNCLEAR, "Nos commandes en cours seront-elles livrées, et par qui ?"),
    "statut": (
        Case.FAILING_ABROAD,
        "Quelle est votre situation juridique à ce jour, extrait du registre à l'appui ?",
    ),
    "pouvoir": (Case.FAILING_ABROAD, "Qui peut aujourd'hui engager l'entreprise et encaisser ?"),
    "commandes": (Case.FAILING_ABROAD, "Que deviennent nos commandes en cours et nos acomptes ?"),
    "depot": (MotifCode.COMPTES_OVERDUE, "Pourquoi vos comptes ne sont-ils pas déposés ?"),
    "actionnaires": (
        MotifCode.MERE_MATCH,
        "Qui détient et contrôle votre société, organigramme à l'appui ?",
    ),
    "plan": (
        Trait.UNDER_PLAN,
        "Les échéances de votre plan sont-elles toutes payées, et combien en reste-t-il ?",
    ),
    "siret": (MotifCode.ETABLISSEMENT_CLOSED, "Quel établissement nous livre et nous facture ?"),
    "vente": (
        MotifCode.VENTE,
        "La cession de votre fonds de commerce concerne-t-elle l'activité qui nous fournit ?",
    ),
    "perte": (Trait.LOSS, "D'où vient votre perte, et quel résultat prévoyez-vous cette année ?"),
    "capitaux": (
        Ratio.CAPITAUX_PROPRES,
        "Un renforcement de vos capitaux propres est-il prévu, et à quelle date ?",
    ),
    "liquidite": (
        Ratio.LIQUIDITE,
        "De quelle trésorerie et de quelles lignes de crédit disposez-vous aujourd'hui ?",
    ),
    "baisse": (
        Trait.FALLING_TURNOVER,
        "Pourquoi votre chiffre d'affaires baisse-t-il, et où en est votre carnet de commandes ?",
    ),
    "marge": (Ratio.MARGE_EBE, "Comment comptez-vous améliorer votre marge d'exploitation ?"),
    "dettes": (Ratio.ENDETTEMENT, "Quelles échéances d'emprunt avez-vous dans les douze mois ?"),
    "comptes": (MotifCode.COMPTES_OLD, "Pouvez-vous nous transmettre vos derniers comptes ?"),
    "references": (
        MotifCode.YOUNG_ENTREPRISE,
        "Quels clients pouvons-nous appeler pour une référence ?",
    ),
    "filiale": (
        MotifCode.GRILLE_HOLDING,
        "Quelle société du groupe signera et exécutera le contrat ?",
    ),
    "clients": (
        Trait.COMMERCIAL,
        "Quelle part de votre chiffre d'affaires votre premier client représente-t-il ?",
    ),
    "continuite": (
        Case.TRADING,
        "Comment continueriez-vous à nous servir après un sinistre ou une cyberattaque ?",
    ),
    "sous_traitance": (Case.TRADING, "Quelle part de nos commandes sous-traiteriez-vous ?"),
    "capacite": (Case.TRADING, "Quels volumes et quels délais pouvez-vous nous garantir ?"),
}
