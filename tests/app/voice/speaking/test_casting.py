from types import SimpleNamespace

from app.voice.speaking import NARRATOR
from app.voice.speaking.casting import Casting
from app.voice.speaking.system_voices import repertoire
from engine.view.voice import VoiceView


def listed(*voices):
    return [SimpleNamespace(id=id, name=id, languages=[tag], gender=gender) for id, tag, gender in voices]


ESPEAK = listed(
    ("gmw/en", "en-gb", "Male"),
    ("gmw/en-us", "en-us", "Male"),
    ("sit/cmn", "cmn", "Male"),
    ("sit/cmn-latn-pinyin", "cmn-latn-pinyin", "Male"),
)
WINDOWS = listed(
    ("TTS_DAVID", "en-US", "Male"),
    ("TTS_ZIRA", "en-US", "Female"),
    ("TTS_TRACY", "zh-HK", "Female"),
    ("TTS_HANHAN", "zh-TW", "Female"),
    ("TTS_HUIHUI", "zh-CN", "Female"),
)


def who(key, timbre="female", wanted=""):
    return VoiceView(key=key, name=key, timbre=timbre, wanted=wanted)


def parts(cast, voices, order=1):
    casting = Casting()
    casting.introduce(cast)
    return {each.key: casting.part(each, voices) for each in cast[::order]}


def test_only_the_mandarin_voice_that_reads_tones_is_offered():
    assert {voice.id.partition("+")[0] for voice in repertoire(ESPEAK, "zh-TW").all} == {
        "sit/cmn-latn-pinyin"
    }


def test_the_region_comes_first_and_cantonese_never():
    assert [voice.id for voice in repertoire(WINDOWS, "zh-CN").all] == ["TTS_HUIHUI", "TTS_HANHAN"]


def test_sound_effects_are_offered_but_not_given_out():
    bells = ("com.apple.speech.synthesis.voice.Bells", "en_US", "VoiceGenderNeuter")
    voices = repertoire(listed(bells, ("Samantha", "en_US", "VoiceGenderFemale")), "en")
    assert [(voice.id, voice.timbre) for voice in voices.usual] == [("Samantha", "female")]
    assert len(voices.all) == 2


def test_five_characters_and_the_narrator_differ_whoever_speaks_first():
    voices = repertoire(ESPEAK, "en")
    for timbre in ("female", "male"):
        cast = [who(key, timbre) for key in (*"abcde", NARRATOR)]
        given = parts(cast, voices)
        assert given == parts(cast, voices, order=-1)
        assert len({part.voice for part in given.values()}) == 6
        assert {voices.named(given[key].voice).timbre for key in "abcde"} == {timbre}


def test_a_character_has_one_variant_in_both_languages():
    english, chinese = (parts([who("nana")], repertoire(ESPEAK, lang))["nana"] for lang in ("en", "zh-CN"))
    assert english.voice.partition("+")[2] == chinese.voice.partition("+")[2] != ""


def test_the_authors_voice_is_given_if_it_exists_and_kept_from_the_others():
    voices = repertoire(ESPEAK, "en")
    usual = parts([who("a")], voices)["a"].voice
    given = parts([who("a"), who("b", wanted=usual.partition("+")[2]), who("c", wanted="nova")], voices)
    assert given["b"].voice == usual != given["a"].voice
    assert voices.named(given["c"].voice).timbre == "female"
    assert parts([who("a", "male", "zira")], repertoire(WINDOWS, "en"))["a"].voice == "TTS_ZIRA"


def test_pitch_tells_apart_those_who_must_share():
    given = parts([who("a"), who("b"), who("c", "male")], repertoire(WINDOWS[-1:], "zh-CN"))
    assert given["c"].pitch < given["a"].pitch == 1 < given["b"].pitch
