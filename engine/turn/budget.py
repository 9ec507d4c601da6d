"""Counts a prompt's tokens as they are spent."""

from collections.abc import Iterable
from itertools import takewhile

from engine.language.writing import estimate_tokens


def cost(text: str) -> int:
    """With the line break after it."""
    return estimate_tokens(text) + 1


class Budget:
    def __init__(self, tokens: int) -> None:
        self.total = self.left = tokens

    def take(self, texts: Iterable[str]) -> list[str]:
        """As many from the front as fit."""
        return list(takewhile(self._spend, texts))

    def _spend(self, text: str) -> bool:
        if cost(text) > self.left:
            return False
        self.left -= cost(text)
        return True
