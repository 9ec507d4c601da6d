"""A file before it is added: what was found in it, and how it begins."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window.advice import advice_for
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button, Choice, put_in_line
from app.window.kit.emblems import draw_cover
from app.window.kit.lettering import SMALL
from app.window.kit.palette import CAUTION, MUTED
from app.window.kit.rows import Row
from app.window.kit.shapes import draw_well
from app.window.novels import wording
from app.window.novels.rows import paragraphs
from app.window.novels.step import tab_through_focusable
from app.window.refusals import refusal_in_words
from app.window.sheets.details import Details, Masthead, Passage
from app.window.sheets.wide_sheet import InnerSheet
from app.window.shell import Shell, Step
from app.window.tasks import TaskSlot
from app.window.words import language_name
from engine.errors import GameError
from engine.view.novels import NovelCard, SourceKind, VolumePreview

_KINDS: dict[SourceKind, str] = {
    "novel": phrase("A sequel or a further part. The characters live through it once the anchor is there."),
    "setting": phrase("It only adds facts, and gives way to the novel where they differ."),
    "adaptation": phrase("It only adds facts, and gives way to the novel and to a setting book."),
}
_REFUSALS = {
    "import_unknown": (
        phrase("No book could be read from this file"),
        phrase("It must be a TXT, Markdown or EPUB file with text in it, and without copy protection."),
    ),
    "bad_pack": (
        phrase("This file cannot be read"),
        phrase("It may be damaged, gone or protected. Get it again, or save it as UTF-8 text."),
    ),
    "bad_request": (phrase("This volume cannot be added"), phrase("The novel may have it already.")),
}


class PreviewSheet(InnerSheet):
    SIZE = (1380.0, 840.0)

    def __init__(self, shell: Shell, back: Step, path: Path, into: NovelCard | None, others: int = 0) -> None:
        """`others` counts the books that were handed over with it."""
        super().__init__(shell, phrase("Add a volume") if into else phrase("Step into a novel"), back)
        self.path, self.into, self._others = path, into, others
        self.preview: VolumePreview | None = None
        self.refusal: GameError | None = None
        self.kind: SourceKind = "novel"
        # A later volume lies after the anchor, so its title and opening are spoilers.
        self._is_veiled = into is not None
        self.details = Details(self)
        self.kinds = Choice(self, wording.SOURCES, self._choose_kind, 20, name=phrase("Kind of volume"))
        self.kinds.select(self.kind)
        self.reveal_button = Button(self, phrase("Show its opening"), "eye")
        self.other_button = Button(self, phrase("Another file"), "folder")
        self.add_button = Button(
            self, phrase("Add it") if into else phrase("Step in"), "onward", primary=True
        )
        self._ways = (self.reveal_button, self.other_button, self.add_button)
        tab_through_focusable((self.details, *self.kinds.options.values(), *self._ways, self.close_button))
        self.reveal_button.clicked.connect(self._reveal)
        self._examining = TaskSlot(shell.tasks)
        self._examining.start(partial(shell.game.novels.examine, path), self._take, self.refuse)
        self._describe()

    def leave(self) -> None:
        super().leave()
        self._examining.stop()

    def refuse(self, error: GameError) -> None:
        self.refusal = error
        self._describe()
        announce(self, self.details.text)
        (self.add_button if self.preview else self.other_button).setFocus()

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        page, well = self.page(), self._well()
        self.details.put(well.adjusted(8, 6, -8, 0))
        self.kinds.put(well.left(), well.bottom() + 20, well.width(), 48)
        for kind, option in self.kinds.options.items():
            option.setAccessibleDescription(tr(_KINDS[kind]))
        ways = [button for button in self._ways if not button.isHidden()]
        width = page.width() if self.narrow else sum(max(230, each.natural_width() + 30) for each in ways)
        put_in_line(ways, QRectF(page.right() - width, page.bottom() - 54, width, 56), 12)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        page, well = self.page(), self._well()
        draw_well(painter, well)
        cover = QRectF(page.left(), page.top(), *((page.width(), 250) if self.narrow else (380, 590)))
        draw_cover(painter, cover, self._title)
        if self._asks_kind:
            remark = tr(_KINDS[self.kind])
            SMALL.draw_wrapped(
                painter, well.left() + 4, well.bottom() + 80, well.width() - 8, remark, MUTED, 2
            )

    @property
    def _title(self) -> str:
        return self.preview.title if self.preview and not self._is_veiled else self.path.stem

    @property
    def _asks_kind(self) -> bool:
        return bool(self.into and self.preview)

    def _well(self) -> QRectF:
        left, top = (0, 274) if self.narrow else (424, 0)
        return self.page().adjusted(left, top, 0, -80 - 124 * self._asks_kind)

    def _take(self, preview: VolumePreview) -> None:
        self.preview = preview
        self._describe()
        announce(self, self.details.rows[0].spoken())
        self.add_button.setFocus()

    def _choose_kind(self, kind: SourceKind) -> None:
        self.kind = kind
        self.update()

    def _reveal(self) -> None:
        self._is_veiled = False
        self.details.setFocus()
        self._describe()

    def _describe(self) -> None:
        for option in self.kinds.options.values():
            option.setVisible(self._asks_kind)
        self.reveal_button.setVisible(self._is_veiled and self.preview is not None)
        self.add_button.setEnabled(self.preview is not None)
        self.details.show_rows(list(self._rows()))
        self.refresh()

    def _rows(self) -> Iterator[Row]:
        preview = self.preview
        yield Masthead(self._title, list(self._facts()), None, "book", self._shell.thumbnails, 0)
        if self.refusal:
            advice = advice_for(self.refusal)
            happened, remedy = _REFUSALS.get(self.refusal.code, (advice.happened, advice.remedy))
            yield Passage(f"{tr(remedy)}\n{refusal_in_words(self.refusal.message)}", tr(happened), CAUTION)
        if self._others:
            remark = tr(
                "This is the first of them. Add the others from the shelf, as books or as its volumes."
            )
            yield Passage(remark, tr("One book at a time"), CAUTION)
        if preview and preview.known and not self.into:
            yield Passage(tr("You go on where you left it."), tr("Already on your shelf"))
        if preview and self._is_veiled:
            yield Passage(
                tr("It lies after the anchor, so its title and opening are not shown unless you ask.")
            )
        elif preview:
            yield from paragraphs(preview.opening, tr("How it begins"))
            if not self.into and not preview.known:
                remark = tr(
                    "Say how far you have read, choose someone, and talk. Everything else is optional."
                )
                yield Passage(remark, tr("What comes next"))

    def _facts(self) -> Iterator[str]:
        if self.into:
            yield tr("To follow: {title}", title=self.into.title)
        if not (preview := self.preview):
            yield self.path.name if self.refusal else tr("Opening the file…")
            return
        if preview.author:
            yield tr("By {author}", author=preview.author)
        pictures = [tr("Pictures: {count}", count=preview.illustrations)] * bool(preview.illustrations)
        chapters = tr("Chapters: {count}", count=preview.chapters)
        yield " · ".join(
            (language_name(preview.lang), chapters, wording.length(preview.characters), *pictures)
        )
