"""Every built-in voice says the whole of an errand, and fits a notification where it must."""

import re
from functools import cache
from typing import get_args

import pytest

from engine.language.writing import mentions
from engine.packs.book import Book
from engine.packs.occasions import OfErrands, OfHerDay
from engine.turn.guards import Licence, check_beat
from engine.turn.opening import begin
from tests.built_in import built_in_book
from tests.player import NOW
from tests.talk import ARCHETYPES, Talk

OCCASIONS = (*get_args(OfErrands), *get_args(OfHerDay))
USED_BY = {
    "what": {
        "errand_taken", "errand_moved", "errand_when", "errand_noted", "errand_cancelled", "errand_done",
        "errand_habit", "reminder", "reminder_late", "nudge", "last_nudge", "first_todo",
    },
    "when": {"errand_taken", "errand_moved", "reminder_late", "tells_time"},
    "list": {"errand_list", "errand_which", "tells_day"},
    "quote": {"reminder_memory", "first_plan"},
    "doing": {"tells_doing"},
    "span": {"tells_how_long"},
    "occasion": {"marks_the_day"},
}  # fmt: skip
NOTIFICATIONS = {
    "reminder", "reminder_late", "reminder_memory", "nudge", "last_nudge", "marks_the_day",
    "first_plan", "first_todo", "first_late_nights", "first_hello",
}  # fmt: skip
NAMES = {"char", "user", "you", "You"}

pytestmark = pytest.mark.parametrize("voice", ["plain", *ARCHETYPES, "orbit", "nana"])


@cache
def book_of(voice):
    if voice == "plain":
        return Talk().book
    if voice in ARCHETYPES:
        return Talk(archetype=voice).book
    return built_in_book(voice)


def lines_of(voice):
    banks = Book(book_of(voice).pack, "en", daily=True).temperament.lines
    return [(occasion, line) for occasion in OCCASIONS for some in banks[occasion].values() for line in some]


def texts_of(voice):
    return [text for _, line in lines_of(voice) for beat in line for text in beat.versions]


def test_a_line_uses_the_macros_of_its_occasion_and_no_others_in_both_languages(voice):
    for occasion, line in lines_of(voice):
        needed = {macro for macro, occasions in USED_BY.items() if occasion in occasions}
        assert all(beat.en and beat.zh for beat in line), line
        for text in (" ".join(beat.en for beat in line), " ".join(beat.zh for beat in line)):
            assert set(re.findall(r"\{\{(.*?)\}\}", text)) - NAMES == needed, text


def test_a_notification_is_one_spoken_beat(voice):
    for occasion, line in lines_of(voice):
        if occasion in NOTIFICATIONS:
            assert [beat.act for beat in line] == [False], line


def test_the_players_own_words_are_in_quotation_marks(voice):
    for text in texts_of(voice):
        assert not re.search(r"\{\{(what|quote)\}\}", re.sub(r'“[^”]*”|"[^"]*"', "", text)), text


def test_no_line_would_be_refused_or_has_a_word_that_she_never_says(voice):
    book = book_of(voice)
    _, start = begin(book, "", 1, NOW)
    for _, line in lines_of(voice):
        for beat in line:
            said_by = None if beat.act else book.lead.id
            for text in beat.versions:
                assert check_beat(book, start, Licence.of(None), text, said_by=said_by) is None, text
                assert beat.act or not any(mentions(text, word) for word in book.temperament.idiolect.never)
