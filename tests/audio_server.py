"""A server on loopback for OpenAI's speech and transcription protocols."""

import io
import json
import math
import wave
from array import array
from contextlib import suppress
from email import message_from_bytes, policy

from tests.model_server import ModelServer


def wav_of(samples, rate=24_000, channels=1):
    """`samples` are from -1 to 1."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((channels, 2, rate, 0, "NONE", ""))
        writer.writeframes(array("h", (round(32767 * sample) for sample in samples)).tobytes())
    return file.getvalue()


def hum(seconds=0.2, hertz=200, rate=24_000):
    return [0.3 * math.sin(2 * math.pi * hertz * n / rate) for n in range(round(seconds * rate))]


class AudioServer(ModelServer):
    """It answers with `speech` or `heard`, unless a test has queued something else, as with `refuse`.

    A form is kept in `requests` as a dict, with its file as bytes.
    """

    def __init__(self):
        self.speech = lambda request: wav_of(hum())
        self.heard = "Hello there."
        super().__init__()
        self.when_idle = lambda: self.answer(self._as_usual)

    def _as_usual(self, handler):
        if handler.path == "/v1/audio/speech":
            self.send(handler, 200, self.speech(handler.body), "audio/wav", {})
        elif handler.path == "/v1/audio/transcriptions":
            self.send(handler, 200, json.dumps({"text": self.heard}), "application/json", {})
        else:
            self.send(handler, 404, "{}", "application/json", {})

    def _handler(self):
        server = self
        plain = super()._handler()

        class Handler(plain):
            def do_POST(self):
                length = int(self.headers["Content-Length"])
                with suppress(ConnectionError):
                    # A client that is stopped may leave in the middle of its request.
                    if len(sent := self.rfile.read(length)) == length:
                        self.body = _read(self.headers["Content-Type"], sent)
                        server.requests.append(self.body)
                        self.do_GET()

        return Handler


def _read(content_type, sent):
    if not content_type.startswith("multipart/form-data"):
        return json.loads(sent)
    form = message_from_bytes(f"Content-Type: {content_type}\r\n\r\n".encode() + sent, policy=policy.HTTP)
    fields = {}
    for part in form.iter_parts():
        name, content = part.get_param("name", header="Content-Disposition"), part.get_payload(decode=True)
        fields[name] = content if part.get_filename() else content.decode()
    return fields
