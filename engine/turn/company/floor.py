"""Who answers the player, and who may add something."""

from typing import NamedTuple

from engine.language.addressing import Address
from engine.language.appraisal import appraise
from engine.language.subjects import subjects_in
from engine.language.writing import ends_as_a_question
from engine.mind.urge import SPEAKS_OVER
from engine.packs.book import Book
from engine.packs.moves import Move
from engine.packs.small_talk import lent_name
from engine.rules.company import FloorTaken
from engine.state.reducer import State
from engine.storytellers.matching import matcher_for
from engine.turn.company.circle import Circle, Urge
from engine.turn.company.rapport import NEWS

_TURNS_ADDRESSED = 2
_FOR_ANYONE = (*NEWS, "greet", "farewell", "joke", "laugh")


class Floor(NamedTuple):
    first: Urge
    second: Urge | None
    is_the_plots: bool
    """The line is one of the plot's own moves, which its lead plays whether here or not."""


def floor_for(circle: Circle, address: Address, *, for_the_lead: bool) -> Floor:
    """Someone always answers: if nobody has the urge, whoever comes nearest."""
    book, line, here = circle.book, address.rest, circle.here
    experts = [who for who in here if line and own_topic(book.through(who), circle.draft.state, line)]
    named = [who for who in address.named if who in here]
    if address.asks_opinion or address.asks_what_was_said:
        named = [who for who in named if who != address.mentioned[0]]
    is_the_plots = for_the_lead or _is_the_plots(circle, address, named, experts)
    meant = [book.lead.id] if is_the_plots else named or _understood(circle, address, experts)
    urges = circle.urges(line, subjects_in(line), named=(*meant, *address.named), experts=experts)
    strengths = dict(urges)
    spoken_of = address.mentioned[:1] if address.asks_opinion else ()
    order = [*meant, *named, *sorted(strengths, key=lambda who: who in spoken_of)]
    first, *others = (Urge(who, strengths.get(who, 0)) for who in dict.fromkeys(order))
    others.sort(key=lambda each: each.who not in (*named, *spoken_of))
    wish_to = (each for each in others if each.strength > SPEAKS_OVER or address.to_all)
    return Floor(first, next(wish_to, None), is_the_plots)


def own_topic(book: Book, state: State, line: str) -> Move | None:
    """The move of the character's own `talk` that the line would play."""
    part = book.written.parts.get(book.lead.id)
    move = matcher_for(book).best(state, line) if part and part.topics else None
    if not (move and part and move.id in part.topics):
        return None
    # "Your favourite food" only resembles "your favourite film".
    subjects = set(subjects_in(line))
    return move if not subjects or subjects & set(subjects_in(" ".join(move.phrases))) else None


def _is_the_plots(circle: Circle, address: Address, named: list[str], experts: list[str]) -> bool:
    book, state, line = circle.book, circle.draft.state, address.rest
    lead, guests = book.lead.id, [who for who in circle.here if who != book.lead.id]
    if not line:
        return not book.plot.open_ended
    is_away, lent = lead not in circle.here, book.written.parts.get(lead)
    # The author wrote the plot's moves for their own company, and knew nothing of anyone brought along.
    calls_a_stranger = not set(book.pack.manifest.company.values()).isdisjoint(address.called)
    if (
        calls_a_stranger
        or set(address.called) & set(experts)
        or (is_away and not lent and book.plot.open_ended)
    ):
        return False
    matcher = matcher_for(book)
    sure = matcher.certain(state, line)
    move = sure or (None if circle.telling.by_model else matcher.best(state, line))
    if move is None or move.kind == "unmatched" or (lent and move.id in lent.moves):
        return False
    if matcher.ends_the_day(move):
        return True
    named = [who for who in named if who in book.pack.manifest.company.values()]
    if move.kind == "deed" or move.check or move.hint:
        return bool(sure) or not (named or (address.to_all and not lent))
    # Anyone has an answer to what is also in the small talk that they brought.
    has_a_twin = any(lent_name(who, move.id) in book.through(who).moves for who in guests)
    is_common = move.gesture or move.small_talk or has_a_twin
    if is_common or named or address.asks_opinion:
        return False
    return bool(sure) or not (experts or address.to_all)


def _understood(circle: Circle, address: Address, experts: list[str]) -> list[str]:
    """Whom a line that names nobody is meant for, if that is plain."""
    state, parent, line = circle.before, circle.recent[-1].node, address.rest
    if not line or address.to_all or address.asks_opinion:
        return []
    company = state.company
    last = next((beat for beat in reversed(parent.beats) if beat.kind == "dialogue"), None)
    answered = (each.event.who for each in parent.events if isinstance(each.event, FloorTaken))
    felt = appraise(line)
    is_addressed = state.story.turn - company.addressed_turn < _TURNS_ADDRESSED
    sure = [who for who in experts if matcher_for(circle.book.through(who)).certain(state, line)]
    candidates = [
        sure[0] if len(sure) == 1 else None,
        last.speaker
        if last and parent.line and ends_as_a_question(last.text) and line[-1] not in "?？"
        else None,
        company.addressed if is_addressed and (not experts or company.addressed in experts) else None,
        experts[0] if len(experts) == 1 else None,
        next(answered, None) if felt and felt.gesture not in _FOR_ANYONE else None,
    ]
    return [who for who in candidates if who and who in circle.here][:1]
