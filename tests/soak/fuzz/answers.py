"""What servers send: turns, streams, errors, lists, vectors and speech. All come from a mock on loopback."""

import io
import json
import math
import wave
from contextlib import suppress

from pydantic_core import to_json

from app.voice.speaking.shaping import shape
from app.voice.speaking.terms import Silenced
from engine.canon.projecting import project
from engine.models import faults
from engine.models.audio import synthesize, transcribe
from engine.models.embedding import embed
from engine.models.listing import list_models
from engine.storytellers.turn_stream import TurnReader
from tests.engine.canon.refining.scribe import Kept, Scribe, faithful
from tests.engine.canon.shelf import book
from tests.model_server import turn_json
from tests.soak.fuzz import mutating
from tests.soak.fuzz.bench import Refused
from tests.soak.fuzz.running import Target
from tests.wire_formats import Chat, Messages, Responses, event

_WIRES = {"openai-chat": Chat, "openai-responses": Responses, "anthropic": Messages}
_PROPOSALS = [
    {"op": "move", "id": "weed"},
    {"op": "feel", "because": "kindness", "dimension": "trust", "amount": 2},
    {"op": "stir", "emotion": "joy", "strength": 0.5, "because": "line"},
    {"op": "heart", "event": "understood"},
    {"op": "promise", "by": "player", "text": "Mend the gate", "due": "11:30", "answer": "accepted"},
    {"op": "settle", "id": "by_noon", "status": "released"},
    {"op": "give", "id": "smoker", "to": "player", "how": "lent"},
    {"op": "item", "name": "A pear", "holder": "odile"},
    {"op": "tell", "id": "pear", "by": "odile"},
    {"op": "strain", "kind": "resentment", "source": "The kicked hive", "mended": False},
    {"op": "go", "id": "shed"},
    {"op": "elapse", "minutes": 5},
    {"op": "remind", "text": "Buy jars", "at": "2031-03-10T09:00"},
]
_BEATS = ["Bees drift past.", {"kind": "dialogue", "speaker": "odile", "text": "Mind the nettles, 小心。"}]
_ERROR = {
    "error": {
        "code": 429,
        "type": "rate_limit_error",
        "message": "The maximum context length is 4096 tokens; the model was not found",
        "details": [{"retryDelay": "7.5s"}],
    }
}
_HEADERS = {"retry-after": "Sun, 09 Mar 2031 13:31:00 GMT", "date": "Sun, 09 Mar 2031 13:30:00 GMT"}


def _turn(dice):
    check = dice.choice([None] * 4 + [{"attempt": "Climb", "skill": "athletics", "difficulty": "hard"}])
    return json.loads(
        turn_json(_BEATS, expression="smile", check=check, proposals=dice.sample(_PROPOSALS, 3))
    )


def _changed_turn(dice):
    written = mutating.as_json(dice, _turn(dice)).decode(errors="replace")
    around = ["{}", "{}", "{}", "```json\n{}\n```", "<think>{}</think>{}", "Sure! {}", "<think>{}"]
    return (
        mutating.text(dice, dice.choice(around), 5000).replace("{}", written, 2)
        if dice.random() < 0.3
        else written
    )


def told_turns(bench):
    def read(written, step):
        reader = TurnReader()
        parts = [part for at in range(0, len(written), step) for part in reader.feed(written[at : at + step])]
        return parts + reader.finish()

    def case(dice):
        bench.input = _changed_turn(dice).encode(errors="replace")
        written = bench.input.decode()
        parts = bench.attempt(read, written, dice.choice([1, 4, 50]))
        to_json(parts)
        assert parts == read(written, len(written)), "How it is cut into pieces changes the turn"

    return case


def _open_orchard(bench):
    root = bench.player.orchard()
    bench.server.when_idle = lambda: bench.server.reply(turn_json())
    return root


def _say(bench, root, **endpoint):
    player = bench.player
    player.use_model(bench.server.endpoint(**endpoint))
    player.rewind(root.node)
    try:
        to_json(bench.change(player.say, "Remind me to buy jars, and what a morning for bees!"))
    finally:
        player.use_model(None)
        to_json(player.spending())


def model_turns(bench):
    root = _open_orchard(bench)

    def case(dice):
        bench.input = mutating.as_json(dice, _turn(dice), 4)
        bench.server.reply(bench.input.decode(errors="replace"))
        _say(bench, root, transport="schema", stream=False)
        bench.player.say("I nap under a tree")
        if dice.random() < 0.05:
            bench.play_on()

    return case


def _changed_stream(dice, wire, text):
    whole = wire.opening() + wire.piece(text[:90]) + wire.piece(text[90:]) + wire.closing(text)
    if dice.random() < 0.3:
        return dice.choice(
            [mutating.raw(dice, whole), mutating.encoded(dice, mutating.texts(dice, whole.decode()))]
        )
    events = [json.loads(line[6:]) for line in whole.splitlines() if line.startswith(b"data: {")]
    changed = mutating.value(dice, events + [_ERROR] * (dice.random() < 0.1), 5)
    return b"".join(event(json.dumps(each)) for each in (changed if isinstance(changed, list) else [changed]))


def streams(bench):
    root = _open_orchard(bench)

    def case(dice):
        protocol, as_call, stream = dice.choice(list(_WIRES)), dice.random() < 0.5, dice.random() < 0.7
        wire, text = _WIRES[protocol](as_call, "stop"), turn_json(_BEATS)
        bench.input = (
            _changed_stream(dice, wire, text) if stream else mutating.as_json(dice, wire.whole(text))
        )
        kind = "text/event-stream" if stream else "application/json"
        charset = dice.choice([""] * 9 + ["; charset=utf-16", "; charset=hex", "; charset=x"])
        bench.server.refuse(200, bench.input, kind + charset)
        _say(bench, root, protocol=protocol, transport="tool" if as_call else "schema", stream=stream)

    return case


def error_bodies(bench):
    def refuse(status, body, headers):
        error = faults.rejection(status, body.decode(errors="replace"), headers)
        assert error.retry_after is None or 0 <= error.retry_after < math.inf, "It asks for an endless wait"
        raise error

    def case(dice):
        headers = dice.choice([{}, _HEADERS, {"retry-after": "7"}, {"retry-after-ms": "700"}])
        headers = {name: mutating.text(dice, written) for name, written in headers.items()}
        error = {"error": _ERROR["error"] | {"type": dice.choice(["rate_limit_error", "invalid"])}}
        bench.input = mutating.as_json(dice, error)[:20_000]
        bench.attempt(refuse, dice.choice([200, 301, 400, 404, 429, 503]), bench.input, headers)

    return case


def side_answers(bench):
    listed = {"data": [{"id": "owl", "name": "Owl", "context_length": 8192, "meta": {"n_ctx": 4096}}]}
    vectors = {"data": [{"index": n, "embedding": [0.5, n]} for n in (0, 1)], "usage": {"prompt_tokens": 2}}
    requests = [
        (list_models, listed | {"has_more": True, "last_id": "owl"}),
        (lambda endpoint: embed(endpoint, ["a", "b"], []), vectors),
        (lambda endpoint: transcribe(endpoint, b"RIFF"), {"text": "Hello 你好"}),
        (lambda endpoint: synthesize(endpoint, "Hello", "owl"), _ERROR),
    ]
    bench.server.when_idle = bench.server.list_models

    def case(dice):
        ask, answer = dice.choice(requests)
        bench.input = mutating.as_json(dice, answer)
        bench.server.refuse(200, bench.input)
        to_json(bench.attempt(bench.player.run, ask(bench.server.endpoint())), bytes_mode="hex")

    return case


def refinements(bench):
    """A model's pass over a novel."""
    scribe = Scribe(bench.server)

    def case(dice):
        def answer(prompt):
            bench.input = mutating.as_json(dice, faithful(prompt))
            return bench.input.decode(errors="replace")

        scribe.write, (lang, who) = answer, dice.choice([("en", "Marian"), ("zh", "沈知秋")])
        kept = Kept(book(f"lantern_{lang}"), anchor=2)
        bench.attempt(kept.refine, bench.server.endpoint(), who)
        project(kept.record, kept.work, kept.id_of(who), "someone", 1, {}.__getitem__)

    return case


def _hum(dice):
    content, width = io.BytesIO(), dice.choice([1, 2, 4])
    heights = (round(math.sin(at / 9) * 100) << 8 * (width - 1) for at in range(dice.choice([10, 4000])))
    with wave.open(content, "wb") as sound:
        sound.setparams((dice.choice([1, 2]), width, dice.choice([8000, 22050]), 0, "NONE", ""))
        sound.writeframes(b"".join(each.to_bytes(width, "little", signed=True) for each in heights))
    return content.getvalue()


def speech(bench):
    def case(dice):
        bench.input = mutating.raw(dice, _hum(dice))
        with suppress(Silenced):
            rate, pitch, pauses = (dice.uniform(0.5, 2) for _ in range(3))
            return shape([("Hello.", bench.input, pitch)], rate=rate, volume=1, pauses=pauses)
        raise Refused

    return case


TARGETS = (
    Target(told_turns, 3000),
    Target(model_turns, 400),
    Target(streams, 500),
    Target(error_bodies, 3000),
    Target(side_answers, 1000),
    Target(refinements, 60),
    Target(speech, 1000),
)
