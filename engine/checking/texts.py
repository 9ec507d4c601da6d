"""What reading the texts shows: missing translations, and beats that no turn could show."""

import re
from collections.abc import Iterator

from engine.checking.places import excerpt, parts_of
from engine.language.decency import breaks_all_ages, romance_in
from engine.language.lint import assistant_phrase
from engine.language.prose import beats_of
from engine.language.writing import letters, mentions
from engine.mind.age import verdict_on_sheet
from engine.packs.book import Book
from engine.packs.daily import Chapter, Writing
from engine.packs.fields import PLAYER, Wording
from engine.packs.occasions import OF_ROMANCE
from engine.packs.pack import Pack
from engine.packs.resources import Character, Secret, WorldBook
from engine.packs.steps import BeatStep, Prose
from engine.packs.temperament import Utterance
from engine.rules.knowledge import Knowledge
from engine.state.reducer import State
from engine.turn.guards import NEVER_SAID, Licence, check_beat, check_text, check_wording
from engine.turn.propriety import ADULTS_ONLY, ALL_AGES, check_propriety

ACTING = Licence(line="", acted=True, only_talks_about=False)
SILENT = Licence.of(None)
_MACRO = re.compile(r"\{\{\w+\}\}")


def missing_translations(pack: Pack) -> Iterator[str]:
    texts = [(where, part) for where, part in parts_of(pack) if isinstance(part, Wording)]
    # A text of dots, figures or macros is the same in any language, and only a model reads a ladder.
    worded = [
        (where, part)
        for where, part in texts
        if any(map(str.isalpha, letters(_MACRO.sub("", part.versions[0])))) and " > ladder > " not in where
    ]
    lacking = [(where, part) for where, part in worded if len(part.versions) < 2]
    if len(lacking) == len(worded):
        return
    if len(lacking) > len(worded) / 2:
        count = f"{len(lacking)} of {len(worded)} texts"
        yield f"{lacking[0][0]}: {count} are in one language only, and this is the first."
        return
    for where, part in lacking:
        absent = [lang for lang, text in (("en", part.en), ("zh", part.zh)) if not (text or "").strip()]
        yield f"{where}: {excerpt(part.versions[0])} has no {' or '.join(absent)}."


class Guards:
    """Asks the real guards one question at a time, by showing them a player who knows all the rest."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self._all_known = self._hiding(None)
        self._only_hidden = [(secret, self._hiding(secret.id)) for secret in book.secrets.values()]
        self._nothing_known = State()

    def _hiding(self, secret: str | None) -> State:
        known = {name: "witnessed" for name in self._book.secrets if name != secret}
        return State(knowledge=Knowledge(sources={PLAYER: known}))

    def secrets_in(self, text: str) -> list[Secret]:
        if not self._spoils(self._nothing_known, text):
            return []
        return [secret for secret, state in self._only_hidden if self._spoils(state, text)]

    def _spoils(self, state: State, text: str) -> bool:
        refusal = check_text(self._book, state, text)
        return refusal is not None and refusal.code == "not_known"

    def objection(self, beat: BeatStep, text: str, licence: Licence) -> str | None:
        """Any reason but a secret for leaving the beat out."""
        refusal = check_beat(self._book, self._all_known, licence, text, said_by=beat.say, done_by=beat.act)
        return refusal.reason if refusal else None


def unplayable_beats(pack: Pack, book: Book) -> Iterator[str]:
    """Those that would be left out unless the player happened to use the same verb."""
    guards = Guards(book)
    for where, beat in parts_of(pack):
        if isinstance(beat, BeatStep):
            for text in beat.versions:
                if reason := guards.objection(beat, text, ACTING):
                    yield _left_out(where, text, reason)
        elif isinstance(beat, Prose):
            for _, text in (each for message in beat.prose.versions for each in beats_of(message)):
                if barred := check_propriety(book, State(), text, book.lead.id):
                    yield _left_out(where, text, barred.reason)
    for where, wording in _her_own_words(pack):
        for text in wording.versions:
            if reason := guards.objection(BeatStep(text=text, say=book.lead.id), text, ACTING):
                yield _left_out(where, text, reason)


def _her_own_words(pack: Pack) -> Iterator[tuple[str, Wording]]:
    """Those of daily life that are in no passage."""
    for where, part in parts_of(pack):
        if isinstance(part, Writing):
            yield f"{where} > text", part.text
        elif isinstance(part, Chapter) and part.summons:
            yield f"{where} > summons", part.summons


def unplayable_lines(pack: Pack) -> Iterator[str]:
    """Of temperaments and greetings, which any plot may come to play."""
    sheets = {f"character/{each.id} ": each for each in pack.of_kind(Character).values()}
    if (plot := pack.plot) and (lead := sheets.get(f"character/{plot.lead} ")):
        sheets[f"plot/{plot.id} > daily "] = lead
    lore = pack.of_kind(WorldBook).values()
    for where, part in parts_of(pack):
        if isinstance(part, Character):
            for number, greeting in enumerate(part.greetings, 1):
                for text in greeting.versions:
                    if reason := _impropriety(text, is_adult=verdict_on_sheet(part, lore) == "adult"):
                        yield f"{where} > greetings > {number}: a part of it would be left out. {reason}"
        elif isinstance(part, Utterance):
            sheet = next((each for place, each in sheets.items() if where.startswith(place)), None)
            # The engine never asks a character who is no adult for the lines of courtship.
            is_courting = any(f" > lines > {occasion} > " in where for occasion in OF_ROMANCE)
            may_court = is_courting or (sheet is not None and verdict_on_sheet(sheet, lore) == "adult")
            for text in part.versions:
                refusal = check_wording(ACTING, text, is_spoken=not part.act)
                banned = (word for word in (sheet.never_says if sheet else ()) if mentions(text, word))
                reason = _impropriety(text, is_adult=may_court) or (refusal.reason if refusal else None)
                if not reason and not part.act and any(banned):
                    reason = NEVER_SAID.reason
                if reason:
                    yield _left_out(where, text, reason)


def assistant_phrasing(pack: Pack) -> Iterator[str]:
    beats = ((where, part) for where, part in parts_of(pack) if isinstance(part, BeatStep | Utterance))
    for where, part in (*beats, *_her_own_words(pack)):
        for words in filter(None, map(assistant_phrase, part.versions)):
            yield f"{where}: {excerpt(words)} sounds like an assistant."


def _impropriety(text: str, *, is_adult: bool) -> str | None:
    if breaks_all_ages(text):
        return ALL_AGES
    return ADULTS_ONLY if not is_adult and any(romance_in(text, ["{{user}}", "{{you}}"])) else None


def _left_out(where: str, text: str, reason: str) -> str:
    return f"{where}: {excerpt(text)} would be left out. {reason}"
