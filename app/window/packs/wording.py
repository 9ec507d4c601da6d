"""What is said of a pack, or of a file that may become one."""

from collections.abc import Iterator

from app.translations import phrase, tr
from app.window.sheets.details import Passage
from engine.view.packs import ImportPreview, PackCard

KINDS = {
    "story": (phrase("Story pack"), "book"),
    "plot": (phrase("Plot"), "quill"),
    "character": (phrase("Character"), "person"),
    "worldbook": (phrase("World book"), "globe"),
    "persona": (phrase("Persona"), "eye"),
    "items": (phrase("Item pack"), "bag"),
    "sprites": (phrase("Sprites"), "picture"),
    "chat": (phrase("Chat log"), "backlog"),
    "saved_story": (phrase("Saved story"), "branch"),
}
"""The name and the icon of each."""


def facts_of(thing: PackCard | ImportPreview) -> Iterator[str]:
    if thing.author:
        yield tr("By {author}", author=thing.author)
    for message, count in (
        (phrase("Greetings: {count}"), len(thing.greetings)),
        (phrase("Lore entries: {count}"), thing.lore_entries),
        (phrase("Expressions: {count}"), len(thing.expressions) if len(thing.expressions) > 1 else 0),
    ):
        if count:
            yield tr(message, count=count)


def passages_of(thing: PackCard | ImportPreview) -> Iterator[Passage]:
    if thing.blurb:
        yield Passage(thing.blurb, tr("Summary"))
    if thing.greetings and thing.greetings[0]:
        yield Passage(thing.greetings[0], tr("Greeting"))
