"""What a character says offline of the people whom they know."""

import re
from collections.abc import Iterable, Iterator, Sequence

from engine.canon.projecting.acquaintances import Acquaintance
from engine.canon.projecting.describing import known_of
from engine.canon.projecting.moments import Moment
from engine.canon.projecting.subjects import Data, Subject, as_move, sayable
from engine.canon.projecting.viewpoint import Viewpoint, character_id
from engine.language.sentiment import feeling_in

_MOST_IN_DEPTH, _MOST_ASKED_OF, _MOST_SUGGESTED, _FIRST_SUGGESTED = 14, 50, 8, 3
_DEPTH, _MOST_WEIGHED, _NAMES_IN_FULL = 4, 40, 2
_JUDGES = re.compile(r" (?:is|was|has|seems|looks|always|never)\b|['’]s (?:an?|so|the)\b|[是很真太总總从從]")


def moves_about(view: Viewpoint, speaker: str, known: Sequence[Acquaintance]) -> Iterator[Data]:
    """Further questions are suggested about whoever was last asked of."""
    near = {
        each.id: f"on-{character_id(view.work, each.id)}" for each in known[:_MOST_IN_DEPTH] if each.scenes
    }
    for place, other in enumerate(known[:_MOST_ASKED_OF]):
        telling = _Telling(view, other, place)
        if not (flag := near.get(other.id)):
            yield as_move(speaker, telling.opinion())
            continue
        yield as_move(speaker, telling.opinion(), steps=[{"unset": list(near.values())}, {"set": flag}])
        yield as_move(speaker, telling.history(), after=flag)
        yield as_move(speaker, telling.last_words(), after=flag)


class _Telling:
    def __init__(self, view: Viewpoint, other: Acquaintance, place: int) -> None:
        self._view, self._words, self._other, self._place = view, view.words, other, place
        self._in_depth = place < _MOST_IN_DEPTH and bool(other.scenes)
        self._told: set[str] = set()

    def opinion(self) -> Subject:
        other, me = self._other, self._view.who
        own = [each for each in other.spoken_of if each.who == me]
        hearsay = [each for each in other.spoken_of if each.who != me]
        depth = _DEPTH if self._in_depth else 2
        views = self._unsaid(sorted(own[-_MOST_WEIGHED:], key=self._judges, reverse=True), depth)
        heard = self._unsaid(sorted(hearsay[-_MOST_WEIGHED:], key=self._judges, reverse=True), 2)
        shared = self._unsaid(_best(other.together or other.said), depth - len(views))
        stance = self._say("of_the_dead" if other.is_dead else f"of_{other.stance}")
        facts = sayable(known_of(self._view, other, spoken=True), 2)
        first, *later = [*views, *(shared + heard if other.scenes else heard)] or [""]
        answers = [[self._words.space.join([*facts, stance]), *filter(None, [first])]]
        answers += [[self._say("of_more", turn), line] for turn, line in enumerate(later, self._place)]
        asked = ["ask_opinion", "ask_who", *([] if self._in_depth else ["ask_history", "ask_last_words"])]
        suggestions = [self._say("suggest_opinion"), self._say("suggest_more")]
        return Subject(
            "opinion",
            [
                *self._phrases(asked),
                *(each for name in other.names for each in self._named("ask_name", name)),
            ],
            answers,
            suggestions[: 1 + (self._place < _FIRST_SUGGESTED)] if self._place < _MOST_SUGGESTED else (),
            priority=2 if self._place < _FIRST_SUGGESTED else 1,
        )

    def history(self) -> Subject:
        other, scenes = self._other, self._other.scenes
        between = other.together or other.said
        earliest = self._unsaid(_best(each for each in between if each.scene == between[0].scene), 1)
        facts = sayable(known_of(self._view, other, spoken=True), 1)
        opening = self._say("met_often" if len(scenes) > 2 else "met_seldom")
        answers = [[self._words.space.join([*facts, opening])]]
        answers[0] += [self._words.space.join([self._say("met_first"), line]) for line in earliest]
        later = self._unsaid(_best(between), _DEPTH - 1)
        answers += [[self._say("met_again", turn), line] for turn, line in enumerate(later, self._place)]
        return Subject("history", self._phrases(["ask_history"]), answers, [self._say("suggest_history")], 4)

    def last_words(self) -> Subject:
        said = self._other.said
        # The best of each of the latest scenes, since the very last words are mostly "Good night".
        scenes = list(dict.fromkeys(each.scene for each in reversed(said)))[: _DEPTH - 1]
        best = (_best(each for each in said if each.scene == scene) for scene in scenes)
        lines = [line for some in best for line in sayable((each.text for each in some), 1)]
        answers = [
            [self._say("heard_before" if turn else "heard_last", turn + self._place), line]
            for turn, line in enumerate(lines)
        ]
        suggestions = [self._say("suggest_last_words")] * bool(answers)
        answers = answers or [[self._say("heard_nothing")]]
        return Subject("last-words", self._phrases(["ask_last_words"]), answers, suggestions, 3)

    def _judges(self, moment: Moment) -> float:
        """How much a line says of what the person is like. Of equals the later wins."""
        ends = (moment.words.find(name) + len(name) for name in self._other.names if name in moment.words)
        is_of_them = any(_JUDGES.match(moment.words, end) for end in ends)
        is_unsettled = moment.words.endswith(("…", "?", "？"))
        lateness = moment.scene / len(self._view.scenes)
        return is_of_them + feeling_in(moment.words).strength - is_unsettled + lateness / 2

    def _unsaid(self, moments: Iterable[Moment], most: int) -> list[str]:
        lines = sayable(dict.fromkeys(each.text for each in moments if each.text not in self._told), most)
        self._told.update(lines)
        return lines

    def _say(self, key: str, turn: int | None = None) -> str:
        return self._words.one(key, self._place if turn is None else turn, other=self._other.name)

    def _named(self, key: str, name: str) -> list[str]:
        return self._words.every(key, other=name)

    def _phrases(self, keys: Sequence[str]) -> list[str]:
        """Every way of asking for the usual names of the near, and the plainest for the rest."""
        in_full = _NAMES_IN_FULL if self._in_depth else 0
        return [
            phrase
            for key in keys
            for place, name in enumerate(self._other.names)
            for phrase in self._named(key, name)[: None if place < in_full else 1]
        ]


def _best(moments: Iterable[Moment]) -> list[Moment]:
    return sorted(moments, key=lambda each: -each.worth)
