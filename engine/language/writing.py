"""Scripts and spellings: one form to compare in, and Traditional Chinese to show."""

import json
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal

from engine.lazy import LazyModule

if TYPE_CHECKING:
    import opencc
else:
    opencc = LazyModule("opencc")

Lang = Literal["en", "zh-CN", "zh-TW"]
HAN = "\u3400-\u9fff"

_FIRST_EAST_ASIAN = "\u2e80"
_APOSTROPHES = str.maketrans("‘’ʼ`´", "'''''")
# Pronouns that OpenCC leaves alone, and a Simplified 么 that it takes for Traditional.
_VARIANTS = str.maketrans("妳牠幺", "你它么")
_TRADITIONAL_QUOTES = str.maketrans("“”‘’", "「」『』")


@cache
def _converter(config: str) -> "opencc.OpenCC":
    """The one to Traditional takes 40 MB, so only a story that is told in it should ask for that."""
    return opencc.OpenCC(config)


@lru_cache(maxsize=512)
def to_traditional(text: str) -> str:
    return str(_converter("s2tw").convert(text)).translate(_TRADITIONAL_QUOTES)


@lru_cache(maxsize=2048)
def fold(text: str) -> str:
    """Lower case, half width, Simplified, plain apostrophes, and nothing invisible."""
    folded = unicodedata.normalize("NFKC", text.translate(_APOSTROPHES)).casefold()
    folded = re.sub(r"[\x00-\x08\u00ad\u200b-\u200f\u2060\ufeff]", "", folded)
    if folded.isascii() or max(folded) < _FIRST_EAST_ASIAN:
        return folded
    return str(_converter("tw2s").convert(folded)).translate(_VARIANTS)


@lru_cache(maxsize=2048)
def letters(text: str) -> str:
    """Two lines that differ only in form, spacing or punctuation have the same letters."""
    return re.sub(r"[\W_]+", "", fold(text))


def has_traditional(text: str) -> bool:
    han = "".join(re.findall(f"[{HAN}]", text))
    return fold(han) != han


def mentions(text: str, key: str) -> bool:
    """A substring match that keeps word boundaries only where the key ends in a Latin letter or digit."""
    text, key = fold(text), fold(key).strip()
    if not key or key not in text:
        return False
    before = "(?<![a-z0-9])" if re.match("[a-z0-9]", key[0]) else ""
    after = "(?![a-z0-9])" if re.match("[a-z0-9]", key[-1]) else ""
    return re.search(before + re.escape(key) + after, text) is not None


def estimate_tokens(text: str) -> int:
    """Errs high: small models spend up to two tokens on a Chinese character."""
    ascii_length = len(text.encode("ascii", "ignore"))
    return round(ascii_length / 3.5 + (len(text) - ascii_length) * 1.9)


def joined(words: Sequence[str], lang: Lang) -> str:
    """As in "salt, oil and tea"."""
    *others, last = words
    comma, conjunction = (", ", " and ") if lang == "en" else ("、", "和")
    return comma.join(others) + conjunction + last if others else last


def run_together(sentences: Iterable[str], lang: str) -> str:
    return (" " if lang == "en" else "").join(sentences)


def clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def quoted(text: str) -> str:
    """For a prompt, where nothing in the text can close the quotation or begin a line."""
    return json.dumps(text, ensure_ascii=False)


def ends_as_a_question(text: str) -> bool:
    return text.endswith(("?", "？"))
