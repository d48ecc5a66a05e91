import pytest

from pipeline.domain.sanctions_list import Birth, ListedKind
from pipeline.sanctions.readers.ofac import parse_list
from tests.builders import TODAY, make_siren

SIREN = make_siren()
ALT = b'1,9,"aka","FICTIF, Second",-0- \r\n\x1a'


def sdn(remarks="", sdn_type='"individual"'):
    return f'1,"FICTIF, Dirigeant",{sdn_type},"A] [B"{",-0- " * 7},"{remarks}"\r\n\x1a'.encode()


def parse(body, alt=ALT, comments=b""):
    return parse_list(body, alt, comments, dated=TODAY).entries[0]


def test_a_person_has_strong_aliases_only():
    entry = parse(sdn("a.k.a. 'Surnom Faible'."))
    assert (entry.name, entry.surname, entry.aliases) == (
        "Dirigeant FICTIF",
        "FICTIF",
        ("Second FICTIF",),
    )


def test_a_null_type_is_a_company():
    assert parse(sdn(sdn_type="-0- ")).kind is ListedKind.ORGANISATION
    assert parse(sdn(sdn_type='"vessel"')).kind is ListedKind.VESSEL


def test_births_are_read_in_every_form_and_across_the_overflow():
    remarks = "DOB 28 Jul 1963; alt. DOB circa 1970; alt. DOB 01 Jan 1980 to 31 Dec 1982; DOB 19"
    assert parse(sdn(remarks), comments=b'1,"90."\r\n').births == (
        Birth(1963, 1963, 7),
        Birth(1967, 1973),
        Birth(1980, 1982),
        Birth(1990, 1990),
    )


@pytest.mark.parametrize(
    ("remark", "sirens"),
    [
        (f"Identification Number {SIREN} 00019 (France)", (SIREN,)),
        (f"Registration Number {SIREN} (Russia); Website x.example (France)", ()),
        (f"VisaNumberID {SIREN} (France)", ()),
    ],
)
def test_only_a_french_registration_is_a_siren(remark, sirens):
    assert parse(sdn(remark, "-0- ")).sirens == sirens


@pytest.mark.parametrize(
    ("body", "alt"),
    [
        (sdn()[:-6], ALT),
        (sdn(), b""),
        (sdn(), ALT[:-1]),
        (sdn()[:-1] + b"2" + sdn()[1:], ALT),
        (sdn(), ALT[:-1] + b'2,10,"aka","ABSENTE",-0- \r\n'),
        (b"<html>Maintenance</html>\n", ALT),
    ],
)
def test_a_cut_or_foreign_file_is_refused(body, alt):
    with pytest.raises(ValueError):
        parse(body, alt)
