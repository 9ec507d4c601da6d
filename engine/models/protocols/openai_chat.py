"""OpenAI's Chat Completions, which most other servers speak too."""

import json
from collections.abc import Iterator

from engine.models.exchange import Ask, Called, Piece, Said, Usage
from engine.models.protocols.wire import Ending, Json, Wire, count, marked, marked_situation

_ENDINGS: dict[str, Ending] = {
    "length": "out_of_room",
    "content_filter": "refused",
    "insufficient_system_resource": "overloaded",
    "aborted": "failed",
    "error": "failed",
}


class ChatCompletions(Wire):
    PATH = "/chat/completions"
    _first_call: Json | None = None
    _first_call_is_over = False

    def body(self, ask: Ask, *, stream: bool) -> Json:
        service, prompt = self.service, ask.prompt
        body = service.extra | self._format(ask)
        # Plain JSON is the last resort with an unknown server, so it gets nothing else to object to.
        if stream and (service.id or ask.transport != "json"):
            body["stream_options"] = {"include_usage": True}
        body["messages"] = [
            {"role": "system", "content": [marked(prompt.rules)] if service.cache_marks else prompt.rules},
            {
                "role": "user",
                "content": marked_situation(prompt) if service.cache_marks else prompt.situation,
            },
        ]
        return body | ({service.output_cap: ask.max_tokens} if service.output_cap else {})

    def _format(self, ask: Ask) -> Json:
        shape, service = ask.shape, self.service
        if ask.transport == "json":
            return {"response_format": {"type": "json_object"}} if "json" in service.transports else {}
        if ask.transport == "schema":
            wanted = {"name": shape.name, "strict": True, "schema": shape.schema}
            return {"response_format": {"type": "json_schema", "json_schema": wanted}}
        function = {"name": shape.name, "description": shape.description, "parameters": shape.schema}
        strict = {"strict": True} if service.strict_tools and shape.strict else {}
        tool = {"type": "function", "function": function | strict}
        return {"tools": [tool]} | ({"tool_choice": "required"} if service.forces_tool else {})

    def read_event(self, event: Json) -> Iterator[Piece]:
        return self._read(event, "delta")

    def read_whole(self, reply: Json) -> Iterator[Piece]:
        yield from self._read(reply, "message")
        if reply.get("choices"):
            self.ending = self.ending or "finished"

    def _read(self, reply: Json, part: str) -> Iterator[Piece]:
        if sent := count(usage := reply.get("usage"), "prompt_tokens"):
            cached = count(usage, "prompt_tokens_details", "cached_tokens")
            cached = cached or count(usage, "prompt_cache_hit_tokens")
            self.usage = Usage(sent, cached, count(usage, "completion_tokens"))
        match reply:
            case {"choices": [dict(choice), *_]}:
                if isinstance(message := choice.get(part), dict):
                    yield from self._read_message(message)
                if isinstance(reason := choice.get("finish_reason"), str) and reason:
                    self.ending = self.ending or _ENDINGS.get(reason, "finished")

    def _read_message(self, message: Json) -> Iterator[Piece]:
        if message.get("refusal"):
            self.ending = "refused"
        match message.get("content"):
            case str(text):
                yield Said(text)
            case list(parts):
                for part in parts:
                    match part:
                        case {"type": "text", "text": str(text)}:
                            yield Said(text)
        calls = message.get("tool_calls")
        for call in calls if isinstance(calls, list) else ():
            match call:
                case {"function": dict(function)} if self._is_first(call):
                    if arguments := function.get("arguments"):
                        yield Called(arguments if isinstance(arguments, str) else json.dumps(arguments))

    def _is_first(self, call: Json) -> bool:
        """Without an index, a piece that has a name of its own starts another call."""
        first = self._first_call = self._first_call or call
        if "index" in call and "index" in first:
            return bool(call["index"] == first["index"])
        self._first_call_is_over |= call is not first and bool(call["function"].get("name"))
        return not self._first_call_is_over
