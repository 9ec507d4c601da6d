"""A server for every protocol that the game speaks, which fails in all the ways that real ones do."""

import json
import random
import re
import threading
import time

from tests.audio_server import AudioServer
from tests.embedding_model import embedding_model
from tests.engine.canon.refining.scribe import faithful
from tests.model_server import prompt_text, turn_json
from tests.soak.monkey.computer import HUM
from tests.soak.monkey.lines import ODD, SENSIBLE
from tests.wire_formats import BY_PATH

_MOODS = {
    "good": 60,
    "slow": 10,
    "cut": 6,
    "malformed": 6,
    "429": 3,
    "500": 4,
    "401": 1,
    "hang": 4,
    "refusal": 3,
}
_PROPOSALS = [
    {"op": "feel", "because": "kindness", "dimension": "trust", "amount": 3},
    {"op": "stir", "emotion": "joy", "strength": 0.8},
    {"op": "promise", "by": "player", "text": "Come back with oil", "due": "tomorrow"},
    {"op": "item", "name": "A brass key", "holder": "player"},
    {"op": "strain", "kind": "cold"},
    {"op": "elapse", "minutes": 45},
    {"op": "remind", "text": "Wind the clock", "at": "in 10 minutes"},
    {"op": "go", "id": "nowhere"},
    {"op": "heart", "event": "understood"},
]


class FlakyModel(AudioServer):
    def __init__(self, seed, tally):
        self.behaves = False
        self._dice, self._tally, self._vector_of = random.Random(seed), tally, embedding_model(dimensions=32)
        self._stalled, self._woken = set(), threading.Condition()
        super().__init__()

    @property
    def is_stalling(self):
        return bool(self._stalled)

    def release(self):
        with self._woken:
            self._woken.notify_all()

    def _handler(self):
        server = self

        class Handler(super()._handler()):
            def do_GET(self):
                server.requests.clear()
                try:
                    server._answer(self)
                except ConnectionError:
                    server._tally("requests that the game left")

        return Handler

    def _answer(self, handler):
        mood = "good" if self.behaves else self._dice.choices(list(_MOODS), _MOODS.values())[0]
        self._tally(f"model: {mood}")
        kind = handler.path.partition("?")[0].rpartition("/")[2]
        if mood.isdigit():
            wait = {"Retry-After": "1"} if mood == "429" else {}
            self.send(
                handler, int(mood), '{"error": {"message": "Not <b>now</b>."}}', "application/json", wait
            )
        elif mood == "hang":
            self._stall(handler, 3)
        elif kind in BY_PATH:
            self._tell(handler, kind, mood)
        elif mood in ("cut", "malformed"):
            self.send(handler, 200, '{"data": [{"', "application/json", {})
        elif kind == "speech":
            self.send(handler, 200, HUM, "audio/wav", {})
        else:
            self.send(handler, 200, json.dumps(self._data(handler, kind)), "application/json", {})

    def _data(self, handler, kind):
        if kind == "embeddings":
            texts = enumerate(handler.body["input"])
            return {"data": [{"index": index, "embedding": self._vector_of(text)} for index, text in texts]}
        if kind == "transcriptions":
            return {"text": self._words()}
        return {"data": [{"id": "mock"}, {"id": "mock-large", "context_length": 32_000}]}

    def _tell(self, handler, kind, mood):
        text, dice = self._text(handler.body), self._dice
        wire = BY_PATH[kind]("tools" in handler.body, "refusal" if mood == "refusal" else "stop")
        middle = dice.randrange(len(text))
        if mood == "malformed":
            text = dice.choice(
                [text[:middle], "Certainly! Here it is.", '{"beats": 7}', f"{text[:middle]}}}]"]
            )
        if not handler.body.get("stream"):
            whole = json.dumps(wire.whole(text))
            self.send(handler, 200, whole[: middle if mood == "cut" else None], "application/json", {})
            return
        self.send(handler, 200, wire.opening() + wire.piece(text[:middle]), "text/event-stream", {})
        if mood == "slow":
            self._stall(handler, dice.choice([0.1, 0.3, 0.8]))
        if mood != "cut":
            time.sleep(0.002)
            handler.wfile.write(wire.piece(text[middle:]) + wire.closing(text))

    def _stall(self, handler, seconds):
        self._stalled.add(handler)
        with self._woken:
            self._woken.wait(0 if self.behaves else seconds)
        self._stalled.remove(handler)

    def _text(self, body):
        prompt, dice = prompt_text(body), self._dice
        asked = re.search(r'one JSON object: \{"(\w+)"', prompt)
        if asked and asked[1] == "gists":
            return json.dumps({"gists": [{"line": 1, "gist": "We talked."}], "title": "A talk"})
        if asked:
            return json.dumps(faithful(prompt))
        if self.behaves:
            return turn_json([f"The clock says {dice.randrange(10**6)}."])
        cast = re.search(r'"speaker": \{"anyOf": \[\{"type": "string", "enum": (\[.*?\])', json.dumps(body))
        speakers = json.loads(cast[1]) if cast else ["nana"]
        beats = [
            {
                "kind": dice.choice(["dialogue", "narration"]),
                "speaker": dice.choice(speakers),
                "text": self._words(),
            }
            for _ in range(dice.randint(1, 3))
        ]
        return turn_json(
            beats,
            check={"attempt": "Look closer", "skill": "notice"} if dice.random() < 0.1 else None,
            proposals=dice.sample(_PROPOSALS, dice.choice([0, 0, 1, 2])),
            suggestions=[self._words() for _ in range(dice.randint(0, 3))],
        )

    def _words(self):
        return self._dice.choice(ODD if self._dice.random() < 0.15 else SENSIBLE)
