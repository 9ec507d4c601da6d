import pytest

from app.cli import main
from engine.tools import explore_pack
from tests.player import ORCHARD


def test_the_orchard_is_clean_and_the_search_is_the_same_each_time():
    report = explore_pack(ORCHARD, 1200)
    assert report.warnings == ()
    assert "not every state, and reached 2 of 2 endings" in report.account
    assert explore_pack(ORCHARD, 1200) == report


def test_what_only_leads_to_itself_cannot_be_reached(warnings):
    more = """
scenes: [{id: loft, name: Loft, description: Dust.}]
events: [{id: creak, when: {scene: loft}, do: [{set: ajar}]}]
secrets: [{id: owl, text: An owl lives there., when: {fired: creak}, reveal: [{text: Two eyes.}]}]
endings: [{id: flown, title: Flown, when: {knows: owl}}]
moves:
  - {id: up, when: {flag: ajar}, do: [{go: loft}, {text: Up.}]}
  - {id: chat, answers: [{then: {text: Bees.}}, {if: {visited: loft}, then: {text: Owls.}}]}
"""
    places = ["endings > flown", "events > creak", "secrets > owl", "scenes > loft", "moves > up"]
    assert warnings(more=more) == [
        f"{where}: cannot be reached." for where in [*places, "moves > chat > answers > 2"]
    ]


def test_an_ending_that_an_earlier_one_always_takes(warnings):
    more = "endings: [{id: night, title: Night, when: {after: '21:00', flag: wet}}]"
    assert warnings(more=more) == ["endings > night: cannot be reached."]


def test_a_search_that_only_ran_out_says_so(warnings):
    (warning,) = warnings(more="events: [{id: early, when: {did: rest, before: '10:00'}, do: []}]")
    assert warning.startswith("events > early: was not reached in ")


def test_fumbles_and_pushes_are_played(warnings):
    push = "push: {success: [{set: won}, {text: Up.}], failure: [{set: lost}, {text: Down.}]}"
    edit = ("fumble: [", f"{push}\n      fumble: [{{set: fell}}, ")
    events = ", ".join(f"{{id: {flag}, when: {{flag: {flag}}}, do: []}}" for flag in ("won", "lost", "fell"))
    assert warnings(edit, more=f"events: [{events}]") == []


def test_a_dead_end_comes_with_the_way_into_it(warnings):
    found = warnings(
        ('when: {after: "20:00"}', 'when: {after: "20:00", not: {flag: locked}}'),
        ("{did: rest, passed: ladder}", "{did: rest, passed: ladder, not: {flag: locked}}"),
        ("{text: Nobody sees.}", "{set: locked}, {text: Click.}"),
    )
    assert (
        found[0]
        == "scenes > shed: a dead end, from which no ending can be reached.\n  After: enter_shed, pocket"
    )
    assert all("a dead end" in warning for warning in found)


def test_a_dead_end_that_only_a_model_can_lead_into(warnings):
    (warning,) = warnings(
        ("exits: [{to: shed, minutes: 3}]", "exits: [{to: well}]"),
        ('when: {after: "20:00"}', 'when: {after: "20:00", not: {visited: well}}'),
        ("{did: rest, passed: ladder}", "{did: rest, passed: ladder, not: {visited: well}}"),
        more="scenes: [{id: well, name: Well, description: Deep.}]",
    )[:1]
    assert warning == "scenes > well: a dead end, from which no ending can be reached.\n  After: exit to well"


def test_a_turn_with_no_beat(warnings):
    edit = ("{text: Daylight.}", "{if: {not: {holds: key}}, then: {text: Daylight.}}")
    assert warnings(edit) == [
        "moves > leave_shed: a turn shows no beat.\n  After: enter_shed, pocket, leave_shed"
    ]


@pytest.mark.parametrize(
    ("old", "new", "where", "route"),
    [
        ("text: Hm.", "text: Ask the builder.", "moves > sorry > do > 2", "sorry"),
        ("Where do swarms go?", "Who is the builder?", "moves > ask > suggest", "the opening"),
        ("I climb regardless.", "I climb for the builder.", "check > risk > go_on", "climb"),
        ("where swarms settle", "about the builder", "moves > ask > hint", "the opening"),
        ("home before noon", "home before the builder", "goal", "the opening"),
        ("Swarms like the", "A builder wants the", "facts > pear > text", "the opening"),
        ("Small and sticky.", "A wedding present.", "item/key > looks", "enter_shed"),
        ("title: Dusk", "title: The Builder", "endings > dusk > title", "rest"),
        ("Jars and string.", "Odile has sold the orchard to a builder!", "shed > description", "enter_shed"),
        ("never leaves its queen", "fears a builder", "worldbook/bees > entries > queen", "the opening"),
        ("A beekeeper.", "She hates her builder.", "character/odile > identity", "the opening"),
        ("talk of next year", "the builder", "secrets > selling > hint", "the opening"),
        ("Clouds are gathering.", "The builder is near.", "clocks > rain > pressure", "the opening"),
        ("Fetch the swarm by noon", "Stop the builder", "promises > by_noon > text", "vow"),
    ],
)
def test_a_secret_before_its_time(warnings, old, new, where, route):
    found = [warning for warning in warnings((old, new)) if "hidden" in warning]
    assert found
    assert all(where in warning for warning in found)
    assert any(f"After: {route}" in warning for warning in found)


def test_a_secret_in_one_language_only(warnings):
    found = warnings(("[builder]", "[builder, 开发商]"), ("text: Hm.", "en: Hm., zh: 問開發商吧。"))
    assert "“問開發商吧。” is left out, because the secret 'selling' is still hidden." in "".join(found)
    assert "moves > sorry: a turn shows no beat in zh.\n  After: sorry" in found


def test_a_secret_may_be_spoken_of_once_it_is_out(warnings):
    more = """
moves:
  - {id: who, when: {at_least: {trust: 45}}, suggest: Which builder?, do: [{say: odile, text: Any builder.}]}
later_goals: [{if: {knows: selling}, goal: Stop the builder.}]
"""
    assert warnings(more=more) == []


def test_a_beat_that_moves_a_silent_player(warnings):
    found = warnings(("A gate creaks.", "You walk to the gate."), ("Daylight.", "You walk out."))
    assert "“You walk to the gate.” is left out: it moves the player" in found[-1]
    assert not any("You walk out" in warning for warning in found)


def test_strict_fails_on_a_warning(orchard, warnings, capsys):
    command = ["pack", "check", str(orchard), "--turns", "600"]
    assert main([*command, "--strict"]) == 0
    warnings(("The grass is warm.", "You feel rested."))
    assert main(command) == 0
    assert main([*command, "--strict"]) == 1
    assert "Warning: plot/swarm > moves > rest > do > 1: “You feel rested.”" in capsys.readouterr().out
