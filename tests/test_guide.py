"""Follows docs/reference/first-pack.md to the letter: its files, its commands and what they print."""

import contextlib
import io
import re
import shlex
import shutil
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from app.cli import main
from engine.catalogue import BUILT_IN
from engine.packs.loading import load_pack
from tests.player import words

GUIDE = (Path(__file__).parents[1] / "docs/reference/first-pack.md").read_text(encoding="utf-8")
INSTRUCTION = re.compile(
    r"(?:[Ss]ave|Replace) `(?P<file>[\w.]+)`:\n\n```yaml\n(?P<content>.*?)```"
    r"|```console\n\$ nana-story (?P<command>[^\n]*)\n(?P<output>.*?)```"
    r"|Delete `(?P<deleted>[\w.]+)`"
    r"|\| Copy into `media` (?P<media>.*?)\n\n",
    re.DOTALL,
)


@dataclass
class Desk:
    folder: Path
    saved: int = 0
    printed: list = field(default_factory=list)
    loaded: list = field(default_factory=list)

    def follow(self, instruction):
        pack = self.folder / "berries"
        if instruction["file"]:
            (pack / instruction["file"]).write_text(instruction["content"], encoding="utf-8")
            self.saved += 1
        elif instruction["deleted"]:
            (pack / instruction["deleted"]).unlink()
        elif instruction["media"]:
            for name in re.findall(r"`(\w+/[\w.]+)`", instruction["media"]):
                (pack / "media" / name).parent.mkdir(exist_ok=True)
                shutil.copy(BUILT_IN / "orbit" / "media" / name, pack / "media" / name)
        else:
            output = io.StringIO()
            with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
                main(shlex.split(instruction["command"]))
            self.printed.append((output.getvalue(), instruction["output"]))


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("guide"))
    with contextlib.chdir(desk.folder):
        for step in re.split(r"^## (?=\d)", GUIDE, flags=re.MULTILINE)[1:]:
            for instruction in INSTRUCTION.finditer(step):
                desk.follow(instruction)
            desk.loaded.append(load_pack(desk.folder / "berries").pack.manifest.id)
    return desk


def test_every_block_is_followed_and_every_step_leaves_a_pack_that_loads(desk):
    assert desk.saved == GUIDE.count("```yaml")
    assert len(desk.printed) == GUIDE.count("```console")
    assert desk.loaded == ["berries"] * len(re.findall(r"^## \d", GUIDE, re.MULTILINE))


def test_the_commands_print_what_the_guide_quotes(desk):
    def whatever_the_search_took(output):
        return re.sub(r"[\d,]+ turns", "N turns", output)

    for printed, quoted in desk.printed:
        assert whatever_the_search_took(printed) == whatever_the_search_took(quoted)


@pytest.mark.parametrize("dropped", ["berries", "berries.nanapack"])
def test_the_lines_to_type_keep_the_promise_and_reach_the_ending(desk, player, dropped):
    player.install(desk.folder / dropped)
    view = player.new("berries")
    for line in re.search(r"```text\n(.*?)```", GUIDE, re.DOTALL)[1].splitlines():
        assert line not in view.suggestions
        view = player.say(line)
        assert "is it strawberries?" not in words(view), line
    assert view.ending.title == "Crew of Seven"
    assert [promise.status for promise in view.promises] == ["fulfilled"]


def test_waiting_fires_the_clock_when_the_guide_says_and_brings_the_other_ending(desk, player):
    player.install(desk.folder / "berries")
    player.new("berries")
    views = [player.wait() for _ in range(12)]
    assert ["The shuttle is on time" in words(view) for view in views].index(True) == 9
    assert views[-1].ending.title == "Nine Short"
