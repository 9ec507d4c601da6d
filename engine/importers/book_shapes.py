"""Every program's lorebook, as the `character_book` of a V3 card."""

from typing import Any

from engine.importers.values import (
    Data,
    Shape,
    first,
    flag,
    mapping,
    number,
    shaped,
    text,
    without,
    without_nulls,
    words,
)
from engine.packs.files import too_large

MAX_ENTRIES = 50_000
DEFAULT_ORDER = 100

_OTHER_NAMES = {
    "keys": ("key", "keywords"),
    "secondary_keys": ("keysecondary", "secondkey", "secondaryKeys"),
    "content": ("entry", "text", "value"),
    "constant": ("alwaysActive", "forceActivation"),
    "insertion_order": ("order", "insertorder", "insertionOrder", "weight"),
    "comment": ("displayName",),
    "id": ("uid",),
}
_SETTINGS = {
    "position": ("position", number),
    "depth": ("depth", number),
    "role": ("role", number),
    "selectiveLogic": ("selectiveLogic", number),
    "probability": ("probability", number),
    "useProbability": ("useProbability", flag),
    "scan_depth": ("scanDepth", number),
    "case_sensitive": ("caseSensitive", flag),
    "match_whole_words": ("matchWholeWords", flag),
    "exclude_recursion": ("excludeRecursion", flag),
    "prevent_recursion": ("preventRecursion", flag),
    "delay_until_recursion": ("delayUntilRecursion", flag),
    "sticky": ("sticky", number),
    "cooldown": ("cooldown", number),
    "delay": ("delay", number),
    "group": ("group", lambda value: ", ".join(words(value)) or None),
    "group_override": ("groupOverride", flag),
    "group_weight": ("groupWeight", number),
    "ignore_budget": ("ignoreBudget", flag),
}
"""What a card keeps among an entry's extensions: its name in World Info, and how it is read."""
_EXTENSIONS: Shape = {name: read for name, (_, read) in _SETTINGS.items()}
_MOVED = {name for names in _OTHER_NAMES.values() for name in names} | {"disable"}
_MOVED |= {name for name, _ in _SETTINGS.values()} - {"position"}
_ENTRY: Shape = {
    "keys": words,
    "secondary_keys": words,
    "content": text,
    "enabled": lambda value: flag(value) is not False,
    "constant": lambda value: bool(flag(value)),
    "selective": lambda value: bool(flag(value)),
    "insertion_order": lambda value: DEFAULT_ORDER if number(value) is None else number(value),
    "use_regex": lambda value: bool(flag(value)),
    "case_sensitive": flag,
    "priority": number,
    "id": lambda value: value if number(value) is None else number(value),
    "position": lambda value: {None: None, "before_char": "before_char"}.get(
        text(value) or None, "after_char"
    ),
    "extensions": lambda value: shaped(mapping(value), _EXTENSIONS),
}
_BOOK: Shape = {
    "name": lambda value: text(value) or None,
    "description": lambda value: text(value) or None,
    "scan_depth": number,
    "token_budget": number,
    "recursive_scanning": flag,
    "extensions": mapping,
    "entries": lambda value: [_entry(entry) for entry in _entries(value)],
}


def find_book(document: Data) -> Data | None:
    """The lorebook that a whole file is."""
    if text(document.get("spec")).lower().startswith("lorebook"):
        return as_book(mapping(document.get("data")))
    if document.get("type") == "risu":
        document = without(document, "type", "ver", "data") | {"entries": document.get("data")}
    keys, contents = ({name, *_OTHER_NAMES[name]} - {"value"} for name in ("keys", "content"))
    keys |= {"constant"}
    if any(keys & entry.keys() and contents & entry.keys() for entry in _entries(document.get("entries"))):
        return as_book(document)
    return None


def as_book(book: Data) -> Data:
    """Does nothing more to a book that it has made."""
    names = {
        "scanDepth": "scan_depth",
        "tokenBudget": "token_budget",
        "recursiveScanning": "recursive_scanning",
    }
    return shaped({names.get(name, name): value for name, value in without_nulls(book).items()}, _BOOK)


def _entries(value: Any) -> list[Data]:
    entries = list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
    if len(entries) > MAX_ENTRIES:
        raise too_large("The lorebook", len(entries), MAX_ENTRIES, "entries")
    return [entry for entry in entries if isinstance(entry, dict)]


def _entry(written: Data) -> Data:
    entry = {name: value for name, value in written.items() if name not in _MOVED}
    entry |= {name: first(written, name, *others) for name, others in _OTHER_NAMES.items()}
    if flag(written.get("disable")):
        entry["enabled"] = False
    if "keysecondary" in written and flag(written.get("selective")) is None:
        entry["selective"] = True
    if (place := number(written.get("position"))) is not None:
        entry["position"] = "after_char" if place else "before_char"
    settings = {name: read(written.get(other)) for name, (other, read) in _SETTINGS.items()}
    entry["extensions"] = mapping(written.get("extensions")) | without_nulls(settings)
    return shaped(without_nulls(entry), _ENTRY)
