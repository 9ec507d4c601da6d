"""English as words, stops and sentences."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.canon.hearing.english_words import ABBREVIATED, IRREGULAR_PAST, PHRASAL, SPEAKING, listed

_LETTERS = r"[^\W\d_]+"
_TOKEN = re.compile(
    rf"(?i:{'|'.join(sorted(ABBREVIATED))})\.|[A-HJ-Z]\.(?=\s+[A-Z])|{_LETTERS}(?:['’-]{_LETTERS})*|\d+"
    r"""|--+|[—–]+|\.{3,}|[.!?,;:()…"“‘]|(?<!\w)'(?=\w)"""
)
STOPS = frozenset(".!?")
_OPENERS = STOPS | frozenset(":(\"“‘'…")
_FILLERS = listed("then now only just soon at once again also still never always almost even too first last")


class Token(NamedTuple):
    start: int
    end: int
    text: str
    low: str
    """In small letters. Any dash is an em dash, and any run of dots an ellipsis."""

    @property
    def is_word(self) -> bool:
        return self.text[0].isalpha()

    @property
    def is_capital(self) -> bool:
        return self.text[0].isupper()

    @property
    def is_verb(self) -> bool:
        """In the past tense, in which nearly all narration is."""
        low = self.low
        is_regular = len(low) > 4 and low.endswith("ed")
        return not self.is_capital and (is_regular or low in IRREGULAR_PAST or low in SPEAKING)

    @property
    def is_adverb(self) -> bool:
        return not self.is_capital and (self.low in _FILLERS or self.low.endswith("ly"))


def tokens_in(text: str, start: int, end: int) -> list[Token]:
    return [
        Token(found.start(), found.end(), found[0], _low(found[0]))
        for found in _TOKEN.finditer(text, start, end)
    ]


def opens_sentence(tokens: Sequence[Token], at: int) -> bool:
    """Whether a capital there would mean nothing."""
    return at == 0 or tokens[at - 1].low in _OPENERS or tokens[at - 1].low == "—"


def sentences_of(tokens: Sequence[Token]) -> Iterator[range]:
    start = 0
    for at, token in enumerate(tokens, 1):
        if token.low in STOPS or at == len(tokens):
            if any(each.is_word for each in tokens[start:at]):
                yield range(start, at)
            start = at


def speech_verb(tokens: Sequence[Token], at: int) -> tuple[str, int] | None:
    """The verb of speaking there, and where it ends."""
    if at + 1 < len(tokens) and (meant := PHRASAL.get((tokens[at].low, tokens[at + 1].low))):
        return meant, at + 2
    return (tokens[at].low, at + 1) if at < len(tokens) and tokens[at].low in SPEAKING else None


def _low(written: str) -> str:
    if written[0] in "-—–":
        return "—"
    return "…" if written.startswith("..") else written.lower().replace("’", "'")
