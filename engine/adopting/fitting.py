"""What a story has used, and another version of its pack lacks."""

from collections.abc import Container, Iterable, Iterator

from engine.packs.book import Book
from engine.rules.stage import Look
from engine.state.reducer import State


def lacking(former: Book, newer: Book, state: State) -> list[str]:
    """Each as a kind and an id, such as `scene 'shed'`."""
    return list(dict.fromkeys(f"{kind} '{name}'" for kind, name in _lacking(former, newer, state)))


def _lacking(former: Book, newer: Book, state: State) -> Iterator[tuple[str, str]]:
    for kind, used, present in _uses(former, newer, state):
        yield from ((kind, name) for name in used if name and name not in present)
    for who, look in state.stage.looks.items():
        yield from ((kind, f"{who}/{name}") for kind, name in _undrawn(newer, who, look))
    # Every hour that the plot names is counted from its start.
    if newer.plot.start != former.plot.start and not newer.plot.open_ended:
        yield "start", f"{former.plot.start:%Y-%m-%dT%H:%M}"


def _uses(
    former: Book, newer: Book, state: State
) -> Iterator[tuple[str, Iterable[str | None], Container[str]]]:
    stage, progress, items = state.stage, state.progress, state.items.by_id.values()
    yield "lead", [former.lead.id], [newer.lead.id]
    # Any of them may have spoken, and the backlog and her memories name the speaker.
    yield "person", former.cast, newer.cast
    yield "persona", [state.story.casting.persona] if state.story.casting else [], newer.personas
    yield (
        "scene",
        [*stage.visited, *stage.places.values(), *(each.truth.place for each in items)],
        newer.scenes,
    )
    yield "item", (each.id for each in items if each.spec), {each.id for each in newer.plot.items}
    yield "item", (each.spec for each in items), newer.item_specs
    yield "fact", (fact for known in state.knowledge.sources.values() for fact in known), newer.facts
    yield "promise", (each.id for each in state.promises.by_id.values() if each.authored), newer.promises
    yield "clock", state.clocks.dials, newer.clocks
    tried = state.checks.last.attempt.move if state.checks.last else None
    # With no ending to reach, nothing hangs on what was once done.
    done = () if newer.plot.open_ended else (*progress.done, progress.last_move)
    lent = (name for part in newer.written.parts.values() for name in part.moves)
    yield "move", [*done, None if newer.is_daily else tried], {*newer.moves, *lent}
    yield "event", progress.fired, {each.id for each in newer.written.events}
    yield "ending", [progress.ending], {each.id for each in newer.written.endings}
    yield "music", [stage.music], newer.pack.media


def _undrawn(book: Book, who: str, look: Look) -> Iterator[tuple[str, str]]:
    if who in book.cast and (sprite := book.cast[who].sprite):
        for kind, name, drawn in (
            ("expression", look.expression, sprite.expressions),
            ("pose", look.pose, sprite.poses),
            ("outfit", look.outfit, sprite.outfits),
        ):
            if name and name not in drawn:
                yield kind, name
