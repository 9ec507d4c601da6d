"""The interface's words for the engine's terms."""

from app.translations import phrase, tr
from engine.view.types import Band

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
