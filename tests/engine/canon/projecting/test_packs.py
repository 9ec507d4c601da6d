import io
import json
from dataclasses import replace

import pytest
from PIL import Image

from engine.canon.projecting import memories, portray
from engine.canon.record import Age, Claim
from engine.canon.scenes import witnessed_by
from engine.canon.text import Illustration
from engine.canon.work import ModelNotes, Pick, Sheet
from engine.checking.report import read_through
from engine.language.writing import to_traditional
from engine.mind.age import verdict_on_sheet
from engine.packs.loading import load_pack
from engine.packs.resources import WorldBook
from engine.packs.writing import as_zip
from tests.engine.canon.projecting.casting import (
    character_in,
    everything_in,
    install,
    lantern,
    memories_in,
    pack_of,
    read,
)
from tests.engine.canon.shelf import book
from tests.tiers import by_default

TALK = """Chapter 1

"Good morning," said Ada.

"The bees are out," said Ben.

"{line}" said Ada.

"Then we had better run," said Ben.

"Bring the smoker with you," said Ada.
"""


@pytest.mark.parametrize("lang", by_default(1, ["en", "zh"]))
def test_everyone_passes_the_check_and_comes_back_from_a_zip(lang, tmp_path):
    record, work = lantern(lang)
    for person in record.roster.people.values():
        source = pack_of(record, work, person.forms[0])
        assert read_through(source) == []
    (tmp_path / "pack.zip").write_bytes(as_zip(source))
    assert load_pack(tmp_path / "pack.zip").hash == source.hash


@pytest.mark.parametrize(
    ("lang", "name", "known", "unknown"),
    [
        ("en", "Marian", ["foxglove", "quinces"], ["accordion", "Silas", "Varga", "halcyon"]),
        ("en", "Tobias", ["accordion"], ["foxglove", "quinces", "Silas"]),
        ("zh", "沈知秋", ["洋地黄", "枇杷"], ["手风琴", "严世铎", "翠鸟"]),
        ("zh", "陆大川", ["手风琴"], ["洋地黄", "枇杷", "严世铎"]),
    ],
)
def test_a_pack_holds_only_what_they_witnessed_by_the_anchor(lang, name, known, unknown):
    held = everything_in(pack_of(*lantern(lang, 3), name))
    assert [word for word in (*known, *unknown) if word in held] == known


def test_a_quarantined_line_reaches_no_pack():
    record, work = lantern("en", 3)
    scenes = tuple(
        replace(
            scene,
            lines=tuple(
                line._replace(doubt="unsure") if "foxglove" in record.text[line.start : line.end] else line
                for line in scene.lines
            ),
        )
        for scene in record.scenes
    )
    assert "foxglove" not in everything_in(pack_of(replace(record, scenes=scenes), work, "Marian"))


def test_only_the_manifest_has_the_title_the_author_the_anchor_and_the_version():
    record, work = lantern("en", 2)
    volumes = (work.volumes[0].model_copy(update={"author": "Una Quill"}),)
    work = work.model_copy(update={"title": "Beacon Days", "volumes": volumes})
    first, again, later = (pack_of(record, work, "Marian", version=each) for each in (1, 1, 7))
    manifest = first.pack.manifest
    assert "Beacon Days" in manifest.title.text and "chapter 2" in manifest.blurb.text
    assert manifest.author == "Una Quill"
    assert "Beacon" not in everything_in(first) and "Quill" not in everything_in(first)
    assert first.document == again.document != later.document
    assert everything_in(first) == everything_in(later)


@pytest.mark.parametrize(("lang", "name"), [("en", "Marian"), ("zh", "沈知秋")])
def test_memories_keep_their_wording_as_the_anchor_moves(lang, name):
    early, late = (memories_in(pack_of(*lantern(lang, anchor), name)) for anchor in (3, 4))
    # More chapters teach more of how people talk, which may change who is thought to have said a line.
    assert 30 < len(early) < len(late) and len(set(early) - set(late)) <= 2
    assert max(map(len, late)) <= 170


def test_memories_are_in_their_own_view():
    marian, edith = (memories_in(pack_of(*lantern("en", 3), name)) for name in ("Marian", "Edith"))
    assert "I came round the table and hugged Edith." in marian
    assert any(each.endswith("came round the table and hugged me.") for each in edith)
    assert "I asked Edith: “How long?”" in marian
    assert any(each.endswith(" asked me: “How long?”") for each in edith)


def test_with_too_many_memories_every_scene_keeps_some(monkeypatch):
    record, work = lantern()
    scenes = len(witnessed_by(record, record.roster.by_form["Marian"].id))
    monkeypatch.setattr(memories, "MOST_MEMORIES", scenes)
    kept = character_in(pack_of(record, work, "Marian")).memories
    weights = [each.scene.weight for each in witnessed_by(record, record.roster.by_form["Marian"].id)]
    assert [each.salience for each in kept] == [40 + round(55 * weight) for weight in weights]
    assert {each.source for each in kept} == {"canon"}


def test_a_models_memories_join_those_made_by_rule_and_its_sheet_replaces_theirs():
    record, work = lantern("en", 3)
    who = record.roster.by_form["Marian"].id
    last = witnessed_by(record, who)[-1]
    sheet = Sheet(name="Marian", chapter=1, digest="", identity="Marian keeps the light.", speech="Brisk.")
    notes = ModelNotes(memories={last.digest: ("Edith said that she was ill.",)}, sheets=(sheet,))
    work = work.model_copy(update={"notes": notes})
    kept = memories_in(pack_of(record, work, "Marian"))
    assert "Edith said that she was ill." in kept and any("foxglove" in each for each in kept)
    shown = portray(record, work, who)
    assert (shown.identity, shown.speech, shown.memories) == ("Marian keeps the light.", "Brisk.", len(kept))
    assert shown.latest[-1] == kept[-1] and "Pip" in [each.name for each in shown.knows]


@pytest.mark.parametrize(
    ("lang", "name", "phrase", "tell"),
    [
        ("en", "Tobias", "I reckon", "{{char}} rubs the back of his neck."),
        ("en", "Edith", "Strictly speaking", "{{char}} polishes her spectacles."),
        ("zh", "陆大川", "俺估摸着", "{{char}}挠了挠后颈。"),
        ("zh", "沈知秋", "先点灯", "{{char}}把头发别到耳后。"),
    ],
)
def test_habits_of_speech_and_gesture(lang, name, phrase, tell):
    temperament = character_in(pack_of(*lantern(lang), name)).temperament
    assert phrase in [each.text for each in temperament.idiolect.phrases]
    assert temperament.tells["alert"][0].text == tell


def test_two_packs_of_one_book_know_each_other_and_two_books_do_not():
    record, work = lantern("en", 4)
    marian, edith, silas = (
        character_in(pack_of(record, work, each)) for each in ("Marian", "Edith", "Silas")
    )
    assert marian.toward[edith.id]["affinity"] > marian.toward[silas.id]["affinity"] + 15
    assert marian.id == character_in(pack_of(*lantern("en", 2), "Marian")).id
    assert (marian.voice.timbre, silas.voice.timbre) == ("female", "male")
    elsewhere = character_in(pack_of(record, work.model_copy(update={"id": "other"}), "Edith"))
    assert elsewhere.id not in marian.toward


def test_the_dead_are_met_as_they_last_were_and_the_living_know():
    edith, marian = (pack_of(*lantern(), name) for name in ("Edith", "Marian"))
    assert not any(word in " ".join(memories_in(edith)) for word in ("died", "buried"))
    assert "has died" not in everything_in(edith)
    (people,) = marian.pack.of_kind(WorldBook).values()
    (entry,) = (each for each in people.entries if each.id == character_in(edith).id)
    assert "has died" in entry.text.text and "Dr. Crane" in entry.keys


def with_age(record, work, age, identity):
    who = record.roster.by_form["Ada"].id
    claims = (Claim(0, 1, who, "role", "doctor", 1, "novel"),)
    record = replace(record, facts=replace(record.facts, claims=claims, ages={**record.facts.ages, who: age}))
    sheets = (Sheet(name="Ada", chapter=1, digest="", identity=identity, speech=""),) * bool(identity)
    return pack_of(record, work.model_copy(update={"notes": ModelNotes(sheets=sheets)}), "Ada")


@pytest.mark.parametrize(
    "identity", ["", "Ada is 34 years old. She is a grown woman.", "Ada is a little girl."]
)
@pytest.mark.parametrize(
    ("verdict", "years"),
    [("adult", 30), ("adult", None), ("adult", 16), ("minor", 12), ("minor", None), ("unknown", None)],
)
def test_the_game_reads_the_age_that_the_record_has(verdict, years, identity):
    record, work = read(TALK.format(line="I am only twelve years old, you know, in bee years!"))
    source = with_age(record, work, Age(verdict, years, ()), identity)
    assert verdict_on_sheet(character_in(source), source.pack.of_kind(WorldBook).values()) == verdict


def test_a_trade_that_would_prove_an_age_is_told_from_the_world_book():
    source = with_age(*read(TALK.format(line="They look cross.")), Age("unknown", None, ()), "")
    (people,) = source.pack.of_kind(WorldBook).values()
    assert (people.entries[0].text.text, people.entries[0].keys) == ("Ada is a doctor.", ())


def test_a_books_text_stays_text():
    source = pack_of(*read(TALK.format(line="Paint {{user}} and *waves* on the <b>hive</b> for $5.")), "Ada")
    assert any("Paint ((user)) and waves on the ‹b›hive" in each for each in memories_in(source))
    assert read_through(source) == []


def test_what_breaks_the_all_ages_rule_is_left_out():
    source = pack_of(*read(TALK.format(line="They were having sex behind the hives.")), "Ben")
    assert "behind the hives" not in everything_in(source) and "smoker" in everything_in(source)


def test_a_book_in_traditional_characters_is_framed_in_them():
    source = pack_of(*read(to_traditional(book("lantern_zh")), anchor=1), "沈知秋")
    assert any(each.startswith("我對小豆子說：「") for each in memories_in(source))
    assert "说" not in everything_in(source)


def picture(colour, form):
    content = io.BytesIO()
    Image.new("RGB", (8, 12), colour).save(content, form)
    return content.getvalue()


def test_picks_are_worn_in_play_unless_they_come_after_the_anchor(player):
    record, work = lantern("en", 2)
    pictures = {"aa": picture("red", "PNG"), "bb": picture("blue", "JPEG"), "cc": picture("grey", "PNG")}
    places = {"aa": 10, "bb": 20, "cc": 30, "late": len(record.text) + 5}
    shown = tuple(Illustration(at=at, file=file) for file, at in places.items())
    uses = {"aa": "portrait", "bb": "outfit", "cc": "background", "late": "outfit"}
    picks = tuple(Pick(name="Miss Holt", use=use, file=file) for file, use in uses.items())
    volumes = (work.volumes[0].model_copy(update={"illustrations": shown}),)
    source = pack_of(
        record, work.model_copy(update={"volumes": volumes, "picks": picks}), "Marian", "dressed", 1, pictures
    )
    media = source.pack.media
    assert list(media) == ["background.png", "default.png", "outfit-bb.png"] and read_through(source) == []
    install(player, source)
    opening = json.dumps(player.new("dressed", "en", 1).model_dump(mode="json"))
    changed = json.dumps(player.say("Would you wear something else?").model_dump(mode="json"))
    assert media["default.png"] in opening and media["background.png"] in opening
    assert media["outfit-bb.png"] in changed and media["outfit-bb.png"] not in opening
