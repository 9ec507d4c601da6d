"""Tells apart two faults of a server that share a code."""

from engine.errors import GameError


def is_foreign_answer(error: GameError) -> bool:
    """The request succeeded, but what came back is something else, such as a web page."""
    return error.code == "model_not_found" and "not in this protocol" in error.message
