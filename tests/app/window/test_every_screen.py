import re
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QListWidget, QTextEdit, QWidget

from app.window.kit.canvas import unit
from app.window.kit.lettering import Lettering
from tests.app.window.tour import furnish, tour

# Names, keys and terms of the trade, which Chinese players also write in Latin letters.
LATIN = re.compile(
    r"English|Ctrl|Shift|Enter|Return|Esc|Tab|PgUp|PgDown|Backspace|API|HTTP|LAPP|JSON|Schema|[Tt]oken|mock|http\S*"
    r"|TXT|Markdown|EPUB|UTF|\.png|\.txt|\S*[/\\]\S*"
    r"|OpenAI|Anthropic|Chat|Responses|Messages|OpenRouter|DeepSeek|Gemini|Google|Ollama|LM Studio|llama\.cpp"
)


def controls(window):
    return [
        widget
        for widget in window.findChildren(QWidget)
        if widget.isVisible()
        and widget.isEnabled()
        and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not widget.focusProxy()
    ]


def face(widget):
    halo = round(getattr(widget, "HALO", 0) * unit(widget)) + 1
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size()).adjusted(halo, halo, -halo, -halo)


def reached_by_tab(player, ear, most):
    """Each control, with what self-voicing said on coming to it."""
    first, reached, hear_out = QApplication.focusWidget(), {}, ear.hear_out if ear else list
    hear_out()
    for _ in range(most + 1):
        player.press("Tab", wait=False)
        reached.setdefault(QApplication.focusWidget(), "\n".join(hear_out()))
    first.setFocus()
    hear_out()
    return reached


def faults(player, *, floating, ear=None):
    """A menu or notice that is `floating` is meant to lie over other controls."""
    window = player.window
    shown = controls(window)

    def name(widget):
        return f"{type(widget).__name__} {widget.accessibleName()!r}"

    for widget in window.findChildren(QWidget):
        if widget.isVisible() and (isinstance(widget, QLabel | QTextEdit) or widget.toolTip()):
            yield f"{name(widget)} could render markup"
    reached = reached_by_tab(player, ear, len(shown))
    for widget in shown:
        if not widget.accessibleName():
            yield f"{name(widget)} has no accessible name"
        if not window.rect().contains(face(widget)):
            yield f"{name(widget)} is cut off"
        if widget not in reached:
            yield f"{name(widget)} is out of Tab's reach"
        elif ear and len(shown) > 1 and widget.accessibleName().partition("\n")[0] not in reached[widget]:
            yield f"{name(widget)} is not read out"
        if isinstance(widget, QListWidget) and not all(widget.item(n).text() for n in range(widget.count())):
            yield f"{name(widget)} has a row that says nothing"
    buttons = [widget for widget in shown if isinstance(widget, QAbstractButton) and not floating]
    for one, other in combinations(buttons, 2):
        if face(one).intersects(face(other)):
            yield f"{name(one)} overlaps {name(other)}"


@pytest.mark.thorough
@pytest.mark.parametrize(("size", "language"), [((1280, 720), "zh-CN"), ((480, 900), "en")])
def test_controls_fit_are_read_out_and_take_the_keyboard(
    player, ear, model_server, monkeypatch, size, language
):
    drawn, draw = set(), Lettering.draw

    def note(style, painter, x, middle, text, *rest, **more):
        drawn.add(text)
        return draw(style, painter, x, middle, text, *rest, **more)

    monkeypatch.setattr(Lettering, "draw", note)
    player.launch(language=language, self_voicing=True)
    player.window.resize(*size)
    found = []
    for screen in tour(player, language, model_server, furnish(player, language)):
        if not ear.hear_out():
            found.append((screen, "comes up in silence"))
        drawn.clear()
        assert player.window.grab().size().toTuple() == size
        # These list the computer's fonts, an author's ids and the system's own messages.
        if language != "en" and screen not in ("fonts", "inspector", "check"):
            words = [text for text in drawn if text not in player.data_dir.parts]  # A path may wrap.
            found += [(screen, text) for text in words if re.search("[A-Za-z]{3}", LATIN.sub("", text))]
        floating = screen in ("draft-and-menu", "failed-turn")
        found += [(screen, fault) for fault in faults(player, floating=floating, ear=ear)]
    assert not found, "\n".join(map(str, found))
