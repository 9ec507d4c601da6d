"""The people whom someone has met or heard of, as they know them."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import log1p, tanh
from typing import Literal

from engine.canon.projecting.moments import Moment
from engine.canon.projecting.verdicts import PLAINLY, Verdict, verdicts_in
from engine.canon.projecting.viewpoint import Viewpoint, name_as_text
from engine.canon.record import Claim

Stance = Literal["fond", "familiar", "slight", "mixed", "wary", "hostile", "unmet"]

_MOST_KNOWN, _MOST_NAMES = 200, 6
_FOND, _WARY, _HOSTILE, _TORN, _BENEFIT_OF_DOUBT = 0.25, -0.25, 0.9, 0.6, 2
_FAMILIAR, _EXCHANGES_TO_A_SCENE = 3, 6
_A_VERDICT_AGO, _A_MEETING_AGO, _BY_VERDICTS, _STILL_HELD = 0.5, 0.95, 0.7, 0.5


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
    verdicts: list[Verdict] = field(default_factory=list)
    is_kin: bool = False

    @property
    def warmth(self) -> float:
        """From -1 to 1. The latest counts most, and a single kind word decides nothing."""
        count = len(self.warmths)
        felt = sum(each * (0.5 + place / count) for place, each in enumerate(self.warmths))
        liked, disliked = self._balance()
        manner = 2 * felt / (count + _BENEFIT_OF_DOUBT + len(self.scenes) ** 0.5)
        return tanh(manner + _BY_VERDICTS * (liked - disliked))

    @property
    def stance(self) -> Stance:
        liked, disliked = self._balance()
        less, more = sorted((liked, disliked))
        if not (self.scenes or self.is_kin or more):
            return "unmet"
        if less >= _TORN * max(1, more):
            return "mixed"
        if not _WARY < (warmth := self.warmth) < _FOND:
            return "fond" if warmth > 0 else "hostile" if disliked >= _HOSTILE else "wary"
        if more >= _STILL_HELD:
            return "fond" if liked > disliked else "wary"
        return "familiar" if self.is_familiar else "slight"

    @property
    def is_familiar(self) -> bool:
        """By what was said of them too, since a book seldom shows all of an old friendship."""
        exchanges = (len(self.together) + len(self.spoken_of)) / _EXCHANGES_TO_A_SCENE
        return self.is_kin or (bool(self.scenes) and len(self.scenes) + exchanges >= _FAMILIAR + 1)

    def _balance(self) -> tuple[float, float]:
        """For them and against. A verdict fades with each later one, and slowly as the two go on meeting."""
        plain = [each for each in self.verdicts if abs(each.weight) >= PLAINLY]
        scenes = sorted({each.moment.scene for each in plain}, reverse=True)
        fading = {
            scene: _A_VERDICT_AGO**place
            * _A_MEETING_AGO ** (len(self.scenes) - bisect_right(self.scenes, scene))
            for place, scene in enumerate(scenes)
        }
        weights = [each.weight * fading[each.moment.scene] for each in plain]
        return sum(max(0, each) for each in weights), sum(max(0, -each) for each in weights)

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
            if who != me:
                known[who].scenes.append(scene)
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
        if claim.attribute == "kin" and me in (claim.who, claim.other):
            for who in known.keys() & {claim.who, claim.other}:
                known[who].is_kin = True
    nearest = sorted(known.values(), key=_nearness, reverse=True)[:_MOST_KNOWN]
    _name(view, nearest)
    names = {each.id: each.names for each in nearest}
    for scene, some in enumerate(moments):
        for verdict in verdicts_in(view, scene, sorted(some), names):
            known[verdict.of].verdicts.append(verdict)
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
    return 5 * (len(each.scenes) + each.is_kin) + len(each.together) + 2 * len(each.spoken_of)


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
