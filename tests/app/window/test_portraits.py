"""Pictures of any size and shape on the stage, and the dark between two stories."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageDraw, ImageStat
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from app.window.kit.palette import NIGHT
from app.window.stage.frames import render_frame
from app.window.stage.pictures import to_pillow
from app.window.stage.scenery import Scenery
from app.window.thumbnails import Thumbnails
from engine.view.stage import SpriteView
from tests.app.window.test_stage import PLATFORM, ROOM, TICK, changed, distance, from_disk, theatre

__all__ = ["theatre"]
WIDE, NARROW = (640, 360), (240, 450)
FACE, COAT = (250, 220, 20), (20, 160, 60)
PLAIN = {"left": "#FFFFFF", "right": "#FFFFFF", "left_rim": "#000000", "right_rim": "#000000"}


def saved(image, form="PNG", **options):
    file = BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def portrait(size=(200, 300), coat=COAT):
    image, (width, height) = Image.new("RGB", size, coat), size
    ImageDraw.Draw(image).rectangle((0.4 * width, 0.15 * height, 0.6 * width, 0.4 * height), FACE)
    return image


def bust(canvas=(300, 300), at=(0, 0), *, waving=False):
    """Its shoulders are cut off at both sides and below."""
    image, figure = Image.new("RGBA", canvas), Image.new("RGBA", (300, 300))
    pen = ImageDraw.Draw(figure)
    pen.ellipse((100, 40, 200, 170), FACE)
    pen.ellipse((-40, 170, 340, 480), COAT)
    if waving:
        pen.line((40, 220, 30, 12), COAT, 12)
    image.paste(figure, at)
    return image


def scene(*refs):
    sprites = tuple(
        SpriteView(
            character=f"who{index}", layers=(ref,) if ref else (), blinking={}, talking={}, framing="loose"
        )
        for index, ref in enumerate(refs)
    )
    light = ROOM.light.model_copy(update=PLAIN)
    return ROOM.model_copy(update={"background": None, "weather": "none", "light": light, "sprites": sprites})


def staged(data, size=WIDE, former=None):
    return render_frame(scene("picture"), {"picture": data}, size, former)


def shown(frame):
    image = QImage(*frame.size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        Scenery(frame).draw(painter)
    return to_pillow(image).convert("RGB")


def face_in(picture):
    red, _green, blue = picture.split()
    mask = Image.new("L", picture.size)
    mask.paste(red.point(lambda v: 255 * (v > 185)), mask=blue.point(lambda v: 255 * (v < 50)))
    left, top, right, bottom = mask.getbbox()
    return QRect(left, top, right - left, bottom - top)


@pytest.mark.parametrize("window", [WIDE, NARROW])
@pytest.mark.parametrize(
    ("size", "form"),
    [
        ((64, 64), "GIF"),
        ((400, 600), "WEBP"),
        ((2400, 3600), "JPEG"),
        ((900, 400), "PNG"),
        ((100, 220), "PNG"),
    ],
)
def test_a_face_is_in_the_middle_and_clear_of_the_dialogue(window, size, form):
    frame = staged(saved(portrait(size), form), window)
    face = face_in(shown(frame))
    assert QRect(0, 0, window[0], round(0.6 * window[1])).contains(face)
    assert face.center().x() == pytest.approx(window[0] / 2, abs=3)
    assert face.width() > window[1] / 15
    assert not frame.missing


def test_a_photograph_is_turned_upright_and_an_animation_shows_its_first_frame():
    turned = Image.Exif()
    turned[0x0112] = 6
    upright = face_in(shown(staged(saved(portrait()))))
    for data in (
        saved(portrait().rotate(90, expand=True), "JPEG", exif=turned, quality=95),
        saved(portrait(), "GIF", save_all=True, append_images=[Image.new("RGB", (200, 300))]),
    ):
        assert face_in(shown(staged(data))).getRect() == pytest.approx(upright.getRect(), abs=3)


def test_the_backdrop_takes_a_portraits_colours_and_keeps_them_through_an_expression():
    green = staged(saved(portrait()))
    frowning = portrait()
    ImageDraw.Draw(frowning).line((90, 100, 110, 100), "black", 3)
    assert staged(saved(frowning), former=green).backdrop is green.backdrop
    red = staged(saved(portrait(coat=(200, 20, 20))), former=green)
    greens, reds = (ImageStat.Stat(each.backdrop.small).mean for each in (green, red))
    assert (greens[1] > greens[0], reds[0] > reds[1]) == (True, True)


@pytest.mark.parametrize("window", [WIDE, NARROW, (1280, 360)])
def test_a_bust_neither_floats_nor_shows_a_cut(window):
    frame = staged(saved(bust()), window)
    standing, picture = frame.cast["who0"], shown(frame)
    assert standing.area.bottom() > 0.74 * window[1]
    assert face_in(picture).bottom() < 0.62 * window[1]
    behind = to_pillow(frame.backdrop.image).convert("RGB")
    left, top, right, bottom = standing.area.getCoords()
    for edge in (
        (left, top, left + 1, bottom),
        (right, top, right + 1, bottom),
        (left, bottom, right, bottom + 1),
    ):
        assert distance(picture.crop(edge), behind.crop(edge)) < 24


def test_a_slim_close_up_keeps_its_chin_above_the_dialogue():
    assert face_in(shown(staged(saved(bust().crop((92, 0, 208, 220)))))).bottom() < 0.66 * WIDE[1]


def test_empty_margins_make_no_difference():
    tight, padded = (face_in(shown(staged(saved(each)))) for each in (bust(), bust((900, 700), (500, 120))))
    assert padded.getRect() == pytest.approx(tight.getRect(), abs=2)


def test_a_raised_arm_does_not_move_the_face():
    calm = staged(saved(bust()))
    assert face_in(shown(staged(saved(bust(waving=True)), former=calm))) == face_in(shown(calm))


def test_two_portraits_hang_side_by_side():
    frame = render_frame(scene("one", "one"), {"one": saved(portrait())}, WIDE)
    left, right = (QRect(each.mark, each.mark).adjusted(-100, 0, 100, 9) for each in frame.cast.values())
    assert left.right() < right.left()
    assert face_in(shown(frame)).width() > 200


@pytest.mark.parametrize("window", [WIDE, NARROW, (1280, 360), (600, 500)])
@pytest.mark.parametrize("count", [3, 5])
def test_in_a_crowd_of_pictures_no_face_is_hidden_or_cut_off(window, count):
    media = {"tall": saved(portrait()), "flat": saved(portrait((900, 400))), "bust": saved(bust())}
    frame = render_frame(scene(*("bust", "tall", None, "flat", "bust")[:count]), media, window)
    together = shown(frame)
    for who, standing in frame.cast.items():
        if standing.portrait:
            face = face_in(alone := shown(replace(frame, cast={who: standing})))
            assert QRect(1, 1, window[0] - 2, window[1] // 2).contains(face)
            inner = face.adjusted(
                face.width() // 6, face.height() // 6, -face.width() // 6, -face.height() // 6
            )
            assert distance(alone.crop(inner.getCoords()), together.crop(inner.getCoords())) < 40


@pytest.mark.parametrize("blank", [None, Image.new("RGBA", (400, 600)), Image.new("RGB", (1, 1))])
def test_someone_without_a_picture_is_a_silhouette_and_no_fault(blank):
    frame = staged(saved(blank)) if blank else render_frame(scene(None), {}, WIDE)
    assert changed(shown(frame), to_pillow(frame.backdrop.image).convert("RGB")).height() > 300
    assert not frame.missing


def test_a_damaged_portrait_is_reported():
    assert staged(saved(portrait())[:200]).missing == {"who0"}


def test_portraits_cross_fade_and_then_cost_nothing(theatre, tmp_path):
    def present(coat):
        portrait(coat=coat).save(path := tmp_path / f"{coat}.png")
        return theatre.present(**dict(scene(str(path))))

    before = present("green")
    assert not theatre.stage.animating
    assert distance(before, present("navy")) <= 3
    midway, after = theatre.wait(2 * TICK), theatre.wait(1)
    assert 0 < distance(before, midway) < distance(before, after)
    assert (theatre.is_up_to_date(), theatre.stage.animating) == (True, False)


def test_a_dip_stays_dark_until_the_next_scene_even_if_it_is_the_same(theatre):
    lit = theatre.present().crop((0, 0, 200, 200))
    theatre.stage.present(ROOM.model_copy(update={"background": PLATFORM}), from_disk)
    theatre.player.until(lambda: True)
    theatre.stage.dip()
    theatre.player.until(lambda: theatre.tasks.idle)
    assert theatre.wait(2 * TICK).crop((0, 0, 640, 240)).getcolors() == [(640 * 240, NIGHT.getRgb()[:3])]
    theatre.present()
    assert distance(lit, theatre.wait(1).crop((0, 0, 200, 200))) <= 3
    assert theatre.is_up_to_date()


def test_a_thumbnail_keeps_the_face(theatre):
    async def source(_ref):
        return saved(portrait(), "JPEG")

    thumbnails, image = Thumbnails(source, theatre.tasks), QImage(200, 100, QImage.Format.Format_RGB32)
    for _ in range(2):
        with QPainter(image) as painter:
            thumbnails.draw(painter, QRectF(image.rect()), "portrait", 0)
        theatre.player.until(lambda: theatre.tasks.idle)
    assert face_in(to_pillow(image).convert("RGB")).height() == pytest.approx(75, abs=3)
