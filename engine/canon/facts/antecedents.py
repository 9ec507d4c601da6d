"""Who is meant surely enough to hang a fact on. One wrong "she" makes a contradiction, or an adult."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from engine.canon.cues import Gender, Mention
from engine.canon.facts.phrasing import Phrasing
from engine.canon.people import Attributed, Person, Reference, Roster

_REACH, _A_CLAUSE = 400, 80
_A_STOP = re.compile(r"[.;!?。；！？\"“”]")
_BY_SURNAME = re.compile(r"(?:Miss|Mr\.?|Master|Ms\.?) \S+")


def beyond_doubt(text: str, chapter: Attributed, roster: Roster, phrasing: Phrasing) -> Iterator[Reference]:
    """A pronoun stays sure only close after its person's name, with nobody between whom it could mean."""
    starts = [each.start for each in chapter.paragraphs]
    named: dict[str, Reference] = {}
    for reference in chapter.references:
        mention = reference.mention
        if mention.kind == "pronoun" and reference.sure:
            last = named.get(mention.gender)
            earliest = max(starts[bisect_right(starts, mention.start) - 1], mention.start - _REACH)
            is_clear = (
                last is not None
                and last.who == reference.who
                and last.mention.start >= earliest
                and not phrasing.stranger.search(text, last.mention.end, mention.start)
            )
            yield reference._replace(sure=is_clear)
            continue
        if mention.kind in ("name", "epithet") and not mention.quoted:
            gender = roster.people[reference.who].gender
            named.update(dict.fromkeys((gender,) if gender else ("f", "m", "n"), reference))
        yield reference


def with_owners(
    text: str, chapter: Attributed, references: Sequence[Reference], roster: Roster, phrasing: Phrasing
) -> list[Reference]:
    """In "Ann and her brother Tom" or "Ann met Tom, her brother", the "her" becomes Ann's."""
    kept = {each.mention.start: each for each in references}
    named = [each for each in references if each.mention.kind == "name" and not each.mention.quoted]
    for found in phrasing.owned.finditer(text, chapter.chapter.start, chapter.chapter.end):
        at, gender = found.start(), gender_of_owner(found["own"])
        last = bisect_right(named, at, key=lambda each: each.mention.start)
        near = [each for each in named[max(0, last - 3) : last] if at - each.mention.end < _A_CLAUSE]
        near = [each for each in near if not _A_STOP.search(text, each.mention.end, at)]
        joint = text[near[-1].mention.end : at].strip() if near else ""
        near = near[:-1] if joint == "," else near[-1:] if joint in ("and", ", and", "和") else near
        owners = {each.who for each in near if roster.people[each.who].gender in (gender, "")}
        if len(owners) == 1:
            mention = Mention(*found.span("own"), "pronoun", found["own"], gender, "possessive")
            kept[at] = Reference(mention, owners.pop(), sure=True)
    return [kept[at] for at in sorted(kept)]


def gender_of_owner(pronoun: str) -> Gender:
    return "f" if pronoun in ("her", "她") else "m"


def could_be_a_namesake(reference: Reference, person: Person) -> bool:
    """The "Miss Holt" of someone who is known as Ann may be her great-aunt."""
    usual = person.forms[0]
    return bool(_BY_SURNAME.fullmatch(reference.mention.form)) and usual not in reference.mention.form
