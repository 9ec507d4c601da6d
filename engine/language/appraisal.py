"""Reads the gesture in a player's line."""

from collections.abc import Collection

from engine.language.gestures import Appraisal


def appraise(line: str, names: Collection[str] = ()) -> Appraisal | None:
    """`names` are hers."""
    return None
