"""A foreign supplier in plain sentences: notes and advice. None cites French law."""

from collections.abc import Iterator

from pipeline.domain.dossier import Dossier
from pipeline.domain.etranger import IN_PROCEDURE, Coverage, ForeignBilan, ForeignEntreprise, Statut
from pipeline.domain.facts import Facts
from pipeline.domain.motif_code import MotifCode
from pipeline.domain.outcome import NO_KEY, NOT_ASKED, Absent, Found, Unavailable, value_of
from pipeline.domain.score import Niveau
from pipeline.domain.source import Source
from pipeline.rules.foreign_registre import word_statut
from pipeline.text.formats import format_date, format_money

NO_LIASSE = (
    "La liasse fiscale est un formulaire français : je ne peux ni lire ni noter les comptes qu'un "
    "fournisseur étranger vous transmet."
)
LOCAL_LAW = (
    "La procédure relève du droit de son pays : demandez sans attendre à un conseil local, ou à "
    "celui qui l'administre, comment et avant quelle date déclarer vos créances."
)
TRY_AGAIN = "Relancez la vérification avant de vous engager : une source n'a pas pu être lue."
ASK_FOR_EXTRACT = (
    "Demandez un extrait du registre de son pays et ses derniers comptes avant de signer."
)
_NO_ORDER = (
    "Ne passez plus de commande et ne versez aucun acompte. Les délais pour déclarer vos créances "
    "sont ceux de son pays."
)
_BY_STATUT = {
    Statut.INSOLVENT: _NO_ORDER,
    Statut.LIQUIDATION: _NO_ORDER,
    Statut.RESTRUCTURING: "Ne versez pas d'acompte, demandez où en est la procédure et prévoyez "
    "une seconde source.",
    Statut.STRIKE_OFF_PENDING: "Ne versez pas d'acompte avant d'avoir la preuve que la radiation "
    "est abandonnée.",
    Statut.INSOLVENCY_ENTRY: "Lisez l'inscription avant tout acompte : ce peut être une simple "
    "demande d'ouverture.",
}
_BY_CODE = {
    MotifCode.TRADE_BANS: "Consultez votre service juridique avant tout achat ou paiement.",
    MotifCode.TVA_INVALID: "Faites confirmer son numéro de TVA avant de commander ou de payer.",
    MotifCode.FOREIGN_NOT_FOUND: "Ne référencez pas ce fournisseur sans l'avoir identifié.",
}
_BY_NIVEAU = {
    Niveau.MODERE: "Demandez des comptes récents avant un engagement long ou un acompte important.",
    Niveau.FAIBLE: "Poursuivez avec les vérifications d'usage : assurance, contre-appel pour "
    "l'IBAN.",
}


def advise_abroad(dossier: Dossier) -> str | None:
    """None where the advice for its level holds in any country."""
    facts, score = dossier.faits, dossier.score
    entreprise = facts.foreign_entreprise
    if entreprise and entreprise.statut in _BY_STATUT:
        return _BY_STATUT[entreprise.statut]
    codes = {motif.code for motif in score.motifs}
    if advice := next((text for code, text in _BY_CODE.items() if code in codes), None):
        return advice
    if score.niveau is not Niveau.INDETERMINE:
        return _BY_NIVEAU.get(score.niveau)
    outcomes = map(facts.outcome, facts.scored_sources)
    if any(
        isinstance(outcome, Unavailable) and outcome not in (NO_KEY, NOT_ASKED)
        for outcome in outcomes
    ):
        return TRY_AGAIN
    if facts.name is None and not (facts.etranger and facts.etranger.nom):
        return "Ajoutez son nom à ce numéro, pour que je le cherche sur les listes de sanctions."
    if entreprise and entreprise.statut is Statut.ACTIVE and value_of(facts.registre_etranger):
        return "Demandez ses derniers comptes avant un engagement long ou un acompte."
    return ASK_FOR_EXTRACT


def word_insolvency(facts: Facts) -> tuple[str, bool | None]:
    """What is known of its proceedings, and whether one is open: None when that is unknown."""
    entreprise, etranger = value_of(facts.registre_etranger), facts.etranger
    if entreprise and entreprise.statut in IN_PROCEDURE:
        return word_statut(
            entreprise, "en cours" if entreprise.statut is Statut.INSOLVENT else ""
        ), True
    if not (entreprise and etranger) or entreprise.statut is not Statut.ACTIVE:
        return "non vérifiée", None
    if etranger.covers(Coverage.INSOLVENCY):
        return "aucune en cours", False
    return "aucune à son registre, qui ne les donne pas toutes", None


def word_tva(facts: Facts) -> str | None:
    """None for a supplier whose VAT number is unknown."""
    if isinstance(facts.vies, Found):
        validity = "valide" if facts.vies.valeur.valide else "non valide"
        return f"{facts.vies.valeur.numero} {validity} au {format_date(facts.vies.consulte_le)}"
    if not (tva := facts.etranger and facts.etranger.tva):
        return None
    asked = Source.VIES in facts.sources
    return f"{tva} non vérifié ({f'VIES : {facts.vies.cause.label}' if asked else 'hors de VIES'})"


def word_foreign_bilan(bilan: ForeignBilan) -> str:
    amounts = {
        "CA": bilan.chiffre_d_affaires,
        "résultat net": bilan.resultat_net,
        "capitaux propres": bilan.capitaux_propres,
    }
    figures = [f"{n} {format_money(a, bilan.devise)}" for n, a in amounts.items() if a is not None]
    return f"Comptes au {format_date(bilan.cloture)} : {', '.join(figures) or 'aucun chiffre'}"


def list_procedures(entreprise: ForeignEntreprise) -> Iterator[str]:
    for procedure in entreprise.procedures:
        day = procedure.ouverte_le
        opened = f", ouverte le {format_date(day)}" if day else ""
        yield f"Procédure « {procedure.libelle} »{opened}{', close' if procedure.close else ''}."


def word_listing(facts: Facts, source: Source, entreprise: ForeignEntreprise) -> str:
    """GLEIF keeps a company "active" until it is closed, even in liquidation."""
    label = facts.spec(source).label
    if source is Source.LEI and entreprise.statut is Statut.ACTIVE:
        return f"{label} : entreprise inscrite, ce qui n'exclut pas une insolvabilité."
    return f"{label} : entreprise {word_statut(entreprise)}."


def note_foreign_registre(facts: Facts) -> Iterator[str]:
    for source, outcome in (
        (Source.REGISTRE_ETRANGER, facts.registre_etranger),
        (Source.LEI, facts.lei),
    ):
        label = facts.spec(source).label
        if isinstance(outcome, Found):
            yield word_listing(facts, source, outcome.valeur)
        elif isinstance(outcome, Absent):
            yield f"{label} : aucune entreprise trouvée."
        elif source in facts.sources:
            yield f"{label} : non vérifié ({outcome.cause.label})."
    if tva := word_tva(facts):
        yield f"Numéro de TVA {tva}."


def note_foreign_finances(facts: Facts) -> Iterator[str]:
    outcome, entreprise = facts.comptes_etrangers, facts.foreign_entreprise
    if isinstance(outcome, Found) and outcome.valeur:
        yield from (f"{word_foreign_bilan(bilan)}." for bilan in outcome.valeur[:3])
    elif not isinstance(outcome, Unavailable):
        yield "Son registre ne publie aucun compte pour elle."
    elif Source.COMPTES_ETRANGERS in facts.sources:
        yield f"Comptes non vérifiés ({outcome.cause.label})."
    elif entreprise and entreprise.derniers_comptes:
        day = format_date(entreprise.derniers_comptes)
        yield f"Ses derniers comptes déposés sont clos le {day} ; je n'en ai pas les chiffres."
    else:
        yield "Ses comptes ne sont pas dans mes sources."
