"""Whether the player's line gives any ground for what a model says that they did.

The model judges what was meant, so these are lenient. They stop a promise or a gift made out of nothing.
"""

import re

from engine.language.cues import PLEDGES
from engine.language.terms import LIGHT, english_words, stem
from engine.language.writing import HAN, fold
from engine.turn.guards import Licence

_COMMITS = re.compile(
    r"\b(i|we)('ll|ll| will| shall| won't| wont|('m| am|'re| are) (going to|gonna))\b"
    r"|\b(my word|count on|leave it to|deal|agreed?|yes|yeah|ok|okay|sure|fine|all ?right|of course|pinky)\b"
    r"|我们?.{0,6}[会要来去]|一定|肯定|绝不|放心|包在|交给我|一言为定|说定|拉钩|没问题|当然|可以|^[好行嗯成]"
)
_HANDS_OVER = re.compile(
    r"\b(giv|gave|hand|pass|offer|lend|return|leav|drop|put|throw|toss|tak|pick|grab|keep|here|yours|accept)"
    r"|[给递还送借交放丢扔拿捡收接留]"
)
_MOVES = re.compile(
    r"\b(go|went|walk|head|enter|leav|step|run|climb|follow|return|back|out|inside|off|come|set|fly|move)"
    r"|[走去进出回上下跑爬离跟]"
)


def commits(licence: Licence) -> bool:
    return licence.acted and bool(PLEDGES.search(licence.line) or _COMMITS.search(licence.line))


def hands_over(licence: Licence, item: str) -> bool:
    return licence.acted and (bool(_HANDS_OVER.search(licence.line)) or _names(licence.line, item))


def goes_to(licence: Licence, place: str) -> bool:
    return licence.acted and (bool(_MOVES.search(licence.line)) or _names(licence.line, place))


def _names(line: str, name: str) -> bool:
    return not _terms(line).isdisjoint(_terms(fold(name)))


def _terms(text: str) -> set[str]:
    return {*map(stem, english_words(text)), *re.findall(f"[{HAN}]", text)}.difference(LIGHT)
