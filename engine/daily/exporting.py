"""The open errands as an iCalendar file."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta

from icalendar import Alarm, Calendar, Component, Event, Todo, vRecur

from engine.life.errands import Errand


def as_icalendar(errands: Iterable[Errand], now: datetime) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Nana Story//Reminders//EN")
    calendar.add("version", "2.0")
    for errand in errands:
        for suffix, entry in _entries(errand, now):
            entry.add("uid", f"{errand.id}{suffix}@nana-story")
            entry.add("dtstamp", now.astimezone(UTC))
            entry.add("summary", errand.text)
            calendar.add_component(entry)
    return bytes(calendar.to_ical())


def _entries(errand: Errand, now: datetime) -> Iterator[tuple[str, Component]]:
    def written(time: datetime) -> datetime:
        """One with no zone follows the reader's clock, as a daily reminder does here."""
        return time.replace(tzinfo=None) if errand.rule and not errand.step else time.astimezone(UTC)

    if errand.at:
        event = _event(errand, written(errand.at))
        if errand.rule:
            rule = vRecur.from_ical(errand.rule)
            if errand.until:
                rule["UNTIL"] = written(errand.until)
            event.add("rrule", rule)
            for each in errand.skipped:
                event.add("exdate", written(each))
        yield "", event
    if errand.snoozed_to:
        yield "-snoozed", _event(errand, errand.snoozed_to.astimezone(UTC))
    if not errand.due(now):
        yield "", Todo()


def _event(errand: Errand, start: datetime) -> Event:
    event, alarm = Event(), Alarm()
    event.add("dtstart", start)
    alarm.add("action", "DISPLAY")
    alarm.add("description", errand.text)
    alarm.add("trigger", timedelta())
    event.add_component(alarm)
    return event
