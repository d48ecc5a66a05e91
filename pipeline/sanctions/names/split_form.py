"""Parts a name from its legal forms, which say nothing of who a company is."""

import re
from collections.abc import Iterable

from pipeline.sanctions.names.phrases import Phrases
from pipeline.sanctions.names.words import is_one_edit, to_latin_words
from pipeline.text.legal_forms import FAMILY_BY_SPELLING

# Stored match keys depend on the other forms, so those added since are kept apart.
_LATER_FORMS = {
    spelling.strip(): family
    for family, spellings in {
        "sa": """societa per azioni, sociedade anonima, naamloze vennootschap, spolka akcyjna,
            anonim sirketi, sab de cv, sab, sae, saa, sau, aksjeselskap, aktieselskab,
            akciova spolecnost, perseroan terbatas""",
        "sarl": """societa a responsabilita limitata, sociedad limitada, limitada, lda, slu,
            sociedad de responsabilidad limitada""",
        "se": "societas europaea, aktiebolag, osakeyhtio, oyj, asa, aps",
        "ltd": """you xian gong si, you xian ze ren gong si, gu fen you xian gong si, sirketi, sti,
            proprietary, berhad, bhd, tbk, sendirian, kabushiki kaisha, kabushiki gaisha, kk,
            zhu shi hui she, ju sig hoe sa""",
        "llc": """spolka z ograniczona odpowiedzialnoscia, spzoo, sia, uab, eood, ood,
            spolecnost s rucenim omezenym, tovarystvo z obmezhenoyu vidpovidalnistyu""",
        "llp": "liability partnership",
        "jsc": "joint stock, zrt, nyrt",
        "ag": "kgaa",
        "gmbh": "kommanditgesellschaft, ohg",
        "bv": "besloten vennootschap",
        "fze": "free zone establishment, fzllc",
    }.items()
    for spelling in spellings.split(",")
}
_ALL_FORMS = FAMILY_BY_SPELLING | _LATER_FORMS
_MIN_STEM = 5  # letters at least, for what is left of a word once a form is taken off it
_MIN_LONG = 7  # letters at least, for a word of a form to be known with a slip
_FORM, _LATER_FORM = Phrases(FAMILY_BY_SPELLING), Phrases(_LATER_FORMS)
_SINGLE_LETTERS = re.compile(r" (?<=\b[a-z] )(?=[a-z]\b)")


def _group(words: Iterable[str], part: slice) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for word in sorted(set(words)):
        groups.setdefault(word[part], []).append(word)
    return groups


_FORMS_BY_START, _FORMS_BY_END = _group(_ALL_FORMS, slice(2)), _group(_ALL_FORMS, slice(-2, None))
_LONG_WORDS_BY_START = _group(
    (word for form in FAMILY_BY_SPELLING for word in form.split() if len(word) >= _MIN_LONG),
    slice(3),
)


def split_form(name: str) -> tuple[list[str], frozenset[str]]:
    """The words of a name without its legal forms, and their families. S.A.R.L. reads SARL."""
    words = _SINGLE_LETTERS.sub("", " ".join(map(_correct, to_latin_words(name)))).split()
    if len(parts := _FORM.split(words)) == 1:
        return words, frozenset()
    forms = frozenset([FAMILY_BY_SPELLING[form] for form in parts[1::2]])
    return "".join(parts[::2]).split(), forms


def split_any_form(name: str) -> tuple[list[str], frozenset[str]]:
    """The same, with the rarer forms too."""
    words, forms = split_form(name)
    parts = _LATER_FORM.split(words)
    if len(parts) == 1 or not (rest := "".join(parts[::2]).split()):
        return words, forms
    return rest, forms | {_LATER_FORMS[form] for form in parts[1::2]}


def detach_forms(letters: str) -> dict[str, str]:
    """What is left if a form was joined to either end, with its family: FICTIVAGMBH."""
    stems = {}
    for form in _FORMS_BY_END.get(letters[-2:], ()):
        if letters.endswith(form, _MIN_STEM):
            stems[letters.removesuffix(form)] = _ALL_FORMS[form]
    for form in _FORMS_BY_START.get(letters[:2], ()):
        if letters.startswith(form, 0, -_MIN_STEM):
            stems[letters.removeprefix(form)] = _ALL_FORMS[form]
    return stems


def _correct(word: str) -> str:
    """A long word of a legal form is still one when it is misspelt, or cut by a short field."""
    alike = _LONG_WORDS_BY_START.get(word[:3])
    if not alike or word in alike:
        return word
    return next((long for long in alike if is_one_edit(long, word)), word)
