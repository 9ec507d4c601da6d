"""The lines that a story has its own answers to are not taken for talk about memory."""

import pytest

from engine.language.conversing import plan_in, puts_off, recall_query, sets_boundary
from engine.language.details import slot_asked_about
from engine.packs.book import Book
from tests.built_in import built_in
from tests.player import Player, words

# The player is asked why they are travelling, and these answers really are plans.
PLANS = {"I'm giving a presentation tomorrow", "出差，明早还有个会。"}
EITHER_WAY = {"what is my job?", "我的工作是什么？"}


@pytest.mark.parametrize("name", ["nana", "orbit"])
def test_phrasings_and_suggestions(name):
    pack = built_in(name).pack
    books = [Book(pack, lang) for lang in ("en", "zh-CN")]
    lines = {book.say(each) for book in books for move in book.suggestible for each in move.suggestions}
    lines |= {line for each in books[0].plot.phrasings.values() for line in (*each.phrases, *each.replies)}
    assert len(lines) > 500
    assert [
        line for line in lines if recall_query(line) is not None or sets_boundary(line) or puts_off(line)
    ] == []
    assert set(filter(plan_in, lines)) <= PLANS
    assert set(filter(slot_asked_about, lines)) <= EITHER_WAY


def test_the_plot_says_what_the_players_job_is(tmp_path):
    with Player(tmp_path) as player:
        player.new("orbit", "en", 1)
        answer = words(player.play("why am I here?"))
        player.new("orbit", "en", 1)
        assert words(player.play("what is my job?")) == answer
