"""What the buyers do: ask for a dossier, then perhaps a question or a `Gesture`."""

import asyncio
import random
from collections import defaultdict
from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from functools import partial

from benchmarks.faults.cluster import Cluster
from benchmarks.faults.delivery import Chat, Delivery
from benchmarks.faults.follow_ups import (
    Decision,
    Document,
    FollowUp,
    LapsingPaper,
    Reminder,
    ReminderTitle,
)
from benchmarks.faults.injection import SLACK, TEAMS, FaultySources, Hits
from benchmarks.faults.pacing import wait_until
from benchmarks.faults.papers import CERTIFICATE, list_files
from benchmarks.fournisseurs import DUE_ON, Fournisseur
from benchmarks.threads import APPROVE, ObservedThread
from tests.fakes.bot import Bot

QUESTION = "Quel est leur numéro de TVA ?"
ASK_APPROVAL, ASK_REMINDER = "Demander validation", "Rappelle-moi lundi"
DEADLINE = "Créances à déclarer d'ici"
CHANNELS = 10
TEAMS_SHARE, REDELIVERED_SHARE, QUESTION_SHARE = 0.3, 0.25, 0.25


class Gesture(StrEnum):
    """How far a conversation goes."""

    DOSSIER = auto()
    DECISION = auto()
    DOCUMENT = auto()
    REMINDER = auto()


WEIGHTS = (24, 9, 2, 5)


class Buyers:
    def __init__(
        self,
        chats: Mapping[str, Chat],
        sources: FaultySources,
        cluster: Cluster,
        hits: Hits,
        seed: int,
        group: asyncio.TaskGroup,
    ) -> None:
        self.active = 0
        self.on_end: Callable[[], None] = lambda: None
        self.threads: dict[Fournisseur, ObservedThread] = {}
        self.follow_ups: list[FollowUp] = []
        # The processes that acknowledged each kind of gesture on each platform, in order.
        self.recipients: dict[tuple[Gesture, str], list[Bot]] = defaultdict(list)
        self._chats, self._sources, self._cluster = chats, sources, cluster
        self._hits, self._seed, self._group = hits, seed, group
        self._slack = chats[SLACK]
        self._channels = [self._slack.add_channel() for _ in range(CHANNELS)]

    def send(
        self,
        fournisseur: Fournisseur,
        platform: str | None = None,
        last: Gesture | None = None,
        first_recipient: Bot | None = None,
    ) -> asyncio.Task[None]:
        """The conversation ends when the product has done all that it asked."""
        rng = random.Random(f"{self._seed} {fournisseur.name}")
        chat = self._chats[platform or (TEAMS if rng.random() < TEAMS_SHARE else SLACK)]
        last = last or rng.choices(list(Gesture), WEIGHTS)[0]
        self._sources.register(fournisseur)
        thread = self.threads[fournisseur] = chat.expect(fournisseur)
        delivery = Delivery(chat, self._cluster, self._hits, random.Random(rng.random()))
        delivery.next_recipient = first_recipient
        self.active += 1
        return self._group.create_task(self._converse(thread, delivery, last, rng))

    async def _converse(
        self, thread: ObservedThread, delivery: Delivery, last: Gesture, rng: random.Random
    ) -> None:
        await self._ask(thread, delivery, rng)
        served = self._cluster.watch_served(delivery.buyer.id)
        await wait_until(lambda: thread.done.is_set() or served())
        if thread.dossiers:
            await self._follow_up(thread, delivery, last, rng)
        await delivery.wait_served()
        self.active -= 1
        self.on_end()

    async def _follow_up(
        self, thread: ObservedThread, delivery: Delivery, last: Gesture, rng: random.Random
    ) -> None:
        fournisseur, dossier = thread.fournisseur, thread.dossiers[0]
        if DEADLINE in dossier.text:
            self._expect_reminder(thread, delivery, ReminderTitle.DEADLINE)
        if last is Gesture.DOSSIER:
            if rng.random() < QUESTION_SHARE:
                await self._question(thread, delivery)
        elif fournisseur.siren and dossier.button(ASK_APPROVAL):
            if thread.unacked_tries:  # Each try may have a dossier to come.
                await delivery.wait_served()
            thread.followed_up = True
            if last is Gesture.DECISION:
                approver = Delivery(delivery.chat, self._cluster, self._hits, rng)
                await self._have_approved(thread, delivery, approver)
            elif last is Gesture.REMINDER:
                await self._ask_reminder(thread, delivery)
            # A file opens a dossier by its SIREN, which would be taken for a second of that query.
            elif fournisseur.query != fournisseur.siren:
                await self._send_documents(thread, delivery, rng)

    def _expect_reminder(
        self, thread: ObservedThread, delivery: Delivery, title: ReminderTitle, tries: int = 0
    ) -> None:
        root = thread.dossiers[0].root
        kind = LapsingPaper if title is ReminderTitle.DIGEST else Reminder
        self.follow_ups.append(kind(thread, delivery.chat.messages, root, tries, title=title))
        self._hits[Gesture.REMINDER, title] += 1

    def _note_accepted(self, gesture: Gesture, delivery: Delivery) -> None:
        key = (gesture, SLACK if delivery.chat is self._slack else TEAMS)
        self._hits[key] += 1
        self.recipients[key].append(delivery.recipient)

    async def _ask(self, thread: ObservedThread, delivery: Delivery, rng: random.Random) -> None:
        """Commands, mentions and direct messages. A chat in Teams holds only one of the tries."""
        chat, buyer = delivery.chat, delivery.buyer
        query, draw, channel = thread.fournisseur.query, rng.random(), rng.choice(self._channels)
        if chat is not self._slack:
            places = [buyer.dm_channel] if draw < 0.25 else []
            sending = delivery.write(
                lambda: buyer.command(query, places.pop() if places else chat.add_channel())
            )
        elif draw < 0.5:
            sending = delivery.insist(partial(buyer.command, query, channel))
        elif draw < 0.75:
            sending = delivery.write(partial(buyer.dm, query))
        else:
            sending = delivery.write(partial(buyer.say, query, channel, mention=True))
        ack, thread.unacked_tries = await sending
        thread.ack = ack
        self._note_accepted(Gesture.DOSSIER, delivery)
        if rng.random() < REDELIVERED_SHARE:
            await asyncio.sleep(rng.choice((0, 0, 0.5, 3)))
            await delivery.redeliver(ack)

    async def _question(self, thread: ObservedThread, delivery: Delivery) -> None:
        """Not in a chat of Teams, where a refused question would have to be typed again."""
        buyer, dossier = delivery.buyer, thread.dossiers[0]
        if delivery.chat is self._slack or dossier.channel != buyer.dm_channel:
            ack, _ = await delivery.write(partial(buyer.reply, dossier, QUESTION))
            thread.question = ack
            await delivery.redeliver(ack)

    async def _ask_reminder(self, thread: ObservedThread, delivery: Delivery) -> None:
        asking = partial(delivery.buyer.reply, thread.dossiers[0], ASK_REMINDER)
        ack, tries = await delivery.write(asking)
        self._expect_reminder(thread, delivery, ReminderTitle.ASKED, tries)
        self._note_accepted(Gesture.REMINDER, delivery)
        await delivery.redeliver(ack)

    async def _send_documents(
        self, thread: ObservedThread, delivery: Delivery, rng: random.Random
    ) -> None:
        """In the dossier's thread or, as Teams takes files nowhere else, in the personal chat."""
        chat, buyer = delivery.chat, delivery.buyer
        fournisseur, dossier = thread.fournisseur, thread.dossiers[0]
        siret = self._sources.world.entreprises[fournisseur.siren]["siege"]["siret"]
        in_thread = {"thread": dossier} if chat is self._slack else {}
        root = dossier.root if in_thread else buyer.dm_channel
        files = list_files(fournisseur, siret, rng)
        trigger = rng.choice(files)  # the one that an interruption may follow
        await delivery.wait_served()
        for file in files:
            self.follow_ups.append(document := Document(thread, chat.messages, root, file=file))
            sharing = partial(buyer.share, file.name, file.content, **in_thread)
            ack, document.unacked_tries = await delivery.write(sharing)
            self._hits[Gesture.DOCUMENT, file.name] += 1
            if file.name == CERTIFICATE:
                self._expect_reminder(thread, delivery, ReminderTitle.DIGEST)
            if file is trigger:
                self._note_accepted(Gesture.DOCUMENT, delivery)
            await delivery.redeliver(ack)
            await delivery.wait_served()
            thread.reports += document.list_answers()

    async def _have_approved(
        self, thread: ObservedThread, asker: Delivery, approver: Delivery
    ) -> None:
        """Two forms. The approver submits theirs twice at once, with different words."""
        messages, dossier, colleague = asker.chat.messages, thread.dossiers[0], approver.buyer
        self.follow_ups.append(decision := Decision(thread, messages, dossier.root))
        if not (form := await asker.open_form(dossier, ASK_APPROVAL)):
            return
        asking = partial(asker.buyer.submit, form, valideur=colleague)
        _, decision.unacked_tries = await asker.insist(asking)
        await asker.wait_served()  # A try that was recorded after all is replaced by the next.
        cards = [m for m in messages if m.channel == colleague.dm_channel and m.button(APPROVE)]
        if cards and (form := await approver.open_form(cards[-1], APPROVE)):
            submit = partial(colleague.submit, form, revue=DUE_ON.isoformat())
            await asyncio.gather(
                *(approver.insist(partial(submit, raison=words)) for words in ("Vu", "Bien vu"))
            )
            self._expect_reminder(thread, asker, ReminderTitle.REVIEW)
            self._note_accepted(Gesture.DECISION, approver)
            await approver.wait_served()
