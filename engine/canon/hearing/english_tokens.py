"""English as words, stops and sentences."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.canon.cues import Gender, Mention
from engine.canon.hearing import english_words as words

_LETTERS = r"[^\W\d_]+"
_TOKEN = re.compile(
    rf"(?i:{'|'.join(sorted(words.ABBREVIATED))})\.|[A-HJ-Z]\.(?=\s+[A-Z])|{_LETTERS}(?:['’-]{_LETTERS})*|\d+"
    r"""|--+|[—–]+|\.{3,}|[.!?,;:()…"“‘]|(?<!\w)'(?=\w)"""
)
STOPS = frozenset(".!?")
_OPENERS = STOPS | frozenset(":(\"“‘'…")
_FILLERS = words.listed(
    "then now only just soon at once again also still never always almost even too first last"
)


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
        return not self.is_capital and (is_regular or low in words.IRREGULAR_PAST or low in words.SPEAKING)

    @property
    def is_adverb(self) -> bool:
        return not self.is_capital and (self.low in _FILLERS or self.low.endswith("ly"))


class Found(NamedTuple):
    first: int
    after: int
    """Both count tokens."""
    mention: Mention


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
    if at + 1 < len(tokens) and (meant := words.PHRASAL.get((tokens[at].low, tokens[at + 1].low))):
        return meant, at + 2
    return (tokens[at].low, at + 1) if at < len(tokens) and tokens[at].low in words.SPEAKING else None


def token_at(tokens: Sequence[Token], at: int) -> Token | None:
    return tokens[at] if at < len(tokens) else None


def is_a_name_word(token: Token | None) -> bool:
    if token is None or not token.is_capital:
        return False
    word = bare(token).lower()
    if word in words.TITLES or token.text.endswith("."):
        return True
    is_shouted = token.text.isupper()
    return not (is_shouted or "'" in word[2:] or word in words.NO_NAME or word in words.SMALL_WORDS)


def title_gender(token: Token | None) -> Gender | None:
    return words.TITLES.get(token.low.rstrip(".")) if token else None


def is_possessive(token: Token) -> bool:
    return token.low.endswith("'s")


def bare(token: Token) -> str:
    word = token.text[:-2] if is_possessive(token) else token.text
    return word.capitalize() if word.endswith(".") or word.isupper() else word


def _low(written: str) -> str:
    if written[0] in "-—–":
        return "—"
    return "…" if written.startswith("..") else written.lower().replace("’", "'")
