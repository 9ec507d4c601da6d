"""Finds where a clause asks for a reminder, and tells that from talk about reminding."""

import re
from dataclasses import dataclass, field
from typing import Literal

from engine.language.errands import leftovers, wording
from engine.language.errands.gates import REMIND
from engine.language.errands.line import Clause, Line
from engine.language.errands.phrases import Phrase

Kind = Literal["remind", "wake", "alarm", "timer", "call", "tell", "keep"]

_SET = (
    r"(?:(?:set|setting|put|make|create|add|start|schedule|give)(?: up| me)?(?: on)?"
    r"|i (?:need|want|'?d like)|(?:can|could) i (?:get|have))(?: an?| the| my| another| a new)?"
)
_SET_ZH = (
    r"(?:(?:设置|设定|添加|新建|创建|(?<![一决肯预确假])[定订设])(?:一?个|一?下)?|[上加建调开来弄]一?个)"
)
_CUES: dict[Kind, str] = {
    "remind": (
        rf"\b(?:{REMIND}(?:ing)? ?(?:me|us|mw)|(?:don'?t|do not) let me forget"
        r"|make sure (?:that )?i (?:don'?t forget|remember)"
        rf"|help me remember|(?:{_SET}|send me an?|new) (?P<named>[\w: -]{{1,24}} )??remind[eo]r"
        r"|reminder(?=:| (?:for|to|at|in)\b))\b"
        r"|提醒(?:一?下|一声)?我们?|提我(?=一[下声])|(?:别|不要)让我忘[了记]"
        rf"|{_SET_ZH}(?P<named_zh>[^,。]{{0,24}}?)的?提醒(?!一?下?[我你他她])|提醒一?下(?!你)|提醒(?=:)"
    ),
    "wake": (
        r"\b(?:wak(?:e|ing) me(?: up)?|get me up|give me a wake.?up call)\b|[叫喊]醒我|把我[叫喊](?:醒|起来)"
        r"|[叫喊]一?下?我起[床来]"
    ),
    "alarm": (
        rf"\b(?:{_SET} (?P<named>[\w:. -]{{1,24}} )??alarm(?: clock)?|alarm(?= (?:for|at|in|\d)))\b"
        rf"|{_SET_ZH}(?P<named_zh>[^,。]{{0,24}}?)的?闹[钟铃]|闹钟[定设订调]在?"
    ),
    "timer": (
        rf"\b(?:{_SET} (?P<named>[\w -]{{1,24}} )??(?:timer|countdown)|timer)\b"
        rf"|{_SET_ZH}(?P<named_zh>[^,。]{{0,16}}?)的?(?:[计定]时器?|倒计时)|倒?计时|定个?时"
    ),
    "call": (
        r"\b(?:(?:ping|nudge|poke|buzz|alert|notify|message|text|call|bug|nag|prompt|shout at|yell at"
        r"|check (?:in )?on) me|give me a (?:nudge|ping|shout|poke|buzz|heads.up))\b"
        r"|[叫喊催](?:一?下|一声)?我|通知我|给我发个?(?:消息|通知)"
    ),
    "tell": r"\b(?:(?:tell|warn) me|let me know|lmk|make sure (?:that )?i)\b|告诉我|[跟和]我说",
    "keep": r"[帮替给]我记[着住得]",
}
_PATTERNS = {kind: re.compile(pattern) for kind, pattern in _CUES.items()}
_OPENER = re.compile(rf"{wording.OPENER} ?$")
_ASKS = re.compile(f"{wording.ASKS}|{wording.ASKS_ZH}")
_OWN_PLAN = re.compile(
    r"(?:i(?:'?ve| have| got| need| gotta| must| keep| always| should|'?ll (?:forget|be)|'?m| am)"
    r"|we(?:'ve| have)|gotta|got|need to|there'?s)\b"
)
_GOVERNS = re.compile(
    r"(?:\b(?:to|you|u|they|we|i|he|she|it|that|which|who|why|how|when|will|would|can|could|should|might"
    r"|always|never|not|dont|cant|wont|don|did|often|still|things?|people)|n't|'ll|'d) ?$"
    r"|(?:[他她它谁妈爸哥姐弟妹们没不别总常倒又才已曾是让叫]|没有|老师|老板|同事|朋友|老婆|老公|手机|闹钟"
    r"|谢谢?|多亏|幸好|为什么|怎么|干嘛|有人|[^个开]会)$"
)
_SOME_OCCASION = re.compile(
    r"(?:[^以然最之]|..[以之])[前后]$|时候$|完.{0,3}$|(?:下[班课]|放学|[到回]家|出门)了?$"
)
_SUPPOSES = re.compile(
    r"\b(?:if(?! (?:you (?:can|could|would|don'?t mind|have|get|remember)|you'?d|possible|i forget"
    r"|it'?s (?:ok|not too)|that'?s ok))|suppos(?:e|ing)|imagine|pretend"
    r"|for example)\b|假如|假设|比如|例如|(?:如果|要是|万一)(?!可以|方便|你|我忘)"
)
_THANKS = re.compile(r"(?:谢|多亏|幸[好亏])[你您]?$")
_REPORTS = re.compile(
    r"\b(?:said|says|saying|told|asked|asks|wrote|typed?|texted|used to"
    r"|i(?:'?d| would| could| can| might)? (?:just )?say)\b(?:[^,]*|(?: to)?(?: \w+)?,[^,]*)$"
    r"|(?:[他她妈爸人]们?|老师|老板|朋友|我)(?:刚才|昨天|总是?|[跟对和][我你他她])?(?:说|问)过?"
    r"(?:[,: ][^,]*|[^,]{0,14})$"
)


@dataclass
class Asking:
    kind: Kind
    start: int
    """Of the request with its courtesies and any time before it."""
    end: int
    """Of the verb and its "me"."""
    times: list[Phrase] = field(default_factory=list)
    """Before the verb, or inside it."""
    label: tuple[int, int] | None = None
    """The "dentist" of "set a dentist reminder"."""
    runs_on: bool = False
    """Other words of its clause come before it."""


def asking_in(line: Line, clause: Clause, start: int) -> Asking | None:
    cues = [
        (match, kind)
        for kind, pattern in _PATTERNS.items()
        for match in pattern.finditer(line.text, start, clause.end)
    ]
    cues.sort(key=lambda cue: (cue[0].start(), -cue[0].end()))
    for match, kind in cues[:4]:
        asking = Asking(kind, match.start(), match.end())
        asking.start, asking.times = walk_back(line, start, match.start())
        asking.runs_on = asking.start > start
        if is_supposed(line, clause, match.start()):
            return None
        if asking.runs_on and not _may_run_on(line, start, asking, match.start()):
            continue
        if asking.runs_on and match[0].isascii() and asking.times:
            # In "I have a meeting at 3 remind me" the time is the meeting's.
            asking.start, asking.times = asking.times[-1].end, []
        for group in ("named", "named_zh"):
            if match.groupdict().get(group):
                asking.label = match.span(group)
                asking.times += line.phrases_within(*asking.label)
        return asking
    return None


def walk_back(line: Line, floor: int, place: int) -> tuple[int, list[Phrase]]:
    """Goes back over courtesies and times."""
    times: list[Phrase] = []
    for _ in range(24):
        while place > floor and line.text[place - 1] == " ":
            place -= 1
        if (phrase := line.ending.get(place)) and phrase.start >= floor:
            times.insert(0, phrase)
            place = phrase.start
        elif word := _OPENER.search(line.text, max(floor, place - 48), place):
            place = word.start()
        elif place > floor and line.text[place - 1] in ("和跟各" if times else "各"):
            place -= 1
        else:
            break
    return place, times


def is_supposed(line: Line, clause: Clause, place: int) -> bool:
    """The sentence reports or imagines what follows."""
    before = line.text[max(clause.sentence, place - 200) : place]
    is_thanked = _THANKS.search(before) and line.text.startswith("提醒", place)
    return bool(is_thanked or _SUPPOSES.search(before) or _REPORTS.search(before))


def _may_run_on(line: Line, start: int, asking: Asking, verb: int) -> bool:
    before = line.text[start : asking.start]
    if _GOVERNS.search(before[-16:]):
        return False
    if _ASKS.search(line.text, asking.start, verb):
        return True
    if asking.kind not in ("remind", "wake", "call"):
        return False
    if (asking.kind != "call" or asking.times) and leftovers.ends_with_calendar_words(
        line, start, asking.start
    ):
        return True
    opens = wording.past_openers(line, start, asking.start)[-1]
    is_timed = any(phrase.is_firm for phrase in line.phrases_within(start, asking.start))
    if line.text[verb].isascii():
        ends_timed = bool(asking.times) and not re.match(r" (?:of|to|that)\b", line.text[asking.end :])
        return bool(_OWN_PLAN.match(line.text, opens)) or ends_timed
    if asking.kind == "remind" and (_SOME_OCCASION.search(before) or (before == "我" and asking.times)):
        return True
    is_own = line.text.startswith("我", opens) and opens + 1 in line.starting
    is_early = any(phrase.said.before for phrase in asking.times)
    is_bare = wording.is_filler(line, asking.end, min(len(line.text), asking.end + 12))
    return is_timed and (is_own or is_early or is_bare or bool(asking.times))
