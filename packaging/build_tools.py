"""The installer's tools live in an environment of their own, so that players and tests never fetch them."""

import os
import sys
from pathlib import Path

from launcher import CHECKOUT, PLAY_PINS, Environment, SetupError, hand_over

BUILD = Path(os.environ.get("NANA_STORY_BUILD_DIR", CHECKOUT / "build")).resolve()


def run_with_tools(module: str) -> int:
    environment = Environment(CHECKOUT, BUILD / "tools")
    try:
        environment.prepare([*PLAY_PINS, "requirements-build.txt"])
    except SetupError as error:
        sys.exit(str(error))
    variables = os.environ | {"PYTHONPATH": str(CHECKOUT / "packaging")}
    return hand_over([str(environment.python), "-P", "-m", module, *sys.argv[1:]], variables, Path.cwd())
