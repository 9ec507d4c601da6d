"""Tells doing a thing from asking about it, supposing it, denying it or quoting it.

When in doubt a clause is not taken as asserted: missing a promise costs a retry, inventing one costs trust.
"""

import re
from dataclasses import dataclass
from typing import Literal

from engine.language.writing import fold

Stance = Literal["asserted", "question", "hypothetical", "quotation"]
Person = Literal["self", "you", "other"]


@dataclass(frozen=True)
class Clause:
    text: str
    stance: Stance
    negated: bool
    subject: Person


@dataclass(frozen=True)
class Reading:
    clauses: tuple[Clause, ...] = ()

    @property
    def asserts(self) -> bool:
        return any(clause.stance == "asserted" for clause in self.clauses)

    @property
    def only_talks_about(self) -> bool:
        """Nothing but questions, hypotheticals and quotations. Silence is not that."""
        return bool(self.clauses) and not self.asserts


_QUOTED = re.compile(r'"([^"]*)"|“([^”]*)”|「([^」]*)」|『([^』]*)』|(?<!\w)\'(.{8,}?)\'(?!\w)')
_OWN_FRAME = re.compile(r"^\W*$|^\W*(i\b|我)|^\s*[*(]")
_SENTENCE = re.compile(r"[^.!?。\n;]+[.!?。\n;]*")
_CLAUSE_BREAK = re.compile(r"[,、:—*()]+|\s-+\s|\s(?=(?:but|so)\b)|(?<=[^\x00-\x7f])\s+(?=[^\x00-\x7f])")
_TURNS_AWAY = re.compile(r"^(but|so|anyway)\b|^(但|可是|不过|所以|那我|那就)")
_REPORTS = re.compile(
    r"(?<!\bi)(?<!\bi've)(?<!\bi have)(?<!\bi just)(?<!\blike you)(?<!\bas you) "
    r"(said|says|told|tells|wrote|writes|reads|claimed|promised|swore)\b|\baccording to\b|\bquote\b"
    r"|[他她你您哥人周][^我,]{0,5}?(说(?![得的吧话说实])|答应过|答应了|保证过|发过誓)|听说|据说|写着|写道"
)
_SUPPOSES = re.compile(
    r"(?<!even )(?<!as )\bif\b|\b(suppose|supposing|imagine|pretend|hypothetically|maybe|perhaps|might"
    r"|unless|wish|wonder|wondering|whether|almost|used to|tempted)\b|\bthink(ing)? (about|of)\b"
    r"|\b(i|we) (could|would)\b(?! (like|love|rather))|\bconsider(ing)?\b"
    r"|如果|假如|假设|假使|假装|要是|若是|倘若|万一|也许|或许|(?<![不尽])可能|说不定|没准|本来|本想|差点"
    r"|考虑|除非|的话$|在想|犹豫"
)
_TAKES_IT_BACK = re.compile(
    r"(?<!not )\b(just kidding|only kidding|joking|jk|yeah,? right)\b|(?<![没不是])开玩笑|骗你的|逗你|才怪"
)
_ASKS = re.compile(
    r"^(?:(?:and|but|so|then|well|hey) )?(?:(?:what|why|who|whose|where|when|which|how)\b(?! an? )"
    r"|(?:do|does|did|is|are|was|were|am|can|could|will|would|shall|should|may|must|have|has)(?:n't)? "
    r"(?:i|you|we|he|she|they|there|the|your|that|this|anyone)\b|(?:is|was|does|will) it\b)"
    r"|[吗么呢]$|(?<![没管论有])(什么|怎么|怎样|哪(?!怕)|谁|啥|咋)(?!.{0,2}[都也])|为何|多少|多久|多大|多远|几点|几岁"
    r"|是否|难道|(.)[不没]\2"
)
_TAG = re.compile(
    r"^(ok|okay|alright|all right|yeah|deal|好吗|好么|好不好|行吗|行不行|可以吗|怎么样|好吧|行了吧)$"
)
_ONLY_LOOKS_NEGATIVE = re.compile(
    r"\b(don'?t (you )?worry|no (problem|worries|matter)|never mind|why not|not only|can'?t wait)\b"
    r"|别担心|不[用要必]担心|别怕|没问题|没关系|没事|不错|不过|不如|不得不|不管|不论|要不|不好意思|对不起"
    r"|了不起|不禁|不见不散|不客气|不由|差不多|特别|告别|道别|别人|别的|分别|区别"
)
_NEGATES = re.compile(
    r"n't\b|\b(not|never|cannot|dont|wont|cant|didnt|wouldnt|shant|aint|refuse|nobody|neither|nor)\b"
    r"|\bno \w|[不没别甭]|休想|拒绝|无法|懒得"
)
_LEAD_IN = r"^(?:(?:and|but|so|then|well|ok|okay|now|yes) |那么?|但是?|可是|所以|不过|其实|还是)*"
_SUBJECT_OTHER = re.compile(
    _LEAD_IN + r"(?:(?:he|she|they|someone|somebody|your \w+)\b|[他她]|有人|别人|你[哥弟姐妹爸妈])"
)
_SUBJECT_YOU = re.compile(_LEAD_IN + r"(?:(?:you|u|promise me)\b|[你您](?!放心|等着)|答应我)")


def read(line: str) -> Reading:
    text = fold(line)
    frame = _QUOTED.sub(" ", text)
    quotes = [next(part for part in match.groups() if part is not None) for match in _QUOTED.finditer(text)]
    clauses: list[Clause] = []
    if _OWN_FRAME.search(frame) and not _REPORTS.search(frame):
        # Role-players put their own speech in quotation marks.
        frame = _QUOTED.sub(lambda match: f", {match.group()[1:-1]}, ", text)
    else:
        clauses += [_clause(quote, "quotation") for quote in quotes]
    for sentence in _SENTENCE.findall(frame):
        clauses += _read_sentence(sentence)
    if _TAKES_IT_BACK.search(text):
        clauses = [_clause(clause.text, "hypothetical") for clause in clauses]
    return Reading(tuple(clauses))


def _read_sentence(sentence: str) -> list[Clause]:
    parts = [part.strip(" .!?。\n;~") for part in _CLAUSE_BREAK.split(sentence)]
    parts = [part for part in parts if part]
    question_mark = "?" in sentence
    if len(parts) > 1 and _TAG.match(parts[-1]):
        parts, question_mark = parts[:-1], False
    # "I'll go, where is the oil?" asks only in its last part; "Go up there, in this snow?" asks as a whole.
    asks_as_a_whole = question_mark and not (parts and _ASKS.search(parts[-1]))
    supposed = any(_SUPPOSES.search(part) for part in parts)
    clauses, reported = [], False
    for part in parts:
        reported = bool(_REPORTS.search(part)) or (reported and not _TURNS_AWAY.match(part))
        stance: Stance = "asserted"
        if supposed:
            stance = "hypothetical"
        elif asks_as_a_whole or _ASKS.search(part):
            stance = "question"
        elif reported:
            stance = "quotation"
        clauses.append(_clause(part, stance))
    return clauses


def _clause(text: str, stance: Stance) -> Clause:
    negated = bool(_NEGATES.search(_ONLY_LOOKS_NEGATIVE.sub(" ", text)))
    subject: Person = "other" if _SUBJECT_OTHER.match(text) else "you" if _SUBJECT_YOU.match(text) else "self"
    return Clause(text, stance, negated, subject)
