"""What a pass has left to ask."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property
from hashlib import sha256

from engine.canon.record import Record, Witnessed
from engine.canon.refining.job import Job, room_for_text
from engine.canon.refining.memories import memories_for, memory_job
from engine.canon.refining.naming import Naming
from engine.canon.refining.sheets import needs_a_sheet, sheet_job
from engine.canon.refining.speeches import Speech, open_speeches, speech_jobs
from engine.canon.scenes import witnessed_by
from engine.canon.work import Work
from engine.errors import GameError
from engine.language.writing import estimate_tokens
from engine.models.endpoint import ModelEndpoint
from engine.view.novels import Estimate

_ATTEMPTS = 2
_SHEET_TEXT = 1800
_BESIDE_A_LINE = 6


def estimate(record: Record, work: Work, people: Sequence[str], endpoint: ModelEndpoint) -> Estimate:
    """It sends nothing, and blocks."""
    return Plan(record, work, people, endpoint).estimate()


def failure_key(endpoint: ModelEndpoint, item: str) -> str:
    """What one model could not do, another may try."""
    return sha256(repr((endpoint.model, item)).encode()).hexdigest()[:16]


class Plan:
    """Every method blocks. The items in `tried` are left out, as are those that have failed too often."""

    def __init__(
        self,
        record: Record,
        work: Work,
        people: Sequence[str],
        endpoint: ModelEndpoint,
        tried: Collection[str] = (),
    ) -> None:
        for who in people:
            if who not in record.roster.by_form:
                raise GameError("unknown_character", f"Nobody called {who} has appeared by this chapter.")
        self.record, self._work, self._endpoint, self._tried = record, work, endpoint, tried
        self._people = list(dict.fromkeys(record.roster.by_form[who].id for who in people))
        self._room = room_for_text(endpoint)

    def speeches(self) -> list[Job]:
        return self._untried_first(speech_jobs(self.record, self._naming, self._speeches, self._room))

    def memories(self) -> list[Job]:
        scenes = sorted(self._all_witnessed, key=lambda each: (-each.scene.weight, each.scene.start))
        return self._untried_first([job for each in scenes if (job := self._due_memory(each))])

    def sheets(self, shrunk_to: float = 1.0) -> list[Job]:
        return self._sheets([who for who in self._people if self._needs_a_sheet(who)], shrunk_to)

    def foreseen_sheets(self) -> list[Job]:
        """Also for those who will need another once their lines are settled, or they have memories."""
        unsettled = {speech.scene.start for speech in self._speeches}

        def will_need_one(scenes: list[Witnessed]) -> bool:
            has_memories = any(memories_for(self._work.notes, each) for each in scenes)
            return any(
                each.scene.start in unsettled or (not has_memories and self._due_memory(each))
                for each in scenes
            )

        people = [
            w for w, scenes in self._witnessed.items() if self._needs_a_sheet(w) or will_need_one(scenes)
        ]
        return self._sheets(people, 1.0)

    def estimate(self) -> Estimate:
        """A line that is settled joins its scene, whose memories are then longer, or are written again."""
        joining = Counter[int]()
        for speech in self._speeches:
            for line in speech.lines:
                words = self.record.text[line.start : line.end]
                joining[speech.scene.start] += estimate_tokens(words) + _BESIDE_A_LINE
        memories = []
        for each in self._all_witnessed:
            more = joining[each.scene.start]
            if job := self._memory(each) if more else self._due_memory(each):
                memories.append(job.tokens + max(0, min(more, self._room - estimate_tokens(job.prompt.now))))
        speeches, sheets = self.speeches(), self.foreseen_sheets()
        return Estimate(
            requests=len(speeches) + len(memories) + len(sheets),
            tokens=sum(memories) + sum(job.tokens for job in (*speeches, *sheets)),
            lines=len(self._speeches),
            scenes=len(memories),
            sheets=len(sheets),
            spent=self._work.notes.tokens,
        )

    @cached_property
    def _naming(self) -> Naming:
        return Naming(self.record)

    @cached_property
    def _speeches(self) -> list[Speech]:
        speeches = open_speeches(self.record, self._work, self._people)
        return [speech for speech in speeches if self._is_due(speech.item)]

    @cached_property
    def _witnessed(self) -> dict[str, list[Witnessed]]:
        return {who: witnessed_by(self.record, who) for who in self._people}

    @property
    def _all_witnessed(self) -> list[Witnessed]:
        return [each for scenes in self._witnessed.values() for each in scenes]

    def _memory(self, witnessed: Witnessed) -> Job | None:
        return memory_job(self.record, self._naming, witnessed, self._room)

    def _due_memory(self, witnessed: Witnessed) -> Job | None:
        is_due = memories_for(self._work.notes, witnessed) is None and self._is_due(witnessed.digest)
        return self._memory(witnessed) if is_due else None

    def _needs_a_sheet(self, who: str) -> bool:
        return needs_a_sheet(self.record, self._work, who, self._witnessed[who])

    def _sheets(self, people: Sequence[str], shrunk_to: float) -> list[Job]:
        room = round(min(self._room, _SHEET_TEXT) * shrunk_to)
        jobs = (sheet_job(self.record, self._work, self._naming, w, self._witnessed[w], room) for w in people)
        return [job for job in jobs if job and self._is_due(job.items[0])]

    def _failures(self, item: str) -> int:
        return self._work.notes.failures.get(failure_key(self._endpoint, item), 0)

    def _is_due(self, item: str) -> bool:
        return item not in self._tried and self._failures(item) < _ATTEMPTS

    def _untried_first(self, jobs: list[Job]) -> list[Job]:
        """So that a pass which stopped at a bad patch gets past it the next time."""
        return sorted(jobs, key=lambda job: min(map(self._failures, job.items)))
