"""The replies of `nana-story novel`, as lines for a person to read."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from app.command_base import Reply
from app.terminal import some
from engine.view.novels import (
    AgeView,
    ContradictionView,
    Estimate,
    Excerpt,
    IllustrationView,
    LinePage,
    LineView,
    Named,
    NovelCard,
    NovelView,
    Portrayal,
    Refined,
    Review,
    SceneView,
    VolumePreview,
)
from engine.view.packs import ImportedPack

_SHORT_ID = 10
_SCENE_OPENING = 100


def told(tool: str, reply: Reply) -> Iterator[str]:
    if not reply:
        yield "Done."
    for key, value in reply.items():
        if word := _IN_FULL.get(tool) or _BY_KEY.get(key):
            yield from word(value)


def estimate(left: Estimate) -> Iterator[str]:
    yield f"About {left.tokens:,} tokens in {some(left.requests, 'request')}:"
    yield f"  {some(left.lines, 'line')}, {some(left.scenes, 'scene')} and {some(left.sheets, 'sheet')}."
    if left.spent:
        yield f"Earlier passes used {left.spent:,} tokens."


def _cards(cards: Sequence[NovelCard]) -> Iterator[str]:
    for card in cards:
        state = "damaged" if card.damaged else f"at chapter {card.anchor:,} of {card.chapters:,}"
        yield f"{card.id}  {card.title}: {state}" + f", {some(len(card.packs), 'pack')}" * bool(card.packs)
    if not cards:
        yield "There are no novels. `nana-story novel add FILE` brings one in."


def _preview(book: VolumePreview) -> Iterator[str]:
    yield f"{book.title}{f', by {book.author}' if book.author else ''} ({book.lang})"
    counts = (book.characters, "character"), (book.chapters, "chapter"), (book.illustrations, "picture")
    yield ", ".join(some(*each) for each in counts)
    yield f"  {book.opening}"
    if book.known:
        yield f"The novel {book.known} has this text already."


def _novel(novel: NovelView) -> Iterator[str]:
    yield from _cards([novel])
    yield f"  {novel.last_words}"


def _chapters(novel: NovelView) -> Iterator[str]:
    yield from _cards([novel])
    for number, volume in enumerate(novel.volumes, 1):
        yield f"Volume {number} ({volume.kind}): {'not reached' if volume.title is None else volume.title}"
        for chapter in novel.contents[volume.first - 1 : volume.last]:
            mark = ">" if chapter.number == novel.anchor else " "
            yield f"{mark}{chapter.number:>5}  {chapter.characters:>7,}  {chapter.heading or ''}".rstrip()


def _summary(review: Review) -> Iterator[str]:
    cast = sum(person.is_cast for person in review.people)
    yield (
        f"{cast:,} in the cast and {some(len(review.people) - cast, 'candidate')}; "
        f"{review.quarantined:,} of {some(review.lines, 'line')} in quarantine; "
        f"{some(review.contradictions, 'contradiction')} waiting."
    )


def _roster(review: Review) -> Iterator[str]:
    for person in review.people:
        notes = ["narrator"] * person.is_narrator + ["candidate"] * (not person.is_cast)
        notes += [_age(person.age), some(person.scenes, "scene"), some(person.lines, "line")]
        yield f"{person.name}: {', '.join(notes)}{f', installed as {person.pack}' if person.pack else ''}"
        if person.aliases:
            yield f"  also: {', '.join(person.aliases)}"
        for claim in person.age.evidence:
            yield f"  age, chapter {claim.excerpt.chapter}: {' '.join(claim.excerpt.text.split())}"
    if review.dismissed:
        yield f"Dismissed: {', '.join(review.dismissed)}"
    yield from _summary(review)


def _age(age: AgeView) -> str:
    verdict = "age unknown" if age.verdict == "unknown" else age.verdict
    return verdict + f" ({age.years}{', by your word' * age.from_player})" * (age.years is not None)


def _page(page: LinePage) -> Iterator[str]:
    for line in page.lines:
        yield f"Line {line.id}, chapter {line.excerpt.chapter}: {_speaker(line)}"
        yield from _in_context(line.excerpt)
        if line.doubt and line.candidates:
            yield f"  Likeliest: {_names(line.candidates)}"
        yield ""
    yield f"{len(page.lines):,} of {some(page.total, 'line')} shown."


def _speaker(line: LineView) -> str:
    if line.speaker is None:
        return "no guess" if line.doubt else "nobody's"
    sureness = "your ruling" if line.evidence == "player" else f"{line.confidence:.0%}"
    unlike = ", unlike how they speak" * (line.doubt == "fingerprint")
    return f"{'perhaps ' * bool(line.doubt)}{line.speaker.name} ({sureness}{unlike})"


def _in_context(excerpt: Excerpt) -> Iterator[str]:
    return (f"    {line}" for line in f"{excerpt.before}>>{excerpt.text}<<{excerpt.after}".splitlines())


def _scenes(scenes: Sequence[SceneView]) -> Iterator[str]:
    for scene in scenes:
        yield f"Scene {scene.id}, {some(len(scene.lines), 'line')}: {_names(scene.present) or 'nobody'}"
        yield f"    {scene.text[:_SCENE_OPENING]}{'…' * (len(scene.text) > _SCENE_OPENING)}"
    if not scenes:
        yield "Nobody lives through this chapter."


def _contradictions(disputes: Sequence[ContradictionView]) -> Iterator[str]:
    for dispute in disputes:
        state = {"rank": "settled by rank", "player": "settled by you", "": "waiting for you"}[dispute.by]
        yield f"{dispute.who.name}, {dispute.attribute}: {state}"
        for claim in dispute.claims:
            where = f"{claim.source}, chapter {claim.excerpt.chapter}"
            yield f"  Claim {claim.id}: {claim.value} ({where}){', upheld' * (claim.id == dispute.upheld)}"
            yield from _in_context(claim.excerpt)
    if not disputes:
        yield "Nothing disagrees so far."


def _pictures(pictures: Sequence[IllustrationView]) -> Iterator[str]:
    for picture in pictures:
        about = filter(None, (f"chapter {picture.chapter}", picture.caption, _names(picture.present)))
        yield f"{picture.id[:_SHORT_ID]}  {'; '.join(about)}"
        yield from (f"  {pick.use} of {pick.who.name}" for pick in picture.picks)
    if not pictures:
        yield "There are no pictures so far."


def _portrayal(drawn: Portrayal) -> Iterator[str]:
    yield from (drawn.who.name, *drawn.identity.splitlines(), *drawn.speech.splitlines())
    yield f"Knows: {_names(drawn.knows) or 'nobody'}"
    yield "Says:"
    yield from (f"  {example}" for example in drawn.examples)
    yield f"Memories: {drawn.memories:,}. The latest:"
    yield from (f"  {memory}" for memory in drawn.latest)


def _refined(done: Refined) -> Iterator[str]:
    yield (
        f"Used {done.tokens:,} tokens: {some(done.released, 'line')} released, "
        f"{some(done.memories, 'scene')} remembered and {some(done.sheets, 'sheet')} written."
    )
    if done.stopped == "budget":
        yield f"The budget ran out with about {done.left.tokens:,} tokens to go. Run it again to go on."


def _packs(packs: Sequence[ImportedPack]) -> Iterator[str]:
    return (f"Installed {pack.name} as {pack.id}." for pack in packs)


def _language(lang: str) -> Iterator[str]:
    yield f'The book\'s language is {lang}. In a script, give `new` "lang": "{lang}".'


def _names(people: Iterable[Named]) -> str:
    return ", ".join(person.name for person in people)


_Wording = Callable[[Any], Iterable[str]]
_IN_FULL: dict[str, _Wording] = {"chapters": _chapters, "roster": _roster}
_BY_KEY: dict[str, _Wording] = {
    "novels": _cards,
    "preview": _preview,
    "novel": _novel,
    "review": _summary,
    "page": _page,
    "scenes": _scenes,
    "contradictions": _contradictions,
    "pictures": _pictures,
    "portrayal": _portrayal,
    "refined": _refined,
    "packs": _packs,
    "lang": _language,
}
