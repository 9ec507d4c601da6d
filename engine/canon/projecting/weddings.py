"""Who married whom. The matcher does not read tense, so each answer suits "did" and "will" alike."""

from collections.abc import Iterator, Sequence

from engine.canon.projecting.acquaintances import Acquaintance
from engine.canon.projecting.describing import kinship
from engine.canon.projecting.subjects import Subject, sayable
from engine.canon.projecting.viewpoint import Viewpoint


def subjects_of_weddings(view: Viewpoint, known: Sequence[Acquaintance]) -> Iterator[Subject]:
    words, told = view.words, _marriages(view)
    cues, asked = words.every("keywords_wedding"), words.every("ask_wedding")
    married = [each for each in known if each.id in told]
    for other in married:
        phrases = [line for name in other.names for line in words.every("ask_married", other=name)]
        answers = [[told[other.id]]]
        yield Subject("married", phrases, answers, (), 3, [other.names, cues], cues, goes_round=True)
    names = [name for each in known for name in each.names]
    needs = [cues]
    if own := told.get(view.who):
        yield Subject("married", asked, [[own]], (), 3, [cues], cues, names, goes_round=True)
        if names:
            needs.append(names)
    unknown = [[line] for line in words.every("no_wedding")]
    unless = [name for each in married for name in each.names]
    yield Subject("wedding", asked, unknown, (), 2, needs, cues, unless, goes_round=True)


def _marriages(view: Viewpoint) -> dict[str, str]:
    """By each of the two, the latest that they know of."""
    spouses = view.words.every("spouses")
    ties = [each for each in view.claims if each.attribute == "kin" and each.other and each.value in spouses]
    # "Tom is my husband" is preferred to "I am Tom's wife".
    ties.sort(key=lambda each: (each.start, each.who != view.who))
    return {
        who: line
        for tie in ties
        for line in sayable([kinship(view, tie, spoken=view.who in (tie.who, tie.other))])
        for who in (tie.who, tie.other or "")
    }
