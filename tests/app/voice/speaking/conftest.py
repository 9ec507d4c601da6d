import asyncio
from contextlib import closing

import pytest

from app.voice import speaking
from tests.audio_server import AudioServer


@pytest.fixture(autouse=True)
def no_sound_server(monkeypatch, tmp_path):
    """espeak looks for one as it starts."""
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'absent'}")


@pytest.fixture
def server():
    with closing(AudioServer()) as server:
        yield server


class KeptOutlet:
    """Keeps the clips in place of playing them."""

    def __init__(self):
        self.clips, self.cued, self.fault = [], [], None

    async def check(self):
        if self.fault:
            raise speaking.Silenced(self.fault)

    def cue(self, clip):
        self.cued.append(clip)

    async def play(self, clip, on_start):
        self.clips.append(clip)
        on_start()

    def stop(self):
        pass


class Listener:
    def __init__(self, outlet, loop):
        self.outlet, self.run, self.speaker, self.events = outlet, loop.run, speaking.Speaker(), []
        self.speaker.started.connect(lambda: self.events.append("started"))
        self.speaker.finished.connect(lambda: self.events.append("finished"))
        self.speaker.failed.connect(self.events.append)

    def do(self, action, until=lambda: True):
        async def acting():
            action()
            async with asyncio.timeout(30):
                while True:
                    await asyncio.sleep(0.002)
                    if until():
                        return

        self.run(acting())

    def hear(self, line, lang="en", voice=None):
        """The clip, if one was played."""
        line = speaking.plain(line) if isinstance(line, str) else line
        self.events.clear()
        self.do(lambda: self.speaker.say(line, lang, voice), until=lambda: not self.speaker.is_speaking)
        return self.outlet.clips[-1] if "started" in self.events else None


@pytest.fixture
def listener(monkeypatch):
    outlet = KeptOutlet()
    monkeypatch.setattr(speaking, "Outlet", lambda: outlet)
    # With a factory, the loop that the window's tests share stays set.
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as loop:
        listener = Listener(outlet, loop)
        yield listener
        listener.do(listener.speaker.close)
