"""Backyard's archive: a character, with scenarios and the chats that were played in them."""

import posixpath
from typing import Any

from engine.errors import GameError
from engine.importers.assets import with_pictures
from engine.importers.card_packs import card_pack
from engine.importers.card_shapes import from_backyard
from engine.importers.chat_logs import moment, refuse_too_many, takes_from
from engine.importers.findings import Chat, Findings, Message
from engine.importers.looks import USUAL_EXPRESSIONS, expression_called
from engine.importers.notes import Note, Notes
from engine.importers.parsing import json_file
from engine.importers.placeholders import respelt
from engine.importers.values import Data, listed, mapping, text, texts
from engine.packs.files import Zip

MANIFEST = "manifest.json"


def is_byaf(archive: Zip) -> bool:
    return MANIFEST in archive and any(name.startswith("characters/") for name in archive)


def read_byaf(archive: Zip, fallback_name: str, notes: Notes) -> Findings:
    manifest = _document(archive, MANIFEST)
    if not (paths := texts(manifest.get("characters"))):
        raise GameError("bad_pack", f"The archive's {MANIFEST} names no character.")
    character = _document(archive, paths[0])
    named = dict.fromkeys(map(posixpath.normpath, texts(manifest.get("scenarios"))))
    scenarios = [_document(archive, path) for path in named]
    main = scenarios[0] if scenarios else {}
    for _ in scenarios[1:]:
        notes.add(Note.SCENARIOS)
    greetings = takes_from(said for each in scenarios for said in _said(each.get("firstMessages")))
    data = from_backyard(
        {
            "aiName": character.get("name"),
            "aiDisplayName": character.get("displayName"),
            "aiPersona": character.get("persona"),
            "loreItems": character.get("loreItems"),
            "scenario": main.get("narrative"),
            "basePrompt": main.get("formattingInstructions"),
            "firstMessage": next(iter(greetings), ""),
            "customDialogue": [respelt(said) for said in _said(main.get("exampleMessages"))],
        }
    )
    data |= {
        "alternate_greetings": list(greetings[1:]),
        "creator": text(mapping(manifest.get("author")).get("name")),
        "assets": _assets(character, posixpath.dirname(paths[0]), main),
    }
    source = card_pack(with_pictures(data, archive, b"", notes), notes, fallback_name)
    name = source.pack.manifest.title.versions[0]
    chats = [Chat(name, "", messages) for each in scenarios if (messages := _messages(each, name, notes))]
    refuse_too_many(sum(len(message.takes) for chat in chats for message in chat.messages))
    return Findings(pack=source, chats=tuple(chats))


def _document(archive: Zip, path: str) -> Data:
    if (name := posixpath.normpath(path)) not in archive:
        raise GameError("bad_pack", f"The archive lacks {path[:200]}, which its manifest names.")
    return mapping(json_file(archive[name], name))


def _said(messages: Any) -> list[str]:
    return texts([mapping(message).get("text", message) for message in listed(messages)])


def _assets(character: Data, folder: str, scenario: Data) -> list[Data]:
    assets = []
    for place, image in enumerate(map(mapping, listed(character.get("images")))):
        path, label = text(image.get("path")), text(image.get("label"))
        uri = posixpath.normpath(posixpath.join(folder, path))
        kind = "emotion" if place and expression_called(label) in USUAL_EXPRESSIONS else "icon"
        assets.append(
            {"type": kind, "name": (label or posixpath.basename(path)) if place else "main", "uri": uri}
        )
    if background := text(scenario.get("backgroundImage")):
        assets.append({"type": "background", "name": "main", "uri": posixpath.normpath(background)})
    return assets


def _messages(scenario: Data, name: str, notes: Notes) -> tuple[Message, ...]:
    written = found if isinstance(found := scenario.get("messages"), list) else []
    refuse_too_many(len(written))
    messages = []
    for message in map(mapping, written):
        from_player = message.get("type") == "human"
        outputs = [message] if from_player else list(map(mapping, listed(message.get("outputs"))))
        outputs.sort(key=_last_shown, reverse=True)
        if takes := takes_from(output.get("text") for output in outputs):
            sent = moment(outputs[0].get("createdAt") or outputs[0].get("activeTimestamp"))
            messages.append(Message("" if from_player else name, from_player, takes, sent))
        else:
            notes.add(Note.BLANK)
    return tuple(messages)


def _last_shown(output: Data) -> float:
    return shown.timestamp() if (shown := moment(output.get("activeTimestamp"))) else 0
