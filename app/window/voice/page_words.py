"""Which of a beat's spoken words belong to one of its pages."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from app.window.play.pages import Page
from engine.view.voice import SpokenView

_TOKEN = re.compile(r"[^\W\u2e80-\u9fff]+|\S")


def spoken_on(page: Page) -> SpokenView | None:
    """The pages of a beat share out its words, each word once. A small sound goes with what follows it."""
    spoken, text = page.beat.spoken, page.beat.text.strip()
    if spoken is None:
        return None
    # Pages are cut from the text in its quotation marks.
    start = page.place[1] - 1
    first, last = (_in_words(text, spoken.words, offset) for offset in (start, start + len(page.text)))
    words = spoken.words[first:last].strip()
    return spoken.model_copy(update={"words": words}) if words else None


def _in_words(text: str, words: str, offset: int) -> int:
    if offset >= len(text):
        return len(words)
    if offset <= 0:
        return 0
    return max((in_words for in_text, in_words in _shared_ends(text, words) if in_text <= offset), default=0)


@lru_cache(maxsize=8)
def _shared_ends(text: str, words: str) -> list[tuple[int, int]]:
    """Where each token that the two have in common ends, in the one and in the other."""
    written, said = list(_TOKEN.finditer(text)), list(_TOKEN.finditer(words))
    matcher = SequenceMatcher(None, [each[0] for each in written], [each[0] for each in said])
    return [
        (written[a + step].end(), said[b + step].end())
        for a, b, size in matcher.get_matching_blocks()
        for step in range(size)
    ]
