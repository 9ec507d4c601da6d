"""Firing reminders, and keeping a card for each until the player has answered it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime

from PySide6.QtCore import QObject, Signal

from app.window.shell import Shell
from app.window.tray.scheduler import Clock
from engine.errors import GameError
from engine.view.daily import ErrandView


@dataclass(frozen=True)
class Card:
    errand: str
    speaker: str
    text: str
    at: datetime
    """When it rang, which a follow-up does not change."""
    has_lapsed: bool = False
    """She has let it go, but the player may never have seen it."""


class Reminders(QObject):
    """`rang` gives the notifications of one moment. `changed` follows any change of `cards` or `errands`."""

    rang = Signal(object)
    changed = Signal()

    def __init__(self, parent: QObject, shell: Shell, clock: Clock) -> None:
        super().__init__(parent)
        self._shell, self._clock = shell, clock
        self._cards: dict[str, Card] = {}
        self._put_away: set[str] = set()
        """Errands that still ring, whose cards wait for a follow-up."""
        self._speakers: dict[str | None, str] = {}
        """By story."""
        self.errands: list[ErrandView] = []

    @property
    def cards(self) -> list[Card]:
        """First the one that rang last, which is the one that "done" means in talk."""
        return sorted(self._cards.values(), key=lambda each: each.at.timestamp())[::-1]

    @property
    def next(self) -> ErrandView | None:
        timed = (each for each in self.errands if each.due)
        return min(timed, key=lambda each: each.due.timestamp() if each.due else 0, default=None)

    @property
    def are_pending(self) -> bool:
        return any(each.due or each.rang for each in self.errands)

    async def ring(self) -> datetime | None:
        game, language = self._shell.game, self._shell.preferences.language
        # What stops ringing outside `ring` has been answered, in talk or on the Daily page.
        if self._cards:
            self._drop_answered(await game.errands(language))
        tick, shown = await game.ring(), self.cards
        for each in tick.notifications:
            if each.errand:
                self._put_away.discard(each.errand)
                self._speakers[each.story] = each.speaker
                former = self._cards.pop(each.errand, None)
                at = former.at if former and each.kind == "follow_up" else self._clock()
                self._cards[each.errand] = Card(each.errand, each.speaker, each.text, at)
        if tick.notifications:
            self.changed.emit()
            self.rang.emit(tick.notifications)
        self._follow(await game.errands(language))
        if self.cards != shown:
            self._shell.errands_changed.emit()
        return tick.next_at

    def name(self, story: str, speaker: str) -> None:
        """For cards that have come back after a restart."""
        self._speakers[story] = speaker
        for each in self.errands:
            if each.story == story and (card := self._cards.get(each.id)):
                self._cards[each.id] = replace(card, speaker=speaker)
        self.changed.emit()

    def finish(self, card: Card) -> None:
        self._answer(card, self._shell.game.finish_errand)

    def snooze(self, card: Card) -> None:
        self._answer(card, self._shell.game.snooze_errand)

    def dismiss(self, card: Card) -> None:
        self._cards.pop(card.errand, None)
        self._put_away.add(card.errand)
        self.changed.emit()

    def forget(self) -> None:
        """The save has been replaced, or a story erased with its errands."""
        self._cards.clear()
        self._put_away.clear()
        self._speakers.clear()
        self.errands = []
        self.changed.emit()

    def _answer(self, card: Card, answer: Callable[[str], Awaitable[ErrandView]]) -> None:
        async def write() -> None:
            try:
                await answer(card.errand)
            except GameError as error:
                if error.code != "unknown_errand":
                    self._put_away.discard(card.errand)
                    self._cards[card.errand] = card
                    self.changed.emit()
                    raise
            self._shell.errands_changed.emit()

        self.dismiss(card)
        self._shell.tasks.start(write())

    def _drop_answered(self, errands: list[ErrandView]) -> None:
        ringing = {each.id for each in errands if each.rang}
        self._cards = {key: card for key, card in self._cards.items() if card.has_lapsed or key in ringing}

    def _follow(self, errands: list[ErrandView]) -> None:
        ringing = {
            each.id: Card(each.id, self._speakers.get(each.story, ""), each.text, each.rang)
            for each in errands
            if each.rang
        }
        self._put_away &= ringing.keys()
        for key, card in self._cards.items():
            self._cards[key] = replace(card, at=ringing.get(key, card).at, has_lapsed=key not in ringing)
        for card in ringing.values():
            if card.errand not in self._put_away:
                self._cards.setdefault(card.errand, card)
        self.errands = errands
        self.changed.emit()
