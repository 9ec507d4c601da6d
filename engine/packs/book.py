"""Everything that one story is told from: its bound resources, indexed, in its language."""

from collections.abc import Callable, Mapping
from copy import copy
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any, TypeVar, TypeVarTuple, cast

from engine.language.macros import expand
from engine.language.writing import Lang, letters, to_traditional
from engine.packs.daily import Daily
from engine.packs.fields import OPEN_ROLE, PLAYER, Wording
from engine.packs.pack import Pack
from engine.packs.plot import Plot
from engine.packs.resources import (
    DEFAULT_PERSONA,
    STAND_IN,
    Character,
    Fact,
    Figure,
    ItemSpec,
    Persona,
    Secret,
    WorldBook,
)
from engine.packs.temperament import Temperament, plain
from engine.packs.things import handling_moves

T = TypeVar("T")
Given = TypeVarTuple("Given")


class Book:
    def __init__(self, pack: Pack, lang: Lang, *, daily: bool = False) -> None:
        self.pack = pack
        self.lang = lang
        self.is_daily = daily
        (self.written,) = pack.of_kind(Plot).values()
        """The plot as a whole, of which `plot` is the part for this kind of time."""
        self.plot = plot = self.written.in_daily_life() if daily else self.written.on_story_time()
        self.characters = pack.of_kind(Character) | ({OPEN_ROLE: STAND_IN} if pack.has_open_role else {})
        if daily:
            self.characters[plot.lead] = _in_daily_life(self.characters[plot.lead], plot.daily)
        self.lead = self.characters[plot.lead]
        self.cast: dict[str, Figure] = {**self.characters, **{figure.id: figure for figure in plot.cast}}
        self.persona = pack.of_kind(Persona)[plot.persona] if plot.persona else DEFAULT_PERSONA
        self.personas = {self.persona.id: self.persona, **pack.of_kind(Persona)}
        self.player_name = localize(self.persona.name, lang)
        self.player_description = localize(self.persona.description, lang)
        self._lead_called = localize(self.lead.nickname or self.lead.name, lang)
        self._seed = 0
        self.uncast = self
        """The same book before the player chose who to be."""
        self.host = self
        """The same book through the plot's own lead."""
        self.company = tuple(dict.fromkeys((plot.lead, *plot.company)))
        """Those who have a mind, the plot's lead first."""
        self._through: dict[str, Book] = {}
        self._made: dict[object, Any] = {}
        self._whole = plot
        self.worldbooks = [pack.of_kind(WorldBook)[name] for name in plot.worldbooks]
        self.item_specs = pack.of_kind(ItemSpec)
        backgrounds = [spec.background for spec in self.item_specs.values() if spec.background]
        self.secrets: dict[str, Secret] = {secret.id: secret for secret in (*plot.secrets, *backgrounds)}
        self.facts: dict[str, Fact] = {**{fact.id: fact for fact in plot.facts}, **self.secrets}
        self.scenes = {scene.id: scene for scene in plot.scenes}
        self._take_up(plot.as_played_by(plot.lead))
        self.promises = {promise.id: promise for promise in plot.promises}
        self.clocks = {clock.id: clock for clock in self.written.clocks}
        self.sounds = {PurePosixPath(path).stem: path for path in pack.media if path.startswith("sounds/")}

    def __copy__(self) -> "Book":
        book = object.__new__(Book)
        vars(book).update(vars(self), _made={})
        return book

    def once(self, make: Callable[["Book", *Given], T], *given: *Given) -> T:
        """What is slow to make from a book, kept for as long as the book is and no longer."""
        if (key := (make, *given)) not in self._made:
            self._made[key] = make(self, *given)
        return cast(T, self._made[key])

    @cached_property
    def temperament(self) -> Temperament:
        """The lead's."""
        return self.lead.temperament.over(plain()) if self.lead.temperament else plain()

    def played_as(self, persona: str, name: str, description: str, seed: int) -> "Book":
        """Whatever is left empty is the pack's. So is any skill that the chosen persona lacks."""
        book, chosen = copy(self), self.personas.get(persona, self.persona)
        book.persona = chosen.model_copy(update={"skills": self.persona.skills | chosen.skills})
        book.player_name = name or localize(chosen.name, self.lang)
        book.player_description = description or localize(chosen.description, self.lang)
        book._seed, book._through, book.host = seed, {}, book
        return book

    def through(self, who: str) -> "Book":
        """With one of the company as its lead, so that all that is written of the lead holds for them."""
        host = self.host
        if who == host.lead.id:
            return host
        if who not in host._through:
            book = copy(host)
            vars(book).pop("temperament", None)
            book.lead = lead = host.characters[who]
            book._lead_called = localize(lead.nickname or lead.name, self.lang)
            book.uncast = book if host.uncast is host else host.uncast.through(who)
            book._take_up(host._whole.as_played_by(who))
            book.worldbooks = [host.pack.of_kind(WorldBook)[name] for name in book.plot.worldbooks]
            host._through[who] = book
        return host._through[who]

    def _take_up(self, plot: Plot) -> None:
        self.plot = plot
        self.moves = {move.id: move for move in (*plot.moves, *handling_moves(plot.things, plot.verbs))}
        self.suggestible = [move for move in self.moves.values() if move.suggestions]
        self.following = [move for move in self.moves.values() if move.when.reads_the_last_move]
        self.hinted = [move for move in self.moves.values() if move.hint and move.kind != "unmatched"]

    def say(self, wording: Wording | None, fresh: str = "", slots: Mapping[str, str] | None = None) -> str:
        """A macro that draws lots gives the same all through a story, unless `fresh` differs."""
        return self.expand(localize(wording, self.lang), fresh, slots) if wording else ""

    def expand(self, text: str, fresh: str = "", slots: Mapping[str, str] | None = None) -> str:
        names = {"char": self._lead_called, "user": self.player_name, "persona": self.player_description}
        return expand(text, {**names, **slots} if slots else names, seed=str(self._seed), fresh=fresh)

    def name(self, person: str) -> str:
        return self.player_name if person == PLAYER else self.say(self.cast[person].name)

    def called(self, who: str) -> str:
        """As friends would."""
        character = self.characters.get(who)
        return self.say(character.nickname) if character and character.nickname else self.name(who)

    @property
    def has_a_chosen_name(self) -> bool:
        """The player chose one on starting, which nothing said in the story overrules."""
        return self.player_name != self.uncast.player_name

    def names_of(self, who: str) -> tuple[str, ...]:
        figure = self.cast[who]
        nickname = figure.nickname if isinstance(figure, Character) else None
        return (*figure.name.versions, *figure.aliases, *(nickname.versions if nickname else ()))

    def media(self, path: str | None) -> str | None:
        return self.pack.media[path] if path else None

    def find_person(self, name: str) -> str | None:
        """By id, name or alias, however it is spelt: models use all three."""
        wanted = letters(name)
        for figure in self.cast.values():
            if wanted in map(letters, (figure.id, *self.names_of(figure.id))):
                return figure.id
        own_names = (PLAYER, "you", "user", "你", "玩家", self.player_name, *self.persona.name.versions)
        return PLAYER if wanted in map(letters, own_names) else None


def _in_daily_life(lead: Character, daily: Daily) -> Character:
    own = {name: getattr(daily, name) for name in ("identity", "backstory", "goals") if getattr(daily, name)}
    if daily.temperament:
        own["temperament"] = daily.temperament.over(lead.temperament or plain())
    return lead.model_copy(update=own)


def localize(wording: Wording, lang: Lang) -> str:
    text = ((wording.en if lang == "en" else wording.zh) or wording.versions[0]).strip()
    return to_traditional(text) if lang == "zh-TW" else text
