"""Who is taken to say what in a short text."""

from engine.canon.study import Study
from tests.engine.canon.shelf import work_of


def attributed(*paragraphs, **fields):
    work, text = work_of("Chapter 1\n\n" + "\n\n".join(paragraphs) + "\n", **fields)
    roster, chapters = Study(text).attributed(work)
    return text, roster, [line for chapter in chapters for line in chapter.lines]


def speakers(*paragraphs, **fields):
    """A name for each quotation: in brackets if it is quarantined, and None if it is nobody's."""
    _, roster, lines = attributed(*paragraphs, **fields)
    names = [line.speaker and roster.people[line.speaker].name for line in lines]
    return [f"({name})" if line.quarantined else name for name, line in zip(names, lines, strict=True)]


def people(*paragraphs, **fields):
    return {
        person.name: set(person.aliases) for person in attributed(*paragraphs, **fields)[1].people.values()
    }
