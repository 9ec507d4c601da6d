from random import Random

import pytest

from engine.checking.choices import Choice
from engine.checking.planning import out_of_reach
from engine.checking.rehearsal import Rehearsal
from engine.checking.search import Search
from engine.checking.trail import Trail
from engine.packs.book import Book
from engine.packs.loading import load_pack
from engine.tools import explore_pack
from tests.tiers import by_default

BEAT = {"text": "So it goes."}


def move(name, when=None, *steps, **keys):
    return {"id": name, "when": when or {}, "do": [*steps, BEAT], **keys}


def ending(name, **when):
    return {"id": name, "title": name, "when": when}


def test_one_long_exact_route_among_many_moves(bare):
    """A dozen steps in order, trust that must be won before leaving, a hard check and a deadline."""
    yard = {"scene": "yard"}
    chatter = [move(f"chat{n}", {}, {"feel": {"trust": -(n % 3)}}, minutes=9) for n in range(100)]
    blunders = [move(f"blunder{n}", {}, {"set": "shamed"}, {"feel": {"trust": 9}}) for n in range(10)]
    kindnesses = [move(f"kind{n}", yard, {"feel": {"trust": 6}}, once=True) for n in range(8)]
    steps = [move(f"step{n}", {"flag": f"got{n - 1}"} if n else yard, {"set": f"got{n}"}) for n in range(12)]
    check = {"id": "lock", "skill": "craft", "difficulty": "extreme", "success": BEAT, "failure": BEAT}
    journey = [
        move("vow", yard, {"promise": "back"}),
        move("leave", yard, {"go": "shed"}, minutes=30),
        move("pick", {"scene": "shed", "flag": "got11"}, check=check),
        move("climb", {"scene": "shed"}, {"go": "hill"}, minutes=30),
    ]
    best = {"at_least": {"trust": 62}, "promise": {"back": "fulfilled"}, "not": {"flag": "shamed"}}
    pack = bare(
        moves=[*chatter, *blunders, *kindnesses, *steps, *journey],
        promises=[
            {"id": "back", "to": "odile", "text": "Soon", "due": "11:00", "kept_when": {"scene": "hill"}}
        ],
        endings=[
            ending("best", scene="hill", passed="lock", **best),
            ending("plain", scene="hill"),
            ending("late", after="13:00"),
        ],
    )
    assert explore_pack(pack, 2000).warnings == ()


def test_what_the_way_home_would_undo_is_secured_first(bare):
    blows_out = {"if": {"not": {"flag": "shielded"}}, "then": {"unset": "lit"}}
    pack = bare(
        moves=[
            *(move(f"chat{n}", minutes=30) for n in range(150)),
            move("up", {"scene": "yard"}, {"go": "hill"}, once=True),
            move("light", {"scene": "hill"}, {"set": "lit"}),
            move("glass", {"scene": "hill"}, {"set": "glass"}),
            move("shield", {"scene": "hill", "flag": "glass"}, {"set": "shielded"}),
            move("down", {"scene": "hill"}, blows_out, {"go": "shed"}),
        ],
        endings=[ending("bright", scene="shed", flag="lit"), ending("dark", after="10:00")],
    )
    assert "2 of 2 endings" in explore_pack(pack, 100).account


def test_a_small_plot_is_played_in_every_state(bare):
    pack = bare(
        scenes=[{"id": "yard", "name": "Yard", "description": "Hives."}],
        moves=[
            move("left", {"not": {"flag": "right"}}, {"set": "left"}),
            move("right", {"not": {"flag": "left"}}, {"set": "right"}),
        ],
        endings=[ending("both", flag=["left", "right"]), ending("one", flag="left")],
    )
    report = explore_pack(pack, 1000)
    assert report.account.startswith("Played every state")
    assert report.warnings == (
        "plot/swarm > endings > both: cannot be reached.",
        "plot/swarm > scenes > yard: a dead end, from which no ending can be reached.\n  After: right",
    )


def random_plot(random):
    def condition():
        tests = [
            {"flag": random.choice("abcd")},
            {"scene": random.choice(["yard", "shed", "hill"])},
            {"did": f"m{random.randrange(6)}"},
            {"last": f"m{random.randrange(6)}"},
            {random.choice(["after", "before"]): random.choice(["09:05", "09:10"])},
        ]
        first, second = random.sample(tests, 2)
        return random.choice([first, first | second, first | {"not": second}, {"any": [first, second]}])

    def effect():
        place = random.choice(["yard", "shed", "hill"])
        plain = random.choice(
            [{"set": random.choice("abcd")}, {"unset": random.choice("abcd")}, {"go": place}]
        )
        return random.choice([plain, plain, {"if": condition(), "else": plain}])

    return {
        "opening": [{"set": list("abcd")}, {"unset": list("abcd")}, BEAT],
        "moves": [move(f"m{n}", condition(), effect(), effect(), once=n < 2, minutes=5) for n in range(6)],
        "events": [{"id": f"e{n}", "when": condition(), "do": effect()} for n in range(2)],
        "endings": [ending(f"end{n}", all=[condition(), condition(), condition()]) for n in range(3)],
    }


@pytest.mark.parametrize("seed", by_default(5, range(30)))
def test_no_proof_is_refuted_by_play(bare, seed):
    book = Book(load_pack(bare(**random_plot(Random(seed)))).pack, "en")
    search = Search(book, 3000)
    walks = Trail(Rehearsal(book))
    for start, trapped in [
        (walks.root, False),
        *((dead.visit, dead.proven) for dead in search.dead_ends[:3]),
    ]:
        for _ in range(8):
            visit = start
            while visit.depth < start.depth + 10 and (choice := walks.any_choice(visit, exits=False)):
                visit = walks.step(visit, choice)
            assert not (trapped and visit.state.progress.ending)
    root = search.trail.root
    for mark in {*search.trail.reached, *walks.reached} - set(root.turn.marks):
        if mark in search.chart.targets:
            assert not out_of_reach(search.chart, root.state, search.chart.targets[mark], exits=False)
            assert mark in search.trail.reached or not search.is_impossible(mark)


def test_a_rehearsal_ends_where_the_game_does(player, orchard):
    player.orchard()
    rehearsal = Rehearsal(Book(load_pack(orchard).pack, "en"))
    turn = rehearsal.begin()
    lines = {"vow": "I promise to fetch the swarm by noon.", "rest": "I nap under a tree"}
    for name, line in lines.items():
        player.say(line)
        turn = rehearsal.play(turn.state, Choice("move", name), 0)
    played = player.inspect().state
    for system in ("stage", "relationships", "promises", "items", "knowledge", "clocks", "progress"):
        assert turn.state.model_dump(mode="json")[system] == played[system]
