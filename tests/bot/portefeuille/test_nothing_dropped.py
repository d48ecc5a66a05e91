"""Each line, column and sheet is read, or named as not read."""

import io

import openpyxl
import pytest

from bot.conversation.portefeuille import FileRefused
from tests.builders import make_siren
from tests.fakes.portefeuilles import a_workbook, pick, read, read_bytes

A, B = make_siren(1), make_siren(2)


@pytest.mark.parametrize(
    ("lines", "named"),
    [
        (("Alpha Fictif;Beta Fictif", "Gamma Fictif;Delta Fictif"), "B (« Beta Fictif »)"),
        (("Alpha Fictif, Beta Fictif",), "B (« Beta Fictif »)"),
        (("Fournisseur;Sous-traitant", "Alpha;Beta"), "non lue : « Sous-traitant »"),
        (("Fournisseur;Secours;Achats", "Alpha;Beta;3"), "non lue : « Secours »"),
        (("Nom;SIREN;Secours", *["Alpha;;"] * 600, "Alpha;;Beta"), "non lue : « Secours »"),
        (("Alpha", "Beta", "Nom;SIREN", f"Gamma;{A}"), "de côté : lignes 1, 2"),
    ],
)
def test_what_is_not_read_is_named(lines, named):
    assert named in " ".join(read(*lines).remarques)


def test_names_set_out_in_two_columns_are_all_read():
    portefeuille = read("Alpha Fictif;Transports Beta", "Gamma Fictif;Delta SARL", ";Zeta")

    assert pick(portefeuille, "nom", "numero") == [
        *(("Alpha Fictif", 1), ("Transports Beta", 1)),
        *(("Gamma Fictif", 2), ("Delta SARL", 2), ("Zeta", 3)),
    ]


@pytest.mark.parametrize("cells", [("Saint-Malo", "Le Mans"), ("Transport", "Informatique")])
def test_a_second_column_of_towns_or_categories_is_named_and_not_screened(cells):
    portefeuille = read(f"Alpha Fictif;{cells[0]}", f"Beta Fictif;{cells[1]}")

    assert pick(portefeuille, "nom") == ["Alpha Fictif", "Beta Fictif"]
    assert f"non lue : B (« {cells[0]} »)" in portefeuille.remarques[0]


def test_a_list_on_one_line_is_read_whole():
    assert pick(read("Alpha, Beta Fictif, Gamma"), "nom") == ["Alpha", "Beta Fictif", "Gamma"]
    assert pick(read(f"{A};{B}"), "siren") == [A, B]
    assert pick(read(f"Alpha;{A};Nantes"), "nom", "siren") == [("Alpha", A)]


@pytest.mark.parametrize("title", ["Entreprise suivie ou partenaire", "Nom usuel du prestataire"])
def test_names_under_a_wordy_header_are_read_beside_their_numbers(title):
    portefeuille = read(f"{title};Siren", f"Alpha;{A}", "Beta;")

    assert pick(portefeuille, "nom", "siren") == [("Alpha", A), ("Beta", None)]


def test_a_header_that_says_supplier_outweighs_the_name_of_the_sheet():
    sheets = {
        "Personnel intérimaire": [["Fournisseur", "SIREN"], ["Alpha", A]],
        "Clients": [["Société", "SIREN"], ["Beta", B]],
    }

    portefeuille = read_bytes(a_workbook(**sheets), "")

    assert pick(portefeuille, "nom") == ["Alpha"]
    assert "« Clients » non lue" in portefeuille.remarques[0]


def test_a_merged_name_holds_for_its_rows_and_a_merged_amount_counts_once():
    rows = [
        ["Fournisseur", "Facture", "Montant HT"],
        *(["Alpha", "F1", 200], [None, "F2", 40], [None, "Total", 240]),
        *(["Beta", "F3", 7], [None, "F4", None]),
    ]
    workbook, content = openpyxl.load_workbook(io.BytesIO(a_workbook(Liste=rows))), io.BytesIO()
    for cells in ("A2:A4", "A5:A6", "C5:C6"):
        workbook.active.merge_cells(cells)
    workbook.save(content)

    assert pick(read_bytes(content.getvalue(), ""), "nom", "depense") == [
        *(("Alpha", 200), ("Alpha", 40)),
        *(("Beta", 7), ("Beta", None)),
    ]


def test_the_50_000_suppliers_of_the_first_release_are_read():
    names = [f"Fictif {n}" for n in range(50_000)]

    assert pick(read("Fournisseur", *names), "nom") == names


def test_the_limit_is_on_suppliers_and_not_on_their_invoice_lines():
    lines = (f"Fictif {n % 200};{make_siren(n % 200 + 1)};{n // 200},50" for n in range(60_000))

    portefeuille = read("Fournisseur;SIREN;Montant HT", *lines)

    assert pick(portefeuille, "rang", "siren", "depense") == [
        (n, make_siren(n), 45_000) for n in range(1, 201)
    ]
    assert "réunies" in portefeuille.remarques[-1]


def test_the_encoding_is_told_wherever_the_first_accent_is(monkeypatch):
    monkeypatch.setattr("pipeline.text.decoding._SAMPLE_BYTES", 64)
    text = "Nom\n" + "Alpha\n" * 40 + "Société Générale Fictive\n"

    for encoding in ("utf-8", "cp1252", "utf-16"):
        assert pick(read_bytes(text.encode(encoding), ""), "nom")[-1] == "Société Générale Fictive"
    with pytest.raises(FileRefused, match="plusieurs encodages"):
        read_bytes(text.encode() + text.encode("cp1252") * 2, "")


@pytest.mark.parametrize("postcode", ["45 000", "45,000", "45.000", "45000.0"])
def test_a_postcode_formatted_as_a_number_is_kept(postcode):
    assert pick(read("Nom;Code postal", f"Alpha;{postcode}"), "code_postal") == ["45000"]


@pytest.mark.parametrize(
    ("lines", "is_named"),
    [
        (("Revue du trimestre", f"Alpha Fictif;{A}", f"Beta Fictif;{B}"), True),
        (("Revue du trimestre", "", "Alpha Fictif", "Beta Fictif"), True),
        (("Panel usine 2026", "Alpha Fictif", "Beta Fictif"), True),
        (("Gamma Fictif", "Alpha Fictif", "Beta Fictif"), False),
    ],
)
def test_what_may_be_a_title_above_a_list_with_no_header_is_read_and_named(lines, is_named):
    portefeuille = read(*lines)

    assert pick(portefeuille, "nom") == [lines[0], "Alpha Fictif", "Beta Fictif"]
    assert (f"« {lines[0]} », est peut-être un titre" in str(portefeuille.remarques)) is is_named
