"""The player's settings file. It never holds a key; see `app.keys`."""

import json
import os
import shutil
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from app.translations import Language

FILE_NAME = "settings.json"
TIMEOUT_SECONDS = (1, 3600)
CONTEXT_TOKENS = (2048, 2_000_000)

TextSpeed = Literal["slow", "normal", "fast", "instant"]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", protected_namespaces=())

    format: Literal[1] = 1
    language: Language | None = None
    """None follows the system."""
    text_speed: TextSpeed = "normal"
    music_volume: int = Field(default=80, ge=0, le=100)
    effects_volume: int = Field(default=80, ge=0, le=100)
    """Ambience and the sounds of beats."""
    storyteller: Literal["offline", "model"] = "offline"
    model_url: str = ""
    model_name: str = ""
    model_timeout: float = Field(default=120.0, ge=TIMEOUT_SECONDS[0], le=TIMEOUT_SECONDS[1])
    model_context_tokens: int = Field(default=8192, ge=CONTEXT_TOKENS[0], le=CONTEXT_TOKENS[1])

    @field_validator("model_url")
    @classmethod
    def _plain_web_address(cls, url: str) -> str:
        if url and not is_plain_web_address(url):
            raise ValueError("should be an http:// or https:// address with no user name, password or query")
        return url


def is_plain_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        reachable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    # A user name or a query is where a key would slip into the file.
    return reachable and "@" not in parts.netloc and not parts.query


def load_settings(data_dir: Path) -> tuple[Settings, list[str]]:
    """Return the settings and a sentence for each bad value, which falls back to its default."""
    try:
        stored = json.loads((data_dir / FILE_NAME).read_bytes())
    except FileNotFoundError:
        return Settings(), []
    except (OSError, ValueError) as error:
        return Settings(), [f"{FILE_NAME} should be a readable JSON file: {error}"]
    if not isinstance(stored, dict):
        return Settings(), [f"{FILE_NAME} should hold a JSON object"]
    try:
        return Settings.model_validate(stored), []
    except ValidationError as error:
        faults = {str(fault["loc"][0]): fault["msg"] for fault in error.errors()}
    for name in faults.keys() - Settings.model_fields.keys():
        faults[name] = f"Not a setting; the settings are {', '.join(Settings.model_fields)}"
    kept = {name: value for name, value in stored.items() if name not in faults}
    return Settings.model_validate(kept), [f"{name}: {fault}" for name, fault in faults.items()]


def save_settings(data_dir: Path, settings: Settings) -> None:
    """Replace the file in one step. One that could not be read in full is first copied to `.bak`."""
    data_dir.mkdir(parents=True, exist_ok=True)
    path = data_dir / FILE_NAME
    if load_settings(data_dir)[1]:
        shutil.copyfile(path, path.with_suffix(".json.bak"))
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(settings.model_dump_json(indent=2) + "\n")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
