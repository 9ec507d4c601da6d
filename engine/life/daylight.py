"""Daylight saving, for a clock that gives only its offset."""

from datetime import datetime, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo, available_timezones


def has_changed(asked: datetime, due: datetime, now: datetime) -> bool:
    """Whether the offset has moved since it was `asked` as some zone's does by then, and not by a journey."""
    former, present = due.utcoffset(), now.utcoffset()
    return former != present and _some_zone_goes(asked, former, due.replace(tzinfo=None), present)


@lru_cache(maxsize=256)
def _some_zone_goes(
    asked: datetime, former: timedelta | None, face: datetime, present: timedelta | None
) -> bool:
    zones = map(ZoneInfo, available_timezones())
    return any(
        asked.astimezone(zone).utcoffset() == former and zone.utcoffset(face) == present for zone in zones
    )
