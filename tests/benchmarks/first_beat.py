"""From a first beat's last byte to its first letter on screen: `python -m tests.benchmarks.first_beat`."""

import asyncio
import json
import os
import statistics
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path

from PySide6.QtWidgets import QApplication

from app.window.launch import event_loop
from tests.app.window.player import WindowPlayer
from tests.model_server import ModelServer, turn_json
from tests.wire_formats import Chat

TURNS = 40
THINKING_SECONDS = 0.3


def time_one_turn(player, server, number):
    """The server sends nothing more until the beat has been painted."""
    beat = {"kind": "dialogue", "speaker": "nana", "text": f"That makes {number} things I didn't expect."}
    text = turn_json([beat, "Snow ticks."], proposals=[{"op": "elapse", "minutes": 0}])
    end, wire = text.index(json.dumps(beat)) + len(json.dumps(beat)), Chat(False, "stop")
    painted, moments = threading.Event(), []

    def answer(handler):
        server.send(handler, 200, wire.piece(text[: end - 1]), "text/event-stream", {})
        time.sleep(THINKING_SECONDS)
        moments.append(time.perf_counter())
        handler.wfile.write(wire.piece(text[end - 1]))
        painted.wait()
        handler.wfile.write(wire.piece(text[end:]) + wire.closing(text))

    panel, reader = player.play.panel, player.play.reader

    def draw(painter, area):
        type(panel).draw(panel, painter, area)
        if moments and reader.page and reader.written and not painted.is_set():
            moments.append(time.perf_counter())
            painted.set()

    panel.draw = draw
    server.answer(answer)
    player.type(f"I juggle for the {number}th time.")
    player.press("Return")
    player.read_on()
    return (moments[1] - moments[0]) * 1000


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication(["nana-story"])
    with (
        event_loop(application) as loop,
        tempfile.TemporaryDirectory() as data,
        closing(ModelServer()) as server,
    ):
        asyncio._set_running_loop(loop)
        player = WindowPlayer(loop, Path(data))
        player.new_story(server.endpoint(), language="en")
        player.window.resize(1920, 1080)
        times = [time_one_turn(player, server, number) for number in range(TURNS)]
        player.quit()
        asyncio._set_running_loop(None)
    print(f"median {statistics.median(times):.1f} ms, most {max(times):.1f} ms")


if __name__ == "__main__":
    main()
