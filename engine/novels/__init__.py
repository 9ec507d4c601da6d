"""`game.novels`: from a book to a cast. `engine.canon` is loaded on first use, off the event loop."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from engine.library import Library
from engine.models.endpoint import ModelEndpoint
from engine.novels.workroom import OnProgress, Workroom

if TYPE_CHECKING:
    from engine.novels.bookcase import Bookcase
    from engine.novels.desk import Desk
    from engine.view.novels import (
        ContradictionView,
        Estimate,
        IllustrationView,
        LinePage,
        NovelCard,
        NovelView,
        PictureUse,
        Portrayal,
        QuotationView,
        Refined,
        Review,
        SceneView,
        SourceKind,
        VolumePreview,
    )
    from engine.view.packs import ImportedPack

T = TypeVar("T")


class Novels:
    """`novel` is an id, and `who` an id, a name or an alias. Calls take turns; cancel the task to stop one.

    A change is stored with the packs that it alters, or not at all.
    """

    def __init__(self, library: Library, saves: ThreadPoolExecutor) -> None:
        self._room = Workroom(library, saves)

    async def close(self) -> None:
        await self._room.close()

    async def cards(self) -> list[NovelCard]:
        """It does not wait for a book that is being read."""
        return await self._room.aside(lambda: self._bookcase.cards())

    async def examine(self, path: Path) -> VolumePreview:
        """Stores nothing, and fails as `add` would."""
        return await self._room.run(lambda: self._bookcase.examine(path))

    async def add(self, path: Path) -> NovelView:
        """Anchored at its first chapter. The same text again gives the novel that has it."""
        return await self._room.run(lambda: self._bookcase.add(path))

    async def remove(self, novel: str) -> None:
        """Its packs and stories stay."""
        await self._room.run(lambda: self._bookcase.remove(novel))

    async def view(self, novel: str) -> NovelView:
        return await self._at(novel, lambda desk: desk.view())

    async def add_volume(self, novel: str, path: Path, kind: SourceKind = "novel") -> NovelView:
        return await self._at(novel, lambda desk: desk.add_volume(path, kind))

    async def remove_volume(self, novel: str) -> NovelView:
        """The last, with the rulings and notes that point into it."""
        return await self._at(novel, lambda desk: desk.remove_volume())

    async def set_anchor(self, novel: str, chapter: int, on_progress: OnProgress | None = None) -> NovelView:
        """It reads that far only if there are packs to remake."""
        return await self._at(novel, lambda desk: desk.set_anchor(chapter), on_progress)

    async def review(self, novel: str, on_progress: OnProgress | None = None) -> Review:
        """Reads as far as the anchor, from wherever an earlier reading was stopped."""
        return await self._at(novel, lambda desk: desk.review(), on_progress)

    async def merge(self, novel: str, who: str, into: str) -> Review:
        return await self._at(novel, lambda desk: desk.merge(who, into))

    async def split(self, novel: str, form: str) -> Review:
        """A name that came by a merge takes the rest of that merge with it."""
        return await self._at(novel, lambda desk: desk.split(form))

    async def rename(self, novel: str, who: str, name: str) -> Review:
        return await self._at(novel, lambda desk: desk.rename(who, name))

    async def set_age(self, novel: str, who: str, years: int | None) -> Review:
        """At the anchor. None leaves it to the book again."""
        return await self._at(novel, lambda desk: desk.set_age(who, years))

    async def promote(self, novel: str, who: str) -> Review:
        return await self._at(novel, lambda desk: desk.promote(who))

    async def dismiss(self, novel: str, who: str) -> Review:
        return await self._at(novel, lambda desk: desk.dismiss(who))

    async def restore(self, novel: str, form: str) -> Review:
        return await self._at(novel, lambda desk: desk.restore(form))

    async def lines(
        self, novel: str, *, quarantined: bool = True, who: str = "", offset: int = 0, limit: int = 50
    ) -> LinePage:
        """Whole speeches, in order: only the `quarantined` ones, or all."""
        return await self._at(novel, lambda desk: desk.lines(quarantined, who, offset, limit))

    async def rule(self, novel: str, line: int, who: str | None, *, more_to_come: bool = False) -> Review:
        """None: it is nobody's. With `more_to_come`, the packs wait for the next change or review."""
        return await self._at(novel, lambda desk: desk.rule(line, who, more_to_come))

    async def unrule(self, novel: str, line: int) -> Review:
        return await self._at(novel, lambda desk: desk.unrule(line))

    async def scenes(self, novel: str, chapter: int) -> list[SceneView]:
        return await self._at(novel, lambda desk: desk.scenes(chapter))

    async def set_presence(self, novel: str, scene: int, who: str, present: bool) -> Review:
        return await self._at(novel, lambda desk: desk.set_presence(scene, who, present))

    async def contradictions(self, novel: str) -> list[ContradictionView]:
        return await self._at(novel, lambda desk: desk.contradictions())

    async def uphold(self, novel: str, claim: int) -> Review:
        return await self._at(novel, lambda desk: desk.uphold(claim))

    async def illustrations(self, novel: str) -> list[IllustrationView]:
        return await self._at(novel, lambda desk: desk.illustrations())

    async def picture(self, novel: str, illustration: str) -> bytes:
        return await self._at(novel, lambda desk: desk.picture(illustration))

    async def pick(
        self, novel: str, illustration: str, who: str, use: PictureUse, chosen: bool = True
    ) -> list[IllustrationView]:
        return await self._at(novel, lambda desk: desk.pick(illustration, who, use, chosen))

    async def portrayal(self, novel: str, who: str) -> Portrayal:
        return await self._at(novel, lambda desk: desk.portrayal(who))

    async def estimate(self, novel: str, people: Sequence[str], model: ModelEndpoint) -> Estimate:
        """Sends nothing."""
        return await self._at(novel, lambda desk: desk.estimate(people, model))

    async def refine(
        self,
        novel: str,
        people: Sequence[str],
        model: ModelEndpoint,
        budget: int,
        on_progress: OnProgress | None = None,
    ) -> Refined:
        """`budget` is in tokens. However it ends, what was paid for is kept."""

        async def steps() -> Refined:
            ready = await self._room.step(lambda: self._bookcase.model_pass(novel, people))
            return await ready.run(model, budget, on_progress)

        return await self._room.in_turn(steps)

    async def install(self, novel: str, people: Sequence[str]) -> list[ImportedPack]:
        """As ordinary character packs, which follow every later change to the novel."""
        return await self._at(novel, lambda desk: desk.install(people))

    @cached_property
    def _bookcase(self) -> Bookcase:
        from engine.novels.bookcase import Bookcase

        return Bookcase(self._room)

    async def _at(self, novel: str, work: Callable[[Desk], T], on_progress: OnProgress | None = None) -> T:
        return await self._room.run(lambda: work(self._bookcase.desk(novel)), on_progress)


def quotations_in(path: Path) -> list[QuotationView]:
    """Who says what in a whole book, with no save and no model. Blocks."""
    from engine.novels.quoting import attribute_file

    return attribute_file(path)
