"""A model's reply as each protocol carries it, streamed and whole. Each reasons aloud first."""

import json

REASONING = 'A private thought: {"beats": [{"kind": "narration", "text": "A draft."}]}'
SENT, CACHED, RECEIVED = 1200, 1000, 80


def event(data, name=None):
    text = data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)
    return ((f"event: {name}\n" if name else "") + f"data: {text}\n\n").encode()


def typed(kind, **fields):
    return event({"type": kind, **fields}, kind)


class Chat:
    """`ending` is `stop`, `length` or `refusal` for each of these."""

    def __init__(self, as_call, ending):
        self.as_call = as_call
        self.finish = "content_filter" if ending == "refusal" else ending
        self.usage = {
            "prompt_tokens": SENT,
            "completion_tokens": RECEIVED,
            "prompt_tokens_details": {"cached_tokens": CACHED},
        }

    def _delta(self, delta, finish=None):
        return event({"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]})

    def opening(self):
        call = {"index": 0, "id": "call_1", "function": {"name": "tell_turn", "arguments": ""}}
        thought = self._delta({"content": None, "reasoning_content": REASONING, "reasoning": REASONING})
        return b": keep-alive\n\n" + thought + (self._delta({"tool_calls": [call]}) if self.as_call else b"")

    def piece(self, text):
        call = {"index": 0, "function": {"arguments": text}}
        return self._delta({"tool_calls": [call]} if self.as_call else {"content": text})

    def closing(self, text):
        return self._delta({}, self.finish) + event({"choices": [], "usage": self.usage}) + event("[DONE]")

    def error(self, error):
        return event({"error": error})

    def whole(self, text):
        call = {"id": "call_1", "function": {"name": "tell_turn", "arguments": text}}
        message = {"content": None, "tool_calls": [call]} if self.as_call else {"content": text}
        choice = {"message": message | {"reasoning_content": REASONING}, "finish_reason": self.finish}
        return {"choices": [choice], "usage": self.usage}


class Responses:
    def __init__(self, as_call, ending):
        self.as_call = as_call
        self.reason = {"length": "max_output_tokens", "refusal": "content_filter"}.get(ending)

    def opening(self):
        created = typed("response.created", response={"status": "in_progress", "error": None})
        return created + typed("response.reasoning_summary_text.delta", item_id="rs_1", delta=REASONING)

    def piece(self, text):
        kind = "function_call_arguments" if self.as_call else "output_text"
        return typed(f"response.{kind}.delta", item_id="item_1", output_index=1, delta=text)

    def closing(self, text):
        whole = self.whole(text)
        return typed(f"response.{whole['status']}", response=whole)

    def error(self, error):
        return typed("error", code=error.get("code") or error["type"], message=error["message"])

    def whole(self, text):
        thought = {"type": "reasoning", "summary": [{"type": "summary_text", "text": REASONING}]}
        call = {"type": "function_call", "call_id": "call_1", "name": "tell_turn", "arguments": text}
        message = {"type": "message", "content": [{"type": "output_text", "text": text}]}
        return {
            "status": "incomplete" if self.reason else "completed",
            "error": None,
            "incomplete_details": self.reason and {"reason": self.reason},
            "output": [thought, call if self.as_call else message],
            "usage": {
                "input_tokens": SENT,
                "output_tokens": RECEIVED,
                "input_tokens_details": {"cached_tokens": CACHED},
            },
        }


class Messages:
    def __init__(self, as_call, ending):
        self.as_call = as_call
        finished = "tool_use" if as_call else "end_turn"
        self.reason = {"length": "max_tokens", "refusal": "refusal"}.get(ending, finished)
        self.usage = {"input_tokens": SENT - CACHED, "cache_read_input_tokens": CACHED, "output_tokens": 1}

    def _block(self, text, arguments):
        call = {"type": "tool_use", "id": "toolu_1", "name": "tell_turn", "input": arguments}
        return call if self.as_call else {"type": "text", "text": text}

    def opening(self):
        return (
            typed("message_start", message={"usage": self.usage})
            + typed("content_block_delta", index=0, delta={"type": "thinking_delta", "thinking": REASONING})
            + typed("ping")
            + typed("content_block_start", index=1, content_block=self._block("", {}))
        )

    def piece(self, text):
        call = {"type": "input_json_delta", "partial_json": text}
        delta = call if self.as_call else {"type": "text_delta", "text": text}
        return typed("content_block_delta", index=1, delta=delta)

    def closing(self, text):
        stop = typed("message_delta", delta={"stop_reason": self.reason}, usage={"output_tokens": RECEIVED})
        return typed("content_block_stop", index=1) + stop + typed("message_stop")

    def error(self, error):
        return typed("error", error=error)

    def whole(self, text):
        block = self._block(text, json.loads(text) if self.as_call else None)
        return {
            "content": [{"type": "thinking", "thinking": REASONING}, block],
            "stop_reason": self.reason,
            "usage": self.usage | {"output_tokens": RECEIVED},
        }


BY_PATH = {"completions": Chat, "responses": Responses, "messages": Messages}
