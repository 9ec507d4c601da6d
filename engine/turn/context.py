"""Compiles all that a model is told. A secret that the player has not found is never among it."""

import json
from collections.abc import Iterator, Sequence

from engine.errors import GameError
from engine.language.writing import estimate_tokens, mentions
from engine.models.exchange import Prompt
from engine.packs.book import Book
from engine.packs.fields import PLAYER
from engine.packs.moves import Move
from engine.packs.resources import Figure
from engine.state.node import SavedNode
from engine.state.queries import current_goal, hidden_secrets, holds, item_name
from engine.state.reducer import State
from engine.turn.budget import Budget
from engine.turn.directions import Directions, protocol
from engine.turn.history import Past, history, transcript
from engine.view.builder import bands
from engine.view.staging import clock_face

_LORE_SCAN_NODES = 2
# Headings, and the server's own template.
_OVERHEAD = 120
_MOVES = "Moves on offer (propose one only if the player does just that; a written scene follows)"


def compile_prompt(
    book: Book,
    state: State,
    past: Past,
    line: str | None,
    offered: Sequence[Move],
    directions: Directions,
    tokens: int,
) -> Prompt:
    rules = "\n\n".join([protocol(book), "\n".join(_premise(book))])
    scene = "\n".join(_scene(book, state))
    said = (
        f"The player's line: {json.dumps(line, ensure_ascii=False)}" if line else "The player says nothing."
    )
    task = "\n".join([said, *directions.lines(book)])
    budget = Budget(tokens - _OVERHEAD)
    if len(budget.take([rules, scene, task])) < 3:
        message = (
            "The character and your line do not fit the model's context. Raise its size in the settings."
        )
        raise GameError("model_context", message)

    # By priority. Whatever comes last is what a small context loses.
    truth = budget.take(_truth(book, state))
    moves = budget.take(f"- {move.id}: {book.say(move.hint)}" for move in offered)
    lore = budget.take(_lore(book, state, past.recent, line))
    so_far = history(book, past, budget)
    # All or none, and gone for good once turns are cut, since they stand where any change spoils the cache.
    examples = [book.say(example) for example in book.lead.examples]
    if so_far.cut or budget.take(examples) != examples:
        examples = []

    # By how often each changes.
    return Prompt(
        rules,
        past=(
            *_section(f"How {book.name(book.lead.id)} talks (never repeat these)", examples),
            *_section("Some earlier moments", so_far.summary),
            *_section("The story so far", so_far.turns[:1]),
            *so_far.turns[1:],
        ),
        now="\n\n".join(
            [
                *_section("Now", [scene, *truth]),
                *_section(_MOVES, moves),
                *_section("Background", lore),
                *_section("This turn", [task]),
            ]
        ),
    )


def _section(title: str, lines: list[str]) -> list[str]:
    return ["\n".join([f"# {title}", *lines])] if lines else []


def _premise(book: Book) -> Iterator[str]:
    plot, lead = book.plot, book.lead
    yield f"# {book.say(plot.title)}\n{book.say(plot.style)}".strip()
    yield _introduction(book, lead)
    if lead.backstory:
        yield book.say(lead.backstory)
    for label, wordings in (("Likes", lead.likes), ("Wants", lead.goals)):
        if wordings:
            yield f"{label}: {'; '.join(map(book.say, wordings))}"
    yield f"The player (id {PLAYER}): {book.say(book.persona.description)}"
    if book.sounds:
        yield f"Sounds: {', '.join(book.sounds)}"


def _introduction(book: Book, figure: Figure) -> str:
    parts = [f"{book.name(figure.id)} (id {figure.id}): {book.say(figure.identity)}", book.say(figure.speech)]
    if figure.never_says:
        parts.append(f"Never says: {', '.join(figure.never_says)}.")
    if sprite := figure.sprite:
        looks = {"Expressions": tuple(sprite.expressions), "Poses": sprite.poses, "Outfits": sprite.outfits}
        parts += [f"{label}: {', '.join(names)}." for label, names in looks.items() if len(names) > 1]
    return " ".join(filter(None, parts))


def _scene(book: Book, state: State) -> Iterator[str]:
    stage = state.stage
    scene = book.scenes[stage.scene]
    yield f"{clock_face(stage.time)}, {book.say(scene.name)}. {book.say(scene.description)}"
    yield f"At stake: {current_goal(book, state)}"
    yield f"Here: {', '.join(stage.present)}. Nobody else can speak or act."
    if stage.on_the_line:
        yield f"Heard but not seen: {', '.join(stage.on_the_line)}."
    for who in stage.in_earshot:
        if who not in (PLAYER, book.lead.id):
            yield _introduction(book, book.cast[who])
    if scene.goal:
        yield f"Steer toward: {book.say(scene.goal)}"
    if exits := [way.to for way in scene.exits if holds(book, state, way.when)]:
        yield "Exits: " + ", ".join(f"{to} ({book.say(book.scenes[to].name)})" for to in exits)


def _truth(book: Book, state: State) -> Iterator[str]:
    lead, stage = book.lead.id, state.stage
    felt = ", ".join(f"{dimension} {word}" for dimension, word in bands(book, state).items())
    yield f"{lead} toward the player, on a scale of faint, slight, growing, strong, deep: {felt}."
    for strain in state.relationships.bond(lead, PLAYER).strains:
        yield f"Unmended: {strain.kind} ({strain.source})."
    for promise in state.promises.by_id.values():
        if promise.status != "declined":
            due = f", due {clock_face(promise.due)}" if promise.due else ""
            yield f"Promise {promise.id}, {promise.by} to {promise.to}, {promise.status}{due}: {promise.text}"
    for secret in hidden_secrets(book, state):
        if secret.hint:
            yield f"Handle with care: {book.say(secret.hint)}"
    yield from _items(book, state)
    hidden = {secret.id for secret in hidden_secrets(book, state)}
    for fact in book.facts.values():
        knowers = [who for who in stage.in_earshot if fact.id in state.knowledge.known_by(who)]
        if knowers and fact.id not in hidden:
            yield f"Fact {fact.id}, known only to {', '.join(knowers)}: {book.say(fact.text)}"
    for clock in book.plot.clocks:
        dial = state.clocks.dial(clock.id)
        if clock.pressure and dial.counted_to and not dial.fired:
            nearness = "Very close now" if dial.filled >= clock.segments * 2 / 3 else "Still some way off"
            yield f"{nearness}: {book.say(clock.pressure)}"


def _items(book: Book, state: State) -> Iterator[str]:
    """As those present believe things to be, which is how they should act."""
    for item in state.items.by_id.values():
        believers: dict[str, list[str]] = {}
        for who in state.stage.in_earshot:
            if belief := item.beliefs.get(who):
                where = (
                    f"held by {belief.holder}" if belief.holder else f"at {belief.place or 'no known place'}"
                )
                believers.setdefault(f"{where}, owned by {belief.owner or 'nobody'}", []).append(who)
        if believers:
            views = "; ".join(f"{belief} (as known to {', '.join(who)})" for belief, who in believers.items())
            yield f"Item {item.id}, {item_name(book, item)}: {views}."


def _lore(book: Book, state: State, recent: Sequence[SavedNode], line: str | None) -> Iterator[str]:
    lately = "\n".join([*(transcript(book, saved.node) for saved in recent[-_LORE_SCAN_NODES:]), line or ""])
    tags = set(book.scenes[state.stage.scene].tags)
    for worldbook in book.worldbooks:
        left = worldbook.budget
        for entry in sorted(worldbook.entries, key=lambda entry: -entry.priority):
            met = tags.intersection(entry.tags) or any(mentions(lately, key) for key in entry.keys)
            text = book.say(entry.text)
            if (met or not (entry.keys or entry.tags)) and holds(book, state, entry.when):
                left -= estimate_tokens(text)
                if left < 0:
                    break
                yield text
