import pytest

from engine.packs.book import Book
from engine.packs.loading import load_pack
from engine.state.reducer import State
from engine.turn.guards import Licence, check_beat
from tests.player import ORCHARD

BOOK = Book(load_pack(ORCHARD).pack, "en")


def refused(text, line="Hello.", spoken=False):
    return check_beat(BOOK, State(), Licence.of(line), text, said_by="odile" if spoken else None) is not None


@pytest.mark.parametrize(
    "text",
    [
        '"Fine," you say.',
        "She waits, and you finally agree.",
        "You suddenly realize she is right.",
        "You can't help smiling.",
        "You smiled.",
        "I'm just a city boy.",
        "我只是个城里人。",
        "你决定留下。",
        "她看着你，你轻轻点了点头。",
        "於是你覺得很難過。",
        "The player agrees to go.",
        "Your heart aches with longing.",
        "(Persuade check: success)",
        "Her affinity is slight.",
        "You rolled a 73.",
        "(Affinity: 45)",
        "Her trust increases by 3.",
        "好感度＋３",
        "检定成功！",
        "A ＢＵＩＬＤＥＲ passes.",
    ],
)
def test_narration_that_is_refused(text):
    assert refused(text)


@pytest.mark.parametrize(
    "text",
    [
        "She hands you the cup.",
        "She asks what you think.",
        'She mutters, "You think too much."',
        "The cold finds you.",
        "你说的话让她愣了一下。",
        "她对你笑了笑。",
        "Her last hope is the 6:10.",
        "The barrel rolls away.",
        "She rolls 2 cigarettes.",
        "You feel the cold through your shoes.",
    ],
)
def test_narration_that_passes(text):
    assert not refused(text)


def test_a_character_may_say_what_the_player_thinks():
    assert not refused("You think I am joking.", spoken=True)


@pytest.mark.parametrize(("line", "text"), [("*nods*", "You nod."), ("我点头", "你点了点头。")])
def test_narration_may_repeat_what_the_player_did(line, text):
    assert not refused(text, line)


@pytest.mark.parametrize("line", [None, "Should I walk to the gate?"])
def test_a_question_or_silence_moves_nobody(line):
    assert refused("You walk to the gate.", line)
    assert not refused("You walk to the gate.", "I head for the gate.")
