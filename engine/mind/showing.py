"""What can be seen of a feeling: the state, the face, the mark and the form of address."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, cast, get_args

from engine.language.decency import is_a_lovers_name
from engine.mind import closeness
from engine.mind.age import romance_bar
from engine.mind.emotions import PLEASANT, levels
from engine.packs.book import Book
from engine.packs.occasions import STATES, Emotion, Shown
from engine.state.queries import is_in_company
from engine.state.reducer import State

NOTICEABLE, TELLING, STRONG = 20, 40, 70
_MARK_STEPS = (40, 60, 80)
_FRESH_TURNS, _WHILE_FRESH = 2, 1.8
# A start and a blush are off the face long before they are out of the heart.
_BRIEF: tuple[Emotion, ...] = ("surprise", "shame")
_ONCE_PAST, _TO_OUTSHINE = 0.35, 2
_ON_A_STILL_FACE, _STRONG_FACE, _HOSTILE = 0.4, 55, 0.7
_MOST_DRIFT, _IN_COMPANY = 0.15, 0.75
# The first that the sprite has: for a mild state, and for a strong one. They cover SillyTavern's labels.
_USUAL_FACES: dict[Shown, tuple[str, str]] = {
    "calm": ("calm neutral default normal", ""),
    "joy": ("gentle smile caring approval joy happy amusement optimism", "joy happy excitement amusement"),
    "sad": ("sad sadness disappointment remorse", "tearful crying grief"),
    "alert": ("alert worried nervousness curiosity surprised surprise", "worried fear surprised surprise"),
    "shy": ("shy embarrassment blush nervousness", "embarrassment"),
    "sulky": ("sulky pout annoyance disapproval stern angry anger", "angry anger"),
}


class Leading(NamedTuple):
    state: Shown = "calm"
    emotion: Emotion | None = None
    level: float = 0


def leading(book: Book, state: State) -> Leading:
    """Calm is the absence of any other."""
    heart, turn = state.feelings.of(book.lead.id), state.story.turn
    best, best_weight = Leading(), 0.0
    felt = {} if heart.paused else levels(heart, state.stage.time)
    is_cross = any(level >= NOTICEABLE for emotion, level in felt.items() if STATES[emotion] == "sulky")
    sorrow = felt["sadness"] if felt.get("sadness", 0) >= NOTICEABLE else 0
    for emotion, level in felt.items():
        if emotion in PLEASANT and (is_cross or level < _TO_OUTSHINE * sorrow):
            continue
        is_fresh = turn - heart.felt[emotion].turn <= _FRESH_TURNS
        level *= 1 if is_fresh or emotion not in _BRIEF else _ONCE_PAST
        weight = level * (_WHILE_FRESH if is_fresh else 1)
        if level >= NOTICEABLE and weight > best_weight:
            best, best_weight = Leading(STATES[emotion], emotion, level), weight
    return best


def strength_of(felt: Leading) -> Literal["slight", "clear", "strong"] | None:
    if not felt.emotion:
        return None
    return "strong" if felt.level >= STRONG else "clear" if felt.level >= TELLING else "slight"


def hostility(book: Book, state: State) -> float:
    """From 0 to 1. A prickly character is at her worst when she has begun to care."""
    figures = closeness.bond_of(book, state).figures
    fondness = (figures["affinity"] + figures["intimacy"]) / 200
    return 4 * fondness * (1 - fondness) if book.temperament.prickly else 0


def hides_fondness(book: Book, state: State) -> bool:
    return hostility(book, state) >= _HOSTILE


def expressiveness(book: Book, state: State) -> float:
    drifted = book.temperament.expressiveness + _MOST_DRIFT * state.feelings.of(book.lead.id).drift
    return max(0, min(1, drifted)) * (_IN_COMPANY if is_in_company(book, state) else 1)


def state_of_face(face: str | None, own: Mapping[Shown, tuple[str, ...]]) -> Shown:
    usual = ((shown, " ".join(faces).split()) for shown, faces in _USUAL_FACES.items())
    return next((shown for shown, faces in (*own.items(), *usual) if face in faces), "calm")


def face(book: Book, state: State) -> str | None:
    felt = leading(book, state)
    level = felt.level * (_ON_A_STILL_FACE + expressiveness(book, state))
    shown = felt.state if level >= NOTICEABLE else "calm"
    if shown == "joy" and level < _STRONG_FACE and hides_fondness(book, state):
        shown = "sulky"
    return face_for(book, state, shown, strong=level >= _STRONG_FACE)


def face_for(book: Book, state: State, name: str, *, strong: bool = False) -> str | None:
    """`name` is a state or an expression. None if she has no such face, or does not show it yet."""
    if not (sprite := book.lead.sprite):
        return None
    wanted = [name]
    if name in get_args(Shown):
        shown = cast(Shown, name)
        own, (mild, intense) = book.temperament.faces.get(shown, ()), _USUAL_FACES[shown]
        wanted = [*(own[::-1] if strong else own[:1]), *(intense.split() if strong else ()), *mild.split()]
        wanted += [next(iter(sprite.expressions))] * (shown == "calm")
    locked = closeness.locked(book, state)
    return next((each for each in wanted if each in sprite.expressions and each not in locked), None)


def mark(book: Book, state: State) -> str:
    felt = leading(book, state)
    if not (step := sum(felt.level >= least for least in _MARK_STEPS)):
        return ""
    return "".join(book.temperament.marks.get(felt.state, ())[:step][-1:])


def address(book: Book, state: State, name: str = "") -> str:
    """What she calls the player, who may have given her a `name`. It cools when she sulks."""
    tone, ways = closeness.tone(book, state), state.manners.of(book.lead.id).ways
    stages = closeness.down_from(tone)
    if ways.get("nickname", 0) < 0 or leading(book, state).state == "sulky":
        stages = ("stranger",)
    form = next((book.temperament.address[each] for each in stages if each in book.temperament.address), None)
    called = book.say(form, slots={"user": name} if name else None)
    is_barred = is_a_lovers_name(called) and romance_bar(book, state)
    return called if called and not is_barred else name or book.player_name
