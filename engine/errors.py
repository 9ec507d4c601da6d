"""Failures that a player or a script is told about."""

from typing import Literal

ErrorCode = Literal[
    # The request
    "bad_request",
    "unknown_command",
    "empty_line",
    "line_too_long",
    "no_story",
    "unknown_story",
    "unknown_node",
    "unknown_memory",
    "unknown_entry",
    "unknown_errand",
    "unknown_novel",
    "unknown_person",
    "unknown_passage",
    "age_ruled_out",
    "too_many_errands",
    "bad_time",
    "unknown_pack",
    "bad_pack",
    "missing_pack",
    "pack_unfit",
    "import_unknown",
    "import_too_large",
    "story_ended",
    "already_here",
    "company_full",
    "cannot_come",
    "cannot_leave",
    "cannot_watch",
    "unknown_character",
    "cannot_push",
    "cannot_regenerate",
    "busy",
    # The turn; none of these leaves a node
    "cancelled",
    "model_unreachable",
    "model_no_network",
    "model_proxy",
    "model_insecure",
    "model_timeout",
    "model_denied",
    "model_region",
    "model_no_credit",
    "model_rate_limited",
    "model_overloaded",
    "model_not_found",
    "model_error",
    "model_context",
    "model_cut_off",
    "model_out_of_room",
    "model_malformed",
    "model_refused",
    "model_unsuited",
    "bad_profile",
    "profile_secret",
    # The save
    "save_unavailable",
    "save_disk_full",
    "save_read_only",
    "save_locked",
    "save_missing",
    "save_damaged",
    "save_too_new",
    "bad_backup",
    # A bug of ours
    "internal",
]
STORY_ENDED = "This branch has reached its ending. Rewind to play on."
_LONGEST_LINE, _KEPT_AT_EACH_END = 3000, 200


def _abridged(line: str) -> str:
    """A message may quote a value from a file, which can be of any length."""
    return line if len(line) <= _LONGEST_LINE else f"{line[:_KEPT_AT_EACH_END]}…{line[-_KEPT_AT_EACH_END:]}"


class GameError(Exception):
    """`code` is stable and is what the window translates. `message` is English and holds no secret."""

    def __init__(
        self, code: ErrorCode, message: str, *, retry_after: float | None = None, status: int | None = None
    ) -> None:
        self.message = "\n".join(map(_abridged, message.split("\n")))
        super().__init__(self.message)
        self.code = code
        self.status = status
        """A server's HTTP status."""
        self.retry_after = retry_after
        """Seconds, when a server has said how long to wait."""


class NotAnApi(GameError):
    """The request succeeded, but what came back is something else, such as a web page."""

    def __init__(self) -> None:
        super().__init__(
            "model_not_found",
            "The server's answer is not in this protocol. Check the protocol, and that the address is the "
            "API base, which usually ends in /v1.",
        )
