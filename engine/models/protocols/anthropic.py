"""Anthropic's Messages. No temperature, prefill or forced tool is sent: some of its models reject each."""

import json
from collections.abc import Iterator

from engine.models.exchange import Ask, Called, Piece, Said, Usage
from engine.models.protocols.wire import Ending, Json, Wire, count, marked, marked_situation
from engine.models.services import Service

# Every one of its models can write this much.
_MOST_OUTPUT = 4096
_ENDINGS: dict[str, Ending] = {
    "max_tokens": "out_of_room",
    "model_context_window_exceeded": "out_of_room",
    "refusal": "refused",
}
_SENT = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")


class AnthropicMessages(Wire):
    PATH = "/messages"

    def __init__(self, service: Service) -> None:
        super().__init__(service)
        self._call: int | None = None
        self._counts: Json = {}

    @staticmethod
    def base(path: str) -> str:
        return path.removesuffix("/v1") + "/v1"

    @staticmethod
    def headers(key: str) -> dict[str, str]:
        return {"anthropic-version": "2023-06-01"} | ({"x-api-key": key} if key else {})

    def body(self, ask: Ask, *, stream: bool) -> Json:
        shape, body = ask.shape, Json()
        if ask.transport == "schema":
            body["output_config"] = {"format": {"type": "json_schema", "schema": shape.schema}}
        elif ask.transport == "tool":
            body["tools"] = [
                {"name": shape.name, "description": shape.description, "input_schema": shape.schema}
            ]
        return body | {
            "system": [marked(ask.prompt.rules)],
            "messages": [{"role": "user", "content": marked_situation(ask.prompt)}],
            "max_tokens": min(ask.max_tokens, _MOST_OUTPUT),
        }

    def read_event(self, event: Json) -> Iterator[Piece]:
        match event:
            case {"type": "message_start", "message": dict(message)}:
                self._count(message)
            case {"type": "content_block_start", "content_block": {"type": "text", "text": str(text)}}:
                yield Said(text)
            case {"type": "content_block_delta", "delta": {"type": "text_delta", "text": str(text)}}:
                yield Said(text)
            case {"type": "content_block_delta", "delta": {"partial_json": str(text)}}:
                index = count(event, "index")
                self._call = index if self._call is None else self._call
                if index == self._call:
                    yield Called(text)
            case {"type": "message_delta"}:
                self._count(event)
                if isinstance(delta := event.get("delta"), dict):
                    self._stop(delta)
            case {"type": "message_stop"}:
                self.over, self.ending = True, self.ending or "finished"

    def read_whole(self, reply: Json) -> Iterator[Piece]:
        self._count(reply)
        self._stop(reply)
        called = False
        for block in content if isinstance(content := reply.get("content"), list) else ():
            match block:
                case {"type": "text", "text": str(text)}:
                    yield Said(text)
                case {"type": "tool_use", "input": arguments} if not called:
                    called = True
                    yield Called(json.dumps(arguments, ensure_ascii=False))

    def _stop(self, message: Json) -> None:
        if isinstance(reason := message.get("stop_reason"), str):
            self.ending = _ENDINGS.get(reason, "finished")

    def _count(self, message: Json) -> None:
        """Later figures replace earlier ones, and cached tokens are counted beside the others."""
        if isinstance(usage := message.get("usage"), dict):
            counts = self._counts = self._counts | {name: value for name, value in usage.items() if value}
            if sent := sum(count(counts, name) for name in _SENT):
                self.usage = Usage(sent, count(counts, _SENT[1]), count(counts, "output_tokens"))
