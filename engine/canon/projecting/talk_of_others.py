"""What a character says offline of the people whom they know."""

import re
from collections.abc import Iterable, Iterator, Sequence

from engine.canon.projecting.acquaintances import Acquaintance
from engine.canon.projecting.describing import known_of
from engine.canon.projecting.moments import Moment
from engine.canon.projecting.subjects import Subject, sayable
from engine.canon.projecting.viewpoint import Viewpoint, character_id
from engine.language.sentiment import feeling_in

MOST_ASKED_OF = 50
_MOST_IN_DEPTH, _MOST_SUGGESTED, _FIRST_SUGGESTED = 14, 8, 3
_DEPTH, _MOST_WEIGHED, _NAMES_IN_FULL = 4, 40, 2
_OF_SOMEONE_ELSE = re.compile(r"(?:He|She|They|His|Her)\b|[他她]")


def subjects_of_others(view: Viewpoint, known: Sequence[Acquaintance]) -> Iterator[Subject]:
    """Further questions are suggested about whoever was last asked of."""
    near = {
        each.id: f"on-{character_id(view.work, each.id)}" for each in known[:_MOST_IN_DEPTH] if each.scenes
    }
    for place, other in enumerate(known[:MOST_ASKED_OF]):
        telling = _Telling(view, other, place)
        if not (flag := near.get(other.id)):
            yield telling.opinion()
            continue
        yield telling.opinion()._replace(steps=[{"unset": list(near.values())}, {"set": flag}])
        yield telling.history()._replace(after=flag)
        yield telling.last_words()._replace(after=flag)


class _Telling:
    def __init__(self, view: Viewpoint, other: Acquaintance, place: int) -> None:
        self._view, self._words, self._other, self._place = view, view.words, other, place
        self._in_depth = place < _MOST_IN_DEPTH and bool(other.scenes)
        self._told: set[str] = set()

    def opinion(self) -> Subject:
        other = self._other
        verdicts = [each for each in other.spoken_of if other.is_judged_in(each.words)]
        shared = _best(other.together or other.said)[:_MOST_WEIGHED]
        pool = dict.fromkeys((*verdicts[-_MOST_WEIGHED:], *other.spoken_of[-_MOST_WEIGHED:], *shared))
        telling = sorted(pool, key=self._judges, reverse=True)
        stance = self._say("of_the_dead" if other.is_dead else f"of_{other.stance}")
        facts = sayable(known_of(self._view, other, spoken=True), 2)
        first, *later = self._unsaid(telling, _DEPTH + 2 if self._in_depth else 2) or [""]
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
            needs=[other.names],
            keywords=other.names,
            unless=self._words.every("keywords_future"),
        )

    def history(self) -> Subject:
        other = self._other
        between = other.together or other.said
        earliest = self._unsaid(_best(each for each in between if each.scene == between[0].scene), 1)
        facts = sayable(known_of(self._view, other, spoken=True), 1)
        opening = self._say("met_often" if other.is_familiar else "met_seldom")
        answers = [[self._words.space.join([*facts, opening])]]
        answers[0] += [self._words.space.join([self._say("met_first"), line]) for line in earliest]
        later = self._unsaid(_best(between), _DEPTH - 1)
        answers += [[self._say("met_again", turn), line] for turn, line in enumerate(later, self._place)]
        return self._follow_up("history", answers, [self._say("suggest_history")], 4)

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
        return self._follow_up("last_words", answers, suggestions, 3)

    def _follow_up(self, name: str, answers: list[list[str]], offered: list[str], priority: int) -> Subject:
        needs = [self._other.names, self._words.every(f"needs_{name}")]
        return Subject(name, self._phrases([f"ask_{name}"]), answers, offered, priority, needs)

    def _judges(self, moment: Moment) -> float:
        """How much a moment says of what the person is like to them. Of equals the later wins."""
        words, other = moment.words, self._other
        is_a_verdict = moment.kind not in ("did", "saw") and other.is_judged_in(words)
        is_unsettled = bool(words.endswith(("…", "?", "？")) or _OF_SOMEONE_ELSE.match(words))
        merits = (1.2 * is_a_verdict, 0.4 * (moment.who == self._view.who), feeling_in(words).strength)
        lateness = moment.scene / len(self._view.scenes)
        return sum(merits) - is_unsettled - 0.3 * (len(moment.about) > 1) + lateness / 3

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
