"""The papers to ask a foreign supplier for: in French for the buyer, in English for the e-mail."""

from collections.abc import Iterator

from pipeline.conseil.situation import is_defunct
from pipeline.domain.etranger import IN_PROCEDURE
from pipeline.domain.facts import Facts
from pipeline.domain.outcome import Found
from pipeline.sources.countries import COUNTRIES
from pipeline.sources.countries.country import PaperWording

# The same in France.
SUCCESSOR_REASON = "Un repreneur est un autre fournisseur, à vérifier à son tour."
INSURANCE_REASON = "Aucune source publique ne dit si le fournisseur est assuré."

_ANY_COUNTRY = (
    PaperWording(
        "Extrait du registre du commerce de son pays, de moins de trois mois",
        "an extract from your national company register, under three months old",
    ),
    PaperWording(
        "Attestation de régularité fiscale et sociale",
        "a certificate that your taxes and social contributions are paid",
    ),
)
_PROCEDURE = PaperWording(
    "Décision d'ouverture de la procédure, et coordonnées de celui qui l'administre",
    "the decision that opened the proceedings, and the contact details of the practitioner",
)
_SUCCESSOR = PaperWording(
    "Identité de l'entité qui poursuit l'activité, s'il y en a une",
    "the name and registration number of the entity that continues the business, if any",
)
_TVA = PaperWording("Numéro de TVA ou identifiant fiscal", "proof of your VAT or tax registration")
_COMPTES = PaperWording(
    "États financiers des deux derniers exercices",
    "your financial statements for the last two years",
)
_OWNERSHIP = PaperWording(
    "Organigramme de détention, bénéficiaires effectifs et dirigeants",
    "your ownership chart, with the names of your beneficial owners and directors",
)
_INSURANCE = PaperWording(
    "Attestation d'assurance de responsabilité civile", "your liability insurance certificate"
)
_BANK = PaperWording(
    "Coordonnées bancaires, confirmées par sa banque",
    "your bank details (IBAN and BIC), in a letter from your bank",
)


def list_papers(facts: Facts) -> Iterator[tuple[PaperWording, str]]:
    """Each with its reason, which stays with the buyer."""
    entreprise, pays = facts.foreign_entreprise, facts.etranger and facts.etranger.pays
    if entreprise and entreprise.statut in IN_PROCEDURE:
        yield _PROCEDURE, "Pour savoir à qui écrire. Ce courriel ne déclare aucune créance."
    if is_defunct(facts):
        yield _SUCCESSOR, SUCCESSOR_REASON
        return
    extract, *others = COUNTRIES[pays].papers if pays in COUNTRIES else _ANY_COUNTRY
    is_read = isinstance(facts.registre_etranger, Found)
    yield extract, "Dit qui peut l'engager." if is_read else "Son registre n'a pas été lu."
    yield from ((paper, "Mes sources ne l'établissent pas.") for paper in others)
    if not (isinstance(facts.vies, Found) and facts.vies.valeur.valide):
        yield _TVA, "Aucun numéro de TVA valide n'a été constaté."
    if not isinstance(facts.comptes_etrangers, Found):
        yield _COMPTES, "Ses comptes n'ont pas pu être consultés."
    yield _OWNERSHIP, "Ses actionnaires ne sont pas criblés. N'en dites pas le motif."
    yield _INSURANCE, INSURANCE_REASON
    yield _BANK, "À confirmer par un appel à un numéro déjà connu."
