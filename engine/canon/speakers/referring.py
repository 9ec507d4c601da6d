"""Tells whom each name and pronoun means."""

from bisect import bisect_right
from collections.abc import Mapping

from engine.canon.cues import Heard, Mention
from engine.canon.people import Reference, Roster
from engine.canon.speakers.speeches import bearers

_BY_ROLE = {"subject": 1.0, "possessive": 0.5, "other": 0.4, "vocative": 0.3}
_EACH_MENTION, _EACH_PARAGRAPH, _FORGOTTEN = 0.8, 0.6, 0.02
_CLEAR = 3
_STRANGER = {"f": "(a woman)", "m": "(a man)"}


def references_in(heard: Heard, roster: Roster, settled: Mapping[Mention, Reference]) -> list[Reference]:
    """`settled` are the mentions that stand for speakers who are known."""
    attention = _Attention(roster)
    starts, last = [each.start for each in heard.paragraphs], 0
    references = []
    for mention in heard.mentions:
        if (paragraph := bisect_right(starts, mention.start)) != last:
            attention.fade(_EACH_PARAGRAPH ** (paragraph - last))
            last = paragraph
        reference = settled.get(mention) or attention.resolve(mention)
        if reference and reference.who in roster.people:
            references.append(reference)
        if reference and (not mention.quoted or mention.role == "vocative"):
            attention.turn_to(reference)
    return references


class _Attention:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._on: dict[str, float] = {}
        self._subject = ""

    def fade(self, share: float) -> None:
        self._on = {who: left for who, held in self._on.items() if (left := held * share) > _FORGOTTEN}

    def turn_to(self, reference: Reference) -> None:
        self.fade(_EACH_MENTION)
        self._on[reference.who] = self._on.get(reference.who, 0) + _BY_ROLE[reference.mention.role]
        if reference.mention.role == "subject":
            self._subject = reference.who

    def resolve(self, mention: Mention) -> Reference | None:
        ids = bearers(mention, self._roster)
        if len(ids) == 1 and mention.form not in self._roster.shared:
            return Reference(mention, ids[0], True)
        if ids:
            return self._likeliest(mention, {who: self._on[who] for who in ids if who in self._on})
        if mention.kind == "pronoun":
            fitting = {who: held * self._fit(who, mention) for who, held in self._on.items()}
            return self._likeliest(mention, {who: held for who, held in fitting.items() if held})
        # Somebody with no name still takes the pronouns that follow.
        stranger = _STRANGER.get(mention.gender) if mention.kind != "narrator" else None
        return Reference(mention, stranger, False) if stranger and not mention.quoted else None

    def _fit(self, who: str, pronoun: Mention) -> float:
        if not (person := self._roster.people.get(who)):
            return 0.6 * (who == _STRANGER.get(pronoun.gender))
        if person.is_narrator or person.gender not in ("", pronoun.gender):
            return 0
        is_object = pronoun.role == "other" and not pronoun.form.endswith("self")
        return (1 if person.gender else 0.4) * (0.3 if is_object and who == self._subject else 1)

    def _likeliest(self, mention: Mention, held: dict[str, float]) -> Reference | None:
        if not held:
            return None
        who = max(held, key=held.__getitem__)
        return Reference(mention, who, held[who] >= _CLEAR * (sum(held.values()) - held[who] + _FORGOTTEN))
