"""The lead's feelings within one turn, whoever is telling it."""

from collections.abc import Iterator, Sequence
from itertools import chain

from engine.language.gestures import ROMANTIC, Appraisal, Gesture
from engine.language.replying import is_grave
from engine.language.tone import Sounded
from engine.language.writing import ends_as_a_question
from engine.mind import closeness, showing
from engine.mind.emotions import Signals, level_of
from engine.mind.responding import Situation
from engine.mind.responses import EFFECTS, TURNING_DOWN
from engine.packs.moves import Move
from engine.packs.occasions import Behaviour, Response, Voiced
from engine.rules.feelings import Pause, PauseChanged
from engine.rules.progress import MoveChosen
from engine.rules.romance import RomanceRefused
from engine.state.node import SavedNode
from engine.state.queries import is_in_company
from engine.storytellers.matching import matcher_for
from engine.storytellers.offline import fallback_move
from engine.turn import (
    aftermath,
    behaving,
    caring,
    feeling_context,
    hearing,
    initiative,
    learning,
    response_effects,
    stirring,
    voicing,
    yielding,
)
from engine.turn.budget import Budget
from engine.turn.draft import Draft, Staging
from engine.turn.request import OnFace
from engine.turn.sheet_changes import changes_in_words
from engine.turn.stirring import SOURCE
from engine.view.staging import stage_view

_MINUTES_TO_ANSWER, _CROWDED_TURN = 2, 3
_OVERWHELMED, _TURNS_TO_RECOVER = 85, 3
_LADDER: dict[Response, int] = {
    "praised": 0, "teased": 0, "caught": 0, "praised_again": 1, "teased_again": 1,
    "teased_in_company": 1, "flares": 2,
}  # fmt: skip
_BEFORE_THE_OTHERS: Signals = {"shame": 0.7}
_GRAVE: tuple[Response, ...] = ("bad_news", "bad_news_bad_day", "worried", "hears_it")


class Feeling:
    def __init__(self, draft: Draft, recent: Sequence[SavedNode], *, by_model: bool) -> None:
        self._draft, self._recent, self._by_model = draft, recent, by_model
        self._who, self._before = draft.book.lead.id, draft.state
        self._lately = initiative.lines_in_mind(draft, recent)
        self._gesture: Gesture | None = None
        self._response: Response | None = None
        self._move: Move | None = None
        self._sounded: Sounded | None = None
        self._reunion: Response | None = None
        self._is_in_crisis, self._is_shaken = False, caring.is_shaken(draft, recent)
        self._urged: tuple[behaving.Tell | None, Behaviour | None] = None, None
        # A plot with no temperament for its lead plays as it was written.
        self._has_a_free_hand = bool(draft.book.lead.temperament or draft.book.plot.open_ended)
        self.has_spoken = False

    def hear(self, on_face: OnFace | None) -> bool:
        """She feels the line, and her face shows it. True if it has been answered, with no storyteller."""
        draft = self._draft
        caring.note_the_players_age(draft)
        if caring.answer_a_crisis(draft):
            self._is_in_crisis = self.has_spoken = True
            return True
        appraisal, self._move, is_neutral = hearing.hear(draft, self._recent, by_model=self._by_model)
        self._sounded = hearing.sounded(draft) if is_neutral else None
        if self._is_shaken and not self._by_model and caring.keep_company(draft, self._recent, self._move):
            self._is_in_crisis = self.has_spoken = True
            return True
        self._recover()
        self._gesture = appraisal.gesture if appraisal else None
        bar = caring.bar_to(draft, self._gesture)
        if not bar and self._gesture in ROMANTIC and is_in_company(draft.book, draft.state):
            return self._put_off_a_romance()
        if not (stirring.is_paused(draft) or self._is_shaken):
            aftermath.begin_the_day(draft)
            if self._who in draft.state.stage.in_earshot:
                self._react(appraisal, is_barred=bool(bar))
                self._show_it(on_face)
        if bar and self._gesture:
            caring.refuse(draft, self._gesture, bar)
            self._take_the_turn()
        elif self._by_model and self._response and EFFECTS[self._response].binding:
            response_effects.settle(draft, self._response)
        draft.has_said_no = self._response in TURNING_DOWN
        return self.has_spoken

    @property
    def gesture(self) -> Gesture | None:
        """What the line was to her."""
        return "worry" if self._sounded else self._gesture

    @property
    def is_grave(self) -> bool:
        """Nobody should make light of this turn."""
        return self._is_in_crisis or self._is_shaken or self._response in _GRAVE

    def answer_first(self) -> bool:
        """Offline, where the answer depends on her feelings more than on the words."""
        response = self._response
        if self._reunion and self._has_a_free_hand and response not in _GRAVE:
            voicing.speak(self._draft, self._reunion)
        if response and self._comes_before_the_move(response) and voicing.speak(self._draft, response):
            response_effects.settle(self._draft, response)
            self._response = None
            return False
        is_moved = showing.leading(self._draft.book, self._draft.state).state != "calm"
        if self._gesture == "asks_how" and not response and is_moved:
            return self._answer(showing.leading(self._draft.book, self._draft.state).state)
        return response not in (None, "caught", "sulks") and self._insists() and self._answer(response)

    def answer_otherwise(self) -> bool:
        """Offline, for a line that her memory has no answer to."""
        move, response = self._move, self._response
        if not response:
            return self._gesture == "asks_how" and move is None and self._answer("calm")
        is_the_authors = move and move.gesture == self._gesture and not self._insists()
        return not is_the_authors and self._answer(response)

    def lines_for_a_model(self, budget: Budget, *, free: bool) -> list[str]:
        """A `free` turn has nothing else to settle."""
        draft, lines = self._draft, feeling_context.romance_line(self._draft)
        if self._is_shaken:
            return budget.take([caring.FOR_A_MODEL, *lines])
        if stirring.is_paused(draft) or self._who not in draft.state.stage.in_earshot:
            return budget.take(lines)
        tell = behaving.tell_due(draft, just_now=1)
        behaviour = behaving.due(draft, self._response) if free and self._is_at_ease() else None
        shown = f"Show: {feeling_context.in_english(draft.book, tell.wording)}" if tell else ""
        urged = behaving.TOLD[behaviour] if behaviour else ""
        learnt = feeling_context.learnt_lines(draft, asked_for_changes=self._gesture == "asks_changes")
        wanted = chain(lines, self._direction(), feeling_context.state_lines(draft), learnt)
        wanted = chain(wanted, feeling_context.voice_lines(draft), filter(None, (shown, urged)))
        taken = [line for line in wanted if budget.take([line])]
        self._urged = tell if shown in taken else None, behaviour if urged in taken else None
        return taken

    def answer_for_a_model(self) -> bool:
        """For one that would say nothing but a romance that is closed, or that she has just turned down."""
        draft = self._draft
        was_refused = any(isinstance(entry.event, RomanceRefused) for entry in draft.events)
        occasion = self._response if draft.has_said_no else "not_romance" if was_refused else None
        if not (occasion and voicing.speak(draft, occasion)):
            return False
        self._response = None
        self._take_the_turn()
        return True

    def conclude(self, answered: int) -> None:
        """The beats from `answered` on were the plot's own doing, or her memory's."""
        draft = self._draft
        if stirring.is_paused(draft) or self._is_in_crisis:
            return
        aftermath.take_in(draft, self._before)
        if draft.state.progress.ending or self._who not in draft.state.stage.in_earshot:
            return
        if self._by_model:
            self._note_what_was_told(answered)
        elif len(draft.beats) == answered and not self._is_shaken and self._is_at_ease():
            self._add_something()
        if not self._by_model and len(draft.beats) == answered:
            self._step_back_if_overwhelmed()

    def _put_off_a_romance(self) -> bool:
        draft = self._draft
        stirring.stir(draft, _BEFORE_THE_OTHERS, stirring.because_of_the_line(draft, "in_company"))
        draft.restage(Staging(self._who, showing.face(draft.book, draft.state)), SOURCE)
        voicing.speak(draft, "not_in_company")
        self._take_the_turn()
        return True

    def _react(self, appraisal: Appraisal | None, *, is_barred: bool) -> None:
        draft, situation = self._draft, Situation(self._draft.book, self._draft.state)
        self._reunion = response_effects.meet_again(draft)
        if is_barred:
            self._response = "lewd" if self._gesture == "lewd" else None
        elif self._sounded:
            self._response = "hears_it"
        elif self._gesture:
            self._response = situation.response_to(self._gesture)
        elif draft.line and situation.is_sulking and not is_grave(draft.line.text):
            self._response = "sulks"
        line = draft.line.text if draft.line else None
        is_at_peace = not (situation.is_upset or closeness.bond_of(draft.book, draft.state).strains)
        if (
            not self._response
            and is_at_peace
            and learning.is_habitual_greeting(draft.book, draft.state, line)
        ):
            self._response = "habit_greeting"
        if appraisal:
            learning.learn_from(draft, appraisal)
        if self._response:
            why = stirring.because_of_the_line(draft, "tone" if self._sounded else self._gesture or "sulks")
            response_effects.feel(draft, self._response, why, appraisal.strength if appraisal else 1)
        if self._reunion and self._gesture == "greet" and not self._sounded:
            self._response, self._reunion = self._reunion, None

    def _show_it(self, on_face: OnFace | None) -> None:
        draft, book, before = self._draft, self._draft.book, len(self._draft.events)
        is_stirred = stirring.risen(draft) > 0
        # An author's scene has its own faces, which an older feeling must not cut across.
        if is_stirred or self._response or self._by_model or book.plot.open_ended:
            draft.restage(Staging(self._who, showing.face(book, draft.state)), SOURCE)
        if on_face and (is_stirred or len(draft.events) > before):
            on_face(stage_view(book, draft.state))
        # A first has its own acting, which an everyday tell would cheapen.
        is_a_first = self._response and EFFECTS[self._response].first
        if is_stirred and self._has_a_free_hand and not (self._by_model or is_a_first or self._reunion):
            tell = behaving.tell_due(draft)
            if tell and (not self._move or self._yields(self._move)):
                behaving.show_tell(draft, tell)

    def _comes_before_the_move(self, response: Response) -> bool:
        """ "I love you. I'll take the oil and go" is owed both answers."""
        effect = EFFECTS[response]
        is_hurtful = effect.spoils and response not in _GRAVE
        is_owed = effect.awkward or self._gesture in ROMANTIC or (is_hurtful and self._has_a_free_hand)
        is_owed = is_owed or response == "hears_it"
        return bool(is_owed and self._move and not self._yields(self._move))

    def _insists(self) -> bool:
        return bool(self._response and EFFECTS[self._response].told and self._response != "forgives")

    def _answer(self, occasion: Voiced | None) -> bool:
        draft, move = self._draft, self._move
        if not occasion or (move and not self._yields(move)):
            return False
        slots = {"changes": changes_in_words(draft)} if occasion == "reads_changes" else None
        if not voicing.speak(draft, occasion, slots, usual=occasion == "habit_greeting"):
            return False
        if move and move.gesture == self._gesture and self._gesture in ("greet", "asks_how"):
            yielding.play_wordlessly(draft, move)
            self.has_spoken = True
        else:
            self._take_the_turn()
        return True

    def _yields(self, move: Move) -> bool:
        """The plot comes first: only a stock answer gives way, or one that the line merely resembles."""
        draft = self._draft
        if move.gesture or move.small_talk:
            return True
        if not (draft.line and self._has_a_free_hand) or move.kind != "talk" or move.check:
            return False
        if self._response == "hears_it":
            return yielding.is_idle(draft, move)
        is_cross = self._response == "sulks" or (self._response and EFFECTS[self._response].spoils)
        if is_cross and draft.book.plot.open_ended and not move.hint:
            return True
        is_meant = matcher_for(draft.book).certain(draft.state, draft.line.text) is move
        return not is_meant and self._gesture is not None and yielding.is_idle(draft, move)

    def _take_the_turn(self) -> None:
        draft, self.has_spoken = self._draft, True
        fallback = fallback_move(draft.book, draft.state, "unmatched")
        if fallback and fallback.small_talk and not self._by_model:
            yielding.play_wordlessly(draft, fallback)
        draft.wait(_MINUTES_TO_ANSWER, SOURCE)
        draft.record([MoveChosen(move=None)], SOURCE)
        if self._response:
            response_effects.settle(draft, self._response)

    def _direction(self) -> Iterator[str]:
        response, book = self._response, self._draft.book
        if self._reunion:
            yield EFFECTS[self._reunion].told
        if not response:
            return
        told, ladder = EFFECTS[response].told, book.temperament.ladder
        if response in _LADDER and ladder:
            told = f"{told} {feeling_context.in_english(book, ladder[_LADDER[response]])}".strip()
        if self._sounded:
            told = f"The player's voice is {self._sounded}. {told}"
        if told:
            yield told

    def _is_at_ease(self) -> bool:
        return initiative.is_at_ease(self._draft, self._lately)

    def _note_what_was_told(self, answered: int) -> None:
        draft, (tell, behaviour) = self._draft, self._urged
        if tell:
            behaving.note(draft, tell.key)
        if behaviour:
            behaving.carry_out(draft, behaviour, by_model=True)
        if not self.has_spoken:
            learning.lint(draft, draft.beats[:answered], self._recent)
        behaving.dress_for_the_stage(draft)

    def _add_something(self) -> None:
        draft = self._draft
        is_open = (
            len(draft.beats) <= _CROWDED_TURN
            and draft.state.stage.time.date() == self._before.stage.time.date()
        )
        if not (self._has_a_free_hand and is_open) or self._gesture in ("farewell", *ROMANTIC):
            return
        behaving.dress_for_the_stage(draft)
        asks = draft.beats and ends_as_a_question(draft.beats[-1].text)
        if not asks and (behaviour := behaving.due(draft, self._response)):
            behaving.carry_out(draft, behaviour, by_model=False)

    def _step_back_if_overwhelmed(self) -> None:
        draft = self._draft
        heart, now = draft.state.feelings.of(self._who), draft.state.stage.time
        worst = max(level_of(heart, "anxiety", now), level_of(heart, "sadness", now))
        is_by_the_player = self._response and stirring.risen(draft, "anxiety", "sadness")
        if worst >= _OVERWHELMED and is_by_the_player and self._response not in _GRAVE:
            voicing.speak(draft, "needs_a_moment")
            pause = Pause(by="self", why="overwhelmed", turn=draft.state.story.turn)
            draft.record([PauseChanged(who=self._who, paused=True, pause=pause)], SOURCE)

    def _recover(self) -> None:
        draft = self._draft
        pause, turn = draft.state.feelings.of(self._who).paused, draft.state.story.turn
        if pause and pause.by == "self" and turn - pause.turn > _TURNS_TO_RECOVER:
            resumed = Pause(by="self", why="recovered", turn=turn)
            draft.record([PauseChanged(who=self._who, paused=False, pause=resumed)], SOURCE)
            if not self._by_model:
                voicing.speak(draft, "back_again")
