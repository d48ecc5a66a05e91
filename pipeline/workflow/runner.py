"""Runs the workflow in a thread's session, and turns the runner's events into ours."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from google.adk.agents.context import Context
from google.adk.agents.run_config import RunConfig
from google.adk.events.event import Event
from google.adk.runners import Runner
from google.adk.telemetry import ContentCapturingMode, TelemetryConfig
from google.genai import types

from pipeline.assessment.assemble import add_late_facts
from pipeline.domain.dossier import Dossier
from pipeline.domain.events import (
    DossierReady,
    DossierUpdated,
    EntrepriseFound,
    EtrangerFound,
    NiveauKnown,
    PipelineEvent,
    Waiting,
)
from pipeline.domain.facts import Facts
from pipeline.domain.identification import Identified, Unidentified
from pipeline.domain.outcome import PENDING
from pipeline.domain.session_store import SessionStore
from pipeline.domain.source import Source, Theme
from pipeline.identification.query import Query
from pipeline.session import APPLICATION, CANDIDATES, DOSSIER, ThreadSessionService
from pipeline.workflow.deps import Deps
from pipeline.workflow.graph import build_graph
from pipeline.workflow.messages import WAITING
from pipeline.workflow.researchers import ThemeFacts
from pipeline.workflow.state import DEPS, QUERY, RESUMED
from pipeline.workflow.writing import MAX_DRAFTS


async def _read_deps(ctx: Context) -> Deps:
    deps: Deps = ctx.state[DEPS]
    return deps


_GRAPH = build_graph(_read_deps)
# Given none, ADK builds one from the environment for each span.
_TELEMETRY = TelemetryConfig(capture_message_content=ContentCapturingMode.NO_CONTENT)


async def run_workflow(
    deps: Deps, subject: Query | Dossier, store: SessionStore
) -> AsyncGenerator[PipelineEvent, None]:
    """Given a dossier, it asks no source, and adds what the model has yet to choose."""
    dossier = None
    async with aclosing(_run(deps, subject, store)) as events:
        async for event in events:
            if isinstance(event, DossierReady | DossierUpdated):
                if event.dossier == dossier:
                    continue
                dossier = event.dossier
            yield event
    if deps.late and dossier and PENDING in map(dossier.faits.outcome, Source):
        yield DossierUpdated(add_late_facts(dossier, await deps.late.wait()))


async def _run(
    deps: Deps, subject: Query | Dossier, store: SessionStore
) -> AsyncGenerator[PipelineEvent, None]:
    sessions = ThreadSessionService(store)
    runner = Runner(app_name=APPLICATION, node=_GRAPH, session_service=sessions)
    key, text = (QUERY, subject.text) if isinstance(subject, Query) else (RESUMED, subject.saisie)
    events = runner.run_async(
        user_id=store.team,
        session_id=store.key,
        new_message=types.UserContent(text),
        state_delta={DEPS: deps, key: subject},
        run_config=RunConfig(max_llm_calls=len(Theme) + 1 + MAX_DRAFTS, telemetry=_TELEMETRY),
    )
    try:
        async with aclosing(events):
            async for event in events:
                if translated := _translate(event):
                    yield translated
    finally:
        # A kept-alive connection holds on to the ADK context that opened it.
        sessions.session.state.clear()
        sessions.session.events.clear()


def _translate(event: Event) -> PipelineEvent | None:
    match event.output:
        case Identified(registre=registre):
            return EntrepriseFound(registre.valeur)
        case Unidentified(abroad=Facts() as facts):
            return EtrangerFound(facts)
        case ThemeFacts(report=report):
            return report
        case NiveauKnown() | DossierUpdated() as told:
            return told
    if dossier := event.actions.state_delta.get(DOSSIER):
        return DossierReady(dossier)
    if message := (event.custom_metadata or {}).get(WAITING):
        return Waiting(message)
    return event.actions.state_delta.get(CANDIDATES)
