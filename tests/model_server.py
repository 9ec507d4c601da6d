"""A server on loopback that answers, in the protocol it is asked in, with whatever a test has queued."""

import json
import threading
from collections import deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from engine.connecting import ModelEndpoint
from tests.wire_formats import BY_PATH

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


def prompt_text(body):
    """All the words of a request, in any protocol."""
    messages = body.get("messages") or body["input"]
    parts = [body.get("system") or body.get("instructions"), *(message["content"] for message in messages)]
    texts = [part if isinstance(part, str) else "".join(b["text"] for b in part) for part in parts if part]
    return "\n".join(texts)


class ModelServer:
    def __init__(self):
        self.requests = []
        """The bodies that were posted."""
        self.headers = []
        self.paths = []
        self.when_idle = lambda: self.refuse(500)
        """Queues an answer to a request that has none."""
        self.holding = threading.Event()
        self._released = threading.Event()
        self._queue = deque()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self._thread = threading.Thread(target=self._http.serve_forever, args=(0.01,))
        self._thread.start()
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def endpoint(self, timeout=20.0, **more):
        return ModelEndpoint(self.url, "mock", timeout=timeout, **more)

    def reply(self, text, *, cut_at=None, hold_at=None, error=None, finish="stop", as_call=None, chunk=None):
        """After that many characters, `cut_at` drops the connection and `hold_at` waits for `release`.

        `error` is sent just before a cut. The text is a tool call if tools were offered, or as `as_call`
        says. With `chunk`, the stream goes in HTTP chunks of that many bytes.
        """

        def answer(handler):
            calls = "tools" in handler.body if as_call is None else as_call
            wire = BY_PATH[handler.path.partition("?")[0].rpartition("/")[2]](calls, finish)
            if handler.body["stream"]:
                self._stream(handler, self._events(wire, text, cut_at, hold_at, error), chunk)
            else:
                self.send(handler, 200, json.dumps(wire.whole(text)), "application/json", {})

        self.answer(answer)

    def refuse(self, status, body="{}", content_type="application/json", headers=None):
        """Any whole answer, to a GET too."""
        self.answer(lambda handler: self.send(handler, status, body, content_type, headers or {}))

    def list_models(self, *entries):
        listed = [{"id": entry} if isinstance(entry, str) else entry for entry in entries]
        self.refuse(200, json.dumps({"data": listed}))

    def embed(self, vector_of):
        """Answers one request for embeddings, last first, as the protocol's `index` allows."""

        def answer(handler):
            texts = handler.body["input"]
            data = [{"index": index, "embedding": vector_of(text)} for index, text in enumerate(texts)]
            reply = {"data": data[::-1], "usage": {"prompt_tokens": len(texts)}}
            self.send(handler, 200, json.dumps(reply), "application/json", {})

        self.answer(answer)

    def hang(self):
        """Says nothing to one request until `release`."""
        self.answer(lambda _handler: (self.holding.set(), self._released.wait()))

    def answer(self, write):
        self._queue.append(write)

    def release(self):
        self._released.set()

    def close(self):
        self.release()
        self._http.shutdown()
        self._http.server_close()
        self._thread.join()

    @property
    def prompts(self):
        return [prompt_text(body) for body in self.requests]

    def send(self, handler, status, body, content_type, headers):
        handler.send_response(status)
        for name, value in {"Content-Type": content_type, **headers}.items():
            handler.send_header(name, value)
        handler.end_headers()
        handler.wfile.write(body if isinstance(body, bytes) else body.encode())

    def _events(self, wire, text, cut_at, hold_at, error):
        def pieces(part):
            return (wire.piece(part[at : at + PIECE_LENGTH]) for at in range(0, len(part), PIECE_LENGTH))

        pause = next(at for at in (cut_at, hold_at, len(text)) if at is not None)
        yield wire.opening()
        yield from pieces(text[:pause])
        if cut_at is not None:
            yield wire.error(error) if error else b""
            return
        if hold_at is not None:
            self.holding.set()
            self._released.wait()
        yield from pieces(text[pause:])
        yield wire.closing(text)

    def _stream(self, handler, events, chunk):
        if chunk:
            whole = b"".join(events)
            parts = [whole[at : at + chunk] for at in range(0, len(whole), chunk)]
            events = [b"%x\r\n%s\r\n" % (len(part), part) for part in (*parts, b"")]
            handler.protocol_version = "HTTP/1.1"
        self.send(handler, 200, b"", "text/event-stream", {"Transfer-Encoding": "chunked"} if chunk else {})
        for data in events:
            handler.wfile.write(data)

    def _handler(self):
        server = self

        class Handler(BaseHTTPRequestHandler):
            disable_nagle_algorithm = True

            def do_POST(self):
                self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                server.requests.append(self.body)
                self.do_GET()

            def do_GET(self):
                server.headers.append(dict(self.headers))
                server.paths.append(self.path)
                if not server._queue:
                    server.when_idle()
                with suppress(ConnectionError):
                    server._queue.popleft()(self)

            def log_message(self, *_):
                pass

        return Handler
