"""A change to the lead's sheet is announced to her before it applies, and she can read the list."""

from engine.language.writing import joined
from engine.packs.book import Book
from engine.packs.fields import Wording
from engine.rules.manners import SheetChange, SheetChangeAnnounced
from engine.turn import voicing
from engine.turn.draft import Draft, Source, Staging

_PARTS: dict[str, tuple[tuple[str, ...], Wording]] = {
    "name": (("name", "nickname", "aliases"), Wording(en="name", zh="名字")),
    "description": (("identity", "scenario", "likes", "goals"), Wording(en="description", zh="设定")),
    "speech": (("speech", "manner", "examples", "never_says"), Wording(en="way of speaking", zh="说话方式")),
    "past": (("backstory", "memories"), Wording(en="past", zh="过去")),
    "age": (("age",), Wording(en="age", zh="年龄")),
    "temperament": (("archetype", "temperament"), Wording(en="temperament", zh="性情")),
    "looks": (("sprite",), Wording(en="looks", zh="样子")),
    "hours": (("schedule",), Wording(en="hours", zh="作息")),
}
_ANNOUNCED = Wording(
    en="Before it happens, {{char}} is told of a change of {{changes}}.",
    zh="改动之前，先告诉了{{char}}：要变的是{{changes}}。",
)


def announce(draft: Draft, newer: Book, source: Source) -> None:
    """`draft` still has the former book, so she answers as she was."""
    former, who = draft.book.lead, draft.book.lead.id
    fields = tuple(
        part
        for part, (keys, _) in _PARTS.items()
        if any(getattr(former, key) != getattr(newer.lead, key) for key in keys)
    )
    if fields:
        change = SheetChange(turn=draft.state.story.turn, fields=fields)
        draft.record([SheetChangeAnnounced(who=who, change=change)], source)
        text = draft.book.say(_ANNOUNCED, slots={"changes": _listed(draft.book, fields)})
        draft.show_unguarded("narration", None, text, Staging(who), source)
        voicing.speak(draft, "sheet_changed")


def changes_in_words(draft: Draft) -> str:
    changes = draft.state.manners.of(draft.book.lead.id).changes
    return _listed(draft.book, tuple(dict.fromkeys(field for each in changes for field in each.fields)))


def _listed(book: Book, fields: tuple[str, ...]) -> str:
    return joined([book.say(_PARTS[field][1]) for field in fields], book.lang)
