"""Who speaks in which voice, with a preview."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSignalBlocker
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.voice.speaking import NARRATOR, Silenced, Voice, choice_key
from app.window.connection.form import NOTE
from app.window.connection.pasted import clean_name
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button, Choice
from app.window.kit.canvas import place
from app.window.kit.fields import Field
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY, CAPTION
from app.window.kit.palette import CAUTION, EMPHASIS, MUTED, TEXT
from app.window.kit.rows import Row, RowList
from app.window.kit.shapes import draw_well
from app.window.sheets.settings_pages import MARGIN, Page
from app.window.shell import Shell
from app.window.tasks import TaskSlot
from app.window.voice.samples import sample_in
from app.window.voice.silences import verdict_on_silence
from app.window.voice.speech import Utterance
from engine.view.voice import Delivery, SpokenView, VoiceView

_TIMBRES = {"female": phrase("female"), "male": phrase("male")}
_KINDS: dict[tuple[str | None, str | None], str] = {
    ("female", "low"): phrase("Woman, low"),
    ("female", "middle"): phrase("Woman, medium"),
    ("female", "high"): phrase("Woman, high"),
    ("male", "low"): phrase("Man, low"),
    ("male", "middle"): phrase("Man, medium"),
    ("male", "high"): phrase("Man, high"),
}
_LISTS_TOP, _FOOT = 112, 150


@dataclass
class _Entry(Row):
    name: str
    aside: str
    is_in_use: bool = False

    def spoken(self) -> str:
        return ", ".join(filter(None, (self.name, self.aside, tr("chosen") if self.is_in_use else "")))

    def height(self, width: float) -> float:
        return 76 if self.aside else 54

    def draw(self, painter: QPainter, area: QRectF) -> None:
        BODY.draw(painter, 18, 27, BODY.elided(self.name, area.width() - 66), TEXT)
        NOTE.draw(painter, 18, 54, NOTE.elided(self.aside, area.width() - 36), MUTED)
        if self.is_in_use:
            draw_icon(painter, "tick", area.right() - 28, area.center().y(), EMPHASIS)


class CastPage(Page):
    """Moving through the voices changes nothing. A click, Enter or Use does, and plays the voice."""

    def __init__(self, parent: QWidget, shell: Shell, lang: str) -> None:
        super().__init__(parent, shell.preferences, shell.tasks)
        self._game, self._speech, self._loading = shell.game, shell.speech, TaskSlot(shell.tasks)
        self._lang = lang
        # Choices are kept by the story's own tag.
        tags = ("en", lang) if lang.startswith("zh") else (lang, "zh-CN")
        self.cast: Sequence[VoiceView] = ()
        self._offered: Sequence[Voice] = ()
        self.shown: list[Voice] = []
        self.trouble = ""
        self.language = Choice(
            self,
            dict(zip(tags, ("English", "中文"), strict=True)),
            self._turn_to,
            21,
            name=phrase("Language of the story"),
        )
        self.people, self.voices = RowList(self, selectable=True), RowList(self, selectable=True)
        self.named = Field(self)
        self.preview_button = Button(self, phrase("Listen"), "sound", size=21)
        self.use_button = Button(self, phrase("Use"), "tick", primary=True, size=21)
        self.language.select(self._lang)
        self.named.setMaxLength(200)
        self.people.currentRowChanged.connect(self._list_voices)
        self.people.chosen.connect(self._preview)
        self.voices.currentRowChanged.connect(self.named.clear)
        for use in (
            self.voices.clicked,
            self.voices.chosen,
            self.named.returnPressed,
            self.use_button.clicked,
        ):
            use.connect(self._use)
        self.preview_button.clicked.connect(self._preview)
        self._speech.failed.connect(self._explain)

    def begin(self) -> None:
        self.cast, self.trouble = (), ""
        self._loading.start(self._load, self._show)
        self.refresh()

    def stop(self) -> None:
        self._loading.stop()
        self._speech.stop(self)

    def leave(self) -> None:
        self.stop()
        self._speech.failed.disconnect(self._explain)

    def arrange(self, area: QRectF) -> None:
        width, top = area.width() - 2 * MARGIN, area.bottom() - _FOOT + 20
        self.language.put(MARGIN, 10, min(width, 420))
        for rows, well, name in zip((self.people, self.voices), self._wells(area), _headings(), strict=True):
            place(rows, well.x() + 8, well.y() + 8, well.width() - 12, well.height() - 16)
            rows.setAccessibleName(name)
        place(self.named, MARGIN, top, width - 350, 50)
        self.preview_button.put(MARGIN + width - 334, top, 170, 50)
        self.use_button.put(MARGIN + width - 150, top, 150, 50)
        self.named.setAccessibleName(tr("Another voice's name"))
        self.named.setPlaceholderText(tr("Another voice's name"))
        for widget in (self.people, self.voices, self.preview_button, self.use_button):
            widget.setVisible(bool(self.cast))
        self.named.setVisible(bool(self.cast) and self._speech.engine == "server")

    def draw(self, painter: QPainter, area: QRectF) -> None:
        width = area.width() - 2 * MARGIN
        if self.cast:
            for well, heading in zip(self._wells(area), _headings(), strict=True):
                CAPTION.draw(painter, well.left() + 2, well.top() - 22, heading, MUTED)
                draw_well(painter, well)
            NOTE.draw_wrapped(painter, MARGIN, area.bottom() - 66, width, self.trouble, CAUTION)
        else:
            BODY.draw_wrapped(painter, MARGIN, area.center().y() - 60, width, self.trouble, MUTED, align=0.5)

    def _wells(self, area: QRectF) -> tuple[QRectF, QRectF]:
        width = (area.width() - 2 * MARGIN - 20) / 2
        left = QRectF(MARGIN, _LISTS_TOP, width, area.height() - _LISTS_TOP - _FOOT)
        return left, left.translated(width + 20, 0)

    def _turn_to(self, lang: str) -> None:
        self._lang = lang
        self.begin()

    async def _load(self) -> Sequence[VoiceView]:
        if not self._speech.engine:
            self._tell(tr("Turn speech on to choose voices."))
            return ()
        try:
            offered = await self._speech.speaker.voices(self._lang)
            self._offered = sorted(offered, key=lambda voice: -(voice.hertz or 0))
        except Silenced as silence:
            self._explain(silence.reason)
            return ()
        cast = await self._game.voices(self._lang)
        self._speech.introduce(cast)
        return (*cast, VoiceView(key=NARRATOR, name=tr("Narrator")))

    def _show(self, cast: Sequence[VoiceView]) -> None:
        self.cast = cast
        self._list_people(0)
        self.refresh()

    def _key(self, who: VoiceView) -> str:
        return choice_key(self._speech.engine or "built_in", self._lang, who.key)

    def _chosen(self, who: VoiceView) -> Voice:
        chosen = self._preferences.settings.voices.get(self._key(who), "")
        return next(
            (each for each in self._offered if each.id == chosen), Voice(chosen, chosen or tr("Automatic"))
        )

    def _list_people(self, row: int) -> None:
        with QSignalBlocker(self.people):
            self.people.show_rows([_Entry(who.name, _described(self._chosen(who))[0]) for who in self.cast])
            self.people.setCurrentRow(row)
        self._list_voices()

    def _list_voices(self) -> None:
        if self.cast:
            chosen = self._chosen(self.cast[self.people.currentRow()])
            self.shown = list(dict.fromkeys((Voice("", tr("Automatic")), *self._offered, chosen)))
            self.voices.show_rows([_Entry(*_described(each), each == chosen) for each in self.shown])
            self.voices.setCurrentRow(self.shown.index(chosen))

    @property
    def _voice(self) -> str:
        return clean_name(self.named.text()) or self.shown[self.voices.currentRow()].id

    def _preview(self) -> None:
        who = self.cast[self.people.currentRow()]
        line = SpokenView(words=who.sample or sample_in(self._lang), voice=who, delivery=Delivery())
        self._tell("")
        self._speech.stop()
        self._speech.say([Utterance(line, self._lang, self, self._voice)])

    def _use(self) -> None:
        key, voice = self._key(self.cast[self.people.currentRow()]), self._voice
        others = {each: chosen for each, chosen in self._preferences.settings.voices.items() if each != key}
        self._preview()
        self._preferences.preview(voices=others | ({key: voice} if voice else {}))
        self.change()
        self._list_people(self.people.currentRow())

    def _explain(self, reason: str) -> None:
        verdict = verdict_on_silence(reason)
        self._tell(f"{verdict.headline}\n{verdict.text}")

    def _tell(self, trouble: str) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            announce(self, trouble)
            self.update()


def _described(voice: Voice) -> tuple[str, str]:
    """What it is called here, and the small print."""
    if kind := _KINDS.get((voice.timbre, voice.register)):
        return tr(kind), f"{voice.hertz} Hz · {voice.name}"
    return voice.name, tr(_TIMBRES[voice.timbre]) if voice.timbre else ""


def _headings() -> tuple[str, str]:
    return tr("Who speaks"), tr("Their voice")
