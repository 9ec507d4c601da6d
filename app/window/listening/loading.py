"""NumPy and Qt Multimedia are slow to import, so nothing names them until listening is wanted."""

import asyncio
from importlib import import_module

from app.voice.listening.faults import Unheard


async def load_listening() -> None:
    """Afterwards `hearing` and `microphone` can be imported at no cost. Raises `Unheard`."""
    try:
        for name in ("hearing", "microphone"):
            await asyncio.to_thread(import_module, f"app.voice.listening.{name}")
    except ImportError as error:
        raise Unheard("no_sound_system", str(error)) from error
