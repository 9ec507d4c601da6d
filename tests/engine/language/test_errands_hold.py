"""What holds of the errand reader for any line."""

import random
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
import yaml
from dateutil.rrule import rrulestr

from engine.language.errands import Change, LookUp, might_be_an_errand, read_errands, read_when
from tests.tiers import by_default

ZONES = [
    *map(ZoneInfo, ("Asia/Shanghai", "America/New_York", "Australia/Lord_Howe")),
    timezone(timedelta(hours=-3, minutes=-30)),
]
NEAR_CLOCK_CHANGES = [
    datetime(2027, 3, 14, 5, tzinfo=UTC),
    datetime(2027, 11, 7, 4, tzinfo=UTC),
    datetime(2027, 4, 3, 13, tzinfo=UTC),
    datetime(2028, 2, 28, 14, tzinfo=UTC),
    datetime(2027, 12, 31, 14, tzinfo=UTC),
]
REQUESTS = [
    "remind me",
    "wake me",
    "set a timer",
    "snooze",
    "move it to",
    "cancel the reminder",
    "提醒我",
    "叫我",
    "改到",
    "推迟",
    "what do I have",
]
TIMES = [
    "at #",
    "at #:#",
    "#pm",
    "#am",
    "in # minutes",
    "in # days",
    "in # months",
    "every # hours",
    "every # days",
    "every day",
    "every Monday",
    "every month",
    "every year",
    "on the #th",
    "on #/#",
    "on February #",
    "#-#-#",
    "until Friday",
    "until #pm",
    "for # days",
    "# minutes before",
    "the day before",
    "tonight",
    "tomorrow",
    "today",
    "yesterday",
    "next week",
    "quarter to #",
    "midnight",
    "on weekdays",
    "the last day of the month",
    "#点",
    "#点半",
    "差#分#点",
    "#分钟后",
    "#月#号",
    "每#天",
    "每隔#小时",
    "每月#号",
    "每年",
    "每周一三五",
    "下周日",
    "凌晨",
    "晚上",
    "提前#天",
    "月底",
    "直到#号",
    "连续#天",
]
NUMBERS = [
    "0",
    "1",
    "1",
    "2",
    "2",
    "3",
    "5",
    "7",
    "11",
    "12",
    "24",
    "29",
    "30",
    "31",
    "60",
    "1.5",
    "9999",
    "99999999999999999999",
    "一",
    "两",
    "十",
    "十二",
    "三四",
    "零",
    "万万",
    "３",
    "٣",
    "²",
]
ODDMENTS = [*',.?\n"“*…ßİﬃ㍘\ud83d\u200b\x00😀', "and", "to call", "开会", "Nana", "不"]
CONTENT = Path(__file__).parents[3] / "content"
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
PLAYERS_KEYS = {"suggest", "idle_suggestions", "go_on", "phrases", "phrasings"}


def some_line(chance):
    words = [chance.choice(REQUESTS), *chance.choices(TIMES, k=chance.randint(1, 3))]
    words += chance.choices(ODDMENTS, k=chance.randint(0, 2))
    if chance.random() < 0.3:
        chance.shuffle(words)
    return "".join(chance.choice(NUMBERS) if each == "#" else each for each in " ".join(words))


def check(when, now, line):
    assert (when.at is None) != (when.trigger is None), line
    if when.at:
        assert when.at.tzinfo is now.tzinfo, line
        assert timedelta() < when.at.astimezone(UTC) - now.astimezone(UTC) <= timedelta(days=3655), line
    if when.until:
        assert when.rule, line
        assert when.until >= when.at, line
    if when.rule:
        start = when.at.replace(tzinfo=None)
        first, second = rrulestr(when.rule, dtstart=start)[:2]
        assert first == start, line
        assert second - first >= timedelta(minutes=5), line


@pytest.mark.parametrize("seed", by_default(1, range(4)))
def test_a_time_is_always_ahead_and_its_rule_starts_there(seed):
    chance, timed = random.Random(seed), 0
    for _ in range(600):
        moment = chance.choice(NEAR_CLOCK_CHANGES) + timedelta(minutes=chance.randrange(240))
        line, now = some_line(chance), moment.astimezone(chance.choice(ZONES))
        might_be_an_errand(line)
        whens = [getattr(each, "when", None) for each in read_errands(line, now, ["Nana", ""]).meanings]
        for when in filter(None, [*whens, read_when(line, now), read_when(line, now, now.date())]):
            check(when, now, line)
            timed += 1
    assert timed > 100


@pytest.mark.parametrize(
    "piece", ["1", "一", " ", "at 3 ", "周一", "please ", "“", "1 hour ", "你", "a,", "Nana", "and "]
)
def test_a_long_repetitive_line_is_read_to_its_end(piece):
    line = f"{piece * (4000 // len(piece))}. Remind me in 20 minutes to stretch"
    now = NEAR_CLOCK_CHANGES[0]
    assert read_errands(line, now, ["Nana"]).meanings[-1].what == "stretch"


def strings_in(node):
    if isinstance(node, str):
        yield from node.split(" | ")
    elif isinstance(node, dict | list):
        for each in node.values() if isinstance(node, dict) else node:
            yield from strings_in(each)


def players_lines(node):
    if isinstance(node, dict):
        for key, value in node.items():
            yield from strings_in(value) if key in PLAYERS_KEYS else players_lines(value)
    elif isinstance(node, list):
        for each in node:
            yield from players_lines(each)


def is_explicit(meaning):
    match meaning:
        case Change():
            return meaning.is_explicit
        case LookUp():
            # A pack may suggest asking for the whole list.
            return meaning.of_the_list and meaning != LookUp()
    return True


@pytest.mark.parametrize("pack", by_default(["orbit"], ["nana", "orbit", "conversation"]))
def test_no_authored_line_of_the_players_is_taken_for_an_errand(pack):
    files = [list(yaml.load_all(path.read_bytes(), LOADER)) for path in (CONTENT / pack).rglob("*.yaml")]
    lines = set(players_lines(files))
    assert len(lines) > 100
    now = NEAR_CLOCK_CHANGES[0]
    assert sorted(line for line in lines if any(map(is_explicit, read_errands(line, now).meanings))) == []
