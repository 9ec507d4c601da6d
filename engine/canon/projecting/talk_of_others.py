"""What a character says offline of the people whom they know."""

from collections.abc import Iterable, Iterator, Sequence

from engine.canon.projecting.acquaintances import Acquaintance
from engine.canon.projecting.describing import known_of
from engine.canon.projecting.judging import judgement
from engine.canon.projecting.moments import Moment
from engine.canon.projecting.subjects import Subject, sayable
from engine.canon.projecting.verdicts import PLAINLY
from engine.canon.projecting.viewpoint import Viewpoint

MOST_ASKED_OF = 50
_MOST_IN_DEPTH, _MOST_SUGGESTED, _FIRST_SUGGESTED = 14, 8, 3
_DEPTH, _NAMES_IN_FULL = 4, 2
_LEANINGS = {"fond": 1, "wary": -1, "hostile": -1}
ASKED_OF_ANYONE = ("ask_opinion", "ask_who", "ask_liking", "ask_history", "ask_last_words", "ask_fate")


def subjects_of_others(view: Viewpoint, known: Sequence[Acquaintance]) -> Iterator[Subject]:
    """The questions about one person follow on from each other, so that "him" will do for the name."""
    for place, other in enumerate(known[:MOST_ASKED_OF]):
        telling = _Telling(view, other, place)
        further = [telling.liking, telling.history, telling.last_words, telling.fate] * telling.is_in_depth
        subjects = [telling.opinion(), *(each() for each in further)]
        ids = [each.id for each in subjects]
        yield from (each._replace(follows=ids) for each in subjects)


class _Telling:
    def __init__(self, view: Viewpoint, other: Acquaintance, place: int) -> None:
        self._view, self._words, self._other, self._place = view, view.words, other, place
        self.is_in_depth = place < _MOST_IN_DEPTH and bool(other.scenes)
        self._told: set[str] = set()

    def opinion(self) -> Subject:
        other, most = self._other, _DEPTH + 2 if self.is_in_depth else 2
        (lead, first), *later = list(self._grounds(most)) or [("", "")]
        stance = "of_the_dead" if other.is_dead else f"of_{other.stance}"
        opening = [*sayable(known_of(self._view, other, spoken=True), 2), self._say(stance)]
        unquoted = self._words.space.join(opening)
        opening += [self._say(lead)] if first and lead != "of_own" else []
        answers = [[self._words.space.join(opening), *filter(None, [first])]]
        answers += [[self._say(key, turn), line] for turn, (key, line) in enumerate(later, self._place + 1)]
        asked = ASKED_OF_ANYONE[: 2 if self.is_in_depth else None]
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
            unless=[*self._words.every("keywords_future"), *self._words.every("keywords_wedding")],
            replies=[*self._by_pronoun(asked), *self._words.every("ask_why")],
            unquoted=unquoted,
        )

    def liking(self) -> Subject:
        stance = self._other.stance
        key = f"like_{stance if stance in (*_LEANINGS, 'mixed') else 'unsaid'}"
        answers = [[line] for line in self._named(key, self._other.name)]
        return self._follow_up("liking", answers, [], 2)._replace(goes_round=True)

    def history(self) -> Subject:
        other = self._other
        between = other.together or other.said
        earliest = self._unsaid(_best(each for each in between if each.scene == between[0].scene), 1)
        facts = sayable(known_of(self._view, other, spoken=True), 1)
        opening = [] if other.is_kin else [self._say("met_often" if other.is_familiar else "met_seldom")]
        answers = [[self._words.space.join([*facts, *opening]) or self._say("met_often")]]
        answers[0] += [self._words.space.join([self._say("met_first"), line]) for line in earliest]
        later = self._unsaid(_best(between), _DEPTH - 1)
        answers += [[self._say("met_again", turn), line] for turn, line in enumerate(later, self._place)]
        subject = self._follow_up("history", answers, [self._say("suggest_history")], 4)
        return subject._replace(unquoted=answers[0][0])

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
        suggestions = [self._say("suggest_last_words")] if answers else []
        answers = answers or [[self._say("heard_nothing")]]
        return self._follow_up("last_words", answers, suggestions, 3)

    def fate(self) -> Subject:
        """A death that they know of, or else the last time that the two were together."""
        other = self._other
        if other.is_dead:
            lines = [self._say("of_the_dead")]
        else:
            # What passed between the two comes before what was only said in front of them.
            lately = (
                each.text
                for some in (other.together, other.said)
                for each in _best(each for each in some if each.scene == other.scenes[-1])
            )
            last = sayable(lately, 1)
            lines = [self._say("last_together" if last else "no_news"), *last]
        return self._follow_up("fate", [lines], [], 3)._replace(goes_round=True)

    def _grounds(self, most: int) -> Iterator[tuple[str, str]]:
        """Each with its frame: their own verdicts, the latest first, and then what else they know."""
        other, leaning = self._other, _LEANINGS.get(self._other.stance, 0)
        latest = sorted(
            other.verdicts,
            key=lambda each: (
                abs(each.weight) < PLAINLY or each.moment.words.endswith("…"),
                -each.moment.scene,
                -abs(each.weight),
            ),
        )
        heard = (each for each in reversed(other.spoken_of) if each.kind == "heard")
        own = [each for each in other.spoken_of if each.who == self._view.who]
        between = [each for each in other.together if set(each.about) <= {other.id, self._view.who}]
        kinds: dict[str, Iterable[Moment]] = {
            "of_own": (
                each.moment
                for each in latest
                if each.weight * leaning > 0 or (not leaning and abs(each.weight) >= PLAINLY)
            ),
            "of_otherwise": (each.moment for each in latest if each.weight * leaning <= -PLAINLY),
            "of_hearsay": (each for each in heard if abs(judgement(each.words, other.names)) >= PLAINLY),
            "of_shared": (
                each
                for each in _best(own + between or other.spoken_of or other.said)
                if each.words[-1] not in "…?？"
            ),
        }
        for key, moments in kinds.items():
            room = min(most - len(self._told), _DEPTH if key in ("of_own", "of_shared") else 1)
            yield from ((key, line) for line in self._unsaid(moments, room))

    def _follow_up(self, name: str, answers: list[list[str]], offered: list[str], priority: int) -> Subject:
        needs, asked = [self._other.names, self._words.every(f"needs_{name}")], [f"ask_{name}"]
        subject = Subject(name, self._phrases(asked), answers, offered, priority, needs)
        return subject._replace(replies=self._by_pronoun(asked), is_a_follow_up=True)

    def _unsaid(self, moments: Iterable[Moment], most: int) -> list[str]:
        lines: list[str] = []
        for text in (each.text for each in moments if each.text not in self._told):
            if len(lines) == most:
                break
            lines += sayable([text])
            self._told.update(lines)
        return lines

    def _say(self, key: str, turn: int | None = None) -> str:
        return self._words.one(key, self._place if turn is None else turn, other=self._other.name)

    def _named(self, key: str, name: str) -> list[str]:
        return self._words.every(key, other=name)

    def _by_pronoun(self, keys: Sequence[str]) -> list[str]:
        gender = self._view.record.roster.people[self._other.id].gender
        pronouns = self._words.every(f"him_{gender}" if gender in ("f", "m") else "him")
        return [phrase for key in keys for each in pronouns for phrase in self._named(key, each)]

    def _phrases(self, keys: Sequence[str]) -> list[str]:
        """Every way of asking for the usual names of the near, and the plainest for the rest."""
        in_full = _NAMES_IN_FULL if self.is_in_depth else 0
        return [
            phrase
            for key in keys
            for place, name in enumerate(self._other.names)
            for phrase in self._named(key, name)[: None if place < in_full else 1]
        ]


def _best(moments: Iterable[Moment]) -> list[Moment]:
    return sorted(moments, key=lambda each: -each.worth)
