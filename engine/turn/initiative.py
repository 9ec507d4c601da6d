"""What a character brings up unasked, and when she may."""

from collections.abc import Sequence
from datetime import timedelta

from engine.language.detail import DEAR
from engine.language.horizons import days_until
from engine.language.replying import is_grave
from engine.language.writing import mentions
from engine.mind import closeness, showing
from engine.mind.recollection import Recalled, Recollection
from engine.mind.responses import WEIGHTY
from engine.mind.tact import is_off_limits
from engine.packs.book import Book
from engine.packs.reminiscence import Concern
from engine.rules.checks import CheckRolled, RiskWarned
from engine.rules.knowledge import FactLearned
from engine.rules.loops import Loop
from engine.rules.promises import PromiseChanged, PromiseProposed
from engine.state.node import SavedNode
from engine.state.queries import holds, is_in_company
from engine.state.reducer import State
from engine.turn.draft import Draft

TURNS_BETWEEN, TURNS_BETWEEN_IDLE_QUESTIONS, TURNS_BETWEEN_CONCERNS = 4, 6, 14
TURNS_IN_MIND = 5
"""For so long a grave line keeps her from small talk, and a name is too fresh to ask after."""
MOST_CONCERNS = 2
_A_PLAN_COMES_DUE = timedelta(hours=8)
_TURNS_TO_WAIT = {"question": 3, "topic": 3, "plan": 8}
_UNWRITTEN_RAISINGS, _TURNS_TO_SETTLE = 2, 2
_WEIGHTY = (CheckRolled, RiskWarned, FactLearned, PromiseChanged, PromiseProposed)

Initiative = Loop | Recalled | Concern


def due(book: Book, state: State, recollection: Recollection, lately: Sequence[str]) -> list[Initiative]:
    """The most pressing first: the player's business before her own. `lately` are their last few lines."""
    who, turn = book.lead.id, state.story.turn
    attention, business = state.memory.of(who), state.loops.of(who)
    last = max(attention.raised.turn if attention.raised else 0, attention.concern_turn, business.raised_turn)
    loops = [
        loop
        for loop in business.open
        if loop.raised_turn is None
        and _is_ripe(loop, state)
        and not is_off_limits(business, loop.text, recollection.forgotten)
    ]
    if turn - last < TURNS_BETWEEN:
        # "How did it go?" belongs to the morning after.
        return [
            each for each in loops if each.kind == "plan" and has_come_due(each, state) and turn - last > 1
        ]
    found = recollection.to_raise
    details = [found] if found and not _is_fresh(found, lately) else []
    # Someone she has never asked after must not wait behind every plan, since a story may be one night long.
    dear = [
        each
        for each in details
        if each.memory.details[0].kind in DEAR
        and each.memory.details[0].value
        and not each.memory.standing.raised
    ]
    if dear or turn - last < TURNS_BETWEEN_IDLE_QUESTIONS:
        return [*dear, *loops]
    own = concerns(book, state) if turn - attention.concern_turn >= TURNS_BETWEEN_CONCERNS else []
    own.sort(key=lambda concern: attention.concerns.get(concern.id, 0))
    return [*loops, *details, *own]


def concerns(book: Book, state: State) -> list[Concern]:
    raised = state.memory.of(book.lead.id).concerns
    unsaid = (
        each
        for each in book.plot.concerns
        if raised.get(each.id, 0) < (len(each.lines) or _UNWRITTEN_RAISINGS)
    )
    return [each for each in unsaid if holds(book, state, each.when)][:MOST_CONCERNS]


def lines_in_mind(draft: Draft, recent: Sequence[SavedNode]) -> list[str]:
    """The player's last few, with that of this turn."""
    lines = (*(each.node.line for each in recent[1 - TURNS_IN_MIND :]), draft.line)
    return [line.text for line in lines if line]


def is_at_ease(draft: Draft, lately: Sequence[str]) -> bool:
    """Nothing is brought up over something urgent, or in the turns just after it."""
    book, state, who = draft.book, draft.state, draft.book.lead.id
    return (
        who in state.stage.present
        and not is_in_company(book, state)
        and not state.progress.ending
        and not state.life.presence.is_brief
        and not (
            closeness.is_aggrieved(book, state) if book.is_daily else closeness.bond_of(book, state).strains
        )
        and showing.leading(book, state).state != "sulky"
        and not any(isinstance(entry.event, _WEIGHTY) for entry in draft.events)
        and holds(book, state, book.plot.at_ease)
        and not state.manners.of(who).times(*WEIGHTY, since=state.story.turn - _TURNS_TO_SETTLE)
        and not any(map(is_grave, lately))
    )


def has_come_due(loop: Loop, state: State) -> bool:
    return state.stage.time - loop.opened_at >= max(_A_PLAN_COMES_DUE, time_ahead(loop, state))


def time_ahead(loop: Loop, state: State) -> timedelta:
    """How far off it was when it was told."""
    told_on = loop.opened_at + state.life.shift
    return timedelta(days_until(loop.text, told_on) if loop.kind == "plan" else 0)


def _is_fresh(found: Recalled, lately: Sequence[str]) -> bool:
    name = found.memory.details[0].value
    return bool(name) and any(mentions(line, name) for line in lately)


def _is_ripe(loop: Loop, state: State) -> bool:
    waited = state.story.turn - loop.opened_turn >= _TURNS_TO_WAIT[loop.kind]
    return waited or has_come_due(loop, state)
