"""Gives a character the built-in small talk, and their own, under names that nobody else in the story has."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from engine.packs.fields import OPEN_ROLE, PLAYER

Document = dict[str, Any]

_PERSON_KEYS = ("say", "act", "who", "toward", "present")
_FLAG_KEYS = ("set", "unset", "flag")
_MOVE_KEYS = ("did", "last", "asked", "instead", "follows")
_CONDITION_KEYS = ("if", "when", "suggest_when", "all", "any", "not")
_PASSAGE_KEYS = ("do", "then", "else")
_SHARED_WORDS = ("words", "again", "idle_phrases", "off_topic")
# What belongs to the plot that the talk was written for, and so stays behind.
_OF_A_PLOT = {
    *("go", "enter", "leave", "call", "hang_up", "wait", "until", "overnight", "promise", "settle", "item"),
    *("notice", "learn", "tick", "scene", "visited", "sees", "fired", "passed", "failed", "clock", "knows"),
    *("holds", "owns", "believes", "ending", "during"),
}
_MOVES_THE_STORY = {"enter", "item", "check"}
_NEVER: Document = {"not": {}}


def add_own_talk(plot: Document, character: Document) -> None:
    """For the lead of the plot that the small talk is written in."""
    if not (talk := _renamed(character.get("talk"), character["id"])):
        return
    plot["passages"] |= talk.get("passages", {})
    plot["reminiscences"] = plot.get("reminiscences", {}) | talk.get("reminiscences", {})
    plot["concerns"] = talk.get("concerns") or plot.get("concerns", [])
    plot |= {"asked_again": talk["asked_again"]} if "asked_again" in talk else {}
    plot |= {"phrasings": plot.get("phrasings", {}) | talk["phrasings"]} if "phrasings" in talk else {}
    own = {move["id"]: move for move in talk.get("moves", ())}
    plot["moves"] = [*(move for move in plot.get("moves", ()) if move["id"] not in own), *own.values()]


def lend_small_talk(plot: Document, stock: Document, who: str) -> None:
    """`stock` is the built-in plot as it would be with them as its lead."""
    moves = [move for move in stock["moves"] if _travels(move, stock["passages"])]
    # A question is no use without the move that hears its answer.
    left = (move for move in stock["moves"] if move not in moves)
    unanswered = {name for move in left for name in listed(move.get("when", {}).get("last", []))}
    moves = [move for move in moves if move["id"] not in unanswered]
    port = _Port(who, {move["id"] for move in moves})
    ported = [port.part(move) | {"id": port.name(move["id"]), "time": "any"} for move in moves]
    passages = {port.name(name): port.passage(each) for name, each in stock["passages"].items()}
    phrasings = {
        port.name(name): port.phrasing(each)
        for name, each in stock["phrasings"].items()
        if name in port.moves
    }
    part = {key: stock[key] for key in _SHARED_WORDS if key in stock} | {
        "moves": [move["id"] for move in ported],
        "reminiscences": {name: port.passage(each) for name, each in stock["reminiscences"].items()},
        "concerns": [
            port.part(each) | {"lines": list(map(port.passage, each.get("lines", ())))}
            for each in stock["concerns"]
        ],
        "asked_again": port.passage(stock.get("asked_again", [])),
        "at_ease": port.condition(stock.get("at_ease", {})),
    }
    # A flag is known by being set, and the moves that set some of them have stayed behind.
    passages[port.name("flags")] = [{"set": sorted(port.flags)}]
    plot["moves"] = [*plot.get("moves", ()), *ported]
    plot["passages"] = plot.get("passages", {}) | passages
    plot["phrasings"] = plot.get("phrasings", {}) | phrasings
    plot["parts"] = plot.get("parts", {}) | {who: part}


def lent_name(who: str, name: str) -> str:
    return f"{who}--{name}"[:64]


def _travels(move: Document, passages: Mapping[str, Any]) -> bool:
    return (
        move.get("kind") != "deed"
        and move.get("time") != "real"
        and _MOVES_THE_STORY.isdisjoint(_keys(move, passages))
        and _OF_A_PLOT.isdisjoint(move.get("when", ()))
        and "present" not in move.get("when", ())
    )


def _keys(part: Any, passages: Mapping[str, Any]) -> Iterator[str]:
    for each in listed(part):
        for key, value in each.items() if isinstance(each, dict) else ():
            yield key
            yield from _keys(passages[value] if key == "play" else value, passages)


def _renamed(part: Any, own_id: str) -> Any:
    """Talk names its character by their own id, and its pack's sounds do not come along."""
    if isinstance(part, list):
        return [_renamed(each, own_id) for each in part]
    if not isinstance(part, dict):
        return part
    return {
        key: OPEN_ROLE if key in _PERSON_KEYS and value == own_id else _renamed(value, own_id)
        for key, value in part.items()
        if not (key in ("sound", "music") and isinstance(value, str))
    }


class _Port:
    """A step that needs the other plot is left out, and a condition that does never holds."""

    def __init__(self, who: str, moves: Collection[str]) -> None:
        self._who, self.moves = who, moves
        self.flags: set[str] = set()

    def name(self, name: str) -> str:
        return lent_name(self._who, name)

    def passage(self, steps: Any) -> list[Document]:
        return [self.part(step) for step in listed(steps) if not self._needs_the_plot(step)]

    def condition(self, when: Any) -> Any:
        if isinstance(when, list):
            return list(map(self.condition, when))
        lacks_a_move = any(key in when and not self._value(key, when[key]) for key in ("did", "last"))
        return _NEVER if lacks_a_move or self._needs_the_plot(when) else self.part(when)

    def phrasing(self, phrasing: Any) -> Any:
        return self.part(phrasing) if isinstance(phrasing, dict) else phrasing

    def part(self, part: Document) -> Document:
        return {key: self._value(key, value) for key, value in part.items()}

    def _needs_the_plot(self, part: Document) -> bool:
        people = (who for key in _PERSON_KEYS for who in listed(part.get(key, [])))
        return not _OF_A_PLOT.isdisjoint(part) or any(who not in (OPEN_ROLE, PLAYER) for who in people)

    def _value(self, key: str, value: Any) -> Any:
        if key in _PERSON_KEYS:
            return self._who if value == OPEN_ROLE else value
        if key in _FLAG_KEYS:
            self.flags.update(flags := [self.name(flag) for flag in listed(value)])
            return flags
        if key in _MOVE_KEYS:
            return [self.name(move) for move in listed(value) if move in self.moves]
        if key in _CONDITION_KEYS:
            return self.condition(value)
        if key in _PASSAGE_KEYS:
            return self.passage(value)
        if key == "one_of":
            return list(map(self.passage, value))
        if key in ("cases", "answers"):
            return list(map(self.part, value))
        return self.name(value) if key == "play" else value


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
