"""Numbers in a name, which are written in figures, in words or in Roman numerals."""

import re

_UNITS = {
    word: number
    for language in (
        "one two three four five six seven eight nine ten eleven twelve",
        "un deux trois quatre cinq six sept huit neuf dix onze douze",
        "i ii iii iv v vi vii viii ix x xi xii",
    )
    for number, word in enumerate(language.split(), start=1)
}
_TENS = {
    word: 10 * number
    for language in (
        "twenty thirty forty fifty sixty seventy eighty ninety",
        "vingt trente quarante cinquante soixante",
    )
    for number, word in enumerate(language.split(), start=2)
}
_CARDINALS = frozenset(_UNITS | _TENS)
_ORDINALS = {
    word: str(number)
    for language in (
        """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
        thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth""",
        "premier deuxieme troisieme quatrieme cinquieme sixieme septieme huitieme neuvieme dixieme",
        "premiere seconde",
    )
    for number, word in enumerate(language.split(), start=1)
}
# "No. 5", "5th", "5e", and the Russian "5-й".
_MARKED = re.compile(
    r"\b(?:(?:no|nr|n|number|numero) ?)?(\d+)(?:st|nd|rd|th|i?eme|ere?|re|e| ?(?:y|i|ya))?\b"
)


def to_cardinals(words: list[str]) -> list[str]:
    if not "".join(words).isalpha():
        words = _MARKED.sub(r"\1", " ".join(words)).split()
    return [_ORDINALS.get(word, word) for word in words]


def to_digits(words: list[str]) -> list[str]:
    """Stored match keys depend on what this gives."""
    if _CARDINALS.isdisjoint(words):
        return words
    converted: list[str] = []
    tens = 0
    for word in words:
        text = str(_UNITS.get(word) or _TENS.get(word) or word)
        if tens and len(text) == 1 and text.isdecimal():
            converted[-1] = str(tens + int(text))
        else:
            converted.append(text)
        tens = _TENS.get(word, 0)
    return converted
