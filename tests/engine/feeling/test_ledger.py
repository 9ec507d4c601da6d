"""Through the facade and the save: causes, the ledger, pause, void, sheet changes and rewinding."""

from random import Random

import pytest

from engine.view.packs import CharacterForm
from tests.engine.feeling.test_simulations import EVERYTHING, INSULT, SORRY
from tests.player import fails_with, words
from tests.writing_packs import character, plot, write_pack


@pytest.fixture
def mira(player):
    pack = player.save_character(
        CharacterForm(name="Mira", description="A pilot.", age=30, archetype="tsundere")
    ).id
    player.new(pack, "en", 1)
    return pack


def test_all_of_it_rewinds_exactly_even_after_a_restart(player, mira):
    def everything():
        return player.inspect().state_hash, player.view(), player.temper(), player.ledger()

    seen = {}
    for line in Random(2).choices(EVERYTHING, k=40):
        node = (player.say(line) if line else player.wait()).node
        seen[node] = everything()
    player.restart()
    for node in Random(3).sample(sorted(seen), 12):
        player.rewind(node)
        assert everything() == seen[node]


def test_her_state_comes_with_the_moment_that_caused_it(player, mira):
    node = player.say(INSULT).node
    temper = player.say("Okay.") and player.temper()
    assert (temper.feeling.state, temper.cause.node, temper.cause.what, temper.cause.quote) == (
        "sulky",
        node,
        "insult",
        INSULT,
    )


def test_a_cause_that_the_player_did_not_witness_is_only_in_the_ledger(player, tmp_path):
    scenes = [{"id": each, "name": each, "description": "Wet."} for each in ("deck", "hold")]
    below = {
        "id": "below",
        "phrases": ["go below"],
        "do": [{"go": "hold"}, {"stir": {"sadness": 1}}, {"text": "Dark."}],
    }
    player.install(
        write_pack(tmp_path, "ferry", character(), plot(lead="ilse", scenes=scenes, moves=[below]))
    )
    player.new("ferry", "en", 1)
    assert player.say("go below").feeling.state == "sad" and player.temper().cause is None
    assert [each.witnessed for each in player.ledger().entries if each.kind == "stirred"] == [False]


def test_the_ledger_tells_getting_over_it_from_fading_and_counts_only_real_causes(player, mira):
    player.play(INSULT, SORRY, "Good night.")
    ledger = player.ledger()
    assert {"woke", "stirred", "got_over"} <= {each.kind for each in ledger.entries}
    assert ledger.causes == {"insult": 1}
    assert [bool(each.emotions.get("anger")) for each in ledger.curve] == [False, True, False, False]


def test_a_voided_entry_loses_its_effect_and_stays_visible(player, mira):
    player.say("Whatever.")
    (entry,) = (each for each in player.ledger().entries if each.voidable)
    assert player.void(entry.id).feeling.state == "calm"
    ledger = player.ledger()
    assert [each.voided for each in ledger.entries if each.id == entry.id] == [True] and ledger.causes == {}
    assert ledger.curve[-1].valence == pytest.approx(ledger.curve[-2].valence - entry.changes["valence"])
    for wrong in (entry.id, "0e0", "x"):
        with fails_with("unknown_entry"):
            player.void(wrong)


def test_paused_nothing_is_written_and_the_ledger_says_who_and_why(player, mira):
    player.pause_feelings(True, "Just the plot, please")
    before = {part: player.state[part] for part in ("feelings", "manners", "romance")}
    assert player.play("Whatever.", "You are really clever.", "Good night.").feeling.state == "calm"
    assert before == {part: player.state[part] for part in before}
    assert [(each.kind, each.by, each.what) for each in player.ledger().entries] == [
        ("paused", "player", "Just the plot, please")
    ]
    assert "findahelpline" in words(player.say("I want to kill myself."))
    player.pause_feelings(False)
    assert player.play("I'm okay.", "Whatever.").feeling.state == "sulky"


def test_a_change_to_her_sheet_is_announced_before_it_applies_and_she_can_read_the_list(player, mira):
    player.save_character(CharacterForm(name="Mina", description="A pilot.", age=30, archetype="stoic"), mira)
    announced, answer, _ = player.adopt().beats[0], *player.view().beats[-2:]
    assert "Mira is told of a change of name and temperament" in announced.text
    assert answer.character == "lead" and player.temper().changes == (("name", "temperament"),)
    assert "name and temperament" in words(player.say("Has anything about you been changed?"))


def test_a_character_in_a_story_of_its_own_may_name_a_built_in_archetype(player, tmp_path):
    player.install(write_pack(tmp_path, "ferry", character(archetype="stoic"), plot(lead="ilse")))
    player.new("ferry", "en", 1)
    assert player.game._open.book.temperament.traits


def test_a_first_is_a_memory_that_never_fades(player, tmp_path):
    stirring = {
        "id": "storm",
        "phrases": ["ride out the storm"],
        "do": [{"moment": "ordeal"}, {"text": "Over."}],
    }
    years = {
        "id": "years",
        "phrases": ["skip a year"],
        "do": [{"text": "Later."}, *({"wait": 10080} for _ in range(52))],
    }
    sheet = character(age={"stated": 30}, relationship={"intimacy": 50})
    player.install(write_pack(tmp_path, "ferry", sheet, plot(lead="ilse", moves=[stirring, years])))
    player.new("ferry", "en", 1)
    assert player.play(*["ride out the storm"] * 3, "I love you.").feeling.romance == "lovers"
    player.say("skip a year")
    assert [each.clarity for each in player.recall("love") if each.quote == "I love you."] == ["vivid"]
