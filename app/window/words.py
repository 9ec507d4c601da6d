"""The interface's words for the engine's terms."""

from app.translations import LANGUAGE_NAMES, phrase, tr
from app.window.kit.palette import CAUTION, EMPHASIS, MUTED, PLAYER
from engine.view.keeping import Holdings
from engine.view.play import Band, PlayerView, PresenceView

_DIMENSIONS = {
    "affinity": phrase("Affinity"),
    "trust": phrase("Trust"),
    "hope": phrase("Hope"),
    "respect": phrase("Respect"),
    "intimacy": phrase("Intimacy"),
    "attachment": phrase("Attachment"),
}
_BANDS: dict[Band, str] = {
    "faint": phrase("faint"),
    "slight": phrase("slight"),
    "growing": phrase("growing"),
    "strong": phrase("strong"),
    "deep": phrase("deep"),
}
_PROMISE_STATES = {
    "accepted": phrase("Promise made"),
    "fulfilled": phrase("Promise kept"),
    "broken": phrase("Promise broken"),
    "released": phrase("Promise released"),
}
# A word, an icon and a colour for each way that the lead can be in daily life.
STATES = {
    "free": (phrase("Free"), "heart", EMPHASIS),
    "half_busy": (phrase("Half busy"), "hourglass", CAUTION),
    "busy": (phrase("Busy"), "bag", MUTED),
    "asleep": (phrase("Asleep"), "moon", PLAYER),
    "drowsy": (phrase("Drowsy"), "cloud", PLAYER),
}


def is_quiet(presence: PresenceView) -> bool:
    return presence.availability in ("asleep", "busy")


def state_of(presence: PresenceView) -> str:
    return "drowsy" if presence.drowsy and not is_quiet(presence) else presence.availability


def presence_in_words(presence: PresenceView) -> str:
    state = tr(STATES[state_of(presence)][0])
    return tr("{state} · back about {time}", state=state, time=presence.until) if presence.until else state


def who_is_thinking(view: PlayerView) -> str:
    """Among several, it is not yet known who will speak."""
    here = [each.name for each in view.company if each.present] or [view.lead]
    return tr("{name} is thinking…", name=here[0]) if len(here) == 1 else tr("They are thinking…")


def compact_count(count: int) -> str:
    for size, suffix in ((1_000_000, "M"), (1000, "k")):
        if count >= size * 0.9995:
            share = count / size
            return f"{share:.{1 if share < 10 else 0}f}".removesuffix(".0") + suffix
    return str(count)


def dimension_name(dimension: str) -> str:
    return tr(_DIMENSIONS[dimension])


def band_name(band: Band) -> str:
    return tr(_BANDS[band])


def promise_state(status: str) -> str:
    return tr(_PROMISE_STATES[status])


def language_name(tag: str) -> str:
    """In its own script."""
    return next((name for known, name in LANGUAGE_NAMES.items() if known == tag), tag)


def holdings_in_words(held: Holdings) -> str:
    counts = tr(
        "Stories: {stories} · Turns: {turns} · Your packs: {packs}",
        stories=len(held.stories),
        turns=held.turns,
        packs=held.packs,
    )
    return " · ".join((counts, tr("Novels: {novels}", novels=held.novels))) if held.novels else counts
