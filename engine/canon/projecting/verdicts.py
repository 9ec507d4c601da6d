"""The moments in which someone shows what they think of another."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.canon.projecting.judging import judgement
from engine.canon.projecting.moments import Moment
from engine.canon.projecting.retelling import SOMEONE
from engine.canon.projecting.viewpoint import Viewpoint

PLAINLY = 0.6
"""From this weight on, a verdict speaks for itself."""
_FELT, _BY_MANNER_ALONE = 0.5, 0.5
_YOU = ("you", "你", "您")
_HE = {"m": ("he", "him", "他"), "f": ("she", "her", "她")}
_OF_THE_HEARER, _OF_A_THIRD = (
    re.compile(r"(?i)\byour?\b|[你您]"),
    re.compile(r"(?i)\b(?:s?he|him|his|her)\b|[他她]"),
)
_IN_MIND = 4


class Verdict(NamedTuple):
    """Something that they themselves said, thought or did, for someone or against."""

    moment: Moment
    of: str
    weight: float


def verdicts_in(
    view: Viewpoint, scene: int, moments: Sequence[Moment], names: Mapping[str, Sequence[str]]
) -> Iterator[Verdict]:
    """A hug or a glare is one. The tone of a speech is a weak one, and none if it is about someone else."""
    manners = {(each.start, each.toward): each.warmth for each in view.scenes[scene].interactions}
    for at, moment in enumerate(moments):
        if moment.who != view.who or moment.kind == "as_written":
            continue
        words, third = moment.words, _OF_A_THIRD.search(moment.words)
        meant = dict.fromkeys(moment.about, tuple[str, ...]()) | {moment.toward or "": _YOU}
        if third and moment.kind == "said":
            meant |= _spoken_of(view, moment, moments[max(0, at - _IN_MIND) : at + 1])
        for who in filter(names.__contains__, meant):
            manner = manners.get((moment.start, who), 0)
            manner *= abs(manner) >= _FELT
            if moment.kind == "did":
                weight = max(-1, min(1, manner * PLAINLY / _FELT))
            else:
                is_of_them = _OF_THE_HEARER.search(words) and not (third or moment.about)
                weight = judgement(words, names[who], meant[who]) or _BY_MANNER_ALONE * manner * bool(
                    is_of_them
                )
            if weight:
                yield Verdict(moment, who, weight)


def _spoken_of(view: Viewpoint, moment: Moment, lately: Sequence[Moment]) -> dict[str, tuple[str, ...]]:
    """Whom "he" and "she" stand for, where the talk has had only one of each."""
    meant, talk = dict[str, tuple[str, ...]](), [each for each in lately if each.kind in ("said", "heard")]
    named = {who for each in talk for who in each.about} - {view.who, moment.toward}
    for gender, pronouns in _HE.items():
        fitting = [who for who in named if view.record.roster.people[who].gender in (gender, "")]
        is_named_here = not set(fitting).isdisjoint(moment.about)
        if len(fitting) == 1 and not (
            is_named_here or any(SOMEONE[gender].search(each.words) for each in talk)
        ):
            meant[fitting[0]] = pronouns if view.record.roster.people[fitting[0]].gender else ()
    return meant
