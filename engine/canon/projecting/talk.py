"""A character's own small talk, for play without a model. It tells only what they remember."""

import re
from collections.abc import Iterator, Sequence

from engine.canon.projecting.acquaintances import Acquaintance
from engine.canon.projecting.describing import family, traits_of, value_of
from engine.canon.projecting.memories import Memory
from engine.canon.projecting.moments import Moment
from engine.canon.projecting.recounting import Recounting
from engine.canon.projecting.subjects import Data, Subject, beats, sayable, shared_quotations
from engine.canon.projecting.talk_of_others import ASKED_OF_ANYONE, MOST_ASKED_OF, subjects_of_others
from engine.canon.projecting.topics import topics_of
from engine.canon.projecting.viewpoint import Viewpoint, character_id
from engine.canon.projecting.weddings import subjects_of_weddings
from engine.canon.record import Attribute

_DEPTH, _MOST_NAMED, _TOPICS_SUGGESTED = 4, 4, 3
_STOCK = ("greet", "name", "introduced", "plans", "question", "unmatched")
_SHRUGS = ("stranger", "event", "taste")
_AVOWED = (
    r"(?<!that )(?<!and )(?<!if )(?<!were )(?:@)(?![a-z]| (?:you|him|her|it|them|that|to say)\b|[你他她])"
)
# The relative is what the sentence is about, and is not called to, or only the owner of something.
_OF_KIN = (
    r"(?:^|[.!?;—] ?|, (?:and|but) )[Mm]y (?:own |poor |dear )?(?:@)s?(?: and \w+|['’]s name)? "
    r"(?:is|was|are|were|has|had|\w+ed|always|never|will|would|can|cannot|could|did|does)\b"
    r"|\bI(?: have| had|['’]ve| never had) (?:an?|no|any|one|two|three|four|five|six) (?:@)s?\b(?!['’])"
    r"|(?:^|[。！？；，])[我俺]的?(?:@)(?![，！？。的家])|[我俺]没?有[一两三几]?个?(?:@)"
)


class Talk:
    def __init__(
        self,
        view: Viewpoint,
        moments: Sequence[Sequence[Moment]],
        memories: Sequence[Memory],
        known: Sequence[Acquaintance],
    ) -> None:
        self._view, self._words, self._known, self._memories = view, view.words, known, memories
        self._id = character_id(view.work, view.who)
        self._own = [each for some in reversed(moments) for each in some if each.kind in ("said", "thought")]
        """The latest scene's first."""
        self._days = Recounting(view, memories)

    def as_data(self, outfits: Sequence[str]) -> Data:
        words, me = self._words, self._id
        own = (*self._of_themselves(), *self._of_their_days(), *self._of_topics(), *self._of_the_unknown())
        others = subjects_of_others(self._view, self._known)
        weddings = subjects_of_weddings(self._view, self._known[:MOST_ASKED_OF])
        subjects = [each for each in (*own, *others, *weddings) if each.answers]
        shared = shared_quotations(subjects)
        passages = {name: self._any_of(words.every(f"stock_{name}")) for name in _STOCK}
        return {
            "moves": [*(each.as_move(me, shared) for each in subjects), *self._changing(outfits)],
            "phrasings": {each.id: each.phrasing for each in subjects if each.phrasing},
            "passages": passages | self._own_passages(),
            "reminiscences": {
                "own_past": self._any_of(words.every("own_past")),
                "blank": self._any_of(words.every("blank")),
            },
            "concerns": [{"id": "lately", "about": words.one("concern"), "lines": self._broodings()}],
            "asked_again": self._any_of(words.every("asked_again")),
        }

    def lines(self) -> Data:
        """For the occasions of a temperament."""
        occasions = ("sheet_changed", "was_not_there")
        return {name: [{"text": line} for line in self._words.every(name)] for name in occasions}

    def _any_of(self, lines: Sequence[str]) -> Data:
        return {"one_of": beats(self._id, lines)}

    def _subject(self, name: str, answers: Sequence[Sequence[str]], priority: int = 1) -> Subject:
        """One that is suggested, as long as there is something to tell."""
        words, told = self._words, [lines for lines in answers if lines]
        if not told:
            return self._fact(name, [[line] for line in words.every(f"no_{name}")])
        offered = words.every(f"suggest_{name}")
        return self._fact(name, told)._replace(suggestions=offered, priority=priority, goes_round=False)

    def _fact(self, name: str, answers: Sequence[Sequence[str]]) -> Subject:
        phrases, needs = self._words.every(f"ask_{name}"), self._words.every(f"needs_{name}")
        return Subject(name, phrases, answers, priority=2, needs=[needs], goes_round=True)

    def _stated(self, attribute: Attribute) -> list[str]:
        value = value_of(self._view, self._view.who, attribute)
        return sayable([self._words.one(f"my_{attribute}", value=value)] if value else ())

    def _saying(self, key: str, most: int, shape: str = _AVOWED) -> list[str]:
        """Their own words that hold one of a key's in that shape, the latest first."""
        cue = re.compile(shape.replace("@", "|".join(map(re.escape, self._words.every(key)))))
        found = (each for each in self._own if cue.search(each.words) and each.words[-1] not in "?？…")
        # "I love Tom" is no answer to what they like.
        found = (each for each in found if not (each.about and key == "cues_likes"))
        return sayable(dict.fromkeys(each.text for each in found), most)

    def _of_themselves(self) -> Iterator[Subject]:
        view, words = self._view, self._words
        age, traits = view.age, traits_of(view, view.who)
        years = [words.one("my_age", value=age.years)] if age.years is not None else []
        role, home, kin = self._stated("role"), self._stated("home"), sayable(family(view, spoken=True))
        nature = sayable([words.one("my_trait", value=words.listed(traits))] if traits else ())
        near = [each.name for each in self._known if each.scenes and not each.is_dead][:_MOST_NAMED]
        circle = sayable([words.one("my_circle", others=words.listed(near))] if near else ())
        introduction = words.space.join([words.one("my_name"), *role, *home, *kin[:2]])
        said = [[words.one("of_myself", n), line] for n, line in enumerate(self._saying("cues_self", _DEPTH))]
        yield self._fact("identity", [[introduction]])
        yield self._subject("self", [[introduction, *(nature or circle)], *said], 3)
        yield self._fact("age", [years or [words.one("no_age" if age.verdict != "adult" else "grown_up")]])
        yield self._fact("role", [role or [words.one("no_role"), *circle]])
        yield self._fact("home", [home or [words.one("no_home"), *self._saying("cues_home", 1)]])
        looks = words.space.join([*self._stated("hair"), *self._stated("eyes")])
        yield self._fact("looks", [[looks or words.one("no_looks")]])
        yield self._subject("circle", [circle])
        of_kin = enumerate(self._saying("cues_family", _DEPTH, _OF_KIN), bool(kin))
        told = [[words.one("of_family", n), line] for n, line in of_kin]
        yield self._subject("family", [[words.space.join(kin)] if kin else [], *told])
        for name in ("wishes", "fears"):
            lines = self._saying(f"cues_{name}", _DEPTH)
            yield self._subject(name, [[words.one(f"of_{name}", n), line] for n, line in enumerate(lines)])

    def _of_their_days(self) -> Iterator[Subject]:
        yield self._subject("lately", self._days.lately(), 4)
        yield self._subject("past", self._days.greatest(), 2)
        yield self._subject("beginning", self._days.beginning(), 0)

    def _of_topics(self) -> Iterator[Subject]:
        words, counts = self._words, {True: 0, False: 0}
        for place, topic in enumerate(topics_of(self._view, self._memories)):
            ranked = sorted(topic.memories, key=lambda each: (each.rank, -each.scene))
            lines = sayable((each.text for each in ranked), _DEPTH)
            answers = [
                [words.one("of_topic_more" if n else "of_topic", n + place, topic=topic.name), line]
                for n, line in enumerate(lines)
            ]
            counts[topic.is_place] += 1
            suggested = [words.one("suggest_topic", place, topic=topic.name)]
            suggested = sayable(suggested) if counts[topic.is_place] <= _TOPICS_SUGGESTED else []
            phrases, named = words.every("ask_topic", topic=topic.name), [topic.name]
            subject = Subject("topic", phrases, answers, suggested, 1, [named], named * topic.is_place)
            yield subject._replace(follows=[subject.id], replies=words.every("ask_more_of_it"))

    def _of_the_unknown(self) -> Iterator[Subject]:
        words = self._words
        names = [name for each in self._known[:MOST_ASKED_OF] for name in each.names]
        pronouns = words.every("him")
        vague = [
            line for key in ASKED_OF_ANYONE for each in pronouns for line in words.every(key, other=each)
        ]
        whom = [[line] for line in words.every("no_one_named")]
        yield Subject("whom", vague, whom, needs=[pronouns], unless=names, goes_round=True, is_a_shrug=True)
        for name in ("future", "book", *_SHRUGS):
            subject = self._fact(name, [[line] for line in words.every(f"no_{name}")])
            if name in _SHRUGS:
                yield subject._replace(is_a_shrug=True, priority=0, unless=names * (name != "event"))
            else:
                yield subject._replace(keywords=words.every(f"keywords_{name}"))

    def _own_passages(self) -> Data:
        """The stock ones make up tastes and a place of their own."""
        words, me = self._words, self._id
        liked = enumerate(self._saying("cues_likes", _DEPTH))
        likes = [beats(me, [words.one("of_likes", n), line]) for n, line in liked]
        inward = sayable((each.text for each in self._own if each.kind == "thought"), _DEPTH)
        close = [beats(me, [words.one("of_secrets", n), line]) for n, line in enumerate(inward)]
        return {
            "likes": {"one_of": likes} if likes else self._any_of(words.every("no_likes")),
            "about": self._any_of(words.every("stock_about")),
            "about_close": {"one_of": close} if close else self._any_of(words.every("stock_about")),
            "where": beats(me, [words.space.join([words.one("stock_where"), *self._stated("home")])]),
        }

    def _broodings(self) -> list[list[Data]]:
        """Nobody asked, and what is said outlasts a move of the anchor, so they only invite the question."""
        return [beats(self._id, [line]) for line in self._words.every("brooding")]

    def _changing(self, outfits: Sequence[str]) -> Iterator[Data]:
        if len(outfits) > 1:
            words, worn = self._words, [*outfits[1:], outfits[0]]
            steps = [{"text": words.one("changes", n), "outfit": each} for n, each in enumerate(worn)]
            yield {
                "id": "change-clothes",
                "priority": 2,
                "phrases": words.every("ask_change"),
                "suggest": words.one("suggest_change"),
                "do": {"one_of": steps, "in_order": True},
            }
