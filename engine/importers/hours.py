"""The schedules that a card's `hours` may name, read from `hours.yaml`."""

from functools import cache
from pathlib import Path

import yaml

from engine.importers.values import Data


@cache
def schedules() -> dict[str, list[Data]]:
    written = Path(__file__).with_name("hours.yaml").read_bytes()
    return dict(yaml.load(written, yaml.CSafeLoader))
