"""Checks a pack's shape and every reference in it."""

from collections import Counter
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any

from pydantic import ValidationError

from engine.errors import GameError
from engine.packs.fields import OPEN_ROLE, PLAYER, KnownIds, find_all
from engine.packs.pack import Pack
from engine.packs.plot import Plot
from engine.packs.resources import DEFAULT_PERSONA, Character, Figure, ItemSpec, Persona, WorldBook
from engine.packs.sprite import Sprite
from engine.packs.steps import BeatStep, Learn, Play, SetFlags

_NO_PLOT = Plot.model_construct(scenes=())  # type: ignore[call-arg]  # Only its empty lists are read.


def validate_pack(document: dict[str, Any]) -> Pack:
    pack = _parse(document, known=None)
    if (plots := len(pack.of_kind(Plot))) > 1:
        raise GameError("bad_pack", f"A pack may have one plot; this one has {plots}.")
    if not pack.resources:
        raise GameError("bad_pack", "The pack has no resources.")
    plot = pack.plot or _NO_PLOT
    ids = _ids(pack, plot)
    # The second pass knows what exists, so each dangling reference is reported where it stands.
    _parse(document, known={kind: set(names) for kind, names in ids.items()})
    problems = [*_duplicates(ids), *_unknown_looks(pack, plot), *_misused_steps(pack, plot)]
    if problems:
        raise GameError("bad_pack", "\n".join(problems))
    return pack


def _parse(document: dict[str, Any], known: KnownIds | None) -> Pack:
    try:
        return Pack.model_validate(document, context=known)
    except ValidationError as error:
        problems = [
            f"{_location(document, problem['loc'])}: {problem['msg'].removeprefix('Value error, ')}"
            for problem in error.errors()
            # A list whose only entry is wrong is also reported as empty, which would mislead.
            if problem["type"] != "too_short" or not problem["input"]
        ]
        raise GameError("bad_pack", "\n".join(problems)) from error


def _location(document: Any, path: tuple[int | str, ...]) -> str:
    """Names list entries by id where they have one, and skips the schema's own tags."""
    names = []
    for index, key in enumerate(path):
        if isinstance(document, list) and isinstance(key, int) and key < len(document):
            document = document[key]
            names.append(str(document.get("id", key + 1) if isinstance(document, dict) else key + 1))
        elif isinstance(document, dict) and key in document and path[index + 1 : index + 2] != (key,):
            document = document[key]
            names.append(str(key))
        elif index == len(path) - 1 and isinstance(key, str):
            names.append(str(key))
    return " > ".join(name for name in names if name != "resources")


def _ids(pack: Pack, plot: Plot) -> dict[str, list[str]]:
    characters = list(pack.of_kind(Character))
    characters += [OPEN_ROLE] if plot.lead == OPEN_ROLE and OPEN_ROLE not in characters else []
    cast = characters + [figure.id for figure in plot.cast]
    specs = pack.of_kind(ItemSpec)
    backgrounds = [spec.background for spec in specs.values() if spec.background]
    return {
        "resource": list(pack.resources),
        "media file": list(pack.media),
        "character": characters,
        "cast member": sorted(set(cast)),
        "person": [PLAYER, *cast],
        "persona": list(pack.of_kind(Persona)),
        "world book": list(pack.of_kind(WorldBook)),
        "item spec": list(specs),
        "skill": list(pack.of_kind(Persona).get(plot.persona or "", DEFAULT_PERSONA).skills),
        "scene": [scene.id for scene in plot.scenes],
        "move": [move.id for move in plot.moves],
        "thing": [thing.id for thing in plot.things],
        "check": [move.check.id for move in plot.moves if move.check],
        "event": [event.id for event in plot.events],
        "ending": [ending.id for ending in plot.endings],
        "flag": sorted({flag for step in find_all(SetFlags, pack) for flag in step.set}),
        "fact": [fact.id for fact in (*plot.facts, *plot.secrets, *backgrounds)],
        "item": [item.id for item in plot.items],
        "promise": [promise.id for promise in plot.promises],
        "clock": [clock.id for clock in plot.clocks],
        "passage": list(plot.passages),
    }


def _duplicates(ids: dict[str, list[str]]) -> Iterator[str]:
    for kind, names in ids.items():
        yield from (f"{kind} '{name}' is defined twice" for name, n in Counter(names).items() if n > 1)


def _unknown_looks(pack: Pack, plot: Plot) -> Iterator[str]:
    figures: dict[str, Figure] = {**pack.of_kind(Character), **{figure.id: figure for figure in plot.cast}}
    for sprite in find_all(Sprite, tuple(figures.values())):
        for path in sorted(sprite.every_picture() - pack.media.keys()):
            yield f"a sprite needs the media file '{path}'"
    for beat in find_all(BeatStep, pack):
        who = beat.who or beat.speaker or plot.lead
        if who == OPEN_ROLE:
            continue  # Whoever is cast shows the looks that they have.
        drawn = figures[who].sprite
        offered = (drawn.expressions, drawn.poses, drawn.outfits) if drawn else ((), (), ())
        for wanted, choices in zip((beat.face, beat.pose, beat.outfit), offered, strict=True):
            if wanted and wanted not in choices:
                yield f"'{who}' has no look '{wanted}', wanted by the beat “{beat.versions[0][:40]}”"


def _misused_steps(pack: Pack, plot: Plot) -> Iterator[str]:
    plain_facts = {fact.id for fact in plot.facts}
    for step in find_all(Learn, pack):
        if step.who == PLAYER and step.learn not in plain_facts:
            yield f"the secret '{step.learn}' reaches the player through its `when`, not through `learn`"
    plays = {name: {step.play for step in find_all(Play, steps)} for name, steps in plot.passages.items()}
    try:
        TopologicalSorter(plays).prepare()
    except CycleError as error:
        yield f"passages play each other in a circle: {' > '.join(error.args[1])}"
