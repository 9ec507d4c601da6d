"""What the connection screen's buttons do. Only List models and Test and use contact a server."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from PySide6.QtCore import QRectF

from app.settings import Connection
from app.translations import phrase, tr
from app.window.connection import verdicts
from app.window.connection.form import Mistake
from app.window.connection.offline_page import OfflinePage
from app.window.connection.profile_form import ProfileForm
from app.window.connection.rail import FOLDED_HEIGHT, Rail
from app.window.connection.server_form import ServerForm
from app.window.connection.sources import OFFLINE, OTHER, PROFILE, existing_profile, first_connection
from app.window.connection.verdict_card import VerdictCard
from app.window.connection.verdicts import Verdict
from app.window.faults import KeyNotKept, NoProfile
from app.window.kit.buttons import Button
from app.window.kit.canvas import Canvas, place
from app.window.preferences import Preferences
from app.window.sheets.sheet import Sheet
from app.window.stage.stage import Stage
from app.window.tasks import Tasks, TaskSlot
from engine.connecting import ModelEndpoint
from engine.errors import GameError
from engine.probing import ListedModel, Profile, list_models, read_profile, try_model

_RAIL, _PAGE_LEFT, _PAGE_HEIGHT, _CARD_HEIGHT = 350, 386, 584, 152


class ConnectionSheet(Sheet):
    SIZE = (1620, 1004)
    STAYS_WHEN_PUT_AWAY = IS_CONNECTION = True

    def __init__(self, stage: Stage, preferences: Preferences, tasks: Tasks) -> None:
        super().__init__(stage, phrase("Connection"))
        self._preferences, self._tasks = preferences, tasks
        self._request, self._switch = TaskSlot(tasks), TaskSlot(tasks)
        self._untested: Connection | None = None
        """What Use it anyway would use."""
        self.source = ""
        self.rail = Rail(self, preferences)
        self._page = page = Canvas(self)
        self.offline = OfflinePage(page)
        self.server = ServerForm(page, preferences, tasks)
        self.profile = ProfileForm(page)
        self.status = VerdictCard(page)
        self.test_button = Button(page, phrase("Test and use"), "plug", primary=True)
        self.stop_button = Button(page, phrase("Stop"), "stop")
        self.anyway_button = Button(page, phrase("Use it anyway"))
        self.offline_button = Button(page, phrase("Play offline"), primary=True)
        self.done_button = Button(page, phrase("Done"), "tick")

        self.rail.picked.connect(self._pick)
        self.rail.unfolded_changed.connect(self.refresh)
        self.rail.used.connect(self._use_saved)
        for form in (self.server, self.profile):
            form.changed.connect(self._start_over)
            form.submitted.connect(self._submit)
        self.server.picker.button.clicked.connect(self._list)
        self.server.forget_button.clicked.connect(self._forget_key)
        self.profile.picker.button.clicked.connect(self._read_profile)
        self.test_button.clicked.connect(self._test)
        self.stop_button.clicked.connect(self._start_over)
        self.anyway_button.clicked.connect(self._use_anyway)
        self.offline_button.clicked.connect(lambda: self._use_saved(OFFLINE))
        self.done_button.clicked.connect(self.closed)

        remembered = preferences.settings.source if preferences.fault else preferences.source or OTHER
        self._pick(remembered if remembered in self.rail.entries else OTHER)

    def setFocus(self, *_reason: object) -> None:
        self.rail.entries[self.source].setFocus()

    def leave(self) -> None:
        for errand in (self._request, self._switch, self.server.key.lookup):
            errand.stop()
        # Losing the focus would start another look-up, for a sheet that is gone by the time it ends.
        self.server.address.blockSignals(True)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        body = self.body()
        if self.narrow:
            place(
                self.rail,
                body.left() + 6,
                body.top(),
                body.width(),
                body.height() if self.rail.unfolded else FOLDED_HEIGHT,
            )
            page = body.adjusted(6, FOLDED_HEIGHT + 4, 6, 14)
            status = self.status.natural_height(page.width() - 10)
            form = page.height() - status - 100
        else:
            place(self.rail, body.left(), body.top(), _RAIL, body.height())
            page, form, status = body.adjusted(_PAGE_LEFT, 4, 0, 14), _PAGE_HEIGHT, _CARD_HEIGHT
        place(self._page, page.x(), page.y(), page.width(), page.height())
        self._page.setVisible(not (self.narrow and self.rail.unfolded))
        for each in (self.offline, self.server, self.profile):
            place(each, 0, 0, page.width(), form)
        place(self.status, 0, form + (10 if self.narrow else 20), page.width() - 10, status)
        right, y = page.width() - 10, page.height() - 72
        for button in (self.test_button, self.stop_button, self.offline_button):
            button.put(right - 280, y, 280, 56)
        self.anyway_button.put(right - 522, y, 220, 56)
        self.done_button.put(right - (220 if self.source == OFFLINE else 522), y, 220, 56)

    def _pick(self, source: str) -> None:
        self.rail.select(source)
        if source == self.source:
            return
        self.source = source
        connection = self._preferences.settings.connections.get(source) or first_connection(source)
        self.offline.setVisible(source == OFFLINE)
        self.profile.setVisible(source == PROFILE)
        self.server.setVisible(source not in (OFFLINE, PROFILE))
        self.server.key.wipe()
        self._start_over()
        self.refresh()
        if source == PROFILE:
            self.profile.load(connection)
            self._read_profile()
        elif source != OFFLINE:
            self.server.load(source, connection)
        if not self._request.running:
            self._show(self._standing())

    def _standing(self) -> Verdict:
        model, in_use = self._preferences.model, self.source == self._preferences.source
        if self.source == OFFLINE:
            embeds = self._preferences.embedder is not None
            return verdicts.offline(in_use=in_use and not self._preferences.fault, embeds=embeds)
        if (
            isinstance(self._preferences.fault, KeyNotKept)
            and self.source == self._preferences.settings.source
        ):
            return verdicts.key_not_kept()
        if model and in_use:
            return verdicts.in_use(model.model, model.transport, stream=model.stream)
        return verdicts.flagged(model.model) if model and self._preferences.flagged else verdicts.untested()

    def _start_over(self) -> None:
        self._request.stop()
        self._switch.stop()
        self._show(verdicts.untested())

    def _show(self, verdict: Verdict, untested: Connection | None = None) -> None:
        self._untested = untested
        self.status.present(verdict)
        if self.narrow:
            self.refresh()
        busy, offline, good = verdict.tone == "busy", self.source == OFFLINE, verdict.tone == "good"
        shown = {
            self.stop_button: busy,
            self.done_button: good,
            self.test_button: not busy and not offline,
            self.offline_button: offline and not good,
            self.anyway_button: untested is not None,
        }
        loses_focus = any(button.hasFocus() and not visible for button, visible in shown.items())
        for button, visible in shown.items():
            button.setVisible(visible)
        if loses_focus:
            next(button for button, visible in shown.items() if visible).setFocus()

    def _read_form(self, *, with_model: bool = True) -> Connection | None:
        self._start_over()
        try:
            return self.profile.read() if self.source == PROFILE else self.server.read(with_model=with_model)
        except Mistake as mistake:
            self._show(Verdict("bad", mistake.complaint))
            mistake.widget.setFocus()
            return None

    def _resolver(self, connection: Connection) -> Callable[[], Awaitable[ModelEndpoint]]:
        """Takes the key now, so that it goes with this address whatever is typed next."""
        return partial(self._preferences.endpoint, self.source, connection, self.server.key.key)

    def _submit(self) -> None:
        if self._request.running:
            return
        if self.source == PROFILE or self.server.model:
            self._test()
        else:
            self._list()

    def _list(self) -> None:
        if connection := self._read_form(with_model=False):
            resolve = self._resolver(connection)

            async def ask() -> list[ListedModel]:
                return await list_models(await resolve())

            self._request.start(ask, self._offer, lambda error: self._show(verdicts.failed(error)))
            self._show(Verdict("busy", tr("Asking the server for its models")))

    def _offer(self, listed: list[ListedModel]) -> None:
        self.server.offer(listed)
        self._show(verdicts.listed(len(listed)))
        self.server.picker.field.setFocus()
        self.server.picker.field.selectAll()

    def _read_profile(self) -> None:
        def show(profile: Profile) -> None:
            self.profile.show_profile(profile)
            self._show(self._standing())

        def explain(error: GameError) -> None:
            if isinstance(error, NoProfile):
                self.profile.show_absence()
            else:
                self.profile.show_faults(error.message)
            self._show(verdicts.failed(error, detailed=False))

        self._request.start(
            lambda: asyncio.to_thread(lambda: read_profile(existing_profile())), show, explain
        )
        self._show(Verdict("busy", tr("Reading the profile")))

    def _test(self) -> None:
        connection = self._read_form()
        if connection is None:
            return
        resolve = self._resolver(connection)

        async def ask() -> ModelEndpoint | None:
            return await try_model(
                await resolve(), lambda way: self._show(verdicts.testing(connection.model, way))
            )

        def judge(working: ModelEndpoint | None) -> None:
            if working:
                self._use(
                    connection.model_copy(update={"transport": working.transport, "stream": working.stream})
                )
            else:
                self._show(verdicts.unable(), connection)

        def explain(error: GameError) -> None:
            self._show(verdicts.failed(error), connection if error.code == "model_timeout" else None)

        self._request.start(ask, judge, explain)
        self._show(verdicts.testing(connection.model))

    def _use_anyway(self) -> None:
        if self._untested:
            self._use(self._untested.model_copy(update={"transport": "json"}))

    def _use(self, connection: Connection) -> None:
        self._change(partial(self._preferences.use, self.source, connection, self.server.key.key))

    def _use_saved(self, source: str) -> None:
        self.source = ""  # The form must show what is remembered, not what was typed over it.
        self._pick(source)
        self._change(partial(self._preferences.use, source))

    def _forget_key(self) -> None:
        self._start_over()
        self._change(partial(self._preferences.forget_key, self.server.url), verdicts.untested())

    def _change(self, change: Callable[[], Awaitable[None]], then: Verdict | None = None) -> None:
        """The change goes through even if the sheet is closed; only the report of it is dropped."""
        outcome: asyncio.Future[GameError | None] = asyncio.get_event_loop().create_future()

        async def make() -> None:
            fault = None
            try:
                await change()
            except GameError as error:
                fault = error
            finally:
                outcome.set_result(fault)

        def report(fault: GameError | None) -> None:
            if not fault:
                self.server.key.wipe()
                self.server.key.settle()
            self._show(verdicts.failed(fault) if fault else then or self._standing())

        self._tasks.start(make())
        self._switch.start(lambda: asyncio.shield(outcome), report)
