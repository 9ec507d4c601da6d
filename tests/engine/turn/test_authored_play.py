"""The rules as a player meets them, in a pack that the engine has never heard of."""

from itertools import count

import pytest

from engine.rules.checks import grade, roll_d100
from tests.player import fails_with, words

VOW = "I promise to fetch the swarm by noon."
CLIMB = ("I climb the ladder.", "yes")


def seed_where(*levels):
    """The first seed whose attempts at the ladder go like this."""

    def level(seed, attempt):
        reached, passed = grade(roll_d100(seed, "ladder", attempt, 0), 50, "regular")
        return "pass" if passed else reached

    return next(seed for seed in count() if levels == tuple(level(seed, n) for n in range(len(levels))))


def statuses(view):
    return [promise.status for promise in view.promises]


def test_an_accepted_promise_raises_hope_once(player):
    player.orchard()
    assert statuses(player.play(VOW, VOW)) == ["accepted"]
    assert player.figures["hope"] == 38


def test_the_deed_keeps_the_promise_and_earns_trust(player):
    player.orchard(seed_where("pass"))
    assert statuses(player.play(VOW, *CLIMB)) == ["fulfilled"]
    assert player.figures["trust"] == 40


def test_a_deadline_breaks_a_promise_for_good(player):
    player.orchard(seed_where("pass"))
    assert statuses(player.play(VOW, "I nap under a tree")) == ["broken"]
    assert player.figures["trust"] == 18
    strains = player.state["relationships"]["bonds"]["odile"]["player"]["strains"]
    assert strains == [{"kind": "resentment", "source": "promise:by_noon"}]
    assert statuses(player.play(*CLIMB)) == ["broken"]
    assert player.figures["trust"] == 18


@pytest.mark.parametrize(
    "line",
    [
        "Should I promise to fetch the swarm by noon?",
        "What if I promise to fetch the swarm by noon",
        "I won't promise to fetch the swarm by noon.",
        'The postman said "I promise to fetch the swarm by noon"',
        "I promise to fetch the swarm by noon. Just kidding.",
    ],
)
def test_talking_about_a_deed_does_not_do_it(player, line):
    player.orchard()
    before = player.figures
    assert player.say(line).promises == ()
    assert player.figures == before


def test_a_risk_is_warned_of_before_anything_is_rolled(player):
    player.orchard()
    view = player.say(CLIMB[0])
    assert [beat.kind for beat in view.beats] == ["warning"]
    assert view.suggestions[0] == "I climb regardless."
    assert player.inspect().checks == ()
    player.say("I climb regardless.")
    assert [check.id for check in player.inspect().checks] == ["ladder"]


def test_assent_means_nothing_once_the_player_has_moved_on(player):
    player.orchard()
    player.play(CLIMB[0], "Where do swarms go?", "yes")
    assert player.inspect().checks == ()


def test_rewinding_and_trying_a_turn_later_gives_the_same_roll(player):
    root = player.orchard().node
    player.play(*CLIMB)
    first = player.inspect().checks
    player.rewind(root)
    player.play("Where do swarms go?", *CLIMB)
    assert player.inspect().checks == first


def test_a_failure_can_be_pushed_once_and_failing_again_costs_time(player):
    player.orchard(seed_where("failure", "failure"))
    failed = player.play(*CLIMB)
    assert (failed.can_push, failed.stage.time) == (True, "09:11")
    pushed = player.push()
    assert (pushed.can_push, pushed.stage.time) == (False, "09:27")
    assert [check.pushed for check in player.inspect().checks] == [False, True]
    with fails_with("cannot_push"):
        player.push()


def test_a_push_is_a_new_roll_that_regenerating_keeps(player):
    player.orchard(seed_where("failure", "pass"))
    player.play(*CLIMB)
    assert words(player.push()) == "The swarm drops into the box."
    checks = player.inspect().checks
    assert words(player.regenerate()) == "The swarm drops into the box."
    assert player.inspect().checks == checks


def test_a_fumble_cannot_be_pushed(player):
    player.orchard(seed_where("fumble"))
    view = player.play(*CLIMB)
    assert (words(view), view.can_push) == ("The whole ladder goes.", False)


def test_repeating_a_kindness_yields_less_and_harm_weighs_more(player):
    player.orchard()
    trust = []
    for _ in range(3):
        player.say("I weed the path")
        trust.append(player.figures["trust"])
    assert trust == [40, 45, 47.5]
    player.say("I kick a hive")
    assert player.figures["affinity"] == 44


def test_a_strain_keeps_its_source_until_it_is_mended(player):
    def strains():
        return player.state["relationships"]["bonds"]["odile"]["player"]["strains"]

    player.orchard()
    player.say("I kick a hive")
    assert strains() == [{"kind": "resentment", "source": "move:insult"}]
    player.say("I am sorry")
    assert strains() == []


def test_a_secret_is_revealed_on_the_turn_that_unlocks_it(player):
    player.orchard()
    assert "builder" not in player.say("I weed the path").model_dump_json()
    view = player.say("I weed the path")
    assert "A builder comes in June." in words(view)
    assert [clue.id for clue in view.clues] == ["selling"]
    assert "June" not in words(player.say("I weed the path"))


def test_a_loan_changes_the_holder_and_not_the_owner(player):
    player.orchard()
    (smoker,) = player.say(VOW).belongings
    assert (smoker.text, smoker.lent_by) == ("Bee smoker", "Odile")
    assert "wedding present" in words(player.say("I polish the smoker"))


def test_an_item_can_change_hands_behind_her_back(player):
    assert player.orchard().in_sight == ()
    assert [item.id for item in player.say("I enter the shed").in_sight] == ["key"]
    assert [item.id for item in player.play("I pocket the key", "I walk outside").belongings] == ["key"]
    key = player.state["items"]["by_id"]["key"]
    assert (key["truth"]["holder"], key["truth"]["how"]) == ("player", "taken")
    assert key["beliefs"]["odile"]["place"] == "shed"


def test_a_fact_is_known_with_its_source(player):
    player.orchard()
    player.say("where would a swarm go")
    assert player.state["knowledge"]["sources"]["player"] == {"pear": "odile"}


def test_a_clock_and_an_event_each_fire_once_by_story_time(player):
    player.orchard()
    told = {view.stage.time: words(view) for view in (player.wait() for _ in range(12))}
    assert [time for time, text in told.items() if "Parcel!" in text] == ["10:00"]
    assert [time for time, text in told.items() if "The rain arrives." in text] == ["11:00"]


def test_variants_do_not_repeat_while_one_is_unused(player):
    player.orchard()
    assert {player.wait().beats[0].text for _ in range(3)} == {"A wren.", "A gate creaks.", "Petals."}


def test_a_line_that_is_not_understood_costs_no_time(player):
    player.orchard()
    assert player.say("zxqv").stage.time == "09:00"


def test_an_ending_closes_its_branch_only(player):
    root = player.orchard(seed_where("pass")).node
    view = player.play(*CLIMB, "I nap under a tree")
    assert (view.ending.id, view.suggestions) == ("honey", ())
    with fails_with("story_ended"):
        player.wait()
    player.rewind(root)
    assert player.wait().ending is None


def test_trying_again_in_words_is_the_push(player):
    player.orchard(seed_where("failure", "failure"))
    assert not player.play(*CLIMB, CLIMB[0]).can_push
    assert [check.pushed for check in player.inspect().checks] == [False, True]


def test_turns_without_words_are_marked_in_the_log(player):
    player.orchard(seed_where("failure", "failure"))
    player.play(*CLIMB)
    player.push()
    player.regenerate()
    player.wait()
    assert [line.text for line in player.backlog() if line.kind == "player"][2:] == [
        "(One more try)",
        "(Silence)",
    ]
    assert player.timeline()[-2].summary == "(Retold) (One more try) A rung snaps."
