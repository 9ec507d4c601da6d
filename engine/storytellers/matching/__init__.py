"""Finds the authored move that a typed line means."""

from engine.storytellers.matching.matcher import Matcher, matcher_for

__all__ = ["Matcher", "matcher_for"]
