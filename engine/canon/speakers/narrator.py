"""Whether a book is told by one of its people, and by which."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from heapq import nlargest

from engine.canon.cues import Heard, Usage

_FEWEST_CALLS, _CLEAR = 2, 1.5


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
    """Whoever others call to when they talk with the narrator, and the narration hardly ever names."""
    calls = Counter[str]()
    for heard in chapters:
        calls.update(_calls_to_the_narrator(heard))

    def likelihood(forms: list[str]) -> int:
        narrated = sum(usages[form].narrated for form in forms)
        if narrated > 2 and any(usages[form].tagged for form in forms):
            return 0
        return sum(calls[form] for form in forms) - narrated

    first, second = nlargest(2, [*groups, [], []], key=likelihood)
    return first if likelihood(first) >= max(_FEWEST_CALLS, _CLEAR * likelihood(second)) else None


def _calls_to_the_narrator(heard: Heard) -> Counter[str]:
    starts = [paragraph.start for paragraph in heard.paragraphs]

    def paragraph_at(offset: int) -> int:
        return bisect_right(starts, offset)

    present = {paragraph_at(each.start) for each in heard.mentions if each.kind == "narrator"}
    speakers = (cue.speaker for cue in heard.cues if cue.speaker and cue.link == "tag")
    speaking = {paragraph_at(each.start) for each in speakers if each.kind == "narrator"}
    calls: Counter[str] = Counter()
    for mention in (each for each in heard.mentions if each.role == "vocative"):
        at = paragraph_at(mention.start)
        calls[mention.form] += -2 if at in speaking else not present.isdisjoint(range(at - 1, at + 2))
    return calls
