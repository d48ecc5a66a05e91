import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.domain.entreprise import Dirigeant
from pipeline.domain.sanctions_list import Birth, ListedKind, ListEntry
from pipeline.sanctions.indexed_list import IndexedList
from pipeline.sanctions.screen import find_matches
from pipeline.sanctions.screened_names import list_subjects
from tests.builders import make_entreprise, make_siren


def organisation(name, **fields):
    return ListEntry("url", "v1", ListedKind.ORGANISATION, name)._replace(**fields)


def person(name="Dirigeant FICTIF", **fields):
    return organisation(name, kind=ListedKind.PERSON, surname=name.split()[-1])._replace(**fields)


def screen(entry, typed=None, **fields):
    entreprise = None if typed is not None else make_entreprise(**{"dirigeants": ()} | fields)
    return find_matches(IndexedList.build([entry]), list_subjects(entreprise, typed, None))


def screen_dirigeant(entry, nom="FICTIF", prenoms="DIRIGEANT", **fields):
    return screen(entry, dirigeants=[Dirigeant(nom=nom, prenoms=prenoms, **fields)])


@pytest.mark.parametrize(
    ("searched", "listed"),
    [
        ("S.A.R.L. NEGOCE FICTIF", "Limited Liability Company  Négoce Fictif "),
        ("FICTIF NEGOCE", "Négoce fictif"),
        ("NEGOCEFICTIF", "Négoce-Fictif"),
        ("NEGOCE FICTIV", "Négoce Fictif"),
        ("FICTIVIA FRANCE", "Fictivia JSC"),
        ("USINE FICTIVE", "Zavod Primer (Usine fictive du Nord) / Usine fictive"),
        ("USINE FICTIVE DU NORD", "Zavod Primer (Usine fictive du Nord)"),
        ("ZAVOD PRIMER", "Zavod Primer (Usine fictive du Nord)"),
        ("ZAVOD PRIMER", "ООО «Завод Пример»"),
        ("CIMENTS FICTIFS", "Joint Stock Сompany Сiments Fictifs"),
        ("FICTIF PARIS", "association « FICTIF PARIS »"),
        ("ATELIER FICTIF VINGT-DEUX", "Atelier Fictif 22"),
        ("ATELIERS FICTIFS LIMITE", "Ateliers Fictifs Ltd"),
        ("Z.Q.X. SARL", "ZQX SARL"),
        ("FICTIVAGMBH", "Fictiva"),
        ("FICTIVAAG", "Fictiva Aktiengesellschaft"),
        ("FICTIVA", "OOOFictiva"),
        ("FICTIVA NAAMLOZE VENNOOTSCHAP", "Fictiva NV"),
        ("1ST FICTIVA BANK", "First Fictiva Bank"),
        ("2E ATELIER FICTIF", "Deuxième Atelier Fictif"),
        ("21ST FICTIVA", "Twenty-First Fictiva"),
        ("USINE FICTIVE 9", "Usine fictive No. 9"),
        ("U.K. FICTIVA BANK", "United Kingdom Fictiva Bank"),
        ("FICTIVA BANK OF THE DPRK", "Fictiva Bank of the Democratic People's Republic of Korea"),
        ("FICTIVA INTL MFG", "Fictiva International Manufacturing"),
        ("FICTIVA TECH", "Fictiva Technologies"),
        ("BANCO FICTIVA", "Fictiva Bank"),
        ("FICTIVA EQUIP", "Fictiva Equipment"),
        ("FICTIVA ZQX", "Fictiva Zinc Quarry Xylene"),
        ("ZQX GMBH", "Zinc Quarry Xylene GmbH"),
        ("USINE FICTIVE NORD ROUAGES DENTES", "UFNRD"),
        ("FICTIVANORDIKA", "Fictiva Nordica"),
        ("SILSILET FICTIVA NORD", "Selselet Fictiva Nord"),
        ("INSTITUT CENTRAL FICTIF DES ROUAGES DENTES", "Institut fictif des rouages dentés"),
        ("深圳市虚构电子", "深圳市虚构电子有限公司"),
    ],
)
def test_a_company_is_found_however_its_name_is_written(searched, listed):
    (match,) = screen(organisation(listed), nom=searched)
    assert match.to_check and not match.dirigeant


@pytest.mark.parametrize(
    ("searched", "listed"),
    [
        ("ZQX", "ZQX"),
        ("ZQXW SAS", "ZQXW LLC"),
        ("FICTANOVE", "ANO"),
        ("ZQX", "Zinc Quarry Xylene"),
        ("ZQX SA", "Zinc Quarry Xylene SA"),
        ("ZQX TRADING", "Zinc Quarry Xylene Trading"),
        ("ATELIERS FICTIFS", "Ateliers Fictifs de Construction Navale"),
        ("ZQX CONSEIL", "ZQW Conseil"),
        ("FICTA", "Ficto"),
        ("ATELIERS FICTIFS", "虚构公司"),
        ("SOCIETE ANONYME", "Limited Liability Company"),
        ("BRETAGNE", "Zavod Primer (Bretagne)"),
        ("FICTIVASA", "Fictiva LLC"),  # only ends like a form
        ("深圳市虚名电子有限公司", "深圳市虚构电子有限公司"),
        ("FICTIVA PAYSAGE", "Fictiva"),
        ("ATELIERS FICTIFS SUCCURSALE DE BRETAGNE", "Bretagne"),
    ],
)
def test_an_acronym_or_a_shared_word_raises_no_alarm(searched, listed):
    assert not screen(organisation(listed), nom=searched)


@pytest.mark.parametrize(
    "name",
    [
        "BANQUE FICTIVA IRAN",
        "BANQUE FICTIVA (E.A.U.)",
        "BANQUE FICTIVA TEHERAN",
        "BANQUE FICTIVA NEUILLY-SUR-SEINE",
        "BANQUE FICTIVA PARIS FRANCE",
        "BANQUE FICTIVA SUCCURSALE DE PARIS",
        "BANQUE FICTIVA IRAN SUCCURSALE FRANCAISE",
        "BANQUE FICTIVA LONDON BRANCH",
        "BANQUE FICTIVA AGENCE DE VIERZON",
        "SUCCURSALE DE LA BANQUE FICTIVA",
        "SUCCURSALE EN FRANCE DE BANQUE FICTIVA IRAN",
    ],
)
def test_a_place_or_a_branch_hides_no_registered_name(name):
    entry = organisation("Banque Fictiva")
    found = [
        *screen(entry, nom=name),
        *screen(entry, noms_usage=[name]),
        *screen_dirigeant(entry, name, None, personne_morale=True),
        *screen(entry, name),
    ]
    assert [(match.to_check, match.nom_cherche) for match in found] == [(True, name)] * 4


def test_a_ship_is_no_supplier():
    assert not screen(organisation("Ateliers Fictifs", kind=ListedKind.VESSEL))


def test_a_trade_name_is_screened_against_aliases():
    entry = organisation("Zavod Primer", aliases=("Enseigne Fictive",))
    (match,) = screen(entry, noms_usage=["ENSEIGNE FICTIVE"])
    assert (match.nom_cherche, match.nom_inscrit) == ("ENSEIGNE FICTIVE", "Enseigne Fictive")


def test_a_trade_name_that_repeats_the_legal_name_is_one_match():
    assert len(screen(organisation("Ateliers Fictifs"), noms_usage=["Ateliers fictifs"])) == 1


def test_a_siren_confirms_and_leaves_no_name_to_verify():
    entry = organisation("Ateliers Fictifs", aliases=("Enseigne Fictive",), sirens=(make_siren(),))
    (match,) = screen(entry, noms_usage=["ENSEIGNE FICTIVE"])
    assert match.par_identifiant and not match.dirigeant


def test_a_corporate_officer_is_found_by_name_and_confirmed_by_siren():
    mere = {"nom": "MERE FICTIVE", "prenoms": None, "personne_morale": True, "siren": make_siren(2)}
    (by_name,) = screen_dirigeant(organisation("Mère Fictive"), **mere)
    (by_siren,) = screen_dirigeant(organisation("Zavod Primer", sirens=(make_siren(2),)), **mere)
    assert by_name.dirigeant and by_name.to_check
    assert by_siren.dirigeant and by_siren.confirmed


@pytest.mark.parametrize(
    ("given_names", "name", "listed"),
    [
        ("DIRIGEANT SECOND TROISIEME", "FICTIF", "Dirigeant FICTIF"),
        ("DIRIGEANT, SECOND", "FICTIF", "Dirigeant Exemplovitch FICTIF"),
        ("DIRIGEANT", "FICTIF (USAGE)", "Dirigeant FICTIF"),
        ("DIRIGEANT", "FICTIF (USAGE)", "Dirigeant USAGE"),
        ("DIRIGEANT", "FIKTCHOUKINE", "Dirigeant FIKCHUKIN"),
        ("DIRIGEANT", "FIKTIVOFF", "Диригеант ФИКТИВОВ"),
        ("DIRIGEANT", "EL FICTIF", "Dirigeant AL-FICTIF"),
    ],
)
def test_an_officer_is_found_under_any_of_their_names(given_names, name, listed):
    (match,) = screen_dirigeant(person(listed), name, given_names)
    assert match.dirigeant and match.to_check


@pytest.mark.parametrize(
    ("given_names", "name", "listed"),
    [
        ("AUTRE", "FICTIF", "Dirigeant FICTIF"),
        ("DIRIGEANT SECOND", "FICTIF", "Dirigeant SECOND"),
        ("DIRIGEANT", "SECOND", "Dirigeant Second FICTIF"),
        ("DIRIGEANT", "FICTIF", "FICTIF"),
    ],
)
def test_given_names_alone_or_a_surname_alone_raise_no_alarm(given_names, name, listed):
    assert not screen_dirigeant(person(listed), name, given_names)


@pytest.mark.parametrize(
    ("birth", "listed_births", "alarm"),
    [
        ("1970-03", [Birth(1970, 1970, 3)], True),
        ("1970-03", [Birth(1970, 1970)], True),
        ("1970", [Birth(1970, 1970, 3)], True),
        ("1970-03", [Birth(1965, 1965), Birth(1969, 1972)], True),
        ("1970-03", [], True),
        (None, [Birth(1970, 1970, 3)], True),
        ("[NON-DIFFUSIBLE]", [Birth(1970, 1970, 3)], True),
        ("1970-03", [Birth(1970, 1970, 4)], False),
        ("1970", [Birth(1971, 1971)], False),
    ],
)
def test_births_are_compared_on_the_parts_both_sides_have(birth, listed_births, alarm):
    entry = person(births=tuple(listed_births))
    assert bool(screen_dirigeant(entry, naissance=birth)) is alarm


@pytest.mark.parametrize(
    ("given_names", "name", "listed", "without_birth"),
    [
        ("MOHAMED", "FIKTANI", "Muhammad FIQTANI", True),
        ("MOHAMED", "FIKTENI", "Muhammad FIKTINI", True),  # an inner vowel
        ("ABDERRAHMANE", "FIKTANI", "Abd al-Rahman FIKTANI", True),
        ("ALI", "FIKTANI", "Ali Exemplar FIKTANI", True),
        ("MOHAMED", "FIKTAN", "Muhammad FIKTANI", False),
        ("MOHAMED", "FIKTANI", "Muhammad FISTANI", False),
        ("ALI", "FIKTANI", "Exemplar Ali FIKTANI", False),
        ("ALI", "FIKTANI", "Fiktani AL-ALI", False),
        ("ABDUL", "FIKTANI", "Abdel Karim FIKTANI", False),
        ("YONG", "FIK", "Yong Bok FIK", False),
    ],
)
def test_more_is_asked_of_a_name_that_no_birth_confirms(given_names, name, listed, without_birth):
    def alarm(*births):
        entry = person(listed, births=births)
        return bool(screen_dirigeant(entry, name, given_names, naissance="1970-03"))

    assert alarm(Birth(1970, 1970, 3))
    assert alarm() is alarm(Birth(1920, 1982)) is without_birth


@pytest.mark.parametrize(
    ("typed", "listed", "alarm"),
    [
        ("Dirigaent Fictif", "Dirigeant FICTIF", True),
        ("DirigeantFiktif", "Dirigeant FICTIF", True),
        ("Alex Fictif", "Alexandre FICTIF", True),
        ("Bill Fictif", "William Henry FICTIF", True),
        ("Ben Fictif", "Benjamin FICTIF", True),
        ("Mykola Fictif", "Nikolai FICTIF", True),
        ("Hsu Chin-kuang", "Xu JINGUANG", True),
        ("سمير فكتاني", "Samir FIKTANI", True),
        ("Bob Fictif", "William FICTIF", False),
        ("Hakan Celik", "Hasan MALIK", False),
        ("虚明", "Xu MING", True),
        ("Mohamed Nictis", "Muhammed FICTIF", False),
        ("Omar bin Fiktan", "Fiktan bin OMAR", False),
        ("深圳市虚明电子有限公司", "Xu MING", False),
        ("Shenzhen Xu Ming", "虚明", False),
    ],
)
def test_a_typed_name_may_have_a_slip_but_is_not_another_name(typed, listed, alarm):
    assert bool(screen(person(listed), typed)) is alarm


@pytest.mark.parametrize(
    ("typed", "listed", "when_common"),
    [
        ("Hamid Fiktani", "Hamid FIKTANI", True),
        ("Hamid Fiktani", "Hamid Exemplar FIKTANI", True),
        ("Hamid Fiktanu", "Hamid Exemplar FIKTANI", True),  # nobody's name, so a slip
        ("Hamid Fiktani", "Hamid FISTANI", False),
        ("Hamid Fiktani", "Exemplar Hamid FIKTANI", False),
    ],
)
def test_more_is_asked_of_a_name_that_several_listed_persons_bear(typed, listed, when_common):
    def alarm(*others):
        indexed = IndexedList.build([person(listed), *(person(n, url=n) for n in others)])
        return "url" in {m.url for m in find_matches(indexed, list_subjects(None, typed, None))}

    given, surnames = ("Premier", "Second", "Autre"), ("PRIMER", "OBRAZETS", "MUSTER")
    assert alarm()
    others = [*(f"{g} FIKTANI" for g in given), *(f"Hamid {s}" for s in surnames)]
    assert alarm(*others) is when_common


def test_a_year_of_birth_confirms_less_than_a_month():
    def alarm(surname, birth):
        entry = person("Hamid FIKTA", births=(birth,))
        return bool(screen_dirigeant(entry, surname, "HAMID", naissance="1970-03"))

    assert alarm("FISTA", Birth(1970, 1970, 3))
    assert not alarm("FISTA", Birth(1970, 1970))
    assert alarm("FAKTA", Birth(1970, 1970))


def test_a_sole_trader_is_one_person_with_a_birth_date():
    owner = Dirigeant(nom="FICTIF", prenoms="DIRIGEANT SECOND", naissance="1970-03")
    fields = {"nom": "DIRIGEANT FICTIF", "code_forme": "1000"}
    (match,) = screen(person(), dirigeants=[owner], **fields)
    assert not match.dirigeant
    assert screen(person(), **fields)
    assert not screen(person(births=(Birth(1950, 1950),)), dirigeants=[owner], **fields)


def test_a_typed_name_may_be_a_person_or_a_company():
    assert screen(person(), "M. Dirigeant Fictif")
    assert screen(person(), "D. Fictif")
    assert screen(organisation("Dirigeant Fictif Ltd"), "dirigeant fictif")


def test_a_placeholder_is_never_screened():
    masked = Dirigeant(nom="[NON-DIFFUSIBLE]", prenoms="[NON-DIFFUSIBLE]")
    entreprise = make_entreprise(nom="Nom masqué", nom_masque=True, dirigeants=[masked])
    subjects = list_subjects(entreprise, "nom tapé", None)
    assert [(subject.name, subject.siren) for subject in subjects] == [("", entreprise.siren)]
    assert not find_matches(IndexedList.build([organisation("Nom masqué")]), subjects)


def test_the_key_holds_until_the_entry_or_the_supplier_changes():
    def key(fingerprint="v1", **fields):
        return screen(organisation("Ateliers Fictifs", fingerprint=fingerprint), **fields)[0].cle

    assert key() == key(nom="Ateliers  fictifs")
    assert len({key(), key("v2"), key(siren=make_siren(2))}) == 3


@given(st.text(max_size=40), st.text("abcdefgh", min_size=5, max_size=12))
def test_any_text_can_be_listed_and_a_name_finds_itself(text, word):
    name = f"{text} fictif{word}"
    assert screen(organisation(name), name)
    assert screen(person(name), name)
    assert not screen(organisation(text), "")


@pytest.mark.parametrize(
    ("typed", "listed_names", "expected"),
    [
        ("Fiktiva", ["FIKTIVA TRADING S.A.", "FIKTIVA AERO", "AUTRE NOM"], 2),
        ("Fiktiva GmbH", ["Joint Stock Company Fiktiva Oil"], 1),
        ("Fiktiva", ["Bank Fiktiva Nord", "PMC Fiktiva Sud"], 2),
        ("Fiktiva Aero", ["FIKTIVA AERO NORD", "FIKTIVA TRADING", "AERO NORD FIKTIVA"], 1),
        ("Fiktiva", ["FIKTIVANIA TRADING"], 0),  # part of a word
        ("AB Fiktiva", ["FIKTIVA TRADING"], 0),  # initials
        ("Fikta", ["FIKTA TRADING"], 0),  # too short
        ("Petroleum Services", ["PETROLEUM SERVICES FIKTIVA"], 0),  # common words
        ("Rouages", ["FIKTIVA ROUAGES NORD", "IMAGINA ROUAGES"], 0),  # a product
        ("CHANTIER", ["Chantier naval de Fiktiva"], 0),  # common nouns
        ("Parquet", ["PARQUET DE FIKTIVA"], 0),
        ("Achats", ["Organisation des achats Fiktiva"], 0),
        ("Fiktiva", ["Fiktiva trading company"], 1),
    ],
)
def test_a_typed_brand_is_found_inside_longer_names(typed, listed_names, expected):
    indexed = IndexedList.build([organisation(name, url=name) for name in listed_names])
    subjects = list_subjects(None, typed, None)
    matches = find_matches(indexed, subjects)
    assert [match.to_check for match in matches] == [True] * expected


@pytest.mark.parametrize(
    ("typed", "listed"),
    [
        ("Fikta Air, Iran", organisation("FIKTA AIR")),
        ("Fikta Air - Kerman", organisation("FIKTA AIR")),
        ("Fikta Air en Corée du Nord", organisation("FIKTA AIR")),
        ("Fiktiva Russie", organisation("FIKTIVA TRADING S.A.")),
        ("PAO Fiktiva Moscou Russie", organisation("FIKTIVA TRADING S.A.")),
        ("Fiktiva Trading Ltd, Chypre", organisation("Fiktiva Trading Limited")),
        ("ZQX Ltd Larnaca", organisation("ZQX Limited")),
        ("Fiktiva Trading Nijni Novgorod", organisation("Fiktiva Trading LLC")),
        ("Fiktiva 420000 Kazan Russie", organisation("Fiktiva JSC")),
        ("Dirigeant Fictif, Russie", person("Dirigeant Second FICTIF")),
    ],
)
def test_a_place_after_a_typed_name_hides_no_match(typed, listed):
    (match,) = screen(listed, typed)
    assert match.to_check and match.nom_cherche == typed


@pytest.mark.parametrize(
    ("typed", "listed"),
    [
        ("Fiktiva Construction", "Fiktiva"),  # a trade is no place
        ("Fiktiva Kazan", "Fiktiva Aero"),
        ("Global Trading Kazan", "Global Trading"),  # nothing distinctive
        ("ZQX, Russie", "ZQX"),
        ("Ateliers Fictifs, Russie", "Russie"),
    ],
)
def test_dropping_a_place_does_not_match_any_opening(typed, listed):
    assert not screen(organisation(listed), typed)


def test_a_ruling_follows_a_typed_name_but_not_another_form_or_place():
    def key(typed):
        return screen(organisation("Fiktiva Trading"), f"Fiktiva {typed}")[0].cle

    assert key("Trading Ltd") == key("TRADING Limited") == key("Trading, L.T.D.")
    others = ("Trading Ltd", "Trading GmbH", "Trading Ltd, Iran", "Trading Ltd, Chypre")
    assert len(set(map(key, others))) == 4
