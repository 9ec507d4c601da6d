"""Talk that is kept from someone who is there."""

from collections.abc import Iterable, Iterator, Sequence

from engine.canon.scenes.passages import Passage
from engine.canon.scenes.voices import Voice
from engine.canon.scenes.wording import Wording

_LONGEST_ASIDE = 12
"""In speeches."""


def out_of_earshot(
    voices: Iterable[Voice], narration: Sequence[Passage], wording: Wording
) -> Iterator[Voice]:
    """Those who have drawn apart stay so until another speaks."""
    spoken = list(voices)
    everyone = dict.fromkeys([*(x.who for x in spoken), *(x.who for each in narration for x in each.people)])
    apart: tuple[str, ...] = ()
    read = left = 0
    for voice in spoken:
        deaf: set[str] = set()
        while read < len(narration) and _bears_on(narration[read], voice):
            passage, read = narration[read], read + 1
            is_a_tag = passage.follows in voice.lines or passage.precedes in voice.lines
            kept_from = {
                each.who
                for found in wording.unheard_by.finditer(passage.words)
                for each in passage.people_in(*found.span())
            }
            deaf |= kept_from
            if wording.apart.search(passage.words):
                party = [each.who for each in passage.people if each.who not in kept_from]
                if len(set(party)) > 1:
                    apart, left = tuple(dict.fromkeys(party)), _LONGEST_ASIDE
                elif is_a_tag and not kept_from:
                    apart, left = tuple(dict.fromkeys([voice.who, *party, voice.toward or voice.who])), 1
        left = left if voice.who in apart else 0
        deaf.discard(voice.who)
        if left or deaf:
            hearers = voice.audience or (apart if left else everyone)
            voice = voice._replace(
                audience=tuple(who for who in hearers if who not in deaf),
                toward=None if voice.toward in deaf else voice.toward,
            )
            left = max(0, left - 1)
        yield voice


def _bears_on(passage: Passage, voice: Voice) -> bool:
    return passage.start < voice.lines[-1].start or passage.follows in voice.lines
