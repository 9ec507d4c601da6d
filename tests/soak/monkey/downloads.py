"""The files that the monkey has to hand, and those that it exports."""

import shutil

from tests.app.window.books import BOOKS, illustrated
from tests.app.window.handing_over import card, chat
from tests.engine.importers import foreign
from tests.writing_packs import character, plot, write_pack

_MOST_EXPORTS = 4


class Downloads:
    def __init__(self, home, dice):
        self._dice, self._version = dice, 0
        self.folder, self._exports, self._packs = (home / name for name in ("Downloads", "Exports", "Packs"))
        for each in (folder := self.folder, self._exports, sprites := folder / "sprites"):
            each.mkdir()
        self.cards = [
            card(folder, "Ada", alternate_greetings=["Again, {{user}}?", "你来了。"]),
            card(folder, "守塔人", description="守着一座灯塔。", first_mes="<b>灯</b>亮着。"),
            self._write("mira.json", foreign.encoded(foreign.card(3))),
        ]
        entries = {"0": {"uid": 0, "key": ["lamp", "灯"], "content": "The lamp burns whale oil."}}
        self.lorebook = self._write("lore.json", foreign.encoded({"entries": entries}))
        self.chat = chat(folder, "Ada")
        self.sprites = sprites
        for name in ("neutral", "joy"):
            (sprites / f"{name}.png").write_bytes(foreign.picture())
        self.novels = [illustrated(folder, "en"), illustrated(folder, "zh-CN")]
        self.novels += [self._write(path.name, path.read_bytes()) for path in sorted(BOOKS.glob("*.txt"))]
        self._junk = [
            self._write("empty.png", b""),
            self._write("noise.bin", dice.randbytes(3000)),
            self._write("cut.png", self.cards[0].read_bytes()[:90]),
            self._write("cut.epub", self.novels[0].read_bytes()[:900]),
            self._write("list.json", b"[1, [2, {}]]"),
            self._write("<b>note & 笔记.txt", "Buy oil. 买灯油。".encode()),
            self._write("false.nanastory", b"PK\x03\x04"),
            self._write("false.nanabackup", b"SQLite format 3\x00"),
            self._write("photo.jpg", foreign.picture(form="JPEG")),
            folder / "gone.png",
        ]

    def any(self):
        kinds = [self.cards, [self.lorebook, self.chat, self.sprites], self.novels, self._junk]
        return self._dice.choice(self._dice.choice([*kinds, sorted(self._exports.iterdir()) or self.cards]))

    def place_to_save(self):
        for old in sorted(self._exports.iterdir(), key=lambda path: path.stat().st_mtime)[:-_MOST_EXPORTS]:
            shutil.rmtree(old) if old.is_dir() else old.unlink()
        return self._exports / f"{self._dice.choice(['out', '导出 &'])}{self._dice.randrange(10**9)}"

    def newer_pack(self):
        """Each is a version later than the last."""
        self._version += 1
        story = plot(lead="ilse", goal=f"Make crossing {self._version}.")
        return write_pack(self._packs, "ferry", character(), story, version=self._version)

    def _write(self, name, content):
        (path := self.folder / name).write_bytes(content)
        return path
