"""Names what a server's complaint means. Its own words can quote a key or a prompt, so none is repeated."""

import json
import math
import re
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime

from engine.clock import system_clock
from engine.errors import ErrorCode, GameError

_LONGEST_WAIT = 86_400.0
_MESSAGES: dict[ErrorCode, str] = {
    "model_denied": "The server did not accept the API key. Check the key, and that it may use this model.",
    "model_region": "The service is not offered where you are. Choose another.",
    "model_no_credit": "The account is out of credit. Add some on the service's website.",
    "model_rate_limited": "The service's rate limit has been reached.",
    "model_overloaded": "The service is overloaded, or is still loading the model.",
    "model_refused": "The model declined to answer. Try other words, or another model.",
    "model_timeout": "The service gave up waiting for the model. Try again.",
    "model_not_found": "The server has no such model or path. Check the model's name, the protocol, and that "
    "the address is the API base, which usually ends in /v1.",
    "model_context": "The story does not fit the model's context. Set the size that the model really has.",
    "model_error": "The model's server reported an error. Try again in a moment.",
}
# Services disagree on statuses (a wrong key can be a 400, no credit a 429), so their words come first.
_BY_WORDS: tuple[tuple[ErrorCode, str], ...] = (
    ("model_no_credit", r"insufficient.(quota|balance|credit|fund)|credit balance|billing_(error|hard|not)"),
    ("model_region", r"unsupported_country|(region|location|country).{0,30}not (supported|available)"),
    ("model_rate_limited", r"rate.?limit|resource_exhausted|too many requests"),
    (
        "model_context",
        r"context.{0,12}(length|size|window|limit)|too many tokens|(prompt|input) is too long"
        r"|request_too_large|token count.{0,30}exceeds",
    ),
    ("model_denied", r"authentication_error|(invalid|incorrect|valid).{0,3}api.?key|api.?key.{0,12}valid"),
    ("model_overloaded", r"overload|loading model|unavailable_error"),
    ("model_refused", r"moderation|flagged|content.(filter|policy|management)|invalid_prompt|exists risk"),
    ("model_not_found", r"model_not_found|not_found_error|model.{0,80}(not found|not exist)|valid model"),
)
_BY_STATUS: dict[int, ErrorCode] = {
    401: "model_denied",
    402: "model_no_credit",
    403: "model_denied",
    404: "model_not_found",
    405: "model_not_found",
    408: "model_timeout",
    413: "model_context",
    429: "model_rate_limited",
    502: "model_overloaded",
    503: "model_overloaded",
    504: "model_timeout",
    529: "model_overloaded",
}
_STATED_CONTEXT = re.compile(r'(?:"n_ctx":\s*|maximum context length is |tokens > )(\d{3,8})\b')
_STATED_DELAY = re.compile(r'"retrydelay":\s*"([\d.]+)s"')


class Overflow(GameError):
    def __init__(self, context_tokens: int | None = None) -> None:
        super().__init__("model_context", _MESSAGES["model_context"])
        self.context_tokens = context_tokens
        """The real size, if the server gave it."""


class NotUnderstood(GameError):
    """The server objects to the request's form, so another form may do."""

    def __init__(self, status: int) -> None:
        advice = "Test the connection, to find a form that it accepts."
        message = f"The server rejected the request (HTTP {status}). {advice}"
        super().__init__("model_error", message, status=status)


def refusal() -> GameError:
    return GameError("model_refused", _MESSAGES["model_refused"])


def rejection(status: int, body: str, headers: Mapping[str, str]) -> GameError:
    if 300 <= status < 400:
        message = f"The address redirects elsewhere (HTTP {status}). Enter the final one; it may need https."
        return GameError("model_not_found", message)
    words = body.lower()
    worded = (code for code, pattern in _BY_WORDS if status not in (401, 402) and re.search(pattern, words))
    code = next(worded, _BY_STATUS.get(status, "model_error"))
    if code == "model_context":
        stated = _STATED_CONTEXT.search(words)
        return Overflow(int(stated[1]) if stated else None)
    if code == "model_error" and status in (400, 422):
        return NotUnderstood(status)
    message, wait = _MESSAGES[code], None
    if code in ("model_rate_limited", "model_overloaded"):
        wait = _retry_after(headers, words)
        message += " Try again in a moment." if wait is None else f" Try again in {math.ceil(wait)} s."
    if status < 400:
        return GameError(code, message, retry_after=wait)
    return GameError(code, f"{message} (HTTP {status})", retry_after=wait, status=status)


def reported(error: object) -> GameError:
    """An error that came under HTTP 200, as a whole body or in the middle of a stream."""
    match error:
        case {"code": int(status)} if 400 <= status < 600:
            return rejection(status, json.dumps(error), {})
    return rejection(200, json.dumps(error), {})


def _retry_after(headers: Mapping[str, str], words: str) -> float | None:
    stated = _STATED_DELAY.search(words)
    asked = headers.get("retry-after") or (stated[1] if stated else "")
    seconds = None
    with suppress(ValueError, TypeError, OverflowError):
        if "retry-after-ms" in headers:
            seconds = float(headers["retry-after-ms"]) / 1000
        elif asked[:1].isalpha():
            # By the server's own clock, since the player's may be wrong.
            now = parsedate_to_datetime(headers["date"]) if "date" in headers else system_clock()
            seconds = (parsedate_to_datetime(asked) - now).total_seconds()
        else:
            seconds = float(asked)
    return None if seconds is None else max(0.0, min(_LONGEST_WAIT, seconds))
