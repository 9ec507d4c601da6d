"""What a line was about, in words that fit after "it was about"."""

import re

from engine.language.detail_words import FUNCTION_WORDS, MODIFIERS
from engine.language.keywords import query_terms, topic_of
from engine.language.writing import HAN, fold

_MOST = 2
_WHEN = re.compile(
    r"to(?:day|night|morrow)|yesterday|(?:morning|afternoon|evening|night|day|week|weekend|month|year|hour"
    r"|minute|time|moment)s?|while|later|earlier|soon|next|last|always|never|often|sometimes|\w+day"
)
_NO_NOUN = re.compile(
    r"\w{3,}(?:ed|ly|ful|ous|est)|\w+ing|way|lot|bit|few|whole|same|first|keeps?|kept|thinks?|thought|wants?"
    r"|knows?|knew|feels?|felt|went|goes|came|comes?|saw|said|says?|told|took|takes?|made|makes?|gave|fell|flew"
    r"|broke|sat|ran|ate|lost|found|left|bought|likes?|loves?|seems?|looks?|needs?|\w+'\w+"
)
_DETERMINERS = ("a", "an", "the", "my", "our", "your", "his", "her", "their")
_ADJECTIVES = frozenset(MODIFIERS.split())
_NO_CHINESE_NOUN = re.compile(
    "[今明昨前后去][天晚早年]|[早晚]上|[上中下]午|[上下这]个?(?:周|星期|月)|周末|刚才|最近|现在|以前|一直|总是|路上"
    "|[看听遇见想找捡碰][到见]|喜欢|觉得|打算|准备|发现|[一两几这那][只个条本场件位次家杯辆些]|[看买吃喝]"
)


def topics_in(text: str) -> list[str]:
    """One or two, without names, figures or words of time."""
    if re.search(f"[{HAN}]", text):
        plain = fold(text) if len(fold(text)) == len(text) else text
        gaps = _NO_CHINESE_NOUN.sub(lambda found: " " * len(found[0]), plain)
        return topic_of("".join(" " if gap == " " else each for gap, each in zip(gaps, text, strict=True)))[
            :_MOST
        ]
    words = re.findall(r"[\w']+|[^\w\s]", text.replace("’", "'"))
    things = (_thing(words[at + 1 : at + 5]) for at, word in enumerate(words) if word.lower() in _DETERMINERS)
    if found := list(dict.fromkeys(f"the {thing}" for thing in things if thing)):
        return found[:_MOST]
    timeless = [word for word in topic_of(text) if not _WHEN.fullmatch(word)]
    return ([word for word in words if _may_be_a_noun(word)] or timeless)[-1:]


def _thing(words: list[str]) -> str:
    """The noun that these begin with, past any adjectives."""
    while len(words) > 1 and words[0] in _ADJECTIVES and _may_be_a_noun(words[1]):
        words = words[1:]
    if not (words and _may_be_a_noun(words[0])):
        return ""
    is_compound = len(words) > 1 and _may_be_a_noun(words[1]) and not words[1].endswith("s")
    return " ".join(words[: 1 + is_compound])


def _may_be_a_noun(word: str) -> bool:
    is_plain = word.isalpha() and word.islower() and len(word) > 2 and word not in FUNCTION_WORDS
    return is_plain and bool(query_terms(word)) and not (_WHEN.fullmatch(word) or _NO_NOUN.fullmatch(word))
