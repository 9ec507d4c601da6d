"""The Daily page offers her own wording of a time to be edited, so the reader must know all of it."""

import random
from datetime import datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import rrulestr

from engine.language.errands import When, read_when
from engine.life.errands import Errand
from engine.life.wording import when_in_words
from tests.tiers import by_default

ZONE = ZoneInfo("Asia/Shanghai")
NOW = datetime(2027, 3, 1, 19, tzinfo=ZONE)
CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
LANGUAGES = ["en", "zh-CN", "zh-TW"]


def errand_at(when, now):
    return Errand(id="e", story=None, lang="en", text="tea", made_at=now).timed(when, "this")


def times(when):
    return list(islice(rrulestr(when.rule, dtstart=when.at), 12)) if when.rule else [when.at]


def some_time(dice, now):
    days = dice.choice([0, 0, 1, dice.randrange(30), dice.randrange(900)])
    at = (now + timedelta(days)).replace(hour=dice.randrange(24), minute=dice.choice([0, dice.randrange(60)]))
    at += timedelta(at <= now)
    weekdays = dice.choice([CODES[:5], dice.sample(CODES, dice.randint(1, 7))])
    monthdays = sorted(dice.sample(range(1, 31), dice.choice([1, 1, 2, 3])))
    nth = f"{dice.choice([1, 2, 3, 4, -1, -2])}{dice.choice(CODES)}"
    named = [
        f"MONTHLY;BYDAY={nth}",
        f"YEARLY;BYMONTH={dice.randint(1, 12)};BYDAY={nth}",
        f"MONTHLY;BYMONTHDAY={monthdays[0] % 27 + 1},-1",
        f"DAILY;BYHOUR={','.join(map(str, sorted(dice.sample(range(24), 3))))}",
        "DAILY",
        "YEARLY",
        f"WEEKLY;BYDAY={','.join(weekdays)}",
        f"MONTHLY;BYMONTHDAY={','.join(map(str, monthdays))}",
        f"MONTHLY;BYMONTHDAY={-dice.choice([1, 1, 2, 7])}",
    ]
    counted = [
        "HOURLY",
        f"MINUTELY;INTERVAL={dice.randint(5, 200)}",
        *(f"{unit};INTERVAL={dice.randint(2, 30)}" for unit in ("HOURLY", "DAILY", "WEEKLY")),
        *(f"{unit};INTERVAL={dice.randint(2, 6)}" for unit in ("MONTHLY", "YEARLY") if at.day < 31),
    ]
    on_days = [
        f"HOURLY;INTERVAL={dice.randint(1, 4)};BYDAY={','.join(weekdays)}",
        f"WEEKLY;INTERVAL={dice.randint(2, 4)};BYDAY={','.join(weekdays)}",
        f"MONTHLY;INTERVAL=2;BYDAY={nth}",
        f"MONTHLY;INTERVAL=3;BYMONTHDAY={dice.choice(['-1', '-2', '1,15'])}",
    ]
    if dice.random() < 0.15:
        return When(at)
    rule = "FREQ=" + (kind := dice.choice(named + counted + on_days))
    if kind in named:
        at = rrulestr(rule, dtstart=at.replace(year=2020)).after(now)
    elif kind in on_days:
        at = rrulestr(rule, dtstart=at)[0]
    last = (at + timedelta(dice.choice([0, 1, dice.randrange(500)]))).replace(hour=23, minute=59, second=59)
    return When(at, rule, dice.choice([None, last, at + timedelta(hours=dice.randint(1, 23))]))


@pytest.mark.parametrize("rounds", by_default(1, [150, 1500]))
@pytest.mark.parametrize("lang", LANGUAGES)
def test_whatever_she_says_of_a_time_is_read_back_as_that_time(lang, rounds):
    dice, misread = random.Random(10), []
    for _ in range(rounds):
        now = NOW + timedelta(minutes=dice.randrange(2 * 366 * 24 * 60))
        when = some_time(dice, now)
        words = when_in_words(errand_at(when, now), now, lang)
        read = read_when(words, now)
        if not read or (times(read), read.until) != (times(when), when.until):
            misread.append((f"{now:%F %R}", words, read and f"{read.at:%F %R} {read.rule} {read.until}"))
    assert misread == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_next_start_is_read_back(lang):
    when = When(trigger="launch")
    assert read_when(when_in_words(errand_at(when, NOW), NOW, lang), NOW) == when


@pytest.mark.parametrize(
    ("days", "rule", "english", "chinese"),
    [
        (4, "MONTHLY;BYDAY=1FR", "on the first Friday of every month at 19:00", "每月第一个周五19:00"),
        (
            29,
            "MONTHLY;BYMONTHDAY=-2",
            "on the second-to-last day of every month at 19:00",
            "每月倒数第2天19:00",
        ),
        (1, "DAILY;BYHOUR=8,19", "every day at 08:00 and 19:00", "每天08:00、19:00"),
        (
            1,
            "HOURLY;BYDAY=MO,TU",
            "every hour on Mondays and Tuesdays, starting tomorrow at 19:00",
            "从明天19:00起每逢周一、二，每小时",
        ),
        (
            1,
            "WEEKLY;INTERVAL=2;BYDAY=TU,TH",
            "every 2 weeks on Tuesdays and Thursdays, starting tomorrow at 19:00",
            "从明天19:00起每2周的周二、四",
        ),
    ],
)
def test_she_says_every_part_of_a_rule(days, rule, english, chinese):
    errand = errand_at(When(NOW + timedelta(days), f"FREQ={rule}"), NOW)
    assert [when_in_words(errand, NOW, lang) for lang in ("en", "zh-CN")] == [english, chinese]


@pytest.mark.parametrize("words", ["today at 12:30", "今天12:30"])
def test_twelve_today_is_noon_even_just_after_midnight(words):
    assert read_when(words, NOW.replace(hour=0, minute=10)).at == NOW.replace(hour=12, minute=30)


@pytest.mark.parametrize("words", ["on day 32 of every month at 09:00", "每月0、5号09:00", "每月-40号09:00"])
def test_a_day_that_no_month_has_is_refused(words):
    assert read_when(words, NOW) is None
