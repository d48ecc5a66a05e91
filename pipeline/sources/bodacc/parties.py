"""The companies that a ruling's text cites: the notice's own debtor, or another.

A company is cited by name alone. Each one gets a mark, which the reader of clauses then finds.
"""

import re
from collections.abc import Collection, Sequence

from pipeline.text.entreprise_names import TITLES, Words, split_name
from pipeline.text.generic_words import LINKING_WORDS
from pipeline.text.legal_forms import FRENCH_FORMS, USUAL_FORMS

OWN, OTHER = "<own>", "<other>"
MAYBE_OTHER = "<maybe>"  # another company, or so it seems, that the ruling may only mention

_FORM = "|".join(r"\.?".join(form) + r"\.?" for form in (*USUAL_FORMS, "scea", "earl", "gaec"))
_SPELLED_FORM = (
    r"anonyme|civile|immobili[èe]re|[àa] responsabilit[ée] limit[ée]e|par actions|simplifi[ée]e"
    r"|en nom collectif|unipersonnelle"
)
_TITLE = (
    rf"(?!sa )(?i:soci[ée]t[ée]s?(?: (?:{_SPELLED_FORM}))*+|(?<=la )st[ée]|entreprise|association"
    rf"|groupe|{_FORM})"
)
_MATTER = (
    r"(?i:liquidation|redressement|sauvegarde|cession|continuation|apurement|plan|passif|actif"
    r"|[lr]j)"
)
_WORD = r"(?!(?:RCS|SIREN|EST|ET|A|EN|POUR)\b)[A-ZÀ-Ý][\w'&-]*"
_NAME = rf"(?:\d\w* ?)?{_WORD}(?: (?:(?:de|du|des|la|le|et|&) |[dl]')*{_WORD})*(?: \d+(?=\.|$))?"
_CITATION = re.compile(
    rf"\b(?:(?P<title>{_TITLE}[ \"«]+)"
    # With no title, only capitals tell a name.
    rf"|(?:{_MATTER}(?: judiciaire| simplifiée)*|égard) (?:de |d')(?=[A-Z]{{2}})(?!{_MATTER}\b))"
    rf"(?P<name>{_NAME})"
    r"|\b(?P<kin>(?i:(?:sa|ses|la|une) filiales?|(?:soci[ée]t[ée]|maison)[ -]m[èe]re))\b"
)
# What comes before a buyer, a creditor or an agent of the court: the proceeding is not theirs.
_ROLE = re.compile(
    r"\b(?:(?:cession|c[èe]de)\b[^.;]* (?:au profit de|en faveur de|[àa]) (?:la |l')?"
    r"|(?:offre|reprise|assignation|requ[êe]te|demande) (?:de|par) (?:la |l')?"
    r"|(?:repreneur|cessionnaire|liquidateur|mandataire|administrateur|d[ée]sign|nomm"
    rf"|commissaire(?:[^.;:]*? plan(?: de \w+)?)?)(?:(?!\b{_MATTER}\b).)*)$",
    re.IGNORECASE,
)
# What comes before the company whose proceeding it is.
_SUBJECT = re.compile(
    rf"(?:\b(?:{_MATTER}(?: (?!(?:[àa]|au|avec|en|par|sur)\b)[\w']+){{0,5}}"
    r"|[ée]gard|encontre) d[e']"
    r"|\b(?:que|concernant|contre|pour|d[ée]clare|met|place)|^|[.;]) ?(?:la |l')?$",
    re.IGNORECASE,
)
_HAS_FORM = re.compile(rf"(?:{_FORM}) ", re.IGNORECASE)
_NO_NAME = LINKING_WORDS | TITLES | FRENCH_FORMS.keys()


def mark_parties(text: str, debtors: Sequence[Collection[str]]) -> str:
    """`debtors` holds the names of each person listed. One of several counts as another."""

    def mark(cited: re.Match[str]) -> str:
        before, other = text[: cited.start()], OTHER
        if cited["title"] or cited["kin"]:
            if _ROLE.search(before):
                return cited[0]
            other = OTHER if _SUBJECT.search(before) else MAYBE_OTHER
        if cited["kin"]:
            return f"{cited[0]} {other}"
        if not (words := _list_words(cited["name"])):
            return cited[0]
        following = _list_words(text[cited.start("name") :])
        length = len(words)
        if text.isupper():  # Nothing shows where a name ends, and only a legal form shows one.
            length, other = 0, other if _HAS_FORM.match(cited[0]) else MAYBE_OTHER
        is_own = all(_starts_with_one(following, names, length) for names in debtors)
        lead = text[cited.start() : cited.start("name")].replace(".", "")  # no sentence ends here
        return f"{lead}{OWN if is_own else other} {cited['name']}"

    return _CITATION.sub(mark, text)


def is_about_other(text: str, clause: str, *, is_good: bool) -> bool:
    """By the first company that this part of a marked text cites, or else the last before it.

    A doubt holds good news back, and never bad news.
    """
    marks = f"{OWN}|{OTHER}|{MAYBE_OTHER}" if is_good else f"{OWN}|{OTHER}"
    cited = re.findall(marks, clause)[:1] or re.findall(marks, text[: text.find(clause)])[-1:]
    return cited not in ([], [OWN])


def _starts_with_one(words: Words, names: Collection[str], length: int) -> bool:
    """Whole, and of `length` words at least: in a group, one name often opens another."""
    return any(own and words[: max(length, len(own))] == own for own in map(_list_words, names))


def _list_words(name: str) -> Words:
    return tuple(word for word in split_name(name) if word not in _NO_NAME)
