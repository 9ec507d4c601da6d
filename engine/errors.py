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


class GameError(Exception):
    """`code` is stable and is what the window translates. `message` is English and holds no secret."""

    def __init__(
        self, code: ErrorCode, message: str, *, retry_after: float | None = None, status: int | None = None
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.status = status
        """A server's HTTP status."""
        self.retry_after = retry_after
        """Seconds, when a server has said how long to wait."""
