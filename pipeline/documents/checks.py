"""What a document says, against its supplier's dossier and the day."""

from collections.abc import Iterator
from datetime import date

from pipeline.documents.facture_checks import check_facture
from pipeline.documents.liasse_checks import check_liasse
from pipeline.domain.check import Check, Checked, Status
from pipeline.domain.document import (
    Facture,
    Fiscale,
    Liasse,
    OtherPaper,
    PaperKind,
    ReadDocument,
    Urssaf,
)
from pipeline.domain.dossier import Dossier
from pipeline.domain.iban import Iban
from pipeline.domain.outcome import Absent
from pipeline.identification.numbers import is_valid_number
from pipeline.text.countries import IN_REGISTRE, name_country
from pipeline.text.formats import format_date, format_list, format_siren, prefix_de


def check_document(paper: ReadDocument, dossier: Dossier | None, today: date) -> tuple[Check, ...]:
    """Alerts first. `dossier` is None when the document gave no number to open one with."""
    abroad = dossier.faits.etranger if dossier and not paper.sirens else None
    checks = [*_check_validity(paper, today)]
    if not (abroad and isinstance(paper, Facture)):  # which is checked by its VAT number
        checks.insert(0, _check_siren(paper, dossier))
    own = dossier if dossier and (abroad or dossier.siren in paper.sirens) else None
    country = abroad.pays if abroad else "FR" if paper.siren or own else None
    if isinstance(paper, Facture):
        checks += check_facture(paper, own)
        country = paper.vendeur.pays or country
    elif isinstance(paper, Liasse):
        checks += check_liasse(paper, own, today)
    checks += (check for iban in paper.ibans for check in check_iban(iban, country))
    return tuple(sorted(checks, key=lambda check: list(Status).index(check.status)))


def check_iban(iban: Iban, supplier_country: str | None) -> tuple[Check, ...]:
    """Only alerts: a right checksum says nothing of who holds the account."""
    texts = []
    if not iban.checksum_ok:
        texts.append("a une clé de contrôle fausse : il est mal saisi, ou altéré")
    elif iban.rib_key_ok is False:
        texts.append("a une clé RIB fausse : il est mal saisi, ou altéré")
    country = "FR" if supplier_country in IN_REGISTRE else supplier_country
    if country and iban.pays != country:
        texts.append(
            f"est tenu dans un autre pays ({name_country(iban.pays) or iban.pays}) "
            f"que celui du fournisseur ({name_country(country) or country})"
        )
    return tuple(
        Check(subject=Checked.IBAN, status=Status.ALERT, text=f"L'IBAN …{iban.fin} {text}.")
        for text in texts
    )


def _check_siren(paper: ReadDocument, dossier: Dossier | None) -> Check:
    status, text = _judge_siren(paper, dossier)
    return Check(subject=Checked.SIREN, status=status, text=text)


def _judge_siren(paper: ReadDocument, dossier: Dossier | None) -> tuple[Status, str]:
    if not paper.sirens:
        return Status.UNCHECKED, "Aucun SIREN de fournisseur lu : rien n'est comparé au registre."
    numbers = format_list([format_siren(siren) for siren in paper.sirens])
    if dossier and dossier.faits.etranger:
        return (
            Status.ALERT,
            f"Ce document porte le SIREN {numbers}, mais le fournisseur est étranger.",
        )
    if dossier and dossier.siren and dossier.siren not in paper.sirens:
        return Status.ALERT, (
            f"Ce document porte le SIREN {numbers}, "
            f"et non celui {prefix_de(dossier.name)} ({format_siren(dossier.siren)})."
        )
    if not paper.siren or (dossier and dossier.siren not in (None, paper.siren)):
        return Status.UNCHECKED, f"SIREN lus : {numbers}. Vérifiez lequel est celui du fournisseur."
    number = format_siren(paper.siren)
    if not is_valid_number(paper.siren):
        return Status.ALERT, f"Le SIREN {number} a une clé de contrôle fausse."
    if dossier and isinstance(dossier.faits.registre, Absent):
        return Status.ALERT, f"Le SIREN {number} est introuvable au registre."
    if not (dossier and dossier.faits.entreprise):
        return Status.UNCHECKED, f"SIREN {number} non vérifié : le registre n'a pas répondu."
    return Status.OK, f"SIREN {number} cohérent avec le registre : {dossier.name}."


def _check_validity(paper: ReadDocument, today: date) -> Iterator[Check]:
    for status, text in _judge_validity(paper, today):
        yield Check(subject=Checked.VALIDITE, status=status, text=text)


def _judge_validity(paper: ReadDocument, today: date) -> Iterator[tuple[Status, str]]:
    if not isinstance(paper, Urssaf | Fiscale | OtherPaper):
        return
    if paper.delivree_le and paper.delivree_le > today:
        yield Status.ALERT, f"Ce document est daté du {format_date(paper.delivree_le)}, à venir."
    if isinstance(paper, Fiscale):
        if paper.filiale:
            yield Status.ALERT, "Filiale d'un groupe : demandez aussi l'attestation de sa mère."
    elif paper.valide_jusqu_au and paper.valide_jusqu_au < today:
        yield Status.ALERT, f"Validité terminée le {format_date(paper.valide_jusqu_au)}."
    elif isinstance(paper, Urssaf) and not paper.valide_jusqu_au:
        yield Status.UNCHECKED, "Validité non vérifiée : la date « à jour » n'a pas été lue."
    if isinstance(paper, OtherPaper) and paper.nature is PaperKind.REFUS_FISCAL:
        yield Status.ALERT, "Ce n'est pas une attestation : l'administration ne l'a pas délivrée."
