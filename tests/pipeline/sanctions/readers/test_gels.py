import json
from datetime import date

import pytest

from pipeline.domain.sanctions_list import Birth, ListedKind
from pipeline.sanctions.readers.gels import parse_list
from tests.builders import make_siren

SIREN = make_siren()


def publish(name="FICTIF", kind="Personne morale", **fields):
    details = [{"TypeChamp": field, "Valeur": values} for field, values in fields.items()]
    entry = {"IdRegistre": 7, "Nature": kind, "Nom": name, "RegistreDetail": details}
    body = {"DatePublication": "2026-11-06T16:20:40.2137359+01:00", "PublicationDetail": [entry]}
    return parse_list(json.dumps({"Publications": body}).encode())


def parse(*args, **fields):
    return publish(*args, **fields).entries[0]


def test_a_publication_has_its_date_and_links():
    published = publish(INCONNU=[{"Inconnu": 1}], ALIAS=[])
    assert (published.published_on, published.version) == (date(2026, 11, 6), "06/11/2026 16:20:40")
    assert published.entries[0].url.endswith("RegistreDetail?idRegistre=7")


def test_names_lose_stray_spaces_and_aliases_are_split():
    aliases = [{"Alias": "Alias Un; Alias  Deux"}, {"Alias": None}]
    parsed = parse(
        " FICTIF ", "Personne physique", PRENOM=[{"Prenom": "Dirigeant "}], ALIAS=aliases
    )
    assert (parsed.kind, parsed.name, parsed.surname) == (
        ListedKind.PERSON,
        "Dirigeant FICTIF",
        "FICTIF",
    )
    assert parsed.aliases == ("Alias Un", "Alias Deux")


def test_without_a_given_name_the_surname_is_unknown():
    assert parse("DIRIGEANT FICTIF", "Personne physique").surname == ""


@pytest.mark.parametrize(
    ("value", "compatible", "excluded"),
    [
        ({"Jour": "2", "Mois": "3", "Annee": "1970"}, (1970, 3), (1970, 4)),
        ({"Jour": "", "Mois": None, "Annee": "1970"}, (1970, 9), (1971, 9)),
        ({"Mois": "03", "Annee": "1340"}, (1961, 6), (1990, 3)),
    ],
)
def test_partial_and_persian_dates_rule_out_only_what_they_can(value, compatible, excluded):
    (parsed,) = parse(DATE_DE_NAISSANCE=[value]).births
    assert parsed.agrees(Birth(compatible[0], *compatible))
    assert not parsed.agrees(Birth(excluded[0], *excluded))


@pytest.mark.parametrize(
    ("number", "comment", "country", "found"),
    [
        ("/", f"déclarée sous le numéro W000000001 et le numéro SIREN {SIREN} ", "", True),
        (f"SIRET  {SIREN}0039,", "", "", True),
        (f"{SIREN[:3]} {SIREN[3:6]} {SIREN[6:]} 00019", "Numéro SIRET", "", True),
        (f"FR 12 {SIREN}", "TVA", "", True),
        (SIREN, "Numéro d'enregistrement", "FRANCE", True),
        (SIREN, "Numéro d'enregistrement", "RUSSIE", False),
        (SIREN, "Code motif", "FRANCE", False),
        (f"W{SIREN}", "Numéro d'enregistrement", "FRANCE", False),
        (f"SIREN 1{SIREN}", "", "", False),
        ("SIREN 000000000", "", "", False),
        ("SIREN 000000001", "", "", False),
    ],
)
def test_only_a_french_number_is_a_siren(number, comment, country, found):
    parsed = parse(
        IDENTIFICATION=[{"Identification": number, "Commentaire": comment}],
        ADRESSE_PM=[{"Pays": country}],
    )
    assert parsed.sirens == ((SIREN,) if found else ())


def test_the_fingerprint_follows_the_content_and_not_its_order():
    reasons, aliases = [{"Motifs": "a"}], [{"Alias": "b"}]
    fingerprint = parse(MOTIFS=reasons, ALIAS=aliases).fingerprint
    assert fingerprint == parse(ALIAS=aliases, MOTIFS=reasons).fingerprint
    assert fingerprint != parse(MOTIFS=[{"Motifs": "c"}], ALIAS=aliases).fingerprint


def test_a_file_cut_at_any_byte_is_refused():
    entries = [
        {"IdRegistre": n, "Nature": "Personne morale", "Nom": "FICTIF", "RegistreDetail": []}
        for n in range(4)
    ]
    publication = {"DatePublication": "2026-11-06T16:20:40+01:00", "PublicationDetail": entries}
    body = json.dumps({"Publications": publication}).encode()

    assert len(parse_list(body).entries) == 4
    for length in range(len(body)):
        with pytest.raises(json.JSONDecodeError):
            parse_list(body[:length])
