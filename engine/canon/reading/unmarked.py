"""Speech that no pair of marks encloses: after a dash, after a name, or before a forgotten mark."""

import re

from engine.canon.text import Span
from engine.language.writing import HAN

_VERB = (
    "(?:said|says|asked|asks|replied|answered|cried|called|whispered|shouted|muttered|murmured|added|exclaimed"
    "|continued|repeated|snapped|sighed|began)"
)
_NAME = r"(?:(?:Mrs?|Ms|Dr)\.?\s+)?[A-Z][\w’'-]{0,30}(?:\s[A-Z][\w’'-]{1,30})?"
_WHO = rf"(?:he|she|they|we|the\s\w{{1,20}}(?:\s\w{{1,20}})?|{_NAME})"
_TAG = rf"(?:{_VERB}\s+{_WHO}|{_WHO}\s+{_VERB})\b"
_CHINESE_TAG = rf"(?![你我])[{HAN}]{{1,8}}?(?<![知难難味听聽再别別])(?:[说說问問答喊]道?|道)(?=[。，：])"
_INSET = re.compile(
    rf"(?:(?<=[,?!…])\s+|\s?[—–―]\s?){_TAG}(?:,|[^.!?—–―]{{0,200}}[.!?]?)(?:\s*[—–―][,.]?)?\s*"
    rf"|(?:(?<=[，？！。])|——){_CHINESE_TAG}.(?:——)?"
)
_LAST_TAG = re.compile(rf"(?<=[,?!])\s+{_TAG}(?:\s\w+ly)?\.\Z|(?<=[，？！。]){_CHINESE_TAG}。\Z")
_DASH = re.compile(r"(?:[—―–]{1,2}|--)\s*(?=[^\s—―–-])")
_FIELDS = (
    "[时時][间間]|地[点點]|[场場]景|人物|作者|[备備]?[注註]|旁白"
    "|姓名|年[龄齡]|性[别別]|身[份高]|Note|Time|Place|Scene|Age"
)
_SPEAKER = re.compile(
    rf"[*【]*(?!(?:{_FIELDS})\W)(?:[{HAN}·]{{1,8}}|[{HAN}，]{{1,30}}[说說道问問]|{_NAME})[*】]*"
    r"\s?(?:[(（][^()（）]{1,30}[)）])?[：:]\**\s*(?:[(（][^()（）]{1,30}[)）]\s*)?(?=\S)"
)


def after_dash(words: str) -> list[Span]:
    """The speech of a paragraph that a dash leads, less any "she said" set into it."""
    if not (dash := _DASH.match(words)):
        return []
    spans, start = [], dash.end()
    for inset in _INSET.finditer(words, start):
        spans.append(Span(start, inset.start()))
        start = inset.end()
    return [*spans, Span(start, len(words))]


def after_name(words: str) -> list[Span]:
    speaker = _SPEAKER.match(words)
    is_marked = speaker is not None and words[speaker.end()] in '"“「『'
    return [Span(speaker.end(), len(words))] if speaker and not is_marked else []


def before_last_tag(words: str, start: int) -> int | None:
    """Where a closing mark was forgotten, if the paragraph ends in a "she said" of its own."""
    tag = _LAST_TAG.search(words, max(start, len(words) - 100))
    return tag.start() if tag and len(words) - start < 300 else None
