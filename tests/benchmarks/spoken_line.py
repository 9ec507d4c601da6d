"""The whole chain on a virtual audio device: speak, play, record, transcribe, input box, appraisal.

    python -m tests.benchmarks.spoken_line MODEL [--pictures FOLDER]

MODEL is a faster-whisper folder, or the name of one that is downloaded. It needs Linux, the `listen` extra,
espeak-ng and PulseAudio. It starts a PulseAudio of its own, so no real speaker or microphone is touched.
"""

import argparse
import asyncio
import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from app.voice.listening.samples import RATE
from app.voice.speaking import Speaker, plain
from app.window.launch import event_loop
from engine.language.writing import letters
from tests.app.window.player import WindowPlayer
from tests.app.window.talking import hold_key, let_go
from tests.voices import shaken

RAW = ("--raw", "--format=float32le", f"--rate={RATE}", "--channels=1", "--latency-msec=50")


@contextmanager
def virtual_device(folder):
    """A speaker that is wired to a microphone."""
    socket = folder / "pulse.sock"
    modules = (
        f"module-native-protocol-unix socket={socket} auth-anonymous=1",
        "module-null-sink sink_name=speaker rate=48000 norewinds=1",
        "module-remap-source master=speaker.monitor source_name=microphone",
    )
    flags = ("-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no")
    own = {"PATH": os.environ["PATH"], "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    command = ["pulseaudio", *flags, *(f"--load={module}" for module in modules)]
    with subprocess.Popen(command, env=own, stderr=subprocess.DEVNULL) as server:
        try:
            while not socket.exists():
                assert server.poll() is None, "PulseAudio did not start"
                time.sleep(0.1)
            # Qt would prefer the desktop's PipeWire.
            os.environ.update(PULSE_SERVER=f"unix:{socket}", QT_AUDIO_BACKEND="pulseaudio")
            subprocess.run(["pactl", "set-default-source", "microphone"], check=True)
            yield
        finally:
            server.terminate()


class Trial:
    def __init__(self, player, pictures):
        self.player, self.pictures = player, pictures
        self.speaker = Speaker()
        self.speaker.use("built_in")
        self.speaker.set_volume(100)
        self.ticks = []
        self.clock = QTimer(interval=5)
        self.clock.timeout.connect(lambda: self.ticks.append(time.monotonic()))

    def pause(self, seconds):
        self.player.run(asyncio.sleep(seconds))

    def command(self, *command, given=None):
        work = asyncio.to_thread(subprocess.run, command, input=given, capture_output=True, check=True)
        return self.player.run(work).stdout

    def recorders(self):
        """Apart from the wire between the speaker and the microphone."""
        return self.command("pactl", "list", "short", "source-outputs").count(b"protocol-native")

    def speak(self, line, lang):
        self.speaker.say(plain(line), lang)
        self.player.until(lambda: not self.speaker.is_speaking)

    def capture(self, line, lang):
        with subprocess.Popen(["parec", *RAW], stdout=subprocess.PIPE) as recorder:
            reading = self.player.loop.run_in_executor(None, recorder.stdout.read)
            self.pause(0.5)
            self.speak(line, lang)
            self.pause(0.3)
            recorder.terminate()
            self.player.until(reading.done)
        return np.trim_zeros(np.frombuffer(reading.result(), np.float32))

    def picture(self, name):
        if self.pictures:
            self.player.window.grab().save(str(self.pictures / f"{name}.png"))

    def dictate(self, name, line, make_sound):
        """Returns whether the engine took the voice into account."""
        player, window = self.player, self.player.window
        assert self.recorders() == 0
        self.ticks = [pressed := time.monotonic()]
        self.clock.start()
        hold_key(player)
        opened = time.monotonic() - pressed
        assert self.recorders() == 1
        self.pause(0.3)
        make_sound()
        self.picture(f"{name}-listening")
        self.pause(0.3)
        let_go(player, wait=False)
        released = time.monotonic()
        self.pause(0.1)  # It closes on the audio thread.
        assert self.recorders() == 0
        player.settle()
        self.clock.stop()
        assert player.play.reply.text(), window.notice.paragraphs
        print(f"{name}: {player.play.reply.text()!r}\n  {player.play.turns.tone()}")
        print(f"  open in {opened * 1000:.0f} ms, written in {time.monotonic() - released:.1f} s,", end=" ")
        print(f"longest stall {np.diff(self.ticks).max() * 1000:.0f} ms")
        self.picture(f"{name}-heard")
        if letters(player.play.reply.text()) != letters(line):
            player.play.reply.fill(line)
            print(f"  corrected to {line!r}")
        player.press("Return")
        print("  " + " / ".join(beat.text for beat in player.view.beats))
        player.read_on()
        entries = player.run(window.game.ledger()).entries
        return any(entry.what == "tone" and entry.node == player.view.node for entry in entries)


def try_language(loop, folder, arguments, lang, fine, longer):
    player = WindowPlayer(loop, folder / lang)
    player.new_story(language=lang, text_speed="instant", listening="local", listening_model=arguments.model)
    trial, start = Trial(player, arguments.pictures), player.view.node
    try:
        shaking = shaken(trial.capture(fine, lang), hertz=7, semitones=1.5, swell=0.35).tobytes()
        noticed = []
        for name, line, make_sound in (
            ("sentence", longer, lambda: trial.speak(longer, lang)),
            ("steady", fine, lambda: trial.speak(fine, lang)),
            ("shaking", fine, lambda: trial.command("pacat", *RAW, given=shaking)),
        ):
            noticed.append(trial.dictate(f"{lang}-{name}", line, make_sound))
            player.run(player.window.rewind(start))
        print(f"{lang}: she noticed the voice: {noticed}")
        assert noticed == [False, False, True]
    finally:
        trial.speaker.close()
        player.quit()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots")
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["SDL_AUDIODRIVER"] = "none"
    with (
        tempfile.TemporaryDirectory() as name,
        virtual_device(Path(name)),
        event_loop(QApplication()) as loop,
    ):
        asyncio._set_running_loop(loop)
        try_language(
            loop, Path(name), arguments, "en", "I'm fine.", "Is there anything to eat in this house?"
        )
        try_language(
            loop, Path(name), arguments, "zh-CN", "我很好，不用担心。", "我们明天一起去看电影，好吗？"
        )
        asyncio._set_running_loop(None)


if __name__ == "__main__":
    main()
