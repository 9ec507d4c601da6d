"""A walk through every screen, by keys and clicks, over a story with two endings and a side branch."""

import os
from pathlib import Path
from unittest.mock import patch

import yaml

from app.window.sheets.inspector import show_inspector
from engine.errors import GameError
from tests.app.window.handing_over import card, drop, installed
from tests.app.window.novel_tour import tour_of_a_novel
from tests.model_server import turn_json

TRANSCRIPTS = Path(__file__).parents[2] / "content" / "transcripts"
_TYPED = {
    "en": {
        "keeper": "Ilse",
        "query": "lamp",
        "name": "The honest night",
        "draft": "I stay by the stove.\nIs that all right?",
    },
    "zh-CN": {
        "keeper": "守塔人",
        "query": "灯",
        "name": "说实话的那一夜",
        "draft": "我想在炉边多坐一会儿。\n可以吗？",
    },
}


def furnish(player, language):
    """Leaves the library with a story in the bin, and one that waits in the waiting room before its end."""
    game, typed = player.window.game, _TYPED[language]
    player.run(game.bin(player.run(game.new("nana", language, 1)).story))
    transcript = yaml.safe_load((TRANSCRIPTS / "sea.yaml").read_bytes())
    player.run(game.new("nana", language, transcript["seed"]))
    nodes = [player.run(game.say(turn[language])).node for turn in transcript["turns"]]
    player.run(game.name_branch(nodes[-1], typed["name"]))
    player.run(game.bookmark(nodes[3]))
    player.run(game.rewind(nodes[2]))
    while not game.view().ending:
        player.run(game.wait())
    player.run(game.rewind(nodes[-3]))
    player.run(game.regenerate())
    return nodes[-1]


def tour(player, language, server, ending):
    """Yields each screen's name while it is up. `ending` is what `furnish` returned."""
    window, play, typed = player.window, player.play, _TYPED[language]
    title = window.title
    player.run(window.show_title())
    yield "title"
    player.click(title.new_button)
    yield "new-story"
    player.press("Esc")
    player.click(title.stories_button)
    yield "stories"
    player.press("F2")
    yield "rename"
    player.press("Esc")
    player.click(window.sheet.views.options[True])
    yield "bin"
    player.click(window.sheet.erase_button)
    yield "erase"
    player.press("Esc", "Esc")
    player.click(title.settings_button)
    player.click(window.sheet.voice_button)
    player.click(window.sheet.speaking.way.options["server"])
    yield "voice"
    for name in ("cast", "listening"):
        player.click(window.sheet.tabs.options[name])
        yield f"voice-{name}"
    player.press("Esc")
    player.click(window.sheet.data_button)
    player.click(window.sheet.back_up_button)
    yield "your-data"
    for name in ("restore", "wipe"):
        player.click(getattr(window.sheet, f"{name}_button"))
        yield name
        player.press("Esc")
    with patch.dict(os.environ, PYTHON_KEYRING_BACKEND="keyring.backends.fail.Keyring"):
        player.click(window.sheet.check_button)
    yield "check"
    player.press("Esc", "Esc", "Esc")
    player.click(title.endings_button)
    yield "endings"
    player.press("Return")
    yield "ending-picture"
    player.press("Esc", "Esc")

    player.click(title.continue_button)
    start = player.view.node
    yield "play"
    player.paste(play.reply, typed["draft"])
    player.click(play.menu["more"])
    yield "draft-and-menu"
    player.press("Esc")
    player.paste(play.reply, "")
    player.press("Ctrl+L")
    yield "editing"
    player.press("Esc")
    while player.view.node == start:
        player.press("PgUp")
    yield "in-the-past"
    player.run(window.rewind(start))
    for key, name in (("F1", "keys"), ("F3", "belongings"), ("F4", "relationship")):
        player.press(key)
        yield name
    player.click(window.sheet.tabs.options["moments"])
    yield "moments"
    player.press("F2")
    yield "backlog"
    player.type(typed["query"])
    player.until(lambda: all(typed["query"] in row.spoken().lower() for row in window.sheet.list.rows))
    yield "backlog-search"
    player.press("F10", "End")
    yield "album"
    player.press("Return", "Return")
    yield "album-memory"
    for key, name in (("Ctrl+L", "album-correct"), ("Del", "album-forget")):
        player.press(key)
        yield name
        player.press("Esc")
    player.press("F10", "Home", "Down", "Down", "Return")
    yield "album-unfinished"
    player.press("Ctrl+F")
    player.type(typed["query"])
    player.settle()
    yield "album-search"
    player.press("F5")
    yield "timeline"
    player.press("0", "Ctrl+L")
    yield "timeline-whole"
    player.press("F5", "Home", "Down", "Down", "Down", "Down", "Ctrl+D")
    yield "comparison"
    player.press("F6")
    yield "settings"
    if window.narrow:
        player.click(window.sheet.tabs.options["story"])
        yield "settings-text"
    player.click(window.sheet.story.font_button)
    yield "fonts"
    player.press("Esc")
    player.click(window.sheet.story.memory_button)
    yield "memory-settings"
    player.press("Esc", "F8")
    yield "connection-offline"
    sheet = player.fill_connection("other", server.url, "mock")
    server.reply(turn_json())
    player.click(sheet.test_button)
    yield "connection"
    player.press("Esc", "F9")
    yield "tokens"
    player.press("Esc")
    server.refuse(401)
    player.say(typed["query"])
    yield "failed-turn"
    player.click(window.notice.offline_button)
    player.run(window.rewind(ending))
    yield "ending"
    player.run(window.rewind(start))
    player.run(window.preferences.change(spoilers=True))
    player.run(show_inspector(window))
    yield "inspector"
    player.click(window.sheet.ledger_button)
    while not window.sheet.void_button.isEnabled():
        player.press("Down")
    player.click(window.sheet.void_button)
    yield "ledger"
    if window.narrow:
        player.click(window.sheet.tabs.options["curves"])
        yield "ledger-curves"
    player.press("F4")
    player.click(window.sheet.pause_button)
    yield "feelings-paused"
    for code in ("save_disk_full", "save_damaged"):
        window.troubles.show(GameError(code, str(player.data_dir)), window.close_sheet)
        player.settle()
        yield code.replace("_", "-")
        player.press("Esc")

    (folder := player.data_dir / "dropped").mkdir()
    (junk := folder / f"{typed['query']}.txt").write_text(typed["draft"], encoding="utf-8")
    keeper = card(folder, typed["keeper"], description=typed["name"], first_mes=typed["draft"])
    player.run(window.show_title())
    sheet = drop(player, keeper, junk)
    yield "import"
    player.click(sheet.only_button if sheet.only_button.isVisible() else sheet.import_button)
    yield "import-report"
    player.run(window.show_title())
    player.click(title.packs_button)
    yield "packs"
    for name in ("character", "persona"):
        player.click(getattr(window.sheet, f"{name}_button"))
        yield f"{name}-form"
        player.press("Esc")
    player.run(window.show_new_story(installed(player)[typed["keeper"]].id))
    yield "new-character"
    player.press("Ctrl+F")
    yield "browse"
    player.press("Esc")
    player.click(window.sheet.begin_button)
    yield "card-on-stage"
    yield from tour_of_a_novel(player, language, server)
