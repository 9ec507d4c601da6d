"""Which of the game's languages a book is in."""

import re
from collections import Counter

from engine.canon.reading.limits import unreadable
from engine.language.writing import HAN, Lang

_SAMPLES, _SAMPLE_LENGTH = 20, 2_000
_ENGLISH = "the and of to he she it that you his her with had was is said for not at they have this what i a"
# The commonest words of other languages in Latin letters, less those that English has too.
_FOREIGN = (
    "le les et une est dans elle il je pas qui que des du el los las una por con del se su y en um uma não "
    "che di non è der und das ist nicht ich sie ein zu het een niet och att og ikke det jag się nie yang và"
)
_COMMON_HAN = "的一是了不在有人我他她你之也道上来來说說这這着著子大中"
_ONLY = "Only novels in English and Chinese can be read"


def language_of(text: str, name: str) -> Lang:
    step = max(_SAMPLE_LENGTH, len(text) // _SAMPLES)
    sample = "".join(text[at : at + _SAMPLE_LENGTH] for at in range(0, len(text), step))
    han = "".join(re.findall(f"[{HAN}]+", sample))
    for language, script in (("Japanese", "[ぁ-ゖァ-ヺ]"), ("Korean", "[가-힣]")):
        if len(re.findall(script, sample)) > max(len(han) / 4, len(sample) / 20):
            raise unreadable(name, f"is in {language}. {_ONLY}")
    words = Counter(re.findall(rf"[^\W\d_{HAN}]+", sample.lower()))
    if not han and not words:
        raise unreadable(name, "has no words in it")
    is_mostly_han = len(han) > words.total()
    if is_mostly_han and _is_chinese(han):
        # Each of the two older character sets holds only its own forms.
        return "zh-TW" if len(han.encode("big5", "ignore")) > len(han.encode("gb2312", "ignore")) else "zh-CN"
    if not is_mostly_han and _is_english(words):
        return "en"
    raise unreadable(name, f"is in another language, or its encoding is damaged. {_ONLY}")


def _is_chinese(han: str) -> bool:
    """Japanese or Korean in an encoding of its own decodes as rare Chinese characters."""
    return len(set(han)) < 60 or sum(map(han.count, _COMMON_HAN)) > len(han) / 40


def _is_english(words: Counter[str]) -> bool:
    english, foreign = (sum(words[word] for word in common.split()) for common in (_ENGLISH, _FOREIGN))
    if english > max(foreign, words.total() / 8):
        return True
    accented = sum(count for word, count in words.items() if not word.isascii())
    is_wordy = len(words) > 200 and english < words.total() / 25
    return foreign <= max(english, 1) and accented <= words.total() / 5 and not is_wordy
