"""A line folded letter for letter, so that what is found in it can be cut from the player's own text."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from engine.language.errands.gates import MISTYPED_ZH
from engine.language.errands.phrases import Phrase, phrases_in
from engine.language.writing import HAN, fold

QUOTED, NAME = "\ue000", "\ue001"

_UNSEEN = re.compile(
    r"[\x00-\x08\x0e-\x1b\u00ad\u200b\u200c\u200e\u200f\u2060\ufeff\ud800-\udfff\ue000\ue001]"
)
_QUOTATION = re.compile(
    r'"[^"]{1,300}"|“[^“”]{1,300}”|「[^「」]{1,300}」|『[^『』]{1,300}』|《[^《》]{1,60}》|(?<!\w)\'[^\n]{3,200}?\'(?!\w)'
)
_ACTION = re.compile(r"\*[^*]{1,300}\*")
_ASKS_AGAIN = (
    r"(?:please |can you |could you )?(?:remind me|wake me|ping me|set (?:an?|another) |cancel |delete "
    r"|snooze|what'?s on"
    r"|(?:add|put) [^,.]{1,60} (?:to|on) (?:my|the) )"
)
_BREAK = re.compile(
    r"(?P<full>(?:[!?。;\n]|(?<!\bdr)(?<!\bmr)(?<!\bms)(?<!\bmrs)(?<!\bst)\.(?![a-z0-9]{1,4}\b(?<!\.i))"
    r"|\*)[!?。;\n.* ]*)"
    rf"|[,…—~]+ ?| - |(?<=[{HAN}]) (?=[{HAN}])| (?=(?:and|then|but|also)(?: then| also)? {_ASKS_AGAIN})"
    rf"|(?<=[{HAN}])(?=(?:然后|顺便|另外)[^,。]{{0,16}}提醒我)"
)


class Clause(NamedTuple):
    start: int
    end: int
    sentence: int
    """Where its sentence starts."""
    is_question: bool


class Line:
    def __init__(self, typed: str, names: Sequence[str] = ()) -> None:
        self.typed = re.sub(r"[^\S\n]+", " ", _UNSEEN.sub("", typed)).strip()
        text = _without_quotations(re.sub(MISTYPED_ZH, "提醒", _fold_in_step(self.typed)))
        self.phrases = phrases_in(text)
        for name in sorted(filter(None, map(fold, names)), key=len, reverse=True):
            text = re.sub(rf"(?<![a-z]){re.escape(name)}(?![a-z])", NAME * len(name), text)
        self.text = text
        self.starting = {phrase.start: phrase for phrase in self.phrases}
        self.ending = {phrase.end: phrase for phrase in self.phrases}
        self.clauses = self._clauses()

    def phrases_within(self, start: int, end: int) -> list[Phrase]:
        return [phrase for phrase in self.phrases if start <= phrase.start and phrase.end <= end]

    def _clauses(self) -> list[Clause]:
        in_a_time = {at for phrase in self.phrases for at in range(phrase.start, phrase.end)}
        clauses: list[Clause] = []
        start = sentence = 0
        for gap in _BREAK.finditer(self.text + "\n"):
            if gap.start() in in_a_time:
                continue
            words = self.text[start : gap.start()]
            if words.strip():
                first = start + len(words) - len(words.lstrip())
                clauses.append(Clause(first, start + len(words.rstrip()), sentence, "?" in gap[0]))
            start = gap.end()
            sentence = start if gap["full"] else sentence
        return clauses


def _fold_in_step(typed: str) -> str:
    def narrow(letter: str) -> str:
        plain = unicodedata.normalize("NFKC", letter).casefold()
        return plain if len(plain) == 1 else letter if letter == "…" else plain[0]

    narrowed = "".join(map(narrow, typed.replace("´", "'")))
    folded = fold(narrowed.replace("…", "~"))
    return folded if len(folded) == len(typed) else "".join(fold(each)[:1] or " " for each in narrowed)


def _without_quotations(text: str) -> str:
    frame = _ACTION.sub("", _QUOTATION.sub("", text))
    if re.fullmatch(r"\W*(?:i (?:say|ask|add)|我[说问])?\W*", frame):
        # Role-players put their own speech in quotation marks.
        return _QUOTATION.sub(lambda match: f"\n{match[0][1:-1]}\n", text)
    return _QUOTATION.sub(lambda match: QUOTED * len(match[0]), text)
