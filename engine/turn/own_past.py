"""Offline, a line about something in the lead's own past is answered with the memory that it fits."""

import re
from collections.abc import Iterator, Mapping

from engine.language.keywords import index_terms, query_terms
from engine.language.statements import LONGEST_READ
from engine.language.writing import fold
from engine.mind.recollection import Recalled, Recollection
from engine.mind.telling import excerpt
from engine.packs.moves import Move
from engine.packs.phrasing import Phrasing
from engine.turn.draft import Draft
from engine.turn.reminiscing import Remark

_FITS, _LONGEST_TOLD = 0.6, 240
_ASKS = re.compile(r"\?|^(?:wh\w+|how|d(?:o|id)|remember)\b|\btell me\b|[吗呢]|说说|讲讲|记得|什么|怎么")
_LOOKS_AHEAD = re.compile(r"\b(?:will|shall) (?:you|s?he|they|it)\b|\bgoing to\b|以后|将来|[你他她后不]会")
_ONLY_ASKING = re.compile(
    r"\b(?:remember|recall|happen\w*|tell|told|say|said|think|thought|know|feel|felt|like|time|day|hear|heard"
    r"|really|first|last)\b"
    r"|记不记得|还?记得|发生|[说讲]{2}|怎么回事|怎么[样看]|觉得|认识|听说|那[次天回]|的?事情?|时候"
)


def recollections(draft: Draft, known: Recollection, line: str, move: Move | None) -> Iterator[Remark]:
    """`move` is the one that the line resembles. It gives way only to a memory of something that it lacks."""
    book, plain = draft.book, fold(line[:LONGEST_READ])
    if not _ASKS.search(plain) or _LOOKS_AHEAD.search(plain):
        return
    for name in sorted(book.names_of(book.lead.id), key=len, reverse=True):
        plain = re.sub(rf"(?<![a-z]){re.escape(fold(name))}(?![a-z])", " ", plain)
    terms = beyond = query_terms(_ONLY_ASKING.sub(" ", plain))
    if move and not move.small_talk:
        if move.kind != "talk" or move.gesture or move.check:
            return
        phrasing = book.plot.phrasings.get(move.id) or Phrasing()
        offered = (text for each in move.suggestions for text in each.versions)
        written = set(index_terms(" , ".join((*move.phrases, *phrasing.phrases, *offered))))
        beyond = {term: weight for term, weight in terms.items() if term not in written}
    shares = [(min(_share(terms, each), _share(beyond, each)), each) for each in known.recalled]
    # Asked again, she has another to tell.
    for share, found in sorted(shares, key=lambda each: (each[1].memory.standing.recalls, -each[0])):
        if share >= _FITS and _is_of_her_past(draft, found):
            quote = excerpt(found.memory.trace.text, found.reason.words, _LONGEST_TOLD)
            yield Remark("own_past", {"quote": quote}, found)


def _is_of_her_past(draft: Draft, found: Recalled) -> bool:
    """Once she has told a memory word for word, it is the telling that comes back."""
    trace, lead = found.memory.trace, draft.book.lead
    if trace.form == "past":
        return found.memory.clarity == "vivid"
    return trace.speaker == lead.id and any(trace.text in each.text.versions for each in lead.memories)


def _share(terms: Mapping[str, float], found: Recalled) -> float:
    held = set(index_terms(found.memory.trace.text))
    return sum(weight for term, weight in terms.items() if term in held) / (sum(terms.values()) or 1)
