"""Questions about her day, and the lines for which she may break her schedule."""

import re
from typing import Literal

from engine.language.statements import LONGEST_READ
from engine.language.writing import fold

Question = Literal["news", "day", "time", "doing", "how_long"]

_YOU = r"(?:you|u|ya)"
_QUESTIONS: dict[Question, str] = {
    "day": r"what(?:'?s| is| does) (?:your|a) (?:usual |typical |normal )?day (?:look )?like"
    rf"|(?:what(?:'?s| is)|about|tell me) your (?:schedule|routine)"
    rf"|what (?:hours|shifts?) do {_YOU} (?:keep|work)"
    rf"|(?:when|what time) (?:do|are|will) {_YOU} (?:usually )?(?:be )?"
    r"(?:sleep|go to (?:bed|sleep|work)|wake|get up|work|free|busy|awake|around)\b"
    r"|your (?:plans?|schedule) (?:for )?today"
    r"|你(?:的|每天|平时|今天){0,3}(?:作息|日程|时间表|有什么安排|怎么安排)"
    r"|你(?:平时|每天)?一天[都是]{0,2}(?:怎么|咋)过"
    r"|你(?:一般|平时|每天|都){0,3}(?:几点|什么时候)[才能会]{0,2}(?:睡|起|醒|上班|下班|有空)",
    "news": rf"what(?:'?ve| have| did)? {_YOU} "
    r"(?:been (?:up to|doing)|(?:get|got) up to|do (?:today|all day|while))"
    r"|what(?:'?s| is) new\b|\bany news\b|anything new\W*$|anything (?:\w+ )?happen|what did i miss"
    r"|how(?:'?s| was| has| did) your (?:day|night|shift|week|weekend)|tell me about your (?:day|night|week)"
    r"|(?<!我)(?:最近|今天|昨天|这几天|这两天|白天|昨晚)你?[都在又]{0,2}(?:忙|做了|干了)[些点]?(?:什么|啥)"
    r"|(?<!我)(?:最近|这几天|这两天)你?[都在]{0,2}[做干](?:什么|啥|嘛)"
    r"|你(?:今天|昨天|白天|昨晚)[都在]?干[嘛吗啥]去?了"
    r"|有(?:什么|啥|没有)(?:新鲜|有趣的|好玩的)事"
    r"|(?<!我)(?:最近|今天|这几天|昨晚)过得(?:怎么样|咋样|如何|好吗)",
    "time": r"what(?:'?s| is) (?:the (?:time|date)|today'?s date)(?: now| today| there)?\W*$"
    r"|what (?:time|day|date|season|month)(?: of the week)? (?:is it|it is|is today)"
    r"|(?:现在|你那[儿里边]?)是?(?:几点|什么时候|什么季节)钟?[了啦呢啊]?\W*$|^\W*几点[了啦]"
    r"|今天是?(?:几号|几月几[号日]|(?:星期|周|礼拜)几)",
    "how_long": r"how (?:long|many days) (?:have we (?:known|been)|have (?:you|i) known)"
    r"|how long (?:is it )?since we met|认识(?:有|了)?(?:多久|多长时间|多少天|几天)",
    "doing": rf"what(?:'?re| are| r)? {_YOU} (?:doing|up to)(?: now| right now| at the moment)?\W*$|^wyd\b"
    rf"|are {_YOU} busy(?: now| right now)?\W*$|你(?:现在)?忙吗"
    r"|(?:^|\W|你)(?:现在|这会儿)?正?在[干做忙](?:什么|啥|嘛|吗)",
}
_PATTERNS = {question: re.compile(pattern) for question, pattern in _QUESTIONS.items()}
_EMERGENCY = re.compile(
    r"\b(?:emergency|urgent(?:ly)?|sos|ambulance|accident|on fire|help me please|please help"
    r"|i(?:'?m| am) (?:in danger|hurt|bleeding|in (?:the )?hospital)|i need (?:your )?help (?:right )?now)\b"
    r"|^\W*help\W*$|救命|紧急|急事|十万火急|出事了|出车祸|着火|救护车|急诊|我受伤了"
)
_NO_EMERGENCY = re.compile(
    r"\b(?:not|no|nothing|isn'?t) (?:an? )?(?:emergency|urgent)|by accident"
    r"|[不没][是有什么太]{0,3}(?:紧急|急事)"
)
_ASKS_TO_STAY = re.compile(
    rf"\b(?:(?:can|could|will|would|won'?t) {_YOU} (?:please )?(?:stay|skip|put \w+ off|make time|go later)"
    r"|stay (?:with me|a (?:bit|while|little))|please stay|don'?t go|keep me company|time with me)\b"
    r"|陪陪我|陪我(?:一?会|聊|说|待)|别[去走]了|留下来|改天再去|晚点再去"
)
_OF_A_TIME = re.compile(
    r"\d|\b(?:after|before|when|once|until|during|first thing|eve|dawn|dusk|sun(?:set|rise|down)"
    r"|christmas|easter|new year|(?:start|end|middle) of|fortnight|\w+time)\b"
    r"|[前后节]|时候|月[初中底]|年[初底]|天[亮黑]|除夕"
)


def hints_at_a_time(line: str) -> bool:
    return _OF_A_TIME.search(fold(line[:LONGEST_READ])) is not None


def question_in(line: str) -> Question | None:
    folded = fold(line[:LONGEST_READ])
    return next((question for question, pattern in _PATTERNS.items() if pattern.search(folded)), None)


def is_an_emergency(line: str) -> bool:
    folded = fold(line[:LONGEST_READ])
    return bool(_EMERGENCY.search(folded) and not _NO_EMERGENCY.search(folded))


def asks_to_stay(line: str) -> bool:
    return _ASKS_TO_STAY.search(fold(line[:LONGEST_READ])) is not None
