"""Reads a clause that cancels, finishes, snoozes or moves an errand."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Literal

from engine.language.errands import timing, wording
from engine.language.errands.answers import counted_from_now, only_a_time
from engine.language.errands.gates import DID, DID_ZH
from engine.language.errands.line import Line
from engine.language.errands.lists import LIST, LIST_ZH
from engine.language.errands.meanings import Change
from engine.language.errands.numbers import COUNT, LENGTH, LENGTH_ZH, length, number

How = Literal["cancel", "done", "snooze", "move"]

_NOUN = r"(?:reminders?|alarms?|timers?|to-?dos?|tasks?|errands?)"
_NOUN_ZH = r"(?:提醒(?:事项)?|闹[钟铃]|[待代]办(?:事项)?|计时器?|倒计时)"
_X = r"(?P<about>.{1,80}?)"
_MAYBE_X = r"(?P<about>.{0,80}?)"
_TO = r"(?P<to>.{1,50})"
_BY = rf"(?P<by>{LENGTH}|{LENGTH_ZH}|{COUNT})"
_DROP = (
    r"(?:cancel|delete|remove|forget(?: about)?|scrap|scratch|drop|clear|stop|kill|dismiss|disable|turn off"
    r"|get rid of|never ?mind|nvm|i (?:don'?t|no longer) need)"
)
_DROP_ZH = r"(?:取消掉?|删[除掉了]|去掉|关[掉闭了]|撤销|清[空除掉])"
_SHIFT = r"(?:move|change|reschedule|push|shift|switch|postpone|delay|bump|put|bring)"
_IT = r"(?:it|that|this)(?: one)?"
_I_HAVE = r"(?:i(?:'?ve| have)? )?(?:already |just )?"
_PARTICLE = r"(?: (?:up|in|out|off|back))?"
_BY_NOW = r"(?: (?:already|now|just now|earlier))?"

_FORMS: list[tuple[How, str]] = [
    ("snooze", rf"snooze(?: {_X})?? (?:until|till?|to) {_TO}"),
    ("snooze", rf"snooze(?: {_X})??(?: for| by)?(?: another)? {_BY}(?: more)?"),
    ("snooze", rf"(?:hit )?snooze(?: (?P<about>{_IT}|(?:the|my) .{{1,60}}))?"),
    (
        "snooze",
        rf"(?:(?:give me|gimme|i need) )?(?:another (?!one$){_BY}|(?=.{{1,16}} more )(?P<by2>{LENGTH}))",
    ),
    ("snooze", rf"(?:再(?:给我|等我?|睡|让我睡|过)个?{_BY}|(?:过|等)?(?P<by2>{LENGTH_ZH})后?再说)"),
    ("move", rf"{_SHIFT} {_X}(?: (?:back|forward|up|off|out))? (?:to|until|till|for) {_TO}"),
    (
        "move",
        rf"(?:postpone|delay|(?:push|put|move|set)(?= .*(?:back|later)\b))(?: back)?(?: {_X})??(?: back)?"
        rf"(?: by| for)? {_BY}(?: later)?",
    ),
    (
        "move",
        rf"(?:move|bring|make|shift)(?= .*(?:forward|up|earlier)\b) {_X}(?: forward| up)?(?: by)? {_BY}"
        r"(?P<earlier> earlier|)",
    ),
    ("move", rf"make (?P<about>{_IT}) {_BY} later"),
    (
        "move",
        r"(?:(?:let'?s |better )?make (?:it|that)|(?:reschedule|postpone|change|move) (?:to|for|until)"
        rf"|i meant?|(?:no|actually|sorry),?(?= (?:at )?\d)) {_TO}",
    ),
    ("move", r"(?:remind me )?(?P<to>.{1,40}) instead"),
    (
        "move",
        rf"把?{_MAYBE_X}(?:的?时间)?(?:[改换挪调移推延][到成为至在]|(?:推迟|延后|延迟|提前)[到至]){_TO}",
    ),
    ("move", rf"把?{_MAYBE_X}再?(?:推迟|延后|延迟|推后|往后[推挪延]?|顺延)个?{_BY}"),
    ("move", rf"把?{_MAYBE_X}(?P<earlier>提前|往前[提挪调]?)个?{_BY}"),
    ("move", rf"不对,? ?是?{_TO}"),
    (
        "cancel",
        rf"{_DROP} (?P<about>(?:.{{0,60}} )?{_NOUN}(?: (?:about|for|to|at|on|of|that|i) .{{1,80}})?"
        r"|the .{1,40} one)(?: any ?more)?",
    ),
    ("cancel", rf"(?:remove|delete|take|drop|scratch) {_X} (?:from|off|off of) {LIST}"),
    (
        "cancel",
        rf"(?P<all>clear|empty|wipe|delete|(?:delete|remove|cancel|clear) everything (?:on|from)) {LIST}",
    ),
    (
        "cancel",
        r"(?:don'?t|do not|(?:you )?(?:don'?t (?:need|have)|no longer need) to|no need to|stop|you can stop"
        rf"|quit) (?:remind|wak|bother remind)(?:e|ing)? me(?: up)?(?: (?:about|to|of))?(?: {_X})??"
        r"(?: any ?more| after all)?",
    ),
    (
        "cancel",
        rf"cancel(?: (?P<about>{_IT}|everything|(?:them |it )?all))?"
        rf"|(?:scratch|scrap|forget(?: about)?|delete) {_IT}|never ?mind(?: that)?|nvm",
    ),
    ("cancel", rf"{_DROP_ZH}一?下?(?P<about>.{{0,60}}{_NOUN_ZH}|.{{1,20}}那个)"),
    (
        "cancel",
        rf"把?(?P<about>.{{0,60}}(?:{_NOUN_ZH}|那个))(?:都|全部?|也)*(?:给我|帮我)?"
        rf"(?:{_DROP_ZH}|不要了|不用了)了?",
    ),
    ("cancel", rf"把?{_X}从{LIST_ZH}(?:{_DROP_ZH}|移除|拿掉)"),
    (
        "cancel",
        r"(?P<first>.{0,40}?)就?(?:不用|不必|不需要|不要|别)再?"
        rf"(?:提醒我?|叫醒?我(?:起床|(?=了))){_MAYBE_X}了?",
    ),
    ("cancel", r"(?P<about>全部|全都|都)?(?:取消掉?了?|删[掉了])(?P<every>全部|所有)?|算了|不用了|不必了"),
    ("cancel", r"cancel (?P<about>(?:the|my|tomorrow'?s|today'?s) .{1,60})"),
    ("cancel", rf"取消掉?(?![了吗]){_X}|把(?P<first>.{{1,40}}?)取消掉?了?"),
    (
        "done",
        rf"(?:cross|tick|check|strike) (?:off {_X}|(?P<first>.{{1,80}}?) off)(?:(?: of| from| on)? {LIST})?",
    ),
    ("done", rf"mark {_X} (?:as )?(?:done|complete|completed|finished)"),
    (
        "done",
        r"(?:(?:it'?s|that'?s|i'?m|i am|all|already) )*(?:done|finished|sorted|taken care of)"
        r"(?: (?:it|that|now|already))*",
    ),
    (
        "done",
        r"(?:i(?:'?ve| have)? )?(?:already |just )?(?:did|done|finished) (?:it|that)(?: already| now)?"
        r"|(?:i )?already (?:did|have)",
    ),
    (
        "done",
        rf"{_X}(?: is| are|'s) (?:all |already |now )?(?:done|finished|taken care of|completed?|sorted)"
        r"(?: now| already)?",
    ),
    (
        "done",
        r"(?:(?:i'?m |i am )?(?:done|finished) with|i(?:'?ve| have)? (?:just |already )?"
        rf"(?:finished|completed|done)) {_X}",
    ),
    ("done", rf"把?{_X}(?:从{LIST_ZH})?(?:[划勾]掉|标记?为?成?已?完成)了?"),
    ("done", rf"[划勾]掉{_X}"),
    (
        "done",
        rf"我?{_MAYBE_X}我?(?:已经|都|也|刚)*(?:[做办弄干写搞][完好]了|完成了|搞定了?"
        r"|[做办弄干写搞][完好](?=啦))",
    ),
    ("done", rf"已?完成|我?(?:已经?|刚|都)*{DID_ZH}(?:过[了啦]?|[完好掉]?[了啦])"),
    ("done", rf"{_MAYBE_X}我?已经{DID_ZH}[过完好掉]?了"),
    ("done", rf"我?(?:已经|刚刚?)?给[他她]们?{DID_ZH}[过完]?了"),
    ("done", rf"我?把?(?P<about>[^我]{{1,6}}?)我?都?{DID_ZH}[过完好]了"),
    (
        "done",
        rf"我?(?:(?:已经|刚刚?){DID_ZH}[过完]?|{DID_ZH}[过完]|(?=吃药|打电话){DID_ZH})(?P<about>[^了]{{1,6}})了",
    ),
    ("done", rf"{_I_HAVE}{DID} (?:it|that|them|those|him|her)(?: all| both)?{_PARTICLE}{_BY_NOW}"),
    (
        "done",
        rf"(?:(?:all|both|already|just|it'?s|they'?re) )+(?:taken|sent|paid|fed|booked|submitted){_BY_NOW}",
    ),
    ("done", rf"(?:taken|sent|paid|booked|submitted){_BY_NOW}"),
    (
        "done",
        rf"(?=i\b|ive |already |just |\w+ (?:the|my) ){_I_HAVE}{DID}{_PARTICLE} "
        rf"(?!(?:an?|it|that|this|some|to|at|on|for|with|in|up|out|off|back|a?round|down|away|over)\b)"
        rf"(?P<about>(?:(?:the|my) )?[\w'-]+(?: [\w'-]+)??){_PARTICLE}{_BY_NOW}",
    ),
]
_PATTERNS = [(how, re.compile(pattern)) for how, pattern in _FORMS]
_IS_EXPLICIT = re.compile(
    rf"\b(?:{_NOUN}|{LIST}|snooze|remind(?:ing)? me|wak(?:e|ing) me)\b|{_NOUN_ZH}|{LIST_ZH}|叫醒?我"
)
_EVERYTHING = re.compile(r"(?:(?:them |it )?all|every(?:thing)?)\b|(?:我的)?(?:所有|全部|全都|都)")
_BEFORE_ITS_NAME = re.compile(
    rf"(?:(?:all|every|of|the|my|that|this|it|them|everything|last|one|about|for|to)\b ?|{_NOUN}\b ?"
    r"|i set\b ?|[ 把]|我的|我|所有的?|全部的?|全都|都$|刚才的?|刚刚的?|[这那][个条件]|关于|它|提醒我?)*+"
)
_AFTER_ITS_NAME = re.compile(
    rf"(?:'s)? ?(?:\b{_NOUN}|\bone)$|(?:的?[这那][个条件])?的?(?:{_NOUN_ZH}|[这那]个|的事|的)$"
)
_NOT_AN_ERRAND = re.compile(
    r"\b(?:you|your|me|him|her|them|us|he|she|they|we|what|who|when|if|not|nothing|life)\b|[你他她没不谁]"
    r"|快(?!递)|还(?![书钱款])|什么|怎么|如果"
)
_NOT_A_REQUEST = re.compile(r"(?:don'?t|do not) remind me|(?:别|不要)再?提醒我了?")


def change_in(line: Line, start: int, end: int, now: datetime, *, is_question: bool) -> Change | None:
    text = line.text[start:end]
    for how, pattern in _PATTERNS:
        if (how == "done" and is_question) or not (match := pattern.fullmatch(line.text, start, end)):
            continue
        is_explicit = bool(_IS_EXPLICIT.search(text)) and not _NOT_A_REQUEST.fullmatch(text)
        change = _with_new_time(line, match, Change(how, is_explicit=is_explicit), now)
        if change and (change := _picked_out(line, match, change, now)):
            return change
    return None


def _with_new_time(line: Line, match: re.Match[str], change: Change, now: datetime) -> Change | None:
    got = match.groupdict()
    if written := got.get("by") or got.get("by2"):
        try:
            size = length(written)
            by = timedelta(days=size.days + 30 * size.months, seconds=size.seconds) or timedelta(
                minutes=number(written)
            )
        except (ValueError, KeyError, OverflowError):
            return None
        if not timedelta() < by <= timedelta(days=3650):
            return None
        is_earlier = got.get("earlier") is not None
        # Putting off the one in hand is a snooze.
        how: How = "snooze" if not (is_earlier or got.get("about")) else change.how
        return replace(change, how=how, by=-by if is_earlier else by)
    if not got.get("to"):
        return change
    words = wording.own_words(line, *match.span("to")).removesuffix(" instead")
    said = only_a_time(words)
    if not said or said.is_vague:
        return None
    when = timing.when_of(counted_from_now(said), now)
    return replace(
        change, when=when, to=words, day=None if when or said.names_a_moment else timing.day_of(said, now)
    )


def _picked_out(line: Line, match: re.Match[str], change: Change, now: datetime) -> Change | None:
    got = match.groupdict()
    group = "about" if got.get("about") else "first" if got.get("first") else None
    if not group:
        return replace(change, everything=bool(got.get("all") or got.get("every")))
    start, end = match.span(group)
    is_loose = (
        not change.is_explicit
        or group == "first"
        or (change.how != "cancel" and not line.text[start].isascii())
    )
    if is_loose and _NOT_AN_ERRAND.search(re.sub("them all|提醒我", "", got[group])):
        return None
    if ending := _AFTER_ITS_NAME.search(line.text, start, end):
        end = ending.start()
    times = [each for each in line.phrases_within(start, end) if each.is_firm or each.said.clock]
    said = only_a_time(" ".join(line.typed[each.start : each.end] for each in times)) if times else None
    if not said:
        times = []
    about = wording.own_words(line, start, end, times, _BEFORE_ITS_NAME)
    about = re.sub(r"^(?:['’]s\b ?|的)|的$| (?:for|at|from|on)$", "", about)
    when = timing.when_of(said, now) if said and said.clock else None
    on = timing.day_of(said, now) if said else None
    is_all = _EVERYTHING.match(got[group]) or re.search(
        r"my \w+s$|(?:提醒|闹钟|待办)(?:都|全)|^清空", match[0]
    )
    everything = bool(is_all) and not (about or said) and change.how in ("cancel", "done")
    return replace(change, about=about, at=when.at if when else None, on=on, everything=everything)
