"""Who was there, and what they witnessed."""

from engine.canon.scenes.staging import scenes_of
from engine.canon.scenes.standing import standings_of
from engine.canon.scenes.witnessing import witnessed_by

__all__ = ["scenes_of", "standings_of", "witnessed_by"]
