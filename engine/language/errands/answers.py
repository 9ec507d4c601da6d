"""Reads words that are a time and nothing else."""

import re
from dataclasses import replace
from datetime import date, datetime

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


def read(typed: str, now: datetime, day: date | None, asked: Remind | None) -> When | None:
    said = only_a_time(typed)
    if said is None:
        return None
    said = counted_from_now(said)
    if asked and asked.repeats and not said.repeats:
        said = said.joined(only_a_time(asked.repeats) or Said()) or said
    day = day or (asked.day if asked else None)
    if day and not (said.names_a_day or said.trigger):
        on = (day - now.date()).days
        said = replace(said, days_on=on) if said.repeats else timing.on_day(said, day)
    hint = None if not asked else "morning" if asked.wakes else timing.hint_in(fold(asked.what))
    return None if said.before else timing.when_of(said, now, hint)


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
