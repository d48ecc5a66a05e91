from measures import dirigeants, false_alarms, name_screening
from measures.name_screening import Outcomes
from pipeline.domain.sanctions_list import Birth, ListedKind, ListEntry
from tests.shared import DATA, needs_shared


def test_a_missed_pair_and_a_false_match_both_count():
    pairs = [
        {"schema": "Company", "name1": searched, "name2": listed, "is_match": is_match}
        for searched, listed, is_match in (
            ("Ateliers Fictifs", "Ateliers Fictifs SA", "true"),
            ("Zavod Primer", "Usine Fictive", "true"),
            ("Négoce Fictif", "Négoce Fictif", "false"),
            ("Usine Fictive", "Zavod Primer", "true"),
        )
    ]
    assert name_screening.count_outcomes(pairs) == (1, 2, 3)


@needs_shared
async def test_recorded_names_raise_no_alarm_and_french_entries_are_found():
    measurements = await false_alarms.measure(DATA)
    assert [measurement.met for measurement in measurements if measurement.target] == [True] * 5


def test_pairs_go_through_the_rules_for_typed_brands_and_places():
    pairs = [
        {"schema": "Company", "name1": searched, "name2": "Fiktiva Aero Nord", "is_match": "true"}
        for searched in ("Fiktiva", "Fiktiva, Iran")
    ]
    assert name_screening.count_outcomes(pairs) == (2, 2, 2)


def test_a_pair_linked_to_a_tuning_pair_by_any_chain_of_names_is_not_new():
    tuning, linked, chained, unseen = (
        {"name1": name1, "name2": name2}
        for name1, name2 in (("B, x", "e"), ("a", "x b"), ("f", "a"), ("c", "d"))
    )
    assert name_screening.list_unseen([chained, linked, unseen], [tuning]) == [unseen]


def test_a_fold_is_scored_with_the_value_that_the_others_choose():
    good, bad = Outcomes(2, 2, 2), Outcomes(0, 2, 2)
    assert name_screening.cross_validate({3: [good, bad], 4: [bad, good]}) == ((0, 4, 4), [4, 3])


def test_no_fresh_surname_served_to_write_the_rules_for_its_origin():
    tuning, fresh = map(
        dirigeants.compose_dirigeants, (dirigeants.TUNING, dirigeants.FRESH), [300] * 2
    )
    assert len(fresh) >= 5
    for origin, composed in fresh.items():
        assert {d.nom for d in composed}.isdisjoint(d.nom for d in tuning[origin])


def test_an_entry_takes_the_birth_that_another_list_gives_for_its_name():
    def person(name, *births):
        return ListEntry("url", "", ListedKind.PERSON, name, births=births)

    birth = Birth(1940, 1940, 3)
    entries = [person(f"Dirigeant Fictif{letter}") for letter in "abdflmn"]
    lent = dirigeants.lend_births(entries, [person("FIKTIFA Dirigeant", birth)])
    assert lent[0].births == (birth,)
    assert sum(not entry.births for entry in lent) == 1
