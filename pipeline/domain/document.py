"""What was read in a supplier's document. A value that was not read with certainty is None."""

from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import Literal

from pydantic import Field

from pipeline.domain.iban import Iban
from pipeline.domain.liasse import LiasseFault, Montants
from pipeline.domain.value import Value


class ReadDocument(Value):
    """What every document that could be read has."""

    siren: str | None = None  # the supplier's; None if absent, or if `sirens` leaves a doubt
    sirens: tuple[str, ...] = ()  # every one that may be the supplier's
    ibans: tuple[Iban, ...] = ()  # the accounts to pay, never the buyer's


class Party(Value):
    nom: str | None = None
    siren: str | None = None
    siret: str | None = None
    tva: str | None = None
    pays: str | None = None
    in_tva_group: bool = False  # its VAT number is then the group's

    @property
    def number(self) -> str | None:
        """The most precise one, to open its dossier with."""
        return self.siret if self.siret and self.siret[:9] == self.siren else self.siren or self.tva


class FactureFormat(StrEnum):
    FACTUR_X = "factur-x"
    CII = "cii"
    UBL = "ubl"
    PDF = "pdf"


class PageDifference(StrEnum):
    """What a Factur-X's page does not show as its XML does."""

    VENDEUR = "vendeur"
    TOTAL = "total"
    IBAN = "iban"
    IBAN_NOT_SHOWN = "iban_non_affiche"  # the page has none


class Facture(ReadDocument):
    """Of a Factur-X, the values are its XML's, and `ibans` ends with those of its page alone."""

    genre: Literal["facture", "avoir"] = "facture"
    format: FactureFormat
    numero: str | None = None
    emise_le: date | None = None
    echeance: date | None = None
    vendeur: Party = Party()
    acheteur: Party = Party()
    beneficiaire: Party | None = None  # who is to be paid, where the invoice names one
    affacturage: bool = False
    total_ht: Decimal | None = None  # amounts have no sign: see `genre`
    total_ttc: Decimal | None = None
    a_payer: Decimal | None = None
    devise: str | None = None
    differences: tuple[PageDifference, ...] = ()
    page_unread: bool = False  # a Factur-X whose page has no text to compare with its XML
    xml_unread: bool = False  # a Factur-X whose XML is damaged: it was read as a plain PDF
    # A plain PDF does not say which of its words name the seller: the registry's name is sought.
    words: str = Field(default="", exclude=True, repr=False)


class Urssaf(ReadDocument):
    genre: Literal["urssaf"] = "urssaf"
    delivree_le: date | None = None
    a_jour_au: date | None = None
    valide_jusqu_au: date | None = None
    code: str | None = None  # the security code, to verify with the URSSAF
    effectif: int | None = None
    masse_salariale: int | None = None


class Fiscale(ReadDocument):
    """A tax certificate. It prints no expiry. A refusal is an `OtherPaper`."""

    genre: Literal["fiscale"] = "fiscale"
    delivree_le: date | None = None
    a_jour_au: date | None = None  # the end of the month before
    numero: str | None = None
    filiale: bool = False  # the parent's certificate is needed too


class PaperKind(StrEnum):
    KBIS = "kbis"
    RNE = "rne"
    ASSURANCE = "assurance"
    MSA = "msa"
    RIB = "rib"
    REFUS_FISCAL = "refus_fiscal"
    UNKNOWN = "inconnu"


class OtherPaper(ReadDocument):
    """A paper with no fixed form: the buyer confirms what was found."""

    genre: Literal["autre"] = "autre"
    nature: PaperKind = PaperKind.UNKNOWN
    delivree_le: date | None = None
    valide_du: date | None = None
    valide_jusqu_au: date | None = None  # only as printed
    dates: tuple[date, ...] = ()  # in the order of the text, without dates of birth


class Liasse(ReadDocument):
    """With a `defaut`, it has no figure at all."""

    genre: Literal["liasse"] = "liasse"
    cloture: date | None = None
    cases: dict[str, int] = {}  # noqa: RUF012 - pydantic copies it; year N's boxes, by code
    montants: Montants | None = None
    defaut: LiasseFault | None = None
    controle: str = ""  # the sum that does not hold: "CO - 1A = EE"


class UnreadableCause(StrEnum):
    SCAN = "scan"  # an image, or a PDF with no text
    GIBBERISH = "texte_illisible"
    PASSWORD = "mot_de_passe"
    DAMAGED = "endommage"
    TOO_LARGE = "trop_lourd"
    TOO_MANY_PAGES = "trop_de_pages"
    TOO_COMPLEX = "trop_complexe"  # past the limit of time or memory


class Unreadable(Value):
    genre: Literal["illisible"] = "illisible"
    cause: UnreadableCause


Document = Facture | Liasse | Urssaf | Fiscale | OtherPaper | Unreadable
