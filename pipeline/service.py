"""The pipeline's entry point: all I/O goes through a `Service`.

What needs ADK is imported on use: that takes seconds, which a command that only reads the
database must not pay.
"""

import asyncio
import contextlib
import importlib
from collections.abc import AsyncGenerator, Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Self

from pipeline.assessment.alternatives import find_alternatives
from pipeline.assessment.assemble import build_dossier, rescore
from pipeline.assessment.batch import collect_batch
from pipeline.assessment.catalog import LIST_READERS, POLICIES, Clients, Target
from pipeline.assessment.collect import (
    LateSources,
    apply_decisions,
    build_facts,
    collect,
)
from pipeline.assessment.identify import identify_safely
from pipeline.assessment.probes import probe_foreign_sources
from pipeline.assessment.recheck import recheck_states
from pipeline.assistant.answers.entreprises import is_in_registre
from pipeline.conseil.echeances import NOTHING_DONE, DoneSteps
from pipeline.domain.alternatives import Alternatives
from pipeline.domain.annonces import History
from pipeline.domain.conversation import Answer
from pipeline.domain.dossier import Dossier
from pipeline.domain.events import DossierReady, PipelineEvent, Waiting
from pipeline.domain.identification import (
    Candidates,
    Identification,
    Identified,
    Unidentified,
)
from pipeline.domain.memory import Memory
from pipeline.domain.outcome import Cause, Found, Unavailable
from pipeline.domain.session_store import InMemoryStore, SessionStore
from pipeline.domain.source import Source
from pipeline.domain.veille import VeilleState
from pipeline.fetcher import Fetcher
from pipeline.fetcher.limiter import Limiter
from pipeline.identification.query import Query, parse_query
from pipeline.sanctions import SanctionsLists
from pipeline.settings import Settings
from pipeline.sources.bodacc import find_procedures
from pipeline.sources.client import Client

if TYPE_CHECKING:
    from pipeline.assistant.assistant import Assistant
    from pipeline.assistant.llm_reader import LlmReader
    from pipeline.workflow.deps import Deps

__all__ = ["InMemoryStore", "Query", "Service", "SessionStore", "parse_query"]

LONG_WAIT = 2.0  # seconds in the registry's queue that the buyer is told of
SEND_FIRST = 0.005  # seconds for the caller to send a dossier, before the next nodes take the CPU


class Service:
    """An async context manager. Entering it raises `SettingsError` on a bad model setting."""

    def __init__(
        self, settings: Settings, limiter: Limiter | None = None, *, warm: bool = True
    ) -> None:
        """`warm` loads on entry all that would otherwise stall other requests later."""
        self._warm = warm
        self._settings = settings
        self._fetcher = Fetcher(settings, POLICIES, limiter)
        self._reader: LlmReader | None = None
        self._tasks: set[asyncio.Task[object]] = set()

    async def __aenter__(self) -> Self:
        from pipeline.llm import build_llm, open_session

        async with contextlib.AsyncExitStack() as stack:
            session = await stack.enter_async_context(open_session())
            self._llm = await asyncio.to_thread(build_llm, self._settings, session)
            if self._llm:
                stack.push_async_callback(self._llm.close)
            await stack.enter_async_context(self._fetcher)
            lists = SanctionsLists(
                self._fetcher.client(fresh=True, background=True), self._settings, LIST_READERS
            )
            self._lists = await stack.enter_async_context(lists)
            stack.push_async_callback(self._cancel_tasks)
            if self._warm:
                await self._warm_up()
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    async def _warm_up(self) -> None:
        from pipeline.workflow.warm_up import warm_up

        importlib.import_module("pipeline.workflow.runner")
        self._build_assistant(None)
        await warm_up()

    async def _cancel_tasks(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _keep(self, task: asyncio.Task[object]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    @property
    def running(self) -> int:
        """The runs and prefetches under way."""
        return len(self._tasks)

    def prefetch(self, query: Query) -> None:
        """Start the registry search now; a `run` that follows joins it."""
        self._keep(asyncio.create_task(self.identify(query)))

    def build_deps(
        self,
        client: Client | None = None,
        memory: Memory | None = None,
        late: LateSources | None = None,
    ) -> "Deps":
        """What the workflow needs. The defaults suit a caller that has its own ADK runner."""
        from pipeline.workflow.deps import Deps

        clients = Clients(client or self._fetcher.client(), self._lists)
        return Deps(self._settings, clients, memory, self._llm, late)

    async def run(
        self,
        subject: Query | Dossier,
        thread: SessionStore | None = None,
        *,
        memory: Memory | None = None,
        fresh: bool = False,
    ) -> AsyncGenerator[PipelineEvent, None]:
        """The result is saved in `thread` before it is yielded; its updates are not.

        Given the stored dossier of a run that was cut short, it finishes that one.
        The work goes on while the caller handles an event, and stops if it closes this.
        """
        from pipeline.workflow.runner import run_workflow

        store = thread or InMemoryStore()
        queue: asyncio.Queue[PipelineEvent | None] = asyncio.Queue()
        client = self._fetcher.client(fresh=fresh, on_wait=_announce_wait(queue.put_nowait))

        async def work() -> None:
            with LateSources() as late:
                events = run_workflow(self.build_deps(client, memory, late), subject, store)
                async for event in events:
                    queue.put_nowait(event)
                    if isinstance(event, DossierReady):
                        await asyncio.sleep(SEND_FIRST)

        task = asyncio.create_task(work())
        task.add_done_callback(lambda _: queue.put_nowait(None))
        self._keep(task)
        try:
            while (event := await queue.get()) is not None:
                yield event
            await task
        finally:
            task.cancel()

    async def identify(
        self, query: Query, *, memory: Memory | None = None, background: bool = False
    ) -> Identification:
        return await identify_safely(self._fetcher.client(background=background), query, memory)

    async def assess(self, query: Query, *, memory: Memory | None = None) -> Dossier | Candidates:
        """Facts and level, with no model, press or GLEIF.

        Nothing can follow its result, so it waits for the first download of every list.
        """
        identification = await self.identify(query, memory=memory)
        if isinstance(identification, Candidates):
            return identification
        clients = Clients(self._fetcher.client(), self._lists)
        awaited = (source for source in Source if not source.spec.late)
        outcomes = await collect(awaited, Target.of(identification), clients, memory, late=None)
        facts = build_facts(identification, outcomes)
        now, fictional = self._settings.clock(), self._settings.fictional
        return build_dossier(query.text, identification, facts, now, fictional=fictional)

    async def assess_many(
        self,
        identifications: Sequence[Identified | Unidentified],
        *,
        memory: Memory | None = None,
        background: bool = True,
    ) -> list[Dossier]:
        """As `assess`, in the same order, in batches that give way to interactive requests."""
        clients = Clients(self._fetcher.client(fresh=True, background=background), self._lists)
        batch = await collect_batch(identifications, clients, memory)
        now, fictional = self._settings.clock(), self._settings.fictional
        dossiers = []
        for identification, facts in zip(identifications, batch, strict=True):
            if isinstance(identification, Identified):
                query = identification.registre.valeur.siren
            else:
                etranger = identification.abroad and identification.abroad.etranger
                query = identification.name or (
                    etranger.query if etranger else identification.siren or ""
                )
            dossiers.append(build_dossier(query, identification, facts, now, fictional=fictional))
            await asyncio.sleep(0)
        return dossiers

    async def find_procedures(
        self, sirens: Sequence[str]
    ) -> dict[str, Found[History] | Unavailable]:
        """By BODACC alone: the SIRENs in insolvency, and those that it did not answer for."""
        return await find_procedures(self._fetcher.client(fresh=True, background=True), sirens)

    async def find_alternatives(
        self, dossier: Dossier, own: Sequence[str], memory: Memory | None
    ) -> Alternatives:
        """`own` are the SIRENs of the team's suppliers of the same activity."""
        if isinstance(dossier.faits.registre, Unavailable) and not dossier.etranger:
            return Alternatives(outages={Source.REGISTRE})
        assess = partial(self.assess_many, memory=memory, background=False)
        return await find_alternatives(
            self._fetcher.client(), assess, dossier.faits.entreprise, own
        )

    async def recheck(
        self, states: Sequence[VeilleState], memory: Memory | None
    ) -> list[VeilleState]:
        """Today's state of watched suppliers, in the same order. No model, press or GLEIF."""
        clients = Clients(self._fetcher.client(fresh=True, background=True), self._lists)
        return await recheck_states(states, clients, memory, self._settings.clock())

    async def probe_foreign_sources(self) -> dict[str, Cause | None]:
        return await probe_foreign_sources(self._fetcher.client(fresh=True))

    async def refresh_lists(self, *, unless_recent: bool = False) -> None:
        """Ask for the sanctions lists now, without waiting for our copies to grow old."""
        await self._lists.refresh(unless_recent=unless_recent)

    async def rescore(self, dossier: Dossier, memory: Memory) -> Dossier:
        """After a ruling on a match."""
        known = {source: dossier.faits.outcome(source) for source in Source}
        decided = {source: await apply_decisions(known[source], memory) for source in known}
        return dossier if decided == known else rescore(dossier, decided)

    async def answer(
        self,
        text: str,
        thread: SessionStore,
        *,
        addressed: bool = True,
        among_colleagues: bool = False,
        memory: Memory | None = None,
        done: DoneSteps = NOTHING_DONE,
    ) -> Answer | None:
        """A follow-up on the thread's dossier, saved before this returns. None: not for the bot."""
        return await self._build_assistant(memory, done).answer(
            text, thread, addressed=addressed, among_colleagues=among_colleagues
        )

    async def warn(self, text: str, thread: SessionStore) -> Answer | None:
        """As `answer`, for words to a colleague: they get a warning, or nothing."""
        return await self._build_assistant(None).warn(text, thread)

    async def answer_topic(
        self,
        topic: str,
        thread: SessionStore,
        *,
        memory: Memory | None = None,
        done: DoneSteps = NOTHING_DONE,
    ) -> Answer:
        """As `answer`, for the button of a `Suggestion`."""
        return await self._build_assistant(memory, done).answer_topic(topic, thread)

    async def may_be_name(self, text: str) -> bool:
        """False if the registry answered, and no company bears this name."""
        return await is_in_registre(text, _Lookups(self, None)) is not False

    def _build_assistant(
        self, memory: Memory | None, done: DoneSteps = NOTHING_DONE
    ) -> "Assistant":
        from pipeline.assistant.assistant import Assistant
        from pipeline.assistant.llm_reader import LlmReader

        if self._llm and not self._reader:
            self._reader = LlmReader(self._llm)
        return Assistant(self._reader, self._settings.clock, _Lookups(self, memory), done=done)


def _announce_wait(emit: Callable[[Waiting], None]) -> Callable[[Source, float], None]:
    """A callback, as the wait begins inside a fetch, where a node cannot yield an event."""
    announced = False

    def on_wait(source: Source, seconds: float) -> None:
        nonlocal announced
        if source is Source.REGISTRE and seconds >= LONG_WAIT and not announced:
            announced = True
            emit(Waiting(f"Le registre est très sollicité : environ {seconds:.0f} s d'attente."))

    return on_wait


class _Lookups:
    """The assistant's look-ups, which heed the rulings of the team that asks."""

    def __init__(self, service: Service, memory: Memory | None) -> None:
        self._service, self._memory = service, memory

    async def identify(self, query: str) -> Identification:
        return await self._service.identify(parse_query(query))

    async def assess(self, query: str) -> Dossier | Candidates:
        return await self._service.assess(parse_query(query), memory=self._memory)
