"""What the buyer can do beyond the first screen's advice. Each point of law is in docs/law.md."""

from pipeline.conseil.statements.case import Case, StatementTable, Trait
from pipeline.domain.motif_code import MotifCode

SAFEGUARDS: StatementTable = {
    "gel": (Case.GEL, "Un gel des avoirs s'impose sans délai à toute entreprise, dont la vôtre."),
    "trace": (Case.GEL, "Conservez une trace datée de cette vérification."),
    "solde": (
        Case.STOPPED,
        "Faites le compte des acomptes versés et des commandes non livrées.",
    ),
    "inventaire": (
        Case.OBSERVATION,
        "Recensez dès maintenant vos acomptes, ainsi que les outillages et les stocks confiés à "
        "ce fournisseur.",
    ),
    "execution": (
        Case.OBSERVATION,
        "La procédure ne met pas fin à vos contrats, quelles que soient leurs clauses : continuez "
        "à les exécuter.",
    ),
    "conseil_local": (
        Case.FAILING_ABROAD,
        "Vos droits et vos délais sont ceux de son pays : prenez un conseil sur place.",
    ),
    "exposition": (
        Case.FAILING_ABROAD,
        "Recensez vos acomptes, vos commandes non livrées et les biens que vous lui avez confiés.",
    ),
    "greffe": (Case.UNCLEAR, "Un Kbis récent vous dira qui peut engager l'entreprise."),
    "jalons": (
        Trait.AT_RISK,
        "Pour limiter la somme exposée, payez à la livraison ou par étapes réceptionnées.",
    ),
    "garantie": (
        Trait.AT_RISK,
        "Si un acompte est indispensable, demandez une garantie bancaire à première demande.",
    ),
    "preavis": (
        Trait.AT_RISK_IN_FRANCE,
        "Si vous réduisez les commandes d'une relation établie, donnez un préavis écrit.",
    ),
    "mere": (
        MotifCode.GRILLE_HOLDING,
        "Si une filiale signe le contrat, vérifiez-la aussi, ou demandez la garantie du groupe.",
    ),
    "dependance": (
        Trait.COMMERCIAL,
        "Avant un gros contrat, comparez vos achats annuels au chiffre d'affaires du "
        "fournisseur, pour mesurer sa dépendance.",
    ),
    "vigilance": (
        Trait.UNDER_FRENCH_LAW,
        "Pour un contrat de 5\u00a0000\u00a0€ HT ou plus, l'attestation de vigilance se demande "
        "à la signature, puis tous les six mois.",
    ),
}
