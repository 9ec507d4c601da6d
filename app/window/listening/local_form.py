"""The settings of faster-whisper. Only Download contacts anything."""

from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.voice.listening.models import DEFAULT_MODEL
from app.voice.listening.whisper import Whisper
from app.window.connection.form import NOTE
from app.window.connection.pasted import clean_name
from app.window.connection.verdict_card import VerdictCard
from app.window.connection.verdicts import Verdict
from app.window.file_dialog import Mode, ask_to_open
from app.window.kit.buttons import Button
from app.window.kit.canvas import Canvas, place
from app.window.kit.fields import Field
from app.window.kit.lettering import CAPTION
from app.window.kit.palette import MUTED, TEXT, faded
from app.window.listening.trying import try_out
from app.window.sheets.settings_pages import MARGIN
from app.window.shell import Shell
from app.window.tasks import TaskSlot

_DOWNLOADING = phrase(
    "Download fetches it from Hugging Face, once, and nothing else does. The one offered is about 500 MB."
)


class LocalForm(Canvas):
    def __init__(self, parent: QWidget, shell: Shell) -> None:
        super().__init__(parent)
        self._shell, self._preferences, self._request = shell, shell.preferences, TaskSlot(shell.tasks)
        self.status = VerdictCard(self)
        self.model = Field(self)
        self.folder_button = Button(self, phrase("Choose a folder"), "folder", size=20)
        self.download_button = Button(self, phrase("Download"), "down", size=20)
        self.model.setPlaceholderText(DEFAULT_MODEL)
        self.model.setText(self._preferences.settings.listening_model)
        self._kept = self.model.text()
        self._whisper = Whisper()
        self._picking = TaskSlot(shell.tasks)
        self.model.editingFinished.connect(self._keep)
        self.folder_button.clicked.connect(self._pick)
        self.download_button.clicked.connect(self._download)

    def begin(self) -> None:
        """Look for the model on the disk."""
        model = self._model
        self.stop()
        try_out(self._request, lambda: self._whisper.find(model), self._show_ready, self._show)
        self._show(Verdict("busy", tr("Looking for the speech model")))

    def stop(self) -> None:
        self._request.stop()
        self._whisper.stop()

    def leave(self) -> None:
        self._keep()
        self.stop()
        self._picking.stop()
        self.model.blockSignals(True)

    def arrange(self, area: QRectF) -> None:
        width = area.width() - 2 * MARGIN
        place(self.model, MARGIN, 30, width, 52)
        self.model.setAccessibleName(tr("Speech model"))
        self.folder_button.put(MARGIN, 98, width / 2 - 7, 48)
        self.download_button.put(MARGIN + width / 2 + 7, 98, width / 2 - 7, 48)
        self.download_button.setAccessibleDescription(tr(_DOWNLOADING))
        top = 170 + NOTE.height(tr(_DOWNLOADING), width)
        place(self.status, MARGIN, top, width, self.status.natural_height(width))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        CAPTION.draw(painter, MARGIN + 2, 14, tr("Speech model: a name on Hugging Face, or a folder"), MUTED)
        NOTE.draw_wrapped(
            painter, MARGIN, 158, area.width() - 2 * MARGIN, tr(_DOWNLOADING), faded(TEXT, 0.62)
        )

    @property
    def _model(self) -> str:
        return clean_name(self.model.text()) or DEFAULT_MODEL

    def _show(self, verdict: Verdict) -> None:
        self.status.present(verdict)
        self.refresh()

    def _show_ready(self) -> None:
        self._show(Verdict("good", tr("The speech model is on this computer")))

    def _keep(self) -> None:
        model = clean_name(self.model.text())
        if model != self._kept:
            self._kept = model
            self._shell.tasks.start(self._preferences.change(listening_model=model))
            self.begin()

    def _pick(self) -> None:
        def take(folders: list[Path]) -> None:
            if folders:
                self.model.setText(str(folders[0]))
                self._keep()

        self._picking.start(lambda: ask_to_open(self._shell, tr("Choose a folder"), Mode.Directory), take)

    def _download(self) -> None:
        self._keep()
        model = self._model
        self.stop()
        try_out(self._request, lambda: self._whisper.download(model), self.begin, self._show)
        self._show(Verdict("busy", tr("Downloading"), tr("Leaving this page stops it.")))
