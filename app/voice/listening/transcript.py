"""A transcriber's text, made fit for the input box."""

import re
from functools import cache

from opencc import OpenCC

from app.voice.listening.likeness import HAN

# Such as [BLANK_AUDIO] or (wind blowing): nobody can say a bracket.
_REMARKS = re.compile(r"\[[^\]]*\]|\([^)]*\)|（[^）]*）|【[^】]*】|[♪♫]")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ufffd]")
_FULL_WIDTH = str.maketrans(",.?!:;", "，。？！：；")


def tidy(text: str, lang: str) -> str:
    """Empty if it holds no word."""
    text = " ".join(_UNPRINTABLE.sub(" ", _REMARKS.sub(" ", text)).split())
    if lang.startswith("zh"):
        # Whisper mixes the two scripts, whichever it is asked for.
        text = _converter("t2s").convert(text)
        if lang == "zh-TW":
            text = _converter("s2tw").convert(text)
        text = re.sub(rf"(?<=[{HAN}])([,.?!:;])(?!\.) ?", lambda mark: mark[1].translate(_FULL_WIDTH), text)
    return text if re.search(r"[^\W_]", text) else ""


@cache
def _converter(config: str) -> OpenCC:
    return OpenCC(config)
