"""Every program's character, as the `data` of a V3 card."""

from typing import Any

from engine.importers.book_shapes import as_book
from engine.importers.notes import Note, Notes
from engine.importers.placeholders import respelt
from engine.importers.values import (
    Data,
    Shape,
    first,
    flag,
    listed,
    mapping,
    name_from,
    number,
    shaped,
    text,
    texts,
    without,
    without_nulls,
    words,
)

V1_FIELDS = ("name", "description", "personality", "scenario", "first_mes", "mes_example")
_OTHER_NAMES = {
    "name": ("char_name",),
    "description": ("char_persona", "context"),
    "scenario": ("world_scenario",),
    "first_mes": ("char_greeting", "greeting"),
    "mes_example": ("example_dialogue",),
    "creator_notes": ("creatorcomment",),
}
_RENAMED = [name for names in _OTHER_NAMES.values() for name in names]
_BOOKKEEPING = (
    "spec",
    "spec_version",
    "data",
    "avatar",
    "chat",
    "create_date",
    "fav",
    "talkativeness",
    "json_data",
)
_ENOUGH_WITHOUT_A_NAME = ({"char_name"}, {"first_mes", "description"}, {"greeting", "context"})
_TELLTALES = {"first_mes", "mes_example", "personality", "greeting", "char_persona", "char_greeting"}


def _fraction(value: Any) -> Any:
    return value if number(value) is None else float(value)


def _depth_prompt(value: Any) -> Data | None:
    written = {"prompt": value} if isinstance(value, str) else without_nulls(mapping(value))
    return shaped(written, {"prompt": text, "depth": number}) if written else None


_EXTENSIONS: Shape = {"talkativeness": _fraction, "fav": flag, "depth_prompt": _depth_prompt}
_CARD: Shape = {
    "name": name_from,
    **dict.fromkeys((*V1_FIELDS[1:], "creator_notes", "system_prompt", "post_history_instructions"), text),
    "alternate_greetings": texts,
    "group_only_greetings": texts,
    "tags": words,
    "creator": text,
    "character_version": text,
    "nickname": lambda value: name_from(value) or None,
    "creator_notes_multilingual": lambda value: without_nulls(mapping(value)) or None,
    "source": lambda value: texts(value) or None,
    "creation_date": number,
    "modification_date": number,
    "character_book": lambda value: as_book(value) if mapping(value) else None,
    "assets": lambda value: [each for each in listed(value) if isinstance(each, dict)] or None,
    "extensions": lambda value: shaped(mapping(value), _EXTENSIONS),
}


def find_card(document: Data, notes: Notes, *, expected: bool = False) -> Data | None:
    """Where a card is `expected`, a name is enough to tell one. Elsewhere much that is no card has a name."""
    character, inner = mapping(document.get("character")), mapping(document.get("data"))
    if character.keys() & {"aiName", "aiDisplayName", "aiPersona"}:
        return from_backyard(character)
    if text(document.get("spec")).lower().startswith("chara_card") or _is_card(inner):
        if (number(text(document.get("spec_version")).partition(".")[0]) or 0) > 3:
            notes.add(Note.NEWER)
        outer = {name: document.get(name) for name in (*V1_FIELDS, "creatorcomment", "tags")}
        beside = without(document, *_BOOKKEEPING, *outer)
        return as_card(outer | beside | without_nulls(inner))
    if _is_card(document) or (expected and document.keys() & {"name", "char_name", "description"}):
        return as_card(without(document, *_BOOKKEEPING))
    return None


def _is_card(fields: Data) -> bool:
    if any(marks <= fields.keys() for marks in _ENOUGH_WITHOUT_A_NAME):
        return True
    described = isinstance(fields.get("context"), str) or {"description", "scenario"} <= fields.keys()
    return "name" in fields and (described or bool(_TELLTALES & fields.keys()))


def as_card(fields: Data) -> Data:
    """Does nothing more to a card that it has made."""
    spelt = {
        name: next(filter(text, map(fields.get, (name, *others))), None)
        for name, others in _OTHER_NAMES.items()
    }
    return shaped(without_nulls(without(fields, *_RENAMED) | spelt), _CARD)


def from_backyard(character: Data) -> Data:
    def field(name: str) -> str:
        return respelt(text(character.get(name)))

    items = map(mapping, listed(character.get("loreItems")))
    lore = [{"keys": item.get("key"), "content": respelt(text(item.get("value")))} for item in items]
    shown = name_from(character.get("aiDisplayName"))
    return as_card(
        {
            "name": name_from(character.get("aiName")) or shown,
            "description": field("aiPersona"),
            "scenario": field("scenario"),
            "first_mes": field("firstMessage"),
            "mes_example": field("customDialogue"),
            "system_prompt": field("basePrompt"),
            "creator_notes": first(character, "authorNotes", "tagline"),
            "character_book": {"entries": lore} if lore else None,
            "extensions": {"display_name": shown} if shown else {},
        }
    )
