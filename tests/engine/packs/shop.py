"""Small packs, written where a test wants them."""

import io

import yaml
from PIL import Image

CHARACTER = {"kind": "character", "id": "ada", "name": "Ada", "identity": "A clockmaker."}
PLOT = {
    "kind": "plot",
    "id": "visit",
    "title": "A visit",
    "goal": "Talk.",
    "starts": "2001-01-01T10:00",
    "first_scene": "shop",
    "scenes": [{"id": "shop", "name": "Shop", "description": "Clocks."}],
    "opening": [{"text": "A bell rings."}],
    "idle_suggestions": ["I wait.", "I look."],
}


def manifest(name="shop", **more):
    return {"format": 1, "id": name, "version": "1", "title": "Shop", "blurb": "Small.", **more}


def png(width=4, height=4):
    content = io.BytesIO()
    Image.new("1", (width, height)).save(content, "PNG")
    return content.getvalue()


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def write_pack(folder, *resources, media=(), **more):
    files = {
        "pack.yaml": yaml.safe_dump(manifest(folder.name, **more), sort_keys=False),
        "story.yaml": "---\n".join(yaml.safe_dump(each, sort_keys=False) for each in resources),
    }
    return write_files(folder, files | {f"media/{name}": content for name, content in dict(media).items()})
