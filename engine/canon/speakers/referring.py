"""Tells whom each name and pronoun means."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import NamedTuple

from engine.canon.cues import Heard, Mention
from engine.canon.people import Reference, Roster
from engine.canon.speakers.speeches import bearers, fits_description
from engine.canon.speakers.turns import SOMEBODY

_BY_ROLE = {"subject": 1.0, "possessive": 0.5, "other": 0.35, "vocative": 0.3}
_EACH_RIVAL, _EACH_PARAGRAPH, _FORGOTTEN = 0.6, 0.6, 0.02
_CLEAR = 0.75
_STRANGERS = {"f": "(a woman)", "m": "(a man)"}


class Referring(NamedTuple):
    references: list[Reference]
    chances: dict[Mention, dict[str, float]]
    """Of being meant, for each mention that is no name. `SOMEBODY` may be among them."""


def referring_in(heard: Heard, roster: Roster, settled: Mapping[Mention, Reference]) -> Referring:
    """`settled` are the mentions that stand for speakers who are known."""
    attention, found = _Attention(roster), Referring([], {})
    starts, last = [each.start for each in heard.paragraphs], 0
    for mention in heard.mentions:
        if (paragraph := bisect_right(starts, mention.start)) != last:
            attention.fade(_EACH_PARAGRAPH ** (paragraph - last))
            last = paragraph
        ids = bearers(mention, roster)
        if len(ids) == 1 and mention.form not in roster.shared:
            chances = {ids[0]: 1.0}
        else:
            chances = attention.chances(mention, ids)
            found.chances[mention] = {
                who if who in roster.people else SOMEBODY: chance for who, chance in chances.items()
            }
        reference = settled.get(mention) or _likeliest(mention, chances)
        if reference and reference.who in roster.people:
            found.references.append(reference)
        if reference and (not mention.quoted or mention.role == "vocative"):
            attention.turn_to(reference)
    return found


def _likeliest(mention: Mention, chances: Mapping[str, float]) -> Reference | None:
    if not chances:
        return None
    who = max(chances, key=chances.__getitem__)
    return Reference(mention, who, chances[who] >= _CLEAR and mention.kind != "description")


class _Attention:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._on: dict[str, float] = {}
        self._subject = ""

    def fade(self, share: float) -> None:
        self._on = {who: left for who, held in self._on.items() if (left := held * share) > _FORGOTTEN}

    def turn_to(self, reference: Reference) -> None:
        weight, gender = _BY_ROLE[reference.mention.role], self._gender(reference.who)
        for who in self._on:
            if who == reference.who or not gender or self._gender(who) in (gender, ""):
                self._on[who] *= 1 - (1 - _EACH_RIVAL) * weight
        # A pronoun keeps someone in mind, but cannot bring them there as a name does.
        is_a_guess = reference.mention.kind == "pronoun" and not reference.sure
        self._on[reference.who] = self._on.get(reference.who, 0) + weight * (0.4 if is_a_guess else 1)
        if reference.mention.role == "subject":
            self._subject = reference.who

    def chances(self, mention: Mention, ids: tuple[str, ...]) -> dict[str, float]:
        if ids:
            held = {who: self._on[who] for who in ids if who in self._on}
        elif mention.kind == "pronoun":
            held = {who: held * self._fit(who, mention) for who, held in self._on.items()}
        elif mention.gender in _STRANGERS and not mention.quoted:
            # Somebody with no name still takes the pronouns that follow.
            held = {_STRANGERS[mention.gender]: 0.3} | {
                who: held
                for who, held in self._on.items()
                if who != self._subject and fits_description(who, mention, self._roster)
            }
        else:
            return {}
        whole = sum(held.values()) + _FORGOTTEN
        return {who: each / whole for who, each in held.items() if each}

    def _gender(self, who: str) -> str:
        person = self._roster.people.get(who)
        return person.gender if person else next(key for key, each in _STRANGERS.items() if each == who)

    def _fit(self, who: str, pronoun: Mention) -> float:
        person, gender = self._roster.people.get(who), self._gender(who)
        if (person and person.is_narrator) or gender not in ("", pronoun.gender):
            return 0
        is_object = pronoun.role == "other" and not pronoun.form.endswith("self")
        return (1 if gender else 0.4) * (0.3 if is_object and who == self._subject else 1)
