"""The author's view, spoilers and all."""

from collections.abc import Iterable

from engine.packs.book import Book
from engine.packs.fields import PLAYER
from engine.state.node import SavedNode
from engine.state.queries import hidden_secrets
from engine.state.reducer import State, state_hash
from engine.view.inspection import CheckRecord, Inspection, RecallRecord


def inspection(
    book: Book,
    state: State,
    path_upward: Iterable[SavedNode],
    lore: Iterable[str],
    recalled: Iterable[RecallRecord],
) -> Inspection:
    rolled = [check for saved in path_upward if (check := saved.node.check)]
    figures = state.relationships.bond(book.lead.id, PLAYER).figures
    return Inspection(
        state=state.model_dump(mode="json"),
        state_hash=state_hash(state),
        checks=tuple(
            CheckRecord(
                id=check.attempt.id,
                skill=check.attempt.skill,
                roll=check.roll,
                level=check.level,
                passed=check.passed,
                pushed=check.pushed,
            )
            for check in reversed(rolled)
        ),
        relationship=dict(figures.items()),
        lore=tuple(lore),
        recalled=tuple(recalled),
        hidden=tuple(book.say(secret.text) for secret in hidden_secrets(book, state)),
    )
