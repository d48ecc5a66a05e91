"""Stored values that are made from folded names. The released code gave those expected here."""

import pytest

from bot.store.home_index import list_terms, to_term
from pipeline.domain.sanctions_list import ListedKind, ListEntry
from pipeline.sanctions.indexed_list import IndexedList
from pipeline.sanctions.screen import find_matches
from pipeline.sanctions.screened_names import ScreenedName, list_subjects

SIREN = "123456782"
MATCH_KEYS = [
    (
        "Les Œufs d'Été & Cie",
        "c57cc4f01047ebe7f81486c920b3ed88",
        "2c4a9e2778a55770335e732ce741ca15",
    ),
    (
        "O’Fictif-Straße  S.A.R.L.",
        "9adadd5ed3524671e2923e29ecd245ff",
        "997709389c33042be2247dc88ef2b6e5",
    ),
    ("ООО «Завод Пример»", "10056500cde2ef0be7ea02d5843d894d", "e598ff7d57479ce1c8b516ca9f1f6cff"),
    (
        "Сiments Fictifs of the North Ltd",
        "2cf6317a97649d8ff419559d43353cee",
        "4505d80a2d427c936a97622834379db4",
    ),
    ("虚构公司 Vingt-Deux", "480cda7f8c1216461dd98195be06038d", "61dad5c9384f6c06e4fc4304926d3580"),
    (
        "Ｆｉｃｔｉｖａ™ Sp. z o.o.",
        "91be3a3182c67c14119a332f43ea0553",
        "6a4a6ca9a2580d5f823ca572662da782",
    ),
    (
        "Fictiva SCA SCS KGaA Oyj UG AS KK",
        "f43923499b0cb60bfdd35b6c2ab98041",
        "89c567e124132a09631732e1240da20c",
    ),
    (
        "Fictiva EURL SASU SCI SNC GAEC NV Sté Association Company Corporation Incorporated",
        "81940b38050d1e546c3668b559c0fbeb",
        "13e79ac7481b3f036c62a055f44b2a42",
    ),
    (
        "Fictiva Pty Kft LP PLC PAO Aktiengesellschaft KG BVBA DMCC Oy",
        "bc4707bae1cb5046c31a4c492d8e0e95",
        "a6887679d6ed1d204da2878d695616d5",
    ),
    (
        "First Fictiva Intl UK 2nd Berhad",
        "3962af0651e35708809ec7fae6f77aa3",
        "2fee8c70e965205993d2c2907d1fae04",
    ),
]
TERMS = [
    ("Les Œufs d'Été & Cie", "cie detecie etecie lesoeufsdetecie oeufsdetecie", "lesoeufsdetecie"),
    (
        "O’Fictif-Straße  S.A.R.L.",
        "arl fictifstrassesarl l ofictifstrassesarl rl sarl strassesarl",
        "ofictifstrassesarl",
    ),
    ("ООО «Завод Пример»", "ooozavodprimer primer zavodprimer", "ooozavodprimer"),
    (
        "Сiments Fictifs of the North Ltd",
        "fictifsofthenorthltd ltd northltd ofthenorthltd simentsfictifsofthenorthltd thenorthltd",
        "simentsfictifsofthenorthltd",
    ),
    ("虚构公司 Vingt-Deux", "deux vingtdeux xugougongsivingtdeux", "xugougongsivingtdeux"),
    ("Ｆｉｃｔｉｖａ™ Sp. z o.o.", "fictivatmspzoo o oo spzoo zoo", "fictivatmspzoo"),
]


@pytest.mark.parametrize(("name", "typed_key", "registered_key"), MATCH_KEYS)
def test_a_match_keeps_the_key_of_its_decision_and_alert(name, typed_key, registered_key):
    entry = ListEntry("url", "v1", ListedKind.ORGANISATION, "Fictiva", sirens=(SIREN,))
    indexed = IndexedList.build([entry])
    (typed,) = find_matches(indexed, list_subjects(None, name, SIREN))
    (registered,) = find_matches(indexed, [ScreenedName(name, siren=SIREN)])
    assert (typed.cle, registered.cle) == (typed_key, registered_key)


@pytest.mark.parametrize(("name", "terms", "search"), TERMS)
def test_home_indexes_and_searches_a_name_under_the_same_terms(name, terms, search):
    row = {"nom": name, "siren": SIREN, "locataire": "", "portee": "", "niveau": ""}
    assert [term["terme"] for term in list_terms(row)] == [SIREN, *terms.split()]
    assert to_term(name) == search
