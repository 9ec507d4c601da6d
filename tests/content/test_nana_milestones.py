"""Nana's milestone arcs, lived through the facade after each ending while the clock moves on."""

import logging
from datetime import timedelta
from pathlib import Path

import pytest
import yaml

from engine.packs.fields import PLAYER
from engine.state.reducer import State
from tests.content.plays import book
from tests.player import words
from tests.tiers import by_default

TRANSCRIPTS = Path(__file__).with_name("transcripts")
ARCS = {milestone.id: len(milestone.chapters) for milestone in book("en").written.daily.milestones}
MOVES = {move.id: move for move in book("en").written.moves}
CHOICES = [move for move in MOVES if move.startswith("arc_") and MOVES[move].suggest]
# Whole weeks keep every visit on a Sunday evening, and three of them are the longest wait for a chapter.
BETWEEN_VISITS = timedelta(weeks=3)
TURNS_IN_A_VISIT = 3


class Life:
    def __init__(self, player, ending, lang):
        self.player, self.lang = player, lang
        self.told, self.chapters = "", {}
        if ending is None:
            player.new("nana", lang, 1, time="real")
            return
        transcript = yaml.safe_load((TRANSCRIPTS / f"{ending}.yaml").read_text(encoding="utf-8"))
        player.new("nana", lang, transcript["seed"])
        for turn in transcript["turns"]:
            player.wait() if turn == "continue" else player.say(turn[lang])
        player.go_on()
        # No chapter plays while the night's hurt is unmended.
        if "old_sore" in self.player.state["progress"]["flags"]:
            self.choose("daily_put_it_right")

    def visit(self):
        """Returns the choices that a chapter has offered, or None if no chapter came."""
        self.player.now += BETWEEN_VISITS
        before = self.chapters
        for _ in range(TURNS_IN_A_VISIT):
            view = self.player.wait()
            reached = self.player.state["life"]["milestones"]
            self.chapters = {arc: each["chapters"] for arc, each in reached.items()}
            if self.chapters != before:
                self.told += words(view)
                return [move for move in CHOICES if self.suggestion(move) in view.suggestions]
        return None

    def suggestion(self, move):
        return book(self.lang).say(MOVES[move].suggest)

    def choose(self, move):
        view = self.player.say(self.suggestion(move))
        self.told += words(view)
        assert self.suggestion(move) not in view.suggestions

    def live_on(self, pick):
        while (offered := self.visit()) is not None:
            assert len(offered) >= 2
            if pick:
                self.choose(pick(offered))


@pytest.fixture
def life_after(player, caplog):
    caplog.set_level(logging.INFO, "engine")
    yield lambda ending, lang="en": Life(player, ending, lang)
    assert not caplog.get_records("call"), "a guard refused an authored beat"


@pytest.mark.parametrize(
    ("ending", "lang", "pick", "arcs", "last_page"),
    by_default(
        1,
        [
            (None, "en", min, "book lamp", "Fare outstanding"),
            ("sea", "zh-CN", max, "book sea", "票是单程的"),
            ("kind_lie", "en", min, "book truth sea", "bad coin"),
            ("dark_pass", "zh-CN", None, "book truth lamp sea", "人都在"),
            ("held", "zh-CN", max, "book truth lamp sea", "本子到此用完"),
        ],
    ),
)
def test_the_arcs_run_to_the_end_with_either_choice_or_none(life_after, ending, lang, pick, arcs, last_page):
    life = life_after(ending, lang)
    life.live_on(pick)
    assert life.chapters == {f"arc_{arc}": ARCS[f"arc_{arc}"] for arc in arcs.split()}
    assert last_page in life.told
    state = State.model_validate(life.player.state)
    assert "zhou" not in state.stage.present
    for who in (PLAYER, "nana"):
        assert ("that_night" in state.knowledge.known_by(who)) == (ending is not None)


@pytest.mark.parametrize(
    ("ending", "arcs", "own_line"),
    by_default(
        1,
        [
            ("before_dawn", "book sea", "cut his own hair"),
            ("keeper", "book lamp sea", "apply with the bruises"),
            ("stove", "book lamp sea", "a taste for that ladder"),
            ("running_late", "book truth lamp", "something about a dog"),
        ],
    ),
)
def test_the_other_endings_open_their_arcs_in_their_own_words(life_after, ending, arcs, own_line):
    life = life_after(ending)
    for _ in arcs.split():
        life.visit()
    assert life.chapters == {f"arc_{arc}": 1 for arc in arcs.split()}
    assert own_line in life.told


def test_a_typed_choice_changes_the_next_chapter_and_one_passed_over_is_closed(life_after):
    life = life_after(None)
    life.visit()
    life.player.say("copy it out word for word")
    while life.chapters["arc_book"] < 3:
        assert life.visit()
    assert "It was you that stopped me" in life.told
    life.player.say(life.suggestion("arc_book_send_the_page"))
    assert "arc_book_send_the_page" not in life.player.state["progress"]["done"]


def test_zhou_still_owns_up_if_the_player_has_told_her_first(life_after):
    life = life_after("kind_lie")
    while "arc_truth" not in life.chapters:
        assert life.visit()
    life.choose("daily_tell_the_truth")
    while life.chapters["arc_truth"] < 4:
        assert life.visit()
    assert "I wanted it from the staff" in life.told
    assert "four fen up" in life.told
