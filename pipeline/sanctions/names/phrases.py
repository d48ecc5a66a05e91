"""Finds known words, or runs of words, among those of a name."""

import re
from collections.abc import Collection


class Phrases:
    def __init__(self, phrases: Collection[str]) -> None:
        self._first_words = frozenset(phrase.split()[0] for phrase in phrases)
        self._pattern = re.compile(rf"\b({'|'.join(sorted(phrases, key=len, reverse=True))})\b")

    def split(self, words: list[str]) -> list[str]:
        """As `re.split`: the phrases, longest first, are at the odd positions."""
        text = " ".join(words)
        return [text] if self._first_words.isdisjoint(words) else self._pattern.split(text)
