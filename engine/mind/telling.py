"""A memory in words, with no more in it than she can still recall."""

import re
from collections.abc import Collection
from datetime import datetime

from engine.language import detail_wording
from engine.language.keywords import index_terms
from engine.language.topics import topics_in
from engine.language.writing import Lang, quoted
from engine.mind.recollection import Recalled, Remembered
from engine.packs.book import Book
from engine.packs.fields import PLAYER

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n+")
_LONGEST_QUOTED = 170
_AGO = ((365 * 86400, "year"), (30 * 86400, "month"), (7 * 86400, "week"), (86400, "day"), (3600, "hour"))
_DOINGS = {
    "line": "{who} said",
    "dialogue": "{who} said",
    "action": "{who} did this",
    "narration": "this happened",
    "promise": "{who} promised",
    "boundary": "{who} drew a line that still holds",
    "loose_end": "nothing came of what {who} had said",
}


def excerpt(text: str, words: Collection[str] = (), longest: int = _LONGEST_QUOTED) -> str:
    """On one line. Of a long text, from the sentence that has most of the words."""
    if len(whole := " ".join(text.split())) <= longest:
        return whole
    sentences = [sentence for sentence in _SENTENCE_END.split(text) if sentence.strip()]
    counts = [len(set(words).intersection(index_terms(sentence))) for sentence in sentences] if words else [0]
    rest = " ".join(" ".join(sentences[counts.index(max(counts)) :]).split())
    return rest if len(rest) <= longest else rest[: longest - 1].rstrip() + "…"


def topic(memory: Remembered, lang: Lang) -> str:
    return (" and " if lang == "en" else "和").join(topics_in(memory.trace.text))


def gist(memory: Remembered, lang: Lang) -> str:
    """Empty where only the topic is left."""
    return detail_wording.gist(memory.details[0], lang) if memory.details else memory.standing.gist


def for_a_model(book: Book, found: Recalled, now: datetime) -> str:
    memory = found.memory
    trace, clarity = memory.trace, memory.clarity
    who = "the player" if trace.speaker == PLAYER else book.name(trace.speaker) if trace.speaker else ""
    when = "From their own past" if trace.form == "past" else _ago(trace.time, now)
    if clarity != "vivid":
        left = quoted(excerpt(gist(memory, book.lang) or topic(memory, book.lang) or "…"))
        source = f"something {who} said" if trace.form in ("line", "dialogue") else "something"
        if clarity == "gist":
            return f"- {when}, {source}. Only the gist is left, so add no detail: {left}"
        return f"- {when}, {source}. So faint that it may be asked about, never stated: {left}"
    doing = "the player put this right" if trace.source == "correction" else _DOINGS.get(trace.form, "")
    notes = " (since changed)" * memory.outdated + " (a habit by now)" * bool(memory.standing.repeats)
    told = quoted(excerpt(trace.text, found.reason.words))
    return f"- {', '.join(filter(None, (when, doing.format(who=who))))}{notes}: {told}"


def _ago(time: datetime, now: datetime) -> str:
    for seconds, unit in _AGO:
        if (count := int((now - time).total_seconds() // seconds)) > 0:
            return f"{count} {unit}{'s' * (count > 1)} ago"
    return "A while ago"
