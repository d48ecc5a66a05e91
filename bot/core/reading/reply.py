"""Read a message in a conversation. No I/O: the assistant reads a follow-up itself."""

import re

from bot.conversation.action_call import ActionCall
from bot.conversation.place import Place
from bot.conversation.portefeuille import Portefeuille
from bot.conversation.request import Action, Command, Reply
from bot.core.reading.base import read_base_reply
from bot.core.reading.command import (
    find_journal,
    find_keyword,
    is_sentence,
    read_command,
    split_comparison,
)
from bot.core.reading.kinds import (
    FollowUp,
    ForColleague,
    InSharedChannel,
    JournalRequest,
    PossibleName,
    Refusal,
    ReplyReading,
    TooLong,
)
from bot.core.reading.record_requests import NOTE, read_record_request
from bot.portefeuille.pasted_list import read_pasted
from bot.store.threads import Thread
from bot.wording import problems
from pipeline.assistant.keywords.audience import announces_commitment, is_thanks
from pipeline.assistant.keywords.clauses import split_clauses
from pipeline.assistant.keywords.names import NameGrade, grade_name, is_identifier
from pipeline.assistant.keywords.reader import is_aside, mentions_rib, wants_veille
from pipeline.domain.conversation import MAX_QUESTION
from pipeline.domain.identification import InvalidQuery
from pipeline.identification.query import Query

WHOLE_LIST = re.compile(r"\b(?:tous|toute?|liste|fichier)\b", re.IGNORECASE)
COMPARE_WITH = re.compile(r"\s*comparer?(?:[ -]+l(?:es?|a))?\s+(?:avec|à|a|aux?)\s", re.IGNORECASE)


def may_be_for_bot(reply: Reply) -> bool:
    """Asked before a reply is recorded. The assistant tells the other asides apart."""
    start = reply.texte[:MAX_QUESTION]
    if NOTE.match(start):
        return True
    if reply.pour_autrui and not reply.interpelle:
        return mentions_rib(start) or announces_commitment(start)
    if not start.strip():
        return reply.interpelle
    return not is_thanks(start)


def seems_aside(reply: Reply) -> bool:
    """By keywords, for a reply that will not reach the assistant."""
    return not reply.interpelle and is_aside(reply.texte[:MAX_QUESTION])


def read_reply(
    reply: Reply, place: Place, thread: Thread | None, *, shared: bool
) -> ReplyReading | None:
    """None when the bot is to stay silent. `thread` is None in a conversation that is not ours."""
    text = reply.texte
    if thread is None or shared:
        if not reply.interpelle:
            return None
        if thread and is_sentence(text):
            return InSharedChannel()
        return read_command(Command(texte=text, libre=True))
    if record_request := read_record_request(reply, thread):
        return record_request
    if reply.pour_autrui and not (reply.interpelle or mentions_rib(text[:MAX_QUESTION])):
        return ForColleague(text[:MAX_QUESTION], thread.subject) if thread.subject else None
    if base_request := read_base_reply(reply, place, thread):
        return base_request
    if pasted := _find_pasted(reply, place, thread):
        return pasted
    if len(text) > MAX_QUESTION:
        asks = any(clause.asks for clause in split_clauses(text[:MAX_QUESTION]))
        return TooLong() if asks or not seems_aside(reply) else None
    follow_up = FollowUp(text, thread, reply.cite, reply.interpelle)
    reading = (
        find_keyword(text, greeting=reply.interpelle)
        or _find_thread_journal(reply, place, thread)
        or _find_action(reply, place, thread)
        or _find_name(reply, place, follow_up)
    )
    if reading is None and thread.subject is None and seems_aside(reply):
        return None
    return reading or follow_up


def _find_pasted(reply: Reply, place: Place, thread: Thread) -> ReplyReading | None:
    """A list of suppliers, or one supplier's address. Colleagues also list things to do."""
    if split_comparison(reply.texte):
        return None
    try:
        pasted = read_pasted(reply.texte, is_sentence)
    except InvalidQuery as refusal:
        return Refusal(problems.refuse(str(refusal))) if reply.interpelle else None
    if isinstance(pasted, Query):
        is_name = _takes_names(reply, place, thread) or (
            reply.interpelle and is_identifier(pasted.text)
        )
        switch = ActionCall(Action.SWITCH, pasted.text, unread=pasted.unread)
        return switch if is_name and "?" not in reply.texte else None
    if isinstance(pasted, Portefeuille) and not reply.interpelle:
        return None if any(row.nom[:1].islower() for row in pasted.lignes) else pasted
    return pasted


def _find_thread_journal(reply: Reply, place: Place, thread: Thread) -> JournalRequest | None:
    """Alone in a supplier's thread, the word asks for that supplier's."""
    journal = find_journal(reply.texte, takes_names=place.threadless or thread.subject is None)
    if journal is None or place.threadless or thread.subject is None:
        return journal if reply.interpelle else None
    if journal.fournisseur:
        return journal if reply.interpelle and not journal.otherwise else None
    return JournalRequest(thread.subject.dossier.key or thread.subject.dossier.name)


def _find_action(reply: Reply, place: Place, thread: Thread) -> ActionCall | None:
    """What is asked of something other than the conversation's dossier."""
    text = reply.texte
    if (names := split_comparison(text)) and _leaves_out_subject(text, place, thread):
        return ActionCall(Action.COMPARE, names=names)
    if (
        thread.portefeuille
        and _is_about_portefeuille(reply, place, thread)
        and (wanted := wants_veille(text)) is not None
    ):
        action = Action.WATCH_PORTEFEUILLE if wanted else Action.UNWATCH_PORTEFEUILLE
        return ActionCall(action, thread.portefeuille)
    return None


def _leaves_out_subject(comparison: str, place: Place, thread: Thread) -> bool:
    with_subject = COMPARE_WITH.match(comparison)
    return thread.subject is None or ";" in comparison or (place.threadless and not with_subject)


def _is_about_portefeuille(reply: Reply, place: Place, thread: Thread) -> bool:
    """Whether these words are about the import just shown, rather than about one supplier."""
    targeted = thread.subject is None or place.threadless or WHOLE_LIST.search(reply.texte)
    return bool(targeted) and not reply.cite


def _find_name(reply: Reply, place: Place, follow_up: FollowUp) -> ActionCall | PossibleName | None:
    text, switch = reply.texte, ActionCall(Action.SWITCH, reply.texte)
    if not _takes_names(reply, place, follow_up.thread):
        return switch if reply.interpelle and is_identifier(text) else None
    grade = grade_name(text)
    if grade is NameGrade.POSSIBLE:
        return PossibleName(text, switch, follow_up)
    return switch if grade is NameGrade.NAME else None


def _takes_names(reply: Reply, place: Place, thread: Thread) -> bool:
    """A thread keeps its company: only a number, or a request in so many words, replaces it."""
    has_entreprise = thread.subject and thread.subject.dossier.is_followed
    return not has_entreprise or (place.threadless and reply.interpelle)
