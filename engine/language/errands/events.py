"""Fills a request out from the event that the player has just mentioned."""

import re
from dataclasses import replace

from engine.language.errands import wording
from engine.language.errands.asking import Asking
from engine.language.errands.dividing import (
    DANGLES,
    DESCRIBES,
    Errand,
    as_times,
)
from engine.language.errands.line import Line
from engine.language.errands.said import Said

_EVENT_LEAD_IN = re.compile(
    rf"(?:[ ,]|{wording.OPENER})*+(?:(?:(?:i|we)(?:'?ve got| have got|'?ve| have| got| need| want"
    r"|'?m supposed| am supposed|'?m going| keep forgetting| always forget)"
    r"|need|got|have|there'?s|there is)\b(?: to\b| an?\b)?|(?:i )?(?:gotta|must|should)\b|我们?)?"
    r"(?:还?[要得]|需要)?(?:有一?[个场节]?)? ?"
)


def borrow_from_the_event(line: Line, first: int, floor: int, asking: Asking, errand: Errand) -> int:
    """ "I have a meeting at 3, remind me". Returns where the errand's words begin."""
    own = errand.times[0]
    at_that_time = "到时" in line.text[asking.start : asking.end]
    if errand.what and not (own.before or at_that_time or (asking.runs_on and own == Said())):
        return asking.start
    if asking.runs_on:
        start, end = max(floor, line.clauses[first].start), asking.start
    elif first and line.clauses[first - 1].start >= floor and not line.clauses[first - 1].is_question:
        start, end = line.clauses[first - 1][:2]
    else:
        return asking.start
    phrases = [each for each in line.phrases_within(start, end) if each.is_firm or each.said.monthday]
    opens = wording.past_openers(line, start, end)[-1]
    is_a_task = re.match(
        r"(?:i|we)\b.{0,16} (?:to|gotta|must|an?|forget(?:ting)?)\b|need to|gotta|我们?还?(?:[要得有]|需要)",
        line.text[opens:end],
    )
    if not (phrases or is_a_task) or (
        asking.kind in ("wake", "alarm", "timer") and not own.before and own.names_a_moment and not phrases
    ):
        return asking.start
    event = as_times(line, phrases)[0]
    if (event.days_on or 0) < 0:
        return asking.start
    if errand.what and re.search("[前后]$", line.text[start:end]):
        # 明天开会前提醒我 names the day, but not how long before.
        event = replace(event, clock=None, part=None)
    errand.times = [_beside(said, event) for said in errand.times]
    if not errand.what and asking.kind != "wake":
        cut = [each for each in phrases if not DESCRIBES.match(line.text, each.end)]
        what = wording.own_words(line, start, end, cut, _EVENT_LEAD_IN)
        errand.what = what[: dangling.start()] if (dangling := DANGLES.search(what.lower())) else what
    return start


def _beside(own: Said, event: Said) -> Said:
    if own.before and (own.clock or own.part) and event.names_a_day:
        return own.on_the_day_of(event)
    if own.names_a_day and event.names_a_day:
        return own
    if own.clock or own.part:
        said = own.on_the_day_of(event)
        # "The train is at 8 tonight, remind me at 7" is in the same half of the day.
        return (
            replace(said, part=event.part)
            if own.clock
            and not own.part
            and event.part in ("night", "evening", "morning", "dawn")
            and event.clock
            and own.clock.hour <= event.clock.hour
            else said
        )
    return own.joined(event) or own
