"""Fictional documents, for the demo. Each page says that it is one."""

import io
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from xml.sax.saxutils import escape

import pypdfium2 as pdfium
from reportlab.pdfgen.canvas import Canvas
from stdnum.iban import format as format_iban
from stdnum.iso7064 import mod_97_10

from pipeline.demo.world import compute_tva
from pipeline.text.formats import format_date, format_siren

PlacedText = tuple[float, float, str]  # from the bottom left of an A4 page, in points

BUYER_SIREN = "000099994"
_CII = "urn:un:unece:uncefact:data:standard"
_UBL = "urn:oasis:names:specification:ubl:schema:xsd"


def make_iban(account: int = 1, bank: str = "99999") -> str:
    """No bank has the default code."""
    rib = f"{bank}00001{account:011d}"
    rib += f"{97 - int(rib + '00') % 97:02d}"
    return f"FR{mod_97_10.calc_check_digits(rib + 'FR')}{rib}"


@dataclass(frozen=True)
class Invoice:
    name: str
    siret: str
    issued: date
    number: str = "F-0042"
    ht: Decimal = Decimal("1250.00")
    iban: str = make_iban()
    payee: str = ""  # in the XML only
    is_avoir: bool = False

    @property
    def ttc(self) -> Decimal:
        return round(self.ht * Decimal("1.2"), 2)

    @property
    def tva(self) -> str:
        return compute_tva(self.siret[:9])


def write_pdf(
    *pages: Iterable[PlacedText], attachment: bytes = b"", password: str = "", size: float = 9
) -> bytes:
    output = io.BytesIO()
    canvas = Canvas(output, invariant=True, encrypt=password or None)
    for page in pages:
        canvas.setFont("Helvetica", size)
        for x, y, text in (*page, (440, 820, "DOCUMENT FICTIF, SANS VALEUR")):
            canvas.drawString(x, y, text)
        canvas.showPage()
    canvas.save()
    return _attach(output.getvalue(), attachment) if attachment else output.getvalue()


def stack(*lines: str, x: float = 50, y: float = 780) -> list[PlacedText]:
    """Lines one under the other."""
    return [(x, y - 14 * rank, line) for rank, line in enumerate(lines)]


def make_facture_pdf(invoice: Invoice, xml: bytes = b"") -> bytes:
    totals = {
        "Total HT": invoice.ht,
        "TVA 20 %": invoice.ttc - invoice.ht,
        "Total TTC": invoice.ttc,
    }
    buyer = ("Client", "ACHETEUR FICTIF", f"SIREN {format_siren(BUYER_SIREN)}")
    title = f"{'Avoir' if invoice.is_avoir else 'Facture'} n° {invoice.number}"
    page = [
        *stack(*buyer, x=350, y=740),
        *stack(invoice.name, "1 rue de l'Exemple"),
        *stack(title, f"Date : {format_date(invoice.issued)}", y=660),
        *stack(*totals, x=350, y=560),
        *stack(*(f"{total} €".replace(".", ",") for total in totals.values()), x=480, y=560),
        *stack(f"IBAN : {format_iban(invoice.iban)}" if invoice.iban else "", y=460),
        *stack(f"SIRET {format_siren(invoice.siret)} - TVA {invoice.tva}", y=40),
    ]
    return write_pdf(page, attachment=xml)


def make_factur_x(invoice: Invoice) -> bytes:
    return make_facture_pdf(invoice, make_cii(invoice))


def make_cii(invoice: Invoice) -> bytes:
    payee = f"<PayeeTradeParty><Name>{escape(invoice.payee)}</Name></PayeeTradeParty>"
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<rsm:CrossIndustryInvoice xmlns:rsm="{_CII}:CrossIndustryInvoice:100"
  xmlns="{_CII}:ReusableAggregateBusinessInformationEntity:100"
  xmlns:udt="{_CII}:UnqualifiedDataType:100">
<rsm:ExchangedDocument><ID>{escape(invoice.number)}</ID>
  <TypeCode>{381 if invoice.is_avoir else 380}</TypeCode><IssueDateTime>
  <udt:DateTimeString format="102">{invoice.issued:%Y%m%d}</udt:DateTimeString></IssueDateTime>
</rsm:ExchangedDocument>
<rsm:SupplyChainTradeTransaction><ApplicableHeaderTradeAgreement>
  <SellerTradeParty><GlobalID schemeID="0009">{invoice.siret}</GlobalID>
    <Name>{escape(invoice.name)}</Name>
    <SpecifiedLegalOrganization><ID schemeID="0002">{invoice.siret[:9]}</ID>
    </SpecifiedLegalOrganization>
    <PostalTradeAddress><CountryID>FR</CountryID></PostalTradeAddress>
    <SpecifiedTaxRegistration><ID schemeID="VA">{invoice.tva}</ID></SpecifiedTaxRegistration>
  </SellerTradeParty>
  <BuyerTradeParty><Name>ACHETEUR FICTIF</Name>
    <SpecifiedLegalOrganization><ID schemeID="0002">{BUYER_SIREN}</ID></SpecifiedLegalOrganization>
  </BuyerTradeParty>
</ApplicableHeaderTradeAgreement><ApplicableHeaderTradeSettlement>
  <InvoiceCurrencyCode>EUR</InvoiceCurrencyCode>{payee if invoice.payee else ""}
  <SpecifiedTradeSettlementPaymentMeans><PayeePartyCreditorFinancialAccount>
    <IBANID>{invoice.iban}</IBANID>
  </PayeePartyCreditorFinancialAccount></SpecifiedTradeSettlementPaymentMeans>
  <SpecifiedTradeSettlementHeaderMonetarySummation>
    <TaxBasisTotalAmount>{invoice.ht}</TaxBasisTotalAmount>
    <GrandTotalAmount>{invoice.ttc}</GrandTotalAmount>
    <DuePayableAmount>{invoice.ttc}</DuePayableAmount>
  </SpecifiedTradeSettlementHeaderMonetarySummation>
</ApplicableHeaderTradeSettlement></rsm:SupplyChainTradeTransaction>
</rsm:CrossIndustryInvoice>""".encode()


def make_ubl(invoice: Invoice) -> bytes:
    root = "CreditNote" if invoice.is_avoir else "Invoice"
    name = f"<a:PartyName><b:Name>{escape(invoice.payee)}</b:Name></a:PartyName>"
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<{root} xmlns="{_UBL}:{root}-2"
  xmlns:a="{_UBL}:CommonAggregateComponents-2" xmlns:b="{_UBL}:CommonBasicComponents-2">
<b:ID>{escape(invoice.number)}</b:ID><b:IssueDate>{invoice.issued}</b:IssueDate>
<b:DocumentCurrencyCode>EUR</b:DocumentCurrencyCode>
<a:AccountingSupplierParty><a:Party>
  <a:PartyIdentification><b:ID schemeID="0009">{invoice.siret}</b:ID></a:PartyIdentification>
  <a:PostalAddress><a:Country><b:IdentificationCode>FR</b:IdentificationCode></a:Country>
  </a:PostalAddress>
  <a:PartyTaxScheme><b:CompanyID>{invoice.tva}</b:CompanyID>
    <a:TaxScheme><b:ID>VAT</b:ID></a:TaxScheme></a:PartyTaxScheme>
  <a:PartyLegalEntity><b:RegistrationName>{escape(invoice.name)}</b:RegistrationName>
    <b:CompanyID schemeID="0002">{invoice.siret[:9]}</b:CompanyID></a:PartyLegalEntity>
</a:Party></a:AccountingSupplierParty>
<a:AccountingCustomerParty><a:Party><a:PartyLegalEntity>
  <b:RegistrationName>ACHETEUR FICTIF</b:RegistrationName>
  <b:CompanyID schemeID="0002">{BUYER_SIREN}</b:CompanyID>
</a:PartyLegalEntity></a:Party></a:AccountingCustomerParty>
{f"<a:PayeeParty>{name}</a:PayeeParty>" if invoice.payee else ""}
<a:PaymentMeans><a:PayeeFinancialAccount><b:ID>{invoice.iban}</b:ID></a:PayeeFinancialAccount>
</a:PaymentMeans>
<a:LegalMonetaryTotal><b:TaxExclusiveAmount currencyID="EUR">{invoice.ht}</b:TaxExclusiveAmount>
  <b:TaxInclusiveAmount currencyID="EUR">{invoice.ttc}</b:TaxInclusiveAmount>
  <b:PayableAmount currencyID="EUR">{invoice.ttc}</b:PayableAmount></a:LegalMonetaryTotal>
</{root}>""".encode()


def make_urssaf(name: str, siren: str, up_to_date: date) -> bytes:
    lines = stack(
        "URSSAF - Attestation de fourniture des déclarations sociales",
        name,
        f"N°SIREN {siren}",
        "CODE DE SÉCURITÉ",
        "FICTIF000000001",
        "Déclarés : un effectif de 12 salariés et une masse salariale de 31000 euros.",
        "L'entreprise est à jour de ses obligations sociales",
        f"à la date du {format_date(up_to_date)}.",
        f"Fait à Nantes le : {format_date(up_to_date + timedelta(days=10))}",
    )
    return write_pdf(lines)


def make_fiscale(name: str, siren: str, issued: date, *, refused: bool = False) -> bytes:
    granted = ("Numéro de délivrance : 1000001", "La société est en règle.")
    lines = stack(
        "ATTESTATION DE REGULARITE FISCALE",
        name,
        f"N° SIREN : {siren}",
        *(("Impossible de délivrer votre attestation.",) if refused else granted),
        f"Date de délivrance : le {format_date(issued)}",
    )
    return write_pdf(lines)


def _attach(content: bytes, xml: bytes) -> bytes:
    output = io.BytesIO()
    with pdfium.PdfDocument(content) as document:
        document.new_attachment("factur-x.xml").set_data(xml)
        document.save(output)
    return output.getvalue()
