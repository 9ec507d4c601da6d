"""Hidden checks: a simplified Call of Cthulhu 7."""

from hashlib import sha256
from typing import Literal

from engine.packs.fields import Difficulty
from engine.rules.base import Record

Level = Literal["critical", "extreme", "hard", "regular", "failure", "fumble"]

MAX_EXTRA_DICE = 2
_DIVISOR: dict[Difficulty, int] = {"regular": 1, "hard": 2, "extreme": 5}


class Attempt(Record):
    """What is being tried."""

    id: str
    """The authored id, else `scene:skill`."""
    scene: str
    skill: str
    skill_value: int
    difficulty: Difficulty
    bonus: int = 0
    """Bonus dice less penalty dice."""
    move: str | None = None
    """The authored move that holds the outcomes, if there is one."""
    description: str = ""


class CheckRolled(Record):
    type: Literal["check_rolled"] = "check_rolled"
    attempt: Attempt
    roll: int
    level: Level
    passed: bool
    pushed: bool
    turn: int


class RiskWarned(Record):
    type: Literal["risk_warned"] = "risk_warned"
    check: str
    scene: str


class Checks(Record):
    attempts: dict[str, int] = {}
    passed: dict[str, bool] = {}
    """How each check last went."""
    warned: dict[str, str] = {}
    """The scene in which each warning stands. Rolling the check uses it up."""
    last: CheckRolled | None = None


Event = CheckRolled | RiskWarned


def roll_d100(seed: int, check: str, earlier_attempts: int, bonus: int) -> int:
    """A hash rather than `random`, whose sequences may change between Python versions."""
    digits = int.from_bytes(sha256(f"{seed}|{check}|{earlier_attempts}".encode()).digest())
    units, *tens = (digits // 10**place % 10 for place in range(2 + min(abs(bonus), MAX_EXTRA_DICE)))
    rolls = [ten * 10 + units or 100 for ten in tens]
    return min(rolls) if bonus > 0 else max(rolls)


def grade(roll: int, skill: int, difficulty: Difficulty) -> tuple[Level, bool]:
    """The level reached, and whether it is enough."""
    needed = skill // _DIVISOR[difficulty]
    if roll == 1:
        return "critical", True
    if roll == 100 or (roll >= 96 and needed < 50):
        return "fumble", False
    levels: tuple[Difficulty, ...] = ("extreme", "hard", "regular")
    for level in levels:
        if roll <= skill // _DIVISOR[level]:
            return level, roll <= needed
    return "failure", False


def decide_roll(
    checks: Checks, attempt: Attempt, *, seed: int, turn: int, pushed: bool = False
) -> CheckRolled:
    roll = roll_d100(seed, attempt.id, checks.attempts.get(attempt.id, 0), attempt.bonus)
    level, passed = grade(roll, attempt.skill_value, attempt.difficulty)
    return CheckRolled(attempt=attempt, roll=roll, level=level, passed=passed, pushed=pushed, turn=turn)


def was_warned(checks: Checks, check: str, scene: str) -> bool:
    return checks.warned.get(check) == scene


def pushable(checks: Checks, turn: int) -> CheckRolled | None:
    """A failure may be pushed straight away, once, and never after a fumble."""
    last = checks.last
    if last and last.turn == turn and not (last.passed or last.pushed or last.level == "fumble"):
        return last
    return None


def evolve(checks: Checks, event: Event) -> Checks:
    match event:
        case RiskWarned():
            return checks.model_copy(update={"warned": {**checks.warned, event.check: event.scene}})
        case CheckRolled():
            check = event.attempt.id
            return Checks(
                attempts={**checks.attempts, check: checks.attempts.get(check, 0) + 1},
                passed={**checks.passed, check: event.passed},
                warned={other: scene for other, scene in checks.warned.items() if other != check},
                last=event,
            )
