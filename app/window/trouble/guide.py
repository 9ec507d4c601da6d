"""What a trouble page says, and where each of its ways leads."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication

from app.own_data import OwnData
from app.translations import phrase, tr
from app.trouble_report import trouble_report
from app.window.advice import ADVICE, Advice
from app.window.dates import local_moment
from app.window.kit.rows import Row
from app.window.tasks import Tasks, as_game_error
from app.window.trouble.choosing import choose_export
from app.window.trouble.lines import Copy, Paragraph, ReportLine
from app.window.trouble.page import Leaf, TroublePage, Way
from app.window.words import holdings_in_words
from engine.errors import GameError
from engine.view.keeping import BackupCard, Mending

_LOST = ("save_damaged", "save_missing")
_OF_THE_FOLDER = (*_LOST, "save_disk_full", "save_read_only", "save_locked")
_RESTORED = Advice(
    phrase("Your stories are back"), phrase("Turns played after this copy was made are not in it."), good=True
)
_MENDED = Advice(phrase("The save is mended"), phrase("Backups will be made again."), good=True)
_AFRESH = Advice(
    phrase("You are starting with an empty library"), phrase("Any backups are still there."), good=True
)
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Exits:
    """How the window that shows the page goes on from it."""

    out: Way
    retry: Callable[[], object] | None
    before_replacing: Callable[[], Awaitable[object]] | None
    replaced: Callable[[Advice], Awaitable[None]]
    """The save has been replaced. The advice tells the player what was done."""
    at_start: bool = False


class Guide:
    def __init__(
        self, page: TroublePage, data: OwnData, tasks: Tasks, exits: Exits, error: GameError
    ) -> None:
        self._page, self._data, self._tasks, self._exits, self.error = page, data, tasks, exits, error
        self._good: BackupCard | None = None
        self._backups: list[BackupCard] = []
        self._mending: Mending | None = None
        self._job: asyncio.Task[None] | None = None

    @property
    def working(self) -> bool:
        return self._job is not None and not self._job.done()

    async def settled(self) -> None:
        if self._job:
            await asyncio.wait([self._job])

    @property
    def can_restore(self) -> bool:
        return self.error.code in _LOST

    def begin(self, remark: str = "") -> None:
        async def look() -> None:
            self._good = await self._data.keeper.last_good_backup()
            self._backups = await self._data.keeper.backups()
            with suppress(GameError):  # Then there is only restoring.
                self._mending = await self._data.keeper.mending()
            self._explain(remark)

        if self.can_restore:
            self._work(tr("Looking for the last good backup…"), look)
        else:
            self._explain(remark)

    def offer_file(self, path: Path) -> None:
        async def examine() -> None:
            self._confirm(path, Copy(path.name, await self._data.keeper.examine(path)))

        self._work(tr("Reading the file…"), examine)

    def _explain(self, remark: str = "", *, restoring: bool = False) -> None:
        error, advice, retry = self.error, ADVICE[self.error.code], self._exits.retry
        rows: list[Row] = [Paragraph(tr(advice.remedy))]
        ways = [Way(phrase("Try again"), "again", retry, primary=True)] if retry else []
        links = [
            self._report_way(error, self._explain),
            Way(phrase("Open the folder"), "folder", self._open_folder),
        ]
        if self._mending and not restoring:
            rows, ways = self._repair(self._mending)
        elif self.can_restore:
            rows, ways = self._recovery()
        elif error.code == "save_too_new":
            ways, links = [], links[:1]
        rows += [*self._detail(error), *([Paragraph(remark)] if remark else [])]
        first = (ways[0] if ways else self._exits.out).label if self._exits.at_start or remark else ""
        out = self._back() if restoring else self._exits.out
        self._page.present(Leaf(tr(advice.happened), rows, out, ways, links, start_on=first))

    def _repair(self, mending: Mending) -> tuple[list[Row], list[Way]]:
        outlook = tr("It can be mended. No turn is lost.")
        if mending.lost:
            outlook = tr(
                "It can be mended by leaving out {titles}. Any backup of that is kept. All else stays.",
                titles=" · ".join(mending.lost),
            )
        rows: list[Row] = [
            Paragraph(outlook),
            Copy(tr("Once it is mended"), mending.holdings),
            *self._keeping(),
        ]
        return rows, [
            Way(phrase("Mend"), "tick", partial(self._work, tr("One moment…"), self._mend), primary=True),
            Way(phrase("Restore instead"), "rewind", partial(self._explain, restoring=True)),
        ]

    async def _mend(self) -> None:
        if self._exits.before_replacing:
            await self._exits.before_replacing()
        mending = await self._data.keeper.mend()
        detail = f"{holdings_in_words(mending.holdings)}\n{_where(mending.set_aside)}"
        await self._exits.replaced(replace(_MENDED, detail=detail))

    def _recovery(self) -> tuple[list[Row], list[Way]]:
        rows: list[Row] = []
        ways = []
        if good := self._good:
            copy = Copy(local_moment(good.made_at), good.holdings)
            rows = [
                Paragraph(tr("This is the last good backup. Turns played after it was made are not in it.")),
                copy,
            ]
            restore = partial(self._restore, good.path, copy.name)
            ways.append(Way(phrase("Restore this backup"), "rewind", restore, primary=True))
        elif self._backups:
            rows = [
                Paragraph(
                    tr("None of the backups is sound. If you have exported your data, restore that file.")
                )
            ]
        else:
            rows = [Paragraph(tr("There is no backup. If you have exported your data, restore that file."))]
        if good and len(self._backups) > 1:
            ways.append(Way(phrase("Other backups"), "", self._list_backups))
        ways.append(
            Way(phrase("From a file"), "", partial(choose_export, self._page, self.offer_file), not good)
        )
        if self._exits.at_start:
            ways.append(Way(phrase("Start afresh"), "", self._confirm_afresh))
        if self.error.code == "save_missing" and self._exits.retry:
            rows.append(Paragraph(tr("If you moved the save, put it back in this folder and try again.")))
            ways.append(Way(phrase("Try again"), "", self._exits.retry))
        return [*rows, *self._keeping()], ways

    def _keeping(self) -> list[Row]:
        if self.error.code != "save_damaged":
            return []
        return [
            Paragraph(
                tr("No backup can be made of it as it is. The damaged file will be kept in this folder:")
            )
        ]

    def _detail(self, error: GameError) -> list[Row]:
        """The engine's message is English, so it is shown only where it says more than the page does."""
        folder = self._data.folder
        if error.code == "internal":
            return []
        if error.code == "save_damaged" and error is self.error:
            return [Paragraph(str(folder.absolute() / "damaged"), minor=True)]
        plain = error.code in _OF_THE_FOLDER and str(folder) in error.message
        return [Paragraph(str(folder.absolute()) if plain else error.message, minor=True)]

    def _list_backups(self) -> None:
        rows = [Copy(local_moment(backup.made_at), backup.holdings, bare=True) for backup in self._backups]

        def choose(row: int) -> None:
            self._confirm(self._backups[row].path, replace(rows[row], bare=False), self._list_backups)

        way = Way(phrase("Choose"), "onward", lambda: choose(self._page.list.currentRow()), primary=True)
        self._page.present(
            Leaf(tr("Other backups"), rows, self._back(), [way], icon="book", on_choose=choose)
        )

    def _confirm(self, path: Path, copy: Copy, back: Callable[[], None] | None = None) -> None:
        rows = [copy, Paragraph(tr(_RESTORED.remedy)), *self._keeping(), *self._detail(self.error)]
        way = Way(phrase("Restore"), "rewind", partial(self._restore, path, copy.name), primary=True)
        self._page.present(Leaf(tr("Restore this?"), rows, self._back(back), [way], icon="rewind"))

    def _confirm_afresh(self) -> None:
        async def start() -> None:
            aside = await self._data.keeper.start_afresh()
            await self._exits.replaced(replace(_AFRESH, detail=_where(aside)))

        remark = Paragraph(tr("The game will open with none of your stories or packs. Any backups are kept."))
        rows, back = [remark, *self._keeping(), *self._detail(self.error)], self._back()
        way = Way(phrase("Start with an empty library"), "", partial(self._work, tr("One moment…"), start))
        self._page.present(Leaf(tr("Start afresh?"), rows, back, [way], start_on=back.label))

    def _restore(self, path: Path, name: str) -> None:
        async def restore() -> None:
            if self._exits.before_replacing:
                await self._exits.before_replacing()
            restored, refused = await self._data.restore(path)
            lines = (name, holdings_in_words(restored.holdings), _where(restored.set_aside), *refused)
            await self._exits.replaced(replace(_RESTORED, detail="\n".join(filter(None, lines))))

        self._work(tr("Restoring…"), restore)

    def _work(self, words: str, work: Callable[[], Awaitable[None]]) -> None:
        async def attempt() -> None:
            try:
                await work()
            except Exception as failure:
                self._explain_setback(as_game_error(failure), partial(self._work, words, work))

        self._page.present(Leaf(tr(ADVICE[self.error.code].happened), [Paragraph(words)], None))
        self._job = self._tasks.start(attempt())

    def _explain_setback(self, error: GameError, again: Callable[[], None]) -> None:
        _log.warning("The way out of a failure failed as %s", error.code)
        advice = ADVICE["bad_backup" if error.code in _LOST else error.code]
        hopeless = error.code in (*_LOST, "bad_backup", "save_too_new")
        ways = [] if hopeless else [Way(phrase("Try again"), "again", again, primary=True)]
        rows = [Paragraph(tr(advice.remedy)), *self._detail(error)]
        links = [self._report_way(error, partial(self._explain_setback, error, again))]
        self._page.present(Leaf(tr(advice.happened), rows, self._back(), ways, links))

    def _report_way(self, error: GameError, back: Callable[[], None]) -> Way:
        async def show() -> None:
            report = await asyncio.to_thread(trouble_report, error, self._data.folder)
            note = Paragraph(
                tr("It holds no key, no server's address, no name and nothing from your stories.")
            )
            way = Way(phrase("Copy"), "backlog", partial(copy, report), primary=True)
            rows = [note, *map(ReportLine, report.splitlines())]
            self._page.present(
                Leaf(tr("Report"), rows, self._back(back), [way], icon="clue", start_on=way.label)
            )

        def copy(report: str) -> None:
            QGuiApplication.clipboard().setText(report)
            done = Way(phrase("Copied"), "tick", partial(copy, report), primary=True)
            self._page.present(replace(self._page.leaf, ways=[done], start_on=done.label))

        return Way(phrase("Report"), "clue", partial(self._work, tr("One moment…"), show))

    def _back(self, to: Callable[[], None] | None = None) -> Way:
        return Way(phrase("Back"), "left", to or self._explain)

    def _open_folder(self) -> None:
        folder = self._data.folder.absolute()
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
            self._explain(tr("Look for it in your file manager."))


def _where(aside: Path | None) -> str:
    return tr("The damaged file is kept at {path}", path=aside) if aside else ""
