"""Putting the settings into effect, and keeping them, without making the window wait."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from app.keys import Keys
from app.settings import (
    EMBEDDINGS,
    SPEECH,
    Connection,
    Settings,
    is_unread,
    laid_over_the_file,
    load_settings,
    save_settings,
)
from app.translations import Language, read_catalogue, tr, use_catalogue
from app.window.connection.sources import OFFLINE, PROFILE, all_sources, endpoint_for
from app.window.faults import KeyNotKept
from app.window.kit.look import adopt, interface_language
from engine.connecting import ModelEndpoint
from engine.errors import GameError
from engine.view.health import Finding


class Preferences(QObject):
    """`model` is the storyteller in force: the one given on the command line, until the player picks one."""

    changed = Signal()
    unsaved = Signal(str)

    def __init__(self, data_dir: Path, flagged_model: ModelEndpoint | None) -> None:
        super().__init__()
        self.settings = Settings()
        self._findings: list[Finding] = []
        self.fault: GameError | None = None
        """Why the saved model could not be taken up at start."""
        self.keys = Keys()
        self.model = self._flagged_model = flagged_model
        self.embedder: ModelEndpoint | None = None
        self.speech_server: ModelEndpoint | None = None
        """The one that is saved, whether or not it is in use."""
        self.data_dir = data_dir
        # Changes wait on threads, and must still take effect in the order in which they were made.
        self._in_order = asyncio.Lock()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)

    @property
    def problems(self) -> list[str]:
        """What was wrong with the file at start. A notice has few lines, so the first says where all are."""
        if not self._findings:
            return []
        from app.doctor.wording import worded

        problems = [worded(finding).message for finding in self._findings]
        if len(problems) > 1:
            where = tr("All {count} are listed under Settings > Your data > Check.", count=len(problems))
            problems.insert(0, where)
        return problems

    @property
    def language(self) -> Language:
        return interface_language(self.settings)

    @property
    def flagged(self) -> bool:
        return self.model is not None and self.model is self._flagged_model

    @property
    def source(self) -> str | None:
        """Where the storyteller in force comes from; None for the command line."""
        if self.model is None:
            return OFFLINE
        return None if self.flagged else self.settings.source

    @property
    def last_model(self) -> str | None:
        """The name of the model that `resume` returns to."""
        last = self._flagged_model or self.settings.connection
        return last.model if last else None

    @property
    def embedder_lacks_key(self) -> bool:
        return self.embedder is None and self.settings.embeddings is not None

    @property
    def speech_server_lacks_key(self) -> bool:
        return self.speech_server is None and self.settings.speech_server is not None

    async def load(self) -> None:
        await self.load_look()
        await self.load_servers()

    async def load_look(self) -> None:
        """All that the title screen needs."""
        self.settings, self._findings = await asyncio.to_thread(load_settings, self.data_dir)
        adopt(self.settings)
        use_catalogue(await asyncio.to_thread(read_catalogue, self.language))

    async def load_servers(self) -> None:
        await asyncio.to_thread(all_sources)  # The presets are read from disk once, so let it be here.
        saved = self.settings.connection
        if saved and self.settings.storyteller == "model" and not self.flagged:
            try:
                self.model = await self.endpoint(self.settings.source, saved)
            except GameError as error:
                self.fault = error
        await self._take_up_servers()

    async def endpoint(self, source: str, connection: Connection, key: str = "") -> ModelEndpoint:
        """Raises `GameError` for an unusable profile, or for a key that is needed and was not kept."""
        endpoint = await asyncio.to_thread(endpoint_for, source, connection, self.keys, key)
        if not endpoint.api_key and self.settings.had_key(connection.url):
            raise KeyNotKept
        return endpoint

    def preview(self, **values: object) -> None:
        """Put values into effect without writing them, for a slider that is still being dragged."""
        self.settings = Settings.model_validate(self.settings.model_dump() | values)
        self.changed.emit()

    async def change(self, **values: object) -> None:
        async with self._in_order:
            await self._keep(**values)

    async def use(self, source: str, connection: Connection | None = None, key: str = "") -> None:
        """With no connection, the one that the source remembers; with no key, the one kept for its address.

        Raises `GameError`, and changes nothing, where `endpoint` does.
        """
        async with self._in_order:
            if source == OFFLINE:
                self.model = self.fault = None
                # Leaving a model that was never saved is no reason to unseat the one that was.
                await self._keep(**{} if self._flagged_model else {"storyteller": "offline"})
                return
            connection = connection or self.settings.connections[source]
            if key:
                await asyncio.to_thread(self.keys.put, connection.url, key)
            self.model = await self.endpoint(source, connection, key)
            self._flagged_model = self.fault = None
            if key:  # They may share an address, and so a key.
                await self._take_up_servers()
            had_key = source != PROFILE and bool(self.model.api_key)
            connections = self.settings.connections | {
                source: connection.model_copy(update={"had_key": had_key})
            }
            await self._keep(storyteller="model", source=source, connections=connections)

    async def use_embedder(self, connection: Connection | None, key: str = "") -> None:
        """None turns recall by meaning off, and keeps its address for later."""
        async with self._in_order:
            if connection is None:
                self.embedder = None
                await self._keep(recall_by_meaning=False)
            else:
                await self._keep_server(EMBEDDINGS, connection, key, recall_by_meaning=True)

    async def use_speech_server(self, connection: Connection, key: str = "") -> None:
        async with self._in_order:
            await self._keep_server(SPEECH, connection, key, speech="server")

    async def keep_server(self, source: str, connection: Connection, key: str = "") -> None:
        async with self._in_order:
            await self._keep_server(source, connection, key)

    async def _keep_server(self, source: str, connection: Connection, key: str, **values: object) -> None:
        if key:
            await asyncio.to_thread(self.keys.put, connection.url, key)
        endpoint, former = await self.endpoint(source, connection, key), self.settings.connections.get(source)
        saved = connection.model_copy(update={"had_key": bool(endpoint.api_key)})
        values["connections"] = self.settings.connections | {source: saved}
        await self._take_up_servers(self.settings.model_copy(update=values))
        await self._keep(**values)
        # With its address gone from the settings, a wipe would not find it.
        if former and former.had_key and not self.settings.had_key(former.url):
            await asyncio.to_thread(self.keys.forget, former.url)

    async def resume(self) -> None:
        """Return to the model that was left for the offline storyteller."""
        if self._flagged_model:
            self.model = self._flagged_model
            self.changed.emit()
        else:
            await self.use(self.settings.source)

    async def forget_key(self, url: str) -> None:
        async with self._in_order:
            await asyncio.to_thread(self.keys.forget, url)
            if self.model and self.model.url == url and not self.flagged:
                self.model = replace(self.model, api_key=None)
            if (embeddings := self.settings.embeddings) and embeddings.is_at(url):
                self.embedder = await asyncio.to_thread(endpoint_for, EMBEDDINGS, embeddings, self.keys)
            if (speech := self.settings.connections.get(SPEECH)) and speech.is_at(url):
                self.speech_server = await asyncio.to_thread(endpoint_for, SPEECH, speech, self.keys)
            if (saved := self.settings.connection) and saved.is_at(url):
                self.fault = None
            # A key that was forgotten on purpose is not asked for again.
            await self._keep(
                connections={
                    source: each.model_copy(update={"had_key": False}) if each.is_at(url) else each
                    for source, each in self.settings.connections.items()
                }
            )

    async def _take_up_servers(self, settings: Settings | None = None) -> None:
        settings = settings or self.settings
        self.embedder = await self._usable(EMBEDDINGS, settings.embeddings)
        speech = settings.connections[SPEECH] if settings.has_speech_server else None
        self.speech_server = await self._usable(SPEECH, speech)

    async def _usable(self, source: str, connection: Connection | None) -> ModelEndpoint | None:
        with suppress(KeyNotKept):
            return await self.endpoint(source, connection) if connection else None
        return None

    def _follow_system(self) -> None:
        if self.settings.theme == "system":
            self.changed.emit()

    async def _keep(self, **values: object) -> None:
        self.settings = Settings.model_validate(self.settings.model_dump() | values)
        if is_unread(self._findings):
            try:
                self.settings = await asyncio.to_thread(laid_over_the_file, self.data_dir, self.settings)
                self._findings, values = [], self.settings.model_dump()
            except OSError as error:
                self.unsaved.emit(str(error))
        if "language" in values:
            use_catalogue(await asyncio.to_thread(read_catalogue, self.language))
        self.changed.emit()
        try:
            if not is_unread(self._findings):
                await asyncio.to_thread(save_settings, self.data_dir, self.settings)
        except OSError as error:
            self.unsaved.emit(str(error))
