"""What a character brings up unasked, and when she may."""

from datetime import timedelta

from engine.language.sentiment import feeling_in
from engine.mind.recollection import Recalled, Recollection
from engine.mind.traces import STRONGLY_FELT
from engine.packs.book import Book
from engine.packs.fields import PLAYER
from engine.packs.reminiscence import Concern
from engine.rules.checks import CheckRolled, RiskWarned
from engine.rules.loops import Loop
from engine.state.queries import holds
from engine.state.reducer import State
from engine.turn.draft import Draft

TURNS_BETWEEN, TURNS_BETWEEN_CONCERNS = 4, 9
MOST_CONCERNS = 2
A_PLAN_COMES_DUE = timedelta(hours=8)
_TURNS_TO_WAIT = {"question": 3, "topic": 3, "plan": 8}
_UNWRITTEN_RAISINGS = 2


Initiative = Loop | Recalled | Concern


def due(book: Book, state: State, recollection: Recollection) -> list[Initiative]:
    """The most pressing first: the player's business before her own."""
    who, turn = book.lead.id, state.story.turn
    attention, business = state.memory.of(who), state.loops.of(who)
    last = max(attention.raised.turn if attention.raised else 0, attention.concern_turn, business.raised_turn)
    if turn - last < TURNS_BETWEEN:
        return []
    loops = [loop for loop in business.open if loop.raised_turn is None and _is_ripe(loop, state)]
    own = concerns(book, state) if turn - attention.concern_turn >= TURNS_BETWEEN_CONCERNS else []
    own.sort(key=lambda concern: attention.concerns.get(concern.id, 0))
    return [*loops, *filter(None, [recollection.to_raise]), *own]


def concerns(book: Book, state: State) -> list[Concern]:
    raised = state.memory.of(book.lead.id).concerns
    unsaid = (
        each
        for each in book.plot.concerns
        if raised.get(each.id, 0) < (len(each.lines) or _UNWRITTEN_RAISINGS)
    )
    return [each for each in unsaid if holds(book, state, each.when)][:MOST_CONCERNS]


def is_at_ease(draft: Draft) -> bool:
    """Nothing is brought up over something urgent."""
    book, state, who = draft.book, draft.state, draft.book.lead.id
    feeling = feeling_in(draft.line.text if draft.line else "")
    return (
        who in state.stage.present
        and not state.progress.ending
        and not state.relationships.bond(who, PLAYER).strains
        and not (feeling.strength >= STRONGLY_FELT and feeling.valence < 0)
        and not any(isinstance(entry.event, CheckRolled | RiskWarned) for entry in draft.events)
        and holds(book, state, book.plot.at_ease)
    )


def _is_ripe(loop: Loop, state: State) -> bool:
    waited = state.story.turn - loop.opened_turn >= _TURNS_TO_WAIT[loop.kind]
    return waited or state.stage.time - loop.opened_at >= A_PLAN_COMES_DUE
