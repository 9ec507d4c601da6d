"""Phrases for a verb and a thing, made up for the line that names them."""

from collections.abc import Container, Iterator
from dataclasses import replace

from engine.language.cues import REQUESTS
from engine.language.stance import Clause
from engine.language.writing import letters
from engine.packs.book import Book
from engine.packs.things import Thing, Verb, handling_id
from engine.state.queries import holds, is_open
from engine.state.reducer import State
from engine.storytellers.matching.parsing import Parsed, Parser, Part
from engine.storytellers.matching.scoring import TOPIC, Phrase, is_light

Words = tuple[str, ...]

# Just under an author's own phrase; and a bare name is weaker than an author's keyword.
_WITH_A_VERB, _NAME_ALONE = 0.97, 0.72
# What is out of reach can still be asked about, and what nobody will explain can still be looked at.
_NEXT_BEST: dict[Verb, Verb] = {"examine": "ask", "ask": "examine"}


class Things:
    def __init__(self, book: Book, parser: Parser, grave: Container[str]) -> None:
        plot = book.plot
        self._book = book
        self._grave = grave
        verbs = {verb: (*how.words, *plot.verb_words.get(verb, ())) for verb, how in plot.verbs.items()}
        names = {t.id: (*t.name.versions, *t.names, *plot.thing_names.get(t.id, ())) for t in plot.things}
        self.wordings = [text for texts in (*verbs.values(), *names.values()) for text in texts]
        self._verbs = {verb: list(dict.fromkeys(map(parser.words, texts))) for verb, texts in verbs.items()}
        spelt = [(t, list(dict.fromkeys(map(parser.words, names[t.id])))) for t in plot.things]
        self._names = [(thing, ways, {words[0] for words in ways if words}) for thing, ways in spelt]
        self._people = {letters(name) for figure in book.cast.values() for name in figure.name.versions}

    def phrases(self, state: State, line: Parsed) -> Iterator[Phrase]:
        for part in line:
            named = [
                (thing, names) for thing, names, firsts in self._names if not firsts.isdisjoint(part.words)
            ]
            if not named:
                continue
            verbs = [(verb, words) for verb, ways in self._verbs.items() for words in _said(part, ways)]
            request = part.clause if REQUESTS.search(part.clause.text) else None
            for thing, names in named:
                for name in _said(part, names):
                    for verb, words in verbs:
                        if words != name:
                            found = self._phrase(state, verb, thing, (*words, *name), _WITH_A_VERB)
                            yield from (self._requested(phrase, request) for phrase in found)
                    if not all(map(is_light, name)) and letters(thing.name.versions[0]) not in self._people:
                        implied: Verb = "ask" if part.clause.stance == "question" else "examine"
                        yield from self._phrase(state, implied, thing, name, _NAME_ALONE)

    def _requested(self, phrase: Phrase, request: Clause | None) -> Phrase:
        """A polite request does a harmless deed, though it has the form of a question."""
        if request is None or phrase.move in self._grave or self._book.moves[phrase.move].kind != "deed":
            return phrase
        if request.stance != "question":
            return phrase
        return replace(phrase, parts=(replace(phrase.parts[0], clause=request),))

    def _phrase(self, state: State, verb: Verb, thing: Thing, words: Words, strength: float) -> list[Phrase]:
        book = self._book
        at_hand = holds(book, state, thing.when)
        for tried in (verb, _NEXT_BEST.get(verb, verb)):
            move = book.moves.get(handling_id(tried, thing))
            if move and (at_hand or tried == "ask") and is_open(book, state, move):
                if move.kind == "deed" and strength == _NAME_ALONE and tried != "examine":
                    continue
                # No pairs: the verb may come before or after the name.
                return [Phrase(move.id, (Part(TOPIC, words, words),), strength)]
        return []


def _said(part: Part, choices: list[Words]) -> list[Words]:
    return [words for words in choices if words and words[0] in part.words and part.has(words)]
