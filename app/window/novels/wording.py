"""The interface's words for what is found in a novel."""

from collections.abc import Iterable

from app.translations import phrase, tr
from engine.view.novels import AgeView, LineView, Named, NovelCard, PersonView, PictureUse, SourceKind

SOURCES: dict[SourceKind, str] = {
    "novel": phrase("Novel"),
    "setting": phrase("Setting book"),
    "adaptation": phrase("Adaptation"),
}
USES: dict[PictureUse, str] = {
    "portrait": phrase("Portrait"),
    "outfit": phrase("Outfit"),
    "background": phrase("Background"),
}
ATTRIBUTES = {
    "age": phrase("Age"),
    "youth": phrase("Time of life"),
    "role": phrase("Occupation"),
    "eyes": phrase("Eyes"),
    "hair": phrase("Hair"),
    "home": phrase("Home town"),
    "kin": phrase("Family"),
    "trait": phrase("Trait"),
    "death": phrase("Death"),
}
_EVIDENCE = {
    "player": phrase("You ruled so."),
    "tag": phrase("The book names the speaker."),
    "pronoun": phrase("A pronoun points to the speaker."),
    "beat": phrase("The narration beside it points to the speaker."),
    "turns": phrase("It is their turn in the conversation."),
    "model": phrase("A model judged so."),
    "none": phrase("Nothing shows who says it."),
}
_DOUBTS = {
    "unsure": phrase("The speaker is not certain."),
    "fingerprint": phrase("It does not sound like the one who seems to say it."),
}


def names(people: Iterable[Named]) -> str:
    return " · ".join(person.name for person in people)


def chapter_name(number: int) -> str:
    return tr("Chapter {number}", number=number)


def grouped(count: int) -> str:
    return f"{count:,}"


def length(characters: int) -> str:
    return tr("{count} characters of text", count=grouped(characters))


def place_in(novel: NovelCard) -> str:
    return tr("At chapter {anchor} of {all}", anchor=novel.anchor, all=novel.chapters)


def rank_of(person: PersonView) -> str:
    rank = tr("Cast") if person.is_cast else tr("Candidate")
    return " · ".join((rank, tr("Tells the story"))) if person.is_narrator else rank


def share_of(person: PersonView) -> str:
    return tr("Scenes: {scenes} · Lines: {lines}", scenes=person.scenes, lines=person.lines)


def age_of(age: AgeView) -> str:
    verdict = {"adult": tr("Adult"), "minor": tr("Minor"), "unknown": tr("Age unknown")}[age.verdict]
    if age.years is None:
        return verdict
    if age.from_player:
        return tr("{verdict}, aged {years} by your word", verdict=verdict, years=age.years)
    return tr("{verdict}, aged {years}", verdict=verdict, years=age.years)


def romance_at(age: AgeView) -> str:
    if age.verdict == "adult":
        return tr("Grown up at the anchor, so romance is possible.")
    if age.verdict == "minor":
        return tr("Under eighteen at the anchor, so there is friendship and no romance.")
    return tr("No sure age so far, so they count as a minor, with no romance, until you give an adult age.")


def why(line: LineView) -> str:
    message = _DOUBTS[line.doubt] if line.doubt and line.evidence != "none" else _EVIDENCE[line.evidence]
    return tr(message)
