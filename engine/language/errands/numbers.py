"""Numbers and lengths of time, in figures and in either language's words."""

import re
from typing import NamedTuple

from engine.language.numerals import CARDINAL_VALUES, CARDINALS, ORDINAL_VALUES, ORDINALS, TENS

_VALUES = (
    CARDINAL_VALUES
    | ORDINAL_VALUES
    | {"thirtieth": 30, "fourty": 40, "couple": 2, "other": 2, "quarter": 15, "half": 30, "last": -1}
)

ONES = f"(?:{'|'.join(CARDINALS[1:10])})"
HOUR_WORD = rf"(?:{'|'.join(CARDINALS[1:13])})\b"
TWO_FIGURE_WORD = rf"(?:(?:{'|'.join(TENS)}|fourty)(?:[ -]?{ONES})?|{'|'.join(CARDINALS[10:])})\b"
COUNT = rf"(?:\d{{1,12}}(?:\.\d{{1,3}})?|{TWO_FIGURE_WORD}|{ONES}\b)"
ORDINAL = rf"(?:\d\d?(?:st|nd|rd|th)|(?:(?:twenty|thirty)[ -])?(?:{'|'.join(ORDINALS)})|thirtieth)\b"
HAN_DIGITS = "零〇一二两三四五六七八九十廿卅百千万"
COUNT_ZH = rf"(?:(?<![\d.])\d{{1,12}}(?:\.\d{{1,3}})?|[{HAN_DIGITS}俩]{{1,8}})"

_UNIT = (
    r"(?:s(?:ec(?:ond)?s?)?|m(?:in(?:ute|uet|it|ut)?s?|ns?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:(?:ee)?ks?)?"
    r"|fortnights?|months?|y(?:ea)?rs?)(?![a-z'])"
)
_TERM = (
    rf"(?:(?:a )?quarter (?:of an )?hour|three quarters of an hour|(?:a )?half(?: an?)?[ -]{_UNIT}"
    rf"|(?:{COUNT}|an?(?= )|(?:a )?couple(?: of)?)(?: and a half)?(?: more)?[ -]?{_UNIT}(?: and a half)?)"
)
LENGTH = rf"(?:\d\d?h ?[0-5]\d(?![\d:]| ?[a-z]*m)|{_TERM}(?:,? ?(?:and )?{_TERM}){{0,2}})"
_UNIT_ZH = r"(?:秒钟?|分钟?|刻钟|小时|钟头|天|周|星期|礼拜|(?<=[个半])月|年|(?:mins?|h)(?![a-z]))"
_TERM_ZH = rf"(?:(?:{COUNT_ZH} ?个?半?|半个?) ?{_UNIT_ZH}半?)"
LENGTH_ZH = rf"(?:{_TERM_ZH}(?:[零又]?{_TERM_ZH}){{0,2}})"


class Length(NamedTuple):
    """Months and days are the calendar's; seconds are elapsed."""

    months: int = 0
    days: int = 0
    seconds: int = 0


_DAY = 86400
_UNITS = {
    r"mo|月": Length(months=1),
    r"y|年": Length(months=12),
    r"s|秒": Length(seconds=1),
    r"m|分": Length(seconds=60),
    r"刻": Length(seconds=900),
    r"h|小时|钟头": Length(seconds=3600),
    r"d|天|日": Length(days=1),
    r"w|周|星期|礼拜": Length(days=7),
    r"f": Length(days=14),
}
_ANY_TERM = re.compile(f"{_TERM}|{_TERM_ZH}")
_ITS_UNIT = re.compile(rf"(?:(?<![a-z]){_UNIT}|{_UNIT_ZH})(?=(?: and a half|半)?$)")
_ITS_COUNT = re.compile(f"{COUNT}|{COUNT_ZH}|couple")


def number(written: str) -> float:
    """Raises ValueError for what is no number."""
    if figures := re.match(r"\d+(?:\.\d+)?", written):
        return float(figures[0])
    if written.isascii():
        words = re.findall("|".join(sorted(_VALUES, key=len, reverse=True)), written)
        return sum(_VALUES[word] for word in words)
    written = written.replace("廿", "二十").replace("卅", "三十")
    if re.fullmatch("[一二两三四五六七八九]{2}.?", written) and written[-1] not in "零〇":
        raise ValueError(f"{written} is a rough range")
    # Slow to import, and only Chinese numerals need it.
    import cn2an  # type: ignore[import-untyped]

    return float(cn2an.cn2an(written.replace("〇", "零").replace("俩", "两"), "smart"))


def whole(written: str) -> int:
    return int(number(written))


def unit(written: str) -> Length:
    return next(size for start, size in _UNITS.items() if re.match(start, written))


def length(written: str) -> Length:
    if short := re.fullmatch(r"(\d+)h ?(\d+)", written):
        return Length(seconds=int(short[1]) * 3600 + int(short[2]) * 60)
    months = days = seconds = 0.0
    for term in _ANY_TERM.findall(written):
        named = _ITS_UNIT.search(term)
        if not named:
            raise ValueError(f"{term} has no unit")
        counted = _ITS_COUNT.search(term[: named.start()])
        halved = "half" in term or "半" in term
        count = number(counted[0]) if counted else float(not halved or "and a half" in term)
        count = count / 4 if "quarter" in term else count + halved / 2
        size = unit(named[0])
        months += size.months * count
        days += size.days * count
        seconds += size.seconds * count
    days += months % 1 * 30
    return Length(int(months), int(days), round(seconds + days % 1 * _DAY))
