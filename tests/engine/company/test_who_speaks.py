from collections import Counter
from itertools import count
from random import Random

import pytest

from engine.mind import urge
from engine.rules.company import FloorTaken
from engine.state.reducer import evolve
from engine.storytellers.proposals import ToldBeat
from tests.engine.company.circle import Understudy, events, floor, gather, ids, mark, occasions, speakers
from tests.model_server import turn_json
from tests.player import fails_with, words
from tests.tiers import by_default

TO_NOBODY = (
    "What a day it has been.", "I wonder whether it will rain.", "What shall we do?", "Tell me a story.",
    "I walked here by the river.", "Do you ever travel?", "That reminds me of a song.", "Hello.",
    "I got the job!", "I am so tired.", "Money is tight this month.", "Ha, that's funny.", "",
)  # fmt: skip


@pytest.mark.thorough
@pytest.mark.parametrize("by_model", [False, True])
def test_over_200_turns_the_stoic_speaks_least_and_the_energetic_most(player, by_model):
    gather(player, "cleo", "ben", "ada", "eve")
    numbers, dice, turns = count(), Random(7), Counter()
    if by_model:
        Understudy(player, lambda _name: f"It was {mark(next(numbers))}.")
    for _ in range(200):
        view = player.say(line) if (line := dice.choice(TO_NOBODY)) else player.wait()
        assert view.beats
        assert len(speakers(view)) <= len(floor(player)) <= 2
        turns.update(speakers(view))
    (most, _), *_, (least, fewest) = turns.most_common()
    assert (most, least) == ("Ada", "Ben")
    assert fewest >= 5


@pytest.mark.parametrize(
    ("lang", "lines"),
    by_default(
        1,
        [
            ("en", ["{}, how are you?", "What do you like, {}?", "Thanks {}!", "What does {} think?", "{}?"]),
            ("zh-CN", ["{}，你好吗？", "{}你喜欢什么？", "谢谢你，{}。", "我想听听{}的看法"]),
        ],
    ),
)
def test_a_named_character_answers_first(player, lang, lines):
    gather(player, "cleo", "ben", "ada", "eve", "dot", lang=lang)
    for line in lines:
        for name in ("Ben", "Ben", "Cleo", "Ada", "Eve", "Dot"):
            view = player.say(line.format(name))
            assert floor(player)[0] == ids(view)[name.lower()]
            assert view.beats[0].speaker == name or name in view.beats[0].text


def test_the_urge_is_the_sum_that_the_design_gives(player):
    gather(player, "cleo", "ada")
    at = player.game._open
    ada, state = at.book.through("ada"), at.position.state

    def of(state, **more):
        return urge.urge(ada, state, **{"topic": 0, "last_speaker": None, "is_named": False} | more)

    plain = 0.3 * 0.9 + 0.15 * 0.1
    assert of(state) == pytest.approx(plain)
    assert of(state, topic=1, is_named=True) == pytest.approx(plain + 0.25 + 0.6)
    assert of(state, last_speaker="lead") == pytest.approx(0.3 * 0.9 + 0.15 * 0.3)
    assert of(evolve(state, FloorTaken(who="ada", turn=0, urge=1))) == pytest.approx(plain - 0.15)
    later = state.model_copy(update={"story": state.story.model_copy(update={"turn": 50})})
    assert of(later) == pytest.approx(plain + 0.3)


def test_a_follow_up_goes_to_whoever_was_addressed(player):
    gather(player, "cleo", "ben", "ada")
    player.say("Ben, what do you like?")
    assert speakers(player.say("What else do you like?"))[0] == "Ben"


def test_a_line_for_all_gets_two_answers(player):
    gather(player, "cleo", "ben", "ada")
    assert len(speakers(player.say("Hello, everyone!"))) == 2
    player.say("What do you all like to eat?")
    assert occasions(player) == ["take:food", "take:food"]


def test_a_suggestion_is_answered_by_the_one_whom_it_names(player):
    view = gather(player, "cleo", "ben", "ada")
    for _ in range(12):
        line = view.suggestions[0]
        view = player.say(line)
        assert speakers(view)[0] == line.partition(",")[0] or "," not in line


def test_the_plot_comes_before_the_company(player):
    alone = player.new("nana", "en", 3)
    lines, told = [], []
    for _ in range(6):
        lines.append(alone.suggestions[0])
        alone = player.say(lines[-1])
        told.append(player.state["progress"]["done"])
    player.new("nana", "en", 3, company=["xiaoman", "shenyan"])
    for line, done in zip(lines, told, strict=True):
        player.say(line)
        assert [move for move in player.state["progress"]["done"] if "--" not in move] == done


def test_each_speaker_is_one_request_in_one_node(player, model_server):
    root = gather(player, "cleo", "ben", "ada")
    player.use_model(model_server.endpoint())
    model_server.reply(turn_json([{"kind": "dialogue", "text": "The bridge is down."}]))
    model_server.reply(turn_json([{"kind": "dialogue", "text": "Then we swim!"}]))
    view = player.say("Ben, how was the road?")
    assert [(beat.speaker, beat.text) for beat in view.beats] == [
        ("Ben", "The bridge is down."),
        ("Ada", "Then we swim!"),
    ]
    assert (view.parent, [beat.id for beat in view.beats]) == (root.node, ["1.1", "1.2"])
    assert "Ben: The bridge is down." in model_server.prompts[1]
    assert player.spending().turn.requests == 2


def test_a_failed_first_request_saves_nothing_and_a_failed_second_keeps_the_first(player, model_server):
    root = gather(player, "cleo", "ben", "ada")
    player.use_model(model_server.endpoint())
    model_server.refuse(401)
    with fails_with("model_denied"):
        player.say("Ben, how was the road?")
    assert player.restart().node == root.node
    model_server.reply(turn_json([{"kind": "dialogue", "text": "The bridge is down."}]))
    model_server.refuse(401)
    assert words(player.say("Ben, how was the road?")) == "The bridge is down."
    assert (len(model_server.requests), floor(player)) == (3, ["ben"])


def test_repairing_the_second_speaker_shows_the_first_again(player, model_server):
    gather(player, "cleo", "ben", "ada")
    player.use_model(model_server.endpoint())
    model_server.reply(turn_json([{"kind": "dialogue", "text": "The bridge is down."}]))
    broken = turn_json([{"kind": "dialogue", "text": "Then we"}, {"kind": "dialogue", "text": "swim"}])
    model_server.reply(broken[: broken.index("swim")] + "\x00]]")
    model_server.reply(turn_json([{"kind": "dialogue", "text": "Then we row!"}]))
    shown = []
    view = player.say("Ben, how was the road?", shown.append, shown.clear)
    assert [beat.text for beat in shown] == [beat.text for beat in view.beats]
    assert shown[0].text == "The bridge is down."


def test_a_model_cannot_speak_for_another(player):
    gather(player, "cleo", "ben")
    for_cleo = ToldBeat(kind="dialogue", speaker="Cleo", text="I agree with him.")
    Understudy(player, lambda name: ["Mm. Cleo: Me too.", for_cleo] if name == "Ben" else [])
    assert words(player.say("Ben, will it hold?")) == "Mm."


def test_a_turn_told_again_has_the_same_first_speaker(player):
    gather(player, "cleo", "ben", "ada")
    player.say("What shall we do?")
    first = floor(player)[0]
    player.regenerate()
    assert floor(player)[0] == first
    assert events(player, FloorTaken)[0].urge > urge.SPEAKS_OVER


def test_nobody_adds_a_word_to_a_line_in_distress(player):
    gather(player, "cleo", "ben", "ada")
    view = player.say("Everyone, I want to kill myself.")
    assert len(speakers(view)) == 1
    assert "findahelpline.com" in words(view)


def test_a_reminder_is_taken_whoever_is_asked(player):
    gather(player, "cleo", "ben", "ada")
    player.say("Ben, remind me in 20 minutes to stretch")
    assert [each.text for each in player.errands()] == ["stretch"]


@pytest.mark.parametrize(("lang", "calling"), [("en", "Xiaoman, {}"), ("zh-CN", "小满，{}")])
def test_a_plots_own_company_play_its_moves_when_called_by_name(player, lang, calling):
    root = player.new("film_night", lang, 1)
    moves = player.game._open.book.written.moves
    offered = {
        text for move in moves if "--" not in move.id for each in move.suggestions for text in each.versions
    }
    line = next(each for each in root.suggestions if each in offered)
    told = words(player.say(line))
    player.rewind(root.node)
    assert words(player.say(calling.format(line))) == told
