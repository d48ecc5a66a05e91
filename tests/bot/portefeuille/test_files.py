"""Formats, encodings, damage and limits."""

import contextlib
import csv
import io
import sys
from datetime import date
from tempfile import TemporaryFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.conversation.portefeuille import FileRefused
from bot.portefeuille.child_reader import read_in_child
from bot.portefeuille.limits import MAX_BYTES, MAX_COLUMNS, MAX_PART_BYTES, MAX_ROWS, MB
from tests.builders import make_siren, make_siret
from tests.fakes.portefeuilles import a_workbook, pick, read, read_bytes
from tests.fakes.workbooks import an_archive, an_ods, an_xls

NAMES = ["Société Fictive", "Dupré, Frères; & Cie", 'Le "Château" Fictif', "Études | Fictives"]
WORKBOOK = a_workbook(Liste=[["Nom", "SIREN"], ["Alpha", make_siren()]])
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


@given(
    names=st.lists(st.sampled_from(NAMES), min_size=1, max_size=6),
    order=st.permutations(range(3)),
    separator=st.sampled_from(";,\t|"),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be", "mac_roman"]),
    quoting=st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
    preamble=st.sampled_from(["", "sep={}\n", "Liste des fournisseurs, 2026\n\n"]),
)
def test_a_list_reads_the_same_however_it_was_saved(
    names, order, separator, line_end, encoding, quoting, preamble
):
    rows = [(name, make_siren(rank), f"{rank},50") for rank, name in enumerate(names)]
    text = io.StringIO(preamble.format(separator).replace("\n", line_end), newline="")
    text.seek(0, io.SEEK_END)
    writer = csv.writer(text, delimiter=separator, lineterminator=line_end, quoting=quoting)
    writer.writerows([r[i] for i in order] for r in [("Société", "SIREN", "Dépense"), *rows])

    portefeuille = read_bytes(text.getvalue().encode(encoding), "liste.xlsx")

    assert pick(portefeuille, "nom", "siren", "depense") == [
        (name, make_siren(rank), rank + 0.5) for rank, name in enumerate(names)
    ]


def test_mojibake_and_mixed_encodings_are_mended():
    content = "Nom\nSociÃ©tÃ© Fictive\nÉtude Fictive\n".encode() + "Café Fictif".encode("cp1252")

    names = pick(read_bytes(content, ""), "nom")

    assert names == ["Société Fictive", "Étude Fictive", "Café Fictif"]


@pytest.mark.parametrize("save", [an_xls, an_ods])
def test_xls_and_ods_read_as_xlsx_does_and_say_that_cell_formats_are_not_read(save):
    sheets = {
        "Achats": [
            [],
            [None, "Société", "SIRET", "Date", "Dépense"],
            [None, "Cœur & Fictif", int(make_siret(1)), date(2026, 3, 1), 1234.5],
            [None, "Cœur & Fictif", int(make_siret(1)), date(2025, 2, 1), 99],
            [None, "Étude Fictive", make_siret(2), date(2026, 4, 1), 1.234],
        ],
        "_Anciens": [["Nom"], ["Gamma"]],
    }

    portefeuille = read_bytes(save(**sheets), "liste")

    assert portefeuille.lignes == read_bytes(a_workbook(**sheets), "liste").lignes
    assert pick(portefeuille, "numero", "nom", "siret", "depense")[:2] == [
        (3, "Cœur & Fictif", make_siret(1), 1234.5),
        (4, "Cœur & Fictif", make_siret(1), None),
    ]
    assert "devise ou des k€" in portefeuille.remarques[-1]
    assert "masquée" in portefeuille.remarques[0]


@pytest.mark.skipif(sys.platform != "linux", reason="the memory limit holds on Linux alone")
async def test_an_ods_too_large_for_memory_is_refused():
    filled_to_the_end = (
        '<table:table-row table:number-rows-repeated="1000000"><table:table-cell'
        ' table:number-columns-repeated="50" office:value-type="float" office:value="1"/>'
        "</table:table-row>"
    )

    with TemporaryFile() as file, pytest.raises(FileRefused, match="trop étendu"):
        file.write(an_ods(Liste=[["Nom"], filled_to_the_end]))
        await read_in_child(file, "liste.ods")


def test_what_a_paste_adds_is_left_out():
    assert pick(read("```csv", "Nom", "\x1b[32mAlpha\x1b[0m", "```"), "nom") == ["Alpha"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "vide"),
        (b"Nom;SIREN\n", "en-tête"),
        (OLE + bytes(600), r"\.xls\b"),
        (OLE + "EncryptedPackage".encode("utf-16-le"), "mot de passe"),
        (b"%PDF-1.7", "PDF"),
        (b"\n<html><table><tr><td>Nom", "HTML"),
        (b'<?xml version="1.0"?><Workbook>', "XML"),
        (bytes(range(32)) * 9, "binaire"),
        (an_archive({"content.xml": "", "mimetype": ""}), "OpenDocument autre qu'un classeur"),
        (an_xls(Liste=[["Nom"], ["Alpha"]])[:2000], "tronqué"),
        (an_ods(Liste=[["Nom"], ["Alpha"]])[:-30], "tronqué"),
        (an_ods(Liste=[["Nom"], "<table:table-row></oops>"]), "endommagé"),
        (an_ods(Liste=[["Nom", *["x"] * MAX_COLUMNS]]), "colonnes"),
        (an_archive({"liste.csv": "Nom"}), "ZIP"),
        (WORKBOOK[:-300], "tronqué"),
        (b'Nom;Ville\nAlpha;Lyon\n"Beta;Nice\nGamma;Pau\n', "Ligne 3 : un guillemet"),
        (b'Nom;Ville\n"Alpha";"Ly', "Ligne 2 .* tronqué"),
        (b"Montant;Ville\n12;Lyon\n", "à la ligne 1 aucune colonne"),
        (b"Nom;SIREN" + b";x" * MAX_COLUMNS, "colonnes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(content, cause):
    with pytest.raises(FileRefused, match=cause):
        read_bytes(content, "liste.xlsx")


def test_a_file_past_a_limit_is_refused():
    oversized = an_archive(
        {"xl/workbook.xml": "", "xl/sharedStrings.xml": bytes(MAX_PART_BYTES + 1)}
    )
    for content, cause in (
        (bytes(MAX_BYTES + 1), "100 Mo"),
        (oversized, "décompressé"),
        (
            b"Nom\n" + b"".join(b"Alpha %d\n" % n for n in range(MAX_ROWS + 1)),
            "50.000 fournisseurs",
        ),
        (b"Nom\n" + b"Alpha;" * MB, "ligne 2 dépasse la limite de 100.000 caractères"),
    ):
        with pytest.raises(FileRefused, match=cause):
            read_bytes(content, "liste.csv")


def test_a_shifted_or_cut_row_is_not_checked_on_the_wrong_cells():
    content = b"Nom,Ville,Montant\nAlpha,Lyon,5\nBeta,Pau,12,50\nGamma,Li"
    shifted = read_bytes(content, "").lignes[1]
    truncated = read_bytes(content.replace(b"12,50", b"12"), "")

    assert (shifted.depense, "séparateur" in shifted.exclusion) == (None, True)
    assert "tronqué" in truncated.lignes[2].exclusion
    assert truncated.remarques[-1] == "Fichier apparemment tronqué : ligne 4."


FRAGMENTS = [
    *';,\t|"\n\r\0 -€é',
    "Nom",
    "SIRET",
    "Montant",
    "Total",
    "1,234",
    "1E+99",
    make_siren(),
]


@given(
    st.binary(max_size=200)
    | st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=40).map(
        lambda fragments: "".join(fragments).encode()
    )
    | st.builds(
        lambda offset, data: WORKBOOK[:offset] + data + WORKBOOK[offset + len(data) :],
        st.integers(0, len(WORKBOOK)),
        st.binary(min_size=1, max_size=4),
    )
)
def test_any_bytes_give_ordered_rows_that_can_be_stored_or_a_refusal(content):
    with contextlib.suppress(FileRefused):
        portefeuille = read_bytes(content, "liste.csv")

        assert pick(portefeuille, "rang") == list(range(1, len(portefeuille.lignes) + 1))
        assert portefeuille.model_validate_json(portefeuille.model_dump_json()) == portefeuille
