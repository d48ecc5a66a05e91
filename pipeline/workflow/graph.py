"""The pipeline, as an ADK `Workflow`. A tuple of nodes runs in parallel; a dict is a choice."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from typing import Any

from google.adk.agents.context import Context
from google.adk.events.event import Event
from google.adk.workflow import START, Edge, FunctionNode, JoinNode, Workflow

from pipeline.domain.source import Theme
from pipeline.workflow import headlines, result, scoring, writing
from pipeline.workflow import identification as identify
from pipeline.workflow.agents import name_researcher
from pipeline.workflow.deps import Deps
from pipeline.workflow.identification import CLARIFY, RESEARCH, RESUME
from pipeline.workflow.researchers import Researcher
from pipeline.workflow.scoring import INDETERMINE, READY, TO_WRITE

# A node's function. Its last argument is the output of the node before it.
NodeFunction = Callable[[Deps, Context, Any], AsyncGenerator[Event, None]]


def build_graph(get_deps: Callable[[Context], Awaitable[Deps]]) -> Workflow:
    """Built once, not for each `Deps`: ADK keeps every node's function in a cache."""

    def node(step: NodeFunction, name: str = "") -> FunctionNode:
        async def run(ctx: Context, node_input: Any) -> AsyncGenerator[Event, None]:
            async with aclosing(step(await get_deps(ctx), ctx, node_input)) as events:
                async for event in events:
                    yield event

        return FunctionNode(func=run, name=name or step.__name__, rerun_on_resume=True)

    researchers = [Researcher(theme) for theme in Theme]
    lookups = tuple(node(r.consult, r.tool) for r in researchers)
    notes = tuple(node(r.choose, r.name) for r in researchers if r.theme is not Theme.REPUTATION)
    presse = node(headlines.sort_headlines, name_researcher(Theme.REPUTATION))
    identification, precision = node(identify.identification), node(identify.precision)
    score_risque, analyste = node(scoring.score_risque), node(writing.analyste)
    boucle, dossier = node(writing.boucle), node(result.dossier)
    first_round, all_chosen = JoinNode(name="notes"), JoinNode(name="choix")

    return Workflow(
        name="fournisseur",
        description="Dossier de risque d'un fournisseur, à partir de son nom ou de son numéro.",
        edges=[
            (START, identification, {RESEARCH: lookups, CLARIFY: precision, RESUME: score_risque}),
            (lookups, JoinNode(name="faits"), score_risque),
            # The buyer has the dossier from here on. READY: there is no model.
            (score_risque, {TO_WRITE: (*notes, presse), READY: dossier}),
            Edge(from_node=score_risque, to_node=analyste, route=[TO_WRITE, INDETERMINE]),
            # READY: `sauter_si_indetermine` has answered in the analyst's place.
            (analyste, {TO_WRITE: first_round, READY: dossier}),
            (notes, first_round, boucle),
            # Headlines may come late, so the writer does not wait for their researcher.
            ((boucle, presse), all_chosen, dossier),
        ],
    )
