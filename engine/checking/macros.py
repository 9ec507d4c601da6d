"""Macros that nothing would fill, and lines that leave out what they are meant to say."""

import re
from collections.abc import Iterator

from engine.checking.places import parts_of, unknown_names
from engine.language.macros import expand
from engine.packs.fields import Wording, find_all
from engine.packs.occasions import Voiced
from engine.packs.pack import Pack
from engine.packs.steps import ByName
from engine.packs.temperament import Utterance

_MACRO = re.compile(r"\{\{([^{}]*)\}\}")
_EVERYWHERE = ("char", "user", "persona")
_FROM_HER_SHEET = (" > daily > happenings > ", " > daily > milestones > ", " > daily > writings > ")
_CARRIERS: dict[str, tuple[Voiced, ...]] = {
    "what": (
        "errand_taken", "errand_moved", "errand_when", "errand_noted", "errand_cancelled", "errand_done",
        "errand_habit", "reminder", "reminder_late", "nudge", "last_nudge", "first_todo",
    ),
    "when": ("errand_taken", "errand_moved", "reminder_late", "tells_time"),
    "list": ("errand_list", "errand_which", "tells_day"),
    "quote": ("reminder_memory", "first_plan", "lets_slip", "recalls_together"),
    "topic": ("opens_topic", "no_take"),
    "doing": ("tells_doing",),
    "span": ("tells_how_long",),
    "occasion": ("marks_the_day",),
}  # fmt: skip
# A line for these may use the macro or leave it out.
_OFFERED: dict[str, tuple[Voiced, ...]] = {
    "changes": ("reads_changes",),
    "other": (
        "sees_arrive", "sees_leave", "agrees", "differs", "asks_other", "teases_other", "teased_by_other",
        "praises_other", "praised_by_other", "takes_side", "joins_in", "seconds", "likes_other",
        "unsure_of_other", "dislikes_other", "recalls_together",
    ),
}  # fmt: skip
_LINE = re.compile(r"(.* > temperament > (?:lines|takes) > (\w+) > (?:\w+ > )?\d+) > \d+")


def macro_slips(pack: Pack) -> Iterator[str]:
    plot = pack.plot
    real_moves = tuple(move for move in plot.moves if move.time == "real") if plot else ()
    of_daily_life = {id(each) for each in find_all(Wording, (plot.daily, real_moves))} if plot else set()
    lines: dict[tuple[str, str], list[Utterance]] = {}
    by_name: list[str] = []
    for where, part in parts_of(pack):
        if isinstance(part, ByName):
            by_name.append(f"{where} > ")
        if isinstance(part, Utterance) and (line := _LINE.fullmatch(where)):
            lines.setdefault((line[1], line[2]), []).append(part)
        # The loader has seen to those of a `by_name`.
        is_daily = id(part) in of_daily_life and not where.startswith(tuple(by_name))
        if isinstance(part, Wording) and (is_daily or " > temperament > " in where):
            known = _known_at(where)
            left = (expand(text, dict.fromkeys(known, ""), seed="") for text in part.versions)
            yield from unknown_names(where, "macro", dict.fromkeys(_MACRO.findall(" ".join(left))), known)
    for (where, occasion), beats in lines.items():
        for macro in _carried_by(occasion):
            if not all(_uses(text, macro) for text in _in_each_language(beats)):
                yield f"{where}: a line for `{occasion}` must use {{{{{macro}}}}}, in each language."


def _known_at(where: str) -> list[str]:
    if line := _LINE.fullmatch(where):
        offered = (macro for macro, occasions in _OFFERED.items() if line[2] in occasions)
        return [*_EVERYWHERE, "you", *_carried_by(line[2]), *offered]
    return [*_EVERYWHERE, *(("like", "goal") if any(part in where for part in _FROM_HER_SHEET) else ())]


def _carried_by(occasion: str) -> list[str]:
    return [macro for macro, occasions in _CARRIERS.items() if occasion in occasions]


def _in_each_language(beats: list[Utterance]) -> Iterator[str]:
    for index in (0, -1):
        yield " ".join(beat.versions[index] for beat in beats)


def _uses(text: str, macro: str) -> bool:
    return macro in (name.strip().lower() for name in _MACRO.findall(text))
