"""Finding a Whisper model: in a folder, or by its name on the hub. Only `download` uses the network."""

import re
from pathlib import Path

from app.voice.listening.faults import Unheard

DEFAULT_MODEL = "Systran/faster-whisper-small"
"""The smallest Whisper that is good at Chinese, and still quick enough without a graphics card."""
_HUB_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?", re.ASCII)
# Without its own tokenizer, faster-whisper would fetch one unasked.
_NEEDED = ("model.bin", "config.json", "tokenizer.json")
_TRANSFORMERS_WEIGHTS = ("*.safetensors", "pytorch_model*.bin", "*.pt")


def is_hub_name(model: str) -> bool:
    return _HUB_NAME.fullmatch(model) is not None


def folder_of(model: str) -> Path:
    """Reads the disk. Raises `Unheard` unless faster-whisper can use what is there."""
    named = is_hub_name(model)
    folder = _downloaded(model) if named else Path(model).expanduser()
    if not folder.is_dir():
        raise Unheard("no_folder" if folder.is_absolute() else "bad_name", model)
    missing = [name for name in _NEEDED if not (folder / name).is_file()]
    if "model.bin" in missing and _is_for_transformers(folder):
        raise Unheard("unconverted", model)
    if missing:
        raise Unheard("not_downloaded", model) if named else Unheard("not_a_model", ", ".join(missing))
    return folder


def download(model: str) -> None:
    """Into the hub's cache."""
    from faster_whisper import download_model

    if not is_hub_name(model):
        raise Unheard("bad_name", model)
    try:
        download_model(model)
    except Exception as error:  # The hub's client lets through whatever its transports raise.
        raise Unheard("download_failed", model) from error


def _downloaded(model: str) -> Path:
    from faster_whisper import download_model

    try:
        return Path(download_model(model, local_files_only=True))
    except OSError as error:
        raise Unheard("not_downloaded", model) from error
    except ValueError as error:
        raise Unheard("bad_name", model) from error


def _is_for_transformers(folder: Path) -> bool:
    """A download brings no weights of that kind, so its configuration has to tell."""
    config = folder / "config.json"
    declared = config.is_file() and b'"transformers_version"' in config.read_bytes()
    return declared or any(any(folder.glob(pattern)) for pattern in _TRANSFORMERS_WEIGHTS)
