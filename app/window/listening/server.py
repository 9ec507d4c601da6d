"""The transcription server among the player's connections."""

from app.settings import Connection, Settings

TRANSCRIPTION = "transcription"


def saved_server(settings: Settings) -> Connection | None:
    saved = settings.connections.get(TRANSCRIPTION)
    return saved if saved and saved.url and saved.model else None
