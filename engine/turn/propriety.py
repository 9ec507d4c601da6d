"""The all-ages rule and the age rule, as they apply to words. Nothing can turn them off."""

from dataclasses import dataclass

from engine.language.decency import allure_in, breaks_all_ages, romance_in
from engine.language.writing import mentions
from engine.mind.age import is_adult, romance_bar, verdict_on
from engine.packs.book import Book
from engine.packs.fields import PLAYER
from engine.rules.base import Refusal
from engine.state.reducer import State

ALL_AGES = "Nothing sexual or forced is ever shown, nor any romance about a child."
ADULTS_ONLY = "Romance is only between two who are known to be adults."


@dataclass(frozen=True)
class Barred(Refusal):
    who: str
    bar: str


def check_propriety(book: Book, state: State, text: str, by: str | None) -> Barred | None:
    """`by` is whoever says or does it: one of the cast, the player, or None for the narrator."""
    lead = book.lead.id
    actor = by if by and by != PLAYER else lead
    if breaks_all_ages(text):
        return Barred("not_open", ALL_AGES, actor, "all_ages")
    is_players = by == PLAYER
    addressed = _names(book, lead) if is_players else (book.player_name, "{{user}}")
    for sentence in romance_in(text, addressed, by_player=is_players):
        named = _named_in(book, sentence)
        # Among several, "you" may be any of them.
        company = [who for who in book.company if who in named or who in state.stage.in_earshot]
        meant = (named if by in (None, PLAYER) else []) or [actor]
        for who in (*meant, *(company if len(book.company) > 1 else ())):
            if bar := _bar_with(book, state, who):
                return _no_romance(who, bar)
    for sentence in allure_in(text):
        # Someone of no known age may have had a love of their own, but is not shown off for the player.
        for who in _named_in(book, sentence) or [actor]:
            if not is_adult(book, state, who) and (who == lead or verdict_on(book, state, who) == "minor"):
                return _no_romance(who, _bar_with(book, state, who) or "cast_unknown")
        if not is_adult(book, state, PLAYER):
            return _no_romance(actor, romance_bar(book, state) or "player_unknown")
    return None


def _bar_with(book: Book, state: State, who: str) -> str | None:
    """To a romance between them and the player."""
    if who == book.lead.id:
        return romance_bar(book, state)
    if not is_adult(book, state, PLAYER):
        return f"player_{verdict_on(book, state, PLAYER)}"
    return None if is_adult(book, state, who) else f"cast_{verdict_on(book, state, who)}"


def _no_romance(who: str, bar: str) -> Barred:
    return Barred("not_open", ADULTS_ONLY, who, bar)


def _names(book: Book, who: str) -> tuple[str, ...]:
    figure = book.cast[who]
    return (*figure.name.versions, *figure.aliases)


def _named_in(book: Book, sentence: str) -> list[str]:
    return [who for who in book.cast if any(mentions(sentence, name) for name in _names(book, who))]
