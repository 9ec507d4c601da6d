"""A card's `character_book` as a world book, with SillyTavern's defaults."""

import re
from hashlib import sha256

from engine.importers.notes import Note, Notes
from engine.importers.placeholders import Adapter, respelt
from engine.importers.values import Data, clamp, name_from, number, slug, without_nulls, words
from engine.language.patterns import is_slashed, pattern_of
from engine.packs.assembly import assemble
from engine.packs.files import too_large
from engine.packs.lore import MAX_SCAN_DEPTH, LoreEntry
from engine.packs.pack import PACK_FORMAT, PackSource, canonical

MAX_PATTERNS = 5_000
ALSO_NEEDS = ("any", "not_all", "none", "all")
"""By `selectiveLogic`."""

_SCAN_DEPTH, _BUDGET, _FOR_EVER = 2, 100_000, 1_000_000
_DECORATOR = re.compile(r"\s*(@@@?)(\w+)[ \t]*(.*)\n?")
_PLACING = ("depth", "role", "position", "reverse_depth", "instruct_depth")
_DEFAULTS = {name: field.default for name, field in LoreEntry.model_fields.items()}


def lorebook_pack(book: Data, fallback_title: str, notes: Notes) -> PackSource:
    name, resource = name_from(book.get("name")), worldbook(book, Adapter(notes), notes)
    digest = sha256(canonical([name, book.get("description"), resource])).hexdigest()
    manifest = {
        "format": PACK_FORMAT,
        "id": f"{slug(name) or 'lore'}-{digest[:12]}",
        "version": 1,
        "title": name or fallback_title,
        "blurb": book.get("description") or name or fallback_title,
    }
    return assemble(manifest, [resource], {})


def worldbook(book: Data, adapt: Adapter, notes: Notes) -> Data:
    entries = [{"id": f"entry-{n}"} | _entry(each, adapt, notes) for n, each in enumerate(book["entries"], 1)]
    keys = (key for entry in entries for part in ("keys", "also", "unless") for key in entry.get(part, ()))
    patterns = dict.fromkeys(filter(is_slashed, keys))
    if len(patterns) > MAX_PATTERNS:
        raise too_large("The lorebook", len(patterns), MAX_PATTERNS, "patterns")
    for key in patterns:
        if pattern_of(key) is None:
            notes.add(Note.PATTERNS, key)
    return {
        "kind": "worldbook",
        "id": "lore",
        "budget": min(max(0, book.get("token_budget", 0)) or _BUDGET, _BUDGET),
        "scan_depth": _within(book, "scan_depth", MAX_SCAN_DEPTH, notes, _SCAN_DEPTH),
        "recursive": book.get("recursive_scanning", True),
        "entries": entries,
    }


def _within(settings: Data, name: str, most: int, notes: Notes, default: int | None = None) -> int | None:
    if (value := settings.get(name)) is None:
        return default
    if not 0 <= value <= most:
        notes.add(Note.CLAMPED, name)
    return clamp(value, 0, most)


def _entry(entry: Data, adapt: Adapter, notes: Notes) -> Data:
    content, decorated = _decorators(entry["content"], notes)
    extensions = entry["extensions"] | decorated
    constant = decorated.get("constant", entry["constant"])
    enabled = entry["enabled"] and decorated.get("constant", decorated.get("enabled", True))
    keys = [] if constant else entry["keys"]
    also = entry["secondary_keys"] if entry["selective"] else []
    told = adapt(content)
    if told and enabled and not (keys or constant):
        notes.add(Note.KEYLESS)
    if told and extensions.get("position", 0) not in (0, 1):
        notes.add(Note.PLACED)
    lore = {
        "text": told or None,
        "enabled": enabled and bool(keys or constant),
        "keys": tuple(map(respelt, keys)),
        "priority": entry["insertion_order"],
        "also": tuple(map(respelt, also + decorated.get("also", []))) if keys else (),
        "also_needs": ALSO_NEEDS[_within(extensions, "selectiveLogic", 3, notes) or 0] if also else None,
        "unless": tuple(map(respelt, decorated.get("unless", ()))),
        "case_sensitive": extensions.get("case_sensitive", entry.get("case_sensitive")),
        "whole_words": extensions.get("match_whole_words"),
        "scan_depth": _within(extensions, "scan_depth", MAX_SCAN_DEPTH, notes),
        "chance": _within(extensions, "probability", 100, notes)
        if extensions.get("useProbability", True)
        else None,
        "from_lore": _from_lore(extensions),
        "leads_on": not extensions.get("prevent_recursion"),
        **{name: _within(extensions, name, _FOR_EVER, notes) for name in ("sticky", "cooldown", "delay")},
        "groups": tuple(words(extensions.get("group"))),
        "group_override": extensions.get("group_override"),
        "group_weight": _within(extensions, "group_weight", _FOR_EVER, notes),
        "ignore_budget": extensions.get("ignore_budget"),
    }
    return {name: value for name, value in without_nulls(lore).items() if value != _DEFAULTS[name]}


def _from_lore(extensions: Data) -> str:
    if extensions.get("delay_until_recursion"):
        return "only"
    return "never" if extensions.get("exclude_recursion") else "also"


def _decorators(content: str, notes: Notes) -> tuple[str, Data]:
    """The text after its leading `@@` lines, and the settings that those stand for."""
    settings: Data = {}
    at, obeyed = 0, False
    while line := _DECORATOR.match(content, at):
        at = line.end()
        if line[1] == "@@@" and obeyed:
            continue
        meaning = _meaning(line[2].lower(), line[3])
        if not (obeyed := meaning is not None):
            notes.add(Note.DECORATORS, f"@@{line[2]}")
        for name, value in (meaning or {}).items():
            if isinstance(value, list):
                settings.setdefault(name, []).extend(value)
            else:
                settings[name] = value
    return content[at:], settings


def _meaning(decorator: str, value: str) -> Data | None:
    amount = number(value)
    meanings: dict[str, Data] = {
        "activate": {"constant": True},
        "dont_activate": {"enabled": False},
        "additional_keys": {"also": words(value)},
        "exclude_keys": {"unless": words(value)},
        "keep_activate_after_match": {"sticky": _FOR_EVER},
        "dont_activate_after_match": {"cooldown": _FOR_EVER},
        **{name: {"position": decorator} for name in _PLACING},
    }
    if amount is not None:
        # It counts replies, and a delay counts both sides' messages.
        meanings |= {"scan_depth": {"scan_depth": amount}, "activate_only_after": {"delay": 2 * amount}}
    return meanings.get(decorator)
