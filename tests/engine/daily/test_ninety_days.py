"""Nana's daily life through restarts, sleep, daylight saving, a journey and a clock that is set back."""

import sqlite3
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest
import yaml

from engine.catalogue import BUILT_IN
from engine.rules.life import ClockRead, Lived
from engine.state.node import Node
from tests.player import Player

pytestmark = pytest.mark.thorough
YORK, LONDON, SYDNEY = map(ZoneInfo, ("America/New_York", "Europe/London", "Australia/Sydney"))
DAY, HOUR, MINUTE = timedelta(days=1), timedelta(hours=1), timedelta(minutes=1)
START = datetime(2027, 2, 20, 18, tzinfo=YORK).astimezone(UTC)
# Clocks go forward in New York on day 22 and in London on day 36, and back in Sydney on day 43.
ZONES = {0: YORK, 30: LONDON, 40: SYDNEY, 60: YORK}
SET_BACK = {15: 3 * HOUR, 50: 2 * DAY, 70: 20 * MINUTE}
CHAT = (
    "Hello",
    "How are you?",
    "What have you been up to?",
    "I have to fix the {} tomorrow.",
    "Tell me a story",
)


class Life:
    def __init__(self, player, seed):
        self.player, self.dice, self.clock = player, Random(seed), START
        self.due, self.told, self.looks = {}, [], []

    def run(self):
        player, dice = self.player, self.dice
        player.new("nana", seed=dice.randrange(1000), time="real")
        player.say("Remind me every day at 2:30am to feed the owl")
        set_back = dict(SET_BACK)
        while (day := (self.clock - START).days) < 90:
            self.clock -= set_back.pop(day, timedelta())
            zone = ZONES[max(first for first in ZONES if first <= max(0, day))]
            player.now = self.clock.astimezone(zone)
            self.told += [(player.now, each) for each in player.tick(watching=dice.random() < 0.2)]
            self.looks.append(player.now)
            self.act(dice.random())
            is_asleep = dice.random() < 0.04
            step = dice.randrange(8 * 60, 40 * 60) * MINUTE if is_asleep else dice.randrange(5, 240) * MINUTE
            waking = player.ring().next_at.astimezone(UTC)
            self.clock = (
                self.clock + step if is_asleep else min(self.clock + step, max(waking, self.clock + MINUTE))
            )

    def act(self, roll):
        player, dice, name = self.player, self.dice, f"parcel{len(self.due)}x"
        if roll < 0.05:
            minutes = dice.randrange(1, 3000)
            player.say(f"Remind me in {minutes} minutes to post {name}")
            self.due[name] = self.clock + minutes * MINUTE, len(self.looks)
        elif roll < 0.08:
            hour = dice.randrange(13, 24)
            player.say(f"明天{hour}点提醒我寄{name}")
            self.due[name] = (
                datetime.combine(player.now + DAY, time(hour), player.now.tzinfo).astimezone(UTC),
                len(self.looks),
            )
        elif roll < 0.14:
            player.say(dice.choice(CHAT).format(dice.choice(("gate", "roof", "bicycle", "radio"))))
        elif roll < 0.16 and player.view().can_regenerate:
            player.regenerate()
        elif roll < 0.17:
            player.rewind(dice.choice(player.timeline(20)).id)
            player.wait()
        elif roll < 0.18:
            player.restart()

    def of_kind(self, kind):
        return [(now, each.text) for now, each in self.told if each.kind == kind]


@pytest.fixture(scope="module")
def life(tmp_path_factory):
    with Player(tmp_path_factory.mktemp("life"), START.astimezone(YORK)) as player:
        life = Life(player, seed=1)
        life.run()
        yield life


def test_every_reminder_fires_once_at_the_first_look_after_its_time(life):
    assert len(life.due) > 50
    for name, (due, looks_before) in life.due.items():
        fired = [now.astimezone(UTC) for now, text in life.of_kind("reminder") if name in text]
        assert (
            fired
            == [now.astimezone(UTC) for now in life.looks[looks_before:] if now.astimezone(UTC) >= due][:1]
        ), name


def test_a_daily_reminder_fires_once_for_each_date_that_the_game_runs_on(life):
    def date_due(now):
        """Of the last 02:30. On the night that has none, it is 03:30."""
        today = datetime.combine(now, time(2, 30), now.tzinfo).astimezone(UTC)
        return now.date() - DAY * (now.astimezone(UTC) < today)

    expected, latest = [], date_due(life.looks[0])
    for now in life.looks:
        if date_due(now) > latest:
            expected.append(now)
            latest = date_due(now)
    assert [now for now, text in life.of_kind("reminder") if "feed the owl" in text] == expected
    assert len(expected) > 75


def test_she_keeps_to_the_cap_and_the_quiet_hours_and_never_repeats_herself(life):
    messages = life.of_kind("message")
    assert len(messages) > 20
    assert max(Counter(now.date() for now, _ in messages).values()) <= 2
    moments = sorted(now.astimezone(UTC) for now, _ in messages)
    assert all(third - first >= DAY for first, third in zip(moments, moments[2:], strict=False))
    assert len({text for _, text in messages}) == len(messages)
    assert all(8 <= now.hour < 22 for now, each in life.told if each.kind != "reminder")


def test_nothing_happens_to_her_against_her_schedule(life):
    def written(name):
        return yaml.safe_load((BUILT_IN / "nana" / "daily" / name).read_text("utf-8"))

    blocks = {each["id"]: each for each in written("schedule.yaml")["schedule"]}
    happenings = {each["id"]: each for each in written("happenings.yaml")["daily"]["happenings"]}
    days = {"weekday": range(5), "wed": [2], "sat": [5], "sun": [6]}

    def covers(block, moment):
        start, end, face = block["start"], block["end"], f"{moment:%H:%M}"
        on_its_day = moment.weekday() in days.get(block.get("days"), range(7))
        return on_its_day and (start <= face < end if start < end else not end <= face < start)

    with closing(sqlite3.connect(life.player.save_file)) as save:
        nodes = [Node.model_validate_json(body) for (body,) in save.execute("SELECT body FROM nodes")]
    count = 0
    for node in nodes:
        events = [entry.event for entry in node.events]
        for lived in (each for each in events if isinstance(each, Lived)):
            shift = next(each.shift_days for each in events if isinstance(each, ClockRead))
            moment, during = lived.news.at + shift * DAY, happenings[lived.news.happening].get("during")
            during = [during] if isinstance(during, str) else during
            assert (
                any(covers(blocks[name], moment) for name in during)
                if during
                else not covers(blocks["sleep"], moment)
            )
            assert lived.block == "market" or not covers(blocks["market"], moment)
            count += 1
        if node.kind == "time" and any(beat.kind == "dialogue" for beat in node.beats):
            assert not any(covers(blocks[name], node.wall_time) for name in ("market", "report"))
    assert count > 50
