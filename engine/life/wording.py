"""Dates and times as she says them."""

from datetime import date, datetime

from engine.language.writing import Lang, to_traditional
from engine.life.errands import Errand

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_DAYS_ZH = "一二三四五六日"
_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
_NEAR = {-1: ("yesterday", "昨天"), 0: ("today", "今天"), 1: ("tomorrow", "明天")}
_UNITS = {
    "MINUTELY": ("minute", "分钟"), "HOURLY": ("hour", "小时"), "DAILY": ("day", "天"),
    "WEEKLY": ("week", "周"), "MONTHLY": ("month", "个月"), "YEARLY": ("year", "年"),
}  # fmt: skip
_Words = tuple[str, str]
"""In English and in Chinese."""


def date_in_words(day: date, lang: Lang) -> str:
    return _chosen(_dated(day, day), lang)


def moment_in_words(moment: datetime, now: datetime, lang: Lang) -> str:
    return _chosen(_moment(moment.astimezone(now.tzinfo), now), lang)


def when_in_words(errand: Errand, now: datetime, lang: Lang) -> str:
    """Empty for one that has no time."""
    if errand.launch:
        return _chosen(("the next time the game starts", "下次打开游戏时"), lang)
    if not (due := errand.due(now) or (errand.ring and errand.ring.due)):
        return ""
    if not (errand.rule and errand.at) or errand.snoozed_to:
        return moment_in_words(due, now, lang)
    english, chinese = _repeated(errand, due.astimezone(now.tzinfo), now)
    if errand.until:
        last = _dated(errand.until.date(), now.date())
        english, chinese = f"{english}, until {last[0]}", f"{chinese}，到{last[1]}为止"
    return _chosen((english, chinese), lang)


def listed(entries: list[str], lang: Lang) -> str:
    return ("; " if lang == "en" else "；").join(entries)


def days_in_words(days: int, lang: Lang) -> str:
    return _chosen(
        ("less than a day", "还不到一天") if days < 1 else (f"{days} day{'s' * (days > 1)}", f"{days}天"),
        lang,
    )


def more_in_words(count: int, lang: Lang) -> str:
    return _chosen((f"and {count} more", f"另外还有{count}件"), lang)


def entry_in_words(errand: Errand, now: datetime, lang: Lang) -> str:
    when = when_in_words(errand, now, lang)
    opening, closing = ("「", "」") if lang == "zh-TW" else ("“", "”")
    quoted = f"{opening}{errand.text}{closing}"
    return f"{quoted} {when}".strip() if lang == "en" else when + quoted


def _repeated(errand: Errand, due: datetime, now: datetime) -> _Words:
    parts = errand.parts
    (unit, unit_zh), count = _UNITS[parts["FREQ"]], int(parts.get("INTERVAL", 1))
    every = (
        (f"every {count} {unit}s", f"每{count}{unit_zh}") if count > 1 else (f"every {unit}", f"每{unit_zh}")
    )
    on = (
        _days_of(parts, due)
        if count == 1 and parts.keys() <= {"FREQ", "INTERVAL", "BYDAY", "BYMONTHDAY"}
        else None
    )
    if on is None:
        first = _moment(due, now)
        return f"{every[0]}, starting {first[0]}", f"从{first[1]}起{every[1]}"
    return f"{on[0]} at {due:%H:%M}", f"{on[1]}{due:%H:%M}"


def _days_of(parts: dict[str, str], due: datetime) -> _Words | None:
    """None where the first time says it better."""
    frequency, codes = parts["FREQ"], parts.get("BYDAY", _CODES[due.weekday()]).split(",")
    if frequency == "DAILY" and "BYDAY" not in parts:
        return "every day", "每天"
    if frequency in ("DAILY", "WEEKLY"):
        days = sorted(map(_CODES.index, codes))
        if days == list(range(_CODES.index("SA"))):
            return "every weekday", "每个工作日"
        *others, last = (_DAYS[day] for day in days)
        named = f"{', '.join(others)} and {last}" if others else last
        return f"every {named}", "每周" + "、".join(_DAYS_ZH[day] for day in days)
    if frequency == "MONTHLY" and "BYDAY" not in parts:
        numbers = parts.get("BYMONTHDAY", str(due.day)).split(",")
        if numbers == ["-1"]:
            return "on the last day of every month", "每月最后一天"
        return f"on day {' and '.join(numbers)} of every month", f"每月{'、'.join(numbers)}号"
    if frequency == "YEARLY":
        return f"every {due.day} {_MONTHS[due.month - 1]}", f"每年{due.month}月{due.day}日"
    return None


def _moment(moment: datetime, now: datetime) -> _Words:
    dated = _dated(moment.date(), now.date())
    english, chinese = _NEAR.get((moment.date() - now.date()).days) or (f"on {dated[0]}", dated[1])
    return f"{english} at {moment:%H:%M}", f"{chinese}{moment:%H:%M}"


def _dated(day: date, today: date) -> _Words:
    year = (f" {day.year}", f"{day.year}年") if day.year != today.year else ("", "")
    return (
        f"{_DAYS[day.weekday()]} {day.day} {_MONTHS[day.month - 1]}{year[0]}",
        f"{year[1]}{day.month}月{day.day}日周{_DAYS_ZH[day.weekday()]}",
    )


def _chosen(words: _Words, lang: Lang) -> str:
    return words[0] if lang == "en" else to_traditional(words[1]) if lang == "zh-TW" else words[1]
