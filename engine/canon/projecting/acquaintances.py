"""The people whom someone has met or heard of, as they know them."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import log1p, tanh
from typing import Literal

from engine.canon.projecting.moments import Moment
from engine.canon.projecting.viewpoint import Viewpoint, name_as_text
from engine.canon.record import Claim

Stance = Literal["fond", "familiar", "slight", "wary", "unmet"]

_MOST_KNOWN, _MOST_NAMES = 200, 6
_FOND, _WARY, _BENEFIT_OF_DOUBT = 0.25, -0.3, 2
_FAMILIAR, _EXCHANGES_TO_A_SCENE = 3, 8
_DECLARED = re.compile(
    r"(?:\bI (?:(?:do|just|really|quite) )?"
    r"(?:(?P<warm>love|like|adore|trust|admire)|hate|dislike|despise|detest) "
    r"|我[很最真]?(?:(?P<fond>喜[欢歡]|佩服|信得[过過])|讨厌|討厭|恨))$"
)
_IS_SO = re.compile(
    r" (?:is|was|seems|always|never) (?!\w+ing\b)\w|['’]s (?:an?|so|the)\b|[是很真太总總]|这个?人"
)
_A_DECLARATION, _REACH = 3, 24


@dataclass
class Acquaintance:
    id: str
    name: str
    names: list[str] = field(default_factory=list)
    """All that they might be asked about by."""
    scenes: list[int] = field(default_factory=list)
    """Those that the two shared."""
    warmths: list[float] = field(default_factory=list)
    facts: list[Claim] = field(default_factory=list)
    said: list[Moment] = field(default_factory=list)
    """By this person."""
    spoken_of: list[Moment] = field(default_factory=list)
    together: list[Moment] = field(default_factory=list)
    """What one did or said to the other."""

    def declared_in(self, words: str) -> int:
        """1 for "I like Tom", -1 for "I hate Tom", and otherwise 0."""
        places = (at for name in self.names if (at := words.find(name)) >= 0)
        found = next(filter(None, (_DECLARED.search(words, max(0, at - _REACH), at) for at in places)), None)
        return 0 if found is None else 1 if found.lastgroup else -1

    def is_judged_in(self, words: str) -> bool:
        ends = (at + len(name) for name in self.names if (at := words.find(name)) >= 0)
        return any(_IS_SO.match(words, end) for end in ends) or bool(self.declared_in(words))

    @property
    def warmth(self) -> float:
        """From -1 to 1. The latest counts most, and a single word decides nothing."""
        count = len(self.warmths)
        recency = [0.5 + place / count for place in range(count)]
        felt = sum(each * weight for each, weight in zip(self.warmths, recency, strict=True))
        return tanh(2 * felt / (count + _BENEFIT_OF_DOUBT + len(self.scenes) ** 0.5))

    @property
    def stance(self) -> Stance:
        if not self.scenes:
            return "unmet"
        if not _WARY < self.warmth < _FOND:
            return "fond" if self.warmth > 0 else "wary"
        return "familiar" if self.is_familiar else "slight"

    @property
    def is_familiar(self) -> bool:
        return (
            len(self.scenes) > 1
            and len(self.scenes) + len(self.together) / _EXCHANGES_TO_A_SCENE >= _FAMILIAR
        )

    @property
    def is_dead(self) -> bool:
        spoke = max((each.start for each in self.said), default=-1)
        return any(each.attribute == "death" and each.start > spoke for each in self.facts)

    @property
    def figures(self) -> dict[str, int]:
        known, warmth = min(1, log1p(len(self.scenes)) / log1p(30)), self.warmth
        figures = {
            "affinity": 20 + 30 * known + 40 * warmth,
            "trust": 15 + 35 * known + 35 * warmth,
            "respect": 25 + 20 * known + 25 * warmth,
            "intimacy": 10 + 45 * known + 15 * warmth,
            "attachment": 10 + 40 * known + 30 * warmth,
        }
        return {name: max(0, min(100, round(figure))) for name, figure in figures.items()}


def acquaintances_of(view: Viewpoint, moments: Sequence[Sequence[Moment]]) -> list[Acquaintance]:
    """The nearest first."""
    me, known = view.who, dict[str, Acquaintance]()
    kin = (each for claim in view.claims if claim.attribute == "kin" for each in (claim.who, claim.other))
    for who in (*(who for each in view.scenes for who in each.company), *view.forms, *kin):
        if who and who != me and who not in known:
            known[who] = Acquaintance(who, view.called(who))
    for scene, witnessed in enumerate(view.scenes):
        for who in witnessed.company:
            known[who].scenes += [scene] * (who != me)
        for each in witnessed.interactions:
            other = each.toward if each.who == me else each.who if each.toward == me else None
            if other in known and each.warmth:
                # How they treat another says more of what they feel than how they are treated.
                known[other].warmths.append(each.warmth if each.who == me else each.warmth / 2)
        for moment in sorted(moments[scene]):
            _file(moment, me, known)
    for claim in view.claims:
        if claim.who in known:
            known[claim.who].facts.append(claim)
    nearest = sorted(known.values(), key=_nearness, reverse=True)[:_MOST_KNOWN]
    _name(view, nearest)
    for near in nearest:
        declared = (near.declared_in(each.words) for each in near.spoken_of if each.who == me)
        near.warmths += [*filter(None, declared)] * _A_DECLARATION
    return nearest


def _file(moment: Moment, me: str, known: dict[str, Acquaintance]) -> None:
    if moment.kind == "heard" and moment.who in known:
        known[moment.who].said.append(moment)
    if moment.kind == "as_written":
        return
    if moment.kind in ("did", "saw"):
        others = moment.about if moment.who == me else [moment.who] * (me in moment.about)
    else:
        others = [moment.toward or ""] if moment.who == me else [moment.who] * (moment.toward == me)
        for who in filter(known.__contains__, moment.about):
            known[who].spoken_of.append(moment)
    for who in filter(known.__contains__, others):
        known[who].together.append(moment)


def _nearness(each: Acquaintance) -> int:
    return 5 * len(each.scenes) + len(each.together) + 2 * len(each.spoken_of)


def _name(view: Viewpoint, known: Sequence[Acquaintance]) -> None:
    """A reader drops a title or a first name. That will do where it leaves no doubt."""
    parts: defaultdict[str, set[str]] = defaultdict(set)
    for each in known:
        forms = view.forms.get(each.id, Counter())
        each.names = list(
            dict.fromkeys((each.name, *(name_as_text(form) for form, _ in forms.most_common())))
        )
    for who, names in ((view.who, view.person.forms), *((each.id, each.names) for each in known)):
        for word in (word for name in names for word in name.split()):
            parts[word].add(who)
    for each in known:
        own = (
            word
            for name in each.names
            for word in name.split()[-1:]
            if word.istitle() and parts[word] == {each.id}
        )
        each.names = list(dict.fromkeys((*each.names[:3], *own, *each.names)))[:_MOST_NAMES]
