"""What is wrong with a profile and where, in words that quote none of its values."""

import re
from dataclasses import dataclass

from engine.errors import GameError

Pointer = tuple[str | int, ...]

MOST_LISTED = 40
# A key can be pasted where a member's name belongs, so only a name that reads as words is shown.
WORDS = re.compile(r"[A-Za-z$_./~ -]{0,32}")


@dataclass(frozen=True)
class Fault:
    file: str
    pointer: Pointer
    code: str
    """As LAPP's own tools name it. Empty for a limit of ours."""
    reason: str

    def __str__(self) -> str:
        place = self.file if self.file.isprintable() else ascii(self.file)
        if self.pointer:
            place += "#" + "".join(f"/{_shown(step)}" for step in self.pointer)
        return f"{place}: {self.reason}" + (f" ({self.code})" if self.code else "")


def refusal(faults: list[Fault]) -> GameError:
    lines = ["The LAPP profile cannot be used.", *map(str, faults[:MOST_LISTED])]
    if len(faults) > MOST_LISTED:
        lines.append("There are more faults than these.")
    return GameError("bad_profile", "\n".join(lines))


def secret_failure(provider: str, code: str, reason: str) -> GameError:
    cause = f"{reason} ({code})" if code else reason
    return GameError("profile_secret", f"The key for the LAPP provider “{provider}” cannot be used: {cause}.")


def _shown(step: str | int) -> str:
    if isinstance(step, int):
        return str(step)
    return step.replace("~", "~0").replace("/", "~1") if WORDS.fullmatch(step) else "…"
