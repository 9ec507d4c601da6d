"""A character pack with many memories and topics of its own, played without a model."""

import pytest

from engine.errors import GameError
from engine.language.stance import read
from engine.mind import traces
from engine.packs.loading import load_pack
from tests.player import Player, words
from tests.writing_packs import character, write_pack

MEMORIES = [{"text": "I lost the anchor off the point."}, {"text": "I bought the anchor from a tinker."}]
OWN_PAST = {"reminiscences": {"own_past": {"say": "ilse", "text": "Well. {{quote}}"}}}
CAPTAIN = {"id": "captain", "phrases": ["who is Mr. Holm?"], "do": {"say": "ilse", "text": "My captain."}}


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    with Player(tmp_path_factory.mktemp("past")) as player:
        yield player


def begin(player, folder, **more):
    player.install(write_pack(folder, "ilse", character(**more)))
    player.new("ilse", "en", 1)


def test_she_tells_each_memory_that_a_question_fits(player, tmp_path):
    begin(player, tmp_path, memories=MEMORIES, talk=OWN_PAST)
    told = {words(player.say(line)) for line in ("Do you remember the anchor?", "Tell me about the anchor.")}
    assert told == {f"Well. {each['text']}" for each in MEMORIES}
    assert "Well. I" not in words(player.say("Will you find the anchor?"))
    assert "Well. I" not in words(player.say("Do you remember the golden anchor chain?"))


def test_without_words_for_it_she_keeps_her_past_to_herself(player, tmp_path):
    begin(player, tmp_path, memories=MEMORIES)
    assert "anchor" not in words(player.say("Do you remember the anchor?"))


def test_her_own_moves_may_have_phrasings(player, tmp_path):
    phrasing = {"needs": ["Holm"], "keywords": "skipper Holm"}
    begin(player, tmp_path, talk={"moves": [CAPTAIN], "phrasings": {"captain": phrasing}})
    assert "My captain." not in words(player.say("who is Mr. Berg?"))
    assert words(player.say("and that skipper Holm?")) == "My captain."


def test_a_phrasing_needs_a_move_of_her_own(tmp_path):
    talk = {"moves": [CAPTAIN], "phrasings": {"captin": "who is he?"}}
    with pytest.raises(GameError, match="no move 'captin'; did you mean 'captain'"):
        load_pack(write_pack(tmp_path, "ilse", character(talk=talk)))


def test_the_stop_after_a_title_ends_no_clause():
    assert [each.text for each in read("Who is Mrs. Holm?").clauses] == ["who is mrs holm"]


def test_a_company_shares_the_room_for_memories_by_salience(player, tmp_path, monkeypatch):
    monkeypatch.setattr(traces, "_MOST_PAST", 4)
    many = [{"text": f"I sailed with the {name}.", "salience": 80} for name in ("gull", "tern", "skua")]
    many.append({"text": "I sailed with the petrel.", "salience": 99})
    player.install(write_pack(tmp_path, "oda", character("Oda", memories=MEMORIES)))
    player.install(write_pack(tmp_path, "ilse", character(memories=many)))
    player.new("ilse", "en", 1, company=["oda"])
    assert {each.text for each in player.recall("sailed") if "sailed" in each.text} == {
        many[0]["text"],
        many[3]["text"],
    }
