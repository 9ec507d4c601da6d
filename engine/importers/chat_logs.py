"""The chat logs of SillyTavern, TavernAI and Chub."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Any

from engine.errors import GameError
from engine.importers.findings import Chat, Message
from engine.importers.notes import Note, Notes
from engine.importers.parsing import from_json
from engine.importers.placeholders import respelt
from engine.importers.values import Data, first, flag, listed, mapping, name_from, number, text
from engine.packs.files import too_large

MAX_MESSAGES = 200_000
"""Swipes count."""
MAX_SPEAKERS = 200

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_SPELT_DATE = re.compile(r"([a-z]{3})[a-z]* (\d\d?), (\d{4}),? (\d\d?):(\d\d)(?::(\d\d))?\s*([ap]m)?")
_AT_DATE = re.compile(r"(\d{4})-(\d\d?)-(\d\d?) ?@(\d\d?)h ?(\d\d?)m ?(\d\d?)s(?: ?(\d{1,3})ms)?")
_LOG_START = re.compile(r'\s*+\{[^\n]*?"(?:mes|user_name|character_names?|chat_metadata)"')
_LEAST_MILLISECONDS = 10**11
_NOBODY = ("", "unused", "you")


def is_log_line(line: Any) -> bool:
    fields = mapping(line)
    return _is_header(fields) or ("mes" in fields and bool(fields.keys() & {"name", "is_user"}))


def _is_header(line: Data) -> bool:
    names = {"user_name", "character_name", "character_names", "create_date"} & line.keys()
    return "mes" not in line and ("chat_metadata" in line or len(names) > 1)


def log_lines(written: str, notes: Notes) -> list[Any]:
    """Empty unless it begins as a log does."""
    if not _LOG_START.match(written):
        return []
    refuse_too_many(written.count("\n") // 2)  # Blank lines may stand between messages.
    lines: list[Any] = []
    # Not splitlines, which also splits at separators inside a message.
    for place, line in enumerate(written.split("\n"), 1):
        if not line.strip():
            continue
        try:
            parsed = from_json(line)
        except ValueError:
            parsed = None
        if is_log_line(parsed):
            lines.append(parsed)
        elif lines:
            notes.add(Note.DAMAGED_LINES, str(place))
        else:
            break
    return lines


def read_log(lines: Sequence[Any], fallback_name: str, notes: Notes) -> Chat:
    refuse_too_many(len(lines))
    header = next(filter(_is_header, map(mapping, lines)), {})
    if text(mapping(header.get("chat_metadata")).get("note_prompt")).strip():
        notes.add(Note.AUTHORS_NOTE)
    said = [line for line in map(mapping, lines) if "mes" in line]
    replying = Counter(
        name_from(line.get("name"))
        for line in said
        if not (_from_player(line) or _hidden(line) or _narrated(line))
    )
    named = name_from(header.get("character_name"))
    speakers = [name for name, _ in replying.most_common() if name]
    if len(speakers) > MAX_SPEAKERS:
        raise too_large("The chat", len(speakers), MAX_SPEAKERS, "speakers")
    character = named if named in speakers else next(iter(speakers + _real([named])), fallback_name)
    typing = Counter(name_from(line.get("name")) for line in said if _from_player(line))
    player = next(iter(_real([*dict(typing.most_common()), name_from(header.get("user_name"))])), "")
    messages = tuple(filter(None, (_message(line, character, notes) for line in said)))
    if not messages:
        raise GameError("bad_pack", "The chat log has no messages to show.")
    refuse_too_many(sum(len(message.takes) for message in messages))
    return Chat(character, player, messages)


def refuse_too_many(messages: int) -> None:
    if messages > MAX_MESSAGES:
        raise too_large("The chat", messages, MAX_MESSAGES, "messages and swipes")


def _real(names: Iterable[str]) -> list[str]:
    return [name for name in names if name.lower() not in _NOBODY]


def _from_player(line: Data) -> bool:
    return bool(flag(line.get("is_user")))


def _hidden(line: Data) -> bool:
    return bool(flag(line.get("is_system")))


def _narrated(line: Data) -> bool:
    return mapping(line.get("extra")).get("type") == "narrator"


def _message(line: Data, character: str, notes: Notes) -> Message | None:
    if _hidden(line):
        notes.add(Note.HIDDEN)
        return None
    if any(mapping(line.get("extra")).get(kind) for kind in ("image", "file", "media", "files")):
        notes.add(Note.ATTACHMENTS)
    shown, *swipes = (
        mapping(each).get("message", each) for each in (line["mes"], *listed(line.get("swipes")))
    )
    # A message that was edited may differ from the swipe that it stands for.
    replaced = number(line.get("swipe_id")) if text(shown) else None
    if not (takes := takes_from([shown, *(swipe for n, swipe in enumerate(swipes) if n != replaced)])):
        notes.add(Note.BLANK)
        return None
    from_player = _from_player(line)
    speaker = "" if _narrated(line) else name_from(line.get("name")) or ("" if from_player else character)
    return Message(speaker, from_player, takes, moment(first(line, "send_date", "gen_finished")))


def takes_from(written: Iterable[Any]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (respelt(text(each)).strip() for each in written))))


def moment(value: Any) -> datetime | None:
    """A time without a zone was written by the clock of the player's own computer."""
    try:
        if (count := number(value)) is not None:
            found = datetime.fromtimestamp(count / 1000 if count >= _LEAST_MILLISECONDS else count, UTC)
        else:
            found = datetime.fromisoformat(_as_iso(text(value).strip()))
        return (found if found.tzinfo else found.astimezone()) if 1970 < found.year < 3000 else None
    except (ValueError, OverflowError, OSError):
        return None


def _as_iso(written: str) -> str:
    if found := _AT_DATE.fullmatch(written):
        parts = [int(part or 0) for part in found.groups()]
    elif found := _SPELT_DATE.fullmatch(written.lower()):
        day, year, hour, minute, second = (int(part or 0) for part in found.groups()[1:6])
        hour = hour % 12 + 12 * (found[7] == "pm") if found[7] else hour
        parts = [year, _MONTHS.index(found[1]) + 1, day, hour, minute, second, 0]
    else:
        return written
    return "{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}".format(*parts)
