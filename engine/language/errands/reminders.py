"""Reads a request for a reminder, from where it begins to where it ends."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from engine.language.errands import leftovers, timing, wording
from engine.language.errands.asking import Asking, asking_in, walk_back
from engine.language.errands.dividing import (
    LEAD_IN,
    as_times,
    errand_in,
    leading_times,
    stretches_of,
)
from engine.language.errands.events import borrow_from_the_event
from engine.language.errands.line import Clause, Line
from engine.language.errands.look_alikes import has_the_time_it_needs, is_a_request
from engine.language.errands.meanings import Change, Meaning, Remind
from engine.language.errands.said import Said
from engine.language.writing import fold

_NEW_THOUGHT = re.compile(
    r"(?:i|i'?m|i'?ve|i'?ll|it'?s|it|you|we|he|she|they|my|that'?s|this is|because|cause|cos|otherwise"
    r"|or else|but|no|actually|wait|sorry|how|what|why|never ?mind|make (?:it|that)|good ?night|see you"
    r"|bye)\b"
    r"|我|你|不然|否则|因为|免得|省得|怕|不对|算了|[改换][到成]|晚安|这|那|今天好|最近"
)
_WAKING = re.compile(r"(?:wake|get) up|起床|起来")
_AGAIN = re.compile(r"\bagain\b|再")


class Found(NamedTuple):
    meanings: list[Meaning]
    start: int
    end: int


def reminders_in(line: Line, index: int, floor: int, now: datetime) -> Found | None:
    """`floor` is how far the line has been read."""
    clause = line.clauses[index]
    asking = asking_in(line, clause, max(floor, clause.start))
    if not asking:
        return None
    first = index if asking.runs_on else _take_times_before(line, index, floor, asking)
    end = _end_of_request(line, index, asking)
    head, body = leading_times(line, asking.end, end, as_times(line, asking.times)[-1])
    if not is_a_request(line, asking, head, body, end):
        return None
    stretches = stretches_of(line, body, end, is_timed=bool(head or asking.times))
    errands = [errand_in(line, [*asking.times, *head], *stretches[0])]
    for start, stop in stretches[1:]:
        more, after = leading_times(line, start, stop)
        errand = errand_in(line, more, after, stop)
        errand.times = [said.on_the_day_of(errands[-1].times[-1]) for said in errand.times]
        errands.append(replace(errand, what=errand.what or errands[-1].what))
    if asking.label and not errands[0].what:
        errands[0].what = wording.own_words(line, *asking.label, asking.times, LEAD_IN)
    if not has_the_time_it_needs(line, asking, errands[0], body):
        return None
    if (
        not errands[0].what
        and _AGAIN.search(line.text, asking.start, end)
        and asking.kind in ("remind", "call", "wake")
    ):
        return Found([_snooze(errands[0].times[0], now)], asking.start, end)
    is_preceded = leftovers.precede(line, floor, asking.start)
    start = asking.start if is_preceded else borrow_from_the_event(line, first, floor, asking, errands[0])
    for errand in errands:
        if is_preceded or errand.is_half_read:
            errand.times = [Said(is_impossible=True)]
    return Found(
        [_remind(line, asking, each.what, said, now, end) for each in errands for said in each.times],
        start,
        end,
    )


def _take_times_before(line: Line, index: int, floor: int, asking: Asking) -> int:
    """ "Tomorrow, at 3, remind me". Returns the index of the first clause taken."""
    while index and (earlier := line.clauses[index - 1]).start >= floor:
        start, times = walk_back(line, earlier.start, earlier.end)
        if start > earlier.start or (earlier.sentence != line.clauses[index].sentence and not times):
            break
        asking.start, asking.times, index = start, [*times, *asking.times], index - 1
    return index


def _end_of_request(line: Line, index: int, asking: Asking) -> int:
    end = line.clauses[index].end
    for clause in line.clauses[index + 1 : index + 12]:
        is_empty = wording.is_filler(line, leading_times(line, asking.end, end)[1], end)
        times, after = leading_times(
            line, wording.past_openers(line, clause.start, clause.end)[-1], clause.end
        )
        is_a_time = bool(times) and wording.is_filler(line, after, clause.end)
        if clause.sentence != line.clauses[index].sentence:
            if not is_a_time or any(
                each.said.names_a_moment for each in line.phrases_within(asking.start, end)
            ):
                break
        elif _asks_anew(line, clause) and not (is_empty and asking.kind != "remind"):
            break
        if not (is_empty or is_a_time) and _NEW_THOUGHT.match(line.text, clause.start):
            break
        end = clause.end
    return end


def _asks_anew(line: Line, clause: Clause) -> bool:
    asking = asking_in(line, clause, clause.start)
    another = re.search(
        r"\b(?:cancel|delete|snooze|list)\b|取消|待办|清单", line.text[clause.start : clause.end]
    )
    return bool(another or (asking and asking.kind != "tell"))


def _snooze(said: Said, now: datetime) -> Change:
    if (
        said.after
        and said.after.seconds
        and not (said.after.days or said.after.months)
        and timing.when_of(said, now)
    ):
        return Change("snooze", by=timedelta(seconds=said.after.seconds))
    return Change(
        "snooze",
        when=timing.when_of(said, now),
        day=None if said.names_a_moment or said.part else timing.day_of(said, now),
    )


def _remind(line: Line, asking: Asking, what: str, said: Said, now: datetime, end: int) -> Remind:
    wakes = asking.kind == "wake" or bool(_WAKING.fullmatch(fold(what)))
    is_alarm = asking.kind == "alarm" and not what and not said.is_elapsed
    when = timing.when_of(said, now, "morning" if wakes or is_alarm else timing.hint_in(fold(what)))
    if when:
        return Remind(what, when, wakes or (is_alarm and when.at is not None and when.at.hour < 12))
    often = [each for each in line.phrases_within(asking.start, end) if each.said.repeats or each.said.until]
    repeats = (
        " ".join(line.typed[each.start : each.end] for each in often)
        if said.repeats and not said.names_a_moment
        else ""
    )
    return Remind(what, None, wakes, None if said.names_a_moment else timing.day_of(said, now), repeats)
