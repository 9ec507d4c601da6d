"""Dates and times as she says them."""

from datetime import date, datetime, time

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
_NTH = ("first", "second", "third", "fourth", "fifth")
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
        if errand.until.time() < time(23, 59, 59):
            last = f"{errand.until:%H:%M} on {last[0]}", f"{last[1]}{errand.until:%H:%M}"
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
    if parts["FREQ"] in ("MINUTELY", "HOURLY"):
        if "BYDAY" in parts:
            days = _weekdays(parts["BYDAY"], plural="s")
            every = f"{every[0]} on {days[0]}", f"每逢{days[1]}，{every[1]}"
    elif count == 1:
        on = _days_of(parts, due)
        hours = sorted(map(int, parts.get("BYHOUR", str(due.hour)).split(",")))
        times = [f"{hour:02}:{due:%M}" for hour in hours]
        return f"{on[0]} at {_and(times)}", on[1] + "、".join(times)
    elif within := _days_within(parts):
        every = f"{every[0]} on {within[0]}", f"{every[1]}的{within[1]}"
    first = _moment(due, now)
    return f"{every[0]}, starting {first[0]}", f"从{first[1]}起{every[1]}"


def _days_of(parts: dict[str, str], due: datetime) -> _Words:
    """Of a repeat that skips no day, week, month or year."""
    frequency = parts["FREQ"]
    if frequency == "DAILY" and "BYDAY" not in parts:
        return "every day", "每天"
    if frequency in ("DAILY", "WEEKLY"):
        english, chinese = _weekdays(parts.get("BYDAY", _CODES[due.weekday()]))
        return f"every {english}", f"每{'个' * (english == 'weekday')}{chinese}"
    if frequency == "MONTHLY":
        english, chinese = _days_of_a_month(parts, due.day)
        return f"on {english} of every month", f"每月{chinese}"
    if "BYDAY" in parts and (within := _days_within(parts)):
        return f"every year on {within[0]}", f"每年{within[1]}"
    return f"every {due.day} {_MONTHS[due.month - 1]}", f"每年{due.month}月{due.day}日"


def _days_within(parts: dict[str, str]) -> _Words | None:
    """None where the first time says it all."""
    if parts["FREQ"] == "WEEKLY":
        return _weekdays(parts["BYDAY"], plural="s") if "," in parts.get("BYDAY", "") else None
    if "BYDAY" not in parts and parts.get("BYMONTHDAY", "1").isdecimal():
        return None
    english, chinese = _days_of_a_month(parts, 1)
    if month := int(parts.get("BYMONTH", 0)):
        return f"{english} of {_MONTHS[month - 1]}", f"{month}月{chinese}"
    return f"{english} of the month", chinese


def _weekdays(codes: str, plural: str = "") -> _Words:
    days = sorted(_CODES.index(code[-2:]) for code in codes.split(","))
    if days == list(range(_CODES.index("SA"))):
        return f"weekday{plural}", "工作日"
    return _and([_DAYS[day] + plural for day in days]), "周" + "、".join(_DAYS_ZH[day] for day in days)


def _days_of_a_month(parts: dict[str, str], usual: int) -> _Words:
    if codes := parts.get("BYDAY"):
        (english, chinese), nth = _weekdays(codes), int(codes.split(",")[0][:-2] or 0)
        if nth < 0:
            place = _from_the_end(-nth, "个")
        else:
            place = (_NTH[nth - 1], f"第{'一二三四五'[nth - 1]}个") if nth else ("", "每个")
        return f"the {place[0]} {english}" if nth else f"each {english}", place[1] + chinese
    days = []
    for day in map(int, parts.get("BYMONTHDAY", str(usual)).split(",")):
        back = _from_the_end(abs(day), "天")
        days.append((f"{back[0]} day", back[1]) if day < 0 else (_ordinal(day), f"{day}号"))
    return f"the {_and([each[0] for each in days])}", "、".join(each[1] for each in days)


def _from_the_end(count: int, measure: str) -> _Words:
    if count == 1:
        return "last", f"最后一{measure}"
    return f"{_NTH[count - 1] if count <= len(_NTH) else _ordinal(count)}-to-last", f"倒数第{count}{measure}"


def _ordinal(number: int) -> str:
    return f"{number}{'th' if number // 10 == 1 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def _and(words: list[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if words[1:] else words[0]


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
