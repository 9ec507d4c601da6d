"""What the toasts announce, and where they lie."""

from itertools import product

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from app.window.play.news import News, news_between
from app.window.stage.blocking import FACE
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
        toasts, cast = painted(play.toasts), player.window.stage.frame.cast.values()
        faces = [
            QRect(
                each.mark.x() - each.height // 14,
                round(each.mark.y() + (FACE - 0.05) * each.height),
                each.height // 7,
                each.height // 8,
            )
            for each in cast
        ]
        tickets = [each.geometry() for each in play.tickets]
        assert len(faces) > 1 and not toasts.isEmpty()
        assert not any(map(toasts.intersects, (*faces, *tickets))), size
        assert not any(face.intersects(ticket) for face, ticket in product(faces, tickets)), size
