"""What the player's servers may do for her memory. Only Test and use contacts one from here."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.settings import EMBEDDINGS, Connection
from app.translations import phrase, tr
from app.window.connection import verdicts
from app.window.connection.errand import Errand
from app.window.connection.form import NOTE, Mistake
from app.window.connection.key_field import KeyField
from app.window.connection.pasted import clean_address, clean_name
from app.window.connection.server_form import check_address_and_key
from app.window.connection.verdict_card import VerdictCard
from app.window.connection.verdicts import Verdict
from app.window.kit.buttons import Button
from app.window.kit.canvas import place
from app.window.kit.fields import Field
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY, CAPTION, NAME, SMALL
from app.window.kit.palette import CAUTION, EMPHASIS, MUTED, TEXT, faded, gradient
from app.window.kit.shapes import polyline, stroke
from app.window.kit.slider import Slider
from app.window.kit.switch import Switch
from app.window.preferences import Preferences
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell
from app.window.stage.stage import Stage
from app.window.tasks import Tasks
from engine.connecting import try_embedder
from engine.errors import GameError

_SUMMARIES = phrase(
    "While you pause, the model that tells the story sums up a scene's key lines and names the chapter. "
    "It gets only lines that you saw. Each scene is one request, paid for like a turn."
)
_MEANING = phrase(
    "With an embedding model, “my pet” can remind them of a cat. What they have heard or lived through in "
    "the open story, and each line you send, goes to this address, even when you play offline."
)
_ROW, _LABEL, _GAP = 48, 230, 26


class MemorySheet(Sheet):
    SIZE = (1240, 1004)

    def __init__(self, stage: Stage, preferences: Preferences, tasks: Tasks) -> None:
        super().__init__(stage, phrase("Memory"))
        self._preferences, self._tasks, self._request = preferences, tasks, Errand(tasks)
        self._meaning_top = self._fields_top = self._key_top = 0.0
        settings = preferences.settings
        saved = settings.connections.get(EMBEDDINGS, Connection())
        self.budget = Slider(self, settings.retellings_a_day, (0, max(100, settings.retellings_a_day)))
        self.address, self.model = Field(self), Field(self)
        self.key = KeyField(self, preferences, tasks)
        self.forget_button = Button(self, phrase("Forget"), size=19)
        self.imported = Switch(self, phrase("Send imported chats too"), on=settings.embed_imported)
        self.status = VerdictCard(self)
        self.off_button = Button(self, phrase("Turn off"))
        self.test_button = Button(self, phrase("Test and use"), "plug", primary=True)
        self.address.setPlaceholderText("https://example.com/v1")
        self.address.setText(saved.url)
        self.model.setText(saved.model)
        self.key.follow(self._url)
        self.key.settle()

        self.budget.valueChanged.connect(self._keep_budget)
        self.budget.sliderReleased.connect(self._keep_budget)
        self.address.textEdited.connect(lambda: self.key.follow(self._url))
        self.address.editingFinished.connect(self.key.settle)
        self.key.learned.connect(self.refresh)
        for field in (self.address, self.model, self.key):
            field.textEdited.connect(self._start_over)
            field.returnPressed.connect(self._test)
        self.imported.toggled.connect(lambda on: tasks.start(preferences.change(embed_imported=on)))
        self.forget_button.clicked.connect(lambda: tasks.start(preferences.forget_key(self._url)))
        self.off_button.clicked.connect(self._turn_off)
        self.test_button.clicked.connect(self._test)
        self._in_use = preferences.embedder
        preferences.changed.connect(self._follow)
        self.setFocusProxy(self.budget)
        self._start_over()

    def leave(self) -> None:
        self.budget.setSliderDown(False)
        self._request.stop()
        self.key.lookup.stop()
        self.address.blockSignals(True)
        self._preferences.changed.disconnect(self._follow)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        body = self._page()
        left, width, half = body.left(), body.width(), body.width() / 2 - 10
        top = body.top() + _ROW + SMALL.height(tr(_SUMMARIES), width) + 6
        place(self.budget, left + _LABEL, top, width - _LABEL, _ROW)
        self._meaning_top = top + _ROW + _GAP
        self._fields_top = top = self._meaning_top + _ROW + SMALL.height(tr(_MEANING), width) + 18
        place(self.address, left, top + 32, half, 52)
        place(self.model, body.right() - half, top + 32, half, 52)
        self._key_top = top = top + 100
        forget, forgettable = self.forget_button.natural_width(), self.key.kept or self.key.lost
        place(self.key, left, top + 32, width - (forget + 14) * forgettable, 52)
        self.forget_button.put(body.right() - forget, top + 34, forget, 48)
        self.forget_button.setVisible(forgettable)
        top += 96 + sum(NOTE.height(text, width) for text, _warning in self.key.notes())
        self.imported.put(left, top, width, _ROW)
        height = self.status.natural_height(width)
        place(self.status, left, body.bottom() - 70 - height, width, height)
        self.test_button.put(body.right() - 280, body.bottom() - 52, 280, 56)
        self.off_button.put(body.right() - 522, body.bottom() - 52, 220, 56)
        self.off_button.setVisible(self._preferences.settings.recall_by_meaning)
        self.key.describe(tr("Leave empty if the server needs none"))
        named: tuple[tuple[QWidget, str, str], ...] = (
            (self.budget, tr("Requests a day"), tr(_SUMMARIES)),
            (self.address, tr("Address"), tr(_MEANING)),
            (self.model, tr("Embedding model"), ""),
        )
        for widget, name, description in named:
            widget.setAccessibleName(name)
            widget.setAccessibleDescription(description)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        body = self._page()
        left, width = body.left(), body.width()
        for top, icon, heading, about in (
            (body.top(), "quill", tr("Summaries"), tr(_SUMMARIES)),
            (self._meaning_top, "clue", tr("Recall by meaning"), tr(_MEANING)),
        ):
            middle = top + _ROW / 2 - 2
            draw_icon(painter, icon, left + 13, middle, EMPHASIS, 26)
            end = NAME.draw(painter, left + 40, middle, heading, EMPHASIS) + 20
            fade = gradient(end, 0, body.right(), 0, faded(MUTED, 0.5), faded(MUTED, 0.05))
            stroke(painter, polyline((end, middle), (body.right(), middle)), fade)
            SMALL.draw_wrapped(painter, left, top + _ROW, width, about, MUTED)
        BODY.draw(painter, left, self._meaning_top - _GAP - _ROW / 2, tr("Requests a day"), TEXT)
        CAPTION.draw(painter, left + 2, self._fields_top + 14, tr("Address"), MUTED)
        CAPTION.draw(painter, body.center().x() + 12, self._fields_top + 14, tr("Embedding model"), MUTED)
        CAPTION.draw(painter, left + 2, self._key_top + 14, tr("API key"), MUTED)
        top = self._key_top + 90
        for text, warning in self.key.notes():
            top = NOTE.draw_wrapped(
                painter, left, top, width, text, CAUTION if warning else faded(TEXT, 0.62)
            )

    def _page(self) -> QRectF:
        return self.body().adjusted(8, 0, -8, 0)

    @property
    def _url(self) -> str:
        text = self.address.text()
        return clean_address(text, "" if "://" in text else "/v1")

    def _keep_budget(self) -> None:
        if not self.budget.isSliderDown():
            self._tasks.start(self._preferences.change(retellings_a_day=self.budget.value()))

    def _follow(self) -> None:
        self.key.settle()
        if self._preferences.embedder != self._in_use:
            self._in_use = self._preferences.embedder
            self.refresh()

    def _show(self, verdict: Verdict) -> None:
        self.status.present(verdict)
        self.refresh()

    def _start_over(self) -> None:
        self._request.stop()
        if embedder := self._preferences.embedder:
            self._show(verdicts.embedding(embedder.model))
        elif self._preferences.embedder_lacks_key:
            self._show(verdicts.key_not_kept())
        else:
            self._show(verdicts.words_alone())

    def _turn_off(self) -> None:
        self._request.stop()
        self.test_button.setFocus()
        self._tasks.start(self._preferences.use_embedder(None))
        self._show(verdicts.words_alone())

    def _test(self) -> None:
        self._request.stop()
        url, model, key = self._url, clean_name(self.model.text()), self.key.key
        try:
            check_address_and_key(url, self.address, self.key)
            if not model:
                raise Mistake(tr("Type the embedding model's name."), self.model)
        except Mistake as mistake:
            self._show(Verdict("bad", mistake.complaint))
            mistake.widget.setFocus()
            return
        self.address.setText(url)
        self.key.settle()
        connection = Connection(url=url, model=model)

        async def ask() -> Sequence[str]:
            return await try_embedder(await self._preferences.endpoint(EMBEDDINGS, connection, key))

        self._request.start(ask, partial(self._judge, connection, key), self._explain)
        self._show(verdicts.testing(model))

    def _judge(self, connection: Connection, key: str, languages: Sequence[str]) -> None:
        if languages:
            self._tasks.start(self._preferences.use_embedder(connection, key))
            self.key.wipe()
        self._show(verdicts.embedding(connection.model, languages) if languages else verdicts.meaningless())

    def _explain(self, error: GameError) -> None:
        self._show(verdicts.failed_to_embed(error))


async def show_memory(shell: Shell) -> None:
    shell.show_sheet(MemorySheet(shell.stage, shell.preferences, shell.tasks))
