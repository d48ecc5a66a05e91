"""What was read in a supplier's document, and what its checks found."""

from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal

from bot.conversation.views import Link, ReportView, Section, Sentence, Tone
from pipeline.documents.limits import MAX_BYTES, MAX_PAGES
from pipeline.domain.check import Check, Status
from pipeline.domain.document import (
    Facture,
    FactureFormat,
    Fiscale,
    Liasse,
    OtherPaper,
    PaperKind,
    Party,
    ReadDocument,
    Unreadable,
    UnreadableCause,
    Urssaf,
)
from pipeline.domain.iban import Iban
from pipeline.domain.liasse import Montants
from pipeline.text.countries import name_country
from pipeline.text.formats import (
    NBSP,
    format_date,
    format_euros,
    format_list,
    format_number,
    format_plural,
    format_siren,
)

URSSAF_CHECK = Link(
    "Vérifier le code sur urssaf.fr",
    "https://www.urssaf.fr/accueil/outils-documentation/outils/verification-attestation.html",
)
CALL_BACK = (
    "Rien ici ne dit qui détient ce compte : avant de payer sur un nouvel IBAN, "
    "rappelez le fournisseur à un numéro déjà connu."
)
PAPER_NAMES = {
    PaperKind.KBIS: "Extrait Kbis",
    PaperKind.RNE: "Attestation d'immatriculation au RNE",
    PaperKind.ASSURANCE: "Attestation d'assurance",
    PaperKind.MSA: "Attestation MSA",
    PaperKind.RIB: "Relevé d'identité bancaire",
    PaperKind.REFUS_FISCAL: "Refus d'attestation fiscale",
    PaperKind.UNKNOWN: "Document non reconnu",
}

_ORIGINAL = "demandez le PDF d'origine, issu du logiciel"
_UNREADABLE = {
    UnreadableCause.SCAN: f"Ce document est un scan ou une image, sans texte à lire : {_ORIGINAL}.",
    UnreadableCause.GIBBERISH: f"Le texte de ce PDF ne peut pas être extrait : {_ORIGINAL}.",
    UnreadableCause.PASSWORD: "Ce PDF est protégé par un mot de passe : "
    "envoyez-en une copie sans protection.",
    UnreadableCause.DAMAGED: "Ce document est tronqué ou endommagé : demandez-en une autre copie.",
    UnreadableCause.TOO_LARGE: f"Ce document dépasse la limite de {MAX_BYTES // 2**20} Mo : "
    "envoyez seulement les pages utiles.",
    UnreadableCause.TOO_MANY_PAGES: f"Ce PDF dépasse la limite de {MAX_PAGES} pages : "
    "envoyez seulement les pages utiles.",
    UnreadableCause.TOO_COMPLEX: "Ce document demande trop de temps ou de mémoire pour être lu : "
    "envoyez seulement les pages utiles.",
}
_FORMATS = {
    FactureFormat.FACTUR_X: "Factur-X",
    FactureFormat.CII: "XML CII",
    FactureFormat.UBL: "XML UBL",
    FactureFormat.PDF: "PDF simple",
}
_TONES = {Status.ALERT: Tone.WARNING, Status.UNCHECKED: Tone.UNCHECKED, Status.OK: Tone.GOOD}


def word_unreadable(document: Unreadable) -> str:
    return _UNREADABLE[document.cause]


def word_iban(iban: Iban) -> str:
    """`IBAN …1739 : Qonto (compte en ligne), France`."""
    if iban.banque:
        bank = f"{iban.banque.nom}{' (compte en ligne)' if iban.banque.en_ligne else ''}"
    else:
        bank = f"code banque {iban.code_banque}" if iban.code_banque else ""
    place = ", ".join(filter(None, (bank, name_country(iban.pays) or iban.pays)))
    return f"IBAN …{iban.fin} : {place}"


def word_document(paper: ReadDocument, checks: Sequence[Check]) -> ReportView:
    alerts = sum(check.status is Status.ALERT for check in checks)
    accounts = tuple(Sentence(word_iban(iban)) for iban in paper.ibans)
    sections = (
        Section("Contrôles", tuple(Sentence(c.text, tone=_TONES[c.status]) for c in checks)),
        Section("Lu dans le document", tuple(_list_values(paper))),
        Section("Coordonnées bancaires", accounts and (*accounts, Sentence(CALL_BACK))),
    )
    return ReportView(
        word_title(paper),
        f"{format_plural(alerts, 'point')} à vérifier." if alerts else "",
        sections=tuple(section for section in sections if section.sentences),
        footer="Un faux peut reprendre de vrais numéros. Le fichier n'est pas conservé.",
    )


def word_title(paper: ReadDocument) -> str:
    match paper:
        case Facture():
            return " ".join(filter(None, (paper.genre.capitalize(), paper.numero)))
        case Urssaf():
            return "Attestation de vigilance URSSAF"
        case Fiscale():
            return "Attestation de régularité fiscale"
        case OtherPaper():
            return PAPER_NAMES[paper.nature]
    return "Liasse fiscale"


def _list_values(paper: ReadDocument) -> Iterator[Sentence]:
    for label, value in _label_values(paper).items():
        if value:
            yield Sentence(f"{label} : {format_date(value) if isinstance(value, date) else value}")
    if isinstance(paper, Urssaf):
        yield Sentence(f"Code de sécurité : {paper.code or 'non lu'}", URSSAF_CHECK)


def _label_values(paper: ReadDocument) -> dict[str, str | date | None]:
    match paper:
        case Liasse(montants=Montants() as montants):
            return {
                "Clôture": paper.cloture,
                "Chiffre d'affaires": format_euros(montants.chiffre_d_affaires),
                "Résultat net": format_euros(montants.resultat_net),
                "Capitaux propres": format_euros(montants.capitaux_propres),
            }
        case Facture():
            due = paper.a_payer if paper.a_payer != paper.total_ttc else None
            return {
                "Vendeur": _word_party(paper.vendeur),
                "Acheteur": _word_party(paper.acheteur),
                "Date": paper.emise_le or "non lue",
                "Total HT": _word_amount(paper.total_ht, paper.devise),
                "Total TTC": _word_amount(paper.total_ttc, paper.devise) or "non lu",
                "Reste à payer": _word_amount(due, paper.devise),
                "Échéance": paper.echeance,
                "Format": _FORMATS[paper.format],
            }
        case Urssaf():
            return {
                "À jour au": paper.a_jour_au,
                "Fin de validité": paper.valide_jusqu_au,
                "Délivrée le": paper.delivree_le,
                "Effectif": format_plural(paper.effectif, "salarié") if paper.effectif else None,
                "Masse salariale de la période": (
                    format_euros(paper.masse_salariale) if paper.masse_salariale else None
                ),
            }
        case Fiscale():
            return {
                "Délivrée le": paper.delivree_le or "date non lue",
                "TVA et impôt sur les sociétés en règle au": paper.a_jour_au,
                "Numéro de délivrance": paper.numero,
            }
        case OtherPaper():
            known = {
                "Daté du": paper.delivree_le,
                "Début de validité": paper.valide_du,
                "Fin de validité": paper.valide_jusqu_au,
            }
            others = [format_date(day) for day in paper.dates if day not in known.values()]
            return {**known, "Dates trouvées": format_list(others)}
    return {}


def _word_party(party: Party) -> str:
    number = f"SIREN {format_siren(party.siren)}" if party.siren else party.tva
    return ", ".join(filter(None, (party.nom, number)))


def _word_amount(amount: Decimal | None, currency: str | None) -> str | None:
    if amount is None:
        return None
    units, cents = divmod(round(amount * 100), 100)
    symbol = "€" if currency == "EUR" else currency or ""
    return f"{format_number(units)},{cents:02d}{NBSP}{symbol}".strip()
