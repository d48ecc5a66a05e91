"""The companies that a ruling's text cites: the notice's own debtor, or another.

A company is cited by name alone. Each one gets a mark, which the reader of clauses then finds.
"""

import re
from collections.abc import Collection, Sequence

from pipeline.text.entreprise_names import TITLES, Words, split_name
from pipeline.text.generic_words import LINKING_WORDS
from pipeline.text.legal_forms import FRENCH_FORMS, USUAL_FORMS

OWN, OTHER = "<own>", "<other>"

_FORM = "|".join(r"\.?".join(form) + r"\.?" for form in (*USUAL_FORMS, "scea", "earl", "gaec"))
_TITLE = rf"(?!sa )(?i:soci[ée]t[ée]s?|(?<=la )st[ée]|entreprise|association|groupe|{_FORM})"
_MATTER = r"(?i:liquidation|redressement|sauvegarde|cession|continuation|plan|passif|actif|[lr]j)"
_WORD = r"(?!(?:RCS|SIREN|EST|ET|A|EN|POUR)\b)[A-ZÀ-Ý][\w'&-]*"
_NAME = rf"(?:\d\w* ?)?{_WORD}(?: (?:(?:de|du|des|la|le|et|&) |[dl]')*{_WORD})*"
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
    rf"|commissaire(?: [àa] l'ex[ée]cution du plan(?: de \w+)?)?)(?:(?!\b{_MATTER}\b).)*)$",
    re.IGNORECASE,
)
_NO_NAME = LINKING_WORDS | TITLES | FRENCH_FORMS.keys()


def mark_parties(text: str, debtors: Sequence[Collection[str]]) -> str:
    """`debtors` holds the names of each person listed. One of several counts as another."""

    def mark(cited: re.Match[str]) -> str:
        if (cited["title"] or cited["kin"]) and _ROLE.search(text[: cited.start()]):
            return cited[0]
        if cited["kin"]:
            return f"{cited[0]} {OTHER}"
        if not (words := _list_words(cited["name"])):
            return cited[0]
        following = _list_words(text[cited.start("name") :])
        # In capitals throughout, nothing shows where a name ends.
        length = 0 if text.isupper() else len(words)
        is_own = all(_starts_with_one(following, names, length) for names in debtors)
        lead = text[cited.start() : cited.start("name")].replace(".", "")  # no sentence ends here
        return f"{lead}{OWN if is_own else OTHER} {cited['name']}"

    return _CITATION.sub(mark, text)


def is_about_other(text: str, clause: str) -> bool:
    """By the first company that this part of a marked text cites, or else the last before it."""
    marks = f"{OWN}|{OTHER}"
    cited = re.findall(marks, clause)[:1] or re.findall(marks, text[: text.find(clause)])[-1:]
    return cited == [OTHER]


def _starts_with_one(words: Words, names: Collection[str], length: int) -> bool:
    """Whole, and of `length` words at least: in a group, one name often opens another."""
    return any(own and words[: max(length, len(own))] == own for own in map(_list_words, names))


def _list_words(name: str) -> Words:
    return tuple(word for word in split_name(name) if word not in _NO_NAME)
