"""Finding a Whisper model: in a folder, or by its name on the hub. Only `download` uses the network."""

import asyncio
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from app.voice.listening.faults import Unheard

DEFAULT_MODEL = "Systran/faster-whisper-small"
"""The smallest Whisper that is good at Chinese, and still quick enough without a graphics card."""
_HUB_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?", re.ASCII)
# Without its own tokenizer, faster-whisper would fetch one unasked.
_NEEDED = ("model.bin", "config.json", "tokenizer.json")
_TRANSFORMERS_WEIGHTS = ("*.safetensors", "pytorch_model*.bin", "*.pt")
_DOWNLOAD = "import sys, faster_whisper; faster_whisper.download_model(sys.argv[1])"


def is_hub_name(model: str) -> bool:
    return _HUB_NAME.fullmatch(model) is not None


def check_extra() -> None:
    if find_spec("faster_whisper") is None:
        raise Unheard("no_extra")


def folder_of(model: str) -> Path:
    """Reads the disk. Raises `Unheard` unless faster-whisper can use what is there."""
    check_extra()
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


async def download(model: str) -> None:
    """Into the hub's cache. It is a process because the hub's threads can be stopped in no other way."""
    await asyncio.to_thread(check_extra)
    if not is_hub_name(model):
        raise Unheard("bad_name", model)
    process = _start_download(model)
    try:
        if await asyncio.to_thread(process.wait):
            raise Unheard("download_failed", model)
    finally:
        process.kill()


def _start_download(model: str) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        # -P keeps the working folder off the import path.
        [sys.executable, "-P", "-c", _DOWNLOAD, model],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _downloaded(model: str) -> Path:
    try:
        from faster_whisper import download_model
    except (ImportError, OSError) as error:
        raise Unheard("no_extra", str(error)) from error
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
