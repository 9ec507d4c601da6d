"""Tells a request from words that only begin like one: "remind me why we came", "call me Sam"."""

import re

from engine.language.errands import wording
from engine.language.errands.asking import Asking
from engine.language.errands.dividing import (
    Errand,
)
from engine.language.errands.line import Line
from engine.language.errands.phrases import Phrase
from engine.language.errands.said import Said

_ASKS_TO_RECALL = re.compile(
    r"[ ,:]*(?:again[ ,]+)?(?:what|whats|why|how|who|whose|where|which|when|whether|if|is|are|was|were|did"
    r"|do you|never|to never|not to|your|of (?:your|why|what|how|who|things|stuff|anything|someone|somebody"
    r"|my (?!\w+ (?:app|meet))|home|him|her|a |an ))\b"
)
_UNSEEN_CONDITION = re.compile(r" (?:when|once|after|before) i\b[^,.]{1,40}? (?:to|about|that) ")
_ASKS_ZH = re.compile(r"什么|啥|怎么|谁|哪|干[嘛吗]|几点|多少|永远|^(?:事情?|东西)[吗么]?$")
_HAS_HAPPENED = re.compile(
    r"^(?:了|过(?![\d一两二三四五六七八九十半])|的(?!士))|^[^问看]*(?:了[吗么没]|了没有|过[吗没]|来着)$"
)


def is_a_request(line: Line, asking: Asking, head: list[Phrase], body: int, end: int) -> bool:
    times = [*asking.times, *head]
    words = line.text[body:end]
    if line.text[asking.end - 1].isascii():
        if asking.kind == "remind" and not times and _ASKS_TO_RECALL.match(words):
            is_timed = any(each.is_firm for each in line.phrases_within(body, end))
            is_prohibition = words.lstrip().startswith(("not to", "of "))
            return bool(_UNSEEN_CONDITION.match(words)) or (is_timed and is_prohibition)
        return True
    if _HAS_HAPPENED.search(words.strip()):
        return False
    if _ASKS_ZH.search(words) and (not times or asking.kind != "remind" or re.search("干[嘛吗]", words)):
        return False
    opening = line.text[asking.start : asking.end]
    tells_her = "你" in opening and not re.search(f"{wording.ASKS_ZH}|能|可以", opening)
    is_past = any((each.said.days_on or 0) < 0 for each in times)
    return not (
        tells_her
        and (is_past or (re.search("了$|的[吗吧呀啊]?$", words) and not re.search("[该要忘把买]", words)))
    )


def has_the_time_it_needs(line: Line, asking: Asking, errand: Errand, body: int) -> bool:
    """ "Call me" and "tell me" ask for a reminder only with a time."""
    said = errand.times[0]
    is_chinese = not line.text[asking.end - 1].isascii()
    if asking.kind == "remind":
        return True
    if asking.kind in ("wake", "alarm", "timer"):
        verb = line.text[asking.start : asking.end]
        is_bare_noun = asking.kind == "timer" and not re.search(r"set|start|[个下]", verb)
        return (
            said not in (Said(), Said(is_vague=True))
            or not (errand.what or is_bare_noun or said.is_vague)
            or (asking.kind != "wake" and not is_bare_noun and not is_chinese)
        )
    if asking.kind == "keep":
        return said.names_a_moment or said.part is not None
    if is_chinese and not asking.times:
        return False
    if asking.kind == "call":
        leads_on = (
            not errand.what
            or is_chinese
            or re.match(r",? ?(?:to|about|that|so|and|for|if)\b", line.text[body:])
        )
        return bool(leads_on) and bool(said.names_a_moment or said.part or said.before or said.repeats)
    commands = (
        re.match(r" ?(?:to|that it'?s time)\b|该|去|要|一声", line.text[body:])
        or "sure" in line.text[asking.start : asking.end]
    )
    is_idiom = re.search(r"in (?:a|one) (?:min|sec)", line.text[asking.end : body]) or said.trigger
    return said.names_a_moment and bool(commands or (not errand.what and not is_idiom))
