"""How someone talks, against the others whom they have heard."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from engine.canon.projecting.describing import traits_of
from engine.canon.projecting.moments import Moment
from engine.canon.projecting.tells import tells_of
from engine.canon.projecting.viewpoint import Viewpoint
from engine.canon.projecting.wording import may_be_said
from engine.language.archetypes import suggest_archetype
from engine.language.detail_words import FUNCTION_WORDS
from engine.language.writing import HAN

_MOST_PHRASES, _MOST_ENDINGS, _MOST_COMPARED = 6, 3, 2500
_HABIT, _DISTINCT, _ENOUGH_TO_JUDGE = 3, 3, 8
_MARKEDLY, _MOST_SAYINGS = 1.15, 2
_SHORTEST_SAMPLE, _LONGEST_PHRASE = 20, 4
_SENTENCE = re.compile(r"(?:[^.!?。！？…]|(?<=\b[A-Z][a-z])\.|(?<=\b[A-Z][a-z]s)\.)+")
_PAUSE = re.compile(r"[,;:，；：—]")
_PARTICLE = re.compile("[呀啦嘛哩咯喽嘍呗唄哟喲哦喔呐吶罢罷吧呢啊哈喵嘞]$")
_HAN = re.compile(f"[{HAN}]+")


class Voice:
    def __init__(self, view: Viewpoint, moments: Sequence[Sequence[Moment]]) -> None:
        self._view, self._words = view, view.words
        self.own = [each for scene in moments for each in scene if each.kind == "said"]
        self._others = [each for scene in moments for each in scene if each.kind == "heard"]
        self._names = {
            word for form in view.record.roster.by_form for word in form.split() if not word.islower()
        }
        self.phrases, self.endings = self._distinctive()

    def samples(self, most: int) -> Iterator[str]:
        """The best of each stretch of their life, those with a habit of theirs first."""
        habits = (*self.phrases, *self.endings)
        whole = [
            each
            for each in self.own
            if not each.words.endswith("…") and len(each.words.encode()) >= _SHORTEST_SAMPLE
        ]
        step = max(1, -(-len(whole) // most))
        for start in range(0, len(whole), step):
            ranked = sorted(
                whole[start : start + step],
                key=lambda each: -each.worth * (1 + any(habit in each.words for habit in habits)),
            )
            yield from islice(filter(may_be_said, (each.words for each in ranked)), 1)

    def speech(self, name: str) -> Iterator[str]:
        own, others, words = self.own, self._others, self._words
        if len(own) < _ENOUGH_TO_JUDGE:
            yield words.one("talks_unheard", name=name)
            return
        length = _sentence_length(own) / (_sentence_length(others) or _sentence_length(own) or 1)
        habits = {
            "talks_at_length": length > _MARKEDLY,
            "talks_briefly": length < 1 / _MARKEDLY,
            "talks_much": self.talkativeness >= 0.65,
            "talks_little": self.talkativeness <= 0.35,
            "asks_much": _share(own, "?？") > max(0.2, 1.4 * _share(others, "?？")),
            "exclaims_much": _share(own, "!！") > max(0.15, 1.4 * _share(others, "!！")),
        }
        for key in [key for key, holds in habits.items() if holds] or ["talks_evenly"]:
            yield words.one(key, name=name)
        if sayings := [words.one("quoted", words=each) for each in self.phrases[:_MOST_SAYINGS]]:
            yield words.one("talks_so", name=name, value=words.listed(sayings))

    @property
    def talkativeness(self) -> float:
        """A half for someone who takes just their share of the talk."""
        said: defaultdict[int, Counter[str]] = defaultdict(Counter)
        for each in (*self.own, *self._others):
            said[each.scene][each.who] += len(each.words)
        shared = [scene for scene in said.values() if set(scene) != {self._view.who}]
        own = sum(scene[self._view.who] for scene in shared)
        due = sum(scene.total() / len({*scene, self._view.who}) for scene in shared)
        return round(min(0.95, max(0.1, own / due / 2)), 1) if due else 0.5

    @property
    def archetype(self) -> str | None:
        """It takes two traits that the book states, since an archetype brings a great many lines."""
        suggested = suggest_archetype("", ", ".join(traits_of(self._view, self._view.who)) + ",")
        return None if suggested == "ojou-sama" and self._view.person.gender != "f" else suggested

    def temperament(self) -> dict[str, Any]:
        idiolect = {"own_name": self._own_name(), "phrases": self.phrases, "endings": self.endings}
        return {
            "talkativeness": self.talkativeness,
            "idiolect": {key: value for key, value in idiolect.items() if value},
            "tells": tells_of(self._view),
        }

    def _distinctive(self) -> tuple[list[str], list[str]]:
        own, others = self._habits(self.own), self._habits(self._others)
        scale = (1 + min(len(self.own), _MOST_COMPARED)) / (1 + min(len(self._others), _MOST_COMPARED))
        odds = {
            habit: count / (0.5 + scale * others[habit]) for habit, count in own.items() if count >= _HABIT
        }
        kept: dict[bool, list[str]] = {True: [], False: []}
        for habit in sorted(odds, key=lambda habit: -odds[habit] * len(habit[1]) ** 0.5):
            ends, text = habit
            is_new = not any(text in each or each in text for some in kept.values() for each in some)
            if odds[habit] >= _DISTINCT and is_new and len(kept[ends]) < _MOST_PHRASES and may_be_said(text):
                kept[ends].append(text)
        return kept[False], kept[True][:_MOST_ENDINGS]

    def _habits(self, said: Sequence[Moment]) -> Counter[tuple[bool, str]]:
        """Each with whether it ends a sentence."""
        counts = Counter[tuple[bool, str]]()
        for moment in said[-_MOST_COMPARED:]:
            for sentence in _SENTENCE.findall(moment.words):
                first, *rest = (clause.strip(" '‘’『』") for clause in _PAUSE.split(sentence))
                counts.update((False, each) for each in self._openings(first))
                counts.update((True, each) for each in self._endings([first, *rest]))
        return Counter({habit: count for habit, count in counts.items() if not self._has_a_name(habit[1])})

    def _openings(self, clause: str) -> Iterator[str]:
        if not self._words.is_english:
            if 2 <= len(clause) <= 6 and _HAN.fullmatch(clause):
                yield clause
            return
        words = clause.split()
        if len(words) <= _LONGEST_PHRASE and len(clause) > 3:
            yield clause
        for size in range(2, min(len(words), _LONGEST_PHRASE + 1)):
            if _is_weighty(words[size - 1]):
                yield " ".join(words[:size])

    def _endings(self, clauses: list[str]) -> Iterator[str]:
        last = clauses[-1]
        is_short = 0 < len(last.split()) <= 3 if self._words.is_english else 0 < len(last) <= 4
        if len(clauses) > 1 and is_short:
            yield last
        yield from _PARTICLE.findall(last)

    def _has_a_name(self, text: str) -> bool:
        return not self._names.isdisjoint(text.split()) or (
            not text.isascii()
            and any(text[at : at + n] in self._names for n in (2, 3, 4) for at in range(len(text)))
        )

    def _own_name(self) -> str | None:
        """A word for oneself other than the usual one, or their own name used as one."""
        said, view = [each.words for each in self.own], self._view
        counts = Counter(
            {word: sum(word in each for each in said) for word in self._words.every("own_names")}
        )
        for form in (view.name, *view.person.aliases):
            if form in view.person.forms and not any(
                f"{each}{form}" in "".join(said) for each in ("叫", "是")
            ):
                counts[form] = sum(each.startswith(form) for each in said)
        word, count = counts.most_common(1)[0]
        return word if count >= max(_HABIT, len(said) / 25) else None


def _share(said: Sequence[Moment], marks: str) -> float:
    return sum(any(mark in each.words for mark in marks) for each in said) / max(1, len(said))


def _sentence_length(said: Sequence[Moment]) -> float:
    lengths = [len(sentence) for each in said[-_MOST_COMPARED:] for sentence in _SENTENCE.findall(each.words)]
    return sum(lengths) / max(1, len(lengths))


def _is_weighty(word: str) -> bool:
    return word.lower() not in FUNCTION_WORDS and not word.endswith(("n't", "n’t"))
