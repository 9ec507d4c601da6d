"""Whom a line is meant for, when there are several to hear it."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from engine.language.writing import fold, letters, to_traditional

Wish = Literal["come", "go", "alone"]

_LEAD_IN = r"[\W_]*(?:(?:hey|oh|so|and|well|ok(?:ay)?|now|excuse me)\b|喂|哎|诶|那|对了|對了)?\W*"
_JOINED = r"\s*(?:,|，|、|&|和|跟|,?\s*and\b)\s*"
_SPOKEN_TO = (
    r"\s*(?:[,，:：!！?？.。~—…]+|$)\s*|[啊呀呢][,，?？]?|(?=[你您请請]|[过過]来|[过過]來|[进進][来來]|[帮幫]我)"
    r"|\s+(?=(?:what|how|why|where|when|who|you|your|tell|please|come|i|thanks?)\b"
    r"|(?:do|did|are|can|could|would|will|have) you\b)"
)
_BEFORE_A_NAME = (
    r"(?:[,，]|\b(?:hi|hello|hey|thanks|thank you|sorry|bye|goodbye|morning|evening|night|about you|and you)"
    r"|你好|[谢謝]{2}你?|再[见見]|晚安|早安|[对對]不起)"
)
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
_ASKS_AN_OPINION = re.compile(
    r"\b(?:think (?:of|about)|feel about|make of|opinion (?:of|on)|get (?:on|along) with"
    r"|do you (?:like|trust)) @(?!')|觉得@[^的]{0,4}(?:怎么样|如何|好不好)|怎么看@(?!的)"
    r"|对@.{0,3}(?:印象|看法|感觉)|喜欢@[吗么]|[和跟]@.{0,3}(?:处得|合得来)",
    re.ASCII,
)
_WISHES: dict[Wish, re.Pattern[str]] = {
    "alone": re.compile(
        r"\b(?:talk|speak|word|chat|minute|moment|be)\b.{0,24}\b(?:alone|in private|privately)\b"
        r"|单独.{0,10}[说聊谈待]|私下.{0,10}[说聊谈]|借一步说话",
        re.ASCII,
    ),
    "go": re.compile(
        r"\b(?:leave us|give us (?:a|some) (?:minute|moment|second|privacy)|(?:step|wait|go) outside|step out"
        r"|go (?:away|home)|get out|you (?:can|may|should) (?:go|leave)(?: now| home)?\W*$"
        r"|(?:please|could you|would you|can you|mind|to) (?:leave|leaving|go)"
        r"(?: for a \w+| now| the room)?\W*$)"
        r"|^\W*leave\W*$|出去|回避|先回去|先走吧|走开|离开一下",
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
_OF_AN_OUTING = re.compile(
    r"\b(?:let'?s|we|with me|i(?:'ll| will| should)? (?:go|step|wait|get))\b"
    r"|我们?(?:一起|想|要|先)?出去|咱们|一起"
)


class Address(NamedTuple):
    called: tuple[str, ...] = ()
    """Those whom it speaks to by name."""
    mentioned: tuple[str, ...] = ()
    """Those whom it only speaks of."""
    rest: str = ""
    """The line without its calling."""
    to_all: bool = False
    asks_opinion: bool = False
    """Of the first who is mentioned."""
    wish: Wish | None = None
    only_calls: bool = False

    @property
    def named(self) -> tuple[str, ...]:
        return (*self.called, *self.mentioned)


def read_address(line: str, people: Mapping[str, Sequence[str]]) -> Address:
    """`people` are the names of each, by id."""
    spelt = {form: who for who, names in people.items() for name in names for form in _forms(name)}
    if not spelt:
        return Address(rest=line)
    choices = "|".join(map(re.escape, sorted(spelt, key=len, reverse=True)))
    name = re.compile(rf"(?<![A-Za-z0-9])(?:{choices})(?![A-Za-z0-9])", re.IGNORECASE)
    owners = {form.casefold(): who for form, who in spelt.items()}

    def among(text: str) -> list[str]:
        return list(filter(None, (owners.get(found.casefold()) for found in name.findall(text))))

    called, rest = _without_the_calling(line, name.pattern)
    plain, spoken_to = fold(name.sub("@", rest)), dict.fromkeys(among(called))
    rest = _CALLS_ALL.sub("", rest)
    mentioned = tuple(who for who in dict.fromkeys(among(rest)) if who not in spoken_to)
    return Address(
        called=tuple(spoken_to),
        mentioned=mentioned,
        rest=rest if letters(rest) else line,
        to_all=len(spoken_to) > 1
        or (not spoken_to and bool(_TO_ALL.search(plain) or _CALLS_ALL.search(line))),
        asks_opinion=bool(mentioned and _ASKS_AN_OPINION.search(plain)),
        wish=_wish_in(plain),
        only_calls=bool(spoken_to) and not letters(rest),
    )


def _forms(name: str) -> list[str]:
    """A name of one Latin letter would be found in any line."""
    is_telling = len(letters(name)) > name.isascii()
    return [name.strip(), *([] if name.isascii() else [to_traditional(name.strip())])] if is_telling else []


def _without_the_calling(line: str, name: str) -> tuple[str, str]:
    several = rf"{name}(?:{_JOINED}{name}){{0,4}}"
    if found := re.match(rf"\s*@({name})\W*|{_LEAD_IN}({several})(?:{_SPOKEN_TO})", line, re.IGNORECASE):
        return found[1] or found[2], line[found.end() :]
    if found := re.search(rf"({_BEFORE_A_NAME})\s*({several})\s*([,，.。!！?？~…]+|$)", line, re.IGNORECASE):
        return found[2], (line[: found.end(1)].rstrip(",，") + line[found.start(3) :]).strip()
    return "", line


def _wish_in(plain: str) -> Wish | None:
    if _NOT_WISHED.search(plain):
        return None
    wish = next((wish for wish, pattern in _WISHES.items() if pattern.search(plain)), None)
    return None if wish == "go" and _OF_AN_OUTING.search(plain) else wish
