"""The album in words. None assumes anyone's gender."""

from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from app.translations import phrase, tr
from app.window.dates import day_and_time
from engine.view.album import DAY_BREAKS, AlbumMemory, Chapter, LoopFigures, LoopNote, Section


class SectionWords(NamedTuple):
    icon: str
    title: str
    about: str
    empty: str


SECTIONS: dict[Section, SectionWords] = {
    "facts": SectionWords(
        "person",
        phrase("About you"),
        phrase("What you have told {name} about yourself."),
        phrase("Tell {name} something about yourself, and it will be kept here."),
    ),
    "habits": SectionWords(
        "again",
        phrase("Habits"),
        phrase("What you have said so often that {name} has come to expect it."),
        phrase("Whatever you keep saying to {name} will become a habit in time."),
    ),
    "loops": SectionWords(
        "knot",
        phrase("Unfinished business"),
        phrase("Questions, plans and topics that {name} may come back to."),
        phrase("Nothing has been left hanging between you and {name}."),
    ),
    "pinned": SectionWords(
        "pin",
        phrase("Pinned"),
        phrase("{name} will never lose these."),
        phrase("Pin a memory, and {name} will never lose it."),
    ),
    "fading": SectionWords(
        "hourglass",
        phrase("Fading"),
        phrase("The detail goes first, and then the gist. Pin one to bring it back."),
        phrase("Nothing is fading. It is all still fresh in {name}'s mind."),
    ),
}
CLARITIES = {"vivid": phrase("Vivid"), "gist": phrase("Gist only"), "faint": phrase("Faint")}
_FORMS = {
    "promise": phrase("A promise"),
    "boundary": phrase("A line you drew"),
    "loose_end": phrase("Nothing came of it"),
    "correction": phrase("You put this right"),
}
_LOOP_KINDS = {
    "question": phrase("A question that went unanswered"),
    "plan": phrase("Something you meant to do"),
    "topic": phrase("Something you had begun to say"),
}
_LOOP_STANDINGS = {
    "open": phrase("Still open"),
    "answered": phrase("Answered"),
    "done": phrase("Seen done"),
    "claimed": phrase("Done, on your word"),
    "given_up": phrase("Given up"),
    "lapsed": phrase("Nothing came of it"),
    "crowded_out": phrase("Set aside"),
}
_MINUTES_AN_HOUR, _MINUTES_A_DAY = 60, 1440
_A_LONG_NIGHT = timedelta(hours=12)


def day(number: int) -> str:
    return tr("Day {day}", day=number)


def when(memory: AlbumMemory) -> str:
    return " · ".join(
        filter(None, (day(memory.day), day_and_time(memory.on, f"{memory.time:%H:%M}"), memory.place))
    )


def runs_over_days(chapter: Chapter) -> bool:
    """One night that ends after daybreak is still told by its hours."""
    return _last_day(chapter) > chapter.day and chapter.ended - chapter.began >= _A_LONG_NIGHT


def _last_day(chapter: Chapter) -> int:
    return chapter.day + ((chapter.ended - DAY_BREAKS).date() - (chapter.began - DAY_BREAKS).date()).days


def chapter_span(chapter: Chapter, *, by_days: bool) -> str:
    if by_days:
        return tr("Days {first} to {last}", first=chapter.day, last=_last_day(chapter))
    dated = "" if chapter.titled_by == "day" else day(chapter.day)
    hours = "–".join(dict.fromkeys(f"{each:%H:%M}" for each in (chapter.began, chapter.ended)))
    return " · ".join(filter(None, (dated, day_and_time(chapter.on, hours))))


def how_many(count: int) -> str:
    return tr("One memory") if count == 1 else tr("{count} memories", count=count)


def whose(memory: AlbumMemory) -> str:
    return tr(_FORMS[memory.form]) if memory.form in _FORMS else memory.speaker or ""


def standing(memory: AlbumMemory) -> str:
    if memory.pinned:
        return tr("Pinned")
    return tr("Never fades") if memory.lasting else tr(CLARITIES[memory.clarity])


def loop_standing(loop: LoopNote) -> str:
    return tr(_LOOP_STANDINGS[loop.standing])


def as_a_sentence(piece: str) -> str:
    return piece[:1].upper() + piece[1:]


def label(memory: AlbumMemory) -> str:
    """The one thing that sets it apart, if any."""
    if memory.loop:
        return loop_standing(memory.loop)
    if memory.facts and all(fact.superseded for fact in memory.facts):
        return tr("Since changed")
    return tr("Said {count} times", count=memory.repeats) if memory.repeats else ""


def notes_on(memory: AlbumMemory, name: str) -> Iterator[tuple[str, str, str]]:
    """An icon, a caption and a text for each."""
    gist = as_a_sentence(memory.gist)
    if memory.clarity == "faint":
        left = tr("So little is left that {name} would ask, and not be sure.", name=name)
        yield "hourglass", tr("What is left"), "\n".join(filter(None, (gist or memory.topic, left)))
    elif memory.clarity == "gist":
        left = tr("{name} knows what it was about, but not the words.", name=name)
        yield "hourglass", tr("What is left"), "\n".join(filter(None, (gist or memory.topic, left)))
    elif gist and not memory.facts:
        yield "quill", tr("The gist"), gist
    if memory.gist_by_model:
        yield "plug", "", tr("A model wrote the gist.")
    for fact in memory.facts:
        yield "person", tr("Since changed") if fact.superseded else tr("About you"), as_a_sentence(fact.text)
    if loop := memory.loop:
        asked = tr("{name} has asked about it.", name=name) if loop.followed_up else ""
        yield "knot", loop_standing(loop), "\n".join(filter(None, (tr(_LOOP_KINDS[loop.kind]), asked)))
    if memory.repeats:
        yield "again", "", tr("Said {count} times", count=memory.repeats)
    if memory.recalls == 1:
        yield "heart", "", tr("It has come back to {name} once.", name=name)
    elif memory.recalls:
        yield "heart", "", tr("It has come back to {name} {count} times.", name=name, count=memory.recalls)


def figures_in_words(figures: LoopFigures) -> list[tuple[str, str]]:
    """Each figure, or a dash, and what it is."""
    minutes, share = figures.median_minutes, figures.followed_up
    return [
        (str(figures.open), tr("open now")),
        ("–", tr("median time to close, once five have"))
        if minutes is None
        else (_duration(minutes), tr("median time to close")),
        ("–" if share is None else f"{share:.0%}", tr("followed up within ten turns")),
    ]


def _duration(minutes: float) -> str:
    if minutes < 2 * _MINUTES_AN_HOUR:
        return tr("{count} min", count=round(minutes))
    if minutes < 2 * _MINUTES_A_DAY:
        return tr("{count} hours", count=round(minutes / _MINUTES_AN_HOUR))
    return tr("{count} days", count=round(minutes / _MINUTES_A_DAY))
