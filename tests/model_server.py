"""An OpenAI-compatible server on loopback that streams whatever a test has queued."""

import json
import threading
from collections import deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from engine.game import ModelEndpoint

PIECE_LENGTH = 7


def turn_json(
    beats=None, *, expression=None, check=None, proposals=(), suggestions=("Go on.", "Tell me more.")
):
    """A beat may be given as a string, which is narration."""
    beats = ["Snow ticks against the glass."] if beats is None else beats
    turn = {
        "expression": expression,
        "check": check,
        "proposals": list(proposals),
        "beats": [{"kind": "narration", "text": beat} if isinstance(beat, str) else beat for beat in beats],
        "suggestions": list(suggestions),
    }
    return json.dumps(turn, ensure_ascii=False)


class ModelServer:
    def __init__(self):
        self.requests = []
        self.headers = []
        self.holding = threading.Event()
        self._released = threading.Event()
        self._queue = deque()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self._thread = threading.Thread(target=self._http.serve_forever, args=(0.01,))
        self._thread.start()
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def endpoint(self, timeout=20.0, **more):
        return ModelEndpoint(self.url, "mock", timeout=timeout, **more)

    def reply(self, text, *, cut_at=None, hold_at=None, finish="stop"):
        """After that many characters, `cut_at` drops the connection and `hold_at` waits for `release`."""
        self._queue.append(lambda handler: self._stream(handler, text, cut_at, hold_at, finish))

    def refuse(self, status, body="{}", content_type="application/json"):
        def answer(handler):
            handler.send_response(status)
            handler.send_header("Content-Type", content_type)
            handler.end_headers()
            handler.wfile.write(body if isinstance(body, bytes) else body.encode())

        self._queue.append(answer)

    def release(self):
        self._released.set()

    def close(self):
        self.release()
        self._http.shutdown()
        self._http.server_close()
        self._thread.join()

    @property
    def prompts(self):
        return ["\n".join(message["content"] for message in body["messages"]) for body in self.requests]

    def _stream(self, handler, text, cut_at, hold_at, finish):
        def send(delta, finish_reason=None):
            chunk = {"choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}
            handler.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())

        def send_text(part):
            for start in range(0, len(part), PIECE_LENGTH):
                send({"content": part[start : start + PIECE_LENGTH]})

        handler.send_response(200)
        handler.send_header("Content-Type", "text/event-stream")
        handler.end_headers()
        pause = next(at for at in (cut_at, hold_at, len(text)) if at is not None)
        send_text(text[:pause])
        if cut_at is not None:
            return
        if hold_at is not None:
            self.holding.set()
            self._released.wait()
        send_text(text[pause:])
        send({}, finish)
        handler.wfile.write(b"data: [DONE]\n\n")

    def _handler(self):
        server = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                server.headers.append(dict(self.headers))
                if not server._queue:
                    server.refuse(500)
                with suppress(ConnectionError):
                    server._queue.popleft()(self)

            def log_message(self, *_):
                pass

        return Handler
