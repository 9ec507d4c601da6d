"""A novel in each language, since each needs data files and libraries that nothing else loads."""

import shutil
from typing import Any

from launcher import CHECKOUT
from trial_player import script_input, script_replies
from virtual_screen import expect

from windows.trial.computer import Computer

_BOOKS = (("lantern_en", "en", "Marian"), ("lantern_zh", "zh-CN", "沈知秋"))


def step_into_novels(computer: Computer) -> None:
    def play(*requests: dict[str, object]) -> dict[str, Any]:
        elsewhere = computer.spell(computer.home / "小说 数据")
        replies = computer.console("script", "--data-dir", elsewhere, given=script_input(*requests))
        return script_replies(replies)[-1]

    for name, lang, who in _BOOKS:
        shutil.copy(CHECKOUT / f"tests/engine/canon/books/{name}.txt", path := computer.home / "一本 书.txt")
        novel = play({"do": "novel_add", "path": computer.spell(path)})["novel"]["id"]
        (pack,) = play({"do": "novel_install", "novel": novel, "people": [who]})["packs"]
        view = play({"do": "new", "pack": pack["id"], "lang": lang})["view"]
        expect(any(who in beat["text"] for beat in view["beats"]), f"{who} steps out of the book")
