"""How a feeling is heard in a voice."""

from typing import NamedTuple

from engine.mind import closeness, showing
from engine.packs.book import Book
from engine.packs.occasions import CLOSENESS, Shown
from engine.state.reducer import State


class Prosody(NamedTuple):
    """Factors on the voice's own."""

    rate: float = 1
    pitch: float = 1
    volume: float = 1
    pauses: float = 1


BY_STATE: dict[Shown, Prosody] = {
    "calm": Prosody(),
    "joy": Prosody(rate=1.12, pitch=1.16, volume=1.15, pauses=0.8),
    "sad": Prosody(rate=0.8, pitch=0.88, volume=0.65, pauses=1.7),
    "alert": Prosody(rate=1.25, pitch=1.07, volume=1.3, pauses=0.55),
    "shy": Prosody(rate=0.92, pitch=1.11, volume=0.55, pauses=1.4),
    "sulky": Prosody(rate=0.9, pitch=0.93, volume=0.85, pauses=1.15),
}
"""Of a clear feeling in a character of middling expressiveness."""
_IN_A_STILL_VOICE, _CLEAR, _FROM_A_FACE = 0.4, 50, 40
_SOFTER_A_STAGE, _SLOWER_A_STAGE = 0.05, 0.015


def heard_in(book: Book, state: State, who: str) -> tuple[Shown, Prosody]:
    """With no feeling to go by, the voice follows the face that the author gave the line."""
    figure, look = book.cast[who], state.stage.looks.get(who)
    face = look.expression if look else None
    if who not in book.company:
        shown = showing.state_of_face(face, {})
        return shown, scaled(shown, _FROM_A_FACE, pitch_range=figure.voice.range)
    own = book.through(who)
    shown, _, level = showing.leading(own, state)
    if shown == "calm":
        shown, level = showing.state_of_face(face, own.temperament.faces), _FROM_A_FACE
    stages = CLOSENESS.index(closeness.tone(own, state))
    return shown, scaled(shown, level, showing.expressiveness(own, state), figure.voice.range, stages)


def scaled(
    shown: Shown, level: float, expressiveness: float = 0.6, pitch_range: float = 1, stages: int = 0
) -> Prosody:
    """`level` is the feeling's, to 100. `stages` are those of closeness beyond a stranger's."""
    full, amount = BY_STATE[shown], (_IN_A_STILL_VOICE + expressiveness) * (1 + level / _CLEAR) / 2
    amount = min(amount, 1.5)
    return Prosody(
        rate=round(full.rate**amount * (1 - _SLOWER_A_STAGE * stages), 3),
        pitch=round(full.pitch ** (amount * pitch_range), 3),
        volume=round(full.volume**amount * (1 - _SOFTER_A_STAGE * stages), 3),
        pauses=round(full.pauses**amount, 3),
    )
