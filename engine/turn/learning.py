"""How the lead's ways change: praise strengthens one, a correction replaces it, repetition makes a habit."""

from collections.abc import Iterable, Sequence

from engine.language.gestures import Appraisal, Way
from engine.language.lint import assistant_phrase
from engine.language.writing import letters, mentions
from engine.mind.responding import HABIT_FROM
from engine.packs.book import Book
from engine.rules.manners import Flag, Greeted, VoiceFlagged, WaysLearnt
from engine.state.node import Beat, SavedNode
from engine.state.reducer import State
from engine.turn.draft import Draft
from engine.turn.stirring import SOURCE

_PAIRS: tuple[tuple[Way, Way], ...] = (("teasing", "gentle"), ("brief", "chatty"), ("nickname", "formal"))
_INSTEAD = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
_LONGEST_GREETING, _TURNS_LINTED, _SHORTEST_REPEAT, _QUOTED = 40, 12, 16, 40


def learn_from(draft: Draft, appraisal: Appraisal) -> None:
    who, turn = draft.book.lead.id, draft.state.story.turn
    manner, gesture = draft.state.manners.of(who), appraisal.gesture
    way = appraisal.way or (
        manner.last_way[1] if manner.last_way and manner.last_way[0] == turn - 1 else None
    )
    ways: dict[Way, int] = {}
    if way and gesture in ("likes_way", "praise", "laugh"):
        ways = {way: min(HABIT_FROM, max(0, manner.ways.get(way, 0)) + 1)}
        if gesture == "likes_way" and manner.ways.get(_INSTEAD[way]):
            ways[_INSTEAD[way]] = 0
        if gesture == "likes_way" and way == "formal":
            ways["nickname"] = -1
    elif way and gesture == "dislikes_way":
        ways = {way: -1, _INSTEAD[way]: max(1, manner.ways.get(_INSTEAD[way], 0))}
    draft.record([WaysLearnt(who=who, ways=ways)] if ways else (), SOURCE)
    if gesture == "greet" and draft.line and 0 < len(words := letters(draft.line.text)) <= _LONGEST_GREETING:
        times = min(HABIT_FROM, manner.greetings.get(words, 0) + 1)
        draft.record([Greeted(who=who, words=words, times=times)], SOURCE)


def is_habitual_greeting(book: Book, state: State, line: str | None) -> bool:
    who = book.lead.id
    greetings = state.manners.of(who).greetings
    return (
        bool(line and greetings)
        and greetings.get(letters(line or ""), 0) >= HABIT_FROM
        and not state.feelings.of(who).paused
    )


def lint(draft: Draft, beats: Iterable[Beat], recent: Sequence[SavedNode]) -> None:
    """Flags a model's line, so that the next prompt can warn it. The line itself stands."""
    who = draft.book.lead.id
    said = {beat.text for saved in recent[-_TURNS_LINTED:] for beat in saved.node.beats}
    for beat in (each for each in beats if each.speaker == who and each.kind == "dialogue"):
        banned = next(
            (word for word in draft.book.temperament.idiolect.never if mentions(beat.text, word)), None
        )
        is_repeat = beat.text in said and len(beat.text.encode()) >= _SHORTEST_REPEAT
        found = {"assistant": assistant_phrase(beat.text), "never": banned, "repeat": is_repeat and beat.text}
        for fault, words in found.items():
            if words:
                flag = Flag.model_validate(
                    {"turn": draft.state.story.turn, "fault": fault, "words": words[:_QUOTED]}
                )
                draft.record([VoiceFlagged(who=who, flag=flag)], SOURCE)
                return
