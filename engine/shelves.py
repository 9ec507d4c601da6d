"""The part of the facade that needs no open story: packs, imports and exports, and the list of stories."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from engine import typed
from engine.catalogue import Catalogue
from engine.clock import WallClock
from engine.errors import GameError
from engine.lazy import LazyModule
from engine.library import Library
from engine.packs.book import localize
from engine.packs.pack import PackSource
from engine.packs.resources import Archetype
from engine.view.base import MediaRef
from engine.view.packs import (
    ArchetypeCard,
    CharacterForm,
    Imported,
    ImportedPack,
    ImportPreview,
    PackCard,
    PackFormat,
    PackKind,
    PersonaForm,
)
from engine.view.stories import EndingGallery, StoryCard

if TYPE_CHECKING:
    from engine import importing, story_files
    from engine.importers import card_writing, characters, personas, reading
    from engine.packs import files, writing
    from engine.view import cards
else:
    card_writing = LazyModule("engine.importers.card_writing")
    characters = LazyModule("engine.importers.characters")
    personas = LazyModule("engine.importers.personas")
    reading = LazyModule("engine.importers.reading")
    importing = LazyModule("engine.importing")
    files = LazyModule("engine.packs.files")
    writing = LazyModule("engine.packs.writing")
    story_files = LazyModule("engine.story_files")
    cards = LazyModule("engine.view.cards")

T = TypeVar("T")
Form = TypeVar("Form", CharacterForm, PersonaForm)


class Shelves:
    def __init__(self, library: Library, worker: ThreadPoolExecutor, clock: WallClock) -> None:
        self._library = library
        self._worker = worker
        self._clock = clock

    async def stories(self, *, binned: bool = False) -> list[StoryCard]:
        """The last played first."""
        return await self._on_disk(lambda: self._library.stories(binned=binned))

    async def endings(self, lang: str = "en") -> list[EndingGallery]:
        return await self._on_disk(lambda: self._library.endings(typed.language(lang)))

    async def rename(self, story: str, title: str) -> None:
        await self._on_disk(lambda: self._library.change(story, title=typed.title(title)))

    async def restore(self, story: str) -> None:
        await self._on_disk(lambda: self._library.change(story, binned_at=None))

    async def media(self, ref: MediaRef) -> bytes:
        return await self._on_disk(lambda: self._catalogue.media(ref))

    async def packs(self, lang: str = "en") -> list[PackCard]:
        """Of every kind, the stories first."""
        return await self._on_disk(lambda: self._catalogue.cards(typed.language(lang)))

    async def remove_pack(self, pack: str) -> None:
        """Stories that were begun with it keep what they need of it."""
        await self._on_disk(lambda: self._catalogue.remove(pack))

    async def importable(self, paths: Sequence[Path]) -> list[Path]:
        """What there is to import among files and folders, in a good order for `install`."""
        return await asyncio.to_thread(lambda: reading.gather(paths, self._library.folder.is_in_use))

    async def examine(self, path: Path, lang: str = "en") -> ImportPreview:
        """Installs nothing, and fails as `install` would."""
        language, catalogue = typed.language(lang), self._catalogue
        return await self._on_disk(lambda: importing.preview(self._unwrap(path), catalogue, language))

    async def install(self, path: Path, lang: str = "en", *, into: str = "") -> Imported:
        """Sprites and chats go `into` a character's pack: by default, the one of their name."""
        language, catalogue = typed.language(lang), self._catalogue

        def work() -> Imported:
            parcel = self._unwrap(path)
            return importing.install(parcel, catalogue, self._library.database, into, language, self._clock())

        return await self._on_disk(work)

    async def export_pack(self, pack: str, form: PackFormat, lang: str = "en") -> bytes:
        """As `png` or `charx`, its character. `lang` matters for one who is written in two."""
        source, language = await self._on_disk(lambda: self._catalogue.source(pack)), typed.language(lang)
        if form == "pack":
            return await asyncio.to_thread(lambda: writing.as_zip(source))
        if not cards.pack_card(source.pack, language, built_in=False).has_character:
            raise GameError("bad_request", "This pack has no character to make a card of.")
        return await asyncio.to_thread(
            lambda: (card_writing.as_png if form == "png" else card_writing.as_charx)(source, language)
        )

    async def export_story(self, story: str) -> bytes:
        """With all its branches and packs, for `install` on another computer."""
        return await self._on_disk(lambda: self._library.read(partial(story_files.write_story, story=story)))

    async def archetypes(self, lang: str = "en") -> list[ArchetypeCard]:
        language, catalogue = typed.language(lang), self._catalogue
        pack = await self._on_disk(lambda: catalogue.source(catalogue.open_ended_plot()).pack)
        return [
            ArchetypeCard(
                id=each.id,
                name=localize(each.name, language),
                description=localize(each.description, language),
            )
            for each in pack.of_kind(Archetype).values()
        ]

    async def character_form(self, pack: str) -> CharacterForm:
        return await self._on_disk(lambda: characters.character_form(self._editable(pack, "character")))

    async def save_character(
        self, form: CharacterForm, pack: str = "", portrait: Path | None = None
    ) -> ImportedPack:
        """A new character, or the next version of one. Stories already begun keep the version they have."""

        def work() -> ImportedPack:
            picture = files.as_picture(files.read_file(portrait), portrait.name) if portrait else None
            if portrait and not picture:
                raise GameError("bad_pack", f"{portrait.name} is not a PNG, JPEG, WebP or GIF picture.")
            former = self._editable(pack, "character") if pack else None
            whole = _over(characters.character_form(former), form) if former else form
            return self._put(characters.character_pack(typed.character(whole), former, picture))

        return await self._on_disk(work)

    async def persona_form(self, pack: str) -> PersonaForm:
        return await self._on_disk(lambda: personas.persona_form(self._editable(pack, "persona").pack))

    async def save_persona(self, form: PersonaForm, pack: str = "") -> ImportedPack:
        def work() -> ImportedPack:
            former = self._editable(pack, "persona").pack if pack else None
            whole = _over(personas.persona_form(former), form) if former else form
            return self._put(personas.persona_pack(typed.persona(whole), former))

        return await self._on_disk(work)

    @property
    def _catalogue(self) -> Catalogue:
        return self._library.catalogue

    def _unwrap(self, path: Path) -> importing.Parcel:
        if self._library.folder.is_in_use(path):
            raise GameError("import_unknown", f"{path.name} is part of the save that is in use.")
        return importing.unwrap(path, self._catalogue.document)

    def _editable(self, pack: str, kind: PackKind) -> PackSource:
        source = self._catalogue.source(pack)
        card = cards.pack_card(source.pack, "en", built_in=False)
        if card.kind != kind or not card.editable:
            raise GameError("bad_request", "This pack has no form. Export it, and edit its files.")
        return source

    def _put(self, source: PackSource) -> ImportedPack:
        self._catalogue.install(source)
        return cards.described(source.pack)

    def _on_disk(self, work: Callable[[], T]) -> Awaitable[T]:
        return asyncio.wrap_future(self._worker.submit(work))


def _over(former: Form, form: Form) -> Form:
    """A field that was not given stays as it was."""
    return former.model_copy(update=form.model_dump(exclude_unset=True))
