"""Gathers a chapter's quotations into speeches, each of which has one speaker."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.canon.cues import Cue, Heard, Mention
from engine.canon.people import NARRATOR, Roster
from engine.canon.text import Quotation

_FIRMNESS = {"name": 4, "narrator": 4, "epithet": 3, "description": 2, "pronoun": 1}
_BACK_TO_BACK, _A_TAG = 3, 20
"""Characters between two quotations."""
_LONG_TALE = 3


class Quoted(NamedTuple):
    quotation: Quotation
    paragraph: int
    cue: Cue


@dataclass
class Speech:
    parts: list[Quoted]
    mentions: list[Mention] = field(default_factory=list)
    """Those within it."""

    @property
    def start(self) -> int:
        return self.parts[0].quotation.start

    @property
    def end(self) -> int:
        return self.parts[-1].quotation.end

    @property
    def cue(self) -> Cue:
        """The one that says most."""
        return max((part.cue for part in self.parts), key=_firmness)

    def words(self, text: str) -> str:
        return " ".join(text[part.quotation.start : part.quotation.end] for part in self.parts)


def bearers(mention: Mention, roster: Roster) -> tuple[str, ...]:
    """The ids of those whom its own words can mean. A pronoun has none."""
    if mention.kind in ("pronoun", "description"):
        return ()
    form = NARRATOR if mention.kind == "narrator" else mention.form
    person = roster.by_form.get(form)
    return (person.id,) if person else roster.shared.get(form, ())


def fits_description(who: str, mention: Mention, roster: Roster) -> bool:
    return who in roster.described.get(mention.form.rpartition(" ")[2], ())


def quoted_in(heard: Heard) -> Iterator[Quoted]:
    placed = ((each, at) for at, paragraph in enumerate(heard.paragraphs) for each in paragraph.quotations)
    return (Quoted(*place, cue) for place, cue in zip(placed, heard.cues, strict=True))


def speeches_in(heard: Heard, roster: Roster) -> list[Speech]:
    speeches: list[Speech] = []
    firmest = Cue()
    for part in quoted_in(heard):
        if part.cue.manner == "unspoken" and not part.quotation.continues:
            continue
        if speeches and _carries_on(speeches[-1], firmest, part, roster):
            speeches[-1].parts.append(part)
            firmest = max(firmest, part.cue, key=_firmness)
        else:
            speeches.append(Speech([part]))
            firmest = part.cue
    inner = [mention for mention in heard.mentions if mention.quoted]
    starts = [mention.start for mention in inner]
    for speech in speeches:
        speech.mentions = inner[bisect_left(starts, speech.start) : bisect_left(starts, speech.end)]
    return speeches


def _carries_on(speech: Speech, firmest: Cue, part: Quoted, roster: Roster) -> bool:
    last, former, latter = speech.parts[-1], firmest.speaker, part.cue.speaker
    if part.paragraph != last.paragraph and not part.quotation.continues:
        # One tag may stand between two paragraphs of the same speech.
        return part.cue.link == "tag" and latter == last.cue.speaker
    gap = part.quotation.start - last.quotation.end
    if part.paragraph == last.paragraph and (gap <= _BACK_TO_BACK or (latter is None and gap > _A_TAG)):
        return False
    # A tag so far into a tale is more likely of a line within it.
    if part.cue.link == "tag" and part.paragraph - speech.parts[0].paragraph > _LONG_TALE:
        return False
    return former is None or latter is None or former == latter or not _are_two(former, latter, roster)


def _are_two(former: Mention, latter: Mention, roster: Roster) -> bool:
    one, other = bearers(former, roster), bearers(latter, roster)
    if one and other:
        return set(one).isdisjoint(other)
    if (former.kind == "narrator") != (latter.kind == "narrator") or (other and not one):
        return True
    genders = {
        mention.gender or (roster.people[ids[0]].gender if ids else "")
        for mention, ids in ((former, one), (latter, other))
    }
    return genders == {"f", "m"} or (latter.kind == "description" and latter.form != former.form)


def _firmness(cue: Cue) -> tuple[bool, int]:
    return cue.link == "tag", _FIRMNESS[cue.speaker.kind] if cue.speaker else 0
