"""How the game was installed, which decides what its player can be told to do."""

import shutil
from pathlib import Path
from typing import Literal

ROOT = Path(__file__).parents[2]
_LAUNCHER = "packaging/launch.py"
_INSTALLED_RUNTIME = "nana-runtime"

Installation = Literal["installer", "checkout", "pip"]


def installation() -> Installation:
    if ROOT.parent.parent.name == _INSTALLED_RUNTIME:
        return "installer"
    return "checkout" if (ROOT / _LAUNCHER).exists() else "pip"


def command() -> str:
    """What to type for `nana-story`."""
    if shutil.which("nana-story"):
        return "nana-story"
    if installation() == "installer":
        return f'"{ROOT.parents[2] / "nana-story.exe"}"'
    return f"python {_LAUNCHER}" if installation() == "checkout" else "nana-story"
