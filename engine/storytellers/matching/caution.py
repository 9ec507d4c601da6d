"""What a line must show, beyond a good score, before it is taken as meant."""

from collections.abc import Iterable

from engine.language.cues import UNDERTAKES
from engine.language.terms import stem
from engine.storytellers.matching.parsing import Parsed, Part
from engine.storytellers.matching.repertoire import Intent
from engine.storytellers.matching.scoring import Fit, is_light

# The least coverage and focus. "I promise to write" holds all of "I promise", and is about something else.
_ENOUGH = {"talk": (0.45, 0.15), "spoken": (0.5, 0.2), "deed": (0.52, 0.25)}
_ENOUGH_WHEN_GRAVE = (0.62, 0.58)
_ENOUGH_WHEN_GRAVE_AND_NO_NEEDS = (0.8, 0.6)
_NEARLY_VERBATIM = 0.96
_HE = (("he",), ("she",))
_WHY = frozenset(("why", stem("why")))


def convinces(intent: Intent, fit: Fit, line: Parsed, *, by_context: bool = False) -> bool:
    """`by_context` is for a reply, which need not name what it replies to."""
    coverage, focus = _ENOUGH[intent.manner]
    if intent.grave:
        checked = intent.needs and not by_context
        coverage, focus = _ENOUGH_WHEN_GRAVE if checked else _ENOUGH_WHEN_GRAVE_AND_NO_NEEDS
    if fit.coverage < coverage or fit.focus < focus:
        return False
    if intent.grave and fit.strays >= 1 and not any(UNDERTAKES.search(part.clause.text) for part in line):
        return False
    standing = [part for index, part in enumerate(line) if index in fit.clauses or not part.clause.conceded]
    if says_any(standing, intent.unless):
        return False
    # A line that is all but one of the author's own phrases needs nothing more.
    return by_context or fit.score >= _NEARLY_VERBATIM or meets_needs(intent, line)


def meets_needs(intent: Intent, line: Parsed) -> bool:
    return all(_meets(choices, line, intent) for choices in intent.needs)


def says_any(line: Iterable[Part], choices: Iterable[tuple[str, ...]]) -> bool:
    parts = list(line)
    return any(part.has(words) for words in choices for part in parts)


def is_plain(line: Parsed) -> bool:
    """Nothing in it is asked, supposed or quoted, unless a "but" sets that aside."""
    return all(part.clause.stance == "asserted" or part.clause.conceded for part in line)


def is_of_someone_else(line: Parsed, reply: Parsed) -> bool:
    """Most of "Do you like him?" is in "Do you like me?", and all of "Why?" in "Why are you here?"."""
    if says_any(reply, _HE):
        return not says_any(line, _HE)
    typed, written = ({word for part in each for word in part.words} for each in (line, reply))
    return not _WHY.isdisjoint(written) and "you" in typed and not typed <= written


def contradicts(line: Parsed, wanted: Parsed) -> bool:
    """Whether the line denies all that a phrase says, or says all that it denies."""
    said = {(word, p.clause.negated) for p in line if p.clause.stance == "asserted" for word in p.words}
    content = {(word, p.clause.negated) for p in wanted for word in p.words if not is_light(word)}
    return bool(content) and all(
        (word, not negated) in said and (word, negated) not in said for word, negated in content
    )


def _meets(choices: tuple[Parsed, ...], line: Parsed, intent: Intent) -> bool:
    """The last word on it decides: "the bridge, no, not the bridge"."""
    wanted = [part for choice in choices for part in choice]
    for part in reversed(line):
        named = [choice.clause for choice in wanted if part.has(choice.words)]
        if named and intent.manner != "deed":
            return True
        named = [clause for clause in named if clause.subject == part.clause.subject]
        if named and part.clause.stance == "asserted":
            return any(clause.negated == part.clause.negated for clause in named)
    return False
