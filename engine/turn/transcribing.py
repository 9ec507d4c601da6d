"""Makes nodes of a chat that was had in another program. Only propriety is ruled on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from engine.language.own_age import says_they_are_a_minor
from engine.life.timekeeping import on_the_face
from engine.packs.book import Book
from engine.packs.fields import PLAYER
from engine.rules.romance import MinorDeclared
from engine.rules.stage import CastMoved, TimePassed
from engine.rules.story import TurnBegan
from engine.state.node import Action, Node, Position
from engine.state.reducer import State
from engine.turn.draft import LEFT_OUT, Draft, Source, Staging
from engine.turn.propriety import check_propriety
from engine.turn.suggestions import suggest

IMPORTED = "imported"
_SOURCE = Source("engine", "import")


@dataclass(frozen=True)
class Exchange:
    """A line of the player's, an answer, or one and then the other."""

    line: str | None
    speaker: str | None
    """None for a narrator."""
    takes: Sequence[str]
    """The answer that was shown, then its other swipes."""
    sent: datetime


def note_the_players_age(root: Draft, exchanges: Sequence[Exchange]) -> None:
    """What they said of it anywhere in the chat holds for all of it."""
    if any(says_they_are_a_minor(each.line) for each in exchanges if each.line):
        root.record([MinorDeclared()], _SOURCE)


def opening(root: Draft, first: Exchange, cast: Sequence[str], *, told: bool) -> tuple[Node, State]:
    """Unless the first exchange is `told` here, the root is a pause, so that its swipes can fork."""
    root.record([CastMoved(who=who, scene=root.state.stage.scene) for who in cast], _SOURCE)
    root.record([TimePassed(to=on_the_face(first.sent))], _SOURCE)
    if told:
        root.transcribe(first.speaker, first.takes[0], _SOURCE)
    else:
        root.show_unguarded(
            "narration", None, "……" if root.book.lang != "en" else "…", Staging(root.book.lead.id), _SOURCE
        )
    return root.finish(IMPORTED, suggest(root), first.sent, "import"), root.state


def takes_of(book: Book, parent: Position, exchange: Exchange) -> Iterator[tuple[Node, State]]:
    """Siblings, the one that the chat went on from first."""
    barred = check_propriety(book, parent.state, exchange.line, PLAYER) if exchange.line else None
    line = book.say(LEFT_OUT) if barred else exchange.line
    for take, answer in enumerate(exchange.takes or ("",)):
        action: Action | None = "say" if exchange.line else None
        draft = Draft(book, parent.state, depth=parent.here.depth + 1, action=action, line=line, take=take)
        draft.record([TurnBegan(turn=draft.state.story.turn + 1)], _SOURCE)
        if barred:
            draft.note_refusal(barred, _SOURCE, "line")
        if (time := on_the_face(exchange.sent)) > draft.state.stage.time:
            draft.record([TimePassed(to=time)], _SOURCE)
        draft.transcribe(exchange.speaker, answer, _SOURCE)
        # The same stock suggestions hold everywhere, and working them out is most of a node's cost.
        yield draft.finish(IMPORTED, parent.here.node.suggestions, exchange.sent, "import"), draft.state
