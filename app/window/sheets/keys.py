"""The help page: what every key and gesture does."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence, QPainter

from app.translations import phrase, tr
from app.window import hotkeys
from app.window.hotkeys import PAGE_KEYS
from app.window.kit.lettering import CAPTION, Lettering
from app.window.kit.palette import EMPHASIS, MUTED, TEXT, TINT, faded
from app.window.kit.rows import Row, RowList
from app.window.kit.shapes import rounded, stroke
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell
from app.window.stage.stage import Stage

_WORDS, _CAP = Lettering(21), Lettering(18, bold=True)
_LINE, _HEADING, _GUTTER = 42, 62, 56
_CLICK, _RIGHT_CLICK, _DRAG = phrase("Click"), phrase("Right click"), phrase("Drag")
_WHEEL_UP, _WHEEL_DOWN = phrase("Wheel up"), phrase("Wheel down")
_SPACE, _ARROWS, _CTRL_WHEEL = phrase("Space"), phrase("Arrows"), phrase("Ctrl+wheel")
_CTRL = phrase("Ctrl")
_GESTURES = (_CTRL, _CLICK, _RIGHT_CLICK, _DRAG, _WHEEL_UP, _WHEEL_DOWN, _SPACE, _ARROWS, _CTRL_WHEEL)

Section = tuple[str, dict[str, tuple[str, ...]]]
_READING: Section = (
    phrase("Reading"),
    {
        phrase("Finish a page, then turn it"): (_CLICK, _SPACE, "Enter"),
        phrase("Step back"): (_WHEEL_UP, hotkeys.BACK),
        phrase("Step forward"): (_WHEEL_DOWN, hotkeys.FORWARD),
        phrase("Turn pages automatically"): (hotkeys.AUTO,),
        phrase("Skip to your next line"): (hotkeys.SKIP,),
        phrase("Hide the interface"): (_RIGHT_CLICK, hotkeys.HIDE),
        phrase("Hear the line again"): (hotkeys.REPEAT,),
        phrase("Bookmark this moment"): (hotkeys.BOOKMARK,),
    },
)
_ANSWERING: Section = (
    phrase("Answering"),
    {
        phrase("Send your line"): ("Enter",),
        phrase("Hold to talk"): (hotkeys.TALK,),
        phrase("Start a new line"): ("Shift+Enter",),
        phrase("Start from a suggestion"): hotkeys.SUGGESTIONS,
        phrase("Let the moment pass"): hotkeys.WAIT[-1:],
        phrase("Edit your last line"): (hotkeys.EDIT,),
        phrase("Have the turn told again"): (hotkeys.REGENERATE,),
        phrase("Push a failed attempt"): (hotkeys.PUSH,),
        phrase("Stop a turn, or close a page"): (hotkeys.STOP,),
    },
)
_PAGES: Section = (
    phrase("Pages"),
    {
        phrase("Keys"): (PAGE_KEYS["help"],),
        phrase("Backlog"): (PAGE_KEYS["backlog"],),
        phrase("Belongings"): (PAGE_KEYS["drawer"],),
        phrase("Relationship"): (PAGE_KEYS["relationship"],),
        phrase("Timeline"): (PAGE_KEYS["timeline"],),
        phrase("Settings"): (PAGE_KEYS["settings"],),
        phrase("Title"): (PAGE_KEYS["title"],),
        phrase("Connection"): (hotkeys.CONNECTION,),
        phrase("Token use"): (hotkeys.TOKENS,),
        phrase("Memory album"): (PAGE_KEYS["album"],),
        phrase("Company"): (PAGE_KEYS["company"],),
        phrase("Daily"): (PAGE_KEYS["daily"],),
    },
)
_ANYWHERE: Section = (
    phrase("Anywhere"),
    {
        phrase("Move between controls"): ("Tab", "Shift+Tab"),
        phrase("Full screen"): hotkeys.FULL_SCREEN[:1],
        phrase("Save a screenshot"): (hotkeys.SCREENSHOT,),
    },
)
_MAP: Section = (
    phrase("On the timeline"),
    {
        phrase("Move about"): (_DRAG, _ARROWS),
        phrase("Zoom"): (_CTRL_WHEEL, "+", "-"),
        phrase("Whole story"): ("0",),
        phrase("Where I am"): ("Backspace",),
        phrase("Search, here and in the backlog"): (hotkeys.SEARCH,),
        phrase("Landmarks"): (hotkeys.LANDMARKS,),
        phrase("Name branch"): (hotkeys.NAME_BRANCH,),
        phrase("Compare"): (hotkeys.COMPARE,),
    },
)
_SHELF: Section = (
    phrase("Stories"),
    {
        phrase("Rename"): (hotkeys.RENAME,),
        phrase("Export, here and on the timeline"): (hotkeys.EXPORT,),
        phrase("Delete"): hotkeys.DELETE[:1],
        phrase("Undo"): (hotkeys.UNDO,),
    },
)
_ALBUM: Section = (
    phrase("Memory album"),
    {
        phrase("Search the album"): (hotkeys.SEARCH,),
        phrase("Pin or unpin"): (hotkeys.PIN,),
        phrase("Correct"): (hotkeys.CORRECT,),
        phrase("Forget it"): hotkeys.DELETE[:1],
        phrase("Go back to this moment"): hotkeys.WAIT[-1:],
    },
)
_ERRANDS: Section = (
    phrase("Errands"),
    {
        phrase("Edit"): ("Enter",),
        phrase("Call off"): hotkeys.DELETE[:1],
        phrase("To calendar"): (hotkeys.EXPORT,),
    },
)
_SELF_VOICING: Section = (
    phrase("Self-voicing"),
    {
        phrase("Turn it on or off"): (hotkeys.SELF_VOICING,),
        phrase("Read the whole screen"): (hotkeys.READ_SCREEN,),
        phrase("Read what is typed"): (hotkeys.READ_TYPED,),
        phrase("Stop reading"): (_CTRL,),
    },
)
_SECTIONS = (_READING, _ANSWERING, _PAGES, _MAP, _ALBUM, _SHELF, _ERRANDS, _ANYWHERE, _SELF_VOICING)


@dataclass
class _Sections(Row):
    """Side by side."""

    sections: Sequence[Section]
    across: int

    def spoken(self) -> str:
        return "\n".join(
            line
            for heading, actions in self.sections
            for line in (
                tr(heading),
                *(f"{tr(action)}: {', '.join(map(_key_name, keys))}" for action, keys in actions.items()),
            )
        )

    def height(self, width: float) -> float:
        return _HEADING + _LINE * max(len(actions) for _heading, actions in self.sections)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        step = (area.width() - 16 + _GUTTER) / self.across
        for index, (heading, actions) in enumerate(self.sections):
            left = 8 + index * step
            CAPTION.draw(painter, left, 22, tr(heading), EMPHASIS)
            for line, (action, keys) in enumerate(actions.items()):
                _draw_line(painter, QRectF(left, 42 + line * _LINE, step - _GUTTER, _LINE), action, keys)


def _key_name(key: str) -> str:
    """As the player's keyboard has it: Qt's Ctrl is the Command key on a Mac."""
    return tr(key) if key in _GESTURES else QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def _draw_line(painter: QPainter, area: QRectF, action: str, keys: tuple[str, ...]) -> None:
    right, middle = area.right(), area.center().y()
    for name in map(_key_name, reversed(keys)):
        width = max(34, _CAP.width(name) + 22)
        cap = rounded(QRectF(right - width, middle - 16, width, 32), 8)
        painter.fillPath(cap, faded(TINT, 0.26))
        stroke(painter, cap, faded(MUTED, 0.55), 1)
        _CAP.draw(painter, right - width / 2, middle, name, TEXT, 0.5)
        right -= width + 8
    _WORDS.draw(painter, area.left(), middle, _WORDS.elided(tr(action), right - area.left()), TEXT)


class KeysSheet(Sheet):
    SIZE = (1440, 1000)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, phrase("Keys"))
        self.list = RowList(self, selectable=False)
        self.setFocusProxy(self.list)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        self.fill_body(self.list)
        self.list.setAccessibleName(tr("Keys"))
        across = 1 if self.narrow else 2
        self.list.show_rows(
            [_Sections(_SECTIONS[n : n + across], across) for n in range(0, len(_SECTIONS), across)]
        )


async def show_keys(shell: Shell) -> None:
    shell.show_sheet(KeysSheet(shell.stage))
