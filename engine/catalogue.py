"""The installed packs, and the joining of some of them for a new story. Every method blocks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic_core import from_json
from sqlalchemy import Connection

from engine.errors import GameError
from engine.language.writing import Lang
from engine.lazy import LazyModule
from engine.packs.built_in import BuiltInPack, BuiltInPacks
from engine.packs.contents import MANIFEST
from engine.packs.pack import Manifest, PackSource, parse_pack
from engine.packs.resources import Character
from engine.store import shelf
from engine.store.database import Database

if TYPE_CHECKING:
    from engine.packs import combining, documents, inviting
    from engine.view import cards as card_views
    from engine.view.packs import PackCard
else:
    combining = LazyModule("engine.packs.combining")
    documents = LazyModule("engine.packs.documents")
    inviting = LazyModule("engine.packs.inviting")
    card_views = LazyModule("engine.view.cards")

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
    """The built-in packs are read where they lie. The save takes in only what one of its stories needs."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._built_in = built_in_packs()
        self._cards: dict[str, dict[Lang, PackCard]] = {}
        self._manifests: dict[str, Manifest] = {}
        self._leads: dict[str, Character | None] = {}

    def cards(self, lang: Lang) -> list[PackCard]:
        """Stories first, then the other kinds; within each the built-in ones, then by title."""
        cards = [self._card(pack_id, lang) for pack_id in self._installed()]
        default = next((card.personas for card in cards if card.built_in and card.open_ended), ())
        cards.sort(key=_place_in_the_list)
        return [c.model_copy(update={"personas": default}) if c.kind == "character" else c for c in cards]

    def characters(self) -> list[Character]:
        """The one of each pack that has one."""
        return list(filter(None, map(self._lead, self._installed())))

    def document(self, pack_id: str) -> bytes | None:
        if document := self._built_in.document(pack_id):
            return document
        with self._database.reading() as connection:
            digest = shelf.current_hash(connection, pack_id)
            return shelf.read_document(connection, digest) if digest else None

    def manifest(self, pack_id: str) -> Manifest | None:
        """Of the installed version, without reading the rest of a built-in pack."""
        if pack_id in self._built_in.ids:
            return _built_in_manifest(self._built_in.folder / pack_id / MANIFEST)
        if (digest := self.digest(pack_id)) and digest not in self._manifests:
            self._manifests[digest] = Manifest.model_validate(from_json(self._required(pack_id))["manifest"])
        return self._manifests[digest] if digest else None

    def digest(self, pack_id: str) -> str | None:
        if own := self._built_in.get(pack_id):
            return own.hash
        with self._database.reading() as connection:
            return shelf.current_hash(connection, pack_id)

    def source(self, pack_id: str) -> PackSource:
        if own := self._built_in.get(pack_id):
            return own.source()
        document = self._required(pack_id)
        pack = parse_pack(document)
        with self._database.reading() as connection:
            files = {digest: shelf.read_media(connection, digest) for digest in pack.media.values()}
        return PackSource(pack, document, files)

    def media(self, ref: str) -> bytes:
        with self._database.reading() as connection:
            is_stored = shelf.has_media(connection, ref)
            return (None if is_stored else self._built_in.media(ref)) or shelf.read_media(connection, ref)

    def keep(self, connection: Connection, pack_id: str, document: bytes) -> str:
        """For a story to bind. Returns its hash."""
        self.keep_media_of(connection, document)
        return shelf.keep(connection, pack_id, document)

    def keep_media_of(self, connection: Connection, document: bytes) -> None:
        """Those that are built in, so that its story outlasts any change to the game's own files."""
        for ref in shelf.missing_media(connection, from_json(document)["media"].values()):
            if content := self._built_in.media(ref):
                shelf.keep_media(connection, {ref: content})

    def install(self, source: PackSource) -> None:
        with self._database.writing() as connection:
            shelf.install(connection, source)

    def remove(self, pack_id: str) -> None:
        self._required(pack_id)
        if pack_id in self._built_in.ids:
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
        return inviting.with_guest(document, self._required(pack_id), self.document, who)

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
        return combining.combine(self._required(main.id), self.document, extras=added)

    def persona_named(self, name: str) -> str:
        """A persona pack's id stands for its first persona."""
        card = self._listed(name) if self.digest(name) else None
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
        return combining.combine(
            document, self.document, lead=character, greeting=greeting, extras=extras, supporting=supporting
        )

    def open_ended_plot(self) -> str:
        for pack_id in self._built_in.ids:
            if self._listed(pack_id).open_ended:
                return pack_id
        raise GameError(
            "unknown_pack", "The built-in plot for characters is missing. Install the game again."
        )

    def _required(self, pack_id: str) -> bytes:
        if document := self.document(pack_id):
            return document
        raise self._unknown()

    def _unknown(self) -> GameError:
        return GameError("unknown_pack", f"No pack has that id. Built in: {', '.join(self._built_in.ids)}.")

    def _listed(self, pack_id: str) -> PackCard:
        """In whichever language is at hand."""
        return next(iter(self._cards_of(pack_id).values()), None) or self._card(pack_id, "en")

    def _card(self, pack_id: str, lang: Lang) -> PackCard:
        if lang not in (cards := self._cards_of(pack_id)):
            pack = parse_pack(self._required(pack_id))
            cards[lang] = card_views.pack_card(pack, lang, built_in=pack_id in self._built_in.ids)
        return cards[lang]

    def _cards_of(self, pack_id: str) -> dict[Lang, PackCard]:
        if own := self._built_in.get(pack_id):
            return _built_in_cards(own)
        if digest := self.digest(pack_id):
            return self._cards.setdefault(digest, {})
        raise self._unknown()

    def _lead(self, pack_id: str) -> Character | None:
        if own := self._built_in.get(pack_id):
            return _built_in_lead(own)
        if (digest := self.digest(pack_id) or "") not in self._leads:
            self._leads[digest] = card_views.lead_of(parse_pack(self._required(pack_id)))
        return self._leads[digest]

    def _installed(self) -> list[str]:
        with self._database.reading() as connection:
            return sorted({*self._built_in.ids, *shelf.current_packs(connection)})


def _place_in_the_list(card: PackCard) -> tuple[object, ...]:
    among_its_own = (
        (card.kind == "character", card.open_ended, card.id) if card.built_in else (card.title.casefold(),)
    )
    return card.kind != "story", not card.built_in, among_its_own


def built_in_packs() -> BuiltInPacks:
    return _packs_in(BUILT_IN)


def built_in_ids() -> list[str]:
    return built_in_packs().ids


@cache
def _packs_in(folder: Path) -> BuiltInPacks:
    return BuiltInPacks(folder)


@cache
def _built_in_cards(_pack: BuiltInPack) -> dict[Lang, PackCard]:
    return {}


@cache
def _built_in_lead(pack: BuiltInPack) -> Character | None:
    return card_views.lead_of(parse_pack(pack.document))


def _built_in_manifest(path: Path) -> Manifest | None:
    """One that cannot be read is the doctor's to report, and must not keep a story from opening."""
    with suppress(OSError, ValueError, documents.UnreadableError):
        (written,) = documents.read_documents(path.name, path.read_text("utf-8"), [])
        if isinstance(written, dict):
            return Manifest.model_validate({key: value for key, value in written.items() if key != "$schema"})
    return None


def refuse_built_in_id(source: PackSource) -> None:
    pack_id = source.pack.manifest.id
    if (own := built_in_packs().get(pack_id)) and own.hash != source.hash:
        raise GameError("bad_pack", f"'{pack_id}' is a built-in pack. Give yours another id in {MANIFEST}.")
