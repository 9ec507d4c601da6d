"""The lead's memory within one turn, whoever is telling it."""

import json
from collections.abc import Iterable, Sequence

from engine.language import conversing
from engine.language.keywords import query_terms
from engine.mind import telling
from engine.mind.recollection import Recalled, Recollection
from engine.packs.reminiscence import Concern, Occasion
from engine.rules import loops, memory
from engine.rules.loops import Loop
from engine.rules.progress import MoveChosen
from engine.state.node import Beat, Node
from engine.state.queries import open_moves
from engine.state.reducer import evolve
from engine.storytellers.matching import matcher_for
from engine.turn import initiative, loose_ends, reminiscing
from engine.turn.budget import Budget
from engine.turn.draft import Draft, Source
from engine.turn.initiative import Initiative
from engine.turn.passages import play
from engine.turn.reminiscing import Remark

MOST_MEMORIES, MOST_CHARACTERS = 4, 600
_SOURCE = Source("engine", "memory")
_CROWDED_TURN = 4
_WORTH_ASKING_AGAIN = 2
_FOLLOW_UPS = {
    "question": "once more asks what the player never answered",
    "topic": "goes back to what the player had begun to say",
    "plan": "asks about what the player meant to do",
}


class Minding:
    def __init__(self, draft: Draft, parent: Node, recollection: Recollection) -> None:
        self._draft, self._parent, self._recollection = draft, parent, recollection
        self._who = draft.book.lead.id
        self._reply: Occasion | None = None
        self._has_spoken = False
        self._prompted: list[Recalled] = []
        self._urged: Initiative | None = None

    def hear(self) -> None:
        """Takes the line as the answer to whatever she asked in the turn before."""
        draft, who = self._draft, self._who
        self._reply = loose_ends.hear_reply(draft)
        raised, line = draft.state.memory.of(who).raised, draft.line
        if not (raised and line and who in line.witnesses and raised.turn == draft.state.story.turn - 1):
            return
        verdict = conversing.verdict(line.text) if raised.guess else None
        if verdict == "no":
            echoes = self._recollection.echoes
            denial = memory.MemoryCorrected(who=who, memory=raised.memory, text=line.text, echoes=echoes)
            draft.record([denial], Source("player", line.id))
        elif verdict == "yes":
            draft.record([memory.GuessConfirmed(who=who, memory=raised.memory)], Source("player", line.id))
        if verdict or not draft.licence.only_talks_about:
            self._reply = "corrected" if verdict == "no" else "confirmed" if verdict else "heard"

    def answer_offline(self) -> bool:
        """Whether she has answered the line in full. If not, the plot's own answer follows."""
        draft, known = self._draft, self._recollection
        if not (draft.line and draft.book.plot.reminiscences and self._who in draft.line.witnesses):
            return False
        line, asked = draft.line.text, known.asked or known.slot_asked
        told = list(reminiscing.acknowledgements(draft, known, line))
        otherwise = list(reminiscing.instead_of_puzzlement(draft, known, line))
        if not (asked or self._reply or told or otherwise) or line in self._parent.suggestions:
            return False
        move = matcher_for(draft.book).best(draft.state, line)
        if asked:
            # What she cannot recall may still be something that the plot has an answer to.
            blank = [Remark("blank")] * (move is None or known.slot_asked is not None)
            return self._say([*reminiscing.answers(draft, known), *blank])
        if self._reply in ("corrected", "confirmed"):
            return self._say([Remark(self._reply)])
        if move and move.kind == "deed":
            return False
        if self._say(told):
            return move is None or self._reply is not None
        replies = [Remark(self._reply)] if self._reply else []
        if self._reply in ("plan_done", "plan_pending") or move is None:
            return self._say([*replies, *otherwise])
        return False

    def lines_for_a_model(self, first_depth: int, budget: Budget, *, free: bool) -> list[str]:
        """The prompt quotes the turns from `first_depth` on. A `free` turn has nothing else to settle."""
        draft, known = self._draft, self._recollection
        due = (
            initiative.due(draft.book, draft.state, known)
            if free and not (self._reply or known.asked)
            else []
        )
        urged = due[0] if due and initiative.is_at_ease(draft) else None
        distant = (
            each
            for each in known.recalled
            # The prompt's turns hold neither her past nor what was put right from the album.
            if each.memory.trace.depth < first_depth or each.memory.trace.source != "interaction"
        )
        first = [urged] if isinstance(urged, Recalled) else []
        wanted = {each.memory.trace.key: each for each in (*first, *distant)}
        lines: list[str] = []
        self._prompted, room = [], MOST_CHARACTERS
        for found in wanted.values():
            line = telling.for_a_model(draft.book, found, draft.state.stage.time)
            if len(lines) < MOST_MEMORIES and len(line) < room and budget.take([line]):
                self._prompted.append(found)
                lines.append(line)
                room -= len(line) + 1
        if known.player_name:
            lines += budget.take([f"The player gave their name as {_quoted(known.player_name)}."])
        if (known.asked or known.slot_asked) and not self._prompted:
            lines += budget.take(["Nothing beyond the turns above comes back. Do not make a memory up."])
        is_told = urged and (
            not isinstance(urged, Recalled) or urged.memory.trace.key in _keys(self._prompted)
        )
        urging = budget.take([self._urging(urged)]) if urged and is_told else []
        self._urged = urged if urging else None
        return [*lines, *urging]

    def conclude(self, answered: int, *, by_model: bool) -> None:
        """The beats from `answered` on were the plot's own doing."""
        draft, known = self._draft, self._recollection
        interrupted = len(draft.beats) > answered
        improvised = by_model and any(entry.event == MoveChosen(move=None) for entry in draft.events)
        if improvised:
            self._note_what_was_told(draft.beats[:answered])
        asked_her = bool(known.asked or known.slot_asked)
        loose_ends.review(draft, self._parent, interrupted=interrupted, asked_her=asked_her)
        if not (by_model or interrupted or self._has_spoken):
            self._bring_something_up()

    def _say(self, remarks: Iterable[Remark]) -> bool:
        for remark in remarks:
            if reminiscing.make(self._draft, remark):
                self._has_spoken = True
                self._note_recalled(filter(None, [remark.memory]))
                if remark.memory and remark.is_a_guess:
                    self._note_raised(remark.memory, guess=True)
                return True
        return False

    def _bring_something_up(self) -> None:
        draft = self._draft
        due = initiative.due(draft.book, draft.state, self._recollection)
        if not (due and initiative.is_at_ease(draft) and self._has_the_floor()):
            return
        for subject in due:
            if isinstance(subject, Concern):
                raised, shown = draft.state.memory.of(self._who).concerns.get(subject.id, 0), len(draft.beats)
                if subject.lines:
                    play(draft, subject.lines[raised], f"concern:{subject.id}")
                if len(draft.beats) > shown:
                    self._note_initiative(subject, heard=True)
                    return
                continue
            remark = (
                reminiscing.follow_up(draft, subject)
                if isinstance(subject, Loop)
                else reminiscing.asking_after(subject, draft.book.lang)
            )
            if self._say([remark]):
                if not remark.is_a_guess:
                    self._note_initiative(subject, heard=True)
                return

    def _has_the_floor(self) -> bool:
        """Not when the plot has just asked or offered something, and "yes" would answer two things."""
        draft = self._draft
        if len(draft.beats) >= _CROWDED_TURN or any(map(_asks, draft.beats)):
            return False
        if (last := draft.state.progress.last_move) is None:
            return True
        if any(last in each.follows and each.replies for each in draft.book.plot.phrasings.values()):
            return False
        moved_on = evolve(draft.state, MoveChosen(move=None))
        return len(open_moves(draft.book, draft.state)) <= len(open_moves(draft.book, moved_on))

    def _note_what_was_told(self, beats: Sequence[Beat]) -> None:
        draft = self._draft
        questions = [beat for beat in beats if beat.speaker == self._who and _asks(beat)]
        self._note_recalled(self._prompted)
        if self._urged:
            self._note_initiative(self._urged, heard=bool(questions))
            return
        for found in (each for each in self._prompted if each.memory.clarity == "faint"):
            left = telling.gist(found.memory, draft.book.lang) or telling.topic(found.memory, draft.book.lang)
            if any(loose_ends.shares_subject(left, beat.text) for beat in questions):
                self._note_raised(found, guess=True)
                return
        if questions and sum(query_terms(questions[-1].text).values()) >= _WORTH_ASKING_AGAIN:
            draft.record([memory.QuestionAsked(who=self._who, beat=questions[-1].id)], _SOURCE)

    def _note_initiative(self, subject: Initiative, *, heard: bool) -> None:
        draft, turn = self._draft, self._draft.state.story.turn
        if isinstance(subject, Loop):
            draft.record(loops.decide_raise(self._who, subject, turn, heard=heard), _SOURCE)
        elif isinstance(subject, Concern):
            draft.record([memory.ConcernRaised(who=self._who, concern=subject.id, turn=turn)], _SOURCE)
        else:
            self._note_raised(subject, guess=heard and subject.memory.clarity == "faint")

    def _note_raised(self, found: Recalled, *, guess: bool) -> None:
        raised = memory.Raised(memory=found.memory.trace.key, turn=self._draft.state.story.turn, guess=guess)
        self._draft.record([memory.MemoryRaised(who=self._who, raised=raised)], _SOURCE)

    def _note_recalled(self, found: Iterable[Recalled]) -> None:
        if found := list(found):
            reasons = tuple(each.reason for each in found)
            self._draft.record(
                [memory.MemoriesRecalled(who=self._who, memories=_keys(found), reasons=reasons)], _SOURCE
            )

    def _urging(self, subject: Initiative) -> str:
        book = self._draft.book
        if isinstance(subject, Loop):
            deed = f"{_FOLLOW_UPS[subject.kind]}: {_quoted(subject.text)}"
        elif isinstance(subject, Concern):
            deed = f"brings up something of their own: {book.say(subject.about)}"
        else:
            deed = "asks after the first of these"
        return f"After answering, in one more beat, {book.name(self._who)} {deed}"


def _keys(found: Iterable[Recalled]) -> tuple[str, ...]:
    return tuple(each.memory.trace.key for each in found)


def _asks(beat: Beat) -> bool:
    return beat.kind == "dialogue" and ("?" in beat.text or "？" in beat.text)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
