"""Replies as models really write them."""

import asyncio
import json

import pytest

from engine.storytellers.proposals import ToldBeat
from engine.storytellers.turn_stream import TurnReader
from tests.model_server import turn_json
from tests.player import fails_with, words

TURN = turn_json(["First {a [brace.", "Second, 第二。"], proposals=[{"op": "elapse", "minutes": 9}])
WORDS = "First {a [brace. Second, 第二。"
DRAFT = turn_json(["A draft."])
AFTER_FIRST_BEAT = TURN.index("Second")
WRAPPED = [
    f"```json\n{TURN}\n```",
    f"<think>Perhaps {DRAFT}?</think>\n{TURN}",
    f"<THINKING>{DRAFT}</THINKING>```json\n{TURN}```",
    f"The opening tag was in the template. {DRAFT} No, better:</think>{TURN}",
    f"<|channel|>analysis<|message|>{DRAFT}<|end|><|channel|>final<|message|>{TURN}",
    f"Let me see: {DRAFT} No. Here it is: {TURN} I hope that helps!",
    f"{TURN}\nI hope {{that}} helps!",
    json.dumps(json.loads(TURN), sort_keys=True, indent=2),
]
UNUSABLE = [
    "",
    "She smiles warmly.",
    TURN[:-9],
    '{"beats": "none"}',
    '{"beats": []}',
    '{"beats": [{"kind": "narration", "text": "Half an emoji: \\ud83d"}]}',
    f"<think>Never closed. {DRAFT}",
    f"{DRAFT}</think>{TURN}",
    turn_json(["You feel sad."]),
]


@pytest.fixture
def story(player, model_server):
    player.orchard()
    player.use_model(model_server.endpoint())


@pytest.mark.usefixtures("story")
def test_a_beat_is_shown_while_the_rest_is_still_coming(player, model_server):
    async def play():
        beats = asyncio.Queue()
        turn = asyncio.create_task(player.game.say("Hello.", beats.put_nowait))
        first = await beats.get()
        assert len(await player.game.timeline()) == 1
        with fails_with("busy"):
            await player.game.wait()
        model_server.release()
        assert (await turn).beats[0] == first

    model_server.reply(TURN, hold_at=AFTER_FIRST_BEAT)
    player.run(play())


@pytest.mark.usefixtures("story")
@pytest.mark.parametrize("text", WRAPPED)
def test_a_wrapped_reply_needs_no_repair(player, model_server, text):
    model_server.reply(text)
    shown = []
    view = player.say("Hello.", shown.append)
    assert (words(view), tuple(shown)) == (WORDS, view.beats)
    assert shown[0].stage.time == "09:09"


@pytest.mark.parametrize("text", WRAPPED)
@pytest.mark.peer_failure("leaked_reasoning")
def test_a_wrapped_reply_reads_the_same_wherever_it_is_split(text):
    for at in range(len(text)):
        reader = TurnReader()
        parts = [*reader.feed(text[:at]), *reader.feed(text[at:]), *reader.finish()]
        assert " ".join(part.text for part in parts if isinstance(part, ToldBeat)) == WORDS


@pytest.mark.usefixtures("story")
@pytest.mark.peer_failure("leaked_reasoning")
def test_reasoning_inside_a_beat_is_cut_out(player, model_server):
    model_server.reply(turn_json(["<think>Be brief.</think>A bee lands.", "<think>And then"]))
    assert words(player.say("Hello.")) == "A bee lands."


@pytest.mark.usefixtures("story")
@pytest.mark.parametrize("text", UNUSABLE)
def test_an_unusable_reply_is_repaired_once_and_leaves_no_trace(player, model_server, text):
    model_server.reply(text)
    model_server.reply(TURN)
    shown = []
    view = player.say("Hello.", shown.append, shown.clear)
    assert (words(view), tuple(shown), view.stage.time) == (WORDS, view.beats, "09:09")
    assert ["thrown away" in prompt for prompt in model_server.prompts] == [False, True]
    assert player.spending().turn.requests == 2


@pytest.mark.usefixtures("story")
def test_beats_that_cannot_be_withdrawn_are_not_followed_by_a_repair(player, model_server):
    model_server.reply(TURN[:-9])
    with fails_with("model_malformed"):
        player.say("Hello.", lambda _beat: None)
    assert (len(model_server.requests), len(player.timeline())) == (1, 1)


@pytest.mark.usefixtures("story")
def test_a_repair_keeps_the_roll(player, model_server):
    jump = {"attempt": "jump", "skill": "athletics"}
    for text in (turn_json(check=jump), "Oops.", turn_json(["Mud."], check=jump | {"skill": "luck"})):
        model_server.reply(text)
    assert words(player.say("I jump.")) == "Mud."
    assert [check.skill for check in player.inspect().checks] == ["athletics"]


@pytest.mark.usefixtures("story")
@pytest.mark.parametrize(
    "junk", [{"proposals": [{"op": "win"}, 7]}, {"proposals": None}, {"suggestions": [{"text": "Hi"}]}]
)
def test_a_meaningless_proposal_or_suggestion_costs_no_request(player, model_server, junk):
    model_server.reply(json.dumps(json.loads(TURN) | junk))
    assert (words(player.say("Hello.")), len(model_server.requests)) == (WORDS, 1)


@pytest.mark.usefixtures("story")
def test_a_storys_spending_counts_every_branch_and_failure_and_survives_a_restart(player, model_server):
    opening = player.view().node
    model_server.reply(TURN)
    player.say("Hello.")
    player.rewind(opening)
    model_server.refuse(401)
    with fails_with("model_denied"):
        player.say("Hello.")
    assert player.spending().story.requests == 1
    model_server.reply(TURN, cut_at=AFTER_FIRST_BEAT)
    with fails_with("model_cut_off"):
        player.say("Hello.")
    player.restart()
    spent = player.spending()
    assert (spent.turn.requests, spent.story.requests, spent.story.estimated) == (0, 2, True)
    assert spent.story.sent > 1200
    player.orchard()
    assert (player.spending().story.requests, player.last_prompt()) == (0, None)
