"""The root node: the world as the plot sets it out, and the authored opening."""

from collections.abc import Iterator
from datetime import datetime
from itertools import permutations

from engine.language.writing import joined
from engine.life.wishes import Wishes
from engine.packs.book import Book
from engine.packs.fields import PLAYER, Dimension, Wording
from engine.rules.items import Item, ItemAppeared, Whereabouts
from engine.rules.knowledge import FactLearned
from engine.rules.relationship import decide_bond
from engine.rules.stage import CastMoved, SceneEntered, TimePassed
from engine.rules.story import Casting, PackBound, PlayerCast, StoryBegan
from engine.state.node import Node
from engine.state.reducer import Event, State
from engine.turn import going_on
from engine.turn.consequences import play_consequences
from engine.turn.draft import Draft, Source, Staging
from engine.turn.outside import Outside
from engine.turn.passages import play
from engine.turn.suggestions import suggest

AUTHOR = "author"
_WITH_YOU = Wording(en="Keeping you company: {{names}}.", zh="与你作伴的：{{names}}。")
_AMONG_STRANGERS: dict[Dimension, int] = {"affinity": 30}


def begin(
    book: Book,
    pack_hash: str,
    seed: int,
    now: datetime,
    casting: Casting | None = None,
    wishes: Wishes | None = None,
) -> tuple[Node, State]:
    draft = set_out(book, pack_hash, seed, casting)
    _introduce_the_guests(draft)
    if book.is_daily:
        going_on.start_there(draft, Outside(now, wishes or Wishes()))
    else:
        play(draft, book.plot.opening, "opening")
    play_consequences(draft)
    return draft.finish(AUTHOR, suggest(draft), now), draft.state


def _introduce_the_guests(draft: Draft) -> None:
    """The opening was written without them."""
    book = draft.book
    if guests := list(map(book.name, book.pack.manifest.company.values())):
        text = book.say(_WITH_YOU, slots={"names": joined(guests, book.lang)})
        draft.show_unguarded("narration", None, text, Staging(book.lead.id), Source("engine", "opening"))


def set_out(book: Book, pack_hash: str, seed: int, casting: Casting | None) -> Draft:
    """The root before anything is told."""
    draft = Draft(book, State(), depth=0, action="begin")
    began = StoryBegan(seed=seed, lang=book.lang, time_mode="real" if book.is_daily else "story")
    draft.record([began, PackBound(pack=book.pack.manifest.id, hash=pack_hash)], Source("engine", "opening"))
    draft.record([PlayerCast(casting=casting)] if casting else [], Source("player", "opening"))
    draft.record(world_of(book), Source("author", "opening"))
    return draft


def world_of(book: Book) -> Iterator[Event]:
    plot = book.plot
    yield TimePassed(to=plot.start)
    yield SceneEntered(scene=plot.first_scene)
    for who, scene in (dict.fromkeys(book.company, plot.first_scene) | plot.places).items():
        yield CastMoved(who=who, scene=scene)
    for character in book.characters.values():
        yield from decide_bond(character.id, PLAYER, character.relationship)
    for who, other in permutations(book.company, 2):
        known = book.characters[who].toward.get(book.characters[other].origin or other, {})
        yield from decide_bond(who, other, _AMONG_STRANGERS | known)
    for item in plot.items:
        truth = Whereabouts(owner=item.owner, holder=item.holder, place=item.place, hidden=item.hidden)
        beliefs = {who: truth for who in (item.holder, *item.known_by) if who}
        yield ItemAppeared(item=Item(id=item.id, spec=item.spec, truth=truth, beliefs=beliefs))
    for fact in book.facts.values():
        for who in fact.known_by:
            yield FactLearned(who=who, fact=fact.id, source="backstory")
