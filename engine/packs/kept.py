"""What the game makes of its own files. Like bytecode, it lies beside its source and only ever saves time."""

import json
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from engine.files import write_whole


def kept_beside(source: Path, origin: bytes, make: Callable[[], bytes]) -> bytes:
    """It is made again whenever `origin` is not what it was."""
    kept = source.parent / "__pycache__" / f"{source.name}.checked"
    with suppress(OSError):
        seal, _, made = kept.read_bytes().partition(b"\n")
        if seal == _seal(origin, made):
            return made
    made = make()
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        write_whole(kept, _seal(origin, made) + b"\n" + made)
    return made


def stock_document(name: str) -> object:
    """One of the YAML files of this package."""
    source = Path(__file__).with_name(name)
    written = source.read_bytes()

    def as_json() -> bytes:
        import yaml

        return json.dumps(yaml.load(written, yaml.CSafeLoader)).encode()

    return json.loads(kept_beside(source, written, as_json))


def _seal(origin: bytes, made: bytes) -> bytes:
    return sha256(origin + made).hexdigest().encode()
