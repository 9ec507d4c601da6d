import json
import shutil

import pytest

from engine.tools import explore_pack
from tests.player import ORCHARD


@pytest.fixture
def orchard(tmp_path):
    return shutil.copytree(ORCHARD, tmp_path / "orchard")


@pytest.fixture
def warnings(orchard):
    """Of the orchard, after each (old, new) edit and with `more` added to its plot."""

    def warnings(*edits, more="", turns=1200):
        text = (ORCHARD / "story.yaml").read_text(encoding="utf-8")
        for old, new in edits:
            assert old in text
            text = text.replace(old, new, 1)
        (orchard / "story.yaml").write_text(f"{text}---\nkind: plot\nid: swarm\n{more}", encoding="utf-8")
        return [warning.removeprefix("plot/swarm > ") for warning in explore_pack(orchard, turns).warnings]

    return warnings


@pytest.fixture
def bare(orchard):
    """A pack whose plot has little but the given keys."""

    def bare(**keys):
        lead = {"kind": "character", "id": "odile", "name": "Odile", "identity": "A beekeeper."}
        plot = {
            "kind": "plot",
            "id": "swarm",
            "title": "A plot",
            "goal": "A goal",
            "lead": "odile",
            "starts": "2001-05-20T09:00",
            "first_scene": "yard",
            "opening": [{"text": "Morning."}],
            "idle_suggestions": ["I listen.", "I look up."],
            "scenes": [{"id": name, "name": name, "description": name} for name in ("yard", "shed", "hill")],
        }
        text = f"{json.dumps(lead)}\n---\n{json.dumps(plot | keys)}"
        (orchard / "story.yaml").write_text(text, encoding="utf-8")
        return orchard

    return bare
