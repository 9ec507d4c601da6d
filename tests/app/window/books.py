"""The Lantern books as a player hands them over, and ways about the wizard."""

import threading
from contextlib import contextmanager
from pathlib import Path

from tests.app.window.handing_over import drop
from tests.engine.canon.reading.samples import epub, paragraphs_in_html, png

BOOKS = Path(__file__).parents[2] / "engine" / "canon" / "books"
LANTERN = BOOKS / "lantern_en.txt"


def illustrated(folder, language):
    """The Lantern as an EPUB, with a picture in its first chapter and one in its last."""
    text = (BOOKS / f"lantern_{language[:2]}.txt").read_text(encoding="utf-8")
    title, *blocks = filter(str.strip, text.split("\n\n" if language == "en" else "\n"))
    chapters = []
    for block in blocks:
        if block.startswith(("Chapter ", "第")) and len(block) < 50:
            chapters.append([f"<h1>{block}</h1>"])
        else:
            chapters[-1].append(paragraphs_in_html([block]))
    for chapter, name in ((chapters[0], "first"), (chapters[-1], "last")):
        chapter.insert(3, f'<img src="../{name}.png"/>')
    pages = {f"c{number}": "".join(chapter) for number, chapter in enumerate(chapters)}
    files = {"OPS/first.png": png("teal"), "OPS/last.png": png("maroon")}
    files["OPS/book.opf"] = (
        f"<package><metadata><dc:title>{title}</dc:title></metadata><manifest>"
        + "".join(f'<item id="{name}" href="text/{name}.xhtml"/>' for name in pages)
        + "</manifest><spine>"
        + "".join(f'<itemref idref="{name}"/>' for name in pages)
        + "</spine></package>"
    ).encode()
    (path := folder / f"{title}.epub").write_bytes(epub(pages, files=files))
    return path


def step_in(player, path=LANTERN, anchor=None):
    """Returns the wizard."""
    drop(player, path)
    player.press("Return")
    if anchor:
        set_anchor(player, anchor)
    return player.window.sheet.wizard


def set_anchor(player, chapter, *, wait=True):
    player.paste(player.window.sheet.wizard.anchor.number, str(chapter))
    player.press("Return", wait=wait)


def open_step(player, name):
    wizard = player.window.sheet.wizard
    player.click(wizard.tabs[name])
    return wizard.step


def search_for(player, words):
    """In a step's list, or in a picker, where it also chooses."""
    player.press("Ctrl+F", "Ctrl+A")
    player.type(words)
    player.press("Return")


def rows(listed):
    return [listed.item(row).text() for row in range(listed.count())]


@contextmanager
def held(monkeypatch, owner, name):
    """Calls of that blocking function wait until the block ends. Yields an event that the first one sets."""
    reached, released, work = threading.Event(), threading.Event(), getattr(owner, name)

    def wait_first(*arguments, **more):
        reached.set()
        released.wait(60)
        return work(*arguments, **more)

    monkeypatch.setattr(owner, name, wait_first)
    try:
        yield reached
    finally:
        released.set()
