"""The Daily page in words. None assumes anyone's gender, or names a year."""

from datetime import date

from app.translations import Language, phrase, tr
from app.window.dates import dated
from engine.view.daily import Pace, Today

PACES: dict[Pace, str] = {"real": phrase("Real"), "slow": phrase("Slow"), "still": phrase("Still")}
PACE_NOTES: dict[Pace, str] = {
    "real": phrase("Time goes by as yours does."),
    "slow": phrase("Time goes by at a quarter of the speed."),
    "still": phrase("Time stands still, and {name} always answers."),
}
_SEASONS = {
    "spring": phrase("Spring"),
    "summer": phrase("Summer"),
    "autumn": phrase("Autumn"),
    "winter": phrase("Winter"),
}


def days_away(day: date, today: date, language: Language) -> str:
    """A day that is further past is given by its date."""
    match (day - today).days:
        case -1:
            return tr("Yesterday")
        case 0:
            return tr("Today")
        case 1:
            return tr("Tomorrow")
        case ahead if ahead > 0:
            return tr("In {count} days", count=ahead)
    return dated(day, language)


def season_and_span(today: Today) -> str:
    spans = {0: tr("Your first day together"), 1: tr("One day together")}
    span = spans.get(today.days_together) or tr("{count} days together", count=today.days_together)
    return f"{tr(_SEASONS[today.season])} · {span}"
