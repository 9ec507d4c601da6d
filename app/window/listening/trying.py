"""Trying a transcriber from its settings."""

from collections.abc import Awaitable, Callable

from app.voice.listening.faults import Unheard
from app.window.connection.verdicts import Verdict, advising
from app.window.listening.wording import advice_on
from app.window.tasks import TaskSlot


def try_out(
    request: TaskSlot,
    work: Callable[[], Awaitable[object]],
    on_success: Callable[[], None],
    on_fault: Callable[[Verdict], None],
) -> None:
    async def attempt() -> Unheard | None:
        try:
            await work()
        except Unheard as fault:
            return fault
        return None

    request.start(
        attempt,
        lambda fault: on_fault(advising(advice_on(fault))) if fault else on_success(),
        lambda error: on_fault(advising(advice_on(error))),
    )
