"""What a model has been sent: in figures, and behind the spoiler switch, word for word."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtWidgets import QPlainTextEdit

from app.translations import phrase, tr
from app.window.kit.buttons import Button, Choice, MenuButton
from app.window.kit.canvas import place
from app.window.kit.fields import dress_editor
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY, CAPTION, NAME, SMALL, Lettering
from app.window.kit.palette import EMPHASIS, GROUND, MUTED, TEXT, faded
from app.window.kit.shapes import polyline, rounded, stroke
from app.window.sheets.sheet import Sheet
from app.window.stage.stage import Stage
from engine.view.model_use import SentPrompt, Spending, TokenUse

_FIGURE = Lettering(30, serif=True, bold=True)
_COLUMNS = (phrase("Requests"), phrase("Sent"), phrase("Of which cached"), phrase("Received"))
_PARTS = {"rules": phrase("Rules"), "situation": phrase("Situation"), "body": phrase("Request body")}
_COLUMN, _ROW, _PROMPT_TOP, _NARROW_PROMPT_TOP = 250, 58, 246, 362


class TokensSheet(Sheet):
    SIZE = (1320.0, 980.0)

    def __init__(
        self, stage: Stage, spending: Spending, prompt: SentPrompt | None, *, spoilers: bool
    ) -> None:
        super().__init__(stage, phrase("Token use"))
        self._prompt, self._spoilers, self._shown = prompt, spoilers, ""
        self.table = {tr("This turn"): _figures(spending.turn), tr("This story"): _figures(spending.story)}
        self.inspector_button = MenuButton(self, phrase("Inspector"), "eye")
        self.inspector_button.setVisible(spoilers)
        self.parts = Choice(self, _PARTS, self._show_part, size=19)
        self.text = QPlainTextEdit(self, readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(tr("Last prompt"))
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.text.verticalScrollBar().setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.copy_button = Button(self, phrase("Copy"), size=19)
        self.copy_button.clicked.connect(lambda: QGuiApplication.clipboard().setText(self._shown))
        self.settings_button = Button(self, phrase("Settings"), "gear")
        self.settings_button.setVisible(not spoilers)
        for widget in (*self.parts.options.values(), self.text, self.copy_button):
            widget.setVisible(prompt is not None)
        if prompt:
            self.parts.select("rules")
            self._show_part("rules")
        else:
            self.SIZE = (1320.0, 720.0)
        self.setFocusProxy(self.text if prompt else self.close_button)
        rows = (
            f"{name}: " + ", ".join(map("{} {}".format, map(tr, _COLUMNS), row))
            for name, row in self.table.items()
        )
        self.setAccessibleDescription("\n".join((*rows, self.excuse)))

    @property
    def excuse(self) -> str:
        """Why there is no prompt to read."""
        if not self._spoilers:
            return tr("The prompt gives the story away. To read it, turn on Spoilers in Settings.")
        return "" if self._prompt else tr("Nothing has been sent for this story since the game started.")

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        body, well = self.body(), self._well()
        width, beside = self.inspector_button.natural_width(), self.close_button.natural_width()
        self.inspector_button.put(body.right() - 4 - beside - width, self.card().top() + 36, width, 44)
        top = body.top() + self._prompt_top()
        if self.narrow:
            self.parts.put(well.left(), top + 60, well.width(), 42)
        else:
            self.parts.put(body.left() + 290, top, 580, 42)
        self.copy_button.put(body.right() - 138, top, 130, 42)
        place(self.text, well.x() + 18, well.y() + 14, well.width() - 28, well.height() - 28)
        dress_editor(self.text)
        self.settings_button.put(well.center().x() - 110, well.center().y() + 44, 220, 48)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        body, well = self.body(), self._well()
        left, top = body.left() + 8, body.top()
        heads, names, rows = [tr(column) for column in _COLUMNS], list(self.table), list(self.table.values())
        if self.narrow:
            heads, names, rows = names, heads, list(zip(*rows, strict=True))
        step = min(_COLUMN, body.width() / 3)
        edges = [body.right() - 16 - step * index for index in reversed(range(len(heads)))]
        for edge, head in zip(edges, heads, strict=True):
            CAPTION.draw(painter, edge, top + 16, head, MUTED, 1)
        for index, (name, figures) in enumerate(zip(names, rows, strict=True)):
            y = top + 42 + index * _ROW
            stroke(painter, polyline((left, y), (body.right() - 8, y)), faded(MUTED, 0.2), 1)
            NAME.draw(painter, left, y + _ROW / 2, name, TEXT)
            for edge, figure in zip(edges, figures, strict=True):
                _FIGURE.draw(painter, edge, y + _ROW / 2, figure, EMPHASIS, 1)
        note = tr("The story counts every branch, and failed and stopped turns too. ≈ marks an estimate.")
        SMALL.draw_wrapped(painter, left, top + 56 + len(rows) * _ROW, well.width(), note, faded(TEXT, 0.62))
        NAME.draw(painter, left, top + self._prompt_top() + 21, tr("Last prompt"), TEXT)
        painter.fillPath(rounded(well, 16), faded(GROUND, 0.6))
        stroke(painter, rounded(well, 16), faded(MUTED, 0.18))
        if self.excuse:
            x, y = well.center().x(), well.center().y() + (26 if self._spoilers else 0)
            width = well.width() - 60
            top = y + 16 - BODY.height(self.excuse, width)
            draw_icon(painter, "eye", x, top - 42, MUTED, 44)
            BODY.draw_wrapped(painter, x - width / 2, top, width, self.excuse, faded(TEXT, 0.8), align=0.5)

    def _prompt_top(self) -> int:
        return _NARROW_PROMPT_TOP if self.narrow else _PROMPT_TOP

    def _well(self) -> QRectF:
        heading = 122 if self.narrow and self._prompt else 60
        return self.body().adjusted(8, self._prompt_top() + heading, -8, -8)

    def _show_part(self, part: str) -> None:
        self._shown = getattr(self._prompt, part)
        self.text.setPlainText(self._shown)


def _figures(use: TokenUse) -> tuple[str, ...]:
    mark = "≈" * use.estimated
    return f"{use.requests:,}", f"{mark}{use.sent:,}", f"{use.cached:,}", f"{mark}{use.received:,}"
