"""What is done without a running game: checking a data folder, and the tools for authors."""

from engine.authoring import build_pack, start_pack, write_schemas
from engine.examining import explore_pack
from engine.health import check_health
from engine.health.caches import rebuild_caches
from engine.novels import quotations_in

__all__ = [
    "build_pack",
    "check_health",
    "explore_pack",
    "quotations_in",
    "rebuild_caches",
    "start_pack",
    "write_schemas",
]
