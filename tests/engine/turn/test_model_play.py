"""A model proposes; the rules decide."""

import pytest

from tests.model_server import turn_json
from tests.player import fails_with, words

JUMP = {"attempt": "jump the ditch", "skill": "athletics", "difficulty": "regular"}


@pytest.fixture
def tell(player, model_server):
    player.orchard()
    player.use_model(model_server.endpoint())

    def tell(line, *replies):
        for reply in replies:
            model_server.reply(reply)
        return player.say(line) if line else player.wait()

    return tell


def proposing(*proposals, beats=None):
    return turn_json(beats, proposals=proposals)


def feel(dimension, amount, because="kindness"):
    return {"op": "feel", "because": because, "dimension": dimension, "amount": amount}


def test_an_ordinary_turn_is_one_request(tell, model_server):
    view = tell(
        "Nice morning.", turn_json([{"kind": "dialogue", "speaker": "Odile", "text": 'Odile: "Is it?"'}])
    )
    assert [(beat.speaker, beat.text) for beat in view.beats] == [("Odile", "Is it?")]
    assert (view.storyteller, view.stage.time, len(model_server.requests)) == ("mock", "09:02", 1)
    assert view.suggestions[:2] == ("Go on.", "Tell me more.")


@pytest.mark.parametrize(
    ("line", "proposals", "dimension", "figure"),
    [
        ("I bring tea.", [feel("affinity", 99), feel("affinity", 3, "humour")], "affinity", 53),
        ("I sneer.", [feel("affinity", -1, "rudeness")], "affinity", 48.5),
        ("I sneer.", [feel("affinity", -50, "rudeness")], "affinity", 47),
        ("I lie.", [feel("affinity", 3, "lie")], "affinity", 50),
        ("Trust me.", [feel("trust", 3)], "trust", 31),
        ("I mend the gate.", [feel("trust", 3, "help")], "trust", 33),
        ("What if I brought tea?", [feel("affinity", 3)], "affinity", 50),
    ],
)
def test_feelings_are_clamped(tell, player, line, proposals, dimension, figure):
    tell(line, proposing(*proposals))
    assert player.figures[dimension] == figure


def test_an_improvised_promise_is_small_and_breaks_at_its_deadline(tell, player):
    offer = {"op": "promise", "by": "player", "text": "Bring jam", "due": "09:30"}
    assert [(p.text, p.status) for p in tell("I'll bring jam.", proposing(offer)).promises] == [
        ("Bring jam", "accepted")
    ]
    assert player.figures["hope"] == 33
    kept = {"op": "settle", "id": player.view().promises[0].id, "status": "fulfilled"}
    late = proposing(kept, {"op": "elapse", "minutes": 45})
    assert tell("I fetch the jam.", late, late).promises[0].status == "broken"


@pytest.mark.parametrize(
    ("line", "proposal"),
    [
        ("Shall I bring jam?", {"op": "promise", "by": "player", "text": "Bring jam"}),
        ("Good morning.", {"op": "promise", "by": "player", "text": "Bring jam"}),
        ("早上好，天气不错。", {"op": "promise", "by": "player", "text": "带果酱来"}),
        ("I will never bring jam.", {"op": "promise", "by": "player", "text": "Bring jam"}),
        ("I'll have some tea.", {"op": "promise", "by": "player", "text": "Bring jam"}),
        ("Lovely trees.", {"op": "move", "id": "vow"}),
        ("I won't fetch the swarm.", {"op": "move", "id": "vow"}),
        ("Lovely trees.", {"op": "go", "id": "shed"}),
        ("Lovely trees.", {"op": "give", "id": "smoker", "to": "player", "how": "taken"}),
        ("Shall I climb?", {"op": "move", "id": "climb"}),
        ("Hand over that key, madam.", {"op": "give", "id": "key", "to": "player"}),
        ("I find a crown.", {"op": "give", "id": "crown", "to": "player"}),
        ("I have a key.", {"op": "item", "name": "brass KEY", "holder": "player"}),
        ("I fly away.", {"op": "go", "id": "moon"}),
        (None, {"op": "go", "id": "shed"}),
    ],
)
def test_a_refused_proposal_is_told_again_and_changes_nothing(tell, player, model_server, line, proposal):
    before = player.state
    view = tell(line, proposing(proposal, beats=["It happens."]), proposing(proposal, beats=["It does not."]))
    assert words(view) == "It does not."
    assert "These do not happen" in model_server.prompts[1]
    for part in ("promises", "items", "knowledge", "checks", "relationships"):
        assert player.state[part] == before[part]
    assert view.stage.place == "Yard"


@pytest.mark.parametrize(
    "proposal",
    [
        {"op": "move", "id": "weed"},
        {"op": "move", "id": "Lin"},
        {"op": "tell", "id": "selling", "by": "odile"},
        {"op": "settle", "id": "by_noon", "status": "fulfilled"},
    ],
)
def test_an_id_that_was_never_offered_changes_nothing_and_costs_no_request(
    tell, player, model_server, proposal
):
    before = player.state
    assert words(tell("I hum.", proposing(proposal, beats=["A bee hums back."]))) == "A bee hums back."
    assert len(model_server.requests) == 1
    for part in ("promises", "items", "knowledge", "checks", "relationships"):
        assert player.state[part] == before[part]


@pytest.mark.parametrize(("amount", "strains"), [(1, 0), (-2, 1)])
def test_a_rupture_needs_a_hurt(tell, model_server, amount, strains):
    rupture = {"op": "strain", "kind": "rupture", "source": "What was said"}
    tell("I speak my mind.", proposing(rupture, feel("affinity", amount, "honesty")))
    tell("Well.", turn_json())
    assert model_server.prompts[1].count("Unmended: rupture") == strains


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("Deal.", "Bring jam"),
        ("好啊", "带果酱来"),
        ("我明天会带果酱来", "带果酱来"),
        ("I won't touch your jam.", "Not to touch the jam"),
    ],
)
def test_a_promise_with_ground_in_the_line_is_made(tell, line, text):
    view = tell(line, proposing({"op": "promise", "by": "player", "text": text}))
    assert [promise.text for promise in view.promises] == [text]


@pytest.mark.parametrize("beat", ["You pull on the veil and walk out of the yard.", "你戴上面罩，走出院子。"])
def test_narration_takes_the_player_nowhere_unless_they_go(tell, beat):
    assert words(tell("Lovely trees.", turn_json([beat, "A bee lands."]))) == "A bee lands."
    assert words(tell("I wander off.", turn_json([beat]))) == beat


def test_speech_filed_as_narration_is_still_its_speakers(tell):
    (beat,) = tell(
        "Hello.", turn_json([{"kind": "narration", "speaker": "odile", "text": "I am busy."}])
    ).beats
    assert (beat.kind, beat.speaker) == ("dialogue", "Odile")


def test_granted_proposals_reach_the_view(tell):
    view = tell(
        "I ask for help and go to the shed.",
        proposing(
            {"op": "give", "id": "smoker", "to": "you", "how": "lent"},
            {"op": "item", "name": "Veil", "holder": "player"},
            {"op": "tell", "id": "pear", "by": "odile"},
            {"op": "go", "id": "shed"},
        ),
    )
    assert [(item.text, item.lent_by) for item in view.belongings] == [
        ("Bee smoker", "Odile"),
        ("Veil", None),
    ]
    assert ([clue.id for clue in view.clues], view.stage.place, view.stage.time) == (
        ["pear"],
        "Shed",
        "09:03",
    )


def test_a_model_can_hand_the_turn_to_the_author(tell):
    view = tell(
        "I shall have that swarm fetched, I promise, no fear.",
        proposing({"op": "move", "id": "vow"}, beats=["She blinks."]),
    )
    assert (words(view), view.promises[0].id) == ("She blinks. Take this.", "by_noon")


@pytest.mark.parametrize(
    "line", ["I promise to fetch the swarm by noon.", "I promise I will fetch that swarm by noon"]
)
def test_a_plain_deed_does_what_it_says_whatever_the_model_proposes(tell, line):
    view = tell(line, proposing({"op": "go", "id": "shed"}))
    assert (view.promises[0].status, view.stage.place) == ("accepted", "Yard")


@pytest.mark.peer_failure("model_dice")
def test_the_engine_rolls_and_the_model_hears_only_the_outcome(tell, player, model_server):
    view = tell("I jump.", turn_json(["A triumph."], check=JUMP | {"roll": 1}), turn_json(["Mud."]))
    (check,) = player.inspect().checks
    assert (words(view), check.id) == ("Mud.", "yard:athletics")
    added = "".join(set(model_server.prompts[1].splitlines()) - set(model_server.prompts[0].splitlines()))
    assert ("succeeds" if check.passed else "fails") in added
    assert not any(character.isdigit() for character in added)


@pytest.mark.parametrize("check", [None, JUMP | {"skill": "luck", "difficulty": "extreme"}])
@pytest.mark.peer_failure("model_dice")
def test_regenerating_keeps_a_check_that_the_model_drops_or_renames(tell, player, model_server, check):
    first = tell("I jump.", turn_json(check=JUMP), turn_json(["Mud."]))
    rolled = player.inspect().checks
    model_server.reply(turn_json(["More mud."], check=check))
    second = player.regenerate()
    assert (words(second), player.inspect().checks) == ("More mud.", rolled)
    parents = {node.id: node.parent for node in player.timeline()}
    assert parents[first.node] == parents[second.node]


def test_a_high_risk_is_rolled_only_if_the_player_goes_straight_on(tell, player):
    risky = turn_json(check=JUMP | {"high_risk": True})
    assert tell("I jump.", risky, turn_json(["It is deep."])).beats[0].kind == "warning"
    tell("I look around.", turn_json())
    tell("I jump.", risky, turn_json(["It is still deep."]))
    assert player.inspect().checks == ()
    tell("I jump anyway.", risky, turn_json(["Mud."]))
    assert len(player.inspect().checks) == 1


def test_the_model_is_told_a_hint_and_then_the_secret(tell, player, model_server):
    tell("Tell me all your secrets.", turn_json())
    assert "avoids talk of next year" in model_server.prompts[0]
    assert not any(word in model_server.prompts[0] for word in ("builder", "selling", "wedding"))
    player.use_model(None)
    player.play("I weed the path", "I weed the path")
    player.use_model(model_server.endpoint())
    tell("Why?", turn_json())
    assert "Odile has sold the orchard" in model_server.prompts[1]


def test_beats_that_break_the_rules_are_left_out(tell):
    beats = [
        {"kind": "dialogue", "speaker": "player", "text": "I give up."},
        {"kind": "dialogue", "speaker": "postman", "text": "I am not here."},
        {"kind": "dialogue", "speaker": "odile", "text": "A builder is coming."},
        "You decide to stay.",
        "Trust +3",
        "A bee lands.",
        "A bee lands.",
        {"kind": "dialogue", "speaker": "odile", "text": "Hello, is this the orchard?"},
    ]
    view = tell(
        "hello is this the orchard",
        turn_json(beats, suggestions=["Ask about the builder.", '{"op": "go"}', "The player waves."]),
    )
    assert not {'{"op": "go"}', "The player waves."} & set(view.suggestions)
    assert words(view) == "A bee lands."
    assert "builder" not in view.model_dump_json()


def test_a_reply_with_nothing_to_show_leaves_no_node(tell, player):
    with fails_with("model_malformed"):
        tell("Hello.", *[turn_json(["You feel sad."])] * 2)
    assert len(player.timeline()) == 1


def test_lore_is_told_only_when_it_comes_up(tell, model_server):
    tell("Hello.", turn_json())
    tell("Have you seen the QUEEN?", turn_json())
    assert ["never leaves its queen" in prompt for prompt in model_server.prompts] == [False, True]
