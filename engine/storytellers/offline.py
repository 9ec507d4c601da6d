"""The storyteller that needs no model: it answers with the pack's own moves."""

from collections.abc import AsyncGenerator

from engine.packs.book import Book
from engine.packs.fields import Wording
from engine.packs.moves import Move
from engine.state.queries import is_open
from engine.state.reducer import State
from engine.storytellers.contract import Brief, Part
from engine.storytellers.matching import matcher_for
from engine.storytellers.proposals import Elapse, Plan, TakeMove, ToldBeat

# For a pack that has no move of the kind, and for a check that a model began.
_SILENCE = Wording(en="A little time goes by.", zh="时间过去了一会儿。")
_UNMATCHED = Wording(en="Nothing comes of it.", zh="什么也没有发生。")
_SUCCESS = Wording(en="It works.", zh="成了。")
_FAILURE = Wording(en="It does not work.", zh="没成。")


class OfflineStoryteller:
    name = "offline"
    improvises = False
    context = 0

    async def tell(self, brief: Brief) -> AsyncGenerator[Part, None]:
        if brief.outcome:
            plan, stock = Plan(), _SUCCESS if brief.outcome.passed else _FAILURE
        elif move := _choose(brief):
            yield Plan(proposals=(TakeMove(id=move.id),))
            return
        elif brief.line:
            plan, stock = Plan(proposals=(Elapse(minutes=0),)), _UNMATCHED
        else:
            plan, stock = Plan(), _SILENCE
        yield plan
        yield ToldBeat(kind="narration", text=brief.book.say(stock))


def _choose(brief: Brief) -> Move | None:
    if brief.line and (move := matcher_for(brief.book).best(brief.state, brief.line)):
        return move
    return fallback_move(brief.book, brief.state, "unmatched" if brief.line else "silence")


def fallback_move(book: Book, state: State, kind: str) -> Move | None:
    fallbacks = [move for move in book.moves.values() if move.kind == kind and is_open(book, state, move)]
    return max(fallbacks, key=lambda move: move.priority, default=None)
