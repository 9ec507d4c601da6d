from datetime import UTC, datetime

import pytest

from tests.engine.importers.foreign import log, notes, said
from tests.player import fails_with

LINES = [said("Mira", "Aboard?"), said("Ann", "Yes.\u2028Now."), said("Otto", "Wait!"), said("Mira", "No.")]


@pytest.mark.parametrize(
    "content",
    [
        log(*LINES),
        log({"user_name": "unused", "character_name": "unused", "chat_metadata": {}}, *LINES) + b"\n\n",
        log({"create_date": 1, "character_names": ["Otto", "Mira"]}, *LINES),
        log(*(line | {"mes": {"message": line["mes"]}, "is_user": str(line["is_user"])} for line in LINES)),
        LINES,
    ],
    ids=["no header", "current", "room", "chub", "array"],
)
def test_every_layout_gives_the_same_chat(read, content):
    (chat,) = read(content).chats
    assert (chat.character, chat.player) == ("Mira", "Ann")
    assert [(m.speaker, m.from_player, *m.takes) for m in chat.messages] == [
        tuple(line.values()) for line in LINES
    ]


@pytest.mark.parametrize(
    ("shown", "fields", "takes"),
    [
        ("b", {"swipes": ["a", "b", " ", "c"], "swipe_id": "1"}, ("b", "a", "c")),
        ("edited", {"swipes": ["a", "b"], "swipe_id": 0}, ("edited", "b")),
        ("a", {"swipes": [{"message": "a"}, {"message": "b"}], "swipe_id": 9}, ("a", "b")),
        (None, {"swipes": ["a", None], "swipe_id": 0}, ("a",)),
    ],
)
def test_the_shown_swipe_comes_first(read, shown, fields, takes):
    assert read(log(said("Mira", shown, **fields))).chats[0].messages[0].takes == takes


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("2023-06-19T14:20:00.000Z", datetime(2023, 6, 19, 14, 20, tzinfo=UTC)),
        (1687184400000, datetime(2023, 6, 19, 14, 20, tzinfo=UTC)),
        ("1687184400000", datetime(2023, 6, 19, 14, 20, tzinfo=UTC)),
        ("June 19, 2023 2:20pm", datetime(2023, 6, 19, 14, 20).astimezone()),
        ("June 19, 2023 12:05am", datetime(2023, 6, 19, 0, 5).astimezone()),
        ("2023-5-12 @21h 32m 29s 224ms", datetime(2023, 5, 12, 21, 32, 29, 224_000).astimezone()),
        ("2024-07-12@01h31m37s", datetime(2024, 7, 12, 1, 31, 37).astimezone()),
        ("2024-07-12@01h31m37s123ms", datetime(2024, 7, 12, 1, 31, 37, 123_000).astimezone()),
        ("soon", None),
        (1e300, None),
    ],
)
def test_dates(read, written, expected):
    assert read(log(said("Mira", "Hi.", send_date=written))).chats[0].messages[0].sent == expected


def test_hidden_blank_and_damaged_lines_are_left_out_with_a_note(read):
    hidden = said("Mira", "Psst.", is_system=True)
    found = read(log(LINES[0], hidden, hidden, said("Ann", " ")) + b'\n{"name": "Mi')
    assert len(found.chats[0].messages) == 1
    assert [note.split("left out")[1] for note in notes(found).split("\n")] == [" (2).", " (1).", ": 5."]


def test_a_log_with_nothing_to_show_is_refused(read):
    with fails_with("bad_pack"):
        read(log({"user_name": "Ann", "character_name": "Mira"}))
