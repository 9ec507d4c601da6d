"""The two or three lines offered after a turn."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest

from engine.language.writing import letters, mentions
from engine.packs.book import Book
from engine.packs.fields import PLAYER, Wording
from engine.packs.moves import Move
from engine.state.queries import gathered, holds, is_open, stands_warned, unsaid_answer
from engine.state.reducer import State
from engine.turn.draft import Draft
from engine.turn.guards import check_text
from engine.turn.living import slots_of_today
from engine.turn.propriety import check_propriety

MOST, FEWEST = 3, 2
MAX_LENGTH = 120
# Small models hand back pieces of the prompt.
_NOT_A_LINE = re.compile(r"[{}]|\bthe player\b|玩家", re.IGNORECASE)
# Only these are known not to be a name.
_OPENS_A_SENTENCE = re.compile(
    r"(?:Wh\w+|How|Do|Does|Did|Is|Are|Was|Were|Have|Has|Can|Could|Will|Would|Shall|Tell|Show|Let|You|Your|Thanks?"
    r"|That|This|The|It|There|Here|Go|Say|Give|Teach|Come|Any\w*|Don|Isn|Doesn|And|So|If|We|My|A)\b"
)
_TURNS_BETWEEN_QUESTIONS = 3
_WHAT_IS_NEW = Wording(en="What have you been up to?", zh="你最近在忙什么？")
_HER_DAY = Wording(en="What's your day like?", zh="你一天都怎么过？")
_WHILE_SHE_IS_AWAY = (
    Wording(en="How are you?", zh="你还好吗？"),
    Wording(en="What's on my list?", zh="我的清单上有什么？"),
)


def suggest(draft: Draft, from_model: Iterable[str] = ()) -> list[str]:
    """One place is kept for the author's, so that a model cannot lose the plot, if there is one to lose."""
    if draft.book is not draft.book.host:
        with draft.turned_to(draft.book.host.lead.id):
            return suggest(draft, from_model)
    book, here = draft.book, gathered(draft.book, draft.state)
    has_guests = bool(set(here) - {book.lead.id})
    if draft.state.progress.ending:
        return []
    if draft.state.life.presence.is_quiet and not has_guests:
        return list(map(book.say, _WHILE_SHE_IS_AWAY))
    told = [" ".join(line.split()) for line in from_model]
    told = [line for line in told if not _NOT_A_LINE.search(line)]
    usable = [line for line in told if len(line) <= MAX_LENGTH and not check_text(book, draft.state, line)]
    written = _in_company(draft, here) if has_guests else _authored(draft, book)
    authored = () if usable and book.plot.open_ended else _proper(draft, written)
    lines = _distinct(chain(_distinct(usable, MOST - 1), authored, usable), MOST)
    if not has_guests and (question := _about_her_day(draft)):
        lines = _distinct([*lines[: MOST - 1], book.say(question)], MOST)
    idle = _proper(draft, map(book.say, book.plot.idle_suggestions))
    return _distinct(chain(lines, idle), max(FEWEST, len(lines)))


def _about_her_day(draft: Draft) -> Wording | None:
    """Now and then, while there is something to learn by it."""
    life, turn = draft.state.life, draft.state.story.turn
    if not draft.book.is_daily or turn % _TURNS_BETWEEN_QUESTIONS != 1:
        return None
    is_unknown = any(
        slot.availability != "free" and slot.key not in life.known_blocks
        for slot in slots_of_today(draft.book, draft.state)
    )
    return _WHAT_IS_NEW if life.untold else _HER_DAY if is_unknown else None


def _proper(draft: Draft, lines: Iterable[str]) -> Iterator[str]:
    return (line for line in lines if line and not check_propriety(draft.book, draft.state, line, PLAYER))


def _authored(draft: Draft, book: Book, moves: Iterable[Move] | None = None) -> Iterator[str]:
    state = draft.state
    moves = [move for move in (book.suggestible if moves is None else moves) if is_open(book, state, move)]
    draft.dice.shuffle(moves)
    for move in sorted(moves, key=lambda move: (not stands_warned(state, move), -move.priority)):
        yield book.say(_timely_suggestion(book, state, move))


def _in_company(draft: Draft, here: list[str]) -> Iterator[str]:
    """A plot keeps its places. The rest go round, beginning with whoever the player was talking to."""
    book, company = draft.book, draft.state.company
    lead, lent = book.lead.id, book.written.parts.get(book.lead.id)
    if lent or not book.plot.open_ended:
        small_talk = set(lent.moves if lent else ())
        own = (move for move in book.suggestible if move.id not in small_talk)
        yield from islice(filter(None, _authored(draft, book, own)), 1 if book.plot.open_ended else MOST - 1)
    speakers = [who for who in here if who != lead or lent or book.plot.open_ended]
    speakers.sort(key=lambda who: (who != company.addressed, company.spoke.get(who, 0)))
    is_named = len(here) > 1 or not book.plot.open_ended
    offers = (_to_one_of_them(draft, book.through(who), is_named=is_named) for who in speakers)
    yield from filter(None, chain.from_iterable(zip_longest(*offers)))


def _to_one_of_them(draft: Draft, book: Book, *, is_named: bool) -> Iterator[str]:
    part, name = book.written.parts.get(book.lead.id), book.called(book.lead.id)
    own = set(part.moves) if part else None
    moves = [move for move in book.suggestible if (move.kind == "talk" if own is None else move.id in own)]
    for line in filter(None, _authored(draft, book, moves)):
        if not is_named or mentions(line, name):
            yield line
        elif book.lang != "en":
            yield f"{name}，{line}"
        else:
            yield (
                f"{name}, {line[0].lower()}{line[1:]}" if _OPENS_A_SENTENCE.match(line) else f"{name}, {line}"
            )


def _timely_suggestion(book: Book, state: State, move: Move) -> Wording | None:
    if move.check and move.check.risk and stands_warned(state, move):
        return move.check.risk.go_on
    if move.suggest_when and not holds(book, state, move.suggest_when):
        return None
    done = move.id in state.progress.done
    if not move.answers:
        return move.suggest if move.suggest_when or not done else None
    answer = unsaid_answer(book, state, move)
    if answer is None:
        return None
    return move.answers[answer].suggest or (None if done else move.suggest)


def _distinct(lines: Iterable[str], most: int) -> list[str]:
    """It reads no further than it must, since each line costs conditions and guards."""
    first: dict[str, str] = {}
    for line in filter(None, lines):
        first.setdefault(letters(line), line)
        if len(first) == most:
            break
    return list(first.values())
