"""What a model may say of who spoke."""

import pytest

from engine.canon.people import NARRATOR
from engine.canon.work import Rulings
from tests.engine.canon.refining.scribe import Kept, Scribe, faithful, kind_of

TEXT = """Chapter 1

"The bridge is down," said Ann Lee.

"So is the ford," said Tom Hale.

"And the ferry," said Sue Marsh.

The rain went on for an hour, and the fire sank. Ann Lee, Tom Hale and Sue Marsh sat round it.

"We might swim."

The rain went on.

Chapter 2

"Any news?" said Hugh Bell.

"None," said Ida Frost.

"Nor here," said Ned Stone.

The snow went on for an hour, and the lamp sank. Hugh Bell, Ida Frost and Ned Stone sat round it.

"We might ski."

The snow went on.
"""
SWIM, SKI = TEXT.index("We might swim"), TEXT.index("We might ski")


def answering(server, *entries):
    Scribe(server, lambda p: {"speakers": list(entries)} if kind_of(p) == "speakers" else faithful(p))


def line_at(kept, start):
    return next(line for scene in kept.record.scenes for line in scene.lines if line.start == start)


@pytest.mark.parametrize("name", ["Sue Marsh", " sue marsh. ", "Sue"])
def test_an_answer_releases_the_line(model_server, name):
    kept = Kept(TEXT, anchor=1)
    assert line_at(kept, SWIM).quarantined
    answering(model_server, {"line": 1, "speaker": name})
    assert kept.refine(model_server.endpoint()).released == 1
    assert kept.notes.speakers == {SWIM: "Sue Marsh"}
    assert (line_at(kept, SWIM).speaker, line_at(kept, SWIM).evidence) == ("Sue Marsh", "model")
    prompt = model_server.prompts[0]
    assert "<1>We might swim." in prompt and "<Tom Hale>So is the ford" in prompt


@pytest.mark.parametrize("name", ["cannot tell", "Cannot tell.", "", None])
def test_cannot_tell_leaves_the_line_and_is_not_asked_again(model_server, name):
    kept = Kept(TEXT, anchor=1)
    answering(model_server, {"line": 1, "speaker": name})
    done = kept.refine(model_server.endpoint())
    assert (done.released, done.left.lines, kept.notes.speakers) == (0, 0, {SWIM: None})
    assert line_at(kept, SWIM).quarantined


@pytest.mark.parametrize(
    "entry",
    [
        {"line": 1, "speaker": "Hugh Bell"},
        {"line": 1, "speaker": "Captain Nobody"},
        {"line": 1, "speaker": "the narrator"},
        {"line": 0, "speaker": "Sue Marsh"},
        {"line": 2, "speaker": "Sue Marsh"},
        {"line": 1, "speaker": ["Sue Marsh"]},
        "Sue Marsh",
    ],
)
def test_an_answer_must_be_someone_who_had_appeared_for_a_line_that_was_asked(model_server, entry):
    kept = Kept(TEXT)
    answering(model_server, entry)
    done = kept.refine(model_server.endpoint(), "Ann Lee")
    assert (kept.notes.speakers, done.left.lines) == ({}, 1)


def test_only_the_scenes_of_the_chosen_are_asked_about_and_nothing_from_a_later_chapter(model_server):
    kept = Kept(TEXT)
    Scribe(model_server)
    kept.refine(model_server.endpoint(), "Ann Lee")
    assert list(kept.notes.speakers) == [SWIM]
    assert not any(word in "".join(model_server.prompts) for word in ("Hugh", "snow"))
    kept.refine(model_server.endpoint())
    assert list(kept.notes.speakers) == [SWIM, SKI]


@pytest.mark.parametrize("ruled", ["Tom Hale", None])
def test_a_line_that_the_player_ruled_on_is_not_asked_about(model_server, ruled):
    kept = Kept(TEXT, rulings=Rulings(speakers={SWIM: ruled}))
    Scribe(model_server)
    kept.refine(model_server.endpoint())
    assert list(kept.notes.speakers) == [SKI]


def test_a_narrator_with_no_name_can_be_the_answer(model_server):
    told = TEXT.replace("said Ann Lee", "I said").replace("Ann Lee, Tom Hale and Sue Marsh sat", "I sat")
    kept = Kept(told.replace("The rain went on.", "I saw the rain go on. I yawned. I waited."), anchor=1)
    answering(model_server, {"line": 1, "speaker": "The Narrator"})
    kept.refine(model_server.endpoint(), NARRATOR)
    assert kept.notes.speakers == {told.index("We might swim"): NARRATOR}
    assert NARRATOR not in "".join(model_server.prompts)
