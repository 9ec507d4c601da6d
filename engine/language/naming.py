"""Where a name ends, and whether it is one."""

import re

from engine.language.detail_words import FUNCTION_WORDS, NOT_NAMES
from engine.language.writing import HAN, fold

LONGEST_NAME = 30
_MOST_WORDS, _MOST_NAMES = 3, 4
_NAMES_IN_ING = ("pudding", "dumpling", "sterling", "irving", "king", "ming", "ling", "jing", "ying", "ping")
CHINESE_FULL_NAME = re.compile("[李王张刘陈杨赵吴徐朱郭郑林][^子八者的人]{1,2}")
_QUOTES = "\"'“”‘’「」『』 "
_WORD = re.compile(
    r"(?:[Mm]rs?|[Mm]s|[Dd]r|[Ss]t)\.|[^\W_](?:\w|['’·・-](?=\w)|[\u0300-\u036f\u0900-\u0dff])*"
)
_AND = re.compile(r" and | ?& ?|、|(?<=\w)[和跟与與](?=\w\w)| [和跟] ")
_HAS_HAN = re.compile(f"[{HAN}]")
_INFLECTED = re.compile(r"\w{3}(?:ing|ed|ful|less|ous|ish|able|ible|ally|ely|tly)$|'s$")
_DESCRIBES = re.compile(
    r"\w{3}(?:ing|ful|less|ous|able|ible)$|\w{4}(?<!mm)(?<!fr)ed$|^(?:written|spelt|known)$"
)
_RUNS_ON = re.compile(r"(?<=..)(?:很|特别|超级|今年|是[只个一]|[它她他]).+")
_PARTICLES = re.compile(r"(?:[啦哦呀啊哟喔噢嘛吧呢了]|就[好行]|就可以|好了)+$")
# 叫 is also "cries", "tells to" and "orders".
_NOT_A_CHINESE_NAME = re.compile(
    r"[我你您他她它咱谁啥这那哪吗的得着过了不没很是]|什么|怎么|名字|起来|一[声下个只整晚直夜点]|外卖|救护"
    r"|^[个醒唤声人车去住上做]|^来(?![福财宝])|^春$|[辆份]|半天|出租车|医生|警察|秘密|保密"
)
_AN_EVERYDAY_REPLY = re.compile(
    r"[好对嗯谢再晚早行走去来看说听问想要别等坐睡吃喝拿给开关点继续算忘猜真假有在怕冷饿累困太挺还都就也啊呵嘿哼]"
    r"|哈哈|出发|可爱|当然|随便|抱歉|明白|知道|确实|一[样般]|[猫狗]$|[公母男女]$|问题|原因|主要|重点|关键"
    r"|[了人]$"
)


def names_in(typed: str, *, announced: bool) -> list[str]:
    """At the start of the text. Unless something like "called" has `announced` it, a name needs a capital."""
    names: list[str] = []
    for part in _AND.split(typed, _MOST_NAMES)[:_MOST_NAMES]:
        name, rest = _name_at(part, announced=announced)
        if name and not (names and rest and name.islower()):
            names.append(name)
        if rest or not name:
            break
    return names


def is_only_a_name(typed: str, *, announced: bool) -> bool:
    name, rest = _name_at(typed, announced=announced)
    return bool(name) and not rest


def may_be_a_bare_name(typed: str) -> bool:
    """With no more to go on than that a name is expected."""
    plain = fold(typed).strip(_QUOTES)
    if _HAS_HAN.search(plain):
        return 2 <= len(_PARTICLES.sub("", plain)) <= 3 and not _AN_EVERYDAY_REPLY.search(plain)
    words = plain.split()
    if typed.istitle():
        return NOT_NAMES.isdisjoint(words) and not plain.endswith("thing")
    return len(words) == 1 and len(plain) > 2 and could_be_a_name(plain)


def could_be_a_name(word: str) -> bool:
    """With nothing but its place in the sentence to say that it is one."""
    return word not in NOT_NAMES and not _INFLECTED.search(word)


def _name_at(typed: str, *, announced: bool) -> tuple[str, str]:
    """The name, and the words after it."""
    text, end = typed.lstrip(_QUOTES), 0
    for count, word in enumerate(_WORD.finditer(text)):
        if text[end : word.start()] != " " * bool(count):
            break
        if _HAS_HAN.search(word[0]):
            if count:
                break
            return _chinese_name(word[0]) if announced else "", text[word.end() :].strip(_QUOTES)
        if not _belongs(word[0], text[:end], announced=announced):
            break
        if count == _MOST_WORDS or (count == _MOST_WORDS - 1 and word[0].islower()):
            return "", text
        end = word.end()
    rest = text[end:] if _WORD.search(text, end) else ""
    return (text[:end], rest) if end <= LONGEST_NAME else ("", text)


def _belongs(word: str, so_far: str, *, announced: bool) -> bool:
    plain, capital = word.lower().replace("’", "'"), word[0].isupper()
    if so_far:
        is_verb = not capital and not could_be_a_name(plain)
        return plain not in FUNCTION_WORDS and not is_verb and (capital or so_far.islower())
    if announced and plain in ("sir", "miss"):
        return True
    if announced and not capital and _DESCRIBES.search(plain) and plain not in _NAMES_IN_ING:
        return False
    if announced:
        return (word.istitle() and plain in ("will", "may")) or (
            plain not in FUNCTION_WORDS
            and (word.istitle() or plain not in NOT_NAMES)
            and not word.isdecimal()
        )
    return (
        capital
        and not word.isupper()
        and plain not in NOT_NAMES
        and not plain.endswith("'s")
        and (not plain.endswith("ing") or plain in _NAMES_IN_ING)
    )


def _chinese_name(word: str) -> str:
    name = word[: len(_PARTICLES.sub("", _RUNS_ON.sub("", fold(word))))]
    longest = 9 if "·" in name or "・" in name or not _HAS_HAN.match(name[-1:]) else 5
    return name if len(name) <= longest and not _NOT_A_CHINESE_NAME.search(fold(name)) else ""
