"""What all commands of `nana-story script` share."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict

from engine.errors import GameError
from engine.files import write_whole

Reply = dict[str, Any]
_YEARS = range(1900, 3001)


def _within_reach(moment: datetime) -> datetime:
    if moment.year not in _YEARS:
        raise ValueError(f"the year must be from {_YEARS[0]} to {_YEARS[-1]}")
    return moment


Moment = Annotated[AwareDatetime, AfterValidator(_within_reach)]


class BaseCommand(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)
    now: Moment | None = None
    zone: ZoneInfo | None = None
    """An offset alone knows nothing of daylight saving."""


def written(path: Path, content: bytes) -> Reply:
    try:
        write_whole(path, content)
    except (OSError, ValueError) as error:
        raise GameError(
            "bad_request", f"Cannot write {path}: {getattr(error, 'strerror', error)}."
        ) from error
    return {}
