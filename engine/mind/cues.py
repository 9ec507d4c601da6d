"""What a line or a question gives recall to go on."""

import re
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import accumulate

from engine.language.dates import Span, asks_when, spans_in, without_chinese_dates
from engine.language.keywords import label, names_like_little_words, query_terms
from engine.language.writing import fold, mentions
from engine.packs.book import Book
from engine.packs.fields import PLAYER
from engine.state.queries import calendar
from engine.state.reducer import State

_MOST_TERMS, _MOST_WEIGHT, _MOST_MONTHS = 24, 13, 12
_LONGEST = 2000
_MOST_DAYS = 5
_IN_A_DATE = 0.3
_OWN = re.compile(r"\b(?:i|my|mine)\b|我(?!们)", re.ASCII)
_HERS = re.compile(
    r"\byour\b|\b(?:did|have|were) you\b|\byou (?:said|told)\b|你(?:说|讲|提|的|告诉)", re.ASCII
)
_REPORTING = re.compile(
    r"\b(?:remember|recall|mention(?:ed)?|sa(?:y|id)|tell|told)\b|还?记得|记不记得|[说提讲]过|提到"
)


@dataclass(frozen=True)
class Cue:
    terms: dict[str, float]
    speakers: frozenset[str] = frozenset()
    """Whose words it asks for."""
    spans: tuple[Span, ...] = ()
    """They are asked for by her calendar, and must be put in story time for a search."""
    asks_when: bool = False
    near: dict[str, float] = field(default_factory=dict)
    """How like it in meaning some memories are, from 0 to 1, by key."""

    @property
    def dates(self) -> list[str]:
        """As terms of the index: the months, and any single days."""
        days = (
            span.first + timedelta(offset)
            for span in self.spans
            for offset in (*range(0, (span.last - span.first).days, 28), (span.last - span.first).days)
        )
        single = dict.fromkeys(day_term(span.first) for span in self.spans if span.first == span.last)
        return [*list(dict.fromkeys(map(month_term, days)))[:_MOST_MONTHS], *list(single)[:_MOST_DAYS]]


def month_term(day: date) -> str:
    return label(f"{day.year}m{day.month}")


def day_term(day: date) -> str:
    return label(f"d{day.toordinal()}")


def cue_from(book: Book, who: str, text: str, state: State) -> Cue:
    """A name says whose words to look among. As a word it would find only the lines that address them."""
    plain = folded = fold(text[:_LONGEST])
    speakers = set()
    for person in (PLAYER, *book.cast):
        name = fold(book.name(person))
        if query_terms(name) and name not in ("你", "我") and mentions(folded, name):
            speakers.add(person)
            edge = "(?<![a-z0-9])" * name[0].isascii(), "(?![a-z0-9])" * name[-1].isascii()
            # Someone who is mostly spoken of is found by their name as well.
            if person in (PLAYER, who):
                plain = re.sub(re.escape(name).join(edge), " ", plain)
    if not speakers:
        speakers = {who} if _HERS.search(folded) else {PLAYER} if _OWN.search(folded) else set()
    plain = _REPORTING.sub(" ", plain)
    terms = query_terms(plain) or query_terms(folded)
    terms |= dict.fromkeys(names_like_little_words(text[:_LONGEST]), 1.0)
    if (undated := without_chinese_dates(plain)) != plain:
        # A date mostly says when it was said, and its many pieces would outweigh what was said.
        terms = {term: weight * _IN_A_DATE for term, weight in terms.items()} | query_terms(undated)
    # Of a long line, the longer words say the most.
    ranked = sorted(terms, key=lambda term: (-terms[term], -len(term)))[:_MOST_TERMS]
    kept = [
        term
        for term, sofar in zip(ranked, accumulate(map(terms.__getitem__, ranked)), strict=True)
        if sofar <= _MOST_WEIGHT
    ]
    spans = tuple(spans_in(folded, calendar(state).date()))
    return Cue({term: terms[term] for term in kept}, frozenset(speakers), spans, asks_when(folded))
