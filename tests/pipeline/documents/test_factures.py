from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.demo.documents import (
    BUYER_SIREN,
    Invoice,
    make_cii,
    make_factur_x,
    make_facture_pdf,
    make_iban,
    make_ubl,
    stack,
    write_pdf,
)
from pipeline.documents.read import read_content
from pipeline.domain.document import PageDifference
from tests.builders import make_siren, make_siret

SIREN, OTHER = make_siren(), make_siren(2)
INVOICE = Invoice("Ateliers Fictifs & Fils", make_siret(), date(2026, 11, 30))
TOTAL = "Total TTC : 120,00 €"


def read_lines(*lines, others=()):
    return read_content(write_pdf([*stack(*lines), *others]))


@pytest.mark.parametrize("is_avoir", [False, True])
@pytest.mark.parametrize("make", [make_cii, make_ubl, make_factur_x, make_facture_pdf])
def test_every_format_gives_the_same_invoice(make, is_avoir):
    facture = read_content(make(replace(INVOICE, is_avoir=is_avoir)))

    assert facture.genre == ("avoir" if is_avoir else "facture")
    assert (facture.siren, facture.acheteur.siren) == (SIREN, BUYER_SIREN)
    assert (facture.vendeur.siret, facture.vendeur.tva) == (INVOICE.siret, INVOICE.tva)
    assert (facture.numero, facture.emise_le) == ("F-0042", INVOICE.issued)
    assert (facture.total_ht, facture.total_ttc, facture.devise) == (1250, 1500, "EUR")
    assert [iban.fin for iban in facture.ibans] == [INVOICE.iban[-4:]]
    assert facture.differences == ()
    assert INVOICE.iban[14:25] not in f"{facture!r}{facture.model_dump_json()}{facture.words}"


@pytest.mark.parametrize("make", [make_cii, make_ubl, make_factur_x, make_facture_pdf])
@settings(max_examples=25)
@given(
    invoice=st.builds(
        Invoice,
        st.just(INVOICE.name),
        st.builds(make_siret, st.integers(1, 9_000), st.integers(1, 999)),
        st.dates(date(2000, 1, 1), date(2040, 12, 31)),
        number=st.builds("{}{}".format, st.sampled_from(["", "F", "FA-"]), st.integers(100, 10**7)),
        ht=st.decimals(1, 10**8, places=2),
        iban=st.builds(make_iban, st.integers(1, 10**11 - 1)),
        is_avoir=st.booleans(),
    )
)
def test_any_invoice_is_read_as_it_was_written(make, invoice):
    facture = read_content(make(invoice))

    assert facture.genre == ("avoir" if invoice.is_avoir else "facture")
    assert (facture.vendeur.siret, facture.acheteur.siren) == (invoice.siret, BUYER_SIREN)
    assert (facture.numero, facture.emise_le) == (invoice.number, invoice.issued)
    assert (facture.total_ht, facture.total_ttc) == (invoice.ht, invoice.ttc)
    assert [iban.number.get_secret_value() for iban in facture.ibans] == [invoice.iban]
    assert facture.differences == ()


@pytest.mark.parametrize("make", [make_cii, make_ubl, make_facture_pdf])
def test_negative_amounts_make_a_credit_note(make):
    facture = read_content(make(replace(INVOICE, ht=Decimal("-100.00"))))

    assert (facture.genre, facture.total_ttc) == ("avoir", 120)


@pytest.mark.parametrize(
    ("page", "difference"),
    [
        ({"iban": make_iban(2)}, PageDifference.IBAN),
        ({"iban": ""}, PageDifference.IBAN_NOT_SHOWN),
        ({"ht": Decimal("1350.00")}, PageDifference.TOTAL),
        ({"siret": make_siret(2)}, PageDifference.VENDEUR),
    ],
)
def test_a_page_that_differs_from_its_xml(page, difference):
    facture = read_content(make_facture_pdf(replace(INVOICE, **page), make_cii(INVOICE)))

    assert facture.differences == (difference,)
    assert (facture.siren, facture.total_ttc) == (SIREN, 1500)
    assert len(facture.ibans) == (2 if difference is PageDifference.IBAN else 1)


def test_an_iban_on_the_page_alone_is_read():
    facture = read_content(make_facture_pdf(INVOICE, make_cii(replace(INVOICE, iban=""))))

    assert (len(facture.ibans), facture.differences) == (1, ())


def test_a_damaged_xml_leaves_the_page_and_says_so():
    facture = read_content(make_facture_pdf(INVOICE, make_cii(INVOICE)[:900]))

    assert (facture.xml_unread, facture.siren) == (True, SIREN)


def test_a_siret_under_the_scheme_of_a_siren():
    xml = make_cii(INVOICE).replace(f">{SIREN}<".encode(), f">{INVOICE.siret}<".encode())

    assert read_content(xml).siren == SIREN


def test_the_vat_number_of_a_group_gives_no_siren():
    xml = make_ubl(INVOICE).replace(b'"0009"', b'"0231"').replace(b'"0002"', b'"0088"')

    assert (read_content(xml).siren, read_content(xml).vendeur.in_tva_group) == (None, True)


@pytest.mark.parametrize(
    ("lines", "total"),
    [
        (["Total TTC 1 234,56 €"], "1234.56"),
        (["TOTAL T.T.C. : 1.234,56"], "1234.56"),
        (["Total incl. VAT € 1,234.56"], "1234.56"),
        (["Montant TTC (EUR) 1 200 €"], "1200"),
        (["Total TTC 120,00", "Acompte TTC 20,00", "Net à payer TTC 100,00"], "120"),
        (["Total HT 100,00", "TVA 20 % 20,00", "Total 120,00"], "120"),
        (["Total 100,00", "TVA non applicable, art. 293 B du CGI"], "100"),
        (["Total HT 100,00", "TVA 20,00", "Acompte 10,00", "Net à payer 110,00"], None),
        (["Total 100,00"], None),
        (["Total TTC 120,00", "Total TTC 240,00"], None),
    ],
)
def test_the_total_is_read_or_left_out(lines, total):
    assert read_lines("Facture n° 12", *lines).total_ttc == (total and Decimal(total))


@pytest.mark.parametrize(
    "line",
    [
        "Date : 03/02/26",
        "Date de facture 2026-02-03",
        "Facture n° 12 du 3 févr. 2026",
        "Nantes, le 3 février 2026",
        "Invoice date: February 3rd, 2026",
    ],
)
def test_the_date_is_not_the_due_date(line):
    facture = read_lines("Facture n° 12", "Date d'échéance : 05/03/2026", line, TOTAL)

    assert (facture.emise_le, facture.echeance) == (date(2026, 2, 3), date(2026, 3, 5))


@pytest.mark.parametrize(
    ("typed", "day"), [("11/03/2026", None), ("13/03/2026", date(2026, 3, 13))]
)
def test_an_english_date_that_reads_both_ways_is_left_out(typed, day):
    assert read_lines("Invoice 12", f"Date: {typed}", TOTAL).emise_le == day


@pytest.mark.parametrize(("last", "total"), [("120,00", 120), ("130,00", None)])
def test_a_row_of_totals_must_add_up(last, total):
    row = [(50 + 90 * n, 500, text) for n, text in enumerate(["Total", "100,00", "20,00", last])]

    assert read_lines("Facture 12", others=row).total_ttc == total


def test_two_sirens_that_nothing_tells_apart_are_both_given():
    facture = read_lines("Facture 12", f"SIREN {OTHER}", f"SIREN {SIREN}", TOTAL)

    assert (facture.siren, facture.sirens) == (None, (OTHER, SIREN))


def test_the_buyer_s_number_never_stands_for_a_foreign_seller():
    facture = read_lines("Invoice 12", "VAT DE136695976", f"Your VAT {INVOICE.tva}", TOTAL)

    assert (facture.siren, facture.vendeur.tva, facture.vendeur.pays) == (None, "DE136695976", "DE")


def test_a_number_with_no_label_is_no_siren():
    assert read_lines("Facture 12", f"Commande {SIREN}", TOTAL).sirens == ()


def test_a_factor_is_not_the_seller_and_a_debited_account_is_not_its():
    notice = (50, 40, f"Paiement par subrogation à FACTOR FICTIF, RCS Paris {OTHER}")
    debit = f"Prélevé sur votre compte {make_iban(7)}"
    facture = read_lines("Facture 12", f"SIREN {SIREN}", TOTAL, debit, others=[notice])

    assert (facture.siren, facture.affacturage, facture.ibans) == (SIREN, True, ())


@pytest.mark.parametrize("title", ["Devis n° 12", "Facture pro forma", "Bon de commande 12"])
def test_a_quote_is_no_invoice(title):
    assert read_lines(title, f"SIREN {SIREN}", TOTAL).genre == "autre"


def test_accents_that_are_stored_apart_give_the_same_name():
    xml = make_ubl(replace(INVOICE, name="Socie\u0301te\u0301 Fictive"))

    assert read_content(xml).vendeur.nom == "Société Fictive"
