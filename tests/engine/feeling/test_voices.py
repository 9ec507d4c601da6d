"""What a feeling does to a voice, and what a voice does to a feeling."""

import pytest

from engine.mind.prosody import BY_STATE, scaled
from engine.view.voice import Tone
from tests.engine.company.circle import Understudy, gather, install, node_of, occasions
from tests.talk import Scripted, Talk

STEADY = Tone(rate=4.5, loudness=-24, tremor=0.1, pauses=0.1)
SHAKING = STEADY.model_copy(update={"tremor": 0.8})
SUBDUED = Tone(rate=2.2, loudness=-44, tremor=0.1, pauses=0.2)
FAR_FROM_THE_MICROPHONE = STEADY.model_copy(update={"loudness": -50})


def delivery(talk):
    return next(beat.spoken for beat in reversed(talk.view.beats) if beat.spoken).delivery


def test_her_feeling_reaches_her_voice():
    talk = Talk(model=Scripted())
    calm = delivery(talk.say("It is Tuesday."))
    cross = delivery(talk.say("You are an idiot."))
    assert (calm.state, calm.rate, calm.pitch, calm.volume, calm.pauses) == ("calm", 1, 1, 1, 1)
    assert cross.state == "sulky"
    assert cross.pitch < 1 < cross.pauses


@pytest.mark.parametrize("state", [each for each in BY_STATE if each != "calm"])
def test_range_and_strength_scale_it_and_closeness_softens_it(state):
    def reach(prosody):
        return [abs(factor - 1) for factor in prosody]

    usual = scaled(state, 50)
    assert usual == BY_STATE[state]
    for lesser in (scaled(state, 50, expressiveness=0.15), scaled(state, 20)):
        assert all(map(float.__lt__, reach(lesser), reach(usual)))
    assert scaled(state, 50, pitch_range=0) == usual._replace(pitch=1)
    assert scaled(state, 50, stages=4).volume < usual.volume


def test_the_voice_sheet_adds_and_removes_small_sounds():
    model = Scripted()
    talk = Talk(model=model, voice={"sounds": {"calm": "Hm."}, "never": "haha | 嘻嘻", "timbre": "male"})
    model.beats = [f"Haha, that makes {number} Bahahas." for number in range(8)]
    spoken = [beat.spoken for beat in talk.say("Count them.").view.beats]
    assert [each.words.removeprefix("Hm. ") for each in spoken] == [text[6:] for text in model.beats]
    assert 0 < sum(each.words.startswith("Hm. ") for each in spoken) < 8
    assert spoken[0].voice.timbre == "male"


def test_only_words_of_dialogue_are_spoken_and_the_backlog_has_them_as_they_were(player):
    view = player.new("nana", seed=1)
    assert all(bool(beat.spoken) == (beat.kind == "dialogue") for beat in view.beats)
    player.say("You are an idiot.")
    assert [player.spoken(view.node, beat.id) for beat in view.beats] == [beat.spoken for beat in view.beats]
    assert {"Nana", "Lao Zhou", "Shen Yan"} <= {voice.name for voice in player.voices()}


@pytest.mark.parametrize(
    ("pack", "lang", "line"), [("nana", "en", "I'm fine."), ("shenyan", "zh-CN", "我没事。")]
)
@pytest.mark.parametrize(
    ("tone", "is_heard"),
    [(None, False), (STEADY, False), (FAR_FROM_THE_MICROPHONE, False), (SHAKING, True), (SUBDUED, True)],
)
def test_fine_in_a_shaking_voice_is_not_fine(player, pack, lang, line, tone, is_heard):
    player.new(pack, lang, 1)
    player.say(line, tone=tone)
    assert ("hears_it" in occasions(player)) is is_heard
    player.regenerate()
    assert ("hears_it" in occasions(player)) is is_heard
    assert "tremor" not in node_of(player).model_dump_json()


def test_words_with_a_feeling_of_their_own_outrank_the_voice(player):
    player.new("shenyan", seed=1)
    player.say("I got the job!", tone=SHAKING)
    assert "hears_it" not in occasions(player)


def test_a_voice_that_always_wavers_is_not_remarked_on_every_turn(player):
    player.new("shenyan", seed=1)
    heard = [player.say("I'm fine.", tone=SHAKING) and "hears_it" in occasions(player) for _ in range(8)]
    assert heard == [True, *[False] * 6, True]


def test_a_deed_in_a_shaking_voice_is_still_done(player):
    done = []
    for tone in (None, SHAKING):
        player.say(player.orchard().suggestions[0], tone=tone)
        done.append(player.state["progress"]["done"])
    assert done[0] == done[1] != []


def test_a_model_is_told_how_it_sounded(player):
    install(player, "ben")
    gather(player, "ben")
    model = Understudy(player)
    player.say("I'm fine.", tone=STEADY)
    assert "voice is" not in model.prompt_of("Ben")
    player.edit("I'm fine.", tone=SHAKING)
    assert "voice is shaking" in model.prompt_of("Ben")
    assert player.view().feeling.emotion in ("anxiety", "tenderness")
