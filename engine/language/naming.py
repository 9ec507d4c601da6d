"""Where a name ends, and whether it is one."""

import re

from engine.language.detail_words import FUNCTION_WORDS, NOT_NAMES
from engine.language.writing import HAN, fold

LONGEST_NAME = 30
_MOST_WORDS, _MOST_NAMES = 3, 4
_QUOTES = "\"'“”‘’「」『』 "
_WORD = re.compile(
    r"(?:[Mm]rs?|[Mm]s|[Dd]r|[Ss]t)\.|[^\W_](?:\w|['’·・-](?=\w)|[\u0300-\u036f\u0900-\u0dff])*"
)
_AND = re.compile(r" and | ?& ?|、|(?<=\w)[和跟与與](?=\w\w)| [和跟] ")
_HAS_HAN = re.compile(f"[{HAN}]")
_INFLECTED = re.compile(r"\w{3}(?:ing|ed|ful|less|ous|ish|able|ible|ally|ely|tly)$|'s$")
_PARTICLES = re.compile(r"(?:[啦哦呀啊哟喔噢嘛吧呢了]|就[好行]了?|就可以了?|好了)+$")
# 叫 is also "cries", "tells to" and "orders".
_NOT_A_CHINESE_NAME = re.compile(
    r"[我你您他她它咱谁啥这那哪吗的得着过了不没很是]|什么|怎么|名字|起来|一[声下个只整晚直夜点]|外卖|救护"
    r"|^[个醒唤声人车来去住上做春]|[辆份]|半天|出租车|医生|警察|秘密|保密"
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
    if announced:
        return (word.istitle() and plain in ("will", "may")) or (
            plain not in FUNCTION_WORDS
            and (word.istitle() or plain not in NOT_NAMES)
            and not word.isdecimal()
        )
    return capital and not word.isupper() and plain not in NOT_NAMES and not plain.endswith(("ing", "'s"))


def _chinese_name(word: str) -> str:
    name = word[: len(_PARTICLES.sub("", fold(word)))]
    longest = 9 if "·" in name or "・" in name or not _HAS_HAN.match(name[-1:]) else 5
    return name if len(name) <= longest and not _NOT_A_CHINESE_NAME.search(fold(name)) else ""
