"""How much of the real person's attention daily life may take."""

from datetime import datetime

from pydantic import BaseModel, ConfigDict, Field

from engine.time_of_day import TimeOfDay, is_between


class Wishes(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    availability: bool = True
    """Off, she answers at any hour."""
    speaks_first: bool = True
    most_a_day: int = Field(default=2, ge=1, le=10)
    quiet_from: TimeOfDay = "22:00"
    quiet_until: TimeOfDay = "08:00"
    """Only reminders come between these. If they are the same, there are no quiet hours."""
    follow_ups: int = Field(default=3, ge=0, le=3)
    free_time: bool = False
    free_from: TimeOfDay = "15:00"
    free_until: TimeOfDay = "20:00"

    def is_quiet(self, now: datetime) -> bool:
        return is_between(now, self.quiet_from, self.quiet_until)
