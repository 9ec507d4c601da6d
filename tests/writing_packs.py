"""Small packs, written out as an author would."""

import yaml

from engine.importing import unwrap
from engine.view.cards import described


def check_pack(path):
    """What importing it would give, with its warnings."""
    found = unwrap(path, lambda _pack_id: None).findings
    return described(found.pack.pack), [note.text for note in found.notes]


def write_pack(parent, pack_id, *resources, media=(), **manifest):
    folder = parent / f"{pack_id}-{manifest.get('version', 1)}"
    (folder / "media").mkdir(parents=True)
    manifest = {"format": 1, "id": pack_id, "version": 1, "title": pack_id, "blurb": "A test.", **manifest}
    (folder / "pack.yaml").write_text(yaml.safe_dump(manifest))
    (folder / "all.yaml").write_text(yaml.safe_dump_all(resources, sort_keys=False))
    for name, content in dict(media).items():
        (folder / "media" / name).write_bytes(content)
    return folder


def character(name="Ilse", **more):
    return {"kind": "character", "id": name.lower(), "name": name, "identity": "A ferry pilot.", **more}


def worldbook(*entries, **more):
    numbered = [{"id": f"e{number}", **entry} for number, entry in enumerate(entries)]
    return {"kind": "worldbook", "id": "book", "entries": numbered, **more}


def plot(**more):
    return {
        "kind": "plot",
        "id": "crossing",
        "title": "Crossing with {{char}}",
        "goal": "Get across.",
        "starts": "2001-01-01T09:00",
        "first_scene": "deck",
        "scenes": [{"id": "deck", "name": "Deck", "description": "Wet."}],
        "opening": [{"say": more.get("lead", "lead"), "text": "All aboard, {{user}}."}],
        "idle_suggestions": ["I wait.", "I look."],
        **more,
    }
