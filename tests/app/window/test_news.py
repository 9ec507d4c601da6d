"""What the toasts announce, and where they lie."""

from functools import partial
from itertools import product

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from app.window.play.news import News, news_between
from app.window.stage.blocking import FACE
from tests.app.window.desktop import OFF_SCREEN, Desktop
from tests.app.window.test_company import begin, change
from tests.app.window.test_feelings import CALM, page_text
from tests.tiers import by_default


@pytest.mark.parametrize(
    ("language", "parted", "headings"),
    [
        ("en", "You and Nana are no longer a couple.", ["A rift", "Made up"]),
        ("zh-CN", "你和娜娜分手了。", ["有了裂痕", "和好了"]),
    ],
)
def test_a_break_up_a_rift_and_its_mending_are_news(player, language, parted, headings):
    player.new_story(language=language)

    def news(*feelings):
        views = (
            player.view.model_copy(update={"feeling": CALM.model_copy(update=each)}) for each in feelings
        )
        return list(news_between(*views))

    assert [each.text for each in news({"romance": "partners"}, {})] == [parted]
    assert news({"romance": "ambiguous"}, {}) == []
    rift = {"ruptured": True}
    assert [each.heading for each in (*news({}, rift), *news(rift, rift), *news(rift, {}))] == headings


def test_the_relationship_page_tells_of_a_hurt_short_of_a_rift():
    assert "Kit holds something against you." in page_text(hurts=("resentment",))
    assert "wary" not in page_text({"ruptured": True}, hurts=("fear",))


def faces_on(stage):
    return [
        QRect(
            each.mark.x() - each.height // 14,
            round(each.mark.y() + (FACE - 0.05) * each.height),
            each.height // 7,
            each.height // 8,
        )
        for each in stage.frame.cast.values()
    ]


def painted(widget):
    picture = QPixmap(widget.size())
    picture.fill(Qt.GlobalColor.transparent)
    widget.render(picture, renderFlags=QWidget.RenderFlag.DrawChildren)
    return QRegion(picture.mask()).translated(widget.pos())


@pytest.mark.parametrize(("pack", "company"), by_default(1, [("nana", ("xiaoman",)), ("film_night", ())]))
def test_in_company_no_toast_or_suggestion_covers_a_face_and_no_toast_a_suggestion(player, pack, company):
    begin(player, pack, company)
    player.read_on()
    change(player, text_size=160)
    play = player.play
    for size in ((1280, 720), (1024, 768)):
        player.window.resize(*size)
        player.settle()
        play.toasts.announce([News("knot", "Promise made", "I will be back before dawn. " * 3)] * 3)
        toasts, faces = painted(play.toasts), faces_on(player.window.stage)
        tickets = [each.geometry() for each in play.tickets]
        assert len(faces) > 1 and not toasts.isEmpty()
        assert not any(map(toasts.intersects, (*faces, *tickets))), size
        assert not any(face.intersects(ticket) for face, ticket in product(faces, tickets)), size


@OFF_SCREEN
def test_in_company_a_reminder_covers_no_face(player, monkeypatch):
    desktop = Desktop(player, monkeypatch)
    desktop.launch()
    desktop.remind("Feed the cat", "in 20 minutes")
    desktop.pass_time(minutes=20)
    window = player.window
    player.run(window.enter_story(partial(window.game.new, "film_night", "en", 1)))
    player.read_on()
    for size in (None, (1024, 768), (600, 900)):
        if size:
            window.resize(*size)
        player.settle()
        (card,), faces = desktop.attendant.cards.shown, faces_on(window.stage)
        assert len(faces) > 1 and not any(map(card.geometry().intersects, faces)), size


def test_a_feeling_is_announced_with_the_band_that_it_left(player):
    player.new_story()
    low, high = (
        player.view.model_copy(update={"relationship": {"hope": each}}) for each in ("faint", "slight")
    )
    assert [(each.heading, each.text) for each in (*news_between(low, high), *news_between(high, low))] == [
        ("Hope rises", "Faint → Slight"),
        ("Hope falls", "Slight → Faint"),
    ]
