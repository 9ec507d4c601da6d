"""Everything that a pack's document names, read leniently so that one mistake hides no other."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, get_args

from pydantic import ValidationError

from engine.packs.fields import OPEN_ROLE, PLAYER
from engine.packs.files import is_clutter
from engine.packs.problems import Steps
from engine.packs.resources import DEFAULT_PERSONA
from engine.packs.schedule import KindOfDay
from engine.packs.sprite import Sprite

Defined = list[tuple[str, Steps]]
"""Each id, and where it is defined."""

_PLOT_LISTS = ("scene", "thing", "event", "ending", "item", "promise", "clock")
_DAILY_LISTS = ("happening", "milestone", "writing")
_MEDIA_KEYS = ("cover", "picture", "background", "sound", "music", "ambience")
_WITHOUT_STEPS = ("words", "phrasings", "thing_names", "sprite", "skills")
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.I | re.S)
_RESERVED = re.compile(r'[<>:"\\|?*\x00-\x1f\ud800-\udfff]')


def defined_ids(document: dict[str, Any]) -> dict[str, Defined]:
    """By the word that a reference to one uses."""
    resources = _mapping(document.get("resources"))

    def of_kind(kind: str) -> Defined:
        return [entry for key in resources for entry in _id_at(document, "resources", key) if _is(key, kind)]

    def _is(key: str, kind: str) -> bool:
        return _mapping(resources[key]).get("kind") == kind

    def entries(*steps: str, within: Sequence[str] = ()) -> Defined:
        part: Any = document
        for step in steps:
            part = _mapping(part).get(step)
        count = len(part) if isinstance(part, list) else 0
        return [entry for index in range(count) for entry in _id_at(document, *steps, index, *within)]

    def listed(key: str, *within: str) -> Defined:
        return entries(*at, key, within=within)

    def of_characters(*keys: str) -> Defined:
        return [
            each for name in resources if _is(name, "character") for each in entries("resources", name, *keys)
        ]

    def only(names: Iterable[str]) -> Defined:
        return [(name, ()) for name in dict.fromkeys(names)]

    at = next((("resources", key) for key in resources if _is(key, "plot")), ("", ""))
    plot, characters = _mapping(resources.get(at[1])), of_kind("character")
    if plot.get("lead", OPEN_ROLE) == OPEN_ROLE and OPEN_ROLE not in dict(characters):
        characters += only([OPEN_ROLE])
    cast = characters + listed("cast")
    secrets = [entry for _, item in of_kind("item") for entry in _id_at(document, *item[:-1], "background")]
    persona = resources.get(f"persona/{plot.get('persona')}")
    flags = (flag for part in _step_like(list(resources.values())) for flag in _texts(part.get("set")))
    moves = listed("moves")
    # A character's own moves may follow on from each other. Once cast, they are the plot's as well.
    in_plot = dict(moves)
    moves += only(name for name, _ in of_characters("talk", "moves") if name not in in_plot)
    return {
        **{kind: listed(f"{kind}s") for kind in _PLOT_LISTS},
        "move": moves,
        "resource": only(resources),
        "media file": only(_mapping(document.get("media"))),
        "character": characters,
        "cast member": only(dict(cast)),
        "person": only([PLAYER]) + cast,
        "persona": of_kind("persona"),
        "world book": of_kind("worldbook"),
        "item spec": of_kind("item"),
        "skill": only(_mapping(_mapping(persona).get("skills")) if persona else DEFAULT_PERSONA.skills),
        "check": listed("moves", "check"),
        "flag": only(flags),
        "fact": listed("facts") + listed("secrets") + secrets,
        "passage": only(_mapping(plot.get("passages"))),
        "schedule block": only(dict(of_characters("schedule"))),
        "kind of day": only([*get_args(KindOfDay), *dict(of_characters("special_days"))]),
        **{kind: entries(*at, "daily", f"{kind}s") for kind in _DAILY_LISTS},
    }


def media_named(part: Any) -> Iterator[str]:
    if isinstance(part, list):
        for each in part:
            yield from media_named(each)
    for key, value in _mapping(part).items():
        if key in _MEDIA_KEYS:
            yield from _texts(value)
        if key == "sprite":
            with suppress(ValidationError):
                yield from sorted(Sprite.model_validate(value).every_picture())
        if not isinstance(value, str):
            yield from media_named(value)


def folded(path: str) -> str:
    """The same for two names that Windows or macOS takes for one file."""
    return unicodedata.normalize("NFC", path).lower()


def unportable(path: str) -> str | None:
    """Why some system could not hold a file of this name."""
    for part in path.split("/"):
        if found := _RESERVED.search(part):
            return f"a file name cannot have {found[0]!r} in it"
        if not part or part[0] == "." or part[-1] in ". " or is_clutter(part):
            return "a file name cannot be empty or hidden, or end with a dot or a space"
        if _DEVICE.fullmatch(part):
            return f"Windows keeps the name '{part}' for a device"
        if len(part.encode()) > 255:
            return "a file name cannot be over 255 bytes"
    return None


def _id_at(part: Any, *steps: int | str) -> Defined:
    for step in steps:
        part = part[step] if isinstance(step, int) else _mapping(part).get(step)
    name = _mapping(part).get("id")
    return [(name, (*steps, "id"))] if isinstance(name, str) else []


def _step_like(part: Any) -> Iterator[dict[str, Any]]:
    if isinstance(part, dict):
        yield part
        part = [value for key, value in part.items() if key not in _WITHOUT_STEPS or isinstance(value, list)]
    for each in part if isinstance(part, list) else ():
        if not isinstance(each, str):
            yield from _step_like(each)


def _texts(value: Any) -> list[str]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)]


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
