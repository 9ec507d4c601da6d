"""Putting the settings into effect, and keeping them, without making the window wait."""

import asyncio
from pathlib import Path

from PySide6.QtCore import QLocale, QObject, Signal

from app.keys import Keys
from app.settings import Settings, load_settings, save_settings
from app.translations import Language, closest_language, read_catalogue, use_catalogue
from engine.game import ModelEndpoint


class Preferences(QObject):
    """`model` is the storyteller in force: the one given on the command line, until the player picks one."""

    changed = Signal()
    unsaved = Signal(str)

    def __init__(self, data_dir: Path, flagged_model: ModelEndpoint | None) -> None:
        super().__init__()
        self.settings = Settings()
        self.problems: list[str] = []
        self.keys = Keys()
        self.model = flagged_model
        self.flagged = flagged_model is not None
        self._data_dir = data_dir
        # Changes wait on threads, and must still take effect in the order in which they were made.
        self._in_order = asyncio.Lock()

    @property
    def language(self) -> Language:
        return self.settings.language or closest_language(QLocale.system().uiLanguages())

    async def load(self) -> None:
        self.settings, self.problems = await asyncio.to_thread(load_settings, self._data_dir)
        use_catalogue(await asyncio.to_thread(read_catalogue, self.language))
        if not self.flagged:
            self.model = await self._saved_model()

    async def change(self, **values: object) -> None:
        async with self._in_order:
            self.settings = Settings.model_validate(self.settings.model_dump() | values)
            if "language" in values:
                use_catalogue(await asyncio.to_thread(read_catalogue, self.language))
            if "storyteller" in values:
                self.model, self.flagged = await self._saved_model(), False
            self.changed.emit()
            try:
                await asyncio.to_thread(save_settings, self._data_dir, self.settings)
            except OSError as error:
                self.unsaved.emit(str(error))

    async def use_model(self, model: ModelEndpoint) -> None:
        """When it comes without a key, the one already kept for its URL stays."""
        if model.api_key:
            await asyncio.to_thread(self.keys.put, model.url, model.api_key)
        await self.change(
            storyteller="model",
            model_url=model.url,
            model_name=model.model,
            model_timeout=model.timeout,
            model_context_tokens=model.context_tokens,
        )

    async def forget_key(self) -> None:
        await asyncio.to_thread(self.keys.forget, self.settings.model_url)
        await self.change(storyteller=self.settings.storyteller)

    async def _saved_model(self) -> ModelEndpoint | None:
        saved = self.settings
        if saved.storyteller == "offline" or not saved.model_url or not saved.model_name:
            return None
        key = await asyncio.to_thread(self.keys.get, saved.model_url)
        return ModelEndpoint(
            saved.model_url, saved.model_name, key, saved.model_timeout, saved.model_context_tokens
        )
