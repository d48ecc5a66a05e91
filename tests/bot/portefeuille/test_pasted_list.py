"""Several suppliers in a message are a list; one supplier's address or footer is not."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.conversation.portefeuille import Portefeuille
from bot.conversation.request import Command
from bot.core.reading.command import read_command
from bot.core.reading.kinds import Refusal, SmallTalk
from bot.portefeuille.child_reader import read_pasted_list
from bot.portefeuille.pasted_list import MAX_PASTED_LINES, word_unread
from pipeline.identification.query import Query
from tests.builders import make_siren, make_siret
from tests.fakes.portefeuilles import a_tva, pick

A, B = make_siren(1), make_siren(2)
NAMES = [("Alpha Fictif", None), ("Beta Fictif", None)]


def read(text):
    return read_command(Command(texte=text, libre=True))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Alpha Fictif\nBeta Fictif", NAMES),
        ("• Alpha Fictif\r\n• Beta Fictif", NAMES),
        ("• Alpha Fictif • Beta Fictif", NAMES),
        ("1. Alpha Fictif\n\n2) Beta Fictif", NAMES),
        ("Alpha Fictif ; Beta Fictif", NAMES),
        ("Peux-tu vérifier :\nAlpha Fictif\nBeta Fictif ?", NAMES),
        ("Alpha Fictif\nBeta Fictif\nTu peux les vérifier ?", NAMES),
        (f"Alpha Fictif {A}\nBeta Fictif ?", [("Alpha Fictif", A), NAMES[1]]),
        ("Fournisseur\nAlpha Fictif\nBeta Fictif", NAMES),
        ("Bonjour,\nPeux-tu vérifier :\n- Alpha Fictif\n- Beta Fictif\nMerci !", NAMES),
        ("Alpha Fictif\n1 rue du Port\n44000 Nantes\nBeta Fictif\n2 quai Sud\n69001 Lyon", NAMES),
        (
            "Alpha Fictif\nService Plus\nRoute 66",
            [NAMES[0], ("Service Plus", None), ("Route 66", None)],
        ),
        (f"Alpha Fictif\nBeta Fictif {B}", [NAMES[0], ("Beta Fictif", B)]),
        (f"Alpha\nSIREN : {A}\nBeta\nSIREN : {B}", [("Alpha", A), ("Beta", B)]),
        (f"{A}\n{make_siret(2)}", [("", A), ("", B)]),
        (f"{A}, {B}", [("", A), ("", B)]),
        (f"{A} {B}", [("", A), ("", B)]),
        (f"Nom\tSIREN\nAlpha\t{A}\nBeta\t", [("Alpha", A), ("Beta", None)]),
        (f"Alpha;{A}\nBeta;{B}", [("Alpha", A), ("Beta", B)]),
    ],
)
async def test_each_supplier_of_a_list_gets_a_row(text, expected):
    assert pick(await read_pasted_list(read(text)), "nom", "siren") == expected


@pytest.mark.parametrize(
    ("text", "name", "siren", "postcode"),
    [
        ("Alpha Fictif\n12 rue du Port\n44000 Nantes\nFrance", "Alpha Fictif", None, "44000"),
        (
            "Alpha Fictif\nService comptabilité\nZI Nord, BP 12\n44000 Nantes Cedex 2",
            "Alpha Fictif",
            None,
            "44000",
        ),
        (
            "Alpha Fictif\nSAS au capital de 10 000 €\n12, avenue du Port - 44000 Nantes\n"
            f"Tél. : 01 99 00 12 34\ncontact@fictif.example\nRCS Nantes {A}\n"
            f"SIRET : {make_siret(1)}\nTVA : {a_tva(1)}\nAPE 2562B",
            "Alpha Fictif",
            A,
            None,
        ),
        (f"Alpha Fictif • 12 rue du Port • 44000 Nantes • SIREN {A}", "Alpha Fictif", A, None),
        (f"Alpha Fictif\n{A}", "Alpha Fictif", A, None),
        (f"{A}\nAlpha Fictif", "Alpha Fictif", A, None),
    ],
)
def test_one_company_s_address_or_footer_is_one_query(text, name, siren, postcode):
    query = read(text)

    assert (query.name, query.siren, query.postcode) == (name, siren, postcode)


def test_what_is_not_screened_is_named():
    portefeuille = read("À vérifier :\nAlpha Fictif\n123456789\nBeta Fictif")

    assert "pas valide" in portefeuille.lignes[1].exclusion
    assert portefeuille.remarques == ("Non lu comme un fournisseur : « À vérifier : ».",)


def test_questions_on_several_lines_are_no_list():
    assert read("quel est leur CA ?\nils sont combien\nc'est qui le gérant") == SmallTalk()


def test_a_list_past_the_limit_is_refused():
    assert isinstance(read("Alpha Fictif\n" * MAX_PASTED_LINES), Portefeuille)
    assert isinstance(read("Alpha Fictif\n" * (MAX_PASTED_LINES + 1)), Refusal)


# Each holds a made-up word, and most look like a part of an address or of a footer.
PIECES = (
    *("{} Fictif", "RCS {}", "Service {}", "Route {}", "Monsieur {}", "Tour {}", "Merci {}"),
    *("Adresse {}", "IBAN {}", "{} :", "12 rue {}", "Capital 3 {}", "BP 12 {}", "- {} SAS"),
    *("44000 {}", "44000 Nantes - {}", "Parc {}, 69001 Lyon", "RCS {} {number}", "{} {number}"),
    *("{number} RCS Nantes, {}", "{} / Beta {number}", "{} ?", "{} (Norvège)", "{} 123456789"),
)


@given(
    st.lists(st.sampled_from((*PIECES, "{number}", "SIREN : {number}")), min_size=1, max_size=6),
    st.sampled_from(["\n", " • ", " | "]),
    st.booleans(),
)
def test_every_piece_of_a_paste_is_used_or_named_back(pieces, separator, one_number):
    words = [f"Zorb{letter}x" for letter in "aeiouy"]
    numbers = [make_siren(1 if one_number else n) for n in range(1, 7)]
    filled = (p.format(w, number=n) for p, w, n in zip(pieces, words, numbers, strict=False))
    text = separator.join(("Alpha Fictif", *filled))

    reading = read_command(Command(texte=text))

    if isinstance(reading, Query):
        told = str((reading.name, reading.town, reading.siren, reading.unread))
    elif isinstance(reading, Portefeuille):
        told = reading.model_dump_json()
    else:
        assert isinstance(reading, Refusal)
        return
    assert [piece for piece in (*words, *numbers) if piece in text and piece not in told] == []


def test_a_name_that_looks_like_an_address_line_is_named_back():
    query = read(f"Alpha Fictif\nRCS Transports\nSIREN : {A}\nIBAN FR76 30006000011234567890189")

    assert (query.siren, query.unread) == (A, ("RCS Transports",))


def test_an_iban_is_not_repeated_with_what_was_not_read():
    text = word_unread(["RCS Nantes Quillac IBAN FR76 30006000011234567890189"])

    assert text == "Non lu comme un fournisseur : « RCS Nantes Quillac »."
