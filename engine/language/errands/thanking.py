"""Whether a line of thanks could be meant for a reminder."""

import re
from collections.abc import Sequence

from engine.language.keywords import query_terms
from engine.language.writing import fold

_THE_REMINDER = re.compile(r"\bremind(?:er|ing)\b|提醒")
_THANKS = re.compile(
    r"\b(?:thank\w*|th[na]*x|ty(?:sm)?|cheers|ta|appreciated?|a lot|so much|very much|many"
    r"|ok(?:ay)?|got it)\b"
    r"|(?:非常|太|真是?)?(?:[感多]?谢+|辛苦|有劳|蟹蟹)|3q|好的|知道了|收到|[你您了啦啊呀哦嗯]"
)


def names_the_reminder(line: str) -> bool:
    return bool(_THE_REMINDER.search(fold(line)))


def is_only_thanks(line: str, names: Sequence[str]) -> bool:
    """Unlike "thanks for the tea", it leaves open what it is for."""
    rest = fold(line)
    for name in sorted(names, key=len, reverse=True):
        rest = rest.replace(fold(name), " ")
    return "?" not in rest and not query_terms(_THANKS.sub(" ", rest))
