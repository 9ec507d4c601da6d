"""What the monkey does with no plan. It prefers what it has seldom touched."""

from collections import Counter
from datetime import timedelta

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCloseEvent, QShortcut
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QFileDialog

from app.window import hotkeys
from app.window.kit.edit_menu import Editor
from engine.errors import GameError
from tests.soak.monkey.computer import ZONES
from tests.soak.monkey.faults import STAGED_TROUBLE
from tests.soak.monkey.hands import LEFT, NO_KEYS, Lost, name_of
from tests.soak.monkey.lines import SENSIBLE, any_line

SIZES = [(640, 450), (500, 450), (500, 450), (420, 450), (420, 450), (420, 740), (1000, 450)]
_PLAIN_KEYS = [
    *("Tab", "Return", "Down") * 4,
    *("Shift+Tab", "Space", "Up", "Left", "Right", "Esc") * 2,
    *("Home", "End", "PgUp", "PgDown", "Backspace", "Del", "Ctrl+A", "Ctrl+Z", "Ctrl+X", "Shift+Return"),
    *("0", "4", "+", "-", "Enter"),
]
_HOTKEYS = [*hotkeys.PAGE_KEYS.values(), hotkeys.CONNECTION, hotkeys.TOKENS, hotkeys.SEARCH, hotkeys.EXPORT]
_JUMPS = [timedelta(minutes=m) for m in (3, 25, 180, 600, 1440, 4500, 60_000, -90, -3000)]
_LOOKS = {
    "language": ["en", "zh-CN"],
    "theme": ["dark", "light", "system"],
    "text_size": [80, 100, 130, 160],
    "text_speed": ["instant", "instant", "fast"],
    "high_contrast": [False, True],
    "reduced_motion": [False, True, True, True],
}


class Whims:
    def __init__(self, desk, hands, dice, computer, downloads):
        self._desk, self._hands, self._dice = desk, hands, dice
        self._computer, self._downloads = computer, downloads
        self.touched = Counter()
        self._weights = {
            self._click: 420,
            self._press: 150,
            self._use_a_shortcut: 70,
            self._write: 80,
            self._say: 90,
            self._wheel: 35,
            self._drag: 25,
            self._hover: 15,
            self._compose: 12,
            self._drop: 10,
            self._resize: 10,
            self._jump_in_time: 12,
            self._restyle: 10,
            self._talk: 4,
            self._minimize: 4,
            self._close: 3,
            self._use_the_tray: 4,
            self._open_from_outside: 2,
            self._change_the_desktop: 2,
            self._fill_the_disk: 1,
        }

    def act(self):
        if dialog := QApplication.activeModalWidget():
            self._answer(dialog)
        elif not self._desk.front:
            self._dice.choice([self._use_the_tray, self._jump_in_time, self.come_back, self.come_back])()
        else:
            self._dice.choices(list(self._weights), self._weights.values())[0]()

    def come_back(self):
        with self._hands.doing("bring the window forward"):
            self._desk.window.come_forward()

    def _seldom(self, choices, name):
        if not choices:
            raise Lost
        screen = self._desk.screen
        names = [f"{screen}: {name(each)}" for each in choices]
        # Cells of one kind share a name, and so a share. What has no buttons has many spots to try.
        weights = [
            (1 if isinstance(each, QAbstractButton | str) else 4)
            / names.count(key)
            / (1 + self.touched[key]) ** 0.7
            for each, key in zip(choices, names, strict=True)
        ]
        (index,) = self._dice.choices(range(len(choices)), weights)
        self.touched[names[index]] += 1
        return choices[index]

    def _target(self, wanted=lambda _widget: True):
        return self._seldom(list(filter(wanted, self._desk.within_reach())), name_of)

    def _spot(self, widget):
        dice = self._dice
        if isinstance(widget, QAbstractButton):
            return widget.rect().center()
        for _ in range(4):
            spot = QPoint(dice.randint(0, widget.width()), dice.randint(0, widget.height()))
            if not isinstance(widget, QAbstractItemView) or widget.indexAt(spot).isValid():
                break
        return spot

    def _click(self):
        target, buttons = self._target(), [LEFT, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton]
        twice = self._dice.random() < (0.3 if isinstance(target, QAbstractItemView) else 0.08)
        self._hands.click(target, self._spot(target), self._dice.choices(buttons, [60, 2, 1])[0], twice=twice)

    def _drag(self):
        target = self._target(lambda each: not isinstance(each, QAbstractButton))
        self._hands.drag(target, self._spot(target), self._spot(target))

    def _hover(self):
        self._hands.hover(target := self._target(), self._spot(target))

    def _wheel(self):
        target = self._target(lambda each: not isinstance(each, QAbstractButton))
        keys = self._dice.choice([NO_KEYS, NO_KEYS, Qt.KeyboardModifier.ControlModifier])
        self._hands.wheel(target, self._spot(target), self._dice.choice([-9, -1, -1, 1, 1, 4]), keys)

    def _press(self):
        self._hands.press(*[self._dice.choice(_PLAIN_KEYS)] * self._dice.choice([1, 1, 1, 1, 2, 4]))

    def _use_a_shortcut(self):
        bound = self._desk.front.findChildren(QShortcut)
        keys = {key.toString() for each in bound if each.parent().isVisible() for key in each.keys()}  # noqa: SIM118
        self._hands.press(self._seldom(sorted({*keys, *_HOTKEYS}), str))

    def _write(self):
        if self._dice.random() < 0.8:
            self._hands.click(self._target(lambda each: isinstance(each, Editor)))
        if self._dice.random() < 0.5:
            self._hands.type(any_line(self._dice))
        else:
            self._hands.paste(any_line(self._dice), over=self._dice.random() < 0.7)
        if self._dice.random() < 0.5:
            self._hands.press("Return")

    def _say(self):
        if self._desk.screen not in ("PlayScreen", "Companion"):
            raise Lost
        self._hands.paste(self._dice.choice(SENSIBLE))
        self._hands.press("Return")

    def _compose(self):
        self._hands.compose("ni h")
        if self._dice.random() < 0.5:
            self._dice.choice([self._press, self._click])()
        self._hands.compose("", self._dice.choice(["你好", ""]))

    def _drop(self):
        paths = [self._downloads.any() for _ in range(self._dice.choice([1, 1, 1, 2, 5]))]
        self._hands.drop(*paths, at=self._spot(self._desk.front), release=self._dice.random() < 0.9)

    def _open_from_outside(self):
        with self._hands.doing(f"open {(path := self._downloads.any()).name} from outside"):
            self._desk.window.come_forward()
            self._desk.window.receive([path])

    def _answer(self, dialog):
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            path = self._downloads.place_to_save()
        elif dialog.fileMode() == QFileDialog.FileMode.Directory:
            path = self._dice.choice([self._downloads.folder, self._downloads.sprites])
        elif not (path := self._downloads.any()).is_file():
            path = None
        self._hands.answer(dialog, path if self._dice.random() < 0.8 else None)

    def _resize(self):
        with self._hands.doing(f"resize to {(size := self._dice.choice(SIZES))}"):
            self._desk.window.showNormal()
            self._desk.window.resize(*size)

    def _minimize(self):
        with self._hands.doing("minimize"):
            self._desk.window.showMinimized()

    def _close(self):
        with self._hands.doing("close from the title bar"):
            QApplication.sendEvent(self._desk.front.windowHandle(), QCloseEvent())

    def _jump_in_time(self):
        with self._hands.doing(f"move the clock by {(jump := self._dice.choice(_JUMPS))}"):
            self._computer.ahead += jump
            self._desk.window.attendant.scheduler.look()

    def _restyle(self):
        """As the settings do it, but under any screen, as when their change is slow to take effect."""
        name, window = self._dice.choice(list(_LOOKS)), self._desk.window
        with self._hands.doing(f"set {name} to {(value := self._dice.choice(_LOOKS[name]))}"):
            window.tasks.start(window.preferences.change(**{name: value}))

    def _talk(self):
        def speak():
            self._desk.wait(0.2, lambda: self._computer.microphone.is_open)
            if self._computer.microphone.is_open:
                self._computer.microphone.say(0.3 * np.sin(np.arange(12_000) / 12))
                self._desk.wait(0.4)

        self._hands.hold(hotkeys.TALK, speak)

    def _use_the_tray(self):
        if not self._computer.has_tray:
            raise Lost
        icon = self._desk.window.attendant.icon
        with self._hands.doing(
            f"choose {(entry := self._dice.choice([*icon.entries, 'message']))} in the tray"
        ):
            if entry in icon.entries:
                icon.entries[entry].trigger()
            elif icon.in_tray:
                icon.in_tray.messageClicked.emit()

    def _change_the_desktop(self):
        computer, dice = self._computer, self._dice
        has_tray, zone, has_microphone = dice.random() < 0.7, dice.choice(ZONES), dice.random() < 0.8
        with self._hands.doing(f"tray {has_tray}, zone {zone}, microphone {has_microphone}"):
            computer.has_tray, computer.zone, computer.microphone.is_plugged_in = (
                has_tray,
                zone,
                has_microphone,
            )

    def _fill_the_disk(self):
        window = self._desk.window
        with self._hands.doing("a backup finds the disk full"):
            window.game.backup_troubles.put_nowait(GameError(STAGED_TROUBLE, "The disk is full."))
        if window.notice.help_button.isVisible():
            self._hands.click(window.notice.help_button)
