"""The ear for Chinese, Simplified and Traditional."""

import re
from collections.abc import Mapping, Sequence

from engine.canon.cues import Heard, Mention, Usage
from engine.canon.hearing.chinese_clauses import clauses_in
from engine.canon.hearing.chinese_grouping import group
from engine.canon.hearing.chinese_mentions import mentions_on
from engine.canon.hearing.chinese_page import Page, simplified, words_of
from engine.canon.hearing.chinese_tags import Narrated, cues_on
from engine.canon.text import Paragraph

__all__ = ["group", "listen", "marks_of_style"]

_TELLING_MARKS = ("！", "？", "…", "—", "～", "~")


def listen(text: str, paragraphs: Sequence[Paragraph], known: Mapping[str, Usage]) -> Heard:
    page = Page(text, paragraphs)
    found = mentions_on(page, known)
    narrated = [
        Narrated(passage, [clauses_in(page, span, found) for span in passage.narration])
        for passage in page.passages
    ]
    by_start = {
        each.start: each._replace(role="possessive") if page.text[each.end] == "的" else each
        for each in found
    }
    for clause in (clause for each in narrated for stretch in each.stretches for clause in stretch):
        if clause.subject:
            by_start[clause.subject.start] = clause.subject._replace(role="subject")
    placed = {}
    for at, mention in sorted(by_start.items()):
        start, end = page.in_book(mention.start, mention.end)
        placed[at] = mention._replace(start=start, end=end)

    def in_book(mention: Mention | None) -> Mention | None:
        return placed[mention.start] if mention else None

    cues = tuple(
        cue._replace(speaker=in_book(cue.speaker), addressee=in_book(cue.addressee))
        for cue in cues_on(page, narrated)
    )
    return Heard(tuple(paragraphs), tuple(placed.values()), cues)


def marks_of_style(line: str) -> list[str]:
    """Words as they are written, so that they can be shown."""
    written = re.sub(r"(?<!\s)[^\S\n]*+\n\s*", "", line)
    marks, at = [], 0
    for word, _ in words_of(simplified(written)):
        if word.isalpha() or word in _TELLING_MARKS:
            marks.append(written[at : at + len(word)])
        at += len(word)
    return marks
