import wave

import pytest
from PIL import Image

from tests.writing_packs import check_pack

SPRITE = "sprite: {layers: [body.png, hair.png, 'eyes_{eyes}.png'], expressions: {calm: {eyes: open}}}\nage:"


def draw(pack, name, size=(40, 60)):
    (pack / "media").mkdir(exist_ok=True)
    Image.effect_noise(size, 50).save(pack / "media" / name)
    return pack / "media" / name


def test_a_picture_that_is_cut_short_is_found_by_decoding(orchard, warnings):
    picture = draw(orchard, "honey.png")
    edit = ("title: Honey,", "title: Honey, picture: honey.png,")
    assert warnings(edit) == []
    picture.write_bytes(picture.read_bytes()[:200])
    assert warnings(edit) == [
        "media/honey.png: cannot be read as a picture, for plot/swarm > endings > honey."
    ]
    assert check_pack(orchard)[1] == []


def test_a_sound_must_be_one(orchard, warnings):
    path = draw(orchard, "thud.png").rename(orchard / "media/thud.wav")
    edit = ("text: Thud.", "sound: thud.wav, text: Thud.")
    (warning,) = warnings(edit)
    assert warning.startswith("media/thud.wav: cannot be read as a sound, for plot/swarm > moves > insult")
    with wave.open(str(path), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(160))
    assert warnings(edit) == []


def test_a_sprites_layers_share_one_size(orchard, warnings):
    draw(orchard, "body.png")
    draw(orchard, "hair.png")
    draw(orchard, "eyes_open.png", (40, 20))
    assert warnings(("age:", SPRITE)) == [
        "media/eyes_open.png: is 40×20, but other layers of character/odile > sprite are 40×60."
    ]


def test_import_warns_of_unused_media(orchard, player):
    draw(orchard, "spare.png")
    assert check_pack(orchard)[1] == ["media/spare.png: nothing uses it."]
    assert player.install(orchard).warnings == ("media/spare.png: nothing uses it.",)


@pytest.mark.parametrize(
    ("last", "expected"),
    [
        ({"en": "Bees."}, ["plot/swarm > opening > 21: “Bees.” has no zh."]),
        ({"zh": "蜜蜂。", "en": " "}, ["plot/swarm > opening > 21: “蜜蜂。” has no en."]),
        ({"text": "……"}, []),
    ],
)
def test_a_missing_translation(bare, last, expected):
    pack = bare(opening=[*[{"en": "Morning.", "zh": "早晨。"}] * 20, last])
    found = check_pack(pack)[1]
    assert [warning for warning in found if "opening" in warning] == expected
    assert "manifest > title: “The Orchard” has no en or zh." in found


def test_a_translation_barely_begun_is_one_warning(warnings):
    (warning,) = warnings(("text: Thud.", "en: Thud., zh: 咚。"))
    assert "texts are in one language only" in warning
