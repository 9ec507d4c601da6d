"""Every text other than a beat that reaches the player or a model, and when it does.

No guard stands in front of these, so a secret in one is really given away.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from engine.packs.book import Book
from engine.packs.conditions import ALWAYS, Condition
from engine.packs.fields import PLAYER, Wording, find_all
from engine.packs.moves import Move
from engine.packs.steps import BeatStep
from engine.state.queries import holds, stands_warned, unsaid_answer
from engine.state.reducer import State

SHOWN, TOLD = "shown", "told to a model"


@dataclass(frozen=True)
class Exposure:
    wording: Wording | None
    how: str
    when: Condition = ALWAYS
    """What a search can head for."""
    also: Callable[[State], bool] | None = None
    """The part that no condition can say."""
    at_ending: bool = True

    def applies(self, book: Book, state: State) -> bool:
        if state.progress.ending and (self.how == TOLD or not self.at_ending):
            return False
        return holds(book, state, self.when) and (self.also is None or self.also(state))


def exposures(book: Book) -> Iterator[Exposure]:
    for group in (_premise, _scenes, _moves, _things_known, _on_her_mind):
        yield from group(book)


def daily_exposures(book: Book) -> Iterator[Exposure]:
    """Those whose condition says when. A milestone's wait for its chapters, so they are not here."""
    for group in (_premise, _scenes, _moves, _on_her_mind):
        yield from group(book)
    for happening in book.plot.daily.happenings:
        yield Exposure(happening.text, TOLD, happening.when)
    for writing in book.plot.daily.writings:
        yield Exposure(writing.text, SHOWN, writing.when)
    yield from (Exposure(block.doing, SHOWN) for block in book.lead.schedule)
    yield from (Exposure(day.name, SHOWN) for day in book.lead.special_days)


def _every(*parts: Condition, unless: tuple[Condition, ...] = ()) -> Condition:
    return Condition.model_validate({"all": parts, "not": unless})


def _premise(book: Book) -> Iterator[Exposure]:
    plot, lead, manifest = book.plot, book.lead, book.pack.manifest
    for shown in (manifest.title, manifest.blurb, plot.title, lead.name, *plot.idle_suggestions):
        yield Exposure(shown, SHOWN)
    sheet = (lead.identity, lead.speech, lead.backstory, *lead.likes, *lead.goals, *lead.examples)
    for told in (
        plot.style,
        *(persona.description for persona in book.personas.values()),
        *sheet,
        lead.manner,
    ):
        yield Exposure(told, TOLD)
    later = tuple(option.when for option in plot.later_goals)
    yield Exposure(plot.goal, SHOWN, _every(unless=later))
    for index, option in enumerate(plot.later_goals):
        yield Exposure(option.goal, SHOWN, _every(option.when, unless=later[:index]))
    for figure in book.cast.values():
        if figure is not lead:
            for told in (figure.name, figure.identity, figure.speech):
                yield Exposure(told, TOLD, Condition(present=(figure.id,)))
    for worldbook in book.worldbooks:
        for entry in worldbook.entries:
            # The player can type any key, but only a scene brings a tag.
            tagged = tuple(scene.id for scene in plot.scenes if set(scene.tags) & set(entry.tags))
            if entry.keys or not entry.tags:
                yield Exposure(entry.text, TOLD, entry.when)
            elif tagged:
                yield Exposure(entry.text, TOLD, _every(entry.when, Condition(scene=tagged)))
    for ending in plot.endings:
        yield Exposure(ending.title, SHOWN, ending.when, partial(_ended_as, ending.id))


def _scenes(book: Book) -> Iterator[Exposure]:
    for scene in book.plot.scenes:
        here = Condition(scene=(scene.id,))
        yield Exposure(scene.name, SHOWN, here)
        yield Exposure(scene.description, TOLD, here)
        yield Exposure(scene.goal, TOLD, here)
        for way in scene.exits:
            yield Exposure(book.scenes[way.to].name, TOLD, _every(here, way.when))
        for index, backdrop in enumerate(scene.backdrops):
            earlier = tuple(other.when for other in scene.backdrops[:index])
            yield Exposure(backdrop.chapter, SHOWN, _every(here, backdrop.when, unless=earlier))


def _moves(book: Book) -> Iterator[Exposure]:
    for move in book.plot.moves:
        done = (Condition(did=(move.id,)),)
        is_open = _every(move.when, unless=done if move.once else ())
        if move.kind != "unmatched":
            yield Exposure(move.hint, TOLD, is_open)
        until_done = done if move.suggest_when is None and not move.answers else ()
        timely = _every(is_open, move.suggest_when or ALWAYS, unless=until_done)
        yield Exposure(move.suggest, SHOWN, timely, partial(_has_more_to_say, book, move), at_ending=False)
        if move.check and move.check.risk:
            warned = partial(stands_warned, move=move)
            yield Exposure(move.check.risk.go_on, SHOWN, is_open, warned, at_ending=False)


def _things_known(book: Book) -> Iterator[Exposure]:
    for fact in book.facts.values():
        yield Exposure(fact.text, SHOWN, Condition(knows=(fact.id,)))
        if fact.id not in book.secrets:
            for who in book.cast:
                yield Exposure(fact.text, TOLD, Condition(present=(who,), who=who, knows=(fact.id,)))
    for secret in book.secrets.values():
        yield Exposure(secret.hint, TOLD, _every(unless=(Condition(knows=(secret.id,)),)))
    for item in book.plot.items:
        spec = book.item_specs[item.spec]
        at_hand = Condition(any=(Condition(believes={item.id: PLAYER}), Condition(sees=(item.id,))))
        yield Exposure(spec.name, SHOWN, at_hand)
        yield Exposure(spec.looks, SHOWN, at_hand)
        yield Exposure(spec.name, TOLD, also=partial(_heard_of, item.id))
    for terms in book.plot.promises:
        made = Condition(promise={terms.id: ("proposed", "accepted", "fulfilled", "broken", "released")})
        yield Exposure(terms.text, TOLD, made)
    for clock in book.plot.clocks:
        yield Exposure(clock.pressure, TOLD, also=partial(_is_running, clock.id))


def _on_her_mind(book: Book) -> Iterator[Exposure]:
    for past in book.lead.memories:
        yield Exposure(past.text, TOLD)
    for concern in book.plot.concerns:
        may_raise = _every(Condition(present=(book.lead.id,)), book.plot.at_ease, concern.when)
        yield Exposure(concern.about, TOLD, may_raise)
        # A guard would stop these, but the search does not play them, and she would lose the line.
        for beat in find_all(BeatStep, concern.lines):
            yield Exposure(beat, SHOWN, may_raise, at_ending=False)


def _ended_as(ending: str, state: State) -> bool:
    return state.progress.ending == ending


def _has_more_to_say(book: Book, move: Move, state: State) -> bool:
    return not move.answers or unsaid_answer(book, state, move) is not None


def _heard_of(item: str, state: State) -> bool:
    return any(who in state.items.by_id[item].beliefs for who in state.stage.in_earshot)


def _is_running(clock: str, state: State) -> bool:
    dial = state.clocks.dial(clock)
    return dial.counted_to is not None and not dial.fired
