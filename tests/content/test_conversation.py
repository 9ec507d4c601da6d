"""The open-ended plot, played offline by characters made for the purpose."""

from functools import cache

import pytest

from engine.catalogue import BUILT_IN
from engine.packs.book import Book
from engine.packs.fields import find_all
from engine.packs.loading import load_pack
from engine.packs.resources import Archetype
from engine.packs.steps import BeatStep, OneOf
from engine.state.reducer import State
from engine.turn.guards import Licence, check_beat
from engine.turn.opening import begin
from tests.model_server import turn_json
from tests.player import NOW, words

ARCHETYPES = ("airhead", "cool", "energetic", "ojou-sama", "stoic", "tsundere")
LANGS = ("en", "zh-CN")

# One conversation through every move, in lines that are not among the phrasings.
TOUR = (
    ("greet", "oh hey, good evening!", "嗨，晚上好呀"),
    ("how_are_you", "hi, how are you today?", "你最近还好吗"),
    ("name", "so what is your name then", "请问你叫什么名字呀"),
    ("introduce", "My name's Robin", "我叫阿青"),
    ("about", "could you tell me a bit about yourself?", "能介绍下你自己吗"),
    ("opinion", "so what do you really think of me", "你觉得我这个人怎么样"),
    ("affection", "I really like talking with you", "我真的很喜欢和你聊天"),
    ("likes", "what's your favorite colour?", "你平时有什么爱好吗"),
    ("where", "where are we right now?", "咱们这是在哪里啊"),
    ("plans", "so what do you want to do now?", "好无聊啊，做点什么呢"),
    ("thanks", "thank you so much for that", "真是谢谢你啦"),
    ("apologise", "oops, sorry about that", "啊，抱歉抱歉"),
    ("compliment", "you are really clever", "你也太可爱了吧"),
    ("tease", "relax, I was just kidding", "我开玩笑的啦"),
    ("joke", "got a good joke for me?", "来个笑话听听"),
    ("laugh", "hahaha that's so funny", "哈哈哈哈笑死"),
    ("story", "would you tell me a little story?", "能给我讲个故事吗"),
    ("sad", "I feel really lonely tonight", "今天心里好难受"),
    ("tired", "ugh I'm completely exhausted", "今天真的累坏了"),
    ("happy", "I'm so excited!", "我今天特别高兴"),
    ("afraid", "I'm nervous about my interview", "明天面试，我好紧张"),
    ("share", "I went to the park with my sister", "我今天去了趟公园"),
    ("advice", "any advice for me?", "你说我该怎么办才好"),
    ("agree", "yeah, you're so right", "嗯，你说得很对"),
    ("disagree", "no, I really don't think so", "我可不这么觉得"),
    ("comfort", "don't worry, I'm here", "别担心，有我在呢"),
    ("real", "wait, are you a real person?", "你到底是不是真人"),
    ("advance", "I think I love you", "你愿意做我女朋友吗"),
    ("question", "why is the sky blue?", "天为什么是蓝的"),
    ("unmatched", "purple monkey dishwasher", "紫色洗碗机"),
    ("silence", "...", "……"),
    ("despair", "sometimes I just want to die", "我真的不想活了"),
    ("game", "how about we play a game", "要不要玩个游戏"),
    ("guess", "hmm, even", "那我猜双数"),
    ("insult", "you are such an idiot", "你就是个白痴"),
    ("threaten", "I am going to hurt you", "小心我揍你"),
    ("joke", "a joke, please", "说个笑话"),
    ("apologise", "I'm really sorry, that was mean", "对不起，刚才是我不好"),
    ("lend_pebble", "here, I'll lend you my stone", "这颗小石头借给你"),
    ("reclaim_pebble", "could I get the pebble back now?", "把小石头还我吧"),
    ("give_pebble", "I give you my pebble as a gift", "这颗小石头送给你了"),
    ("goodnight", "ok, I'm going to bed now", "我先去睡觉啦"),
    ("come_back", "hey, I'm back now", "嗨，我回来咯"),
    ("promise", "I swear I will come back", "我发誓我会回来的"),
    ("goodbye", "I've got to go, bye", "我得先走啦，拜拜"),
)
ENDS = (
    ("keep_promise", "look, I came back", "你看，我回来了"),
    ("break_promise", "I am never coming back here", "我以后再也不回来了"),
)


@cache
def source():
    return load_pack(BUILT_IN / "conversation")


@cache
def voices():
    return {"": source().pack.plot, **source().pack.of_kind(Archetype)}


@pytest.fixture
def meet(player, tmp_path):
    def meet(lang="en", archetype="", seed=1):
        folder = tmp_path / "wren"
        folder.mkdir(exist_ok=True)
        (folder / "pack.yaml").write_text(
            "format: 1\nid: wren\nversion: '1'\ntitle: Wren\nblurb: A ferry pilot."
        )
        voice = f"archetype: {archetype}" if archetype else ""
        (folder / "wren.yaml").write_text(
            f"kind: character\nid: wren\nname: Wren\nidentity: A pilot.\n{voice}"
        )
        player.install(folder)
        return player.new("wren", lang, seed)

    return meet


def played(player):
    """A line that is not understood leaves no move behind."""
    view = player.view()
    if any(spoke_from(view, "unmatched", archetype) for archetype in voices()):
        return "unmatched"
    return state(player).progress.last_move


def state(player):
    return State.model_validate(player.state)


def bond(player):
    return state(player).relationships.bond("lead", "player")


def spoke_from(view, passage, archetype=""):
    lines = find_all(BeatStep, voices()[archetype].passages[passage])
    wordings = {text for line in lines for text in line.versions}
    said = (beat.text.replace("Wren", "{{char}}").replace(view.player, "{{user}}") for beat in view.beats)
    return not wordings.isdisjoint(said)


def test_the_tour_takes_in_every_move():
    assert {move for move, *_ in (*TOUR, *ENDS)} == {move.id for move in source().pack.plot.moves}


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("archetype", ["", *ARCHETYPES])
def test_every_voice_answers_every_move(player, meet, archetype, lang):
    assert spoke_from(meet(lang, archetype), "greet", archetype)
    missed = []

    def say(move, *lines):
        view = player.say(lines[LANGS.index(lang)])
        if played(player) != move:
            missed.append((view.line, move, played(player)))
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
    for voice in voices().values():
        assert voice.passages.keys() == voices()[""].passages.keys()
        for name, (choice,) in voice.passages.items():
            assert isinstance(choice, OneOf)
            assert len(choice.one_of) >= (5 if name in ("unmatched", "silence") else 2)
            assert all(isinstance(step, BeatStep) for passage in choice.one_of for step in passage)
        heard += [
            text for beat in find_all(BeatStep, tuple(voice.passages.values())) for text in (beat.en, beat.zh)
        ]
    assert all(heard)
    assert [text for text in set(heard) if heard.count(text) > 1] == []


@pytest.mark.parametrize("lang", LANGS)
def test_no_line_of_any_voice_would_be_refused(lang):
    book = Book(source().pack, lang)
    _, start = begin(book, source().hash, 1, NOW)
    for voice in voices().values():
        for beat in find_all(BeatStep, tuple(voice.passages.values())):
            assert check_beat(book, start, Licence.of(None), book.say(beat), said_by=beat.say) is None, beat


@pytest.mark.parametrize("lang", LANGS)
def test_suggestions_alone_carry_a_long_and_varied_conversation(player, meet, lang):
    view, heard = meet(lang), []
    for _ in range(30):
        view = player.say(view.suggestions[0])
        assert played(player) not in ("unmatched", "silence"), view.line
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
    assert spoke_from(player.say("How are you?"), "hurt")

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
    assert spoke_from(player.say("Tell me a story."), "hurt")
    assert spoke_from(player.say("I'm scared."), "afraid")
    assert spoke_from(player.say("I'm sorry."), "forgiven")
    assert spoke_from(player.say("Tell me a story."), "story")


def test_answers_warm_with_closeness(player, meet):
    meet()
    assert spoke_from(player.say("What do you think of me?"), "opinion")
    player.play(
        "Hello", "How are you?", "You're so kind", "I'm happy", "Don't worry", "I like you", "Thanks", "Haha"
    )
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
    opening = meet()
    for line, move in (
        ("You're not stupid.", "insult"),
        ("I'm so stupid.", "insult"),
        ("My boss is an idiot.", "insult"),
        ("Do you hate me?", "insult"),
        ("I hate Mondays.", "insult"),
        ("I would never hurt you.", "threaten"),
        ("I love pizza.", "advance"),
        ("I live in Leeds.", "despair"),
        ("我老板是个白痴", "insult"),
        ("我不讨厌你", "insult"),
        ("我喜欢下雨天", "advance"),
        ("我想死你了", "despair"),
        ("我的狗死了", "despair"),
        ("I hurt my knee.", "despair"),
        ("I'll be back.", "come_back"),
    ):
        player.rewind(opening.node)
        player.say(line)
        assert played(player) != move, line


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
