"""A model's pass over a stored novel. The requests are made on the event loop, and all else off it."""

from collections.abc import Awaitable, Sequence

from engine.canon import refining
from engine.canon.record import Record
from engine.canon.work import ModelNotes, Work
from engine.models.endpoint import ModelEndpoint
from engine.novels.desk import Desk
from engine.novels.workroom import OnProgress, Workroom
from engine.view.novels import Refined


class ModelPass:
    def __init__(self, room: Workroom, desk: Desk, people: Sequence[str]) -> None:
        """Blocks."""
        self._room, self._desk, self._people = room, desk, desk.chosen(people)

    async def run(self, model: ModelEndpoint, budget: int, on_progress: OnProgress | None) -> Refined:
        """The packs are remade once, when it ends in any way."""
        try:
            refined = await refining.refine(
                self._current, self._keep, self._people, model, budget, on_progress or (lambda _share: None)
            )
        except BaseException:
            self._room.later(self._desk.catch_up)
            raise
        await self._room.step(self._desk.catch_up)
        return refined

    def _current(self) -> Awaitable[tuple[Record, Work]]:
        return self._room.step(self._desk.current)

    def _keep(self, notes: ModelNotes) -> Awaitable[None]:
        return self._room.step(lambda: self._desk.keep_notes(notes))
