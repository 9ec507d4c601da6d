"""Turn-taking: weighs every way in which a run of speeches can be shared out, forward and then back.

A state is who speaks, and who last spoke before them. So a tag anywhere in an exchange settles all of it.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from heapq import nlargest
from typing import NamedTuple

SOMEBODY = ""
"""Anyone who is not on the roster."""
_KEPT = 24

State = tuple[str | None, str | None]


class Turn(NamedTuple):
    presence: Mapping[str, float]
    """Of all who may speak, `SOMEBODY` among them."""
    fit: Mapping[str, float]
    """How well the speech and its tag suit each of them."""
    same: float
    back: float
    """The odds of the last speaker and of the one before, against 1 for a third who is plainly there."""
    to: Mapping[str, float]
    """What it adds to the odds that each is the one who is being answered."""


class Share(NamedTuple):
    speakers: dict[str, float]
    partner: str | None


def share_out(turns: Sequence[Turn]) -> list[Share]:
    ahead: dict[State, float] = {(None, None): 1}
    steps = []
    for turn in turns:
        links = [(state, *link) for state in ahead for link in _links(state, turn)]
        reached: defaultdict[State, float] = defaultdict(float)
        for state, following, odds in links:
            reached[following] += ahead[state] * odds
        ahead = _normal({state: reached[state] for state in nlargest(_KEPT, reached, reached.__getitem__)})
        steps.append((ahead, [link for link in links if link[1] in ahead]))
    shares = []
    behind = dict.fromkeys(ahead, 1.0)
    for ahead, links in reversed(steps):
        shares.append(_share(_normal({state: odds * behind.get(state, 0) for state, odds in ahead.items()})))
        earlier: defaultdict[State, float] = defaultdict(float)
        for state, following, odds in links:
            earlier[state] += odds * behind.get(following, 0)
        behind = _normal(earlier)
    return shares[::-1]


def _links(state: State, turn: Turn) -> list[tuple[State, float]]:
    last, before = state
    odds = dict(turn.presence)
    if last is not None:
        # Two unnamed speakers need not be the same one.
        odds[last] = turn.same + (0 if last != SOMEBODY else odds[SOMEBODY])
    if before is not None:
        odds[before] = turn.back * (0.5 + turn.presence.get(before, 0) / 2)
    whole = sum(odds.values())
    links: list[tuple[State, float]] = []
    for who, fit in turn.fit.items():
        other = before if who == last else last
        links.append(((who, other), odds.get(who, 0) / whole * fit * turn.to.get(other or SOMEBODY, 1)))
    return links


def _share(states: Mapping[State, float]) -> Share:
    speakers: defaultdict[str, float] = defaultdict(float)
    for (who, _), odds in states.items():
        speakers[who or SOMEBODY] += odds
    likeliest = max(states, key=states.__getitem__)
    return Share(dict(speakers), likeliest[1] if states[likeliest] > 0.8 else None)


def _normal(odds: Mapping[State, float]) -> dict[State, float]:
    whole = sum(odds.values())
    return {state: each / whole for state, each in odds.items()}
