"""Runs a pass: speakers, then memories, then sheets, keeping the notes after every request."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from engine.canon.record import Record
from engine.canon.refining.job import Job
from engine.canon.refining.planning import Plan, failure_key
from engine.canon.refining.purse import Purse
from engine.canon.work import ModelNotes, Work
from engine.errors import ErrorCode, GameError
from engine.models.endpoint import ModelEndpoint
from engine.models.exchange import Usage
from engine.storytellers.typed_asking import TypedAsker
from engine.view.novels import Refined

Current = Callable[[], Awaitable[tuple[Record, Work]]]
Keep = Callable[[ModelNotes], Awaitable[None]]

# These are about one answer. Any other fault is the server's, and ends the pass.
_BAD_ANSWERS: tuple[ErrorCode, ...] = ("model_malformed", "model_refused", "model_out_of_room")
_FAILURES_IN_A_ROW = 5
_SHEET_SIZES = (1.0, 0.8, 0.6, 0.4, 0.2)


async def refine(
    current: Current,
    keep: Keep,
    people: Sequence[str],
    endpoint: ModelEndpoint,
    budget: int,
    on_progress: Callable[[float], None],
) -> Refined:
    """`current` gives the record with the notes that `keep` last stored. `budget` is this pass's tokens."""
    if budget < 0:
        raise GameError("bad_request", "The budget is a number of tokens, and cannot be below 0.")
    return await _Pass(current, keep, people, endpoint, budget, on_progress).run()


class _Pass:
    def __init__(
        self,
        current: Current,
        keep: Keep,
        people: Sequence[str],
        endpoint: ModelEndpoint,
        budget: int,
        on_progress: Callable[[float], None],
    ) -> None:
        self._current, self._keep, self._on_progress = current, keep, on_progress
        self._people, self._endpoint, self._budget = people, endpoint, budget
        self._asker, self._purse = TypedAsker(endpoint), Purse(budget)
        self._notes = ModelNotes()
        self._tried: set[str] = set()
        self._expected = self._done = 0
        self._ran_out = False
        self._gave_up: GameError | None = None

    async def run(self) -> Refined:
        plan = await self._plan()
        self._expected = (await asyncio.to_thread(plan.estimate)).tokens
        doubted = await asyncio.to_thread(_speeches, plan.record, released=False)
        # An answer can put someone into a scene, whose other lines are then wanted too.
        while self._goes_on and (jobs := await asyncio.to_thread(plan.speeches)):
            await self._do(jobs, await asyncio.to_thread(plan.foreseen_sheets))
            plan = await self._plan()
        memories = 0
        # While lines are left, a memory would be outdated by the next pass, and paid for twice.
        if self._goes_on and (jobs := await asyncio.to_thread(plan.memories)):
            memories = await self._do(jobs, await asyncio.to_thread(plan.foreseen_sheets))
            plan = await self._plan()
        sheets = await self._do(await asyncio.to_thread(self._affordable_sheets, plan), ())
        if self._gave_up:
            raise self._gave_up
        record, work = await self._current()
        left = await asyncio.to_thread(Plan(record, work, self._people, self._endpoint).estimate)
        released = doubted & await asyncio.to_thread(_speeches, record, released=True)
        self._on_progress(1.0)
        return Refined(
            stopped="budget" if self._ran_out else "done",
            tokens=self._purse.spent,
            released=len(released),
            memories=memories,
            sheets=sheets,
            left=left,
        )

    @property
    def _goes_on(self) -> bool:
        return not (self._ran_out or self._gave_up)

    async def _plan(self) -> Plan:
        record, work = await self._current()
        self._notes = work.notes
        return Plan(record, work, self._people, self._endpoint, frozenset(self._tried))

    def _affordable_sheets(self, plan: Plan) -> list[Job]:
        """A sheet from less for everyone is better than a full one for some."""
        jobs: list[Job] = []
        for size in _SHEET_SIZES:
            jobs = plan.sheets(size)
            if self._purse.affords(jobs):
                break
        return jobs

    async def _do(self, jobs: Sequence[Job], reserved: Sequence[Job]) -> int:
        """Gives the number of requests whose answer was of use."""
        useful = in_a_row = 0
        for job in jobs:
            if not self._purse.affords((job, *reserved)):
                self._ran_out = True
                break
            fault = await self._ask(job, self._purse.reply_limit(job, reserved))
            self._done += job.tokens
            shares = (self._done / max(1, self._expected), self._purse.spent / self._budget)
            self._on_progress(min(0.99, max(shares)))
            useful, in_a_row = (useful, in_a_row + 1) if fault else (useful + 1, 0)
            if fault and in_a_row == _FAILURES_IN_A_ROW:
                message = (
                    f"{in_a_row} answers in a row could not be used, so the pass stopped. What was done "
                )
                self._gave_up = GameError(fault, message + "is kept. Try another model.")
                break
        return useful

    async def _ask(self, job: Job, limit: int) -> ErrorCode | None:
        """Gives what was wrong, if nothing of the answer could be used."""
        used: list[Usage] = []
        limit = min(limit, self._endpoint.context_tokens - job.sent)
        try:
            try:
                answer = await self._asker.ask(job.prompt, job.shape, used, limit=limit)
            except GameError as error:
                if error.code not in _BAD_ANSWERS:
                    raise
                self._note(job, ())
                return error.code
            self._notes, settled = await asyncio.to_thread(job.read, answer, self._notes)
            self._note(job, settled)
            return None if settled else "model_malformed"
        finally:
            paid = sum(self._purse.pay(job, usage) for usage in used)
            if paid or not self._tried.isdisjoint(job.items):
                self._notes = self._notes.model_copy(update={"tokens": self._notes.tokens + paid})
                await _even_if_cancelled(self._keep(self._notes))

    def _note(self, job: Job, settled: Sequence[str]) -> None:
        self._tried.update(job.items)
        failures = dict(self._notes.failures)
        for item in job.items:
            key = failure_key(self._endpoint, item)
            before = failures.pop(key, 0)
            if item not in settled:
                failures[key] = before + 1
        self._notes = self._notes.model_copy(update={"failures": failures})


def _speeches(record: Record, *, released: bool) -> set[int]:
    lines = (line for scene in record.scenes for line in scene.lines)
    return {line.speech for line in lines if (line.is_released if released else line.quarantined)}


async def _even_if_cancelled(keeping: Awaitable[None]) -> None:
    task = asyncio.ensure_future(keeping)
    try:
        await asyncio.shield(task)
    except asyncio.CancelledError:
        await asyncio.shield(task)
        raise
