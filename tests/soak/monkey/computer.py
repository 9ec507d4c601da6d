"""The monkey's computer: a clock that jumps, and fakes for whatever lies outside the window."""

import json
import time
from datetime import timedelta
from zoneinfo import ZoneInfo

import keyring
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QSystemTrayIcon

from app.doctor.probes import PROBES
from app.voice.listening.whisper import Whisper
from app.voice.speaking import Voice, engines, outlet
from app.voice.speaking.casting import Repertoire
from tests.app.test_keys import Store
from tests.app.window.living import MONDAY_EVENING
from tests.app.window.talking import Device
from tests.audio_server import hum, wav_of

ZONES = [ZoneInfo(name) for name in ("Asia/Shanghai", "America/New_York", "Australia/Lord_Howe")]
HUM = wav_of(hum(0.05))


class Computer:
    def __init__(self, patch, home, url, tally):
        self.has_tray, self.zone, self.ahead = True, ZONES[0], timedelta()
        self.is_sluggish = False
        self._started, store = time.monotonic(), Store()
        self.microphone = Device(patch)
        patch.setattr(keyring, "get_keyring", lambda: store)
        patch.setattr(QSystemTrayIcon, "isSystemTrayAvailable", lambda: self.has_tray)
        patch.setattr(QSystemTrayIcon, "showMessage", lambda *_: tally("notifications"))
        patch.setattr(QApplication, "alert", lambda *_: tally("notifications"))
        patch.setattr(QDesktopServices, "openUrl", lambda _url: tally("folders opened") or self.has_tray)
        patch.setattr(Whisper, "_exchange", lambda *_: "Is the lamp lit?")
        patch.setattr(engines, "built_in", _SystemVoices)
        patch.setattr(outlet, "begin", lambda clip: clip and (tally("lines spoken") or _Playing()))
        # The other probes run in processes of their own, which would try the real devices.
        for name in PROBES.keys() - {"files", "setup"}:
            patch.delitem(PROBES, name)
        _write_profile(home / "lapp" / "providers" / "mock", url)

    def slow_down(self, patch, loop):
        """While it `is_sluggish`, work on threads is late, and its page has more time to be gone."""
        run = loop.run_in_executor

        def late(work, *arguments):
            time.sleep(0.04 * self.is_sluggish)
            return work(*arguments)

        patch.setattr(loop, "run_in_executor", lambda pool, *call: run(pool, late, *call))

    def clock(self):
        passed = timedelta(seconds=time.monotonic() - self._started)
        return (MONDAY_EVENING + self.ahead + passed).astimezone(self.zone)


class _SystemVoices:
    async def repertoire(self, _lang):
        return Repertoire((Voice("low", "M1", "male"), Voice("high", "F1", "female", 240, "high")))

    async def record(self, _text, _voice):
        return HUM


class _Playing:
    seconds = 0.0

    def advance(self, _gain):
        self.seconds += 0.01
        return self.seconds < 0.05

    def close(self):
        pass


def _write_profile(folder, url):
    folder.mkdir(parents=True)
    provider = {"id": "mock", "baseUrl": url, "protocols": ["openai-chat-completions"]}
    for name, content in (
        ("provider", provider | {"auth": {"type": "bearer", "secret": "sk-mock"}}),
        ("models", {"models": [{"id": "mock"}, {"id": "mock-large"}]}),
    ):
        (folder / f"{name}.json").write_text(json.dumps({"schemaVersion": "1.0", **content}))
