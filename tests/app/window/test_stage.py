import asyncio
import json
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from PySide6.QtCore import QCoreApplication, QEvent, QRect, QRectF
from PySide6.QtGui import QColor, QRegion
from PySide6.QtWidgets import QApplication

from app.window.kit.canvas import Canvas
from app.window.kit.look import look
from app.window.kit.palette import GROUND, TEXT, faded, recolour
from app.window.kit.shapes import rounded
from app.window.stage import figures, frames
from app.window.stage.blocking import CHIN, FACE, blocking
from app.window.stage.pictures import decode, to_pillow
from app.window.stage.stage import Stage
from app.window.tasks import Tasks
from engine.view.stage import SpriteView, StageView
from tests.app.window.player import PROMISE

ROOT = Path(__file__).parents[3]
ROOM = StageView(**json.loads((ROOT / "assets/ui/title.json").read_bytes()))
PLATFORM = "content/nana/media/scenes/platform.webp"
SPRITES = "content/nana/media/sprites"
NANA = ROOM.sprites[0].model_copy(update={"talking": {4: f"{SPRITES}/nana/mouth_talk.webp"}})
SMILING = NANA.model_copy(update={"layers": tuple(ref.replace("_open", "_smile") for ref in NANA.layers)})
ZHOU = SpriteView(
    character="zhou",
    layers=tuple(f"{SPRITES}/zhou/{name}.webp" for name in ("figure", "eyes_open", "mouth_gruff")),
    blinking={},
    talking={},
)
TICK = 0.0625


async def from_disk(ref):
    return b"not a picture" if ref == "damaged" else await asyncio.to_thread((ROOT / ref).read_bytes)


class Pane(Canvas):
    paints = 0

    def draw(self, painter, area):
        self.paints += 1
        shape = rounded(area.adjusted(4, 4, -4, -4), 20)
        self.parent().stage.draw_glass(self, painter, shape, faded(GROUND, 0.5), faded(TEXT, 0.2))


class Theatre(Canvas):
    """A stage under one pane of glass. Time passes only when a test says so."""

    def __init__(self, player):
        super().__init__()
        self.player, self.failures, self.complaints = player, [], []
        self.tasks = Tasks(self.failures.append)
        self.stage = Stage(self, self.tasks)
        self.stage.picture_missing.connect(lambda: self.complaints.append(self.stage.frame.missing))
        self.stage._clock.timeout.disconnect()
        self.pane = Pane(self)
        self.resize(640, 360)
        self.stage.resize(640, 360)
        self.pane.setGeometry(100, 240, 440, 100)
        self.show()

    @property
    def fade(self):
        return self.stage.scenery.fade

    def present(self, **changes):
        self.stage.present(ROOM.model_copy(update={"sprites": (NANA,), **changes}), from_disk)
        self.player.until(lambda: self.tasks.idle)
        return self.picture()

    def wait(self, seconds):
        for _ in range(round(seconds / TICK)):
            self.stage.advance(TICK)
            QApplication.processEvents()
        return self.picture()

    def picture(self):
        """What is on the screen, which is stale wherever a repaint was forgotten."""
        QApplication.processEvents()
        return to_pillow(self.screen().grabWindow(self.winId()).toImage()).convert("RGB")

    def is_up_to_date(self):
        return distance(self.picture(), to_pillow(self.grab().toImage()).convert("RGB")) <= 3

    def restyle(self, monkeypatch, **changes):
        for name, value in changes.items():
            monkeypatch.setattr(look, name, value)
        recolour(light=look.light, high_contrast=look.high_contrast)
        QCoreApplication.sendEvent(self, QEvent(QEvent.Type.LanguageChange))


@pytest.fixture
def theatre(player, monkeypatch):
    theatre = Theatre(player)
    theatre.restyle(monkeypatch, light=False, high_contrast=False, reduced_motion=False)
    yield theatre
    theatre.close()
    theatre.deleteLater()
    recolour(light=False, high_contrast=False)
    assert theatre.failures == []


def distance(one, other):
    return max(most for _least, most in ImageChops.difference(one, other).getextrema())


def changed(one, other):
    left, top, right, bottom = ImageChops.difference(one, other).getbbox() or (0, 0, 0, 0)
    return QRect(left, top, right - left, bottom - top)


def face_brightness(theatre, character):
    standing = theatre.stage.frame.cast[character]
    x, y = standing.mark.x(), standing.mark.y() + round(FACE * standing.height)
    return ImageStat.Stat(theatre.picture().crop((x - 20, y - 20, x + 20, y + 20)).convert("L")).mean[0]


def test_time_moves_the_clock_hands_without_a_fade_or_new_lighting(theatre):
    early, figure = theatre.present(time="03:00"), theatre.stage.frame.cast["nana"].figure
    late = theatre.present(time="09:30", goal="Light the lamp", music=None)
    assert theatre.stage.frame.clock.area.contains(changed(early, late))
    assert theatre.fade is None
    assert theatre.stage.frame.cast["nana"].figure is figure


@pytest.mark.parametrize(
    "change",
    [
        {"background": PLATFORM, "dial": ()},
        {"sprites": (SMILING,)},
        {"sprites": (NANA, ZHOU)},
        {"sprites": ()},
    ],
    ids=["scene", "expression", "entrance", "exit"],
)
def test_a_change_fades_from_what_was_shown(theatre, change):
    theatre.present()
    before = theatre.wait(1)
    assert distance(before, theatre.present(**change)) <= 3
    midway = theatre.wait(2 * TICK)
    assert theatre.is_up_to_date()
    while theatre.fade:
        after = theatre.wait(TICK)
    assert 0 < distance(before, midway) < distance(before, after)
    assert theatre.is_up_to_date()


def test_an_expression_fades_only_the_face(theatre):
    theatre.present()
    theatre.present(sprites=(SMILING,))
    assert theatre.fade.area.height() < theatre.height() / 4


def test_an_interrupted_fade_goes_on_from_where_it_was(theatre):
    theatre.present()
    theatre.present(background=PLATFORM, weather="snow")
    midway = theatre.wait(0.25).crop((0, 0, 640, 240))
    resumed = theatre.present(sprites=(SMILING,)).crop((0, 0, 640, 240))
    assert distance(midway, resumed) <= 3


def test_she_breathes_above_the_waist_and_blinks(theatre):
    still = theatre.present()
    assert 100 < changed(still, theatre.wait(1)).bottom() < 240
    nana = theatre.stage.scenery.actors["nana"]
    for _ in range(60):
        open_eyed = theatre.picture()
        if theatre.wait(TICK) and nana.blinking:
            break
    assert distance(open_eyed, theatre.picture()) > 100
    assert theatre.is_up_to_date()
    theatre.wait(0.25)
    assert not nana.blinking


def test_only_the_speakers_mouth_moves_and_it_closes_after(theatre):
    theatre.present()
    nana, seen = theatre.stage.scenery.actors["nana"], {}
    for speaker, talking in (("zhou", True), ("nana", True), ("nana", False)):
        theatre.stage.set_speaker(speaker, talking=talking)
        seen[speaker, talking] = {theatre.wait(TICK) and nana.mouth_open for _ in range(5)}
        assert theatre.is_up_to_date()
    assert seen == {("zhou", True): {False}, ("nana", True): {False, True}, ("nana", False): {False}}


def test_the_speaker_comes_to_the_front_and_the_other_dims(theatre):
    level = theatre.present(sprites=(NANA, ZHOU))
    nana, zhou = face_brightness(theatre, "nana"), face_brightness(theatre, "zhou")
    theatre.stage.set_speaker("nana", talking=False)
    assert distance(level, theatre.picture()) <= 3
    theatre.wait(0.3)
    assert list(theatre.stage.scenery.actors) == ["zhou", "nana"]
    assert face_brightness(theatre, "zhou") < 0.85 * zhou
    assert face_brightness(theatre, "nana") == pytest.approx(nana, abs=2)
    theatre.stage.set_speaker(None, talking=False)
    theatre.wait(0.3)
    assert face_brightness(theatre, "zhou") == pytest.approx(zhou, abs=2)
    assert theatre.is_up_to_date()


@pytest.mark.parametrize("weather", ["snow", "blizzard", "rain"])
def test_weather_falls_without_a_trail_and_without_repainting_glass(theatre, weather):
    theatre.present(weather=weather)
    before, paints = theatre.wait(0.5), theatre.pane.paints
    assert changed(before, theatre.wait(2)).width() > 500
    assert theatre.pane.paints == paints
    assert theatre.is_up_to_date()


@pytest.mark.parametrize("ref", ["damaged", "no/such/file.webp"])
def test_a_bad_background_is_drawn_with_its_name_and_reported_once(theatre, ref):
    theatre.present(background=ref, place="Platform")
    named = theatre.stage.frame.backdrop.image
    theatre.present(background=ref, place="Platform", sprites=(SMILING,))
    assert theatre.complaints == [{ref}]
    lettering = to_pillow(named.copy(0, 110, 230, 45)).convert("L")
    assert sum(lettering.histogram()[225:]) > 100


def test_a_scene_without_a_picture_is_drawn_and_not_reported(theatre):
    picture = theatre.present(background=None, sprites=(), place="<b>{0}</b>&x " * 40)
    assert len(picture.getcolors(100_000)) > 500
    assert theatre.complaints == []


def test_a_damaged_figure_is_a_silhouette(theatre):
    empty = theatre.present(sprites=())
    theatre.present(sprites=(NANA.model_copy(update={"layers": ("damaged", *NANA.layers[1:])}),))
    assert QRegion(changed(empty, theatre.wait(0.5))).contains(QRect(300, 60, 60, 160))
    assert theatre.complaints == [{"nana"}]


def test_a_damaged_blink_leaves_her_standing(theatre):
    whole = theatre.present()
    theatre.present(sprites=(NANA.model_copy(update={"blinking": {3: "damaged"}}),))
    assert (theatre.picture(), theatre.complaints) == (whole, [{"nana"}])


@pytest.mark.parametrize("size", [(480, 900), (420, 450), (1024, 768), (1920, 1080), (3440, 1440)])
@pytest.mark.parametrize("count", [1, 2, 3, 4, 5, 8])
def test_every_face_is_in_view_and_clear_of_the_others(size, count):
    plan = blocking(count, size)
    head = QRectF(-0.12, FACE - 0.1, 0.24, 0.2)
    heads = [
        QRectF(mark.toPointF() + head.topLeft() * plan.height, head.size() * plan.height)
        for mark in plan.marks
    ]
    assert all(QRectF(0, 0, size[0], size[1] * 0.55).contains(each) for each in heads)
    assert not any(one.intersects(other) for one, other in combinations(heads, 2))


def crowd(*names):
    return tuple(NANA.model_copy(update={"character": name}) for name in names)


def test_one_who_enters_slides_in_while_the_others_make_room(theatre):
    theatre.present(sprites=crowd("a", "b", "c"))
    before = theatre.wait(1)
    assert distance(before, theatre.present(sprites=crowd("a", "b", "c", "d"))) <= 3
    entering, *staying = theatre.fade.walks
    assert entering.opacities == (0, 1)
    assert entering.start.x() > entering.end.x()
    assert all(walk.end.x() < walk.start.x() for walk in staying)
    theatre.wait(0.25)
    assert theatre.is_up_to_date()
    midway = theatre.picture()
    assert (
        distance(
            midway.crop((0, 0, 640, 240)), theatre.present(sprites=crowd("a", "d")).crop((0, 0, 640, 240))
        )
        <= 3
    )
    theatre.wait(1)
    assert (theatre.fade, sorted(theatre.stage.scenery.actors)) == (None, ["a", "d"])
    assert theatre.is_up_to_date()


def test_with_reduced_motion_nobody_slides(theatre, monkeypatch):
    theatre.restyle(monkeypatch, reduced_motion=True)
    three = theatre.present(sprites=crowd("a", "b", "c"))
    assert distance(three, theatre.present(sprites=crowd("a", "c"))) > 100
    assert theatre.fade is None


def test_in_a_crowd_places_hold_and_only_the_speaker_is_lit_and_breathes(theatre):
    theatre.present(sprites=crowd(*"abcde"))
    level = {name: face_brightness(theatre, name) for name in "abcde"}
    marks = {name: each.mark for name, each in theatre.stage.frame.cast.items()}
    theatre.stage.set_speaker("b", talking=True)
    theatre.wait(0.3)
    actors = theatre.stage.scenery.actors
    assert [name for name in level if face_brightness(theatre, name) > 0.85 * level[name]] == ["b"]
    assert {name: each.standing.mark for name, each in actors.items()} == marks
    before, chest = theatre.picture().crop((0, 160, 640, 200)), actors["b"].standing.area
    moved = changed(before, theatre.wait(1).crop((0, 160, 640, 200)))
    assert chest.left() <= moved.left() < moved.right() <= chest.right()
    assert list(actors)[-1] == "b"
    assert theatre.is_up_to_date()


def test_a_speaker_in_the_back_row_hides_nobody_in_the_front_one(theatre):
    theatre.stage.resize(240, 450)
    theatre.present(sprites=crowd(*"abcde"))
    theatre.stage.set_speaker("c", talking=False)
    cast = theatre.stage.frame.cast
    assert list(theatre.stage.scenery.actors) == list("aecbd")
    assert cast["b"].mark.y() >= cast["c"].mark.y() + CHIN * cast["c"].height - 1


def test_in_a_narrow_window_she_stands_centred_and_large(theatre):
    theatre.present()
    theatre.stage.resize(240, 450)
    theatre.player.until(lambda: theatre.tasks.idle)
    nana = theatre.stage.frame.cast["nana"]
    assert nana.mark.x() == 120
    assert nana.area.width() > 200
    assert nana.mark.y() + FACE * nana.height < 150


def test_reduced_motion_stops_everything_at_once_and_cuts(theatre, monkeypatch):
    theatre.present(weather="snow")
    theatre.present(weather="snow", background=PLATFORM)
    theatre.restyle(monkeypatch, reduced_motion=True)
    assert (theatre.fade, theatre.stage.animating) == (None, False)
    assert distance(theatre.picture(), theatre.present(weather="snow")) > 100
    theatre.stage.set_speaker("nana", talking=True)
    assert (theatre.fade, theatre.stage.animating) == (None, False)
    assert theatre.is_up_to_date()
    theatre.restyle(monkeypatch, reduced_motion=False)
    assert theatre.stage.animating


def test_the_theme_changes_the_glass_and_not_the_picture(theatre, monkeypatch):
    dark = theatre.present(background=None, weather="snow")
    theatre.restyle(monkeypatch, light=True)
    assert theatre.pane.geometry().contains(changed(dark, theatre.picture()))
    theatre.restyle(monkeypatch, light=False, high_contrast=True)
    firm = theatre.picture()
    assert firm.crop((120, 250, 520, 330)).getcolors() == [(400 * 80, QColor("black").getRgb()[:3])]
    assert firm.crop((300, 240, 301, 244)).convert("L").getextrema()[1] > 150


def test_the_clock_stops_under_a_sheet_and_while_the_window_is_away(player):
    player.launch()
    window = player.window
    for leave, come_back in (
        (lambda: player.click(window.title.settings_button), lambda: player.press("Esc")),
        (window.showMinimized, window.showNormal),
        (window.hide, window.show),
    ):
        assert window.stage.animating
        leave()
        player.until(lambda: not window.stage.animating)
        come_back()
        player.until(lambda: window.stage.animating)


def test_the_stage_follows_the_beat_being_read(player):
    player.new_story()
    player.type(PROMISE["en"])
    player.press("Return")
    faces = set()
    while player.play.reader.unread:
        assert player.window.stage.frame.scene == player.play.reader.page.beat.stage
        faces.add(player.window.stage.frame.scene.sprites[0].layers)
        player.press("Space")
    assert len(faces) > 1
    assert player.window.stage.frame.scene == player.view.stage


def test_a_drawn_sky_follows_the_hour_only_in_daily_life(theatre):
    def lightness(time, *, daily):
        scene = ROOM.model_copy(update={"background": None, "sprites": (), "time": time})
        theatre.stage.present(scene, from_disk, daily=daily)
        theatre.player.until(lambda: theatre.tasks.idle)
        return theatre.stage.frame.backdrop.small.convert("L").resize((1, 1)).getpixel((0, 0))

    assert lightness("23:00", daily=False) == lightness("12:30", daily=False)
    day, dawn, dusk, night = (lightness(time, daily=True) for time in ("12:30", "06:00", "18:00", "02:00"))
    assert day > dawn > dusk > night


def test_a_new_place_does_not_wait_for_its_crowd_nor_one_of_them_for_the_rest(theatre, monkeypatch):
    theatre.present()
    stage, shown = theatre.stage, []
    stage.dip()
    show = stage._show
    monkeypatch.setattr(stage, "_show", lambda frame: (shown.append(frame), show(frame)))
    theatre.present(sprites=(NANA, ZHOU, NANA.model_copy(update={"character": "twin"})))
    assert [len(frame.cast) for frame in shown] == [0, 1, 2, 3]
    assert shown[0].backdrop is shown[-1].backdrop
    assert shown[1].cast["nana"].mark == shown[-1].cast["nana"].mark


def test_no_figure_is_made_for_a_scene_that_has_been_passed(theatre, monkeypatch):
    theatre.present()
    made, light = [], frames.lit_figure
    monkeypatch.setattr(frames, "lit_figure", lambda *parts: (made.append(parts), light(*parts))[1])

    async def passed_while_it_is_read(ref):
        theatre.stage.present(ROOM.model_copy(update={"sprites": ()}), from_disk)
        return await from_disk(ref)

    theatre.stage.present(ROOM.model_copy(update={"sprites": (NANA, ZHOU)}), passed_while_it_is_read)
    theatre.player.until(lambda: theatre.tasks.idle)
    assert (made, theatre.stage.frame.cast) == ([], {})


@pytest.mark.parametrize("height", [333, 1700])
def test_scaling_only_the_painted_part_of_a_layer_gives_the_same_picture(height):
    data = (ROOT / ZHOU.layers[1]).read_bytes()
    stacked = figures._stack((data,), height, in_a_crowd=False)
    whole = decode(data).resize(stacked.size, Image.Resampling.LANCZOS)
    assert distance(stacked.convert("RGBa"), whole.convert("RGBa")) <= 3
