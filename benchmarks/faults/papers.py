"""The documents that a buyer sends about one supplier."""

import random
from dataclasses import dataclass, replace
from datetime import timedelta

from dateutil.relativedelta import relativedelta

from benchmarks.fournisseurs import DUE_ON, Fournisseur, Kind
from pipeline.demo import documents as make
from pipeline.demo.liasses import make_liasse
from tests.builders import TODAY

FILE_NAMES = XML, PDF, CERTIFICATE, LIASSE = (
    "facture.xml",
    "facture.pdf",
    "urssaf.pdf",
    "liasse.pdf",
)
TRANSMITTED = "Comptes confidentiels au"


@dataclass(frozen=True)
class SentFile:
    name: str
    content: bytes
    answer: str  # words of its answer, and of no other message
    changes_iban: bool = False


def list_files(fournisseur: Fournisseur, siret: str, rng: random.Random) -> list[SentFile]:
    """Two invoices, each with its own IBAN, and a certificate, in any order. Then a liasse."""
    name, siren = fournisseur.name.upper(), fournisseur.siren
    in_xml = make.Invoice(name, siret, TODAY, "X-1")
    in_pdf = replace(in_xml, number="P-1", iban=make.make_iban(2))
    files = [
        SentFile(XML, make.make_ubl(in_xml), f"Facture {in_xml.number}\n"),
        SentFile(PDF, make.make_facture_pdf(in_pdf), f"Facture {in_pdf.number}\n"),
    ]
    first, second = rng.sample(files, 2)
    files = [first, replace(second, changes_iban=True)]
    certificate = make.make_urssaf(name, siren, DUE_ON - relativedelta(months=6))  # about to lapse
    files.insert(rng.randrange(3), SentFile(CERTIFICATE, certificate, "Code de sécurité"))
    if fournisseur.kind is Kind.HEALTHY:  # Sound accounts would rightly change another's level.
        liasse = make_liasse(siren, TODAY - timedelta(days=178))
        files.append(SentFile(LIASSE, liasse, TRANSMITTED))
    return files
