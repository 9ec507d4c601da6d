"""Sets story time by the wall clock.

Story time shows the player's hour, but may lag by whole days: those between an ending and today, and those
that a rewind went back over. So nothing fades or falls due for days never lived.
Her calendar adds them again.
"""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from engine.life.schedule import DAY
from engine.rules.life import Life, Pace

_RATES: dict[Pace, float] = {"slow": 0.25, "still": 0}
_WORTH_WAITING_FOR = timedelta(hours=2)


class Setting(NamedTuple):
    time: datetime
    shift_days: int


def on_the_face(now: datetime) -> datetime:
    """What the player's clock shows, in the form of story time."""
    return now.replace(tzinfo=UTC, microsecond=0, fold=0)


def aligned(earliest: datetime, now: datetime) -> Setting:
    """The first story time from `earliest` on that shows the player's hour."""
    days, rest = divmod(on_the_face(now) - earliest, DAY)
    return Setting(earliest + rest, days)


def setting_for(life: Life, time: datetime, now: datetime, rewound_to: datetime | None = None) -> Setting:
    """Never backwards. After a rewind, less than a day has passed since `rewound_to`."""
    if life.pace != "real":
        elapsed = max(timedelta(), now.astimezone(UTC) - (life.read_at or now).astimezone(UTC))
        return Setting(rewound_to or time + elapsed * _RATES[life.pace], life.shift_days)
    wanted = on_the_face(now) - life.shift
    if rewound_to and wanted >= rewound_to + DAY:
        return aligned(rewound_to, now)
    if wanted < time - _WORTH_WAITING_FOR:
        return aligned(time, now)
    return Setting(max(wanted, time), life.shift_days)


def wall_time_of(life: Life, time: datetime, later: datetime, now: datetime) -> datetime | None:
    """When story time, which is `time` now, will have come to `later`."""
    if life.pace == "real":
        return (later + life.shift).replace(tzinfo=now.tzinfo)
    rate = _RATES[life.pace]
    return (now.astimezone(UTC) + (later - time) / rate).astimezone(now.tzinfo) if rate else None
