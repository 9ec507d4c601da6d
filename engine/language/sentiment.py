"""How much feeling a line carries, and of which sign."""

import re
from functools import lru_cache
from typing import NamedTuple

from engine.language import cues
from engine.language.feeling_words import FIGURES_OF_SPEECH, LIFE_EVENTS, WORDS
from engine.language.statements import LONGEST_READ
from engine.language.writing import HAN, fold

_STRONGER, _WEAKER, _EXCLAIMED, _UNREAL = 1.35, 0.65, 1.1, 0.5
_DENIED_JOY, _DENIED_PAIN = -0.7, -0.25
_EACH_FURTHER_WORD = 0.25
_REACH = 28

_WEIGHTS = WORDS | LIFE_EVENTS | dict.fromkeys(FIGURES_OF_SPEECH, 0.0)
_TOKEN = re.compile(rf"[a-z']+|[{HAN}]|[\u2600-\u27bf\U0001f300-\U0001faff]")
_SIZES: dict[str, list[int]] = {}
"""By its first token, how long an entry may be, the longest first."""
for _entry in sorted(_WEIGHTS, key=len, reverse=True):
    _SIZES.setdefault(_TOKEN.findall(_entry)[0], []).append(len(_entry))

_CLAUSE_END = re.compile(r"[,.!?;:。\n]| (?:but|and|because) |但是?|可是")
_INTENSIFIES = re.compile(
    r"\b(?:so+|very|really|extremely|terribly|incredibly|absolutely|utterly|deeply|truly|totally|super) $"
    r"|(?:[好太真超最]|非常|特别|十分|极其|超级|真的很?|这么)$"
)
_INTENSIFIES_AFTER = ("死了", "极了", "坏了", " so much")
_SOFTENS = re.compile(
    r"\b(?:a bit|a little|slightly|kind of|kinda|sort of|somewhat) $|(?:有点儿?|有些|稍微)$"
)
_NEGATES = re.compile(
    r"(?:n't|\b(?:not|never|no|nobody|hardly|without|(?:do|did|is|was|ca|wo)nt))(?: [\w']+){0,2} $"
    r"|(?:[不没别]|不用|不要|不必)[有是会再太很算]?(?:那么|怎么|什么|觉得)?$"
)
_STILL_AFFIRMS = re.compile(r"never (?:been|felt)|can'?t (?:stop|help|believe)|特别|忍不住")


class Feeling(NamedTuple):
    strength: float = 0
    """From 0 to 1. From 0.6 it is strongly felt."""
    valence: float = 0
    """From -1 to 1."""


@lru_cache(maxsize=16)
def feeling_in(text: str) -> Feeling:
    plain = fold(text[:LONGEST_READ])
    weights: dict[str, float] = {}
    end = 0
    for token in _TOKEN.finditer(plain):
        if token[0] in _SIZES and token.start() >= end and (entry := _entry_at(plain, token)):
            end = token.start() + len(entry)
            if entry not in weights and (weight := _weight(entry, plain, token.start())):
                weights[entry] = weight
            # In 开心死了 nobody has died.
            end += 2 * plain.startswith("死了", end)
    if not weights:
        return Feeling()
    strongest, *others = sorted(map(abs, weights.values()), reverse=True)
    strength = min(1, strongest * (_EXCLAIMED if "!" in plain else 1))
    # Mild words do not add up to a strong feeling, however long the text.
    strength += (1 - strength) * _EACH_FURTHER_WORD * min(1, sum(others[:2]))
    balance = sum(each * abs(each) for each in weights.values()) / sum(each**2 for each in weights.values())
    return Feeling(round(strength, 2), round(balance * strength, 2))


def _entry_at(plain: str, token: re.Match[str]) -> str | None:
    for size in _SIZES[token[0]]:
        entry, following = (
            plain[token.start() : token.start() + size],
            plain[token.start() + size : token.start() + size + 1],
        )
        if entry in _WEIGHTS and not (entry.isascii() and following.isascii() and following.isalpha()):
            return entry
    return None


def _weight(entry: str, plain: str, start: int) -> float:
    weight, end = _WEIGHTS[entry], start + len(entry)
    before = _CLAUSE_END.split(plain[max(0, start - _REACH) : start])[-1]
    closing = _CLAUSE_END.search(plain, end, end + _REACH)
    if _NEGATES.search(before) and not _STILL_AFFIRMS.search(before):
        return 0 if entry in LIFE_EVENTS else weight * (_DENIED_JOY if weight > 0 else _DENIED_PAIN)
    if _SOFTENS.search(before):
        weight *= _WEAKER
    elif entry in WORDS and (_INTENSIFIES.search(before) or plain.startswith(_INTENSIFIES_AFTER, end)):
        weight *= _STRONGER
    is_asked = closing and closing[0] == "?" and "marry" not in entry and "嫁" not in entry
    return weight * _UNREAL if is_asked or cues.CONDITION.search(before) else weight
