"""Holding the talk key, and a microphone that a test speaks into."""

import threading
from collections import deque

import numpy as np
from PySide6.QtCore import QByteArray, QObject, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from app.window import hotkeys

TALK = QKeySequence(hotkeys.TALK)[0]


def hold_key(player):
    QTest.keyPress(player.window.windowHandle(), TALK.key(), TALK.keyboardModifiers())
    player.until(lambda: player.window.talk.is_recording or player.window.tasks.idle)


def let_go(player, *, wait=True):
    QTest.keyRelease(player.window.windowHandle(), TALK.key(), TALK.keyboardModifiers())
    if wait:
        player.settle()


def hold_button(player):
    button = player.window.talk.button
    at = button.mapTo(player.window, button.rect().center())
    QTest.mousePress(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    player.settle()


class Device:
    """Stands in for Qt's devices. It offers stereo floats at 48 kHz, with the voice on the right."""

    def __init__(self, monkeypatch):
        from PySide6.QtMultimedia import QAudioFormat, QtAudio

        from app.voice.listening import microphone

        self.is_plugged_in, self.is_open, self.waiting = True, False, deque()
        self.may_open, self.has_closed, self.threads = threading.Event(), threading.Event(), set()
        self.may_open.set()
        self.format = QAudioFormat()
        self.format.setSampleRate(48_000)
        self.format.setChannelCount(2)
        self.format.setSampleFormat(QAudioFormat.SampleFormat.Float)
        device = self

        class Source(QObject):
            def __init__(self, _device, _format):
                super().__init__()

            def setBufferSize(self, size):
                assert size > 0

            def start(self):
                device.threads.add(threading.current_thread())
                device.is_open = True
                device.may_open.wait(20)
                return device

            def stop(self):
                device.threads.add(threading.current_thread())
                device.is_open = False
                device.has_closed.set()

            def state(self):
                is_active = device.is_open and device.is_plugged_in
                return QtAudio.State.ActiveState if is_active else QtAudio.State.StoppedState

        monkeypatch.setattr(microphone, "QMediaDevices", self)
        monkeypatch.setattr(microphone, "QAudioSource", Source)

    def say(self, samples):
        right = np.repeat(samples, 3)
        self.waiting.append(np.stack([0 * right, right], 1).astype(np.float32).tobytes())

    def defaultAudioInput(self):
        return self

    def isNull(self):
        return not self.is_plugged_in

    def preferredFormat(self):
        return self.format

    def readAll(self):
        return QByteArray(b"".join(self.waiting.popleft() for _ in range(len(self.waiting))))
