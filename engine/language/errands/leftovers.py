"""Notices calendar words that no rule read, so that she asks rather than keep half of a time."""

import re

from engine.language.errands.english_times import DAY_NAME, EXCEPT, MONTH_NAME
from engine.language.errands.line import Line
from engine.language.errands.numbers import COUNT, HAN_DIGITS, ORDINAL
from engine.language.errands.phrases import Phrase
from engine.language.errands.said import Said

_REPEAT = rf"(?:every|each|alternate|alternating|twice|{EXCEPT}|unless)\b"
_KEY = rf"(?:{_REPEAT}|{MONTH_NAME}|{DAY_NAME}s?\b|{ORDINAL}|(?:last|lunar|holidays?|weekends?|weekdays?)\b)"
_GLUE = (
    r"(?:on|in|of|at|the|a|and|or|but|not|only|for|from|during|starting|until|after|before|this|next|other"
    r"|early|mid|late|start|beginning|middle|end|odd|even|few|full|new|public|bank|school|business|working"
    rf"|work|(?:day|night|morning|evening|week|month|quarter|year|term|moon)s?|{COUNT})\b"
)
_WORDS = (
    rf"(?:(?:(?:except|unless) (?:when|if|i)|(?:on )?the {DAY_NAME} (?:before|after))\b[^,.]{{0,30}}?"
    rf"|(?:(?:{_KEY}|{_GLUE})[ ,-]*){{1,14}}?)"
)
_NUMERAL = rf"[\d{HAN_DIGITS}]"
_DAYS_ZH = r"(?:周|星期|礼拜|节假|假期|假日|放假|工作日|休息日)"
_REPEAT_ZH = (
    rf"每[逢隔个]*{_NUMERAL}*个?(?:[天日月年季单双初]|{_DAYS_ZH})|第{_NUMERAL}+个(?:{_DAYS_ZH}|月)|[农阴]历"
    rf"|早晚(?![要会得都])|除[了去]?(?:{_DAYS_ZH}|{_NUMERAL}+[月号]|[今明后]天|法定)|除外|[单双][周号日]"
)
_KEYS = re.compile(
    rf"\b{_KEY}|{_REPEAT_ZH}|(?:{_NUMERAL}|[正腊个])月|[第初]{_NUMERAL}|[月年][初中底末]|旬|季度|{_DAYS_ZH}"
)
_REPEATS = re.compile(rf"\b{_REPEAT}|{_REPEAT_ZH}")
_WORDS_ZH = (
    rf"(?:{_NUMERAL}|{_DAYS_ZH}|除[了去外]?|[以之]外|最后|倒数|法定|[农阴]历|季度"
    r"|[每逢隔个第月份年天日号初中旬上下末底头单双早晚正腊的这本今明和、]){1,20}"
)
_WHOLE = re.compile(rf"{_WORDS}|{_WORDS_ZH}|除了{_WORDS_ZH}.{{0,6}}|.{{1,8}}除外")
_ENDS_ZH = re.compile(rf"{_WORDS_ZH}$")
_OPENS = re.compile(rf"[ ,]*{_WORDS}(?=$|[,.:]|\b(?:to|about|that)\b)|[ ,]*(?:{_REPEAT_ZH})(?!.{{0,4}}的)")
_CLOSES = re.compile(
    rf"\b(?=(?:in|on|during|next|this|the (?:{ORDINAL}|last)|but not|not on|{_REPEAT})\b){_WORDS}$"
    rf"|(?<=,)(?:除了{_WORDS_ZH}.{{0,6}}|.{{1,8}}除外|{_WORDS_ZH}不用)$"
)
_GOVERNED = re.compile(r"\b(?:for|about|of|by|from|to|is|are|due) $")
_REACH = 80


def ends_with_calendar_words(line: Line, start: int, end: int) -> bool:
    """All of these English words, or the last of these Chinese ones, are of the calendar."""
    words = line.text[max(start, end - _REACH) : end].strip(" ,")
    found = _WHOLE.fullmatch(words) or _ENDS_ZH.search(words)
    return bool(found and (_KEYS.search(found[0])))


def precede(line: Line, floor: int, start: int) -> bool:
    """They lead up to the request, in its own clause or as the whole of the one before."""
    earlier = [each for each in line.clauses if floor <= each.start < start]
    if not earlier:
        return False
    clause = earlier[-1]
    if start < clause.end:
        return ends_with_calendar_words(line, clause.start, start)
    words = line.text[clause.start : clause.end]
    is_adjoining = not line.text[clause.end : start].strip(" ,")
    return is_adjoining and bool(_WHOLE.fullmatch(words) and _KEYS.search(words))


def edge_the_subject(line: Line, start: int, end: int, taken: list[Phrase], said: Said) -> bool:
    """They open it, close it, or stand just before a time that was taken from it."""
    opening = _OPENS.match(line.text, start, min(end, start + _REACH))
    if opening and _unread(line, *opening.span(), taken, _KEYS):
        return True
    # "Tomorrow at 9, to book a room in April" has its day already.
    is_settled = (said.names_a_day and not said.repeats) or said.trigger
    for edge in [end, *(each.start for each in taken if each.start > start)]:
        edge = start + len(line.text[start:edge].rstrip(" ,"))
        reach = max(start, edge - _REACH)
        closing = _CLOSES.search(line.text, reach, edge)
        if not closing and edge in line.starting:
            closing = _ENDS_ZH.search(line.text, reach, edge)
        if (
            closing
            and not _GOVERNED.search(line.text, start, closing.start())
            and _unread(line, *closing.span(), line.phrases, _REPEATS if is_settled else _KEYS)
        ):
            return True
    return False


def _unread(line: Line, start: int, end: int, read: list[Phrase], keys: re.Pattern[str]) -> bool:
    return any(
        not any(each.start <= key.start() < each.end for each in read)
        for key in keys.finditer(line.text, start, end)
    )
