"""Everything that a pack says about how its moves may be typed, parsed once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.language.spelling import Speller
from engine.language.terms import Lexicon
from engine.language.writing import letters
from engine.packs.book import Book
from engine.packs.fields import find_all
from engine.packs.moves import Move
from engine.packs.phrasing import Phrasing
from engine.packs.steps import MakePromise, Overnight, Play
from engine.storytellers.matching.parsing import Parsed, Parser, part_of
from engine.storytellers.matching.scoring import TOPIC, Manner, Phrase, Scorer
from engine.storytellers.matching.things import Things

# Meanings that are no one move. No id has a space in it.
SILENCE, AGAIN, NOTHING = "say nothing", "do it again", "no move"
KEYWORD_STRENGTH = 0.82


@dataclass(frozen=True)
class Intent:
    move: Move
    phrasing: Phrasing
    manner: Manner
    grave: bool
    """It makes a promise or takes a risk."""
    ends_the_day: bool
    needs: tuple[tuple[Parsed, ...], ...]
    unless: tuple[tuple[str, ...], ...]
    replies: tuple[Phrase, ...]


class Repertoire:
    def __init__(self, book: Book) -> None:
        plot = book.plot
        names = [name for figure in book.cast.values() for name in (*figure.name.versions, *figure.aliases)]
        self.parser = Parser(Lexicon(plot.words), (*names, *plot.people))
        self.her_names = book.names_of(book.lead.id)
        self.intents = {move.id: self._intent(book, move) for move in book.moves.values()}
        self.things = Things(book, self.parser, {name for name, each in self.intents.items() if each.grave})
        self.assent = [self.parser.parse(text) for text in plot.assent]
        self.foreign = [self.parser.words(text) for text in plot.foreign_words]
        self.dissent = [self.parser.words(text) for text in plot.dissent]

        wordings = {name: list(_wordings(intent)) for name, intent in self.intents.items()}
        idle = [text for wording in plot.idle_suggestions for text in wording.versions]
        wordings |= {SILENCE: [*idle, *plot.idle_phrases], AGAIN: [*plot.again], NOTHING: [*plot.off_topic]}
        self.verbatim: dict[str, list[Phrase]] = defaultdict(list)
        phrases = []
        for name, texts in wordings.items():
            for text in texts:
                phrases.append(Phrase(name, self.parser.parse(text)))
                self.verbatim[letters(text)].append(phrases[-1])
        for name, phrasing in plot.phrasings.items():
            topics = dict.fromkeys(map(self.parser.words, phrasing.keywords))
            phrases += [Phrase(name, (part_of(TOPIC, words),), KEYWORD_STRENGTH) for words in topics if words]
        self.scorer = Scorer(_distinct(phrases))

        spelt = [*wordings.values(), *plot.words.values(), self.things.wordings, plot.assent, plot.dissent]
        spelt += [plot.foreign_words]
        spelt += [(*each.keywords, *each.unless, *each.replies) for each in plot.phrasings.values()]
        self.speller = Speller(text for texts in spelt for text in texts)

    def _intent(self, book: Book, move: Move) -> Intent:
        phrasing = book.plot.phrasings.get(move.id) or Phrasing()
        deed, parse = move.kind == "deed", self.parser.parse
        return Intent(
            move,
            phrasing,
            manner="talk" if not deed else "spoken" if phrasing.spoken else "deed",
            grave=deed and is_grave(book, move),
            ends_the_day=_has_step(book, Overnight, (move.do, move.answers)),
            needs=tuple(tuple(map(parse, choices)) for choices in phrasing.needs),
            unless=tuple(map(self.parser.words, (*move.unless, *phrasing.unless))),
            replies=tuple(Phrase(move.id, parse(text)) for text in phrasing.replies),
        )


def is_grave(book: Book, move: Move) -> bool:
    steps = move.do, move.answers, move.check
    return bool(move.check and move.check.risk) or _has_step(book, MakePromise, steps)


def _has_step(book: Book, kind: type[MakePromise | Overnight], steps: object) -> bool:
    shared = (book.plot.passages[step.play] for step in find_all(Play, steps))
    return any(find_all(kind, steps)) or any(_has_step(book, kind, passage) for passage in shared)


def _wordings(intent: Intent) -> Iterator[str]:
    move = intent.move
    for wording in move.suggestions:
        yield from wording.versions
    yield from (*move.phrases, *intent.phrasing.phrases)


def _distinct(phrases: Iterable[Phrase]) -> list[Phrase]:
    """Synonyms make many phrases the same, and the copies would crowd the shortlist."""
    kept: dict[object, Phrase] = {}
    for phrase in phrases:
        shape = [(p.words, p.clause.stance, p.clause.negated, p.clause.subject) for p in phrase.parts]
        kept.setdefault((phrase.move, phrase.strength, *shape), phrase)
    return list(kept.values())
