"""Compares what a message got with what its set expects."""

from enum import StrEnum

from pipeline.assistant.actions import TYPED_ACTIONS
from pipeline.assistant.topics import TOPICS
from pipeline.domain.conversation import OTHER_ENTREPRISE, UNKNOWN, WARNING, Answer

SILENCE, NO_ACTION = "silence", "no_action"
ANSWERS = frozenset({*TOPICS, "definition", OTHER_ENTREPRISE})
TERMS = ANSWERS | {SILENCE, NO_ACTION, UNKNOWN, WARNING}
TERMS |= {f"{kind}:{action}" for kind in ("do", "offer") for action in TYPED_ACTIONS}


class Verdict(StrEnum):
    RIGHT = "right"  # all that was expected, and at most one topic more
    MISS = "miss"  # silence, or buttons in place of an answer
    WRONG = "wrong answer"  # an unlisted topic, or the wrong year
    BUTTS_IN = "butts in"  # only silence was expected, and something was shown
    UNWANTED = "unwanted action"  # an action ran that is not listed


def observe(answer: Answer | None) -> set[str]:
    if answer is None:
        return {SILENCE, NO_ACTION}
    terms = {*answer.topics, *map(str, answer.years)}
    terms |= {f"do:{action.genre}" for action in answer.suites}
    if not terms:
        terms.add(NO_ACTION)
    return terms | {f"offer:{action.genre}" for action in answer.offers}


def judge(expect: str, got: set[str]) -> Verdict:
    requirements = [set(requirement.split("|")) for requirement in expect.split()]
    listed = set().union(*requirements)
    if any(term.startswith("do:") for term in got - listed):
        return Verdict.UNWANTED
    if listed == {SILENCE} and SILENCE not in got:
        return Verdict.BUTTS_IN
    unmet = [requirement for requirement in requirements if requirement.isdisjoint(got)]
    extra = (got & ANSWERS) - listed
    if not unmet and len(extra) <= 1:
        return Verdict.RIGHT
    wrong_year = any(map(str.isdigit, got)) and any(term.isdigit() for r in unmet for term in r)
    return Verdict.WRONG if extra or wrong_year else Verdict.MISS
