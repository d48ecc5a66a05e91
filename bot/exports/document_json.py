"""The object that `document --json` prints. It is a public format: add keys, never rename one."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from bot.exports.dossier_json import JsonObject
from bot.wording.document import word_unreadable
from pipeline.documents.liasse_checks import rate_figures, rate_liasse
from pipeline.domain.check import Check, Status
from pipeline.domain.document import (
    Facture,
    Fiscale,
    Liasse,
    OtherPaper,
    ReadDocument,
    Unreadable,
    Urssaf,
)
from pipeline.domain.dossier import Dossier
from pipeline.domain.motif_code import MotifCode

_KEYS = """
    genre nature siren sirens nom numero date total_ht total_ttc devise tva beneficiaire iban_fin
    ibans a_jour_au valide_jusqu_au code cloture chiffre_d_affaires resultat_net capitaux_propres
    niveau niveau_liasse alertes controles illisible
"""


def to_json(
    paper: ReadDocument, dossier: Dossier | None, checks: Sequence[Check], today: date
) -> JsonObject:
    """Every key is there whatever the kind, so that a script needs no guard."""
    motifs = dossier.score.motifs if dossier else ()
    return dict.fromkeys(_KEYS.split()) | {
        **{key: _to_plain(value) for key, value in _to_own_keys(paper).items()},
        "siren": paper.siren,
        "sirens": list(paper.sirens),
        "nom": dossier and dossier.faits.name,
        "iban_fin": paper.ibans[0].fin if paper.ibans else None,
        "ibans": [
            {"fin": iban.fin, "pays": iban.pays, "banque": iban.banque and iban.banque.nom}
            for iban in paper.ibans
        ],
        **_to_levels(paper, dossier, today),
        "alertes": [check.text for check in checks if check.status is Status.ALERT]
        + [motif.texte for motif in motifs if motif.code is MotifCode.TRANSMITTED_GAP],
        "controles": [
            {"objet": check.subject.value, "statut": check.status.value, "texte": check.text}
            for check in checks
        ],
    }


def unreadable_to_json(document: Unreadable) -> JsonObject:
    return dict.fromkeys(_KEYS.split()) | {
        "genre": "autre",
        "illisible": document.cause.value,
        "alertes": [word_unreadable(document)],
        **{key: [] for key in ("sirens", "ibans", "controles")},
    }


def _to_levels(paper: ReadDocument, dossier: Dossier | None, today: date) -> JsonObject:
    if not isinstance(paper, Liasse):
        return {"niveau": dossier and dossier.score.niveau}
    return {
        "niveau": rate_liasse(paper, dossier, today),
        "niveau_liasse": rate_figures(paper, dossier),
    }


def _to_own_keys(paper: ReadDocument) -> JsonObject:
    match paper:
        case Facture():
            return {
                "genre": paper.genre,
                "numero": paper.numero,
                "date": paper.emise_le,
                "total_ht": paper.total_ht,
                "total_ttc": paper.total_ttc,
                "devise": paper.devise,
                "tva": paper.vendeur.tva,
                "beneficiaire": paper.beneficiaire and paper.beneficiaire.nom,
            }
        case Liasse():
            return {
                "genre": paper.genre,
                "cloture": paper.cloture,
                "chiffre_d_affaires": paper.montants and paper.montants.chiffre_d_affaires,
                "resultat_net": paper.montants and paper.montants.resultat_net,
                "capitaux_propres": paper.montants and paper.montants.capitaux_propres,
            }
        case Urssaf():
            return {
                "genre": paper.genre,
                "date": paper.delivree_le,
                "a_jour_au": paper.a_jour_au,
                "valide_jusqu_au": paper.valide_jusqu_au,
                "code": paper.code,
            }
        case Fiscale():
            return {
                "genre": paper.genre,
                "numero": paper.numero,
                "date": paper.delivree_le,
                "a_jour_au": paper.a_jour_au,
            }
        case OtherPaper():
            return {
                "genre": paper.genre,
                "nature": paper.nature.value,
                "date": paper.delivree_le,
                "valide_jusqu_au": paper.valide_jusqu_au,
            }
    raise TypeError(type(paper))


def _to_plain(value: object) -> object:
    if isinstance(value, date):
        return value.isoformat()
    return float(value) if isinstance(value, Decimal) else value
