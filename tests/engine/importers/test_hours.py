from datetime import timedelta
from typing import get_args

import pytest
from pydantic import ValidationError

from engine.importers.card_writing import as_charx, as_png
from engine.importers.characters import character_form, character_pack, with_faces
from engine.importers.hours import schedules
from engine.life.schedule import slot_at
from engine.packs.resources import Character
from engine.view.packs import CharacterForm, Hours
from tests.engine.daily.harbour import MONDAY_EVENING, at, say_at
from tests.engine.importers.foreign import card, stored
from tests.engine.importers.test_exports import FACES
from tests.player import words


def mira(hours, former=None):
    return character_pack(CharacterForm(name="Mira", hours=hours), former, None)


def who_in(source):
    return source.pack.of_kind(Character)["character"]


def test_the_form_allows_the_presets_and_names_them_when_it_refuses():
    assert get_args(Hours) == ("always_free", *schedules())
    with pytest.raises(ValidationError) as refusal:
        CharacterForm(hours="mornings")
    assert all(each in str(refusal.value) for each in get_args(Hours))


@pytest.mark.parametrize("hours", schedules())
def test_a_preset_has_a_whole_week_in_both_languages_with_evenings_free(hours):
    who = who_in(mira(hours))
    assert {day for block in who.schedule for day in block.days} == {"all", "weekday", "weekend"}
    assert len({block.id for block in who.schedule} - {None}) == len(who.schedule)
    assert all(block.doing.en and block.doing.zh for block in who.schedule)
    evenings = (at(3, day, hour) for day in range(1, 8) for hour in range(18, 23))
    assert all(slot_at(who, each).availability == "free" for each in evenings) == (hours != "working_nights")


@pytest.mark.parametrize("write", [as_png, as_charx])
def test_hours_survive_sprites_an_edit_and_an_export(read, write):
    drawn = with_faces(mira("studying", read(card()).pack), FACES)
    edited = character_pack(character_form(drawn).model_copy(update={"age": 30}), drawn, None)
    again = read(write(edited, "en")).pack
    assert (again.hash, character_form(again).hours) == (edited.hash, "studying")
    assert who_in(again).schedule == who_in(mira("studying")).schedule


def test_always_free_leaves_no_trace_in_the_pack(read):
    imported = read(card()).pack
    freed = mira("always_free", mira("at_home", imported))
    assert freed.hash == mira("always_free", mira("always_free", imported)).hash
    assert b"schedule" not in freed.document
    assert "hours" not in stored(freed)["extensions"]["nana_story"]


@pytest.mark.parametrize("hours", ["mornings", "", 9, [], {"a": 1}, None])
def test_a_card_with_unknown_hours_is_one_with_none(read, hours):
    imported = read(card(extensions={"nana_story": {"hours": hours}})).pack
    assert (imported.hash, character_form(imported).hours) == (read(card()).pack.hash, "always_free")


def test_a_story_in_daily_life_gains_the_hours_and_she_sleeps_at_night(player):
    player.now = MONDAY_EVENING
    pack = player.save_character(CharacterForm(name="Mira", greeting="Ahoy.")).id
    player.new(pack, time="real")
    assert say_at(player, at(3, 2, 2), "Hello.").presence.availability == "free"
    player.now = at(3, 2, 19)
    player.save_character(CharacterForm(hours="working_days"), pack)
    player.save_character(CharacterForm(age=30), pack)
    assert player.today().blocks == ()
    player.adopt()
    view = say_at(player, at(3, 3, 2), "Are you there?")
    assert (view.presence.availability, view.presence.owes_reply) == ("asleep", True)
    assert "Mira is asleep, until about 07:00" in words(view)
    assert "reply" in [each.kind for each in player.tick(timedelta(hours=6, minutes=10))]
    assert "Mira is busy with the day's work" in words(say_at(player, at(3, 3, 10), "Hello."))
    assert "until about 08:30" in words(say_at(player, at(3, 6, 2), "Hello."))
