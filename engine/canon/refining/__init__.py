"""The pass in which a model settles lines and writes sheets and memories."""

from engine.canon.refining.memories import memories_for
from engine.canon.refining.passing import refine
from engine.canon.refining.planning import estimate
from engine.canon.refining.sheets import sheet_for

__all__ = ["estimate", "memories_for", "refine", "sheet_for"]
