"""Whatever a player hands over, from recognising it to installing it. Every function blocks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from engine import chats, story_files
from engine.catalogue import Catalogue, built_in_ids, refuse_built_in_id
from engine.checking.report import read_through
from engine.errors import GameError
from engine.importers.characters import bare_character, with_faces
from engine.importers.findings import Findings
from engine.importers.reading import read_foreign
from engine.language.writing import Lang, estimate_tokens, letters
from engine.packs.book import localize
from engine.packs.combining import Finder, ordinal
from engine.packs.fields import Wording
from engine.packs.files import Zip, is_zip, read_file
from engine.packs.loading import is_pack, load_pack
from engine.packs.pack import CARD_FILE, PackSource, parse_pack
from engine.remembering import consolidating
from engine.store import shelf
from engine.store.database import Database
from engine.view.cards import described, lead_of, pack_card
from engine.view.packs import Imported, ImportPreview

_LONG_CARD_TOKENS = 4000
_NAMESAKES = Wording(
    en="Several installed characters have this name, and the first was used.",
    zh="有好几个已安装的角色叫这个名字，用的是第一个。",
)
_NO_CARD = Wording(
    en="No character of this name is installed, so they begin with only a name.",
    zh="没有安装同名角色，所以这个角色暂时只有名字。",
)
_IMPORTED_BEFORE = Wording(
    en="This chat was imported before, so its story is kept. Put that in the bin to start again.",
    zh="这段聊天已经导入过，所以沿用了原来的故事。想从记录重来，请先把那个故事移到回收站。",
)
_EDITS_KEPT = Wording(
    en="You have changed this character since, so yours is kept. Remove it to start again from the card.",
    zh="你后来修改过这个角色，所以保留了你的版本。想从原卡重来，请先移除它。",
)


@dataclass(frozen=True)
class Parcel:
    findings: Findings
    saved: story_files.SavedStory | None = None


def unwrap(path: Path, find: Finder) -> Parcel:
    """By its content, whatever it is called."""
    if is_pack(path):
        source = load_pack(path, find)
        notes = tuple(Wording(text=warning) for warning in read_through(source, find))
        findings = Findings(pack=source, notes=notes)
    elif (
        path.is_file()
        and is_zip(content := read_file(path))
        and story_files.CONTENTS in (archive := Zip(content))
    ):
        return Parcel(Findings(), story_files.read_story(archive))
    else:
        findings = read_foreign(path)
        findings = replace(findings, notes=(*findings.notes, *_size_warning(findings.pack)))
    if findings.pack:
        refuse_built_in_id(findings.pack)
    return Parcel(findings)


def _size_warning(source: PackSource | None) -> Iterator[Wording]:
    """What a card says of its character goes to a model whole, every turn."""
    lead = lead_of(source.pack) if source else None
    told = (lead.identity, lead.speech, lead.backstory, lead.scenario, lead.manner) if lead else ()
    tokens = sum(estimate_tokens(wording.versions[0]) for wording in told if wording)
    if tokens > _LONG_CARD_TOKENS:
        context = (tokens + 2 * _LONG_CARD_TOKENS) // 1000 * 1000
        yield Wording(
            en=f"This is a long card. With a model, set the context to about {context:,} tokens or more.",
            zh=f"这张卡很长。使用模型时，请把上下文设为大约 {context:,} token 或更多。",
        )


def preview(parcel: Parcel, catalogue: Catalogue, lang: Lang) -> ImportPreview:
    found = parcel.findings
    shown: dict[str, Any] = {"warnings": tuple(localize(note, lang) for note in found.notes)}
    shown["messages"] = sum(len(chat.messages) for chat in found.chats)
    if saved := parcel.saved:
        return ImportPreview(
            kind="saved_story", name=saved.contents.title, messages=len(saved.contents.turns)
        )
    if source := found.pack:
        card = pack_card(source.pack, lang, built_in=False)
        return ImportPreview(
            name=card.title,
            picture=source.files.get(card.cover or ""),
            standing=_standing(source, catalogue),
            **card.model_dump(
                include={"kind", "blurb", "author", "greetings", "lore_entries", "expressions"}
            ),
            **shown,
        )
    if faces := found.faces:
        picture = next(iter(faces.pictures.values())).content
        return ImportPreview(
            kind="sprites", name=faces.character, picture=picture, expressions=tuple(faces.pictures), **shown
        )
    chat = found.chats[0]
    return ImportPreview(kind="chat", name=chat.character, blurb=chat.messages[0].takes[0][:400], **shown)


def install(
    parcel: Parcel, catalogue: Catalogue, database: Database, into: str, lang: Lang, now: datetime
) -> Imported:
    """In one transaction. Sprites and chats go `into` a character, by default the one of their name."""
    found, notes = parcel.findings, list(parcel.findings.notes)
    if into and not (found.faces or (found.chats and not found.pack)):
        raise GameError("bad_request", "Only sprites and chat logs can be imported into a character.")
    if found.pack and _was_edited_since(found.pack, catalogue):
        found, notes = replace(found, pack=catalogue.source(found.pack.pack.manifest.id)), [_EDITS_KEPT]
    if found.pack and catalogue.document(found.pack.pack.manifest.id) == found.pack.document:
        found = replace(found, chats=())  # They came with it the first time.

    def character(name: str) -> PackSource:
        if found.pack:
            return found.pack
        packs = _characters_meant(catalogue, into, name, to_redraw=bool(found.faces))
        notes.extend(() if len(packs) == 1 else (_NAMESAKES if packs else _NO_CARD,))
        return catalogue.source(packs[0]) if packs else bare_character(name)

    source = with_faces(character(found.faces.character), found.faces) if found.faces else found.pack
    leads = [(chat, character(chat.character)) for chat in found.chats]
    settings = [
        (chat, lead.pack.manifest.id, catalogue.around(lead.document, supporting=chats.company_in(chat)))
        for chat, lead in leads
    ]
    with database.writing() as connection:
        if source and source.pack.manifest.id not in built_in_ids():
            shelf.install(connection, source)
        for *_, document in settings:
            catalogue.keep_media_of(connection, document)
        made = []
        for chat, lead, document in settings:
            if known := chats.story_made_of(connection, chat, lead):
                notes.append(_IMPORTED_BEFORE)
            made.append(known or chats.add_chat(connection, chat, lead, document, now))
        made += [story_files.add_saved_story(connection, parcel.saved, now)] if parcel.saved else []
        consolidating.run_within(connection, now)
    return Imported(
        pack=described(source.pack) if source else None,
        stories=tuple(made),
        warnings=tuple(localize(note, lang) for note in dict.fromkeys(notes)),
    )


def _standing(source: PackSource, catalogue: Catalogue) -> Literal["new", "installed", "replaces"]:
    if (installed := catalogue.document(source.pack.manifest.id)) is None:
        return "new"
    return "installed" if installed == source.document or _was_edited_since(source, catalogue) else "replaces"


def _was_edited_since(source: PackSource, catalogue: Catalogue) -> bool:
    """Dropping a folder of cards again must not undo what the player has done to one of them."""
    manifest, installed = source.pack.manifest, catalogue.document(source.pack.manifest.id)
    if installed is None or CARD_FILE not in source.pack.media:
        return False
    return ordinal(parse_pack(installed).manifest.version) > ordinal(manifest.version)


def _characters_meant(catalogue: Catalogue, pack_id: str, name: str, *, to_redraw: bool) -> list[str]:
    characters = [card for card in catalogue.cards("en") if card.kind == "character"]
    if pack_id and pack_id not in (card.id for card in characters):
        raise GameError("unknown_pack", "No character has that id.")
    if to_redraw and pack_id in built_in_ids():
        advice = "Export them as a card, import that, and add the pictures to it."
        raise GameError("bad_request", f"A built-in character cannot be changed. {advice}")
    if pack_id:
        return [pack_id]
    characters = [card for card in characters if not (to_redraw and card.built_in)]
    return [card.id for card in characters if (letters(card.title) or card.title) == (letters(name) or name)]
