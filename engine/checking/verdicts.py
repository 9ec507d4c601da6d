"""Judges a condition when only some of what it tests is known."""

from collections.abc import Callable, Iterable, Iterator

from engine.packs.conditions import Condition

Verdict = bool | None
"""None if it could go either way."""
Judge = Callable[[Condition, str], Verdict]
"""Of one key of a condition."""
ONLY_IN_DAILY_LIFE = ("ending", "season", "day", "hours", "during")


def verdict(condition: Condition, judge: Judge) -> Verdict:
    return every(_entries(condition, judge))


def every(verdicts: Iterable[Verdict]) -> Verdict:
    found: Verdict = True
    for each in verdicts:
        if each is False:
            return False
        found = found and each
    return found


def _opposite(found: Verdict) -> Verdict:
    return None if found is None else not found


def _entries(condition: Condition, judge: Judge) -> Iterator[Verdict]:
    for key in condition.model_fields_set - {"all", "any", "none", "who"}:
        if getattr(condition, key) not in (None, (), {}):
            yield judge(condition, key)
    yield from (verdict(part, judge) for part in condition.all)
    yield from (_opposite(verdict(part, judge)) for part in condition.none)
    if condition.any:
        yield _opposite(every(_opposite(verdict(part, judge)) for part in condition.any))
