"""What each character has to say on the everyday subjects. Each take is said once in a story."""

from collections.abc import Iterable, Iterator

from engine.language.subjects import Subject
from engine.packs.book import Book
from engine.packs.temperament import Line
from engine.rules.progress import VariantUsed
from engine.state.reducer import State
from engine.turn import voicing
from engine.turn.draft import Draft, Source


def has_one(book: Book, state: State, subjects: Iterable[Subject]) -> bool:
    return any(_unsaid(book, state, subjects))


def give(draft: Draft, subjects: Iterable[Subject]) -> bool:
    """False if the lead has none left that may be shown."""
    for subject, index, line in _unsaid(draft.book, draft.state, subjects):
        key, source = _key(draft.book, subject), Source("author", f"take:{subject}")
        used = draft.state.progress.used_variants.get(key, ())
        draft.record([VariantUsed(key=key, used=(*used, index))], source)
        if voicing.say(draft, line, source):
            return True
    return False


def _unsaid(book: Book, state: State, subjects: Iterable[Subject]) -> Iterator[tuple[Subject, int, Line]]:
    """Two of one archetype have the same takes, and one does not repeat the other's."""
    for subject in subjects:
        said = [
            line
            for each in map(book.through, book.company)
            for index, line in enumerate(each.temperament.takes.get(subject, ()))
            if index in state.progress.used_variants.get(_key(each, subject), ())
        ]
        lines = enumerate(book.temperament.takes.get(subject, ()))
        yield from ((subject, index, line) for index, line in lines if line not in said)


def _key(book: Book, subject: Subject) -> str:
    return f"take:{book.lead.id}:{subject}"
