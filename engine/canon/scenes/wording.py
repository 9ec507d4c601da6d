"""What the reading of scenes needs from a language. Every pattern is for the words of a `Passage`."""

import re
from dataclasses import dataclass

Pattern = re.Pattern[str]


def any_of(words: str) -> str:
    """An underscore stands for a space."""
    longest_first = sorted(words.split(), key=len, reverse=True)
    return f"(?:{'|'.join(longest_first).replace('_', ' ')})"


def pattern(*alternatives: str) -> Pattern:
    return re.compile("|".join(alternatives), re.ASCII)


@dataclass(frozen=True)
class Wording:
    density: float
    """How many characters of English one of its own is worth."""

    shift: Pattern
    """At the head of a sentence: another time or place."""
    setting: Pattern
    """Likewise, but anywhere in a sentence or a speech tag."""
    tag: Pattern
    parting: Pattern
    """People go who are not named one by one, so what follows may be with them or without."""
    subject: Pattern
    """One or more people, where a subject may stand."""
    before_an_object: Pattern
    aside: Pattern
    """A clause that may be lifted out, leaving the rest of the sentence to happen now."""
    unreal: Pattern
    """What follows it in the sentence is past, supposed, reported or far away."""
    habit: Pattern
    """Nothing in the sentence is an event of this scene."""
    mind: Pattern
    recalls: Pattern
    """The rest of the paragraph may be the memory."""
    unaware: Pattern
    contrast: Pattern
    """Ends the words before a subject whose mind is set against another's."""
    stealth: Pattern

    acts: Pattern
    """This and the next eight are tried on what follows a subject."""
    perceives: Pattern
    says: Pattern
    bare_tag: Pattern
    arrives: Pattern
    leaves: Pattern
    moves: Pattern
    """To some place: an arrival for one who was not here, and a departure for one who was."""
    sleeps: Pattern
    wakes: Pattern
    rests: Pattern
    """What a sleeper may do."""

    acted_on: Pattern
    appears: Pattern
    """An arrival in which the person is not the subject."""
    gone: Pattern
    """As in "when she had gone"."""
    someone_comes: Pattern
    having_spoken: Pattern
    """Opens a sentence whose subject, though it names none, is the last speaker."""

    to_oneself: Pattern
    whisper: Pattern
    softly: Pattern
    """A whisper only if it is to someone."""
    to_someone: Pattern
    unheard_by: Pattern
    """Holds those from whom a line is kept."""
    apart: Pattern
    """Those in the sentence talk where nobody else can hear."""
    not_aloud_here: Pattern
    """A tag for words that are written or remembered."""

    warm: Pattern
    cold: Pattern
    kind_words: Pattern
    harsh_words: Pattern
    denial: Pattern
    """Ends the words before one that it denies."""
    you: Pattern
