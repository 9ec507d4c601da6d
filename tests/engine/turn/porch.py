"""A plot whose lead names the occasion of each remark, so that a test can read what she meant."""

import json
from typing import get_args

from engine.packs.reminiscence import SLOTS, Occasion
from engine.state.reducer import State
from tests.player import words
from tests.writing_packs import character, plot, write_pack

WEEK = 7 * 24 * 60


def says(text, **more):
    return {"say": "ilse", "text": text, **more}


def move(name, phrase, *steps, **more):
    return {"id": name, "phrases": [phrase], "do": list(steps), **more}


REMINISCENCES = {
    occasion: says(" ".join([f"<{occasion}>", *(f"{{{{{slot}}}}}" for slot in SLOTS.get(occasion, ()))]))
    for occasion in get_args(Occasion)
}
MOVES = [
    move("doze", "zzz", says("Night."), {"overnight": "08:00"}),
    move("week", "skip a week", says("A week."), {"wait": WEEK}),
    move("seasons", "skip the seasons", says("Seasons."), *[{"wait": WEEK}] * 40),
    move("harbour", "describe the harbour", says("Grey. Have you ever sailed a boat?", wonders=True)),
    move("biscuits", "are there any biscuits?", says("In the tin.")),
    move("paint", "I paint the fence", says("White."), {"set": "painted"}, kind="deed"),
    move("alarm", "ring the alarm", says("Fire!"), {"set": "fire"}),
    move("douse", "douse the flames", says("Out."), {"unset": "fire"}),
    move("leave", "cast off for good", says("Farewell."), {"set": "over"}),
    {"id": "quiet", "kind": "silence", "do": [{"text": "Gulls."}]},
    {"id": "puzzled", "kind": "unmatched", "do": [says("Eh.")]},
]


def porch(**more):
    usual = {
        "lead": "ilse",
        "moves": MOVES,
        "reminiscences": REMINISCENCES,
        "at_ease": {"not": {"flag": "fire"}},
        "endings": [{"id": "gone", "title": "Gone", "when": {"flag": "over"}, "do": [{"text": "The end."}]}],
    }
    written = plot(**{key: value for key, value in (usual | more).items() if value is not None})
    # A copy, since YAML would write a repeated object as an alias.
    return json.loads(json.dumps(written))


def begin(player, tmp_path, **more):
    player.install(write_pack(tmp_path, "porch", porch(**more), character()))
    return player.new("porch", "en", 1)


def waits(player, turns):
    """What she says unasked, by the number of the turn."""
    said = ((turn, words(player.wait()).removeprefix("Gulls.").strip()) for turn in range(1, turns + 1))
    return {turn: text for turn, text in said if text}


def business(player):
    return State.model_validate(player.state).loops.of("ilse")


def outcomes(player):
    return [each.outcome for each in business(player).closed]
