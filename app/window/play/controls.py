"""The play screen's widgets, and where each goes."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window import hotkeys
from app.window.kit.buttons import Button, MenuButton
from app.window.kit.canvas import Canvas, bounds, place
from app.window.kit.palette import GROUND, faded, gradient
from app.window.play import dialogue, ending, toasts
from app.window.play.badges import Goal, StoryClock
from app.window.play.reader import Reader
from app.window.play.reply import ReplyBox
from app.window.play.teller import Meter, Teller, WayBack
from app.window.play.tickets import NUMERALS, SLIDE, Ticket
from app.window.stage.stage import Stage

_MENU_HEIGHT = 54
PANEL_TOP = _MENU_HEIGHT + dialogue.HEIGHT
"""Measured from the bottom of the window."""


class PlayControls(Canvas):
    def __init__(self, parent: QWidget, stage: Stage) -> None:
        super().__init__(parent)
        self.reader = Reader(self)
        self.clock = StoryClock(self, stage)
        self.goal = Goal(self, stage)
        self.panel = dialogue.DialoguePanel(self, stage, self.reader)
        self.toasts = toasts.Toasts(self, stage)
        # From here on, the order of creation is the order of Tab.
        self.reply = ReplyBox(self)
        self.tickets = [
            Ticket(self, stage, numeral).on_key(f"Ctrl+{number}")
            for number, numeral in enumerate(NUMERALS, 1)
        ]
        self.send_button = Button(self, phrase("Send"), "send", primary=True)
        self.stop_button = Button(self, phrase("Stop"), "stop").on_key("Esc")
        self.wait_button = Button(self, phrase("Continue"), "onward").on_key("Ctrl+Return", "Ctrl+Enter")
        self.push_button = Button(self, phrase("Push"), "push", primary=True, size=19).on_key("Ctrl+P")
        self.again_button = Button(self, phrase("Regenerate"), "again", size=19).on_key("Ctrl+R")
        self.ending = ending.EndingCard(self, stage)
        self.menu = {
            "backlog": MenuButton(self, phrase("Backlog"), "backlog"),
            "drawer": MenuButton(self, phrase("Belongings"), "bag"),
            "relationship": MenuButton(self, phrase("Relationship"), "heart"),
            "timeline": MenuButton(self, phrase("Timeline"), "branch"),
            "settings": MenuButton(self, phrase("Settings"), "gear"),
            "title": MenuButton(self, phrase("Title"), "home"),
            "help": MenuButton(self, phrase("Keys"), "help"),
        }
        for page, key in hotkeys.PAGE_KEYS.items():
            self.menu[page].on_key(key)
        self.teller = Teller(self).on_key(hotkeys.CONNECTION)
        self.meter = Meter(self).on_key("F9")
        self.way_back = WayBack(self)

    def name_teller(self, model: str | None, last_model: str | None) -> None:
        self.teller.model, self.teller.lit, self.way_back.model = model, bool(model), last_model
        self.meter.setVisible(bool(model))
        self.way_back.setVisible(not model and bool(last_model))
        self.refresh()

    def notice_corner(self) -> QPointF:
        """Where the bottom left of a notice goes, so that it leaves the box to type in."""
        area = bounds(self)
        return QPointF(max(40, area.center().x() - 880), area.bottom() - PANEL_TOP - 52)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        top = area.bottom() - 400
        shade = gradient(0, top, 0, area.bottom(), faded(GROUND, 0), faded(GROUND, 0.82))
        painter.fillRect(QRectF(0, top, area.width(), 400), shade)

    def arrange(self, area: QRectF) -> None:
        left, top = (area.width() - dialogue.WIDTH) / 2, area.bottom() - PANEL_TOP
        right, foot = left + dialogue.WIDTH, area.bottom() - _MENU_HEIGHT
        place(
            self.panel, left, top - dialogue.PLATE_ROOM, dialogue.WIDTH, dialogue.HEIGHT + dialogue.PLATE_ROOM
        )
        place(
            self.ending,
            (area.width() - ending.WIDTH) / 2,
            foot - ending.HEIGHT - 8,
            ending.WIDTH,
            ending.HEIGHT,
        )
        place(self.clock, area.right() - 560, 30, 560, 84)
        place(self.goal, 0, 30, 620, 116)
        place(self.toasts, area.right() - toasts.WIDTH - 30, 132, toasts.WIDTH, toasts.HEIGHT)
        self._arrange_reply(left + 60, right - 54, foot - 74)
        self._arrange_tickets(min(area.right() - 60, right + 250), top - 42)

        x = right - 54
        for button in (self.again_button, self.push_button):
            x -= button.natural_width()
            button.put(x, top - 21, button.natural_width(), 42)
            x -= 20
        x = right - 20
        for button in reversed(self.menu.values()):
            x -= button.natural_width()
            button.put(x, foot + 5, button.natural_width(), 44)
            x -= 8
        self._arrange_tags(left + 28, x - 8, foot + 5)

    def _arrange_tags(self, left: float, right: float, y: float) -> None:
        """They spill into the margin when they need the room, and then the model's name is cut short."""
        tags = [tag for tag in (self.teller, self.meter, self.way_back) if tag.isVisibleTo(self)]
        widths = [tag.natural_width() for tag in tags]
        x = max(24, min(left, right - sum(widths) - 12))
        widths[0] -= max(0, x + sum(widths) + 12 - right)
        for tag, width in zip(tags, widths, strict=True):
            tag.put(x, y, width, 44)
            tag.setAccessibleName(tag.caption)
            x += width + 12

    def _arrange_reply(self, left: float, right: float, y: float) -> None:
        wait = self.wait_button.natural_width()
        send = max(self.send_button.natural_width(), self.stop_button.natural_width())
        x = right - wait - 14 - send
        self.wait_button.put(right - wait, y, wait)
        self.send_button.put(x, y, send)
        self.stop_button.put(x, y, send)
        place(self.reply, left, y, x - 14 - left, 52)
        self.reply.setAccessibleName(tr("Your line"))
        self.reply.setPlaceholderText(
            tr("Click, or press Space, to read on…")
            if self.reader.unread
            else tr("Say something, or do something…")
        )

    def _arrange_tickets(self, right: float, bottom: float) -> None:
        width = max(ticket.natural_width() for ticket in self.tickets)
        for ticket in reversed(self.tickets):
            if ticket.suggestion:
                height = ticket.natural_height(width)
                ticket.put(right - width - SLIDE, bottom - height, width + SLIDE, height)
                bottom -= height + 14
