"""The installed packs, and the joining of some of them for a new story. Every method blocks."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from engine.errors import GameError
from engine.language.writing import Lang
from engine.packs.combining import combine
from engine.packs.documents import UnreadableError, read_documents
from engine.packs.inviting import with_guest
from engine.packs.loading import MANIFEST, load_pack
from engine.packs.pack import Manifest, PackSource, parse_pack
from engine.packs.resources import Character
from engine.store import shelf
from engine.store.database import Database
from engine.view.cards import lead_of, pack_card
from engine.view.types import PackCard

BUILT_IN = Path(__file__).parents[1] / "content"


@dataclass(frozen=True)
class Recipe:
    """What a new story is made of, by pack id."""

    pack: str
    """A story, or a character."""
    plot: str = ""
    """For a character. By default, the open-ended one that is built in."""
    greeting: int = 0
    extras: Sequence[str] = ()
    company: Sequence[str] = ()
    """Characters, and stories that lend their lead."""


class Catalogue:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cards: dict[tuple[str, Lang], PackCard] = {}
        self._manifests: dict[str, Manifest] = {}
        self._leads: dict[str, Character | None] = {}

    def cards(self, lang: Lang) -> list[PackCard]:
        """Stories first, then the other kinds; within each the built-in ones, then by title."""
        cards = [self._card(digest, lang) for digest in self._installed().values()]
        default = next((card.personas for card in cards if card.built_in and card.open_ended), ())
        cards.sort(key=_place_in_the_list)
        return [c.model_copy(update={"personas": default}) if c.kind == "character" else c for c in cards]

    def characters(self) -> list[Character]:
        """The one of each pack that has one."""
        digests = self._installed().values()
        with self._database.reading() as connection:
            for digest in (each for each in digests if each not in self._leads):
                self._leads[digest] = lead_of(parse_pack(shelf.read_document(connection, digest)))
        return list(filter(None, map(self._leads.get, digests)))

    def document(self, pack_id: str) -> bytes | None:
        if pack_id in built_in_ids():
            _ = self._built_in
        with self._database.reading() as connection:
            digest = shelf.current_hash(connection, pack_id)
            return shelf.read_document(connection, digest) if digest else None

    def manifest(self, pack_id: str) -> Manifest | None:
        """Of the installed version, without the second that loading the built-in packs takes."""
        if pack_id in built_in_ids():
            return _built_in_manifest(BUILT_IN / pack_id / MANIFEST)
        if (digest := self.digest(pack_id)) and digest not in self._manifests:
            self._manifests[digest] = Manifest.model_validate(json.loads(self._required(pack_id))["manifest"])
        return self._manifests[digest] if digest else None

    def digest(self, pack_id: str) -> str | None:
        with self._database.reading() as connection:
            return shelf.current_hash(connection, pack_id)

    def source(self, pack_id: str) -> PackSource:
        document = self._required(pack_id)
        pack = parse_pack(document)
        with self._database.reading() as connection:
            files = {digest: shelf.read_media(connection, digest) for digest in pack.media.values()}
        return PackSource(pack, document, files)

    def install(self, source: PackSource) -> None:
        with self._database.writing() as connection:
            shelf.install(connection, source)

    def remove(self, pack_id: str) -> None:
        self._required(pack_id)
        if pack_id in built_in_ids():
            raise GameError("bad_request", "A built-in pack cannot be removed.")
        with self._database.writing() as connection:
            shelf.remove(connection, pack_id)

    def joined(self, recipe: Recipe, persona: str = "") -> bytes:
        """The pack that a story of this recipe is told from. A persona from another pack brings that pack."""
        document = self._without_company(recipe, persona)
        for guest in recipe.company:
            document = self.with_guest(document, guest)
        return document

    def with_guest(self, document: bytes, pack_id: str, who: str = "") -> bytes:
        return with_guest(document, self._required(pack_id), self.document, who)

    def _without_company(self, recipe: Recipe, persona: str) -> bytes:
        main, extras = self._listed(recipe.pack), list(dict.fromkeys(recipe.extras))
        if persona and persona not in (each.id for each in main.personas):
            holders = (c for c in self.cards("en") if c.kind == "persona" and c.id not in extras)
            extras += [card.id for card in holders if persona in (each.id for each in card.personas)]
        for extra in map(self._listed, extras):
            if extra.kind not in ("worldbook", "persona", "items"):
                raise GameError(
                    "bad_request", f"Only world books, personas and items can be added: '{extra.id}'."
                )
        added = [self._required(extra) for extra in extras]
        if main.kind == "character":
            return self.around(self._required(main.id), recipe.plot, recipe.greeting, added)
        if main.kind != "story":
            raise GameError(
                "bad_request", f"'{main.id}' cannot be played alone. Begin a story or a character."
            )
        if recipe.plot or recipe.greeting:
            raise GameError("bad_request", "A story has its own plot and opening.")
        return combine(self._required(main.id), self.document, extras=added)

    def persona_named(self, name: str) -> str:
        """A persona pack's id stands for its first persona."""
        digest = self._installed().get(name)
        card = self._card(digest, "en") if digest else None
        return card.personas[0].id if card and card.kind == "persona" else name

    def around(
        self,
        character: bytes,
        plot: str = "",
        greeting: int = 0,
        extras: Sequence[bytes] = (),
        supporting: Sequence[Mapping[str, Any]] = (),
    ) -> bytes:
        plot = plot or self.open_ended_plot()
        if self._listed(plot).kind != "plot":
            raise GameError("bad_request", f"'{plot}' has no open role for a character.")
        document = self._required(plot)
        return combine(
            document, self.document, lead=character, greeting=greeting, extras=extras, supporting=supporting
        )

    def open_ended_plot(self) -> str:
        for pack_id in built_in_ids():
            if self._listed(pack_id).open_ended:
                return pack_id
        raise GameError(
            "unknown_pack", "The built-in plot for characters is missing. Install the game again."
        )

    def _required(self, pack_id: str) -> bytes:
        if document := self.document(pack_id):
            return document
        raise GameError("unknown_pack", f"No pack has that id. Built in: {', '.join(built_in_ids())}.")

    def _listed(self, pack_id: str) -> PackCard:
        if digest := self._installed().get(pack_id):
            return self._card(digest, "en")
        raise GameError("unknown_pack", f"No pack has that id. Built in: {', '.join(built_in_ids())}.")

    def _card(self, digest: str, lang: Lang) -> PackCard:
        if (digest, lang) not in self._cards:
            with self._database.reading() as connection:
                pack = parse_pack(shelf.read_document(connection, digest))
            self._cards[digest, lang] = pack_card(pack, lang, built_in=pack.manifest.id in self._built_in)
        return self._cards[digest, lang]

    @cached_property
    def _built_in(self) -> set[str]:
        """Installed on first need, which resuming a story never has."""
        sources = list(filter(None, map(built_in_loader(), built_in_ids())))
        with self._database.writing() as connection:
            for source in sources:
                shelf.install(connection, source)
        return {source.pack.manifest.id for source in sources}

    def _installed(self) -> dict[str, str]:
        _ = self._built_in
        with self._database.reading() as connection:
            return shelf.current_packs(connection)


def _place_in_the_list(card: PackCard) -> tuple[object, ...]:
    among_its_own = (
        (card.kind == "character", card.open_ended, card.id) if card.built_in else (card.title.casefold(),)
    )
    return card.kind != "story", not card.built_in, among_its_own


def built_in_ids() -> list[str]:
    """Each is the name of its folder."""
    return sorted(manifest.parent.name for manifest in BUILT_IN.glob(f"*/{MANIFEST}"))


def built_in_source(pack_id: str) -> PackSource | None:
    return built_in_loader()(pack_id)


def built_in_loader() -> Callable[[str], PackSource | None]:
    """It reads each pack once, however many others require it."""

    def find(pack_id: str) -> bytes | None:
        return source.document if (source := load(pack_id)) else None

    @cache
    def load(pack_id: str) -> PackSource | None:
        return load_pack(BUILT_IN / pack_id, find) if pack_id in built_in_ids() else None

    return load


def _built_in_manifest(path: Path) -> Manifest | None:
    """One that cannot be read is the doctor's to report, and must not keep a story from opening."""
    with suppress(OSError, ValueError, UnreadableError):
        (written,) = read_documents(path.name, path.read_text("utf-8"), [])
        if isinstance(written, dict):
            return Manifest.model_validate({key: value for key, value in written.items() if key != "$schema"})
    return None


def refuse_built_in_id(source: PackSource) -> None:
    pack_id = source.pack.manifest.id
    if (own := built_in_source(pack_id)) and own.hash != source.hash:
        raise GameError("bad_pack", f"'{pack_id}' is a built-in pack. Give yours another id in {MANIFEST}.")
