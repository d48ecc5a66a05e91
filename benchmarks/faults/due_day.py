"""The day on which every reminder is due, and the day after."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from benchmarks.faults.cluster import Cluster
from benchmarks.faults.delivery import Chat
from benchmarks.faults.follow_ups import FollowUp, Reminder, ReminderTitle
from benchmarks.faults.injection import FaultInjector, Hits, Mode
from benchmarks.faults.pacing import Watchdog
from benchmarks.fournisseurs import DUE_ON

ROUND_KILL = ("daily round", "kill -9")
# In the product's order, each for one platform after the other.
_STAGES = (
    (ReminderTitle.REVIEW, ReminderTitle.ASKED, ReminderTitle.DEADLINE),
    (ReminderTitle.DIGEST,),
)


@dataclass
class DueDay:
    cluster: Cluster
    chats: Mapping[str, Chat]
    injector: FaultInjector
    watchdog: Watchdog
    hits: Hits

    def __post_init__(self) -> None:
        self._earlier = {chat: len(chat.messages) for chat in self.chats.values()}

    async def play(self, follow_ups: Sequence[FollowUp]) -> None:
        """Connections are cut, and both processes are killed halfway through each stage.

        The next day's round must tell what was put off, and nothing else.
        """
        self.injector.modes = dict.fromkeys(self.chats, Mode.CUT_SHORT)
        self.injector.share = 0.3
        reminders = [one for one in follow_ups if isinstance(one, Reminder)]
        for titles in _STAGES:
            for chat in self.chats.values():
                due = sum(r.title in titles and r.messages is chat.messages for r in reminders)
                await self._run_until_told(chat, titles, due / 2)
        await self._run_round(DUE_ON)
        self.injector.modes.clear()
        await self._run_round(DUE_ON + timedelta(days=1))

    async def _run_until_told(self, chat: Chat, titles: tuple[str, ...], count: float) -> None:
        if not self.cluster.has_done_round(DUE_ON):
            await self._run_round(DUE_ON, lambda: self._count_told(chat, titles) >= count)
            self.hits[ROUND_KILL] += not self.cluster.has_done_round(DUE_ON)

    async def _run_round(self, day: date, is_enough: Callable[[], bool] = lambda: False) -> None:
        await self.cluster.restart_on(day)
        seen = -1
        while not (is_enough() or self.cluster.has_done_round(day)):
            told = sum(self._count_told(chat, tuple(ReminderTitle)) for chat in self._earlier)
            if told > seen:
                self.watchdog.note_progress()
            seen = told
            await asyncio.sleep(0.02)

    def _count_told(self, chat: Chat, titles: tuple[str, ...]) -> int:
        texts = {message.text for message in chat.messages[self._earlier[chat] :]}
        return sum(text.startswith(titles) for text in texts)
