"""Chooses among the moves that a line resembles, by what is open and what has just happened."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.language.appraisal import HURTFUL, appraise
from engine.language.cues import NOT_MEANT, PLEDGES
from engine.language.gestures import Gesture
from engine.language.writing import fold, letters
from engine.packs.book import Book
from engine.packs.moves import Move
from engine.rules.checks import pushable
from engine.state.queries import is_open, stands_warned
from engine.state.reducer import State
from engine.storytellers.matching.caution import (
    contradicts,
    convinces,
    is_of_someone_else,
    is_plain,
    meets_needs,
    says_any,
)
from engine.storytellers.matching.gesturing import bears_out
from engine.storytellers.matching.parsing import Parsed
from engine.storytellers.matching.repertoire import AGAIN, NOTHING, SILENCE, Intent, Repertoire
from engine.storytellers.matching.scoring import Fit, Phrase, Weighed, is_light

LIKELY, CERTAIN = 0.35, 0.9
# By how much a closed move, or a reading that leads nowhere, must win to keep the line from an open move.
_CLOSED_MARGIN = 0.17
_REDIRECTED, _ASIDE, _FOLLOWS, _PER_PRIORITY = 0.9, 0.87, 1.12, 0.004
_CLOSE_FIT = 0.72
_FAINT, _FAINT_WHEN_GRAVE = 0.4, 0.45
# Talk of this priority is what the scene is waiting for, such as the answer to a question.
_AWAITED_PRIORITY, _AWAITED = 6, 1.25
_COURTESY_MARGIN = 0.2
_READ_AS_A_HURT = 0.55
_WEIGHTY, _FAMILIAR = 0.45, 0.4
_MAX_LENGTH, _MAX_CLAUSES = 400, 10
_NO_CONDITION_READS = ("stage", "feelings", "manners", "romance", "memory", "loops", "company")
_TRAILS_OFF = re.compile(r"[\s.。·*()-]*[.。·][\s.。·*()-]*")


@dataclass(frozen=True)
class _Candidate:
    move: Move | None
    score: float
    direct: bool = True
    """The line is about this move, and was not passed on to it."""
    clauses: frozenset[int] = frozenset()
    entire: bool = False
    """Every clause of the line bears on it."""
    handles: bool = False
    """It comes of a thing that the line names."""
    talk: bool = False
    """It is closed, and would have been talk."""


class Matcher:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._known = Repertoire(book)
        self._with_replies = [intent for intent in self._known.intents.values() if intent.replies]
        self._answered: tuple[object, _Candidate] | None = None

    def certain(self, state: State, line: str) -> Move | None:
        """Word for word, or a deed that explains nearly all of the line."""
        if move := self._verbatim(state, line):
            return move
        found = self._closest(state, line)
        sure = found.move and found.move.kind == "deed" and found.entire and found.score >= CERTAIN
        return found.move if sure else None

    def best(self, state: State, line: str) -> Move | None:
        if _TRAILS_OFF.fullmatch(fold(line)):
            return self._silence(state)
        return self._verbatim(state, line) or self._closest(state, line).move

    def ends_the_day(self, move: Move) -> bool:
        return self._known.intents[move.id].ends_the_day

    def could_mean(self, state: State, line: str, deed: Move) -> bool:
        """For a deed that a model has picked. It reads better than we do, so a faint likeness is enough."""
        if self.best(state, line) is deed:
            return True
        known = self._known
        intent, parts = known.intents[deed.id], known.parser.parse(fold(line[:_MAX_LENGTH]))
        weighed = known.scorer.weigh(parts[:_MAX_CLAUSES])
        least = _FAINT_WHEN_GRAVE if intent.grave else _FAINT
        return not says_any(parts, intent.unless) and any(
            known.scorer.fit(phrase, weighed, intent.manner).score >= least
            and not contradicts(parts, phrase.parts)
            for phrase in known.scorer.phrases_of(deed.id)
        )

    def _verbatim(self, state: State, line: str) -> Move | None:
        """The open move whose suggestion or phrase this is, unless the line may be a reply."""
        phrases = self._known.verbatim.get(letters(line), ())
        typed = self._known.parser.parse(line) if phrases else ()
        last = self._known.intents.get(state.progress.last_move or "")
        warned = bool(last and stands_warned(state, last.move))
        moves = []
        for phrase in phrases:
            move = self._silence(state) if phrase.move == SILENCE else self._open(state, phrase.move)
            if move and (move.kind != "deed" or _asserts(phrase.parts) == _asserts(typed)):
                offered = (text for wording in move.suggestions for text in wording.versions)
                suggested = letters(line) in map(letters, offered)
                if suggested or not (warned or any(self._replying(state, self._known.scorer.weigh(typed)))):
                    moves.append((suggested, move.priority, move))
        return max(moves, key=lambda entry: entry[:2])[2] if moves else None

    def _closest(self, state: State, text: str) -> _Candidate:
        """Her feelings, her memory and the storyteller each ask about a line, and it is slow to work out."""
        stage = state.stage.model_copy(update={"looks": {}})
        asked = text, stage, [part for name, part in state if name not in _NO_CONDITION_READS]
        if not (last := self._answered) or last[0] != asked:
            last = self._answered = asked, self._search(state, text)
        return last[1]

    def _search(self, state: State, text: str) -> _Candidate:
        known = self._known
        # A line too long to read whole may take back at its end what it says at its start.
        folded = known.speller.mend(fold(text[:_MAX_LENGTH]))
        parts = known.parser.parse(folded)
        whole = len(text) <= _MAX_LENGTH and len(parts) <= _MAX_CLAUSES
        line = known.scorer.weigh(parts[:_MAX_CLAUSES])
        read = self._gesture_in(text)
        candidates = [*self._resembling(state, line, read), *self._replying(state, line)]
        if read in ("insult", "threat"):
            candidates = self._as_a_hurt(state, line, read, candidates)
        foreign = says_any(line.parts, known.foreign)
        if foreign or not whole:
            candidates = [each for each in candidates if not self._is_grave(each.move)]
        if NOT_MEANT.search(folded) or PLEDGES.search(folded):
            candidates = [each for each in candidates if not self._is_beside_the_point(each)]
        # A closed move speaks only for its own clauses, and never against a close fit.
        blockers = [each for each in candidates if each.move is None]
        candidates = [each for each in candidates if each.move and not _is_blocked(each, blockers)]
        best = max(candidates, key=_rank, default=_Candidate(None, 0))
        words = (word for index in best.clauses for word in line.parts[index].words)
        if best.move and (self._is_slight(best.move) or all(map(is_light, words))):
            # "Sorry, I'm not going" is about not going.
            weighty = [c for c in candidates if self._outweighs(c, best)]
            best = max((c for c in weighty if not c.clauses & best.clauses), key=_rank, default=best)
        if whole and (assent := self._assenting(state, line, candidates)):
            return assent
        enough = _CLOSE_FIT if foreign else LIKELY
        return best if best.score >= enough else _Candidate(None, 0)

    def _gesture_in(self, text: str) -> Gesture | None:
        found = appraise(text, self._known.her_names)
        return found.gesture if found else None

    def _as_a_hurt(
        self, state: State, line: Weighed, read: Gesture | None, candidates: list[_Candidate]
    ) -> list[_Candidate]:
        """Where a hurt has its own move, "Get over it" is that, and no errand that it resembles."""
        answers = [
            intent.move
            for intent in self._known.intents.values()
            if intent.move.gesture == read
            and is_open(self._book, state, intent.move)
            and meets_needs(intent, line.parts)
            and not says_any(line.parts, intent.unless)
        ]
        if not answers or len(state.stage.in_earshot) > 2:  # In company, "you" may be anyone.
            return candidates
        gestures = [self._gesture_in(part.clause.text) for part in line.parts]
        cruel = frozenset(index for index, each in enumerate(gestures) if each in HURTFUL)
        besides = [
            each
            for each in candidates
            if cruel and each.move and not each.move.gesture and each.clauses and not each.clauses & cruel
        ]
        answer = max(answers, key=lambda move: move.priority)
        deeds = [each for each in besides if each.move and each.move.kind == "deed"]
        return [_Candidate(answer, _READ_AS_A_HURT, clauses=cruel), *deeds]

    def _resembling(self, state: State, line: Weighed, read: Gesture | None) -> Iterator[_Candidate]:
        known = self._known
        handlings = list(known.things.phrases(state, line.parts))
        for phrase in (*known.scorer.shortlist(line.parts), *handlings):
            intent = known.intents.get(phrase.move)
            if intent is None:
                # "Hello again" asks for nothing again.
                if not (phrase.move == AGAIN and read):
                    yield from self._unwritten(state, phrase, line)
                continue
            fit = known.scorer.fit(phrase, line, intent.manner)
            is_convincing, is_talk = convinces(intent, fit, line.parts), intent.manner == "talk"
            may_be_asked = not is_talk and intent.phrasing.asked and not is_plain(line.parts)
            if not ((is_convincing or may_be_asked) and bears_out(intent, phrase, fit, line.parts, read)):
                continue
            if is_convincing and (is_talk or not contradicts(line.parts, phrase.parts)):
                yield replace(self._placed(state, intent, fit, line), handles=phrase in handlings)
            elif may_be_asked:
                yield from self._asked_about(state, intent, phrase, line)

    def _placed(self, state: State, intent: Intent, fit: Fit, line: Weighed) -> _Candidate:
        phrasing = intent.phrasing
        score = fit.score * (_ASIDE if phrasing.aside else 1)
        score *= _FOLLOWS if state.progress.last_move in phrasing.follows else 1
        if is_open(self._book, state, intent.move):
            if intent.manner == "talk" and intent.move.priority >= _AWAITED_PRIORITY:
                score *= _AWAITED
            return _Candidate(
                intent.move, score, clauses=fit.clauses, entire=len(fit.clauses) == len(line.parts)
            )
        for name in phrasing.instead:
            # Only a line that has passed the tests for one grave deed may do another.
            if (move := self._open(state, name)) and (intent.grave or not self._known.intents[name].grave):
                return _Candidate(move, score * _REDIRECTED, direct=False, clauses=fit.clauses)
        return _Candidate(None, score - _CLOSED_MARGIN, clauses=fit.clauses, talk=intent.manner == "talk")

    def _asked_about(self, state: State, deed: Intent, phrase: Phrase, line: Weighed) -> Iterator[_Candidate]:
        for name in deed.phrasing.asked:
            if (move := self._open(state, name)) and move.kind == "talk":
                fit = self._known.scorer.fit(phrase, line, "talk")
                stances = {line.parts[index].clause.stance for index in fit.clauses}
                unsaid = not stances.isdisjoint(("question", "hypothetical"))
                if unsaid and convinces(self._known.intents[name], fit, line.parts, by_context=True):
                    yield _Candidate(move, fit.score * _REDIRECTED, direct=False)
                return

    def _unwritten(self, state: State, phrase: Phrase, line: Weighed) -> Iterator[_Candidate]:
        fit = self._known.scorer.fit(phrase, line, "talk")
        if phrase.move == NOTHING:
            yield _Candidate(None, fit.score * fit.coverage, clauses=fit.clauses)
        elif phrase.move == SILENCE and fit.coverage > 0.6:
            yield _Candidate(
                self._silence(state), fit.score * fit.focus**0.4 * _REDIRECTED, clauses=fit.clauses
            )
        elif phrase.move == AGAIN and fit.score > 0.65 and (last := self._last(state)):
            if last.ends_the_day or last.move.gesture in HURTFUL:
                return
            if last.manner == "talk" and not last.phrasing.aside:
                yield _Candidate(last.move, fit.score, direct=False)
            elif last.manner != "talk" and _repeatable(state, last):
                fit = self._known.scorer.fit(phrase, line, "deed")
                meant = is_plain(line.parts) and _asserts(phrase.parts)
                if meant and convinces(last, fit, line.parts, by_context=True):
                    yield _Candidate(last.move, fit.score, direct=False)

    def _replying(self, state: State, line: Weighed) -> Iterator[_Candidate]:
        standing = [part for part in line.parts if not part.clause.conceded]
        for intent in self._replies(state):
            if intent.grave and (says_any(standing, self._known.dissent) or not is_plain(line.parts)):
                continue
            for phrase in intent.replies:
                if intent.manner == "talk" and is_of_someone_else(line.parts, phrase.parts):
                    continue
                fit = self._known.scorer.fit(phrase, line, intent.manner)
                if fit.score > 0.6 and convinces(intent, fit, line.parts, by_context=True):
                    yield _Candidate(intent.move, fit.score * _FOLLOWS)

    def _replies(self, state: State) -> Iterator[Intent]:
        for intent in self._with_replies:
            if state.progress.last_move in intent.phrasing.follows and is_open(
                self._book, state, intent.move
            ):
                yield intent

    def _assenting(self, state: State, line: Weighed, rivals: list[_Candidate]) -> _Candidate | None:
        """A yes to the warning just given, with no doubt in it and no other plan."""
        last, known = self._last(state), self._known
        if not (last and stands_warned(state, last.move) and is_plain(line.parts)):
            return None
        standing = [part for part in line.parts if not part.clause.conceded]
        if says_any(standing, known.dissent):
            return None
        fits = [known.scorer.fit(Phrase(last.move.id, parts), line, "deed") for parts in known.assent]
        fits = [fit for fit in fits if convinces(last, fit, line.parts, by_context=True)]
        agreed = frozenset[int]().union(*(fit.clauses for fit in fits))
        # Whatever follows the yes must be part of it, or about the deed: "Yes, and I'd die."
        after = line.parts[max(agreed, default=0) + 1 :]
        if any(part.clause.negated or part.clause.subject == "thing" for part in after):
            return None
        if any(known.scorer.familiarity(part, last.move.id) < _FAMILIAR for part in after):
            return None
        score = max((fit.score for fit in fits), default=0)
        others = (
            each for each in rivals if each.move and each.move.kind == "deed" and each.move != last.move
        )
        if score < LIKELY or any(each.direct and each.score > max(0.6, score - 0.1) for each in others):
            return None
        return _Candidate(last.move, score, entire=len(agreed) == len(line.parts))

    def _is_beside_the_point(self, candidate: _Candidate) -> bool:
        """A line that mocks, or speaks of a promise, is not about each topic that it names."""
        move = candidate.move
        if move is None or move.kind != "talk" or move.priority >= _AWAITED_PRIORITY:
            return False
        return not candidate.direct or candidate.score < _CLOSE_FIT

    def _outweighs(self, candidate: _Candidate, courtesy: _Candidate) -> bool:
        """Any deed does, and a question or remark that fits nearly as well."""
        if candidate.move is None or self._is_slight(candidate.move) or candidate.score < _WEIGHTY:
            return False
        return candidate.move.kind == "deed" or candidate.score >= courtesy.score - _COURTESY_MARGIN

    def _is_grave(self, move: Move | None) -> bool:
        return move is not None and self._known.intents[move.id].grave

    def _is_slight(self, move: Move) -> bool:
        return move.kind == "silence" or self._known.intents[move.id].phrasing.aside

    def _last(self, state: State) -> Intent | None:
        name = state.progress.last_move or ""
        return self._known.intents[name] if self._open(state, name) else None

    def _open(self, state: State, name: str) -> Move | None:
        move = self._book.moves.get(name)
        return move if move and is_open(self._book, state, move) else None

    def _silence(self, state: State) -> Move | None:
        moves = (move for move in self._book.moves.values() if move.kind == "silence")
        ready = (move for move in moves if is_open(self._book, state, move))
        return max(ready, key=lambda move: move.priority, default=None)


def matcher_for(book: Book) -> Matcher:
    return book.uncast.once(Matcher)


def _is_blocked(candidate: _Candidate, blockers: list[_Candidate]) -> bool:
    """A thing at hand can be looked at when there is nobody to ask about it."""
    rivals = (each for each in blockers if not (candidate.handles and each.talk))
    return candidate.score < _CLOSE_FIT and any(
        each.score > candidate.score and each.clauses >= candidate.clauses for each in rivals
    )


def _rank(candidate: _Candidate) -> float:
    return candidate.score + (
        _PER_PRIORITY * max(-9, min(candidate.move.priority, 9)) if candidate.move else 0
    )


def _asserts(line: Parsed) -> bool:
    return any(part.clause.stance == "asserted" for part in line)


def _repeatable(state: State, last: Intent) -> bool:
    """A grave deed is done again only to push a failure, whether or not this turn has been counted yet."""
    failed = pushable(state.checks, state.story.turn) or pushable(state.checks, state.story.turn - 1)
    return not last.grave or bool(failed and failed.attempt.move == last.move.id)
