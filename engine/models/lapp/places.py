"""Where LAPP keeps things on this computer."""

import os
import sys
from pathlib import Path


def profile_root() -> Path:
    return Path(os.environ.get("LAPP_HOME") or Path.home() / ".lapp")


def writer_lock() -> Path:
    """One for the user, whichever profile is being written."""
    return Path(os.environ.get("LAPP_STATE_HOME") or _usual_state_folder()) / "locks" / "writer-v1.lock"


def _usual_state_folder() -> Path:
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local") / "OpenLAPP"
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/OpenLAPP"
    return Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state") / "openlapp"
