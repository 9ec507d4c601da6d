"""Whether the player's line gives any ground for what a model says that they did.

The model judges what was meant, so these are lenient. They stop a promise or a gift made out of nothing.
"""

import re

from engine.language.cues import PLEDGES
from engine.language.stance import read
from engine.language.terms import LIGHT, english_words, stem
from engine.language.writing import HAN, fold
from engine.turn.guards import Licence

_INTENDS = re.compile(
    r"\b(i|we)('ll|ll| will| shall| won't| wont|('m| am|'re| are) (going to|gonna))\b"
    r"|\b(count on|leave it to)\b"
    r"|我们?.{0,6}[会要来去]|一定|肯定|绝不|包在|交给我"
)
_AGREES = re.compile(
    r"^\W*((ok|okay|oh|well|it's a|you have my|that's a|then)\W+)*"
    r"(word|deal|agreed|yes|yeah|ok|okay|sure|fine|all ?right|of course|i will|i won't|count on me)\W*$"
    r"|^(好|行|嗯|成|一言为定|说定了|拉钩|没问题|当然|可以|放心|包在我身上|交给我|[吧啊的，,\W])+$"
)
_HANDS_OVER = re.compile(
    r"\b(giv|gave|hand|pass|offer|lend|return|leav|drop|put|throw|toss|tak|pick|grab|keep|here|yours|accept)"
    r"|[给递还送借交放丢扔拿捡收接留]"
)
_MOVES = re.compile(
    r"\b(go|went|walk|head|enter|leav|step|run|climb|follow|return|back|out|inside|off|come|set|fly|move)"
    r"|[走去进出回上下跑爬离跟]"
)
_YOU_LEAVE = re.compile(
    r"(?:^|[.!,;—] ?)you (?:[^.!?\"“]{0,60}\b(?:and|then) )?"
    r"(?:walk|step|head|go|set|run) (?:out|off|away|into)\b"
    r"|(?:^|[.!,;。])你(?!的)[^.!?。她他]{0,14}(?:走进|走出|离开|出门|出发|上路)"
)


def commits_to(licence: Licence, promise: str) -> bool:
    """By saying that they will, or by a pledge or a bare yes, whose matter may lie in what was asked."""
    if not licence.acted:
        return False
    denies = any(clause.negated for clause in read(promise).clauses)
    said = [c for c in read(licence.line).clauses if c.stance == "asserted" and _names(c.text, promise)]
    if said and not any(clause.negated == denies for clause in said):
        return False
    line = licence.line
    return bool(PLEDGES.search(line) or _AGREES.match(line) or (said and _INTENDS.search(line)))


def hands_over(licence: Licence, item: str) -> bool:
    return licence.acted and (bool(_HANDS_OVER.search(licence.line)) or _names(licence.line, item))


def goes_to(licence: Licence, place: str) -> bool:
    return licence.acted and (bool(_MOVES.search(licence.line)) or _names(licence.line, place))


def is_marched_off(licence: Licence, narration: str) -> bool:
    """Whether it sends the player somewhere though their line has no word of going."""
    return bool(licence.line and _YOU_LEAVE.search(fold(narration)) and not _MOVES.search(licence.line))


def _names(line: str, name: str) -> bool:
    return not _terms(line).isdisjoint(_terms(fold(name)))


def _terms(text: str) -> set[str]:
    return {*map(stem, english_words(text)), *re.findall(f"[{HAN}]", text)}.difference(LIGHT)
