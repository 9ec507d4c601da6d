"""What stands in for a step until the book has been read as far as the anchor."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.advice import advice_for
from app.window.kit.buttons import Button
from app.window.novels.desk import Desk
from app.window.novels.step import Step, draw_progress, draw_remark


class Waiting(Step):
    """The focus does not start on Stop, which an Enter that comes too early would press."""

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, desk)
        if desk.is_reading:
            self.button = Button(self, phrase("Stop"), "stop")
            self.button.clicked.connect(desk.stop)
            desk.stirred.connect(self.refresh)
        else:
            self.first = self.button = Button(self, phrase("Go on reading"), "onward", primary=True)
            self.button.clicked.connect(desk.read)

    @property
    def words(self) -> tuple[str, str]:
        desk = self.desk
        if desk.failure:
            advice = advice_for(desk.failure)
            return tr(advice.happened), f"{tr(advice.remedy)}\n{advice.detail}"
        if desk.is_reading:
            heading = tr("Reading as far as chapter {number}…", number=desk.anchor)
            return heading, tr("Finding who is there and who speaks. You can stop or leave, and go on later.")
        return tr("The reading was stopped"), tr("What has been read is kept.")

    def arrange(self, area: QRectF) -> None:
        self.button.put(area.center().x() - 130, area.center().y() + 170, 260)
        self.setAccessibleName("\n".join(self.words))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_remark(painter, area, "warning" if self.desk.failure else "book", *self.words)
        if not self.desk.failure:
            draw_progress(
                painter, QRectF(area.center().x() - 260, area.center().y() + 120, 520, 8), self.desk.share
            )
