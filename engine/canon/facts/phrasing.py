"""What the reading of facts needs from a language. Every pattern is for the words of a `Passage`."""

from dataclasses import dataclass

from engine.canon.record import Attribute
from engine.canon.scenes.wording import Pattern


@dataclass(frozen=True)
class Phrasing:
    statements: tuple[tuple[Attribute, Pattern], ...]
    """Each has the groups `who` and `value`, and for kin `other`. An age is read in figures, and `short`
    is a word such as "nearly" before it. A role may turn out to be a youth."""
    hints: dict[Attribute, Pattern]
    """Quick to try. A sentence without it states no such thing."""
    described: tuple[Pattern, ...]
    """The `value` holds adjectives, of which those in `traits` count."""
    traits: Pattern
    marries: Pattern
    has_family: Pattern
    """The `spouse`, or else a child, of someone who is named."""
    family_roles: dict[tuple[bool, str], str]
    """By whether it is to a spouse, and by gender."""
    kin_tag: Pattern
    """After a line, as in "said her mother": the `own` and the `value`."""
    kin_called: Pattern
    relations: dict[str, str]
    """By what someone is called to their face, the `value` of `kin_called`."""
    first_person: Pattern
    """For text as it is written."""
    owned: Pattern
    """Likewise. The `own` of "her sister"."""
    stranger: Pattern
    """Likewise. Someone with no name, whom a later pronoun may mean."""
    supposed: Pattern
    """Nothing after it in the sentence is stated as a fact."""
    bygone: Pattern
    """No age or role in the sentence is the present one."""
    not_a_subject: Pattern
    """Ends the words before someone."""
    past: Pattern
    """In speech, the statement is of another time."""
