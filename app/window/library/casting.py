"""What has been chosen for a new story, by id, so that it outlasts a change of language or a detour."""

from dataclasses import dataclass, field

from app.translations import Language
from app.window.company.guests import lenders, names_in
from engine.limits import MOST_IN_COMPANY
from engine.view.packs import PackCard, PersonaCard

_FIRST_STORY = "nana"


@dataclass
class Casting:
    """A choice that is empty, or no longer on offer, stands for the default."""

    installed: list[PackCard]
    language: Language
    pack_id: str = ""
    plot_id: str = ""
    persona_id: str = ""
    greeting: int = 0
    add_on_ids: set[str] = field(default_factory=set)
    guest_ids: list[str] = field(default_factory=list)
    name: str = ""
    description: str = ""
    daily: bool = False

    @property
    def packs(self) -> list[PackCard]:
        """Those that can be begun."""
        return sorted(self._of_kind("story", "character"), key=lambda pack: pack.id != _FIRST_STORY)

    @property
    def pack(self) -> PackCard:
        packs = self.packs
        return next((pack for pack in packs if pack.id == self.pack_id), packs[0])

    @property
    def plots(self) -> list[PackCard]:
        """Those that the pack can be cast in."""
        plots = self._of_kind("plot") if self.pack.kind == "character" else []
        return sorted(plots, key=lambda plot: not (plot.built_in and plot.open_ended))

    @property
    def plot(self) -> PackCard | None:
        plots = self.plots
        return next((plot for plot in plots if plot.id == self.plot_id), plots[0] if plots else None)

    @property
    def greetings(self) -> tuple[str, ...]:
        """None in a plot that has its own opening."""
        return self.pack.greetings if (plot := self.plot) and plot.open_ended else ()

    @property
    def personas(self) -> list[PersonaCard]:
        return [
            each for pack in (self.plot or self.pack, *self._of_kind("persona")) for each in pack.personas
        ]

    @property
    def persona_row(self) -> int:
        return next((row for row, each in enumerate(self.personas) if each.id == self.persona_id), 0)

    @property
    def add_ons(self) -> list[PackCard]:
        return self._of_kind("worldbook", "items")

    @property
    def added(self) -> list[PackCard]:
        return [pack for pack in self.add_ons if pack.id in self.add_on_ids]

    @property
    def room(self) -> int:
        """For guests."""
        return MOST_IN_COMPANY - (self.plot or self.pack).company

    @property
    def lenders(self) -> list[PackCard]:
        return lenders(self.installed, names_in(self.pack, self.installed)) if self.room else []

    @property
    def guests(self) -> list[PackCard]:
        on_offer = {pack.id: pack for pack in self.lenders}
        return [on_offer[each] for each in self.guest_ids if each in on_offer][: self.room]

    def choose_pack(self, pack_id: str) -> None:
        if pack_id != self.pack.id:
            self.pack_id, self.greeting = pack_id, 0

    def play_as(self, persona_pack: str | None) -> None:
        for pack in self._of_kind("persona"):
            if pack.id == persona_pack:
                self.persona_id = pack.personas[0].id

    def _of_kind(self, *kinds: str) -> list[PackCard]:
        return [pack for pack in self.installed if pack.kind in kinds]
