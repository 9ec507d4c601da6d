"""The check-up: a dial that fills as the results arrive, and the results, the worst first."""

import asyncio

import pygame
from PySide6.QtCore import QRectF, qVersion
from PySide6.QtGui import QGuiApplication, QPainter

from app.doctor.examination import Examination
from app.doctor.reports import shareable
from app.doctor.wording import SUBJECTS, tally, verdict
from app.translations import phrase, tr
from app.window.checkup.dial import Dial
from app.window.checkup.rows import Awaited, Result, severity
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button, put_in_line
from app.window.kit.canvas import place
from app.window.kit.lettering import SMALL, Lettering
from app.window.kit.look import quiet
from app.window.kit.palette import GOOD, MUTED, TEXT
from app.window.kit.rows import RowList
from app.window.kit.shapes import draw_well
from app.window.sheets.wide_sheet import InnerSheet
from app.window.shell import Shell, Step
from engine.view.health import Finding

_VERDICT = Lettering(31, serif=True, bold=True)
_SIDE = 400
_MENDED_BY_REBUILDING = {("checkpoints", "wrong"), ("search", "notes"), ("search", "memories")}


class CheckupSheet(InnerSheet):
    def __init__(self, shell: Shell, back: Step) -> None:
        super().__init__(shell, phrase("Check the game"), back)
        self.findings: list[Finding] = []
        self.done = False
        self._examination: Examination | None = None
        self._copied = False
        self.dial = Dial(self)
        self.list = RowList(self, selectable=False)
        self.rebuild_button = Button(self, phrase("Rebuild"), "gear", primary=True)
        self.again_button = Button(self, phrase("Check again"), "again")
        self.copy_button = Button(self, phrase("Copy"), "export")
        self.again_button.clicked.connect(self.check)
        self.copy_button.clicked.connect(self._copy)
        self.setFocusProxy(self.list)
        self._present()

    @property
    def verdict(self) -> str:
        if self.done:
            return verdict(self.findings)
        return tr("Checking…") if self._examination else tr("Rebuilding…")

    def check(self) -> None:
        if not self._gone:
            self.findings, self.done, self._copied = [], False, False
            self._examination = Examination(self._shell.preferences.data_dir, _plain_to_see())
            self._present()
            self._shell.tasks.start(self._gather(self._examination))

    def leave(self) -> None:
        super().leave()
        if self._examination:
            self._examination.close()

    async def _gather(self, examination: Examination) -> None:
        while finding := await asyncio.to_thread(examination.next):
            if not self._gone:
                self.findings.append(finding)
                self._present()
        if not self._gone:
            self.done = True
            self._present()
            announce(self, f"{self.verdict}. {tally(self.findings)}")

    def _present(self) -> None:
        order, heard = list(SUBJECTS), {finding.subject for finding in self.findings}
        rows: list[Result | Awaited] = [*map(Result, self.findings)]
        rows += [Awaited(subject) for subject in SUBJECTS if subject not in heard]
        rows.sort(key=lambda row: (-severity(row.level or "ok"), order.index(row.subject)))
        scrolled = self.list.verticalScrollBar().value()
        self.list.show_rows(rows)
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(scrolled)
        self.dial.present(self.findings, done=self.done)
        if not self.done and any(each.hasFocus() for each in (self.again_button, self.rebuild_button)):
            self.list.setFocus()
        found = {(finding.subject, finding.what) for finding in self.findings}
        self.rebuild_button.setVisible(self.done and bool(found & _MENDED_BY_REBUILDING))
        self.again_button.setEnabled(self.done)
        self.copy_button.setEnabled(self.done)
        self.refresh()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(shareable(self.findings))
        self._copied = True
        announce(self, self._remark())
        self.update()

    def _remark(self) -> str:
        if self._copied:
            return tr("Copied, without your home folder, user name or story titles.")
        return tr("Checking only reads. It changes nothing and sends nothing.")

    def _well(self) -> QRectF:
        return (
            self.page().adjusted(0, 208, 0, -76) if self.narrow else self.page().adjusted(_SIDE + 36, 0, 0, 0)
        )

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        page, well = self.page(), self._well()
        place(self.list, well.x() + 12, well.y() + 12, well.width() - 18, well.height() - 24)
        self.list.setAccessibleName(tr("Results"))
        buttons = [
            each for each in (self.rebuild_button, self.again_button, self.copy_button) if not each.isHidden()
        ]
        if self.narrow:
            place(self.dial, page.left(), page.top(), 192, 192)
            put_in_line(buttons, QRectF(page.left(), page.bottom() - 52, page.width(), 52))
        else:
            place(self.dial, page.left() + (_SIDE - 340) / 2, page.top() + 16, 340, 340)
            for index, button in enumerate(reversed(buttons)):
                button.put(page.left() + 30, page.bottom() - 58 - 70 * index, _SIDE - 60)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        draw_well(painter, self._well())
        page = self.page()
        if self.narrow:
            left, top, width, align = page.left() + 216, page.top() + 22, page.width() - 216, 0.0
        else:
            left, top, width, align = page.left(), page.top() + 384, _SIDE, 0.5
        top = _VERDICT.draw_wrapped(painter, left, top, width, self.verdict, TEXT, 2, align) + 6
        top = SMALL.draw_wrapped(painter, left, top, width, tally(self.findings), MUTED, 2, align) + 14
        SMALL.draw_wrapped(
            painter, left, top, width, self._remark(), GOOD if self._copied else quiet(), 3, align
        )


def _plain_to_see() -> list[Finding]:
    """The window is up, and a device that the game is playing on may refuse a second user."""
    window = Finding.of("ok", "window.ready", version=qVersion(), platform=QGuiApplication.platformName())
    return [window, Finding.of("ok", "sound.ready")] if pygame.mixer.get_init() else [window]
