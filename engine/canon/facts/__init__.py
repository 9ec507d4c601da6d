"""What a book states about people, where it contradicts itself, and how old they are."""

from engine.canon.facts.stating import claims_in
from engine.canon.facts.weighing import weigh

__all__ = ["claims_in", "weigh"]
