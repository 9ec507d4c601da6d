"""Only the path to the current node counts: alone, in company, and in daily life."""

import asyncio
from datetime import timedelta
from typing import get_args

import pytest

from engine.view.album import Section
from tests.engine.daily.harbour import at, move_in
from tests.model_server import turn_json
from tests.player import fails_with
from tests.tiers import by_default
from tests.writing_packs import character, write_pack

NEWS = "My cat is called Quibble"
PROMISE = {"op": "promise", "by": "player", "text": "Bring zqjam"}


@pytest.fixture(params=by_default(2, ["alone", "in company in daily life", "in company", "in daily life"]))
def player(player, request, tmp_path):
    move_in(player) if "daily" in request.param else player.orchard()
    if "company" in request.param:
        player.install(write_pack(tmp_path, "guest", character("Wren")))
        player.call_in(player.invite("guest").company[-1].id)
    player.say("Good evening.")
    return player


@pytest.fixture
def model(player, model_server):
    """Each answer has words of its own, and begins with the `word` of the moment."""

    def answer():
        line = f"{model_server.word} {'very ' * len(model_server.requests)}well."
        model_server.reply(turn_json([{"kind": "dialogue", "text": line}], **model_server.plan))

    model_server.word, model_server.plan, model_server.when_idle = "All", {}, answer
    player.use_model(model_server.endpoint())
    return model_server


def panels(player):
    """All that the window can show of the present."""
    view = player.view()
    shown = {"view": view, "backlog": player.backlog(), "search": player.search("cat")}
    shown |= {"inspector": player.inspect(), "export": player.export("markdown")}
    shown |= {"points": player.talking_points(), "today": view.presence and player.today()}
    for who in [each.id for each in view.company] or [view.lead_id]:
        album = player.album(who=who)
        shown |= {(name, who): getattr(player, name)(who=who) for name in ("journal", "temper", "ledger")}
        shown |= {("album", who): album, ("recall", who): player.recall("cat Quibble zqword", who=who)}
        for section in get_args(Section):
            for which in [each.id for each in album.chapters] if section == "chapter" else ["cat"]:
                shown[section, which, who] = player.album_page(section, which, who=who)
    return shown


def play_on(player):
    player.play(NEWS, "Where do swarms go?", "I promise to fetch the swarm by noon.", "I promise to pay")
    player.play("Wren, you are wonderful.", "You are an idiot.", "I have an interview tomorrow.")
    player.play("I enter the shed", "What's your day like?")
    player.pin(player.recall("Quibble")[0].id)
    player.pause_feelings()


@pytest.mark.peer_failure("stale_panels")
def test_going_back_puts_every_panel_as_it_was(player):
    before = panels(player)
    play_on(player)
    after = panels(player)
    assert all(before[key] != after[key] for key in before if key[0] in ("journal", "album", "recall"))

    player.rewind(before["view"].node)
    assert panels(player) == before
    player.rewind(after["view"].node)
    assert panels(player) == after


@pytest.mark.peer_failure("round_trip")
def test_every_panel_is_the_same_after_a_restart_and_play_goes_on_from_it(player):
    for _ in range(2):
        player.say("Remind me every Friday at 9 to oil the hinges")
        player.now += timedelta(minutes=30)
        player.play(NEWS, "I promise to pay", "I climb the ladder.", "I have an interview tomorrow.")
        before = panels(player), player.errands()
        player.restart()
        assert (panels(player), player.errands()) == before


@pytest.mark.peer_failure("inherited_state")
@pytest.mark.peer_failure("discarded_memories")
@pytest.mark.parametrize("how", ["regenerate", "edit"])
def test_nothing_of_a_discarded_turn_is_in_the_state_a_panel_or_a_prompt(player, model, how):
    line = "I promise you both that I will bring something sweet."
    model.word, model.plan = "Zqword", {"proposals": [PROMISE]}
    discarded = player.say(line if how == "regenerate" else f"{line} {NEWS}.")
    assert "Zqword" in str(panels(player)) and "zqjam" in str(player.state)

    model.word, model.plan, asked = "All", {}, len(model.requests)
    again = player.regenerate() if how == "regenerate" else player.edit(line)
    player.say("What is my cat called, and what did I promise?")

    assert again.parent == discarded.parent
    known = f"{panels(player)} {model.prompts[asked:]}"
    assert [word for word in ("Zqword", "zqjam", "Quibble") if word in known] == []


@pytest.mark.peer_failure("model_dice")
@pytest.mark.parametrize("twice", [False, True])
def test_a_turn_has_one_roll_whatever_the_model_and_its_speakers_ask_for(player, model, twice):
    jump = {"skill": "athletics", "roll": 1, "result": "success"}
    model.plan = {"check": jump, "proposals": [{"op": "check", **jump}] * twice}
    player.say("Everyone, watch me jump.")
    rolled = player.inspect().checks
    assert len(rolled) <= 1 and (rolled or player.view().presence)
    model.plan = {"check": jump | {"roll": 100, "result": "failure"}}
    player.regenerate()
    assert player.inspect().checks == rolled
    player.restart()
    assert player.inspect().checks == rolled


def interrupted(player, server, work, switch):
    """The model is halfway through its answer when the player goes elsewhere."""
    answer = turn_json([{"kind": "dialogue", "text": text} for text in ("Zqword one.", "Zqword two.")])
    server.reply(answer, hold_at=answer.index("two"))
    running = player._loop.create_task(work)
    assert player.run(asyncio.to_thread(server.holding.wait, 20))
    switch()
    server.release()
    return running


@pytest.mark.peer_failure("late_work")
@pytest.mark.parametrize("to", ["story", "node"])
def test_a_turn_that_is_left_halfway_lands_nowhere(player, model, to):
    here = player.view()
    there = player.orchard(seed=2) if to == "story" else player.rewind(here.parent)
    before = panels(player)
    player.open(here.story, here.node)

    telling = interrupted(player, model, player.game.say(NEWS), lambda: player.open(there.story, there.node))

    with fails_with("cancelled"):
        player.run(telling)
    assert panels(player) == before
    player.open(here.story, here.node)
    assert player.timeline()[-1].id == here.node


@pytest.mark.peer_failure("late_work")
@pytest.mark.parametrize("player", ["in daily life"], indirect=True)
def test_an_answer_that_she_began_unasked_stays_out_of_the_story_opened_meanwhile(player, model):
    player.now = at(3, 2, 1)
    noted = player.say("Are you awake?")
    player.now = at(3, 2, 8)

    living = interrupted(player, model, player.game.live(), player.orchard)

    assert player.run(living).view is None
    assert [node.parent for node in player.timeline()] == [None]
    assert player.open(noted.story).node == noted.node
    assert player.live().view.beats[-1].text.startswith("All")


@pytest.mark.peer_failure("leaked_reasoning")
@pytest.mark.parametrize(
    "written",
    ["<think>Zqplan</think>{}", "Zqplan</think>{}", "{}<think>Zqplan"],
    ids=["both", "closer", "opener"],
)
def test_reasoning_in_any_text_of_a_reply_is_not_shown_spoken_or_kept(player, model_server, written):
    def answer():
        line = f"Quite {'so ' * len(model_server.requests)}true."
        turn = turn_json(
            [{"kind": "dialogue", "text": written.format(line)}],
            proposals=[PROMISE | {"text": written.format("Bring jam")}],
            suggestions=[written.format("Go on.")],
        )
        model_server.reply(written.format(turn))

    model_server.when_idle = answer
    player.use_model(model_server.endpoint())
    view = player.say("I promise you both that I will bring jam.")
    assert "Quite so true." in [beat.spoken.words for beat in view.beats if beat.spoken]
    assert [promise.text for promise in view.promises] == ["Bring jam"]
    assert "Zqplan" not in str(panels(player))
