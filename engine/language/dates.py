"""The dates that a question points to, and whether a line says when something happened."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from engine.language.numerals import han_value
from engine.language.writing import fold

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_YEARS_AGO = {"今": 0, "去": 1, "前": 2}
_ENGLISH = re.compile(
    r"(?:\b(?P<before>\d\d?)(?:st|nd|rd|th)?,? (?:of )?)?"
    rf"(?P<led>\b(?:in|of|during|last|this|since|early|late|mid) )?\b(?P<month>{'|'.join(_MONTHS)})\b"
    r"(?: (?P<after>\d\d?)(?:st|nd|rd|th)?\b)?(?:,? ?(?P<year>\d{4})\b)?"
)
_CHINESE = re.compile(
    r"(?:(?P<year>\d{4}|[今去前])年的?)?"
    r"(?P<month>(?<!\d)(?:1[0-2]|0?[1-9])|十[一二]|[一二三四五六七八九十])月份?"
    r"(?:(?P<after>\d\d?|[二三]?十[一二三四五六七八九]?|[一二三四五六七八九])[日号])?"
)
_NUMERIC = re.compile(r"(?<!\d)(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<after>\d\d?)(?!\d)")
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
# Days back to its start and to its end.
_RECENT = {
    r"\byesterday\b|\blast night\b|昨[天晚]": (1, 1),
    r"前天": (2, 2),
    r"\blast week(?:end)?\b|上个?(?:周|星期|礼拜)": (13, 3),
    r"\blast month\b|上个?月": (60, 14),
}
_ASKS_WHEN = re.compile(
    r"^when\b|\bhow long\b|\b(?:what|which) (?:year|month|day|date|time|week)\b"
    r"|什么时候|啥时候|哪天|哪一?年|几月|多久"
)
_SAYS_WHEN = re.compile(
    r"\b(?:yesterday|today|tonight|tomorrow|ago|recently|since|(?:last|next|this) \w+(?:day|end)"
    r"|(?:last|next|this) (?:night|week|month|year|spring|summer|autumn|fall|winter|\w{3,4}\b)"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:day|week|month|year)s|(?:19|20)\d\d)\b"
    r"|[昨今明前后去][天晚年]|[上下这]个?(?:周|星期|礼拜|月)|(?:周|星期)[一二三四五六日末]|[\d一二三四五六七八九十两][年月]"
)
# Most lines have none of these, and the pattern is slow to find that out.
_PARTS_OF_WHEN = "day night morrow ago recent since last next this week month year 19 20".split()  # noqa: SIM905
_YEARS_BACK = 5


class Span(NamedTuple):
    first: date
    last: date


def spans_in(question: str, today: date) -> list[Span]:
    """A month or a day with no year stands for each of the last few."""
    text = fold(question)
    found = [
        span
        for form in (_NUMERIC, _ENGLISH, _CHINESE)
        for each in form.finditer(text)
        for span in _spans(each, today)
    ]
    if not found:
        found = [Span(date(int(year), 1, 1), date(int(year), 12, 31)) for year in _YEAR.findall(text)]
    for cue, (start, end) in _RECENT.items():
        if today.year > 1 and re.search(cue, text):
            found.append(Span(today - timedelta(start), today - timedelta(end)))
    return found


def without_chinese_dates(folded: str) -> str:
    return _CHINESE.sub(" ", folded)


def asks_when(question: str) -> bool:
    return _ASKS_WHEN.search(fold(question)) is not None


def says_when(line: str) -> bool:
    plain = line.lower()
    may = not plain.isascii() or any(map(plain.__contains__, _PARTS_OF_WHEN))
    return may and _SAYS_WHEN.search(plain) is not None


def _spans(match: re.Match[str], today: date) -> Iterator[Span]:
    parts = match.groupdict()
    name, day = parts["month"], parts.get("before") or parts["after"]
    if name in ("may", "march") and not (day or parts["year"] or parts["led"]):
        return
    month = _MONTHS.index(name) + 1 if name in _MONTHS else _number(name)
    years: Iterable[int] = range(today.year, today.year - _YEARS_BACK, -1)
    if named := parts["year"]:
        years = [today.year - _YEARS_AGO[named] if named in _YEARS_AGO else int(named)]
    for year in years:
        with suppress(ValueError, OverflowError):  # No such day.
            first = date(year, month, _number(day or "1"))
            yield Span(first, first if day else (first + timedelta(31)).replace(day=1) - timedelta(1))


def _number(written: str) -> int:
    return int(written) if written.isdecimal() else han_value(written)
