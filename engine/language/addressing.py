"""Whom a line is meant for, when there are several to hear it, and what it asks of the company."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from engine.language.calling import calling_in, names_in
from engine.language.writing import fold, letters

Wish = Literal["come", "go", "alone"]

_TO_ALL = re.compile(
    r"\b(?:every(?:one|body)|any(?:one|body)|(?:you|y) ?'?all|all of you|(?:both|any|each|which|either)"
    r" of you|you (?:both|two|three|four|guys|lot)|folks)\b|大家|你们|各位|诸位|两位|几位|有谁|有没有人",
    re.ASCII,
)
_CALLS_ALL = re.compile(
    r"(?i)^\W*(?:every(?:one|body)|guys|folks|you (?:two|lot)|大家|各位)\s*[,，:：]\s*"
    r"|(?:[,，]\s*|(?<=hello)\s|(?<=hi)\s|(?<=night)\s|(?<=bye)\s|(?<=thanks)\s|(?<=morning)\s)"
    r"(?:every(?:one|body)|all|guys|folks|you (?:two|lot|both)|(?:all|both) of you|大家|各位)(?=\W*$)"
)
_YOU_ALL = (
    re.compile(r"(?:你[们們][俩倆仨]?|大家|各位)都?"),
    re.compile(r"(?i)(?<=\byou) (?:all|both|two|guys|lot)\b"),
)
# In these, @ stands for a name.
_ASKS_AN_OPINION = re.compile(
    r"\b(?:think (?:of|about)|feel about|make of|opinion (?:of|on)|get (?:on|along) with"
    r"|do you (?:like|trust)) @(?!')|觉得@[^的]{0,4}(?:怎么样|如何|好不好)|怎么看@(?!的)"
    r"|对@.{0,3}(?:印象|看法|感觉)|喜欢@[吗么]|[和跟]@.{0,3}(?:处得|合得来)",
    re.ASCII,
)
_ASKS_WHAT_WAS_SAID = re.compile(
    r"\bwhat (?:did |have |was |were )?(?:i (?:just )?(?:tell|told|telling|say to|said to) @"
    r"|(?:@ and i|i and @) (?:talk|say|said))|我.{0,4}[跟和对诉]@.{0,3}(?:什么|啥)",
    re.ASCII,
)
_REQUEST = r"(?:^|[,.!] ?)(?:(?:please|just|(?:could|would|can|will) you|you (?:can|may|should)|mind) )*"
_WISHES: dict[Wish, re.Pattern[str]] = {
    "alone": re.compile(
        r"\b(?:talk|speak|word|chat|minute|moment)\b.{0,24}\b(?:alone|in private|privately)\b"
        r"|\bbe alone with\b|单独.{0,10}[说聊谈待]|私下.{0,10}[说聊谈]|借一步说话",
        re.ASCII,
    ),
    "go": re.compile(
        rf"{_REQUEST}(?:leav(?:e|ing)(?: us(?: alone| be)?| the room)?|(?:step|wait)(?:p?ing)? out(?:side)?"
        r"|giv(?:e|ing) us (?:a|some) (?:minute|moment|second|privacy)|go(?: away| home| outside)?|get out)"
        r"(?: for a \w+| a \w+| now)?(?:,? please)?\W*$"
        r"|(?:^你?|先|请你?|能不能|麻烦你?|可以)(?:出去|回避|离开|回去|走开)"
        r"(?:一下|一会儿?|等.{0,4})?,?(?:吧|好吗|行吗|吗)?[?!.。 ~]*$|先走吧",
        re.ASCII,
    ),
    "come": re.compile(
        r"\b(?:come (?:in|here|back|over|on in|and|join|sit)|join (?:us|me)|are you (?:there|around)"
        r"|(?:call|fetch|invite|bring|get|find|let) @(?!')|ask @ (?:in|over|back|to come))"
        r"|进来|过来|回来|来一下|来坐|在吗|[叫喊请找]@|把@[叫喊请找]",
        re.ASCII,
    ),
}
_NOT_WISHED = re.compile(
    r"\b(?:don'?t|do not|never|not|did|when|why|if)\b|别|不要|不用|不想|不必|为什么|什么时候|如果"
)


class Address(NamedTuple):
    called: tuple[str, ...] = ()
    """Those whom it speaks to by name."""
    mentioned: tuple[str, ...] = ()
    """Those whom it only speaks of."""
    rest: str = ""
    """The line as it would be put to one of them alone."""
    to_all: bool = False
    asks_opinion: bool = False
    asks_what_was_said: bool = False
    """These two are about the first who is mentioned."""
    wish: Wish | None = None
    only_calls: bool = False

    @property
    def named(self) -> tuple[str, ...]:
        return (*self.called, *self.mentioned)


def read_address(line: str, people: Mapping[str, Sequence[str]]) -> Address:
    """`people` are the names of each, by id."""
    names, (called, said) = names_in(line, people), calling_in(line, people)
    plain, rest = fold(names.pattern.sub("@", said)), _CALLS_ALL.sub("", said)
    to_all = len(called) > 1 or (not called and bool(_TO_ALL.search(plain) or rest != said))
    if to_all:
        chinese, english = _YOU_ALL
        rest = english.sub("", chinese.sub("你", rest))
    mentioned = tuple(who for who in names.among(rest) if who not in called)
    wishes = () if _NOT_WISHED.search(plain) else _WISHES.items()
    return Address(
        called=called,
        mentioned=mentioned,
        rest=rest if letters(rest) else line,
        to_all=to_all,
        asks_opinion=bool(mentioned and _ASKS_AN_OPINION.search(plain)),
        asks_what_was_said=bool(mentioned and _ASKS_WHAT_WAS_SAID.search(plain)),
        wish=next((wish for wish, pattern in wishes if pattern.search(plain)), None),
        only_calls=bool(called) and not letters(rest),
    )
