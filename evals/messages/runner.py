"""Scores a message set, through the inbox's filter, the bot's reading and the assistant.

It uses keywords, or the model if one is exported.

A set is tab-separated: thread, company (of the demo), mention (yes or no), text, expect.
The rows of one thread are a conversation. `expect` lists all that must happen, with `|`
between alternatives, as in `resultat|comptes 2024 do:pdf`. Its terms are:

  a topic, a year          the answer is about it (see pipeline/assistant/topics.py)
  do:ACTION, offer:ACTION  it runs, or its button shows (see pipeline/assistant/actions.py)
  other_company            the message is taken to be about another company
  unknown                  the bot says that it cannot answer
  warning                  an aside on signing or paying is warned
  no_action                at most an acknowledgement or a button
  silence                  nothing is shown

With --replay, the model's exact requests go to FOLDER/requests.json, and its answers are
read from FOLDER/answers*.json, as {"request id": answer}. Repeat until none is left.
"""

import argparse
import csv
import logging
import os
import re
import tempfile
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from pathlib import Path

from bot.conversation.action_call import ActionCall
from bot.conversation.place import Place
from bot.conversation.request import Reply
from bot.core.actions import ACTIONS
from bot.core.reading.kinds import FollowUp, ForColleague, Keyword
from bot.core.reading.reply import may_be_for_bot, read_reply
from bot.store.threads import Thread, ThreadSubject
from evals.messages.replay import Replay
from evals.messages.verdicts import SILENCE, TERMS, Verdict, judge, observe
from pipeline.assistant.assistant import FALLBACK_LOG
from pipeline.demo import build_demo_world, serve_world
from pipeline.domain.clock import starting_on
from pipeline.domain.conversation import UNKNOWN, Answer, RequestedAction
from pipeline.domain.dossier import Dossier
from pipeline.domain.events import DossierReady, DossierUpdated
from pipeline.domain.identification import InvalidQuery
from pipeline.service import InMemoryStore, Service, parse_query
from pipeline.settings import Settings
from tests.fakes.gemini import FakeGemini, serve_gemini

DAY = date(2026, 12, 25)  # every set expects the demo's dates as of this day
PLACE = Place(plateforme="slack", equipe="evals", canal="achats", fil="1")
UNANSWERED = 2  # the exit status while a replay lacks answers
_COLLEAGUE = re.compile(r"(?<!\S)@[\w.-]+")


@dataclass(frozen=True)
class Turn:
    thread: str
    company: str
    mention: str
    text: str
    expect: str


@dataclass(frozen=True)
class Result:
    turn: Turn
    got: set[str]

    @property
    def verdict(self) -> Verdict:
        return judge(self.turn.expect, self.got)


def has_model() -> bool:
    """Only one that is exported counts: a `.env` never makes an evaluation cost money."""
    return bool(os.environ.get("GOOGLE_API_KEY")) or "/" in os.environ.get("FOURNISSEUR_MODEL", "")


def read_set(path: Path) -> list[Turn]:
    with path.open(encoding="utf-8", newline="") as file:
        turns = [
            Turn(**row) for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]
    for turn in turns:
        terms = re.split(r"[ |]", turn.expect or "")
        if turn.mention not in ("yes", "no") or not all(t in TERMS or t.isdigit() for t in terms):
            raise SystemExit(f"{path}: unknown mention or term in {turn}")
    return turns


@dataclass
class Player:
    plain: Service  # with no model: it makes the dossiers
    reader: Service
    replay: Replay | None
    dossiers: dict[str, Dossier | None] = field(default_factory=dict)

    async def play(self, turns: Sequence[Turn]) -> list[Result]:
        results = []
        for _, thread in groupby(turns, lambda turn: turn.thread):
            results += await self._play_thread(list(thread))
        return results

    async def _play_thread(self, turns: Sequence[Turn]) -> list[Result]:
        store, results = InMemoryStore(await self._open(turns[0].company)), []
        if store.dossier is None:
            raise SystemExit(f"{turns[0].company} is not one demo company.")
        unanswered = self.replay.unanswered if self.replay else []
        before = len(unanswered)
        for turn in turns:
            answer = await self._send(turn, store)
            if len(unanswered) > before:  # the next request depends on this one's answer
                break
            results.append(Result(turn, observe(answer)))
            for action in answer.suites if answer else ():
                if action.genre == "basculer" and (other := await self._open(action.saisies[0])):
                    store = InMemoryStore(other)
        return results

    async def _send(self, turn: Turn, store: InMemoryStore) -> Answer | None:
        assert store.dossier
        addressed = turn.mention == "yes"
        text, colleagues = _COLLEAGUE.subn("", turn.text)
        reply = Reply(texte=text.strip(), interpelle=addressed, pour_autrui=bool(colleagues))
        thread = Thread(ThreadSubject("dossier", store.dossier), None, None, None)
        match may_be_for_bot(reply) and read_reply(reply, PLACE, thread, shared=False):
            case None | False:
                return None
            case FollowUp():
                return await self.reader.answer(reply.texte, store, addressed=addressed)
            case ForColleague():
                return await self.reader.warn(reply.texte, store)
            case ActionCall(action, value, names=names):
                asked = RequestedAction(genre=ACTIONS[action].typed_as, saisies=names or (value,))
                return Answer(texte="", suites=(asked,))
            case other:
                return Answer(texte="", topics=("help" if other is Keyword.HELP else UNKNOWN,))

    async def _open(self, name: str) -> Dossier | None:
        if name not in self.dossiers:
            try:
                events = [event async for event in self.plain.run(parse_query(name))]
            except InvalidQuery:
                events = []
            ready = (
                e.dossier for e in events[::-1] if isinstance(e, DossierReady | DossierUpdated)
            )
            self.dossiers[name] = next(ready, None)
        return self.dossiers[name]


@asynccontextmanager
async def open_player(model: Settings | None, replay: Replay | None) -> AsyncIterator[Player]:
    """`model` holds the settings of a real model, if one is to read."""
    async with AsyncExitStack() as stack:
        demo = {
            "data_dir": Path(stack.enter_context(tempfile.TemporaryDirectory())),
            "sources_url": await stack.enter_async_context(serve_world(build_demo_world(DAY))),
            "rate_limits": False,
            "clock": starting_on(DAY),
        }
        settings = Settings.model_validate(demo)
        reader = plain = await stack.enter_async_context(Service(settings))
        await plain.refresh_lists()
        if replay:
            fake = await stack.enter_async_context(serve_gemini(FakeGemini(default=replay)))
            model = settings.model_copy(update={"google_key": "replay", "gemini_url": fake.url})
        if model:
            reader = await stack.enter_async_context(Service(model.model_copy(update=demo)))
        yield Player(plain, reader, replay)


def report(results: Sequence[Result], *, quiet: bool) -> None:
    for result in () if quiet else results:
        if result.verdict is not Verdict.RIGHT:
            turn, got = result.turn, " ".join(sorted(result.got))
            print(f"{result.verdict}\t{turn.thread}\t{turn.text}\t{turn.expect}\tgot: {got}")
    counts = Counter(result.verdict for result in results)
    asides = sum(result.turn.expect == SILENCE for result in results)
    for verdict in Verdict:
        total, of = (asides, " asides") if verdict is Verdict.BUTTS_IN else (len(results), "")
        print(
            f"{verdict:16}{counts[verdict]:4} of {total}{of}  {counts[verdict] / (total or 1):.1%}"
        )


class _FallbackCounter(logging.Handler):
    count = 0

    def emit(self, record: logging.LogRecord) -> None:
        self.count += record.msg is FALLBACK_LOG


async def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m evals messages",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("set", type=Path)
    parser.add_argument("--replay", type=Path, metavar="FOLDER", help="let a model stand in")
    parser.add_argument("--quiet", action="store_true", help="print the totals alone")
    options = parser.parse_args(arguments)
    logging.getLogger().addHandler(fallbacks := _FallbackCounter())
    replay = Replay(options.replay) if options.replay else None
    model = Settings.load() if has_model() and not replay else None
    async with open_player(model, replay) as player:
        results = await player.play(read_set(options.set))
    if replay and replay.unanswered:
        replay.write_requests()
        print(f"{len(dict(replay.unanswered))} requests to answer: see {replay.path}")
        return UNANSWERED
    print(f"Reader: {'a stand-in model' if replay else model.model if model else 'keywords'}")
    if fallbacks.count:
        print(f"The model failed on {fallbacks.count} messages, which keywords read instead.")
    report(results, quiet=options.quiet)
    return 0
