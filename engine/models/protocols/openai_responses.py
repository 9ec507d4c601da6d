"""OpenAI's Responses."""

from collections.abc import Iterator

from engine.models.exchange import Ask, Called, Piece, Said, Usage
from engine.models.faults import reported
from engine.models.protocols.wire import Json, Wire, count


class Responses(Wire):
    PATH = "/responses"
    _call: object = None
    _heard = False

    def body(self, ask: Ask, *, stream: bool) -> Json:
        return self._format(ask) | {
            # The service would otherwise keep the player's story.
            "store": False,
            "instructions": ask.prompt.rules,
            "input": [{"role": "user", "content": ask.prompt.situation}],
            "max_output_tokens": ask.max_tokens,
        }

    def _format(self, ask: Ask) -> Json:
        shape = ask.shape
        if ask.transport == "json":
            return {"text": {"format": {"type": "json_object"}}}
        named = {"name": shape.name, "strict": shape.strict}
        if ask.transport == "schema":
            return {"text": {"format": {"type": "json_schema", **named, "schema": shape.schema}}}
        tool = {"type": "function", **named, "description": shape.description, "parameters": shape.schema}
        return {"tools": [tool], "tool_choice": "required"}

    def read_event(self, event: Json) -> Iterator[Piece]:
        match event:
            case {"type": "response.output_text.delta", "delta": str(text)}:
                self._heard = True
                yield Said(text)
            case {"type": "response.function_call_arguments.delta", "delta": str(text)}:
                self._heard, self._call = True, self._call or event.get("item_id")
                if event.get("item_id") == self._call:
                    yield Called(text)
            case {"type": "response.refusal.delta"}:
                self.ending = "refused"
            case {"type": "error"}:
                raise reported(event)
            case {
                "type": "response.completed" | "response.incomplete" | "response.failed" as kind,
                "response": dict(response),
            }:
                self.over = True
                pieces = list(self.read_whole(response | {"status": kind.removeprefix("response.")}))
                # Some servers send a call only whole.
                yield from () if self._heard else pieces

    def read_whole(self, reply: Json) -> Iterator[Piece]:
        if sent := count(usage := reply.get("usage"), "input_tokens"):
            cached = count(usage, "input_tokens_details", "cached_tokens")
            self.usage = Usage(sent, cached, count(usage, "output_tokens"))
        match reply:
            case {"error": error} if error:
                raise reported(error)
            case {"incomplete_details": {"reason": "content_filter"}}:
                self.ending = "refused"
            case {"status": "incomplete"}:
                self.ending = self.ending or "out_of_room"
            case {"status": "failed" | "cancelled"}:
                self.ending = "failed"
            case {"status": "completed"}:
                self.ending = self.ending or "finished"
        called = False
        for item in output if isinstance(output := reply.get("output"), list) else ():
            match item:
                case {"type": "function_call", "arguments": str(text)} if not called:
                    called = True
                    yield Called(text)
                case {"type": "message", "content": list(parts)}:
                    yield from self._read_parts(parts)

    def _read_parts(self, parts: list[object]) -> Iterator[Piece]:
        for part in parts:
            match part:
                case {"type": "output_text", "text": str(text)}:
                    yield Said(text)
                case {"type": "refusal"}:
                    self.ending = "refused"
