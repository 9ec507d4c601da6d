"""Who is an adult. No evidence means a minor, and nothing that happens in a story makes anyone older."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Literal
from weakref import WeakKeyDictionary

from engine.language.decency import breaks_all_ages, romance_in
from engine.lazy import LazyModule
from engine.packs.book import Book
from engine.packs.fields import PLAYER, Wording, find_all
from engine.packs.resources import AgeEvidence, Character, WorldBook
from engine.packs.steps import Prose
from engine.rules.progress import FlagChanged
from engine.state.reducer import State

if TYPE_CHECKING:
    from engine.language import age_words, own_age
    from engine.language import ages as age_reading
else:
    age_words = LazyModule("engine.language.age_words")
    own_age = LazyModule("engine.language.own_age")
    age_reading = LazyModule("engine.language.ages")

Bar = Literal["lead_minor", "lead_unknown", "player_minor", "player_unknown"]
Verdict = Literal["adult", "minor", "unknown"]

_VERDICTS: WeakKeyDictionary[Book, dict[str, Verdict]] = WeakKeyDictionary()
_NOT_ADULT: tuple[Verdict, ...] = ("minor", "unknown")


def romance_bar(book: Book, state: State) -> Bar | None:
    """Why there can be no romance between the lead and the player, if there cannot."""
    lead, player = verdict_on(book, state, book.lead.id), verdict_on(book, state, PLAYER)
    if player == "minor":
        return "player_minor"
    if lead != "adult":
        return "lead_minor" if lead == "minor" else "lead_unknown"
    return None if player == "adult" else "player_unknown"


def is_adult(book: Book, state: State, who: str) -> bool:
    return verdict_on(book, state, who) == "adult"


def verdict_on(book: Book, state: State, who: str) -> Verdict:
    if who == PLAYER and state.romance.player_is_minor:
        return "minor"
    verdict = _verdicts(book).get(who, "unknown")
    if verdict == "minor":
        return verdict
    return next((each for each in _NOT_ADULT if _flag(who, each) in state.progress.flags), verdict)


def decide_to_keep_ages(former: Book, newer: Book, state: State) -> list[FlagChanged]:
    """A newer pack can close romance in a story that has begun, but never open it."""
    return [
        FlagChanged(flag=_flag(who, was), raised=True)
        for who in _verdicts(newer)
        if (who == PLAYER or who in former.cast)
        and (was := verdict_on(former, state, who)) != "adult"
        and verdict_on(newer, state, who) not in (was, "minor")
    ]


def may_be_shown(book: Book, state: State, title: str) -> bool:
    """Of a goal or a title, which is about the lead and the player."""
    names = (*book.lead.name.versions, *book.lead.aliases)
    is_romantic = any(romance_in(title, names, by_player=True))
    return not breaks_all_ages(title) and not (is_romantic and romance_bar(book, state))


def verdict_on_sheet(
    character: Character, lore: Iterable[WorldBook] = (), opening: Iterable[Wording] = ()
) -> Verdict:
    """What they say of themselves, and what lore says of them, can only lower it."""
    sheet = (character.identity, character.speech, character.backstory, character.scenario, character.manner)
    names = (*_versions([character.name, character.nickname]), *character.aliases)
    spoken = _versions((*character.greetings, *character.examples, *opening))
    told = _versions(
        entry.text
        for each in lore
        for entry in each.entries
        if entry.enabled and not (entry.keys or entry.tags)
    )
    if any(_shows(text, names, True) for text in spoken) or any(_shows(text, names, False) for text in told):
        return "minor"
    texts = (*_versions(sheet), *character.name.versions)
    readings = [_read(text, names, False, character.age.stated or 0) for text in texts]
    # A name such as "Doctor" is no proof of age, though "Mia (14)" is.
    named = len(character.name.versions)
    return _verdict(character.age, readings[:-named], readings[-named:])


def _flag(who: str, verdict: Verdict) -> str:
    """No pack can name it, since an authored id has no dot."""
    return f"age.{who}.{verdict}"


def _verdicts(book: Book) -> dict[str, Verdict]:
    if (book := book.host) not in _VERDICTS:
        # A card's chosen greeting has become the opening.
        opening = [step.prose for step in find_all(Prose, book.plot.opening)]
        lore = list({each.id: each for who in book.company for each in book.through(who).worldbooks}.values())
        cast = {
            who: verdict_on_sheet(character, lore, opening if character is book.lead else ())
            for who, character in book.characters.items()
        }
        _VERDICTS[book] = cast | {PLAYER: _verdict_on_player(book)}
    return _VERDICTS[book]


def _verdict_on_player(book: Book) -> Verdict:
    persona, names = book.persona, (book.player_name, *book.persona.name.versions)
    described = (*persona.description.versions, book.player_description)
    if any(map(own_age.says_they_are_a_minor, (*described, *names))):
        return "minor"
    # What a card says of {{user}} can make the player a minor too.
    of_user = [
        text[text.index("{{user}}") :].partition("\n")[0].partition(". ")[0].partition("。")[0]
        for who in book.company
        for text in _versions([book.characters[who].identity, book.characters[who].scenario])
        if "{{user}} is " in text or "{{user}}是" in text
    ]
    own = [_read(text, names, True, persona.age.stated or 0) for text in described]
    return _verdict(persona.age, own, [_read(text, names, True, 0) for text in (*names, *of_user)])


def _verdict(
    evidence: AgeEvidence, sheet: list[age_reading.AgeReading], hints: list[age_reading.AgeReading]
) -> Verdict:
    """`hints` can only lower it."""
    if any(reading.is_a_minor for reading in (*sheet, *hints)):
        return "minor"
    by_role = [age_reading.lowest_usual_age(role) for role in _versions([evidence.role])]
    of_a_minor = [
        age for age in by_role if age is not None and age + evidence.years_elapsed < age_words.ADULT
    ]
    stated = ([evidence.stated], [*of_a_minor, *(each.stated for each in sheet)])
    implied = () if any(each.seems_young for each in sheet) else (by_role, [each.age for each in sheet])
    for ages in (*stated, *implied):
        if known := [age for age in ages if age is not None]:
            return "adult" if min(known) + evidence.years_elapsed >= age_words.ADULT else "minor"
    return "unknown"


@lru_cache(maxsize=128)
def _read(text: str, names: tuple[str, ...], of_player: bool, stated: int) -> age_reading.AgeReading:
    return age_reading.read_age(text, names, of_player=of_player, stated=stated)


@lru_cache(maxsize=512)
def _shows(text: str, names: tuple[str, ...], is_their_speech: bool) -> bool:
    return age_reading.shows_a_minor(text, names, is_their_speech=is_their_speech)


def _versions(wordings: Iterable[Wording | None]) -> list[str]:
    return [text for wording in wordings if wording for text in wording.versions]
