"""The ear for English."""

import re
from collections.abc import Iterator, Mapping, Sequence

from engine.canon.cues import Cue, Heard, Usage
from engine.canon.hearing.english_grouping import group
from engine.canon.hearing.english_mentions import Capitals, people_in
from engine.canon.hearing.english_tags import Run, cue_for
from engine.canon.hearing.english_tokens import Token, tokens_in
from engine.canon.text import Paragraph

__all__ = ["group", "listen", "marks_of_style"]

_MARK = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*|[!?;]")


def listen(text: str, paragraphs: Sequence[Paragraph], known: Mapping[str, Usage]) -> Heard:
    tokenized = [list(_by_turns(text, paragraph)) for paragraph in paragraphs]
    capitals = Capitals.of((tokens for each in tokenized for tokens in each), known)
    mentions = []
    cues: list[Cue] = []
    earlier = None
    for parts in tokenized:
        runs = [Run(each, people_in(each, capitals, quoted=at % 2 == 1)) for at, each in enumerate(parts)]
        mentions += [found.mention for run in runs for found in run.people]
        for at in range(1, len(runs), 2):
            opens = at == 1 and not runs[0].tokens
            cues.append(cue_for(runs[at - 1], runs[at], runs[at + 1], earlier if opens else None))
        earlier = runs[-1]
    return Heard(tuple(paragraphs), tuple(mentions), tuple(cues))


def marks_of_style(line: str) -> list[str]:
    return _MARK.findall(line.lower())


def _by_turns(text: str, paragraph: Paragraph) -> Iterator[list[Token]]:
    """Narration first and last, even if it is empty, and without the quotation marks."""
    start = paragraph.start
    for quotation in paragraph.quotations:
        yield tokens_in(text, start, max(start, quotation.start - 1))
        yield tokens_in(text, quotation.start, quotation.end)
        start = min(quotation.end + 1, paragraph.end)
    yield tokens_in(text, start, paragraph.end)
