"""Reads a clause that adds to her list, or asks what is on it."""

import re
from datetime import datetime

from engine.language.errands import timing, wording
from engine.language.errands.answers import only_a_time
from engine.language.errands.line import Line
from engine.language.errands.meanings import LookUp, NoteDown

LIST = (
    r"(?:(?:my|the|our) (?:(?:to-? ?do|shopping|grocery|task|reminders?|errands?) )?list"
    r"|(?:my |the )?to-? ?do(?: list|'?s)?|my (?:tasks|reminders|errands))"
)
LIST_ZH = r"(?:我的)?(?:[待代]办(?:事项|清单|列表)?|(?:购物|任务|提醒)?(?:清单|列表)|备忘录?)[里上中]?面?"
_THINGS = r"(?:reminders?|to-? ?do'?s|tasks|errands|alarms?|timers?)"
_THINGS_ZH = r"(?:[待代]办(?:事项)?|提醒(?:事项)?|闹钟|任务|安排|日程|计划|事情?儿?)"
_WHAT_IS = r"(?:what'?s|what is|wats|whats|what else is)"
_ANY = r"(?P<about>.{0,60}?)"

_NOTES = [
    re.compile(pattern)
    for pattern in (
        rf"(?:add|put|stick|pop|write|throw) (?P<what>.{{1,300}}?) (?:down )?(?:to|on|onto|in|into) {LIST}$",
        rf"(?:add|put)(?: this)? (?:to|on) {LIST}[:, ]+(?P<what>.+)",
        r"(?:(?:note|jot|write)(?: this| that| it)? down(?: for me)?|(?:make|take|add) a note(?: for me)?"
        r"|note to self)(?:[:, ]+(?:that |to |of |about )?)(?P<what>(?!your\b).+)",
        r"(?:note|jot) (?P<what>.{1,200}?) down$",
        r"(?:(?:add (?:an? )?|new )(?:to-? ?do|task)[:, ]+(?:to )?|(?:to-? ?do(?: list)?|note) ?: ?|todo )"
        r"(?P<what>(?!list$).+)",
        rf"把?(?P<what>.{{1,200}}?)(?:添加|[加记写放列添])(?:到|进|入|在){LIST_ZH}去?$",
        rf"(?:[在往]?{LIST_ZH}(?:添加|[加记写添])(?:上|入|一?[个条下项])?"
        rf"|(?:添加|新增|新建|[加记])(?:到|入|进|一?[个条项])?{LIST_ZH}|{LIST_ZH}(?=:))[:, ]*(?P<what>.+)",
        r"(?:记一下|记一笔|记下来?(?=[:, ])|(?<=[帮给替]我)记(?:下来?|[着住上个])?(?![得不错]))[:, ]*"
        r"(?P<what>(?![了的你]).+)",
        r"把(?P<what>.{1,200}?)(?<!的事)记(?:一下|下来|上)$",
        r"(?P<what>.{2,200}?),? ?(?:帮我记(?:一?下|着|上)|(?<![登标惦])记一下)$",
    )
]
_NOTE_LEAD_IN = re.compile(r"(?:i (?:need|have) to |我?(?:要|得(?=去)))?")
_OF_THE_LIST = [
    re.compile(pattern)
    for pattern in (
        rf"(?:(?:tell|remind|show) me )?(?:{_WHAT_IS}|what (?:do i have|have i got)|is there anything"
        r"|anything|do i have anything)(?: still| left| else)? (?:on|in) "
        rf"(?:{LIST}|my (?:schedule|agenda|calendar|plate)){_ANY}",
        r"(?:(?:what|which|how many)(?: are)?(?: my| the)?"
        rf"|(?:do i have|have i got|are there|is there|did i set|got)(?: any| an?)?|any) {_THINGS}"
        r"(?: (?:do i have|have i got|are there|have i set|did i set|are set|set|left|are left"
        rf"|do you have(?: for me)?))*{_ANY}",
        r"(?:(?:show|read|tell|give)(?: me)?(?: out)?|list|check|see|view|open|go (?:over|through)"
        rf"|let me see|(?:can|could) i see|{_WHAT_IS})(?: all)?(?: of)? "
        rf"(?:(?!the list){LIST}|(?:my |the |all )?{_THINGS}|my (?:schedule|agenda)){_ANY}",
        rf"my (?:{_THINGS}|(?:to-? ?do )?list){_ANY}(?<![a-z] [a-z])",
        r"what (?:(?:do|did) i (?:still )?(?:have|need)|(?:am|was) i (?:supposed|meant)) to do"
        r"(?P<day> .{1,40})",
        r"what (?:were you (?:going|supposed|meant) to|did i ask you to"
        rf"|are you (?:going|supposed) to) remind me(?: (?:of|about|to do))?{_ANY}",
        r"(?:when|what time)(?: is|'?s) (?:my|the) (?:next )?(?P<about>.{0,40}?) ?(?:reminder|alarm)",
        r"is (?P<about>.{1,40}?) (?:still |already )?on my (?:to-? ?do )?list",
        r"(?:(?:do i have|have i got|is there) )?anything "
        r"(?:(?:on|planned|scheduled|due|coming up|to do) )?(?P<day>.{1,40})",
        rf"(?:what (?:do i have|have i got|am i doing)|{_WHAT_IS} (?=on|due|planned|scheduled|coming)"
        r"|what are my plans|do i have (?:any )?plans) ?"
        r"(?:(?:on|planned|scheduled|due|coming up|going on) )?(?P<day>.{1,40})",
        r"what do i have coming up|what'?s left to do|what do i (?:still|else) (?:have|need) to do",
        rf"我?{_ANY}我?(?:都|还|现在|一共)*(?:有|设了|定了)(?:什么|啥|哪些|几个|多少|没有)"
        r"(?:[待代]办(?:事项)?|提醒(?:事项)?|闹钟)",
        rf"我?{_ANY}我?还?有(?:[待代]办(?:事项)?|提醒|闹钟)(?:吗|没有?)",
        rf"我?(?P<day>.{{2,16}}?)我?(?:都|还)*(?:有(?:什么|啥|哪些|没有){_THINGS_ZH}(?:[要没][做办干]完?)?"
        rf"|有{_THINGS_ZH}(?:吗|没有?)|(?:要|需要|得)[做干办](?:什么|啥|嘛|哪些事)"
        r"|的(?:安排|日程)(?:是什么|有哪些))",
        r"我(?:都|还)*有(?:什么|啥|哪些)(?:安排|日程|任务|事情?(?:要做|没做|要办)|要做的事?|没做的?)",
        rf"(?:查看|[看查念读说列][看查一]?下?|显示|列出|打开|告诉我)我?{_ANY}的?"
        rf"(?:{LIST_ZH}|提醒(?:事项)?|日程|(?<=[我天]的)安排)",
        rf"我?{_ANY}的?(?:{LIST_ZH}|提醒)(?:都|还)*(?:有|是|剩)(?:什么|啥|哪些)",
        r"我的(?:[待代]办(?:事项|清单)?|提醒(?:事项|列表)?)|[待代]办(?:事项|清单|列表)"
        r"|我让你提醒我(?:什么|啥|干嘛|做什么)了?(?:来着)?",
    )
]
_OF_HER_MEMORY = [
    re.compile(pattern)
    for pattern in (
        r"(?:(?:remind|tell) me |do you remember )?what "
        r"(?:did i (?:say|tell you|mention)|have i (?:said|told you)|i (?:said|told you)) "
        r"(?:about |i (?:had|was doing|would do|needed to do) )(?P<about>.{1,60})",
        r"did i (?:say|mention|tell you) anything about (?P<about>.{1,60})",
        r"我(?:之前|上次|以前)?(?:跟你|和你)?说过?(?P<about>.{1,30}?)我?(?:要|有|得|去)+"
        r"(?:[做干办]?(?:什么|啥)|干[嘛吗]|哪儿?里?)(?:事|安排)?(?:来着)?",
        r"(?:关于)?(?P<about>.{1,30}?),?我(?:之前|上次|以前)?(?:跟你|和你)?说[过了]些?(?:什么|啥)(?:来着)?",
        r"我(?:之前|上次|以前)?(?:跟你|和你)?说[过了](?:什么|啥)?关于(?P<about>.{1,30}?)的(?:什么|事)",
    )
]
_ABOUT = re.compile(r" ?(?:(?:for|about|on|regarding|to)\b|关于)? ?")
_NOTHING_MORE = re.compile(
    r"(?:right )?now|again|so far|currently|at the moment|to me|out|up|coming up|现在|目前|所有|全部|"
)


def note_in(line: Line, start: int, end: int) -> NoteDown | None:
    for pattern in _NOTES:
        if match := pattern.match(line.text, start, end):
            what = wording.own_words(line, *match.span("what"), lead=_NOTE_LEAD_IN)
            if what and not re.fullmatch("it|that|this|me|you|him|her|[这那]个?|帮我", what.lower()):
                return NoteDown(what)
    return None


def look_up_in(line: Line, start: int, end: int, now: datetime) -> LookUp | None:
    for pattern in (*_OF_HER_MEMORY, *_OF_THE_LIST):
        if not (match := pattern.fullmatch(line.text, start, end)):
            continue
        group = next(iter(match.groupdict()), None)
        words = wording.own_words(line, *match.span(group), lead=_ABOUT).removesuffix("的") if group else ""
        said = only_a_time(words) if words and "你" not in words else None
        day = timing.day_of(said, now, may_be_past=not said.monthday) if said else None
        if pattern in _OF_HER_MEMORY:
            return LookUp(day, words, of_the_list=False)
        if said and (said.names_a_day or group != "day"):
            return LookUp(day)
        if group == "day" or re.search("[你他她]", words):
            continue
        if _NOTHING_MORE.fullmatch(words.lower()):
            return LookUp()
        if (
            not words.isascii()
            or match.end("about") < end
            or re.match(r" (?:for|about|to|regarding)\b", match["about"])
        ):
            return LookUp(about=words)
    return None
