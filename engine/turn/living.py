"""Her day within one turn of daily life, whoever is telling it."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta

from engine.language.appraisal import appraise
from engine.language.care import is_in_crisis
from engine.language.day_questions import question_in
from engine.language.keywords import query_terms
from engine.language.replying import is_sombre
from engine.language.writing import quoted, run_together
from engine.life import happenings, schedule, wording
from engine.life.schedule import DAY
from engine.packs.book import Book
from engine.packs.fields import Wording
from engine.packs.occasions import OfHerDay
from engine.rules.life import BlocksLearnt, ExceptionMade, News, NoteLeft, NotesRead, Presence
from engine.rules.manners import Behaved
from engine.rules.progress import MoveChosen
from engine.rules.stage import CallChanged
from engine.state.node import Position
from engine.state.queries import calendar, days_of_daily_life
from engine.state.reducer import State
from engine.storytellers.matching import matcher_for
from engine.turn import loose_ends, sharing, voicing
from engine.turn.draft import Draft, Source, Staging
from engine.view.staging import clock_face

SOURCE = Source("engine", "her_day")
BRIEF_BEATS = 2
_TURNS_BETWEEN_NEWS, _TURNS_BETWEEN_ASIDES, _CROWDED_TURN = 5, 8, 4
_MUCH_OF_A_DAY = timedelta(hours=5)
_RETOLD, _A_SLIGHT_LINE = 0.25, 2
_DOING = {"asleep": Wording(en="asleep", zh="在睡觉"), "busy": Wording(en="busy", zh="在忙")}
_AT_LEISURE = Wording(en="free", zh="有空了")
_IS = Wording(en="{{char}} is {{doing}}.", zh="{{char}}{{doing}}。")
_IS_UNTIL = Wording(
    en="{{char}} is {{doing}}, until about {{until}}.", zh="{{char}}{{doing}}，要到{{until}}前后。"
)
_WILL_ANSWER = Wording(en="Your words will be waiting.", zh="你的话留在这儿了。")
_TOLD: dict[OfHerDay, str] = {
    "woke_to_notes": "{char} has just woken, and only now hears what the player said meanwhile.",
    "back_to_notes": "{char} was busy, and only now hears what the player said meanwhile.",
    "stays_up": "{char} should be asleep, and stays up because the player is low.",
    "sneaks_reply": "{char} has no time, and answers all the same because it is urgent.",
    "moves_plans": "{char} puts off their plans to be with the player.",
    "half_busy": "{char} is half occupied: at most two short beats.",
    "drowsy": "{char} is drowsy: at most two short beats.",
}


class Living:
    def __init__(self, draft: Draft, parent: Position, *, by_model: bool) -> None:
        self._draft, self._before, self._by_model = draft, parent.state.life, by_model
        self._is_suggested = bool(draft.line and draft.line.text in parent.here.node.suggestions)
        self._question = question_in(draft.line.text) if draft.line and draft.book.is_daily else None
        self._has_shared = False
        self._urged: News | str | None = None

    @property
    def is_quiet(self) -> bool:
        return self._presence.is_quiet

    def take_a_note(self, *, needs_a_reply: bool) -> None:
        """For a turn that she cannot answer."""
        draft, who = self._draft, self._draft.book.lead.id
        is_owed = needs_a_reply and draft.action == "say"
        if is_owed and self._presence.availability == "busy" and not draft.state.life.notes:
            draft.record([CallChanged(who=who, connected=True)], SOURCE)
            voicing.speak(draft, "busy")
            draft.record([CallChanged(who=who, connected=False)], SOURCE)
        draft.record([NoteLeft(text=draft.line.text)] if is_owed and draft.line else [], SOURCE)
        show_where_she_is(draft, _WILL_ANSWER if is_owed else None)

    def lead_in(self) -> None:
        draft = self._draft
        draft.record([NotesRead()] * (draft.action == "reply"), SOURCE)
        if self._by_model or (draft.line and is_in_crisis(draft.line.text)) or not (aside := self._aside()):
            return
        did, turn = draft.state.manners.of(draft.book.lead.id).did, draft.state.story.turn
        is_fresh = (
            self._presence != self._before.presence or turn - did.get(aside, 0) >= _TURNS_BETWEEN_ASIDES
        )
        if (is_fresh or aside not in ("drowsy", "half_busy")) and voicing.speak(draft, aside):
            draft.record([Behaved(who=draft.book.lead.id, turn=turn, what=aside)], SOURCE)

    def answer_offline(self) -> bool:
        """Whether the line was a question about her day, and has been answered."""
        draft, lang, now = self._draft, self._draft.book.lang, calendar(self._draft.state)
        match self._question:
            case "news":
                self._has_shared = sharing.tell_news(draft)
                move = draft.line and matcher_for(draft.book).certain(draft.state, draft.line.text)
                is_written = move and move.kind != "silence"
                was_said = self._has_shared or (not is_written and voicing.speak(draft, "no_news"))
            case "time":
                comma = ", " if lang == "en" else "，"
                when = wording.date_in_words(now.date(), lang) + comma + clock_face(now)
                was_said = voicing.speak(draft, "tells_time", {"when": when})
            case "doing" if self._presence.doing:
                was_said = voicing.speak(draft, "tells_doing", {"doing": self._presence.doing})
            case "how_long":
                days = days_of_daily_life(draft.state)
                was_said = voicing.speak(draft, "tells_how_long", {"span": wording.days_in_words(days, lang)})
            case "day":
                told = self._tell_her_day()
                was_said = voicing.speak(draft, "tells_day" if told else "always_free", {"list": told})
            case _:
                return False
        draft.record([MoveChosen(move=None)] * was_said, SOURCE)
        return was_said

    def notes_for_a_model(self, *, at_ease: bool) -> Iterator[str]:
        draft, name = self._draft, self._draft.book.name(self._draft.book.lead.id)
        if not draft.book.is_daily:
            return
        if aside := self._aside():
            yield _TOLD[aside].format(char=name)
        if self._question == "day" and (told := self._tell_her_day()):
            yield f"{name}'s day: {told}"
        is_free = at_ease and not aside
        if is_free and (occasion := sharing.unmarked_day(draft)):
            self._urged = occasion
            yield f"After answering, {name} remarks on what today is: {quoted(occasion)}"
        elif (news := sharing.next_news(draft)) and (
            self._question == "news" or (is_free and self._is_time_for_news())
        ):
            self._urged = news
            yield f"In one beat, {name} tells the player some news: {quoted(news.text)}"

    def conclude(self, *, at_ease: bool, has_the_floor: bool, awaits_an_answer: bool) -> bool:
        """True if a chapter of a milestone has been played."""
        draft = self._draft
        self._note_what_was_told()
        if self._question == "news" and not (self._by_model or self._has_shared):
            sharing.tell_news(draft)
        elif (
            not (at_ease and self._leaves_room())
            or self._urged
            or self._has_shared
            or len(draft.beats) > _CROWDED_TURN
        ):
            return False
        elif not awaits_an_answer and (due := happenings.chapter_due(draft.book, draft.state)):
            sharing.play_chapter(draft, *due)
            return True
        elif (
            has_the_floor and not (self._by_model or sharing.mark_the_day(draft)) and self._is_time_for_news()
        ):
            sharing.tell_news(draft)
        return False

    @property
    def _presence(self) -> Presence:
        return self._draft.state.life.presence

    def _aside(self) -> OfHerDay | None:
        for entry in self._draft.events:
            if isinstance(entry.event, ExceptionMade) and entry.event.excuse != "welcome":
                return entry.event.excuse
        if self._draft.action == "reply":
            return "woke_to_notes" if self._before.presence.availability == "asleep" else "back_to_notes"
        return "drowsy" if self._presence.drowsy else "half_busy" if self._presence.is_brief else None

    def _leaves_room(self) -> bool:
        """A farewell leaves none for her own affairs. Offline, nor does a question or the player's news."""
        if not (line := self._draft.line):
            return True
        gesture = felt.gesture if (felt := appraise(line.text)) else None
        is_slight = (
            not line.text.endswith(("?", "？", "吗"))
            and sum(query_terms(line.text).values()) <= _A_SLIGHT_LINE
        )
        is_light = is_slight and not is_sombre(line.text)
        return gesture != "farewell" and (
            self._by_model or gesture in ("greet", "asks_how") or self._is_suggested or is_light
        )

    def _is_time_for_news(self) -> bool:
        state, heard = self._draft.state, self._before.heard_at
        is_back = heard is not None and state.stage.time - heard >= happenings.AWAY_FROM
        return is_back or state.story.turn - state.life.shared_turn >= _TURNS_BETWEEN_NEWS

    def _tell_her_day(self) -> str:
        draft, book = self._draft, self._draft.book
        today = [slot for slot in slots_of_today(book, draft.state) if slot.block]
        if unknown := tuple(slot.key for slot in today if slot.key not in draft.state.life.known_blocks):
            draft.record([BlocksLearnt(blocks=unknown)], SOURCE)
        # Of her free hours, only what takes up much of the day is worth telling.
        hours = {
            slot.key: sum((e.end - e.start for e in today if e.key == slot.key), timedelta())
            for slot in today
        }
        entries = {
            f"{slot.block.start:0>5}–{slot.block.end:0>5} {doing}"
            for slot in today
            if slot.block
            and (doing := doing_in(book, slot))
            and (slot.availability != "free" or hours[slot.key] > _MUCH_OF_A_DAY)
        }
        return wording.listed(sorted(entries), book.lang)

    def _note_what_was_told(self) -> None:
        """A model may pass over what it was urged to say, and the player learns only what she tells."""
        draft, urged = self._draft, self._urged
        if isinstance(urged, str):
            sharing.note_the_day(draft)
        elif urged and loose_ends.shares_subject(
            urged.text, " ".join(beat.text for beat in draft.beats), _RETOLD
        ):
            sharing.note_as_told(draft, "news", urged.happening, urged.text)
        elif urged:
            sharing.note_as_told(draft, "news", urged.happening, "")


def slots_of_today(book: Book, state: State) -> list[schedule.Slot]:
    now = calendar(state)
    midnight = datetime.combine(now, time(), now.tzinfo)
    return schedule.slots(book.lead, midnight, midnight + DAY)


def doing_in(book: Book, slot: schedule.Slot) -> str:
    plain = (
        _DOING["asleep" if slot.availability == "asleep" else "busy"] if slot.availability != "free" else None
    )
    return book.say((slot.block and slot.block.doing) or plain)


def show_where_she_is(draft: Draft, more: Wording | None = None) -> None:
    book, presence = draft.book, draft.state.life.presence
    doing = presence.doing or book.say(_DOING.get(presence.availability, _AT_LEISURE))
    slots = {"doing": doing, "until": clock_face(presence.until) if presence.until else ""}
    parts = (book.say(_IS_UNTIL if presence.until else _IS, slots=slots), book.say(more))
    text = run_together(parts, book.lang).strip()
    draft.show_unguarded("narration", None, text, Staging(book.lead.id), SOURCE)
