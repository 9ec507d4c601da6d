"""A player with one of the Lantern books in hand, and its people and planted words in each language."""

import json
from types import SimpleNamespace

import pytest
from pydantic_core import to_json

from engine.errors import GameError
from engine.packs.files import Zip, zipped
from tests.engine.canon.shelf import book
from tests.engine.importers.foreign import picture
from tests.engine.store.folders import query
from tests.tiers import by_default

ENGLISH = SimpleNamespace(
    lang="en",
    suffix="en",
    marian="Marian",
    tobias="Tobias",
    mr_reed="Mr. Reed",
    edith="Edith",
    pip="Pip",
    silas="Silas",
    married="Mrs. Reed",
    fourth="Chapter 4",
    after_the_third=("Silas", "Varga", "Mrs. Reed", "halcyon", "Death of", "umbrella", "Regulations"),
    chapel="We could ask the chapel",
    secret="foxglove",
    of_the_sequel=("periwinkle", "Relit", "Ten Years On", "assistant keeper"),
)
CHINESE = SimpleNamespace(
    lang="zh-CN",
    suffix="zh",
    marian="沈知秋",
    tobias="陆大川",
    mr_reed="陆先生",
    edith="顾文澜",
    pip="小豆子",
    silas="严世铎",
    married="陆太太",
    fourth="第四章",
    after_the_third=("严世铎", "严专员", "陆太太", "翠鸟", "之死", "章程"),
    chapel="要不去祠堂问问",
    secret="洋地黄",
    of_the_sequel=("海螺", "灯火重明", "十年之后"),
)

_EXPORTED = {}


class Reader:
    """`game.novels` without the `await` or the novel's id."""

    def __init__(self, player, words, folder):
        self.player, self.words, self._folder = player, words, folder
        self.id = None

    def __getattr__(self, name):
        return lambda *given, **more: self.player.run(self.calling(name, *given, **more))

    def calling(self, name, *given, **more):
        return getattr(self.player.game.novels, name)(self.id, *given, **more)

    def text(self, name="lantern"):
        return book(f"{name}_{self.words.suffix}")

    def file(self, content, name="book.txt"):
        path = self._folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def begin(self, anchor=1, content=None):
        self.id = self.player.run(self.player.game.novels.add(self.file(content or self.text()))).id
        return self.set_anchor(anchor)

    def append(self, name, kind="novel"):
        return self.add_volume(self.file(self.text(name)), kind)

    def cards(self):
        return self.player.run(self.player.game.novels.cards())

    def restart(self):
        player = self.player
        player.run(player.game.close())
        player.game = player.run(type(player.game).start(player.data_dir, lambda: player.now))

    def packs(self, *people):
        return [pack.id for pack in self.install(people)]

    def person(self, name):
        (found,) = (each for each in self.review().people if name in (each.name, *each.forms))
        return found

    def groups(self):
        return {frozenset(person.forms) for person in self.review().people}

    def line(self, words):
        (found,) = (x for x in self.lines(quarantined=False, limit=1000).lines if words in x.excerpt.text)
        return found

    def versions(self):
        shelved = query(self.player.save_file, "SELECT id FROM packs WHERE current AND id GLOB 'novel-*'")
        return {pack: int(self.document(pack)["manifest"]["version"]) for (pack,) in shelved}

    def document(self, pack):
        ((document,),) = query(
            self.player.save_file, "SELECT document FROM packs WHERE current AND id = ?", pack
        )
        return json.loads(document)

    def told(self, pack):
        """All the words of a pack, as it is exported."""
        if (held := as_text(self.document(pack))) not in _EXPORTED:
            files = Zip(self.player.export_pack(pack, "pack"))
            _EXPORTED[held] = "".join(files[name].decode(errors="replace") for name in files)
        return _EXPORTED[held]

    def stored(self):
        ((body,),) = query(self.player.save_file, "SELECT body FROM novels WHERE id = ?", self.id)
        return json.loads(body)

    def all_views(self):
        view, review = self.view(), self.review()
        views = [self.cards(), view, review, self.lines(quarantined=False, limit=1000)]
        views += [self.contradictions(), self.illustrations()]
        views += [self.scenes(chapter) for chapter in range(1, view.anchor + 1)]
        return as_text([*views, *(self.portrayal(person.id) for person in review.people)])

    def refusal(self, name, *given, **more):
        with pytest.raises(GameError) as refused:
            getattr(self, name)(*given, **more)
        return refused.value.code, refused.value.message


def in_both_languages(default):
    """The `reader` fixture of a module. Its other language is left to the thorough run."""

    @pytest.fixture(params=by_default([default], [ENGLISH, CHINESE]), ids=["en", "zh"])
    def reader(request, player, tmp_path):
        return Reader(player, request.param, tmp_path)

    return reader


def as_text(views):
    return to_json(views).decode()


def found_in(text, words):
    return [word for word in words if word in text]


def plate(colour="teal"):
    """Too large to be taken for an ornament."""
    return picture(colour, size=(200, 300))


def illustrated(text, pictures):
    """An English book as an EPUB, with `pictures` by chapter, each after that chapter's first paragraph."""
    files = {}
    for number, chapter in enumerate(text.split("\nChapter ")[1:], 1):
        heading, *paragraphs = (" ".join(each.split()) for each in chapter.split("\n\n"))
        body = [f"<h1>Chapter {heading}</h1>", *(f"<p>{each}</p>" for each in paragraphs)]
        if number in pictures:
            files[f"{number}.png"] = pictures[number]
            body.insert(2, f'<p><img src="{number}.png" alt="The plate of chapter {number}"/></p>')
        page = f'<html xmlns="http://www.w3.org/1999/xhtml"><body>{"".join(body)}</body></html>'
        files[f"{number}.xhtml"] = page.encode()
    kinds = {"png": "image/png", "xhtml": "application/xhtml+xml"}
    items = (f'<item id="i{n}" href="{n}" media-type="{kinds[n.partition(".")[2]]}"/>' for n in files)
    spine = (f'<itemref idref="i{name}"/>' for name in files if name.endswith("xhtml"))
    package = (
        '<package xmlns="http://www.idpf.org/2007/opf" version="3.0">'
        '<metadata xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>Plates</dc:title></metadata>'
        f"<manifest>{''.join(items)}</manifest><spine>{''.join(spine)}</spine></package>"
    )
    container = (
        '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container" version="1.0"><rootfiles>'
        '<rootfile full-path="book.opf" media-type="application/oebps-package+xml"/></rootfiles></container>'
    )
    frame = {"mimetype": "application/epub+zip", "META-INF/container.xml": container, "book.opf": package}
    return zipped({name: written.encode() for name, written in frame.items()} | files)
