import json

import pytest

from engine.catalogue import built_in_packs
from engine.importers.card_writing import as_charx, as_png
from engine.importers.characters import bare_character, character_form, character_pack, with_faces
from engine.importers.findings import Faces
from engine.packs.assembly import assemble
from engine.packs.files import as_picture
from engine.packs.resources import Character
from engine.view.packs import CharacterForm
from tests.engine.importers.foreign import asset, card, card_png, character, data_uri, media, picture, stored
from tests.player import fails_with

RED, JPEG = picture("red"), picture(form="JPEG")
FACES = Faces("Mira", {"joy": as_picture(RED, ""), "anger": as_picture(JPEG, "")})
UNKNOWN = {"extensions": {"theirs": {"a": [1, None, "2"]}}, "rating": 4.5}
LORE = {"entries": [{"keys": ["a"], "content": "b", "extensions": {"x": None}, "mine": 1}], "theirs": True}
STAGED = [asset("emotion", "喵", data_uri(JPEG)), asset("background", "x", data_uri(RED))]
CARDS = {
    "no picture": card(**UNKNOWN),
    "png portrait": card_png({"chara": card(character_book=LORE, **UNKNOWN)}),
    "jpeg portrait": card(3, assets=[asset("icon", "main", data_uri(JPEG))], **UNKNOWN),
    "sprites alone": card(3, assets=[*STAGED, asset("icon", "main", "https://example.invalid/a")], **UNKNOWN),
    "everything": card_png({"ccv3": card(3, assets=STAGED, character_book=LORE, **UNKNOWN)}),
    "nameless": card(name="", **UNKNOWN),
}


@pytest.mark.parametrize("write", [as_png, as_charx])
@pytest.mark.parametrize("kind", CARDS)
def test_an_export_comes_back_as_the_very_same_pack(read, kind, write):
    imported = read(CARDS[kind]).pack
    edited = character_pack(
        CharacterForm(name="Mi", age=30, archetype="warm"), imported, as_picture(JPEG, "")
    )
    for source in (imported, with_faces(imported, FACES), edited):
        again = read(write(source, "en"), "exported").pack
        assert again.hash == source.hash
        assert (stored(again)["extensions"]["theirs"], stored(again)["rating"]) == (
            {"a": [1, None, "2"]},
            4.5,
        )


def test_the_form_changes_only_what_it_shows(read):
    former = read(card_png({"chara": card(alternate_greetings=["Again?"], character_book=LORE)})).pack
    form = character_form(former).model_copy(update={"greeting": "Hop in.", "age": 41})
    changed = character_pack(form, former, None)
    (mira,) = changed.pack.of_kind(Character).values()
    assert (changed.pack.manifest.id, changed.pack.manifest.version) == (former.pack.manifest.id, "2")
    assert ([each.text for each in mira.greetings], mira.age.stated) == (["Hop in.", "Again?"], 41)
    assert (character_form(changed), media(changed)) == (form, media(former))
    assert changed.pack.resources["worldbook/lore"] == former.pack.resources["worldbook/lore"]


def test_a_portrait_for_the_form_loses_its_own_card_and_must_be_whole():
    form = CharacterForm(name="Otto")
    made = character_pack(form, None, as_picture(card_png({"ccv3": card(3)}, RED), ""))
    assert media(made) == {"portrait.png": RED}
    assert made.pack.manifest.id != character_pack(form, None, None).pack.manifest.id
    with fails_with("bad_pack"):
        character_pack(form, None, as_picture(RED[:-15], ""))


def test_sprites_join_a_character_once(read):
    manifest = {"format": 1, "id": "otto", "version": "1.2", "title": "Otto", "blurb": "Otto"}
    native = assemble(manifest, [{"kind": "character", "id": "otto", "name": "Otto", "identity": "Otto"}], {})
    portrayed = read(card_png({"chara": card()})).pack
    for former, resting in ((portrayed, ["neutral"]), (bare_character("Mira"), []), (native, [])):
        source = with_faces(former, FACES)
        (drawn,) = source.pack.of_kind(Character).values()
        assert list(drawn.sprite.expressions) == [*resting, "joy", "anger"]
        assert (source.pack.manifest.id, source.pack.manifest.version) == (former.pack.manifest.id, "2")
    assert with_faces(with_faces(portrayed, FACES), FACES).pack.manifest.version == "2"


def test_sprites_do_not_undo_what_was_changed_by_hand(read):
    imported = read(card()).pack
    document = json.loads(imported.document)
    changed = document["resources"]["character/character"] | {"identity": "A pilot now."}
    files = {path: imported.files[digest] for path, digest in imported.pack.media.items()}
    (mira,) = with_faces(assemble(document["manifest"], [changed], files), FACES).pack.resources.values()
    assert (mira.identity.text, list(mira.sprite.expressions)) == ("A pilot now.", ["joy", "anger"])


def test_a_built_in_character_exports_with_a_portrait_and_no_secret(read):
    source = built_in_packs().get("nana").source()
    found = read(as_png(source, "zh-CN"))
    assert character(found).name.text == "娜娜" and list(media(found.pack)) == ["portrait.png"]
    written, secrets = str(stored(found.pack)), source.pack.plot.secrets
    assert secrets and not any(
        word in written for each in secrets for word in (each.text.zh, *each.giveaways)
    )
