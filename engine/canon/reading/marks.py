"""The quotation marks of one paragraph, paired. Offsets here count from its start."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.canon.text import Span
from engine.language.writing import HAN

FAMILIES = {"“": "“", "”": "“", '"': '"', "＂": '"', "「": "「", "」": "「", "『": "『", "』": "『"} | {
    "«": "«", "»": "«", "﹁": "「", "﹂": "「", "｢": "「", "｣": "「", "〝": "“", "〞": "“",
}  # fmt: skip
_OPENERS = "“「『«﹁｢〝"
_MARK = re.compile(rf"\]\([^()]{{0,500}}\)|[{''.join(FAMILIES)}]")
_CHINESE = re.compile(f"[{HAN}，。！？]")
_SINGLE = re.compile(r"(?<![A-Za-zÀ-ÿ0-9])['‘’]|['‘’](?![A-Za-zÀ-ÿ0-9])")
_ELISION = re.compile(
    r"(?i)(?:t(?:is|was|were|will|would|ain)(?:n['’]?t)?|em|til|cause|bout|neath|tween|ere|ee|im|un|n|\d\ds?)\b"
)
_DROPPED_LETTER = re.compile(r"(?i)(?:(?<!ye)s|\Bin|\b(?:o|an|th|ol|t|wi|n))\Z")
_SENTENCE_BEFORE = re.compile(r"[.,!?:;—-][\s*_]*\Z")


class Mark(NamedTuple):
    at: int
    family: str
    side: Literal["opens", "closes", "either"]


class Pairing(NamedTuple):
    closed: list[Span]
    """Outermost, and inside the marks."""
    left_open: Mark | None = None
    strays: tuple[Mark, ...] = ()

    @property
    def faults(self) -> int:
        return len(self.strays) + (self.left_open is not None)


def marks_in(words: str) -> list[Mark]:
    """All but the single ones, and those in a Markdown link's address."""
    return [
        Mark(match.start(), FAMILIES[match[0]], _side(words, match.start()))
        for match in _MARK.finditer(words)
        if match[0] in FAMILIES
    ]


def _side(words: str, at: int) -> Literal["opens", "closes", "either"]:
    if FAMILIES[words[at]] != '"':
        return "opens" if words[at] in _OPENERS else "closes"
    before, after = words[max(0, at - 4) : at].rstrip("*_\\")[-1:], words[at + 1 : at + 5].lstrip("*_")[:1]
    if not before or not after:
        return "closes" if before else "opens"
    if _CHINESE.search(words, max(0, at - 3), at + 4):
        return "opens" if before in "：:" else "either"
    if before.isspace() or before in "([":
        return "either" if after.isspace() else "opens"
    return "closes" if after.isspace() or after in ",.;:!?)]" else "either"


def paired(words: str, marks: Sequence[Mark]) -> Pairing:
    """The reading with the fewest faults. A mark after a digit may be inches."""
    sure = [mark for mark in marks if not (mark.side != "opens" and words[mark.at - 1].isdigit())]
    best = _nested(sure)
    if best.faults and len(sure) < len(marks):
        best = min(_nested(marks), best, key=lambda pairing: pairing.faults)
    if best.faults > 1 and len(marks) % 2 == 0 and _merely_mistyped(words, marks):
        return Pairing(
            [Span(one.at + 1, other.at) for one, other in zip(marks[::2], marks[1::2], strict=True)]
        )
    return best


def _merely_mistyped(words: str, marks: Sequence[Mark]) -> bool:
    """They face the wrong way, or are of two kinds, but stand where pairs would."""
    return not any(
        (one.side == "closes" and one.at > 0 and words[one.at - 1] not in "：:，, ")
        or (other.side == "opens" and words[other.at + 1 : other.at + 2].isupper())
        or words[other.at - 1] in "：:"
        for one, other in zip(marks[::2], marks[1::2], strict=True)
    )


def _nested(marks: Sequence[Mark]) -> Pairing:
    stack: list[Mark] = []
    depth: Counter[str] = Counter()
    closed: list[Span] = []
    strays: list[Mark] = []
    for mark in marks:
        is_mixed = bool(stack) and {mark.family, stack[-1].family} == {'"', "“"}
        if mark.side == "closes" and is_mixed and not depth[mark.family]:
            mark = mark._replace(family=stack[-1].family)  # One of the pair is curly, and one straight.
        if mark.side == "opens" or (mark.side == "either" and not depth[mark.family]):
            stack.append(mark)
            depth[mark.family] += 1
        elif depth[mark.family]:
            while (opener := stack.pop()).family != mark.family:
                depth[opener.family] -= 1
            depth[mark.family] -= 1
            while closed and closed[-1].start > opener.at:
                closed.pop()
            closed.append(Span(opener.at + 1, mark.at))
        else:
            strays.append(mark)
    # A mark that is opened again was never closed. One with only other kinds inside it may run on.
    family_at = {mark.at + 1: mark.family for mark in marks}
    last_opened = {family_at[span.start]: span.start for span in closed} | {
        mark.family: mark.at for mark in stack if not closed or mark.at > closed[-1].start
    }
    left_open = next((mark for mark in stack if last_opened.get(mark.family, 0) <= mark.at), None)
    strays += [mark for mark in stack if left_open is None or mark.at < left_open.at]
    outside = [span for span in closed if left_open is None or span.start <= left_open.at]
    return Pairing(outside, left_open, tuple(sorted(strays)))


def paired_singly(words: str) -> Pairing:
    """Where speech stands in single marks, which look like apostrophes. Double ones outside it count too."""
    doubles = paired(words, marks_in(words)).closed
    starts = [span.start for span in doubles]
    places = [
        at
        for at in (match.start() for match in _SINGLE.finditer(words))
        if not ((index := bisect(starts, at)) and at < doubles[index - 1].end)
    ]
    spans: list[Span] = []
    opener: int | None = None
    fallback: int | None = None
    for at in places:
        if _could_open(words, at) and opener != at - 1:
            if opener is not None and fallback is not None and _begins_speech(words, at):
                spans.append(Span(opener + 1, fallback))
                opener = None
            is_elision = _ELISION.match(words, at + 1) and not _begins_speech(words, at)
            if (opener is None or not _begins_speech(words, opener)) and not is_elision:
                if opener is not None and fallback is not None:
                    spans.append(Span(opener + 1, fallback))
                opener, fallback = at, None
        elif opener is not None and words[at] != "‘" and at > opener + 1 and _could_close(words, at):
            could_be_apostrophe = _DROPPED_LETTER.search(words, max(0, at - 3), at) is not None
            is_aside = not _begins_speech(words, opener)
            if (
                not words[at - 1].isalnum()
                or not words[at - 1].isascii()
                or (is_aside and not could_be_apostrophe)
            ):
                spans.append(Span(opener + 1, at))
                opener = None
            elif not could_be_apostrophe or (
                fallback is None and (is_aside or words[at + 1 : at + 2] in ",.;—-")
            ):
                fallback = at
    if opener is not None and fallback is not None:
        spans.append(Span(opener + 1, fallback))
        opener = None
    is_open = opener is not None and _begins_speech(words, opener) and not _ELISION.match(words, opener + 1)
    left_open = Mark(opener, "'", "opens") if opener is not None and is_open else None
    outermost: list[Span] = []
    for span in sorted(spans + doubles):
        if (not outermost or span.start > outermost[-1].end) and not (
            left_open and span.start > left_open.at
        ):
            outermost.append(span)
    return Pairing(outermost, left_open)


def _could_open(words: str, at: int) -> bool:
    before, after = words[at - 1 : at], words[at + 1 : at + 2]
    if words[at] != "'" or at == 0:
        return words[at] != "’" and bool(after)
    if not after.strip():
        return False
    return not before.strip() or before in "([" or (before in "—-*_" and after.isalpha())


def _could_close(words: str, at: int) -> bool:
    """Printers put a thin space between an inner mark and the outer one."""
    return not words[at - 1].isspace() or words[at - 2] in '"”'


def _begins_speech(words: str, at: int) -> bool:
    """It stands where a sentence or a clause begins."""
    return at < 3 or _SENTENCE_BEFORE.search(words, max(0, at - 8), at) is not None
