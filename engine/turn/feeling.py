"""The lead's feelings within one turn, whoever is telling it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from engine.language.appraisal import appraise
from engine.language.care import is_in_crisis
from engine.language.gestures import ROMANTIC, Appraisal, Gesture
from engine.language.replying import is_grave
from engine.language.writing import mentions
from engine.mind import closeness, showing
from engine.mind.emotions import level_of
from engine.mind.responding import PLOTS_OWN, QUARREL, Situation
from engine.mind.responses import EFFECTS, Effect
from engine.packs.fields import PLAYER
from engine.packs.moves import Move
from engine.packs.occasions import Behaviour, Response, Voiced
from engine.rules import relationship
from engine.rules.feelings import Parted, Pause, PauseChanged
from engine.rules.progress import MoveChosen
from engine.rules.romance import AwkwardChanged, FirstShared, StandingChanged
from engine.state.node import SavedNode
from engine.storytellers.matching import matcher_for
from engine.storytellers.offline import fallback_move
from engine.turn import (
    aftermath,
    behaving,
    caring,
    feeling_context,
    initiative,
    learning,
    stirring,
    voicing,
    yielding,
)
from engine.turn.budget import Budget
from engine.turn.draft import Draft, Staging
from engine.turn.sheet_changes import changes_in_words
from engine.turn.stirring import SOURCE
from engine.view.staging import stage_view
from engine.view.types import StageView

OnFace = Callable[[StageView], None]
_MINUTES_TO_ANSWER, _CROWDED_TURN = 2, 3
_LONG_ABSENCE, _COOLING_A_WEEK, _MOST_COOLING = 7, 1.5, 10
_OVERWHELMED, _TURNS_TO_RECOVER, _SILENCES_TO_IGNORE = 85, 3, 2
_LADDER: dict[Response, int] = {
    "praised": 0, "teased": 0, "caught": 0, "praised_again": 1, "teased_again": 1,
    "teased_in_company": 1, "flares": 2,
}  # fmt: skip


class Feeling:
    def __init__(self, draft: Draft, recent: Sequence[SavedNode], *, by_model: bool) -> None:
        self._draft, self._recent, self._by_model = draft, recent, by_model
        self._who, self._before = draft.book.lead.id, draft.state
        lines = (*(each.node.line for each in recent[1 - initiative.TURNS_IN_MIND :]), draft.line)
        self._lately = [line.text for line in lines if line]
        self._gesture: Gesture | None = None
        self._response: Response | None = None
        self._move: Move | None = None
        self._why = stirring.because_of_the_line(draft, "")
        self._is_in_crisis = False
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
        self._recover()
        appraisal = self._appraisal()
        self._gesture = appraisal.gesture if appraisal else None
        if (
            self._move
            and caring.bar_to(draft, self._move.gesture)
            and not caring.bar_to(draft, self._gesture)
        ):
            self._gesture = self._move.gesture
        bar = caring.bar_to(draft, self._gesture)
        if not stirring.is_paused(draft):
            aftermath.begin_the_day(draft)
            if self._who in draft.state.stage.in_earshot:
                self._react(appraisal, is_barred=bool(bar))
                self._show_it(on_face)
        if bar and self._gesture:
            caring.refuse(draft, self._gesture, bar)
            self._take_the_turn()
        elif self._by_model and self._response and EFFECTS[self._response].binding:
            self._settle(EFFECTS[self._response])
        return self.has_spoken

    def answer_first(self) -> bool:
        """Offline, where the answer depends on her feelings more than on the words."""
        response = self._response
        if response in ("reunion", "reunion_cool") and self._gesture != "greet":
            self._response = None
            voicing.speak(self._draft, response)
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
        if any(map(is_in_crisis, self._lately)):
            lines.append(
                "The player has just spoken of self-harm in earnest. Be gentle, and point to real help."
            )
        if stirring.is_paused(draft) or self._who not in draft.state.stage.in_earshot:
            return budget.take(lines)
        tell = behaving.tell_due(draft)
        behaviour = behaving.due(draft, self._response) if free and self._is_at_ease() else None
        shown = f"Show: {feeling_context.in_english(draft.book, tell.wording)}" if tell else ""
        urged = behaving.TOLD[behaviour] if behaviour else ""
        learnt = feeling_context.learnt_lines(draft, asked_for_changes=self._gesture == "asks_changes")
        wanted = chain(lines, self._direction(), feeling_context.state_lines(draft), learnt)
        wanted = chain(wanted, feeling_context.voice_lines(draft), filter(None, (shown, urged)))
        taken = [line for line in wanted if budget.take([line])]
        self._urged = tell if shown in taken else None, behaviour if urged in taken else None
        return taken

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
        elif len(draft.beats) == answered and self._is_at_ease():
            self._add_something()
        if not self._by_model and len(draft.beats) == answered:
            self._step_back_if_overwhelmed()

    def _appraisal(self) -> Appraisal | None:
        draft, book = self._draft, self._draft.book
        if not draft.line:
            return Appraisal("dismiss") if self._is_ignored() else None
        text, lead = draft.line.text, book.lead
        names = [*lead.name.versions, *lead.aliases, *(lead.nickname.versions if lead.nickname else ())]
        matcher = matcher_for(book)
        self._move = matcher.certain(draft.state, text) if self._by_model else matcher.best(draft.state, text)
        written = Appraisal(self._move.gesture) if self._move and self._move.gesture else None
        if text in self._recent[-1].node.suggestions and self._move:
            return written  # The author knows what their own line means.
        read = appraise(text, names)
        return written if not read or (read.gesture != "lewd" and self._is_for_another(text, names)) else read

    def _is_for_another(self, line: str, names: Sequence[str]) -> bool:
        """In company, "you" may be anyone."""
        book, move = self._draft.book, self._move
        others = [
            book.cast[who] for who in self._draft.state.stage.in_earshot if who not in (PLAYER, self._who)
        ]
        if not others or any(mentions(line, name) for name in names):
            return False
        is_the_plots = bool(
            move and not (move.gesture or move.small_talk) and (move.kind == "deed" or move.hint)
        )
        return is_the_plots or any(
            mentions(line, name) for each in others for name in (*each.name.versions, *each.aliases)
        )

    def _is_ignored(self) -> bool:
        """In a story, Continue only turns the page. In a talk, it leaves her question hanging."""
        nodes = [each.node for each in self._recent[-_SILENCES_TO_IGNORE:]]
        if (
            not self._draft.book.plot.open_ended
            or len(nodes) < _SILENCES_TO_IGNORE
            or self._draft.action != "wait"
        ):
            return False
        asked = nodes[0].beats[-1] if nodes[0].beats and nodes[0].line else None
        is_hers = asked and asked.speaker == self._who and asked.text.endswith(("?", "？"))
        return bool(is_hers) and all(node.action == "wait" for node in nodes[1:])

    def _react(self, appraisal: Appraisal | None, *, is_barred: bool) -> None:
        draft, situation = self._draft, Situation(self._draft.book, self._draft.state)
        self._why = stirring.because_of_the_line(draft, self._gesture or "sulks")
        reunion = self._meet_again()
        if is_barred:
            self._response = "lewd" if self._gesture == "lewd" else None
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
            self._feel(self._response, appraisal.strength if appraisal else 1)
        if reunion and self._response in (None, "habit_greeting"):
            self._response = reunion

    def _meet_again(self) -> Response | None:
        draft = self._draft
        if not (days := draft.state.feelings.of(self._who).days_apart):
            return None
        draft.record([Parted(who=self._who, days=0)], SOURCE)
        why = stirring.because_of(draft, len(draft.events) - 1, "reunion")
        response: Response = "reunion_cool" if days >= _LONG_ABSENCE else "reunion"
        if days >= _LONG_ABSENCE:
            cooling = min(_MOST_COOLING, _COOLING_A_WEEK * days / 7)
            draft.feel(self._who, PLAYER, "intimacy", -cooling, move=f"absence:{draft.depth}", source=SOURCE)
        stirring.stir(draft, EFFECTS[response].signals, why)
        return response

    def _feel(self, response: Response, strength: float) -> None:
        """What holds whoever answers."""
        draft, effect, why, who = self._draft, EFFECTS[response], self._why, self._who
        stirring.get_over(draft, effect.gets_over, why)
        signals = {emotion: signal * strength for emotion, signal in effect.signals.items()}
        stirring.stir(
            draft, signals | {each: -share for each, share in effect.eases.items()}, why, tires=response
        )
        if effect.moment:
            stirring.share(draft, effect.moment, why)
        if effect.shows:
            aftermath.admire(draft, effect.shows, why)
        if effect.standing:
            draft.record(
                [StandingChanged(who=who, standing=effect.standing, at=draft.state.stage.time)], SOURCE
            )
        if effect.awkward:
            turn = draft.state.story.turn if effect.awkward == "begins" else None
            draft.record([AwkwardChanged(who=who, from_turn=turn)], SOURCE)
        if effect.first and effect.first not in draft.state.romance.of(who).firsts:
            draft.record([FirstShared(who=who, first=effect.first)], SOURCE)

    def _settle(self, effect: Effect) -> None:
        """What an authored move would otherwise have done to the relationship."""
        draft, who = self._draft, self._who
        for dimension, amount in effect.bond.items():
            draft.feel(who, PLAYER, dimension, amount, move=f"feeling:{self._response}", source=SOURCE)
        for strain in closeness.bond_of(draft.book, draft.state).strains:
            if strain.kind in effect.mends and not strain.source.startswith(PLOTS_OWN):
                draft.record([relationship.StrainMended(who=who, toward=PLAYER, strain=strain)], SOURCE)
        if effect.strain:
            strain = relationship.Strain(kind=effect.strain, source=QUARREL)
            draft.record(relationship.decide_strain(draft.state.relationships, who, PLAYER, strain), SOURCE)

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
        is_her_turn = not is_a_first and (not self._move or self._move.gesture or self._move.small_talk)
        if is_stirred and not self._by_model and is_her_turn and (tell := behaving.tell_due(draft)):
            behaving.show_tell(draft, tell)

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
        is_meant = matcher_for(draft.book).certain(draft.state, draft.line.text) is move
        is_put_off = self._response == "sulks" and draft.book.plot.open_ended
        return (is_put_off or (not is_meant and self._gesture is not None)) and yielding.is_idle(draft, move)

    def _take_the_turn(self) -> None:
        draft, self.has_spoken = self._draft, True
        fallback = fallback_move(draft.book, draft.state, "unmatched")
        if fallback and fallback.small_talk and not self._by_model:
            yielding.play_wordlessly(draft, fallback)
        draft.wait(_MINUTES_TO_ANSWER, SOURCE)
        draft.record([MoveChosen(move=None)], SOURCE)
        if self._response:
            self._settle(EFFECTS[self._response])

    def _direction(self) -> Iterator[str]:
        response, book = self._response, self._draft.book
        if not response:
            return
        told, ladder = EFFECTS[response].told, book.temperament.ladder
        if response in _LADDER and ladder:
            told = f"{told} {feeling_context.in_english(book, ladder[_LADDER[response]])}".strip()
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
        asks = draft.beats and draft.beats[-1].text.endswith(("?", "？"))
        if not asks and (behaviour := behaving.due(draft, self._response)):
            behaving.carry_out(draft, behaviour, by_model=False)

    def _step_back_if_overwhelmed(self) -> None:
        draft = self._draft
        heart, now = draft.state.feelings.of(self._who), draft.state.stage.time
        worst = max(level_of(heart, "anxiety", now), level_of(heart, "sadness", now))
        is_by_the_player = self._response and stirring.risen(draft, "anxiety", "sadness")
        if worst >= _OVERWHELMED and is_by_the_player and self._gesture not in ("bad_news", "worry"):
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
