"""Names, quotation marks, encodings and time zones from all over, through the whole engine."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from app.voice.speaking.reading import readable
from engine.life.wishes import Wishes
from tests.engine.canon.shelf import book
from tests.engine.daily.harbour import move_in
from tests.engine.importers.foreign import card, encoded, log, said
from tests.model_server import turn_json
from tests.player import words

OURS = re.compile(
    r"stories\.sqlite3(-wal|-shm)?|in-use\.lock|audit\.log|backups|\d+-\w+-\w+-\w+\.sqlite3", re.A
)
NESTED = "「他说『明天再来』，然后就走了。」"


@pytest.fixture
def bring_in(player, tmp_path):
    def bring_in(content):
        (path := tmp_path / "file").write_bytes(content if isinstance(content, bytes) else encoded(content))
        return player.install(path)

    return bring_in


@pytest.mark.peer_failure("names_as_keys")
@pytest.mark.parametrize("names", [("小雪", "阿明"), ("小雪", "小雪"), ("A:B", "A?B")], ids=ascii)
def test_characters_whose_names_look_alike_share_nothing(player, bring_in, tmp_path, names):
    packs = [bring_in(card(name=name, description=f"Number {n}.")).pack.id for n, name in enumerate(names)]
    stories = []
    for pack, cat in zip(packs, ("Biscuit", "Quibble"), strict=True):
        stories.append(player.new(pack).story)
        player.say(f"My cat is called {cat}")
    assert (len(set(packs)), "Biscuit" in str(player.recall("cat"))) == (2, False)

    keeper = player.game.keeper
    player.run(keeper.back_up())
    player.run(keeper.erase(stories[0]))
    player.remove_pack(packs[0])
    player.run(keeper.restore(player.run(keeper.last_good_backup()).path))
    assert [each.id for each in player.stories()] == stories[1:]
    assert player.open(stories[1]).line == "My cat is called Quibble"


@pytest.mark.peer_failure("names_as_keys")
def test_chinese_names_of_one_length_each_have_a_voice_to_choose(player, bring_in):
    names = [bring_in(card(name=name)).pack.name for name in ("小雪", "阿明")]
    assert len({voice.key for voice in player.voices() if voice.name in names}) == 2


@pytest.mark.peer_failure("names_as_keys")
def test_two_novels_of_one_title_and_cast_are_kept_apart(player, tmp_path):
    novels, packs = player.game.novels, set()
    for colour in ("red", "green"):
        (path := tmp_path / "book.txt").write_text(f"{book('lantern_en')}\nThe door was {colour}.\n", "utf-8")
        novel = player.run(novels.add(path)).id
        packs |= {pack.id for pack in player.run(novels.install(novel, ["Marian"]))}
    assert (len(player.run(novels.cards())), len(packs)) == (2, 2)


@pytest.mark.peer_failure("names_as_paths")
@pytest.mark.parametrize("name", ['Hōjō: "who?" <*|>', "../NUL"])
def test_a_name_that_no_file_may_have_goes_everywhere_and_names_no_file(player, bring_in, name):
    pack = bring_in(card(name=name)).pack.id
    (story,) = bring_in(
        log({"character_name": name, "user_name": "Ann"}, said(name, "Evening."), said("Ann", "Hello."))
    ).stories
    player.rename(story, name)
    assert player.open(story).lead == name
    renamed = player.save_character(player.character_form(pack).model_copy(update={"name": f"{name}!"}), pack)
    assert renamed.id == pack
    for form in ("pack", "png", "charx"):
        assert bring_in(player.export_pack(pack, form)).pack.name == f"{name}!"
    assert player.open(*bring_in(player.export_story(story)).stories).lead == name
    player.run(player.game.keeper.back_up())
    assert [path.name for path in player.data_dir.rglob("*") if not OURS.fullmatch(path.name)] == []


@pytest.mark.peer_failure("sloppy_cards")
@pytest.mark.parametrize("version", [2, 3])
def test_a_card_with_every_harmless_slip_is_played_and_its_new_name_is_reported(player, bring_in, version):
    slips = {"name": "", "alternate_greetings": "Back again?", "tags": "ferry", "extensions": None}
    entry = {"keys": "buoy", "content": "The buoy is red.", "insertion_order": "", "priority": "", "id": ""}
    for lore in (None, {"scan_depth": "", "token_budget": "", "entries": [entry, None]}):
        imported = bring_in(card(version, character_book=lore, creation_date="", **slips))
        assert any("no name" in warning for warning in imported.warnings)
        assert "Back again?" in words(player.new(imported.pack.id, greeting=1))
    player.say("Is that a buoy?")
    assert "The buoy is red." in str(player.inspect())


@pytest.mark.peer_failure("lore_keys")
@pytest.mark.parametrize("whole_words", [True, None])
def test_a_cards_keys_match_in_chinese_and_only_as_words_in_english(
    player, bring_in, model_server, whole_words
):
    keys = ["黑麦镇", "東京タワー", "AI", "#hello", "B2区"]
    how = {"extensions": {"match_whole_words": whole_words, "scan_depth": 1}}
    entries = [{"keys": [key], "content": f"zqlore{n}"} | how for n, key in enumerate(keys)]
    root = player.new(bring_in(card(character_book={"entries": entries})).pack.id)
    player.use_model(model_server.endpoint())
    for line, told in {
        "Maine, AB2区, #helloes": "",
        "去黑麦镇和東京タワーの上问AI吧#hello在B2区里": "01234",
    }.items():
        player.rewind(root.node)
        model_server.reply(turn_json())
        player.say(line)
        assert "".join(sorted(re.findall(r"zqlore(\d)", model_server.prompts[-1]))) == told


@pytest.mark.peer_failure("nested_quotes")
@pytest.mark.parametrize(
    "line", [NESTED, "“他说‘明天再来’，然后就走了。”", "「他说「明天再来」，然后就走了。」"]
)
@pytest.mark.parametrize("source", ["greeting", "chat", "model"])
def test_a_quotation_inside_speech_is_spoken_with_the_rest(player, bring_in, model_server, source, line):
    pack = bring_in(card(first_mes=f"她抬起头。{line}" if source == "greeting" else "你好。")).pack.id
    view = player.new(pack, "zh-CN")
    if source == "chat":
        chat = log(said("Ann", "他呢？"), said("Mira", f"她抬起头。{line}"))
        view = player.open(*bring_in(chat).stories)
    if source == "model":
        player.use_model(model_server.endpoint())
        model_server.reply(turn_json([{"kind": "dialogue", "text": line}]))
        view = player.say("他呢？")
    heard = [readable(beat.spoken.words) for beat in view.beats if beat.kind == "dialogue"]
    assert [re.sub(r"\W", "", each) for each in heard] == ["他说明天再来然后就走了"]


@pytest.mark.peer_failure("wrong_clock")
@pytest.mark.parametrize("zone", ["Asia/Tokyo", "America/St_Johns"])
def test_she_a_model_and_a_reminder_all_go_by_the_players_own_hour(player, model_server, zone):
    now = datetime(2027, 3, 2, 3, 45, tzinfo=ZoneInfo(zone))
    player.game.wishes = Wishes(availability=False)
    move_in(player, now)
    assert "Tuesday 2 March, 03:45" in words(player.say("What time is it?"))
    player.say("Remind me at 4am to take the bread out")
    player.use_model(model_server.endpoint())
    model_server.reply(turn_json())
    player.say("Dark out, isn't it?")
    assert (
        "03:45" in model_server.prompts[0] and f"{now.astimezone(UTC):%H:%M}" not in model_server.prompts[0]
    )
    rung = [[each.kind for each in player.tick(timedelta(minutes=minutes))] for minutes in (14, 1)]
    assert rung == [[], ["reminder"]]


@pytest.mark.peer_failure("wrong_clock")
def test_her_sleep_and_the_quiet_hours_read_one_night_alike(player):
    wishes, zone = Wishes(quiet_from="23:00", quiet_until="07:00"), ZoneInfo("Asia/Tokyo")
    evening = datetime(2027, 3, 5, 22, 59, tzinfo=zone)
    move_in(player, evening.replace(hour=19))
    for minutes, is_night in {0: False, 1: True, 61: True, 480: True, 481: False}.items():
        player.now = evening + timedelta(minutes=minutes)
        is_asleep = player.today().presence.availability == "asleep"
        assert (is_asleep, wishes.is_quiet(player.now)) == (is_night, is_night), player.now
