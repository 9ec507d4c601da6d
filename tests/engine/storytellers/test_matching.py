import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.packs.book import Book
from engine.packs.loading import load_pack
from engine.storytellers.matching import matcher_for
from tests.benchmarks.intents import label, reach
from tests.player import ORCHARD

WORDING = """
kind: plot
id: swarm
words: {ladder: ladder | steps | 梯子}
dissent: wait
again: once more
idle_phrases: I wait
foreign_words: laptop
people: Marcel
verbs: {examine: {}, take: {}}
verb_words: {examine: look at | 看看, take: take | 拿}
things: [{id: hive, name: the hive, examine: [{text: Empty.}], take: [{text: Heavy.}]}]
thing_names: {hive: skep | 蜂箱}
phrasings:
  vow: {asked: ask, unless: midnight, phrases: I'll fetch the swarm by noon}
  climb: {needs: [ladder], phrases: I go up the ladder | 我爬梯子}
  ask: {keywords: swarm}
  sorry: {aside: true}
  leave_shed: {instead: rest}
  weed: {follows: ask, replies: all right}
"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = shutil.copytree(ORCHARD, tmp_path_factory.mktemp("packs") / "orchard")
    (folder / "wording.yaml").write_text(WORDING, encoding="utf-8")
    return Book(load_pack(folder).pack, "en")


@pytest.mark.parametrize(
    ("before", "line", "meant"),
    [
        ([], "i clmib the steps", "climb"),
        ([], "我爬梯子吧", "climb"),
        ([], "I won't climb the ladder", "none"),
        ([], "Should I climb the ladder?", "none"),
        ([], "Marcel climbs the ladder", "none"),
        ([], "I climb the ladder. Actually no.", "none"),
        ([], "I climb the ladder" + " " * 500 + "in my dreams", "none"),
        ([], "Shall I fetch the swarm by noon?", "ask"),
        ([], "I am sorry. I weed the garden path.", "weed"),
        ([], "look at the skep", "examine.hive"),
        ([], "把蜂箱拿起来", "take.hive"),
        ([], "I don't take the hive", "examine.hive"),
        ([], "I walk outside", "rest"),
        ([], "I pocket the key", "none"),
        ([], "is there a swarm in my laptop", "none"),
        ([], "I wait", "silence"),
        ([], "……", "silence"),
        ([], "yes", "none"),
        ([], "all right", "none"),
        (["ask"], "all right", "weed"),
        (["ask"], "once more", "ask"),
        (["climb"], "yes", "climb"),
        (["climb"], "yes?", "none"),
        (["climb"], "once more", "none"),
    ],
)
def test_what_a_line_means(book, before, line, meant):
    assert label(matcher_for(book).best(reach(book, 1, before), line)) == meant


def test_a_deed_is_certain_only_when_it_is_the_whole_line(book):
    matcher, state = matcher_for(book), reach(book, 1, [])
    assert label(matcher.certain(state, "Now I weed the path!")) == "weed"
    assert matcher.certain(state, "I hum, and I weed the path") is None


@given(st.text(max_size=60))
@settings(deadline=None)
def test_any_text_can_be_matched(book, line):
    matcher_for(book).best(reach(book, 1, ["climb"]), line)
