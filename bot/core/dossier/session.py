"""A thread's ADK session, kept in our tables: `fils`, `dossiers` and `echanges`."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.context import RequestContext
from bot.core.record.echeances import list_deadlines
from bot.core.record.journal_entries import record_dossier
from bot.core.record.transmitted import add_transmitted
from pipeline.domain.conversation import Answer, Exchange
from pipeline.domain.dossier import Dossier
from pipeline.domain.entreprise import Entreprise
from pipeline.domain.identification import Candidates


@dataclass(frozen=True)
class StoredSession:
    """The pipeline's `SessionStore`. A row is named after its request, so a retry adds none."""

    context: RequestContext
    # The one being made or asked about, even if another request changes the subject meanwhile.
    dossier_id: str
    homonymes: tuple[Entreprise, ...] = ()  # the namesakes that the buyer chose among

    @property
    def key(self) -> str:
        return self.context.place.key

    @property
    def team(self) -> str:
        return self.context.place.tenant

    async def load(self) -> tuple[Dossier | None, Sequence[Exchange]]:
        """Code answers from this dossier. Of it, the model that reads messages gets the name."""
        context = self.context
        dossier, exchanges = await context.store.threads.load_session(
            context.place, self.dossier_id
        )
        return dossier and await add_transmitted(context, dossier), exchanges

    async def save_result(self, result: Dossier | Candidates) -> None:
        context, store = self.context, self.context.store
        if isinstance(result, Candidates):
            timestamp = context.services.timestamp
            await store.threads.offer(context.place, result, timestamp, context.request.id)
            return
        author = await context.name_author()
        card = context.progress_message if context.surface.single_card else None
        dossier = self.with_homonymes(result)
        await record_dossier(context, await add_transmitted(context, dossier))
        for deadline in list_deadlines(context.services, context.place, author, dossier):
            await store.reminders.schedule(deadline, context.services.timestamp)
        await store.dossiers.add(self.dossier_id, dossier, context.place, author, card)

    async def save_exchange(self, dossier: Dossier, question: str, answer: Answer) -> None:
        context = self.context
        await context.store.threads.add_exchange(
            context.request, dossier.key, question, answer, context.services.timestamp
        )

    def with_homonymes(self, dossier: Dossier) -> Dossier:
        return dossier.model_copy(update={"homonymes": dossier.homonymes or self.homonymes})
