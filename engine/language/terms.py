"""Turns a clause into the terms that it is compared by."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise
from sys import intern

from Stemmer import Stemmer

from engine.language.writing import HAN, fold

_CONTRACTIONS = re.compile(r"'(?:ll|d|m|re|ve|s)\b|n't\b")
_UNIT = re.compile(f"[a-z0-9]+|[{HAN}]")
_IRREGULAR = dict(
    pair.split(":")
    for pair in """went:go gone:go came:come took:take taken:take gave:give given:give told:tell
    said:say saw:see seen:see kept:keep wrote:write written:write grew:grow fell:fall
    fallen:fall made:make thought:think felt:feel held:hold found:find lost:lose got:get slept:sleep
    sat:sit tore:tear rang:ring died:die dying:die froze:freeze frozen:freeze broke:break
    broken:break feet:foot wolves:wolf knew:know children:child has:have had:have ill:i me:i my:i
    myself:i your:you yours:you him:he his:he her:she hers:she lying:lie lied:lie hid:hide bought:buy
    brought:bring ate:eat drank:drink sang:sing""".split()  # noqa: SIM905
)
# Both languages share these, so that the shape of a question carries over from one to the other.
_GRAMMAR = {
    "i": "我 俺 咱 咱们 我们",
    "you": "你 您 你们",
    "he": "他",
    "she": "她",
    "what": "什么 啥 什么样",
    "why": "为什么 为啥 为何 干嘛 干吗 凭什么",
    "how": "怎么 咋 怎样 怎么样 如何 咋样",
    "who": "谁",
    "where": "哪 哪儿 哪里",
    "when": "什么时候 啥时候 何时",
    "here": "这儿 这里 这边 这地方",
    "have": "有 有没有",
    "can": "能 可以 能不能 可不可以",
    "want": "想 要 想要 打算 决定 准备",
}
_UNSAID = """a an the am is are was were be been being will would shall do does did to of and or so
    it its that this these those please just really very well then um uh oh ah hmm not ca wo some any
    for with at now let definitely actually quite bit little also too even still ever as but because
    lol guess suppose exactly basically anyways tbh btw huh kinda sorta gently slowly softly maybe
    perhaps might must 的 了 吗 呢 吧 啊 呀 哦 嘛 啦 么 是 就 也 还 都 很 着 地 得 把 这 那 个 一 会
    不 没 儿 呗 哈 唉 哎 呃 挺 些 一下 一点 有点 一会 一会儿 是不是 会不会 到底 究竟 其实 真的 一定
    肯定 绝对 还是 那么 这么 然后 但 但是 可是 所以 因为 已经 请问 要不 不如 干脆 直接 赶紧 轻轻 默默
    好了 一直 现在 马上 这就 请 先 又 才 话说 顺便 而已 刚才 特别 非常 有些 稍微 一般来说 的话
    这个 那个 这些 那些 这样 那样 嘿 喔 噢 咯 喽"""
_LIGHT = """by i you he she we they us them have can could should want need like get there here in on up
    down out over from about into off all more much one way thing think know say try make ask tell
    take put go come what how who where when why if no ok okay yes something anything someone time
    good right better before 在 给 对 跟 和 让 去 来 上 下 里 到 过 说 问 好 人 点 起 们 再 多 大 小
    子 头 从 向 往 用 事 做 看 走 真 可"""


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    # A stemmer keeps its word in itself, so threads cannot share one.
    return str(Stemmer("english", 0).stemWord(word))


def english_words(text: str) -> list[str]:
    return re.findall("[a-z]+", _CONTRACTIONS.sub("", fold(text)))


def units(folded: str) -> tuple[str, ...]:
    """English stems and Chinese characters."""
    found = _UNIT.findall(_CONTRACTIONS.sub("", folded))
    return tuple([stem(_IRREGULAR.get(unit, unit)) if unit.isascii() else intern(unit) for unit in found])


LIGHT = frozenset(units(_LIGHT))
"""Words that shape a line but do not say what it is about."""


class Lexicon:
    """Reads the words of each group as one."""

    def __init__(self, groups: Mapping[str, Iterable[str]]) -> None:
        self._meaning = {units(word): "" for word in _UNSAID.split()}
        self._meaning |= {units(word): name for name, words in _GRAMMAR.items() for word in words.split()}
        self._meaning |= {units(fold(word)): f"#{name}" for name, words in groups.items() for word in words}
        self._meaning.pop((), None)
        self._longest: dict[str, int] = {}
        for entry in self._meaning:
            self._longest[entry[0]] = max(len(entry), self._longest.get(entry[0], 0))

    def words(self, folded: str) -> tuple[str, ...]:
        """In order, taking the longest entry that fits at each point."""
        run, found, start = units(folded), [], 0
        while start < len(run):
            word, length = run[start], 1
            for size in range(min(self._longest.get(word, 0), len(run) - start), 0, -1):
                if (meaning := self._meaning.get(run[start : start + size])) is not None:
                    word, length = meaning, size
                    break
            if word:
                found.append(word)
            start += length
        return tuple(found)


def pairs(words: tuple[str, ...]) -> list[str]:
    """Neighbours, which stand in for word order and for Chinese words that no group lists."""
    return [intern(f"{first} {second}") for first, second in pairwise(words)]
