"""One run: rounds of faults, a few requests at a time, then the day on which reminders are due."""

import asyncio
import itertools
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from typing import Any

from benchmarks.faults.buyers import Buyers, Gesture
from benchmarks.faults.cluster import TAKEOVER_SECONDS, Cluster, open_cluster
from benchmarks.faults.delivery import REDELIVERY, Chat
from benchmarks.faults.due_day import DueDay
from benchmarks.faults.follow_ups import ReminderTitle, judge_follow_ups
from benchmarks.faults.injection import (
    DELAY,
    LLM,
    LLM_TIMEOUT,
    SLACK,
    TEAMS,
    FaultInjector,
    FaultySources,
    Hits,
    Mode,
)
from benchmarks.faults.judge import judge
from benchmarks.faults.pacing import SILENCE, Watchdog, wait_until
from benchmarks.faults.papers import FILE_NAMES
from benchmarks.faults.plan import (
    DB_RESTART,
    DOCUMENTS_FAULT,
    KILL,
    SERVICE_FAULTS,
    TARGETS,
    TRIGGERS,
    Round,
    ServiceFault,
    plan_rounds,
)
from benchmarks.faults.teams import ObservedTeams
from benchmarks.fournisseurs import Fournisseur, FournisseurFactory, Kind
from benchmarks.threads import ObservedSlack, ObservedThread
from pipeline.domain.source import LISTS
from tests.fakes.bot import Bot
from tests.fakes.gemini import FakeGemini, serve_gemini

# What must happen at least once, and a conversation that makes it happen.
REQUIRED_GESTURES: dict[tuple[str, str], tuple[Kind, str, Gesture]] = {
    **{(gesture, chat): (Kind.HEALTHY, chat, gesture) for gesture, chat in TRIGGERS},
    **{(Gesture.DOCUMENT, name): (Kind.HEALTHY, SLACK, Gesture.DOCUMENT) for name in FILE_NAMES},
    (Gesture.REMINDER, ReminderTitle.DEADLINE): (Kind.IN_REDRESSEMENT, SLACK, Gesture.DOSSIER),
    (Gesture.REMINDER, ReminderTitle.REVIEW): (Kind.HEALTHY, SLACK, Gesture.DECISION),
    (Gesture.REMINDER, ReminderTitle.ASKED): (Kind.HEALTHY, SLACK, Gesture.REMINDER),
    (Gesture.REMINDER, ReminderTitle.DIGEST): (Kind.HEALTHY, SLACK, Gesture.DOCUMENT),
}
FAULTS = (
    *SERVICE_FAULTS,
    *itertools.product(LISTS, Mode),
    *(KILL, DB_RESTART, REDELIVERY),
    *REQUIRED_GESTURES,
)
MAX_CONVERSATIONS = 24  # at once: a slower machine is sent requests more slowly
CALLS_HIT = 4  # for each of its requests, before a fault of the model or a platform ends
EXTRA_TRIES = 60  # for a fault that has hit nothing, a second or more apart


@dataclass(frozen=True)
class Report:
    threads: Sequence[ObservedThread]
    hits: Hits
    failures: dict[str, list[str]]
    teams_unavoidable: dict[str, int]  # by cause
    teams_posts: int
    stalled: Sequence[str]
    crashes: int
    breaches: Sequence[str]
    logs: Sequence[dict[str, Any]]

    @property
    def without_effect(self) -> list[tuple[str, str]]:
        return [fault for fault in FAULTS if not self.hits[fault]]


class Scenario:
    _cluster: Cluster
    _buyers: Buyers

    def __init__(self, seed: int, requests: int) -> None:
        self._seed, self._rng = seed, random.Random(seed)
        self._hits: Hits = Counter()
        self._factory = FournisseurFactory(seed)
        self._rounds = plan_rounds(self._factory, self._rng, requests)
        self._slack, self._teams = ObservedSlack(), ObservedTeams()
        self._chats: dict[str, Chat] = {SLACK: self._slack, TEAMS: self._teams}
        self._sources = FaultySources(self._factory, random.Random(seed), self._hits, 0.1)
        self._injector = FaultInjector(random.Random(seed), self._hits)
        self._slack.pick_fault = partial(self._injector.pick_fault, SLACK)
        self._teams.choose_fault = partial(self._injector.pick_fault, TEAMS)
        # No speed is measured here. Typing a late command again would only add to a machine's load.
        self._slack.ack_timeout = self._teams.ack_timeout = SILENCE
        self._watchdog = Watchdog()
        self._turns: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def run(self) -> Report:
        async with AsyncExitStack() as stack:
            slack = await stack.enter_async_context(self._slack)
            teams = await stack.enter_async_context(self._teams)
            sources = await stack.enter_async_context(self._sources)
            gemini = FakeGemini(default=self._injector.answer, latency=0.3, record=False)
            await stack.enter_async_context(serve_gemini(gemini))
            self._cluster = await stack.enter_async_context(
                open_cluster(
                    sources.url,
                    teams.arguments,
                    COMPANIES_HOUSE_API_KEY="fictive",
                    GOOGLE_API_KEY="fictive",
                    GOOGLE_GEMINI_BASE_URL=gemini.url,
                    FOURNISSEUR_MODEL_TIMEOUT=LLM_TIMEOUT,
                    **slack.env,
                    **teams.env,
                )
            )
            self._cluster.on_kill = teams.note_kill
            async with self._watchdog.watching("requests"), asyncio.TaskGroup() as group:
                self._buyers = Buyers(
                    self._chats, sources, self._cluster, self._hits, self._seed, group
                )
                self._buyers.on_end = self._watchdog.note_progress
                for one in self._rounds:
                    await self._play(one)
                await self._complete_gestures()
                await self._repeat_kill()
            self._hits[KILL] = self._cluster.count_taken_over()
            async with self._watchdog.watching("reminders"):
                day = DueDay(self._cluster, self._chats, self._injector, self._watchdog, self._hits)
                await day.play(self._buyers.follow_ups)
            return await self._judge()

    async def _judge(self) -> Report:
        cluster, teams = self._cluster, self._teams
        threads = [*self._slack.threads, *teams.threads]
        failures = judge(threads, self._sources.answered) | judge_follow_ups(
            self._buyers.follow_ups, await cluster.count_recorded()
        )
        return Report(
            threads,
            self._hits,
            failures | teams.judge(),
            teams.count_unavoidable(),
            len(teams.messages),
            self._watchdog.stalled,
            cluster.crashes,
            [*self._slack.breaches, *teams.breaches],
            cluster.logs,
        )

    async def _play(self, one: Round) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self._interrupt(one))
            for fault in one.service_faults:
                group.create_task(self._break_service(fault))
        self._watchdog.note_progress()

    async def _complete_gestures(self) -> None:
        """An outage may have left a dossier with no button to go on from."""
        for _ in range(EXTRA_TRIES):
            missing = {how for key, how in REQUIRED_GESTURES.items() if not self._hits[key]}
            if not missing:
                return
            await asyncio.gather(
                *(
                    self._buyers.send(self._factory.add(kind), chat, gesture)
                    for kind, chat, gesture in sorted(missing)
                )
            )

    async def _repeat_kill(self) -> None:
        """Each process may have been idle when it was killed."""
        for _ in range(EXTRA_TRIES):
            if self._cluster.count_taken_over():
                return
            await self._interrupt(Round(KILL, (Gesture.DOSSIER, SLACK), self._factory.add()))

    async def _break_service(self, fault: ServiceFault) -> None:
        """A limit or a circuit breaker may keep the product from making the call at first."""
        target, mode = fault.target, fault.mode
        await asyncio.sleep(fault.delay)
        async with self._turns[target]:
            await self._ask_under_fault(target, mode, fault.fournisseurs)
            for _ in range(EXTRA_TRIES):
                if self._hits[target, mode]:
                    return
                await asyncio.sleep(1)
                await self._ask_under_fault(target, mode, [self._factory.add(TARGETS[target])])

    async def _ask_under_fault(
        self, target: str, mode: Mode, fournisseurs: Sequence[Fournisseur]
    ) -> None:
        """Until the fault has hit enough calls, or its requests can make no more."""
        is_source, conversations = target not in (LLM, *self._chats), []
        wanted = self._hits[target, mode] + (1 if is_source else CALLS_HIT * len(fournisseurs))
        for index, fournisseur in enumerate(fournisseurs):
            await wait_until(lambda: self._buyers.active < MAX_CONVERSATIONS)
            if is_source:
                self._sources.add_fault(target, mode, fournisseur.name, transient=index % 4 == 3)
            else:
                self._injector.modes[target] = mode
            platform = target if target in self._chats else None
            last = Gesture.DOCUMENT if (target, mode) == DOCUMENTS_FAULT and not index else None
            conversations.append(self._buyers.send(fournisseur, platform, last))
        threads = [self._buyers.threads[fournisseur] for fournisseur in fournisseurs]
        await wait_until(
            lambda: (
                self._hits[target, mode] >= wanted
                or all(conversation.done() for conversation in conversations)
                or (is_source and all(thread.done.is_set() for thread in threads))
            )
        )
        self._injector.modes.pop(target, None)

    async def _interrupt(self, one: Round) -> None:
        gesture, platform = one.trigger
        conversation = self._buyers.send(one.fournisseur, platform, gesture)
        recipients = self._buyers.recipients[one.trigger]
        known = len(recipients)
        await wait_until(lambda: len(recipients) > known or conversation.done())
        await asyncio.sleep(self._rng.uniform(0, 0.2))
        if one.interruption == DB_RESTART:
            await self._stop_database(one)
        else:
            await self._kill(recipients[-1] if recipients else self._cluster.bots[0], one)

    async def _stop_database(self, one: Round) -> None:
        cluster, failed = self._cluster, self._cluster.count_database_errors()
        with self._teams.unable_to_record():
            async with cluster.without_database():
                for probe, platform in zip(one.probes, itertools.cycle(self._chats)):
                    self._buyers.send(probe, platform)
                await wait_until(lambda: cluster.count_database_errors() > failed)
                await asyncio.sleep(TAKEOVER_SECONDS + 2 if one.is_long else 2)
        self._hits[DB_RESTART] = cluster.count_database_errors()

    async def _kill(self, bot: Bot, one: Round) -> None:
        """A list's fault shows only in a process that has no copy, so it loses its disk."""
        mode = one.interruption if isinstance(one.interruption, Mode) else None
        before = self._hits.copy()
        async with self._cluster.killed(bot, wipe=mode is not None):
            if mode:
                for source in LISTS:
                    self._sources.add_fault(source, mode)
            await asyncio.sleep(DELAY + 0.5)  # for a slow post to land before it is looked for
        if mode:
            await self._ask_without_lists(bot, one, quickly=mode is Mode.SLOW and not one.is_long)
            await wait_until(lambda: all(self._hits[s, mode] > before[s, mode] for s in LISTS))
            for source in LISTS:
                self._sources.remove_fault(source)

    async def _ask_without_lists(self, bot: Bot, one: Round, *, quickly: bool) -> None:
        """Until one probe has its dossier or, `quickly`, has begun to wait for the lists."""
        probes = [self._buyers.send(probe, first_recipient=bot) for probe in one.probes]
        threads = [self._buyers.threads[probe] for probe in one.probes]
        await wait_until(
            lambda: (
                any(thread.progress if quickly else thread.dossiers for thread in threads)
                or all(probe.done() for probe in probes)
            )
        )
        await asyncio.sleep(DELAY if quickly else 0)
