"""The buttons that pin, correct and forget a memory, and the cards that they bring up."""

from collections.abc import Awaitable, Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window import hotkeys
from app.window.kit.buttons import Button
from app.window.sheets.confirm import Confirm
from app.window.sheets.question import Question
from app.window.shell import Shell
from engine.limits import MAX_LINE_LENGTH
from engine.view.album import AlbumMemory
from engine.view.play import PlayerView

_GAP = 12


class _PinButton(Button):
    pinned = False

    @property
    def caption(self) -> str:
        return tr("Unpin") if self.pinned else tr("Pin")


class Mending:
    """`on_changed` is given a sentence that says what was done."""

    def __init__(
        self,
        sheet: QWidget,
        shell: Shell,
        name: str,
        who: str | None,
        on_changed: Callable[[str], Awaitable[None]],
    ) -> None:
        self._sheet, self._shell, self._on_changed = sheet, shell, on_changed
        self._name, self._who = name, who
        self._memory: AlbumMemory | None = None
        self._unsaved: dict[str, str] = {}
        """Corrections by memory, until they are saved, so that a refusal loses no typing."""
        self.pin_button = _PinButton(sheet, size=19).on_key(hotkeys.PIN)
        self.correct_button = Button(sheet, phrase("Correct"), size=19).on_key(hotkeys.CORRECT)
        self.forget_button = Button(sheet, phrase("Forget it"), size=19).on_key(*hotkeys.DELETE)
        self.buttons = (self.pin_button, self.correct_button, self.forget_button)
        for button, act in zip(self.buttons, (self._pin, self._correct, self._forget), strict=True):
            button.clicked.connect(lambda _checked=False, act=act: self._memory and act(self._memory))

    def hold(self, memory: AlbumMemory | None) -> None:
        self._memory, self.pin_button.pinned = memory, bool(memory and memory.pinned)
        self.pin_button.setAccessibleName(self.pin_button.spoken)
        self.pin_button.update()

    def put(self, area: QRectF) -> None:
        step = (area.width() + _GAP) / len(self.buttons)
        for index, button in enumerate(self.buttons):
            button.put(area.left() + index * step, area.top(), step - _GAP, area.height())

    def _pin(self, memory: AlbumMemory) -> None:
        name = self._name
        done = (
            tr("{name} may let it fade.", name=name)
            if memory.pinned
            else tr("{name} will keep it.", name=name)
        )
        self._change(memory, partial(self._shell.game.pin, memory.id, not memory.pinned, who=self._who), done)

    def _correct(self, memory: AlbumMemory) -> None:
        name, said = self._name, " ".join(memory.text.split())[:MAX_LINE_LENGTH]

        def save(text: str) -> None:
            if text.strip() != said:
                self._unsaved[memory.id] = text
                done = tr("{name} has it right now.", name=name)
                self._change(memory, partial(self._shell.game.correct, memory.id, text, who=self._who), done)

        heading, text = (
            tr("What should {name} remember instead?", name=name),
            self._unsaved.get(memory.id, said),
        )
        Question(self._sheet, heading, text, save, required=True, longest=MAX_LINE_LENGTH)

    def _forget(self, memory: AlbumMemory) -> None:
        name = self._name
        remark = tr(
            "It goes from this branch, with any reply that repeats it. That is only inside the story: "
            "to remove the words from the disk, erase the story."
        )
        done = tr("{name} has forgotten it.", name=name)
        forget = partial(
            self._change, memory, partial(self._shell.game.forget, memory.id, who=self._who), done
        )
        Confirm(self._sheet, tr("Have {name} forget this?", name=name), remark, phrase("Forget it"), forget)

    def _change(self, memory: AlbumMemory, change: Callable[[], Awaitable[PlayerView]], done: str) -> None:
        async def step() -> None:
            await self._shell.amend(change)
            self._unsaved.pop(memory.id, None)
            await self._on_changed(done)

        self._shell.go(step)
