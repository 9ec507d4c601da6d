"""The everyday subjects on which any character has something to say."""

import re
from functools import cache
from typing import Literal

from engine.language.writing import fold

Subject = Literal[
    "food", "weather", "travel", "sleep", "work", "childhood",
    "music", "animals", "stories", "money", "fears", "future",
]  # fmt: skip

_WORDS: dict[Subject, tuple[str, str]] = {
    "food": (
        "food|eat(?:s|ing)?|ate|cook\\w*|meals?|dish(?:es)?|hungry|breakfast|lunch|dinner|supper|snacks?|soup"
        "|noodles|dumplings|recipes?|tea|coffee|bread|cake",
        "吃|饭|菜|食物|美食|饿|零食|面条|饺子|汤|喝茶|咖啡|点心|下厨",
    ),
    "weather": (
        "weather|rain\\w*|snow\\w*|wind[ys]?|storms?|sunny|clouds?|cloudy|fog\\w*|seasons?|winter|summer|autumn",
        "天气|下雨|雨天|雪|刮风|大风|晴天|云|雾|季节|冬天|夏天|秋天|春天",
    ),
    "travel": (
        "travel\\w*|trips?|journeys?|abroad|holidays?|vacations?|luggage|maps?|ever been|the sea"
        "|far away|trains?|railways?|roads?",
        "旅行|旅游|旅途|出门|远方|远门|去过|行李|地图|看海|火车|铁路",
    ),
    "sleep": (
        "sleep\\w*|slept|naps?|dream(?:s|t|ed|ing)?|insomnia|bedtime|snor\\w+",
        "睡|做梦|梦见|失眠|熬夜|呼噜",
    ),
    "work": (
        "jobs?|work(?:s|ing)?|boss|careers?|colleagues?|for a living|overtime",
        "工作|上班|干活|职业|同事|领导|加班|行当",
    ),
    "childhood": (
        "childhood|as a (?:child|kid)|(?:were|was) (?:little|small|young|a kid|a child)"
        "|gr[eo]w(?:ing)? up|school",
        "小时候|童年|儿时|长大|上学",
    ),
    "music": ("music|songs?|sing\\w*|tunes?|danc\\w+|piano|guitar|radio", "音乐|歌|曲子|跳舞|乐器|收音机|唱"),
    "animals": ("animals?|pets?|cats?|dogs?|birds?|horses?|creatures?|wildlife", "动物|宠物|猫|狗|鸟"),
    "stories": (
        "stor(?:y|ies)|tales?|books?|novels?|reading|films?|movies?|endings?",
        "故事|看书|读书|本书|小说|电影|结局|传说",
    ),
    "money": (
        "money|rich|wages?|salary|afford|prices?|lottery|savings|expensive|cheap|debts?",
        "钱|工资|发财|彩票|太贵|便宜|存款",
    ),
    "fears": (
        "fears?|afraid|scare[ds]?|scary|frighten\\w*|ghosts?|phobias?|the dark",
        "害怕|最怕|怕什么|怕不怕|怕黑|恐惧|鬼",
    ),
    "future": (
        "future|ambitions?|some ?day|one day|(?:five|ten|twenty) years|retire\\w*|grow old|next year",
        "将来|未来|以后|理想|梦想|十年|老了|明年|退休",
    ),
}  # fmt: skip


def subjects_in(text: str) -> tuple[Subject, ...]:
    """In the order in which they come up."""
    folded = fold(text)
    found = {subject: pattern.search(folded) for subject, pattern in _patterns().items()}
    starts = {subject: match.start() for subject, match in found.items() if match}
    return tuple(sorted(starts, key=starts.__getitem__))


@cache
def _patterns() -> dict[Subject, re.Pattern[str]]:
    return {subject: re.compile(rf"\b(?:{en})\b|{zh}", re.ASCII) for subject, (en, zh) in _WORDS.items()}
