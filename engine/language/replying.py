"""What tact needs to know of a line: whether it answers her, and whether it is too grave for small talk."""

import re

from engine.language.sentiment import feeling_in
from engine.language.statements import LONGEST_READ
from engine.language.writing import fold

_GRAVE_FROM = 0.6
_REFERS_BACK = re.compile(
    r"\W*(?:(?:oh|ah|well|um+|hmm+|haha|honestly|actually|[哦啊嗯唉哈]|其实)\W*)*"
    r"(?:(?:s?he|they|it|hes|shes|its|my|our|because|since|probably|maybe|still|yes|yeah|yep|no|nope|not|fine"
    r"|good|great|very|pretty|all|asleep|sleeping|fat|lazy|dunno|i (?:don'?t know|hope|think|expect|guess))\b"
    r"|[它他她]|我(?:家|的|[妈爸姐哥弟妹]|朋友|室友|邻居)|邻居|因为|估计|大概|应该|可能|挺|很|还[好行不在]|不知道|不太|在睡|[对是][啊的呀]|真的|好着|胖)"
)
# Broad on purpose: a false alarm costs only a remark.
_SELF_HARM = re.compile(
    r"\b(?:suicid\w*|overdos\w*|self[ -]?harm\w*|kms|(?:kill|hurt|cut|harm|hang|drown)\w* myself"
    r"|(?:end|ending|take|taking) (?:it all|my (?:own )?life)|end (?:it|things)|jump\w* off|better off dead"
    r"|(?:want to|wanna|going to|gonna) die|(?:want to|wanna) (?:live|be alive) any ?more)\b"
    r"|自杀|自残|轻生|寻死|跳楼|跳河|割腕|上吊|不想活|活不下去|一了百了|结束(?:自己的?|我的)?(?:生命|这?一切)|[想去]死(?![你我])|伤害自己"
)
_SOMBRE = re.compile(
    r"\b(?:funeral|memorial|grave|cemetery|cremat\w+|hospice|chemo\w*|cancer|biopsy|surgery|operation|icu|dialysis)\b"
    r"|葬|告别式|追悼|扫墓|上坟|忌日|殡|化疗|放疗|癌|手术|透析|病危"
)


def refers_back(line: str) -> bool:
    """It begins as an answer does, and not as a new subject."""
    return _REFERS_BACK.match(fold(line[:LONGEST_READ])) is not None


def is_grave(line: str) -> bool:
    feeling = feeling_in(line)
    hurts = feeling.strength >= _GRAVE_FROM and feeling.valence < 0
    return hurts or is_a_crisis(line)


def is_a_crisis(line: str) -> bool:
    return _SELF_HARM.search(fold(line[:LONGEST_READ])) is not None


def is_sombre(text: str) -> bool:
    """Of a subject, such as an errand's, on which no quip may be made."""
    return is_grave(text) or _SOMBRE.search(fold(text[:LONGEST_READ])) is not None
