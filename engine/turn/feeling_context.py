"""What a model is told of how the lead feels and talks: words, never figures. The most needed come first."""

from collections.abc import Iterator
from itertools import cycle, islice

from engine.language.gestures import Way
from engine.language.writing import quoted
from engine.mind import closeness, flutter, mood, showing
from engine.mind.age import romance_bar
from engine.mind.discretion import is_guarded
from engine.mind.responding import HABIT_FROM
from engine.packs.book import Book, localize
from engine.packs.fields import Wording
from engine.packs.occasions import Shown
from engine.rules.romance import Standing
from engine.turn import voicing
from engine.turn.draft import Draft
from engine.view.builder import feeling_view

_MANNER: dict[Shown, str] = {
    "calm": "",
    "joy": "Livelier sentences.",
    "sad": "Short sentences that trail off.",
    "alert": "Quick, clipped questions.",
    "shy": "Stumbles and breaks off.",
    "sulky": "Few words, flat full stops.",
}
_STANDING: dict[Standing, str] = {
    "friend": "not in love",
    "interested": "secretly a little drawn",
    "ambiguous": "half in love, unspoken",
    "lovers": "lovers",
    "partners": "partners for life",
}
_WAYS: dict[Way, str] = {
    "teasing": "teasing", "gentle": "gentleness", "brief": "short answers",
    "chatty": "long answers", "nickname": "nicknames", "formal": "formal address",
}  # fmt: skip
_FLAGS = {"assistant": "sounded like an assistant", "repeat": "was a repeat", "never": "was out of character"}
_TURNS_OF_NEWS, _TURNS_WARNED, _HABITS_OF_SPEECH = 3, 2, 3


def in_english(book: Book, wording: Wording) -> str:
    """It costs a third of the tokens, and a model reads it as well."""
    return book.expand(localize(wording, "en"))


def romance_line(draft: Draft) -> list[str]:
    is_barred = romance_bar(draft.book, draft.state)
    return ["No romance or flirting of any kind, whatever is asked."] if is_barred else []


def state_lines(draft: Draft) -> Iterator[str]:
    book, state = draft.book, draft.state
    view, heart = feeling_view(book, state), state.feelings.of(book.lead.id)
    felt = (
        f"Feels {view.emotion} ({view.strength}); shows it, never names it." if view.emotion else "Is calm."
    )
    day = {"bad": "A bad day.", "even": "", "good": "A good day."}[view.mood]
    beats = mood.most_beats(heart, state.stage.time)
    yield " ".join(
        filter(None, (felt, _MANNER[view.state], day, f"Tired: at most {beats} beats." * bool(beats)))
    )
    parts: list[str] = [closeness.tone(book, state)]
    if not romance_bar(book, state):
        parts.append(_STANDING[flutter.standing_of(book, state)] + ", awkward for now" * view.awkward)
    called = voicing.address(draft)
    calls = f" Calls them {quoted(called)}." if called not in ("You", "你") else ""
    sharpness = " Sharper the fonder." if showing.hides_fondness(book, state) else ""
    yield f"To the player: {', '.join(parts)}.{calls}{sharpness}"


def learnt_lines(draft: Draft, *, asked_for_changes: bool) -> Iterator[str]:
    manner, turn = draft.state.manners.of(draft.book.lead.id), draft.state.story.turn
    if habits := [_WAYS[way] for way, liked in manner.ways.items() if liked >= HABIT_FROM]:
        yield f"By habit: {', '.join(habits)}."
    if praised := [_WAYS[way] for way, liked in manner.ways.items() if 0 < liked < HABIT_FROM]:
        yield f"The player likes: {', '.join(praised)}."
    if dropped := [_WAYS[way] for way, liked in manner.ways.items() if liked < 0]:
        yield f"No more {', '.join(dropped)}."
    changes = [each for each in manner.changes if asked_for_changes or turn - each.turn <= _TURNS_OF_NEWS]
    if fields := dict.fromkeys(field for each in changes for field in each.fields):
        yield f"Was told of changes to their own {', '.join(fields)}."
    if (
        (flag := manner.flag)
        and turn - flag.turn <= _TURNS_WARNED
        and not is_guarded(draft.book, draft.state)
    ):
        yield f"Avoid {quoted(flag.words)}: it {_FLAGS[flag.fault]}."


def voice_lines(draft: Draft) -> Iterator[str]:
    """A few habits of speech each turn, and others the next, so that none is worn out."""
    book, nature = draft.book, draft.book.temperament
    idiolect = nature.idiolect
    habits = [
        *(f"calls themselves {quoted(book.say(each))}" for each in filter(None, [idiolect.own_name])),
        *(f"may end on {quoted(book.say(each))}" for each in idiolect.endings),
        *(f"may say {quoted(book.say(each))}" for each in idiolect.phrases),
        *(f"never says {quoted(each)}" for each in idiolect.never if each.isascii() == (book.lang == "en")),
    ]
    if nature.traits:
        yield in_english(book, nature.traits)
    if habits:
        step = max(1, len(habits) // _HABITS_OF_SPEECH)
        start = draft.state.story.turn % len(habits)
        chosen = islice(cycle(habits), start, start + step * min(_HABITS_OF_SPEECH, len(habits)), step)
        yield f"Speech: {'; '.join(chosen)}."
