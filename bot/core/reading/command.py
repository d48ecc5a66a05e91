"""Read the words that start something: a name, a list, a keyword. No I/O."""

import re
from functools import lru_cache

from bot.conversation.request import Command
from bot.core.reading.base import read_base_request
from bot.core.reading.kinds import (
    CommandReading,
    Comparison,
    JournalRequest,
    Keyword,
    PossibleName,
    Refusal,
    SmallTalk,
)
from bot.core.reading.record_requests import NOTE
from bot.portefeuille.pasted_list import read_pasted
from bot.wording import problems
from bot.wording.notes import NO_SUBJECT
from pipeline.assistant.keywords.names import NameGrade, grade_name, is_identifier
from pipeline.domain.conversation import MAX_QUESTION
from pipeline.domain.identification import InvalidQuery
from pipeline.identification.query import parse_query
from pipeline.text.folding import fold_characters

KEYWORDS = {
    **dict.fromkeys(("", "aide", "help"), Keyword.HELP),
    **dict.fromkeys(("resume", "accueil"), Keyword.HOME),
}
GREETING = re.compile(r"(?:bonjour|bonsoir|salut|coucou|hello)(?:,? (?:fournisseur|a tous))?")
JOURNAL = re.compile(
    r"\s*(?:le )?journal(?: d['’]audit)?"
    r"(?:\s+(?P<of>d[eu]s?\s+|d['’])?(?P<name>[^\n?;]{1,200}))?\s*",
    re.IGNORECASE,
)
SEPARATORS = (r";", r"\s+vs\.?\s+", r",|\s+(?:et|avec)\s+")


@lru_cache(maxsize=64)  # The inbox reads it to start the search early, and the job reuses that.
def read_command(command: Command) -> CommandReading:
    """Whatever is not exactly a keyword is a name; in a plain message, only if it reads as one."""
    text = command.texte
    if NOTE.match(text):
        return Refusal(NO_SUBJECT)
    if names := split_comparison(text):
        return Comparison(names)
    if keyword := find_keyword(text, greeting=command.libre):
        return keyword
    if journal := find_journal(text):
        return journal
    if base_request := read_base_request(text):
        return base_request
    grade = grade_name(text[:MAX_QUESTION]) if command.libre else NameGrade.NAME
    try:
        if pasted := read_pasted(text, is_sentence):
            return pasted
        if grade is NameGrade.SENTENCE:
            return SmallTalk()
        query = parse_query(text)
    except InvalidQuery as refusal:
        return Refusal(problems.refuse(str(refusal)))
    return query if grade is NameGrade.NAME else PossibleName(text, query, SmallTalk())


def is_sentence(text: str) -> bool:
    return grade_name(text[:MAX_QUESTION]) is NameGrade.SENTENCE


def find_keyword(text: str, *, greeting: bool) -> Keyword | None:
    folded = fold_characters(text).strip(" \t\n?!.")
    return Keyword.HELP if greeting and GREETING.fullmatch(folded) else KEYWORDS.get(folded)


def find_journal(text: str, *, takes_names: bool = True) -> JournalRequest | None:
    if not (words := JOURNAL.fullmatch(text[:MAX_QUESTION].rstrip(" .!?"))):
        return None
    try:
        name = (words["name"] or "").strip()
        is_doubtful = name and (takes_names or words["of"]) and not is_identifier(name)
        return JournalRequest(name, parse_query(text) if is_doubtful else None)
    except InvalidQuery:
        return None


def split_comparison(text: str) -> tuple[str, ...]:
    """The names in `comparer A ; B`, by the least ambiguous separator that gives several."""
    if command := re.fullmatch(r"\s*comparer?\s+(.+)", text, re.IGNORECASE | re.DOTALL):
        for separator in SEPARATORS:
            parts = re.split(separator, command[1], flags=re.IGNORECASE)
            if len(names := tuple(name.strip() for name in parts if name.strip())) > 1:
                return names
    return ()
