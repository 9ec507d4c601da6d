import shutil
from pathlib import Path

import pytest

from engine.files import SAVE_FILE
from engine.limits import MAX_LABEL_LENGTH
from engine.tools import check_health
from tests.engine.store.test_saves import sql
from tests.model_server import turn_json
from tests.player import Player, fails_with

VOW, ASK, WEED = "I promise to fetch the swarm by noon.", "Where do swarms go?", "I weed the path"


def history(record):
    return [(happening.what, happening.who, happening.when.place) for happening in record.history]


def ahead(player):
    trail = player.trail()
    return [stop.node.id for stop in trail.stops[trail.here + 1 :]]


def test_the_journal_tells_how_each_thing_came_about(player):
    player.orchard()
    player.play(VOW, ASK, "I enter the shed", "I pocket the key", "I nap under a tree")
    journal = player.journal()
    assert list(map(history, journal.carried)) == [[("borrowed", "Odile", "Yard")], [("took", None, "Shed")]]
    assert list(map(history, journal.clues)) == [[("told", "Odile", "Yard")]]
    assert list(map(history, journal.promises)) == [[("accepted", None, "Yard"), ("broken", None, "Shed")]]


def test_moments_give_the_direction_of_what_mattered_on_this_branch_only(player):
    root = player.orchard().node
    player.play(WEED, "I am sorry", "I kick a hive")
    moments = [(moment.when.summary, moment.changes) for moment in player.journal().moments]
    assert moments == [(WEED, {"trust": "rose"}), ("I kick a hive", {"affinity": "fell"})]
    player.rewind(root)
    assert player.wait() and player.journal().moments == ()


def test_a_peek_shows_a_node_and_goes_nowhere(player):
    root = player.orchard()
    here = player.say(VOW)
    assert player.peek(root.node) == root
    assert player.restart() == here


@pytest.mark.peer_failure("inherited_state")
def test_an_edit_is_a_sibling_that_starts_from_the_turn_before(player):
    root = player.orchard()
    with fails_with("cannot_regenerate"):
        player.edit(ASK)
    vowed = player.say(VOW)
    edited = player.edit(ASK)
    assert (edited.parent, edited.promises, len(edited.clues)) == (root.node, (), 1)
    assert player.peek(vowed.node) == vowed


def test_the_trail_leads_forward_the_way_the_player_came_back(player):
    root = player.orchard().node
    older = [player.say(ASK).node, player.wait().node]
    player.rewind(root)
    newer = player.say(WEED).node
    player.rewind(older[1])
    player.rewind(older[0])
    player.rewind(root)
    assert ahead(player) == older
    assert player.trail().stops[0].ways == 2
    player.restart()
    assert ahead(player) == [newer]


def test_names_and_bookmarks_are_kept_with_their_own_story(player):
    root = player.orchard()
    player.wait()
    player.rewind(root.node)
    side = player.wait().node
    player.name_branch(side, "  the <b>long</b>\nway ")
    player.bookmark(root.node)
    player.bookmark(side, "蜂")
    with fails_with("bad_request"):
        player.bookmark(side, "x" * (MAX_LABEL_LENGTH + 1))
    player.restart()
    marked = player.map()
    assert marked.branch_names == {marked.nodes[-1].branch: "the <b>long</b> way"}
    assert marked.bookmarks == {root.node: "", side: "蜂"}
    player.bookmark(side, None)
    player.name_branch(side, "")
    assert (player.map().bookmarks, player.map().branch_names) == ({root.node: ""}, {})
    player.orchard()
    assert player.map().bookmarks == {}
    with fails_with("unknown_node"):
        player.bookmark(side)


def test_every_node_of_the_map_has_the_picture_of_its_scene_or_its_ending(player):
    root = player.new("nana", "en", 1)
    while not player.view().ending:
        player.wait()
    player.rewind(root.node)
    player.say("zxqv")
    nodes = player.map().nodes
    views = [player.peek(node.id) for node in nodes]
    pictures = [(view.ending and view.ending.picture) or view.stage.background for view in views]
    assert [node.picture for node in nodes] == pictures
    assert len(set(pictures)) > 1
    assert player.stories()[0].cover == pictures[-1]


def test_search_ignores_case_width_and_script_and_keeps_to_the_branch(player):
    root = player.orchard().node
    player.play("這隻貓 LIKES 100% of bees", "zxqv")
    assert [line.kind for line in player.search("ｌｉｋｅｓ 这只猫")] == ["player"]
    assert [len(player.search(query)) for query in ("%", "_", " ", "hives")] == [1, 0, 0, 2]
    player.rewind(root)
    assert (len(player.search("猫")), len(player.search("猫", everywhere=True))) == (0, 1)


def test_the_backlog_pages_back_without_gaps(player):
    player.orchard()
    player.play(ASK, WEED, VOW)
    latest = player.backlog(2)
    earlier = player.backlog(9, before=latest[0].node)
    assert earlier + latest == player.backlog()
    assert player.backlog(9, before=earlier[0].node) == []


def test_a_draft_belongs_to_its_story_and_goes_when_it_is_said(player):
    story = player.orchard().story
    player.keep_draft(story, WEED)
    player.say(ASK)
    player.restart()
    assert player.draft() == WEED
    player.say(WEED)
    assert player.draft() == ""
    player.keep_draft(story, "half \ud83d")
    player.orchard()
    assert player.draft() == ""


def test_a_story_in_the_bin_is_out_of_reach_and_comes_back_whole(player):
    player.orchard()
    left = player.say(VOW)
    player.rename(left.story, " Bees: a?  tale ")
    player.bin(left.story)
    assert (player.stories(), [card.title for card in player.stories(binned=True)]) == ([], ["Bees: a? tale"])
    with fails_with("no_story"):
        player.say(ASK)
    with fails_with("unknown_story"):
        player.open(left.story)
    player.restore(left.story)
    assert player.open(left.story) == left
    with fails_with("bad_request"):
        player.rename(left.story, "\u200b ")


def test_the_gallery_shows_only_the_endings_reached(player):
    story = player.orchard().story
    ended = player.play(*["I nap under a tree"] * 4)
    nana, *_, orchard = player.endings()
    assert set(nana.endings) == {None}
    honey, dusk = orchard.endings
    assert (honey, dusk.ending.title, dusk.story, dusk.node) == (None, "Dusk", story, ended.node)
    player.bin(story)
    assert player.endings()[-1].endings[1].story is None


def test_the_chosen_persona_rolls_the_checks_and_meets_the_model(player, model_server):
    player.new("nana", "zh-TW", 1, persona="mender", name="阿后", description="A night nurse.")
    assert player.restart().player == "阿后"
    assert player.game._open.book.persona.skills["craft"] == 75
    player.use_model(model_server.endpoint())
    model_server.reply(turn_json())
    player.say("zxqv")
    assert "called 阿后): A night nurse." in player.last_prompt().rules
    assert player.new("nana", "en").player == "You"
    for choice in ({"persona": "wizard"}, {"name": "n" * 25}):
        with fails_with("bad_request"):
            player.new("nana", **choice)


def test_a_save_in_the_first_format_opens_whole_and_gains_its_journal(tmp_path):
    shutil.copyfile(Path(__file__).parent / "store/formats/0001.sqlite3", tmp_path / SAVE_FILE)
    with Player(tmp_path) as player:
        (card,) = player.stories()
        assert player.open(card.id).ending.id == "dusk"
        assert [history(record)[-1][0] for record in player.journal().promises] == ["broken"]
        nodes = player.map().nodes
        assert len(nodes) == 11
        player.rewind(next(node.id for node in nodes if node.summary == "I pocket the key"))
        player.wait()
        assert [history(record)[0][0] for record in player.journal().carried] == ["borrowed", "took"]
    assert all(finding.ok for finding in check_health(tmp_path))


@pytest.mark.parametrize("harm", ["DELETE FROM annotations", "UPDATE annotations SET body = x'7b'"])
def test_the_notes_are_only_a_cache(player, harm):
    player.orchard()
    player.play(VOW, WEED)
    whole = player.journal()
    sql(player, harm)
    assert [record.item for record in player.journal().carried] == [record.item for record in whole.carried]
    sql(player, "UPDATE stories SET chronicled = 0")
    player.restart()
    assert player.journal() == whole
