"""The budget of one pass."""

from collections.abc import Iterable

from engine.canon.refining.job import A_PIECE, Job
from engine.models.exchange import Usage


class Purse:
    """A server may count more than was estimated, or reason unseen. Once it has, that is allowed for."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self.spent = 0
        self._rate, self._surcharge, self._reasoning = 1.0, 0, 0

    def affords(self, jobs: Iterable[Job]) -> bool:
        return self.spent + sum(map(self._most, jobs)) <= self._budget

    def reply_limit(self, job: Job, reserved: Iterable[Job]) -> int:
        """All that can be spared, since a model that reasons needs more than its answer does."""
        return self._budget - self.spent - sum(map(self._most, reserved)) - self._sent(job) - A_PIECE

    def pay(self, job: Job, usage: Usage) -> int:
        self._rate = max(self._rate, usage.sent / job.sent)
        self._surcharge = max(self._surcharge, usage.sent - job.sent)
        if not usage.estimated:
            self._reasoning = max(self._reasoning, usage.received - job.reply)
        self.spent += usage.sent + usage.received
        return usage.sent + usage.received

    def _sent(self, job: Job) -> int:
        return max(round(job.sent * self._rate), job.sent + self._surcharge)

    def _most(self, job: Job) -> int:
        return self._sent(job) + job.reply + self._reasoning + A_PIECE
