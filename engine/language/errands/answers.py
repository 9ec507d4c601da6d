"""Reads words that are a time and nothing else."""

import re
from dataclasses import replace
from datetime import date, datetime, timedelta

from engine.language.errands import timing, wording
from engine.language.errands.line import Line
from engine.language.errands.meanings import Remind, When
from engine.language.errands.numbers import whole
from engine.language.errands.said import Clock, Said
from engine.language.writing import fold

_AROUND = re.compile(
    r"\b(?:(?:let'?s|lets) (?:say|do|go with|make it)|make (?:it|that)|(?:how|what) about"
    r"|i (?:think|guess|said|meant?|suppose)"
    r"|(?:remind|wake|ping|tell|call) me(?: up)?|(?:would|will|should) (?:be|do|work)|(?:it|that)(?:'?s| is)"
    r"|set it|say|about|around"
    r"|perhaps|probably|like|is|works|sounds|fine|good|great|best|perfect|instead|no|nah|for me|for|at|on|by"
    r"|from|the|er+)\b"
    r"|[改换定设][到成在为]?|提醒我|叫醒?我|喊我|我想|我觉得|差不多|不对|要不|怎么样|如何|是|行|了|的"
)
_BARE_NUMERAL = re.compile(r"\W*([一二两三四五六七八九十]|十[一二])吧?\W*")
_HOURS = re.compile(r"\d\d:\d\d(?:(?:,? and |, |、|和)\d\d:\d\d)+")
_STARTING = re.compile(r", starting (?P<first>[^,]+)|^[从從](?P<first_zh>[^起]+)起")


def read(typed: str, now: datetime, day: date | None, asked: Remind | None) -> When | None:
    if when := _from_its_start(typed, now):
        return when
    wordings = [typed]
    if hours := _HOURS.search(typed):
        wordings = [typed.replace(hours[0], hour) for hour in re.findall(r"\d\d:\d\d", hours[0])]
    saids = [only_a_time(words) for words in wordings]
    if not all(saids):
        return None
    times = [each for said in saids if said for each in said.one_by_one()]
    if len(times) == 1:
        return _answer(times[0], now, day, asked)
    # Several times of day make one repeat, if they differ only in the hour.
    whens = [_answer(replace(each, until=None), now, day, asked) for each in times]
    starts = [each.at for each in whens if each and each.at and each.rule]
    kinds = {(each.rule, each.at.minute) for each in whens if each and each.at}
    if len(starts) < len(times) or len(kinds) > 1 or times[0].is_elapsed:
        return None
    first = _answer(times[starts.index(min(starts))], now, day, asked)
    by_hour = ",".join(map(str, sorted({each.hour for each in starts})))
    return first and replace(first, rule=f"{first.rule};BYHOUR={by_hour}")


def _from_its_start(typed: str, now: datetime) -> When | None:
    """A repeat on certain days and the day of its first time are two times, which cannot be joined."""
    if not (starting := _STARTING.search(typed)):
        return None
    start = only_a_time(starting["first"] or starting["first_zh"])
    repeat = only_a_time(typed.replace(starting[0], ""))
    if not (start and repeat and repeat.repeats and repeat.names_a_day) or repeat.clock:
        return None
    first = timing.when_of(start, now)
    if not (first and first.at):
        return None
    clock = Clock(first.at.hour, first.at.minute, True)
    return timing.when_of(replace(repeat, clock=clock), first.at - timedelta(seconds=1))


def _answer(said: Said, now: datetime, day: date | None, asked: Remind | None) -> When | None:
    said = counted_from_now(said)
    if asked and asked.repeats and not said.repeats:
        said = said.joined(only_a_time(asked.repeats) or Said()) or said
    day = day or (asked.day if asked else None)
    if day and not (said.names_a_day or said.trigger):
        on = (day - now.date()).days
        said = replace(said, days_on=on) if said.repeats else timing.on_day(said, day)
    hint = None if not asked else "morning" if asked.wakes else timing.hint_in(fold(asked.what))
    return None if said.before else timing.when_of(said, now, hint)


def day_in(typed: str, now: datetime) -> date | None:
    said = only_a_time(typed)
    return timing.day_of(said, now) if said and not (said.names_a_moment or said.repeats) else None


def counted_from_now(said: Said) -> Said:
    """Where a time is expected, "ten minutes" is "in ten minutes"."""
    return replace(said, after=said.span, span=None) if said.span and not said.repeats else said


def only_a_time(typed: str) -> Said | None:
    line = Line(typed)
    if numeral := _BARE_NUMERAL.fullmatch(line.text):
        return Said(clock=Clock(whole(numeral[1])))
    if not line.phrases:
        # "3 works for me": a bare hour is not found with other words after it.
        plainer = " ".join(_AROUND.sub(" ", line.text).split())
        return only_a_time(plainer) if plainer != line.text and plainer else None
    said: Said | None = Said()
    others = list(line.text)
    for phrase in line.phrases:
        said = said.joined(phrase.said) if said else None
        others[phrase.start : phrase.end] = " " * (phrase.end - phrase.start)
    rest = Line(_AROUND.sub(" ", "".join(others)))
    return said if wording.is_filler(rest, 0, len(rest.text)) else None
