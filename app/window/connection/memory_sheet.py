"""What the player's servers may do for her memory. Only Test and use contacts one from here."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.settings import EMBEDDINGS, Connection
from app.translations import phrase, tr
from app.window.connection import verdicts
from app.window.connection.side_server import SideServerForm
from app.window.connection.verdict_card import VerdictCard
from app.window.connection.verdicts import Verdict
from app.window.kit.buttons import Button
from app.window.kit.canvas import place
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY, CAPTION, NAME, SMALL
from app.window.kit.palette import EMPHASIS, MUTED, TEXT, faded, gradient
from app.window.kit.shapes import polyline, stroke
from app.window.kit.slider import Slider
from app.window.kit.switch import Switch
from app.window.preferences import Preferences
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell
from app.window.stage.stage import Stage
from app.window.tasks import Tasks
from engine.errors import GameError
from engine.probing import try_embedder

_SUMMARIES = phrase(
    "While you pause, the model that tells the story sums up a scene's key lines and names the chapter. "
    "It gets only lines that you saw. Each scene is one request, paid for like a turn."
)
_MEANING = phrase(
    "With an embedding model, “my pet” can remind them of a cat. What they have heard or lived through in "
    "the open story, and each line you send, goes to this address, even when you play offline."
)
_ROW, _LABEL, _GAP = 48, 230, 26


class MemorySheet(Sheet, SideServerForm):
    SIZE = (1240, 1004)
    SOURCE, NO_MODEL = EMBEDDINGS, phrase("Type the embedding model's name.")

    def __init__(self, stage: Stage, preferences: Preferences, tasks: Tasks) -> None:
        super().__init__(stage, phrase("Memory"))
        self._meaning_top = self._fields_top = self._key_top = 0.0
        settings = preferences.settings
        self.budget = Slider(self, settings.retellings_a_day, (0, max(100, settings.retellings_a_day)))
        self.add_address_and_model(preferences, tasks)
        self.add_key()
        self.imported = Switch(self, phrase("Send imported chats too"), on=settings.embed_imported)
        self.status = VerdictCard(self)
        self.off_button = Button(self, phrase("Turn off"))
        self.wire(Button(self, phrase("Test and use"), "plug", primary=True))

        self.budget.valueChanged.connect(self._keep_budget)
        self.budget.sliderReleased.connect(self._keep_budget)
        self.imported.toggled.connect(lambda on: tasks.start(preferences.change(embed_imported=on)))
        self.off_button.clicked.connect(self._turn_off)
        self._in_use = preferences.embedder
        self.setFocusProxy(self.budget)
        self.begin()

    def leave(self) -> None:
        self.budget.setSliderDown(False)
        SideServerForm.leave(self)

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
        self._put_key(left, top + 32, width)
        top += 96 + self.key.notes_height(width)
        self.imported.put(left, top, width, _ROW)
        height = self.status.natural_height(width)
        place(self.status, left, body.bottom() - 70 - height, width, height)
        self.test_button.put(body.right() - 280, body.bottom() - 52, 280, 56)
        self.off_button.put(body.right() - 522, body.bottom() - 52, 220, 56)
        self.off_button.setVisible(self._preferences.settings.recall_by_meaning)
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
        self.key.draw_notes(painter, left, self._key_top + 90, width)

    def _page(self) -> QRectF:
        return self.body().adjusted(8, 0, -8, 0)

    def _keep_budget(self) -> None:
        if not self.budget.isSliderDown():
            self._tasks.start(self._preferences.change(retellings_a_day=self.budget.value()))

    def _follow(self) -> None:
        super()._follow()
        if self._preferences.embedder != self._in_use:
            self._in_use = self._preferences.embedder
            self.refresh()

    def _standing(self) -> Verdict:
        if embedder := self._preferences.embedder:
            return verdicts.embedding(embedder.model)
        return verdicts.key_not_kept() if self._preferences.embedder_lacks_key else verdicts.words_alone()

    def _turn_off(self) -> None:
        self.stop()
        self.test_button.setFocus()
        self._tasks.start(self._preferences.use_embedder(None))
        self._show(verdicts.words_alone())

    def _start_trial(self, connection: Connection, key: str) -> None:
        async def ask() -> Sequence[str]:
            return await try_embedder(await self._preferences.endpoint(EMBEDDINGS, connection, key))

        self._request.start(ask, partial(self._judge, connection, key), self._explain)

    def _judge(self, connection: Connection, key: str, languages: Sequence[str]) -> None:
        if languages:
            self._tasks.start(self._preferences.use_embedder(connection, key))
            self.key.wipe()
        self._show(verdicts.embedding(connection.model, languages) if languages else verdicts.meaningless())

    def _explain(self, error: GameError) -> None:
        self._show(verdicts.failed_to_embed(error))


async def show_memory(shell: Shell) -> None:
    shell.show_sheet(MemorySheet(shell.stage, shell.preferences, shell.tasks))
