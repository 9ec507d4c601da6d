"""Checks a pack's shape and every reference in it."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from engine.packs.company import Talk
from engine.packs.conditions import Condition
from engine.packs.daily import Dress, Whereabouts
from engine.packs.fields import OPEN_ROLE, PLAYER, find_all
from engine.packs.memory_words import misworded, misworded_by_name
from engine.packs.moves import Move
from engine.packs.names import Defined, defined_ids, folded, unportable
from engine.packs.pack import Pack, Resource
from engine.packs.plot import Plot
from engine.packs.problems import Problem, Steps, explained, near_miss, refusal
from engine.packs.resources import Archetype, Character, Figure, Header, ItemSpec, WorldBook
from engine.packs.small_talk import lent_name
from engine.packs.sprite import Sprite
from engine.packs.steps import OF_A_PLOT, BeatStep, ByName, Learn, Passage, Play

_KINDS = ("plot", "character", "archetype", "persona", "worldbook", "item")
_RESOURCE: TypeAdapter[Header] = TypeAdapter(Resource, config={"defer_build": True})

_Found = Iterator[tuple[Steps, str] | tuple[Steps, str, str]]
"""Where, what is wrong, and perhaps the name of what is lacking."""


def validate_pack(document: dict[str, Any]) -> Pack:
    pack, problems = examine(document)
    if problems or pack is None:
        raise refusal(problems)
    return pack


def examine(
    document: dict[str, Any], own: Collection[str] | None = None
) -> tuple[Pack | None, list[Problem]]:
    """`own` are the keys of the resources that are not borrowed from another pack."""
    ids = defined_ids(document)
    known = {kind: {name for name, _ in defined} for kind, defined in ids.items()}
    keys = [key for key, _ in ids["resource"]]
    pack = None
    problems: list[Problem] = []
    try:
        pack = Pack.model_validate(document, context=known)
    except ValidationError as error:
        problems += explained(error, document, known)
    resources: Mapping[str, Header] = pack.resources if pack else _well_formed(document, keys)
    found = (
        *_make_up([key for key in keys if own is None or key in own]),
        *_duplicates(ids),
        *_media_names([path for path, _ in ids["media file"]]),
        *_misused_parts(resources, known["media file"]),
        *_passages(resources),
    )
    return pack, problems + [Problem.at(document, *each) for each in found]


def _well_formed(document: dict[str, Any], keys: list[str]) -> dict[str, Header]:
    resources = {}
    for key in keys:
        with suppress(ValidationError):
            resources[key] = _RESOURCE.validate_python(document["resources"][key])
    return resources


def _make_up(keys: list[str]) -> _Found:
    def of_kind(kind: str) -> list[Steps]:
        return [("resources", key) for key in keys if key.startswith(f"{kind}/")]

    for steps in of_kind("plot")[1:]:
        yield steps, "a pack may have only one plot; the parts of one share its id"
    if of_kind("plot") or any(key.partition("/")[0] not in _KINDS for key in keys):
        return
    for steps in of_kind("character")[1:]:
        yield steps, "a pack with no plot may have only one character", "plot"
    for steps in of_kind("archetype"):
        yield steps, "an archetype belongs in the pack of the plot whose passages it replaces", "plot"
    if len(of_kind("archetype")) == len(keys):
        yield ("manifest",), "the pack needs a plot, a character, a world book, a persona or an item", ""


def _duplicates(ids: dict[str, Defined]) -> _Found:
    for kind, defined in ids.items():
        seen = set()
        for name, steps in defined:
            if name in seen:
                yield steps, f"{kind} '{name}' is defined twice"
            seen.add(name)


def _media_names(paths: list[str]) -> _Found:
    first: dict[str, str] = {}
    folders = {name[:end] for name in map(folded, paths) for end, mark in enumerate(name) if mark == "/"}
    for path in paths:
        if reason := unportable(path):
            yield (), f"media/{path.encode(errors='replace').decode()}: {reason}"
        elif first.setdefault(folded(path), path) != path:
            yield (), f"media/{path}: differs from media/{first[folded(path)]} only in letter case"
        elif folded(path) in folders:
            yield (), f"media/{path}: is also the name of a folder"


def _misused_parts(resources: Mapping[str, Header], media: set[str]) -> _Found:
    plot = next((each for each in resources.values() if isinstance(each, Plot)), None)
    cast = (
        *(each for each in resources.values() if isinstance(each, Character)),
        *(plot.cast if plot else ()),
    )
    figures: dict[str, Figure] = {figure.id: figure for figure in cast}
    backgrounds = (each.background for each in resources.values() if isinstance(each, ItemSpec))
    secrets = {secret.id for secret in (*backgrounds, *(plot.secrets if plot else ())) if secret}
    shared = plot.passages if plot else {}
    for key, resource in resources.items():
        if isinstance(resource, Plot | Archetype):
            yield from misworded(("resources", key), resource, shared | resource.passages)
        if isinstance(resource, Character) and resource.talk:
            yield from _talk(("resources", key, "talk"), resource.id, resource.talk)
        for steps, part in () if isinstance(resource, WorldBook) else _parts(("resources", key), resource):
            if isinstance(part, Sprite):
                for count, path in enumerate(sorted(part.every_picture() - media)):
                    hint = near_miss(path, media - part.every_picture()) if count < 10 else ""
                    yield (*steps, "layers"), f"a sprite needs the media file '{path}'{hint}"
            elif isinstance(part, BeatStep):
                who = part.who or part.speaker or (plot.lead if plot else OPEN_ROLE)
                # Whoever is cast in the open role shows the looks that they have.
                if who != OPEN_ROLE and who in figures and not _is_lent(steps, plot):
                    yield from _unknown_looks(steps, part, figures[who])
            elif (
                isinstance(part, Whereabouts | Dress)
                and plot
                and plot.lead != OPEN_ROLE
                and plot.lead in figures
            ):
                yield from _unknown_looks(steps, part, figures[plot.lead])
            elif isinstance(part, ByName):
                yield from misworded_by_name(steps, part, shared)
            elif (
                isinstance(part, Learn)
                and part.who == PLAYER
                and part.learn in secrets
                and "daily" not in steps
            ):
                advice = "reaches the player through its `when`, not through `learn`"
                yield (*steps, "learn"), f"the secret '{part.learn}' {advice}"


def _is_lent(steps: Steps, plot: Plot | None) -> bool:
    """Small talk is written for anyone, who shows the looks that they have."""
    if not (plot and plot.parts and str(steps[1]).startswith("plot/")):
        return False
    name = plot.moves[int(steps[3])].id if steps[2] == "moves" else str(steps[3])
    return steps[2] == "parts" or any(name.startswith(lent_name(who, "")) for who in plot.parts)


def _talk(at: Steps, who: str, talk: Talk) -> _Found:
    yield from misworded(at, talk, {})
    own = {move.id for move in talk.moves}
    for name in (name for name in talk.phrasings if name not in own):
        yield (*at, "phrasings", name), f"their talk has no move '{name}'{near_miss(name, own)}"
    for steps, part in _parts(at, talk):
        if isinstance(part, Move) and (part.kind != "talk" or part.check):
            yield steps, "a character's own move is talk, with no check"
        elif isinstance(part, BeatStep) and {part.speaker, part.who} - {None, who}:
            yield steps, f"in their own talk only '{who}' speaks or acts"
        elif isinstance(part, OF_A_PLOT):
            yield (
                steps,
                f"talk travels to other plots, so it cannot hold `{next(iter(type(part).model_fields))}`",
            )


def _unknown_looks(steps: Steps, beat: BeatStep | Whereabouts | Dress, figure: Figure) -> _Found:
    drawn = figure.sprite
    offered = (drawn.expressions, drawn.poses, drawn.outfits) if drawn else ((), (), ())
    for key, choices in zip(("face", "pose", "outfit"), offered, strict=True):
        if (wanted := getattr(beat, key, None)) and wanted not in choices:
            yield (*steps, key), f"'{figure.id}' has no look '{wanted}'{near_miss(wanted, choices)}"


def _passages(resources: Mapping[str, Header]) -> _Found:
    key, plot = next(((key, each) for key, each in resources.items() if isinstance(each, Plot)), ("", None))
    if plot is None:
        return
    own = _plays(plot.passages)
    circles = list(_circle(key, own, own))
    yield from circles
    for key, archetype in resources.items():
        if isinstance(archetype, Archetype):
            for name in archetype.passages:
                if name not in own:
                    message = f"the plot has no passage '{name}' to replace{near_miss(name, own)}"
                    yield ("resources", key, "passages", name), message, name
            if not circles:
                yield from _circle(key, own | _plays(archetype.passages), archetype.passages)


def _plays(passages: Mapping[str, Passage]) -> dict[str, list[str]]:
    return {name: [step.play for step in find_all(Play, steps)] for name, steps in passages.items()}


def _circle(key: str, plays: dict[str, list[str]], written_here: Collection[str]) -> _Found:
    try:
        TopologicalSorter(plays).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        first = next(name for name in circle if name in written_here)
        yield (
            ("resources", key, "passages", first),
            f"passages play each other in a circle: {' > '.join(circle)}",
        )


def _parts(steps: Steps, part: Any) -> Iterator[tuple[Steps, BaseModel]]:
    if isinstance(part, BaseModel):
        yield steps, part
        fields = type(part).model_fields
        inside: Any = ((field.alias or name, getattr(part, name)) for name, field in fields.items())
    else:
        inside = part.items() if isinstance(part, dict) else enumerate(part)
    for key, value in inside:
        if value and isinstance(value, tuple | dict | BaseModel) and not isinstance(value, Condition):
            yield from _parts((*steps, key), value)
