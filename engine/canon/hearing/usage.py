"""Counts how each name is used."""

from itertools import pairwise

from engine.canon.cues import Heard, Usage

_BY_ITS_OWN_WORDS = 3
_NEAR = 160


def tally(heard: Heard, usages: dict[str, Usage]) -> None:
    """Adds one chapter to `usages`."""
    for mention in heard.mentions:
        if mention.kind in ("name", "epithet"):
            usage = usages.setdefault(mention.form, Usage(mention.start, mention.kind == "epithet"))
            usage.quoted += mention.quoted
            usage.narrated += not mention.quoted
            usage.subject += mention.role == "subject" and not mention.quoted
            usage.called += mention.role == "vocative"
            usage.alias_of = usage.alias_of or mention.alias_of
            if mention.gender:
                usage.genders[mention.gender] += _BY_ITS_OWN_WORDS
    for speaker in dict.fromkeys(cue.speaker for cue in heard.cues if cue.link == "tag"):
        if speaker and speaker.form in usages:
            usages[speaker.form].tagged += 1
    ends = iter(paragraph.end for paragraph in heard.paragraphs)
    end = 0
    for mention, following in pairwise(each for each in heard.mentions if not each.quoted):
        while end <= mention.start:
            end = next(ends)
        # In "Ann told him" the pronoun is somebody else.
        is_theirs = following.role != "other" or following.form.endswith("self")
        is_near = following.start < min(end, mention.end + _NEAR)
        is_an_antecedent = mention.role == "subject" and mention.form in usages
        if following.kind == "pronoun" and following.gender and is_an_antecedent and is_theirs and is_near:
            usages[mention.form].genders[following.gender] += 1
