"""The player's wishes for daily life, which are part of the settings."""

from engine.life.wishes import Wishes

__all__ = ["Wishes"]
