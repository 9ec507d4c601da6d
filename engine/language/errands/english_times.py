"""The English ways to write each piece of a time."""

import re
from dataclasses import replace

from engine.language.errands.meanings import Trigger
from engine.language.errands.numbers import (
    COUNT,
    HOUR_WORD,
    LENGTH,
    ONES,
    ORDINAL,
    TWO_FIGURE_WORD,
    Length,
    length,
    number,
    unit,
    whole,
)
from engine.language.errands.said import WEEKDAYS, WEEKEND, Clock, Form, Part, Said, feast_among, on_monthdays

_DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_FULL_DAY = r"(?:mon|tues|wed(?:nes|ens|ns)|thurs|fri|satur|sun)day"
_DAY = rf"(?:{_FULL_DAY}|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)"
_AND = r"(?:,? and |,? ?& ?|, ?|/| )"
_DAY_LIST = rf"{_DAY}s?\b(?:{_AND}(?:on |every )?{_DAY}s?\b){{0,6}}"
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
DAY_NAME, MONTH_NAME = _FULL_DAY, _MONTH.replace("?P<month>", "?:")
EXCEPT = r"(?:except|excluding|apart from|other than|but not|skipping)"
_MONTHDAY = rf"(?:{ORDINAL}(?:[ -](?:to[ -])?last\b)?|last\b)(?: days?\b)?"
_MORE_MONTHDAYS = rf"(?:(?:,? and |, )(?:the )?{_MONTHDAY})"
_OF_A_MONTH = r"(?= of (?:every|each|this|next) month)"
_YEAR = r"(?:,? (?P<year>\d{4})\b)?"
_TOMORROW = r"(?:tomm?orr?ow?|tomorow|tomoz|tmrw?|tmw|tmro|tomo|2morr?ow?|2moro)"
_ON = r"(?:(?:starting|beginning)(?: from| on)? |on )?"
_ROUGHLY = r"(?:about|around|approx(?:imately)?|roughly|exactly|like|say|just|maybe|another|~) ?"
_AT = (
    rf"(?:(?:at|around|round|@|when(?: it'?s| it is| it hits| it turns| the clock strikes)) ?(?:{_ROUGHLY})?)"
)
_MERIDIEM = r"(?: ?(?P<half>[ap])(?:\. ?m\b\.?|m\b|(?<=\d[ap])\b))"
_SHARP = r"(?: ?-?ish\b| sharp\b| on the dot\b| or so\b)?"
_HOUR = rf"(?P<hour>\d\d?(?!\d)|{HOUR_WORD})"
_MINUTE = (
    r"(?:(?:[:.]|h| (?=[0-5]\d\b(?!/| ?(?:min|hour|day))))(?P<minute>\d\d)(?::\d\d)?(?!\d)"
    rf"|[ -](?P<words>{TWO_FIGURE_WORD}|oh?[ -]{ONES}\b))"
)
_OCLOCK = r"(?: ?o'? ?clock\b)"
_PLAIN_CLOCK = rf"{_HOUR}{_MINUTE}?{_MERIDIEM}?"
_ANY_CLOCK = re.sub(r"\?P<\w+>", "?:", _PLAIN_CLOCK)
_FEASTS = {
    "christmas eve": (12, 24),
    "christmas(?: day)?": (12, 25),
    "new year'?s eve": (12, 31),
    "new year'?s(?: day)?": (1, 1),
    "halloween": (10, 31),
    "valentine'?s(?: day)?": (2, 14),
}
_NOT_A_COUNT = r"(?![\d%/]|[:.,]\d|st\b|nd\b|rd\b|th\b)"
_FRACTION = (
    r"(?:an? )?(?P<offset>quarter|half|5|10|2[05]|five|ten|twenty(?:[ -]five)?"
    rf"|{COUNT}(?: min(?:ute)?s?|(?= past)))"
)

ENDS_A_TIME = (
    r"(?= ?(?:$|[^\w\s']|[^\x00-\x7f])| (?:to|too|2|about|abt|that|and|or|so|on|in|at|for|if|ok|okay|please"
    r"|pls|plz|thanks|thx"
    r"|then|because|before|when|until|till|every|each|daily|this|next|today|tonight|instead|remind|with"
    r"|from|starting|except|excluding"
    rf"|{_TOMORROW}|{_DAY}s?|weekdays)\b)"
)
_PARTS: dict[str, Part] = {
    "after breakfast": "morning",
    "after lunch": "after_lunch",
    "after (?:dinner|supper)": "night",
    "first thing|early|dawn|sunrise|breakfast": "dawn",
    "morn": "morning",
    "lunch": "noon",
    "afternoon|arvo": "afternoon",
    "dinner|supper|dusk|sunset|after work|end of": "dusk",
    "eve": "evening",
    "bed|sleep": "bedtime",
    "night|nite": "night",
}
_PART = r"(?:morning|afternoon|arvo|evening|night|nite)"
_TRIGGERS: dict[Trigger, str] = {
    "launch": (
        r"(?:(?:the )?next time|when(?: next)?) (?:that )?(?:i|we)(?: next)?"
        r"(?: (?:open|start|launch|run|load|boot)(?: up)?"
        r" (?:the |this )?(?:game|app|program|you|this|it)(?: up)?| (?:log|sign) ?(?:in|on)"
        r"|(?:'?m| am| come| get) (?:back|here|online)"
        r"(?: here| on| online)?(?! (?:home|from|to)\b)| (?:play|visit|talk|chat|see you)"
        r"(?= ?(?:$|[,.!?]|to |about |remind |again)))"
        r"(?: again| next(?: time)?)?|(?:on|at) (?:the )?next (?:launch|start(?:up)?|login)"
        r"|(?:(?:the )?next time|when) the (?:game|app) (?:next )?(?:starts|opens|launches)(?: up)?"
        r"(?: again)?"
    ),
    "her_waking": (
        r"(?:when|once|after|as soon as) (?:you|u)(?: (?:wake(?: up)?|get up)|(?:'?re| are| r) (?:up|awake))"
    ),
    "her_free": (
        r"(?:when|once|after|as soon as) (?:you|u)(?:(?:'?re| are| r) (?:free|not busy|off(?: work| duty)?"
        r"|(?:done|finished)(?: with)?(?: work(?:ing)?)?)| (?:get off|finish)(?: work| your shift)?"
        r"| (?:have|get) (?:a moment|a minute|a chance|time))"
    ),
}


def _clock(match: re.Match[str]) -> Said:
    got = match.groupdict()
    written, half = got["hour"], got.get("half")
    hour = {"noon": 12, "midday": 12, "midnight": 24}.get(written) or whole(written)
    minute = whole(got.get("minute") or got.get("words") or got.get("offset") or "0")
    if hour > 24 or minute > 59 or (half == "a" and hour > 12):
        raise ValueError("no such time")
    if got.get("way") in ("to", "till", "til", "before", "of"):
        minute = -minute
    if half:
        return Said(clock=Clock(hour % 12 + 12 * (half == "p"), minute, True))
    return Said(clock=Clock(hour, minute, hour > 12 or written.startswith(("0", "noon", "midday"))))


def _hours_between(match: re.Match[str]) -> Said:
    first, last = (re.fullmatch(_PLAIN_CLOCK, match[end]) for end in ("first", "last"))
    if not (first and last):
        raise ValueError("no such times")
    return replace(_clock(first), until=_clock(last))


def _part(text: str) -> Part | None:
    if re.search("early (?:afternoon|evening)", text):
        return "afternoon" if "afternoon" in text else "dusk"
    return next((part for words, part in _PARTS.items() if re.search(words, text.replace("every", ""))), None)


def _several_parts(match: re.Match[str]) -> Said:
    middle: tuple[Part, ...] = (_part(match["noon"]) or "noon",) if match["noon"] else ()
    last: Part = "evening" if "evening" in match[0] else "night"
    is_daily = re.search(r"every|each|s\b", match[0])
    return Said(parts=("morning", *middle, last), every=Length(days=1) if is_daily else None)


def _weekdays(text: str) -> tuple[int, ...]:
    return tuple(sorted({_DAYS.index(day[:3]) for day in re.findall(rf"\b{_DAY}(?=s?\b)", text)}))


def _named_days(match: re.Match[str]) -> Said:
    text = match[0]
    weeks = 2 if "after next" in text else 1 if "next" in text else -1 if "last" in text else None
    recurs = bool(re.search(r"every|each|days\b", text))
    return Said(weekdays=_weekdays(text), weeks_on=weeks, recurs=recurs)


def _day_range(match: re.Match[str]) -> Said:
    first, last = _DAYS.index(match["first"][:3]), _DAYS.index(match["last"][:3])
    return Said(weekdays=tuple(sorted((first + on) % 7 for on in range((last - first) % 7 + 1))), recurs=True)


def _date(match: re.Match[str]) -> Said:
    got = match.groupdict()
    month = got.get("month")
    return Said(
        year=int(got["year"]) if got.get("year") else None,
        month=(int(month) if month.isdecimal() else _MONTHS.index(month[:3]) + 1) if month else None,
        monthday=whole(got["day"]),
        every=Length(months=12 if month else 1) if match[0].startswith("every") else None,
    )


def _nth_weekday(match: re.Match[str]) -> Said:
    nth = -whole(match["nth"]) if match["back"] else whole(match["nth"])
    return Said(
        nth=nth,
        weekdays=_weekdays(match["day"]),
        month=_MONTHS.index(match["month"][:3]) + 1 if match["month"] else None,
        year=int(match["year"]) if match["year"] else None,
        recurs=bool(re.search("every|the month", match[0])),
    )


def _monthdays(match: re.Match[str]) -> Said:
    days = re.findall(rf"({ORDINAL})([ -](?:to[ -])?last)?|last", match[0])
    return on_monthdays([-whole(day or "1") if back or not day else whole(day) for day, back in days])


def _slashed(match: re.Match[str]) -> Said:
    one, two = int(match["one"]), int(match["two"])
    if one != two and max(one, two) <= 12:
        raise ValueError("either may be the month")
    year = int(("20" + match["year"])[-4:]) if match["year"] else None
    return Said(year=year, month=min(one, two), monthday=max(one, two))


def _every(match: re.Match[str]) -> Said:
    size = unit(match["unit"])
    times = whole(match["times"]) if match["times"] else 1
    return Said(every=Length(*(each * times for each in size)))


def _from_now(word: str) -> int:
    return 2 if "after next" in word else 1 if "next" in word else -1 if "last" in word else 0


def _trigger(trigger: Trigger, pattern: str) -> Form:
    return Form(rf"(?:{pattern})\b", lambda _: Said(trigger=trigger))


_ADVERBS = {
    "hourly": Length(seconds=3600),
    "daily": Length(days=1),
    "everyday": Length(days=1),
    "weekly": Length(days=7),
    "fortnightly": Length(days=14),
    "biweekly": Length(days=14),
    "monthly": Length(months=1),
    "quarterly": Length(months=3),
    "yearly": Length(months=12),
    "annually": Length(months=12),
}

FORMS = [
    *(_trigger(trigger, pattern) for trigger, pattern in _TRIGGERS.items()),
    Form(rf"next time{ENDS_A_TIME}", lambda _: Said(trigger="launch")),
    # Lengths
    Form(
        rf"(?:in|after|within) (?:{_ROUGHLY})?(?P<n>{LENGTH})(?:'?s?'? time| from now| or so)?",
        lambda m: Said(after=length(m["n"])),
    ),
    Form(rf"(?P<n>{LENGTH}) (?:from now|later|from today)\b", lambda m: Said(after=length(m["n"]))),
    Form(rf"(?P<n>{LENGTH}) from(?= {_TOMORROW})", lambda m: Said(after=length(m["n"]))),
    Form(
        rf"in (?:{_ROUGHLY})?(?P<n>{COUNT}){_NOT_A_COUNT}{ENDS_A_TIME}",
        lambda m: Said(after=Length(seconds=round(number(m["n"]) * 60))),
    ),
    Form(
        rf"(?:{_ROUGHLY})?(?P<n>{LENGTH}) (?:before(?:hand)?|earlier|early|ahead(?: of time| of)?|in advance"
        r"|prior(?: to)?)\b",
        lambda m: Said(before=length(m["n"])),
    ),
    Form(
        rf"(?:on )?the (?P<n>day|week|{_PART}) before\b",
        lambda m: Said(before=Length(days=7 if m["n"] == "week" else 1), part=_part(m["n"])),
    ),
    Form(
        rf"for (?:the )?(?:next|coming) (?P<n>{LENGTH}|week|month|year)",
        lambda m: Said(span=length(m["n"]) if " " in m["n"] else unit(m["n"])),
    ),
    Form(rf"(?:for )?(?P<n>{LENGTH})", lambda m: Said(span=length(m["n"])), False),
    Form(rf"{LENGTH} ago\b", lambda _: Said(is_impossible=True)),
    Form(
        rf"in (?P<n>{COUNT})(?: to | or | ?- ?){COUNT}(?P<unit> ?(?:min(?:ute)?s|h(?:ou)?rs|days|weeks))\b",
        lambda m: Said(after=length(m["n"] + m["unit"])),
    ),
    # Clocks
    Form(
        rf"(?:from|between) (?P<first>{_ANY_CLOCK})(?: to | and | ?- ?)(?P<last>{_ANY_CLOCK}){ENDS_A_TIME}",
        _hours_between,
    ),
    Form(
        r"(?:(?<=\d )|(?<=[ap]m ))(?:utc|gmt|[ecmp][sd]?t|bst|ces?t|ist|jst|aest"
        r"|(?:eastern|pacific|central|(?:uk|london|beijing|china|new york|tokyo)(?= time))(?: time)?)\b",
        lambda _: Said(is_impossible=True),
        False,
    ),
    Form(rf"{_AT}?{_HOUR}{_MINUTE}?{_OCLOCK}?{_MERIDIEM}{_SHARP}", _clock),
    Form(rf"{_AT}?(?P<hour>\d\d?)(?P<minute>[0-5]\d){_MERIDIEM}{_SHARP}", _clock),
    Form(rf"{_AT}(?P<hour>[012]?\d)(?P<minute>[0-5]\d)(?: ?h(?:ou)?rs| ?h)?{ENDS_A_TIME}", _clock),
    Form(rf"{_AT}?{_HOUR}(?:{_OCLOCK}{_SHARP}| ?-?ish\b)", _clock),
    Form(rf"{_AT}?(?:(?:12|twelve) )?(?P<hour>noon|midday|midnight)\b{_SHARP}", _clock),
    Form(
        rf"{_AT}?{_FRACTION} (?P<way>past|after|to|till?|before) "
        rf"(?P<hour>\d\d?(?!\d)|{HOUR_WORD}|noon|midnight){_NOT_A_COUNT}"
        rf"(?:{_MERIDIEM}|{_OCLOCK}|(?<!\bto \d)(?<!\bto \d\d)\b|{ENDS_A_TIME})",
        _clock,
    ),
    Form(rf"{_AT}?(?P<offset>half) {_HOUR}(?:{_MERIDIEM}|{ENDS_A_TIME})", _clock),
    Form(rf"{_AT}{_HOUR}{_MINUTE}?h?{_NOT_A_COUNT}{_SHARP}{ENDS_A_TIME}", _clock),
    Form(rf"{_HOUR}(?:{_MINUTE})?(?= in the {_PART}| at night)", _clock),
    Form(rf"{_AT}?(?P<hour>\d\d?):(?P<minute>\d\d)(?::\d\d)?(?!\d){_SHARP}", _clock),
    Form(rf"{_AT}{_HOUR}{_MINUTE}?{_NOT_A_COUNT}\b{_SHARP}", _clock, False),
    Form(
        rf"{_HOUR}{_MINUTE}?{_NOT_A_COUNT}{_SHARP}(?! ?[\u3400-\u9fff](?<![吧提叫喊])){ENDS_A_TIME}",
        _clock,
        False,
    ),
    # Parts of the day
    Form(
        rf"(?:(?:early |late |first thing )?in the {_PART}|at night|first thing"
        r"|before (?:bed(?:time)?|i (?:go to )?(?:bed|sleep))|after (?:work|breakfast|lunch|dinner|supper)"
        r"|(?:at|by) (?:the )?end of (?:the )?day|(?:at|around) "
        r"(?:dawn|sunrise|dusk|sunset|bedtime|(?:breakfast|lunch|dinner|supper)(?: ?time)?))\b",
        lambda m: Said(part=_part(m[0])),
    ),
    Form(
        rf"(?:(?:early |late )?{_PART}s?|lunch ?time|bedtime)\b",
        lambda m: Said(part=_part(m[0]), recurs=m[0].endswith("s")),
        False,
    ),
    Form(
        r"(?:every |each |in the )?mornings?(?P<noon>,? (?:noon|afternoon),?)? and (?:every |in the )?"
        r"(?:evening|night)s?\b",
        _several_parts,
    ),
    Form(r"in the (?P<half>[ap])\.?m\b", lambda m: Said(part="morning" if m["half"] == "a" else "afternoon")),
    Form(rf"(?:later )?(?:this {_PART}|toni(?:ght|te)|2nite)\b", lambda m: Said(days_on=0, part=_part(m[0]))),
    # Days
    Form(rf"{_ON}(?:later )?(?:today|2day)\b", lambda _: Said(days_on=0)),
    Form(rf"{_ON}(?:the )?day after {_TOMORROW}\b", lambda _: Said(days_on=2)),
    Form(
        rf"{_ON}(?:early )?{_TOMORROW}\b", lambda m: Said(days_on=1, part="dawn" if "early" in m[0] else None)
    ),
    Form(r"(?:yesterday|last night)\b", lambda _: Said(days_on=-1)),
    Form(
        rf"{_ON}(?:(?:every|each|on|this coming|this|next|nxt|last|the coming) {_DAY_LIST}"
        rf"|(?={_FULL_DAY}){_DAY_LIST}|(?:the )?{_DAY} after next)",
        _named_days,
    ),
    Form(_DAY_LIST, _named_days, False),
    Form(
        rf"(?:every |from |on )?(?P<first>{_DAY})s?(?: (?:to|through|thru) | ?[-–] ?)(?P<last>{_DAY})s?\b",
        _day_range,
    ),
    Form(
        rf"every (?:other|second|2nd) {_DAY}\b",
        lambda m: Said(every=Length(days=14), weekdays=_weekdays(m[0])),
    ),
    Form(
        r"(?:(?:every|each) (?:week ?day|work(?:ing)? ?day|weeknight)"
        r"|(?:on )?(?:week ?days|work(?:ing)? ?days|weeknights)|weekday(?= \w+s\b))\b",
        lambda m: Said(weekdays=WEEKDAYS, recurs=True, part=_part(m[0])),
    ),
    Form(
        r"(?:(?:every|each) weekend|(?:on |at )?(?:the )?weekends)\b",
        lambda _: Said(weekdays=WEEKEND, recurs=True),
    ),
    Form(
        rf"(?:{EXCEPT}|(?:(?<=day )|(?<=daily ))but|not(?= on))(?: on| for| at)? "
        rf"(?:{_DAY_LIST}|(?:the )?week(?:end|day)s?\b)",
        lambda m: Said(excepted=_weekdays(m[0]) or (WEEKEND if "weekend" in m[0] else WEEKDAYS)),
    ),
    Form(
        r"(?:(?:on|at|over) the |this |next )weekend\b",
        lambda m: Said(weekdays=WEEKEND, weeks_on=_from_now(m[0]) or None),
    ),
    Form(
        rf"{_ON}(?:(?:this|next|last) week|the week after next)\b", lambda m: Said(weeks_on=_from_now(m[0]))
    ),
    Form(rf"(?:of |{_ON})(?:this|next) month\b", lambda m: Said(months_on=_from_now(m[0]))),
    Form(r"(?:this|next) year\b", lambda m: Said(years_on=_from_now(m[0]))),
    # Dates
    Form(
        rf"on (?:{'|'.join(_FEASTS)}|easter|thanksgiving|pay ?day|[\w']+ (?:birthday|anniversary))\b",
        feast_among(_FEASTS),
    ),
    Form(rf"(?:every |{_ON}){_MONTH}\.? (?:the )?(?P<day>{ORDINAL}|\d\d?\b(?![:.]\d| ?[ap]m)){_YEAR}", _date),
    Form(rf"(?:every |{_ON})(?:the )?(?P<day>{ORDINAL}|\d\d?) (?:of )?{_MONTH}{_YEAR}", _date),
    Form(rf"{_ON}(?P<year>\d{{4}})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)(?:t(?=\d))?", _date),
    Form(rf"{_ON}(?P<one>\d\d?)/(?P<two>\d\d?)(?:/(?P<year>\d{{4}}|\d\d))?(?!\d){ENDS_A_TIME}", _slashed),
    Form(
        rf"(?:every |{_ON}the |on (?=\d)|\b(?=\d\w+{_OF_A_MONTH}))(?P<day>{ORDINAL})(?: day(?= of))?"
        rf"(?: of the month\b|(?= of (?:every|each|this|next) month)|{ENDS_A_TIME})",
        _date,
    ),
    Form(
        r"(?:on )?days? -?\d\d?(?:(?:,? and |, ?)-?\d\d?){0,30}(?= of (?:every|each|this|next) month)",
        lambda m: on_monthdays([int(day) for day in re.findall(r"-?\d+", m[0])]),
    ),
    Form(
        r"(?:on |at )?(?:the |every )?(?:last day|end) of"
        r"(?: the month\b|(?= (?:every|each|this|next) month)| month\b)",
        lambda m: Said(monthday=-1, every=Length(months=1) if "every" in m[0] else None),
    ),
    Form(
        r"(?:on |at )?the (?:start|beginning) of(?: the month\b|(?= (?:every|each|next) month))",
        lambda _: Said(monthday=1),
    ),
    Form(
        rf"(?:on )?the {_MONTHDAY}{_MORE_MONTHDAYS}{{0,30}}(?: of the month\b|{_OF_A_MONTH})",
        _monthdays,
    ),
    Form(rf"on the {_MONTHDAY}{_MORE_MONTHDAYS}{{1,30}}{ENDS_A_TIME}", _monthdays),
    Form(
        rf"(?:on )?(?:the |every (?!second|2nd)|(?:every )?(?=\S+ \w+ (?:of|in) (?:{MONTH_NAME}|\w+ month)))"
        r"(?P<nth>first|second|third|fourth|fifth|last|1st|2nd|3rd|[45]th)(?P<back>[ -](?:to[ -])?last)? "
        rf"(?P<day>{_DAY_LIST})(?: (?:of|in) (?:the month\b|{_MONTH}{_YEAR}))?",
        _nth_weekday,
    ),
    # Repeats
    Form(
        r"(?:of )?(?:every|each|evry|once an?|once every|once per) (?:single )?"
        r"(?:(?P<times>other|second|third) )?(?P<unit>second|minute|hour|day|week|fortnight|month|year)\b",
        _every,
    ),
    Form(rf"(?:once )?every (?P<n>{LENGTH})", lambda m: Said(every=length(m["n"]))),
    Form(
        rf"(?:every|each) (?P<other>other )?{_PART}\b|nightly\b",
        lambda m: Said(every=Length(days=2 if m["other"] else 1), part=_part(m[0])),
    ),
    Form(rf"(?:{'|'.join(_ADVERBS)})\b", lambda m: Said(every=_ADVERBS[m[0]])),
    Form(
        r"(?:later(?: on)?|soon|some ?time|at some point|eventually|some ?day"
        r"|in a (?:little )?(?:bit|while|moment|sec)|in (?:a few|several|some) \w+"
        r"|(?:twice|\w+ times) (?:a|per) (?:day|week))\b",
        lambda _: Said(is_vague=True),
    ),
]
