"""How memories fade, what keeps them, and what the player has her forget."""

from datetime import timedelta

import pytest

from engine.mind import telling
from engine.mind.fading import Mark, Standing, clarity_of, retrievability, standing_of
from engine.mind.recollection import Setting, recalled
from engine.mind.traces import Trace
from tests.engine.memory.ferry import PROMISE, SLEEP, board, memory_of, mind, quotes, told_by_a_model
from tests.player import NOW, words

DAY, AGES = timedelta(1), timedelta(36500)
CAT, KITE = "My cat is called Biscuit.", "Somebody left a purple kite on the pier."
TRACE = Trace(1, 0, "interaction", "line", "player", ("player", "ilse"), KITE, NOW, "deck", 0, 0, "", 40)


def strength(later, *marks, **changes):
    return retrievability(TRACE._replace(**changes), standing_of(marks), NOW + later)


@pytest.fixture
def aboard(bare, tmp_path):
    board(bare, tmp_path, memories=[{"text": "The old jetty burned.", "source": "canon", "salience": 5}])
    return bare


def test_a_memory_goes_from_vivid_to_gist_to_faint_and_never_to_nothing():
    strengths = [strength(timedelta(hours=2**power)) for power in range(20)]
    assert strengths == sorted(set(strengths), reverse=True) and strengths[-1] > 0
    assert list(dict.fromkeys(map(clarity_of, strengths))) == ["vivid", "gist", "faint"]


def test_salience_and_each_recall_lengthen_it_and_time_counts_from_the_last():
    recall = Mark("recalled", 2, NOW)
    assert strength(DAY, salience=20) < strength(DAY) < strength(DAY, recall) < strength(DAY, recall, recall)
    assert strength(9 * DAY, Mark("recalled", 2, NOW + 8 * DAY)) == strength(DAY, recall)


def test_recalling_the_gist_does_not_bring_the_detail_back():
    assert clarity_of(strength(3 * DAY, Mark("blurred", 2, NOW + 3 * DAY))) == "gist"


def test_salience_stops_the_fading_from_80():
    assert retrievability(TRACE._replace(salience=80), Standing(), NOW + AGES) == 1
    assert clarity_of(strength(AGES, salience=79)) == "faint"


def test_promises_boundaries_canon_and_pins_never_fade(aboard):
    boundary = "Don't ever call me sailor."
    aboard.play(PROMISE, boundary, KITE, CAT)
    aboard.pin(memory_of(aboard, KITE).trace.key)
    for lasting in ("Mend the sail", boundary, "The old jetty burned.", KITE):
        assert memory_of(aboard, lasting, AGES).strength == 1
    assert memory_of(aboard, CAT, AGES).clarity == "faint"
    assert len(mind(aboard, AGES)) == len(mind(aboard))


def test_a_model_is_given_no_detail_of_what_has_faded(aboard):
    aboard.say(CAT)
    told = {}
    for days in (0, 60, 3650):
        memory = memory_of(aboard, CAT, days * DAY)
        setting = Setting("ilse", memory.trace.time + days * DAY, ())
        line = telling.for_a_model(aboard.game._open.book, recalled(memory, setting, 1), setting.now)
        told[memory.clarity] = ("cat" in line, "Biscuit" in line, "never stated" in line)
    assert told == {"vivid": (True, True, False), "gist": (True, False, False), "faint": (True, False, True)}


def test_recalling_in_a_turn_strengthens_a_memory_on_that_branch_alone(aboard):
    fork = aboard.say(KITE).node
    before = memory_of(aboard, KITE, DAY).strength
    aboard.say("What did I say about the kite?")
    assert memory_of(aboard, KITE, DAY).strength > before
    aboard.rewind(fork)
    assert memory_of(aboard, KITE, DAY).strength == before


def everything_she_has(player):
    return " ".join(each.trace.text for each in mind(player) if not each.standing.gone)


def test_forgetting_takes_every_telling_of_it_and_her_own_quotations(aboard):
    long = "The purple kite, " + "which had been tangled in the railings since the regatta, " * 3 + "is gone."
    aboard.play(CAT, "I have a cat named Biscuit", long, long)
    assert "purple" in words(aboard.say("What did I say about the kite?"))
    for text in (long, "I have a cat named Biscuit"):
        aboard.forget(memory_of(aboard, text).trace.key)
    assert not {"purple", "Biscuit"} & set(everything_she_has(aboard).replace(".", " ").split())
    assert "Biscuit" not in words(aboard.say("What is my cat called?"))


def test_forgetting_a_plan_takes_the_memory_that_nothing_came_of_it(aboard):
    plan = "Well, enough of that. I am going to see the dentist tomorrow."
    aboard.play(plan, *[SLEEP] * 23)
    assert any(each.trace.form == "loose_end" for each in mind(aboard))
    aboard.forget(memory_of(aboard, plan).trace.key)
    assert "dentist" not in everything_she_has(aboard)


@pytest.mark.parametrize("forgotten", ["tea", "I like tea."])
def test_forgetting_leaves_other_lines_that_happen_to_share_a_word(aboard, forgotten):
    others = ["The tea chest leaks.", "Our team lost."]
    aboard.play(forgotten, *others)
    aboard.forget(memory_of(aboard, forgotten).trace.key)
    assert all(line in quotes(aboard, line) for line in others)


@pytest.mark.parametrize("turns_since", [0, 18], ids=["history", "summary"])
def test_a_forgotten_line_leaves_the_prompt(aboard, model_server, turns_since):
    grief = "My parrot Admiral died and I am heartbroken."
    aboard.play(grief, *(f"Remark {number}." for number in range(turns_since)))
    told_by_a_model(aboard, model_server)
    aboard.say("Fine weather.")
    assert "Admiral" in model_server.prompts[-1].partition("remembers (use only")[0]
    aboard.forget(memory_of(aboard, grief).trace.key)
    aboard.say("What did I say about my parrot?")
    assert "Admiral" not in model_server.prompts[-1]


@pytest.mark.parametrize("which", [0, 1])
def test_forgetting_takes_a_restatement_but_not_a_denial(aboard, which):
    tellings, denial = ["My PIN is 9931.", "By the way, my PIN is 9931."], "My PIN is not 9931."
    aboard.play(*tellings, denial)
    aboard.forget(memory_of(aboard, tellings[which]).trace.key)
    assert [each for each in quotes(aboard, "9931") if "9931" in each] == [denial]
