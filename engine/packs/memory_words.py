"""Checks what a pack gives the lead to say from memory."""

import re
from collections.abc import Collection, Iterator, Mapping

from engine.packs.company import Talk
from engine.packs.plot import Plot
from engine.packs.problems import Steps, near_miss
from engine.packs.reminiscence import SLOTS
from engine.packs.resources import Archetype
from engine.packs.steps import BeatStep, ByName, Cases, If, OneOf, Passage, Play

_PLAIN_MACRO = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_EVERYWHERE = ("char", "user", "persona")
_OF_A_NAME = ("name", "subject")

_Found = Iterator[tuple[Steps, str]]


def misworded(at: Steps, voice: Plot | Archetype | Talk, shared: Mapping[str, Passage]) -> _Found:
    for occasion, passage in voice.reminiscences.items():
        yield from _words_only((*at, "reminiscences", occasion), passage, SLOTS.get(occasion, ()), shared)
    seen = set()
    for index, concern in enumerate(voice.concerns):
        if concern.id in seen:
            yield (*at, "concerns", index), f"concern '{concern.id}' is defined twice"
        seen.add(concern.id)
        for number, passage in enumerate(concern.lines):
            yield from _words_only((*at, "concerns", index, "lines", number), passage, (), shared)


def misworded_by_name(at: Steps, step: ByName, shared: Mapping[str, Passage]) -> _Found:
    return _words_only((*at, "then"), step.then, _OF_A_NAME, shared)


def _words_only(at: Steps, passage: Passage, slots: Collection[str], shared: Mapping[str, Passage]) -> _Found:
    """The search behind `pack check` plays no memory, so a plot must not be able to turn on one."""
    for message in dict.fromkeys(_faults(passage, slots, shared)):
        yield at, message


def _faults(passage: Passage, slots: Collection[str], shared: Mapping[str, Passage]) -> Iterator[str]:
    waiting, played = list(passage), set()
    while waiting:
        match step := waiting.pop(0):
            case BeatStep():
                yield from _unknown_macros(step, slots)
            case If():
                waiting += [*step.then, *step.otherwise]
            case Cases():
                waiting += step.cases
            case OneOf():
                waiting += [each for variant in step.one_of for each in variant]
            case Play():
                waiting += shared.get(step.play, ()) if step.play not in played else ()
                played.add(step.play)
            case _:
                key = next(iter(type(step).model_fields))
                yield f"what is said from memory may hold only beats and choices among them, not `{key}`"


def _unknown_macros(beat: BeatStep, slots: Collection[str]) -> Iterator[str]:
    for name in (name for text in beat.versions for name in _PLAIN_MACRO.findall(text)):
        if name.lower() not in (*slots, *_EVERYWHERE):
            offered = ", ".join(f"{{{{{each}}}}}" for each in (*slots, *_EVERYWHERE))
            yield f"there is no macro '{name}' here, only {offered}{near_miss(name, slots)}"
