"""Compiles all that a model is told. A secret that the player has not found is never among it."""

from collections.abc import Callable, Iterator, Sequence

from engine.errors import GameError
from engine.language.writing import quoted
from engine.models.exchange import Prompt
from engine.packs.book import Book
from engine.packs.moves import Move
from engine.state.queries import is_open
from engine.state.reducer import State
from engine.turn import describing
from engine.turn.budget import Budget, cost
from engine.turn.directions import Directions, protocol
from engine.turn.history import Past, history, transcript
from engine.turn.lore import LORE_SHARE, Told

# Headings, and the server's own template.
_OVERHEAD = 130
_SLACK_SHARE, _CRAMPED = 1 / 14, 2.5
_MEMORY_SHARE, _MOST_FOR_MEMORY = 1 / 24, 1300
_FEELING_SHARE, _MOST_FOR_FEELING = 1 / 20, 185
_SO_FAR = "The story so far"
_MOVES = "Moves on offer (propose one only if the player does just that; a written scene follows)"


def compile_prompt(
    book: Book,
    state: State,
    past: Past,
    line: str | None,
    offered: Callable[[Move], bool],
    directions: Directions,
    met: Sequence[Told],
    remembered: Callable[[int, Budget], list[str]],
    felt: Callable[[Budget], list[str]],
    tokens: int,
) -> Prompt:
    past = past.as_she_knows_it(book, state)
    rules = "\n\n".join([protocol(book), "\n".join(describing.premise(book))])
    scene = "\n".join(describing.scene(book, state))
    moment = "\n".join(describing.moment(book, state))
    hinted = [move for move in book.hinted if is_open(book, state, move)]
    said = f"The player's line: {quoted(line)}" if line else "The player says nothing."
    task = "\n".join(
        [said, *describing.part(book, state), *_limits(hinted, offered), *directions.lines(book)]
    )
    budget = Budget(tokens - _OVERHEAD)
    if len(budget.take([rules, scene, moment, task])) < 4:
        message = (
            "The character and your line do not fit the model's context. Raise its size in the settings."
        )
        raise GameError("model_context", message)

    # By priority. Whatever comes last is what a small context loses.
    pressing = budget.take(describing.pressing(book, state))
    # Its whole share is kept, or history would start elsewhere whenever she felt something.
    for_feeling = min(round(budget.total * _FEELING_SHARE), _MOST_FOR_FEELING, budget.left)
    feelings, budget.left = felt(Budget(for_feeling)), budget.left - for_feeling
    # A reply to a line makes no sense without the words that the line answers.
    last_words = min(
        cost(transcript(book, past.recent[-1].node, past.left_out)), budget.total // 8, budget.left
    )
    budget.left -= last_words
    standing = budget.take(describing.standing(book, state))
    moves = budget.take(f"- {move.id}: {book.say(move.hint)}" for move in hinted)
    lore = budget.take(Budget(round(tokens * LORE_SHARE)).take(each.text for each in met))[::-1]
    budget.left += last_words
    cramped = budget.left < _CRAMPED * sum(map(cost, [scene, *standing, *moves]))
    # Room for these two is kept even while they are short, or history would start elsewhere each turn.
    slack = max(0, round(budget.total * _SLACK_SHARE) - sum(map(cost, [task, *lore])))
    so_far = history(book, past, budget, slack + min(round(budget.total * _MEMORY_SHARE), _MOST_FOR_MEMORY))
    memories = remembered(so_far.first_depth, budget)
    examples = [book.say(example) for example in book.lead.examples]
    if so_far.cut or budget.take(examples) != examples:
        examples = []

    stands = (*_section("As things stand now", [scene, *standing]), *_section(_MOVES, moves))
    voice = _section(f"How {book.name(book.lead.id)} talks (never repeat these)", examples)
    earlier = _section("Some earlier moments", so_far.summary)
    # By how often each changes. What stands goes between the settled turns and the latest, so that a change
    # in it leaves the settled ones cached. With room for only a few turns, those change sooner than it does.
    if cramped:
        slow, quick = stands, (*voice, *earlier, *_turns(_SO_FAR, so_far.settled + so_far.latest))
    else:
        slow = (*voice, *earlier, *_turns(_SO_FAR, so_far.settled))
        quick = (*stands, *_turns("The latest turns, which led here", so_far.latest))
    return Prompt(
        rules,
        past=slow,
        lately=quick,
        now="\n\n".join(
            [
                *_section("Background", lore),
                *_section(f"What {book.name(book.lead.id)} remembers (use only what fits)", memories),
                *_section("Now", [moment, *pressing]),
                *_section(f"{book.name(book.lead.id)} just now", feelings),
                *_section("This turn", [task]),
            ]
        ),
    )


def _limits(hinted: list[Move], offered: Callable[[Move], bool]) -> Iterator[str]:
    """The list of moves stays the same whatever the line, so those that it rules out are named here."""
    barred = [move.id for move in hinted if not offered(move)]
    if barred:
        some = len(barred) < len(hinted)
        yield f"Not possible this turn: {', '.join(barred)}." if some else "No move is possible this turn."


def _turns(title: str, turns: list[str]) -> list[str]:
    return [*_section(title, turns[:1]), *turns[1:]]


def _section(title: str, lines: list[str]) -> list[str]:
    return ["\n".join([f"# {title}", *lines])] if lines else []
