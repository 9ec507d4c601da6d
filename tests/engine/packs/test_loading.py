import shutil

import pytest

from engine.errors import GameError
from engine.packs.loading import load_pack
from engine.packs.phrasing import Phrasing
from tests.player import ORCHARD, fails_with, words
from tests.writing_packs import check_pack


@pytest.fixture
def edited(tmp_path):
    def edited(old, new, file="story.yaml", encoding="utf-8", newline="\n"):
        folder = shutil.copytree(ORCHARD, tmp_path / "pack", dirs_exist_ok=True)
        text = (folder / file).read_text(encoding="utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1), encoding=encoding, newline=newline)
        return folder

    return edited


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("first_scene: yard", "first_scene: barn", "plot/swarm > first_scene: there is no scene 'barn'"),
        ("{passed: ladder}", "{passed: stairs}", "by_noon > kept_when > passed: there is no check 'stairs'"),
        ("{flag: wet}", "{flag: damp}", "there is no flag 'damp'"),
        ("skill: athletics", "skill: flying", "there is no skill 'flying'"),
        ("lead: odile", "lead: odile\nrequires: item/veil", "there is no resource 'item/veil'"),
        ("minutes: 10", "minuets: 10", "climb > minuets: there is no such key"),
        ("{trust: 10}", "{trust: 16}", "less than or equal to 15"),
        ("id: weed", "id: vow", "move 'vow' is defined twice"),
        ("lead: odile", "lead: odile\nlead: odile", "'lead' is given twice"),
        ("say: odile, text: Hm.", "say: odile, face: glum, text: Hm.", "'odile' has no look 'glum'"),
        ("learn: pear", "learn: selling", "reaches the player through its `when`"),
        ("assent:", "passages: {a: [{play: a}]}\nassent:", "in a circle"),
        ("name: Odile", "name: [Odile", "story.yaml:4"),
    ],
)
def test_a_mistake_is_named_where_it_stands(edited, old, new, message):
    with pytest.raises(GameError) as failure:
        load_pack(edited(old, new))
    assert failure.value.code == "bad_pack"
    assert message in failure.value.message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_a_pack_saved_on_windows_is_the_same_pack(edited, encoding):
    line = ("My bees have left me.", "我的蜜蜂一大早就飞走了，一只也没有剩下，你能不能帮我把它们找回来")
    clean = load_pack(edited(*line)).hash
    assert load_pack(edited(*line, encoding=encoding, newline="\r\n")).hash == clean


def test_a_newer_format_is_refused_by_number(edited):
    with pytest.raises(GameError, match="format 2; this version reads up to 1"):
        load_pack(edited("format: 1", "format: 2", "pack.yaml"))


def test_a_built_in_pack_cannot_be_replaced(edited, player):
    with fails_with("bad_pack"):
        player.install(edited("id: orchard", "id: nana", "pack.yaml"))


def test_an_author_is_warned_of_a_beat_that_plays_the_player(edited):
    _, (warning,) = check_pack(edited("The grass is warm.", "You feel rested."))
    assert "You feel rested." in warning


def test_a_story_keeps_the_version_that_it_began_with(edited, player):
    player.orchard()
    player.install(edited("The hives stay empty.", "The hives hum."))
    player.restart()
    assert words(player.say("zxqv")) == "The hives stay empty."
    player.new("orchard")
    assert words(player.say("zxqv")) == "The hives hum."


def test_a_bar_typed_with_a_chinese_keyboard_separates_phrases():
    assert Phrasing(phrases="爬梯子｜上去 | climb").phrases == ("爬梯子", "上去", "climb")
