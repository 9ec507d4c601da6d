"""Who is an adult. No evidence means a minor."""

from typing import Literal

from engine.packs.book import Book
from engine.state.reducer import State

Bar = Literal["lead_minor", "lead_unknown", "player_minor", "player_unknown"]


def romance_bar(book: Book, state: State) -> Bar | None:
    """Why there can be no romance between the lead and the player, if there cannot."""
    if state.romance.player_is_minor:
        return "player_minor"
    return (
        "lead_unknown"
        if book.lead.age.stated is None
        else "lead_minor"
        if book.lead.age.stated < 18
        else None
    )
