"""The colours of the drawn backdrop at each part of the day."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sky:
    colours: tuple[str, ...]
    """From the top down to the horizon."""
    ridges: tuple[tuple[str, str], ...]
    """The crest and the foot of each, the furthest first."""
    starlight: float = 0
    sun: tuple[float, float, str] | None = None
    """How far across, how far down, and its glow. Without it there is a moon."""
    clouds: tuple[str, str] | None = None
    """Their tops and their undersides."""
    ink: str = "#FFFFFF"
    """Of the place's name."""


TWILIGHT = Sky(
    ("#141030", "#2C2260", "#62468F", "#D98AAE"),
    (("#6C55A0", "#9A6FA8"), ("#43367E", "#634C90"), ("#28204F", "#1A1430")),
    starlight=1,
)
DAWN = Sky(
    ("#4C56A6", "#8F8FD2", "#F0BCCB", "#FFE3B8"),
    (("#A497CE", "#E6BCC8"), ("#6F6CB0", "#A28FC0"), ("#3F3F7C", "#28264F")),
    sun=(0.17, 590, "#FFE2B0"),
    clouds=("#D9C4EA", "#FFDCD0"),
    ink="#28204F",
)
DAY = Sky(
    ("#3F7FD6", "#6FAAEC", "#AED5FA", "#EAF5FF"),
    (("#8FB2E0", "#C4DCF2"), ("#5C93B4", "#8FBFC6"), ("#3A7480", "#24485C")),
    sun=(0.72, 170, "#FFF6D8"),
    clouds=("#FFFFFF", "#D6E6FB"),
    ink="#1C2A58",
)
DUSK = Sky(
    ("#2A2264", "#5E3D8E", "#C8628E", "#FFB877"),
    (("#96588F", "#D9808C"), ("#5C3A7E", "#8C5088"), ("#33224F", "#1E1430")),
    starlight=0.25,
    sun=(0.82, 580, "#FFC184"),
    clouds=("#8A5298", "#FFA58F"),
)
NIGHT = Sky(
    ("#0B0A24", "#16153F", "#27266A", "#4A4690"),
    (("#2A2966", "#3A367C"), ("#1E1D50", "#2A2760"), ("#16143A", "#0E0C24")),
    starlight=1,
)
_FROM = (("19:30", NIGHT), ("17:00", DUSK), ("07:30", DAY), ("05:00", DAWN))


def sky_at(time: str) -> Sky:
    """`time` is HH:MM."""
    return next((sky for start, sky in _FROM if time >= start), NIGHT)
