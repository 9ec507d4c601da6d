"""The built-in packs, made ready for the installer."""

import sys
from pathlib import Path

from windows.steps import run

_CHECKING_PACKS = """
from pathlib import Path
from engine.packs.built_in import BuiltInPacks
packs = BuiltInPacks(Path("content"))
for pack_id in packs.ids:
    packs.get(pack_id)
"""


def check_built_in_packs(game: Path) -> None:
    """Their checked copies are shipped, or the first start would spend seconds on making them."""
    run(sys.executable, "-B", "-c", _CHECKING_PACKS, folder=game)
