"""What people had been called by some point of the text. The roster's own names may be from later."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable

from engine.canon.record import Record
from engine.canon.text import Span


class Naming:
    def __init__(self, record: Record) -> None:
        self._places: dict[str, list[int]] = defaultdict(list)
        self._forms: dict[str, list[str]] = defaultdict(list)
        self._firsts: dict[str, dict[str, int]] = defaultdict(dict)
        for chapter in record.chapters:
            for mention, who, _ in chapter.references:
                owner = record.roster.by_form.get(mention.form)
                if mention.kind in ("name", "epithet") and owner and owner.id == who:
                    self._places[who].append(mention.start)
                    self._forms[who].append(mention.form)
                    self._firsts[who].setdefault(mention.form, mention.start)

    def forms(self, who: str, before: int) -> list[str]:
        """The earliest first."""
        return [form for form, first in self._firsts[who].items() if first < before]

    def name(self, who: str, stretches: Iterable[Span]) -> str | None:
        """Their commonest name within the stretches, or else the first that they had before."""
        places, used, last = self._places[who], Counter[str](), 0
        for start, end in stretches:
            used.update(self._forms[who][bisect_left(places, start) : bisect_left(places, end)])
            last = max(last, start)
        return used.most_common(1)[0][0] if used else next(iter(self.forms(who, last)), None)
