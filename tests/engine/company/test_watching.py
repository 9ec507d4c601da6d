from itertools import count
from random import Random

import pytest

from engine.rules.company import WatchEnded, WatchTurned, WatchWent
from engine.turn.company.watching import MOST_TURNS
from tests.engine.company.circle import Understudy, events, floor, gather, mark, occasions, speakers
from tests.player import fails_with, words
from tests.tiers import by_default


def to_its_end(player, view):
    """What each turn was."""
    course = []
    while True:
        assert view.beats
        assert (
            len(speakers(view)) <= 2 or (view.watching and view.watching.kind == "skit") or not view.watching
        )
        ended, went = events(player, WatchEnded), events(player, WatchWent)
        kind = "twist" if events(player, WatchTurned) else "nowhere" if went and went[0].nowhere else "on"
        course.append(ended[0].why if ended else kind)
        if not view.watching:
            return course
        assert len(course) < MOST_TURNS
        view = player.wait()


@pytest.mark.thorough
@pytest.mark.parametrize(("lang", "company"), [("en", ["ben"]), ("zh-CN", ["ben", "ada", "dot", "eve"])])
def test_over_200_turns_every_talk_ends(player, lang, company):
    gather(player, "cleo", *company, lang=lang)
    player.say("The lighthouse was painted green last spring.")
    dice, turns, kinds = Random(5), 0, ["topic", "memory", "situation"]
    while turns < 200:
        kinds.append(kind := kinds.pop(0))
        points = [each.id for each in player.talking_points() if each.kind == kind]
        course = to_its_end(
            player, player.watch(kind, dice.choice([*points, *["zebras"] * (kind == "topic")]))
        )
        assert course[-1] in ("ran_dry", "limit")
        assert course.count("twist") <= 2
        turns += len(course)


def test_three_turns_that_go_nowhere_bring_a_twist_and_two_twists_the_end(player):
    gather(player, "cleo", "ben", "ada")
    Understudy(player, lambda name: f"Quite so, as I was saying, says {name}.")
    course = to_its_end(player, player.watch("topic", "zebras"))
    lull = ["nowhere"] * 3
    assert course[course.index("twist") - 3 :] == [*lull, "twist", *lull, "twist", "nowhere", "ran_dry"]


def test_a_talk_that_never_flags_meets_the_hard_limit(player):
    gather(player, "cleo", "ben", "ada")
    numbers = count()
    Understudy(player, lambda _name: " ".join(mark(next(numbers)) for _ in range(5)))
    assert to_its_end(player, player.watch("topic", "zebras")) == ["on"] * (MOST_TURNS - 1) + ["limit"]


@pytest.mark.parametrize("lang", by_default(1, ["en", "zh-CN"]))
def test_every_built_in_skit_is_played_whole(player, lang):
    player.new("xiaoman", lang, 1, company=["shenyan", "nana"])
    book = player.game._open.book
    written = {f"skit:{who}:{each.id}": each for who in book.company for each in book.characters[who].skits}
    assert [each.id for each in player.talking_points() if each.kind == "skit"] == list(written)
    for key, skit in written.items():
        for number, turn in enumerate(skit.turns):
            view = player.wait() if number else player.watch("skit", key)
            assert len(view.beats) == len(turn)
        assert view.watching is None
    assert all(each.seen for each in player.talking_points() if each.kind == "skit")


def test_the_player_can_cut_in_or_stop_it_at_any_turn(player):
    gather(player, "cleo", "ben", "ada")
    view, nodes = player.watch("topic", "food"), []
    while view.watching:
        nodes.append(view.node)
        view = player.wait()
    for node in nodes:
        assert player.rewind(node).watching.title == "food"
        view = player.say("Ben, how are you?")
        assert (speakers(view)[0], view.watching) == ("Ben", None)
        player.rewind(node)
        assert player.stop_watching().watching is None
    player.rewind(nodes[0])
    player.say("Blorp fizzle.")
    assert "cut_in" in occasions(player)


@pytest.mark.peer_failure("round_trip")
def test_a_talk_survives_a_restart_and_being_told_again(player):
    gather(player, "cleo", "ben", "ada")
    player.watch("topic", "food")
    assert player.regenerate().watching.title == "food"
    assert player.restart().watching.title == "food"
    assert player.wait().watching


def test_a_memory_must_be_shared_by_all_who_are_here(player):
    gather(player, "cleo", "ben", "ada")
    player.send_out("ada")
    player.say("The lighthouse was painted green last spring.")
    (point,) = (each for each in player.talking_points() if "lighthouse" in each.title)
    assert "lighthouse" in words(player.watch("memory", point.id))
    player.call_in("ada")
    assert not any("lighthouse" in each.title for each in player.talking_points())
    with fails_with("cannot_watch"):
        player.watch("memory", point.id)


def test_it_takes_two_and_a_fit_topic(player):
    gather(player, "cleo")
    with fails_with("cannot_watch"):
        player.watch("topic", "food")
    gather(player, "cleo", "ben")
    for kind, which in (("topic", " "), ("topic", "having sex"), ("skit", "none"), ("memory", "x.y")):
        with fails_with("cannot_watch"):
            player.watch(kind, which)
    assert "{{user}} <b>" in words(player.watch("topic", "{{user}} <b>"))
    player.send_out("ben")
    assert not player.talking_points()
    with fails_with("cannot_watch"):
        player.watch("topic", "food")


def test_talking_moves_their_feelings_toward_each_other(player):
    gather(player, "cleo", "ben")
    before = player.state["relationships"]["bonds"]
    Understudy(
        player,
        lambda name: "You are wonderful at this, Ben." if name == "Cleo" else "You are a worthless idiot.",
    )
    player.watch("topic", "zebras")
    player.wait()
    after = player.state["relationships"]["bonds"]

    def change(who, toward):
        return after[who][toward]["figures"]["affinity"] - before[who][toward]["figures"]["affinity"]

    assert change("ben", "lead") > 0 > change("lead", "ben")
    assert change("ben", "player") == change("lead", "player") == 0


def test_the_plot_breaks_a_talk_off(player):
    view, endings = player.new("nana", "en", 1, company=["shenyan"]), set()
    for _ in range(120):
        view = player.wait() if view.watching else player.watch("topic", "zebras")
        endings |= {each.why for each in events(player, WatchEnded)}
        if "interrupted" in endings:
            break
    assert "interrupted" in endings
    assert not view.watching


def test_a_topic_of_someones_own_is_theirs_to_open(player):
    player.new("film_night", "en", 1)
    player.watch("topic", "the marmot")
    assert floor(player) == ["shenyan"]
    assert "no_take" not in occasions(player)
