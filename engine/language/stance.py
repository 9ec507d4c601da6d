"""Tells doing a thing from asking about it, supposing it, denying it or quoting it.

When in doubt a clause is not taken as asserted: missing a promise costs a retry, inventing one costs trust.
"""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from engine.language import cues
from engine.language.writing import fold

Stance = Literal["asserted", "question", "hypothetical", "quotation"]
Person = Literal["self", "you", "other", "thing"]


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    stance: Stance
    negated: bool
    subject: Person
    conceded: bool = False
    """A "but" comes after it."""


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
_TITLE = re.compile(r"\b(mrs?|dr|prof|capt)\. ?(?=[a-z])")
_TRAILING_OFF = re.compile(r"\.{2,}|。{2,}")
_PAUSE = re.compile(r"[,、:—*()\[\]【】]+|\s-+\s|(?<=[^\x00-\x7f])\s+(?=[^\x00-\x7f])")


@lru_cache(maxsize=8)
def read(line: str) -> Reading:
    text = cues.SHORTHAND.sub(lambda match: cues.IN_FULL[match[0]], fold(line))
    text = _TRAILING_OFF.sub(",", _TITLE.sub(r"\1 ", text))
    frame = _QUOTED.sub(" ", text)
    clauses: list[Clause] = []
    if frame != text:
        if _OWN_FRAME.search(frame) and not (cues.REPORTS.search(frame) or cues.RECITES.search(frame)):
            # Role-players put their own speech in quotation marks.
            frame = _QUOTED.sub(lambda match: f". {match.group()[1:-1]}. ", text)
        else:
            clauses += [_clause(match.group()[1:-1], "quotation") for match in _QUOTED.finditer(text)]
    for sentence in _SENTENCE.findall(frame):
        clauses += _read_sentence(sentence)
    if cues.NOT_MEANT.search(text):
        return Reading(tuple(replace(clause, stance="hypothetical") for clause in clauses))
    for index, clause in enumerate(clauses):
        if index and cues.SECOND_THOUGHTS.search(clause.text):
            clauses[:index] = [replace(earlier, stance="hypothetical") for earlier in clauses[:index]]
        elif index and clause.stance == "quotation" and cues.ATTRIBUTION.match(clause.text):
            clauses[index - 1] = replace(clauses[index - 1], stance="quotation")
        elif index and cues.CONTRASTS.search(clause.text):
            clauses[:index] = [replace(earlier, conceded=True) for earlier in clauses[:index]]
    return Reading(tuple(clauses))


def _read_sentence(sentence: str) -> list[Clause]:
    parts = [
        (part, bool(index))
        for stretch in _PAUSE.split(sentence)
        for index, piece in enumerate(cues.SEAM.sub(lambda match: match[0] + "\n", stretch).split("\n"))
        if (part := piece.strip(" .!?。;~"))
    ]
    question_mark = "?" in sentence
    if len(parts) > 1 and cues.TAG.match(parts[-1][0]):
        parts, question_mark = parts[:-1], False
    asking = [bool(cues.ASKS.search(part)) for part, _ in parts]
    # "I'll go, where is the oil?" asks only in its last part; "Go up there, in this snow?" asks as a whole.
    asks_as_a_whole = question_mark and not any(asking[-1:])
    # A condition reaches back over what came before it; a mere "maybe" only reaches forward.
    conditional = any(cues.CONDITION.search(part) for part, _ in parts)
    clauses: list[Clause] = []
    supposed = reported = False
    for (part, runs_on), asks in zip(parts, asking, strict=True):
        turns = cues.TURNS_AWAY.match(part)
        before = clauses[-1] if clauses and not turns else None
        governed = before if before and cues.GOVERNS.search(before.text) else None
        supposed = bool(cues.SUPPOSES.search(part)) or (supposed and not turns)
        reported = bool(cues.REPORTS.search(part)) or (reported and not turns)
        stance: Stance = "asserted"
        if conditional or supposed or (runs_on and governed and not cues.COMMITS.search(governed.text)):
            stance = "hypothetical"
        elif asks_as_a_whole or asks or (governed and governed.stance == "question"):
            stance = "question"
        elif (
            reported or cues.RECALLS.search(part) or (runs_on and before and cues.RECALLS.search(before.text))
        ):
            stance = "quotation"
        clause = _clause(part, stance)
        if governed and governed.negated:
            # "I don't think I won't" is too tangled to act on.
            clause = replace(clause, negated=True, stance="hypothetical" if clause.negated else stance)
        shares_subject = before and (before.subject == "other" or (runs_on and before.subject == "you"))
        if before and shares_subject and clause.subject == "self" and not cues.FIRST_PERSON.search(part):
            clause = replace(clause, subject=before.subject)
        clauses.append(clause)
    return clauses


def _clause(text: str, stance: Stance) -> Clause:
    plain = cues.ONLY_LOOKS_NEGATIVE.sub(" ", text)
    denies, avoids = bool(cues.NEGATES.search(plain)), bool(cues.AVOIDS.search(plain))
    if denies and avoids and stance == "asserted":
        stance = "hypothetical"
    return Clause(text, stance, denies or avoids, _subject(text))


def _subject(text: str) -> Person:
    if cues.SUBJECT_OTHER.match(text):
        return "other"
    if cues.SUBJECT_YOU.match(text):
        return "you"
    return "thing" if cues.REMARK.search(text) else "self"
