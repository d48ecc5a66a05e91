"""What a seed fixes: the suppliers, the order of the faults and their victims. Not the timing."""

import itertools
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from benchmarks.faults.buyers import Gesture
from benchmarks.faults.injection import LLM, SLACK, TEAMS, Mode
from benchmarks.fournisseurs import ENDED_ABROAD, Fournisseur, FournisseurFactory, Kind
from pipeline.domain.source import Source

KILL, DB_RESTART = ("process", "kill -9"), ("database", "restart")
# Each target, and the kind of supplier for which hiding its fault would do most harm.
TARGETS: dict[str, Kind] = {
    Source.REGISTRE: Kind.CEASED,
    Source.BODACC: Kind.IN_REDRESSEMENT,
    Source.FINANCES: Kind.LOSS_MAKING,
    Source.PRESSE: Kind.HEALTHY,
    Source.GLEIF: Kind.HEALTHY,
    **{source: kind for kind, source in ENDED_ABROAD.items()},
    Source.COMPTES_ETRANGERS: Kind.NORWEGIAN,
    Source.VIES: Kind.INVALID_TVA,
    LLM: Kind.IN_REDRESSEMENT,
    SLACK: Kind.HEALTHY,
    TEAMS: Kind.HEALTHY,
}
SERVICE_FAULTS = tuple(itertools.product(TARGETS, Mode))
LAST_FAULT = (Source.PRESSE, Mode.REFUSING)  # The product then leaves the press alone for a minute.
MAX_DELAY = 4
# An invoice's check speaks of proceedings, so this fault's first buyer sends documents.
DOCUMENTS_FAULT = (Source.BODACC, Mode.REFUSING)
# A mode is that of the sanctions lists, for a process that is killed and loses its copies.
INTERRUPTIONS = (*Mode, KILL, DB_RESTART)
TRIGGERS = tuple(itertools.product(Gesture, (SLACK, TEAMS)))
LIST_PROBES = (Kind.UNDER_GEL, Kind.UNDER_OFAC, Kind.UNDER_UK, Kind.HEALTHY)
MIX = (*Kind, *[Kind.HEALTHY] * 6, Kind.IN_REDRESSEMENT)
REQUESTS_PER_CYCLE = 250  # a cycle has every fault once


@dataclass(frozen=True)
class ServiceFault:
    target: str
    mode: Mode
    fournisseurs: list[Fournisseur]
    delay: float = 0  # seconds into its round, so that the interruption may come at any stage


@dataclass(frozen=True)
class Round:
    """One interruption, just after a gesture is acknowledged, while a few services fail."""

    interruption: Mode | tuple[str, str]
    trigger: tuple[Gesture, str]
    fournisseur: Fournisseur  # whom the gesture is about
    probes: Sequence[Fournisseur] = ()  # asked for during a fault of the lists or the database
    service_faults: Sequence[ServiceFault] = ()
    is_long: bool = False  # a slow list or a stopped database outlasts the product's deadline


def plan_rounds(factory: FournisseurFactory, rng: random.Random, requests: int) -> list[Round]:
    """Every supplier is made now, before the lists are first downloaded."""
    cycles = max(1, requests // REQUESTS_PER_CYCLE)
    return [
        one
        for index, size in enumerate(_share(requests, cycles))
        for one in _plan_cycle(factory, rng, size, is_long=index % 2 == 1)
    ]


def _plan_cycle(
    factory: FournisseurFactory, rng: random.Random, requests: int, *, is_long: bool
) -> Iterator[Round]:
    rounds = len(INTERRUPTIONS)
    counts = _share(requests - rounds - (rounds - 1) * len(LIST_PROBES), len(SERVICE_FAULTS))
    order = rng.sample(SERVICE_FAULTS, len(SERVICE_FAULTS))
    order.sort(key=lambda fault: fault == LAST_FAULT)
    faults = iter(
        ServiceFault(
            target,
            mode,
            [factory.add(kind) for kind in (TARGETS[target], *rng.choices(MIX, k=count - 1))],
            MAX_DELAY if (target, mode) == LAST_FAULT else rng.uniform(0, MAX_DELAY),
        )
        for (target, mode), count in zip(order, counts, strict=True)
    )
    for interruption, trigger, count in zip(
        rng.sample(INTERRUPTIONS, rounds),
        rng.sample(TRIGGERS, rounds),
        _share(len(order), rounds),
        strict=True,
    ):
        probes = [] if interruption == KILL else [factory.add(kind) for kind in LIST_PROBES]
        service_faults = list(itertools.islice(faults, count))
        yield Round(interruption, trigger, factory.add(), probes, service_faults, is_long)


def _share(total: int, parts: int) -> list[int]:
    return [max(1, (total + index) // parts) for index in range(parts)]
