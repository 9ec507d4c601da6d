"""Media that cannot be read, that do not fit together, or that nothing uses."""

import io
import warnings
import wave
from collections import Counter
from collections.abc import Iterator

from PIL import Image

from engine.checking.places import parts_of
from engine.packs.files import PICTURE_FORMATS
from engine.packs.pack import CARD_FILE, Pack, PackSource
from engine.packs.sprite import Sprite

Size = tuple[int, int]
_PICTURE_KEYS = ("picture", "cover", "background")
_SOUND_KEYS = ("sound", "music", "ambience")
_COMPRESSED_SOUND = (b"OggS", b"fLaC", b"ID3", b"\xff\xfb", b"\xff\xf3", b"\xff\xf2")


def media_problems(source: PackSource, *, decode: bool) -> Iterator[str]:
    """Without `decode`, only a picture's header is read."""
    pack = source.pack
    pictures, sounds, sprites = _uses_in(pack)
    # What a required pack lends is checked with that pack.
    pictures = {path: where for path, where in pictures.items() if path in pack.media}
    sounds = {path: where for path, where in sounds.items() if path in pack.media}

    sizes = {path: _size(source.files[pack.media[path]], decode=decode) for path in pictures}
    for path, where in pictures.items():
        if sizes[path] is None:
            yield f"media/{path}: cannot be read as a picture, for {where}."
    for path, where in sounds.items():
        if not _is_sound(source.files[pack.media[path]]):
            yield f"media/{path}: cannot be read as a sound, for {where}."
    for where, sprite in sprites.items():
        layers = {path: size for path in sorted(sprite.every_picture()) if (size := sizes.get(path))}
        if sprite.framing == "figure":
            yield from _odd_layers(where, layers)
    for path in pack.media:
        if path not in pictures and path not in sounds and path != CARD_FILE:
            yield f"media/{path}: nothing uses it."


def _uses_in(pack: Pack) -> tuple[dict[str, str], dict[str, str], dict[str, Sprite]]:
    """A place that names each picture, one that names each sound, and the sprites by their places."""
    pictures: dict[str, str] = {}
    sounds: dict[str, str] = {}
    sprites: dict[str, Sprite] = {}
    for where, part in parts_of(pack):
        if isinstance(part, Sprite):
            sprites[where] = part
            pictures |= dict.fromkeys(sorted(part.every_picture()), where)
        for key in _PICTURE_KEYS:
            if isinstance(path := getattr(part, key, None), str):
                pictures.setdefault(path, where)
        for key in _SOUND_KEYS:
            named = getattr(part, key, None) or ()
            for path in (named,) if isinstance(named, str) else named:
                sounds.setdefault(path, where)
    for path in pack.media:
        if path.startswith("sounds/"):
            sounds.setdefault(path, "the sounds offered to a model")
    return pictures, sounds, sprites


def _size(content: bytes, *, decode: bool) -> Size | None:
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=PICTURE_FORMATS) as picture,
        ):
            if decode:
                picture.load()
            return picture.size
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError):
        return None


def _is_sound(content: bytes) -> bool:
    """Of a compressed sound only the signature is read, since the engine has no decoder."""
    if content.startswith(_COMPRESSED_SOUND):
        return True
    try:
        with wave.open(io.BytesIO(content)) as sound:
            frames: int = sound.getnframes()
            size: int = frames * sound.getnchannels() * sound.getsampwidth()
            return 0 < size == len(sound.readframes(frames))
    except (wave.Error, EOFError, RuntimeError):
        return False


def _odd_layers(where: str, layers: dict[str, Size]) -> Iterator[str]:
    for (width, height), _ in Counter(layers.values()).most_common(1):
        for path, size in layers.items():
            if size != (width, height):
                others = f"other layers of {where} are {width}×{height}"
                yield f"media/{path}: is {size[0]}×{size[1]}, but {others}."
