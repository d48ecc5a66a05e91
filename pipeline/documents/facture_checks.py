"""An invoice against the registry and the legal notices, and against itself."""

import re
from collections.abc import Iterator
from datetime import date

from stdnum import vatin

from pipeline.documents.foreign_checks import Results, judge_foreign_seller
from pipeline.domain.annonces import NO_OPEN_PROCEDURE, UNDER_PLAN, EtatLegal, History
from pipeline.domain.check import Check, Checked, Status
from pipeline.domain.document import Facture, FactureFormat, PageDifference, Party
from pipeline.domain.dossier import Dossier
from pipeline.domain.entreprise import Entreprise
from pipeline.identification.closeness import Closeness, agrees, grade, list_names
from pipeline.identification.numbers import is_valid_number
from pipeline.sources.registre import Hit
from pipeline.text.entreprise_names import split_name, strip_form
from pipeline.text.formats import format_date, format_siren

_DIFFERENCES = {
    PageDifference.VENDEUR: "La page ne montre pas le vendeur que désigne le XML joint.",
    PageDifference.TOTAL: "La page ne montre pas le total TTC du XML joint.",
    PageDifference.IBAN: "La page et le XML joint ne donnent pas le même IBAN.",
    PageDifference.IBAN_NOT_SHOWN: "Le XML joint donne un IBAN que la page ne montre pas.",
}


def check_facture(facture: Facture, dossier: Dossier | None) -> tuple[Check, ...]:
    """`dossier` is the seller's. Its SIREN and the IBANs are left to `check_document`."""
    entreprise = dossier.faits.entreprise if dossier else None
    results = {
        Checked.PAGE: _judge_page(facture),
        Checked.BENEFICIAIRE: _judge_payee(facture),
        Checked.TVA: _judge_tva(facture.vendeur, entreprise),
    }
    if dossier and dossier.faits.etranger:
        results |= judge_foreign_seller(facture.vendeur, dossier.faits)
    elif dossier and entreprise:
        results |= {
            Checked.NOM: _judge_name(facture, entreprise),
            Checked.ETABLISSEMENT: _judge_etablissement(facture, dossier, entreprise),
            Checked.ETAT_LEGAL: _judge_state(facture.emise_le, entreprise, dossier.faits.history),
        }
    return tuple(
        Check(subject=subject, status=status, text=text)
        for subject, found in results.items()
        for status, text in found
    )


def _judge_page(facture: Facture) -> Results:
    for difference in facture.differences:
        yield Status.ALERT, _DIFFERENCES[difference]
    if facture.xml_unread:
        yield Status.UNCHECKED, "Le XML joint est endommagé : seule la page a été lue."
    elif facture.page_unread:
        yield Status.UNCHECKED, "La page est illisible : elle n'est pas comparée au XML joint."
    elif facture.format is FactureFormat.FACTUR_X and not facture.differences:
        yield Status.OK, "Aucun écart relevé entre la page et le XML joint."


def _judge_payee(facture: Facture) -> Results:
    payee, seller = facture.beneficiaire, facture.vendeur
    advice = "faites-le confirmer par le fournisseur, à un numéro déjà connu."
    if payee and (payee.nom or payee.siren) and not _is_same(payee, seller):
        who = (payee.nom, payee.siren and f"SIREN {format_siren(payee.siren)}")
        named = ", ".join(filter(None, who))
        yield Status.ALERT, f"Le bénéficiaire ({named}) n'est pas le vendeur : {advice}"
    elif facture.affacturage:
        yield Status.ALERT, f"La facture mentionne un affacturage : {advice}"
    elif any(iban.banque and iban.banque.affactureur for iban in facture.ibans):
        yield Status.ALERT, f"Le compte est tenu par une société d'affacturage : {advice}"


def _is_same(payee: Party, seller: Party) -> bool:
    if payee.siren and seller.siren:
        return payee.siren == seller.siren
    return _split(payee.nom or "") == _split(seller.nom or "")


def _split(name: str) -> str:
    return " ".join(split_name(strip_form(name)))


def _judge_tva(seller: Party, entreprise: Entreprise | None) -> Results:
    if not (number := seller.tva):
        return
    if entreprise and number in entreprise.tva:
        yield Status.OK, f"TVA {number} cohérente avec le registre."
    elif not number.startswith("FR"):
        checked = "n'est pas comparé au registre" if vatin.is_valid(number) else "est à vérifier"
        yield Status.UNCHECKED, f"Le numéro de TVA étranger {number} {checked}."
    elif not vatin.is_valid(number):
        yield Status.ALERT, f"Le numéro de TVA {number} a une clé de contrôle fausse."
    elif seller.in_tva_group:
        yield Status.UNCHECKED, f"TVA {number} non vérifiée : la facture déclare un groupe TVA."
    elif seller.siren and number[4:] != seller.siren:
        yield Status.ALERT, f"Le numéro de TVA {number} est celui d'un autre SIREN."
    elif entreprise and entreprise.tva:
        yield Status.ALERT, f"Le registre donne la TVA {entreprise.tva[0]}, et non {number}."
    elif entreprise:
        yield Status.UNCHECKED, f"TVA {number} non vérifiée : le registre n'en publie pas."


def _judge_name(facture: Facture, entreprise: Entreprise) -> Results:
    name, hit = facture.vendeur.nom, Hit(entreprise)
    if entreprise.nom_masque:
        yield Status.UNCHECKED, "Nom non vérifié : le registre ne le diffuse pas."
    elif not name:
        if any(f" {_split(known)} " in f" {facture.words} " for known in list_names(entreprise)):
            yield Status.OK, "Le nom inscrit au registre figure sur la facture."
        else:
            yield Status.UNCHECKED, f"Le nom « {entreprise.nom} » n'a pas été lu sur la facture."
    elif grade(name, hit) >= Closeness.SHORTENED:
        yield Status.OK, "Nom cohérent avec le registre."
    elif agrees(name, hit):
        yield Status.UNCHECKED, f"« {name} » est proche de « {entreprise.nom} », sans être le même."
    else:
        yield Status.ALERT, f"Le vendeur est « {name} », mais ce SIREN est à « {entreprise.nom} »."


def _judge_etablissement(facture: Facture, dossier: Dossier, entreprise: Entreprise) -> Results:
    if not (siret := facture.vendeur.siret):
        return
    name = f"L'établissement {format_siren(siret)}"
    sites = (dossier.faits.etablissement, entreprise.siege)
    site = next((site for site in sites if site and site.siret == siret), None)
    if siret[:9] != facture.vendeur.siren:
        yield Status.ALERT, f"{name} relève d'un autre SIREN."
    elif not is_valid_number(siret):
        yield Status.ALERT, f"Le SIRET {format_siren(siret)} a une clé de contrôle fausse."
    elif site is None and re.sub(r"\D", "", dossier.saisie) == siret:
        yield Status.ALERT, f"{name} est introuvable au registre."
    elif site is None or site.ouvert is None:
        yield Status.UNCHECKED, f"{name} n'a pas été vérifié."
    elif site.ouvert:
        yield Status.OK, f"{name} est ouvert."
    else:
        yield Status.ALERT, f"{name} est fermé{_word_since(site.ferme_le, facture.emise_le)}."


def _judge_state(day: date | None, entreprise: Entreprise, history: History | None) -> Results:
    if alerts := list(_list_legal_alerts(day, entreprise, history)):
        yield from ((Status.ALERT, alert) for alert in alerts)
    if not (history and history.concluant):
        yield Status.UNCHECKED, "Procédures collectives non vérifiées."
    elif not alerts:
        when = f" au {format_date(day)}" if day and entreprise.creee_le else " à ce jour"
        yield Status.OK, f"Entreprise active, sans procédure collective publiée{when}."


def _list_legal_alerts(
    day: date | None, entreprise: Entreprise, history: History | None
) -> Iterator[str]:
    if day and entreprise.creee_le and day < entreprise.creee_le:
        yield f"La facture précède l'entreprise, créée le {format_date(entreprise.creee_le)}."
    if not entreprise.active:
        yield f"L'entreprise est cessée{_word_since(entreprise.cessee_le, day)}."
    elif history and (end := history.fin or history.cessation):
        yield f"Annonce du {format_date(end.parue_le)} : {end.libelle}."
    elif entreprise.in_liquidation:
        yield "Un liquidateur figure parmi ses dirigeants."
    if not history:
        return
    since = history.decisive.occurred_on if history.decisive else None
    if day and since and day < since:
        rulings = (a.etat for a in reversed(history.annonces) if a.etat and a.occurred_on <= day)
        if (then := next(rulings, EtatLegal.AUCUNE)) not in NO_OPEN_PROCEDURE:
            yield f"À la date de la facture : {then.noun}."
    if history.etat not in NO_OPEN_PROCEDURE:
        advice = "" if history.etat in UNDER_PLAN else " : vérifiez à qui le paiement est dû"
        yield f"{history.etat.noun.capitalize()}{_word_since(since, day)}{advice}."


def _word_since(start: date | None, issued: date | None) -> str:
    if not start:
        return ""
    order = "" if not issued or issued == start else "avant" if start < issued else "après"
    return f" depuis le {format_date(start)}{order and f', {order} la facture'}"
