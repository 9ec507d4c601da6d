"""Answers that are given once, things in a scene, and music."""

import shutil

import pytest

from tests.model_server import turn_json
from tests.player import ORCHARD, words

MORE = """
kind: plot
id: swarm
asked_again: [{text: She has said it all.}]
verbs:
  examine: {words: [look at]}
  take: {words: [take], otherwise: [{text: It stays.}]}
things:
  - {id: hive, name: the hive, when: {scene: yard}, examine: [{text: Wax and silence., music: hum.ogg}]}
  - id: shelf
    name: the shelf
    when: {sees: key}
    examine: [{text: A key lies on it.}]
moves:
  - id: past
    priority: 5
    suggest: Who taught you beekeeping?
    minutes: 7
    answers:
      - {if: {at_least: {trust: 40}}, suggest: Who really taught you?, then: [{say: odile, text: A thief.}]}
      - {then: [{say: odile, text: A book.}]}
"""


@pytest.fixture(autouse=True)
def story(player, tmp_path):
    folder = shutil.copytree(ORCHARD, tmp_path / "pack")
    (folder / "more.yaml").write_text(MORE)
    (folder / "media").mkdir()
    (folder / "media" / "hum.ogg").write_bytes(b"OggS")
    player.install(folder)
    player.new("orchard")


def test_an_answer_is_given_once_and_asking_again_costs_no_time(player):
    first = player.say("Who taught you beekeeping?")
    assert (words(first), first.stage.time) == ("A book.", "09:07")
    assert not any("taught" in line for line in first.suggestions)
    again = player.say("Who taught you beekeeping?")
    assert (words(again), again.stage.time) == ("She has said it all.", "09:07")


def test_an_answer_that_trust_unlocks_is_offered_in_its_own_words(player):
    view = player.play("Who taught you beekeeping?", "I weed the path")
    assert view.suggestions[0] == "Who really taught you?"
    assert words(player.say(view.suggestions[0])) == "A thief."


def test_a_thing_can_be_handled_only_while_it_is_at_hand(player):
    assert words(player.say("look at the hive")) == "Wax and silence."
    assert words(player.say("take the hive")) == "It stays."
    assert words(player.say("look at the shelf")) == "The hives stay empty."
    assert words(player.play("I enter the shed", "look at the shelf")) == "A key lies on it."


def test_music_cued_by_a_beat_lasts_until_the_scene_changes(player):
    cued = player.say("look at the hive").stage.music
    assert player.media(cued) == b"OggS"
    assert player.wait().stage.music == cued
    assert player.say("I enter the shed").stage.music is None


def test_an_authored_suggestion_gets_its_written_answer_from_a_model_too(player, model_server):
    player.use_model(model_server.endpoint())
    model_server.reply(turn_json(["She looks up."]))
    assert words(player.say(player.view().suggestions[0])) == "She looks up. A book."
