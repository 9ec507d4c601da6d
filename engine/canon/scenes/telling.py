"""What a sentence of narration tells: who is there, who does or thinks it, and who could know."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from engine.canon.people import Line, Reference
from engine.canon.scenes.passages import SOMEONE, Passage
from engine.canon.scenes.wording import Pattern, Wording

Showing = Literal["speaks", "acts", "rests", "met", "thinks", "arrives", "leaves", "moves", "sleeps", "wakes"]
"""One is `met` who is addressed or acted on."""
_LONGEST_PREDICATE = 400


class Sign(NamedTuple):
    start: int
    end: int
    who: str
    shows: Showing
    is_slight: bool = False
    """It rests on a pronoun, or on being called by name."""


class Gesture(NamedTuple):
    who: str
    toward: str
    words: str


class Telling(NamedTuple):
    signs: tuple[Sign, ...] = ()
    doer: str | None = None
    thinker: str | None = None
    toward: tuple[str, ...] = ()
    gestures: tuple[Gesture, ...] = ()
    audience: tuple[str, ...] | None = None
    """Unset when it is there for anyone to see."""


class _Clause(NamedTuple):
    start: int
    people: tuple[Reference, ...]
    verb: int
    end: int


def told_by(passage: Passage, wording: Wording) -> Telling:
    if not passage.people:
        return Telling()
    words = passage.words
    # Blanks keep every position, so that the passage can still say who stands there.
    main = wording.aside.sub(lambda found: "\0" * len(found[0]), words)
    clauses = _clauses(passage, main, wording)
    veil = _veil(main, wording)
    is_habit = bool(wording.habit.search(main, 0, veil))
    seen = _seen(passage, main, clauses, 0 if is_habit else veil, wording)
    gone = () if is_habit else _found(passage, wording.gone, words)
    # In `"Well," she said when he had gone`, he went before the line.
    before = passage.follows.start - 1 if passage.follows and wording.tag.match(words) else None
    leaving = (Sign(before or passage.start, before or passage.end, each.who, "leaves") for each in gone)
    seen = seen._replace(signs=(*leaving, *(_with_its_line(each, passage.follows) for each in seen.signs)))

    if wording.unaware.search(words):
        return Telling(seen.signs, audience=())
    if thinker := _thinker(main, clauses, veil, wording):
        signs = (Sign(passage.start, passage.end, thinker, "thinks"), *seen.signs)
        return Telling(signs, None, thinker, _others(passage.people, thinker), seen.gestures, (thinker,))
    hidden = veil if main == words else _veil(words, wording)
    if is_habit or hidden < len(words):
        # Their own past is theirs to know. Another's is the author's.
        owner = seen.doer or passage.people[0].who
        told_of = 0 if is_habit else max(0, words.rfind(SOMEONE, 0, hidden))
        if any(each.who != owner for each in passage.people_in(told_of, len(words))):
            return Telling(seen.signs, gestures=seen.gestures, audience=())
        return seen._replace(audience=(owner,))
    if seen.doer and wording.stealth.search(words):
        return Telling(seen.signs, seen.doer, audience=(seen.doer,))
    return seen


def exit_after(line: Line, passage: Passage, wording: Wording) -> Iterator[Sign]:
    """The speaker's, in a sentence that leaves its subject unsaid."""
    if line.speaker and (opening := wording.having_spoken.match(passage.words)):
        others = (each.start for each in _clauses(passage, passage.words, wording))
        predicate = passage.words[opening.end() : min([_veil(passage.words, wording), *others])]
        if (turn := _turn(predicate[:_LONGEST_PREDICATE], "", wording)) in ("leaves", "sleeps", "moves"):
            yield Sign(passage.start, passage.end, line.speaker, turn)


def _with_its_line(sign: Sign, line: Line | None) -> Sign:
    """Who speaks and is then said to come in came in with those words."""
    if line and sign.shows == "arrives" and sign.who == line.speaker:
        return sign._replace(start=line.start, end=line.end)
    return sign


def _veil(words: str, wording: Wording) -> int:
    """Where the sentence stops telling what can be seen here and now."""
    found = (each.search(words) for each in (wording.unreal, wording.mind))
    return min((each.start() for each in found if each), default=len(words))


def _seen(passage: Passage, main: str, clauses: Sequence[_Clause], veil: int, wording: Wording) -> Telling:
    met = [each for each in _found(passage, wording.acted_on, main[:veil]) if each.sure]
    shown: list[tuple[Reference, Showing]] = [(each, "met") for each in met]
    shown += [(each, "arrives") for each in _found(passage, wording.appears, main[:veil]) if each.sure]
    doer, audience, gestures = None, None, []
    for clause in clauses:
        if clause.start >= veil:
            break
        predicate, subject = _predicate(main, clause, veil), clause.people[0]
        perceives, says = wording.perceives.match(predicate), wording.says.match(predicate)
        turn = _turn(predicate, _predicate(main, clause, len(main)), wording)
        acts = wording.acts.search(predicate)
        for each in clause.people:
            if each.sure and (acts or perceives or says):
                shown.append((each, "rests" if wording.rests.match(predicate) else "acts"))
            # A doubtful "she left" is believed, since the cost of doubt is a secret overheard.
            if turn and (each.sure or turn in ("leaves", "sleeps")):
                shown.append((each, turn))
        is_a_tag = (passage.follows or passage.precedes) and wording.bare_tag.match(predicate)
        if subject.sure and not is_a_tag:
            objects = [each for each in passage.people_in(clause.verb, clause.end) if each in met]
            gestures += [Gesture(subject.who, other, predicate) for other in _others(objects, subject.who)]
            if clause is clauses[0] and (acts or turn or perceives or says):
                doer, audience = subject.who, (subject.who,) if perceives else None
    signs = tuple(
        Sign(passage.start, passage.end, each.who, shows, each.mention.kind == "pronoun")
        for each, shows in shown
    )
    toward = tuple(dict.fromkeys(each.toward for each in gestures if each.who == doer))
    return Telling(signs, doer, None, toward, tuple(gestures), audience)


def _clauses(passage: Passage, main: str, wording: Wording) -> list[_Clause]:
    subjects = [
        (found, people)
        for found in wording.subject.finditer(main)
        if _is_a_subject(found, people := passage.people_in(*found.span()), wording)
    ]
    ends = [*(found.start() for found, _ in subjects[1:]), len(main)]
    return [
        _Clause(found.start(), people, found.end(), end)
        for (found, people), end in zip(subjects, ends, strict=False)
    ]


def _is_a_subject(found: re.Match[str], people: Sequence[Reference], wording: Wording) -> bool:
    before = found.string[max(0, found.start() - 24) : found.start()].rstrip("\0")
    after = found.string[found.end() : found.end() + 40]
    opens = not before.strip() or before[-1] in ",;"
    if after.startswith(("'s", "的")):
        return opens
    if opens or any(each.mention.role == "subject" for each in people):
        return True
    is_named = people[0].mention.kind in ("name", "epithet")
    return is_named and not wording.before_an_object.search(before) and bool(wording.acts.match(after))


def _predicate(main: str, clause: _Clause, limit: int) -> str:
    return main[clause.verb : min(clause.end, limit, clause.verb + _LONGEST_PREDICATE)].replace("\0", "")


def _turn(predicate: str, unveiled: str, wording: Wording) -> Showing | None:
    """The last, since "she came in, took the key and left" ends with her gone."""
    kinds: tuple[tuple[Showing, Pattern], ...] = (
        ("leaves", wording.leaves),
        ("sleeps", wording.sleeps),
        ("wakes", wording.wakes),
        ("arrives", wording.arrives),
        ("moves", wording.moves),
    )
    turns = [(found.start(), shows) for shows, each in kinds for found in each.finditer(predicate)]
    if not turns:
        # "She had fallen asleep" is past perfect, and true now.
        return "sleeps" if wording.sleeps.match(unveiled) else None
    return max(turns, key=lambda turn: turn[0])[1]


def _found(passage: Passage, pattern: Pattern, words: str) -> Iterator[Reference]:
    for found in pattern.finditer(words):
        yield from passage.people_in(*found.span())


def _thinker(main: str, clauses: list[_Clause], veil: int, wording: Wording) -> str | None:
    """Nobody, if the sentence looks into two minds."""
    minds = [clause for clause in clauses if wording.mind.search(main, clause.verb, clause.end)]
    if not minds or minds[0].start > veil or not minds[0].people[0].sure:
        return None
    who = minds[0].people[0].who
    for clause in minds[1:]:
        if clause.people[0].who != who and wording.contrast.search(
            main[max(0, clause.start - 12) : clause.start]
        ):
            return None
    return who


def _others(people: Sequence[Reference], who: str | None) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.who for each in people if each.sure and each.who != who))
