"""What the company do to each other's feelings, and what they make of how the player treats another."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.language.appraisal import HURTFUL, appraise
from engine.language.gestures import Gesture
from engine.language.writing import mentions
from engine.mind import showing
from engine.mind.emotions import Signals
from engine.mind.responding import Situation
from engine.packs.fields import PLAYER, Dimension
from engine.rules.feelings import Why
from engine.rules.memory import TakenToHeart
from engine.state.node import Beat
from engine.state.queries import gathered
from engine.turn import aftermath, response_effects, stirring
from engine.turn.draft import Draft, Source, Staging

Way = Literal["teased", "praised", "hurt", "agreed", "crossed", "shared"]
FOND, COOL = 45, 20
"""Of affinity: from this they like another, and under this they do not."""
NEWS: tuple[Gesture, ...] = ("good_news", "bad_news", "worry", "tired", "confide")
"""What the player says of themselves is meant for all who hear it."""

_SOURCE = Source("engine", "rapport")
_FULLY_FELT, _LEAST_WEIGHT, _ON_A_FRIENDS_SIDE = 40, 0.5, 35


class _Effect(NamedTuple):
    signals: Signals
    bond: dict[Dimension, float]


_EFFECTS: dict[Way, _Effect] = {
    "teased": _Effect({"shame": 0.6}, {"intimacy": 2}),
    "praised": _Effect({"joy": 0.5, "shame": 0.4}, {"affinity": 3}),
    "hurt": _Effect({"sadness": 0.6}, {"affinity": -4, "trust": -2}),
    "agreed": _Effect({}, {"affinity": 1}),
    "crossed": _Effect({}, {"affinity": -1, "respect": 1}),
    "shared": _Effect({}, {"affinity": 2, "intimacy": 3}),
}
_WAYS: dict[Gesture, Way] = {
    "tease": "teased", "jab": "hurt", "praise": "praised", "thanks": "praised",
    "insult": "hurt", "threat": "hurt", "dismiss": "hurt",
}  # fmt: skip


def affinity(draft: Draft, who: str, toward: str) -> float:
    return draft.state.relationships.bond(who, toward).figures["affinity"]


def land(draft: Draft, by: str, on: str, way: Way) -> None:
    """Of the last thing that `by` said in this turn. Teasing is only fun between those who get on."""
    said = next((beat for beat in reversed(draft.beats) if beat.speaker == by), None)
    effect = _EFFECTS["hurt" if way == "teased" and affinity(draft, on, by) < COOL else way]
    with draft.turned_to(on):
        if stirring.is_paused(draft):
            return
        for dimension, amount in effect.bond.items():
            draft.feel(on, by, dimension, amount, move=way, source=_SOURCE)
        if effect.signals and said:
            draft.record([TakenToHeart(who=on, memory=said.id, weight=1)], _SOURCE)
            why = stirring.because_of(draft, len(draft.events) - 1, f"{way}_by_other")
            _feel(draft, effect.signals, why)


def read_between(draft: Draft, by: str, beats: Sequence[Beat], to: str) -> None:
    """A model's words are read as the player's are. They are meant for whom they name, or else for `to`."""
    book = draft.book
    said = " ".join(beat.text for beat in beats if beat.kind == "dialogue" and beat.speaker == by)
    others = (who for who in gathered(book, draft.state) if who != by)
    on = next((who for who in others if any(mentions(said, name) for name in book.names_of(who))), to)
    if on and said and (read := appraise(said, book.names_of(on))) and read.gesture in _WAYS:
        is_in_fun = read.gesture == "jab" and affinity(draft, on, by) >= FOND
        land(draft, by, on, "teased" if is_in_fun else _WAYS[read.gesture])


def take_to_heart(draft: Draft) -> None:
    """For the one whom the player's line was about, while the draft is turned to them."""
    if draft.line and not stirring.is_paused(draft):
        weight = round(max(_LEAST_WEIGHT, min(1, stirring.risen(draft) / _FULLY_FELT)), 2)
        draft.record([TakenToHeart(who=draft.book.lead.id, memory=draft.line.id, weight=weight)], _SOURCE)


def takes_the_side_of(draft: Draft, who: str, other: str, gesture: Gesture | None) -> bool:
    return gesture in HURTFUL and affinity(draft, who, other) >= _ON_A_FRIENDS_SIDE


def overhear(draft: Draft, gesture: Gesture | None, meant_for: str) -> None:
    """While the draft is turned to one who only hears the player's line."""
    who = draft.book.lead.id
    if not gesture or stirring.is_paused(draft):
        return
    if takes_the_side_of(draft, who, meant_for, gesture):
        draft.feel(who, PLAYER, "affinity", -1, move="friend_hurt", source=_SOURCE)
        _feel(draft, {"anger": 0.5}, stirring.because_of_the_line(draft, "friend_hurt"))
    elif (
        gesture in NEWS
        and not draft.licence.only_talks_about
        and (response := Situation(draft.book, draft.state).response_to(gesture))
    ):
        aftermath.begin_the_day(draft)
        response_effects.feel(draft, response, stirring.because_of_the_line(draft, gesture), 1)
        draft.restage(Staging(who, showing.face(draft.book, draft.state)), _SOURCE)


def _feel(draft: Draft, signals: Signals, why: Why) -> None:
    aftermath.begin_the_day(draft)
    stirring.stir(draft, signals, why, tires=why.what)
    draft.restage(Staging(draft.book.lead.id, showing.face(draft.book, draft.state)), _SOURCE)
