"""Each of the company has colours of their own, which are the same in every theme."""

from collections.abc import Sequence
from zlib import crc32

from PySide6.QtGui import QColor

from app.window.kit.look import look
from app.window.kit.palette import EMPHASIS, ORCHID
from engine.view.play import CompanionView

Colours = tuple[QColor, ...]
LEAD: Colours = (QColor("#FF7E9D"), ORCHID, QColor("#8C7AE6"))
# None is the player's violet and blue, or a warning's amber.
_GUESTS: tuple[Colours, ...] = (
    (QColor("#1FA9B8"), QColor("#2570A8")),
    (QColor("#B04FD6"), QColor("#6A35B0")),
    (QColor("#9A9420"), QColor("#66701A")),
    (QColor("#58A94E"), QColor("#1F7F6B")),
    (QColor("#EE7F3C"), QColor("#C8463E")),
)
_SUPPORTING: Colours = (QColor("#7E7A98"), QColor("#55516F"))


def colours_of(company: Sequence[CompanionView], character: str | None) -> Colours:
    """A guest's go by who they are, and so are the same in every story and language.

    Where two would clash the later to join gives way, so nobody's change when another is invited.
    """
    if not company or character == company[0].id:
        return LEAD
    taken: list[Colours] = []
    for guest in company[1:]:
        own = crc32(guest.id.encode()) % len(_GUESTS)
        taken.append(next(each for each in (*_GUESTS[own:], *_GUESTS[:own]) if each not in taken))
        if guest.id == character:
            return taken[-1]
    return _SUPPORTING


def ink_of(company: Sequence[CompanionView], name: str) -> QColor:
    """For a name that is written on a sheet, with no plate behind it."""
    colours = colours_of(company, next((each.id for each in company if each.name == name), None))
    if colours is LEAD or look.high_contrast:
        return EMPHASIS
    return QColor.fromHslF(colours[0].hslHueF(), colours[0].hslSaturationF(), 0.27 if look.light else 0.7)
