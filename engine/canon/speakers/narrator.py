"""Whether a book is told by one of its people, and by which."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence

from engine.canon.cues import Heard, Usage

_NEAR = 2
"""Paragraphs."""


def narrator_in(chapters: Sequence[Heard]) -> Usage | None:
    """An author's aside or a letter says "I" too, but a narrator speaks, or says it all the time."""
    own = [each for heard in chapters for each in heard.mentions if each.kind == "narrator"]
    tagged = sum(
        cue.link == "tag"
        and cue.manner == "said"
        and cue.speaker is not None
        and cue.speaker.kind == "narrator"
        for heard in chapters
        for cue in heard.cues
    )
    tags = sum(cue.link == "tag" for heard in chapters for cue in heard.cues)
    narrated = sum(not each.quoted for heard in chapters for each in heard.mentions)
    if own and (tagged * 50 > tags or len(own) * 5 > narrated):
        return Usage(own[0].start, narrated=len(own), tagged=tagged)
    return None


def own_name(
    groups: Sequence[list[str]], usages: Mapping[str, Usage], chapters: Sequence[Heard]
) -> list[str] | None:
    """Whoever is often called to when the narrator is by, and is hardly ever named in the narration."""
    calls = sum((_calls_near_the_narrator(heard) for heard in chapters), Counter[str]())

    def likelihood(forms: list[str]) -> int:
        if any(usages[form].tagged for form in forms) and sum(usages[form].narrated for form in forms) > 2:
            return 0
        return sum(calls[form] - 2 * usages[form].narrated for form in forms)

    best = max(groups, key=likelihood, default=None)
    return best if best and likelihood(best) > 0 else None


def _calls_near_the_narrator(heard: Heard) -> Counter[str]:
    starts = [paragraph.start for paragraph in heard.paragraphs]

    def paragraph_at(offset: int) -> int:
        return bisect_right(starts, offset)

    present = {paragraph_at(each.start) for each in heard.mentions if each.kind == "narrator"}
    speaking = {
        paragraph_at(cue.speaker.start)
        for cue in heard.cues
        if cue.speaker and cue.speaker.kind == "narrator"
    }
    calls: Counter[str] = Counter()
    for mention in (each for each in heard.mentions if each.role == "vocative"):
        at = paragraph_at(mention.start)
        if at in speaking:
            calls[mention.form] -= 2
        elif not present.isdisjoint(range(at - _NEAR, at + _NEAR + 1)):
            calls[mention.form] += 1
    return calls
