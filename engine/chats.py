"""An imported chat as a story that can be played on, with its swipes as branches."""

import re
import secrets
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection

from engine import growing
from engine.importers.findings import Chat
from engine.language.writing import HAN, Lang, fold, to_traditional
from engine.packs.fields import OPEN_ROLE
from engine.rules.story import Casting
from engine.store import origins, shelf
from engine.turn.opening import set_out
from engine.turn.transcribing import Exchange, note_the_players_age, opening, takes_of

_SAMPLED = 40


def company_in(chat: Chat) -> list[dict[str, Any]]:
    """Whoever speaks besides the player and the lead."""
    return [
        {"id": who, "name": name, "identity": name} for name, who in _cast(chat).items() if who != OPEN_ROLE
    ]


def story_made_of(connection: Connection, chat: Chat, lead: str) -> str | None:
    """Unless it is in the bin. `lead` is the id of the character's pack."""
    return origins.story_from(connection, _fingerprint(chat, lead))


def add_chat(connection: Connection, chat: Chat, lead: str, document: bytes, now: datetime) -> str:
    """`document` is the pack that has its character and its company."""
    lang, seed = _language_of(chat), secrets.randbits(48)
    casting = Casting(name=chat.player) if chat.player else None
    book = growing.cast_in(growing.book_of(document, lang, "story"), casting, seed)
    digest = shelf.keep(connection, book.pack.manifest.id, document)
    story = growing.add_story(connection, book.name(OPEN_ROLE), lang, now)
    exchanges = [replace(each, takes=list(map(book.expand, each.takes))) for each in _exchanges(chat, now)]
    first = exchanges[0]
    told = first.line is None and len(first.takes) == 1
    draft = set_out(book, digest, seed, casting)
    note_the_players_age(draft, exchanges)
    root = opening(draft, first, list(_cast(chat).values()), told=told)
    position = growing.add_node(connection, book, story, None, *root)
    origins.note(connection, position.here.id, _fingerprint(chat, lead))
    for exchange in exchanges[told:]:
        takes = takes_of(book, position, exchange)
        position, *_ = [growing.add_node(connection, book, story, position, *take) for take in takes]
    growing.leave_at(connection, book, position, now)
    return story


def _fingerprint(chat: Chat, lead: str) -> bytes:
    """Without the times, since one that has no zone is read in the computer's."""
    said = [(message.speaker, message.from_player, message.takes) for message in chat.messages]
    return sha256(repr((lead, chat.player, said)).encode()).digest()


def _cast(chat: Chat) -> dict[str, str]:
    """Ids by name."""
    others = dict.fromkeys(
        m.speaker for m in chat.messages if not m.from_player and m.speaker not in ("", chat.character)
    )
    return {chat.character: OPEN_ROLE} | {name: f"guest-{number}" for number, name in enumerate(others, 1)}


def _exchanges(chat: Chat, now: datetime) -> Iterator[Exchange]:
    cast, line = _cast(chat), None
    sent = next((message.sent for message in chat.messages if message.sent), now)
    for message in chat.messages:
        if line and message.from_player:
            yield Exchange(line, OPEN_ROLE, (), sent)
        sent = message.sent or sent
        if message.from_player:
            line = message.takes[0]
        else:
            yield Exchange(line, cast.get(message.speaker), message.takes, sent)
            line = None
    if line:
        yield Exchange(line, OPEN_ROLE, (), sent)


def _language_of(chat: Chat) -> Lang:
    sample = "".join(message.takes[0][:200] for message in chat.messages[-_SAMPLED:])
    han = "".join(re.findall(f"[{HAN}]", sample))
    if len(han) * 8 < len(sample) or not han:
        return "en"
    as_simplified, as_traditional = (
        sum(map(str.__eq__, han, converted)) for converted in (fold(han), to_traditional(han))
    )
    return "zh-TW" if as_traditional > as_simplified else "zh-CN"
