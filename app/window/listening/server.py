"""The transcription server among the player's connections."""

import asyncio

from app.settings import Connection, Settings
from app.window.preferences import Preferences

TRANSCRIPTION = "transcription"


def saved_server(settings: Settings) -> Connection | None:
    saved = settings.connections.get(TRANSCRIPTION)
    return saved if saved and saved.url and saved.model else None


async def keep_server(preferences: Preferences, connection: Connection, key: str) -> None:
    if key:
        await asyncio.to_thread(preferences.keys.put, connection.url, key)
    endpoint = await preferences.endpoint(TRANSCRIPTION, connection, key)
    former = preferences.settings.connections.get(TRANSCRIPTION)
    saved = connection.model_copy(update={"had_key": bool(endpoint.api_key)})
    await preferences.change(connections=preferences.settings.connections | {TRANSCRIPTION: saved})
    # With its address gone from the settings, a wipe would not find it.
    if former and former.had_key and not preferences.settings.had_key(former.url):
        await asyncio.to_thread(preferences.keys.forget, former.url)
