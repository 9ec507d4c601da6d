"""Finds the names with which a line calls on people, as opposed to speaking of them."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.language.writing import has_traditional, letters, to_traditional

_LEAD_IN = r"[\W_]*(?:(?:(?:hey|oh|so|and|well|ok(?:ay)?|now|excuse me)\b|喂|哎|诶|那|对了|對了)\W*)?"
_JOINED = r"\s*+(?:,|，|、|&|和|跟|,?\s*+and\b)\s*+"
_SET_OFF = r"\s*(?:[,，:：!！?？.。~—…]+|$)\s*|[啊呀呢][,，?？]?|(?=[你您])"
_RUN_ON = (
    r"(?=[请請]|[过過][来來]|[进進][来來]|[帮幫]我)"
    r"|\s+(?=(?:what|how|why|where|when|who|you|your|tell|please|come|i|thanks?)\b"
    r"|(?:do|did|are|can|could|would|will|have) you\b)"
)
_BEFORE_A_NAME = (
    r"(?:[,，]|\b(?:hi|hello|hey|thanks|thank you|sorry|bye|goodbye|morning|evening|night|about you|and you)"
    r"|你好|[谢謝]{2}你?|再[见見]|晚安|早安|[对對]不起)"
)
_SENTENCE_START = re.compile(r"(?<!\b[DM]r\.)(?<!\bMs\.)(?<!\bMrs\.)(?<=[.!?])\s+|(?<=[。！？])")
_NAME_WORD = re.compile(r"[^\W\d_]{2,}(?:['’-][^\W\d_]+)?|[^\W\d_]['’][^\W\d_]+")
_TITLES = ("Dr", "Dr.", "Mr", "Mr.", "Ms", "Ms.", "Mrs", "Mrs.", "Miss")
_NO_NAME = {"the", "of", "de", "van", "von", "and", *(title.lower() for title in _TITLES)}
_ASIDE_IN_A_NAME = re.compile(r"[(（\[【].*?[)）\]】]")
_CHINESE_NAME = re.compile(r"[\u4e00-\u9fff]{2,3}")
_AFTER_A_SURNAME = ("哥", "姐", "大哥", "老师", "先生", "小姐", "师傅", "同志")

_People = tuple[tuple[str, tuple[str, ...]], ...]


class Names:
    def __init__(self, spelt: Mapping[str, str]) -> None:
        """`spelt` gives the id for each form."""
        self._owners = {form.casefold(): who for form, who in spelt.items()}
        choices = "|".join(map(re.escape, sorted(spelt, key=len, reverse=True))) or "(?!)"
        self.pattern = re.compile(rf"(?<![A-Za-z0-9])(?:{choices})(?![A-Za-z0-9])", re.IGNORECASE)

    def among(self, text: str) -> tuple[str, ...]:
        owners = (self._owners.get(found.casefold()) for found in self.pattern.findall(text))
        return tuple(dict.fromkeys(filter(None, owners)))


class Calling(NamedTuple):
    called: tuple[str, ...]
    rest: str


def names_in(line: str, people: Mapping[str, Sequence[str]]) -> Names:
    """As this line may spell them."""
    return _whole_names(_listed(people), has_traditional(line))


def calling_in(line: str, people: Mapping[str, Sequence[str]]) -> Calling:
    """A part of a name may be an ordinary word, so it counts only where it is set off."""
    whole, short = names_in(line, people), _short_names(_listed(people), has_traditional(line))
    starts = [0, *(found.end() for found in _SENTENCE_START.finditer(line))][:8]
    for names, after in ((whole, f"{_SET_OFF}|{_RUN_ON}"), (short, _SET_OFF)):
        name = names.pattern.pattern
        several = rf"{name}(?:{_JOINED}{name}){{0,4}}"
        opening = re.compile(rf"\s*@({name})\W*|{_LEAD_IN}({several})(?:{after})", re.IGNORECASE)
        for start in starts:
            if (found := opening.match(line, start)) and (not start or letters(line[found.end() :])):
                return Calling(names.among(found[1] or found[2]), line[found.end() :])
        if found := re.search(
            rf"({_BEFORE_A_NAME})\s*+({several})\s*+([,，.。!！?？~…]+|$)", line, re.IGNORECASE
        ):
            rest = line[: found.end(1)].rstrip(",，") + line[found.start(3) :]
            return Calling(names.among(found[2]), rest.strip())
    return Calling((), line)


def _listed(people: Mapping[str, Sequence[str]]) -> _People:
    return tuple((who, tuple(names)) for who, names in people.items())


@lru_cache(maxsize=8)
def _whole_names(people: _People, is_traditional: bool) -> Names:
    return Names(
        {form: who for who, names in people for name in names for form in _scripts(name, is_traditional)}
    )


def _scripts(name: str, is_traditional: bool) -> list[str]:
    """A name of one Latin letter would be found in any line."""
    if len(letters(name)) <= name.isascii():
        return []
    return [name.strip(), to_traditional(name.strip())] if is_traditional else [name.strip()]


@lru_cache(maxsize=4)
def _short_names(people: _People, is_traditional: bool) -> Names:
    """Those that fit only one of them."""
    forms = {who: {form for name in names[:8] for form in _shortened(name)} for who, names in people}
    counts = Counter(form for own in forms.values() for form in own)
    unshared = {who: [form for form in sorted(own) if counts[form] == 1] for who, own in forms.items()}
    return _whole_names(_listed(unshared), is_traditional)


def _shortened(name: str) -> Iterator[str]:
    plain = _ASIDE_IN_A_NAME.sub("", name[:80]).strip()
    if _CHINESE_NAME.fullmatch(plain):
        yield from (
            plain[-2:],
            f"小{plain[0]}",
            f"老{plain[0]}",
            *(plain[0] + each for each in _AFTER_A_SURNAME),
        )
        return
    words = [word for word in _NAME_WORD.findall(plain) if word.lower() not in _NO_NAME]
    yield from (" ".join(words), *words)
    yield from (f"{title} {word}" for title in _TITLES for word in (*words, " ".join(words)) if word)
