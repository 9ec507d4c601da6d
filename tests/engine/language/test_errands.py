"""Every line of errand_lines.txt means what stands beside it."""

import subprocess
import sys
from datetime import date, datetime, timedelta, timezone
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from engine.language.errands import (
    Change,
    LookUp,
    NoteDown,
    Reading,
    Remind,
    might_be_an_errand,
    read_errands,
    read_when,
)

NOW = datetime(2027, 3, 3, 10, tzinfo=ZoneInfo("Asia/Shanghai"))
NAMES = ("Nana", "娜娜")


def table():
    now = NOW
    for row in Path(__file__).with_name("errand_lines.txt").read_text(encoding="utf-8").splitlines():
        if row.startswith("@ "):
            _, moment, zone = row.split()
            now = datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(zone))
        elif row and not row.startswith("#"):
            yield (now, *row.split(" => "))


def stamp(moment):
    return moment and str(moment)[:19].removeprefix("2027-").removesuffix(":00")


def labelled(label, value):
    return f"{label} {value}" if value else ""


def quoted(words):
    return words and f"<{words}>"


def spaced(*parts):
    return " ".join(filter(None, parts))


def timed(when):
    return when and spaced(stamp(when.at), when.trigger, when.rule, labelled("until", stamp(when.until)))


def written(meaning):
    match meaning:
        case Remind(what, when, wakes, day, repeats):
            lacking = labelled("day", stamp(day)), labelled("repeats", quoted(repeats))
            return spaced(f"<{what}>", timed(when) or "?", *lacking, wakes and "wakes")
        case NoteDown(what):
            return f"note <{what}>"
        case LookUp(day, about, of_the_list):
            return spaced("look", stamp(day), quoted(about), not of_the_list and "memory")
        case Change():
            return spaced(
                meaning.how + "?" * (not meaning.is_explicit),
                quoted(meaning.about),
                labelled("at", stamp(meaning.at)),
                labelled("on", stamp(meaning.on)),
                meaning.everything and "all",
                labelled("to", timed(meaning.when)),
                labelled("day", stamp(meaning.day)),
                labelled("by", meaning.by and meaning.by // timedelta(minutes=1)),
            )


@pytest.mark.parametrize(("now", "line", "expected"), list(table()))
def test_a_line_means_what_the_table_says(now, line, expected):
    assert (" + ".join(map(written, read_errands(line, now, NAMES).meanings)) or "-") == expected


@pytest.mark.parametrize(
    ("line", "rest"),
    [
        ("Hi Nana! Remind me at 3 to call. Thanks.", ""),
        ("I had an awful day. Remind me at 3 to call. How are you?", "I had an awful day. How are you?"),
        ("remind me at 3 to call, I'm so forgetful", "I'm so forgetful"),
        ("I have a meeting at 3, remind me", ""),
        ("今天好累。三点提醒我开会，谢谢", "今天好累。"),
        ("You remind me of my sister.", "You remind me of my sister."),
    ],
)
def test_the_rest_is_what_she_has_still_to_answer(line, rest):
    assert read_errands(line, NOW, NAMES).rest == rest


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("at 3", "03-03 15:00"),
        ("3", "03-03 15:00"),
        ("3 works for me", "03-03 15:00"),
        ("um, 4:30 please", "03-03 16:30"),
        ("in an hour", "03-03 11:00"),
        ("20 minutes", "03-03 10:20"),
        ("tomorrow morning", "03-04 09:00"),
        ("make it half past four", "03-03 16:30"),
        ("how about Friday at noon?", "03-05 12:00"),
        ("next time I open the game", "launch"),
        ("三点吧", "03-03 15:00"),
        ("一点", "03-03 13:00"),
        ("那就明天下午３點好了", "03-04 15:00"),
        ("半小时", "03-03 10:30"),
        ("每天八点", "03-04 08:00 FREQ=DAILY"),
        ("tomorrow", None),
        ("later", None),
        ("I have 3 cats", None),
        ("the train left at 3", None),
        ("good morning", None),
        ("早上好", None),
        ("晚上好", None),
        ("快一点", None),
        ("我三点吃过了", None),
        ("", None),
    ],
)
def test_an_answer_to_when(line, expected):
    assert timed(read_when(line, NOW)) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("8", "03-05 08:00"),
        ("at 3", "03-05 15:00"),
        ("晚上", "03-05 20:00"),
        ("tomorrow at 9", "03-04 09:00"),
    ],
)
def test_an_answer_falls_on_the_day_already_named_unless_it_names_another(line, expected):
    assert timed(read_when(line, NOW, date(2027, 3, 5))) == expected


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        ("remind me every Monday to swim", "03-08 18:00 FREQ=WEEKLY;BYDAY=MO"),
        ("每月1号提醒我交房租", "04-01 18:00 FREQ=MONTHLY;BYMONTHDAY=1"),
        ("wake me up tomorrow", "03-04 06:00"),
    ],
)
def test_an_answer_completes_the_request(request_, expected):
    (asked,) = read_errands(request_, NOW).meanings
    assert timed(read_when("6", NOW, asked=asked)) == expected


def test_a_move_can_be_read_again_on_the_errands_own_day():
    (change,) = read_errands("make it 4pm", NOW).meanings
    assert timed(read_when(change.to, NOW, date(2027, 3, 9))) == "03-09 16:00"


def test_a_time_keeps_a_fixed_offset():
    now = NOW.replace(tzinfo=timezone(timedelta(hours=5, minutes=45)))
    assert read_when("at 3", now).at.isoformat() == "2027-03-03T15:00:00+05:45"


@pytest.mark.parametrize(
    ("line", "might"),
    [
        ("give me a shout before the shops shut", True),
        ("remind me at sundown on the solstice", True),
        ("太阳下山的时候叫我", True),
        ("what a lovely evening", False),
        ("今天雪真大", False),
    ],
)
def test_the_broad_gate(line, might):
    assert might_be_an_errand(line) is might


def test_a_line_with_no_errand_is_all_rest():
    assert read_errands("It is snowing.", NOW) == Reading(rest="It is snowing.")


def test_an_ordinary_line_loads_no_tables():
    script = (
        "import sys, datetime; from engine.language.errands import read_errands;"
        "read_errands('Tell me about the snow.', datetime.datetime.now(datetime.UTC));"
        "print([name for name in sys.modules if name.endswith(('cn2an', 'dateutil', 'errands.phrases'))])"
    )
    root = Path(__file__).parents[3]
    ran = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True, check=True)
    assert ran.stdout.strip() == "[]"


@pytest.mark.parametrize(
    ("line", "names_a_day", "is_either_half"),
    [
        ("make it 4", False, True),
        ("make it 4pm", False, False),
        ("改到下午四点", False, False),
        ("move it to tomorrow at 4", True, True),
        ("make it in an hour", True, False),
    ],
)
def test_a_new_time_says_what_it_leaves_open(line, names_a_day, is_either_half):
    (change,) = read_errands(line, NOW).meanings
    assert (change.when.names_a_day, change.when.is_either_half) == (names_a_day, is_either_half)
