"""The lead's memory within one turn, whoever is telling it."""

from collections.abc import Iterable, Sequence

from engine.language import conversing
from engine.language.keywords import query_terms
from engine.language.replying import refers_back
from engine.language.writing import quoted
from engine.mind import telling
from engine.mind.recollection import Recalled, Recollection
from engine.packs.moves import Move
from engine.packs.reminiscence import Concern, Occasion
from engine.packs.steps import ByName
from engine.rules import loops, memory
from engine.rules.loops import Loop
from engine.rules.progress import MoveChosen
from engine.state.node import Beat, Line, SavedNode
from engine.state.queries import is_open
from engine.state.reducer import evolve
from engine.turn import initiative, loose_ends, reminiscing, yielding
from engine.turn.budget import Budget
from engine.turn.draft import Draft, Source
from engine.turn.guards import check_beat
from engine.turn.initiative import Initiative
from engine.turn.moves import play_move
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
    def __init__(self, draft: Draft, recent: Sequence[SavedNode], recollection: Recollection) -> None:
        self._draft, self._parent, self._recollection = draft, recent[-1].node, recollection
        self._lately = initiative.lines_in_mind(draft, recent)
        self._who = draft.book.lead.id
        self._reply: Occasion | None = None
        self._has_spoken = False
        self._denied: tuple[str, ...] = ()
        self._prompted: list[Recalled] = []
        self._urged: Initiative | None = None
        draft.speak_by_name = self._speak_by_name
        name, book = recollection.player_name, draft.book
        is_usable = name and not book.has_a_chosen_name
        if is_usable and not check_beat(book, draft.state, draft.licence, name, said_by=self._who):
            draft.slots = {"user": name}

    def hear(self) -> None:
        """Takes the line as the answer to whatever she asked in the turn before."""
        draft, who = self._draft, self._who
        self._reply, line = loose_ends.hear_reply(draft), draft.line
        if not (line and who in line.witnesses):
            return
        raised = draft.state.memory.of(who).raised
        raised = raised if raised and raised.turn == draft.state.story.turn - 1 else None
        if raised and raised.guess and (verdict := conversing.verdict(line.text)):
            self._hear_verdict(raised.memory, line, is_denied=verdict == "no")
        elif (raised or loose_ends.questions_in(self._parent, who)) and not draft.licence.only_talks_about:
            self._reply = self._reply or "heard"

    def answer_offline(self) -> bool:
        """Whether the line has been answered in full. If not, the storyteller's answer follows."""
        draft, line = self._draft, self._draft.line
        if not (line and self._who in line.witnesses) or line.text in self._parent.suggestions:
            return False
        response = yielding.respond(draft, self._recollection, line.text, self._reply)
        if not self._say(response.remarks) or response.leads_in:
            if move := yielding.move_despite_names(draft, self._recollection, line.text):
                play_move(draft, move)
            return move is not None
        if response.wordless:
            yielding.play_wordlessly(draft, response.wordless)
        return True

    def lines_for_a_model(self, first_depth: int, budget: Budget, *, free: bool) -> list[str]:
        """The prompt quotes the turns from `first_depth` on. A `free` turn has nothing else to settle."""
        draft, known = self._draft, self._recollection
        is_free = free and not (known.asked or known.slot_asked)
        urged = next(iter(self._due()), None) if is_free else None
        distant = (
            each
            for each in (*known.spoken_of, *known.recalled)
            # The prompt's turns hold neither her past nor what was put right from the album.
            if each.memory.trace.depth < first_depth or each.memory.trace.source != "interaction"
        )
        first = [urged] if isinstance(urged, Recalled) else []
        standing = (each for each in distant if each.memory.trace.key not in self._denied)
        wanted = {each.memory.trace.key: each for each in (*first, *standing)}
        lines: list[str] = []
        self._prompted, room = [], MOST_CHARACTERS
        for found in wanted.values():
            line = telling.for_a_model(draft.book, found, draft.state.stage.time)
            if len(lines) < MOST_MEMORIES and len(line) < room and budget.take([line]):
                self._prompted.append(found)
                lines.append(line)
                room -= len(line) + 1
        if known.player_name:
            lines += budget.take([f"The player gave their name as {quoted(known.player_name)}."])
        if (known.asked or known.slot_asked) and not self._prompted:
            lines += budget.take(["Nothing beyond the turns above comes back. Do not make a memory up."])
        if self._denied:
            lines += budget.take(["The player has just put a wrong guess right. Take their word for it."])
        is_told = urged and (
            not isinstance(urged, Recalled) or urged.memory.trace.key in _keys(self._prompted)
        )
        urging = budget.take([self._urging(urged)]) if urged and is_told else []
        self._urged = urged if urging else None
        return [*lines, *urging]

    def conclude(self, answered: int, *, by_model: bool, from_feeling: bool) -> None:
        """The beats from `answered` on were the plot's own doing. An answer `from_feeling` stands alone."""
        draft, known = self._draft, self._recollection
        self._has_spoken |= from_feeling
        interrupted = len(draft.beats) > answered
        improvised = by_model and any(entry.event == MoveChosen(move=None) for entry in draft.events)
        if improvised:
            self._note_what_was_told(draft.beats[:answered])
        move = self._move_played()
        # A move that the author wrote for the line has answered it, and shows that it was no reply to her.
        is_stock = move is None or move.small_talk
        is_a_reply = bool(draft.line and (is_stock or refers_back(draft.line.text)))
        loose_ends.review(
            draft,
            self._parent,
            cut_off=interrupted and is_stock and not (self._has_spoken or self._reply),
            asked_her=bool(known.asked or known.slot_asked),
            answered_her=is_a_reply and not draft.licence.only_talks_about,
        )
        leaves_the_move_alone = draft.book.plot.has_stock_reminiscences and move and move.kind != "silence"
        if not (by_model or interrupted or self._has_spoken or self._reply or leaves_the_move_alone):
            self._bring_something_up()

    def _speak_by_name(self, step: ByName) -> None:
        self._note_recalled(filter(None, [reminiscing.name_drop(self._draft, step, self._recollection)]))

    def _hear_verdict(self, guess: str, line: Line, *, is_denied: bool) -> None:
        who, echoes = self._who, self._recollection.echoes
        event: memory.Event = memory.GuessConfirmed(who=who, memory=guess)
        if is_denied:
            event = memory.MemoryCorrected(who=who, memory=guess, text=line.text, echoes=echoes)
            self._denied = (guess, *echoes)
        self._draft.record([event], Source("player", line.id))
        self._reply = "corrected" if is_denied else "confirmed"

    def _move_played(self) -> Move | None:
        chosen = (entry.event.move for entry in self._draft.events if isinstance(entry.event, MoveChosen))
        return self._draft.book.moves.get(next(chosen, None) or "")

    def _due(self) -> list[Initiative]:
        draft = self._draft
        due = initiative.due(draft.book, draft.state, self._recollection, self._lately)
        # The line may have just changed what she knew, or asked her to drop it.
        known = self._recollection
        is_stale = known.told or known.bad_news or (draft.line and conversing.sets_boundary(draft.line.text))
        return due if due and not is_stale and initiative.is_at_ease(draft, self._lately) else []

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
        if not ((due := self._due()) and self.has_the_floor):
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

    @property
    def has_the_floor(self) -> bool:
        draft = self._draft
        return not (
            len(draft.beats) >= _CROWDED_TURN or any(map(_asks, draft.beats)) or self.awaits_an_answer
        )

    @property
    def awaits_an_answer(self) -> bool:
        """The plot has just asked or offered something, and "yes" must not answer two things."""
        draft = self._draft
        if (last := draft.state.progress.last_move) is None:
            return False
        if any(last in each.follows and each.replies for each in draft.book.plot.phrasings.values()):
            return True
        moved_on = evolve(draft.state, MoveChosen(move=None))
        now, later = (
            sum(is_open(draft.book, state, move) for move in draft.book.following)
            for state in (draft.state, moved_on)
        )
        return now > later

    @property
    def is_at_ease(self) -> bool:
        return initiative.is_at_ease(self._draft, self._lately)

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
            deed = f"{_FOLLOW_UPS[subject.kind]}: {quoted(subject.text)}"
        elif isinstance(subject, Concern):
            deed = f"brings up something of their own: {book.say(subject.about)}"
        else:
            deed = "asks after the first of these"
        return f"After answering, in one more beat, {book.name(self._who)} {deed}"


def _keys(found: Iterable[Recalled]) -> tuple[str, ...]:
    return tuple(each.memory.trace.key for each in found)


def _asks(beat: Beat) -> bool:
    return beat.kind == "dialogue" and ("?" in beat.text or "？" in beat.text)
