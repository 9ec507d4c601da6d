"""Who says what in a file, with nothing stored."""

from pathlib import Path

from engine.canon.reading import read_book
from engine.canon.study import Study
from engine.canon.work import Work
from engine.view.novels import QuotationView


def attribute_file(path: Path) -> list[QuotationView]:
    volume, text, _ = read_book(path)
    work = Work(id="", title=volume.title, volumes=(volume,), anchor=len(volume.chapters))
    roster, chapters = Study(text).attributed(work)
    return [
        QuotationView(
            start=line.start,
            end=line.end,
            speaker=roster.people[line.speaker].name if line.speaker else None,
            confidence=round(line.confidence, 3),
            quarantined=not line.is_released,
        )
        for chapter in chapters
        for line in chapter.lines
    ]
