"""For the tests of speech in the window: speakers that keep a record, and go on until told to end."""

import pytest
from PySide6.QtCore import QObject, Signal

from app.voice.speaking import Voice
from app.window.voice import speech


class Ear:
    def __init__(self, player):
        self._player, self.speakers = player, []
        self.said, self.prepared = [], []
        self.loudness = 0

    @property
    def now(self):
        """The words that are sounding."""
        (words,) = [each.line.words for each in self.speakers if each.line] or [None]
        return words

    def end(self, fault=None):
        (speaker,) = [each for each in self.speakers if each.line]
        speaker.line = None
        if fault:
            speaker.failed.emit(fault)
        speaker.finished.emit()

    def hear_out(self):
        """All that is said from the line that is sounding on."""
        self._player.settle()
        if (self_voicing := self._player.window.voices.self_voicing).is_on:
            self_voicing.look()
        heard = []
        while self.now is not None:
            heard.append(self.now)
            self.end()
        return heard


@pytest.fixture
def ear(player, monkeypatch):
    ear = Ear(player)

    class Speaker(QObject):
        finished, failed = Signal(), Signal(str)
        line, engine = None, "off"
        loudness = property(lambda _self: ear.loudness)

        def __init__(self, parent):
            super().__init__(parent)
            ear.speakers.append(self)

        def use(self, engine):
            self.engine = engine

        def say(self, line, lang, voice=None):
            assert self.engine != "off"
            self.line = line
            ear.said.append((line, lang, voice, self.engine))

        def prepare(self, lines, lang):
            ear.prepared = [line.words for line in lines]

        def stop(self):
            self.line = None

        async def voices(self, lang):
            return [Voice("low", "M1", "male"), Voice("high", "F1", "female", 240, "high")]

        async def trouble(self, lang):
            return None

        def introduce(self, cast, company):
            ear.company = set(company)

        def _accept(self, _value):
            pass

        choose = set_volume = _accept
        forget = close = stop

    monkeypatch.setattr(speech, "Speaker", Speaker)
    return ear
