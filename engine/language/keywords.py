"""The words that a memory is found by: English stems, and Chinese characters alone and in pairs."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

from engine.language.terms import stem
from engine.language.writing import HAN, fold

_UNSPACED = f"{HAN}\u3040-\u30ff\uac00-\ud7af\u0e00-\u0e7f"
_RUN = re.compile(rf"([{_UNSPACED}]+)|([^\W_{_UNSPACED}]+)")
_ASCII_WORD = re.compile("[a-z0-9]+")
_CONTRACTION = re.compile(r"\b\w+n't\b|'(?:ll|d|m|re|ve|s)\b")
_JOINED = re.compile(r"\b[a-z]{1,2}[-'][a-z]{2,}\b|\b\d{1,3}(?:,\d{3})+\b", re.ASCII)
_WORD_AND_NUMBER = re.compile(r"(?<![a-z])([a-z]{3,}+)\d")
_NAME_LIKE_A_LITTLE_WORD = re.compile(
    r"\b(?:(?:Will|May)\b(?! (?:I|you|we|s?he|it|the[yrm]?e?|an?|th\w+|be|do|my|your)\b)"
    r"|(?:IT|US)\b(?! [A-Z]{2}))",
    re.ASCII,
)
_LONGEST_WORD, _LONGEST_TOPIC = 40, 3
_PLAIN_FORMS = dict(
    pair.split(":")
    for pair in """went:go gone:go came:come took:take taken:take gave:give given:give told:tell said:say
    saw:see seen:see kept:keep wrote:write written:write grew:grow grown:grow fell:fall fallen:fall made:make
    thought:think felt:feel held:hold found:find lost:lose got:get gotten:get slept:sleep sat:sit tore:tear
    rang:ring froze:freeze frozen:freeze broke:break broken:break knew:know known:know hid:hide bought:buy
    brought:bring ate:eat eaten:eat drank:drink sang:sing sung:sing met:meet ran:run won:win began:begin
    begun:begin built:build taught:teach caught:catch drew:draw drawn:draw drove:drive driven:drive flew:fly
    flown:fly heard:hear paid:pay rode:ride sold:sell sent:send spent:spend spoke:speak spoken:speak
    swam:swim threw:throw wore:wear worn:wear chose:choose chosen:choose became:become fought:fight fed:feed
    learnt:learn stole:steal stolen:steal woke:wake stood:stand forgot:forget forgotten:forget dreamt:dream
    feet:foot teeth:tooth wolves:wolf mice:mouse men:man women:woman children:child kids:child kid:child
    mom:mother mum:mother mommy:mother mummy:mother dad:father daddy:father grandma:grandmother
    granny:grandmother grandpa:grandfather favourite:favorite fav:favorite fave:favorite colour:color
    pic:photo pics:photo picture:photo pictures:photo film:movie films:movie pup:dog pups:dog puppy:dog
    puppies:dog kitten:cat kittens:cat kitty:cat""".split()  # noqa: SIM905
)
_EMPTY_WORDS = frozenset(
    """a an the am is are was were be been being will would shall should can could may might must do does did
    done doing have has had having to of and or but so if as at by for from in into on onto with about than
    then that this these those it its there here i me my mine myself you your yours yourself he him his she
    her hers we us our ours they them their theirs what which who whom whose when where why how not no yes
    yeah oh ah um uh hmm ok okay just really very too also even still ever any some such all each both own
    up down out off over again more most much many other please well let get got thing things something
    anything kind type sort""".split()  # noqa: SIM905
)
_EMPTY_CHINESE = re.compile(
    "为什么|什么时候|什么|怎么样|怎么|多少|多久|哪里|哪儿|是不是|有没有|时候|一下|一个|一些|这个|那个|这样|那样"
    "|因为|所以|但是|可是|然后|已经|还是|就是|可以|应该|知道|觉得|真的|非常|我们|你们|他们|她们|咱们|自己|来着"
    "|[的了吗呢吧啊呀哦嘛啦么呗我你您他她它咱们是这那哪谁啥很也]"
)
# Parts of many words, and of no weight alone.
_LIGHT_CHINESE = frozenset(
    "一个不没有在就都还又和跟与把被给对从到去来上下里中过着得地会要想能说做只些点儿子叫最太再才让什"
)
_KIN = {
    word: plain
    for plain, words in {
        "妈": "母亲 娘亲", "爸": "父亲 爹爹 老爹", "妻子": "老婆 太太 媳妇", "丈夫": "老公",
        "外婆": "姥姥 外祖母", "外公": "姥爷 外祖父", "奶奶": "阿嬷", "爷爷": "阿公", "孩子": "小孩",
    }.items()
    for word in words.split()
}  # fmt: skip
_KIN_WORD = re.compile("|".join(_KIN))
_PAIR, _LIGHT_PAIR, _IN_A_WORD, _ALONE = 0.7, 0.35, 0.45, 1.0


def label(text: str) -> str:
    """A term for filing a memory under, which nothing that is said can give."""
    return f"§{text}"


def index_terms(text: str) -> list[str]:
    """Each once. Only letters and digits, so that none can be taken for query syntax."""
    if text.isascii():
        plain = _CONTRACTION.sub(" ", fold(text)) if "'" in text or "`" in text else fold(text)
        words = filter(None, map(_term_of, _ASCII_WORD.findall(plain)))
        return list(dict.fromkeys((*words, *_other_spellings(text, plain))))
    terms: list[str] = []
    for unspaced, word in _runs(text):
        if unspaced:
            terms += [*unspaced, *map("".join, pairwise(unspaced)), *_kin_in(unspaced)]
        elif term := _term_of(word):
            terms.append(term)
    return list(dict.fromkeys((*terms, *_other_spellings(text, _CONTRACTION.sub(" ", fold(text))))))


def query_terms(text: str) -> dict[str, float]:
    """With how much each counts. Chinese is not cut into words, so the pieces of a word share its weight."""
    weights = dict.fromkeys(names_like_little_words(text), 1.0)
    for unspaced, word in _runs(text):
        if term := _term_of(word):
            weights[term] = 1.0
        for part in filter(None, _EMPTY_CHINESE.split(unspaced)):
            weighty = [each for each in part if each not in _LIGHT_CHINESE]
            for each in weighty:
                weights[each] = max(weights.get(each, 0), _ALONE if len(weighty) == 1 else _IN_A_WORD)
            for pair in map("".join, pairwise(part)):
                weights[pair] = _PAIR if _LIGHT_CHINESE.isdisjoint(pair) else _LIGHT_PAIR
        weights |= dict.fromkeys(_kin_in(unspaced), _ALONE)
    # A word that is all light, such as 下, is still a word to look for.
    return weights or {
        each: _IN_A_WORD for unspaced, _ in _runs(text) for each in unspaced[:2] * (len(unspaced) < 3)
    }


def topic_of(text: str) -> list[str]:
    """A few of its own words that say roughly what it was about, without the names and the figures."""
    found = []
    for match in _RUN.finditer(_CONTRACTION.sub("", text.replace("’", "'"))):
        if unspaced := match[1]:
            plain = fold(unspaced) if len(fold(unspaced)) == len(unspaced) else unspaced
            gaps = _EMPTY_CHINESE.sub(lambda empty: " " * len(empty[0]), plain)
            gaps = "".join(" " if each in _LIGHT_CHINESE else each for each in gaps)
            found += [unspaced[part.start() : part.end()] for part in re.finditer(r"\S{2,6}(?!\S)", gaps)]
        elif match[2].isalpha() and match[2].islower() and len(match[2]) > 3 and _term_of(match[2]):
            found.append(match[2])
    longest = sorted(dict.fromkeys(found), key=len, reverse=True)[:_LONGEST_TOPIC]
    return sorted(longest, key=found.index)


def names_like_little_words(text: str) -> list[str]:
    """Only their capitals tell Will and the US from "will" and "us"."""
    return [name.lower() for name in _NAME_LIKE_A_LITTLE_WORD.findall(text)]


def _other_spellings(text: str, plain: str) -> list[str]:
    """Wi-Fi is also wifi, 1,000 is 1000, and an iPhone15 is an iPhone."""
    joined = ("".join(_ASCII_WORD.findall(each)) for each in _JOINED.findall(plain))
    return [
        *names_like_little_words(text),
        *filter(None, map(_term_of, (*joined, *_WORD_AND_NUMBER.findall(plain)))),
    ]


def _kin_in(unspaced: str) -> list[str]:
    """Family go by several names, and are filed under one."""
    return [_KIN[word] for word in _KIN_WORD.findall(unspaced)]


def _runs(text: str) -> list[tuple[str, str]]:
    return _RUN.findall(_CONTRACTION.sub(" ", folded) if "'" in (folded := fold(text)) else folded)


@lru_cache(maxsize=32768)
def _term_of(word: str) -> str:
    if not word.isascii():
        word = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word)))
    if word in _EMPTY_WORDS or not 0 < len(word) <= _LONGEST_WORD:
        return ""
    return stem(_PLAIN_FORMS.get(word, word))
