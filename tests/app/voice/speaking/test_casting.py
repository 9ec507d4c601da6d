import asyncio
from itertools import permutations, product
from types import SimpleNamespace

from app.voice.speaking import NARRATOR, choice_key
from app.voice.speaking.casting import Casting
from app.voice.speaking.engines import ServerEngine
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


def from_a_server(company, minor=(), choices=None):
    casting = Casting()
    casting.introduce([*minor, *company], [each.key for each in company])
    casting.choices, engine = choices or {}, ServerEngine(None, casting)

    async def asked():
        takes = [(await engine.takes("Hello.", each, "en", None))[0] for each in company]
        return {
            each.key: take.hoped_for or take.part.voice for each, take in zip(company, takes, strict=True)
        }

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as loop:
        return loop.run(asked())


def test_neither_a_minor_part_nor_someone_of_no_timbre_takes_a_voice_that_the_company_needs():
    minor = [who("ma"), who("clerk", wanted="nova")]
    for company in permutations([who("nana"), who("moth", None), who("shenyan", "male"), who("linxiaoman")]):
        given = from_a_server(company, minor)
        assert len(set(given.values())) == 4
        assert {given["nana"], given["linxiaoman"]} == {"nova", "shimmer"}


def test_any_company_of_five_differs_with_two_system_voices_and_each_keeps_their_timbre():
    voices, by_timbre = repertoire(WINDOWS, "en"), {"female": "TTS_ZIRA", "male": "TTS_DAVID"}
    for timbres in product(("female", "male", None), repeat=5):
        casting, cast = Casting(), list(map(who, "abcde", timbres))
        casting.introduce(cast, "abcde")
        parts = [casting.part(each, voices) for each in cast]
        assert len(set(parts)) == 5
        assert all(
            part.voice == by_timbre.get(its, part.voice) for part, its in zip(parts, timbres, strict=True)
        )


def test_a_voice_that_one_of_the_company_was_given_or_asked_for_first_goes_to_no_other():
    twins = [who("a", wanted="nova"), who("b", wanted="Nova")]
    assert from_a_server(twins) == {"a": "nova", "b": "shimmer"}
    for voice in ("nova", "shimmer"):
        given = from_a_server([who("a"), who("b")], choices={choice_key("server", "en", "b"): voice})
        assert given["a"] != given["b"] == voice


def test_with_two_system_voices_it_is_the_minor_part_that_shares():
    casting, cast = Casting(), [who("minor"), who("a", None), who("b")]
    casting.introduce(cast, "ab")
    minor, a, b = (casting.part(each, repertoire(WINDOWS, "en")) for each in cast)
    assert (a.voice, b.voice, minor.voice) == ("TTS_DAVID", "TTS_ZIRA", "TTS_ZIRA")
    assert a.pitch == b.pitch == 1 != minor.pitch
