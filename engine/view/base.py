"""What every view is made from.

Views are the allowlist: a field that is not declared in one cannot reach a player.
"""

from pydantic import BaseModel, ConfigDict

MediaRef = str
"""Names a picture or a sound. `Game.media` returns the bytes, which never change for a given ref."""


class View(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
