"""A novel from the outside, which takes no reading: its card, its volumes and its chapters."""

from collections.abc import Container, Iterator

from engine.canon.reading import ReadVolume, plain
from engine.canon.work import Work
from engine.novels.excerpts import ending_of, opening_of
from engine.view.novels import ChapterView, NovelCard, NovelView, VolumePreview, VolumeView

_GLIMPSE = 240


def preview(read: ReadVolume, known: str | None) -> VolumePreview:
    volume, first = read.volume, read.volume.chapters[0]
    return VolumePreview(
        title=volume.title,
        author=volume.author,
        lang=volume.lang,
        characters=len(read.text),
        chapters=len(volume.chapters),
        illustrations=len(read.pictures),
        opening=opening_of(plain(read.text, first.body, min(first.end, first.body + 4 * _GLIMPSE)), _GLIMPSE),
        known=known,
    )


def card(work: Work, shelved: Container[str]) -> NovelCard:
    return NovelCard(
        id=work.id,
        title=work.title,
        lang=work.volumes[0].lang,
        anchor=work.anchor,
        chapters=len(work.chapters),
        packs=tuple(played.pack for played in work.played if played.pack in shelved),
    )


def view(work: Work, text: str, shelved: Container[str]) -> NovelView:
    chapters = [chapter for _, chapter in work.chapters]
    last = chapters[work.anchor - 1]
    return NovelView(
        **dict(card(work, shelved)),
        volumes=tuple(_volumes(work)),
        contents=tuple(
            ChapterView(
                number=number,
                heading=chapter.heading if number <= work.anchor else None,
                characters=chapter.end - chapter.body,
            )
            for number, chapter in enumerate(chapters, 1)
        ),
        last_words=ending_of(plain(text, max(last.body, last.end - 4 * _GLIMPSE), last.end), _GLIMPSE),
    )


def _volumes(work: Work) -> Iterator[VolumeView]:
    first = 1
    for volume in work.volumes:
        title = volume.title if first <= work.anchor else None
        yield VolumeView(title=title, kind=volume.kind, first=first, last=first + len(volume.chapters) - 1)
        first += len(volume.chapters)
