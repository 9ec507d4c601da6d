"""Fits a new detail to those already known, so that it supersedes the right one and no other."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from engine.language.detail import Detail
from engine.language.writing import letters

_OPPOSITES = {"like": "dislike", "dislike": "like"}


class Known:
    def __init__(self, newest_first: Iterable[Detail]) -> None:
        self._source = newest_first

    @cached_property
    def _by_slot(self) -> dict[str, Detail]:
        standing: dict[str, Detail] = {}
        for detail in self._source:
            newer = standing.setdefault(detail.slot, detail)
            if not newer.value and (detail.value or detail.gone):
                standing[detail.slot] = detail._replace(gone=newer.gone or detail.gone)
        return standing

    def in_full(self, detail: Detail) -> Detail:
        """A cat that is mentioned again without its name still has one."""
        return detail if detail.value or detail.gone else self._by_slot.get(detail.slot, detail)

    def companions(self) -> list[Detail]:
        return [each for each in self._by_slot.values() if each.kind in ("pet", "person")]

    def reconciled(self, told: Iterable[Detail]) -> list[Detail]:
        fitted = (each for detail in told for each in self._fitted(detail))
        return list({each.slot: each for each in fitted}.values())

    def _fitted(self, detail: Detail) -> Iterator[Detail]:
        if detail.kind in ("pet", "person"):
            yield self._companion(detail)
            return
        held = self._by_slot.get(detail.slot)
        is_single = detail.kind in ("home", "job") and detail.gone and detail.value
        if is_single and held and held.value and letters(held.value) != letters(detail.value):
            return  # To have left one town is not to have left the next.
        yield detail
        ended = []
        if detail.kind in _OPPOSITES and not detail.gone:
            ended = [_OPPOSITES[detail.kind] + detail.slot.removeprefix(detail.kind)]
        elif detail.slot == "job" and detail.gone:
            ended = ["job:place", "job:field"]
        for slot in ended:
            if (former := self._by_slot.get(slot)) and not former.gone:
                yield former._replace(gone=True)

    def _companion(self, detail: Detail) -> Detail:
        family = detail.about.partition(":")[0]
        alike = [each for each in self.companions() if each.about.partition(":")[0] == family]
        if not detail.value:
            # "My sister" is the younger sister, if she is the only one.
            meant = [each for each in alike if each.about.startswith(detail.about) and not each.gone]
            is_clear = len(meant) == 1 and family != "friend"
            return detail._replace(slot=meant[0].slot, about=meant[0].about) if is_clear else detail
        name = letters(detail.value)
        if same := next((each for each in alike if letters(each.value) == name), None):
            # To speak of the dead by name does not bring them back.
            return same._replace(value=detail.value, gone=detail.gone or same.gone)
        held = self._by_slot.get(detail.slot)
        if detail.gone and held and held.value:
            return detail._replace(slot=f"{detail.slot}:{name}")
        return detail
