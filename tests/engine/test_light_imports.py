import ast
import asyncio
import json
import subprocess
import sys
from pathlib import Path

import pytest

from engine.game import Game
from tests.tiers import by_default

ROOT = Path(__file__).parents[2]
VIEWS = (
    "album company daily feelings health inspection journal keeping model_use novels packs play stage stories"
    " timeline voice"
)
FOR_THE_WINDOW = ["errors", "files", "limits", "clock", "connecting", *(f"view.{v}" for v in VIEWS.split())]
NEVER_FOR_OFFLINE_PLAY = (
    "httpx PIL charset_normalizer rjieba icalendar alembic numpy yaml"
    " engine.canon engine.checking engine.health engine.importers engine.models.client"
)
ONLY_FOR_A_TURN = (
    "Stemmer dateutil engine.storytellers engine.turn.pipeline engine.turn.draft"
    " engine.language.appraisal engine.language.keywords"
)
PLAYING = """
import asyncio, json, sys
from pathlib import Path
from engine.game import Game
from engine.language import writing

async def play(folder, line):
    game = await Game.start(Path(folder))
    view = await game.open((await game.stories())[0].id)
    await game.media(view.stage.background)
    opened = list(sys.modules)
    await game.say(line)
    await game.close()
    print(json.dumps([opened, list(sys.modules), converters]))

converters, make = [], writing._converter
writing._converter = lambda config: converters.append(config) or make(config)
asyncio.run(play(*sys.argv[1:]))
"""


def printed_by(program, *arguments):
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)


async def begin(folder, lang, line):
    game = await Game.start(folder)
    await game.new("nana", lang, 1)
    await game.say(line)
    await game.close()


def among(loaded, heavy):
    return [name for name in heavy.split() if name in loaded]


def test_what_the_window_names_loads_no_engine():
    imports = "".join(f"import engine.{name}; " for name in FOR_THE_WINDOW)
    loaded = printed_by(
        f"{imports}engine.connecting.services(); import json, sys; print(json.dumps([*sys.modules]))"
    )
    the_engine = "sqlalchemy opencc re2 engine.packs engine.rules engine.language.writing"
    assert among(loaded, f"{the_engine} {NEVER_FOR_OFFLINE_PLAY} {ONLY_FOR_A_TURN}") == []


@pytest.mark.parametrize(
    ("lang", "line"), by_default(1, [("en", "Nana, where are we?"), ("zh-CN", "奈奈，这是哪里？")])
)
def test_a_story_opens_and_plays_without_what_it_does_not_use(tmp_path, lang, line):
    # In a fresh checkout this one reads the YAML, and keeps what it made of it.
    asyncio.run(begin(tmp_path, lang, line))
    opened, played, converters = printed_by(PLAYING, tmp_path, line)
    assert among(opened, ONLY_FOR_A_TURN) == []
    assert among(played, NEVER_FOR_OFFLINE_PLAY) == []
    assert "engine.turn.pipeline" in played
    assert "s2tw" not in converters


def test_each_lazy_module_is_also_named_where_the_tools_see_it():
    seen = 0
    for path in (*ROOT.glob("engine/**/*.py"), *ROOT.glob("app/**/*.py")):
        if "LazyModule(" not in (source := path.read_text("utf-8")):
            continue
        for block in (each for each in ast.parse(source).body if isinstance(each, ast.If)):
            imported = {
                (
                    alias.asname or alias.name,
                    ".".join(filter(None, [getattr(line, "module", ""), alias.name])),
                )
                for line in block.body
                for alias in line.names
            }
            lazy = {(line.targets[0].id, line.value.args[0].value) for line in block.orelse}
            assert lazy <= imported, path
            seen += len(lazy)
    assert seen
