"""Name screening, on OpenSanctions' labelled pairs."""

import csv
import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from measures.measurement import Measurement, format_rate
from measures.recorded_lists import read_lists
from pipeline.domain.sanctions_list import ListedKind, ListEntry
from pipeline.domain.source import Source
from pipeline.sanctions.indexed_list import IndexedList
from pipeline.sanctions.names import person
from pipeline.sanctions.screen import find_matches
from pipeline.sanctions.screened_names import list_subjects
from pipeline.text.folding import split_words

RECALL = 0.82
PRECISION = 0.85
FOLDS = 5
_LETTERS_PER_EDIT = range(3, 9)  # the values tried
_KINDS = {
    "Person": [ListedKind.PERSON],
    "LegalEntity": [ListedKind.PERSON, ListedKind.ORGANISATION],
}
_SIDES = ("name1", "name2")
# The ranks, in the publisher's file, of the pairs that the first sample, `paires.csv`, left out.
_LATER = Path(__file__).with_name("later_pairs.txt")

LabelledPair = dict[str, str]


class Outcomes(NamedTuple):
    correct: int  # true pairs found
    found: int
    true_pairs: int

    @property
    def f1(self) -> float:
        return 2 * self.correct / (self.found + self.true_pairs)


def group_pairs(pairs: Sequence[LabelledPair]) -> list[list[LabelledPair]]:
    """Pairs that share a name, directly or through other pairs, are one group."""
    groups: list[tuple[set[str], list[LabelledPair]]] = []
    for pair in pairs:
        names, members = {" ".join(sorted(split_words(pair[side]))) for side in _SIDES}, [pair]
        for group in [group for group in groups if group[0] & names]:
            groups.remove(group)
            names |= group[0]
            members += group[1]
        groups.append((names, members))
    return [members for _, members in groups]


def _hash(pair: LabelledPair) -> int:
    names = "\n".join(sorted(pair[side] for side in _SIDES))
    return int.from_bytes(hashlib.sha256(names.encode()).digest())


def is_set_aside(group: Sequence[LabelledPair]) -> bool:
    """No rule was written from these, in any release. Never read their errors."""
    return all(_hash(pair) % 3 == 0 for pair in group)


def find_fold(group: Sequence[LabelledPair]) -> int:
    return min(map(_hash, group)) // 3 % FOLDS


def count_outcomes(pairs: Sequence[LabelledPair], others: Sequence[ListEntry] = ()) -> Outcomes:
    """Each query is typed against one whole list. `others` on it make more names common."""
    indexed = IndexedList.build(
        [
            ListEntry(str(position), "", kind, pair["name2"])
            for position, pair in enumerate(pairs)
            for kind in _KINDS.get(pair["schema"], [ListedKind.ORGANISATION])
        ]
        + [*others]
    )
    found = {
        position
        for position, pair in enumerate(pairs)
        for match in find_matches(indexed, list_subjects(None, pair["name1"], None))
        if match.url == str(position)
    }
    true_pairs = {position for position, pair in enumerate(pairs) if pair["is_match"] == "true"}
    return Outcomes(len(found & true_pairs), len(found), len(true_pairs))


def _add(outcomes: Sequence[Outcomes]) -> Outcomes:
    return Outcomes(*map(sum, zip(*outcomes, strict=True)))


def cross_validate(by_value: Mapping[int, Sequence[Outcomes]]) -> tuple[Outcomes, list[int]]:
    """Score each fold with the value that does best on the others. Gives those values too."""

    def fit(fold: int) -> int:
        return max(by_value, key=lambda v: _add([*by_value[v][:fold], *by_value[v][fold + 1 :]]).f1)

    values = [fit(fold) for fold in range(len(next(iter(by_value.values()))))]
    return _add([by_value[value][fold] for fold, value in enumerate(values)]), values


def _measure_folds(groups: Sequence[Sequence[LabelledPair]]) -> list[Measurement]:
    folds = [
        [pair for group in groups if find_fold(group) == fold for pair in group]
        for fold in range(FOLDS)
    ]
    by_value = {}
    for value in _LETTERS_PER_EDIT:
        with patch.object(person, "LETTERS_PER_EDIT", value):
            by_value[value] = [count_outcomes(fold) for fold in folds]
    outcomes, values = cross_validate(by_value)
    caveat = f"the rules were written in sight of these; letters for each edit, by fold: {values}"
    return _report(f"{sum(map(len, folds))} tuning pairs, in {FOLDS} folds", outcomes, caveat)


def _report(part: str, outcomes: Outcomes, caveat: str = "") -> list[Measurement]:
    """A figure with a caveat has no target."""
    return [
        Measurement(
            f"{name} on {part}",
            format_rate(outcomes.correct, total),
            "" if caveat else f"≥ {target}",
            None if caveat else outcomes.correct >= target * total > 0,
            caveat,
        )
        for name, total, target in (
            ("Recall", outcomes.true_pairs, RECALL),
            ("Precision", outcomes.found, PRECISION),
        )
    ]


def _read_pairs(file: Path) -> list[LabelledPair]:
    with file.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines))


def list_unseen(
    pairs: Sequence[LabelledPair], tuning: Sequence[LabelledPair]
) -> list[LabelledPair]:
    """The pairs that no chain of shared names links to a tuning pair."""
    groups = group_pairs([*tuning, *pairs])
    return [pair for group in groups if not any(p in tuning for p in group) for pair in group]


async def measure(data: Path) -> list[Measurement]:
    if (whole := data / "noms/cases.csv").exists():
        pairs, later = _read_pairs(whole), _LATER.read_text(encoding="utf-8").split()
        sample = [pair for rank, pair in enumerate(pairs, 1) if str(rank) not in later]
    else:
        pairs = sample = _read_pairs(data / "noms/paires.csv")
    groups = [group for group in group_pairs(sample) if not is_set_aside(group)]
    unseen = list_unseen(pairs, [pair for group in groups for pair in group])
    register = (await read_lists(data))[Source.GELS]
    caveat = "as in use: on a real list, a common name is not read as a slip for another"
    return [
        *_report(f"{len(unseen)} pairs set aside", count_outcomes(unseen)),
        *_report("the same, added to the register", count_outcomes(unseen, register), caveat),
        *_measure_folds(groups),
    ]
