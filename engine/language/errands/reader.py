"""Goes through a line clause by clause, gathering its errands."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from engine.language.errands import wording
from engine.language.errands.asking import is_supposed
from engine.language.errands.changes import change_in
from engine.language.errands.line import Line
from engine.language.errands.lists import look_up_in, note_in
from engine.language.errands.meanings import Change, Meaning, Reading
from engine.language.errands.reminders import Found, reminders_in

_TAKEN_BACK = re.compile(r"\b(?:just kidding|only joking|jk)\W*$|(?:开玩笑的?|逗你的|骗你的)啦?\W*$")
_MOST_ERRANDS = 12
_MOST_CLAUSES_JOINED = 12


def read(typed: str, now: datetime, names: Sequence[str]) -> Reading:
    line = Line(typed, names)
    found: list[Found] = []
    for index, clause in enumerate(line.clauses):
        floor = found[-1].end if found else 0
        if clause.end <= floor or len(found) == _MOST_ERRANDS:
            continue
        if (
            each := _about_the_list(line, index, now)
            or reminders_in(line, index, floor, now)
            or _note(line, index)
        ):
            found.append(each)
    if not found or _TAKEN_BACK.search(line.text[-40:]):
        return Reading(rest=typed)
    return Reading(
        _without_echoes([meaning for each in found for meaning in each.meanings]), _rest(line, found)
    )


def _ends(line: Line, start: int, end: int) -> list[int]:
    """Some closing words are part of a question, like the 吗 of 有安排吗."""
    return list(dict.fromkeys([wording.before_closers(line, start, end), end]))


def _about_the_list(line: Line, index: int, now: datetime) -> Found | None:
    clause = line.clauses[index]
    if is_supposed(line, clause, clause.start):
        return None
    following = [each for each in line.clauses[index + 1 : index + 2] if each.sentence == clause.sentence]
    is_corrected = re.fullmatch("no|actually|sorry|不对|关于.*", line.text[clause.start : clause.end])
    starts = wording.past_openers(line, clause.start, clause.end)
    is_question = clause.is_question or line.text[clause.end - 1] in "吗么没"
    for last in [*(following if is_corrected else []), clause]:
        for start in reversed(starts):
            for end in _ends(line, start, last.end):
                meaning = look_up_in(line, start, end, now) or change_in(
                    line, start, end, now, is_question=is_question
                )
                is_about_her = line.text[clause.start : start].endswith(("你", "您")) and not (
                    isinstance(meaning, Change) and meaning.is_explicit
                )
                if meaning and not is_about_her:
                    return Found([meaning], clause.start, last.end)
    return None


def _note(line: Line, index: int) -> Found | None:
    clause = line.clauses[index]
    if is_supposed(line, clause, clause.start):
        return None
    sentence = [
        each
        for each in line.clauses[index : index + _MOST_CLAUSES_JOINED]
        if each.sentence == clause.sentence
    ]
    for start in reversed(wording.past_openers(line, clause.start, clause.end)):
        for last in sentence:
            if start < clause.end and (
                note := note_in(line, start, wording.before_closers(line, start, last.end))
            ):
                # What is noted runs on over commas, as far as the next errand.
                whole = note_in(line, start, wording.before_closers(line, start, sentence[-1].end))
                if whole and not re.search("remind|提醒", line.text[last.end : sentence[-1].end]):
                    return Found([whole], clause.start, sentence[-1].end)
                return Found([note], clause.start, last.end)
    return None


def _without_echoes(meanings: list[Meaning]) -> tuple[Meaning, ...]:
    """In "never mind, cancel the reminder" the first words only lead in to the rest."""
    kept: list[Meaning] = []
    for meaning in meanings:
        last = kept[-1] if kept else None
        if (
            isinstance(last, Change)
            and isinstance(meaning, Change)
            and last == Change(last.how, is_explicit=False)
        ):
            kept[-1] = (
                replace(meaning, how="done") if (last.how, meaning.how) == ("done", "cancel") else meaning
            )
        elif isinstance(last, Change) and meaning == Change(last.how, is_explicit=False):
            continue
        elif meaning != last:
            kept.append(meaning)
    return tuple(kept)


def _rest(line: Line, found: list[Found]) -> str:
    pieces = []
    ends = [each.start for each in line.clauses[1:]] + [len(line.text)]
    for clause, next_start in zip(line.clauses, ends, strict=True):
        taken = [each for each in found if each.start < clause.end and clause.start < each.end]
        end = taken[0].start if taken else clause.end
        if end > clause.start and not wording.is_filler(line, clause.start, end):
            start = clause.start - (line.text[clause.start - 1 : clause.start] == "*")
            pieces.append(line.typed[start : end if taken else next_start])
    return "".join(pieces).strip(" ,，\n")
