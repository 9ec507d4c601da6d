"""Turns what is known of each speech into odds. They are round figures, set by judgement."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from heapq import nlargest
from math import exp

from engine.canon.cues import Heard, Mention
from engine.canon.people import Roster
from engine.canon.speakers.presence import Distances
from engine.canon.speakers.referring import Referring
from engine.canon.speakers.speeches import Speech, bearers, fits_description
from engine.canon.speakers.turns import SOMEBODY, Turn

_MOST_CANDIDATES = 6
_ABSENT, _UNLISTED = 0.002, 0.07
_OF_A_MODEL = 80
_OFTEN = 4
_MOST_FOR_STYLE = 2.0


@dataclass(frozen=True)
class Clues:
    """About one speech, from beyond its own words."""

    presence: Mapping[str, float]
    likeness: Mapping[str, float]
    ruled: str | None
    suggested: str | None


class Weigher:
    def __init__(
        self,
        heard: Heard,
        roster: Roster,
        speeches: Sequence[Speech],
        referring: Referring,
        distances: Distances,
    ) -> None:
        self._heard, self._roster, self._speeches, self._distances = heard, roster, speeches, distances
        references, self._chances = referring
        self._meant = {each.mention: each for each in references}
        self._subjects = [
            each for each in references if each.mention.role == "subject" and not each.mention.quoted
        ]
        self._subject_starts = [each.mention.start for each in self._subjects]

    def candidates(self, at: int, presence: Mapping[str, float]) -> list[str]:
        speaker = self._speeches[at].cue.speaker
        pointed = [*bearers(speaker, self._roster), *self._whom(speaker)] if speaker else []
        if at:
            pointed += self.addressees(self._speeches[at - 1])
        about = nlargest(_MOST_CANDIDATES, presence, presence.__getitem__)
        return [who for who in dict.fromkeys([*pointed, *about]) if who != SOMEBODY]

    def addressees(self, speech: Speech) -> list[str]:
        called = [each for each in speech.mentions if each.role == "vocative"]
        called += [part.cue.addressee for part in speech.parts if part.cue.addressee]
        found = (who for each in called for who in bearers(each, self._roster) or self._whom(each, sure=True))
        return list(dict.fromkeys(found))

    def turn(self, at: int, people: Sequence[str], clues: Clues) -> Turn:
        speech = self._speeches[at]
        presence = {who: max(_ABSENT, clues.presence.get(who, 0)) for who in people}
        presence[SOMEBODY] = _UNLISTED + clues.presence.get(SOMEBODY, 0)
        if clues.ruled is not None:
            fit = {clues.ruled: 1.0}
            presence.setdefault(clues.ruled, _ABSENT)
        else:
            fit = {who: self._by_narration(who, at) for who in presence}
            for who, odds in (*self._by_content(speech), *self._by_what_came_before(at)):
                if who in fit:
                    fit[who] *= odds
            for who, likeness in clues.likeness.items():
                fit[who] *= exp(max(-_MOST_FOR_STYLE, min(_MOST_FOR_STYLE, likeness)))
            if clues.suggested in fit and presence[clues.suggested] > _UNLISTED:
                fit[clues.suggested] *= _OF_A_MODEL
            fit = {who: odds for who, odds in fit.items() if odds}
        to = dict.fromkeys(self.addressees(speech), 4.0 if self._gap(at) < 3 else 1.5)
        return Turn(presence, fit, *self._pace(at), to)

    def _gap(self, at: int) -> float:
        """0 within a paragraph, 1 from one paragraph of talk to the next, and more with narration between."""
        if not at:
            return float("inf")
        return self._distances.at(self._speeches[at].start) - self._distances.at(
            self._speeches[at - 1].end - 1
        )

    def _between(self, at: int) -> int:
        """Paragraphs of narration since the last speech, or -1 within its paragraph."""
        return (
            self._speeches[at].parts[0].paragraph - self._speeches[at - 1].parts[-1].paragraph - 1
            if at
            else 1
        )

    def _is_led_into(self, at: int) -> bool:
        speech = self._speeches[at]
        return (
            self._between(at) != 0
            or speech.start - self._heard.paragraphs[speech.parts[0].paragraph].start > 5
        )

    def _pace(self, at: int) -> tuple[float, float]:
        """The odds that the same speaker goes on, and that the one before answers."""
        speech, gap, between = self._speeches[at], self._gap(at), self._between(at)
        if between < 0:
            same, back = (0.5, 4.0) if speech.start - self._speeches[at - 1].end < 5 else (3.0, 3.0)
        elif between == 0:
            same, back = (0.5, 4.0) if self._is_led_into(at) else (0.1, 8.0)
        else:
            same, back = (1.8, 2.0) if gap < 3 else (1.0, 1.0) if gap < 8 else (0.4, 0.4)
        is_private = speech.cue.manner == "thought" or (at and self._speeches[at - 1].cue.manner == "thought")
        turn = speech.parts[0].cue.turn
        goes_on = turn == "goes_on" and between <= 0
        return same * (8 if goes_on else 0.15 if turn == "answers" else 4 if is_private else 1), back

    def _by_narration(self, who: str, at: int) -> float:
        cue = self._speeches[at].cue
        if (mention := cue.speaker) is None:
            return 1
        named, chance = bearers(mention, self._roster), self._chances.get(mention, {}).get(who, 0)
        if cue.link == "beat":
            # A short beat is there to show who speaks. A long paragraph may be about anyone.
            odds = 40 if self._distances.told(self._speeches[at].parts[0].paragraph) < 1 else 8
            if named:
                return odds if who in named else 1
            return max(1 / odds, self.suits(who, mention)) * (1 + 5 * chance)
        if named and is_a_proper_name(mention, self._roster):
            return (who in named) * (1 + chance)
        if named:
            # "The doctor" may be someone whom the book also names.
            return 1 if who in named else 0.02 * self.suits(who, mention)
        if mention.kind == "pronoun":
            # In quick talk a pronoun follows the turns, and after narration it follows the narration.
            return self.suits(who, mention) * (1 + (12 if self._is_led_into(at) else 1.5) * chance**2)
        if who == SOMEBODY:
            return 2 if mention.kind in ("description", "epithet") else 200
        is_particular = mention.form.rpartition(" ")[2] in self._roster.described
        is_unlike = is_particular and not fits_description(who, mention, self._roster)
        return self.suits(who, mention) * (0.1 if is_unlike else 1)

    def suits(self, who: str, mention: Mention) -> float:
        if not (person := self._roster.people.get(who)):
            return 1
        if person.is_narrator:
            return 0.001
        if not mention.gender or mention.gender == person.gender:
            return 1
        return 0.3 if not person.gender else 0.05 if mention.gender == "n" else 0.005

    def _by_content(self, speech: Speech) -> list[tuple[str, float]]:
        """Nobody calls to themselves, and few speak of themselves by name."""
        named = (ids[0] for each in speech.mentions if len(ids := bearers(each, self._roster)) == 1)
        called = self.addressees(speech)
        return list(
            (dict.fromkeys(named, 0.12) | dict.fromkeys(called, 0.02 if len(called) == 1 else 0.3)).items()
        )

    def _by_what_came_before(self, at: int) -> list[tuple[str, float]]:
        speech, odds = self._speeches[at], []
        last = self._speeches[at - 1] if at else None
        if last and self._gap(at) < 4:
            odds += [(who, 12.0) for who in self.addressees(last)]
            spoken_of = (each for each in last.mentions if each.role != "vocative")
            odds += [(who, 0.5) for who in dict.fromkeys(w for each in spoken_of for w in self._whom(each))]
        # Whoever the narration has just turned to is likely to speak next, and would not be described anew.
        first = speech.parts[0].paragraph
        if first and not self._heard.paragraphs[first - 1].quotations and not _needs_no_lead(speech):
            told = self._heard.paragraphs[first - 1]
            index = bisect_left(self._subject_starts, told.end) - 1
            if index >= 0 and self._subject_starts[index] >= told.start:
                odds.append((self._subjects[index].who, 0.3 if speech.cue.speaker else 2.5))
        return odds

    def _whom(self, mention: Mention, *, sure: bool = False) -> list[str]:
        reference = self._meant.get(mention)
        return [reference.who] if reference and (reference.sure or not sure) else []


def is_a_proper_name(mention: Mention, roster: Roster) -> bool:
    """Or an epithet that the book uses as one, with a capital or often."""
    if mention.kind != "epithet":
        return mention.kind in ("name", "narrator")
    person, is_common_noun = roster.by_form.get(mention.form), mention.form.split()[-1].islower()
    return person is not None and (not is_common_noun or person.mentions >= _OFTEN)


def _needs_no_lead(speech: Speech) -> bool:
    speaker = speech.cue.speaker
    return speaker is not None and not (speaker.kind == "description" and speech.cue.link == "tag")
