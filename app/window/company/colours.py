"""Each of the company has colours of their own, which are the same in every theme."""

from collections.abc import Sequence

from PySide6.QtGui import QColor

from app.window.kit.palette import ORCHID
from engine.view.types import CompanionView

Colours = tuple[QColor, ...]
LEAD: Colours = (QColor("#FF7E9D"), ORCHID, QColor("#8C7AE6"))
# None is the player's violet and blue, or a warning's amber.
_GUESTS: tuple[Colours, ...] = (
    (QColor("#1FA9B8"), QColor("#2570A8")),
    (QColor("#EE7F3C"), QColor("#C8463E")),
    (QColor("#58A94E"), QColor("#1F7F6B")),
    (QColor("#B04FD6"), QColor("#6A35B0")),
)
_SUPPORTING: Colours = (QColor("#7E7A98"), QColor("#55516F"))


def colours_of(company: Sequence[CompanionView], character: str | None) -> Colours:
    """They go by the order of joining, so nobody's change when another comes, goes or is invited."""
    by_id = dict(zip((each.id for each in company), (LEAD, *_GUESTS), strict=False))
    return by_id.get(character or "", _SUPPORTING) if company else LEAD
