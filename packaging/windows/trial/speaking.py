"""Speech is on for the whole trial, though Wine has no engine for it."""

import json
import subprocess

from virtual_screen import expect, wait_for

from windows.trial.computer import Computer


def switch_speech_on(computer: Computer) -> None:
    file = computer.data_dir / "settings.json"
    settings = json.loads(file.read_bytes()) if file.exists() else {}
    computer.data_dir.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(settings | {"speech": "built_in", "speak_narration": True}), encoding="utf-8")


def expect_silence_explained(computer: Computer, game: subprocess.Popen[bytes]) -> None:
    log = computer.data_dir / "nana-story.log"
    wait_for(lambda: log.exists() and b"Speech is silent: no_engine" in log.read_bytes(), "the log says why")
    computer.screen.photograph("silent")
    expect(game.poll() is None, "the game outlives its speech engine")
