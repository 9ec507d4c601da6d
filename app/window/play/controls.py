"""The play screen's widgets, and where each goes."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window import hotkeys
from app.window.kit.buttons import Button
from app.window.kit.canvas import Canvas, bounds, place, tab_through, unit
from app.window.kit.look import look
from app.window.kit.palette import GROUND, faded, gradient
from app.window.play import dialogue, ending, ribbon, strip, toasts
from app.window.play.badges import Goal, StoryClock
from app.window.play.buttons import FoldingButton, PanelButton
from app.window.play.menu import (
    DAILY_BAR,
    ENTRIES,
    NARROW_BAR,
    NARROW_DAILY_BAR,
    SPARE,
    WIDE_BAR,
    Entry,
    MoreCard,
)
from app.window.play.pages import Measure
from app.window.play.presence import PresenceBadge
from app.window.play.reader import Reader
from app.window.play.reply import ReplyBox
from app.window.play.surface import backing
from app.window.play.teller import Meter, Teller, WayBack
from app.window.play.tickets import NUMERALS, SLIDE, Ticket, cuts
from app.window.stage.blocking import lowest_chin
from app.window.stage.stage import Stage

_PANEL_WIDTH, _MENU_HEIGHT, _LEAST_TELLER = 1320, 54, 170
_TICKET_ROW = 62


def _foot_height(widget: Canvas) -> float:
    """Of what lies under the panel."""
    return _MENU_HEIGHT + (strip.HEIGHT + 8 if widget.narrow else 0)


class _Overlay(Canvas):
    """Holds everything that is laid over the picture, on a shade that keeps the menu legible."""

    def draw(self, painter: QPainter, area: QRectF) -> None:
        foot = area.bottom() - _foot_height(self)
        if look.light or look.high_contrast:
            reach, above, below = 0 if look.high_contrast else 70, backing(GROUND, 0.7), backing(GROUND, 0.86)
        else:
            reach, above, below = 340, faded(GROUND, 0.7), faded(GROUND, 0.86)
        top = foot - reach
        painter.fillRect(
            QRectF(0, top, area.width(), reach), gradient(0, top, 0, foot, faded(GROUND, 0), above)
        )
        painter.fillRect(area.adjusted(0, foot, 0, 0), gradient(0, foot, 0, area.bottom(), above, below))


class PlayControls(Canvas):
    def __init__(self, parent: QWidget, stage: Stage) -> None:
        super().__init__(parent)
        self.reader = Reader(self)
        self.overlay = overlay = _Overlay(self)
        self.clock = StoryClock(overlay, stage)
        self.goal = Goal(overlay, stage)
        self.panel = dialogue.DialoguePanel(overlay, stage, self.reader)
        # From here on, the order of creation is the order of Tab.
        self.reply = ReplyBox(overlay)
        self.tickets = [
            Ticket(overlay, stage, numeral).on_key(key)
            for key, numeral in zip(hotkeys.SUGGESTIONS, NUMERALS, strict=True)
        ]
        self.send_button = FoldingButton(overlay, phrase("Send"), "send", primary=True)
        self.stop_button = FoldingButton(overlay, phrase("Stop"), "stop")
        self.wait_button = FoldingButton(overlay, phrase("Continue"), "onward")
        self.ribbon = ribbon.Ribbon(overlay)
        self.push_button = PanelButton(overlay, phrase("Push"), "push", primary=True, size=19)
        self.edit_button = FoldingButton(overlay, phrase("Edit my line"), "pencil", size=19)
        self.again_button = FoldingButton(overlay, phrase("Regenerate"), "again", size=19)
        self.push_button.on_key(hotkeys.PUSH)
        self.edit_button.on_key(hotkeys.EDIT)
        self.again_button.on_key(hotkeys.REGENERATE)
        self.ending = ending.EndingCard(overlay, stage)
        self.presence = PresenceBadge(overlay, stage)
        self.strip = strip.Strip(overlay, stage)
        self.toasts = toasts.Toasts(overlay, stage)
        self.more_card = MoreCard(overlay, stage)
        self.menu = {name: Entry(overlay, name) for name in ENTRIES}
        self.menu["newer"].setEnabled(False)
        self.teller, self.meter, self.way_back = Teller(overlay), Meter(overlay), WayBack(overlay)
        self.is_daily = False
        self.on_stage = 0
        self._panel_top = 0.0
        self._menu_order: list[Button] = []
        self.reply.reshaped.connect(self.rearrange)
        self.menu["more"].toggled.connect(self.rearrange)

    @property
    def _is_crowded(self) -> bool:
        """With two or more, there are faces to either side."""
        return self.on_stage > 1

    def name_teller(self, model: str | None, last_model: str | None) -> None:
        self.teller.model, self.teller.lit, self.way_back.model = model, bool(model), last_model
        self.meter.setEnabled(bool(model))
        self.way_back.setEnabled(not model and bool(last_model))
        self.refresh()

    def notice_corner(self) -> QPointF:
        """Where the bottom left of a notice goes, clear of the box to type in and of a row of tickets."""
        row = _TICKET_ROW * look.text_scale if self._is_crowded and not self.narrow else 0
        return QPointF(max(40, bounds(self).center().x() - 880), self._panel_top - 38 - row)

    def paintEvent(self, event: QPaintEvent) -> None:
        """It draws nothing, and every snowflake under it would start a painter."""

    def rearrange(self) -> None:
        self.arrange(bounds(self))

    def arrange(self, area: QRectF) -> None:
        self.overlay.setGeometry(self.rect())
        width = max(600, area.width() - 24) if self.narrow else _PANEL_WIDTH
        foot = QRectF(
            (area.width() - width) / 2, area.bottom() - _foot_height(self), width, _foot_height(self)
        )
        lines = 4 if self.narrow and look.text_scale <= 1.3 else 3
        self.reader.fit(Measure.for_story(width - (74 if self.narrow else 160), lines))
        self._arrange_panel(foot)
        self._arrange_tickets(area, foot)
        self._arrange_corners(area, foot)
        self._arrange_menu(area, foot)
        card = min(ending.WIDTH, width)
        place(self.ending, (area.width() - card) / 2, foot.top() - ending.HEIGHT - 8, card, ending.HEIGHT)

    def _arrange_panel(self, foot: QRectF) -> None:
        left, right = (
            (foot.left() + 20, foot.right() - 20) if self.narrow else (foot.left() + 60, foot.right() - 54)
        )
        top = self._arrange_reply(left, right, foot.top() - 22)
        if self.ribbon.mode:
            top -= ribbon.HEIGHT + 4
            place(self.ribbon, left, top - 2, right - left + Button.HALO, ribbon.HEIGHT)
        top -= self.reader.measure.height + dialogue.TEXT_TOP + (4 if self.ribbon.mode else 18)
        self._panel_top, x = top, right
        for button in (self.again_button, self.edit_button, self.push_button):
            if button.isVisibleTo(self.overlay):
                button.put(x - button.natural_width(), top - 21, button.natural_width(), 42)
                x -= button.natural_width() + 14
        self.panel.edge_taken = foot.right() - x - 14
        top -= dialogue.PLATE_ROOM
        place(self.panel, foot.left(), top, foot.width(), foot.top() - top)
        self.panel.arrange(bounds(self.panel))

    def _arrange_reply(self, left: float, right: float, bottom: float) -> float:
        """Returns the top of the box."""
        wait = self.wait_button.natural_width()
        send = max(self.send_button.natural_width(), self.stop_button.natural_width())
        x = right - wait - 14 - send
        height = self.reply.fit(x - 14 - left)
        self.reply.put(left, bottom - height, x - 14 - left, height)
        self.reply.setAccessibleName(tr("Your line"))
        y = bottom - 52 - (height - 52) / 2 * (height < 76)
        self.wait_button.put(right - wait, y, wait)
        self.send_button.put(x, y, send)
        self.stop_button.put(x, y, send)
        return bottom - height

    def _arrange_tickets(self, area: QRectF, foot: QRectF) -> None:
        """Before a crowd they lie in a row, given the width, and shrink until they are under every chin."""
        offered = [ticket for ticket in self.tickets if ticket.suggestion]
        chin = (
            lowest_chin(self.on_stage, (self.width(), self.height())) / unit(self) if self._is_crowded else 0
        )
        spots: list[QRectF] = []
        for cut in cuts() if offered else ():
            for ticket in offered:
                ticket.cut_to(cut)
            in_a_row = self._is_crowded and not self.narrow
            spots = self._row_of(offered, area) if in_a_row else self._column_of(offered, area, foot)
            if min(spot.top() for spot in spots) >= chin:
                break
        for ticket, spot in zip(offered, spots, strict=True):
            ticket.put(spot.left() - SLIDE, spot.top(), spot.width() + SLIDE, spot.height())

    def _column_of(self, tickets: Sequence[Ticket], area: QRectF, foot: QRectF) -> list[QRectF]:
        right = foot.right() if self.narrow else min(area.right() - 30, foot.right() + 270)
        most = foot.width() - SLIDE if self.narrow else min(680, 540 * look.text_scale)
        width, bottom = min(most, max(ticket.natural_width() for ticket in tickets)), self._panel_top - 40
        spots: list[QRectF] = []
        for ticket in reversed(tickets):
            height = ticket.natural_height(width)
            spots.insert(0, QRectF(right - width, bottom - height, width, height))
            bottom -= height + 10
        return spots

    def _row_of(self, tickets: Sequence[Ticket], area: QRectF) -> list[QRectF]:
        gap, widths = SLIDE + 10, [ticket.natural_width() for ticket in tickets]
        gaps = gap * (len(tickets) - 1)
        squeeze = min(1, (area.width() - 2 * gap - gaps) / sum(widths))
        widths = [width * squeeze for width in widths]
        height = max(ticket.natural_height(width) for ticket, width in zip(tickets, widths, strict=True))
        x, spots = (area.width() - sum(widths) - gaps) / 2, []
        for width in widths:
            spots.append(QRectF(x, self._panel_top - 40 - height, width, height))
            x += width + gap
        return spots

    def _arrange_corners(self, area: QRectF, foot: QRectF) -> None:
        width = self.strip.natural_width()
        if self.narrow:
            place(self.clock, area.right() - 250, 14, 250, 76)
            place(self.goal, 0, 14, min(620, area.width() - 262), 116)
            place(self.strip, (area.width() - width) / 2, foot.top() + 6, width, strip.HEIGHT)
            place(self.toasts, 12, 14, area.width() - 24, toasts.HEIGHT)
        else:
            place(self.clock, area.right() - 560, 30, 560, 84)
            place(self.goal, 0, 30, 620, 116)
            place(self.strip, area.right() - width, 124, width, strip.HEIGHT)
        goal, height = self.goal.tab_height(), self.presence.natural_height()
        top = max(100, 24 + goal) if self.narrow else 30 + (goal and goal + 12)
        self.presence.put(0, top, self.presence.natural_width(), height)
        self.toasts.one_at_a_time = self.narrow or self._is_crowded
        if self._is_crowded and not self.narrow:
            # Between the goal and the clock, above every face.
            place(self.toasts, (area.width() - toasts.WIDTH) / 2 + 40, 24, toasts.WIDTH, toasts.HEIGHT)
        elif not self.narrow:
            below = 0 if self.presence.isHidden() else top + height + 12
            place(self.toasts, 24, max(156, below), toasts.WIDTH, toasts.HEIGHT)

    def _arrange_menu(self, area: QRectF, foot: QRectF) -> None:
        wide, narrow = (DAILY_BAR, NARROW_DAILY_BAR) if self.is_daily else (WIDE_BAR, NARROW_BAR)
        # The whole screen is disabled under the question on closing, and what it offers is the same.
        tags = [tag for tag in (self.teller, self.meter, self.way_back) if tag.isEnabledTo(self)]
        names = narrow if self.narrow else self._fitting(wide, tags, area.width())
        bar, y = [self.menu[name] for name in names], area.bottom() - _MENU_HEIGHT + 5
        folded: list[Button] = [
            entry for name, entry in self.menu.items() if name not in names and entry.isEnabledTo(self)
        ]
        taken = sum(entry.natural_width() for entry in bar)
        if self.narrow:
            folded += tags
            gap = min(60, (foot.width() - taken) / len(bar))
            x = (area.width() - taken - gap * (len(bar) - 1)) / 2
        else:
            gap, needed = 4, sum(tag.natural_width() + 12 for tag in tags)
            taken += gap * len(bar)
            x = min(area.right() - taken - 12, max(foot.right() - taken - 16, needed + 24))
            self._arrange_tags(tags, foot.left() + 28, x - 8, y)
        for entry in bar:
            entry.put(x, y, entry.natural_width(), 44)
            x += entry.natural_width() + gap
        if self._menu_order != (order := [*bar, *folded]):
            self._menu_order = order
            tab_through((self.strip.bookmark, *order))
        unfolded = self.menu["more"].isChecked()
        self.more_card.hold(folded, min(x + 30, area.right() - 12), y - 8)
        self.more_card.setVisible(unfolded)
        for button in (*self.menu.values(), self.teller, self.meter, self.way_back):
            button.setVisible(button.isEnabledTo(self) and (unfolded or button not in folded))
        for tag in tags:
            tag.setAccessibleName(tag.caption)

    def _fitting(self, names: Sequence[str], tags: Sequence[Button], width: float) -> Sequence[str]:
        room = width - _LEAST_TELLER - sum(tag.natural_width() for tag in tags[1:]) - 56
        for spare in SPARE:
            if sum(self.menu[name].natural_width() + 4 for name in names) > room:
                names = [name for name in names if name != spare]
        return names

    def _arrange_tags(
        self, tags: list[Teller | Meter | WayBack], left: float, right: float, y: float
    ) -> None:
        """They spill into the margin when they need the room, and then the model's name is cut short."""
        widths = [tag.natural_width() for tag in tags]
        x = max(24, min(left, right - sum(widths) - 12))
        widths[0] -= max(0, x + sum(widths) + 12 - right)
        for tag, width in zip(tags, widths, strict=True):
            tag.put(x, y, width, 44)
            x += width + 12
