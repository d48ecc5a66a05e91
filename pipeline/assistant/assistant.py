"""Answers a follow-up: one reading, by the model or by keywords, then code's own words."""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace

from pipeline.assistant.actions import TypedAction
from pipeline.assistant.amounts import read_deal
from pipeline.assistant.answers import limits
from pipeline.assistant.answers.decisions import warn_of_state
from pipeline.assistant.answers.entreprises import is_in_registre, is_itself, list_own_words
from pipeline.assistant.keywords.audience import announces_commitment, sends_to_other
from pipeline.assistant.keywords.names import is_identifier
from pipeline.assistant.keywords.reader import find_private, list_actions, read_keywords
from pipeline.assistant.llm_reader import LlmReader
from pipeline.assistant.question import Lookups, Question
from pipeline.assistant.reading import Reading, Stance
from pipeline.assistant.respond import respond
from pipeline.assistant.topics import TOPICS, Topic
from pipeline.choice import Failure
from pipeline.conseil.echeances import NOTHING_DONE, DoneSteps
from pipeline.domain.clock import PARIS, Clock
from pipeline.domain.conversation import MAX_QUESTION, UNKNOWN, WARNING, Answer, Exchange
from pipeline.domain.session_store import SessionStore
from pipeline.session import DOSSIER, ThreadSessionService, list_exchanges

logger = logging.getLogger(__name__)

TIMEOUT = 30.0  # seconds for the look-ups
MAX_NAMES = 5  # looked up for one message
FALLBACK_LOG = "message read by keywords"


class Assistant:
    def __init__(
        self,
        reader: LlmReader | None,
        clock: Clock,
        lookups: Lookups,
        *,
        done: DoneSteps = NOTHING_DONE,
        timeout: float = TIMEOUT,
    ) -> None:
        self._reader, self._clock, self._lookups = reader, clock, lookups
        self._done, self._timeout = done, timeout

    async def answer(
        self, text: str, thread: SessionStore, *, addressed: bool, among_colleagues: bool = False
    ) -> Answer | None:
        """None, and nothing saved, if the message is not for the bot. Only `thread` may raise.

        With `among_colleagues`, an order may be for a person, and only gets its button.
        """
        sessions = await _load(thread)
        if DOSSIER not in sessions.session.state:  # erased since the question was asked
            return limits.FAILURE
        if len(text) > MAX_QUESTION:
            return limits.TOO_LONG
        reading = await self._read(text, sessions, addressed=addressed)
        if among_colleagues or (not addressed and sends_to_other(text)):
            reading = _doubt(reading, TypedAction)
        if not reading.for_bot and ((warning := await _warn(text, sessions)) or not addressed):
            return warning
        answer = await self._respond(text, reading, sessions) if reading.for_bot else limits.NOTED
        if not addressed and (UNKNOWN in answer.topics or (answer.offers and not answer.topics)):
            answer = answer.model_copy(update={"for_author": True})
        await sessions.add_exchange(text, answer)
        return answer

    async def warn(self, text: str, thread: SessionStore) -> Answer | None:
        sessions = await _load(thread)
        return await _warn(text, sessions) if DOSSIER in sessions.session.state else None

    async def answer_topic(self, topic_id: str, thread: SessionStore) -> Answer:
        """For a topic's button, which may outlive its topic."""
        sessions = await _load(thread)
        if DOSSIER not in sessions.session.state:
            return limits.FAILURE
        topic = TOPICS.get(topic_id, Topic.HELP)
        answer = await self._respond(topic.spec.label, Reading(topics=(topic,)), sessions)
        await sessions.add_exchange(topic.spec.label, answer)
        return answer

    async def _read(self, text: str, sessions: ThreadSessionService, *, addressed: bool) -> Reading:
        if self._reader and not find_private(text):
            reading = await self._reader.read(text, sessions, addressed=addressed)
            if not isinstance(reading, Failure):
                for_bot = reading.for_bot or (addressed and "?" in text)
                return _heed_refusals(replace(reading, for_bot=for_bot), text)
            logger.warning(FALLBACK_LOG, extra={"cause": reading.name})
        exchanges = _list_questions(sessions)
        return read_keywords(
            text,
            addressed=addressed,
            own_words=list_own_words(sessions.session.state[DOSSIER]),
            previous=_with_topics(exchanges[-1]) if exchanges else None,
        )

    async def _respond(self, text: str, reading: Reading, sessions: ThreadSessionService) -> Answer:
        dossier = sessions.session.state[DOSSIER]
        reading = _recall(reading, _list_questions(sessions))
        names = [name for name in reading.quoted.names if not is_itself(name, dossier)]
        today = self._clock().astimezone(PARIS).date()
        try:
            async with asyncio.timeout(self._timeout):
                others, unchecked = await self._confirm(names, reading)
                if len(others) < len(names):  # words that passed for a name are unaccounted for
                    reading = _doubt(reading, (a for a in reading.actions if a.spec.prepare))
                quoted = replace(reading.quoted, names=(*others, *unchecked), unchecked=unchecked)
                question = Question(text, quoted, dossier, today, self._lookups, self._done)
                answer = await respond(question, reading)
        except Exception as error:
            logger.warning("look-up failed", extra={"cause": type(error).__name__})
            return limits.FAILURE
        specs = (TOPICS[id_].spec for id_ in answer.topics if id_ in TOPICS)
        advises = any(spec.commits and not spec.private for spec in specs)
        return answer.model_copy(update={"advises": advises})

    async def _confirm(
        self, names: Sequence[str], reading: Reading
    ) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The names of companies, then the guesses that the registry was down for."""
        if not reading.names_guessed:
            return tuple(names), ()
        expected = any(action.spec.prepare for action in reading.actions)

        async def is_entreprise(name: str) -> bool | None:
            if is_identifier(name) or (expected and not name.islower()):
                return True
            is_common_word = name.islower() and " " not in name and not expected
            return await is_in_registre(name, self._lookups, alone=is_common_word)

        replies = await asyncio.gather(*map(is_entreprise, names[:MAX_NAMES]))
        known = dict(zip(names, replies, strict=False))
        return tuple(n for n in known if known[n]), tuple(n for n in known if known[n] is None)


async def _load(thread: SessionStore) -> ThreadSessionService:
    sessions = ThreadSessionService(thread)
    await sessions.load()
    return sessions


def _list_questions(sessions: ThreadSessionService) -> list[Exchange]:
    return [past for past in list_exchanges(sessions.session) if WARNING not in past.answer.topics]


async def _warn(text: str, sessions: ThreadSessionService) -> Answer | None:
    """Once in the exchanges that a thread remembers. The aside itself is not kept."""
    warned = any(WARNING in past.answer.topics for past in list_exchanges(sessions.session))
    if warned or not announces_commitment(text):
        return None
    if warning := warn_of_state(sessions.session.state[DOSSIER]):
        warning = warning.model_copy(update={"advises": True})
        await sessions.add_exchange("", warning)
    return warning


def _with_topics(exchange: Exchange) -> Answer:
    """An answer stored in format 0001 has no topics: they are read from its question."""
    if exchange.answer.topics:
        return exchange.answer
    topics = read_keywords(exchange.question, addressed=True).topics
    return exchange.answer.model_copy(update={"topics": tuple(topic.id for topic in topics)})


def _heed_refusals(reading: Reading, text: str) -> Reading:
    """Where the words hold a negation, a model's "wanted" only gets the button."""
    if Stance.WANTED not in reading.actions.values():
        return reading
    refused = list_actions(text, Stance.REFUSED)
    lasting = any(action.spec.lasting for action in refused)
    return _doubt(reading, (a for a in TypedAction if a in refused or (lasting and a.spec.lasting)))


def _doubt(reading: Reading, actions: Iterable[TypedAction]) -> Reading:
    doubts = {a: Stance.DOUBTFUL for a in actions if reading.actions.get(a) is Stance.WANTED}
    return replace(reading, actions={**reading.actions, **doubts})


def _recall(reading: Reading, exchanges: Sequence[Exchange]) -> Reading:
    """What the last exchanges add: the order that an acompte is on, a change of bank details."""
    deal, topics = reading.quoted.deal, reading.topics
    for exchange in reversed(exchanges):
        if {Topic.ACOMPTE.id, Topic.SIGNATURE.id}.isdisjoint(exchange.answer.topics):
            break
        deal = deal.complete(read_deal(exchange.question))
    if exchanges and Topic.RIB.id in exchanges[-1].answer.topics and Topic.PAIEMENT in topics:
        topics = tuple(dict.fromkeys((Topic.RIB, *topics)))
    return replace(reading, topics=topics, quoted=replace(reading.quoted, deal=deal))
