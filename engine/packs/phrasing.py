"""How a player might put things: what a typed line is matched against."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from engine.packs.fields import Authored, MoveRef, OneOrMore


def _split_at_bars(value: Any) -> Any:
    entries = [value] if isinstance(value, str) else value
    if not isinstance(entries, list | tuple) or not all(isinstance(entry, str) for entry in entries):
        return value
    return list(filter(None, map(str.strip, "|".join(entries).replace("｜", "|").split("|"))))


Wordings = Annotated[tuple[str, ...], BeforeValidator(_split_at_bars)]
"""Alternatives in any language: a list, or text with `|` between them."""


class Phrasing(Authored):
    phrases: Wordings = ()
    keywords: Wordings = ()
    """Words that point to the move wherever they stand, though less surely than a phrase."""
    needs: tuple[Wordings, ...] = ()
    """The line must hold one alternative from each entry."""
    unless: Wordings = ()
    """A line with one of these in it is not this move."""
    spoken: bool = False
    """A deed that is done by saying something, so the line may be about anyone."""
    aside: bool = False
    """A courtesy, which gives way to whatever else the line says."""
    asked: OneOrMore[MoveRef] = ()
    """Where a question about this deed leads: the first that is open."""
    instead: OneOrMore[MoveRef] = ()
    """What the same words mean while this move is closed: the first that is open."""
    follows: OneOrMore[MoveRef] = ()
    """It is likelier straight after one of these."""
    replies: Wordings = ()
    """Phrases that mean it only straight after a move that it `follows`."""


PhrasingOrPhrases = Annotated[
    Phrasing,
    BeforeValidator(
        lambda value: {"phrases": value} if isinstance(value, str | list | tuple) else value,
        json_schema_input_type=str | list[str] | Phrasing,
    ),
]
