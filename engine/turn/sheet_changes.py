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
_GAINED_TO_ONE_LOST = 5
_REMEMBERS_MORE = Wording(
    en="{{char}} has lived through more since you last spoke, and remembers it.",
    zh="上回说过话之后，{{char}}又经历了一些事，都记在心里。",
)
_REMEMBERS_OTHERWISE = Wording(
    en="{{char}} pauses. The past is no longer quite as it was remembered a moment ago.",
    zh="{{char}}顿了一下。记得的往事，和方才有些不一样了。",
)
_REMEMBERS_THE_SAME = Wording(
    en="{{char}} remembers everything as before, but appears in a slightly different light.",
    zh="{{char}}记得的事还和从前一样，只是在你眼里有了些不同。",
)


def announce(draft: Draft, newer: Book, source: Source) -> None:
    """`draft` still has the former book, so she answers as she was."""
    former, who = draft.book.lead, draft.book.lead.id
    fields = tuple(
        part
        for part, (keys, _) in _PARTS.items()
        if any(getattr(former, key) != getattr(newer.lead, key) for key in keys)
    )
    if not fields:
        return
    change = SheetChange(turn=draft.state.story.turn, fields=fields)
    draft.record([SheetChangeAnnounced(who=who, change=change)], source)
    wording = _wording(_canon_of(draft.book), _canon_of(newer))
    text = draft.book.say(wording, slots={"changes": _listed(draft.book, fields)})
    draft.show_unguarded("narration", None, text, Staging(who), source)
    if wording in (_ANNOUNCED, _REMEMBERS_OTHERWISE):
        voicing.speak(draft, "sheet_changed")


def changes_in_words(draft: Draft) -> str:
    changes = draft.state.manners.of(draft.book.lead.id).changes
    return _listed(draft.book, tuple(dict.fromkeys(field for each in changes for field in each.fields)))


def _canon_of(book: Book) -> set[str]:
    return {text for each in book.lead.memories if each.source == "canon" for text in each.text.versions}


def _wording(had: set[str], has: set[str]) -> Wording:
    """Someone from a novel changes because a bookmark was moved, and nobody has edited her."""
    if had != has:
        # Reading on may reword the odd memory, as it becomes clearer whom a line was said to.
        is_more = len(has - had) >= _GAINED_TO_ONE_LOST * len(had - has)
        return _REMEMBERS_MORE if is_more else _REMEMBERS_OTHERWISE
    return _REMEMBERS_THE_SAME if has else _ANNOUNCED


def _listed(book: Book, fields: tuple[str, ...]) -> str:
    return joined([book.say(_PARTS[field][1]) for field in fields], book.lang)
