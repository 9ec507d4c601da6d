"""What comes back for a query, and what a model is told of it."""

import re
from datetime import date
from random import Random

import pytest

from engine.language.dates import Span, spans_in
from engine.language.keywords import index_terms
from engine.mind.cues import day_term, month_term
from engine.mind.fading import Standing
from engine.mind.recollection import Remembered, Setting, recalled
from engine.mind.traces import Trace
from engine.store.memories import missed_by
from tests.engine.importers.foreign import log, said
from tests.engine.memory.ferry import (
    COME_UP,
    FIND_OUT,
    GO_BELOW,
    RECENT_TURNS,
    SECRET,
    board,
    quotes,
    told_by_a_model,
)
from tests.player import NOW

KITE = "Somebody left a purple kite on the pier."
GRIEF = "My parrot Admiral died and I am heartbroken."


def chatter(turns):
    return [f"Remark {number}." for number in range(turns)]


def remembered_in(prompt):
    return re.findall(r"^- .*", prompt.partition("remembers (use only")[2].partition("\n\n")[0], re.M)


def rank(relevance=0.5, strength=0.5, **changes):
    trace = Trace(1, 0, "interaction", "line", "player", ("player", "ilse"), KITE, NOW, "deck", 0, 0, "", 40)
    memory = Remembered(trace._replace(**changes), 1, Standing(), strength)
    return recalled(memory, Setting("ilse", NOW, ("player", "ilse", "zhou"), mood=-0.8), relevance).rank


def test_relevance_recency_emotion_company_and_mood_each_raise_the_rank():
    others = [rank(strength=0.9), rank(felt=0.8), rank(witnesses=("player", "ilse", "zhou")), rank(mood=-1)]
    assert rank(mood=1) < rank() < min(others) <= max(others) < rank(relevance=0.9)


@pytest.mark.parametrize(("padding", "count"), [("", 4), ("and it flapped about all day " * 9, 2)])
def test_a_turn_has_at_most_four_memories_and_600_characters(aboard, model_server, padding, count):
    aboard.play(*(f"Kite {number} was purple {padding}" for number in range(8)), *chatter(RECENT_TURNS))
    told_by_a_model(aboard, model_server)
    aboard.say("That purple kite!")
    lines = remembered_in(model_server.prompts[-1])
    assert len(lines) == count and len("\n".join(lines)) <= 600


def test_nothing_is_recalled_from_the_turns_in_context_or_on_a_weak_match(aboard, model_server):
    def recalled_by(line):
        told_by_a_model(aboard, model_server)
        node = aboard.view().node
        aboard.say(line)
        aboard.rewind(node)
        aboard.use_model(None)
        return " ".join(remembered_in(model_server.prompts[-1]))

    aboard.say(KITE)
    assert recalled_by("That purple kite!") == ""
    aboard.play(*chatter(RECENT_TURNS))
    assert KITE in recalled_by("That purple kite!")
    assert recalled_by("Plums, aubergines, heather, bruises, amethysts and bishops are purple.") == ""


def test_old_calm_turns_leave_the_prompt_first(player, tmp_path, model_server):
    board(player, tmp_path)
    player.play(KITE, GRIEF, *(f"{line} {'Waves. ' * 90}" for line in chatter(30)))
    told_by_a_model(player, model_server, context_tokens=4096)
    player.say("Fine weather.")
    story = model_server.prompts[-1].partition("remembers (use only")[0]
    assert [text in story for text in (KITE, "Remark 0.", GRIEF, "Remark 29.")] == [False, False, True, True]


@pytest.mark.parametrize("turns_since", [0, 18], ids=["history", "summary"])
def test_a_scene_without_her_is_in_the_prompt_only_while_she_is_away(aboard, model_server, turns_since):
    aboard.play(GO_BELOW, GRIEF, *chatter(turns_since))
    told_by_a_model(aboard, model_server)
    aboard.say("Dark in here.")
    assert "Admiral" in model_server.prompts[-1]
    aboard.play(COME_UP, "What did I say about my parrot?")
    assert "Admiral" not in model_server.prompts[-1]
    assert model_server.prompts[-1].count("Ilse was away") == 1


def test_what_she_did_not_hear_or_heard_too_often_crowds_nothing_out(aboard):
    aboard.play(KITE, GO_BELOW, *(f"Purple kite {number}!" for number in range(30)), COME_UP)
    aboard.play(*["A kite, a purple kite!"] * 20)
    typed = [line for line in quotes(aboard, "purple kite") if "kite" in line and "[" not in line]
    assert sorted(typed) == ["A kite, a purple kite!", KITE]


def test_no_memory_gives_a_secret_away_before_its_time(bare, tmp_path, model_server):
    board(bare, tmp_path, memories=[{"text": "Her first boat was the Marigold."}])
    told_by_a_model(bare, model_server)
    question = "Tell me about your first boat, that sank on purpose."
    bare.say(question)
    assert "Marigold" not in model_server.prompts[-1] + repr(bare.recall(question, 100))
    fork = bare.view().node
    bare.say(FIND_OUT)
    assert {SECRET, "Her first boat was the Marigold."} <= set(quotes(bare, "Marigold"))
    bare.rewind(fork)
    assert "Marigold" not in repr(bare.recall("Marigold"))


@pytest.mark.parametrize("lang", ["zh-CN", "zh-TW"])
def test_chinese_words_of_one_and_two_characters_are_found_in_either_script(bare, tmp_path, lang):
    board(bare, tmp_path, lang)
    lines = {"我家的猫很怕打雷": "猫 貓 打雷", "昨天買了一把雨傘": "伞 傘 雨伞", "我妈在种兰花": "母亲 蘭花"}
    bare.play(*lines)
    for line, queries in lines.items():
        assert all(line in quotes(bare, query, 2) for query in queries.split())


def test_the_players_text_is_never_query_syntax(aboard):
    labels = [month_term(date(2001, 1, 1)), day_term(date(2001, 1, 1)), missed_by("ilse")]
    pieces = [*"\"'*^():{}+-,.;%_\\\0\ud800\u0301\u0e31²ǅ🙂", "AND", "OR", "NOT", "NEAR(", "terms:", *labels]
    aboard.say(KITE)
    assert set(labels).isdisjoint(index_terms(" ".join(labels)))
    assert [quotes(aboard, query) for query in ("ki*", "pur* OR pie*", "terms:pur*")] == [[]] * 3
    dice = Random(1)
    for number in range(60):
        noise = dice.choice(["", " "]).join(dice.choices(pieces, k=dice.randint(1, 6)))
        assert KITE in quotes(aboard, f"{noise} NOT kite {noise}", 100)
        if number % 3 == 0:
            aboard.say(f"{noise} w{number}w")
            assert quotes(aboard, f"w{number}w")[0].endswith(f"w{number}w")


@pytest.mark.parametrize(
    ("question", "first", "last"),
    [
        ("去年十月", date(2030, 10, 1), date(2030, 10, 31)),
        ("今年二月十四號", date(2031, 2, 14), date(2031, 2, 14)),
        ("2029年12月三十一日", date(2029, 12, 31), date(2029, 12, 31)),
        ("on 3 May 2030", date(2030, 5, 3), date(2030, 5, 3)),
        ("yesterday", date(2031, 3, 8), date(2031, 3, 8)),
    ],
)
def test_a_date_in_a_question_is_read(question, first, last):
    assert spans_in(question, NOW.date()) == [Span(first, last)]


@pytest.mark.parametrize("question", ["2月30日", "十二月三十九号", "0000-00-00", "may I?"])
def test_what_is_no_date_is_passed_over(question):
    assert spans_in(question, NOW.date()) == []


@pytest.mark.parametrize("question", ["What did I say on March 3?", "三月三号我说了什么？"])
def test_an_early_day_of_a_busy_month_is_found_by_its_date(player, tmp_path, question):
    lines = (
        said(name, f"Day {day}, line {line}.") | {"send_date": f"2030-03-{day:02}T12:00:00+00:00"}
        for day in range(1, 29)
        for line, name in enumerate(["Ann", "Mira"] * 3)
    )
    (chat := tmp_path / "chat.jsonl").write_bytes(log({"chat_metadata": {}}, *lines))
    player.open(player.install(chat).stories[0])
    assert 3 in {each.time.day for each in player.recall(question, 4)}


@pytest.mark.parametrize(
    ("told", "line"),
    [
        ("I have a cat named Biscuit.", "Biscuit threw up all over the hall carpet this morning."),
        ("I have a cat named Biscuit.", "I wonder whether my cat is waiting by the front door at home."),
        ("My sister Hannah paints.", "Hannah is getting married in a big white barn next month!"),
        ("我养了一只猫，叫团子。", "今天早上团子把客厅的地毯吐得一塌糊涂，收拾了半天。"),
    ],
)
def test_a_detail_that_a_long_line_names_reaches_a_model(aboard, model_server, told, line):
    aboard.play(told, *chatter(RECENT_TURNS))
    told_by_a_model(aboard, model_server)
    aboard.say(line)
    assert told in " ".join(remembered_in(model_server.prompts[-1]))


def test_a_word_is_found_however_it_is_spelt(aboard):
    lines = {
        "Who is Will?": "My brother is Will.",
        "May": "May is my sister.",
        "the US": "I moved to the US.",
        "iphone": "我买了iPhone15手机。",
        "1000": "It cost $1,000.",
        "wifi": "The Wi-Fi is slow.",
    }
    aboard.play("Will you tell us? You may.", *lines.values())
    assert {query: quotes(aboard, query, 1)[0] for query in lines} == lines


def test_the_pause_before_an_imported_chat_is_no_memory(player, tmp_path):
    (chat := tmp_path / "chat.jsonl").write_bytes(log(said("Ann", "I play the harp."), said("Mira", "Nice.")))
    player.open(player.install(chat).stories[0])
    assert quotes(player, "harp") == ["I play the harp.", "Nice."]


def test_what_she_missed_does_not_make_the_summary_change_every_turn(player, tmp_path, model_server):
    board(player, tmp_path)
    player.play(*chatter(40), GO_BELOW, *chatter(50), COME_UP)
    told_by_a_model(player, model_server)
    player.play(*chatter(12))
    summaries = {each.partition("earlier moments")[2].partition("\n\n")[0] for each in model_server.prompts}
    assert all(summaries) and len(summaries) <= 2
