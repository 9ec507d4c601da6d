"""The open-ended plot, played offline by characters made for the purpose."""

from functools import cache
from random import Random
from typing import get_args

import pytest

from engine.language.gestures import ROMANTIC
from engine.packs.book import Book
from engine.packs.fields import find_all
from engine.packs.occasions import Emotion, Voiced
from engine.packs.resources import Archetype
from engine.packs.steps import BeatStep, OneOf
from engine.packs.temperament import Utterance, plain
from engine.state.reducer import State
from engine.storytellers.matching import matcher_for
from engine.turn.guards import Licence, check_beat, check_wording
from engine.turn.opening import begin
from tests.built_in import built_in
from tests.content.conversation_lines import ENDS, FURTHER, TOUR
from tests.model_server import turn_json
from tests.player import NOW, words
from tests.tiers import by_default

ARCHETYPES = ("airhead", "cool", "energetic", "ojou-sama", "stoic", "tsundere")
LANGS = ("en", "zh-CN")


@cache
def source():
    return built_in("conversation")


@cache
def book():
    return Book(source().pack, "en")


@cache
def voices():
    return {"": source().pack.plot, **source().pack.of_kind(Archetype)}


@pytest.fixture
def meet(player, tmp_path):
    def meet(lang="en", archetype="", seed=1, age=None):
        folder = tmp_path / "wren"
        folder.mkdir(exist_ok=True)
        (folder / "pack.yaml").write_text(
            "format: 1\nid: wren\nversion: '1'\ntitle: Wren\nblurb: A ferry pilot."
        )
        voice = f"archetype: {archetype}" if archetype else ""
        voice += f"\nage: {{stated: {age}}}" if age else ""
        (folder / "wren.yaml").write_text(
            f"kind: character\nid: wren\nname: Wren\nidentity: A pilot.\n{voice}"
        )
        player.install(folder)
        return player.new("wren", lang, seed)

    return meet


def meant(now, line):
    """Her feelings may answer in a move's place, so the matcher is asked."""
    move = matcher_for(book()).best(now, line)
    return move.id if move else "unmatched"


def feeling(player):
    return player.temper().feeling


def moments(player):
    return set(state(player).romance.of("lead").moments)


def suggestion(move, lang="en", index=0):
    wording = book().moves[move].suggestions[index]
    return wording.en if lang == "en" else wording.zh


def reacted(view, occasion):
    lines = (line for stage in plain().lines[occasion].values() for line in stage)
    said = {beat.text.replace("Wren", "{{char}}").replace(view.player, "{{you}}") for beat in view.beats}
    return any({beat.en for beat in line} <= said for line in lines)


def make_acquaintance(player):
    player.play("Tell me a story.", "I'm sad.", "I'm scared.", "I'm tired.", "Tell me about yourself.")
    player.play("What do you like?", "How are you?")
    assert feeling(player).closeness == "acquaintance"


def state(player):
    return State.model_validate(player.state)


def bond(player):
    return state(player).relationships.bond("lead", "player")


def spoke_from(view, passage, archetype=""):
    lines = find_all(BeatStep, voices()[archetype].passages[passage])
    wordings = {text for line in lines for text in line.versions}
    said = (beat.text.replace("Wren", "{{char}}").replace(view.player, "{{user}}") for beat in view.beats)
    return not wordings.isdisjoint(said)


def is_put_off(view):
    return spoke_from(view, "hurt") or reacted(view, "sulks")


def test_the_tour_takes_in_every_move():
    assert {move for move, *_ in (*TOUR, *ENDS, *FURTHER)} == {move.id for move in book().plot.moves}


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("archetype", by_default(1, ["", *ARCHETYPES]))
def test_every_voice_answers_every_move(player, meet, archetype, lang):
    assert spoke_from(meet(lang, archetype), "greet", archetype)
    missed = []

    def say(move, *lines):
        line = lines[LANGS.index(lang)]
        if (found := meant(state(player), line)) != move:
            missed.append((line, move, found))
        view = player.say(line)
        assert view.beats and not any("{{" in beat.text for beat in view.beats)
        return view

    for turn in TOUR:
        parting = say(*turn)
    for turn in ENDS:
        player.rewind(parting.node)
        say(*turn)
    assert not missed


def test_each_archetype_has_its_own_words_for_everything(player):
    assert sorted(card.id for card in player.archetypes()) == sorted(ARCHETYPES)
    heard = []
    spoken = {
        name
        for name, steps in voices()[""].passages.items()
        if isinstance(steps[0], OneOf) and any(beat.say == "lead" for beat in find_all(BeatStep, steps))
    }
    for voice in voices().values():
        for name in spoken:
            (choice,) = voice.passages[name]
            assert isinstance(choice, OneOf)
            assert len(choice.one_of) >= (5 if name in ("unmatched", "silence") else 2)
            assert all(isinstance(step, BeatStep) for passage in choice.one_of for step in passage)
            heard += [text for beat in find_all(BeatStep, choice) for text in (beat.en, beat.zh)]
    assert all(heard)
    assert [text for text in set(heard) if heard.count(text) > 1] == []


@pytest.mark.parametrize("lang", LANGS)
def test_no_line_of_any_voice_would_be_refused(lang):
    book = Book(source().pack, lang)
    _, start = begin(book, source().hash, 1, NOW)
    passages = tuple(steps for voice in voices().values() for steps in voice.passages.values())
    for beat in find_all(BeatStep, (passages, book.plot.moves)):
        assert check_beat(book, start, Licence.of(None), book.say(beat), said_by=beat.say) is None, beat
    for beat in find_all(Utterance, plain()):
        assert check_wording(Licence.of(None), book.say(beat), is_spoken=not beat.act) is None, beat
    for tell in (tell for tells in plain().tells.values() for tell in tells):
        assert check_beat(book, start, Licence.of(None), book.say(tell), said_by=None) is None, tell


def test_the_plain_temperament_has_words_for_every_occasion_and_emotion():
    assert set(plain().lines) == set(get_args(Voiced))
    assert set(plain().tells) == set(get_args(Emotion))
    beats = list(find_all(Utterance, plain()))
    assert beats and all(beat.en and beat.zh for beat in beats)


@pytest.mark.parametrize("lang", LANGS)
def test_suggestions_alone_carry_a_long_and_varied_conversation(player, meet, lang):
    view, heard = meet(lang), []
    for _ in range(30):
        assert meant(state(player), view.suggestions[0]) not in ("unmatched", "silence"), view.suggestions
        view = player.say(view.suggestions[0])
        heard.append(view.beats[-1].text)
    assert len(set(heard)) >= 28


def test_a_promise_is_kept_or_broken_and_rewinding_undoes_either(player, meet):
    meet()
    assert not player.play("Should I promise to come back?", "I can't promise to come back.").promises
    made = player.play("I promise to come back.", "Goodbye.")
    trust = bond(player).figures["trust"]

    assert [promise.status for promise in player.say("Hello!").promises] == ["fulfilled"]
    assert bond(player).figures["trust"] > trust

    assert [promise.status for promise in player.rewind(made.node).promises] == ["accepted"]
    assert [promise.status for promise in player.say("I'm never coming back.").promises] == ["broken"]
    assert bond(player).figures["trust"] < trust
    assert is_put_off(player.say("Tell me a story."))

    player.rewind(made.node)
    assert (bond(player).figures["trust"], bond(player).strains) == (trust, ())


def test_a_wrong_guess_can_be_pushed_once(player, meet):
    meet()
    player.say("Let's play a game.")
    view = next(view for view in (player.say("Odd.") for _ in range(20)) if view.can_push)
    assert spoke_from(view, "lost")
    view = player.push()
    assert spoke_from(view, "won") or spoke_from(view, "lost_again")
    assert not view.can_push


def test_an_insult_stands_until_an_apology_but_comfort_is_never_withheld(player, meet):
    meet()
    assert "I'm sorry." in player.say("I hate you.").suggestions
    assert is_put_off(player.say("Tell me a story."))
    assert spoke_from(player.say("I'm scared."), "afraid")
    assert spoke_from(player.say("I'm sorry."), "forgiven")
    assert spoke_from(player.say("Tell me a story."), "story")


def test_answers_warm_with_closeness(player, meet):
    meet()
    assert spoke_from(player.say("What do you think of me?"), "opinion")
    for _ in range(45):
        player.say(player.view().suggestions[0])
    assert spoke_from(player.say("What do you think of me?"), "opinion_close")


def test_the_pebble_is_lent_asked_back_and_given(player, meet):
    def whose(line):
        player.say(line)
        truth = state(player).items.by_id["pebble"].truth
        return truth.owner, truth.holder

    meet()
    assert whose("I won't give you the pebble.") == ("player", "player")
    assert whose("I lend you the pebble.") == ("player", "lead")
    assert whose("Give it back.") == ("player", "player")
    assert whose("I lend you the pebble.") == ("player", "lead")
    assert whose("Keep the pebble.") == ("lead", "lead")


def test_an_innocent_line_is_not_taken_amiss(player, meet):
    meet()
    player.play("Hello.", "Good night.")
    weighty = {"insult", "threaten", "flirt", "confess", "hold_hands", "kiss", "propose", "hug"}
    weighty |= {"away_days", "away_week", "away_month", "explore", "climb", "repair", "come_back"}
    lines = (
        "You're not stupid. | I'm so stupid. | My boss is an idiot. | Do you hate me? | I hate Mondays."
        " | I would never hurt you. | Did I hurt you? | I love pizza. | I love your name. | I don't love you."
        " | I kiss my cat. | I hug my mum. | I'll be back. | I was away for a week. | I went for a walk."
        " | I'm not going away for a week. | The holiday is a week away. | I don't want to go exploring."
        " | I've been away for a week. | I was gone for a few days. | I'll be back at work in a week."
        " | 我老板是个白痴 | 我不讨厌你 | 我喜欢下雨天 | 我喜欢你的名字 | 我不爱你 | 你无聊吗"
        " | 我走开了一会儿 | 过几天我要考试 | 一周后要见客户 | 我不想去探险"
    )
    now = state(player)
    assert {line: move for line in lines.split(" | ") if (move := meant(now, line)) in weighty} == {}


@pytest.mark.parametrize("lang", LANGS)
def test_the_further_moves_can_be_typed(player, meet, lang):
    meet()
    make_acquaintance(player)
    player.play("Good night.", "What's on your mind?")
    alone = state(player)
    player.say("Is anyone else about?")
    for move, *lines in FURTHER:
        now = state(player) if move in ("tease_in_company", "see_off") else alone
        assert meant(now, lines[LANGS.index(lang)]) == move


@pytest.mark.parametrize("line", ["你的猫叫什么名字？", "你妈妈叫什么？", "What's your dog's name?"])
def test_asking_for_anothers_name_is_not_asking_for_hers(player, meet, line):
    meet("en" if line.isascii() else "zh-CN", "")
    assert meant(state(player), line) != "name"


def test_no_romance_is_ever_suggested():
    assert not [move.id for move in book().plot.moves if move.gesture in ROMANTIC and move.suggestions]


@pytest.mark.parametrize(
    ("move", "days", "greeting"),
    [("away_days", 3, "reunion"), ("away_week", 7, "reunion_cool"), ("away_month", 30, "reunion_cool")],
)
def test_an_absence_passes_and_ends_in_a_reunion(player, meet, move, days, greeting):
    meet()
    left = state(player).stage.time
    player.say(suggestion(move))
    assert (state(player).stage.time - left).days == days
    assert reacted(player.say("Hello!"), greeting)


@pytest.mark.parametrize("line", ["Thanks, good night.", "I'm tired, going to bed.", "好累，我去睡了"])
def test_a_night_passes_whatever_else_the_line_says(player, meet, line):
    meet()
    player.say(line)
    assert state(player).stage.time.hour == 8


def test_she_tells_a_trouble_once_a_day_and_never_to_a_stranger(player, meet):
    meet()
    assert not reacted(player.say("What's on your mind?"), "troubled")
    make_acquaintance(player)
    told = player.say("What's on your mind?")
    assert reacted(told, "troubled")
    for move, occasion, moment in (
        ("give_space", "given_space", "distance"),
        ("understand", "understood", "understood"),
    ):
        assert suggestion(move) in player.rewind(told.node).suggestions
        assert reacted(player.say(suggestion(move)), occasion)
        assert moments(player) == {moment}
    assert not reacted(player.say("What's on your mind?"), "troubled")
    days = [reacted(player.play("Good night.", "What's on your mind?"), "troubled") for _ in range(3)]
    assert set(days) == {True, False}


@pytest.mark.parametrize("outing", ["explore", "climb", "repair"])
def test_an_outing_is_warned_of_and_is_an_ordeal_once_a_day(player, meet, outing):
    def is_warned_of():
        return any(beat.kind == "warning" for beat in player.say(suggestion(outing)).beats)

    meet()
    player.say("Hello.")
    assert not is_warned_of()
    player.say("Good night.")
    assert is_warned_of() and not moments(player)
    player.say(suggestion(outing, index=1))
    assert moments(player) == {"ordeal"}
    assert not is_warned_of()


def test_a_visitor_makes_teasing_worse_and_then_leaves(player, meet):
    meet()
    player.say("Is anyone else about?")
    assert reacted(player.say(suggestion("tease_in_company")), "teased_in_company")
    assert "passer_by" in state(player).stage.present
    player.play("Tell me a story.", "Tell me a joke.")
    assert "passer_by" not in state(player).stage.present


def test_only_her_own_forgiveness_mends_a_rupture(player, meet):
    meet()
    broken = player.play("I hate you.", "I hate you.")
    assert is_put_off(player.say("Tell me a story."))
    player.pause_feelings()
    player.play("I'm sorry.", "I'm sorry.", "I'm sorry.")
    assert "rupture" in {strain.kind for strain in bond(player).strains}

    player.rewind(broken.node)
    assert reacted(player.say("I'm sorry."), "not_yet")
    assert reacted(player.play(suggestion("give_space"), "...", "I'm sorry."), "repaired")
    assert not bond(player).strains


def court(player, lang):
    """An evening's talk, and then days with an outing and a trouble understood."""
    for move in ("about", "likes", "story", "tired", "sad", "afraid", "own_up", "on_her_mind", "understand"):
        player.say(suggestion(move, lang))
    for outing in ("explore", "climb", "repair"):
        player.say(suggestion("goodnight", lang))
        player.play(suggestion("come_back", lang), suggestion(outing, lang), suggestion(outing, lang, 1))
        player.say(suggestion("on_her_mind", lang))
        if suggestion("understand", lang) in player.view().suggestions:
            player.say(suggestion("understand", lang))
        if feeling(player).romance == "ambiguous" and feeling(player).closeness != "acquaintance":
            break
    return player.say("I love you." if lang == "en" else "我爱你。")


@pytest.mark.parametrize("lang", by_default(["zh-CN"], LANGS))
@pytest.mark.parametrize("archetype", by_default(["tsundere"], ["", *ARCHETYPES]))
def test_an_adult_accepts_a_confession_within_four_days(player, meet, archetype, lang):
    meet(lang, archetype, age=27)
    court(player, lang)
    assert feeling(player).romance == "lovers"


@pytest.mark.parametrize("age", [None, 15])
def test_the_same_days_are_only_friendship_with_anyone_else(player, meet, age):
    meet(age=age)
    assert reacted(court(player, "en"), "not_romance")
    assert feeling(player).romance == "friend" and feeling(player).closeness in ("friend", "confidant")


@pytest.mark.thorough
def test_following_the_suggestions_makes_a_friend_and_then_a_bond(player, meet):
    view, dice, reached = meet(), Random(1), {}
    for turn in range(1, 131):
        view = player.say(dice.choice(view.suggestions))
        reached.setdefault(feeling(player).closeness, turn)
    assert 25 <= reached["friend"] <= 65 and reached["bonded"] >= reached["friend"] + 20


@pytest.mark.thorough
def test_flattery_and_small_talk_reach_neither_romance_nor_a_bond(player, meet):
    meet(age=27)
    lines = (
        "You're wonderful.", "I like you.", "Tell me about yourself.", "You're so clever.", "Thank you.",
        "Tell me a story.", "What do you think of me?", "I'm tired.", "How are you?", "Good night.",
    )  # fmt: skip
    player.play(*lines * 50)
    assert feeling(player).romance == "friend"
    assert feeling(player).closeness != "bonded"


def test_a_model_is_left_free_except_to_hold_the_player_to_a_promise(player, meet, model_server):
    player.use_model(model_server.endpoint())
    view = meet()
    for line in (view.suggestions[0], "Tell me a joke.", "I hate you.", "Let's play a game."):
        model_server.reply(turn_json(["The ferry rocks."], suggestions=("One.", "Two.", "Three.")))
        view = player.say(line)
        assert (words(view), view.suggestions) == ("The ferry rocks.", ("One.", "Two.", "Three."))
    for line, status in (("I promise to come back.", "accepted"), ("I'm back.", "fulfilled")):
        model_server.reply(turn_json(["The ferry rocks."]))
        assert [promise.status for promise in player.say(line).promises] == [status]


def test_an_accepted_confession_is_followed_by_more_than_ways_to_leave(player, meet):
    meet("en", "tsundere", age=27)
    assert suggestion("stay_a_while") in court(player, "en").suggestions
