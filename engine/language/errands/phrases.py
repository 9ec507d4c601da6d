"""Finds the phrases of a folded line that name times."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from engine.language.errands import chinese_times, english_times
from engine.language.errands.said import Said

_FORMS = [
    *(
        (re.compile(rf"(?<![a-z0-9$£#])(?<!\d[:./])(?:{form.pattern})", re.ASCII), form)
        for form in english_times.FORMS
    ),
    *((re.compile(form.pattern), form) for form in chinese_times.FORMS),
]
_JOINS = re.compile(r" ?(?:,|的|都|在|开始|起|of|from|各|starting(?: from)?)? ?")
_UNTIL = re.compile(r",? ?(?:(?:up )?until|till?|through|一?直到|持续到|截止到?)(?: the)? ?$")
_AS_FAR_AS = re.compile(r",? ?(?:一?直|持续|截止)?到 ?$")
_CORRECTS = re.compile(
    r"(?:[ ,.~—-]*(?:no|wait|sorry|actually|i mean|make (?:it|that)|不对|啊不|哦不|还是|改[成到]"
    r"|是))+[ ,.~—-]*"
)
_STARTS = re.compile(r"^(?:starting|beginning)|(?:开始|起)$")
_UP_TO = re.compile(r" ?(?:to|到|至|-) ?")
_TRAILS = re.compile(
    r"(?:左右|的时候|(?<=[点半分])了(?=[就再记提叫喊跟和告])|为止|开始(?=[每,提])|起(?=[每,提]))*"
)
_DEADLINE = re.compile(
    r"[之以]?前(?=,? ?(?:[你请要就再]|一定|记得|别忘了|帮我)*(?:提醒|[叫喊催]醒?我|通知我))"
)


class Phrase(NamedTuple):
    start: int
    end: int
    said: Said
    is_firm: bool


def phrases_in(text: str) -> list[Phrase]:
    found: list[Phrase] = []
    for piece in _with_limits(text, _runs(text)):
        both = _run_on(text, found[-1], piece) if found else None
        found[-1:] = [both] if both else [*found[-1:], piece]
    return found


def _pieces(text: str) -> Iterator[Phrase]:
    """The leftmost, and of those the longest."""
    ahead = [(match, form) for pattern, form in _FORMS if (match := pattern.search(text))]
    while ahead:
        match, form = min(ahead, key=lambda each: (each[0].start(), -each[0].end()))
        try:
            said = form.read(match)
        except (ValueError, KeyError):
            said = Said(is_impossible=True)
        trail = _TRAILS.match(text, match.end())
        reached = trail.end() if trail else match.end()
        if (said.clock or said.names_a_day) and (deadline := _DEADLINE.match(text, reached)):
            reached = deadline.end()
        if _STARTS.search(text[match.start() : reached]):
            said = replace(said, is_a_start=True)
        yield Phrase(match.start(), reached, said, form.is_firm)
        ahead = [
            (later, its_form)
            for old, its_form in ahead
            if (later := old if old.start() >= reached else old.re.search(text, reached))
        ]


def _limit_before(text: str, run: Phrase) -> re.Match[str] | None:
    """A bare 到 sets a limit only with 为止."""
    words = _AS_FAR_AS if text.endswith("为止", run.start, run.end) else _UNTIL
    return words.search(text, max(0, run.start - 16), run.start)


def _runs(text: str) -> list[Phrase]:
    runs: list[Phrase] = []
    for piece in _pieces(text):
        is_limit = bool(runs) and _limit_before(text, runs[-1])
        # "Until Friday at 8" names the hour of the repeat, not of its end.
        both = _run_on(text, runs[-1], piece) if runs and not (is_limit and piece.said.clock) else None
        runs[-1:] = [both] if both else [*runs[-1:], piece]
    return runs


def _with_limits(text: str, runs: list[Phrase]) -> Iterator[Phrase]:
    for index, run in enumerate(runs):
        until = _limit_before(text, run)
        last = runs[index - 1] if index else None
        if until and any(other.said.repeats for other in runs[max(0, index - 3) : index + 4]):
            yield Phrase(max(until.start(), last.end if last else 0), run.end, Said(until=run.said), True)
        elif (
            last and last.said.is_elapsed and last.said.clock and _UP_TO.fullmatch(text, last.end, run.start)
        ):
            yield Phrase(last.end, run.end, Said(until=run.said), True)
        else:
            yield run


def _run_on(text: str, first: Phrase, second: Phrase) -> Phrase | None:
    """A doubtful piece is made firm by a piece before it, never by one after: "chapter 3 tonight"."""
    if _CORRECTS.fullmatch(text, first.end, second.start):
        meant = first.said.joined(second.said) or second.said.on_the_day_of(first.said)
        return Phrase(first.start, second.end, meant, first.is_firm)
    if not (first.is_firm and _JOINS.fullmatch(text, first.end, second.start)):
        return None
    if (second.said.span and not first.said.repeats) or (
        not second.is_firm and "," in text[first.end : second.start]
    ):
        return None
    if second.said.span and not second.is_firm and not text.startswith("for", second.start):
        return None
    said = first.said.joined(second.said)
    if said and (said.clock or said.part):
        said = replace(said, is_vague=False)
    return Phrase(first.start, second.end, said, True) if said else None
