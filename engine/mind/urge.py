"""How much each of the company wants to speak."""

from collections.abc import Collection, Iterable

from engine.language.keywords import query_terms
from engine.language.subjects import Subject
from engine.mind import showing
from engine.packs.book import Book
from engine.packs.fields import PLAYER
from engine.state.reducer import State

SPEAKS_OVER = 0.25
_TALKATIVENESS, _TOPIC, _EMOTION, _FEELING, _NAMED = 0.3, 0.25, 0.15, 0.15, 0.6
LONG_SILENCE = 4
_A_SILENT_TURN, _MOST_FOR_SILENCE = 0.04, 0.3
_COOLDOWN = {1: 0.15, 2: 0.05}
_HAS_A_TAKE, _A_SHARED_WORD = 0.5, 0.5


def urge(book: Book, state: State, *, topic: float, last_speaker: str | None, is_named: bool) -> float:
    """Of the book's lead, in the turn after the state's. `topic` is from 0 to 1."""
    who, silent = book.lead.id, silent_turns(book, state)
    toward = state.relationships.bond(who, last_speaker or PLAYER).figures["affinity"]
    return (
        _TALKATIVENESS * book.temperament.talkativeness
        + _TOPIC * topic
        + _EMOTION * showing.leading(book, state).level / 100
        + _FEELING * (toward / 100 if last_speaker != who else 0)
        + min(_MOST_FOR_SILENCE, _A_SILENT_TURN * max(0, silent - LONG_SILENCE + 1))
        - _COOLDOWN.get(silent, 0) * (who in state.company.spoke)
        + _NAMED * is_named
    )


def silent_turns(book: Book, state: State) -> int:
    """1 for someone who spoke in the state's own turn."""
    return state.story.turn + 1 - state.company.spoke.get(book.lead.id, 0)


def interest(book: Book, text: str, subjects: Iterable[Subject]) -> float:
    """From 0 to 1: what is talked of is something that they like or want, or have a take on."""
    shared = sum(term in book.uncast.once(_interests) for term in query_terms(text))
    has_a_take = any(subject in book.temperament.takes for subject in subjects)
    return min(1, _A_SHARED_WORD * shared + _HAS_A_TAKE * has_a_take)


def _interests(book: Book) -> Collection[str]:
    wordings = (*book.lead.likes, *book.lead.goals)
    return {term for wording in wordings for text in wording.versions for term in query_terms(text)}
