"""The player's settings file. It never holds a key; see `app.keys`."""

from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, field_validator

from app.settings_file import allowed_values, read_object, safe_name
from app.translations import Language
from engine.connecting import Protocol, Transport
from engine.files import write_whole
from engine.limits import RETELLINGS_A_DAY
from engine.view.health import Finding
from engine.view.wishes import Wishes

FILE_NAME = "settings.json"
TIMEOUT_SECONDS = (1, 3600)
CONTEXT_TOKENS = (2048, 2_000_000)
TEXT_SIZES = (80, 160)
EMBEDDINGS, SPEECH = "embeddings", "speech"

TextSpeed = Literal["slow", "normal", "fast", "instant"]


class Connection(BaseModel):
    """How one source was last used. Of a LAPP profile it holds only `provider` and `model`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    url: str = ""
    provider: str = ""
    model: str = ""
    had_key: bool = False
    """Tells a key that was not kept from a server that needs none."""
    protocol: Protocol = "openai-chat"
    transport: Transport | None = None
    stream: bool = True
    context_tokens: int = Field(default=8192, ge=CONTEXT_TOKENS[0], le=CONTEXT_TOKENS[1])
    timeout: float = Field(default=120.0, ge=TIMEOUT_SECONDS[0], le=TIMEOUT_SECONDS[1])

    @field_validator("url")
    @classmethod
    def _plain_web_address(cls, url: str) -> str:
        if url and not is_plain_web_address(url):
            raise ValueError("should be an http:// or https:// address with no user name, password or query")
        return url

    def is_at(self, url: str) -> bool:
        return bool(url) and self.url.rstrip("/") == url.rstrip("/")


class Settings(Wishes):
    format: Literal[1] = 1
    language: Language | None = None
    """None follows the system."""
    text_speed: TextSpeed = "normal"
    auto_pause: int = Field(default=50, ge=0, le=100)
    """How long Auto stays on a finished page, from a glance to a slow second reading."""
    text_size: int = Field(default=100, ge=TEXT_SIZES[0], le=TEXT_SIZES[1])
    """Of the story's text, in percent."""
    font: str = ""
    """The family of the story's text. Empty for the game's own choice."""
    theme: Literal["system", "dark", "light"] = "dark"
    high_contrast: bool = False
    reduced_motion: bool = False
    feeling_marks: bool = True
    """The sign of a strong feeling beside the name plate."""
    music_volume: int = Field(default=80, ge=0, le=100)
    effects_volume: int = Field(default=80, ge=0, le=100)
    """Ambience and the sounds of beats."""
    speech: Literal["off", "built_in", "server"] = "off"
    speak_narration: bool = False
    voice_volume: int = Field(default=90, ge=0, le=100)
    voices: dict[str, str] = {}
    """The player's choices, by `engine:language:character`."""
    self_voicing: bool = False
    listening: Literal["off", "server", "local"] = "off"
    listening_model: str = ""
    """For `local`: a folder, or a name on the model hub."""
    hear_tone: bool = True
    spoilers: bool = False
    storyteller: Literal["offline", "model"] = "offline"
    source: str = ""
    """The key in `connections` of the last model used, which is kept during offline play."""
    connections: dict[str, Connection] = {}
    """By a preset's id, `other` or `lapp`. Also `embeddings`, `speech` and `transcription`."""
    retellings_a_day: int = Field(default=RETELLINGS_A_DAY, ge=0, le=1000)
    """Requests in which the model sums up a stretch of the story."""
    recall_by_meaning: bool = False
    embed_imported: bool = False
    keep_in_tray: bool = False
    asked_on_closing: bool = False
    """`keep_in_tray` is the player's own choice, made on closing or in the settings."""
    warned_of_no_tray: bool = False

    @property
    def wishes(self) -> Wishes:
        return Wishes.model_validate(self.model_dump(include=set(Wishes.model_fields)))

    @property
    def embeddings(self) -> Connection | None:
        saved = self.connections.get(EMBEDDINGS)
        return saved if self.recall_by_meaning and saved and saved.url and saved.model else None

    @property
    def has_speech_server(self) -> bool:
        saved = self.connections.get(SPEECH)
        return bool(saved and saved.url and saved.model)

    @property
    def speech_server(self) -> Connection | None:
        return self.connections[SPEECH] if self.speech == "server" and self.has_speech_server else None

    @property
    def connection(self) -> Connection | None:
        return self.connections.get(self.source)

    def had_key(self, url: str) -> bool:
        """A key belongs to its address, whichever source it was entered under."""
        return any(each.had_key and each.is_at(url) for each in self.connections.values())


def is_plain_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        reachable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    # A user name or a query is where a key would slip into the file.
    return reachable and "@" not in parts.netloc and not parts.query


def load_settings(data_dir: Path) -> tuple[Settings, list[Finding]]:
    """Return the settings and all that is wrong with the file. A bad value falls back to its default."""
    stored, problems = read_object(data_dir / FILE_NAME)
    connections = stored.get("connections")
    usable, incomplete = {}, set()
    for source, fields in connections.items() if isinstance(connections, dict) else ():
        name = f"connections.{safe_name(source)}"
        if not (isinstance(source, str) and isinstance(fields, dict)):
            problems.append(Finding.of("failure", "settings.group", name=name))
            continue
        usable[source] = kept = allowed_values(Connection, fields, problems, f"{name}.")
        # With a default in place of one of these, the story could be sent somewhere that was not meant.
        if (fields.keys() - kept.keys()) & {"url", "provider", "model"}:
            incomplete.add(source)
    if isinstance(connections, dict):
        stored["connections"] = usable
    if is_newer := type(stored.get("format")) is int and stored["format"] > Settings().format:
        del stored["format"]
    settings = Settings.model_validate(allowed_values(Settings, stored, problems))
    if is_newer:
        problems = [Finding.of("warning", "settings.newer"), *(p for p in problems if p.what != "unknown")]
    if settings.source in incomplete or (settings.source and not settings.connection):
        if settings.storyteller == "model":
            problems.append(Finding.of("warning", "settings.offline"))
        settings = settings.model_copy(update={"source": "", "storyteller": "offline"})
    return settings, problems


def is_unread(problems: list[Finding]) -> bool:
    """The file would not open, so the defaults that came back say nothing of what it holds."""
    return any(problem.what == "closed" for problem in problems)


def laid_over_the_file(data_dir: Path, chosen: Settings) -> Settings:
    """For choices that were made while it was unread. Raises `OSError` if it still is."""
    stored, problems = load_settings(data_dir)
    if is_unread(problems):
        raise OSError(problems[0].detail)
    values = stored.model_dump()
    for name, value in chosen.model_dump(exclude_defaults=True).items():
        values[name] = values[name] | value if isinstance(value, dict) else value
    return Settings.model_validate(values)


def save_settings(data_dir: Path, settings: Settings) -> None:
    """Replace the file in one step. One that could not be read in full is first copied to `.bak`."""
    data_dir.mkdir(parents=True, exist_ok=True)
    path = data_dir / FILE_NAME
    if load_settings(data_dir)[1]:
        write_whole(path.with_suffix(".json.bak"), path.read_bytes())
    write_whole(path, f"{settings.model_dump_json(indent=2)}\n".encode())
