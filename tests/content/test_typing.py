"""Free typing in the built-in story. The lines are model-labelled."""

from pathlib import Path

import pytest

from engine.catalogue import BUILT_IN
from engine.packs.book import Book, localize
from engine.packs.conditions import ALWAYS
from engine.packs.loading import load_pack
from engine.storytellers.matching import Matcher, matcher_for
from tests.benchmarks.intents import label, measure, open_moves, reach, read_lines

LINES = read_lines(Path(__file__).with_name("test_typing_lines.yaml"))
TRAPS = read_lines(Path(__file__).with_name("test_typing_traps.yaml"))
LANGS = ("en", "zh-CN", "zh-TW")


@pytest.fixture(scope="module")
def book():
    return Book(load_pack(BUILT_IN / "nana").pack, "en")


@pytest.fixture(scope="module")
def states(book):
    return {name: reach(book, int(s["seed"]), s["moves"]) for name, s in LINES["situations"].items()}


def edits(text):
    bare = text.rstrip(".。")
    return [text, bare.upper(), f"Well, {bare}" if text.isascii() else f"嗯，{bare}啊".replace("？啊", "？")]


def test_typed_lines_reach_their_moves_and_none_promises_or_risks_unmeant(book):
    results = list(measure(book, LINES))
    assert [str(result) for result in results if result.unmeant] == []
    assert sum(result.right for result in results) / len(results) > 0.93


def test_no_trap_makes_a_promise_or_takes_a_risk(book):
    lines = [{"in": name, "text": text, "means": []} for name, texts in TRAPS.items() for text in texts]
    assert [str(result) for result in measure(book, LINES | {"lines": lines}) if result.unmeant] == []


@pytest.mark.thorough
def test_every_open_suggestion_is_its_own_move_when_lightly_edited(book, states):
    matcher = matcher_for(book)
    wrong = {
        (line, label(found))
        for state in states.values()
        for move in open_moves(book, state)
        if move.suggest
        for lang in LANGS
        for line in edits(localize(move.suggest, lang))
        if (found := matcher.best(state, line)) is not move
    }
    assert wrong == set()


def test_every_suggestion_is_its_own_move_even_with_all_moves_open(book, states):
    everything = Book(book.pack, "en")
    everything.moves = {name: move.model_copy(update={"when": ALWAYS}) for name, move in book.moves.items()}
    matcher = Matcher(everything)
    wrong = [
        line
        for move in everything.moves.values()
        if move.suggest
        for lang in LANGS
        for line in edits(localize(move.suggest, lang))[:2]
        if matcher.best(states["start"], line) is not move
    ]
    assert wrong == []


@pytest.mark.parametrize("lang", LANGS)
def test_idle_suggestions_are_silence_everywhere(book, states, lang):
    lines = ["...", *(localize(wording, lang) for wording in book.plot.idle_suggestions)]
    found = {label(matcher_for(book).best(state, line)) for state in states.values() for line in lines}
    assert found == {"silence"}


@pytest.mark.parametrize(
    ("situation", "move"),
    [
        ("warned", "cross_the_trestle"),
        ("shield_warned", "shield_the_lamp"),
        ("down_warned", "down_by_the_trestle"),
    ],
)
@pytest.mark.parametrize("lang", LANGS)
def test_the_suggestion_after_a_warning_takes_the_risk(book, states, situation, move, lang):
    for line in edits(localize(book.moves[move].check.risk.go_on, lang)):
        assert label(matcher_for(book).best(states[situation], line)) == move
