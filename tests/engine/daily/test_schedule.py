from datetime import UTC, timedelta

import pytest

from engine.life import schedule
from engine.packs.resources import Character
from tests.engine.daily.harbour import at


def keeping(*blocks):
    special = [
        {"id": "feast", "name": "Feast", "dates": "03-03", "holiday": True},
        {"id": "exam", "name": "Exam", "dates": "2027-03-04"},
    ]
    named = ("id", "days", "start", "end", "availability")
    blocks = [dict(zip(named, each.split(), strict=True)) for each in blocks]
    sheet = {"kind": "character", "id": "a", "hash": "", "name": "A", "identity": "B"}
    return Character.model_validate(sheet | {"schedule": blocks, "special_days": special})


WHO = keeping(
    "exam exam 09:00 10:00 busy",
    "party holiday 09:00 11:00 free",
    "dentist tue 09:00 10:00 busy",
    "work weekday 08:00 17:00 half_busy",
    "late fri 22:00 03:00 busy",
    "sleep all 23:00 07:00 asleep",
)


@pytest.mark.parametrize(
    ("day", "hour", "block"),
    [
        (1, 8, "work"), (1, 17, ""), (1, 23, "sleep"), (2, 6, "sleep"), (2, 7, ""),
        (2, 9, "dentist"), (2, 10, "work"), (3, 9, "party"), (3, 12, ""), (4, 9, "exam"), (4, 11, "work"),
        # Friday's night shift runs into Saturday, and Thursday's night has none.
        (5, 2, "sleep"), (5, 23, "late"), (6, 2, "late"), (6, 3, "sleep"), (6, 9, ""), (6, 23, "sleep"),
    ],
)  # fmt: skip
@pytest.mark.peer_failure("wrong_clock")
def test_the_narrowest_block_holds_and_a_night_belongs_to_its_evening(day, hour, block):
    assert schedule.slot_at(WHO, at(3, day, hour, zone=UTC)).key == block


def test_she_is_next_able_once_every_quiet_block_in_a_row_is_over():
    assert schedule.next_able(WHO, at(3, 5, 22, 30, UTC)) == at(3, 6, 7, zone=UTC)
    assert schedule.next_able(keeping("sleep all 0:00 0:00 asleep"), at(3, 5, 22, zone=UTC)) is None


def test_slots_cover_any_span_without_a_gap():
    first = at(2, 27, 5, 13, UTC)
    slots = schedule.slots(WHO, first, first + timedelta(days=9))
    assert [each.start for each in slots] == [first, *(each.end for each in slots[:-1])]
    assert slots[-1].end == first + timedelta(days=9)


@pytest.mark.parametrize(
    ("hour", "minute", "is_so"), [(22, 29, False), (22, 31, True), (7, 29, True), (7, 30, False)]
)
def test_she_is_drowsy_at_both_edges_of_sleep(hour, minute, is_so):
    assert schedule.is_drowsy(WHO, at(3, 1, hour, minute, UTC)) is is_so
